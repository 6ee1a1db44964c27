//! The bar that plays, scrubs, zooms and chooses the view.

use yew::prelude::*;

use groupscope::chart::{TimeScale, Viewport};
use groupscope::scenario::{MILLISECOND, SECOND};
use groupscope::text;
use groupscope::view::{Action, Aim, Lanes, Move, SPEEDS, Shared, ZOOM_STEP};

use crate::controls::{Icon, Select, button, icon_button};
use crate::hooks::{use_fold, use_size_px};
use crate::page::{use_page, use_view};
use crate::timeline::{Canvas, Surface, overlays, use_gestures, view_choices};

#[component]
pub fn Transport() -> Html {
    let (page, view) = (use_page(), use_view());
    let node = use_node_ref();
    let (is_unfolded, fold) = use_fold();
    let size_px = use_size_px(&node);
    let duration_us = page.run.duration_us();
    let whole =
        TimeScale { viewport: Viewport::whole(duration_us), left_px: 0.0, width_px: size_px.x };
    use_gestures(&node, whole, Surface::Minimap);
    let minimap = use_memo((page.run.clone(), view.viewport, size_px), |(run, viewport, size)| {
        Shared::new(run.timeline.minimap(*viewport, size.x, size.y))
    });

    let step = |icon, key, movement: Move| {
        icon_button(icon, page.text(key), page.on(movement)).class("repeats")
    };
    let zoom = |icon, key, factor| step(icon, key, Move::Zoom { factor, anchor_us: None });
    let (play_icon, play_key) =
        if view.is_playing { (Icon::Pause, "page-pause") } else { (Icon::Play, "page-play") };
    let is_zoomed = !view.viewport.is_whole();
    let decimals = if view.viewport.length_us() < 10 * SECOND { 3 } else { 1 };
    let trace = &page.run.variants()[0].trace;
    let now = text::moment(trace, view.playhead_us, decimals);
    html! {
        <footer class={classes!("transport", is_unfolded.then_some("unfolded"))}>
            <div class="phone-extras">{ step(Icon::Previous, "page-previous-event", Move::PreviousEvent).render() }</div>
            { button(page.text(play_key), page.on(Move::TogglePlay))
                .icon(play_icon).class("primary play").render() }
            <div class="phone-extras">
                { step(Icon::Next, "page-next-event", Move::NextEvent).render() }
                if !page.is_compact {
                    <Select
                        name={page.text("page-speed")}
                        options={SPEEDS.map(|(_, name)| name.to_owned()).to_vec()}
                        chosen={view.speed}
                        onchoose={page.dispatch.reform(|speed| Move::Speed(speed).into())}
                    />
                    { step(Icon::Hurry, "page-hurry", Move::ToggleHurry).pressed(view.hurries).render() }
                }
            </div>
            <p class="clock mono">
                { &now }<span class="soft">{ " / " }{ text::moment(trace, duration_us, 0) }</span>
            </p>
            <div
                ref={node}
                class="scrubber"
                role="slider"
                tabindex="0"
                aria-label={page.text("page-playhead")}
                aria-valuemin="0"
                aria-valuemax={(duration_us / MILLISECOND).to_string()}
                aria-valuenow={(view.playhead_us / MILLISECOND).to_string()}
                aria-valuetext={now.clone()}
            >
                <Canvas picture={(*minimap).clone()} />
                { overlays(whole, &view) }
            </div>
            { button(page.text("lanes-group"), page.on(Move::Toggle(Lanes::Group)))
                .icon(Icon::Group).pressed(view.lanes == Lanes::Group).enabled(!trace.is_logged()).class("group-toggle").render() }
            if !page.is_compact {
                <div class="extras">
                    { view_choices(&page, view.lanes) }
                    { zoom(Icon::Minus, "page-zoom-out", 1.0 / ZOOM_STEP).enabled(is_zoomed).render() }
                    { zoom(Icon::Plus, "page-zoom-in", ZOOM_STEP).render() }
                </div>
            }
            <div class="phone-extras">
                { icon_button(Icon::Frame, page.text("page-frame"), page.on(Action::Aim(Aim::Chosen))).render() }
            </div>
            { button(page.text("page-fit"), page.on(Move::Fit)).enabled(is_zoomed).class("fit").render() }
            if !page.is_compact {
                { icon_button(Icon::More, page.text("page-view-menu"), fold).pressed(is_unfolded).class("fold").render() }
            }
        </footer>
    }
}
