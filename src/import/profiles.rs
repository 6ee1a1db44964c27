//! Spring's and Quarkus's profiles: which entries are in force, and which lie over which.

use std::collections::BTreeMap;

use super::key::{Key, is_variable};
use super::readers::{Entry, Paste, Style};
use super::values::looks_like_a_name;
use super::variables::Variables;
use super::{Answers, Ask, Facts, Question, Refusal, Remark};

/// Spring's name for no profile.
const NO_PROFILE: &str = "default";
/// What a packaged Quarkus application runs with.
const QUARKUS_PROFILE: &str = "prod";
const MOST_PROFILES: usize = 200;

/// Of two entries with one key, the greater wins.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Standing {
    source: Source,
    /// Counts from 1 among the active profiles, if its file or its prefix is for one.
    profile: usize,
    is_over_yaml: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    #[default]
    File,
    Variable,
    Json,
    Argument,
}

struct Profiles<'a> {
    paste: &'a Paste,
    is_spring: bool,
    /// By document.
    conditions: BTreeMap<u32, &'a str>,
    for_a_platform: Vec<u32>,
}

/// The entries in force, the weakest first. `matters` says whether a profile is worth asking about
/// for an entry's sake.
pub(super) fn in_force<'a>(
    paste: &'a Paste,
    is_spring: bool,
    matters: &dyn Fn(&Entry) -> bool,
    answers: &Answers,
    facts: &mut Facts,
    questions: &mut Vec<Question>,
) -> Result<Vec<(&'a Entry, Standing)>, Refusal> {
    let profiles = Profiles::of(paste, is_spring);
    let base = profiles.entries(&[], true);
    let variables = Variables::of(base.iter().map(|it| it.0), is_spring);
    let listed = |names: &[&str]| {
        let found =
            base.iter().rfind(|it| names.iter().any(|name| Key::of(&it.0.key).ends_with(name)));
        found.and_then(|it| variables.names(it.0)).unwrap_or_default()
    };

    let mut choices: Vec<&str> = Vec::new();
    let conditional =
        paste.entries.iter().filter(|entry| profiles.mentioned(entry).next().is_some());
    for name in conditional.filter(|it| matters(it)).flat_map(|it| profiles.mentioned(it)) {
        if choices.len() < MOST_PROFILES && looks_like_a_name(name) && !choices.contains(&name) {
            choices.push(name);
        }
    }
    let stated = [&["spring.profiles.active", "quarkus.profile"][..], &["spring.profiles.default"]];
    let stated =
        stated.map(listed).into_iter().find(|names| !names.is_empty()).map(|it| it.join(","));
    let is_quarkus = paste.entries.iter().any(|entry| prefix(entry).is_some());
    let mut in_files = paste.files.iter().filter_map(|name| profile_of_file(name));
    let only_file = in_files.next().filter(|it| in_files.next().is_none() && looks_like_a_name(it));
    let likely = stated.as_deref().or(is_quarkus.then_some(QUARKUS_PROFILE)).or(only_file);
    let chosen = answers.get(Ask::Profile).or(likely).unwrap_or(NO_PROFILE);

    let mut active: Vec<String> = Vec::new();
    let mut waiting = listed(&["spring.profiles.include"]);
    waiting.extend(chosen.split(',').map(|name| name.trim().to_owned()));
    waiting.reverse();
    while let Some(name) = waiting.pop().filter(|_| active.len() < MOST_PROFILES) {
        if !active.contains(&name) {
            let members = listed(&[&format!("spring.profiles.group.{name}")]);
            waiting.extend(members.into_iter().rev());
            active.push(name);
        }
    }
    if !choices.is_empty() {
        let is_known = |name: &str| active.iter().any(|it| it == name);
        if !choices.iter().any(|it| is_known(it))
            && ![likely, Some(NO_PROFILE)].contains(&Some(chosen))
        {
            facts.remark(Remark::UnknownProfile, None);
        }
        for name in [NO_PROFILE, likely.unwrap_or(NO_PROFILE), chosen] {
            choices.extend((!choices.contains(&name)).then_some(name));
        }
        answers.choose(Ask::Profile, &choices, likely, questions)?;
    }
    let is_malformed = |condition: &str| Condition::holds(condition, &active).is_none();
    if profiles.conditions.values().any(|condition| is_malformed(condition)) {
        facts.remark(Remark::Unreadable("spring.config.activate.on-profile"), None);
    }
    Ok(profiles.entries(&active, false))
}

impl<'a> Profiles<'a> {
    fn of(paste: &'a Paste, is_spring: bool) -> Self {
        let (mut conditions, mut for_a_platform) = (BTreeMap::new(), Vec::new());
        for entry in paste.entries.iter().filter(|entry| !entry.is_code()) {
            let key = Key::of(&entry.key);
            if key.ends_with("spring.config.activate.on-profile")
                || key.ends_with("spring.profiles")
            {
                conditions.insert(entry.at.document, entry.value.as_str());
            } else if key.ends_with("spring.config.activate.on-cloud-platform") {
                for_a_platform.push(entry.at.document);
            }
        }
        conditions.retain(|_, condition| !condition.is_empty());
        Self { paste, is_spring, conditions, for_a_platform }
    }

    /// The profile that its prefix or its file's name is for; a prefix may list several.
    fn own(&self, entry: &'a Entry) -> Option<&'a str> {
        prefix(entry).or(profile_of_file(&self.paste.files[entry.at.file]))
    }

    fn mentioned(&self, entry: &'a Entry) -> impl Iterator<Item = &'a str> + use<'a> {
        let texts =
            self.own(entry).into_iter().chain(self.conditions.get(&entry.at.document).copied());
        texts
            .flat_map(|text| text.split([',', '|', '&', '!', '(', ')', ' ']))
            .filter(|it| !it.is_empty())
    }

    /// With `only_base`, those that no profile governs, which are what can choose one.
    fn entries(&self, active: &[String], only_base: bool) -> Vec<(&'a Entry, Standing)> {
        let is_met = |(&document, text): (&u32, &&str)| {
            (document, !only_base && Condition::holds(text, active) == Some(true))
        };
        let met: BTreeMap<u32, bool> = self.conditions.iter().map(is_met).collect();
        let standing = |entry: &'a Entry| {
            let is_elsewhere = self.for_a_platform.binary_search(&entry.at.document).is_ok()
                && self.paste.workloads.is_empty();
            (!is_elsewhere && met.get(&entry.at.document) != Some(&false)).then_some(())?;
            let is_among = |own: &str, name: &String| own.split(',').any(|it| it == name);
            let profile = match self.own(entry) {
                Some(own) => 1 + active.iter().rposition(|name| is_among(own, name))?,
                None => 0,
            };
            let source = match entry.style {
                Style::Argument => Source::Argument,
                _ if self.paste.files[entry.at.file].ends_with("_JSON") => Source::Json,
                _ if is_variable(&entry.key) => Source::Variable,
                _ => Source::File,
            };
            let is_over_yaml = self.is_spring && source == Source::File && !entry.at.is_yaml;
            Some((entry, Standing { source, profile, is_over_yaml }))
        };
        let mut entries: Vec<_> = self.paste.entries.iter().filter_map(standing).collect();
        entries.sort_by_key(|&(_, standing)| standing);
        entries
    }
}

/// `%dev,test.kafka...`
fn prefix(entry: &Entry) -> Option<&str> {
    Some(entry.key.strip_prefix('%')?.split_once('.')?.0)
}

/// `application-prod.yml`
fn profile_of_file(name: &str) -> Option<&str> {
    let (profile, ending) = name.strip_prefix("application-")?.rsplit_once('.')?;
    ["yml", "yaml", "properties"].contains(&ending).then_some(profile)
}

/// Reads `a, b` and `a & !(b | c)`.
struct Condition<'a> {
    rest: &'a str,
    active: &'a [String],
}

impl Condition<'_> {
    /// `None` if Spring would refuse it.
    fn holds(text: &str, active: &[String]) -> Option<bool> {
        text.split(',').try_fold(false, |any, rest| {
            let mut condition = Condition { rest, active };
            let holds = condition.chain(0)?;
            condition.rest.trim().is_empty().then_some(any || holds)
        })
    }

    fn take(&mut self, sign: char) -> bool {
        self.rest.trim_start().strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    /// Signs of one kind only: Spring gives neither precedence.
    fn chain(&mut self, depth: u32) -> Option<bool> {
        let mut holds = self.term(depth)?;
        let sign = if self.rest.trim_start().starts_with('&') { '&' } else { '|' };
        while self.take(sign) {
            let next = self.term(depth)?;
            holds = if sign == '&' { holds && next } else { holds || next };
        }
        Some(holds)
    }

    fn term(&mut self, depth: u32) -> Option<bool> {
        const DEEPEST: u32 = 16;
        (depth < DEEPEST).then_some(())?;
        if self.take('!') {
            return self.term(depth + 1).map(|holds| !holds);
        }
        if self.take('(') {
            return self.chain(depth + 1).filter(|_| self.take(')'));
        }
        let end = self.rest.find(['&', '|', '!', '(', ')']).unwrap_or(self.rest.len());
        let (name, rest) = self.rest.split_at(end);
        self.rest = rest;
        Some(self.active.iter().any(|it| it == name.trim()))
    }
}
