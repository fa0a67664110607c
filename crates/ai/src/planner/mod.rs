//! Plans a whole activation for the most urgent units, and gives the first order of the best plan.
//!
//! It knows no rule. The game says what is legal, what an order gains and what a place is worth.

mod aim;
mod council;
mod deploy;
mod places;
mod plan;
mod squadron;
mod ways;
mod whims;

pub(crate) use council::Council;
pub use whims::Whims;

use crate::Effort;
use farside_engine::game::{Counsel, Intel, Order, UnitId, Verb, Worth};
use farside_engine::geometry::Point;

/// An order, and why.
#[derive(Clone, Debug)]
pub struct Choice {
    pub order: Order,
    /// The attack or the help that is meant to follow.
    pub then: Option<(Verb, UnitId)>,
    /// What the whole activation should gain over doing nothing, each motive as it was weighed.
    pub gains: Worth,
    pub whims: Whims,
}

impl Choice {
    pub(crate) fn blind(order: Order) -> Self {
        Self { order, then: None, gains: Worth::NOTHING, whims: Whims::default() }
    }
}

/// One way to answer the decision.
#[derive(Clone)]
pub(crate) struct Plan {
    pub order: Order,
    then: Option<(Verb, UnitId)>,
    worth: Worth,
    pub score: f64,
    /// Its score, were its unit's best plan worth just what that unit's urgency is.
    pub ranking: f64,
}

impl Plan {
    fn idle(order: Order) -> Self {
        Self { order, then: None, worth: Worth::NOTHING, score: 0.0, ranking: 0.0 }
    }

    fn unit(&self) -> Option<UnitId> {
        if let Order::Act(action) = &self.order { Some(action.unit) } else { None }
    }
}

/// All that is fixed while one unit is planned for.
struct Mind<'a, G: Counsel> {
    game: &'a G,
    intel: &'a Intel<'a, G>,
    weights: Worth,
    effort: &'a Effort,
}

impl<G: Counsel> Mind<'_, G> {
    fn score(&self, worth: &Worth) -> f64 {
        worth.weighed(&self.weights)
    }

    /// Whether two places are so near that trying one will do for both.
    fn are_alike(&self, one: Point, other: Point) -> bool {
        (one - other).dot(one - other) < self.effort.apart * self.effort.apart
    }
}

/// The first of the highest.
pub(crate) fn best<T>(options: impl Iterator<Item = (f64, T)>) -> Option<(f64, T)> {
    options.reduce(|best, next| if next.0 > best.0 { next } else { best })
}

/// The indices of all, those that rate highest first, but for any that is like one before it.
fn foremost<T>(all: &[T], rate: impl Fn(&T) -> f64, alike: impl Fn(&T, &T) -> bool) -> impl Iterator<Item = usize> {
    let mut rated: Vec<(f64, usize)> = all.iter().map(rate).zip(0..).collect();
    rated.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut given = Vec::<usize>::new();
    rated.into_iter().map(|(_, index)| index).filter(move |index| {
        let fresh = !given.iter().any(|earlier| alike(&all[*earlier], &all[*index]));
        given.extend(fresh.then_some(*index));
        fresh
    })
}

/// At most that many, evenly spread.
fn spread<T>(all: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator>, most: usize) -> impl Iterator<Item = T> {
    let all = all.into_iter();
    let step = all.len().div_ceil(most.max(1)).max(1);
    all.step_by(step).take(most)
}
