//! Importing settings and tool output.

mod kinds;
mod limits;
mod samples;
mod secrets;
mod settings;
mod tools;

use groupscope::import::{Answers, Ask, Import, Refusal, import};
use groupscope::text::{self, Catalogue};

fn attempt(text: &str, answered: &[(Ask, &str)]) -> Result<Import, Refusal> {
    let mut answers = Answers::default();
    answered.iter().for_each(|(ask, text)| answers.set(*ask, text));
    import(&[text.into()], &answers)
}

fn imported(text: &str, answered: &[(Ask, &str)]) -> Import {
    attempt(text, answered).unwrap_or_else(|refusal| panic!("{refusal:?}\n{text}"))
}

fn refusal(text: &str) -> String {
    text::refusal(&Catalogue::english(), &attempt(text, &[]).unwrap_err())
}

/// The consumer's settings as `name=value`, in the order of the table of settings.
fn config(import: &Import) -> String {
    let settings = groupscope::scenario::settings::MODELLED.iter();
    let given = settings
        .filter_map(|it| Some(format!("{}={}", it.name, import.facts.config.get(it.name)?)));
    given.collect::<Vec<_>>().join(" ")
}

/// Everything that the user is told.
fn told(import: &Import) -> String {
    let text = text::import_text(&Catalogue::english(), import);
    [text.read, text.assumed, text.ignored].concat().join("\n")
}

fn file(path: &str) -> String {
    std::fs::read_to_string(format!("tests/data/imports/{path}")).unwrap()
}
