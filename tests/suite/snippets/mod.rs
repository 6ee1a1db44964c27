//! Snippets work where they are pasted, and the importer reads configurations as their software
//! does. The ignored tests need that software, and `tests/clients/check` runs them.

mod application;
mod real_software;
mod spring_binder;

use groupscope::scenario::{Assignor, ClientKind, Release, SettingChange, settings};
use groupscope::text::Catalogue;
use groupscope::text::snippet::{Destination, Format, snippet};

use crate::command::{groupscope, json};
use application::{Application, HOST_NAME, Settings};
use real_software::Broker;

/// Every modelled client has something to gain here.
fn crash(client: ClientKind) -> String {
    let client = client.word();
    format!(
        "{{topics: [{{name: t, partitions: 2, rate: 2}}], consumers: 2, duration: 90s,
        consumer: {{client: {client}}}, expect: {{peak_delay_ms: 25s}},
        events: [{{at: 10s, kill: c2}}]}}"
    )
}

fn modelled_clients() -> impl Iterator<Item = ClientKind> {
    ClientKind::ALL.iter().copied().filter(|it| it.is_modelled())
}

/// `name from to` on each line, with `-` for unset.
fn changes(lines: &str) -> Vec<SettingChange> {
    let change = |line: &str| {
        let words: Vec<_> = line.trim().splitn(3, ' ').collect();
        let [from, to] = [words[1], words[2]].map(|it| (it != "-").then(|| it.to_owned()));
        SettingChange { name: words[0].to_owned(), from, to }
    };
    lines.lines().map(change).collect()
}

fn written(client: ClientKind, format: Format, lines: &str) -> String {
    let to = Destination { client, release: Release::V4_4, format };
    snippet(&Catalogue::english(), &changes(lines), to)
}

/// Each kind of change that advice makes, with the longest and the shortest times that it tries.
fn sets_of_changes() -> Vec<Vec<SettingChange>> {
    let sets = [
        "session.timeout.ms 45000 600000
         max.poll.interval.ms 300000 86400000
         max.poll.records 500 50
         auto.offset.reset latest earliest",
        "session.timeout.ms 45000 6000
         heartbeat.interval.ms 3000 1000
         max.poll.interval.ms 300000 30000
         auto.commit.interval.ms 5000 1000
         metadata.max.age.ms 300000 5000",
        "group.instance.id fixed ${HOSTNAME}",
        "group.instance.id fixed -
         max.partition.fetch.bytes 1048576 4096",
        "group.protocol classic consumer
         partition.assignment.strategy range -
         group.remote.assignor - range
         session.timeout.ms 30000 -
         heartbeat.interval.ms 2000 -",
        "group.protocol consumer classic
         partition.assignment.strategy - roundrobin
         group.remote.assignor range -
         session.timeout.ms - 40000",
        "commit auto after_batch",
        "commit auto after_record",
        "partition.assignment.strategy range roundrobin,range",
    ];
    let alone = Assignor::ALL.map(|it| {
        let other = if it == Assignor::Range { "sticky" } else { "range" };
        format!("partition.assignment.strategy {other} {}", it.word())
    });
    sets.into_iter().chain(alone.iter().map(String::as_str)).map(changes).collect()
}

/// An application with a snippet pasted into it, and the settings that should then take effect.
struct Pasted {
    application: Application,
    /// `None` is unset.
    wanted: Vec<(String, Option<String>)>,
}

impl Pasted {
    fn new(to: Destination, changes: &[SettingChange], snippet: &str, address: &str) -> Self {
        let mut wanted = Vec::new();
        for SettingChange { name, to: value, .. } in changes {
            match (settings::find(name), value.as_deref()) {
                (Some(_), Some(SettingChange::STABLE_ID)) => {
                    wanted.push((name.clone(), Some(HOST_NAME.to_owned())));
                }
                (Some(setting), value) if setting.scope == settings::Scope::Consumer => {
                    wanted.push((name.clone(), value.map(|it| setting.for_java(it))));
                }
                (None, Some(style)) if name == SettingChange::COMMIT => {
                    wanted.push(("enable.auto.commit".to_owned(), Some("false".to_owned())));
                    let mode = style.trim_start_matches("after_").to_uppercase();
                    let is_spring = application::is_spring(to.format);
                    wanted.extend(is_spring.then(|| ("ack-mode".to_owned(), Some(mode))));
                }
                _ => {}
            }
        }
        // Such a file cannot name the host, so the snippet leaves that to the code.
        if snippet.contains("In the code: set group.instance.id") {
            wanted.retain(|(name, _)| name != "group.instance.id");
        }
        Self { application: Application::with(to.format, changes, snippet, address), wanted }
    }

    fn fault(&self, found: &Settings) -> Option<String> {
        let is_met = self.wanted.iter().all(|(name, value)| found.get(name) == value.as_ref());
        (!is_met || found.contains_key("refused"))
            .then(|| format!("{}\nwanted {:?}\nfound {found:?}", self.application, self.wanted))
    }
}

/// Every set of changes in every format of every modelled client, as far as it has the settings.
fn everything_pasted(sets: &[Vec<SettingChange>], address: &str) -> Vec<Pasted> {
    let mut all = Vec::new();
    for to in modelled_clients().flat_map(|it| Destination::all(&[it], Release::V4_4)) {
        let has = |change: &&SettingChange| {
            settings::find(&change.name).is_none_or(|setting| {
                let takes = |value| to.client.check(setting, value).is_ok();
                to.client.has(setting) && change.to.as_deref().is_none_or(takes)
            })
        };
        for set in sets {
            let changes: Vec<_> = set.iter().filter(has).cloned().collect();
            if changes.iter().any(|it| it.to.is_some()) {
                let snippet = snippet(&Catalogue::english(), &changes, to);
                all.push(Pasted::new(to, &changes, &snippet, address));
            }
        }
    }
    all
}

fn assert_no_faults(faults: impl Iterator<Item = String>) {
    let faults: Vec<_> = faults.collect();
    assert!(faults.is_empty(), "{}\n\n{} faults", faults.join("\n\n"), faults.len());
}

fn assert_take_effect(broker: &Broker, all: &[Pasted]) {
    let applications: Vec<_> = all.iter().map(|it| &it.application).collect();
    let found = broker.start(&applications);
    assert_no_faults(found.iter().filter_map(|(place, found)| all[*place].fault(found)));
}

#[test]
#[ignore = "needs the real clients"]
fn every_snippet_takes_effect_in_its_client() {
    let broker = Broker::new();
    let mut sets = sets_of_changes();
    sets.push(changes(r#"client.id old a"b'c\d #e: ${HOSTNAME} $(id) 订单😀"#));
    assert_take_effect(&broker, &everything_pasted(&sets, &broker.address));
}

#[test]
#[ignore = "needs the real clients"]
fn what_the_command_advises_takes_effect_in_the_scenarios_client() {
    let broker = Broker::new();
    let mut all = Vec::new();
    for client in modelled_clients() {
        let report = json(&["advise", "-", "--json"], crash(client));
        let suggestions = report["suggestions"].as_array().unwrap();
        assert!(!suggestions.is_empty(), "{client:?}");
        for suggestion in suggestions {
            let changes: Vec<_> = serde_json::from_value(suggestion["changes"].clone()).unwrap();
            let usual = Destination::all(&[client], Release::V4_4)[0];
            let snippet = suggestion["snippet"].as_str().unwrap();
            all.push(Pasted::new(usual, &changes, snippet, &broker.address));
        }
    }
    assert_take_effect(&broker, &all);
}

#[test]
fn the_importer_reads_a_pasted_snippet_as_its_client_does() {
    let all = everything_pasted(&sets_of_changes(), "127.0.0.1:9092");
    assert_no_faults(all.iter().filter_map(|it| it.fault(&it.application.imported().settings)));
}

#[test]
fn the_command_chooses_a_format_by_the_client_and_refuses_a_foreign_one() {
    let report = json(&["advise", "-", "--json"], crash(ClientKind::KafkaJs));
    let snippet = report["suggestions"][0]["snippet"].as_str().unwrap();
    assert!(snippet.contains("kafka.consumer({") && snippet.contains("  sessionTimeout: "));

    let refused = groupscope(&["advise", "-", "--format", "env"], crash(ClientKind::Librdkafka));
    let message = "--format env does not suit librdkafka. Choose from: properties, python.";
    assert!(refused.status == Some(2) && refused.stderr.contains(message), "{}", refused.stderr);
}

#[test]
fn every_format_of_a_client_has_its_own_word() {
    for &client in ClientKind::ALL {
        let all = Destination::all(&[client], Release::V4_4);
        let has_format = |word: &&str| all.iter().any(|it| it.format.word() == *word);
        assert_eq!(Format::WORDS.into_iter().filter(has_format).count(), all.len(), "{client:?}");
    }
}

#[test]
fn what_a_client_lacks_is_said_and_not_set() {
    let lines = "max.poll.records 500 50\npartition.assignment.strategy range sticky";
    assert_eq!(
        written(ClientKind::Librdkafka, Format::ConfluentKafka, lines),
        "# librdkafka has no max.poll.records.\n# librdkafka has no sticky.\n"
    );
}

#[test]
fn a_client_that_is_not_modelled_gets_words_with_units() {
    assert_eq!(
        written(ClientKind::Sarama, Format::Words, "session.timeout.ms 10000 20000"),
        "# Set your client’s equivalent of session.timeout.ms to 20 s.\n"
    );
}

#[test]
fn a_java_client_too_old_to_read_variables_gets_its_instance_id_in_code() {
    let to = Destination::all(&[ClientKind::Java], Release::V2_8)[0];
    let snippet = snippet(&Catalogue::english(), &changes("group.instance.id - ${HOSTNAME}"), to);
    assert!(snippet.starts_with("# In the code: set group.instance.id"), "{snippet}");
    assert_eq!(snippet.lines().count(), 1);
}
