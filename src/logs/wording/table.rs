//! The wordings of each client and of the broker. The first that fits a line counts. `‹name›` is a
//! hole, and those called `client`, `group` and `member` say whose line it is.

use super::Said::{self, *};
use super::{Fields, Partition, Reason, Speaker, Step, numbered, partition};
use crate::scenario::ClientKind;
use crate::trace::CallbackKind::{Lost, Revoked};
use crate::trace::{ErrorCode, Removal};

pub type Say = fn(&Fields<'_>) -> Option<Said>;

const JAVA: Speaker = Speaker::Client(ClientKind::Java);
const SPRING: Speaker = Speaker::Client(ClientKind::Spring);
const RDKAFKA: Speaker = Speaker::Client(ClientKind::Librdkafka);
const KAFKAJS: Speaker = Speaker::Client(ClientKind::KafkaJs);
const PYTHON: Speaker = Speaker::Client(ClientKind::KafkaPython);
const BARE: Speaker = Speaker::Unprefixed;
const BROKER: Speaker = Speaker::Broker;

#[rustfmt::skip]
pub const WORDINGS: &[(Speaker, &str, Say)] = &[
    (BROKER, "Preparing to rebalance group ‹group› in state ‹_› with old generation ‹n› ‹_›(reason: Adding new member ‹member›", |it| Some(Preparing(it.number("n")?, Reason::NewMember))),
    (BROKER, "Preparing to rebalance group ‹group› in state ‹_› with old generation ‹n› ‹_›(reason: Leader ‹member› ‹why›", preparing),
    (BROKER, "Preparing to rebalance group ‹group› in state ‹_› with old generation ‹n› ‹_›(reason: Updating metadata for member ‹member› ‹why›", preparing),
    (BROKER, "Preparing to rebalance group ‹group› in state ‹_› with old generation ‹n› ‹why›", preparing),
    (BROKER, "Stabilized group ‹group› generation ‹n› ‹_›with ‹count› members", |it| Some(Barrier { generation: it.number("n")?, members: it.number("count")? })),
    (BROKER, "Assignment received from leader ‹member› for group ‹group› for generation ‹n›", |it| Some(Stable(it.number("n")?))),
    (BROKER, "Assignment received from leader for group ‹group› for generation ‹n›", |it| Some(Stable(it.number("n")?))),
    (BROKER, "Group ‹group› with generation ‹n› is now empty", |it| Some(Barrier { generation: it.number("n")?, members: 0 })),
    (BROKER, "Pending dynamic member with id ‹member› joins group ‹group› in ", |_| Some(Admitted)),
    (BROKER, " joins group ‹group› in ‹_› Created a new member id ‹member› for this member", |_| Some(Admitted)),
    (BROKER, " joins group ‹group› in ‹_› Replacing previously mapped member ‹member›", |it| Some(Replaces(it.word("member")?))),
    (BROKER, "Member ‹member› in group ‹group› has failed, removing it", |_| Some(Removed(Some(Removal::SessionExpired)))),
    (BROKER, "Member ‹member› in group ‹group› has left, removing it", left),
    (BROKER, "Member[group.instance.id ‹_›member.id ‹member›] in group ‹group› has left, removing it", left),
    (BROKER, "[Group ‹group›] Member ‹member› has left group through explicit‹why›", left),
    (BROKER, "Member MemberMetadata(memberId=‹member› ‹_› has left group ‹group› through explicit‹why›", left),
    (BROKER, "Group ‹group› removed dynamic members who haven't joined: ‹ids›", missed),
    (BROKER, "Group ‹group› remove dynamic members who haven't joined: ‹ids›", missed),
    (BROKER, "[GroupId ‹group›] Member ‹member› joins the consumer group using the consumer", |_| Some(Admitted)),
    (BROKER, "[GroupId ‹group›] Static member ‹member› with instance id ‹_› joins the consumer group", |it| (it.text("member") != "with").then_some(Admitted)),
    (BROKER, "[GroupId ‹group›] ‹_›Created a new member ‹member› to replace the existing member ‹old›", |it| Some(Replaces(it.word("old")?))),
    (BROKER, "[GroupId ‹group›] Member ‹member› left the consumer group", left),
    (BROKER, "[GroupId ‹group›] Member ‹member› fenced from the group because ‹why›", fenced),
    (BROKER, "[GroupId ‹group›] Bumped group epoch to ‹n› with metadata hash ‹hash›", bumped),
    (BROKER, "[GroupId ‹group›] Bumped group epoch to ‹n›", bumped),
    (BROKER, "[GroupId ‹group›] Computed a new target assignment for epoch ‹n› with '‹assignor›'", |it| Some(Target(it.number("n")?, it.word("assignor")?))),

    (JAVA, "Subscribed to topic(s): ‹list›", subscribed),
    (JAVA, "Subscribed to pattern: ", |_| Some(Subscribed(Vec::new()))),
    (JAVA, "need to re-join with the given member-id: ‹member›", |_| Some(NewMember)),
    (JAVA, "needs to have a valid member id", |_| Some(NewMember)),
    (JAVA, "Request joining group due to: group is already rebalancing", |_| Some(Heard)),
    (JAVA, "Attempt to heartbeat failed since group is rebalancing", |_| Some(Heard)),
    (JAVA, "metadata has changed from ‹before›) ‹after›", grown),
    (JAVA, "subscription has changed from ", |_| Some(Rejoins(Reason::Subscription))),
    (JAVA, "eed to revoke partitions ", |_| Some(Rejoins(Reason::Revoked))),
    (JAVA, "(Re-)joining group", |_| Some(Joining)),
    (JAVA, "Successfully joined group with generation Generation{generationId=‹n›, memberId='‹member›', protocol='‹assignor›'", joined),
    (JAVA, "Successfully joined group with generation ‹n›", joined),
    (JAVA, "Successfully synced group in generation ‹_›memberId='‹member›'", |_| Some(Synced)),
    (JAVA, "Finished assignment for group at generation ‹_›: ‹all›", dealt),
    (JAVA, "Notifying assignor about the new Assignment(partitions=‹list›", |it| Some(Holds(it.list()))),
    (JAVA, "Adding newly assigned partitions‹list›", |it| Some(Gained(it.list()))),
    (JAVA, "Setting newly assigned partitions‹list›", |it| Some(Gained(it.list()))),
    (JAVA, "Revoke previously assigned partitions‹list›", |it| Some(GaveUp(Revoked, it.list()))),
    // Under KIP-848 this only announces the line above. Release 2.3 has no other.
    (JAVA, "Revoking previously assigned partitions‹list›", |it| Some(Revoking(it.list()))),
    (JAVA, "Lost previously assigned partitions‹list›", |it| Some(GaveUp(Lost, it.list()))),
    (JAVA, "Member ‹member› sending LeaveGroup request‹_›poll timeout", |_| Some(PollTimeout(None))),
    (JAVA, "Member ‹member› sending LeaveGroup request", |_| Some(Leaves)),
    (JAVA, "onsumer poll timeout has expired", |_| Some(PollTimeout(None))),
    (JAVA, "Member ‹member› with epoch ‹n› transitioned from ‹from› to ‹to›", transition),
    (JAVA, "Reconciling assignment with local epoch", |_| Some(Reconciles)),
    (JAVA, "failed due to UNKNOWN_MEMBER_ID, resetting generation", |_| Some(Dropped)),
    (JAVA, "due to: encountered UNKNOWN_MEMBER_ID", |_| Some(Dropped)),
    (JAVA, "Attempt to heartbeat failed for since member id ‹member› is not valid", |_| Some(Dropped)),
    (JAVA, "Offset commit failed on partition ‹_›not aware of this member", |_| Some(Dropped)),
    (JAVA, "Failing OffsetCommit request since the consumer is not part of an active group", |_| Some(CommitRefused)),
    (JAVA, "failed due to unreleased instance id", |_| Some(Fatal(ErrorCode::UnreleasedInstanceId))),
    (JAVA, "group.instance.id gets fenced", |_| Some(Fatal(ErrorCode::FencedInstanceId))),
    (JAVA, "supported protocols are incompatible with those of existing members", |_| Some(Fatal(ErrorCode::InconsistentGroupProtocol))),
    (BARE, "Assigned partitions: ‹list›", |it| Some(Reconciling(it.list()))),
    (BARE, "Setting offset for partition ‹list› to the committed offset FetchPosition{offset=‹n›", offset),
    (BARE, "Resetting offset for partition ‹list› to position FetchPosition{offset=‹n›", offset),
    (BARE, "App info kafka.consumer for ‹client› unregistered", |_| Some(Closed)),
    (BARE, "ConsumerConfig values:", |_| Some(Heading(true))),
    (BARE, "Config values:", |_| Some(Heading(false))),
    (BARE, "Kafka version: ‹n›.", |it| Some(Version(it.number("n")?))),

    (SPRING, ": partitions assigned: [‹list›", |it| Some(Gained(it.list()))),
    (SPRING, ": partitions revoked: [‹list›", |it| Some(GaveUp(Revoked, it.list()))),
    (SPRING, ": partitions lost: [‹list›", |it| Some(GaveUp(Lost, it.list()))),
    (SPRING, ": Consumer stopped", |_| Some(Closed)),

    (RDKAFKA, "Group \"‹group›\": subscribe to new ", |_| Some(Subscribed(Vec::new()))),
    (RDKAFKA, "Group \"‹group›\": updating member id \"(not-set)\"", |_| Some(Started)),
    (RDKAFKA, "Group \"‹group›\" heartbeat error response‹_›Group rebalance in progress", |_| Some(Heard)),
    (RDKAFKA, "Group \"‹group›\" heartbeat error response‹_›Unknown member", |_| Some(Dropped)),
    (RDKAFKA, "Group \"‹group›\": subscription updated from metadata change", |_| Some(Rejoins(Reason::Metadata(None)))),
    (RDKAFKA, "Joining group \"‹group›\" with ", |_| Some(Joining)),
    (RDKAFKA, "JoinGroup response: GenerationId -1‹_›my MemberId ‹member› ‹_›needs a valid member ID", |_| Some(NewMember)),
    (RDKAFKA, "JoinGroup response: GenerationId ‹n›, Protocol ‹assignor›, LeaderId ‹leader›, my MemberId ‹member›", joined),
    (RDKAFKA, "SyncGroup response: Success", |_| Some(Synced)),
    (RDKAFKA, "assignor run for ‹n› member(s)", |it| Some(Dealt(it.number("n")?, Vec::new()))),
    (RDKAFKA, "Group \"‹group›\": add ‹topic› [‹n›]", |it| Some(Gained(one(it)?))),
    (RDKAFKA, "Removing ‹topic› [‹n›] from assignment", |it| Some(GaveUp(Revoked, one(it)?))),
    (RDKAFKA, "Topic ‹topic› [‹n›]: stored offset ‹offset› ", |it| Some(Offset(one(it)?.pop()?, it.number("offset")?))),
    (RDKAFKA, "Heartbeat for group \"‹group›\" generation id", |_| Some(Alive)),
    (RDKAFKA, "ConsumerGroupHeartbeat of member id \"‹member›\", group id \"‹group›\", generation id 0,", |_| Some(Epoch(Step::Joins, None))),
    (RDKAFKA, "ConsumerGroupHeartbeat response received for member id \"‹member›\" with epoch ‹n›", |it| Some(Epoch(Step::Steady, it.number("n")))),
    (RDKAFKA, "Reconciliation starts with new target assignment", |_| Some(Epoch(Step::Told, None))),
    (RDKAFKA, "Application maximum poll interval (‹n›ms) exceeded", |it| Some(PollTimeout(it.number("n")))),
    (RDKAFKA, "Consumer group session timed out", |_| Some(SessionTimeout)),
    (RDKAFKA, "Group \"‹group›\": unsubscribe from current subscription", |_| Some(Closing)),
    (RDKAFKA, "Group \"‹group›\": leave (in state", |_| Some(Leaves)),
    (RDKAFKA, "]: Consumer closed", |_| Some(Closed)),

    (KAFKAJS, "[Consumer] Starting", |_| Some(Started)),
    (KAFKAJS, "Consumer has joined the group", joined_after),
    (KAFKAJS, "The group is rebalancing, re-joining", |_| Some(Heard)),
    (KAFKAJS, "The coordinator is not aware of this member, re-joining", |_| Some(Dropped)),
    (KAFKAJS, "[Consumer] Stopped", |_| Some(Leaves)),

    (PYTHON, "(Re-)joining group ‹group›", |it| (!it.text("group").starts_with('(')).then_some(Joining)),
    (PYTHON, "Received member id ‹member› for group ‹group›", |_| Some(NewMember)),
    (PYTHON, "Successfully joined group ‹group› <Generation ‹n› (member_id: ‹member›, protocol: ‹assignor›)", joined),
    (PYTHON, "Successfully joined group ‹group› with generation ‹n›", joined),
    (PYTHON, "Setting newly assigned partitions ‹list› for group ‹group›", |it| Some(Holds(it.python_list()))),
    (PYTHON, "Revoking previously assigned partitions ‹list› for group ‹group›", |it| Some(GaveUp(Revoked, it.python_list()))),
    (PYTHON, "Cooperative rebalance complete for group ‹group›: ‹_›assigned=‹list›, revoked=", |it| Some(Holds(it.python_list()))),
    (PYTHON, "Triggering follow-up rebalance for group ‹group›", |_| Some(Rejoins(Reason::Revoked))),
    (PYTHON, "Group ‹group› lost membership; forcibly revoking ‹list›", |it| Some(GaveUp(Lost, it.python_list()))),
    (PYTHON, "Group ‹group› is rebalancing; rejoining", |_| Some(Heard)),
    (PYTHON, "Heartbeat failed for group ‹group› because it is rebalancing", |_| Some(Heard)),
    (PYTHON, "local member_id was not recognized", |_| Some(Dropped)),
    (PYTHON, "Consumer poll timeout has expired. ‹_›max_poll_interval_ms", |_| Some(PollTimeout(None))),
    (PYTHON, "Heartbeat poll expired, leaving group", |_| Some(PollTimeout(None))),
    (PYTHON, "Leaving consumer group (‹group›)", |_| Some(Leaves)),
    (PYTHON, "Leaving consumer group ‹group› (member ‹member›)", |_| Some(Leaves)),
];

fn preparing(it: &Fields<'_>) -> Option<Said> {
    let has = |words| it.text("why").contains(words);
    let reason = match () {
        () if has("metadata has changed") => Reason::Metadata(None),
        () if has("subscription has changed") => Reason::Subscription,
        () if has("need to revoke") => Reason::Revoked,
        () if has("LeaveGroup") || has("emoving member") => Reason::Removal,
        () => Reason::Unstated,
    };
    Some(Preparing(it.number("n")?, reason))
}

fn left(it: &Fields<'_>) -> Option<Said> {
    let why = it.text("why");
    Some(Removed(match () {
        () if why.contains("poll timeout") || why.contains("max.poll.interval") => {
            Some(Removal::PollIntervalExceeded)
        }
        () if why.contains("closed") || why.contains("unsubscribed") => Some(Removal::Closed),
        () => None,
    }))
}

fn fenced(it: &Fields<'_>) -> Option<Said> {
    let is_expiry = it.text("why").contains("session expired");
    Some(Removed(Some(if is_expiry { Removal::SessionExpired } else { Removal::RebalanceTimeout })))
}

fn missed(it: &Fields<'_>) -> Option<Said> {
    let ids = it.text("ids").split_once(['(', '['])?.1.split([')', ']']).next()?;
    Some(Missed(ids.split(", ").take(2_000).map(str::to_owned).collect()))
}

fn bumped(it: &Fields<'_>) -> Option<Said> {
    Some(Bumped(it.number("n")?, it.word("hash").unwrap_or_default()))
}

fn subscribed(it: &Fields<'_>) -> Option<Said> {
    let names = it.text("list").split([',', ' ']).filter(|it| !it.is_empty());
    let mut topics: Vec<_> =
        names.take_while(|it| super::settings::is_name(it)).map(str::to_owned).collect();
    topics.sort_unstable();
    Some(Subscribed(topics))
}

/// Each side is `{orders=12}`, or has one entry in brackets for each partition.
fn grown(it: &Fields<'_>) -> Option<Said> {
    let counts = |text: &str| -> Vec<(String, usize)> {
        let pieces: Vec<_> = text.split('=').collect();
        let count = |pair: &[&str]| {
            let topic = pair[0].rsplit(['{', ' ']).next()?;
            let count = match pair[1].strip_prefix('[') {
                Some(entries) => entries.matches("RACKS").count() + entries.matches('[').count(),
                None => pair[1].split([',', '}']).next()?.parse().ok()?,
            };
            Some((topic.to_owned(), count))
        };
        pieces.windows(2).take(2_000).filter_map(count).collect()
    };
    let before = counts(it.text("before"));
    let has_grown = |(topic, count): &(String, usize)| {
        before.iter().any(|old| old.0 == *topic && old.1 < *count)
    };
    Some(Rejoins(Reason::Metadata(
        counts(it.text("after")).into_iter().find(has_grown).map(|it| it.0),
    )))
}

fn joined(it: &Fields<'_>) -> Option<Said> {
    Some(Joined {
        generation: Some(it.number("n").filter(|&generation| generation > 0)?),
        assignor: it.word("assignor").unwrap_or_default(),
        is_leader: it.text("leader").ends_with("(me)"),
    })
}

fn joined_after(it: &Fields<'_>) -> Option<Said> {
    let topics = it.facts["memberAssignment"].as_object()?.iter();
    let all = topics.flat_map(|(topic, numbers)| {
        numbers
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(|number| numbered(topic, &number.to_string()))
    });
    let took_ms = it.facts["duration"].as_i64().unwrap_or(0).clamp(0, crate::logs::DAY_MS);
    Some(JoinedAfter(took_ms, it.facts["isLeader"] == true, all.collect()))
}

fn dealt(it: &Fields<'_>) -> Option<Said> {
    let shares: Vec<_> = it.text("all").split("partitions=[").skip(1).collect();
    let lists = shares.iter().filter_map(|it| it.split(']').next());
    let partitions = lists.flat_map(|it| it.split(", ")).filter_map(partition).collect();
    (!shares.is_empty()).then_some(Dealt(shares.len() as u32, partitions))
}

fn transition(it: &Fields<'_>) -> Option<Said> {
    let epoch = it.number::<i32>("n");
    Some(match (it.text("from"), it.word("to")?.as_str()) {
        (_, "JOINING") => Epoch(Step::Joins, None),
        (_, "RECONCILING") => Epoch(Step::Told, epoch),
        (_, "ACKNOWLEDGING") => Epoch(Step::Acknowledges, epoch),
        (_, "STABLE") => Epoch(Step::Steady, epoch),
        (_, "FENCED") => Dropped,
        (_, "STALE") => PollTimeout(None),
        (_, "PREPARE_LEAVING") => Closing,
        // A static member's epoch is -2, and it only goes away for a while.
        ("LEAVING", "UNSUBSCRIBED") if epoch == Some(-1) => Leaves,
        (_, "UNSUBSCRIBED") => Closed,
        _ => return None,
    })
}

fn offset(it: &Fields<'_>) -> Option<Said> {
    Some(Offset(it.list().pop()?, it.number("n")?))
}

fn one(it: &Fields<'_>) -> Option<Vec<Partition>> {
    Some(vec![numbered(it.text("topic"), it.text("n"))?])
}
