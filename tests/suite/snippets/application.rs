//! A user's configuration, and how they would paste a snippet into it.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use groupscope::import::{Answers, Ask, InstanceIds, Piece, import};
use groupscope::scenario::{Commit, SettingChange, settings};
use groupscope::text::snippet::Format;
use groupscope::text::{self, Catalogue};

pub const HOST_NAME: &str = "orders-7";
const OWN_SETTINGS: &str = "Your other settings go here.";

/// By the Java client's names, with Spring's `ack-mode` and `concurrency`. An application that
/// does not start has only `refused`.
pub type Settings = BTreeMap<String, String>;

pub struct Application {
    pub format: Format,
    /// The name and the text of each.
    pub files: Vec<(String, String)>,
    /// Assignments, as a shell reads them.
    pub variables: String,
    pub profile: Option<String>,
}

pub struct Imported {
    pub settings: Settings,
    /// The importer refused it, or told the user to look again.
    pub is_doubted: bool,
}

pub fn is_spring(format: Format) -> bool {
    matches!(format, Format::SpringYaml | Format::SpringProperties | Format::SpringVariables)
}

impl Application {
    /// One that had the old values of `changes`, and whose owner has done what `snippet` says.
    pub fn with(format: Format, changes: &[SettingChange], snippet: &str, address: &str) -> Self {
        let is_kept = |name: &str| !snippet.contains(&format!("Remove {name} wherever"));
        let old = changes.iter().filter_map(|it| {
            Some((it.name.as_str(), settings::find(&it.name)?.for_java(it.from.as_deref()?)))
        });
        let old: Vec<_> = old.filter(|(name, _)| is_kept(name)).collect();
        let lines = |pairs: &[(String, String)], sign: &str| -> String {
            pairs.iter().map(|(key, value)| format!("{key}{sign}{value}\n")).collect()
        };
        let in_code = |own: String| snippet.replace(&format!("# {OWN_SETTINGS}"), &own);
        let mut variables = String::new();
        let (name, text) = match format {
            Format::JavaProperties => {
                let old: String = old.iter().map(|(name, it)| format!("{name}={it}\n")).collect();
                ("consumer.properties", format!("group.id=orders\n{old}{snippet}"))
            }
            Format::SpringProperties => {
                let [base, profile] = spring(&old, &is_kept).map(|it| lines(&it, "="));
                ("application.properties", format!("{base}#---\n{profile}{snippet}"))
            }
            Format::SpringYaml | Format::SpringVariables => {
                let [base, profile] = spring(&old, &is_kept).map(|it| lines(&it, ": "));
                let mut text = format!("{base}---\n{profile}");
                *if format == Format::SpringYaml { &mut text } else { &mut variables } += snippet;
                ("application.yml", text)
            }
            Format::LibrdkafkaProperties => {
                let own = format!("metadata.broker.list={address}\ngroup.id=orders\n");
                ("librdkafka.properties", own + snippet)
            }
            Format::ConfluentKafka => (
                "consumer.py",
                in_code(format!(r#""bootstrap.servers": "{address}", "group.id": "orders","#)),
            ),
            // Told the version, it does not wait to ask the broker.
            Format::KafkaPython => (
                "consumer.py",
                in_code(format!(
                    r#"bootstrap_servers="{address}", group_id="orders", api_version=(4, 0),"#
                )),
            ),
            Format::KafkaJs => ("consumer.js", kafkajs(snippet, address)),
            Format::Words => unreachable!("words are not pasted"),
        };
        Self { format, files: vec![(name.to_owned(), text)], variables, profile: None }
    }

    pub fn imported(&self) -> Imported {
        let files = self.files.iter().map(|(name, text)| Piece { name: Some(name), text });
        let pieces: Vec<_> = files.chain([self.variables.as_str().into()]).collect();
        let mut answers = Answers::default();
        answers.set(Ask::Profile, self.profile.as_deref().unwrap_or_default());
        let import = match import(&pieces, &answers) {
            Ok(import) => import,
            Err(refusal) => {
                let why = text::refusal(&Catalogue::english(), &refusal);
                return Imported { settings: [("refused".into(), why)].into(), is_doubted: true };
            }
        };
        let facts = &import.facts;
        let mut settings: Settings = (settings::MODELLED.iter())
            .filter_map(|it| Some((it.name.to_owned(), it.for_java(facts.config.get(it.name)?))))
            .collect();
        let mut add = |name: &str, value: Option<String>| {
            settings.extend(value.map(|value| (name.to_owned(), value)));
        };
        let is_per_host = facts.instance_ids == Some(InstanceIds::PerHost);
        add("group.instance.id", is_per_host.then(|| HOST_NAME.to_owned()));
        add("concurrency", facts.consumers_per_process.map(|it| it.to_string()));
        let mode = facts.commit.and_then(|commit| match commit {
            Commit::AfterBatch => Some("BATCH"),
            Commit::AfterRecord => Some("RECORD"),
            _ => None,
        });
        add("ack-mode", mode.map(str::to_owned));
        Imported { settings, is_doubted: !facts.remarks.is_empty() }
    }
}

/// A base and an active profile, which hold the old values where they are hardest to override.
fn spring(old: &[(&str, String)], is_kept: &dyn Fn(&str) -> bool) -> [Vec<(String, String)>; 2] {
    let own = |pairs: &[(&str, &str)]| -> Vec<_> {
        let named = pairs.iter().map(|&(key, value)| (format!("spring.{key}"), value.to_owned()));
        named.filter(|(key, _)| is_kept(key)).collect()
    };
    let mut base = own(&[("profiles.active", "prod"), ("kafka.consumer.group-id", "orders")]);
    let mut profile = own(&[
        ("config.activate.on-profile", "prod"),
        ("kafka.consumer.properties.enable.auto.commit", "true"),
        ("kafka.listener.ack-mode", "time"),
    ]);
    for (name, value) in old {
        profile.push((format!("spring.kafka.consumer.properties.{name}"), value.clone()));
    }
    if !old.iter().any(|it| *it == ("group.protocol", "consumer".to_owned())) {
        base.extend(own(&[("kafka.consumer.heartbeat-interval", "2s")]));
    }
    [base, profile]
}

/// The four calls of any KafkaJS consumer, each taken from the snippet if it is there.
fn kafkajs(snippet: &str, address: &str) -> String {
    let calls = [
        ("const kafka = new Kafka", format!(r#"brokers: ["{address}"],"#)),
        ("const consumer = kafka.consumer", r#"groupId: "orders","#.to_owned()),
        ("await consumer.subscribe", r#"topics: ["orders"],"#.to_owned()),
        ("await consumer.run", "eachMessage: async () => {},".to_owned()),
    ];
    let pasted = calls.map(|(call, own)| {
        match snippet.split_inclusive("});\n").find(|block| block.contains(call)) {
            Some(block) => block.replace(&format!("// {OWN_SETTINGS}"), &own),
            None => format!("{call}({{ {own} }});\n"),
        }
    });
    format!("const {{ Kafka }} = require(\"kafkajs\");\n{}", pasted.concat())
}

impl Display for Application {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        self.files.iter().try_for_each(|(name, text)| write!(out, "@@ {name}\n{text}"))?;
        write!(out, "{}", self.variables)
    }
}
