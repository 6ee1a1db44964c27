//! `groupscope svg`: the timelines as a picture.

use std::path::PathBuf;

use clap::ValueEnum;
use groupscope::chart::{self, Graph, PanelView, Rows, Theme, Viewport};
use groupscope::scenario::{Time, link};
use groupscope::text::{self, Catalogue};
use groupscope::trace::Span;
use groupscope::view::{Cursor, Presentation, Run};

use crate::output::{self, Failure};
use crate::{input, run};

#[derive(clap::Args)]
pub struct Arguments {
    /// A scenario in YAML or JSON, - for standard input, or a share link, whose zoom and selection are kept
    file: PathBuf,
    /// The picture's width; its height follows from the lanes
    #[arg(long, value_name = "PIXELS", default_value_t = 960, value_parser = clap::value_parser!(u16).range(320..=8000))]
    width: u16,
    /// The colours to draw in
    #[arg(long, value_enum, default_value_t = Colours::Light)]
    theme: Colours,
    /// What gets a lane
    #[arg(long, value_enum)]
    lanes: Option<Lanes>,
    /// What the graph under the lanes shows; delay by default
    #[arg(long, value_parser = Graph::ALL.map(Graph::word))]
    graph: Option<String>,
    /// The moment at the left edge, such as 30s
    #[arg(long, value_name = "TIME", value_parser = time)]
    from: Option<Time>,
    /// The moment at the right edge
    #[arg(long, value_name = "TIME", value_parser = time)]
    to: Option<Time>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Colours {
    Light,
    Dark,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Lanes {
    Partitions,
    Consumers,
}

fn time(text: &str) -> Result<Time, String> {
    text.parse().map_err(|fault| text::fault(&Catalogue::english(), &fault))
}

pub fn run(arguments: &Arguments, catalogue: &Catalogue) -> Result<(), Failure> {
    let loaded = input::scenario(&arguments.file, catalogue)?;
    let linked = arguments.file.to_str().and_then(|text| link::decode(text).ok());
    let linked = linked.map(|(_, view)| view).unwrap_or_default();
    let traces = run::simulate(&loaded.resolved, catalogue)?;
    let run = Run::of(&loaded.scenario, &loaded.resolved, Vec::new(), traces);

    let end_us = run.duration_us();
    let (from_us, to_us) = match (arguments.from, arguments.to) {
        (None, None) => linked.zoom_us.unwrap_or((0, end_us)),
        (from, to) => {
            let (from_us, to_us) =
                (from.map_or(0, |it| it.0), to.map_or(end_us, |it| it.0.min(end_us)));
            if from_us >= to_us {
                let length = text::duration(catalogue, end_us);
                return Err(Failure::BadInput(
                    catalogue.format("command-empty-view", &[("length", length.into())]),
                ));
            }
            (from_us, to_us)
        }
    };
    let lanes = arguments.lanes.or_else(|| Lanes::from_str(linked.other("lanes")?, false).ok());
    let graph = arguments.graph.as_deref().or(linked.other("graph"));
    let view = PanelView {
        graph: graph.and_then(Graph::named).unwrap_or_default(),
        rows: if lanes == Some(Lanes::Consumers) { Rows::Consumers } else { Rows::Partitions },
        ..PanelView::new(Viewport::new(Span { from_us, to_us }, end_us), arguments.width.into())
    };
    let theme = match arguments.theme {
        Colours::Light => Theme::Light,
        Colours::Dark => Theme::Dark,
    };
    let mut cursor = Cursor { graph: view.graph, ..Cursor::of_link(&linked, &run.timeline) };
    cursor.view.fit_to(end_us);
    let shown = Presentation::new(&run, catalogue, cursor);
    output::print(chart::svg(&shown.sheet(&view), theme, &shown.answer().sentence).trim_end())
}
