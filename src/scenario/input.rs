//! One number in a scenario, found by a dotted path such as `topics.orders.rate`.

use super::limits::Limit;
use super::problem::{Segment, nearest};
use super::settings::{self, Kind};
use super::yaml::{Node, Value};
use super::{Consumers, Decimal, Fault, MILLISECOND, Path, Problem, Scenario, Time, whole_number};

#[derive(Debug, Clone, PartialEq)]
pub struct Input {
    /// As it was asked for.
    pub name: String,
    pub scale: Scale,
    path: Path,
}

/// What an input's amounts count.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    Count,
    Micros,
    /// Microseconds too, but one of Kafka's settings takes only whole milliseconds.
    Millis,
    Thousandths,
}

impl Scale {
    pub fn read(self, text: &str) -> Result<u64, Fault> {
        match self {
            Self::Count => Ok(whole_number(text)?.try_into().unwrap_or(u64::MAX)),
            Self::Micros | Self::Millis => {
                Ok(text.parse::<Time>()?.0 / self.grain() * self.grain())
            }
            Self::Thousandths => Ok(text.parse::<Decimal>()?.0),
        }
    }

    /// As a scenario writes it.
    pub fn write(self, amount: u64) -> String {
        match self {
            Self::Count => amount.to_string(),
            Self::Micros | Self::Millis => Time(amount).to_string(),
            Self::Thousandths => Decimal(amount).to_string(),
        }
    }

    /// The least difference between two amounts.
    pub fn grain(self) -> u64 {
        if self == Self::Millis { MILLISECOND } else { 1 }
    }
}

impl Input {
    /// It need not be written in the scenario, but must be something that could be.
    pub fn find(scenario: &Scenario, name: &str) -> Result<Self, Problem> {
        let name = name.trim();
        let mut input = Self {
            name: name.to_owned(),
            scale: Scale::Count,
            path: locate(&scenario.to_tree(), name)?,
        };
        let path = input.path.clone();
        let mut keys = path.keys().rev();
        let (last, section) = (keys.next().unwrap_or_default(), keys.next());
        let no_number = Fault::NotANumber.at(input.path.clone());
        let telling = |problem: Problem| match *problem.fault {
            Fault::UnknownKey { .. } | Fault::Misplaced { .. } | Fault::Missing => problem,
            _ => no_number.clone(),
        };
        // The scenario's own reader says what the field holds, by how it writes a 7 back.
        let probed = input.with_text(scenario, "7").map_err(telling)?;
        let scale = if matches!(section, Some("config" | "broker")) {
            match settings::find(last).map(|setting| setting.kind) {
                Some(Kind::Millis { .. }) => Scale::Millis,
                Some(Kind::Count { .. }) => Scale::Count,
                _ => return Err(probed.resolve().err().map_or(no_number.clone(), telling)),
            }
        } else {
            match &probed.to_tree().follow(&input.path).value {
                _ if name == "consumers" => Scale::Count,
                Value::Literal(text) if text == "7ms" => Scale::Micros,
                Value::Literal(_) if input.with_text(scenario, "7.5").is_ok() => Scale::Thousandths,
                Value::Literal(_) => Scale::Count,
                _ => return Err(no_number),
            }
        };
        input.scale = scale;
        Ok(input)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// `None` where the scenario leaves it to its default.
    pub fn amount_in(&self, scenario: &Scenario) -> Option<u64> {
        let tree = scenario.to_tree();
        let node = self.path.0.iter().try_fold(&tree, child)?;
        let listed = (self.name == "consumers").then_some(node.items().len() as u64);
        node.text().map_or(listed, |text| self.scale.read(text).ok())
    }

    pub fn set(&self, scenario: &Scenario, amount: u64) -> Result<Scenario, Problem> {
        let mut changed = self.with_text(scenario, &self.scale.write(amount))?;
        if let (Consumers::Count(count), Consumers::List(_)) =
            (&changed.consumers, &scenario.consumers)
        {
            Limit::Consumers.check((*count).into()).map_err(|it| it.at(self.path.clone()))?;
            changed.consumers = scenario.consumers.resized(*count);
        }
        Ok(changed)
    }

    /// The variants that have a value of their own for it, and so do not follow the shared one.
    pub fn overriders<'a>(&self, scenario: &'a Scenario) -> Vec<&'a str> {
        let tree = scenario.to_tree();
        let own = &self.path.0[usize::from(self.path.is_under("consumer"))..];
        let written =
            tree.get("compare").map_or(&[][..], Node::items).iter().zip(&scenario.compare);
        let overriding = written.filter(|(node, _)| {
            !self.path.is_under("topics") && own.iter().try_fold(*node, child).is_some()
        });
        overriding.map(|(_, variant)| variant.name.as_str()).collect()
    }

    fn with_text(&self, scenario: &Scenario, text: &str) -> Result<Scenario, Problem> {
        let mut tree = scenario.to_tree();
        write(&mut tree, &self.path.0, text);
        Scenario::from_tree(&tree).map_err(|problem| Problem { position: None, ..problem })
    }
}

impl Scenario {
    /// Drops from `assumed` the inputs whose values differ from those in `old`, or that are gone.
    pub fn forget_guesses_changed_since(&mut self, old: &Self) {
        let amount =
            |scenario, name: &str| Some(Input::find(scenario, name).ok()?.amount_in(scenario));
        let is_kept =
            |name: &&String| !old.assumed.contains(name) || amount(self, name) == amount(old, name);
        self.assumed = self.assumed.iter().filter(is_kept).cloned().collect();
    }
}

fn child<'a>(node: &'a Node, segment: &Segment) -> Option<&'a Node> {
    match segment {
        Segment::Key(key) => node.get(key),
        Segment::Index(index) => node.items().get(*index),
    }
}

/// Settings have dots of their own, and so may the names by which a list's items are found.
fn locate(tree: &Node, name: &str) -> Result<Path, Problem> {
    let dotted = name.replace('[', ".").replace(']', "");
    let (mut path, mut node, mut rest) = (Path::default(), Some(tree), dotted.as_str());
    while !rest.is_empty() {
        Limit::Nesting.check(path.0.len() as u64)?;
        let (word, after) = rest.split_once('.').unwrap_or((rest, ""));
        let items = node.map_or(&[][..], Node::items);
        let list = path
            .0
            .last()
            .and_then(|last| if let Segment::Key(key) = last { Some(key.as_str()) } else { None });
        let (segment, after) = match list {
            Some("config" | "broker") => (Segment::Key(rest.to_owned()), ""),
            Some("topics" | "compare" | "consumers" | "events" | "more_events") => {
                let names = || items.iter().map(|it| it.get("name").unwrap_or(it).text());
                let named = names().enumerate().filter_map(|(index, name)| {
                    Some((index, rest.strip_prefix(name?)?.strip_prefix('.')?))
                });
                let numbered = word
                    .parse()
                    .ok()
                    .filter(|&index| index < items.len())
                    .map(|index| (index, after));
                let unknown = || {
                    let nearest = nearest(word, &mut names().flatten()).map(str::to_owned);
                    Fault::UnknownItem { name: word.to_owned(), nearest }.at(path.clone())
                };
                let (index, after) =
                    named.min_by_key(|it| it.1.len()).or(numbered).ok_or_else(unknown)?;
                (Segment::Index(index), after)
            }
            _ => (Segment::Key(word.to_ascii_lowercase()), after),
        };
        (node, rest) = (node.and_then(|it| child(it, &segment)), after);
        path.0.push(segment);
    }
    if path.is_empty() { Err(Fault::Missing.into()) } else { Ok(path) }
}

fn write(node: &mut Node, path: &[Segment], text: &str) {
    match (path.split_first(), &mut node.value) {
        (None, value) => *value = Value::Text(text.to_owned()),
        (Some((Segment::Index(index), rest)), Value::List(items)) => {
            write(&mut items[*index], rest, text)
        }
        // A list of one is written as its item.
        (Some((Segment::Index(_), rest)), _) => write(node, rest, text),
        (Some((Segment::Key(key), rest)), Value::Map(entries)) => {
            let place = entries.iter().position(|(name, _)| name.eq_ignore_ascii_case(key));
            let place = place.unwrap_or(entries.len());
            entries.resize(entries.len().max(place + 1), (key.clone(), Value::Null.into()));
            write(&mut entries[place].1, rest, text);
        }
        (Some(_), _) => {
            // A bare name stands for an entry with that name.
            let name = node.text().map(|_| ("name".to_owned(), node.clone()));
            node.value = Value::Map(name.into_iter().collect());
            write(node, path, text);
        }
    }
}
