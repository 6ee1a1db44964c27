//! Frameworks, tables and overlays, beyond what the samples show.

use groupscope::import::{Ask, import};
use groupscope::scenario::{Backlog, ClientKind, Commit, Consumers, Scenario};

use super::{config, imported, refusal, told};
use crate::command::groupscope;

#[test]
fn each_library_is_read_in_its_own_names() {
    use ClientKind::*;
    let wanted = "session.timeout.ms=20000 auto.offset.reset=earliest group.id=g";
    for (client, text) in [
        (
            KafkaJs,
            "const c = kafka.consumer({ groupId: 'g', sessionTimeout: 20 * 1000 })\nawait c.subscribe({ topic: 't', fromBeginning: true })",
        ),
        (
            KafkaPython,
            "from kafka import KafkaConsumer\nc = KafkaConsumer('t', group_id='g', session_timeout_ms=20_000, auto_offset_reset='earliest')",
        ),
        (
            Aiokafka,
            "import aiokafka\nc = aiokafka.AIOKafkaConsumer('t', group_id='g', session_timeout_ms=20000, auto_offset_reset='earliest')",
        ),
        (
            Librdkafka,
            "using Confluent.Kafka;\nvar c = new ConsumerConfig\n{\n  GroupId = \"g\",\n  SessionTimeoutMs = 20000,\n  AutoOffsetReset = AutoOffsetReset.Earliest\n};\nconsumer.Subscribe(\"t\");",
        ),
        (
            Sarama,
            "func a() {\nc.Consumer.Group.Session.Timeout = 20 * time.Second\nc.Consumer.Offsets.Initial = sarama.OffsetOldest\ng, err := sarama.NewConsumerGroup(brokers, \"g\", c)\ng.Consume(ctx, []string{\"t\"}, h)\n}",
        ),
        (
            FranzGo,
            "cl, err := kgo.NewClient(\nkgo.ConsumerGroup(\"g\"),\nkgo.ConsumeTopics(\"t\"),\nkgo.SessionTimeout(20*time.Second),\nkgo.ConsumeResetOffset(kgo.NewOffset().AtStart()),\n)",
        ),
        (
            KafkaGo,
            "r := kafka.NewReader(kafka.ReaderConfig{\nGroupID: \"g\",\nTopic: \"t\",\nSessionTimeout: 20 * time.Second,\nStartOffset: kafka.FirstOffset,\n})",
        ),
    ] {
        let import = imported(text, &[]);
        assert_eq!((import.facts.client, &*config(&import)), (Some(client), wanted), "{text}");
        assert_eq!(import.facts.subscription, ["t"], "{text}");
    }
}

#[test]
fn a_chosen_group_gets_its_own_settings_alone() {
    let text = super::file("kinds/several-groups.yml");
    let pallets = imported(&text, &[(Ask::Group, "depot-pallets")]);
    assert_eq!(
        config(&pallets),
        "max.poll.interval.ms=900000 max.poll.records=20 group.id=depot-pallets"
    );
    let labels = imported(&text, &[(Ask::Group, "depot-labels")]);
    assert_eq!(
        (&*config(&labels), labels.facts.consumers_per_process),
        ("group.id=depot-labels", Some(6))
    );
    assert!(super::attempt("group.id=a", &[(Ask::Group, "b")]).is_err());
}

#[test]
fn channels_that_share_a_group_are_members_with_their_own_topics() {
    let import =
        imported(&super::file("kinds/shared-group-channels.properties"), &[(Ask::Processes, "2")]);
    let Consumers::List(members) = import.scenario.consumers else { panic!("a count") };
    let topics: Vec<_> =
        members.iter().map(|it| it.overrides.topics.clone().unwrap().join("+")).collect();
    assert_eq!(topics, ["auction.bids", "auction.lots", "auction.bids", "auction.lots"]);
    assert_eq!(import.scenario.consumer.commit, Some(Commit::AfterWork));
}

#[test]
fn a_line_that_names_a_setting_is_used_or_listed() {
    for line in [
        "REDIS_SESSION_TIMEOUT_MS=9000",
        "session.timeout.ms＝9000",
        "set the session timeout to 9000",
    ] {
        let import = imported(&format!("group.id=g\n{line}"), &[]);
        assert_eq!(config(&import), "group.id=g");
        assert!(told(&import).contains("Line 2: "), "{line}\n{}", told(&import));
    }
}

fn table(rows: impl Iterator<Item = (u64, u64)>) -> String {
    let row = |(number, (end, lag)): (usize, (u64, u64))| {
        let member = format!("consumer-1-00000000-0000-4000-8000-{:012}", number % 100);
        format!("g t {number} {} {end} {lag} {member} /192.0.2.1 consumer-1\n", end - lag)
    };
    let rows: String = rows.enumerate().map(row).collect();
    format!(
        "GROUP TOPIC PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG CONSUMER-ID HOST CLIENT-ID\n{rows}"
    )
}

#[test]
fn lag_and_rate_are_kept_for_each_partition() {
    let text = table([(100, 0), (100, 0)].into_iter()) + &table([(800, 640), (200, 3)].into_iter());
    let topic = &imported(&text, &[(Ask::Interval, "10s")]).scenario.topics[0];
    assert_eq!(
        (&topic.backlog, &topic.weights),
        (&Some(Backlog::Each(vec![640, 3])), &vec![700, 100])
    );
}

#[test]
fn a_table_of_20_000_partitions_fits() {
    let text = table((0..20_000).map(|number| (9_000_000, number)));
    assert!(text.len() > 1 << 20);
    let outcome = groupscope(&["import", "-"], text);
    let scenario = Scenario::load(&outcome.stdout).unwrap().scenario;
    assert_eq!(scenario.topics[0].backlog, Some(Backlog::Each((0..20_000).collect())));
}

#[test]
fn a_group_without_active_members_has_none() {
    let text = "Consumer group 'g' has no active members.\n\nGROUP TOPIC PARTITION LAG CONSUMER-ID\ng t 0 7 -";
    assert_eq!(imported(text, &[]).facts.members, Some(0));
}

#[test]
fn another_encoding_matters_only_in_a_value_that_is_needed() {
    let commented =
        groupscope(&["import", "-", "--json"], b"# \xcf\xfb\xb7\xd1\ngroup.id=g # caf\xe9\n");
    assert!(commented.stdout.contains("\"g\""), "{}", commented.stderr);
    let named = groupscope(&["import", "-"], b"group.id=caf\xe9\n");
    assert!(named.status == Some(2) && named.stderr.contains("UTF-8"), "{}", named.stderr);
}

#[test]
fn answers_are_read_as_people_type_them_and_never_win_in_silence() {
    let import = imported("group.id=g", &[(Ask::Backlog, "27,000"), (Ask::Processing, "0.2")]);
    assert_eq!(import.scenario.topics[0].backlog, Some(Backlog::Total(27_000)));
    assert!(told(&import).contains("has no unit"));
    let members = super::file("samples/describe-4x-three-views.txt");
    assert!(told(&imported(&members, &[(Ask::Processes, "2")])).contains("the paste shows 5"));
}

const PROMISE: &str = "topics: [{name: orders, partitions: 6, rate: 60}]\nconsumers: 3\nexpect: {peak_delay_ms: 60s}\n";

#[test]
fn real_files_reach_the_gate() {
    let promise = format!("{}/promise.yaml", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&promise, PROMISE).unwrap();
    let verdict = |line: &str| {
        let settings = format!("spring:\n  kafka:\n    consumer:\n      {line}\n");
        let laid_over = groupscope(&["import", &promise, "-"], settings);
        groupscope(&["check", "-", "--seeds", "3"], laid_over.stdout)
    };
    assert_eq!(verdict("properties.session.timeout.ms: 45000").status, Some(0));
    assert_eq!(verdict("properties.session.timeout.ms: 300000").status, Some(3));
    assert!(verdict("fetch-max-wait: 90s").stdout.contains("fetch.max.wait.ms"));
}

#[test]
fn a_scenario_keeps_what_the_files_do_not_say() {
    for line_end in ["\n", "\r\n", "\r"] {
        let promise = PROMISE.replace('\n', line_end);
        let pieces = [promise.as_str().into(), "max.poll.records=7".into()];
        let mut scenario = import(&pieces, &Default::default()).unwrap().scenario;
        assert_eq!(scenario.consumer.config.get("max.poll.records"), Some("7"));
        scenario.consumer.config.remove("max.poll.records");
        assert_eq!(scenario, Scenario::read(PROMISE).unwrap());
    }
    assert!(refusal(&PROMISE.replace("rate", "raet")).contains("raet"));
}

#[test]
fn topics_are_found_in_a_constant_and_under_a_bare_key() {
    for text in [
        "class A {\n  static final String NAME = \"t\";\n  @KafkaListener(topics = {NAME}, groupId = \"g\")\n  void on() {}\n}",
        "GROUP_ID=g\nTOPIC=t",
        "const topic = 't'\nconst run = async () => {\n  const c = kafka.consumer({groupId: 'g'})\n  await c.subscribe({topic, fromBeginning: true})\n}",
        "{\n\"topic_name\": \"t\",\n\"max_poll_records\": 5\n}",
    ] {
        assert_eq!(imported(text, &[]).facts.subscription, ["t"], "{text}");
    }
}

#[test]
fn listeners_whose_groups_are_variables_are_not_taken_for_one_group() {
    let text = "@KafkaListener(groupId = \"${a}\")\nvoid a() {}\n@KafkaListener(groupId = \"${b}\")\nvoid b() {}";
    assert!(refusal(text).contains("line-1, line-3"), "{}", refusal(text));
}

#[test]
fn the_initial_values_of_properties_in_c_sharp_are_read() {
    let text = "public class KafkaSettings\n{\n  public string GroupId { get; set; } = \"g\";\n  \
                public int SessionTimeoutMs { get; init; } = 30000;\n}";
    let config = imported(text, &[]).facts.config;
    assert_eq!(
        [config.get("group.id"), config.get("session.timeout.ms")],
        [Some("g"), Some("30000")]
    );
}

#[test]
fn a_setting_that_only_librdkafka_has_shows_the_client_and_is_listed() {
    let text = "conf = {\n  'session.timeout.ms': 10000,\n  'queued.max.messages.kbytes': 10,\n}";
    let facts = imported(text, &[]).facts;
    assert_eq!(facts.client, Some(groupscope::scenario::ClientKind::Librdkafka));
    assert_eq!(facts.unused, ["queued.max.messages.kbytes"]);
}
