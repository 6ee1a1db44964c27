//! Turns the tables into the fields of one form, with their values, defaults and suggestions.

use groupscope::scenario::settings::{self, Kind, Scope};
use groupscope::scenario::yaml::Node;
use groupscope::scenario::{MILLISECOND, Micros, Scenario, Time};

use super::field::{FLAG, Field, Input};
use super::tables::{self, Row};
use super::tree::{self, Step};
use crate::page::Page;
use crate::state::fresh_consumer_name;

pub const CONSUMER: &[Step] = &[Step::Key("consumer")];
/// An event is edited alone, as the only one of an empty scenario.
pub const EVENT: &[Step] = &[Step::Key("events"), Step::Index(0)];

pub struct Builder<'a> {
    pub page: &'a Page,
    pub tree: &'a Node,
    pub fields: Vec<Field>,
    /// For the next field to stand under.
    pub heading: Option<&'static str>,
}

impl Builder<'_> {
    fn push(&mut self, path: Vec<Step>, label: String, help: String, input: Input, default: &str) {
        let written = tree::read(self.tree, &path);
        self.fields.push(Field {
            path,
            heading: self.heading.take(),
            is_setting: settings::is_known(&label),
            label,
            help,
            input,
            default: default.to_owned(),
            initial: written.clone(),
            written,
        });
    }

    pub fn rows(&mut self, place: &[Step], rows: &[Row]) {
        let is_new = ["name", "at"]
            .iter()
            .all(|key| tree::read(self.tree, &[place, &[Step::Key(key)]].concat()).is_empty());
        for row in rows {
            let label = self.page.text(&format!("field-{}", row.name));
            let help = self.page.text(&format!("field-{}-help", row.name));
            self.push(row.path_from(place), label, help, row.input, row.default);
            if is_new {
                self.suggest(row.suggested, self.fields.len() - 1);
            }
        }
    }

    pub fn settings(&mut self, heading: &'static str, scope: Scope, place: &[Step]) {
        self.heading = Some(heading);
        let release = self.page.run.scenario.kafka.unwrap_or(Scenario::DEFAULT_RELEASE);
        for setting in settings::MODELLED.iter().filter(|setting| setting.scope == scope) {
            let input = match setting.kind {
                Kind::Flag => FLAG,
                Kind::Choice(choices) => Input::Choice(choices),
                Kind::Assignors => Input::Assignors,
                _ => Input::Text,
            };
            let path = [place, &[Step::Key(setting.name)]].concat();
            let help = groupscope::text::setting_help(&self.page.words, setting);
            self.push(path, setting.name.to_owned(), help, input, setting.default_in(release));
        }
    }

    pub fn consumer(&mut self, place: &[Step]) {
        self.settings("form-client", Scope::Consumer, &[place, &[Step::Key("config")]].concat());
        self.heading = Some("form-application");
        self.rows(place, tables::APPLICATION);
    }

    pub fn event(&mut self, kind: &str) {
        self.rows(EVENT, tables::event_rows(kind));
        self.rows(EVENT, &[tables::EVENT_TIME]);
    }

    pub fn suggest(&mut self, text: &str, field: usize) {
        if self.fields[field].initial.is_empty() {
            text.clone_into(&mut self.fields[field].initial);
        }
    }

    /// Fills in a new event, so that it is valid as it stands.
    pub fn suggest_event(&mut self, about: Option<&str>, playhead_us: Micros) {
        let variant = self.page.focused();
        let topics = &variant.trace.topics;
        let topic = topics.iter().find(|topic| Some(&*topic.name) == about).unwrap_or(&topics[0]);
        let names = &variant.plan.consumers;
        let consumer = names.iter().find(|&name| Some(&**name) == about).or(names.first());
        for index in 0..self.fields.len() {
            let field = &self.fields[index];
            let text = match (field.input, &field.path[EVENT.len()..]) {
                (Input::Consumers, _) => consumer.cloned().unwrap_or_default(),
                (Input::Topic | Input::Topics, _) => topic.name.clone(),
                (_, [Step::Key("at")]) => Time(playhead_us / MILLISECOND * MILLISECOND).to_string(),
                (_, [Step::Key("add"), Step::Key("name")]) => fresh_consumer_name(&self.page.run),
                (_, [Step::Key("expand"), Step::Key("partitions")]) => {
                    (topic.partitions_at(playhead_us) * 3).div_ceil(2).to_string()
                }
                _ => continue,
            };
            self.suggest(&text, index);
        }
    }

    /// Shows what the shared settings say as the defaults of a layer above them.
    pub fn inherit(&mut self, depth: usize) {
        for field in &mut self.fields {
            let own = &field.path[depth..];
            let inherited =
                [tree::read(self.tree, &[CONSUMER, own].concat()), tree::read(self.tree, own)];
            if let Some(text) = inherited.into_iter().find(|text| !text.is_empty()) {
                field.default = text;
            }
        }
    }

    /// Warns of shared settings that variants replace, since changing those does nothing there.
    pub fn mark_overridden(&mut self) {
        for field in &mut self.fields {
            let own = field.path.strip_prefix(CONSUMER).unwrap_or(&field.path);
            let variants = self.page.run.scenario.compare.iter().enumerate();
            let names: Vec<&str> = variants
                .filter(|&(index, _)| {
                    let path = [&[Step::Key("compare"), Step::Index(index)], own].concat();
                    !tree::read(self.tree, &path).is_empty()
                })
                .map(|(_, variant)| variant.name.as_str())
                .collect();
            if !names.is_empty() {
                let arguments =
                    [("help", field.help.as_str().into()), ("variants", names.join(", ").into())];
                field.help = self.page.words.format("form-overridden", &arguments);
            }
        }
    }
}
