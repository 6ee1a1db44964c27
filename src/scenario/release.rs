//! What each Kafka release means for the broker and the producer. `client` has the consumers, and
//! `settings` the defaults.

use serde::{Deserialize, Serialize};

use super::MigrationPolicy;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Release {
    V2_8,
    V3_9,
    V4_4,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Support {
    Absent,
    Preview,
    Ready,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BrokerRules {
    /// A static leader that returns is told that it leads (KIP-814, from 3.2).
    pub tells_returning_leader: bool,
    pub kip_848: Support,
    /// From 4.3 a member can join before any target exists, and needs an epoch other than 0.
    pub first_group_epoch: i32,
    /// A commit passes under an older member epoch, for partitions that the member still has
    /// (KIP-1251, from 4.3).
    pub accepts_older_epochs: bool,
    pub migration: MigrationPolicy,
    /// In a consumer group, a classic member is asked to rejoin only once there is a new target,
    /// and is turned away if migration is disabled.
    pub guards_classic_members: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ProducerRules {
    /// Records without a key move on to another partition with each batch that is sent, and not
    /// only after `batch.size` bytes.
    pub switches_with_each_batch: bool,
}

impl Release {
    pub fn broker(self) -> BrokerRules {
        let (tells_returning_leader, kip_848, first_group_epoch, accepts_older_epochs) = match self
        {
            Self::V2_8 => (false, Support::Absent, 0, false),
            Self::V3_9 => (true, Support::Preview, 0, false),
            Self::V4_4 => (true, Support::Ready, 1, true),
        };
        let is_ready = kip_848 == Support::Ready;
        BrokerRules {
            tells_returning_leader,
            kip_848,
            first_group_epoch,
            accepts_older_epochs,
            migration: if is_ready {
                MigrationPolicy::Bidirectional
            } else {
                MigrationPolicy::Disabled
            },
            guards_classic_members: is_ready,
        }
    }

    pub fn producer(self) -> ProducerRules {
        ProducerRules { switches_with_each_batch: self == Self::V2_8 }
    }
}
