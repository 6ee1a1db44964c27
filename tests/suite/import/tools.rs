//! The output of Kafka's tools: as captured from 4.4, as old releases laid it out, and twice over.

use groupscope::import::{Ask, Import};
use groupscope::scenario::{Identity, MILLISECOND, Rate, Time};

use super::{config, file, imported, refusal};

fn topics(import: &Import) -> String {
    let topics = import.scenario.topics.iter().map(|it| format!("{}:{}", it.name, it.partitions));
    topics.collect::<Vec<_>>().join(" ")
}

fn captured(group: &str, views: &[&str]) -> Import {
    let text: String =
        views.iter().map(|view| file(&format!("kafka-4.4/{group}-{view}.txt"))).collect();
    imported(&text, &[])
}

#[test]
fn every_view_of_kafka_4_4() {
    for views in
        [["offsets", "members", "state"], ["state-verbose", "members-verbose", "offsets-verbose"]]
    {
        let [classic, new, fixed, empty] =
            ["classic", "kip-848", "static", "empty"].map(|it| captured(it, &views));
        let members = [&classic, &new, &fixed, &empty].map(|import| import.facts.members);
        assert_eq!(members, [2, 2, 3, 0].map(Some));
        assert_eq!(topics(&classic), "orders:6 refunds:2");
        assert_eq!(
            config(&new),
            "group.protocol=consumer group.remote.assignor=uniform group.id=kip-848"
        );
        assert_eq!(fixed.scenario.consumer.identity, Some(Identity::Static));
        assert_eq!(fixed.scenario.consumer.config.get("client.id"), None, "each has its own");
        assert_eq!(classic.scenario.consumer.identity, None);
        assert!(empty.questions.iter().any(|question| question.ask == Ask::Processes));
        assert!(new.questions.iter().all(|question| question.ask != Ask::Interval));
    }
    assert_eq!(topics(&captured("classic", &["members-verbose"])), "orders:6 refunds:2");
    assert_eq!(captured("static", &["offsets"]).facts.members, Some(2), "the idle one is hidden");

    let all = file("kafka-4.4/all-groups.txt") + &file("kafka-4.4/topics.txt");
    assert!(refusal(&all).contains("classic, empty, kip-848, static"));
    let asked = imported(&all, &[(Ask::Group, "static")]);
    assert_eq!(asked.scenario, imported(&format!("group.id=static\n{all}"), &[]).scenario);
    assert_eq!(asked.scenario.consumer.topics, Some(vec!["refunds".into()]), "orders has no owner");
}

#[test]
fn the_layouts_of_old_releases_and_of_pastes() {
    let layouts = [
        "GROUP, TOPIC, PARTITION, CURRENT OFFSET, LOG END OFFSET, LAG, OWNER
g, t, 0, 1, 8, 7, a_/10.0.0.1\ng, t, 1, unknown, 9, unknown, b_/10.0.0.2",
        "$ kafka-consumer-groups.sh --describe --group g
Note: This will only show information about consumers that use the Java consumer API.

TOPIC  PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG  CONSUMER-ID   HOST   CLIENT-ID
t      1          1               8               7    consumer-1-0a1b2c3d/10.0.0.1  consumer-1
t      0          9               9               0    consumer-1-0a1b2c3d/10.0.0.1  consumer-1
-      -          -               -               -    consumer-1-9f8e7d6c/10.0.0.2  consumer-1",
        "| Group | Topic | Partition | Lag | Consumer-ID |\n|---|---|---|---|---|\n| g | t | 0 | 3 | a |\n| g | t | 1 | 4 | b |",
        "GROUP\tTOPIC\tPARTITION\tLAG\tCONSUMER-ID\ng\tt\t0\t7\ta\ng\tt\t1\t\tb",
        "GROUP CONSUMER-ID GROUP-INSTANCE-ID HOST CLIENT-ID #PARTITIONS ASSIGNMENT\ng a /h c 2 t(0,1)\ng b /h c 0 -
GROUP TOPIC PARTITION LAG\ng t 0 7",
    ];
    for text in layouts {
        let import = imported(text, &[]);
        let read = (config(&import), topics(&import), import.facts.members, import.facts.total_lag);
        assert_eq!(read, ("group.id=g".into(), "t:2".into(), Some(2), Some(7)), "{text}");
        assert_eq!(import.scenario.consumer.identity, None);
    }
    assert_eq!(
        topics(&imported("Topic:t\tPartitionCount:4\tReplicationFactor:1\tConfigs:", &[])),
        "t:4"
    );
    let failed = "Error: Executing consumer group command failed due to db7:9092 timing out";
    assert!(refusal(failed).contains("tool's error") && !refusal(failed).contains("db7"));
}

#[test]
fn two_snapshots_give_rates() {
    let snapshot = |committed: u64, end: u64, member: &str| {
        let row = |partition| {
            format!("g t {partition} {committed} {end} {} {member}{partition}\n", end - committed)
        };
        format!(
            "GROUP TOPIC PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG CONSUMER-ID\n{}{}",
            row(0),
            row(1)
        )
    };
    let (first, second) = (snapshot(100, 5_000, "old"), snapshot(1_300, 8_000, "new"));
    for (text, interval) in [(first.clone() + &second, "1m"), (second + &first, "60")] {
        assert!(
            imported(&text, &[]).questions.iter().any(|question| question.ask == Ask::Interval)
        );
        let Import { facts, scenario, .. } = imported(&text, &[(Ask::Interval, interval)]);
        assert_eq!((facts.members, facts.total_lag), (Some(2), Some(13_400)));
        assert_eq!(facts.consume_rate, Some(Rate::per_second(40)));
        assert_eq!(scenario.topics[0].rate, Some(Rate::per_second(100)));
        assert_eq!(scenario.consumer.processing, Some(Time(50 * MILLISECOND)), "two work flat out");
    }
}
