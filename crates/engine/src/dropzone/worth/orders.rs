//! What an action gains, apart from where it leaves the squad.

use super::{VICTORY, dp_to_destroy, per_dp, value};
use crate::dropzone::Dropzone;
use crate::dropzone::behemoths::HARNESS_ENERGY;
use crate::dropzone::fire::{Hits, Salvo, Spare};
use crate::environment::Occasion;
use crate::figure::Detail::Bare;
use crate::game::{Action, Aim, Mark, UnitId, Verb, chance_of};

/// The share of its occupants that a building takes with it.
const BURIED: f64 = 0.75;

pub fn gain(game: &Dropzone, action: &Action) -> Option<f64> {
    let (Action { unit, verb, aim }, table) = (action, &game.table);
    let unit = *unit;
    Some(match (verb, aim) {
        (Verb::React, Aim::Target(attack)) => 1.0 + takings(game, &game.interception(unit, attack, Bare).ok()?.1),
        (_, Aim::Target(attack)) => {
            game.well_aimed(unit, attack).ok()?;
            let salvos = game.salvos(unit, *verb, attack, Spare::Held, Bare);
            Dropzone::fires(&salvos, Some(attack.target)).ok()?;
            takings(game, &salvos)
        }
        (Verb::Harness, Aim::Spot(at)) => {
            let behemoth = game.may_call_down(unit, *at).ok()?;
            let crushed = game.underfoot(behemoth, game.spread(behemoth, *at)).into_iter();
            let forward = game.depth(table.side(unit), *at).min(22.0);
            table.cost(behemoth) * (0.2 + 0.01 * forward)
                + crushed.map(|mark| crushing(game, unit, mark, Hits::Sure(4), HARNESS_ENERGY) - 15.0).sum::<f64>()
        }
        (_, Aim::Spot(at)) => {
            let piece = game.destructible_at(*at)?;
            let expected: f64 = game.demolition(unit, piece, Bare).iter().map(|salvo| salvo.expected).sum();
            expected * per_dp_of_building(game, unit, piece) - 1.0
        }
        (Verb::Pass, Aim::Friend(friend)) => {
            let objective = game.may_pass(unit, *friend).ok().filter(|_| game.deeds(unit).actions == 0)?;
            let mut after = game.clone();
            after.table.prizes[objective].holder = Some(*friend);
            // The squad's own loss is in its standing, which is not judged again after a move. Passing must be clearly better.
            super::errands::of(&after, *friend) - super::errands::of(game, *friend) - 0.2 * VICTORY
        }
        (_, Aim::Friend(carrier)) => game.boarding(unit, *carrier).ok().map(|_| -0.05 * table.cost(unit))?,
        (Verb::Search, _) => 0.9 * VICTORY * chance_of(game.search(unit, Bare).ok()?.need.count()),
        (Verb::Land, _) if game.flies_on(unit, Verb::Land) => -VICTORY,
        (Verb::Scan, _) => VICTORY / 10.0,
        _ => 0.0,
    })
}

fn takings(game: &Dropzone, salvos: &[Salvo]) -> f64 {
    let each = salvos.iter().filter_map(|salvo| {
        let target = salvo.target?;
        Some(salvo.expected.min(dp_to_destroy(game, target)) * per_dp(game, target))
    });
    each.sum()
}

/// What a DP off a building is worth to a squad's side, for those inside it.
fn per_dp_of_building(game: &Dropzone, unit: UnitId, piece: usize) -> f64 {
    let table = &game.table;
    let inside = table
        .garrison(piece)
        .map(|other| value(game, other) * if table.side(other) == table.side(unit) { -1.5 } else { 1.0 });
    BURIED * inside.sum::<f64>() / f64::from(game.dp_of(Mark::Scenery(piece)).max(1) + 4)
}

/// What hits from a behemoth's feet gain its side.
pub fn crushing(game: &Dropzone, unit: UnitId, mark: Mark, hits: Hits, energy: u8) -> f64 {
    let dp = game.blow_on(mark, hits, energy, Occasion::default(), Bare).0.mean(u8::MAX);
    match mark {
        Mark::Scenery(piece) => dp * per_dp_of_building(game, unit, piece),
        Mark::Model(other, _) => {
            let loss = dp.min(dp_to_destroy(game, other)) * per_dp(game, other);
            if game.table.side(other) == game.table.side(unit) { -loss } else { loss }
        }
    }
}
