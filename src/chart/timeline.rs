//! A finished run, with whatever its pictures share or would otherwise work out for every frame.

use std::cell::{Cell, OnceCell};

use super::bands::Overview;
use super::cast::Cast;
use super::marks::{Mark, marks};
use super::notices::{Notice, notices};
use super::pods::PodRows;
use super::{Font, PanelView, Role, Rows, TimeScale};
use crate::analysis::{
    Failure, Moments, Phase, PlayedEvent, Stint, Stuck, Variant, Work, failures, phases,
    played_events, stuck,
};
use crate::scenario::{Micros, TopicPartition};
use crate::trace::{Change, EventKind, Span};

pub(super) const ROW_LABEL: Font = Font::regular(11);
/// Between a row's label and its start.
pub(super) const GUTTER_GAP_PX: f32 = 8.0;

pub struct Timeline {
    variants: Vec<Variant>,
    pub(super) prepared: Vec<Prepared>,
    cast: Cast,
    /// In the gutter, by [`Rows`].
    widest_labels_px: [f32; 2],
    moments: OnceCell<Moments>,
    /// The partition whose lag was last graphed, and the top of its scale.
    pub(super) most_partition_lag: Cell<Option<(TopicPartition, u64)>>,
    pub(super) trouble: OnceCell<super::minimap::Trouble>,
}

/// One variant.
pub(super) struct Prepared {
    /// By consumer.
    pub colours: Vec<u32>,
    /// By consumer.
    pub short_names: Vec<Option<String>>,
    pub played_events: Vec<PlayedEvent>,
    /// By consumer: when it was removed for polling too late.
    pub evictions_us: Vec<Vec<Micros>>,
    pub failures: Vec<Failure>,
    /// By consumer; filled when its lane is first drawn.
    pub stints: Vec<OnceCell<Vec<Stint>>>,
    /// By topic, if it is keyed: the most records that one partition got.
    pub hottest: Vec<Option<u64>>,
    pub groups: Vec<PreparedGroup>,
    pub pods: Option<PodRows>,
}

pub(super) struct PreparedGroup {
    pub phases: Vec<Phase>,
    /// In order of time.
    pub notices: Vec<Change<Notice>>,
    pub stuck: Option<Stuck>,
    /// By lane.
    pub marks: Vec<Vec<Change<Mark>>>,
    /// By lane; filled when a lane is first drawn.
    pub work: Vec<OnceCell<Vec<Work>>>,
    pub overview: OnceCell<Overview>,
    /// The age of the oldest record that waits on any lane; filled when it is first drawn.
    pub delay: OnceCell<Vec<Change<Micros>>>,
}

impl Timeline {
    pub fn new(variants: Vec<Variant>) -> Self {
        let cast = Cast::of(&variants);
        let prepared = variants.iter().map(|variant| prepare(variant, &cast)).collect();
        Self {
            widest_labels_px: [Rows::Partitions, Rows::Consumers]
                .map(|rows| widest_label_px(&variants, &cast, rows)),
            trouble: OnceCell::new(),
            moments: OnceCell::new(),
            most_partition_lag: Cell::new(None),
            prepared,
            cast,
            variants,
        }
    }

    pub fn variants(&self) -> &[Variant] {
        &self.variants
    }

    pub fn duration_us(&self) -> Micros {
        self.variants.first().map_or(0, |variant| variant.trace.duration_us)
    }

    pub fn moments(&self) -> &Moments {
        self.moments.get_or_init(|| Moments::of(&self.variants))
    }

    pub(super) fn pod_rows(&self) -> impl Iterator<Item = &PodRows> {
        self.prepared.iter().filter_map(|it| it.pods.as_ref())
    }

    pub(super) fn run(&self) -> Span {
        Span { from_us: 0, to_us: self.duration_us() }
    }

    /// The same in every panel.
    pub fn colour_of(&self, name: &str) -> Role {
        Role::Consumer(self.cast.part(name).map_or(0, |part| part.colour))
    }

    /// A long name without the part that it shares with others; any other name as it is.
    pub fn short_name<'a>(&'a self, name: &'a str) -> &'a str {
        short_name(&self.cast, name)
    }

    /// Where time falls, in every panel and on the axis.
    pub fn scale(&self, view: &PanelView) -> TimeScale {
        let label_px =
            self.widest_labels_px[view.rows as usize].clamp(60.0, 150.0).min(view.width_px * 0.19);
        let left_px = (label_px + GUTTER_GAP_PX).round();
        let width_px = (view.width_px - left_px - 2.0).max(1.0);
        TimeScale { viewport: view.viewport, left_px, width_px }
    }
}

fn short_name<'a>(cast: &'a Cast, name: &'a str) -> &'a str {
    cast.part(name).and_then(|part| part.short_name.as_deref()).unwrap_or(name)
}

fn widest_label_px(variants: &[Variant], cast: &Cast, rows: Rows) -> f32 {
    let mut widest_px = 0.0_f32;
    let mut measure = |label: &str| widest_px = widest_px.max(ROW_LABEL.width_px(label));
    for trace in variants.iter().map(|variant| &variant.trace) {
        match rows {
            Rows::Partitions => trace.topics.iter().for_each(|topic| {
                let last = topic.partitions_at(trace.duration_us).saturating_sub(1);
                measure(&format!("{}-{last}", topic.name));
            }),
            Rows::Consumers => {
                trace.consumers.iter().for_each(|track| measure(short_name(cast, &track.name)));
            }
        }
        if trace.groups.len() > 1 {
            // Each graph is then named after its group, in whichever language.
            trace.groups.iter().for_each(|group| measure(&format!("{} delay", group.name)));
        }
    }
    widest_px
}

fn prepare(variant: &Variant, cast: &Cast) -> Prepared {
    let trace = &variant.trace;
    let parts = || trace.consumers.iter().filter_map(|track| cast.part(&track.name));
    let groups =
        (0..).zip(&trace.groups).zip(marks(trace)).map(|((id, group), marks)| PreparedGroup {
            phases: phases(group, trace.duration_us),
            notices: notices(variant, id),
            stuck: stuck(trace, std::slice::from_ref(group)),
            marks,
            work: vec![OnceCell::new(); group.lanes.len()],
            overview: OnceCell::new(),
            delay: OnceCell::new(),
        });
    let mut evictions_us = vec![Vec::new(); trace.consumers.len()];
    for event in &trace.events {
        if let EventKind::PollIntervalExceeded { consumer } = event.kind {
            evictions_us[consumer as usize].push(event.at_us);
        }
    }
    let keyed = variant.trace.topics.iter().map(|log| (!log.keys().is_empty()).then_some(0));
    let mut hottest: Vec<Option<u64>> = keyed.collect();
    for lane in trace.groups.iter().flat_map(|group| &group.lanes) {
        if let Some(most) = &mut hottest[lane.partition.topic as usize] {
            *most = lane.records.produced.max(*most);
        }
    }
    Prepared {
        colours: parts().map(|part| part.colour).collect(),
        short_names: parts().map(|part| part.short_name.clone()).collect(),
        played_events: played_events(trace),
        evictions_us,
        failures: failures(trace).collect(),
        stints: vec![OnceCell::new(); trace.consumers.len()],
        hottest,
        groups: groups.collect(),
        pods: PodRows::of(trace),
    }
}
