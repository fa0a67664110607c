//! Any legal order at all, fatal ones included. It is for finding bugs.

use farside_engine::game::{Action, Aim, Attack, Decision, Game, Needs, Offer, Order, Twist, Verb};
use farside_engine::geometry::{Bearing, Point};
use rand::{RngExt, seq::IndexedRandom, seq::SliceRandom};

const TRIES_AT_A_PLACE: usize = 12;

pub fn choose(game: &Game, decision: Decision, rng: &mut impl RngExt) -> Order {
    if decision.question.declining().is_some() && rng.random_bool(0.5) {
        return Order::Decline;
    }
    let mut offers = game.offers();
    offers.shuffle(rng);
    // Mostly, doing nothing comes last: otherwise games would be too dull to test much.
    if rng.random_bool(0.9) {
        offers.sort_by_key(|offer| offer.verb == Verb::Done);
    }
    offers.into_iter().find_map(|offer| complete(game, offer, rng)).map_or(Order::Decline, Order::Act)
}

fn complete(game: &Game, offer: Offer, rng: &mut impl RngExt) -> Option<Action> {
    let Offer { unit, verb } = offer;
    match verb.needs() {
        Needs::Nothing => Some(Action::plain(unit, verb)),
        Needs::Spot => Some(Action::at(unit, verb, *game.spots(offer).choose(rng)?)),
        Needs::Friend => Some(Action::against(unit, verb, *game.targets(offer).choose(rng)?)),
        Needs::Target => {
            let targets = game.targets(offer);
            let mut attack = Attack::on(*targets.choose(rng)?);
            attack.twist = *[Twist::Away, Twist::Left, Twist::Right].choose(rng)?;
            let whole = Action { unit, verb, aim: Aim::Target(attack.clone()) };
            attack.split.push((rng.random_range(0..4), targets.choose(rng).copied().filter(|_| rng.random())));
            let split = Action { unit, verb, aim: Aim::Target(attack) };
            Some(if game.check(&split.clone().into()).is_ok() { split } else { whole })
        }
        Needs::Place => {
            let reach = game.reach(unit, verb).ok()?;
            let bounds = reach.bounds();
            let rash = rng.random_bool(0.05);
            let mut tries = (0..TRIES_AT_A_PLACE).map(|_| {
                Point::new(
                    rng.random_range(bounds.least.x..=bounds.most.x),
                    rng.random_range(bounds.least.y..=bounds.most.y),
                )
            });
            let travel = tries.find_map(|place| reach.travel(place).ok().filter(|travel| rash || !travel.fatal));
            let travel = travel.or_else(|| reach.anywhere())?;
            let facing = rng.random_bool(0.3).then(|| Bearing::new(rng.random_range(0.0..360.0)));
            Some(Action::to(unit, verb, travel.end(), facing))
        }
    }
}
