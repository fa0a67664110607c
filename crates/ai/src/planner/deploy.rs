//! Setting a unit down. The places that are tried come from the bot's seed: without that, every game would open alike.

use super::{Mind, Plan, squadron};
use farside_engine::game::{Action, Counsel, Offer, Travel, UnitId, Verb};
use farside_engine::geometry::Point;
use rand::RngExt;

/// None at all if there is no room for it.
pub(super) fn plans<G: Counsel>(mind: &Mind<G>, unit: UnitId, rng: &mut impl RngExt) -> Vec<Plan> {
    let (game, [tried, kept]) = (mind.game, mind.effort.deployments);
    let Ok(reach) = game.reach(unit, Verb::Deploy) else { return Vec::new() };
    let (corner, span) = (reach.bounds().least, reach.bounds().most - reach.bounds().least);
    let places = (0..tried).map(|_| corner + Point::new(span.x * rng.random::<f64>(), span.y * rng.random::<f64>()));
    let leads = places.filter_map(|place| reach.lead(place).ok()).collect();
    let plan = |travel: Travel| Plan::idle(Action::to(unit, Verb::Deploy, travel.end(), None).into());
    let ranked = squadron::ranked(mind, game, Offer { unit, verb: Verb::Deploy }, leads).into_iter();
    let plans = ranked.filter_map(|(place, worth)| {
        let score = mind.score(&worth);
        Some(Plan { worth, score, ranking: score, ..plan(reach.safe(place)?) })
    });
    let plans: Vec<Plan> = plans.take(kept).collect();
    if plans.is_empty() { reach.anywhere().map(plan).into_iter().collect() } else { plans }
}
