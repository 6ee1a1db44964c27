//! Small scenarios in which any number may be the least or the most that its field allows.

use crate::engine::random::Dice;

/// Each word in capitals is replaced with one of its values, anew wherever it stands.
const TEMPLATE: &str = "
duration: LENGTH
warmup: TIME
latency: LATENCY
new_group: FLAG
kafka: RELEASE
broker: {group.initial.rebalance.delay.ms: MILLIS, group.min.session.timeout.ms: 1, group.max.session.timeout.ms: 2147483647}
topics:
  - {name: t, partitions: FEW, rate: RATE, backlog: BACKLOG, record_size: COUNT, keys: KEYS}
  - {name: u, partitions: FEW, rate: RATE, backlog: BACKLOG, keys: KEYS}
consumer:
  processing: TIME
  on_assign: LATENCY
  on_revoke: LATENCY
  commit: COMMIT
  threads: THREADS
  static: FLAG
  commit_on_revoke: FLAG
  on_failure: {retries: RETRIES, backoff: TIME}
  config:
    max.poll.records: COUNT
    max.partition.fetch.bytes: COUNT
    max.poll.interval.ms: COUNT
    auto.commit.interval.ms: MILLIS
    metadata.max.age.ms: MILLIS
    auto.offset.reset: EDGE
consumers: 2
events:
  - {at: MOMENT, EVENT}
  - {at: MOMENT, EVENT}
  - {at: MOMENT, EVENT}
compare: [{name: only, config: {PROTOCOL}}]
";

const VALUES: [(&str, &str); 20] = [
    (
        "EVENT",
        "kill: c1|stop: [c1, c2]|start: c1|expand: {topic: t, partitions: 9}\
        |rate: {topic: t, rate: RATE}|slow: {processing: TIME, for: LENGTH}\
        |stall: {consumer: c2, for: LENGTH}|freeze: {consumer: c2, for: LENGTH}\
        |cut: {consumer: c1, for: LENGTH}|deploy: {downtime: TIME, gap: TIME, processing: TIME}\
        |poison: {topic: t, offset: BACKLOG, processing: TIME, fails: FLAG}|poison: {topic: u}\
        |reset_offsets: {shift_by: SHIFT}|subscribe: {consumer: c1, topics: u}",
    ),
    (
        "PROTOCOL",
        "group.protocol: consumer|partition.assignment.strategy: cooperative-sticky, TIMERS|TIMERS",
    ),
    (
        "TIMERS",
        "session.timeout.ms: 45000|session.timeout.ms: 2, heartbeat.interval.ms: 1\
        |session.timeout.ms: 2147483647, heartbeat.interval.ms: 2147483646",
    ),
    ("LENGTH", "1us|50s|3m|24h|24h"),
    ("MOMENT", "0|10s|20s|40s|12h|24h"),
    ("TIME", "0|1us|1ms|1s|1h|24h"),
    ("LATENCY", "0|0|1us|1ms|1ms|1s|24h"),
    ("MILLIS", "0|3000|3000|600000|2147483647"),
    ("COUNT", "1|500|300000|2147483647"),
    ("RATE", "0|0.001|10|10000000"),
    ("BACKLOG", "0|1|1000000000000"),
    ("SHIFT", "-9223372036854775807|-1|9223372036854775807"),
    ("FEW", "1|2|7"),
    ("THREADS", "1|1000"),
    ("RETRIES", "0|1000000"),
    ("KEYS", "even|none|1|{count: 50, skew: 4}|{a: 100000, b: 1}"),
    ("COMMIT", "auto|after_batch|after_record|before_processing|hand_off"),
    ("EDGE", "earliest|latest"),
    ("RELEASE", "2.8|4.4|4.4"),
    ("FLAG", "true|false"),
];

pub fn scenario(seed: u64) -> String {
    let (mut text, mut dice) = (TEMPLATE.to_owned(), Dice::new(seed));
    for (word, values) in VALUES {
        while text.contains(word) {
            text = text.replacen(word, dice.pick(&values.split('|').collect::<Vec<_>>()), 1);
        }
    }
    text
}
