//! The output of `kafka-consumer-groups`, `kafka-topics` and `rpk group describe`.

use std::collections::BTreeMap;

use super::LONGEST_VALUE;
use super::columns::Header;
use crate::import::values::{count, looks_like_a_name, number};

#[derive(Default)]
pub struct Output {
    /// By name, which is empty where an old release printed none.
    pub groups: BTreeMap<String, GroupOutput>,
    /// Partition counts, from `kafka-topics`.
    pub topics: BTreeMap<String, u32>,
    pub does_not_exist: bool,
    pub has_failed: bool,
    /// Counts the tables read.
    table: u32,
}

#[derive(Default)]
pub struct GroupOutput {
    /// By topic and partition: the first and the last snapshot.
    pub offsets: BTreeMap<(String, u32), [Offsets; 2]>,
    /// Of the last table of offsets: each member by its id.
    pub owners: Roster,
    /// Of the last table of members.
    pub members: Roster,
    pub stated_members: Option<u32>,
    pub assignor: Option<String>,
    pub has_epochs: bool,
    pub has_instance_ids: bool,
    pub is_rebalancing: bool,
    pub has_no_members: bool,
    /// A member's id or client id, which libraries make from their own name.
    pub client_id: String,
    /// Its partitions are those that one member logged, and there may be more.
    pub is_from_a_log: bool,
}

#[derive(Default)]
pub struct Roster {
    pub members: BTreeMap<String, Member>,
    table: u32,
}

#[derive(Default)]
pub struct Member {
    pub client_id: String,
    /// How many partitions it holds of each topic.
    pub holds: BTreeMap<String, u32>,
}

#[derive(Clone, Copy, Default)]
pub struct Offsets {
    pub committed: Option<u64>,
    pub end: Option<u64>,
    pub lag: Option<u64>,
    pub has_owner: bool,
    pub table: u32,
}

/// Returns how many lines were of use.
pub(super) fn read(lines: &mut [&str], output: &mut Output) -> usize {
    let mut header = None;
    // Named by a command, a warning or rpk's summary, for tables that have no such column.
    let mut group = String::new();
    let mut used = 0;
    for line in lines {
        if let Some(found) = Header::of(line) {
            header = Some(found);
            output.table += 1;
        } else if header.as_ref().is_some_and(|header| row(header, line, &group, output))
            || summary(line, &mut group, output)
            || topic(line, output)
        {
            used += 1;
        } else if !message(line, &mut group, output) {
            continue;
        }
        // Too long for a group's name either way, and every row looks it up.
        group.truncate(group.floor_char_boundary(LONGEST_VALUE));
        *line = "";
    }
    used
}

fn row(header: &Header, line: &str, group: &str, output: &mut Output) -> bool {
    let cells = header.cells(line);
    let cell = |names: &[&str]| {
        let text = names.iter().find_map(|name| header.cell(&cells, name))?;
        Some(text).filter(|text| !["", "-", "unknown", "none"].contains(text))
    };
    let member = cell(&["CONSUMER-ID", "MEMBER-ID", "OWNER"]);
    let partition = cell(&["PARTITION"]).and_then(count);
    let is_idle = header.cell(&cells, "PARTITION") == Some("-") && member.is_some();
    let is_member = cell(&["#PARTITIONS"]).and_then(count).is_some();
    let stated_members = cell(&["#MEMBERS"]).and_then(count);
    let has_a_lag = header.cell(&cells, "LAG").is_some()
        && cell(&["LAG"]).is_none_or(|it| number(it).is_some());
    let topic = cell(&["TOPIC"]).filter(|topic| has_a_lag && looks_like_a_name(topic));
    if topic.and(partition).or(stated_members).is_none() && !is_idle && !is_member {
        return false;
    }

    let table = output.table;
    let group = output.groups.entry(cell(&["GROUP"]).unwrap_or(group).to_owned()).or_default();
    group.has_epochs |= cell(&["CURRENT-EPOCH", "GROUP-EPOCH"]).and_then(number).is_some();
    group.has_instance_ids |= cell(&["GROUP-INSTANCE-ID", "INSTANCE-ID"]).is_some();
    if let (Some(topic), Some(partition)) = (topic, partition) {
        let [committed, end, lag] =
            ["CURRENT-OFFSET", "LOG-END-OFFSET", "LAG"].map(|name| cell(&[name]).and_then(number));
        let seen = Offsets { committed, end, lag, has_owner: member.is_some(), table };
        let snapshots = group.offsets.entry((topic.to_owned(), partition)).or_insert([seen; 2]);
        // The members view, which may have come first, names partitions without offsets.
        *snapshots = [if snapshots[0].table == 0 { seen } else { snapshots[0] }, seen];
    }
    if stated_members.is_some() {
        group.stated_members = stated_members;
        group.assignor = cell(&["ASSIGNMENT-STRATEGY"]).map(str::to_owned);
        group.is_rebalancing |= cell(&["STATE"]).is_some_and(|state| state.contains("Rebalance"));
        return true;
    }
    let listed = assigned(cell(&["CURRENT-ASSIGNMENT", "ASSIGNMENT"]).unwrap_or_default());
    for &(topic, partition, _) in &listed {
        group.offsets.entry((topic.to_owned(), partition)).or_default();
    }
    group.is_from_a_log = false;
    let roster = if is_member { &mut group.members } else { &mut group.owners };
    if roster.table != table {
        *roster = Roster { table, ..Roster::default() };
    }
    if let Some(id) = member {
        id.clone_into(&mut group.client_id);
        let member = roster.members.entry(id.to_owned()).or_default();
        cell(&["CLIENT-ID"]).unwrap_or_default().clone_into(&mut member.client_id);
        let own = topic.zip(partition).map(|(topic, partition)| (topic, partition, 1));
        for (topic, _, partitions) in listed.into_iter().chain(own) {
            *member.holds.entry(topic.to_owned()).or_default() += partitions;
        }
    }
    true
}

/// Each topic with its highest partition and their count, from `orders:0,1;audit:2` since Kafka 4.0,
/// and `orders(0,1), audit(2)` before.
fn assigned(text: &str) -> Vec<(&str, u32, u32)> {
    let topics = text.split([';', ')']).filter_map(|part| part.split_once([':', '(']));
    let highest = topics.filter_map(|(topic, numbers)| {
        let numbers = numbers.split(',').filter_map(count);
        Some((topic.trim_matches([',', ' ']), numbers.clone().max()?, numbers.count() as u32))
    });
    highest.filter(|(topic, ..)| looks_like_a_name(topic)).collect()
}

/// The lines above rpk's table.
fn summary(line: &str, name: &mut String, output: &mut Output) -> bool {
    let mut words = line.split_whitespace();
    let (Some(key), Some(value), None) = (words.next(), words.next(), words.next()) else {
        return false;
    };
    match key {
        "GROUP" => value.clone_into(name),
        "STATE" if value == "Dead" => output.does_not_exist = true,
        "STATE" | "BALANCER" | "MEMBERS" if !output.does_not_exist => {
            let group = output.groups.entry(name.clone()).or_default();
            match key {
                "STATE" => group.is_rebalancing |= value.contains("Rebalance"),
                "BALANCER" => group.assignor = Some(value.to_owned()),
                _ => group.stated_members = count(value),
            }
        }
        _ => return key.starts_with("COORDINATOR") || key == "TOTAL-LAG",
    }
    true
}

/// A line of `kafka-topics --describe`.
fn topic(line: &str, output: &mut Output) -> bool {
    let field = |label: &str| line.split_once(label)?.1.split_whitespace().next();
    let highest = field("Partition:").and_then(count).map(|number| number.saturating_add(1));
    let partitions = field("PartitionCount:").and_then(count).or(highest);
    let (Some(name), Some(partitions)) =
        (field("Topic:").filter(|it| looks_like_a_name(it)), partitions)
    else {
        return false;
    };
    let known = output.topics.entry(name.to_owned()).or_default();
    *known = partitions.max(*known);
    true
}

/// A command line, a warning or an error. Returns whether nothing else is on the line.
fn message(line: &str, group: &mut String, output: &mut Output) -> bool {
    let after =
        |label: &str| line.split_once(label).map(|(_, rest)| rest.trim_start_matches([' ', '=']));
    if line.contains("--describe") {
        let name = after("--group").and_then(|rest| rest.split_whitespace().next());
        let name = name.unwrap_or_default().trim_matches(['"', '\'']);
        if !name.contains('$') {
            name.clone_into(group);
        }
        return true;
    }
    let named = after("onsumer group ")
        .and_then(|rest| rest.strip_prefix(['\'', '`'])?.split_once(['\'', '`']));
    if line.contains("does not exist") && (named.is_some() || line.contains("Topic '"))
        || line.contains("GroupIdNotFoundException")
    {
        output.does_not_exist = true;
    } else if let Some((name, news)) = named {
        name.clone_into(group);
        let group = output.groups.entry(name.to_owned()).or_default();
        group.is_rebalancing |= news.contains("rebalancing");
        group.has_no_members |= news.contains("no active members");
    } else if line.contains("command failed due to") || line.contains("Error while executing") {
        output.has_failed = true;
    } else {
        return false;
    }
    true
}
