//! Ranges over seeds, and what all experiments share: pools and progress.

use std::cell::RefCell;

use groupscope::experiment::job::{self, Job, Reply, Task};
use groupscope::experiment::{Inline, Order, Played, Pool, Threads, finish, time_left_us};
use groupscope::scenario::{SECOND, Scenario};

use crate::command::{groupscope, json};

const CRASH: &str = "{topics: [{name: t, partitions: 7, rate: 70}], consumers: 3, seed: 5,
    consumer: {on_assign: 1s, config: {client.id: same}}, events: [{at: 31s, kill: c2}]}";

#[test]
fn ranges_are_percentiles_of_the_single_runs() {
    let delay = |seed: u32| {
        let report = json(&["run", "-", "--json", "--seed", &seed.to_string()], CRASH);
        report["variants"][0]["metrics"]["peak_delay_ms"].as_u64().unwrap()
    };
    let mut singles: Vec<_> = (8..29).map(delay).collect();
    singles.sort();
    assert!(singles[1] < singles[19]);

    let report = json(&["run", "-", "--json", "--seed", "8", "--seeds", "21"], CRASH);
    let expected = serde_json::json!({"p5": singles[1], "median": singles[10], "p95": singles[19]});
    assert_eq!(report["variants"][0]["ranges"]["peak_delay_ms"], expected);
    assert_eq!(report["variants"][0]["metrics"]["peak_delay_ms"], delay(8));
    assert_eq!(groupscope(&["run", "-", "--seeds", "0"], CRASH).status, Some(2));
}

#[test]
fn seeds_move_an_event_between_heartbeats() {
    let case = "tests/data/cases/ranges-heartbeat-phase.yaml";
    let report = json(&["run", case, "--json", "--seeds", "20"], "");
    let [early, late] = [0, 1].map(|index| {
        let paused = &report["variants"][index]["ranges"]["paused_partition_ms"];
        ["p5", "p95"].map(|end| paused[end].as_u64().unwrap())
    });
    for [low, high] in [early, late] {
        assert!(high > low + low / 4, "{early:?} {late:?}");
    }
    assert!(early[0] < late[1] && late[0] < early[1], "{early:?} {late:?}");
}

/// Plays the last order first, and sends everything as bytes, as the page's workers get it.
struct Workers;

impl Pool for Workers {
    async fn play(&self, orders: &[Order], ondone: &dyn Fn()) -> Vec<Played> {
        let results = RefCell::new(Vec::new());
        for order in orders.iter().rev() {
            let sent: Job = job::decode(&job::encode(&order.job())).unwrap();
            sent.perform(&|reply| match job::decode(&job::encode(&reply)) {
                Some(Reply::Played(played)) => results.borrow_mut().insert(0, played),
                other => panic!("{other:?}"),
            });
            ondone();
        }
        results.into_inner()
    }
}

fn replies(pool: &impl Pool, task: Task) -> Vec<Reply> {
    let (job, replies) =
        (Job { scenario: Scenario::read(CRASH).unwrap(), task }, RefCell::default());
    finish(job.conduct(pool, &|reply| Vec::push(&mut replies.borrow_mut(), reply)));
    replies.into_inner()
}

#[test]
fn every_pool_gives_the_same_result_and_progress_only_rises() {
    for task in [Task::Sample { seeds: 9 }, Task::Advise { variant: 0 }] {
        let alone = replies(&Inline, task.clone());
        assert_eq!(replies(&Threads::new(3), task.clone()), alone);
        assert_eq!(replies(&Workers, task.clone()), alone);

        let (result, progress) = alone.split_last().unwrap();
        assert!(matches!(result, Reply::Ranges(_) | Reply::Advice(Ok(_))));
        assert_eq!(job::decode(&job::encode(result)).as_ref(), Some(result));
        let percent = |reply: &Reply| match reply {
            Reply::Progress { percent } => *percent,
            other => panic!("{other:?}"),
        };
        let percents: Vec<_> = progress.iter().map(percent).collect();
        assert!(percents.is_sorted() && percents.len() >= 9 && percents.last() == Some(&100));
    }
}

#[test]
fn the_estimate_waits_for_a_pace_to_go_by() {
    assert_eq!(time_left_us(3 * SECOND, 25), Some(9 * SECOND));
    assert_eq!([time_left_us(SECOND / 2, 25), time_left_us(3 * SECOND, 0)], [None, None]);
}
