//! Changes of settings, written to be pasted into the client's own configuration.
//!
//! This file decides what is to be set, and what can only be said in a comment. `syntax` writes it
//! out. `tests/clients/check` loads every format into the real software.

mod format;
mod syntax;

pub use format::{Destination, Format};

use super::{Argument, Catalogue, duration};
use crate::scenario::settings::{self, Kind, Setting};
use crate::scenario::{Assignor, ClientKind, Commit, MILLISECOND, Release, SettingChange};

/// What lets the Java client read `${env:NAME}`. Without it, that text would be the value.
const ENVIRONMENT_PROVIDER: [(&str, &str); 2] = [
    ("config.providers", "env"),
    ("config.providers.env.class", "org.apache.kafka.common.config.provider.EnvVarConfigProvider"),
];

/// One setting, under the client's own name.
struct Entry {
    section: Section,
    name: &'static str,
    value: Value,
}

/// KafkaJS has a call for each of these, and Spring has keys for the consumer and the listener.
#[derive(Clone, Copy, PartialEq)]
enum Section {
    Client,
    Consumer,
    Subscription,
    Listener,
}

enum Value {
    Number(String),
    Flag(bool),
    Text(String),
    Assignors(Vec<(Assignor, &'static str)>),
    /// Looked up by each process as it starts.
    HostName,
}

struct Draft<'a> {
    catalogue: &'a Catalogue,
    client: ClientKind,
    release: Release,
    format: Format,
    comments: Vec<String>,
    entries: Vec<Entry>,
}

/// What is for the brokers or the application's code, and what is to be removed, becomes a comment.
pub fn snippet(catalogue: &Catalogue, changes: &[SettingChange], to: Destination) -> String {
    let Destination { client, release, format } = to;
    let mut draft =
        Draft { catalogue, client, release, format, comments: Vec::new(), entries: Vec::new() };
    changes.iter().for_each(|change| draft.add(change));
    draft.say_where_it_goes();
    let comments = draft.comments.iter().map(|it| format.comment(&syntax::one_line(it)));
    let own_settings = format.comment(&catalogue.text("snippet-own-settings"));
    comments.collect::<String>() + &syntax::write(format, &draft.entries, &own_settings)
}

impl Draft<'_> {
    fn say(&mut self, key: &str, arguments: &[(&str, &str)]) {
        let arguments: Vec<(_, Argument<'_>)> =
            arguments.iter().map(|&(name, text)| (name, text.into())).collect();
        self.comments.push(self.catalogue.format(key, &arguments));
    }

    fn put(&mut self, section: Section, name: &'static str, value: Value) {
        self.entries.push(Entry { section, name, value });
    }

    fn add(&mut self, change: &SettingChange) {
        let (name, to) = (change.name.as_str(), change.to.as_deref());
        match (settings::find(name), to) {
            _ if change.is_for_brokers() => {
                for (name, value) in change.on_brokers() {
                    self.say("snippet-brokers", &[("setting", &format!("{name}={value}"))]);
                }
            }
            (Some(setting), Some(text)) => self.set(setting, text),
            (Some(setting), None) => self.remove(setting),
            (None, Some("true")) if name == SettingChange::COMMIT_ON_REVOKE => {
                match self.format.revoke_callback() {
                    Some(callback) => self.say(
                        "snippet-commit-on-revoke",
                        &[("call", self.format.commit_call()), ("callback", callback)],
                    ),
                    None => self.say("snippet-commit-before-giving-up", &[]),
                }
            }
            (None, Some(word)) => match word.parse() {
                Ok(style) if name == SettingChange::COMMIT => {
                    self.commit(change.from.as_deref().and_then(|it| it.parse().ok()), style);
                }
                _ => self.say("snippet-code", &[("name", name), ("value", word)]),
            },
            (None, None) => {}
        }
    }

    fn remove(&mut self, setting: &Setting) {
        // Of what is ever removed, only this has a second key in Spring Boot.
        if self.format.is_spring() && setting == settings::HEARTBEAT_INTERVAL {
            self.say("snippet-remove", &[("name", "spring.kafka.consumer.heartbeat-interval")]);
        }
        if let Some(name) = self.client.name_of(setting) {
            self.say("snippet-remove", &[("name", name)]);
        }
    }

    fn set(&mut self, setting: &'static Setting, text: &str) {
        let client = self.client;
        let Some(name) = client.name_of(setting).filter(|_| client.check(setting, text).is_ok())
        else {
            let lacked = if client.has(setting) { text } else { setting.name };
            return self.say("snippet-lacks", &[("client", client.title()), ("name", lacked)]);
        };
        if setting == settings::GROUP_INSTANCE_ID && text == SettingChange::STABLE_ID {
            return self.name_after_the_host(name);
        }
        let own = client.spell(setting, text);
        if self.format == Format::Words {
            let shown = match (setting.kind, setting.number(text)) {
                (Kind::Millis { .. }, Ok(millis)) => {
                    duration(self.catalogue, millis.saturating_mul(MILLISECOND))
                }
                _ => own,
            };
            return self.say("snippet-set", &[("name", name), ("value", &shown)]);
        }
        let value = match (setting.kind, settings::assignors(text)) {
            (Kind::Assignors, Ok(list)) => Value::Assignors(
                list.into_iter().filter_map(|it| Some((it, client.assignor_name(it)?))).collect(),
            ),
            (Kind::Millis { .. } | Kind::Count { .. }, _) => Value::Number(own),
            // KafkaJS's `fromBeginning` is a flag, where others have a choice.
            (Kind::Flag | Kind::Choice(_), _) => own.parse().map_or(Value::Text(own), Value::Flag),
            _ => Value::Text(own),
        };
        self.put(self.section(setting), name, value);
    }

    fn section(&self, setting: &Setting) -> Section {
        use settings::*;
        match setting {
            _ if self.format != Format::KafkaJs => Section::Consumer,
            _ if setting == CLIENT_ID => Section::Client,
            _ if setting == AUTO_OFFSET_RESET => Section::Subscription,
            _ if [ENABLE_AUTO_COMMIT, AUTO_COMMIT_INTERVAL].contains(&setting) => Section::Listener,
            _ => Section::Consumer,
        }
    }

    /// An instance id that differs between processes, and outlives their restarts.
    fn name_after_the_host(&mut self, name: &'static str) {
        let reads_variables = match self.format {
            Format::JavaProperties => self.release > Release::V2_8,
            Format::LibrdkafkaProperties | Format::Words => false,
            _ => true,
        };
        if !reads_variables {
            return self.say("snippet-id-in-code", &[("name", name)]);
        }
        self.say("snippet-id-from-host", &[]);
        let is_spring = self.format.is_spring();
        self.say(if is_spring { "snippet-id-listeners" } else { "snippet-id-consumers" }, &[]);
        if self.format == Format::JavaProperties {
            self.say("snippet-id-provider", &[]);
            for (name, text) in ENVIRONMENT_PROVIDER {
                self.put(Section::Consumer, name, Value::Text(text.to_owned()));
            }
        } else if self.format == Format::SpringVariables {
            self.say("snippet-id-in-compose", &[("text", "$${HOSTNAME}")]);
        }
        self.put(Section::Consumer, name, Value::HostName);
    }

    fn commit(&mut self, from: Option<Commit>, to: Commit) {
        let is_librdkafka = self.client == ClientKind::Librdkafka;
        // librdkafka's timer commits whatever the application has stored.
        let stores_offsets = is_librdkafka && to == Commit::AfterWork;
        self.set(settings::ENABLE_AUTO_COMMIT, &(to.is_automatic() || stores_offsets).to_string());
        if self.format.is_spring() {
            return self.commit_in_spring(from, to);
        }
        let call = [("call", self.format.commit_call())];
        match to {
            Commit::AfterBatch if self.client.has(settings::MAX_POLL_RECORDS) => {
                self.say("snippet-commit-after-batch", &call);
            }
            Commit::AfterBatch | Commit::AfterRecord => {
                self.say("snippet-commit-after-record", &call);
            }
            Commit::AfterWork if stores_offsets => {
                self.put(Section::Consumer, "enable.auto.offset.store", Value::Flag(false));
                self.say("snippet-store-after-work", &[]);
            }
            Commit::AfterWork => self.say("snippet-commit-after-work", &[]),
            _ => self.say("snippet-code", &[("name", SettingChange::COMMIT), ("value", to.word())]),
        }
    }

    /// Spring's container commits, so the moment for it is a setting.
    fn commit_in_spring(&mut self, from: Option<Commit>, to: Commit) {
        let mode = match to {
            Commit::AfterBatch => "batch",
            Commit::AfterRecord => "record",
            Commit::AfterWork => "manual",
            _ => {
                let arguments = [("name", SettingChange::COMMIT), ("value", to.word())];
                return self.say("snippet-code", &arguments);
            }
        };
        self.put(Section::Listener, "ack-mode", Value::Text(mode.to_owned()));
        if to == Commit::AfterWork {
            self.put(Section::Listener, "async-acks", Value::Flag(true));
            self.say("snippet-acknowledge-after-work", &[]);
        } else if matches!(
            from,
            Some(Commit::HandOff | Commit::AfterWork | Commit::BeforeProcessing)
        ) {
            self.say("snippet-work-in-listener", &[]);
        }
    }

    fn say_where_it_goes(&mut self) {
        if self.entries.is_empty() || !self.format.is_spring() {
            return;
        }
        match self.format {
            Format::SpringYaml => self.say("snippet-at-the-end", &[("file", "application.yml")]),
            Format::SpringProperties => {
                self.say("snippet-at-the-end", &[("file", "application.properties")]);
            }
            _ => self.say("snippet-only-spring-reads-variables", &[]),
        }
        self.say("snippet-code-wins", &[]);
    }
}
