//! Plans a whole activation for the most urgent units, and gives the first order of the best plan.
//!
//! It knows no rule. The game says what is legal, what an order gains and what a place is worth.

mod aim;
mod deploy;
mod places;
mod plan;
mod squadron;
mod ways;

use crate::{Effort, Situation, Style};
use farside_engine::game::{Counsel, Decision, Intel, Order, Outlook, Question, UnitId, Verb, Worth};
use plan::Planner;
use rand::RngExt;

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

/// How the unit and the plan that were picked differ from those that were likely to be. It is what a fit learns from.
#[derive(Clone, Debug)]
pub struct Whims {
    pub turn: Worth,
    pub plan: Worth,
}

impl Choice {
    pub(crate) fn blind(order: Order) -> Self {
        Self { order, then: None, gains: Worth::NOTHING, whims: Whims { turn: Worth::NOTHING, plan: Worth::NOTHING } }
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

/// All that is fixed for one decision.
pub(crate) struct Mind<'a, G: Counsel> {
    pub game: &'a G,
    pub decision: Decision,
    pub intel: Intel<'a, G>,
    weights: Worth,
    urgencies: Worth,
    effort: &'a Effort,
    /// In the game's own cost.
    whim: f64,
}

pub(crate) fn choose<G: Counsel>(game: &G, style: &Style, outlook: &Outlook, rng: &mut impl RngExt) -> Option<Choice> {
    let mind = Mind::new(game, style, outlook)?;
    let (mut plans, turn) = mind.plans(rng);
    let (picked, plan) = pick(plans.iter().map(|plan| (plan.score, &plan.worth)), mind.whim, rng);
    Some(Choice { whims: Whims { turn, plan }, ..mind.settle(plans.swap_remove(picked)) })
}

impl<'a, G: Counsel> Mind<'a, G> {
    pub fn new(game: &'a G, style: &'a Style, outlook: &'a Outlook) -> Option<Self> {
        let (decision, intel) = (game.decision()?, Intel::of(game, outlook));
        let situation = Situation::for_orders(game.table(), decision.side);
        let (weights, urgencies) = (style.doctrine.plan_weights(&situation), style.doctrine.turns.weights(&situation));
        Some(Self { game, decision, whim: style.whim * intel.size, intel, weights, urgencies, effort: &style.effort })
    }

    fn score(&self, worth: &Worth) -> f64 {
        worth.weighed(&self.weights)
    }

    /// Never empty. With them comes the whim by which their unit was picked.
    pub fn plans(&self, rng: &mut impl RngExt) -> (Vec<Plan>, Worth) {
        let (game, Decision { side, question, unit }) = (self.game, self.decision);
        let able = |unit: &UnitId| game.verbs(*unit).into_iter().rev().any(|verb| game.may(*unit, verb).is_ok());
        let units = game.table().force(side).filter(|other| unit.is_none_or(|unit| unit == *other)).filter(able);
        let plain = |order| Plan { order, then: None, worth: Worth::NOTHING, score: 0.0, ranking: 0.0 };
        if question == Question::Deploy {
            let placed = units.into_iter().find_map(|unit| deploy::choose(self, unit, rng));
            return (vec![plain(placed.map_or(Order::Decline, Order::Act))], Worth::NOTHING);
        }
        let (units, whim) = self.by_urgency(game.contenders(units.collect()), rng);
        let (mut plans, mut planned) = (Vec::<Plan>::new(), 0);
        for &(unit, urgency) in &units {
            let first = plans.len();
            plans.extend(Planner { mind: self, unit }.plans(game));
            // One in reserve may have nothing worth doing, and then does not count.
            let top = plans[first..].iter().map(|plan| plan.score).fold(f64::NEG_INFINITY, f64::max);
            planned += usize::from(top >= 0.0);
            let shift = urgency.map_or(0.0, |urgency| urgency - top.max(0.0));
            plans[first..].iter_mut().for_each(|plan| plan.ranking += shift);
            if planned == self.effort.units && question != Question::Overdrive {
                break;
            }
        }
        // Declining gives up more than one unit's activation, so a unit that can just be done with is.
        let optional =
            question.declining().is_some() && units.iter().all(|(unit, _)| game.may(*unit, Verb::Done).is_err());
        if optional {
            plans.insert(0, plain(Order::Decline));
        } else if plans.is_empty() {
            plans.push(plain(places::any_move(game).map_or(Order::Decline, Order::Act)));
        }
        (plans, whim)
    }

    fn by_urgency(&self, units: Vec<UnitId>, rng: &mut impl RngExt) -> (Vec<(UnitId, Option<f64>)>, Worth) {
        // Those that may do nothing at all can be compared only by their plans.
        if units.len() <= 1 || self.decision.question == Question::Overdrive {
            return (units.into_iter().map(|unit| (unit, None)).collect(), Worth::NOTHING);
        }
        let rate = |unit| {
            let urgency = self.game.urgency(unit, &self.intel);
            (urgency.weighed(&self.urgencies), urgency, unit)
        };
        let mut rated: Vec<_> = units.into_iter().map(rate).collect();
        rated.sort_by(|a, b| b.0.total_cmp(&a.0));
        let (first, whim) = pick(rated.iter().map(|(score, urgency, _)| (*score, urgency)), self.whim, rng);
        rated.swap(0, first);
        let top = rated[0].0;
        (rated.into_iter().map(|(score, _, unit)| (unit, Some(score - top))).collect(), whim)
    }

    /// Works out the finer points of a plan's first order.
    pub fn settle(&self, Plan { order, then, worth, .. }: Plan) -> Choice {
        let order = match order {
            Order::Act(action) => aim::refine(self, action).into(),
            other => other,
        };
        Choice { then, gains: worth.scaled(&self.weights), ..Choice::blind(order) }
    }
}

/// The first of the best; or with some whim any, the better the likelier, and how it differs from what was likely.
fn pick<'w>(
    options: impl Iterator<Item = (f64, &'w Worth)> + Clone,
    whim: f64,
    rng: &mut impl RngExt,
) -> (usize, Worth) {
    let (top, first) = best(options.clone().enumerate().map(|(index, (score, _))| (score, index))).unwrap_or_default();
    if whim == 0.0 {
        return (first, Worth::NOTHING);
    }
    let odds: Vec<(f64, &Worth)> = options.map(|(score, worth)| (libm::exp((score - top) / whim), worth)).collect();
    let whole: f64 = odds.iter().map(|(odds, _)| odds).sum();
    let mut left = whole * rng.random::<f64>();
    let picked = odds.iter().position(|(odds, _)| {
        left -= odds;
        left < 0.0
    });
    let picked = picked.unwrap_or(first);
    (picked, *odds[picked].1 - odds.iter().map(|(odds, worth)| **worth * (odds / whole)).sum())
}

/// The first of the highest.
pub(crate) fn best<T>(options: impl Iterator<Item = (f64, T)>) -> Option<(f64, T)> {
    options.reduce(|best, next| if next.0 > best.0 { next } else { best })
}

/// At most that many, evenly spread.
fn spread<T>(all: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator>, most: usize) -> impl Iterator<Item = T> {
    let all = all.into_iter();
    let step = all.len().div_ceil(most.max(1)).max(1);
    all.step_by(step).take(most)
}
