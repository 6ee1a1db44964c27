//! The button that lists the lessons.

use yew::prelude::*;

use groupscope::lesson::{NAMES, TITLES};
use groupscope::view::{Learning, Place};

use super::{Fetch, prose, unavailable, use_material};
use crate::controls::{Dialog, button};
use crate::page::use_page;
use crate::parts::Part;

#[component]
pub fn LessonMenu() -> Html {
    let page = use_page();
    let is_open = use_state(|| false);
    let show = Callback::from({
        let is_open = is_open.setter();
        move |shows| is_open.set(shows)
    });
    html! {
        <>
            { button(page.text("page-lessons"), show.reform(|_| true)).render() }
            if *is_open {
                <Dialog title={page.text("page-lessons")} close_name={page.text("page-close")} onclose={show.reform(|_| false)}>
                    { Part::LessonList(show.reform(|()| false)).inline() }
                </Dialog>
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct ListProps {
    pub onchosen: Callback<()>,
}

#[component]
pub fn LessonList(props: &ListProps) -> Html {
    let page = use_page();
    let words = match use_material(0, &page) {
        Fetch::UnderWay => {
            return html! { <div class="dialog-body lesson-menu" aria-busy="true" /> };
        }
        Fetch::Failed => {
            return html! { <div class="dialog-body">{ unavailable(&page) }</div> };
        }
        Fetch::Done(material) => material.words,
    };
    let entries = NAMES.iter().enumerate().map(|(index, name)| {
        let (dispatch, onchosen) = (page.dispatch.clone(), props.onchosen.clone());
        let onclick = move |_| {
            dispatch.emit(Learning::Go(Place::at(index, 0)).into());
            onchosen.emit(());
        };
        html! {
            <li>
                <button type="button" {onclick}>
                    <span class="number">{ index + 1 }</span>
                    <b>{ page.words.title(TITLES[index]) }</b>
                    <span class="soft">{ prose(&words.text(&format!("{name}-summary"))) }</span>
                </button>
            </li>
        }
    });
    html! {
        <div class="dialog-body lesson-menu">
            <p class="soft">{ words.text("lesson-intro") }</p>
            <ol>{ for entries }</ol>
            <a href={format!("cheat-sheet/?lang={}", words.language().tag())}>
                <b>{ words.text("lesson-cheat-sheet") }</b>
                <span class="soft">{ words.text("lesson-cheat-sheet-summary") }</span>
            </a>
        </div>
    }
}
