//! The figures of a run, each declared once. A scenario names them in `expect`; `analysis` measures
//! them, and `docs/figures.md` defines them.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    Count,
    Millis,
    /// Milliseconds, summed over partitions.
    PartitionMillis,
}

/// The part of a run that a figure describes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Window {
    AfterWarmUp,
    WholeRun,
    LastMoment,
}

/// Declares [`Figure`] and [`Figures`]. A field's name is also the figure's name in JSON, CSV and
/// `expect`, and the stem of its message keys.
macro_rules! figures {
    ($(#[doc = $doc:literal] $figure:ident $field:ident: $unit:ident, $window:ident;)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum Figure {
            $(#[doc = $doc] $figure,)*
        }

        /// What one variant cost. Records count from time 0, the rest from the end of warm-up.
        /// A simulation knows every figure, but for those of pods where it has none.
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
        #[non_exhaustive]
        pub struct Figures {
            $(#[doc = $doc] pub $field: u64,)*
            /// A bit for each figure that the trace cannot tell. Its field is 0.
            unknown: u64,
            /// The same for those of which only a part is known.
            partial: u64,
        }

        impl Figure {
            /// In the order of CSV's columns, so new ones go last.
            pub const ALL: &[Self] = &[$(Self::$figure),*];

            pub fn name(self) -> &'static str {
                [$(stringify!($field)),*][self as usize]
            }

            pub fn unit(self) -> Unit {
                [$(Unit::$unit),*][self as usize]
            }

            pub fn window(self) -> Window {
                [$(Window::$window),*][self as usize]
            }

            /// For the schema. People are shown the catalogues' words.
            #[cfg(not(target_arch = "wasm32"))]
            pub(super) fn description(self) -> &'static str {
                [$($doc),*][self as usize]
            }
        }

        #[doc(hidden)]
        impl Figures {
            /// `None` if it is unknown.
            pub fn get(&self, figure: Figure) -> Option<u64> {
                let amount = match figure {
                    $(Figure::$figure => self.$field,)*
                };
                (self.unknown & 1 << figure as u32 == 0).then_some(amount)
            }

            pub fn set(&mut self, figure: Figure, amount: Option<u64>) {
                match figure {
                    $(Figure::$figure => self.$field = amount.unwrap_or(0),)*
                }
                self.unknown &= !(1 << figure as u32);
                self.unknown |= u64::from(amount.is_none()) << figure as u32;
            }
        }
    };
}

figures! {
    /// Generations that reached Stable or, under KIP-848, target assignments computed.
    Rebalances rebalances: Count, AfterWarmUp;
    /// Times a partition's next holder had another name than its last.
    Moved moved: Count, AfterWarmUp;
    /// Paused time, summed over subscribed partitions.
    PausedPartitionMs paused_partition_ms: PartitionMillis, AfterWarmUp;
    /// The longest unbroken pause of one partition.
    LongestPauseMs longest_pause_ms: Millis, AfterWarmUp;
    /// The largest total of log end minus committed offset.
    PeakLag peak_lag: Count, AfterWarmUp;
    /// Records written, backlog included.
    Produced produced: Count, WholeRun;
    /// Distinct records processed at least once.
    Processed processed: Count, WholeRun;
    /// Processings beyond a record's first.
    Duplicates duplicates: Count, WholeRun;
    /// Records never processed because a commit ran ahead.
    Lost lost: Count, WholeRun;
    /// Records never processed because an offset reset jumped over them.
    Skipped skipped: Count, WholeRun;
    /// Records still to be processed at the end.
    Remaining remaining: Count, LastMoment;
    /// Those of the duplicates that an idempotent handler turned away, so that they had no effect.
    RejectedRepeats rejected_repeats: Count, WholeRun;
    /// Those of the processed that went to a dead-letter topic.
    DeadLettered dead_lettered: Count, WholeRun;
    /// Partitions that make no progress.
    StuckPartitions stuck_partitions: Count, LastMoment;
    /// Partitions still paused at the end. If there are any, a longer run would show longer pauses.
    OpenPauses open_pauses: Count, LastMoment;
    /// The greatest age that the oldest waiting record reached.
    PeakDelayMs peak_delay_ms: Millis, AfterWarmUp;
    /// The age of the oldest record that waits at the end; 0 if none does.
    FinalDelayMs final_delay_ms: Millis, LastMoment;
    /// Times that a living consumer was put out of its group.
    Evictions evictions: Count, AfterWarmUp;
    /// Commits refused for good, as against put off until a rebalance is over.
    RefusedCommits refused_commits: Count, AfterWarmUp;
    /// Processes that an error ended.
    FatalErrors fatal_errors: Count, AfterWarmUp;
    /// Records that were inside a handler when its process died, and so may have had their effect twice.
    Interrupted interrupted: Count, WholeRun;
    /// Processed records that their owner has yet to read again. If there are any, a longer run would show more duplicates.
    PendingRepeats pending_repeats: Count, LastMoment;
    /// With pods: restarts by a probe or after a crash.
    Restarts restarts: Count, WholeRun;
    /// The most pods alive at once, those that are starting or stopping included.
    PeakPods peak_pods: Count, WholeRun;
    /// The pods' lifetimes in seconds, summed.
    PodSeconds pod_seconds: Count, WholeRun;
}

impl Figure {
    pub const OF_PODS: [Self; 3] = [Self::Restarts, Self::PeakPods, Self::PodSeconds];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|figure| figure.name() == name)
    }

    /// The order of tables. Delay leads, since it is what the readers of a topic notice.
    pub fn in_order_shown() -> impl Iterator<Item = Self> {
        const LEADING: [Figure; 2] = [Figure::PeakDelayMs, Figure::FinalDelayMs];
        LEADING.into_iter().chain(Self::ALL.iter().copied().filter(|it| !LEADING.contains(it)))
    }
}

#[doc(hidden)]
impl Figures {
    pub fn from_fn(mut amount: impl FnMut(Figure) -> Option<u64>) -> Self {
        let mut figures = Self::default();
        Figure::ALL.iter().for_each(|&figure| figures.set(figure, amount(figure)));
        figures
    }

    /// Whether the run ended in the middle of what the figure counts.
    pub fn is_lower_bound(&self, figure: Figure) -> bool {
        if self.partial & 1 << figure as u32 != 0 {
            return true;
        }
        match figure {
            Figure::PausedPartitionMs | Figure::LongestPauseMs => self.open_pauses > 0,
            Figure::Duplicates => self.pending_repeats > 0,
            _ => false,
        }
    }

    /// Marks what was counted as only a part. If that is nothing, the figure is unknown.
    #[doc(hidden)]
    pub fn set_at_least(&mut self, figure: Figure) {
        match self.get(figure) {
            Some(0) | None => self.set(figure, None),
            Some(_) => self.partial |= 1 << figure as u32,
        }
    }

    /// Every known figure under its name.
    pub fn named(&self) -> Vec<(&'static str, u64)> {
        Figure::ALL.iter().filter_map(|&it| Some((it.name(), self.get(it)?))).collect()
    }
}

/// By name, with null for an unknown figure. Those of pods are left out where there are none.
impl Serialize for Figures {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let listed = Figure::ALL
            .iter()
            .filter(|it| self.get(**it).is_some() || !Figure::OF_PODS.contains(it));
        // The worker's format needs the length first.
        let entries: Vec<_> = listed.map(|&it| (it.name(), self.get(it))).collect();
        serializer.collect_map(entries)
    }
}

impl<'de> Deserialize<'de> for Figures {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let amounts = BTreeMap::<String, Option<u64>>::deserialize(deserializer)?;
        Ok(Self::from_fn(|figure| *amounts.get(figure.name())?))
    }
}
