//! A group at the playhead as a diagram. Every box and partition is placed by number, so that the
//! style sheet can let partitions travel when their owner changes.

mod cards;
mod trays;

use yew::prelude::*;

use groupscope::analysis::{PartitionSnapshot, Snapshot, Variant};
use groupscope::scenario::{ConsumerId, GroupId};

use crate::controls::Styled;
use crate::hooks::use_size_px;
use crate::page::{Page, use_page, use_view};
use trays::Trays;

const MOST_MEMBERS: usize = 24;
/// Beyond this, members only say how many they hold.
const MOST_PARTITIONS: usize = 200;
const MOST_GROUPS: usize = 4;
/// What diagram.css puts beside the partitions.
const SIDES_PX: f32 = 28.0;
/// From this width on, a member's name and doings share a line.
const WIDE_PX: f32 = 300.0;

#[derive(Properties, PartialEq)]
pub struct DiagramProps {
    pub panel: usize,
    pub group: GroupId,
    #[prop_or_default]
    pub has_timers: bool,
}

/// What the parts of one diagram are drawn from.
#[derive(Clone, Copy)]
struct Scene<'a> {
    page: &'a Page,
    variant: &'a Variant,
}

impl<'a> Scene<'a> {
    fn name(self, consumer: ConsumerId) -> &'a str {
        &self.variant.trace.consumers[consumer as usize].name
    }

    fn colour(self, consumer: ConsumerId) -> String {
        self.page.colour_variable(self.name(consumer))
    }
}

#[component]
pub fn Diagram(&DiagramProps { panel, group, has_timers }: &DiagramProps) -> Html {
    let (page, view) = (use_page(), use_view());
    let node = use_node_ref();
    let width_px = use_size_px(&node).x;
    // A removed variant's panel hears of the new run before the stage has dropped it.
    let variant = page.run.timeline.variants().get(panel);
    let variant = variant.filter(|it| width_px > 0.0 && (group as usize) < it.trace.groups.len());
    let drawing = variant.map(|variant| {
        let snapshot = Snapshot::of(variant, group, view.playhead_us);
        draw(Scene { page: &page, variant }, &snapshot, width_px, has_timers)
    });
    html! { <div ref={node}>{ drawing }</div> }
}

/// The diagram of each of a panel's groups.
pub fn diagrams(page: &Page, panel: usize) -> Html {
    let groups = &page.run.timeline.variants()[panel].trace.groups;
    html! {
        <div class="section">
            for (group, track) in (0..).zip(groups).take(MOST_GROUPS) {
                <div>
                    if groups.len() > 1 {
                        <h4 class="clip">{ &track.name }</h4>
                    }
                    <Diagram {panel} {group} />
                </div>
            }
            { page.and_more(groups.len().saturating_sub(MOST_GROUPS)) }
            if groups.is_empty() {
                <p class="soft">{ page.text("inspector-no-group") }</p>
            }
        </div>
    }
}

pub fn diagram_key(page: &Page) -> Html {
    let entry = |word: &'static str| {
        html! { <li><span class={classes!("sample", word)} />{ page.text(&format!("diagram-key-{word}")) }</li> }
    };
    ["held", "paused", "heartbeat"].into_iter().map(entry).collect()
}

fn draw(scene: Scene<'_>, snapshot: &Snapshot, width_px: f32, has_timers: bool) -> Html {
    let page = scene.page;
    let members = &snapshot.members[..snapshot.members.len().min(MOST_MEMBERS)];
    let shown =
        if snapshot.partitions.len() > MOST_PARTITIONS { &[] } else { &snapshot.partitions[..] };
    let chip_px = if scene.variant.trace.topics.len() == 1 { 24.0 } else { 72.0 };
    let is_wide = width_px >= WIDE_PX && !has_timers;
    let head_px = match (has_timers, is_wide) {
        (true, _) => 69,
        (_, true) => 25,
        _ => 41,
    };
    let mut trays =
        Trays::stack(members, shown, ((width_px - SIDES_PX) / chip_px) as usize, head_px);
    let chips = chips(scene, shown, &mut trays);
    let cards = members.iter().zip(&trays.all[1..]);
    let cards = cards.map(|(member, tray)| cards::member(scene, member, tray, has_timers));
    let unowned = match snapshot.partitions.iter().filter(|it| it.holders.is_empty()).count() {
        0 => page.text("diagram-unowned"),
        count => page.words.format("diagram-unowned-count", &[("count", count.into())]),
    };
    let variables = format!("--height: {}px; --columns: {}", trays.height_px(), trays.columns);
    html! {
        <div class={classes!(is_wide.then_some("wide-diagram"))}>
            { cards::coordinator(scene, snapshot) }
            <Styled class="diagram" {variables}>
                <Styled class="tray unowned clip" variables={trays.all[0].variables()}>{ unowned }</Styled>
                <ul aria-label={page.text("diagram-members")}>{ for cards }</ul>
                <ul aria-label={page.text("diagram-partitions")}>{ for chips }</ul>
            </Styled>
            { page.and_more(snapshot.members.len() - members.len()) }
        </div>
    }
}

fn chips(scene: Scene<'_>, partitions: &[PartitionSnapshot], trays: &mut Trays) -> Vec<Html> {
    let Scene { page, variant } = scene;
    let mut chips = Vec::new();
    for (place, snapshot) in partitions.iter().enumerate() {
        let partition = variant.lane(snapshot.lane).partition;
        let full_name = variant.trace.partition_name(partition);
        // The latest holder has the chip that travels; an evicted one is left with a copy.
        for copy in 0..snapshot.holders.len().max(1) {
            let holder = snapshot.holders.iter().rev().nth(copy).copied();
            let Some(mut variables) = trays.lay(place, holder) else { continue };
            variables.extend(holder.map(|holder| scene.colour(holder)));

            let (class, key) = match holder {
                None => ("partition paused", "diagram-free"),
                Some(_) if copy > 0 => ("partition paused stale", "diagram-stale"),
                Some(_) if snapshot.is_paused => ("partition paused", "diagram-paused"),
                Some(_) => ("partition", "diagram-held"),
            };
            let who = holder.map_or("", |holder| scene.name(holder));
            let title =
                page.words.format(key, &[("partition", (&full_name).into()), ("who", who.into())]);
            chips.push(html! {
                <li key={format!("{full_name} {copy}")} title={title.clone()} aria-label={title}>
                    <Styled {class} {variables}>
                        if variant.trace.topics.len() > 1 {
                            <span class="clip">{ &variant.trace.topics[partition.topic as usize].name }</span>{ "-" }
                        }
                        { partition.number }
                    </Styled>
                </li>
            });
        }
    }
    chips
}
