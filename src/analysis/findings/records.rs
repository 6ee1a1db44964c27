//! Why records were lost, skipped or processed twice.

use super::{Accounts, Cause, Cost, Inquiry, LossCause, RepeatCause, Symptom, Trouble};
use crate::analysis::why::{self, Fact};
use crate::analysis::{Eviction, LaneId};
use crate::scenario::{CommitStyle, Profile, SECOND};
use crate::trace::{AnomalyKind, CallbackKind, DeliveryAnomaly, Exit, Removal};

/// How a crash would lose records under these settings.
pub(super) fn loss_in_a_crash(profile: &Profile) -> Option<LossCause> {
    match profile.commit {
        CommitStyle::HandOff { .. } => Some(LossCause::HandOff),
        CommitStyle::BeforeProcessing => Some(LossCause::CommitFirst),
        _ => profile.commits_record_in_hand().then_some(LossCause::InHand),
    }
}

impl Inquiry<'_> {
    pub(super) fn charge_records(&self, accounts: &mut Accounts) {
        for (index, lane) in (0..).zip(&self.group.lanes) {
            for &anomaly in &lane.anomalies {
                let mut cost = Cost::default();
                match anomaly.kind {
                    AnomalyKind::Duplicated => cost.duplicates = anomaly.records,
                    AnomalyKind::Lost => cost.lost = anomaly.records,
                    AnomalyKind::Skipped => cost.skipped = anomaly.records,
                    AnomalyKind::RejectedRepeat | AnomalyKind::DeadLettered => continue,
                }
                let cause = self.of_anomaly(LaneId { group: self.id, index }, anomaly);
                accounts.charge(&cause, cost, None);
            }
        }
    }

    /// The most telling of the moments that the Why tab gives for it.
    pub(super) fn of_anomaly(&self, id: LaneId, anomaly: DeliveryAnomaly) -> Cause {
        let (lane, moments) = (self.variant.lane(id), why::of_anomaly(self.variant, id, anomaly));
        let is_refused = moments.iter().any(|it| matches!(it.fact, Fact::CommitRefused(..)));
        let rank_and_cause = |&why::Moment { at_us, fact }: &why::Moment| {
            let cause = |symptom, consumer| Some(Cause::new(symptom, at_us, consumer));
            let loses = |cause, id| Some(Cause::new(Symptom::CanLoseRecords { cause }, at_us, id));
            let profile = |id| self.profile(id, at_us.saturating_sub(1));
            let (rank, cause) = match fact {
                Fact::OffsetsReset => (0, cause(Symptom::OffsetsReset, None)),
                Fact::StartedAtEnd(id) => {
                    let partition = self.trace.partition_name(lane.partition);
                    (0, cause(Symptom::LatestSkips { partition }, Some(id)))
                }
                Fact::Swallowed(id) => (0, loses(LossCause::Swallowed, id)),
                Fact::CommittedAhead(id, _) => (0, loses(loss_in_a_crash(profile(id))?, id)),
                Fact::Evicted(id)
                | Fact::PollIntervalExceeded(id)
                | Fact::GaveUp(id, CallbackKind::Lost) => {
                    let mut evictions = self.evictions[id as usize].iter().map(|it| &it.1);
                    let latest = evictions.rfind(|trouble| trouble.span.from_us <= at_us);
                    let is_recent = |trouble: &&Trouble| match fact {
                        Fact::Evicted(_) => at_us <= trouble.span.to_us + SECOND,
                        _ => true,
                    };
                    // A static member that misses a rebalance loses its partitions, but stays.
                    let missed = Eviction {
                        at_us,
                        consumer: id,
                        group: self.id,
                        why: Some(Removal::RebalanceTimeout),
                    };
                    (
                        1,
                        Some(
                            latest
                                .filter(is_recent)
                                .cloned()
                                .unwrap_or_else(|| self.before_eviction(missed))
                                .cause,
                        ),
                    )
                }
                Fact::Exited(id, Exit::Fatal(error)) => (2, Some(self.fatal(id, at_us, error))),
                Fact::Exited(id, Exit::Killed)
                    if let Some(cause) = self.ended_by_pod(id, at_us) =>
                {
                    (2, Some(cause))
                }
                Fact::Exited(id, Exit::Killed) => {
                    let commit_interval_us = profile(id).commit_period_us();
                    (2, cause(Symptom::RepeatsAfterCrash { commit_interval_us }, Some(id)))
                }
                Fact::GaveUp(id, _) | Fact::Exited(id, _) | Fact::Overlapped(id) => {
                    let is_revoked = matches!(fact, Fact::GaveUp(..));
                    let how = match profile(id) {
                        it if it.commits_when_revoked() || !is_revoked => RepeatCause::Refused,
                        it if it.is_cooperative() && it.commit.is_automatic() => {
                            RepeatCause::Cooperative
                        }
                        it if is_refused && !it.is_cooperative() => RepeatCause::Refused,
                        _ => RepeatCause::NoCommit,
                    };
                    (3, cause(Symptom::RepeatsOnHandOver { cause: how }, Some(id)))
                }
                _ => return None,
            };
            Some((rank, cause?))
        };
        let told = moments.iter().filter_map(rank_and_cause).min_by_key(|&(rank, _)| rank);
        told.map(|(_, cause)| cause).unwrap_or_else(|| {
            // Records that are only found missing when the run ends have no moments.
            let mut holders = lane.holdings.iter().filter(|_| anomaly.kind == AnomalyKind::Lost);
            let cause =
                holders.find_map(|it| loss_in_a_crash(self.profile(it.consumer, it.span.from_us)));
            let symptom =
                cause.map_or(Symptom::Unexplained, |cause| Symptom::CanLoseRecords { cause });
            Cause::new(symptom, anomaly.at_us, anomaly.consumer)
        })
    }
}
