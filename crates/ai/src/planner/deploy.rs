//! Setting a unit down. The places that are tried come from the bot's seed: without that, every game would open alike.

use super::{Mind, squadron};
use farside_engine::game::{Action, Counsel, Offer, UnitId, Verb};
use farside_engine::geometry::Point;
use rand::RngExt;

pub fn choose<G: Counsel>(mind: &Mind<G>, unit: UnitId, rng: &mut impl RngExt) -> Option<Action> {
    let game = mind.game;
    let reach = game.reach(unit, Verb::Deploy).ok()?;
    let (corner, span) = (reach.bounds().least, reach.bounds().most - reach.bounds().least);
    let places = (0..mind.effort.deployments)
        .map(|_| corner + Point::new(span.x * rng.random::<f64>(), span.y * rng.random::<f64>()));
    let leads = places.filter_map(|place| reach.lead(place).ok()).collect();
    let ranked = squadron::ranked(mind, game, Offer { unit, verb: Verb::Deploy }, leads);
    let travel = ranked.into_iter().find_map(|place| reach.safe(place)).or_else(|| reach.anywhere())?;
    Some(Action::to(unit, Verb::Deploy, travel.end(), None))
}
