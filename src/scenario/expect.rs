//! `expect`: the upper bounds that a scenario promises, and whether a run kept to them.

use serde::{Deserialize, Serialize};

use super::field::{Entries, Field, Record, mappings, read_key};
use super::yaml::{Node, Value};
use super::{Figure, Figures, MILLISECOND, Path, Problem, Time, Unit};

/// At most one bound for each figure, in the figure's unit and the order of tables.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Expect(Vec<(Figure, u64)>);

/// A figure above its bound.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Breach {
    pub figure: Figure,
    pub bound: u64,
    pub amount: u64,
}

impl Expect {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn bounds(&self) -> impl Iterator<Item = (Figure, u64)> {
        self.0.iter().copied()
    }

    pub fn bound(&self, figure: Figure) -> Option<u64> {
        self.bounds().find_map(|(bounded, bound)| (bounded == figure).then_some(bound))
    }

    /// Whether it had a bound.
    pub(super) fn remove(&mut self, figure: Figure) -> bool {
        self.0.extract_if(.., |bound| bound.0 == figure).count() > 0
    }

    /// These bounds, and those of `base` for the other figures.
    pub fn over(&self, base: &Self) -> Self {
        let bound = |figure| Some((figure, self.bound(figure).or(base.bound(figure))?));
        Self(Figure::in_order_shown().filter_map(bound).collect())
    }

    pub fn breaches(&self, figures: &Figures) -> Vec<Breach> {
        let breach = |(figure, bound)| {
            let amount = figures.get(figure).filter(|&amount| amount > bound)?;
            Some(Breach { figure, bound, amount })
        };
        self.bounds().filter_map(breach).collect()
    }

    /// `None` if nothing is promised, or if the answer hangs on a figure that is unknown.
    pub fn holds(&self, figures: &Figures) -> Option<bool> {
        let is_kept = self.breaches(figures).is_empty();
        let is_known = self.bounds().all(|(figure, _)| figures.get(figure).is_some());
        (!self.is_empty() && (is_known || !is_kept)).then_some(is_kept)
    }
}

impl Record for Expect {
    fn keys() -> Vec<&'static str> {
        Figure::ALL.iter().map(|figure| figure.name()).collect()
    }

    fn read_keys(node: &Node, path: &Path) -> Result<Self, Problem> {
        let mut bounds = Vec::new();
        for figure in Figure::in_order_shown() {
            let bound = match figure.unit() {
                Unit::Count => read_key(node, path, figure.name())?,
                _ => read_key::<Option<Time>>(node, path, figure.name())?
                    .map(|time| time.0 / MILLISECOND),
            };
            bounds.extend(bound.map(|bound| (figure, bound)));
        }
        Ok(Self(bounds))
    }

    fn write_keys(&self, entries: &mut Entries) {
        for (figure, bound) in self.bounds() {
            let value = match figure.unit() {
                Unit::Count => bound.write(),
                _ => Time(bound * MILLISECOND).write(),
            };
            entries.push((figure.name().to_owned(), value.into()));
        }
    }
}

mappings!(Expect);

#[cfg(not(target_arch = "wasm32"))]
impl super::schema::Properties for Expect {
    fn describe(object: &mut super::schema::Object, all: &mut super::schema::Definitions) {
        use super::schema::Schema;
        for figure in Figure::ALL {
            let of_unit = if figure.unit() == Unit::Count { u64::schema } else { Time::schema };
            object.add(figure.name(), figure.description(), of_unit(all), false);
        }
    }
}
