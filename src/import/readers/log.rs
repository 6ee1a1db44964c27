//! What a client's log of a rebalance states of its group: the name, the assignor, and partitions.

use super::tables::{GroupOutput, Output};
use crate::import::values::{count, looks_like_a_name};

/// Whether a client logged it. Such lines mention settings and ids without setting them.
pub(super) fn is_logged(line: &str) -> bool {
    line.contains("[Consumer ")
        || line.contains("[Producer ")
        || line.contains("Kafka version")
        || is_kafkajs(line)
}

fn is_kafkajs(line: &str) -> bool {
    line.contains("\"logger\":\"kafkajs\"")
}

/// Returns how many lines were of use.
pub(super) fn read(lines: &[&str], output: &mut Output) -> usize {
    let mut used = 0;
    for line in lines.iter().filter(|line| is_logged(line)) {
        let field = |label: &str| line.split_once(label)?.1.split([']', ',', '"', '\'']).next();
        let name = field("groupId=").or(field("\"groupId\":\"")).filter(|it| looks_like_a_name(it));
        let assignor = field("protocol='").or(field("\"groupProtocol\":\""));
        let owned =
            line.split_once("assigned partitions").or(line.split_once("\"memberAssignment\":{"));
        let Some(name) = name.filter(|_| assignor.is_some() || owned.is_some()) else { continue };
        let group = output.groups.entry(name.to_owned()).or_default();
        group.assignor = assignor.map(str::to_owned).or(group.assignor.take());
        let owned = owned.map_or("", |(_, rest)| rest);
        if is_kafkajs(line) {
            group.client_id = "kafkajs".to_owned();
            // `"orders":[0,1],"audit":[2]}`
            for (topic, numbers) in owned
                .split('}')
                .take(1)
                .flat_map(|it| it.split(']'))
                .filter_map(|it| it.split_once(":["))
            {
                numbers.split(',').for_each(|it| note(group, topic.trim_matches([',', '"']), it));
            }
        } else {
            for (topic, number) in
                owned.split([' ', ',', '[', ']', '"']).filter_map(|it| it.rsplit_once('-'))
            {
                note(group, topic, number);
            }
        }
        used += 1;
    }
    used
}

fn note(group: &mut GroupOutput, topic: &str, number: &str) {
    if let Some(number) = count(number).filter(|_| looks_like_a_name(topic)) {
        group.is_from_a_log |= group.offsets.is_empty();
        group.offsets.entry((topic.to_owned(), number)).or_default();
    }
}
