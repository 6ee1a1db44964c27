//! What components read. The [`View`] changes every frame of playback and the [`Page`] rarely, so
//! they are separate contexts, and a component asks for the view only if it must.

use yew::prelude::*;

use groupscope::analysis::{Figure, Target, Variant};
use groupscope::chart::{Graph, Theme};
use groupscope::text::{Argument, Catalogue};
use groupscope::trace::Span;
use groupscope::view::{Action, EventPlace, Place, Presentation, Run, Shared, View};

use crate::advice::{KeptAdvice, SampledRanges};

#[derive(Clone, PartialEq)]
pub struct Page {
    pub words: Shared<Catalogue>,
    pub theme: Theme,
    pub run: Shared<Run>,
    pub graph: Graph,
    pub focus: usize,
    /// Something that the focused panel has.
    pub selection: Option<Target>,
    pub event: Option<EventPlace>,
    /// Embedded in another page, whose height and scrolling are not this one's to take.
    pub is_compact: bool,
    pub ranges: SampledRanges,
    pub kept_advice: Shared<KeptAdvice>,
    pub lesson: Option<Place>,
    pub pinned: Vec<Figure>,
    /// Goes up when downloads that failed are to be tried again.
    pub attempt: u32,
    pub dispatch: Callback<Action>,
}

impl Page {
    pub fn text(&self, key: &str) -> String {
        self.words.text(key)
    }

    /// A message with one placeholder.
    pub fn text_with(&self, key: &str, name: &str, value: &str) -> String {
        self.words.format(key, &[(name, Argument::from(value))])
    }

    /// A click handler that dispatches `action`.
    pub fn on(&self, action: impl Into<Action>) -> Callback<MouseEvent> {
        clicking(&self.dispatch, action.into())
    }

    /// The custom property by which the style sheets paint a consumer.
    pub fn colour_variable(&self, name: &str) -> String {
        format!("--colour: {};", self.run.timeline.colour_of(name).colour(self.theme))
    }

    /// `and 12 more`, or nothing.
    pub fn and_more(&self, count: usize) -> Html {
        html! {
            if count > 0 {
                <p class="soft">{ self.words.format("page-more", &[("count", count.into())]) }</p>
            }
        }
    }

    pub fn focused(&self) -> &Variant {
        &self.run.timeline.variants()[self.focus]
    }

    /// What is shown. The range is the view's, since it changes with every frame of a drag.
    pub fn presentation(&self, range: Option<Span>) -> Presentation<'_> {
        let &Self { graph, focus, selection, event, .. } = self;
        let (run, words, ranges) = (&*self.run, &*self.words, self.ranges.all());
        Presentation {
            run,
            words,
            graph,
            focus,
            selection,
            event,
            range,
            ranges,
            pinned: &self.pinned,
        }
    }

    /// Tells a recording from the simulation of the same variant.
    pub fn panel_name(&self, panel: usize) -> String {
        self.presentation(None).name(panel)
    }

    /// What headings call the panel that the inspector describes.
    pub fn focused_label(&self) -> String {
        self.presentation(None).label(self.focus)
    }
}

pub fn clicking(dispatch: &Callback<Action>, action: Action) -> Callback<MouseEvent> {
    dispatch.reform(move |_| action.clone())
}

#[hook]
pub fn use_page() -> Page {
    use_context().expect("the app provides the page")
}

#[hook]
pub fn use_view() -> View {
    use_context().expect("the app provides the view")
}
