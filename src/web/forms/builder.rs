//! Turns the tables into the fields of one form, with their values, defaults and suggestions.

use groupscope::scenario::settings::{self, Kind, Scope};
use groupscope::scenario::yaml::Node;
use groupscope::scenario::{
    self, ClientKind, Figure, Figures, LastResort, MILLISECOND, Micros, Rate, Time, Unit,
};
use groupscope::text;
use groupscope::view::{acts, fresh_consumer_name};

use super::field::{FLAG, Field, Input};
use super::tables::{self, Row, Suggestion};
use super::tree::{self, Step};
use crate::page::Page;

pub const CONSUMER: &[Step] = &[Step::Key("consumer")];
/// An event is edited alone, as the only one of an empty scenario.
pub const EVENT: &[Step] = &[Step::Key("events"), Step::Index(0)];

pub struct Builder<'a> {
    pub page: &'a Page,
    pub tree: &'a Node,
    /// Set for a new entry, whose fields start with suggestions.
    pub played_event: Option<PlayedEvent<'a>>,
    pub fields: Vec<Field>,
}

/// When, and for which consumer or topic, a new entry was asked for.
#[derive(Clone, Copy)]
pub struct PlayedEvent<'a> {
    pub at_us: Micros,
    pub about: Option<&'a str>,
}

impl Builder<'_> {
    /// `tab` is the message key of the tab to put them on; empty for above all tabs.
    pub fn rows(&mut self, tab: &'static str, place: &[Step], rows: &[Row]) {
        for row in rows {
            let mut field =
                Field::new(self.tree, tab, row.path_from(place), row.input, row.default);
            field.label = self.page.text(&format!("field-{}", row.name));
            field.help = self.page.text(&format!("field-{}-help", row.name));
            if let Some(played_event) = self.played_event {
                field.initial = self.suggested(row.suggestion, played_event);
            }
            self.fields.push(field);
        }
    }

    pub fn settings(&mut self, tab: &'static str, scope: Scope, place: &[Step]) {
        let section = Step::Key(if scope == Scope::Broker { "broker" } else { "config" });
        let variants = self.page.run.variants();
        let release = match place {
            [Step::Key("compare"), Step::Index(index)] => variants.get(*index),
            _ => None,
        }
        .map(|variant| variant.trace.settings.release)
        .or(self.page.run.scenario.kafka)
        .unwrap_or(scenario::Scenario::DEFAULT_RELEASE);
        let client = self.client(place);
        for setting in settings::MODELLED.iter().filter(|setting| setting.scope == scope) {
            let input = match setting.kind {
                Kind::Flag => FLAG,
                Kind::Choice(choices) => Input::Choice(choices),
                Kind::Assignors => Input::Assignors,
                _ => Input::Text,
            };
            let path = [place, &[section, Step::Key(setting.name)]].concat();
            let default = client.default_of(setting, release);
            let mut field = Field::new(self.tree, tab, path, input, default);
            field.label = setting.name.to_owned();
            field.help = text::setting_help(&self.page.words, setting);
            let (key, own) = match client.name_of(setting) {
                // What the file says stays within reach, so that it can be cleared.
                None if field.written.is_empty() => continue,
                None => ("form-lacked", ""),
                Some(own) => ("form-own-name", own),
            };
            if own != setting.name {
                let (help, client) = (field.help.as_str().into(), client.title().into());
                let arguments = [("help", help), ("client", client), ("name", own.into())];
                field.help = self.page.words.format(key, &arguments);
            }
            self.fields.push(field);
        }
    }

    /// The client that the layer at `place` names, or else inherits.
    fn client(&self, place: &[Step]) -> ClientKind {
        let own = tree::read(self.tree, &tables::CLIENT.path_from(place)).parse().ok();
        let shared = self.page.run.scenario.consumer.client.unwrap_or_default();
        own.unwrap_or(match place {
            [Step::Key("consumer" | "compare"), ..] => shared,
            _ => self.page.focused().trace.client(0),
        })
    }

    /// A bound for each figure.
    pub fn promise(&mut self, tab: &'static str, place: &[Step]) {
        for figure in Figure::in_order_shown() {
            let path = [place, &[Step::Key("expect"), Step::Key(figure.name())]].concat();
            let unbounded = self.page.text("form-no-bound");
            let mut field = Field::new(self.tree, tab, path, Input::Text, &unbounded);
            let words = text::figure(&self.page.words, &Figures::default(), figure);
            field.label = words.title;
            field.help = match figure.unit() {
                Unit::Count => words.help,
                _ => self.page.text_with("form-bound-time", "help", &words.help),
            };
            self.fields.push(field);
        }
    }

    /// Everything that can be said of a consumer.
    pub fn consumer(&mut self, place: &[Step]) {
        self.rows("form-client", place, &[tables::CLIENT]);
        self.settings("form-client", Scope::Consumer, place);
        self.rows("form-application", place, tables::APPLICATION);
        self.rows("form-records", place, tables::RECORDS);
        let client = self.client(place);
        let policy = client.failure_policy();
        self.fields.retain_mut(|field| {
            let Some(&Step::Key(key)) = field.path.last() else { return true };
            match key {
                "retries" => field.default = policy.retries.to_string(),
                "then" if policy.swallows => field.default = LastResort::Swallow.word().into(),
                "commit_on_revoke" if client.commits_on_revoke_by_default() => {
                    field.default = true.to_string();
                }
                _ => {}
            }
            !field.written.is_empty()
                || match key {
                    "static" => client.has(settings::GROUP_INSTANCE_ID),
                    "commit_on_revoke" => client.has_revoke_callback(),
                    _ => true,
                }
        });
    }

    pub fn pods(&mut self, place: &[Step]) {
        self.rows("form-pods", place, tables::PODS);
    }

    /// Offers a sweep of each number, and marks those that an import assumed. `event` is where the
    /// scenario has the event that the form is about.
    pub fn offer_sweeps(&mut self, event: Option<String>) {
        let scenario = &self.page.run.scenario;
        let assumed: Vec<_> = scenario
            .assumed
            .iter()
            .filter_map(|it| scenario::Input::find(scenario, it).ok())
            .collect();
        for field in
            self.fields.iter_mut().filter(|it| it.tab != "form-promise" && !it.path.is_empty())
        {
            let (start, own) = match (&event, field.path.strip_prefix(EVENT)) {
                (Some(event), Some(own)) => (Some(event.clone()), own),
                _ => (None, &field.path[..]),
            };
            let words = own.iter().enumerate().map(|(depth, step)| match *step {
                Step::Key(key) => key.to_owned(),
                Step::Index(_) => tree::read(self.tree, &own[..=depth]),
            });
            let path = start.into_iter().chain(words).collect::<Vec<_>>().join(".");
            let is_numeric =
                matches!(field.input, Input::Text | Input::Consumers | Input::Yaml([]));
            let found = is_numeric.then(|| scenario::Input::find(scenario, &path).ok()).flatten();
            let Some(input) =
                found.filter(|it| !it.path().keys().any(|key| ["seed", "expect"].contains(&key)))
            else {
                continue;
            };
            if assumed.iter().any(|it| it.path() == input.path()) {
                field.help = self.page.text_with("sweep-assumed-field", "help", &field.help);
            }
            field.swept = Some(path);
        }
    }

    pub fn event(&mut self, kind: &'static str) {
        self.rows("form-event", EVENT, tables::event_rows(kind));
        self.rows("form-event", EVENT, &[tables::EVENT_TIME]);
        if self.played_event.is_some() && self.page.run.scenario.compare.len() > 1 {
            let mut field = Field::new(self.tree, "form-event", Vec::new(), Input::Variant, "");
            field.label = self.page.text("field-only-in");
            field.help = self.page.text("field-only-in-help");
            self.fields.push(field);
        }
        if tables::EVENTS_WITH_SETTINGS.contains(&kind) {
            let place = [EVENT, &[Step::Key(kind)]].concat();
            self.consumer(&place);
            self.inherit_in_focus(&place);
        }
    }

    fn suggested(
        &self,
        suggestion: Suggestion,
        PlayedEvent { at_us, about }: PlayedEvent<'_>,
    ) -> String {
        let (run, variant) = (&self.page.run, self.page.focused());
        let topics = &variant.trace.topics;
        let topic = topics.iter().find(|topic| Some(&*topic.name) == about).unwrap_or(&topics[0]);
        match suggestion {
            Suggestion::Text(text) => text.to_owned(),
            Suggestion::Consumer => {
                let names = || variant.trace.consumers.iter().map(|track| &track.name);
                let name = names().find(|&name| Some(&**name) == about).or(names().next());
                name.cloned().unwrap_or_default()
            }
            Suggestion::Topic => topic.name.clone(),
            Suggestion::FreshConsumer => fresh_consumer_name(run),
            Suggestion::FreshTopic => format!("topic{}", topics.len() + 1),
            Suggestion::FreshVariant => {
                let number = (run.variants().len() + 1).to_string();
                self.page.text_with("form-variant-name", "number", &number)
            }
            Suggestion::MorePartitions => {
                acts::more_partitions(topic.partitions_at(at_us)).to_string()
            }
            Suggestion::MorePods => (acts::replicas(variant, at_us).unwrap_or(0) + 1).to_string(),
            Suggestion::DoubleRate => Rate(topic.records_per_kilosecond_at(at_us) * 2).to_string(),
            Suggestion::Playhead => Time(at_us / MILLISECOND * MILLISECOND).to_string(),
        }
    }

    /// Shows what the shared settings say as the defaults of the layer at `place`.
    pub fn inherit(&mut self, place: &[Step]) {
        let shared = self.page.run.scenario.to_tree();
        for field in &mut self.fields {
            let Some(own) = field.path.strip_prefix(place) else { continue };
            let is_about_run =
                matches!(field.tab, "form-broker" | "form-run" | "form-pods" | "form-promise");
            let path = if is_about_run { own.to_vec() } else { [CONSUMER, own].concat() };
            let inherited = tree::read(&shared, &path);
            if !inherited.is_empty() {
                field.default = inherited;
            }
        }
    }

    /// The same for a layer that lies over the focused variant's.
    pub fn inherit_in_focus(&mut self, place: &[Step]) {
        self.inherit(place);
        let run = &self.page.run;
        let variant = [Step::Key("compare"), Step::Index(run.variant_of(self.page.focus))];
        let shared = run.scenario.to_tree();
        for field in self.fields.iter_mut().filter(|field| field.tab != "form-event") {
            let Some(own) = field.path.strip_prefix(place) else { continue };
            let inherited = tree::read(&shared, &[&variant[..], own].concat());
            if !inherited.is_empty() {
                field.default = inherited;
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
