//! Starts applications in the real clients, through the programs in `tests/clients`.

use std::collections::BTreeMap;
use std::io::Write;
use std::net::{Ipv4Addr, TcpListener};
use std::process::{Command, Stdio};
use std::{env, fs};

use groupscope::scenario::settings;
use groupscope::text::snippet::Format;
use serde_json::{Value, json};

use super::application::{Application, HOST_NAME, Settings, is_spring};

/// A port of our own that never answers, so that no client reaches anything else.
pub struct Broker {
    pub address: String,
    _listener: TcpListener,
}

impl Broker {
    pub fn new() -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        Self { address: listener.local_addr().unwrap().to_string(), _listener: listener }
    }

    /// What took effect in each application, with its place among them. Java properties are given
    /// to two releases of the client, and so have two answers.
    pub fn start(&self, applications: &[&Application]) -> Vec<(usize, Settings)> {
        let mut python = Command::new(env::var("CLIENTS_PYTHON").expect("tests/clients/check"));
        python.arg("tests/clients/load.py");
        let mut node = Command::new("node");
        node.arg("tests/clients/load.cjs");

        use Format::*;
        let programs: [(_, &[Format]); 4] = [
            (java(""), &[JavaProperties, SpringYaml, SpringProperties, SpringVariables]),
            (java("tests/clients/target/kafka-clients.jar:"), &[JavaProperties]),
            (python, &[ConfluentKafka, LibrdkafkaProperties, KafkaPython]),
            (node, &[KafkaJs]),
        ];
        let mut found = Vec::new();
        for (mut program, formats) in programs {
            let its_own = applications.iter().enumerate();
            let (places, requests): (Vec<_>, Vec<_>) = its_own
                .filter(|(_, it)| formats.contains(&it.format))
                .map(|(place, it)| (place, request(it)))
                .unzip();
            if !places.is_empty() {
                program.arg(&self.address).env("HOSTNAME", HOST_NAME);
                let printed = run(&mut program, &json!(requests).to_string());
                let answers: Vec<Settings> = serde_json::from_str(&printed).expect(&printed);
                assert_eq!(answers.len(), places.len());
                found.extend(places.into_iter().zip(answers.into_iter().map(in_one_spelling)));
            }
        }
        found
    }
}

/// `first` goes before Spring Boot's own libraries.
fn java(first: &str) -> Command {
    let libraries = fs::read_to_string("tests/clients/target/classpath").unwrap();
    let mut java = Command::new("java");
    java.args(["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Dfile.encoding=UTF-8", "-cp"]);
    java.arg(format!("{first}tests/clients/target/classes:{libraries}"));
    java.arg("groupscope.clients.Main");
    java
}

fn request(application: &Application) -> Value {
    let Application { format, files, variables, profile } = application;
    let arguments = profile.iter().map(|name| format!("--spring.profiles.active={name}"));
    let mut variables = exported(variables);
    variables.insert("HOSTNAME".to_owned(), HOST_NAME.to_owned());
    json!({
        "spring": is_spring(*format),
        "files": files.iter().cloned().collect::<BTreeMap<_, _>>(),
        "variables": variables,
        "arguments": arguments.collect::<Vec<_>>(),
    })
}

/// What a real shell makes of the assignments.
fn exported(assignments: &str) -> BTreeMap<String, String> {
    let mut shell = Command::new("/bin/sh");
    shell.env_clear().env("HOSTNAME", HOST_NAME);
    let printed = run(&mut shell, &format!("set -ae\n{assignments}\n/usr/bin/env"));
    let pairs = printed.lines().filter_map(|line| line.split_once('='));
    pairs.map(|(name, value)| (name.to_owned(), value.to_owned())).collect()
}

fn run(command: &mut Command, input: &str) -> String {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{:?} failed", command.get_program());
    String::from_utf8(output.stdout).unwrap()
}

/// The settings that the model uses, with Spring's own two.
fn in_one_spelling(found: Settings) -> Settings {
    let spelled = found.into_iter().filter_map(|(name, value)| match settings::find(&name) {
        Some(setting) => Some((name, setting.for_java(&value))),
        None => ["refused", "ack-mode", "concurrency"].contains(&&*name).then_some((name, value)),
    });
    spelled.collect()
}
