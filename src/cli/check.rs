//! `groupscope check`: whether every variant keeps what its `expect` promises.

use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::path::PathBuf;

use groupscope::experiment::check::{Bound, Check, Verdict, check};
use groupscope::experiment::{MOST_SEEDS, Trial};
use groupscope::scenario::Unit;
use groupscope::scenario::link::{self, View};
use groupscope::text::{self, Catalogue, advice, markdown_text};
use serde_json::{Value, json};

use crate::link::Base;
use crate::output::{self, Failure, safe};
use crate::{advise, input, progress, run};

#[derive(clap::Args)]
pub struct Arguments {
    /// A scenario in YAML or JSON, - for standard input, or a share link
    file: PathBuf,
    /// How many seeds to play, from the scenario's own
    #[arg(long, value_name = "N", default_value_t = 20)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_SEEDS)))]
    seeds: u32,
    /// Print JSON
    #[arg(long, group = "form")]
    json: bool,
    /// Print Markdown, for a pull request
    #[arg(long, group = "form")]
    markdown: bool,
    #[command(flatten)]
    base: Base,
}

pub fn run(arguments: &Arguments, catalogue: &Catalogue) -> Result<(), Failure> {
    let loaded = input::scenario(&arguments.file, catalogue)?;
    let refuse =
        |message: &str| Failure::BadInput(input::from_file(&arguments.file, message, catalogue));
    if loaded.resolved.plans.iter().all(|plan| plan.expect.is_empty()) {
        return Err(refuse(&catalogue.text("check-no-expect")));
    }
    let check = progress::watch(catalogue, async |lab| {
        check(lab, &loaded.scenario, &loaded.resolved, arguments.seeds).await
    });
    let check = check.map_err(|(trial, why)| {
        refuse(&match trial {
            Trial::Written => advice::refusal(catalogue, why),
            _ => advice::left_out(catalogue, trial, why),
        })
    })?;

    let profiles = || loaded.resolved.plans.iter().flat_map(|plan| &plan.profiles);
    let clients =
        profiles().map(|it| it.client).filter(|it| !it.is_modelled()).map(|it| it.title());
    let not_modelled =
        profiles().flat_map(|it| &it.not_modelled).map(String::as_str).chain(clients).collect();
    let report = Report { not_modelled, check: &check, base: &arguments.base, catalogue };
    let title = loaded.scenario.title.as_deref();
    let printed = match (arguments.json, arguments.markdown) {
        (true, _) => output::print_json(&report.json()),
        (_, true) => output::print(&report.markdown(title)),
        _ => output::print(&report.plain(title)),
    };
    match printed {
        // A reader that closes the pipe early must not turn a broken promise into a pass.
        Err(Failure::Output(error)) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ if check.holds() => Ok(()),
        _ => Err(Failure::PromiseBroken),
    }
}

struct Report<'a> {
    check: &'a Check,
    /// Settings and clients.
    not_modelled: BTreeSet<&'a str>,
    base: &'a Base,
    catalogue: &'a Catalogue,
}

impl Report<'_> {
    fn bounds(&self) -> impl Iterator<Item = (&Verdict, &Bound)> {
        self.check.variants.iter().flat_map(|it| it.bounds.iter().map(move |bound| (it, bound)))
    }

    fn broken(&self) -> impl Iterator<Item = (&Verdict, &Bound)> {
        self.bounds().filter(|(_, bound)| !bound.holds())
    }

    fn verdict(&self) -> String {
        let (count, broken) = (self.bounds().count(), self.broken().count());
        self.catalogue
            .format("check-verdict", &[("count", count.into()), ("broken", broken.into())])
    }

    /// What was played, and what it cannot vouch for.
    fn method(&self) -> Vec<String> {
        let key =
            if self.check.trials.len() > 1 { "check-with-trials" } else { "check-as-written" };
        let mut lines = vec![self.catalogue.format(key, &[("seeds", self.check.seeds.into())])];
        for verdict in self.check.variants.iter().filter(|it| it.bounds.is_empty()) {
            lines.push(
                self.catalogue.format("check-no-promise", &[("name", (&verdict.name).into())]),
            );
        }
        if self.bounds().any(|(_, it)| it.holds() && it.worst.figures.is_lower_bound(it.figure)) {
            lines.push(self.catalogue.text("check-lower-bound"));
        }
        if !self.not_modelled.is_empty() {
            let names = safe(&Vec::from_iter(self.not_modelled.iter().copied()).join(", "));
            lines.push(self.catalogue.format("check-not-modelled", &[("names", names.into())]));
        }
        lines
    }

    /// The bound and the worst value, in milliseconds where rounding would hide the difference.
    fn amounts(&self, bound: &Bound) -> [String; 2] {
        let (figure, catalogue) = (bound.figure, self.catalogue);
        let worst = text::figure(catalogue, &bound.worst.figures, figure);
        let most = text::amount(catalogue, figure, bound.most);
        let looks_equal = most == text::amount(catalogue, figure, worst.amount);
        if bound.holds() || !looks_equal || figure.unit() == Unit::Count {
            return [most, worst.value];
        }
        [bound.most, worst.amount]
            .map(|it| catalogue.format("unit-milliseconds", &[("amount", text::number(it).into())]))
    }

    fn header(&self) -> Vec<String> {
        let keys = ["check-variant", "check-figure", "check-bound", "check-worst", "check-result"];
        keys.map(|key| self.catalogue.text(key)).into()
    }

    fn result(&self, bound: &Bound) -> String {
        let arguments = [("broken", bound.broken_runs.into()), ("runs", bound.runs.into())];
        self.catalogue.format("check-runs", &arguments)
    }

    /// What happened in the worst run of a broken bound, then its cause and the remedy.
    fn account(&self, bound: &Bound) -> Vec<String> {
        let [most, worst] = self.amounts(bound);
        let arguments = [
            ("most", most.into()),
            ("worst", worst.into()),
            ("trial", bound.worst.trial.name().into()),
            ("seed", bound.worst.seed().to_string().into()),
        ];
        let mut lines = vec![self.catalogue.format("check-broken", &arguments)];
        match bound.cause.as_ref().map(|cause| text::finding(self.catalogue, cause)) {
            Some(words) => lines.extend([
                self.catalogue.format("check-cause", &[("title", words.title.into())]),
                words.evidence,
                words.remedy,
            ]),
            None => lines.push(self.catalogue.text("check-no-cause")),
        }
        lines
    }

    /// `None` if the scenario is too long for one.
    fn link(&self, bound: &Bound) -> Option<String> {
        let place = bound.worst.variant;
        let view = View {
            playhead_us: bound.cause.as_ref().map(|cause| cause.at_us),
            others: (place > 0)
                .then(|| ("variant".to_owned(), place.to_string()))
                .into_iter()
                .collect(),
            ..View::default()
        };
        Some(self.base.address(&link::encode(&bound.worst.scenario(), &view).ok()?))
    }

    fn plain(&self, title: Option<&str>) -> String {
        let row = |(verdict, bound): (&Verdict, &Bound)| {
            let [most, worst] = self.amounts(bound);
            vec![
                safe(&verdict.name),
                bound.figure.name().to_owned(),
                most,
                worst,
                self.result(bound),
            ]
        };
        let mut parts: Vec<_> = title.map(safe).into_iter().collect();
        parts.push(output::table(self.header(), self.bounds().map(row).collect()));
        parts.extend(self.broken().map(|(verdict, bound)| {
            let heading = format!("* {}: {}", verdict.name, bound.figure.name());
            output::block(&heading, self.account(bound).into_iter().chain(self.link(bound)))
        }));
        parts.push(safe(&format!("{}. {}", self.verdict(), self.method().join(" "))));
        parts.join("\n\n")
    }

    fn markdown(&self, title: Option<&str>) -> String {
        let mark = |holds| if holds { "✅" } else { "❌" };
        let row = |cells: &[String]| format!("| {} |", cells.join(" | "));
        let title = title.map_or(String::new(), |title| format!("{}: ", markdown_text(title)));
        let mut lines = vec![
            format!("### {} {title}{}\n", mark(self.check.holds()), self.verdict()),
            markdown_text(&self.method().join(" ")) + "\n",
            row(&self.header()),
            "| --- | --- | ---: | ---: | --- |".to_owned(),
        ];
        for (verdict, bound) in self.bounds() {
            let (name, figure) =
                (markdown_text(&verdict.name), format!("`{}`", bound.figure.name()));
            let [most, worst] = self.amounts(bound);
            let result = format!("{} {}", mark(bound.holds()), self.result(bound));
            lines.push(row(&[name, figure, most, worst, result]));
        }
        for (verdict, bound) in self.broken() {
            let (name, figure) = (markdown_text(&verdict.name), bound.figure.name());
            let account = markdown_text(&self.account(bound).join(" "));
            let link = self.link(bound).map_or(String::new(), |link| {
                let link = link.replace('<', "%3C").replace('>', "%3E");
                format!(" [{}](<{link}>)", self.catalogue.text("check-open"))
            });
            lines.push(format!("\n**{name}**, `{figure}`: {account}{link}"));
        }
        lines.join("\n")
    }

    fn json(&self) -> Value {
        let bound = |it: &Bound| {
            json!({
                "figure": it.figure.name(),
                "bound": it.most,
                "worst": it.worst.figures.get(it.figure),
                "holds": it.holds(),
                "runs": it.runs,
                "broken_runs": it.broken_runs,
                "trial": it.worst.trial.name(),
                "seed": it.worst.seed(),
                "cause": it.cause.as_ref().map(|cause| advise::finding_json(cause, self.catalogue)),
                "link": self.link(it),
            })
        };
        let variant = |it: &Verdict| {
            let bounds: Vec<_> = it.bounds.iter().map(bound).collect();
            json!({"name": it.name, "holds": it.holds(), "bounds": bounds})
        };
        json!({
            "version": run::JSON_VERSION,
            "holds": self.check.holds(),
            "seeds": self.check.seeds,
            "trials": self.check.trials.iter().map(|it| it.name()).collect::<Vec<_>>(),
            "variants": self.check.variants.iter().map(variant).collect::<Vec<_>>(),
        })
    }
}
