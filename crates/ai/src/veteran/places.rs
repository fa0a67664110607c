//! The places that are worth considering for a move.

use farside_engine::game::{Game, Offer, Travel};
use farside_engine::geometry::{Bearing, Circle, Point};

/// Shares of the limit, each with how many directions to try at it.
const RINGS: [(f64, usize); 3] = [(0.98, 12), (0.65, 8), (0.3, 6)];
const SIDES_OF_AN_ENEMY: usize = 10;

pub fn worth_trying(game: &Game, Offer { unit, verb }: Offer) -> Vec<Travel> {
    let Ok(reach) = game.reach(unit, verb) else { return Vec::new() };
    let table = game.table();
    let (base, limit) = reach.extent();
    let round = |centre: Point, radius: f64, count| {
        Bearing::between(centre, base.centre).round(count).map(move |out| centre + out * radius)
    };
    let in_range = |area: Circle| base.centre.distance(area.centre).0 <= limit + area.radius;

    // Staying put is a move too: it turns the unit round.
    let mut places = vec![base.centre];
    for (share, count) in RINGS {
        places.extend(round(base.centre, limit * share, count));
    }
    for objective in &table.stage.objectives {
        let holding = objective.radius() + base.radius - 0.1;
        if in_range(Circle::new(objective.at, holding)) {
            places.extend(round(objective.at, holding, 6).chain([objective.at]));
        } else {
            places.push(base.centre + (objective.at - base.centre).unit() * limit);
        }
    }
    let walkers = table.enemies(unit).filter(|enemy| !table.miniature(*enemy).flying && !table.miniature(unit).flying);
    for (_, enemy) in walkers.flat_map(|enemy| table.bases(enemy)) {
        let touching = Circle::new(enemy.centre, enemy.radius + base.radius + 0.01);
        if in_range(touching) {
            places.extend(round(touching.centre, touching.radius, SIDES_OF_AN_ENEMY));
        }
    }
    places.into_iter().filter_map(|place| reach.safe(place)).collect()
}
