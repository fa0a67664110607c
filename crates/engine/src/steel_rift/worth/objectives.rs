//! What a unit's place does for the score.

use super::Intel;
use crate::game::{Motive, Table, UnitId, Worth, result};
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

/// Tons are only a means to points, and are worth ever less beside them as the end nears.
pub fn point(table: &Table) -> f64 {
    let rounds = f64::from(table.stage.mission.rounds);
    let rounds_to_come = (rounds + 1.0 - f64::from(table.round)).clamp(1.0, rounds);
    POINT / (0.2 + 0.8 * rounds_to_come / rounds)
}

/// How the points at an objective change when tons join their friends there: by 0, 1 or 2.
fn swing(added: f64, friends: f64, enemies: f64) -> f64 {
    result(friends + added - enemies) - result(friends - enemies)
}

/// The tons at each objective of a unit's friends, and of its enemies.
fn others<'a>(table: &Table, unit: UnitId, intel: &'a Intel) -> impl Iterator<Item = (f64, f64)> + use<'a> {
    let side = table.side(unit);
    intel.tugs.iter().map(move |tug| (tug.sides[side].claim - tug.units[unit.0].claim, tug.sides[side.other()].claim))
}

/// The points that its side would lose this round if a unit were gone.
pub fn held(game: &SteelRift, unit: UnitId, intel: &Intel) -> f64 {
    let (table, own) = (&game.table, intel.tugs.iter().map(|tug| tug.units[unit.0].claim));
    let swings = own.zip(others(table, unit, intel)).map(|(own, (friends, enemies))| swing(own, friends, enemies));
    if table.round >= table.stage.mission.first_scoring_round { point(table) * swings.sum::<f64>() } else { 0.0 }
}

/// The best objective for a unit: the difference that it makes there, less the further it has to go.
/// `bearer` is the unit itself, or the one that it rides in.
pub fn prospects(game: &SteelRift, unit: UnitId, bearer: UnitId, intel: &Intel) -> Worth {
    let (table, mission, going) = (&game.table, &game.table.stage.mission, intel.on(bearer));
    let tons: f64 = table.passengers(unit).chain([unit]).map(|unit| table.cost(unit)).sum();
    if tons == 0.0 {
        return Worth::NOTHING;
    }
    let (at, speed) = (table.piece(bearer).at(), going.notes.walk.unwrap_or(1.0));
    let lift = if bearer != unit && going.fresh { speed } else { 0.0 };
    let each = table.stage.objectives.iter().enumerate().zip(others(table, unit, intel));
    let worths = each.map(|((index, objective), (friends, enemies))| {
        let (own, mut later, mut now) = (if bearer == unit { table.claim(unit, objective) } else { 0.0 }, 0.0, 0.0);
        if table.round < mission.rounds {
            let least = if result(friends - enemies) > 0.0 { BACKING_UP } else { CHALLENGING };
            let walk = intel.outlook.walk(table, index, at, going.leaps);
            later = LATER * swing(tons, friends, enemies).max(least)
                / (1.0 + (walk - lift - objective.radius()).max(0.0) / speed);
        }
        if own > 0.0 && table.round >= mission.first_scoring_round {
            let latecomer = intel.tugs[index].latecomer[table.side(unit).other()];
            now =
                (1.0 - CONTESTED) * swing(own, friends, enemies) + CONTESTED * swing(own, friends, enemies + latecomer);
        }
        (later, now)
    });
    let (later, now) =
        worths.fold((0.0, 0.0), |best, next| if next.0 + next.1 > best.0 + best.1 { next } else { best });
    Worth::of(Motive::Approach, point(table) * later).and(Motive::Holding, point(table) * now)
}
