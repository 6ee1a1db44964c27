//! Numbers that are not read as their author meant them.

use super::problem::Segment;
use super::yaml::{Node, Value};
use super::{Decimal, Fault, MOST_NOTES, Path, Problem, Scenario, Time};

impl Scenario {
    /// The durations that `tree`, from which this scenario was read, gives without a unit. Each
    /// comes with its number, which has been taken for milliseconds.
    pub fn bare_durations(&self, tree: &Node) -> Vec<(Path, Decimal)> {
        let mut found = Vec::new();
        find_bare(tree, &self.to_tree(), &mut Path::default(), &mut found);
        found
    }
}

/// A duration is whatever the scenario prints with a unit.
fn find_bare(written: &Node, printed: &Node, path: &mut Path, found: &mut Vec<(Path, Decimal)>) {
    let mut descend = |segment, written, printed| {
        path.0.push(segment);
        find_bare(written, printed, path, found);
        path.0.pop();
    };
    match &printed.value {
        Value::Map(entries) => {
            // A list of one is printed as its item.
            let Some(written) = written.items().first() else { return };
            for (key, printed) in entries.iter().filter(|(key, _)| key != "keys") {
                if let Some(written) = written.get(key) {
                    descend(Segment::Key(key.clone()), written, printed);
                }
            }
        }
        Value::List(items) => {
            for (index, (written, printed)) in written.items().iter().zip(items).enumerate() {
                descend(Segment::Index(index), written, printed);
            }
        }
        Value::Literal(text) if text.ends_with(['s', 'm', 'h']) && found.len() < MOST_NOTES => {
            let number = written.text().and_then(|it| it.parse::<Decimal>().ok());
            let number = number.filter(|it| it.0 > 0 && text.parse() == Ok(Time(it.0)));
            found.extend(number.map(|number| (path.clone(), number)));
        }
        _ => {}
    }
}

/// Names the comma, if `problem` comes from a number written as `50,000`. Between brackets, that is
/// the number 50 and then a key `000`.
pub(super) fn blame_comma(problem: Problem, tree: &Node) -> Problem {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
    let is_group = |text: &str| text.len() == 3 && is_digits(text.trim());
    let mut parent = problem.path.clone();
    let Some(Segment::Key(key)) = parent.0.pop() else { return problem };
    let entries = tree.follow(&parent).entries().unwrap_or_default();
    let split = entries.windows(2).find(|pair| {
        let is_rest = is_group(&key) && is_group(&pair[1].0) && pair[1].1.value == Value::Null;
        is_rest && pair[0].1.text().is_some_and(is_digits)
    });
    let whole = tree.follow(&problem.path).text().and_then(|text| text.split_once(','));
    let is_grouped =
        whole.is_some_and(|(first, rest)| is_digits(first) && rest.split(',').all(is_group));
    match split {
        Some(pair) => Fault::CommaInNumber.at(parent.key(&pair[0].0)),
        None if is_grouped && matches!(*problem.fault, Fault::Expected(_)) => {
            Fault::CommaInNumber.at(problem.path)
        }
        None => problem,
    }
}
