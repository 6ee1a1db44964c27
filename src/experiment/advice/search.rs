//! The search: single changes first, then further changes on top of those that did best, and last
//! the standard trials for those that will be offered.

use std::mem::discriminant;

use super::rank::{Evidence, Judgement, Relief, judge};
use super::{Advice, NoAdvice, Step, Suggestion, candidates, compare, steps};
use crate::experiment::ranges::percentiles;
use crate::experiment::trials::{Bench, Sample};
use crate::experiment::{Lab, Order, Outcome, Pool, Refusal, Trial};
use crate::scenario::{Figures, Resolved, Scenario, SettingChange, Time};

const MOST_SUGGESTIONS: usize = 3;

/// A set of changes that has been tried.
#[derive(Default)]
struct Entry {
    changes: Vec<SettingChange>,
    steps: Vec<Step>,
    /// Without seeds if the settings cannot be played.
    evidence: Evidence,
}

struct Search<'a, P> {
    lab: &'a Lab<'a, P>,
    bench: Bench,
    /// The trials that have a say.
    judged: &'static [Trial],
    /// How many seeds an entry gets at first, and how many before it is offered.
    first_seeds: usize,
    seeds: usize,
    /// The current settings come first.
    entries: Vec<Entry>,
}

/// Looks for settings for the variant at `index`. `resolved` is what `scenario` resolves to.
pub async fn advise(
    lab: &Lab<'_, impl Pool>,
    scenario: &Scenario,
    resolved: &Resolved,
    index: usize,
) -> Result<Advice, NoAdvice> {
    let bench = Bench::new(scenario, resolved, index).ok_or(NoAdvice::NoConsumers)?;
    let mut search = Search::begin(lab, bench, resolved).await.map_err(NoAdvice::Refused)?;
    if search.has_harm() || search.entries[0].evidence.findings().next().is_some() {
        search.extend(&[0], true, 25).await;
        // What the findings point at is no cure, so try the rest before saying that nothing helps.
        if search.has_harm() && !search.has_full_cure() {
            search.extend(&[0], false, 40).await;
        }
        for until_percent in [48, 55] {
            if !search.has_full_cure() {
                // While every gain has too high a price, any setting may be the one that pays it.
                let only_pointed = !search.offers(0).is_empty();
                search.extend(&search.promising(), only_pointed, until_percent).await;
            }
        }
        // More seeds may bring a leader down, and then the next in line needs them too.
        for until_percent in [64, 66, 68, 70] {
            search.play(&search.leaders(0), search.seeds, until_percent).await;
        }
    }
    Ok(search.conclude().await)
}

/// The first seeds and all the seeds of an entry. In a large or eventful group luck averages out
/// within a run, and each run takes longer.
fn seeds_for(members: u32, messages: usize) -> (usize, usize) {
    match (members, messages) {
        (..=16, ..=5_000) => (3, 20),
        (..=50, ..=20_000) => (3, 7),
        (..=200, ..=100_000) => (1, 3),
        _ => (1, 1),
    }
}

impl<'a, P: Pool> Search<'a, P> {
    /// Plays the current settings.
    async fn begin(
        lab: &'a Lab<'a, P>,
        mut bench: Bench,
        resolved: &Resolved,
    ) -> Result<Self, Refusal> {
        let order = Order { diagnoses: true, ..Order::new(&bench.scenario.clone().into(), 0) };
        let own = lab.play(&[order], 2).await.swap_remove(0)?;
        // All settings get as long as the current ones needed.
        bench.scenario.duration = Some(Time(own.duration_us));
        let (first_seeds, seeds) = seeds_for(bench.founders, own.outcomes[0].messages);
        let promised = Trial::promised(resolved);
        let mut judged = if bench.plan.expect.is_empty() { &promised[..1] } else { promised };

        let mut evidence = Evidence(vec![own.outcomes]);
        let later = bench.put_through(lab, &[&[]], (&judged[..1], 1..seeds as u32), true, 5).await;
        evidence.0[0].extend(outcomes(later.into_iter().flatten())?.concat());
        let others = bench.put_through(lab, &[&[]], (&judged[1..], 0..seeds as u32), true, 8).await;
        match outcomes(others.into_iter().flatten()) {
            Ok(others) => evidence.0.extend(others),
            // The advice will say that this trial was left out.
            Err(_) => judged = &judged[..1],
        }
        let entries = vec![Entry { evidence, ..Entry::default() }];
        Ok(Self { lab, bench, judged, first_seeds, seeds, entries })
    }

    /// Under the current settings: a broken bound, or a finding that is more than a risk.
    fn has_harm(&self) -> bool {
        let current = &self.entries[0].evidence;
        current.findings().any(|finding| finding.cost.is_some())
            || current.holds(&self.bench.plan.expect) == Some(false)
    }

    /// Tries one more change on top of each of `parents`: those that its findings point at, or all.
    async fn extend(&mut self, parents: &[usize], only_pointed: bool, until_percent: u8) {
        let mut fresh: Vec<Entry> = Vec::new();
        for entry in parents.iter().flat_map(|&it| self.children(&self.entries[it], only_pointed)) {
            let is_same = |other: &Entry| {
                other.changes.len() == entry.changes.len()
                    && other.changes.iter().all(|it| entry.changes.contains(it))
            };
            if !self.entries.iter().chain(&fresh).any(is_same) {
                fresh.push(entry);
            }
        }
        let places: Vec<_> = (self.entries.len()..).take(fresh.len()).collect();
        self.entries.extend(fresh);
        self.play(&places, self.first_seeds, until_percent).await;
    }

    fn children(&self, parent: &Entry, only_pointed: bool) -> Vec<Entry> {
        let breaks = |run: &&Outcome| self.bench.plan.expect.holds(&run.figures) == Some(false);
        let broken = parent.evidence.0.iter().filter_map(|runs| runs.iter().find(breaks));
        let findings = parent.evidence.0[0][..1].iter().chain(broken).flat_map(|it| &it.findings);
        let mut suspects: Vec<_> = findings.map(|(it, of)| (it.symptom.settings(), of)).collect();
        if !only_pointed {
            suspects.truncate(1);
            suspects.extend(suspects.is_empty().then_some((Vec::new(), &self.bench.profile)));
        }
        let mut children = Vec::new();
        for (pointed, old) in suspects {
            for new in candidates::around(&self.bench, old) {
                let changes = SettingChange::between(old, &new);
                if !changes.iter().all(|change| old.client.allows(change)) {
                    continue;
                }
                // The first is the point of a candidate, and the others only go with it.
                if changes.first().is_some_and(|it| !only_pointed || pointed.contains(&&*it.name)) {
                    children.push(parent.with(changes, steps::steps(old, &new)));
                }
            }
        }
        children
    }

    /// Brings each of these entries up to so many seeds.
    async fn play(&mut self, places: &[usize], seeds: usize, until_percent: u8) {
        let is_short = |&place: &usize| self.entries[place].evidence.seeds() < seeds;
        let places: Vec<_> = places.iter().copied().filter(is_short).collect();
        let Some(from) = places.first().map(|&it| self.entries[it].evidence.seeds()) else {
            return;
        };
        let sets: Vec<_> = places.iter().map(|&place| &self.entries[place].changes[..]).collect();
        let runs = (self.judged, from as u32..seeds as u32);
        let samples = self.bench.put_through(self.lab, &sets, runs, true, until_percent).await;
        for (place, samples) in places.into_iter().zip(samples) {
            let evidence = &mut self.entries[place].evidence.0;
            match outcomes(samples) {
                Ok(more) => {
                    evidence.resize(more.len(), Vec::new());
                    evidence.iter_mut().zip(more).for_each(|(runs, more)| runs.extend(more));
                }
                Err(_) => evidence.clear(),
            }
        }
    }

    /// The changed entries that have at least so many seeds, the best first.
    fn ranked(&self, fewest_seeds: usize) -> Vec<(usize, Judgement)> {
        let (current, expect) = (&self.entries[0].evidence, &self.bench.plan.expect);
        let screening = current.first(self.first_seeds);
        let entries = self.entries.iter().enumerate().skip(1);
        let played = entries.filter(|(_, entry)| entry.evidence.seeds() >= fewest_seeds.max(1));
        let mut ranked: Vec<_> = played
            .map(|(place, Entry { changes, evidence, .. })| {
                let old = if evidence.seeds() == self.seeds { current } else { &screening };
                (place, judge(old, evidence, expect, changes.len()))
            })
            .collect();
        ranked.sort_by(|(_, left), (_, right)| left.rank.cmp(&right.rank));
        ranked
    }

    fn has_full_cure(&self) -> bool {
        self.ranked(0).iter().any(|(_, it)| it.helps && it.rank.is_full_cure())
    }

    /// The best entry, and the one that cures most whatever it costs, since one more change may
    /// take that cost away.
    fn promising(&self) -> Vec<usize> {
        let mut ranked = self.ranked(0);
        ranked.retain(|(_, it)| it.rank.reliefs().any(|relief| relief != Relief::None));
        let best = ranked.iter().find(|(_, it)| it.helps);
        let boldest = ranked.iter().min_by_key(|(_, it)| (&it.rank.bounds, &it.rank.main));
        best.into_iter().chain(boldest).map(|&(place, _)| place).collect()
    }

    /// The best entry that helps, and then those that are another way to do as well, or that do
    /// something that none before them does.
    fn offers(&self, fewest_seeds: usize) -> Vec<(usize, Judgement)> {
        let mut offers: Vec<(usize, Judgement)> = Vec::new();
        for (place, it) in self.ranked(fewest_seeds).into_iter().filter(|(_, it)| it.helps) {
            let touches =
                |name: &String| self.entries[place].changes.iter().any(|it| it.name == *name);
            let is_another_way = offers.iter().all(|(other, offer)| {
                (&it.rank.bounds, &it.rank.main) <= (&offer.rank.bounds, &offer.rank.main)
                    && !touches(&self.entries[*other].changes[0].name)
            });
            let does_more = offers.iter().all(|(_, offer)| {
                let mut pairs = it.rank.reliefs().zip(offer.rank.reliefs());
                pairs.any(|(own, other)| own < other && own <= Relief::Halved)
            });
            if offers.len() < MOST_SUGGESTIONS && (is_another_way || does_more) {
                offers.push((place, it));
            }
        }
        offers
    }

    fn leaders(&self, fewest_seeds: usize) -> Vec<usize> {
        self.offers(fewest_seeds).into_iter().map(|(place, _)| place).collect()
    }

    /// Puts the current settings and the offers through the standard trials.
    async fn conclude(self) -> Advice {
        let offers = self.offers(self.seeds);
        let places = [0].into_iter().chain(offers.iter().map(|&(place, _)| place));
        let entries: Vec<_> = places.map(|place| &self.entries[place]).collect();
        let sets: Vec<_> = entries.iter().map(|entry| &entry.changes[..]).collect();
        let standard = &Trial::ALL[self.judged.len()..];
        let runs = (standard, 0..self.seeds as u32);
        let samples = self.bench.put_through(self.lab, &sets, runs, false, 95).await;
        let mut ways = Vec::new();
        for entry in &entries[1..] {
            ways.push(self.way_there(entry).await);
        }
        self.lab.report(100);

        let of_judged =
            |it: &&Entry| it.evidence.0.iter().map(|runs| medians(runs.iter())).collect();
        let mut columns: Vec<Vec<Figures>> = entries.iter().map(of_judged).collect();
        let (mut trials, mut left_out) = (self.judged.to_vec(), Vec::new());
        for (place, &trial) in standard.iter().enumerate() {
            match outcomes(samples.iter().map(|of_set| of_set[place].clone())) {
                Ok(by_set) => {
                    trials.push(trial);
                    columns
                        .iter_mut()
                        .zip(by_set)
                        .for_each(|(it, runs)| it.push(medians(runs.iter())));
                }
                Err(refusal) => left_out.push((trial, refusal)),
            }
        }

        let (current, expect) = (columns.remove(0), &self.bench.plan.expect);
        let figures = compare::compared(expect);
        let suggestion = |(((place, judgement), outcomes), way_there): (
            ((usize, Judgement), Vec<Figures>),
            _,
        )| {
            let entry = &self.entries[place];
            let (gains, costs) = compare::differences(&trials, &figures, &current, &outcomes);
            Suggestion {
                changes: entry.changes.clone(),
                clients: self.bench.plan.clients(),
                release: self.bench.plan.release,
                holds: entry.evidence.holds(expect),
                is_trade_off: judgement.rank.is_trade_off,
                steps: entry.steps.clone(),
                way_there,
                remaining: self.remaining(entry, &judgement),
                scenario: self.beside_current(entry),
                cures: judgement.cures,
                outcomes,
                gains,
                costs,
            }
        };
        Advice {
            suggestions: offers.into_iter().zip(columns).zip(ways).map(suggestion).collect(),
            findings: self.entries[0].evidence.findings().cloned().collect(),
            holds: self.entries[0].evidence.holds(expect),
            downtime_us: self.bench.downtime_us(),
            slowed_pace_us: self.bench.slowed_pace_us,
            tried: self.entries.iter().filter(|entry| entry.evidence.seeds() > 0).count() as u32,
            seeds: self.seeds as u32,
            trials,
            current,
            left_out,
            figures,
        }
    }

    /// For a change of protocol, the medians of the deploy that makes it.
    async fn way_there(&self, entry: &Entry) -> Option<Figures> {
        entry.steps.iter().find(|it| matches!(it, Step::SwitchToKip848 | Step::SwitchToClassic))?;
        let runs = self
            .lab
            .play_all(&self.bench.way_to(&entry.changes, self.seeds as u32), 99)
            .await
            .ok()?;
        Some(medians(runs.iter().map(|run| &run.outcomes[0])))
    }

    /// The findings of the scenario's own seed, and the uncured ones that only other seeds show.
    fn remaining(&self, entry: &Entry, judgement: &Judgement) -> Vec<crate::analysis::Finding> {
        let mut remaining: Vec<_> = entry.evidence.findings().cloned().collect();
        for kind in self.entries[0].evidence.findings().map(|it| it.symptom.name()) {
            if remaining.iter().chain(&judgement.cures).all(|it| it.symptom.name() != kind) {
                remaining.extend(entry.evidence.example(kind).cloned());
            }
        }
        remaining
    }

    fn beside_current(&self, entry: &Entry) -> Scenario {
        let mut scenario = self.bench.scenario.clone();
        let mut advised = self.bench.changed(&entry.changes).compare.swap_remove(0);
        advised.name =
            if advised.name == "advised" { "advised again" } else { "advised" }.to_owned();
        scenario.compare.push(advised);
        scenario
    }
}

impl Entry {
    /// With further changes. One that changes a setting again takes the place of the earlier one.
    fn with(&self, further: Vec<SettingChange>, further_steps: Vec<Step>) -> Self {
        let (mut changes, mut steps) = (self.changes.clone(), self.steps.clone());
        for change in further {
            match changes.iter_mut().find(|it| it.name == change.name && it.to == change.from) {
                Some(earlier) => earlier.to = change.to,
                None => changes.push(change),
            }
        }
        changes.retain(|change| change.from != change.to);
        steps.retain(|step| further_steps.iter().all(|it| discriminant(it) != discriminant(step)));
        steps.extend(further_steps);
        Self { changes, steps, evidence: Evidence::default() }
    }
}

fn outcomes(samples: impl IntoIterator<Item = Sample>) -> Result<Vec<Vec<Outcome>>, Refusal> {
    let of_sample = |sample: Sample| Ok(sample?.into_iter().map(|(_, outcome)| outcome).collect());
    samples.into_iter().map(of_sample).collect()
}

fn medians<'a>(runs: impl Iterator<Item = &'a Outcome>) -> Figures {
    percentiles(&runs.map(|run| run.figures).collect::<Vec<_>>(), 50)
}
