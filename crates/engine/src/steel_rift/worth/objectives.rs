//! What a unit's place does for the score.

use crate::figure::Detail::Bare;
use crate::game::{Objective, Outlook, Table, UnitId, Verb};
use crate::steel_rift::SteelRift;

/// A point on the score sheet, in the first round.
const POINT: f64 = 5.5;
/// Being near an objective for the rounds to come, beside holding it in this one.
const LATER: f64 = 0.65;
/// What joining an objective is worth when it changes nothing yet: where friends are ahead, and where they are not.
const BACKING_UP: f64 = 0.1;
const CHALLENGING: f64 = 0.45;
/// The chance that an enemy which has yet to act, and could come to an objective, does.
const CONTESTED: f64 = 0.25;
/// A Jump this long crosses most things that are in a walker's way.
const USEFUL_JUMP: f64 = 5.0;

/// Tons are only a means to points, and are worth ever less beside them as the end nears.
pub fn point(table: &Table) -> f64 {
    let rounds = f64::from(table.stage.mission.rounds);
    let rounds_to_come = (rounds + 1.0 - f64::from(table.round)).clamp(1.0, rounds);
    POINT / (0.2 + 0.8 * rounds_to_come / rounds)
}

/// How the points at an objective change when tons join their friends there: by 0, 1 or 2.
fn swing(added: f64, friends: f64, enemies: f64) -> f64 {
    let result = |ours: f64| f64::from(i8::from(ours > enemies) - i8::from(ours < enemies));
    result(friends + added) - result(friends)
}

/// The points that its side would lose this round if a unit were gone.
pub fn held(table: &Table, unit: UnitId) -> f64 {
    let side = table.side(unit);
    let swings = table.stage.objectives.iter().map(|objective| match table.claim(unit, objective) {
        0.0 => 0.0,
        own => {
            let claims = table.claims(objective);
            swing(own, claims[side] - own, claims[side.other()])
        }
    });
    if table.round >= table.stage.mission.first_scoring_round { point(table) * swings.sum::<f64>() } else { 0.0 }
}

/// The best objective for a unit: the difference that it makes there, less the further it has to go.
/// `bearer` is the unit itself, or the one that it rides in.
pub fn prospects(game: &SteelRift, unit: UnitId, bearer: UnitId, outlook: &Outlook) -> f64 {
    let (table, mission) = (&game.table, &game.table.stage.mission);
    let (side, at) = (table.side(unit), table.piece(bearer).at());
    let tons: f64 = table.passengers(unit).chain([unit]).map(|unit| table.cost(unit)).sum();
    if tons == 0.0 {
        return 0.0;
    }
    let speed = game.speed(bearer, Verb::Move, Bare).map_or(1.0, |speed| speed.value);
    let leaps =
        game.flies(bearer) || game.speed(bearer, Verb::Jump, Bare).is_some_and(|jump| jump.value >= USEFUL_JUMP);
    let lift = if bearer != unit && game.is_fresh(bearer) { speed } else { 0.0 };
    let worths = table.stage.objectives.iter().zip(&outlook.approaches).map(|(objective, approach)| {
        let (claims, own) = (table.claims(objective), if bearer == unit { table.claim(unit, objective) } else { 0.0 });
        let (friends, enemies) = (claims[side] - own, claims[side.other()]);
        let mut worth = 0.0;
        if table.round < mission.rounds {
            let straight = at.distance(objective.at).0;
            let walk = approach.from(at, table.board()).clamp(straight, straight * if leaps { 1.1 } else { 3.0 });
            let least = if friends > enemies { BACKING_UP } else { CHALLENGING };
            let moves_away = (walk - lift - objective.radius()).max(0.0) / speed;
            worth += LATER * swing(tons, friends, enemies).max(least) / (1.0 + moves_away);
        }
        if own > 0.0 && table.round >= mission.first_scoring_round {
            worth += (1.0 - CONTESTED) * swing(own, friends, enemies)
                + CONTESTED * swing(own, friends, enemies + latecomer(game, unit, objective));
        }
        worth
    });
    point(table) * worths.fold(0.0, f64::max)
}

/// The tons of the heaviest enemy that could still come to an objective this round.
fn latecomer(game: &SteelRift, unit: UnitId, objective: &Objective) -> f64 {
    let table = &game.table;
    let could_come = |enemy: &UnitId| {
        let reach = game.speed(*enemy, Verb::Move, Bare).map_or(0.0, |speed| speed.value);
        table.claim(*enemy, objective) == 0.0
            && table.piece(*enemy).at().distance(objective.at).0 <= reach + objective.radius()
    };
    let fresh = table.enemies(unit).filter(|enemy| game.is_fresh(*enemy));
    fresh.filter(could_come).map(|enemy| table.cost(enemy)).fold(0.0, f64::max)
}
