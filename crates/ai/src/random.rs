//! Any legal order at all, fatal ones included. It is for finding bugs.

use farside_engine::game::{Action, Aim, Attack, Decision, Game, Needs, Offer, Order, Twist, Verb};
use farside_engine::geometry::{Bearing, Bounds, Point};
use rand::{RngExt, seq::IndexedRandom, seq::SliceRandom};

const TRIES_AT_A_PLACE: usize = 12;
const CHANGES_TO_AN_ATTACK: usize = 4;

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
        Needs::Target => attack(game, offer, rng),
        Needs::Place => travel(game, offer, rng),
    }
}

/// Makes a change to an action, if that leaves it legal.
fn vary(game: &Game, action: &mut Action, change: impl FnOnce(&mut Aim)) {
    let mut changed = action.clone();
    change(&mut changed.aim);
    if game.check(&changed.clone().into()).is_ok() {
        *action = changed;
    }
}

fn attack(game: &Game, offer @ Offer { unit, verb }: Offer, rng: &mut impl RngExt) -> Option<Action> {
    let targets = game.targets(offer);
    let twist = *[Twist::Away, Twist::Left, Twist::Right].choose(rng)?;
    let mut action = Action { unit, verb, aim: Aim::Target(Attack { twist, ..Attack::on(*targets.choose(rng)?) }) };
    let weapons = game.card(unit).weapons.len().max(1);
    let friends: Vec<_> = game.table().friends(unit).collect();
    for _ in 0..CHANGES_TO_AN_ATTACK {
        vary(game, &mut action, |aim| {
            let Aim::Target(attack) = aim else { return };
            let weapon = rng.random_range(0..weapons);
            match rng.random_range(0..6) {
                0 => attack.split.push((weapon, None)),
                1 | 2 => attack.split.push((weapon, targets.choose(rng).copied())),
                3 => attack.spotter = friends.choose(rng).copied(),
                4 => attack.boost = Some(weapon),
                _ => attack.share = Some(rng.random_range(0..6)),
            }
        });
    }
    Some(action)
}

fn anywhere_in(bounds: Bounds, rng: &mut impl RngExt) -> Point {
    Point::new(rng.random_range(bounds.least.x..=bounds.most.x), rng.random_range(bounds.least.y..=bounds.most.y))
}

fn travel(game: &Game, Offer { unit, verb }: Offer, rng: &mut impl RngExt) -> Option<Action> {
    let (table, reach) = (game.table(), game.reach(unit, verb).ok()?);
    let rash = rng.random_bool(0.05);
    // Chance alone would hardly ever bring two bases into contact.
    let enemies: Vec<_> = table.enemies(unit).flat_map(|enemy| table.bases(enemy)).map(|(_, base)| base).collect();
    let charge = enemies.choose(rng).filter(|_| rng.random_bool(0.3));
    let travel = charge.and_then(|enemy| reach.contact(*enemy, reach.extent().0.centre)).or_else(|| {
        let mut tries = (0..TRIES_AT_A_PLACE).map(|_| anywhere_in(reach.bounds(), rng));
        tries.find_map(|place| reach.travel(place).ok().filter(|travel| rash || !travel.fatal))
    });
    let landmark = reach.landmarks().choose(rng).filter(|_| rng.random_bool(0.4)).and_then(|place| reach.safe(*place));
    let travel = landmark.or(travel).or_else(|| reach.anywhere())?;
    let facing = rng.random_bool(0.3).then(|| Bearing::new(rng.random_range(0.0..360.0)));
    let mut action = Action::to(unit, verb, travel.end(), facing);
    for track in &travel.tracks[1..] {
        if rng.random_bool(0.3) {
            let post = anywhere_in(Bounds::around(track.end(), track.end(), 2.0), rng);
            vary(game, &mut action, |aim| {
                if let Aim::Place { posts, .. } = aim {
                    posts.push((track.model, post));
                }
            });
        }
    }
    Some(action)
}
