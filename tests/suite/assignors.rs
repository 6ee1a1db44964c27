//! Worked examples of each assignor, and what must hold for any group.

use std::collections::BTreeSet;

use groupscope::assign::{Assignment, Member, Topic, assign, assign_on_server, partition_of_key};
use groupscope::scenario::Assignor::{self, CooperativeSticky, Range, RoundRobin, Sticky};
use groupscope::scenario::{ServerAssignor, TopicId, TopicPartition};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

#[derive(Debug, Clone, Default)]
struct Consumer {
    id: String,
    instance_id: Option<&'static str>,
    topics: Vec<TopicId>,
    owned: Vec<TopicPartition>,
    generation: i32,
}

#[derive(Debug, Clone)]
struct Group {
    topics: Vec<Topic<'static>>,
    consumers: Vec<Consumer>,
}

impl Group {
    /// Topics T1, T2 and so on, to which everybody subscribes.
    fn new(partitions: &[u32], ids: &[&str]) -> Self {
        let names = ["T1", "T2", "T3", "T10", "A"];
        let topics = names.iter().zip(partitions);
        let topics = topics.map(|(name, &partitions)| Topic { name, partitions }).collect();
        let mut group = Self { topics, consumers: Vec::new() };
        ids.iter().for_each(|id| group.join(id));
        group
    }

    fn join(&mut self, id: &str) {
        let topics = (0..self.topics.len() as TopicId).collect();
        self.consumers.push(Consumer { id: id.into(), topics, ..Consumer::default() });
    }

    /// With claims that may be stale, disputed, unsubscribed or past the end of the topic.
    fn random(seed: u64) -> Self {
        let mut rng = Pcg32::seed_from_u64(seed);
        let mut below = |limit: u32| rng.next_u32() % limit;
        let partitions: Vec<_> = (0..=below(5)).map(|_| below(14)).collect();
        let mut group = Self::new(&partitions, &[]);
        for number in 0..=below(14) {
            group.join(&format!("c{number}-{}", below(1000)));
        }
        for consumer in &mut group.consumers {
            consumer.topics.retain(|_| seed.is_multiple_of(2) || below(3) > 0);
            consumer.generation = below(3) as i32;
            for _ in 0..below(8) {
                consumer.owned.push(TopicPartition { topic: below(5), number: below(14) });
            }
        }
        group
    }

    fn members(&self) -> Vec<Member<'_>> {
        let members = self.consumers.iter().map(|consumer| Member {
            id: &consumer.id,
            instance_id: consumer.instance_id,
            topics: &consumer.topics,
            owned: &consumer.owned,
            generation: consumer.generation,
        });
        members.collect()
    }

    /// Assigns, and has everybody own the result.
    fn rebalance(&mut self, assignor: Assignor) -> Assignment {
        let assignment = assign(assignor, &self.topics, &self.members());
        self.accept(&assignment);
        assignment
    }

    fn retarget(&mut self, assignor: ServerAssignor) -> Assignment {
        let assignment = assign_on_server(assignor, &self.topics, &self.members());
        self.accept(&assignment);
        assignment
    }

    fn accept(&mut self, assignment: &Assignment) {
        for (consumer, owned) in self.consumers.iter_mut().zip(assignment) {
            (consumer.owned, consumer.generation) = (owned.clone(), 9);
        }
    }

    fn owned(&self) -> Vec<String> {
        let name =
            |p: &TopicPartition| format!("{}-{}", self.topics[p.topic as usize].name, p.number);
        let list = |c: &Consumer| c.owned.iter().map(name).collect::<Vec<_>>().join(" ");
        self.consumers.iter().map(list).collect()
    }

    fn after(&mut self, assignor: Assignor) -> Vec<String> {
        self.rebalance(assignor);
        self.owned()
    }

    fn assert_each_partition_has_one_subscribed_owner(&self) {
        let subscribed: BTreeSet<_> = self.consumers.iter().flat_map(|c| &c.topics).collect();
        let expected = subscribed.into_iter().flat_map(|&topic| {
            let numbers = 0..self.topics[topic as usize].partitions;
            numbers.map(move |number| TopicPartition { topic, number })
        });
        let mut owned: Vec<_> = self.consumers.iter().flat_map(|c| c.owned.clone()).collect();
        owned.sort();
        assert_eq!(owned, expected.collect::<Vec<_>>(), "{self:?}");
        for consumer in &self.consumers {
            assert!(consumer.owned.is_sorted(), "{self:?}");
            assert!(consumer.owned.iter().all(|p| consumer.topics.contains(&p.topic)), "{self:?}");
        }
    }

    fn assert_no_single_move_evens_the_load(&self) {
        for giver in &self.consumers {
            for taker in self.consumers.iter().filter(|c| c.owned.len() + 1 < giver.owned.len()) {
                assert!(giver.owned.iter().all(|p| !taker.topics.contains(&p.topic)), "{self:?}");
            }
        }
    }
}

fn random_groups() -> impl Iterator<Item = Group> {
    (0..600).map(Group::random)
}

#[test]
fn range_gives_the_first_consumer_the_longer_block() {
    assert_eq!(Group::new(&[5], &["c1", "c2"]).after(Range), ["T1-0 T1-1 T1-2", "T1-3 T1-4"]);
}

#[test]
fn range_skew_adds_up_across_topics() {
    assert_eq!(Group::new(&[1, 1, 1], &["c1", "c2"]).after(Range), ["T1-0 T2-0 T3-0", ""]);
}

#[test]
fn round_robin_carries_its_turn_across_topics() {
    let mut group = Group::new(&[3, 2], &["c1", "c2"]);
    assert_eq!(group.after(RoundRobin), ["T1-0 T1-2 T2-1", "T1-1 T2-0"]);
}

#[test]
fn static_members_come_first_and_ids_sort_as_text() {
    let mut group = Group::new(&[3], &["c2", "c10", "c3"]);
    group.consumers[2].instance_id = Some("z");
    assert_eq!(group.after(Range), ["T1-2", "T1-1", "T1-0"]);
}

#[test]
fn a_cooperative_scale_out_revokes_first_and_assigns_in_a_second_round() {
    let mut group = Group::new(&[6], &["c1", "c2"]);
    assert_eq!(group.after(CooperativeSticky), ["T1-0 T1-2 T1-4", "T1-1 T1-3 T1-5"]);
    group.join("c3");
    assert_eq!(group.after(CooperativeSticky), ["T1-0 T1-2", "T1-1 T1-3", ""]);
    assert_eq!(group.after(CooperativeSticky), ["T1-0 T1-2", "T1-1 T1-3", "T1-4 T1-5"]);
}

#[test]
fn the_later_generation_wins_a_dispute_and_equal_ones_cancel() {
    let mut group = Group::new(&[2], &["c1", "c2"]);
    for consumer in &mut group.consumers {
        consumer.owned = vec![TopicPartition { topic: 0, number: 0 }];
    }
    assert_eq!(group.clone().after(CooperativeSticky), ["", "T1-1"]);
    group.consumers[1].generation += 1;
    assert_eq!(group.after(CooperativeSticky), ["T1-1", "T1-0"]);
}

#[test]
fn an_empty_group_gets_an_empty_assignment() {
    for assignor in [Range, RoundRobin, Sticky, CooperativeSticky] {
        assert!(Group::new(&[3], &[]).after(assignor).is_empty());
    }
}

#[test]
fn every_subscribed_partition_gets_one_subscribed_owner() {
    for assignor in [Range, RoundRobin, Sticky] {
        for mut group in random_groups() {
            group.rebalance(assignor);
            group.assert_each_partition_has_one_subscribed_owner();
        }
    }
}

#[test]
fn sticky_is_balanced_and_then_leaves_the_group_alone() {
    for mut group in random_groups() {
        let first = group.rebalance(Sticky);
        group.assert_no_single_move_evens_the_load();
        assert_eq!(group.rebalance(Sticky), first, "{group:?}");
    }
}

#[test]
fn with_equal_subscriptions_a_newcomer_is_the_only_one_to_gain() {
    for mut group in random_groups().step_by(2) {
        let before = group.rebalance(Sticky);
        group.join("newcomer");
        for (before, after) in before.iter().zip(group.rebalance(Sticky)) {
            assert!(after.iter().all(|partition| before.contains(partition)), "{group:?}");
        }
    }
}

#[test]
fn cooperative_rounds_never_pass_a_partition_from_owner_to_owner_and_come_to_an_end() {
    for mut group in random_groups() {
        let mut before = group.rebalance(Range);
        for round in 0.. {
            let after = group.rebalance(CooperativeSticky);
            for (had, has) in before.iter().zip(&after) {
                let mut gained = has.iter().filter(|partition| !had.contains(partition));
                assert!(gained.all(|p| !before.iter().any(|owned| owned.contains(p))), "{group:?}");
            }
            if after == before {
                break;
            }
            assert!(round < 6, "{group:?}");
            before = after;
        }
        group.assert_each_partition_has_one_subscribed_owner();
        group.assert_no_single_move_evens_the_load();
    }
}

#[test]
fn uniform_fills_members_with_runs_and_takes_from_the_end() {
    let mut group = Group::new(&[6], &["c1", "c2"]);
    group.retarget(ServerAssignor::Uniform);
    assert_eq!(group.owned(), ["T1-0 T1-1 T1-2", "T1-3 T1-4 T1-5"]);
    group.join("c3");
    group.retarget(ServerAssignor::Uniform);
    assert_eq!(group.owned(), ["T1-0 T1-1", "T1-3 T1-4", "T1-2 T1-5"]);
}

#[test]
fn the_brokers_range_is_not_sticky() {
    let mut group = Group::new(&[4], &["c2", "c3"]);
    group.retarget(ServerAssignor::Range);
    group.join("c1");
    group.retarget(ServerAssignor::Range);
    assert_eq!(group.owned(), ["T1-2", "T1-3", "T1-0 T1-1"]);
}

#[test]
fn uniform_is_complete_and_balanced_and_then_leaves_the_group_alone() {
    for mut group in random_groups() {
        let first = group.retarget(ServerAssignor::Uniform);
        group.assert_each_partition_has_one_subscribed_owner();
        group.assert_no_single_move_evens_the_load();
        assert_eq!(group.retarget(ServerAssignor::Uniform), first, "{group:?}");
    }
}

#[test]
fn keys_go_where_kafkas_producer_puts_them() {
    // Output of Kafka's partitioner; tests/kafka/compare-assignors checks that it still is.
    let lines: Vec<_> = include_str!("../data/keys.jsonl").lines().collect();
    assert_eq!(lines.len(), 300);
    for line in lines {
        let (key, partitions, expected): (String, u32, u32) = serde_json::from_str(line).unwrap();
        assert_eq!(partition_of_key(key.as_bytes(), partitions), expected, "{line}");
    }
}
