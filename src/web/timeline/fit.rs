//! Shares the stage's height among the panels, and scrolls to one that does not fit.

use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use groupscope::chart::Room;

use crate::hooks::SizeWatch;
use crate::page::Page;

/// The ruler's height and the stage's lower padding, in timeline.css.
const FIXED_PX: f32 = 42.0 + 6.0;
/// Around a panel's picture, until that has been measured.
const USUAL_FRAME_PX: f32 = 42.0;
const TALLEST_PICTURE_PX: f32 = 460.0;
/// Where the page around it scrolls.
const PLAIN_PICTURE_PX: f32 = 200.0;
const CRAMPED_UNDER_PX: f32 = 130.0;

/// The height of each picture, if the stage has `free_px` under its headline.
pub fn fit(page: &Page, free_px: f32, frame_px: f32) -> (f32, Room) {
    let window = gloo::utils::document_element();
    // As in small-screens.css.
    let is_phone = window.client_width() <= 760 || window.client_height() <= 500;
    let share_px = |panels: usize| {
        ((free_px - FIXED_PX) / panels as f32 - frame_px).floor().min(TALLEST_PICTURE_PX)
    };
    let panels = page.run.panels().count();
    if page.is_compact || (is_phone && page.lesson.is_some()) {
        (PLAIN_PICTURE_PX, Room::Ample)
    } else if is_phone {
        // Two are always in view, since the difference between them is the point.
        let height_px = share_px(panels.min(2));
        (height_px, if height_px < CRAMPED_UNDER_PX { Room::Cramped } else { Room::Tight })
    } else {
        (share_px(panels), Room::Ample)
    }
}

/// What a panel has besides its picture, on average. It depends on how its words wrap.
#[hook]
pub fn use_frame_px(panels: &NodeRef) -> f32 {
    let frame_px = use_state_eq(|| USUAL_FRAME_PX);
    let setter = frame_px.setter();
    use_effect_with(panels.clone(), move |panels| {
        let watch = panels.cast::<Element>().and_then(|list| {
            SizeWatch::new(&list.clone(), move || {
                let plots = children(&list).filter_map(|it| it.query_selector(".plot").ok()?);
                let heights_px: Vec<i32> = plots.map(|plot| plot.client_height()).collect();
                let rest_px = list.client_height() - heights_px.iter().sum::<i32>();
                if !heights_px.is_empty() && rest_px > 0 {
                    setter.set((rest_px as f32 / heights_px.len() as f32).ceil());
                }
            })
        });
        move || drop(watch)
    });
    *frame_px
}

/// Scrolls the stage, and nothing around it, until the panel at `place` is in view. A panel under
/// the pointer stays where it is, since somebody is working in it.
pub fn reveal(stage: &NodeRef, panels: &NodeRef, place: usize) -> Option<()> {
    let (stage, panel) = (stage.cast::<HtmlElement>()?, children(&panels.cast()?).nth(place)?);
    if panel.matches(":hover").ok()? {
        return None;
    }
    let ruler = stage.query_selector(".ruler").ok()??.get_bounding_client_rect();
    let (window, panel) = (stage.get_bounding_client_rect(), panel.get_bounding_client_rect());
    let by_px = (panel.bottom() + 6.0 - window.bottom()).max(0.0);
    let by_px =
        if panel.top() < ruler.bottom() - 1.0 { panel.top() - ruler.bottom() } else { by_px };
    stage.set_scroll_top(stage.scroll_top() + by_px as i32);
    Some(())
}

fn children(list: &Element) -> impl Iterator<Item = Element> + use<> {
    std::iter::successors(list.first_element_child(), Element::next_element_sibling)
}
