//! What an attack gains, apart from where it leaves the unit.

use super::life::{Life, bite, salvo};
use super::{danger, elements, itch, objectives, rounds_after};
use crate::figure::Detail::Bare;
use crate::game::{Attack, UnitId, Verb, chance_of};
use crate::steel_rift::{SteelRift, attack::Shot, catalog::Trait};

/// An Engage put off to the unit's own activation, which it may not live to take, beside the same Engage now.
const DEFERRED: f64 = 0.9;
/// The chance that a unit which kept its activation would bring off the best attack that it threatens.
const FORGONE: f64 = 0.6;
/// In points, what a unit gives up by not moving when it is off the objectives, or would rather brawl.
const ROOTED: f64 = 0.5;
/// The share of the incoming harm that re-rolling 1s saves.
const BRACING: f64 = 0.12;
/// In points of damage, an Overdrive, and one whose own point will be ignored.
const STRAIN: f64 = 1.8;
const EASED_STRAIN: f64 = 0.5;
const MEAN_D6: f64 = 3.5;

pub fn gain(game: &SteelRift, unit: UnitId, verb: Verb, attack: &Attack) -> Option<f64> {
    let mut shots = game.shots(unit, verb, attack, Bare).ok()?;
    // An Overdrive that is only supposed has not rolled for its reactor yet, so it has no Redline marker to show.
    if game.activation_of(unit).is_some_and(|now| now.overdrive && !now.tasks.contains(&Verb::Vent)) {
        shots.retain(|shot| shot.weapon.is_none_or(|index| !game.profile(unit).weapons[index].is(Trait::Draining)));
    }
    let gain = volley(game, unit, &shots);
    Some(if verb == Verb::ReturnFire { answering(game, unit, attack.target, gain) } else { gain })
}

fn volley(game: &SteelRift, unit: UnitId, shots: &[Shot]) -> f64 {
    let table = &game.table;
    let targets = table.enemies(unit).filter(|enemy| shots.iter().any(|shot| shot.target == *enemy));
    let mut gain: f64 = targets.map(|target| against(game, unit, target, shots)).sum();
    gain += shots.iter().map(|shot| blast(game, unit, shot)).sum::<f64>();
    // Ammunition is worth keeping only while there are rounds enough to use it all.
    let scarce = |weapon: &usize| game.uses_left(unit, *weapon).is_some_and(|uses| uses <= rounds_after(game));
    gain - shots
        .iter()
        .filter_map(|shot| shot.weapon)
        .filter(scarce)
        .map(|weapon| salvo(game, unit, weapon))
        .sum::<f64>()
}

/// What the Blast of a unit's shot gains from enemy bystanders, less what it costs its friends.
pub fn blast(game: &SteelRift, unit: UnitId, shot: &Shot) -> f64 {
    let harms = game.bystanders(shot, Bare).into_iter().map(|bystander| {
        let harm = Life::of(game, bystander.target).loss(bite(game, bystander.target, &bystander.hit).0);
        if game.table.side(bystander.target) == game.table.side(unit) { -harm } else { harm }
    });
    harms.sum()
}

/// The mean damage that some shots do to one unit, and the chance that they send it over an edge.
fn effect(game: &SteelRift, target: UnitId, shots: &[Shot]) -> (f64, f64) {
    let (mut mean, mut falls) = (0.0, 0.0);
    for shot in shots.iter().filter(|shot| shot.target == target) {
        let (points, any) = bite(game, target, &shot.hit);
        mean += points;
        let shove = shot.hit.shoves.map(|(need, distance)| (chance_of(need), distance.0));
        if let Some((chance, inches)) = shove.or(shot.hit.drags.map(|more| (1.0, -(MEAN_D6 + f64::from(more))))) {
            let push = game.shove(shot.from.unwrap_or_default(), target, shot.hit.first_victim(), inches);
            let chance = any * chance;
            falls = if push.fatal { chance / game.table.bases(target).count() as f64 } else { 0.0 };
            mean += if push.crash.is_some() { chance } else { 0.0 };
            mean += if push.fatal { 0.0 } else { chance * elements::landing(game, target, push.model, push.end) };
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
    let (table, objectives) = (&game.table, &game.table.stage.objectives);
    let placed = objectives.is_empty() || objectives.iter().any(|objective| table.claim(unit, objective) > 0.0);
    let has_errand = game.melee_weapon(unit, &[]).is_some() || table.passengers(unit).next().is_some();
    let restless = (!placed || has_errand) && game.speed(unit, Verb::Move, Bare).is_some();
    let own_choice = table.enemies(unit).map(|enemy| Life::of(game, enemy).loss(danger::threat(game, unit, enemy)));
    let closing = game.speed(unit, Verb::Move, Bare).map_or(0.0, |speed| speed.value * itch(game, unit));
    let activation = DEFERRED * shot_back.max(FORGONE * own_choice.fold(0.0, f64::max))
        + if restless { ROOTED * objectives::point(table) + closing } else { 0.0 };
    BRACING * life.loss(mean) + (1.0 - life.peril(mean)) * (shot_back - activation)
}

pub fn overdrive_cost(game: &SteelRift, unit: UnitId) -> f64 {
    let (life, structure) = (Life::of(game, unit), f64::from(game.table.piece(unit).models[0].health.structure));
    if game.condition(unit).relief > 0 {
        return EASED_STRAIN * life.point_worth;
    }
    life.worth / (structure * structure).max(1.0) + STRAIN * life.point_worth
}
