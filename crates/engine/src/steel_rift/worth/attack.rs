//! What an order gains, apart from where it leaves the unit.

use super::life::{Life, bite, chance_of, salvo};
use super::{danger, objectives};
use crate::figure::Detail::Bare;
use crate::game::{Action, Aim, UnitId, Verb};
use crate::steel_rift::{SteelRift, attack::Shot};

/// An Engage put off to the unit's own activation, which it may not live to take, beside the same Engage now.
const DEFERRED: f64 = 0.9;
/// In points, what a unit gives up by not moving when it is off the objectives, or would rather brawl.
const ROOTED: f64 = 0.5;
/// The share of the incoming harm that re-rolling 1s saves.
const BRACING: f64 = 0.12;
const STRAIN: f64 = 1.8;

pub fn gain(game: &SteelRift, action: &Action) -> Option<f64> {
    let Action { unit, verb, .. } = *action;
    game.permits(unit, verb).ok()?;
    let Aim::Target(attack) = &action.aim else {
        return Some(if verb == Verb::Overdrive { -overdrive_cost(game, unit) } else { 0.0 });
    };
    let shots = game.shots(unit, verb, attack, Bare).ok()?;
    let gain = volley(game, unit, &shots);
    Some(if verb == Verb::ReturnFire { answering(game, unit, attack.target, gain) } else { gain })
}

fn volley(game: &SteelRift, unit: UnitId, shots: &[Shot]) -> f64 {
    let table = &game.table;
    let targets = table.enemies(unit).filter(|enemy| shots.iter().any(|shot| shot.target == *enemy));
    let mut gain: f64 = targets.map(|target| against(game, unit, target, shots)).sum();
    for bystander in shots.iter().flat_map(|shot| game.bystanders(shot, Bare)) {
        let harm = Life::of(game, bystander.target).loss(bite(game, bystander.target, &bystander.hit).0);
        gain += if table.side(bystander.target) == table.side(unit) { -harm } else { harm };
    }
    // Ammunition is worth keeping only while there are rounds enough to use it all.
    let rounds_after = table.stage.mission.rounds.saturating_sub(table.round);
    let scarce = |weapon: &usize| game.uses_left(unit, *weapon).is_some_and(|uses| uses <= rounds_after);
    gain - shots
        .iter()
        .filter_map(|shot| shot.weapon)
        .filter(scarce)
        .map(|weapon| salvo(game, unit, weapon))
        .sum::<f64>()
}

/// The mean damage that some shots do to one unit, and the chance that they send it over an edge.
fn effect(game: &SteelRift, target: UnitId, shots: &[Shot]) -> (f64, f64) {
    let (mut mean, mut falls) = (0.0, 0.0);
    for shot in shots.iter().filter(|shot| shot.target == target) {
        let (points, any) = bite(game, target, &shot.hit);
        mean += points;
        if let Some((need, distance)) = shot.hit.shoves {
            let (push, chance) = (
                game.shove(shot.from.unwrap_or_default(), target, shot.hit.first_victim(), distance.0),
                any * chance_of(need),
            );
            falls = if push.fatal { chance } else { 0.0 };
            mean += if push.crash.is_some() { chance } else { 0.0 };
        }
    }
    (mean, falls)
}

fn against(game: &SteelRift, unit: UnitId, target: UnitId, shots: &[Shot]) -> f64 {
    let (life, (mean, falls)) = (Life::of(game, target), effect(game, target, shots));
    let mut gain = falls * life.worth + (1.0 - falls) * life.loss(mean);
    let removed = falls + (1.0 - falls) * life.peril(mean);
    if removed > 0.0 && game.table.piece(unit).in_play() {
        let relief = danger::from_enemies(game, unit, Life::of(game, unit), [target].into_iter());
        gain += removed * (relief + objectives::held(&game.table, target));
    }
    gain
}

/// Return Fire trades a whole activation for one Engage: good for a unit that is well placed, or may not live to act.
fn answering(game: &SteelRift, unit: UnitId, attacker: UnitId, shot_back: f64) -> f64 {
    let aimed = game.exchange.iter().flat_map(|exchange| game.aim_weapons(attacker, &exchange.attack, Bare));
    let incoming: Vec<Shot> = aimed.filter_map(|(.., shot)| shot.ok()).collect();
    let (life, (mean, _)) = (Life::of(game, unit), effect(game, unit, &incoming));
    let placed = game.table.stage.objectives.iter().any(|objective| game.table.claim(unit, objective) > 0.0);
    let restless = !placed || game.melee_weapon(unit, &[]).is_some();
    let activation =
        DEFERRED * shot_back.max(0.0) + if restless { ROOTED * objectives::point(&game.table) } else { 0.0 };
    BRACING * life.loss(mean) + (1.0 - life.peril(mean)) * (shot_back - activation)
}

fn overdrive_cost(game: &SteelRift, unit: UnitId) -> f64 {
    let (life, structure) = (Life::of(game, unit), f64::from(game.table.piece(unit).models[0].health.structure));
    life.worth / (structure * structure).max(1.0) + STRAIN * life.point_worth
}
