//! `groupscope logs`: the rebalances that real logs tell of.

use std::path::{Path, PathBuf};

use groupscope::chart::{self, PanelView, Theme, Viewport};
use groupscope::logs::{Clocks, Incident, Options, Reader, Refusal, Zone};
use groupscope::scenario::{MILLISECOND, Micros};
use groupscope::text::{self, Catalogue, logs};
use groupscope::view::{Cursor, Presentation, Run, Shared};
use groupscope::{analysis, sim};
use serde_json::{Value, json};

use crate::input;
use crate::output::{self, Failure};

const SVG_WIDTH_PX: f32 = 960.0;

#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("form").args(["json", "svg", "html", "scenario"])))]
pub struct Arguments {
    /// Logs of clients or brokers, plain or gzipped; - for standard input
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// The group to tell of, if there are several
    #[arg(long, value_name = "NAME")]
    group: Option<String>,
    /// The time zone of stamps that state none, such as +08:00; UTC by default
    #[arg(long, value_parser = zone, allow_hyphen_values = true)]
    zone: Option<Zone>,
    /// What to do where the sources' clocks disagree
    #[arg(long, value_parser = ["align", "keep"])]
    clocks: Option<String>,
    /// Print who held what, and what changed the group
    #[arg(long)]
    json: bool,
    /// Print the story and its timeline as a picture
    #[arg(long)]
    svg: bool,
    /// Print the picture as a page, with the lines behind each cause
    #[arg(long)]
    html: bool,
    /// Print a scenario that replays the logs
    #[arg(long)]
    scenario: bool,
}

fn zone(text: &str) -> Result<Zone, String> {
    text.parse().map_err(|()| Catalogue::english().text("logs-bad-zone"))
}

pub fn run(arguments: &Arguments, words: &Catalogue) -> Result<(), Failure> {
    let incident = Shared::new(read(arguments, words)?);
    if arguments.json {
        return output::print_json(&to_json(&incident));
    } else if arguments.scenario {
        return print_replay(&incident, words);
    }
    let run = Run::of_logs(incident.clone());
    let variant = &run.variants()[0];
    let story = logs::story(words, &incident, variant);
    if arguments.svg || arguments.html {
        let view = PanelView::new(Viewport::whole(run.duration_us()), SVG_WIDTH_PX);
        let svg = chart::svg(
            &Presentation::new(&run, words, Cursor::default()).sheet(&view),
            Theme::Light,
            &story[0],
        );
        return output::print(&if arguments.html {
            logs::html(words, &incident, &story, &svg)
        } else {
            svg
        });
    }
    let causes = incident.causes.iter().map(|cause| {
        let places: Vec<_> =
            cause.lines.iter().map(|&it| logs::line_place(&incident.lines[it as usize])).collect();
        format!(
            "{}  {}  ({})",
            text::moment(&incident.trace, cause.at_us, 1),
            logs::cause(words, &incident, cause),
            places.join(", ")
        )
    });
    let findings = analysis::diagnose(variant).into_iter().map(|finding| {
        let told = text::finding(words, &finding);
        output::block(&told.title, [told.evidence, told.remedy])
    });
    let parts = [
        story.iter().map(|it| output::safe(it)).collect::<Vec<_>>().join("\n"),
        output::block(&words.text("logs-causes"), causes),
    ];
    let gaps = output::block(&words.text("logs-gaps"), logs::gaps(words, &incident));
    output::print(&parts.into_iter().chain(findings).chain([gaps]).collect::<Vec<_>>().join("\n\n"))
}

fn read(arguments: &Arguments, words: &Catalogue) -> Result<Incident, Failure> {
    let refused = |refusal: Refusal| {
        let flag = match refusal {
            Refusal::WhichGroup(_) | Refusal::TooManyLines => Some("command-logs-group"),
            Refusal::ClocksDisagree { lacks_zone: true, .. } => Some("command-logs-zone"),
            Refusal::ClocksDisagree { .. } => Some("command-logs-clocks"),
            _ => None,
        };
        let sentences: Vec<_> = [logs::refusal(words, &refusal)]
            .into_iter()
            .chain(flag.map(|it| words.text(it)))
            .collect();
        Failure::BadInput(sentences.join(" "))
    };
    let clocks = arguments
        .clocks
        .as_ref()
        .map(|it| if it == "align" { Clocks::Align } else { Clocks::Keep });
    let mut reader =
        Reader::new(Options { group: arguments.group.clone(), zone: arguments.zone, clocks });
    for file in &arguments.files {
        let name = if file == Path::new("-") { "stdin".into() } else { file.to_string_lossy() };
        reader.add(&name, input::open(file, words)?).map_err(refused)?;
    }
    reader.finish().map_err(refused)
}

fn to_json(incident: &Incident) -> Value {
    let trace = &incident.trace;
    let unix_ms = |at_us: Micros| incident.from_ms + (at_us / MILLISECOND) as i64;
    let ownership = analysis::ownership(trace).into_iter().map(|it| {
        let [from_ms, to_ms] = [it.from_ms, it.to_ms].map(|it| unix_ms(it * MILLISECOND));
        json!({"partition": it.partition, "consumer": it.consumer, "from_ms": from_ms, "to_ms": to_ms})
    });
    let causes = incident.causes.iter().map(|it| {
        let consumer = it.consumer.map(|id| &trace.consumers[id as usize].name);
        json!({"at_ms": unix_ms(it.at_us), "cause": it.kind, "consumer": consumer, "inferred": it.is_inferred})
    });
    json!({
        "version": 1,
        "group": Some(&trace.groups[0].name).filter(|name| !name.is_empty()),
        "from_ms": incident.from_ms,
        "to_ms": unix_ms(trace.duration_us),
        "ownership": ownership.collect::<Value>(),
        "causes": causes.collect::<Value>(),
    })
}

fn print_replay(incident: &Incident, words: &Catalogue) -> Result<(), Failure> {
    let replay =
        incident.replay.as_ref().ok_or_else(|| Failure::BadInput(words.text("logs-no-replay")))?;
    let played = replay.scenario.resolve().ok().and_then(|(resolved, _)| sim::run(&resolved).ok());
    played
        .iter()
        .for_each(|traces| output::note(words, &logs::likeness(words, &traces[0], &replay.trace)));
    output::print(&replay.scenario.to_yaml())
}
