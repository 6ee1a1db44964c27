//! What a real consumer's client logged of its dealings with the coordinator.

use super::line::Words;
use super::player::Replay;
use crate::scenario::{Assignor, ConsumerId};
use crate::trace::{Beats, ErrorCode, EventKind, MemberState};

impl Replay<'_> {
    pub fn membership_event(
        &mut self,
        consumer: ConsumerId,
        kind: &str,
        mut words: Words,
    ) -> Option<()> {
        let (now_us, recorder) = (self.now_us, &mut self.recorder);
        let member = &mut self.members[consumer as usize];
        let group = &mut self.groups[member.group as usize];
        if matches!(kind, "heartbeat" | "commit" | "synced") {
            member.last_contact_us = now_us;
        }
        match kind {
            "heartbeat" => recorder.heartbeats(consumer, Beats::single(now_us)),
            "commit" => recorder.commits_sent(consumer, Beats::single(now_us)),
            "commit-refused" => {
                let error = error_code(words.word()?)?;
                recorder.event(now_us, EventKind::CommitRefused { consumer, error, times: 1 });
            }
            "member-id" => {
                recorder.member_id(now_us, consumer, words.word()?);
            }
            "metadata-changed" => member.saw_new_partitions = true,
            "join" => {
                group.note_join(consumer);
                member.polled_too_late = false;
                recorder.member_state(now_us, consumer, MemberState::Joining);
            }
            "joined" => {
                words.generation()?;
                group.assignor = Some(assignor(words.word()?)?);
                (member.resubscribed, member.revoked, member.saw_new_partitions) =
                    Default::default();
                recorder.member_state(now_us, consumer, MemberState::Syncing);
            }
            "synced" => {
                let generation = words.generation()?;
                recorder.member_state(now_us, consumer, MemberState::Member { generation });
            }
            "heard" => {
                let error = error_code(words.word()?)?;
                recorder.event(now_us, EventKind::Heard { consumer, error });
                let member_state = match error {
                    ErrorCode::RebalanceInProgress => MemberState::MustRejoin,
                    _ => MemberState::Outside,
                };
                recorder.member_state(now_us, consumer, member_state);
            }
            "membership" => {
                let generation = words.generation()?;
                let member_state = match words.word()? {
                    "JOINING" => MemberState::Joining,
                    "RECONCILING" | "ACKNOWLEDGING" => MemberState::Reconciling,
                    "STABLE" => MemberState::Member { generation },
                    _ => MemberState::Outside,
                };
                member.polled_too_late &= member_state == MemberState::Outside;
                recorder.member_state(now_us, consumer, member_state);
            }
            "poll-interval-exceeded" => {
                member.polled_too_late = true;
                recorder.event(now_us, EventKind::PollIntervalExceeded { consumer });
                recorder.member_state(now_us, consumer, MemberState::Outside);
            }
            _ => return None,
        }
        Some(())
    }
}

/// From the name of a protocol error, or of the exception that it raises in the client.
pub fn error_code(name: &str) -> Option<ErrorCode> {
    Some(match name {
        "REBALANCE_IN_PROGRESS" | "RebalanceInProgressException" => ErrorCode::RebalanceInProgress,
        "UNKNOWN_MEMBER_ID" | "CommitFailedException" => ErrorCode::UnknownMemberId,
        "ILLEGAL_GENERATION" => ErrorCode::IllegalGeneration,
        "InconsistentGroupProtocolException" => ErrorCode::InconsistentGroupProtocol,
        "FencedInstanceIdException" => ErrorCode::FencedInstanceId,
        "GroupIdNotFoundException" => ErrorCode::GroupIdNotFound,
        "UnreleasedInstanceIdException" => ErrorCode::UnreleasedInstanceId,
        "NoOffsetForPartitionException" => ErrorCode::NoOffsetForPartition,
        _ => return None,
    })
}

fn assignor(name: &str) -> Option<Assignor> {
    Some(match name {
        "range" => Assignor::Range,
        // The second is KafkaJS's name for it.
        "roundrobin" | "RoundRobinAssigner" => Assignor::RoundRobin,
        "sticky" => Assignor::Sticky,
        "cooperative-sticky" => Assignor::CooperativeSticky,
        _ => return None,
    })
}
