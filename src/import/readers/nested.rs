//! YAML and JSON: Spring's files, Kubernetes manifests, Compose files and Helm values.

use super::{Paste, Style, UNKNOWN, Workload, lines};
use crate::import::names::is_variable;
use crate::import::values::count;
use crate::scenario::yaml::{self, Node, Value};
use crate::scenario::{Fault, Position, Problem};

/// Reads each stretch of YAML among `lines`, and hands the rest to the line reader.
pub(super) fn read(lines: &[&str], paste: &mut Paste) -> Result<(), Problem> {
    let (mut flat_from, mut next) = (0, 0);
    while next < lines.len() {
        let length = stretch(&lines[next..]);
        if length == 0 {
            next += 1;
            continue;
        }
        let margin = indent(lines[next]);
        let part = &lines[next..next + length];
        let text: String = part.iter().map(|line| parsable(line, margin) + "\n").collect();
        match yaml::further_documents(&text, &mut paste.yaml_bytes) {
            Ok(documents) => {
                lines::read(&lines[flat_from..next], paste);
                flat_from = next + length;
                for document in &documents {
                    paste.document += u32::from(documents.len() > 1 || text.starts_with("---"));
                    walk(document, "", paste);
                }
            }
            // A dictionary in a program, or prose; the line reader gets what it can.
            Err(problem) if is_not_yaml(&problem, &text) => {}
            Err(mut problem) => {
                let shifted = |at: Position| Position { line: at.line + next as u32, ..at };
                problem.position = problem.position.map(shifted);
                return Err(problem);
            }
        }
        next += length;
    }
    lines::read(&lines[flat_from..], paste);
    Ok(())
}

fn is_not_yaml(problem: &Problem, text: &str) -> bool {
    let is_a_file = text.lines().any(|line| {
        ["spring:", "kafka:", "spring.kafka:", "env:"].contains(&line.trim())
            || line.starts_with("kind:")
    });
    !is_a_file && !matches!(*problem.fault, Fault::PastLimit(_))
}

/// How many of `lines` belong to YAML that starts on the first; 0 if none does.
fn stretch(lines: &[&str]) -> usize {
    let first = lines[0].trim();
    let margin = indent(lines[0]);
    if first == "{" || first.starts_with("{\"") {
        let closes = |line: &&str| indent(line) <= margin && line.trim_end().ends_with('}');
        return lines.iter().position(closes).map_or(lines.len(), |last| last + 1);
    }
    let opens = match entry(first.strip_prefix("- ").unwrap_or(first)) {
        Some(("try" | "else" | "except" | "finally", _)) => false,
        Some(("name", _)) if first.starts_with("- ") => true,
        Some(("apiVersion" | "kind", _)) => true,
        Some((_, value)) => value.is_empty() || value.starts_with(['#', '|', '{', '&']),
        None => first == "---",
    };
    let belongs = |line: &&&str| {
        let text = line.trim();
        text.is_empty()
            || text.starts_with(['#'])
            || text.starts_with("{{")
            || indent(line) > margin
            || (indent(line) == margin
                && (text == "---" || text.starts_with("- ") || entry(text).is_some()))
    };
    if opens { 1 + lines[1..].iter().take_while(belongs).count() } else { 0 }
}

fn entry(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once(':')?;
    let is_key = |letter: char| letter.is_ascii_alphanumeric() || "._-/%\"'[]".contains(letter);
    let is_entry = key.chars().all(is_key) && (value.is_empty() || value.starts_with([' ', '\t']));
    (is_entry && !key.is_empty()).then_some((key, value.trim()))
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches([' ', '\t']).len()
}

/// Without the margin, and without what Helm or Maven would have filled in.
fn parsable(line: &str, margin: usize) -> String {
    let line = &line[margin.min(indent(line))..];
    if line.trim_start().starts_with("{{") {
        return String::new();
    }
    match line.split_once(": ") {
        Some((key, value)) if value.contains("{{") || value.starts_with('@') => {
            format!("{key}: {UNKNOWN}")
        }
        _ => line.to_owned(),
    }
}

fn walk(node: &Node, key: &str, paste: &mut Paste) {
    match &node.value {
        Value::Null => {}
        // A file inside a ConfigMap, or a script.
        Value::Text(text) if text.trim().contains('\n') || is_file_name(key) => {
            embedded(key, text, paste)
        }
        Value::Text(text) | Value::Literal(text) => leaf(key, text, paste),
        Value::List(items) => {
            let words: Vec<&str> = items.iter().filter_map(Node::text).collect();
            let (assignments, values): (Vec<&str>, Vec<&str>) =
                words.iter().partition(|word| word.contains('='));
            lines::read(&assignments, paste);
            if !values.is_empty() {
                leaf(key, &values.join(","), paste);
            }
            items
                .iter()
                .filter(|item| item.text().is_none())
                .for_each(|item| walk(item, key, paste));
        }
        Value::Map(entries) => {
            let name = node.get("name").and_then(Node::text);
            match (name, node.get("value").map(Node::text), node.get("valueFrom")) {
                (Some(name), Some(Some(value)), _) => return leaf(name, value, paste),
                (Some(name), _, Some(_)) => return leaf(name, UNKNOWN, paste),
                _ => {}
            }
            let kind = node.get("kind").and_then(Node::text);
            if kind == Some("Secret") {
                return;
            }
            let before = paste.meaningful;
            for (name, child) in entries {
                let starts_afresh =
                    key.is_empty() || is_variable(name) || (key == "data" && name.contains('.'));
                // Longer than any setting's; and a long prefix would be copied for every child.
                let prefix = &key[..key.floor_char_boundary(200)];
                walk(
                    child,
                    &if starts_afresh { name.clone() } else { format!("{prefix}.{name}") },
                    paste,
                );
            }
            if let Some(kind @ ("Deployment" | "StatefulSet" | "DeploymentConfig" | "Rollout")) =
                kind
            {
                let replicas = node.get("spec").and_then(|spec| spec.get("replicas"));
                paste.workloads.push(Workload {
                    replicas: replicas.and_then(Node::text).and_then(count),
                    has_stable_hosts: kind == "StatefulSet",
                    sets_kafka: paste.meaningful > before,
                });
            }
        }
    }
}

fn leaf(key: &str, value: &str, paste: &mut Paste) {
    paste.add(key, value, Style::Literal);
    lines::read_options(key, value, paste);
}

fn is_file_name(key: &str) -> bool {
    [".properties", ".conf", ".env"].iter().any(|ending| key.ends_with(ending))
}

fn embedded(key: &str, text: &str, paste: &mut Paste) {
    const DEEPEST: u32 = 2;
    let is_for_others = ["producer", "admin", "annotations"].iter().any(|word| key.contains(word));
    if is_for_others || paste.embedding == DEEPEST {
        return;
    }
    if key.ends_with("strategy") {
        return paste.add(key, text, Style::Literal);
    }
    paste.embedding += 1;
    let lines: Vec<&str> = text.lines().collect();
    if read(&lines, paste).is_err() {
        lines::read(&lines, paste);
    }
    paste.embedding -= 1;
}
