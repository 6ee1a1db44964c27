//! `groupscope import`: a scenario from settings and the output of Kafka's tools.

use std::path::PathBuf;

use groupscope::import::{self, Answers, Ask, Facts, Piece, Question, Refusal};
use groupscope::scenario::limits::Limit;
use groupscope::scenario::settings::{self, Kind};
use groupscope::scenario::yaml::Node;
use groupscope::scenario::{Config, Rate};
use groupscope::text::{self, Catalogue};
use serde_json::{Map, Value, json};

use crate::input;
use crate::output::{self, Failure};

#[derive(clap::Args)]
pub struct Arguments {
    /// Settings, logs, manifests, the output of Kafka's tools, and a scenario to lay them over; - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print the facts that were read instead of a scenario
    #[arg(long)]
    json: bool,
    /// The group to take, if the files describe several
    #[arg(long, value_name = "NAME")]
    group: Option<String>,
    /// The active Spring or Quarkus profile
    #[arg(long, value_name = "NAME")]
    profile: Option<String>,
    /// The time between two snapshots of the offsets, such as 60s
    #[arg(long, value_name = "TIME")]
    interval: Option<String>,
    /// How many instances of the application run
    #[arg(long, value_name = "N")]
    processes: Option<String>,
    /// Of each topic whose count is not in the files
    #[arg(long, value_name = "N")]
    partitions: Option<String>,
    /// The time to handle one record, such as 20ms
    #[arg(long, value_name = "TIME")]
    processing: Option<String>,
    /// Records a second, over all topics
    #[arg(long, value_name = "N")]
    rate: Option<String>,
    /// Records waiting at the start, over all topics
    #[arg(long, value_name = "N")]
    backlog: Option<String>,
    /// auto, after_batch, after_record, before_processing, hand_off or after_work
    #[arg(long, value_name = "STYLE")]
    commit: Option<String>,
    /// Whether host names, and instance ids made from them, survive a restart
    #[arg(long, value_name = "true|false")]
    stable_hosts: Option<String>,
}

impl Arguments {
    fn answers(&self) -> Answers {
        let mut answers = Answers::default();
        for (ask, text) in [
            (Ask::Group, &self.group),
            (Ask::Profile, &self.profile),
            (Ask::Interval, &self.interval),
            (Ask::Processes, &self.processes),
            (Ask::Partitions, &self.partitions),
            (Ask::Processing, &self.processing),
            (Ask::Rate, &self.rate),
            (Ask::Backlog, &self.backlog),
            (Ask::Commit, &self.commit),
            (Ask::StableHosts, &self.stable_hosts),
        ] {
            answers.set(ask, text.as_deref().unwrap_or_default());
        }
        answers
    }
}

pub fn run(arguments: &Arguments, catalogue: &Catalogue) -> Result<(), Failure> {
    let read = |file| {
        input::text_up_to(file, Limit::PastedBytes.most(), "fault-limit-pasted-bytes", catalogue)
    };
    let texts = arguments.files.iter().map(PathBuf::as_path).map(read);
    let texts: Vec<String> = texts.collect::<Result<_, _>>()?;
    let named = arguments.files.iter().zip(&texts);
    let pieces: Vec<_> = named.map(|(file, text)| Piece { name: file.to_str(), text }).collect();
    let import = import::import(&pieces, &arguments.answers())
        .map_err(|refusal| Failure::BadInput(refused(&refusal, arguments, catalogue)))?;

    let told = text::import_text(catalogue, &import);
    told.ignored.iter().for_each(|line| output::warn(catalogue, line));
    told.assumed.iter().for_each(|line| output::note(catalogue, line));
    // Of the questions, only these bear on the facts.
    let matters = |ask| !arguments.json || [Ask::Group, Ask::Profile, Ask::Interval].contains(&ask);
    for question in import.questions.iter().filter(|it| !it.is_answered && matters(it.ask)) {
        output::note(catalogue, &unanswered(question, catalogue));
    }
    match arguments.json {
        true => output::print_json(&facts(&import.facts)),
        false => output::print(&import.scenario.to_yaml()),
    }
}

fn refused(refusal: &Refusal, arguments: &Arguments, catalogue: &Catalogue) -> String {
    let message = text::refusal(catalogue, refusal);
    match refusal {
        Refusal::Unreadable(piece, _) => {
            input::from_file(&arguments.files[*piece], &message, catalogue)
        }
        Refusal::Undecided(question) => {
            let arguments = [("message", message.into()), ("flag", question.ask.word().into())];
            catalogue.format("command-choose-with", &arguments)
        }
        _ => message,
    }
}

fn unanswered(Question { ask, assumed, .. }: &Question, catalogue: &Catalogue) -> String {
    let key = if assumed.is_empty() { "command-unanswered" } else { "command-assumed" };
    let (label, _) = text::ask(catalogue, *ask);
    catalogue.format(
        key,
        &[("label", label.into()), ("value", assumed.into()), ("flag", ask.word().into())],
    )
}

/// Whatever is unknown is left out.
fn facts(facts: &Facts) -> Value {
    let per_second = |rate: Rate| json!(rate.0 as f64 / 1_000.0);
    let by_topic = |value: &dyn Fn(&import::TopicFacts) -> Option<Value>| -> Map<_, _> {
        facts.topics.iter().filter_map(|topic| Some((topic.name.clone(), value(topic)?))).collect()
    };
    let all = [
        ("config", typed(&facts.config).into()),
        ("broker", typed(&facts.broker).into()),
        ("topics", by_topic(&|topic| topic.partitions.map(Value::from)).into()),
        ("members", json!(facts.members)),
        ("total_lag", json!(facts.total_lag)),
        ("produce_rates", by_topic(&|topic| topic.produce_rate.map(per_second)).into()),
        ("consume_rate", json!(facts.consume_rate.map(per_second))),
        ("client", json!(facts.client.map(|client| client.word()))),
        ("subscription", json!(facts.subscription)),
        ("consumers_each", json!(facts.consumers_per_process)),
        ("commit", json!(facts.commit.map(|commit| commit.word()))),
        ("pods", facts.scenario_pods().map_or(Value::Null, |pods| plain(&pods.to_node()))),
        ("not_modelled", json!(facts.not_modelled)),
    ];
    known(all)
}

fn known<const COUNT: usize>(fields: [(&str, Value); COUNT]) -> Value {
    let is_known = |value: &Value| ![Value::Null, json!({}), json!([])].contains(value);
    Value::Object(
        fields
            .into_iter()
            .filter(|it| is_known(&it.1))
            .map(|(name, it)| (name.to_owned(), it))
            .collect(),
    )
}

/// Part of a scenario, with its counts as numbers.
fn plain(node: &Node) -> Value {
    match (node.entries(), node.text()) {
        (Some(entries), _) => {
            entries.iter().map(|(key, node)| (key.clone(), plain(node))).collect()
        }
        (_, text) => {
            text.map_or(Value::Null, |text| text.parse::<u32>().map_or(text.into(), Value::from))
        }
    }
}

fn typed(config: &Config) -> Map<String, Value> {
    let entry = |(name, text): (&str, &str)| {
        let value = match settings::find(name).map(|setting| setting.kind) {
            Some(Kind::Assignors) => text.split(',').collect(),
            Some(Kind::Name) => text.into(),
            _ => serde_json::from_str(text).unwrap_or_else(|_| text.into()),
        };
        (name.to_owned(), value)
    };
    config.iter().map(entry).collect()
}
