//! What a real consumer reported of itself.

use std::collections::VecDeque;

use super::line::Words;
use super::replay::Replay;
use crate::scenario::{Assignor, ConsumerId, GroupId, Micros, TopicPartition};
use crate::trace::{
    Activity, Beats, CallbackKind, Change, ErrorCode, Exit, HoldingEnd, Process, Standing, What,
};

#[derive(Debug, Default)]
pub struct MemberView {
    pub group: GroupId,
    /// Starts that the plan has asked for. One may have to wait for the old process to exit.
    pub awaited_profiles: VecDeque<u32>,
    pub last_contact_us: Micros,
    /// Reasons for its next JoinGroup, which the coordinator's log does not tell apart.
    pub resubscribed: bool,
    pub revoked: bool,
    pub saw_new_partitions: bool,
    is_up: bool,
    held: Vec<TopicPartition>,
    /// The callback under way, and its partitions.
    callback: Option<(CallbackKind, Vec<TopicPartition>)>,
    batch_records: Option<u32>,
    is_stalled: bool,
}

impl MemberView {
    fn activity(&self) -> Activity {
        match (&self.callback, self.batch_records) {
            (Some((kind, partitions)), _) => {
                Activity::Callback { kind: *kind, partitions: partitions.len() as u32 }
            }
            _ if self.is_stalled => Activity::Stalled,
            (None, Some(records)) => Activity::Batch { records },
            (None, None) => Activity::Polling,
        }
    }
}

impl Replay<'_> {
    pub fn member_event(
        &mut self,
        consumer: ConsumerId,
        kind: &str,
        mut words: Words,
    ) -> Option<()> {
        let member = &mut self.members[consumer as usize];
        let (now_us, group, was) = (self.now_us, member.group, member.activity());
        match kind {
            "started" => return self.start(consumer),
            "processed" => {
                let partition = self.partition_of(group, &mut words)?;
                let (first, records) = (words.offset()?, words.offset()?);
                let first_us = words.time_us()?.min(now_us);
                self.recorder.processed(
                    first_us,
                    group,
                    partition,
                    consumer,
                    first..first + records,
                );
            }
            // A killed process may report for another instant.
            _ if !member.is_up => {}
            "exited" => return self.exit(consumer, words),
            "batch" => member.batch_records = Some(words.count()?),
            "batch-end" => member.batch_records = None,
            "stall" | "stall-end" => member.is_stalled = kind == "stall",
            "assigned" => self.begin_callback(consumer, CallbackKind::Assigned, words)?,
            "revoked" => self.begin_callback(consumer, CallbackKind::Revoked, words)?,
            "lost" => self.begin_callback(consumer, CallbackKind::Lost, words)?,
            "callback-end" => self.end_callback(consumer)?,
            "reset" => {
                let partition = self.partition_of(group, &mut words)?;
                self.recorder.reset_position(now_us, group, partition, consumer, words.offset()?);
            }
            _ => self.protocol_event(consumer, kind, words)?,
        }
        let activity = self.members[consumer as usize].activity();
        if activity != was {
            self.recorder.activity(now_us, consumer, activity);
        }
        Some(())
    }

    fn start(&mut self, consumer: ConsumerId) -> Option<()> {
        let member = &mut self.members[consumer as usize];
        let index = member.awaited_profiles.pop_front()?;
        let profile = &self.plan.profiles[index as usize];
        (member.group, member.is_up) = (profile.group, true);
        self.subscribe(consumer, &profile.topics);
        self.recorder.consumer(consumer).processes.push(Process {
            started_us: self.now_us,
            group: profile.group,
            profile: index,
            member_ids: Vec::new(),
        });
        self.recorder.activity(self.now_us, consumer, Activity::Polling);
        self.recorder.standing(self.now_us, consumer, Standing::Outside);
        Some(())
    }

    fn exit(&mut self, consumer: ConsumerId, mut words: Words) -> Option<()> {
        let exit = match words.word()? {
            "closed" => Exit::Closed,
            "killed" => Exit::Killed,
            "fatal" => Exit::Fatal(error_code(words.word()?)?),
            _ => return None,
        };
        let member = &mut self.members[consumer as usize];
        for partition in member.held.drain(..) {
            let end = HoldingEnd::Exit(exit);
            self.recorder.release(self.now_us, member.group, partition, consumer, end);
        }
        *member = MemberView {
            group: member.group,
            awaited_profiles: std::mem::take(&mut member.awaited_profiles),
            last_contact_us: member.last_contact_us,
            ..MemberView::default()
        };
        self.recorder.activity(self.now_us, consumer, Activity::Down(exit));
        self.recorder.standing(self.now_us, consumer, Standing::Outside);
        self.recorder.happening(self.now_us, What::Exited { consumer, exit });
        Some(())
    }

    fn begin_callback(
        &mut self,
        consumer: ConsumerId,
        kind: CallbackKind,
        mut words: Words,
    ) -> Option<()> {
        let group = self.members[consumer as usize].group;
        let mut partitions = Vec::new();
        while !words.is_finished() {
            partitions.push(self.partition_of(group, &mut words)?);
        }
        let member = &mut self.members[consumer as usize];
        if kind == CallbackKind::Assigned {
            for &partition in &partitions {
                self.recorder.hold(self.now_us, group, partition, consumer);
                member.held.push(partition);
            }
        }
        let what = What::Callback { consumer, kind, partitions: partitions.len() as u32 };
        self.recorder.happening(self.now_us, what);
        member.callback = Some((kind, partitions));
        Some(())
    }

    fn end_callback(&mut self, consumer: ConsumerId) -> Option<()> {
        let member = &mut self.members[consumer as usize];
        let (kind, partitions) = member.callback.take()?;
        if kind != CallbackKind::Assigned {
            member.revoked = kind == CallbackKind::Revoked;
            member.held.retain(|held| !partitions.contains(held));
            for partition in partitions {
                let end = HoldingEnd::Callback(kind);
                self.recorder.release(self.now_us, member.group, partition, consumer, end);
            }
        }
        Some(())
    }

    fn protocol_event(&mut self, consumer: ConsumerId, kind: &str, mut words: Words) -> Option<()> {
        let (now_us, recorder) = (self.now_us, &mut self.recorder);
        let member = &mut self.members[consumer as usize];
        let group = &mut self.groups[member.group as usize];
        if matches!(kind, "heartbeat" | "commit" | "synced") {
            member.last_contact_us = now_us;
        }
        match kind {
            "heartbeat" => Beats::push(&mut recorder.consumer(consumer).heartbeats, now_us),
            "commit" => Beats::push(&mut recorder.consumer(consumer).commits, now_us),
            "commit-refused" => {
                let error = error_code(words.word()?)?;
                recorder.happening(now_us, What::CommitRefused { consumer, error });
            }
            "member-id" => {
                let id = Change { at_us: now_us, value: words.word()?.to_owned() };
                recorder.consumer(consumer).processes.last_mut()?.member_ids.push(id);
            }
            "metadata-changed" => member.saw_new_partitions = true,
            "join" => {
                group.note_join(consumer);
                recorder.standing(now_us, consumer, Standing::Joining);
            }
            "joined" => {
                words.generation()?;
                group.assignor = Some(assignor(words.word()?)?);
                (member.resubscribed, member.revoked, member.saw_new_partitions) =
                    Default::default();
                recorder.standing(now_us, consumer, Standing::Syncing);
            }
            "synced" => {
                let generation = words.generation()?;
                recorder.standing(now_us, consumer, Standing::Member { generation });
            }
            "heard" => {
                let error = error_code(words.word()?)?;
                recorder.happening(now_us, What::Heard { consumer, error });
                let standing = match error {
                    ErrorCode::RebalanceInProgress => Standing::MustRejoin,
                    _ => Standing::Outside,
                };
                recorder.standing(now_us, consumer, standing);
            }
            "poll-interval-exceeded" => {
                recorder.happening(now_us, What::PollIntervalExceeded { consumer });
                recorder.standing(now_us, consumer, Standing::Outside);
            }
            _ => return None,
        }
        Some(())
    }
}

/// From the name of a protocol error, or of the exception that it raises in the client.
fn error_code(name: &str) -> Option<ErrorCode> {
    Some(match name {
        "REBALANCE_IN_PROGRESS" | "RebalanceInProgressException" => ErrorCode::RebalanceInProgress,
        "UNKNOWN_MEMBER_ID" | "CommitFailedException" => ErrorCode::UnknownMemberId,
        "ILLEGAL_GENERATION" => ErrorCode::IllegalGeneration,
        "InconsistentGroupProtocolException" => ErrorCode::InconsistentGroupProtocol,
        "NoOffsetForPartitionException" => ErrorCode::NoOffsetForPartition,
        _ => return None,
    })
}

fn assignor(name: &str) -> Option<Assignor> {
    Some(match name {
        "range" => Assignor::Range,
        "roundrobin" => Assignor::RoundRobin,
        "sticky" => Assignor::Sticky,
        "cooperative-sticky" => Assignor::CooperativeSticky,
        _ => return None,
    })
}
