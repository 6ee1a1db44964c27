//! The scenario as text that somebody typed or opened, comments and mistakes included.

use std::rc::Rc;

use super::following::fit;
use super::history::Origin;
use super::{Action, Document, Notice, Purpose, Shared, State};
use crate::scenario::{Problem, Scenario};

#[derive(Clone, PartialEq)]
pub struct Draft {
    pub text: Rc<str>,
    /// From the last time that typing paused, so that it does not flicker with every key.
    pub problem: Option<Problem>,
    /// The scenario when typing began. What buttons and forms change later joins the mended text.
    pub(super) base: Shared<Scenario>,
}

#[derive(Clone)]
pub enum Writing {
    Show(bool),
    Type(Rc<str>),
    /// Typing has paused.
    Apply,
    Discard,
    /// The text of a file.
    Open(Rc<str>),
}

impl From<Writing> for Action {
    fn from(writing: Writing) -> Self {
        Self::Write(writing)
    }
}

impl State {
    pub(super) fn write(&mut self, writing: Writing) {
        let document = self.document().clone();
        let base = document.scenario.clone();
        match (writing, document.draft.clone()) {
            (Writing::Show(is_shown), _) => (self.shows_editor, self.sheet) = (is_shown, None),
            (Writing::Type(text), before) => {
                let (problem, base) = before.map_or((None, base), |it| (it.problem, it.base));
                self.retype(Document { draft: Some(Draft { text, problem, base }), ..document });
            }
            (Writing::Apply, Some(draft)) => self.apply_draft(draft),
            (Writing::Discard, Some(_)) => {
                self.revise(Document { draft: None, ..document }, Origin::Edited);
            }
            (Writing::Apply | Writing::Discard, None) => {}
            (Writing::Open(text), left) => match Scenario::load(&text) {
                Ok(loaded) => {
                    let scenario = Shared::new(loaded.scenario);
                    self.open(Document { text, scenario, draft: None }, None, self.fresh_view());
                }
                Err(problem) => {
                    let draft = Some(Draft { text, problem: Some(problem), base });
                    self.revise(Document { draft, ..document }, Origin::Edited);
                    self.notice = left.map(|_| Notice::Plain("editor-draft-kept"));
                    self.shows_editor = true;
                }
            },
        }
    }

    /// The first key makes a step, and those that follow share it.
    fn retype(&mut self, document: Document) {
        if self.history.present().origin == Origin::Typing {
            self.history.present_mut().document = document;
        } else {
            self.revise(document, Origin::Typing);
        }
    }

    fn apply_draft(&mut self, draft: Draft) {
        let typed = match Scenario::load(&draft.text) {
            Ok(loaded) => Shared::new(loaded.scenario),
            Err(problem) => {
                let draft = Draft { problem: Some(problem), ..draft };
                return self.history.present_mut().document.draft = Some(draft);
            }
        };
        let latest = self.latest_scenario().clone();
        let mut document = Document { text: draft.text, scenario: typed.clone(), draft: None };
        let mut notice = None;
        if *latest != *draft.base {
            let merged = typed.merged_with(&latest, &draft.base).ok();
            let both = merged.and_then(|merged| fit(&latest, merged).ok());
            let key = if both.is_some() { "editor-merged" } else { "editor-not-merged" };
            notice = Some(Notice::Plain(key));
            document = both.map_or(document.clone(), |(it, _)| document.saying(Shared::new(it)));
        }
        self.retype(document);
        self.history.present_mut().origin = Origin::Edited;
        self.ask(Purpose::Typed);
        self.notice = notice;
    }
}
