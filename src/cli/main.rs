//! The `groupscope` command.

mod advise;
mod assign;
mod check;
mod import;
mod input;
mod link;
mod logs;
mod output;
mod page;
mod plan;
mod progress;
mod run;
mod svg;
mod sweep;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use groupscope::text::Catalogue;

/// Simulates Kafka consumer-group rebalances.
#[derive(Parser)]
#[command(name = "groupscope", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the page on this machine, and open it
    Serve(page::ServeArguments),
    /// Simulate a scenario and compare its variants
    Run(run::Arguments),
    /// Hold a scenario against its `expect` on many seeds; exit with 3 if a bound is broken
    Check(check::Arguments),
    /// Say what is wrong with a group, and search for settings that do better
    Advise(advise::Arguments),
    /// Vary one input, and show where the variants change places or a promise holds
    Sweep(sweep::Arguments),
    /// Run one of Kafka's assignors on each group in a file
    Assign(assign::Arguments),
    /// Print a link that opens a scenario in the page
    Link(link::Arguments),
    /// Make a scenario from a consumer's settings and the output of Kafka's tools
    Import(import::Arguments),
    /// Tell from the logs of clients and brokers what a group went through, and why
    Logs(logs::Arguments),
    /// Print one file that holds the page and a scenario, and opens from disk
    Html(page::HtmlArguments),
    /// Print the timelines as an SVG picture
    Svg(svg::Arguments),
    #[command(hide = true)]
    Plan(plan::Arguments),
}

/// A usage error quotes the argument at fault, so it is made again from escaped arguments.
fn arguments() -> Arguments {
    Arguments::try_parse().unwrap_or_else(|error| {
        let escaped = std::env::args_os().map(|word| output::safe(&word.to_string_lossy()));
        Arguments::try_parse_from(escaped).err().unwrap_or(error).exit()
    })
}

fn main() -> ExitCode {
    let catalogue = Catalogue::english();
    let outcome = match arguments().command {
        Command::Run(arguments) => run::run(&arguments, &catalogue),
        Command::Check(arguments) => check::run(&arguments, &catalogue),
        Command::Advise(arguments) => advise::run(&arguments, &catalogue),
        Command::Sweep(arguments) => sweep::run(&arguments, &catalogue),
        Command::Assign(arguments) => assign::run(&arguments, &catalogue),
        Command::Link(arguments) => link::run(&arguments, &catalogue),
        Command::Import(arguments) => import::run(&arguments, &catalogue),
        Command::Logs(arguments) => logs::run(&arguments, &catalogue),
        Command::Serve(arguments) => page::serve(&arguments, &catalogue),
        Command::Html(arguments) => page::html(&arguments, &catalogue),
        Command::Svg(arguments) => svg::run(&arguments, &catalogue),
        Command::Plan(arguments) => plan::run(&arguments, &catalogue),
    };
    outcome.map_or_else(|failure| failure.report(&catalogue), |()| ExitCode::SUCCESS)
}
