//! Finds a table's columns by its header, whichever release printed it.

pub(super) struct Header {
    /// Each name in capitals, with the byte at which it starts.
    columns: Vec<(usize, String)>,
    /// Kafka 0.9 put commas between cells, and spreadsheets put tabs.
    separator: Option<&'static str>,
}

const MOST_COLUMNS: usize = 32;

impl Header {
    pub fn of(line: &str) -> Option<Self> {
        let line = line.to_ascii_uppercase();
        if !(line.contains("LAG") || line.contains("#PARTITIONS") || line.contains("#MEMBERS")) {
            return None;
        }
        let separator = [", ", "\t", ",", ";"].into_iter().find(|it| line.matches(it).count() > 3);
        let names = split(&line, separator).into_iter().take(MOST_COLUMNS);
        let columns =
            names.map(|(start, name)| (start, name.replace(" (ID)", "").replace([' ', '_'], "-")));
        let header = Self { columns: columns.collect(), separator };
        let has = |name| header.index(name).is_some();
        let is_known = (has("TOPIC") && has("PARTITION") && has("LAG"))
            || (has("#PARTITIONS") && has("CONSUMER-ID"))
            || (has("#MEMBERS") && has("STATE"));
        is_known.then_some(header)
    }

    fn index(&self, name: &str) -> Option<usize> {
        self.columns.iter().position(|(_, column)| column == name)
    }

    pub fn cell<'a>(&self, cells: &[&'a str], name: &str) -> Option<&'a str> {
        cells.get(self.index(name)?).copied()
    }

    /// One for each column; empty where the row has none.
    pub fn cells<'a>(&self, line: &'a str) -> Vec<&'a str> {
        let mut words = split(line, self.separator);
        words.truncate(MOST_COLUMNS);
        // Before 2.0 a long member id ran into its host.
        if let Some(column) = self.index("CONSUMER-ID").filter(|_| words.len() < self.columns.len())
            && let Some(&(start, word)) = words.get(column)
            && let Some(slash) = word.rfind('/').filter(|&slash| slash > 0)
        {
            words.splice(
                column..=column,
                [(start, &word[..slash]), (start + slash, &word[slash..])],
            );
        }
        let mut cells: Vec<&str> = words.iter().map(|&(_, word)| word).collect();
        if self.separator.is_some() || cells.len() >= self.columns.len() {
            return cells;
        }
        let place = |start: usize| self.columns.iter().position(|&(column, _)| column == start);
        if words.iter().all(|&(start, _)| place(start).is_some()) {
            cells = vec![""; self.columns.len()];
            words.iter().for_each(|&(start, word)| cells[place(start).unwrap_or(0)] = word);
        } else if let Some(blank) = ["GROUP-INSTANCE-ID", "INSTANCE-ID", "ASSIGNMENT-STRATEGY"]
            .iter()
            .find_map(|name| self.index(name).filter(|&column| column <= cells.len()))
        {
            // With the alignment lost, the blank cell is taken to be one that Kafka leaves blank.
            cells.insert(blank, "");
        }
        cells
    }
}

/// The cells of a line, each with the byte at which it starts.
fn split<'a>(line: &'a str, separator: Option<&str>) -> Vec<(usize, &'a str)> {
    if let Some(separator) = separator {
        return line.split(separator).map(|cell| (0, cell.trim().trim_matches('"'))).collect();
    }
    let mut words: Vec<(usize, &str)> = Vec::new();
    let mut start = 0;
    for word in line.split([' ', '\t', '|']) {
        match words.last_mut() {
            _ if word.is_empty() => {}
            // `host:9092 (2)`, its heading, and `orders(0), audit(1)` are one cell each.
            Some((from, last))
                if last.ends_with(',') || (word.starts_with('(') && last.len() > 5) =>
            {
                *last = &line[*from..start + word.len()];
            }
            _ => words.push((start, word)),
        }
        start += word.len() + 1;
    }
    words
}
