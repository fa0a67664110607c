//! What an action gains, apart from where it leaves the squad.

use super::{Intel, VICTORY, dp_to_destroy, errands, per_dp, value};
use crate::dropzone::Dropzone;
use crate::dropzone::behemoths::HARNESS_ENERGY;
use crate::dropzone::fire::{Hits, Salvo, Spare};
use crate::environment::Occasion;
use crate::figure::Detail::Bare;
use crate::game::{Action, Aim, Mark, Motive, UnitId, Verb, Worth, chance_of};

/// The share of its occupants that a building takes with it.
const BURIED: f64 = 0.75;

pub fn gain(game: &Dropzone, action: &Action, intel: &Intel) -> Option<Worth> {
    let (Action { unit, verb, aim }, table) = (action, &game.table);
    let (unit, task) = (*unit, |worth: f64| Worth::of(Motive::Task, worth));
    Some(match (verb, aim) {
        (Verb::React, Aim::Target(attack)) => {
            let takings = takings(game, unit, &game.interception(unit, attack, Bare).ok()?.1, intel);
            takings.and(Motive::Damage, 1.0).and(Motive::Reacting, 0.1 * table.cost(unit))
        }
        (_, Aim::Target(attack)) => {
            game.well_aimed(unit, attack).ok()?;
            let salvos = game.salvos(unit, *verb, attack, Spare::Held, Bare);
            Dropzone::fires(&salvos, Some(attack.target)).ok()?;
            takings(game, unit, &salvos, intel)
        }
        (Verb::Harness, Aim::Spot(at)) => {
            let behemoth = game.may_call_down(unit, *at).ok()?;
            let crushed = game.underfoot(behemoth, game.spread(behemoth, *at)).into_iter();
            let crushed = crushed.map(|mark| crushing(game, unit, mark, Hits::Sure(4), HARNESS_ENERGY) - 15.0);
            let forward = game.depth(table.side(unit), *at).min(22.0);
            Worth::of(Motive::Support, table.cost(behemoth) * (0.2 + 0.01 * forward) + crushed.sum::<f64>())
        }
        (_, Aim::Spot(at)) => {
            let piece = game.destructible_at(*at).filter(|piece| game.building_of(unit) != Some(*piece))?;
            let salvos = game.demolition(unit, piece, Bare);
            Dropzone::fires(&salvos, None).ok()?;
            let expected: f64 = salvos.iter().map(|salvo| salvo.expected).sum();
            Worth::of(Motive::Demolition, expected * per_dp_of_building(game, unit, piece) - 1.0)
        }
        (Verb::Pass, Aim::Friend(friend)) => {
            // It costs no action, so two transports could otherwise hand one back and forth for ever.
            let objective = game.may_pass(unit, *friend).ok().filter(|_| game.deeds(unit).began.is_none())?;
            let mut after = game.clone();
            after.table.prizes[objective].holder = Some(*friend);
            // The squad's own loss is in its standing, which is not judged again after a move. Passing must be clearly better.
            (errands::of(&after, *friend, intel) - errands::of(game, *friend, intel)).and(Motive::Task, -0.2 * VICTORY)
        }
        (_, Aim::Friend(carrier)) => {
            game.boarding(unit, *carrier).ok().map(|_| Worth::of(Motive::Thrift, -0.05 * table.cost(unit)))?
        }
        (Verb::Search, _) => task(0.9 * VICTORY * chance_of(game.search(unit, Bare).ok()?.need.count())),
        (Verb::Land, _) if game.flies_on(unit, Verb::Land) => task(-VICTORY),
        (Verb::Scan, _) => task(VICTORY / 10.0),
        _ => Worth::NOTHING,
    })
}

fn takings(game: &Dropzone, unit: UnitId, salvos: &[Salvo], intel: &Intel) -> Worth {
    let (table, mut gain) = (&game.table, Worth::NOTHING);
    for (index, salvo) in salvos.iter().enumerate() {
        let Some(target) = salvo.target else { continue };
        let (victim, cost) = (intel.on(target), table.cost(target));
        gain.note(Motive::Damage, salvo.expected.min(victim.notes.dp) * victim.notes.per_dp);
        if salvos[..index].iter().any(|earlier| earlier.target == salvo.target) {
            continue;
        }
        let dp: f64 = salvos.iter().filter(|other| other.target == salvo.target).map(|other| other.expected).sum();
        let (worn, (left, full)) = ((dp / victim.notes.dp).clamp(0.0, 1.0), game.strength(target));
        let frailest = table.bases(target).map(|(model, _)| game.dp(target, model)).min().unwrap_or(1).max(1);
        let one_model = cost / table.bases(target).count().max(1) as f64;
        let riders: f64 = table.passengers(target).map(|rider| intel.on(rider).worth).sum();
        let stake = intel.stake(game, target) + game.held_by(target).map_or(0.0, |_| VICTORY);
        gain.note(Motive::Finishing, 0.5 * one_model * (dp / f64::from(frailest)).clamp(0.0, 1.0).powi(2));
        gain.note(Motive::Focus, worn * cost * (1.0 - f64::from(left) / f64::from(full.max(1))));
        gain.note(Motive::Ganging, intel.ganging(unit, target, worn));
        gain.note(Motive::Disarming, worn * victim.firepower * f64::from(game.table.rounds_after()));
        gain.note(Motive::Preempting, if victim.fresh { 2.0 * worn * victim.firepower } else { 0.0 });
        gain.note(Motive::Weakening, worn * stake);
        gain.note(Motive::Hampering, if victim.notes.hull.infantry { worn * cost } else { 0.0 });
        gain.note(Motive::Waylaying, 0.6 * worn * riders);
    }
    gain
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
