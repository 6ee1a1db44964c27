//! The committed recordings, each variant beside its simulated seeds.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use groupscope::replay::{IndexEntry, Recording, Take};
use groupscope::scenario::{ClientKind, Resolved, Scenario};

use super::agreement::{Comparison, Outcome, simulate};

/// No rule or value of the model was chosen with an eye on these. A scenario leaves the list for
/// good once it has been used to change one.
const HELD_OUT: &[&str] = &[
    "backlog-crash",
    "backlog-scale-out",
    "busy-deploy",
    "deploy-by-kill",
    "group-of-12",
    "kafka-python-kill",
    "kafkajs-stop",
    "librdkafka-join",
    "migration-to-classic",
    "migration-to-kip-848",
    "overlapping-changes",
    "slow-member-evicted",
    "spring-slow",
    "stall-and-leave",
    "static-freeze-and-join",
    "surge-deploy",
    "two-topics-manual-commits",
];

pub static INDEX: LazyLock<Vec<IndexEntry>> = LazyLock::new(|| {
    let folders = sorted_names(&folder()).into_iter().filter(|name| folder().join(name).is_dir());
    folders.map(index_entry).collect()
});

pub static ROWS: LazyLock<Vec<Row>> = LazyLock::new(|| {
    std::thread::scope(|scope| {
        let threads: Vec<_> = INDEX.iter().map(|entry| scope.spawn(|| rows(entry))).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    })
});

pub struct Row {
    pub scenario: &'static str,
    pub variant: String,
    pub client: ClientKind,
    pub comparison: Comparison,
}

impl Row {
    pub fn is_held_out(&self) -> bool {
        HELD_OUT.contains(&self.scenario)
    }
}

/// The variants of the scenarios that were held out, or of the others.
pub fn rows_where(is_held_out: bool) -> Vec<&'static Row> {
    ROWS.iter().filter(|row| row.is_held_out() == is_held_out).collect()
}

pub fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("static/recordings")
}

pub fn resolve(scenario: &str) -> Resolved {
    Scenario::read(scenario).unwrap().resolve().unwrap().0
}

/// The scenario with one of its variants alone.
pub fn resolve_variant(scenario: &str, variant: &str) -> Resolved {
    let mut resolved = resolve(scenario);
    resolved.plans.retain(|plan| plan.name == variant);
    resolved
}

pub fn entry(name: &str) -> &'static IndexEntry {
    INDEX.iter().find(|entry| entry.name == name).unwrap()
}

pub fn read(take: &Take) -> Recording {
    Recording::read(&fs::read_to_string(folder().join(&take.file)).unwrap()).unwrap()
}

pub fn real_outcomes(entry: &IndexEntry, variant: &str) -> Vec<Outcome> {
    let outcome = |take: &Take| match read(take).replay() {
        Ok(run) => Outcome::of(&run),
        Err(why) => panic!("{}: {why:?}", take.file),
    };
    entry.takes.iter().filter(|take| take.variant == variant).map(outcome).collect()
}

fn sorted_names(folder: &Path) -> Vec<String> {
    let files = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

fn index_entry(name: String) -> IndexEntry {
    let scenario = fs::read_to_string(folder().join(&name).join("scenario.yaml")).unwrap();
    let take = |file: String| {
        let variant = file.strip_suffix(".json")?.rsplit_once('-')?.0.to_owned();
        Some(Take { variant, file: format!("{name}/{file}") })
    };
    let mut takes: Vec<Take> =
        sorted_names(&folder().join(&name)).into_iter().filter_map(take).collect();
    // The tenth take comes after the ninth.
    takes.sort_by_key(|take| (take.variant.clone(), take.file.len()));
    IndexEntry { title: Scenario::read(&scenario).unwrap().title.unwrap(), takes, scenario, name }
}

fn rows(entry: &'static IndexEntry) -> Vec<Row> {
    let row = |variant: String| {
        let real = real_outcomes(entry, &variant);
        assert!(!real.is_empty(), "{} has no recording of {variant}", entry.name);
        let resolved = resolve_variant(&entry.scenario, &variant);
        let (client, simulated) = (resolved.plans[0].clients()[0], simulate(&resolved));
        Row { scenario: &entry.name, variant, client, comparison: Comparison { real, simulated } }
    };
    resolve(&entry.scenario).plans.into_iter().map(|plan| row(plan.name)).collect()
}
