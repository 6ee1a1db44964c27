//! What a form edits: which fields it has, and the scenario that their values make.

use groupscope::scenario::settings::Scope;
use groupscope::scenario::yaml::{Node, Value};
use groupscope::scenario::{self, Event, Micros, Problem, Scenario};

use super::builder::{Builder, CONSUMER, EVENT};
use super::field::Field;
use super::tables;
use super::tree::{self, Step};
use crate::page::Page;
use crate::state::replace_event;

/// An index one past the end of its list means a new entry.
#[derive(Clone, PartialEq)]
pub enum Subject {
    Settings,
    Variant(usize),
    Topic(usize),
    /// At the playhead. `about` names the consumer or topic that it was asked for.
    NewEvent {
        kind: &'static str,
        about: Option<String>,
    },
    Event(Event),
}

impl Subject {
    pub fn title(&self, page: &Page) -> String {
        match self {
            Self::Settings => page.text("form-settings"),
            Self::Variant(index) if *index < page.run.variants().len() => page.text("form-variant"),
            Self::Variant(_) => page.text("form-new-variant"),
            Self::Topic(index) if *index == page.run.scenario.topics.len() => {
                page.text("form-new-topic")
            }
            Self::Topic(_) => page.text("form-topic"),
            Self::NewEvent { .. } => page.text("form-new-event"),
            Self::Event(event) => page.text(&format!("event-{}", event.change.key())),
        }
    }

    pub fn fields(&self, page: &Page, playhead_us: Micros) -> Vec<Field> {
        let tree = self.tree(&page.run.scenario);
        let mut form = Builder { page, tree: &tree, fields: Vec::new(), heading: None };
        match self {
            Self::Settings => {
                form.consumer(CONSUMER);
                form.settings("form-broker", Scope::Broker, &[Step::Key("broker")]);
                form.heading = Some("form-run");
                form.rows(&[], tables::RUN);
                form.mark_overridden();
            }
            Self::Variant(index) => {
                let place = [Step::Key("compare"), Step::Index(*index)];
                form.rows(&place, tables::VARIANT);
                form.suggest(
                    &page.text_with("form-variant-name", "number", &(index + 1).to_string()),
                    0,
                );
                form.consumer(&place);
                form.settings(
                    "form-broker",
                    Scope::Broker,
                    &[place[0], place[1], Step::Key("broker")],
                );
                form.inherit(place.len());
            }
            Self::Topic(index) => {
                form.rows(&[Step::Key("topics"), Step::Index(*index)], tables::TOPIC);
                form.suggest(&format!("topic{}", index + 1), 0);
            }
            Self::NewEvent { kind, about } => {
                form.event(kind);
                form.suggest_event(about.as_deref(), playhead_us);
            }
            Self::Event(event) => form.event(event.change.key()),
        }
        form.fields
    }

    /// The scenario with what was typed into `fields`, if it is a valid one.
    pub fn edited(
        &self,
        scenario: &Scenario,
        fields: &[Field],
        typed: &[String],
    ) -> Result<Scenario, Problem> {
        let mut tree = self.tree(scenario);
        for (field, typed) in fields.iter().zip(typed) {
            if *typed != field.written {
                tree::write(&mut tree, &field.path, field.value_of(typed));
            }
        }
        let read = Scenario::from_tree(&tree).map_err(|it| Problem { position: None, ..it })?;
        let edited = match self {
            Self::NewEvent { .. } => replace_event(scenario, None, read.events.first()),
            Self::Event(old) => replace_event(scenario, Some(old), read.events.first()),
            _ => read,
        };
        edited.resolve()?;
        Ok(edited)
    }

    /// The scenario without the subject, if it is something that can go.
    pub fn removed(&self, scenario: &Scenario) -> Option<Scenario> {
        let mut rest = scenario.clone();
        let can_spare = |index: usize, count: usize| index < count && count > 1;
        match *self {
            Self::Variant(index) if can_spare(index, rest.compare.len()) => {
                rest.compare.remove(index);
            }
            Self::Topic(index) if can_spare(index, rest.topics.len()) => {
                rest.topics.remove(index);
            }
            Self::Event(ref event) => rest = replace_event(scenario, Some(event), None),
            _ => return None,
        }
        Some(rest)
    }

    fn tree(&self, scenario: &Scenario) -> Node {
        match self {
            Self::NewEvent { kind, .. } => {
                let mut tree = Scenario::default().to_tree();
                let place = [EVENT, &[Step::Key(kind)]].concat();
                tree::write(&mut tree, &place, Value::Map(Vec::new()));
                tree
            }
            Self::Event(event) => {
                Scenario { events: vec![event.clone()], ..Scenario::default() }.to_tree()
            }
            // The variant that a file without `compare` implies has to be written out first.
            Self::Variant(_) if scenario.compare.is_empty() => {
                let name = Scenario::DEFAULT_VARIANT.to_owned();
                let compare = vec![scenario::Variant { name, ..Default::default() }];
                Scenario { compare, ..scenario.clone() }.to_tree()
            }
            _ => scenario.to_tree(),
        }
    }
}

/// An event in a few words: the message `event-<key>-line`, given the values of its first fields.
pub fn event_line(page: &Page, event: &Event) -> String {
    let (kind, tree) = (event.change.key(), Subject::Event(event.clone()).tree(&page.run.scenario));
    let values = tables::event_rows(kind)
        .iter()
        .map(|row| Some(tree::read(&tree, &row.path_from(EVENT))).filter(|text| !text.is_empty()));
    // A selector in the message words a field that is not set.
    let values = values.map(|text| text.unwrap_or_else(|| "unset".to_owned()).into());
    let arguments: Vec<_> = ["first", "second", "third"].into_iter().zip(values).collect();
    page.words.format(&format!("event-{kind}-line"), &arguments)
}
