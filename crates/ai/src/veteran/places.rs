//! The places that are worth considering for a move.

use super::squadron;
use farside_engine::game::{Action, Game, Needs, Offer, Outlook, Reach, Scope, Travel, UnitId, Verb};
use farside_engine::geometry::{Bearing, Circle, Point};

/// Shares of the limit, each with how many directions to try at it.
const RINGS: [(f64, usize); 3] = [(0.98, 12), (0.65, 8), (0.3, 6)];
const SIDES_OF_AN_ENEMY: usize = 10;
const SIDES_OF_A_FRIEND: usize = 3;
/// How many places of another temperature are tried.
const WAYS_OUT: usize = 8;
/// Only so many of the nearest enemy models are approached.
const ENEMIES_APPROACHED: usize = 4;
/// How far from a goal a unit may stop, to be beside the building that it is in.
const STAND_OFF: f64 = 4.0;
/// How far inside an area a leader goes, so that those who follow it are inside too.
const MARGIN: f64 = 2.0;
/// The places at which a squadron is formed up: the best for its leader, the nearest to an enemy, and a spread of the rest.
const SAFEST: usize = 8;
const BOLDEST: usize = 3;
const OTHERS: usize = 10;

pub fn worth_trying(game: &Game, offer: Offer, outlook: &Outlook) -> Vec<(Action, Travel)> {
    let (Offer { unit, verb }, table) = (offer, game.table());
    let Ok(reach) = game.reach(unit, verb) else { return Vec::new() };
    let places = candidates(game, unit, &*reach, outlook).into_iter();
    let leads = places.filter_map(|place| reach.lead(place).ok().filter(|travel| !travel.fatal));
    let plain = |travel: Travel| (Action::to(unit, verb, travel.end(), None), travel);
    if table.bases(unit).count() == 1 {
        return leads.map(plain).collect();
    }

    let mut rest = squadron::ranked(game, offer, leads.collect(), outlook);
    let mut places: Vec<Point> = rest.drain(..SAFEST.min(rest.len())).collect();
    let from_enemy = |place: &Point| {
        table.enemies(unit).map(|enemy| table.gap(Circle::new(*place, 0.0), enemy).0).fold(f64::INFINITY, f64::min)
    };
    rest.sort_by(|a, b| from_enemy(a).total_cmp(&from_enemy(b)));
    places.extend(rest.drain(..BOLDEST.min(rest.len())));
    let charges = places.iter().filter(|_| game.verbs(unit).contains(&Verb::Smash));
    let charges = charges.filter_map(|place| squadron::surrounding(game, offer, *place));
    let charges: Vec<_> = charges.take(BOLDEST).collect();
    places.extend(rest.iter().step_by(rest.len().div_ceil(OTHERS).max(1)));
    places.into_iter().filter_map(|place| reach.safe(place)).map(plain).chain(charges).collect()
}

fn candidates(game: &Game, unit: UnitId, reach: &dyn Reach, outlook: &Outlook) -> Vec<Point> {
    let table = game.table();
    let (base, limit) = reach.extent();
    let round = |centre: Point, radius: f64, count| {
        Bearing::between(centre, base.centre).round(count).map(move |out| centre + out * radius)
    };
    let in_range = |area: Circle| base.centre.distance(area.centre).0 <= limit + area.radius;
    let towards = |goal: Point| base.centre + (goal - base.centre).unit() * limit.min(base.centre.distance(goal).0);
    let touching = |other: Circle| Circle::new(other.centre, other.radius + base.radius + 0.01);

    // Staying put is a move too: it turns the unit round.
    let mut places = vec![base.centre];
    for (share, count) in RINGS {
        places.extend(round(base.centre, limit * share, count));
    }
    let here = table.stage.temperature_at(base.centre);
    let ways_out: Vec<Point> = outlook.ways_out(here, Circle::new(base.centre, limit)).collect();
    places.extend(ways_out.iter().step_by(ways_out.len().div_ceil(WAYS_OUT).max(1)));
    places.extend(reach.landmarks());
    for goal in game.goals(unit) {
        places.push(towards(goal));
        if in_range(Circle::new(goal, STAND_OFF)) {
            places.extend(round(goal, STAND_OFF + base.radius, 8));
        }
    }

    for objective in &table.stage.objectives {
        let holding = objective.radius() + base.radius - 0.1;
        if let Scope::Area(half) = objective.scope {
            let inside = |offset: f64, half: f64| offset.clamp((MARGIN - half).min(0.0), (half - MARGIN).max(0.0));
            let offset = base.centre - objective.at;
            places.push(towards(objective.at + Point::new(inside(offset.x, half.x), inside(offset.y, half.y))));
        } else if in_range(Circle::new(objective.at, holding)) {
            places.extend(round(objective.at, holding, 6).chain([objective.at]));
        } else {
            places.push(towards(objective.at));
        }
    }

    let walkers = table.enemies(unit).filter(|enemy| !table.miniature(*enemy).flying && !table.miniature(unit).flying);
    let mut enemies: Vec<Circle> = walkers.flat_map(|enemy| table.bases(enemy)).map(|(_, base)| base).collect();
    enemies.sort_by(|a, b| base.gap(*a).0.total_cmp(&base.gap(*b).0));
    for enemy in enemies.into_iter().take(ENEMIES_APPROACHED).map(touching) {
        if in_range(enemy) {
            places.extend(round(enemy.centre, enemy.radius, SIDES_OF_AN_ENEMY));
        } else {
            places.push(towards(enemy.centre));
        }
    }

    // A helper may have to be beside the friend that it helps, and a passenger beside its carrier.
    let helps = game.verbs(unit).iter().any(|verb| verb.needs() == Needs::Friend);
    let friends =
        table.friends(unit).filter(|friend| helps && *friend != unit).filter_map(|friend| table.bases(friend).next());
    for (_, friend) in friends.filter(|(_, friend)| in_range(touching(*friend))) {
        places.extend(round(friend.centre, touching(friend).radius, SIDES_OF_A_FRIEND));
    }
    for (_, door) in table.carrier(unit).into_iter().flat_map(|carrier| table.bases(carrier)) {
        places.extend(round(door.centre, touching(door).radius + 0.5, SIDES_OF_AN_ENEMY));
    }
    places
}
