//! The places that are worth considering for a move.

use super::{Mind, spread, squadron};
use farside_engine::game::{Action, Counsel, Needs, Offer, Reach, Scope, Travel, UnitId, Verb};
use farside_engine::geometry::{Circle, Point};

const SIDES_OF_A_FRIEND: usize = 3;
const SPARE_PLACES: usize = 3;
/// How far from a goal a unit may stop, to be beside the building that it is in.
const STAND_OFF: f64 = 4.0;
/// How far inside an area a leader goes, so that those who follow it are inside too.
const MARGIN: f64 = 2.0;

pub(super) fn worth_trying<G: Counsel>(mind: &Mind<G>, game: &G, offer: Offer) -> Vec<(Action, Travel)> {
    let Ok(reach) = game.reach(offer.unit, offer.verb) else { return Vec::new() };
    let mut moves = likely(mind, game, offer, &*reach);
    if moves.is_empty() && !game.table().piece(offer.unit).deployed {
        let middle = game.table().board().size() * 0.5;
        moves.extend(way_on(&*reach, middle).map(|travel| ordered(offer, travel)));
    }
    moves
}

fn ordered(Offer { unit, verb }: Offer, travel: Travel) -> (Action, Travel) {
    (Action::to(unit, verb, travel.end(), None), travel)
}

/// Every likely place may be built on or taken, and a unit would then wait off the table for the whole game.
fn way_on(reach: &dyn Reach, towards: Point) -> Option<Travel> {
    let mut places: Vec<Point> = reach.bounds().grid(1.0).collect();
    places.sort_by_cached_key(|place| place.distance(towards).0.to_bits());
    places.into_iter().find_map(|place| reach.safe(place))
}

fn likely<G: Counsel>(mind: &Mind<G>, game: &G, offer: Offer, reach: &dyn Reach) -> Vec<(Action, Travel)> {
    let (unit, table, [safest, boldest, others]) = (offer.unit, game.table(), mind.effort.formations);
    let places = candidates(mind, game, unit, reach).into_iter();
    let leads = places.filter_map(|place| reach.lead(place).ok().filter(|travel| !travel.fatal));
    let plain = |travel| ordered(offer, travel);
    if table.bases(unit).count() == 1 {
        return leads.map(plain).collect();
    }

    // A place at which the rest find no room gives way to the next.
    let mut rest = squadron::ranked(mind, game, offer, leads.collect()).into_iter().map(|(place, _)| place);
    let mut travels: Vec<Travel> =
        rest.by_ref().take(safest + SPARE_PLACES).filter_map(|place| reach.safe(place)).take(safest).collect();
    let mut rest: Vec<Point> = rest.collect();
    let from_enemy = |place: &Point| {
        table.enemies(unit).map(|enemy| table.gap(Circle::new(*place, 0.0), enemy).0).fold(f64::INFINITY, f64::min)
    };
    let smashes = game.may(unit, Verb::Smash).is_ok();
    if smashes || others > 0 {
        rest.sort_by_cached_key(|place| from_enemy(place).to_bits());
        travels.extend(rest.drain(..boldest.min(rest.len())).filter_map(|place| reach.safe(place)));
    }
    let charges =
        travels.iter().filter(|_| smashes).filter_map(|travel| squadron::surrounding(game, offer, travel.end()));
    let charges: Vec<_> = charges.take(boldest).collect();
    travels.extend(spread(rest, others).filter_map(|place| reach.safe(place)));
    travels.into_iter().map(plain).chain(charges).collect()
}

/// For a unit that must move, when none of the places that were tried will do.
pub fn any_move(game: &impl Counsel) -> Option<Action> {
    let mut offers = game.offers().into_iter().filter(|offer| offer.verb.needs() == Needs::Place);
    offers.find_map(|Offer { unit, verb }| {
        Some(Action::to(unit, verb, game.reach(unit, verb).ok()?.anywhere()?.end(), None))
    })
}

fn candidates<G: Counsel>(mind: &Mind<G>, game: &G, unit: UnitId, reach: &dyn Reach) -> Vec<Point> {
    let (effort, sides) = (mind.effort, |tenths: usize| mind.effort.sides * tenths / 10);
    let table = game.table();
    let (base, limit) = reach.extent();
    let ring = |centre: Point, first: Point, count| first.round(count).map(move |out| centre + out);
    let round = |centre: Point, radius: f64, count| ring(centre, (base.centre - centre).unit() * radius, count);
    let in_range = |area: Circle| base.centre.distance(area.centre).0 <= limit + area.radius;
    let towards = |goal: Point| base.centre + (goal - base.centre).unit() * limit.min(base.centre.distance(goal).0);
    let touching = |other: Circle| Circle::new(other.centre, other.radius + base.radius + 0.01);

    // Staying put is a move too: it turns the unit round.
    let mut places = vec![base.centre];
    let ahead = table.piece(unit).facing.direction();
    for (share, count) in effort.rings {
        places.extend(ring(base.centre, ahead * (limit * share), *count));
    }
    let here = table.stage.temperature_at(base.centre);
    let ways_out: Vec<Point> = mind.intel.outlook.ways_out(here, Circle::new(base.centre, limit)).collect();
    places.extend(spread(ways_out, sides(8)));
    places.extend(spread(reach.landmarks(), effort.landmarks));
    for goal in game.goals(unit) {
        places.push(towards(goal));
        if in_range(Circle::new(goal, STAND_OFF)) {
            places.extend(round(goal, STAND_OFF + base.radius, sides(8)));
        }
    }

    for objective in &table.stage.objectives {
        let holding = objective.radius() + base.radius - 0.1;
        if let Scope::Area(half) = objective.scope {
            let inside = |offset: f64, half: f64| offset.clamp((MARGIN - half).min(0.0), (half - MARGIN).max(0.0));
            let offset = base.centre - objective.at;
            places.push(towards(objective.at + Point::new(inside(offset.x, half.x), inside(offset.y, half.y))));
        } else if in_range(Circle::new(objective.at, holding)) {
            places.extend(round(objective.at, holding, sides(6)).chain([objective.at]));
        } else {
            places.push(towards(objective.at));
        }
    }

    let walkers = table.enemies(unit).filter(|enemy| !table.miniature(*enemy).flying && !table.miniature(unit).flying);
    let mut enemies: Vec<Circle> = walkers.flat_map(|enemy| table.bases(enemy)).map(|(_, base)| base).collect();
    enemies.sort_by(|a, b| base.gap(*a).0.total_cmp(&base.gap(*b).0));
    for enemy in enemies.into_iter().take(effort.approached).map(touching) {
        if in_range(enemy) {
            places.extend(round(enemy.centre, enemy.radius, effort.sides));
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
        places.extend(round(door.centre, touching(door).radius + 0.5, effort.sides));
    }
    places
}
