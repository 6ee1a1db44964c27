//! What a sweep's points say: where two variants change places, and where a promise holds.

use std::ops::RangeInclusive;

use super::Point;
use crate::scenario::Figure;

/// Medians closer than this part of the greater are a tie.
const TIE: u64 = 50;

/// Past `amount`, one variant does better than another that did better before.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Crossing {
    pub better: usize,
    pub worse: usize,
    /// Where straight lines between the medians meet, and how high they are there.
    pub amount: u64,
    /// What `amount` leaves out of that place, in thousandths. It shows where the input is a count.
    pub permille: u16,
    pub height: u64,
    /// Where the two change back, if they do: the last amount before that.
    pub until: Option<u64>,
    /// The nearest points on either side at which luck cannot account for the difference.
    pub between: (u64, u64),
}

/// In order of amount.
pub fn crossings(points: &[Point], figure: Figure) -> Vec<Crossing> {
    let variants = points.first().map_or(0, |point| point.ranges.len());
    let pairs = (0..variants).flat_map(|one| (0..one).map(move |other| [other, one]));
    let mut found: Vec<_> = pairs.flat_map(|pair| of_pair(points, figure, pair)).collect();
    found.sort_by_key(|crossing| crossing.amount);
    found
}

fn of_pair(points: &[Point], figure: Figure, pair: [usize; 2]) -> Vec<Crossing> {
    let decided: Vec<_> = (0..points.len())
        .filter_map(|place| Some((place, lower(&points[place], figure, pair)?)))
        .collect();
    let flips = decided.windows(2).filter(|it| it[0].1 != it[1].1);
    let crossing = |flip: &[(usize, usize)]| {
        let ((first, was_lower), (last, is_lower)) = (flip[0], flip[1]);
        let median = |point: &Point, variant: usize| {
            point.ranges[variant].median.get(figure).unwrap_or(0) as f64
        };
        let lead = |point: &Point| median(point, is_lower) - median(point, was_lower);
        let step = points[first..=last].windows(2).rfind(|it| lead(&it[0]) >= 0.0)?;
        let share = lead(&step[0]) / (lead(&step[0]) - lead(&step[1]));
        let along = |from: f64, to: f64| from + share * (to - from);
        let place = along(step[0].amount as f64, step[1].amount as f64);
        let (better, worse) =
            if figure == Figure::Processed { (was_lower, is_lower) } else { (is_lower, was_lower) };
        Some(Crossing {
            better,
            worse,
            amount: place as u64,
            permille: (place.fract() * 1000.0) as u16,
            until: None,
            height: along(median(&step[0], is_lower), median(&step[1], is_lower)) as u64,
            between: (points[first].amount, points[last].amount),
        })
    };
    let mut found: Vec<Crossing> = flips.filter_map(crossing).collect();
    for next in 1..found.len() {
        found[next - 1].until = Some(found[next].between.0);
    }
    found
}

/// The variant with less of the figure, if each one's median lies outside the other's range.
fn lower(point: &Point, figure: Figure, [one, other]: [usize; 2]) -> Option<usize> {
    let is_below = |low: usize, high: usize| {
        let (low, high) = (point.ranges[low], point.ranges[high]);
        let (less, more) = (low.median.get(figure)?, high.median.get(figure)?);
        Some(less < high.p5.get(figure)? && low.p95.get(figure)? < more && less + more / TIE < more)
    };
    [(one, other), (other, one)]
        .into_iter()
        .find(|&(low, high)| is_below(low, high) == Some(true))
        .map(|it| it.0)
}

/// The runs of neighbouring points at which the variant keeps its promise. `None` without one.
pub fn holding(points: &[Point], variant: usize) -> Option<Vec<RangeInclusive<u64>>> {
    points.first()?.holds[variant]?;
    let runs = points.split(|point| point.holds[variant] != Some(true));
    Some(runs.filter_map(|run| Some(run.first()?.amount..=run.last()?.amount)).collect())
}
