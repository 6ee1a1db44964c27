//! A value that runs on into the next setting must not carry a password out of the paste.

use groupscope::text::{self, Catalogue};

use super::{attempt, told};
use crate::engine::cases;
use crate::engine::random::Dice;

const SECRET: &str = "hunter2";

#[test]
fn a_value_that_runs_on_into_a_password_is_never_repeated() {
    let settings = [
        "group.id=orders",
        "client.id=app",
        "group.instance.id=a",
        "max.poll.records=100",
        "session.timeout.ms=9000",
        "auto.offset.reset=latest",
        "partition.assignment.strategy=range",
        "mp.messaging.incoming.a.group.id=orders",
        "mp.messaging.incoming.a.topic=orders",
    ];
    for setting in settings {
        let (key, value) = setting.split_once('=').unwrap();
        let pastes = [
            format!("{setting};sasl.password={SECRET}"),
            format!("{setting} sasl.password={SECRET}"),
            format!("{setting}&sasl.password=a,{SECRET}"),
            format!("{setting}\\\n  ssl.key.password={SECRET}"),
            format!("data:\n  consumer.properties: >\n    {setting}\n    password={SECRET}"),
            format!("kafka:\n  {key}: {value}\n    sasl.password={SECRET}"),
        ];
        let others = ["", "\n---\nfetch.min.bytes=1\nmp.messaging.incoming.b.group.id=other"];
        for paste in pastes.iter().flat_map(|paste| others.map(|more| format!("{paste}{more}"))) {
            let shown = everything_shown(&paste);
            assert!(!shown.contains(SECRET), "{paste}\n\n{shown}");
        }
    }
}

/// Everything that can leave the importer. Links and exports are made of the scenario alone.
fn everything_shown(paste: &str) -> String {
    let words = Catalogue::english();
    match attempt(paste, &[]) {
        Ok(import) => format!("{import:?}{}{}", told(&import), import.scenario.to_yaml()),
        Err(refusal) => format!("{refusal:?}{}", text::refusal(&words, &refusal)),
    }
}

#[test]
fn a_secret_that_is_planted_anywhere_in_a_paste_stays_there() {
    let samples: Vec<String> =
        super::samples::samples().keys().map(|name| super::file(name)).collect();
    for seed in cases(1_500) {
        let dice = &mut Dice::new(seed);
        let mut lines: Vec<String> = dice.pick(&samples).lines().map(str::to_owned).collect();
        let key = dice.pick(&["sasl.password", "ssl.key.password", "KAFKA_PASSWORD", "password"]);
        let sign = dice.pick(&["=", ": ", " = ", "=\"", "\": \""]);
        let joint =
            dice.pick(&[";", ",", " ", "&", "\t", "\\n", "\\\n", "\n", "\n        ", ", ", "|"]);
        let last = lines.len() as u64 - 1;
        lines[dice.between(0, last) as usize] += &format!("{joint}{key}{sign}{SECRET}");
        for _ in 0..dice.between(0, 2) {
            let line = &mut lines[dice.between(0, last) as usize];
            *line = match dice.between(0, 2) {
                0 => format!("    {line}"),
                1 => line.replace(": |", ": >"),
                _ => line.trim_start().to_owned(),
            };
        }
        let paste = lines.join(dice.pick(&["\n", "\n", "\n", "\r\n", " ", "\\n"]));
        let shown = everything_shown(&paste);
        assert!(!shown.contains(SECRET), "seed {seed}\n{paste}\n\n{shown}");
    }
}
