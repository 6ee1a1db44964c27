//! The findings that logs can bear out. They show settings and evictions, but no records.

use super::{Accounts, Blocker, Cause, Cost, Inquiry, Symptom};

impl Inquiry<'_> {
    pub(super) fn in_logs(&self) -> Vec<(Cause, Option<Cost>)> {
        if !self.trace.evidence.as_ref().is_some_and(|it| it.knows_settings) {
            return Vec::new();
        }
        let mut accounts = Accounts::default();
        for (_, trouble) in self.evictions.iter().flatten() {
            if let Symptom::PollBlocked { blocked_us, limit_us, .. } = trouble.cause.symptom {
                let symptom = Symptom::PollBlocked { by: Blocker::Unknown, blocked_us, limit_us };
                let cause = Cause { symptom, ..trouble.cause.clone() };
                accounts.charge(&cause, Cost { evictions: 1, ..Cost::default() }, None);
            }
        }
        let harms = accounts.0.into_values().map(|it| (it.worst.0, Some(it.cost)));
        let is_of_settings = |it: &Cause| {
            matches!(it.symptom, Symptom::FewHeartbeats { .. } | Symptom::LooksCooperative { .. })
        };
        let mut risks: Vec<_> = self.risks().into_iter().filter(is_of_settings).collect();
        risks.sort_by_key(Cause::key);
        risks.dedup_by_key(|it| it.key());
        harms.chain(risks.into_iter().map(|it| (it, None))).collect()
    }
}
