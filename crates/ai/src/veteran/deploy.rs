//! Setting a unit down. This is the veteran's only use of its seed: without it, every game would open alike.

use super::squadron;
use farside_engine::game::{Action, Game, Offer, Outlook, UnitId, Verb};
use farside_engine::geometry::Point;
use rand::RngExt;

const PLACES_TRIED: usize = 160;

pub fn choose(game: &Game, unit: UnitId, outlook: &Outlook, rng: &mut impl RngExt) -> Option<Action> {
    let reach = game.reach(unit, Verb::Deploy).ok()?;
    let (corner, span) = (reach.bounds().least, reach.bounds().most - reach.bounds().least);
    let places =
        (0..PLACES_TRIED).map(|_| corner + Point::new(span.x * rng.random::<f64>(), span.y * rng.random::<f64>()));
    let leads = places.filter_map(|place| reach.lead(place).ok()).collect();
    let ranked = squadron::ranked(game, Offer { unit, verb: Verb::Deploy }, leads, outlook);
    let travel = ranked.into_iter().find_map(|place| reach.safe(place)).or_else(|| reach.anywhere())?;
    Some(Action::to(unit, Verb::Deploy, travel.end(), None))
}
