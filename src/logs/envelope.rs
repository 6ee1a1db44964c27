//! What collectors and tools wrap around a program's own line. Envelopes nest.

use std::sync::LazyLock;

use regex_lite::Regex;
use serde_json::Value;

use super::stamp::Stamp;

/// Each ends where `rest` begins, or else with its match.
const PREFIXES: &[&str] = &[
    // kubectl logs --prefix
    r"^\[pod/(?<source>[^/\]]+)/[^\]]*\] ?",
    // Compose and Swarm
    r"^(?<source>[a-z][\w.-]*)(?:@\S+)? +\| ?",
    // --timestamps, and a node's own files
    r"^(?<stamp>\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-]\d\d:?\d\d)) (?:std(?:out|err) [FP] )?",
    // syslog and journalctl
    r"^(?<stamp>[A-Z][a-z]{2} [ \d]\d [\d:.]{8,}) (?<source>[a-z][\w.-]*) [\w.-]+(?:\[\d+\])?: ",
    r"^(?<source>[a-z][\w.-]*) [\w.-]+\[\d+\]: ",
    // grep over several files
    r"^(?:\S*/)?(?<source>[\w.-]+)\.log[\w.]*:(?:\d+:)?",
    // stern, with or without the namespace
    r"^(?:[a-z][a-z0-9-]* )?(?<source>[a-z][a-z0-9.]*-[a-z0-9.-]+) [a-z][a-z0-9-]* (?<rest>[^a-z])",
];
/// A layout may begin with one of these and a bar, as Compose begins with a service.
const LEVELS: [&str; 6] = ["trace", "debug", "info", "warn", "warning", "error"];

/// Keys of JSON lines and headings of CSV exports, in lower case and the likeliest first.
const TEXTS: &[&str] = &[
    "message",
    "@message",
    "content",
    "log",
    "msg",
    "_raw",
    "textpayload",
    "jsonpayload.message",
    "line",
    "body",
    "@m",
    "event",
];
const TIMES: &[&str] =
    &["@timestamp", "timestamp", "time", "date", "_time", "ts", "@t", "asctime", "timemillis"];
const SOURCES: &[&str] = &[
    "kubernetes.pod_name",
    "kubernetes.pod.name",
    "resource.labels.pod_name",
    "k8s.pod.name",
    "pod_name",
    "podname",
    "pod",
    "@logstream",
    "logstreamname",
    "container_name",
    "host.name",
    "hostname",
    "host",
    "service.name",
    "service",
];

const DEEPEST: usize = 6;
/// No prefix is longer, and looking further would be slow on a long line.
const HEAD_BYTES: usize = 400;

static PATTERNS: LazyLock<Vec<Regex>> =
    LazyLock::new(|| PREFIXES.iter().map(|it| pattern(it)).collect());
/// As a terminal gets them, and as JSON or syslog writes them.
static COLOURS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?:\x1b|\\u001[bB]|#033)\[[\d;]*[A-Za-z]"));

pub fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the tables hold only valid patterns")
}

pub fn head(text: &str) -> &str {
    &text[..text.floor_char_boundary(HEAD_BYTES)]
}

/// A line, with what the envelopes taken off so far have said of it.
pub struct Wrapped {
    pub source: Option<String>,
    pub stamp: Option<Stamp>,
    /// It may hold line breaks.
    pub text: String,
}

impl Wrapped {
    pub fn bare(bytes: &[u8]) -> Self {
        Self { source: None, stamp: None, text: String::from_utf8_lossy(bytes).into_owned() }
    }

    pub fn opened(mut self) -> Self {
        if ["\x1b[", "\\u001", "#033["].iter().any(|it| self.text.contains(it)) {
            self.text = COLOURS.replace_all(&self.text, "").into_owned();
        }
        for _ in 0..DEEPEST {
            if self.open_prefix().or_else(|| self.open_json()).is_none() {
                break;
            }
        }
        self
    }

    /// The outermost source names the process best, and the innermost stamp is the most exact.
    fn note(&mut self, source: Option<&str>, stamp: Option<&str>) {
        let source = source.map(str::trim).filter(|it| !it.is_empty());
        self.source = self.source.take().or(source.map(|it| head(it).to_owned()));
        self.stamp = Stamp::within(stamp.and_then(Stamp::find), self.stamp);
    }

    fn open_prefix(&mut self) -> Option<()> {
        let start = head(&self.text).to_owned();
        let found = PATTERNS.iter().find_map(|it| it.captures(&start))?;
        let [source, stamp] =
            ["source", "stamp"].map(|name| found.name(name).map(|it| it.as_str()));
        self.note(source.filter(|it| !LEVELS.contains(it)), stamp);
        self.text.drain(..found.name("rest").map_or(found[0].len(), |rest| rest.start()));
        Some(())
    }

    fn open_json(&mut self) -> Option<()> {
        let text = Some(self.text.trim().trim_end_matches(',')).filter(|it| it.starts_with('{'))?;
        let object: Value = serde_json::from_str(text).ok()?;
        let field = |keys: &[&str]| {
            keys.iter().find_map(|key| match value_at(&object, key)? {
                Value::String(text) => Some(text.clone()),
                Value::Number(number) => Some(number.to_string()),
                _ => None,
            })
        };
        let message = field(TEXTS)?;
        self.note(field(SOURCES).as_deref(), field(TIMES).as_deref());
        // KafkaJS puts the facts beside its message.
        let has_facts = object.get("groupId").is_some() && !message.contains("groupId");
        self.text = if has_facts { format!("{message} {object}") } else { message };
        Some(())
    }
}

/// A dotted key may be one key or a path, in any letter case.
fn value_at<'a>(value: &'a Value, key: &str) -> Option<&'a Value> {
    let own = |key: &str| {
        value.as_object()?.iter().find(|it| it.0.eq_ignore_ascii_case(key)).map(|it| it.1)
    };
    own(key).or_else(|| key.split_once('.').and_then(|(first, rest)| value_at(own(first)?, rest)))
}

/// The places of the columns of a CSV export.
pub struct Columns {
    pub delimiter: u8,
    text: usize,
    time: Option<usize>,
    source: Option<usize>,
}

impl Columns {
    pub fn of_header(line: &[u8]) -> Option<Self> {
        let line = str::from_utf8(line).ok().filter(|it| !it.contains('{'))?.to_ascii_lowercase();
        [b',', b';', b'\t'].into_iter().find_map(|delimiter| {
            let headings: Vec<_> =
                line.split(char::from(delimiter)).map(|it| it.trim().trim_matches('"')).collect();
            let place = |keys: &[&str]| {
                keys.iter().find_map(|key| headings.iter().position(|it| it == key))
            };
            let columns =
                Self { delimiter, text: place(TEXTS)?, time: place(TIMES), source: place(SOURCES) };
            (columns.time.is_some() || columns.source.is_some()).then_some(columns)
        })
    }

    pub fn open(&self, record: &csv::ByteRecord) -> Wrapped {
        let cell = |place: Option<usize>| str::from_utf8(record.get(place?)?).ok();
        let mut wrapped = Wrapped::bare(record.get(self.text).unwrap_or_default());
        wrapped.note(cell(self.source).map(|it| it.trim_matches('"')), cell(self.time));
        wrapped
    }
}
