//! What the inspector's Group, Messages and Log tabs are told about a run.

use groupscope::analysis::{self, Conversation, Description, Snapshot, Target, Variant};
use groupscope::scenario::SECOND;
use groupscope::text::{self, Catalogue};
use groupscope::trace::GroupState;

use crate::figures::variants;

const EAGER: usize = 0;
const COOPERATIVE: usize = 1;
const KIP_848: usize = 2;

fn scale_out_then_crash() -> Vec<Variant> {
    variants(
        "
        begin: cold
        topics: [{name: orders, partitions: 4, rate: 40}]
        consumers: 2
        events: [{at: 31s, add: c3}, {at: 61s, kill: c2}]
        compare:
          - {name: eager, config: {partition.assignment.strategy: range}}
          - {name: cooperative, config: {partition.assignment.strategy: cooperative-sticky}}
          - {name: kip-848, config: {group.protocol: consumer}}
        ",
    )
}

fn owners(variant: &Variant, at_us: u64) -> Vec<&str> {
    let rows = Description::of(variant, 0, at_us).rows;
    rows.iter().map(|row| row.owner.map_or("-", |owner| owner.name)).collect()
}

#[test]
fn the_session_of_a_dead_member_drains_while_its_partitions_wait_with_it() {
    for variant in scale_out_then_crash() {
        let snapshot = Snapshot::of(&variant, 0, 81 * SECOND);
        let [alive, dead, _] = &snapshot.members[..] else { panic!("{snapshot:?}") };
        assert!(alive.heartbeat.is_some() && alive.session.unwrap().elapsed_us <= 5 * SECOND);
        assert!((20 * SECOND..=25 * SECOND).contains(&dead.session.unwrap().elapsed_us));
        assert_eq!((dead.heartbeat, dead.poll), (None, None));
        assert!(snapshot.partitions.iter().any(|it| it.holders == [1] && it.is_paused));
        assert_eq!(Snapshot::of(&variant, 0, 120 * SECOND).members.len(), 2);
    }
}

#[test]
fn a_stalled_member_is_awaited_while_its_poll_timer_drains() {
    let variants = variants(
        "
        topics: [{name: orders, partitions: 4, rate: 40}]
        consumers: 2
        events: [{at: 30s, stall: {consumer: c2, for: 60s}}, {at: 31s, add: c3}]
        ",
    );
    let snapshot = Snapshot::of(&variants[0], 0, 50 * SECOND);
    assert_eq!((snapshot.state, &snapshot.awaited[..]), (GroupState::PreparingRebalance, &[1][..]));
    assert_eq!(snapshot.members[1].poll.unwrap().elapsed_us / SECOND, 20);
    assert_eq!(snapshot.members[0].poll.unwrap().elapsed_us, 0);
}

#[test]
fn describe_shows_a_dead_owner_until_its_session_ends_and_none_in_a_classic_rebalance() {
    let variants = scale_out_then_crash();
    assert_eq!(owners(&variants[EAGER], 20 * SECOND), ["c1", "c1", "c2", "c2"]);
    assert_eq!(owners(&variants[EAGER], 32 * SECOND), ["-"; 4]);
    for variant in &variants {
        assert!(owners(variant, 60 * SECOND).contains(&"c2"));
        assert_eq!(owners(variant, 90 * SECOND), owners(variant, 60 * SECOND));
        assert!(owners(variant, 120 * SECOND).iter().all(|owner| ["c1", "c3"].contains(owner)));
    }
}

#[test]
fn describe_is_laid_out_as_kafkas_tool_does_it() {
    let eager = &scale_out_then_crash()[EAGER];
    let output = text::describe_output(&eager.trace, &Description::of(eager, 0, SECOND));
    let lines: Vec<_> = output.lines().collect();
    assert_eq!(lines[..2], ["Warning: Consumer group 'group' is rebalancing.", ""]);
    assert!(
        lines[2].starts_with("GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END")
    );
    let cells: Vec<_> = lines[3].split_whitespace().collect();
    assert_eq!(cells, ["group", "orders", "0", "0", "10", "10", "-", "-", "-"]);
}

#[test]
fn only_the_leader_gets_the_members_and_sends_the_assignment() {
    let (variants, catalogue) = (scale_out_then_crash(), Catalogue::english());
    let variant = &variants[COOPERATIVE];
    let rounds = analysis::rounds_in_question(variant, 0, None, 50 * SECOND);
    let mut messages = Conversation::of(variant, 0, rounds, None).messages;
    messages.retain(|message| text::leader_note(&catalogue, &variant.trace, message).is_some());
    let leader = variant.trace.groups[0].leader_at(50 * SECOND);
    assert!(messages.iter().all(|message| Some(message.consumer) == leader));
    let apis: Vec<String> = messages.iter().map(|it| format!("{:?}", it.api)).collect();
    assert_eq!(apis, ["JoinGroup", "SyncGroup", "JoinGroup", "SyncGroup"]);
}

#[test]
fn a_conversation_has_all_rounds_of_one_rebalance_and_nothing_of_the_next() {
    let (variants, catalogue) = (scale_out_then_crash(), Catalogue::english());
    let newcomers_labels = |variant: &Variant| {
        let rounds = analysis::rounds_in_question(variant, 0, None, 50 * SECOND);
        let messages = Conversation::of(variant, 0, rounds, None).messages;
        assert!(messages.iter().all(|it| (31 * SECOND..61 * SECOND).contains(&it.sent_us)));
        let own = messages.into_iter().filter(|message| message.consumer == 2);
        own.map(|message| text::message_label(&catalogue, &variant.trace, &message))
            .collect::<Vec<_>>()
    };
    let syncs =
        |variant| newcomers_labels(variant).iter().filter(|(api, _)| api == "SyncGroup").count();
    assert_eq!((syncs(&variants[EAGER]), syncs(&variants[COOPERATIVE])), (2, 4));
    assert_eq!(
        newcomers_labels(&variants[EAGER])[1],
        ("JoinGroup".into(), "MEMBER_ID_REQUIRED".into())
    );
    assert_eq!(
        newcomers_labels(&variants[KIP_848])[0],
        ("ConsumerGroupHeartbeat".into(), "epoch 0".into())
    );

    let second_round = Some(Target::Rebalance { group: 0, index: 2 });
    assert_eq!(analysis::rounds_in_question(&variants[COOPERATIVE], 0, second_round, 0), 1..3);
}

#[test]
fn a_large_group_keeps_a_lifeline_for_whoever_set_the_rebalance_off() {
    let variants = variants(
        "{topics: [{name: t, partitions: 9}], consumers: 20, events: [{at: 31s, add: new}]}",
    );
    let conversation = Conversation::of(&variants[0], 0, 0..1, Some(13));
    assert_eq!((conversation.speakers.len(), conversation.unheard), (6, 15));
    assert!(conversation.speakers.contains(&20) && conversation.speakers.contains(&13));
}

#[test]
fn the_log_tells_a_crash_in_order() {
    let trace = &scale_out_then_crash()[EAGER].trace;
    let catalogue = Catalogue::english();
    let entries = analysis::log(trace).into_iter().filter(|entry| entry.at_us >= 61 * SECOND);
    let mut lines = entries.map(|entry| text::log_line(&catalogue, trace, entry.topic));
    for expected in [
        "c2 is killed.",
        "A rebalance begins: the session of c2 ran out.",
        "c1 is told REBALANCE_IN_PROGRESS.",
        "c1 revokes 2 partitions.",
        "The group is stable.",
    ] {
        assert!(lines.any(|line| line == expected), "{expected}");
    }
}
