//! Other spellings of the kinds of settings that the samples show.

use groupscope::import::Ask;

use super::{config, imported, refusal, told};

#[test]
fn many_spellings_of_the_same_two_settings() {
    let spellings = [
        "session.timeout.ms 30000\nmax.poll.records: 50",
        "Session.Timeout.Ms=30_000\nkafka.consumer.max.poll.records=\"50\"\nserver.servlet.session.timeout=9m",
        "export KAFKA_SESSION_TIMEOUT_MS=30000\nexport KAFKA_MAX_POLL_RECORDS='50'\nCLIENT_ID=x",
        "docker run -e SESSION_TIMEOUT_MS=30000 \\\n  -e \"MAX_POLL_RECORDS=50\" app",
        "SPRING_KAFKA_CONSUMER_PROPERTIES_SESSION_TIMEOUT_MS=30000\nSPRING_KAFKA_CONSUMER_MAXPOLLRECORDS=50",
        "ENV JAVA_OPTS=\"-Xmx1g -Dspring.kafka.properties.session.timeout.ms=30000 -Dspring.kafka.consumer.max-poll-records=50\"",
        "kafka-console-consumer.sh --consumer-property session.timeout.ms=30000 --consumer-property max.poll.records=50",
        "spring.kafka.consumer.properties[session.timeout.ms]=30000\nspring.kafka.consumer.max_poll_records=50",
        "spring.kafka.consumer.properties.max.poll.records=50\nspring.kafka.consumer.maxPollRecords=9\nspring.kafka.properties.session.timeout.ms=30000",
        "spring:\n  application.name: @name@\n  kafka:\n    properties: {\"[session.timeout.ms]\": 30000}\n    consumer:\n      maxPollRecords: ${A:${B:50}}",
        "spring:\n  kafka:\n    consumer:\n      properties:\n        session:\n          timeout.ms: ${WAIT:1}\n        max.poll.records: 50\nWAIT=30000",
        "spring.cloud.stream.kafka.binder.consumer-properties.max.poll.records=50\nspring.cloud.stream.kafka.bindings.in.consumer.configuration.session.timeout.ms=30000",
        "services:\n  app:\n    environment:\n      - KAFKA_SESSION_TIMEOUT_MS=30000\n  more:\n    environment:\n      KAFKA_MAX_POLL_RECORDS: 50\n      KAFKA_ZOOKEEPER_SESSION_TIMEOUT_MS: 1",
        "- name: KAFKA_SESSION_TIMEOUT_MS\n  value: \"30000\"\n{{- if .Values.x }}\n- name: MAX_POLL_RECORDS\n  value: \"50\"\n- name: X\n  value: {{ .Values.x | quote }}",
        "kind: ConfigMap\ndata:\n  application.yml: |\n    spring:\n      kafka:\n        consumer:\n          max-poll-records: 50\n  SPRING_KAFKA_PROPERTIES_SESSION_TIMEOUT_MS: \"30000\"",
        "props.put(ConsumerConfig.SESSION_TIMEOUT_MS_CONFIG,\n  (int) Duration.ofSeconds(30).toMillis());\nprops.setProperty(\"max.poll.records\", \"50\"); // was 9\n/*\nprops.put(\"group.id\", \"old\");\n*/",
        "BATCH = 50\ntry:\n    c = KafkaConsumer('t', session_timeout_ms=30 * 1000, max_poll_records=BATCH)",
        "conf['session.timeout.ms'] = 30000\nconf[\"max.poll.records\"] = str(50)",
        "{\"consumer\":{\"session.timeout.ms\":\"30000\",\"max.poll.records\":50},\"producer\":{\"client.id\":\"p\"}}",
        "const c = makeConsumer({\n  sessionTimeout: 30000,\n  'max.poll.records': 50,\n})",
        "kafka.session.timeout.ms=PT30S\nMP_MESSAGING_INCOMING_IN_MAX_POLL_RECORDS=50",
        "{\"message\":\"ConsumerConfig values: \\n\\tmax.poll.records = 50\\n\\tsession.timeout.ms = 30000\\n\"}",
        "max.poll.records=9\n\u{1b}[32mINFO\u{1b}[0m ConsumerConfig values:\n\tmax.poll.records = 50\ndb | ready\n\tsession.timeout.ms = 30000\nINFO [Consumer clientId=c, groupId=g] Subscribed",
    ];
    let wrong: Vec<_> = spellings
        .iter()
        .map(|text| (text, super::attempt(text, &[]).map(|import| config(&import))))
        .filter(|(_, read)| read.as_deref() != Ok("session.timeout.ms=30000 max.poll.records=50"))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn what_cannot_be_known_is_said_and_not_guessed() {
    for text in [
        "c = KafkaConsumer(max_poll_records=int(os.getenv('N', 50)))",
        "c = KafkaConsumer(group_id=settings.GROUP)",
        "partition.assignment.strategy=com.acme.RackAssignor,org.apache.kafka.clients.consumer.RangeAssignor",
        "max.poll.interval.ms = timeout() * 1000",
        "env:\n- name: KAFKA_GROUP_ID\n  valueFrom: {secretKeyRef: {name: a, key: b}}",
        "HOSTNAME=db7\ngroup.id=app-${HOSTNAME}",
        "spring.kafka.consumer.max.poll.records=5",
    ] {
        let import = imported(text, &[]);
        assert_eq!(config(&import), "", "{text}");
        assert!(
            told(&import).contains("default is used") || told(&import).contains("does not pass"),
            "{text}"
        );
    }
}

#[test]
fn profiles_and_channels_are_asked_about() {
    let profiles = "spring.kafka.consumer.max-poll-records=1\n#---\nspring.config.activate.on-profile=a | b
spring.kafka.consumer.max-poll-records=2\n#---\nspring.config.activate.on-profile=c\nspring.kafka.consumer.max-poll-records=3\n";
    assert!(refusal(profiles).ends_with("a, b, c, default?"));
    assert_eq!(config(&imported(profiles, &[(Ask::Profile, "b")])), "max.poll.records=2");
    assert_eq!(config(&imported(profiles, &[(Ask::Profile, "default")])), "max.poll.records=1");
    assert_eq!(
        config(&imported(&format!("SPRING_PROFILES_ACTIVE=x,c\n{profiles}"), &[])),
        "max.poll.records=3"
    );

    let channels =
        "mp.messaging.incoming.a.max.poll.records=1\nmp.messaging.incoming.b.group.id=bee
mp.messaging.incoming.b.max.poll.records=2\nmp.messaging.incoming.c.connector=smallrye-amqp";
    assert!(refusal(channels).ends_with("a, bee?"));
    assert_eq!(
        config(&imported(channels, &[(Ask::Group, "bee")])),
        "max.poll.records=2 group.id=bee"
    );
}

#[test]
fn a_kip_848_dump_lists_classic_defaults_that_do_not_count() {
    let dump = "ConsumerConfig values:\n\tgroup.protocol = CONSUMER\n\tsession.timeout.ms = 45000";
    assert_eq!(config(&imported(dump, &[])), "group.protocol=consumer");
}

#[test]
fn refusals_name_the_cause_and_no_secret() {
    for (text, phrase) in [
        ("", "No consumer settings"),
        ("password=hunter2", "No consumer settings"),
        ("max.poll.records=0", "max.poll.records: This must be from 1"),
        ("session.timeout.ms=9000\nheartbeat.interval.ms=9000", "must be below"),
        ("\nspring:\n  kafka:\n    password: \"hunter2\n   x: [", "Line "),
        (&"a=b\n".repeat(300_000), "1 MB"),
    ] {
        let message = refusal(text);
        assert!(message.contains(phrase) && !message.contains("hunter2"), "{message}");
    }
}
