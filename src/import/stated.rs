//! What the settings in a paste come to, once profiles, groups and precedence have had their say.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::claims::{Claim, Sense};
use super::expression::{self, Value};
use super::frameworks::{self, Framework};
use super::groups::{self, Site};
use super::readers::{Entry, Paste, Style};
use super::values;
use super::variables::{Variables, Working};
use super::{
    Answers, Facts, InstanceIds, Question, Refusal, Remark, TopicFacts, profiles, spring, unread,
};
use crate::scenario::settings::{self, Kind, Scope, Setting};
use crate::scenario::{ClientKind, Commit, Path, undamaged};

/// What it takes to work out a claim.
pub(super) struct Reading<'a> {
    pub framework: &'static Framework,
    pub variables: Variables<'a>,
}

pub(super) fn settle(
    paste: &Paste,
    answers: &Answers,
    facts: &mut Facts,
    questions: &mut Vec<Question>,
) -> Result<(), Refusal> {
    let framework = frameworks::of(paste);
    (facts.framework, facts.client, facts.release) =
        (framework.title, framework.client, paste.release);
    let matters = |entry: &Entry| {
        let claim = Claim::of(entry, Default::default(), framework);
        claim.is_some_and(|it| {
            !matches!(it.sense, Sense::Unused(_) | Sense::Foreign(_) | Sense::Channel)
        })
    };
    let entries =
        profiles::in_force(paste, framework.is_spring, &matters, answers, facts, questions)?;
    let variables = Variables::of(entries.iter().map(|it| it.0), framework.is_spring);
    let reading = Reading { framework, variables };
    let mut claims: Vec<_> = entries
        .iter()
        .filter_map(|&(entry, standing)| Claim::of(entry, standing, framework))
        .collect();
    // A key that only feeds another is no setting by itself, whatever its name.
    let is_listed = |it: &Claim<'_>| {
        matches!(it.sense, Sense::Unused(_) | Sense::Misplaced(_) | Sense::Foreign(_))
    };
    claims
        .iter()
        .filter(|it| !is_listed(it))
        .for_each(|claim| _ = reading.variables.names(claim.entry));
    claims.retain(|it| {
        !(it.is_guessed || is_listed(it)) || !reading.variables.was_looked_up(it.entry)
    });

    let chosen = groups::of_one_group(&claims, &reading, answers, questions)?;
    for &setting in settings::MODELLED {
        reading.settle_one(setting, &chosen, facts)?;
    }
    reading.settle_members(&chosen, facts);
    reading.settle_commits(&chosen, facts);
    chosen.iter().for_each(|claim| reading.list(claim, facts));
    for &(setting, default) in framework.defaults {
        if facts.config.get(setting.name).is_none() {
            facts.defaults.set(setting.name, default);
        }
    }
    pods(paste, &chosen, facts);
    unread::list(paste, &reading, facts);
    Ok(())
}

/// As in `subscribe({ topic: name })`, whose fields are entries of their own.
fn is_an_object(entry: &Entry) -> bool {
    entry.style == Style::Call
        && entry.value.starts_with("{ ")
        && entry.value.contains("topic")
        && entry.value.contains(':')
}

/// Of several workloads, only one that sets something of the chosen consumer's is taken for it.
fn pods(paste: &Paste, chosen: &[&Claim<'_>], facts: &mut Facts) {
    let is_own =
        |it: &&&Claim<'_>| it.sense.setting().is_some_and(|it| it.scope == Scope::Consumer);
    let mut workloads = paste.workloads.iter().filter(|workload| {
        paste.workloads.len() == 1
            || chosen.iter().filter(is_own).any(|it| workload.entries.contains(&it.entry.id))
    });
    let workload = workloads.next().filter(|_| workloads.next().is_none());
    if let Some(workload) = workload {
        let each = facts.consumers_per_process.unwrap_or(1);
        let running = workload.pods.replicas.map(|replicas| replicas.saturating_mul(each));
        facts.members = facts.members.or(running);
        facts.pods = Some(workload.pods.clone());
    }
    let name = workload.and_then(|it| it.name.as_ref());
    let mut scalers = paste
        .scalers
        .iter()
        .filter(|it| name.is_none() || it.target.is_none() || it.target.as_ref() == name);
    let scaler = scalers.next().filter(|_| scalers.next().is_none());
    facts.autoscaler = scaler.map(|it| it.autoscale.clone());
    let passed_over = (scaler.is_none() && !paste.scalers.is_empty()).then_some(&"ScaledObject");
    let unsimulated = workload
        .into_iter()
        .flat_map(|it| &it.unsimulated)
        .chain(scaler.into_iter().flat_map(|it| &it.unsimulated));
    unsimulated.chain(passed_over).for_each(|&name| facts.remark(Remark::NotSimulated(name), None));
}

impl<'a> Reading<'a> {
    /// A dump shows what really runs. After that the key's rank decides, and then its source.
    fn weight(&self, claim: &Claim<'_>) -> impl Ord + use<> {
        // `this.size = size` says nothing of the size.
        let is_passed_on = claim.is_guessed
            && claim.entry.is_code()
            && self.value(claim).is_none()
            && super::key::squashed(&claim.entry.value)
                == super::key::squashed(&claim.entry.key).replace("this", "").replace("self", "");
        let document = if self.framework.is_spring { claim.entry.at.document } else { 0 };
        (claim.entry.style == Style::Dumped, !is_passed_on, claim.rank, claim.standing, document)
    }

    pub fn strongest<'c>(
        &self,
        claims: impl Iterator<Item = &'c Claim<'a>>,
    ) -> Option<&'c Claim<'a>> {
        // Of a key that is repeated Spring takes the last, but of two spellings the usual or the first.
        let mut firsts = BTreeMap::new();
        claims.max_by_key(|claim| {
            let Entry { id, key, .. } = claim.entry;
            let first = claim.binding.map(|_| Reverse(*firsts.entry(key).or_insert(*id)));
            let is_preferred = claim.binding.is_some() && spring::is_preferred(key, claim.written);
            (self.weight(claim), is_preferred, first, *id)
        })
    }

    fn worked_out(&self, claim: &Claim<'_>, working: &mut Working) -> Option<Value> {
        let entry = claim.entry;
        match claim.sense {
            Sense::Argument(place, _) => self.variables.argument(entry, place, working),
            Sense::Switch(_, on, _) if entry.value.is_empty() => Some(Value::Text(on.into())),
            Sense::Switch(_, on, off) => {
                let is_on = values::flag(&self.variables.value(entry, working)?)?;
                Some(Value::Text(if is_on { on } else { off }.into()))
            }
            Sense::ConnectorName => {
                Some(Value::Text(format!("connect-{}", self.variables.text(entry)?)))
            }
            // Class names and calls are no expression to work out, but they name assignors.
            Sense::Setting(it) if it.kind == Kind::Assignors && entry.is_code() => {
                let text = self.variables.value(entry, working).and_then(expression::as_text);
                Some(Value::Text(text.unwrap_or_else(|| entry.value.clone())))
            }
            _ => self.variables.value(entry, working),
        }
    }

    pub fn value(&self, claim: &Claim<'_>) -> Option<Value> {
        let value = self.worked_out(claim, &mut Working::default())?;
        Some(value).filter(|it| !matches!(it, Value::Symbol(_)) || claim.sense.setting().is_none())
    }

    pub fn name(&self, claim: &Claim<'_>) -> Option<String> {
        let value = self.value(claim).filter(|value| !values::is_unset(value))?;
        values::spell(settings::GROUP_ID, value, None).ok()?
    }

    fn settle_one(
        &self,
        setting: &'static Setting,
        claims: &[&Claim<'a>],
        facts: &mut Facts,
    ) -> Result<(), Refusal> {
        let rivals = || claims.iter().copied().filter(|it| it.sense.setting() == Some(setting));
        let Some(claim) = self.strongest(rivals()) else { return Ok(()) };
        let (entry, place) = (claim.entry, claim.entry.at.place);
        let is_kip_848 = facts.config.get(settings::GROUP_PROTOCOL.name) == Some("consumer");
        // A dump lists the defaults of both protocols, and a client id that the client made up.
        if entry.style == Style::Dumped
            && (!setting.applies(!is_kip_848) || setting == settings::CLIENT_ID)
        {
            return Ok(());
        }
        if undamaged(&entry.value).is_err() {
            return Err(Refusal::Damaged(setting, place));
        }
        let disagrees = |rival: &Claim<'_>| {
            rival.entry.value != entry.value
                && self.weight(rival) == self.weight(claim)
                && (self.value(rival).is_none() || self.value(rival) != self.value(claim))
        };
        if setting != settings::CLIENT_ID && rivals().any(disagrees) {
            facts.remark(Remark::Repeated(setting), place);
        }
        match entry.style {
            Style::Commented => facts.remark(Remark::TrailingComment, None),
            Style::RunTogether => facts.remark(Remark::RunTogether, place),
            _ => {}
        }

        let working = &mut Working::default();
        let mut value = self.worked_out(claim, working);
        let is_unset = value.as_ref().is_some_and(values::is_unset);
        if working.used_a_default && value.is_some() {
            let remark = if is_unset { Remark::Unreadable } else { Remark::PlaceholderDefault };
            facts.remark(remark(setting.name), place);
        }
        if let (Some(binding), Some(Value::Text(text))) = (claim.binding, &mut value)
            && !(is_unset && binding == spring::Binding::Converted)
        {
            match spring::value(setting, text, entry, binding) {
                Some(plain) => *text = plain,
                None => facts.remark(Remark::WouldNotStart(setting), place),
            }
        }
        if is_unset {
            return Ok(());
        }
        let spelled = value.map_or(Ok(None), |value| values::spell(setting, value, claim.unit_ms));
        let spelled =
            spelled.map_err(|fault| Refusal::Invalid(fault.at(Path::of(setting.name))))?;
        if setting == settings::GROUP_INSTANCE_ID {
            facts.instance_ids =
                Some(if spelled.is_some() { InstanceIds::Given } else { InstanceIds::PerHost });
        }
        match (spelled, setting.scope) {
            (Some(text), Scope::Consumer) => facts.config.set(setting.name, text),
            (Some(text), Scope::Broker) => facts.broker.set(setting.name, text),
            (None, _) if setting == settings::GROUP_INSTANCE_ID => {}
            (None, _) if setting == settings::CLIENT_ID => {
                let value = entry.value.to_ascii_lowercase();
                facts.has_distinct_client_ids = value.contains("host") || value.contains("pod");
            }
            (None, _) => facts.remark(Remark::Unreadable(setting.name), place),
        }
        Ok(())
    }

    /// The strongest claim of this sense, as `read` takes it. It is remarked on if that fails.
    fn read<T>(
        &self,
        (sense, name): (Sense, &'static str),
        claims: &[&Claim<'a>],
        facts: &mut Facts,
        read: impl Fn(Value) -> Option<T>,
    ) -> Option<T> {
        let claim = self.strongest(claims.iter().copied().filter(|it| it.sense == sense))?;
        let working = &mut Working::default();
        let found = self.worked_out(claim, working).and_then(read);
        if found.is_none() || working.used_a_default {
            let remark =
                if found.is_none() { Remark::Unreadable } else { Remark::PlaceholderDefault };
            facts.remark(remark(name), claim.entry.at.place);
        }
        found
    }

    /// Of keys that name topics, each adds its own, and a stronger one with the same key replaces it.
    fn topics(&self, claims: &[&Claim<'a>], facts: &mut Facts) -> Vec<String> {
        let naming = || {
            claims.iter().copied().filter(|it| matches!(it.sense, Sense::Topics | Sense::Pattern))
        };
        let rank = naming().map(|claim| claim.rank).max();
        let mut by_key = BTreeMap::new();
        for claim in naming().filter(|claim| Some(claim.rank) == rank) {
            let key = claim.entry.key.rsplit('%').next().unwrap_or_default();
            let key = if claim.owner.is_some() { "" } else { key };
            let known = by_key
                .entry((key, claim.entry.is_code().then_some(claim.entry.id)))
                .or_insert(claim);
            *known = self.strongest([*known, claim].into_iter()).unwrap_or(claim);
        }
        let is_a_pattern =
            naming().any(|claim| claim.sense == Sense::Pattern && claim.entry.value != "false");
        let mut topics = Vec::new();
        for claim in by_key.into_values().filter(|claim| !is_an_object(claim.entry)) {
            match self.variables.names(claim.entry).filter(|_| !is_a_pattern) {
                Some(names) => topics.extend(names),
                None => facts.remark(Remark::Unreadable("topics"), claim.entry.at.place),
            }
        }
        topics
    }

    /// Each channel, binding or listener is a member of its own, with its own topics.
    fn settle_members(&self, claims: &[&Claim<'a>], facts: &mut Facts) {
        const MOST_LISTED: u32 = 2_000;
        let count = |value| match values::amount(value)? {
            Value::Number(number) => {
                values::count(&expression::whole(number)?).filter(|&it| it > 0)
            }
            _ => None,
        };
        let concurrency = (Sense::Concurrency, "concurrency");
        let mut made: BTreeMap<Site<'_>, Vec<&Claim<'a>>> = BTreeMap::new();
        let mut shared = Vec::new();
        for &claim in claims {
            match groups::is_made_by_framework(claim) {
                true => made.entry(Site::of(claim)).or_default().push(claim),
                false => shared.push(claim),
            }
        }
        facts.members = self.read((Sense::Members, "tasks.max"), claims, facts, count);
        let usual = self.read(concurrency, &shared, facts, count);
        let mut each = usual.filter(|_| made.is_empty());
        let mut subscription =
            if made.is_empty() { self.topics(&shared, facts) } else { Vec::new() };
        for own in made.values() {
            let mut topics = self.topics(own, facts);
            if !own.iter().any(|it| it.sense == Sense::Topics) {
                topics.extend(
                    own[0].owner.filter(|it| values::looks_like_a_name(it)).map(str::to_owned),
                );
            }
            let members = self.read(concurrency, own, facts, count).or(usual);
            if members.is_some() || made.len() > 1 {
                each = Some(each.unwrap_or(0).saturating_add(members.unwrap_or(1)));
            }
            let listed = members
                .unwrap_or(1)
                .min(MOST_LISTED.saturating_sub(facts.subscriptions.len() as u32));
            facts.subscriptions.extend(std::iter::repeat_n(topics.clone(), listed as usize));
            subscription.extend(topics);
        }
        let lists = &mut facts.subscriptions;
        if lists.iter().any(Vec::is_empty) || lists.iter().all(|it| *it == lists[0]) {
            lists.clear();
        }
        let mut seen = std::collections::BTreeSet::new();
        subscription.retain(|name| settings::is_a_name(name) && seen.insert(name.clone()));
        let named = |name: &String| TopicFacts { name: name.clone(), ..TopicFacts::default() };
        facts.topics = subscription.iter().map(named).collect();
        (facts.consumers_per_process, facts.subscription) = (each, subscription);
    }

    fn settle_commits(&self, claims: &[&Claim<'a>], facts: &mut Facts) {
        let mut word =
            |sense, name| self.read((sense, name), claims, facts, |it| values::word(&it));
        let mode = word(Sense::AckMode, "ack-mode");
        let takes_batches =
            word(Sense::Batches, "listener.type").is_some_and(|it| it == "batch" || it == "true");
        let strategy = word(Sense::CommitStrategy, "commit-strategy");
        let stores_itself =
            word(Sense::StoresOffsets, "enable.auto.offset.store").is_some_and(|it| it == "false");
        let is_automatic =
            facts.config.get(settings::ENABLE_AUTO_COMMIT.name).map(|it| it == "true");
        let commits_unasked = matches!(
            facts.client,
            Some(ClientKind::Librdkafka | ClientKind::KafkaJs | ClientKind::KafkaPython)
        );
        facts.commit = match (self.framework.commit, is_automatic, mode.as_deref()) {
            (Some(Commit::AfterWork), Some(true), _)
                if strategy.is_none_or(|it| it == "ignore") =>
            {
                Some(Commit::HandOff)
            }
            (Some(Commit::AfterWork), ..) => Some(Commit::AfterWork),
            (None, None | Some(true), _) if stores_itself => {
                facts.remark(Remark::StoresOffsets, None);
                Some(Commit::AfterWork)
            }
            (Some(_), Some(true), _) => Some(Commit::Auto),
            (Some(_), _, Some("record" | "manualimmediate")) if !takes_batches => {
                Some(Commit::AfterRecord)
            }
            (Some(usual), _, mode) => {
                let is_timed = matches!(mode, Some("time" | "count" | "counttime"));
                facts.not_modelled.extend(is_timed.then_some("ack-mode"));
                Some(usual)
            }
            (None, None | Some(true), _) if commits_unasked => Some(Commit::Auto),
            (None, ..) => None,
        };
    }

    /// Notes a claim that has no effect on the scenario.
    fn list(&self, claim: &Claim<'_>, facts: &mut Facts) {
        let place = claim.entry.at.place;
        match claim.sense {
            Sense::Unused(name) if !facts.unused.contains(&name) => facts.unused.push(name),
            Sense::Timing(name, idle) if !facts.not_modelled.contains(&name) => {
                let value = self.value(claim);
                let is_off = value
                    .as_ref()
                    .is_some_and(|it| values::is_unset(it) || values::flag(it) == Some(false));
                let is_idle = matches!(value.and_then(values::amount), Some(Value::Number(it) | Value::Duration(it)) if it == f64::from(idle));
                facts.not_modelled.extend((!is_off && !is_idle).then_some(name));
            }
            Sense::Misplaced(setting) => {
                let (written, working) = (claim.written.to_owned(), self.framework.working);
                let written = Some(written).filter(|it| settings::is_a_name(it) && !it.is_empty());
                let written = written.unwrap_or(setting.name.to_owned());
                facts.remark(Remark::Misplaced { setting, written, working }, place);
            }
            Sense::Foreign(setting) => facts.remark(Remark::Foreign(setting.name), place),
            Sense::StrayConcurrency => facts.remark(Remark::Foreign("concurrency"), place),
            _ => {}
        }
    }
}
