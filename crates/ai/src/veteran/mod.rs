//! Plans a whole activation for each unit that could act, and gives the first order of the best plan.
//!
//! It knows no rule. The game says what is legal, what an order gains and what a place is worth.

mod aim;
mod deploy;
mod places;
mod plan;
mod squadron;

use farside_engine::game::{Decision, Game, Order, Outlook, Question, UnitId, Verb};
use plan::Planner;
use rand::RngExt;

pub fn choose(game: &Game, decision: Decision, outlook: &Outlook, rng: &mut impl RngExt) -> Order {
    let mut units: Vec<UnitId> = game.offers().iter().map(|offer| offer.unit).collect();
    if decision.question == Question::Deploy {
        return units
            .iter()
            .find_map(|unit| deploy::choose(game, *unit, outlook, rng))
            .map_or(Order::Decline, Order::Act);
    }
    units.dedup();
    let plans = game.shortlist(units).into_iter().filter_map(|unit| Planner::new(game, unit, outlook).best(game));
    // Declining gives up more than one unit's activation, so a unit that can just be done with is.
    let optional = |unit: UnitId| decision.question.declining().is_some() && game.may(unit, Verb::Done).is_err();
    match best(plans) {
        Some((gain, action)) if gain > 0.0 || !optional(action.unit) => aim::refine(game, action).into(),
        _ => Order::Decline,
    }
}

/// The first of the highest.
fn best<T>(options: impl Iterator<Item = (f64, T)>) -> Option<(f64, T)> {
    options.reduce(|best, next| if next.0 > best.0 { next } else { best })
}
