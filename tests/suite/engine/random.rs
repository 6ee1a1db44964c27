//! Random scenarios, written as a user would write them so that a failure can be pasted anywhere.

use groupscope::scenario::{Backlog, ClientKind, Commit, KeySpread, Scenario, Time};
use rand_core::RngCore;
use rand_pcg::Pcg32;

pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 7))
    }

    pub fn between(&mut self, least: u64, most: u64) -> u64 {
        least + self.0.next_u64() % (most - least + 1)
    }

    pub fn one_in(&mut self, chances: u64) -> bool {
        self.between(1, chances) == 1
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.between(0, choices.len() as u64 - 1) as usize].clone()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Temper {
    /// Once the faults are over, batches and callbacks fit the timeouts.
    Healthy,
    /// Anything that the format allows.
    Wild,
}

struct Author {
    dice: Dice,
    partitions: Vec<u64>,
    up: Vec<String>,
    down: Vec<String>,
    is_static: bool,
    has_deployed: bool,
}

/// States no duration when healthy, so that the run ends only by settling or by giving up.
pub fn scenario(seed: u64, temper: Temper) -> String {
    let mut dice = Dice::new(seed);
    let partitions = (0..dice.between(1, 3)).map(|_| dice.between(1, 8)).collect();
    let up = (1..=dice.between(1, 5)).map(|number| format!("c{number}")).collect();
    let is_static = dice.one_in(3);
    let mut author =
        Author { dice, partitions, up, down: Vec::new(), is_static, has_deployed: false };
    let mut text = format!("seed: {seed}\n");
    let is_kip_848 = author.dice.one_in(3);
    let releases = if is_kip_848 { ["4.4"; 3] } else { ["2.8", "3.9", "4.4"] };
    text += &format!("kafka: '{}'\n", author.dice.pick(&releases));
    text += &author.world(temper);
    text += &author.consumer(temper, is_kip_848);
    text += &format!("consumers: {}\nevents:\n", author.up.len());
    let mut at_ms = 0;
    for _ in 0..author.dice.between(1, 10) {
        let longest_gap_ms = author.dice.pick(&[3, 500, 4_000, 20_000]);
        at_ms += author.dice.between(1, longest_gap_ms);
        text += &format!("  - {{at: {at_ms}, {}}}\n", author.event(temper));
    }
    if temper == Temper::Wild {
        text += &format!("duration: {}\n", at_ms + author.dice.between(1, 90_000));
    }
    text + &format!("begin: {}\n", author.dice.pick(&["settled", "cold"]))
}

/// The same story with another client, other ways of working, and loads by partition.
pub fn with_any_client(seed: u64, text: &str) -> String {
    let mut dice = Dice::new(seed ^ 0xC11E);
    let mut scenario = Scenario::read(text).unwrap();
    let consumer = &mut scenario.consumer;
    consumer.per_batch = dice.pick(&[None, None, Some(Time(3_000)), Some(Time(70_000))]);
    consumer.commit = dice.pick(&[consumer.commit, Some(Commit::Auto), Some(Commit::AfterWork)]);
    let topic = &mut scenario.topics[0];
    if dice.one_in(3) {
        topic.weights = (0..topic.partitions).map(|_| dice.between(1, 5) as u32).collect();
        topic.keys = KeySpread::Even;
        topic.backlog =
            Some(Backlog::Each((0..topic.partitions).map(|_| dice.pick(&[0, 90])).collect()));
    }
    // Not every client has the protocol, the assignor and the timers that were drawn.
    loop {
        let client = dice.pick(&ClientKind::ALL[..5]);
        let mut with_client = scenario.clone();
        with_client.consumer.client = Some(client);
        if client == ClientKind::KafkaJs {
            with_client.consumer.config.remove("partition.assignment.strategy");
        }
        if with_client.resolve().is_ok() {
            return with_client.to_yaml();
        }
    }
}

/// Pods under any controller, whose rollouts may change the protocol in either direction.
pub fn with_pods(seed: u64) -> String {
    let mut dice = Dice::new(seed ^ 0x90D5);
    let (partitions, replicas) = (vec![dice.between(1, 12)], dice.between(1, 5));
    let mut author = Author {
        dice,
        partitions,
        up: vec![],
        down: vec![],
        is_static: false,
        has_deployed: false,
    };
    let mut text = format!("seed: {seed}\n{}", author.world(Temper::Wild));
    let dice = &mut author.dice;
    text += &format!(
        "consumer: {{processing: {}, on_assign: {}, commit: {}, slow_start: {{processing: {}, for: 9s}}, config: {{{}}}}}\n",
        dice.pick(&[0, 5, 90]),
        dice.pick(&[0, 400]),
        dice.pick(&["auto", "after_batch"]),
        dice.pick(&[1, 200]),
        dice.pick(&PROTOCOLS),
    );
    let bounds =
        dice.pick(&[("25%", "25%"), ("0", "1"), ("1", "0"), ("100%", "50%"), ("0", "10%")]);
    let workload = match dice.one_in(3) {
        true => "kind: statefulset".to_owned(),
        false => format!("max_surge: {}, max_unavailable: {}", bounds.0, bounds.1),
    };
    text += &format!(
        "pods: {{replicas: {replicas}, {workload}, consumers_each: {}, startup: {}, grace: {}{}{}}}\nevents:\n",
        dice.between(1, 3),
        dice.pick(&["0s", "3s", "20s"]),
        dice.pick(&["1s", "30s"]),
        dice.pick(&["", "", ", liveness: {no_poll_for: 15s}"]),
        dice.pick(&["", "", ", autoscale: {max: 7, lag_threshold: 60, scale_down_window: 30s}"]),
    );
    let mut at_ms = 0;
    for _ in 0..dice.between(1, 6) {
        let longest_gap_ms = dice.pick(&[3, 4_000, 40_000]);
        at_ms += dice.between(1, longest_gap_ms);
        let pod = dice.between(1, replicas);
        let event = match dice.between(0, 6) {
            0 => format!("scale: {}", dice.between(0, 7)),
            1 => format!("{}: pod-{pod}", dice.pick(&["kill", "stop"])),
            2 => format!(
                "{}: {{consumer: pod-{pod}, for: 50s}}",
                dice.pick(&["freeze", "cut", "stall"])
            ),
            3 => "rollout: {}".to_owned(),
            _ => format!("rollout: {{config: {{{}}}}}", dice.pick(&PROTOCOLS)),
        };
        text += &format!("  - {{at: {at_ms}, {event}}}\n");
    }
    text + &format!("duration: {}\n", at_ms + dice.between(1, 200_000))
}

const PROTOCOLS: [&str; 4] = [
    "group.protocol: consumer",
    "group.protocol: consumer",
    "group.protocol: classic, partition.assignment.strategy: range",
    "group.protocol: classic, partition.assignment.strategy: cooperative-sticky",
];

/// The same story, in which each consumer that is added or deployed may speak the other protocol.
pub fn with_mixed_protocols(seed: u64, text: &str) -> Option<String> {
    let mut dice = Dice::new(seed ^ 0x848);
    let is_timer = |it: &str| it.contains("session.timeout") || it.contains("heartbeat.interval");
    let is_shared =
        |it: &&str| !is_timer(it) && !it.contains("assign") && !it.contains("group.protocol");
    let config =
        text.lines().find_map(|line| line.strip_prefix("  config: {"))?.strip_suffix('}')?;
    let config_of_all: Vec<_> =
        config.split(", ").filter(|it| it.contains(':')).filter(is_shared).collect();
    let first = format!("{}, {}", config_of_all.join(", "), dice.pick(&PROTOCOLS));
    let mut line = |line: &str| {
        let protocol = dice.pick(&PROTOCOLS);
        line.replace("config: {}", &format!("config: {{{protocol}}}"))
            .replace("gap: 4s", &format!("gap: 4s, config: {{{protocol}}}"))
            + "\n"
    };
    let text = text.replace(config, &first).replace("'2.8'", "'4.4'").replace("'3.9'", "'4.4'");
    let mixed: String = text.lines().map(&mut line).collect();
    (mixed.contains("protocol: consumer") && mixed.contains("protocol: classic")).then_some(mixed)
}

impl Author {
    fn world(&mut self, temper: Temper) -> String {
        let dice = &mut self.dice;
        let latency_ms = if temper == Temper::Wild {
            dice.pick(&[0, 1, 1, 20, 200])
        } else {
            dice.pick(&[0, 1, 20])
        };
        let mut text = format!("latency: {latency_ms}\nnew_group: {}\n", dice.one_in(4));
        text +=
            &format!("broker: {{group.initial.rebalance.delay.ms: {}}}\n", dice.pick(&[0, 3000]));
        text += "topics:\n";
        for (index, partitions) in self.partitions.iter().enumerate() {
            let (rate, backlog) = (dice.pick(&[0.0, 0.3, 4.0, 25.0]), dice.pick(&[0, 0, 7, 900]));
            let keys = dice.pick(&["even", "even", "none", "{count: 9, skew: 1}"]);
            text += &format!(
                "  - {{name: t{index}, partitions: {partitions}, rate: {rate}, backlog: {backlog}, keys: {keys}}}\n"
            );
        }
        text
    }

    fn consumer(&mut self, temper: Temper, is_kip_848: bool) -> String {
        let dice = &mut self.dice;
        let (processing, callback_ms, records, poll_ms) = match temper {
            Temper::Healthy => (
                dice.pick(&["0ms", "200us", "3ms", "60ms"]),
                100,
                dice.pick(&[1, 10, 50]),
                // A batch takes up to 5 s, and a KIP-848 hand-over needs room for three.
                dice.pick(&[if is_kip_848 { 16_000 } else { 12_000 }, 300_000]),
            ),
            Temper::Wild => (
                dice.pick(&["0ms", "1ms", "30ms", "700ms"]),
                3_000,
                dice.pick(&[1, 20, 500]),
                dice.pick(&[80, 2_000, 20_000]),
            ),
        };
        let mut text = format!("consumer:\n  processing: {processing}\n");
        text += &format!("  on_assign: {}\n", dice.pick(&[0, callback_ms]));
        text += &format!("  on_revoke: {}\n", dice.pick(&[0, 0, callback_ms]));
        let styles =
            ["auto", "auto", "after_batch", "after_record", "before_processing", "hand_off"];
        text += &format!(
            "  commit: {}
  static: {}
",
            dice.pick(&styles),
            self.is_static
        );
        text += &format!(
            "  commit_on_revoke: {}
  idempotent: {}
",
            dice.one_in(3),
            dice.one_in(3)
        );
        text += &format!(
            "  on_failure: {{retries: 2, backoff: 300, then: {}}}
",
            dice.pick(&["dead_letter", "swallow"])
        );
        let mut config = vec![
            "group.id: main".to_owned(),
            format!("max.poll.records: {records}"),
            format!("max.poll.interval.ms: {poll_ms}"),
            format!("auto.offset.reset: {}", dice.pick(&["earliest", "latest"])),
            format!("metadata.max.age.ms: {}", dice.pick(&[5_000, 40_000])),
        ];
        if is_kip_848 {
            config.push("group.protocol: consumer".to_owned());
            config.push(format!("group.remote.assignor: {}", dice.pick(&["uniform", "range"])));
        } else {
            let strategies = [
                "range",
                "roundrobin",
                "sticky",
                "cooperative-sticky",
                "cooperative-sticky",
                "[cooperative-sticky, range]",
            ];
            config.push(format!("partition.assignment.strategy: {}", dice.pick(&strategies)));
            config.push(format!("session.timeout.ms: {}", dice.pick(&[6_000, 20_000])));
            config.push(format!("heartbeat.interval.ms: {}", dice.pick(&[1_000, 3_000])));
        }
        if dice.one_in(2) {
            config.push("client.id: app".to_owned());
        }
        text + &format!("  config: {{{}}}\n", config.join(", "))
    }

    fn topics(&mut self) -> String {
        let count = self.partitions.len() as u64;
        let mask = self.dice.between(1, (1 << count) - 1);
        let names: Vec<_> =
            (0..count).filter(|bit| mask >> bit & 1 == 1).map(|bit| format!("t{bit}")).collect();
        format!("[{}]", names.join(", "))
    }

    fn event(&mut self, temper: Temper) -> String {
        let for_ms = self.dice.pick(&[40, 2_500, 9_000, 35_000, 60_000]);
        let kind = self.dice.between(0, 15);
        if self.up.is_empty() || kind == 0 {
            let name = format!("c{}", self.up.len() + self.down.len() + 1);
            self.up.push(name.clone());
            let config = match self.dice.between(0, 5) {
                0 => "group.id: other",
                1 if self.is_static => "group.instance.id: c1",
                _ => "",
            };
            return format!(
                "add: {{name: {name}, topics: {}, config: {{{config}}}}}",
                self.topics()
            );
        }
        let consumer = self.dice.pick(&self.up);
        match kind {
            1 | 2 => {
                self.up.retain(|name| *name != consumer);
                self.down.push(consumer.clone());
                format!("{}: {consumer}", self.dice.pick(&["stop", "kill"]))
            }
            3 | 4 if !self.down.is_empty() => {
                let consumer = self.down.remove(0);
                self.up.push(consumer.clone());
                format!("start: {consumer}")
            }
            5 => {
                let topic = self.dice.between(0, self.partitions.len() as u64 - 1) as usize;
                self.partitions[topic] += self.dice.between(1, 3);
                format!("expand: {{topic: t{topic}, partitions: {}}}", self.partitions[topic])
            }
            6 => format!("subscribe: {{consumer: {consumer}, topics: {}}}", self.topics()),
            7 => {
                let who = if self.dice.one_in(2) {
                    format!("consumer: {consumer}, ")
                } else {
                    String::new()
                };
                format!("slow: {{{who}processing: {}, for: {for_ms}}}", self.dice.pick(&[20, 900]))
            }
            8 => format!("freeze: {{consumer: {consumer}, for: {for_ms}}}"),
            9 => format!("cut: {{consumer: {consumer}, for: {for_ms}}}"),
            10 => format!("rate: {{topic: t0, rate: {}}}", self.dice.pick(&[0, 2, 30])),
            11 => {
                let how =
                    self.dice.pick(&["to: earliest", "to: latest", "shift_by: -20", "shift_by: 5"]);
                format!("reset_offsets: {{group: main, {how}}}")
            }
            12 => {
                let slowest_ms = if temper == Temper::Wild { 30_000 } else { 200 };
                let (processing_ms, fails) =
                    (self.dice.between(0, slowest_ms), self.dice.one_in(2));
                format!("poison: {{topic: t0, processing: {processing_ms}, fails: {fails}}}")
            }
            13 if !std::mem::replace(&mut self.has_deployed, true) => {
                let (batch, how) = (self.dice.between(1, 2), self.dice.pick(&["stop", "kill"]));
                let surge = self.dice.one_in(3);
                format!(
                    "deploy: {{batch: {batch}, how: {how}, surge: {surge}, downtime: {for_ms}, gap: 4s}}"
                )
            }
            _ => format!("stall: {{consumer: {consumer}, for: {for_ms}}}"),
        }
    }
}
