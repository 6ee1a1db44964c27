//! `groupscope assign`: runs an assignor on each group in a file of JSON lines.

use std::path::PathBuf;

use groupscope::assign::question::{Flaw, WrittenQuestion};
use groupscope::scenario::yaml;
use groupscope::text::{self, Catalogue};
use serde_json::Deserializer;

use crate::input;
use crate::output::{self, Failure, safe};

/// Far more than a scenario may have, because one file holds many groups.
const LONGEST_BYTES: u64 = 16 << 20;
const MOST_PARTITIONS_IN_ALL: u64 = 2_000_000;
const MOST_NOTES: usize = 100;

#[derive(clap::Args)]
#[command(after_help = r#"Example of a line:
  {"assignor":"range","topics":{"orders":3},"members":[{"id":"a","topics":["orders"]}]}
A member may also have "instance_id", "owned" (as ["orders-0"]) and "generation"."#)]
pub struct Arguments {
    /// One group a line, in JSON; or - for standard input
    file: PathBuf,
}

/// Prints nothing unless every group is valid, so that answers always line up with questions.
pub fn run(arguments: &Arguments, catalogue: &Catalogue) -> Result<(), Failure> {
    let file = &arguments.file;
    let source =
        yaml::mend(&input::text_up_to(file, LONGEST_BYTES, "assign-limit-text", catalogue)?);
    let in_file = |message: String| input::from_file(file, &message, catalogue);
    let on_line = |line: usize, message: String| {
        let arguments = [("line", line.into()), ("message", message.into())];
        in_file(catalogue.format("assign-on-line", &arguments))
    };

    if source.trim_start().starts_with('[') {
        return Err(Failure::BadInput(in_file(catalogue.text("assign-list"))));
    }
    let mut groups = Deserializer::from_str(&source).into_iter::<WrittenQuestion>();
    let (mut line, mut read_bytes) = (1, 0);
    let (mut questions, mut partitions, mut notes) = (Vec::new(), 0, 0);
    while let Some(written) = groups.next() {
        let written = written.map_err(|error| {
            let cause = [("cause", error.to_string().into())];
            Failure::BadInput(in_file(catalogue.format("assign-not-a-group", &cause)))
        })?;
        line += source[read_bytes..groups.byte_offset()].matches('\n').count();
        read_bytes = groups.byte_offset();

        let question = written
            .resolve()
            .map_err(|flaw| Failure::BadInput(on_line(line, describe(flaw, catalogue))))?;
        partitions += question.partitions();
        if partitions > MOST_PARTITIONS_IN_ALL {
            return Err(Failure::BadInput(on_line(
                line,
                catalogue.text("assign-limit-partitions"),
            )));
        }
        for name in question.missing_topics.iter().take(MOST_NOTES - notes) {
            notes += 1;
            let note = catalogue.format("assign-missing-topic", &[("name", name.into())]);
            output::note(catalogue, &on_line(line, note));
        }
        questions.push(question);
    }
    if questions.is_empty() {
        return Err(Failure::BadInput(in_file(catalogue.text("assign-empty"))));
    }
    questions.iter().try_for_each(|question| {
        let answer = serde_json::to_string(&question.answer()).map_err(std::io::Error::from)?;
        output::print(&safe(&answer))
    })
}

fn describe(flaw: Flaw, catalogue: &Catalogue) -> String {
    let (key, name) = match flaw {
        Flaw::UnknownAssignor(name) => ("assign-unknown-assignor", name),
        Flaw::RepeatedId(name) => ("assign-repeated-id", name),
        Flaw::RepeatedInstanceId(name) => ("assign-repeated-instance-id", name),
        Flaw::NotAPartition(name) => ("assign-not-a-partition", name),
        Flaw::PastLimit(fault) => return text::fault(catalogue, &fault),
    };
    catalogue.format(key, &[("name", name.into())])
}
