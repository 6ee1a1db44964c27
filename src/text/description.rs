//! A description of a group, laid out as Kafka's own tool does it. Its words are the tool's, and so
//! are never translated.

use crate::analysis::Description;
use crate::trace::{GroupState, Trace};

/// Each column's heading and least width.
const COLUMNS: [(&str, usize); 9] = [
    ("GROUP", 15),
    ("TOPIC", 15),
    ("PARTITION", 10),
    ("CURRENT-OFFSET", 15),
    ("LOG-END-OFFSET", 15),
    ("LAG", 15),
    ("CONSUMER-ID", 15),
    ("HOST", 15),
    ("CLIENT-ID", 0),
];

/// The line that the tool prints above its table, if any.
pub fn describe_warning(description: &Description) -> Option<String> {
    let group = description.group;
    match description.state {
        GroupState::Stable { .. } => None,
        GroupState::Empty => Some(format!("Consumer group '{group}' has no active members.")),
        _ => Some(format!("Warning: Consumer group '{group}' is rebalancing.")),
    }
}

pub fn describe_output(trace: &Trace, description: &Description) -> String {
    let cell = |value: Option<u64>| value.map_or("-".to_owned(), |value| value.to_string());
    let mut rows = vec![COLUMNS.map(|(heading, _)| heading.to_owned())];
    rows.extend(description.rows.iter().map(|row| {
        [
            description.group.to_owned(),
            trace.topics[row.partition.topic as usize].name.clone(),
            cell(Some(row.partition.number.into())),
            cell(row.committed),
            cell(Some(row.log_end)),
            cell(row.lag()),
            row.owner.map_or("-", |owner| owner.member_id).to_owned(),
            // Hosts are not modelled.
            cell(None),
            row.owner.map_or("-", |owner| owner.client_id).to_owned(),
        ]
    }));

    let mut widths = COLUMNS.map(|(_, width)| width);
    for (column, text) in rows.iter().flat_map(|row| row.iter().enumerate()) {
        widths[column] = widths[column].max(text.chars().count());
    }
    let mut output = describe_warning(description).map_or(String::new(), |line| line + "\n\n");
    for row in rows {
        let cells = row.iter().zip(widths).map(|(text, width)| format!("{text:width$} "));
        output.push_str(cells.collect::<String>().trim_end());
        output.push('\n');
    }
    output
}
