//! The group at the playhead as a diagram. Every box and partition is placed by number, so that the
//! style sheet can let partitions travel when their owner changes.

use yew::prelude::*;

use groupscope::analysis::{
    ConsumerStatus, Doing, MemberSnapshot, PartitionSnapshot, Snapshot, Timer,
};
use groupscope::scenario::ConsumerId;
use groupscope::text;
use groupscope::trace::GroupState;

use super::parts::{colour, group_in_question, heading, more, name, no_group};
use crate::controls::Styled;
use crate::page::{Page, use_page, use_view};

const MOST_MEMBERS: usize = 24;
/// Beyond this, members only say how many they hold.
const MOST_PARTITIONS: usize = 200;

const TRAY_HEAD_PX: usize = 30;
const MEMBER_HEAD_PX: usize = 74;
const ROW_PX: usize = 22;
/// Inside a box below its partitions, and again between boxes.
const GAP_PX: usize = 6;
/// A heartbeat is shown on its way for this share of the interval, though it takes far less.
const PULSE_SHARE: f64 = 0.3;

/// The box of one member, or of nobody.
struct Tray {
    owner: Option<ConsumerId>,
    top_px: usize,
    head_px: usize,
    height_px: usize,
    filled: usize,
}

#[component]
pub fn Group() -> Html {
    let (page, view) = (use_page(), use_view());
    let Some(group) = group_in_question(&page) else { return no_group(&page) };
    let snapshot = Snapshot::of(page.focused(), group, view.playhead_us);
    let members = &snapshot.members[..snapshot.members.len().min(MOST_MEMBERS)];
    let shown =
        if snapshot.partitions.len() > MOST_PARTITIONS { &[] } else { &snapshot.partitions[..] };
    let columns = if page.focused().trace.topics.len() == 1 { 8 } else { 3 };

    let mut trays = stack(members, shown, columns);
    let chips = chips(&page, shown, &mut trays, columns);
    let cards = members.iter().zip(&trays[1..]).map(|(member, tray)| card(&page, member, tray));
    let unowned = snapshot.partitions.iter().filter(|it| it.holders.is_empty()).count();
    let unowned = match unowned {
        0 => page.text("diagram-unowned"),
        count => page.words.format("diagram-unowned-count", &[("count", count.into())]),
    };
    let height_px = trays.last().map_or(0, |last| last.top_px + last.height_px);
    html! {
        <section class="section">
            { heading(&page, group, view.playhead_us) }
            <div>
                { coordinator(&page, &snapshot) }
                <Styled class="diagram" variables={format!("--height: {height_px}px; --columns: {columns}")}>
                    <Styled class="tray unowned" variables={place(&trays[0])}>{ unowned }</Styled>
                    <ul aria-label={page.text("diagram-members")}>{ for cards }</ul>
                    <ul aria-label={page.text("diagram-partitions")}>{ for chips }</ul>
                </Styled>
            </div>
            { more(&page, snapshot.members.len() - members.len()) }
            <p class="footnote">{ page.text("diagram-key") }</p>
        </section>
    }
}

/// The tray of the unowned, then one for each member, each high enough for its partitions.
fn stack(
    members: &[MemberSnapshot],
    partitions: &[PartitionSnapshot],
    columns: usize,
) -> Vec<Tray> {
    let mut top_px = 2 * GAP_PX;
    let owners = [None].into_iter().chain(members.iter().map(|it| Some(it.status.consumer)));
    let tray = |owner: Option<ConsumerId>| {
        let held = partitions.iter().filter(|partition| match owner {
            Some(owner) => partition.holders.contains(&owner),
            None => partition.holders.is_empty(),
        });
        let rows = held.count().div_ceil(columns).max(usize::from(!partitions.is_empty()));
        let head_px = if owner.is_some() { MEMBER_HEAD_PX } else { TRAY_HEAD_PX };
        let height_px = head_px + rows * ROW_PX + GAP_PX;
        let tray = Tray { owner, top_px, head_px, height_px, filled: 0 };
        top_px += height_px + GAP_PX;
        tray
    };
    owners.map(tray).collect()
}

fn place(tray: &Tray) -> String {
    format!("--top: {}px; --height: {}px;", tray.top_px, tray.height_px)
}

fn chips(
    page: &Page,
    partitions: &[PartitionSnapshot],
    trays: &mut [Tray],
    columns: usize,
) -> Vec<Html> {
    let variant = page.focused();
    let mut chips = Vec::new();
    for snapshot in partitions {
        let partition = variant.lane(snapshot.lane).partition;
        let full_name = variant.trace.partition_name(partition);
        // The latest holder has the chip that travels; an evicted one is left with a copy.
        for copy in 0..snapshot.holders.len().max(1) {
            let holder = snapshot.holders.iter().rev().nth(copy).copied();
            let Some(tray) = trays.iter_mut().find(|tray| tray.owner == holder) else { continue };
            let top_px = tray.top_px + tray.head_px + tray.filled / columns * ROW_PX;
            let paint = holder.map_or(String::new(), |holder| colour(page, holder));
            let variables =
                format!("--top: {top_px}px; --column: {}; {paint}", tray.filled % columns);
            tray.filled += 1;

            let (class, key) = match holder {
                None => ("partition paused", "diagram-free"),
                Some(_) if copy > 0 => ("partition paused stale", "diagram-stale"),
                Some(_) if snapshot.is_paused => ("partition paused", "diagram-paused"),
                Some(_) => ("partition", "diagram-held"),
            };
            let who = holder.map_or("", |holder| name(page, holder));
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

fn coordinator(page: &Page, snapshot: &Snapshot) -> Html {
    let numbered = |key: &str, number: i32| page.words.format(key, &[("number", number.into())]);
    let is_classic = !snapshot.has_epochs;
    let (state, detail) = match snapshot.state {
        GroupState::Empty => ("Empty", page.text("diagram-empty")),
        GroupState::PreparingRebalance => ("PreparingRebalance", awaited(page, &snapshot.awaited)),
        GroupState::CompletingRebalance => ("CompletingRebalance", page.text("diagram-syncing")),
        GroupState::Assigning => ("Assigning", page.text("diagram-assigning")),
        GroupState::Reconciling { epoch } => {
            ("Reconciling", numbered("diagram-reconciling", epoch))
        }
        GroupState::Stable { generation } if is_classic => {
            ("Stable", numbered("diagram-generation", generation))
        }
        GroupState::Stable { generation } => ("Stable", numbered("diagram-epoch", generation)),
    };
    let is_calm = matches!(snapshot.state, GroupState::Empty | GroupState::Stable { .. });
    html! {
        <div class={classes!("coordinator", (!is_calm).then_some("busy"))}>
            <div class="row"><b class="grow">{ page.text("diagram-coordinator") }</b><code>{ state }</code></div>
            <p class="clip" title={detail.clone()}>{ detail }</p>
        </div>
    }
}

fn awaited(page: &Page, awaited: &[ConsumerId]) -> String {
    let Some(&first) = awaited.first() else { return page.text("diagram-initial-delay") };
    let arguments = [("name", name(page, first).into()), ("others", (awaited.len() - 1).into())];
    page.text_with("diagram-awaits", "who", &page.words.format("name-and-others", &arguments))
}

fn card(page: &Page, member: &MemberSnapshot, tray: &Tray) -> Html {
    let status = member.status;
    let doing = text::status(&page.words, &ConsumerStatus { is_leader: false, ..status });
    let on_its_way =
        member.heartbeat.map(|timer| share(timer) / PULSE_SHARE).filter(|&it| it < 1.0);
    let pulse =
        on_its_way.map_or(String::new(), |way| format!("--pulse: 0.{:02};", (way * 100.0) as u32));
    let tag = |key: &str| html! { <span class="tag">{ page.text(key) }</span> };
    let class = classes!(
        "tray",
        "member",
        (!status.is_running()).then_some("down"),
        on_its_way.map(|_| "beating")
    );
    html! {
        <li key={status.consumer}>
            <Styled {class} variables={place(tray) + &colour(page, status.consumer) + &pulse}>
                <span class="row">
                    <span class="swatch" />
                    <b class="grow clip">{ name(page, status.consumer) }</b>
                    { status.is_leader.then(|| tag("diagram-leader")) }
                    { (status.doing == Doing::Idle).then(|| tag("diagram-idle")) }
                </span>
                <span class="doing clip" title={doing.clone()}>{ doing }</span>
                <span class="timers">
                    { timer(page, "diagram-session", member.session) }
                    { timer(page, "diagram-poll", member.poll) }
                </span>
            </Styled>
        </li>
    }
}

fn timer(page: &Page, key: &str, timer: Option<Timer>) -> Html {
    let left = timer.map(|it| text::duration(&page.words, it.length_us - it.elapsed_us));
    let percent = timer.map_or(0, |timer| 100 - (share(timer) * 100.0) as u32);
    html! {
        <span title={page.text(&format!("{key}-help"))}>
            { page.text(key) }{ " " }<b>{ left.unwrap_or_else(|| "–".to_owned()) }</b>
            <Styled class={classes!("timer", (percent < 25).then_some("low"))} variables={format!("--left: {percent}%")} />
        </span>
    }
}

fn share(timer: Timer) -> f64 {
    timer.elapsed_us as f64 / timer.length_us.max(1) as f64
}
