//! The configurations in `tests/clients/spring`, each with what takes effect in Spring Boot.
//!
//! `=== title` starts a case. In it, `@@` starts a file, `variables`, a `profile` that is given on
//! the command line, or what `takes effect`.

use std::fs;

use groupscope::text::snippet::Format;

use super::application::{Application, Settings};
use super::assert_no_faults;
use super::real_software::Broker;

struct Case {
    title: String,
    application: Application,
    takes_effect: Settings,
}

impl Case {
    fn read(text: &str) -> Self {
        let mut parts = text.split("\n@@ ");
        let title = parts.next().unwrap().to_owned();
        let (mut files, mut variables, mut profile) = (Vec::new(), String::new(), None);
        let mut takes_effect = Settings::new();
        for part in parts {
            match part.split_once('\n').unwrap_or((part, "")) {
                ("variables", text) => variables = format!("{text}\n"),
                ("profile", name) => profile = Some(name.to_owned()),
                ("takes effect", text) => {
                    let lines = text.lines().filter(|line| !line.is_empty());
                    let pairs = lines.map(|line| line.split_once('=').unwrap_or((line, "")));
                    takes_effect.extend(pairs.map(|(name, value)| (name.into(), value.into())));
                }
                (name, text) => files.push((name.to_owned(), format!("{text}\n"))),
            }
        }
        let application = Application { format: Format::SpringYaml, files, variables, profile };
        Self { title, application, takes_effect }
    }

    fn is_refused(&self) -> bool {
        self.takes_effect.contains_key("refused")
    }

    fn fault(&self, found: &Settings) -> String {
        let Self { title, application, takes_effect } = self;
        format!("=== {title}\n{application}recorded {takes_effect:?}\nfound {found:?}")
    }
}

fn cases() -> Vec<Case> {
    let files = fs::read_dir("tests/clients/spring").unwrap();
    let mut paths: Vec<_> = files.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let text: String = paths.iter().map(|path| fs::read_to_string(path).unwrap()).collect();
    let cases: Vec<_> = format!("\n{text}").split("\n=== ").skip(1).map(Case::read).collect();
    assert!(cases.len() > 200);
    cases
}

#[test]
#[ignore = "needs the real clients"]
fn spring_boot_does_what_is_recorded() {
    let cases = cases();
    let applications: Vec<_> = cases.iter().map(|it| &it.application).collect();
    assert_no_faults(Broker::new().start(&applications).iter().filter_map(|(place, found)| {
        let case = &cases[*place];
        let agrees = match case.is_refused() {
            true => found.contains_key("refused"),
            false => *found == case.takes_effect,
        };
        (!agrees).then(|| case.fault(found))
    }));
}

#[test]
fn the_importer_reads_what_spring_boot_reads() {
    assert_no_faults(cases().iter().filter_map(|case| {
        let mut imported = case.application.imported();
        // Spring's own defaults need not be written down.
        for (name, default) in [("ack-mode", "BATCH"), ("enable.auto.commit", "false")] {
            if !case.takes_effect.contains_key(name) {
                imported.settings.retain(|key, value| (&**key, &**value) != (name, default));
            }
        }
        // Spring overlooks a key that is a list, where the importer's parser names it as a mistake.
        let agrees = match case.is_refused() || case.title.starts_with("Brackets without quotes") {
            true => imported.is_doubted,
            false => imported.settings == case.takes_effect,
        };
        (!agrees).then(|| case.fault(&imported.settings))
    }));
}
