//! The boxes of a diagram: the coordinator, and each member with its timers.

use yew::prelude::*;

use groupscope::analysis::{ConsumerStatus, Doing, MemberSnapshot, Snapshot, Timer};
use groupscope::scenario::ConsumerId;
use groupscope::text;
use groupscope::trace::GroupState;

use super::Scene;
use super::trays::Tray;
use crate::controls::Styled;
use crate::page::Page;

/// A heartbeat is shown on its way for this share of the interval, though it takes far less.
const PULSE_SHARE: f64 = 0.3;

pub fn coordinator(scene: Scene<'_>, snapshot: &Snapshot) -> Html {
    let page = scene.page;
    let numbered = |key: &str, number: i32| page.words.format(key, &[("number", number.into())]);
    let is_classic = !snapshot.has_epochs;
    let (state, detail) = match snapshot.state {
        GroupState::Empty | GroupState::Unknown => ("Empty", page.text("diagram-empty")),
        GroupState::PreparingRebalance => ("PreparingRebalance", awaited(scene, &snapshot.awaited)),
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
            <div class="row"><b>{ page.text("diagram-coordinator") }</b><code class="clip">{ state }</code></div>
            <p class="clip" title={detail.clone()}>{ detail }</p>
        </div>
    }
}

fn awaited(scene: Scene<'_>, awaited: &[ConsumerId]) -> String {
    let page = scene.page;
    let Some(&first) = awaited.first() else { return page.text("diagram-initial-delay") };
    let arguments = [("name", scene.name(first).into()), ("others", (awaited.len() - 1).into())];
    page.text_with("diagram-awaits", "who", &page.words.format("name-and-others", &arguments))
}

pub fn member(scene: Scene<'_>, member: &MemberSnapshot, tray: &Tray, has_timers: bool) -> Html {
    let (page, status) = (scene.page, member.status);
    let name = scene.name(status.consumer);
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
            <Styled {class} variables={tray.variables() + &scene.colour(status.consumer) + &pulse}>
                <span class="row">
                    <span class="swatch" />
                    <b class="clip" title={name.to_owned()}>{ page.run.timeline.short_name(name) }</b>
                    { status.is_leader.then(|| tag("diagram-leader")) }
                    { (status.doing == Doing::Idle).then(|| tag("diagram-idle")) }
                </span>
                <span class="doing clip" title={doing.clone()}>{ doing }</span>
                if has_timers {
                    <span class="timers">
                        { timer(page, "diagram-session", member.session) }
                        { timer(page, "diagram-poll", member.poll) }
                    </span>
                }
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
