//! An edit that collides with other events.

use groupscope::scenario::{Fault, Scenario};
use groupscope::view::{Followed, add_event_to_variant, fit};

use super::{act, event_keys, kill, showing, shown};

fn scenario(consumers: &str, topic: &str, events: &str) -> Scenario {
    let topics = format!("[{{name: audit, partitions: 1}}, {topic}]");
    Scenario::read(&format!("topics: {topics}\nconsumers: {consumers}\nevents: [{events}]"))
        .unwrap()
}

const ORDERS: &str = "{name: orders, partitions: 6}";

#[track_caller]
fn assert_fits(old: Scenario, new: Scenario, fitted: Scenario, (changed, removed): (usize, usize)) {
    assert_eq!(fit(&old, new), Ok((fitted, Followed { changed, removed })));
}

#[test]
fn newcomers_make_way_for_more_consumers_at_the_start() {
    let events = "{at: 9s, add: c4}, {at: 20s, kill: [c4, c1]}, {at: 30s, add: late}";
    let [old, new] = ["3", "6"].map(|count| scenario(count, ORDERS, events));
    assert_fits(old, new, scenario("6", ORDERS, &events.replace("c4", "c8")), (2, 0));
}

#[test]
fn events_follow_a_renamed_consumer_and_go_with_a_deleted_one() {
    let of = |events: &str| scenario("2", ORDERS, events);
    let later = "{at: 20s, kill: [c3, c1]}, {at: 30s, start: c3}";
    let old = of(&format!("{{at: 9s, add: c3}}, {later}"));
    let renamed = format!("{{at: 9s, add: x}}, {later}");
    assert_fits(old.clone(), of(&renamed), of(&renamed.replace("c3", "x")), (2, 0));
    assert_fits(old.clone(), of(later), of("{at: 20s, kill: c1}"), (1, 1));
    let moved = of("{at: 25s, add: c3}, {at: 36s, kill: [c3, c1]}, {at: 46s, start: c3}");
    let dragged = of("{at: 20s, kill: [c3, c1]}, {at: 25s, add: c3}, {at: 30s, start: c3}");
    assert_fits(old, dragged, moved, (2, 0));

    let kill = "{at: 5m, kill: c1-v2}";
    assert_fits(
        of(&format!("{{at: 9s, deploy: {{surge: true}}}}, {kill}")),
        of(kill),
        of(""),
        (0, 1),
    );
}

#[test]
fn events_and_subscriptions_follow_their_topic() {
    let consumers = "[{name: a, topics: [orders]}]";
    let events = "{at: 9s, expand: {topic: orders, partitions: 9}}, \
                  {at: 20s, poison: {topic: orders, partition: 7}}";
    let old = scenario(consumers, ORDERS, events);
    let renamed = ORDERS.replace("orders", "sales");
    let [followers, followed] = [consumers, events].map(|it| it.replace("orders", "sales"));
    let fitted = scenario(&followers, &renamed, &followed);
    assert_fits(old.clone(), scenario(consumers, &renamed, events), fitted, (2, 0));

    let larger = ORDERS.replace('6', "12");
    let fitted = scenario(consumers, &larger, &events.replace(": 9}", ": 15}"));
    assert_fits(old.clone(), scenario(consumers, &larger, events), fitted, (1, 0));
    let unexpanded = Scenario { events: old.events[1..].to_vec(), ..old.clone() };
    assert_fits(old, unexpanded, scenario(consumers, ORDERS, ""), (0, 1));
}

#[test]
fn the_event_that_is_being_edited_is_refused_rather_than_changed() {
    let [old, new] = ["", "{at: 9s, kill: c9}"].map(|events| scenario("2", ORDERS, events));
    let refusal = fit(&old, new).unwrap_err();
    assert!(matches!(*refusal.problem.fault, Fault::UnknownConsumer { .. }));
    assert_eq!(refusal.bystander, None);
}

#[test]
fn an_event_of_one_variant_leaves_the_shared_ones_shared() {
    let text = format!(
        "topics: [{ORDERS}]\nconsumers: 2\nevents: [{{at: 9s, add: c3}}]\n\
                        compare: [{{name: a}}, {{name: b, consumers: [c1, c2, x]}}]"
    );
    let stop = scenario("1", ORDERS, "{at: 5s, stop: c1}").events.remove(0);
    let both = add_event_to_variant(&Scenario::read(&text).unwrap(), "b", &stop);
    let mut state = showing(&both.to_yaml());
    act(&mut state, kill("x"));
    assert_eq!((event_keys(&state).len(), shown(&state).compare[1].events.clone()), (2, None));
    let run = state.run.unwrap();
    let chips: Vec<_> =
        run.chips().into_iter().map(|it| (it.event.change.key(), it.variants)).collect();
    assert_eq!(chips, [("stop", vec![1]), ("add", vec![0, 1]), ("kill", vec![1])]);
    assert_eq!([0, 1].map(|panel| run.events(panel).len()), [2, 3]);
}
