//! Settings in the syntax of each format. No value can end its own line or string.

use std::fmt::Write;

use super::{Entry, Format, Section, Value};
use crate::scenario::yaml::{self, Node};
use crate::scenario::{Assignor, is_unprintable, settings};

/// Spring fills it in from the environment.
const SPRING_HOST_NAME: &str = "${HOSTNAME}";
const JAVA_HOST_NAME: &str = "${env:HOSTNAME}";
/// Containers have the variable, but a service manager or a shell need not pass it on.
const PYTHON_HOST_NAME: &str = r#"os.environ.get("HOSTNAME") or socket.gethostname()"#;

/// In code, `own_settings` is a comment that stands for the arguments which the user already has.
pub(super) fn write(format: Format, entries: &[Entry], own_settings: &str) -> String {
    let lines = |line: &dyn Fn(&Entry) -> String| -> String {
        entries.iter().map(|entry| line(entry) + "\n").collect()
    };
    match format {
        _ if entries.is_empty() => String::new(),
        Format::JavaProperties => {
            lines(&|it| format!("{}={}", it.name, property(&plain(&it.value, JAVA_HOST_NAME))))
        }
        // librdkafka's tools read to the end of the line, and know no escapes.
        Format::LibrdkafkaProperties | Format::Words => {
            lines(&|it| format!("{}={}", it.name, one_line(&plain(&it.value, ""))))
        }
        // A document of its own wins over those before it, whatever profile they are for. Spring
        // would take `#---` for a comment here, since it follows one.
        Format::SpringProperties => {
            let key = |it: &Entry| spring_path(it).join(".");
            "!---\n".to_owned() + &lines(&|it| format!("{}={}", key(it), property(&spring(it))))
        }
        Format::SpringYaml => "---\n".to_owned() + &spring_yaml(entries),
        Format::SpringVariables => lines(&|it| {
            let name = spring_path(it).join("_").replace('.', "_").replace('-', "");
            format!("{}={}", name.to_ascii_uppercase(), shell_word(&spring(it)))
        }),
        Format::ConfluentKafka => {
            let items = lines(&|it| format!("    \"{}\": {},", it.name, python(&it.value)));
            let imports = python_imports(entries) + "from confluent_kafka import Consumer\n";
            format!("{imports}\nconsumer = Consumer({{\n    {own_settings}{items}}})\n")
        }
        Format::KafkaPython => {
            let arguments = lines(&|it| match &it.value {
                Value::Assignors(list) => format!("    {}=[{}],", it.name, names(list, ", ")),
                value => format!("    {}={},", it.name, python(value)),
            });
            let imports = python_imports(entries) + &kafka_python_imports(entries);
            format!("{imports}\nconsumer = KafkaConsumer(\n    {own_settings}{arguments})\n")
        }
        Format::KafkaJs => kafkajs(entries, own_settings),
    }
}

pub(super) fn one_line(text: &str) -> String {
    text.replace(is_unprintable, " ")
}

fn names(assignors: &[(Assignor, &str)], separator: &str) -> String {
    assignors.iter().map(|&(_, name)| name).collect::<Vec<_>>().join(separator)
}

/// For the formats in which every value is text.
fn plain(value: &Value, host_name: &str) -> String {
    match value {
        Value::Number(text) | Value::Text(text) => text.clone(),
        Value::Flag(flag) => flag.to_string(),
        Value::Assignors(list) => names(list, ","),
        Value::HostName => host_name.to_owned(),
    }
}

/// Java reads these files as Latin-1, so all but printable ASCII is escaped.
fn property(text: &str) -> String {
    let mut escaped = String::new();
    for unit in text.encode_utf16() {
        match u8::try_from(unit).map(char::from) {
            Ok(letter @ ('\\' | ' ' | '#' | '"' | '\'' | '/')) => escaped.extend(['\\', letter]),
            Ok(letter) if letter.is_ascii_graphic() => escaped.push(letter),
            _ => _ = write!(escaped, "\\u{unit:04x}"),
        }
    }
    escaped
}

/// The host's name stays unquoted, since Docker would keep the quotes. If no shell has filled it
/// in on the way, Spring does.
fn shell_word(text: &str) -> String {
    if text == SPRING_HOST_NAME || text.split(',').all(settings::is_a_name) {
        return text.to_owned();
    }
    format!("'{}'", one_line(text).replace('\'', "'\\''"))
}

/// Kafka's settings go under `consumer.properties`, which wins over every other key of Spring's.
fn spring_path(entry: &Entry) -> Vec<&'static str> {
    match entry.section {
        Section::Listener => vec!["spring", "kafka", "listener", entry.name],
        _ => vec!["spring", "kafka", "consumer", "properties", entry.name],
    }
}

/// A backslash keeps Spring from taking a user's text for a placeholder.
fn spring(entry: &Entry) -> String {
    match &entry.value {
        Value::Text(text) => text.replace("${", "\\${"),
        value => plain(value, SPRING_HOST_NAME),
    }
}

fn spring_yaml(entries: &[Entry]) -> String {
    let mut sorted: Vec<_> = entries.iter().collect();
    sorted.sort_by_key(|entry| entry.section == Section::Listener);
    let (mut out, mut previous) = (String::new(), Vec::new());
    for entry in sorted {
        let path = spring_path(entry);
        let shared = path.iter().zip(&previous).take_while(|(a, b)| a == b).count();
        for (depth, key) in path.iter().enumerate().skip(shared) {
            let line_end = if depth + 1 == path.len() { " " } else { "\n" };
            _ = write!(out, "{}{key}:{line_end}", "  ".repeat(depth));
        }
        let scalar = match entry.value {
            Value::Text(_) => yaml::Value::Text(spring(entry)),
            _ => yaml::Value::Literal(spring(entry)),
        };
        _ = writeln!(out, "{}", Node::from(scalar).to_line());
        previous = path;
    }
    out
}

/// A string that Python and JavaScript read alike.
fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for letter in text.chars() {
        match letter {
            '"' | '\\' => quoted.extend(['\\', letter]),
            _ if is_unprintable(letter) => _ = write!(quoted, "\\u{:04x}", u32::from(letter)),
            _ => quoted.push(letter),
        }
    }
    quoted + "\""
}

fn python(value: &Value) -> String {
    match value {
        Value::Number(digits) => digits.clone(),
        Value::Flag(flag) => if *flag { "True" } else { "False" }.to_owned(),
        Value::HostName => PYTHON_HOST_NAME.to_owned(),
        text => quoted(&plain(text, "")),
    }
}

fn python_imports(entries: &[Entry]) -> String {
    let needs_host = entries.iter().any(|entry| matches!(entry.value, Value::HostName));
    if needs_host { "import os\nimport socket\n\n" } else { "" }.to_owned()
}

fn assignors(entries: &[Entry]) -> impl Iterator<Item = &(Assignor, &'static str)> {
    entries.iter().flat_map(|entry| match &entry.value {
        Value::Assignors(list) => list.as_slice(),
        _ => &[],
    })
}

fn kafka_python_imports(entries: &[Entry]) -> String {
    let mut imports = "from kafka import KafkaConsumer\n".to_owned();
    for (assignor, class) in assignors(entries) {
        let module = match assignor {
            Assignor::Range => "range",
            Assignor::RoundRobin => "roundrobin",
            Assignor::Sticky => "sticky.sticky_assignor",
            Assignor::CooperativeSticky => "cooperative_sticky",
        };
        _ = writeln!(imports, "from kafka.coordinator.assignors.{module} import {class}");
    }
    imports
}

/// KafkaJS passes over an option that is given to the wrong call, without a word.
fn kafkajs(entries: &[Entry], own_settings: &str) -> String {
    let mut out = String::new();
    if assignors(entries).next().is_some() {
        out += "const { PartitionAssigners } = require(\"kafkajs\");\n";
    }
    for (section, call) in [
        (Section::Client, "const kafka = new Kafka"),
        (Section::Consumer, "const consumer = kafka.consumer"),
        (Section::Subscription, "await consumer.subscribe"),
        (Section::Listener, "await consumer.run"),
    ] {
        let mut options = String::new();
        for entry in entries.iter().filter(|entry| entry.section == section) {
            let value = match &entry.value {
                Value::Text(text) => quoted(text),
                Value::Assignors(list) => format!("[{}]", names(list, ", ")),
                value => plain(value, "process.env.HOSTNAME"),
            };
            _ = writeln!(options, "  {}: {value},", entry.name);
        }
        if !options.is_empty() {
            _ = writeln!(out, "{call}({{\n  {own_settings}{options}}});");
        }
    }
    out
}
