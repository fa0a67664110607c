//! What an attack gains, apart from where it leaves the unit.

use super::life::{bite, salvo};
use super::{Intel, danger, elements, itch, objectives};
use crate::figure::Detail::Bare;
use crate::game::{Attack, Motive, Status, UnitId, Verb, Worth, chance_of};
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

pub fn gain(game: &SteelRift, unit: UnitId, verb: Verb, attack: &Attack, intel: &Intel) -> Option<Worth> {
    let mut shots = game.shots(unit, verb, attack, Bare).ok()?;
    // An Overdrive that is only supposed has not rolled for its reactor yet, so it has no Redline marker to show.
    if game.activation_of(unit).is_some_and(|now| now.overdrive && !now.tasks.contains(&Verb::Vent)) {
        shots.retain(|shot| shot.weapon.is_none_or(|index| !game.profile(unit).weapons[index].is(Trait::Draining)));
    }
    let (gain, target) = (volley(game, unit, &shots, intel), intel.on(attack.target));
    Some(match verb {
        Verb::ReturnFire => answering(game, unit, attack.target, gain, intel),
        Verb::Engage if target.fresh && !game.table.piece(attack.target).has(Status::Redline) => {
            gain.and(Motive::Provoking, -0.3 * target.firepower)
        }
        _ => gain,
    })
}

fn volley(game: &SteelRift, unit: UnitId, shots: &[Shot], intel: &Intel) -> Worth {
    let mut gain = Worth::NOTHING;
    for (index, shot) in shots.iter().enumerate() {
        if shots[..index].iter().all(|earlier| earlier.target != shot.target) {
            against(game, unit, shot.target, shots, intel, &mut gain);
        }
        gain.note(Motive::Splash, blast(game, unit, shot, intel));
        // Ammunition is worth keeping only while there are rounds enough to use it all.
        let scarce =
            |weapon: &usize| game.uses_left(unit, *weapon).is_some_and(|uses| uses <= game.table.rounds_after());
        gain.note(Motive::Thrift, shot.weapon.filter(scarce).map_or(0.0, |weapon| -salvo(game, unit, weapon)));
    }
    gain
}

/// What the Blast of a unit's shot gains from enemy bystanders, less what it costs its friends.
pub fn blast(game: &SteelRift, unit: UnitId, shot: &Shot, intel: &Intel) -> f64 {
    let harms = game.bystanders(shot, Bare).into_iter().map(|bystander| {
        let harm = intel.notes(bystander.target).life.loss(bite(game, bystander.target, &bystander.hit).0);
        if game.table.side(bystander.target) == game.table.side(unit) { -harm } else { harm }
    });
    harms.sum()
}

/// What some shots do to one unit.
#[derive(Default)]
struct Effect {
    mean: f64,
    /// The chance that they send it over an edge, and that they move it otherwise.
    falls: f64,
    moved: f64,
    /// 1 for a sure Stagger, and less for lesser nuisances.
    hampered: f64,
}

fn effect(game: &SteelRift, target: UnitId, shots: &[Shot], intel: &Intel) -> Effect {
    let mut effect = Effect::default();
    for Shot { hit, from, .. } in shots.iter().filter(|shot| shot.target == target) {
        let (points, any) = bite(game, target, hit);
        effect.mean += points;
        let nuisances = [
            (hit.staggers, 1.0),
            (hit.disrupts_on.is_some(), 0.5),
            (hit.tethers, 0.3),
            (hit.twists_on.is_some(), 0.15),
        ];
        effect.hampered += any * nuisances.into_iter().filter(|(has, _)| *has).map(|(_, share)| share).sum::<f64>();
        let shove = hit.shoves.map(|(need, distance)| (chance_of(need), distance.0));
        if let Some((chance, inches)) = shove.or(hit.drags.map(|more| (1.0, -(MEAN_D6 + f64::from(more))))) {
            let (push, chance) =
                (game.shove(from.unwrap_or_default(), target, hit.first_victim(), inches), any * chance);
            effect.falls = if push.fatal { chance / game.table.bases(target).count() as f64 } else { 0.0 };
            effect.moved = if push.fatal || push.crash.is_some() { 0.0 } else { chance };
            effect.mean += if push.crash.is_some() { chance } else { 0.0 };
            effect.mean +=
                if push.fatal { 0.0 } else { chance * elements::landing(game, target, push.model, push.end, intel) };
        }
    }
    effect
}

fn against(game: &SteelRift, unit: UnitId, target: UnitId, shots: &[Shot], intel: &Intel, gain: &mut Worth) {
    let (table, victim, Effect { mean, falls, moved, hampered }) =
        (&game.table, intel.on(target), effect(game, target, shots, intel));
    let (life, cost, held) = (victim.notes.life, table.cost(target), objectives::held(game, target, intel));
    let killed = (1.0 - falls) * life.peril(mean);
    let removed = falls + killed;
    gain.note(Motive::Shove, falls * life.worth);
    gain.note(Motive::Kill, killed * life.worth);
    gain.note(Motive::Damage, (1.0 - removed) * mean.min(life.points) * life.point_worth);
    if removed > 0.0 && table.piece(unit).in_play() {
        let relief = -danger::from_enemies(game, unit, danger::facing(game, unit, target).as_slice(), intel).plain();
        gain.note(Motive::Relief, removed * relief);
        gain.note(Motive::Ousting, removed * held);
    }

    let worn = falls + (1.0 - falls) * (mean / life.points).min(1.0);
    let full: u32 = table.miniature(target).figurines.iter().map(|figurine| figurine.full.total()).sum();
    let margin = (mean + 0.5 - life.points) / (0.6 * mean + 0.3).sqrt();
    gain.note(Motive::Finishing, if mean > 0.0 { 0.5 * cost * (0.5 + 0.3 * margin).clamp(0.0, 1.0) } else { 0.0 });
    gain.note(Motive::Focus, 0.5 * worn * cost * (1.0 - life.points / f64::from(full.max(1))));
    gain.note(Motive::Ganging, intel.ganging(unit, target, worn));
    gain.note(Motive::Disarming, 0.5 * worn * victim.firepower * f64::from(game.table.rounds_after()));
    gain.note(Motive::Preempting, if victim.fresh { removed * victim.firepower } else { 0.0 });
    gain.note(Motive::Weakening, worn * intel.stake(game, target));
    gain.note(Motive::Hampering, 0.08 * cost * hampered.min(1.0) * if victim.fresh { 1.0 } else { 0.6 });
    gain.note(Motive::Displacing, moved * held);
}

/// Return Fire trades a whole activation for one Engage: good for a unit that is well placed, or may not live to act.
fn answering(game: &SteelRift, unit: UnitId, attacker: UnitId, shot_back: Worth, intel: &Intel) -> Worth {
    let aimed = game.exchange.iter().flat_map(|exchange| game.aim_weapons(attacker, &exchange.attack, Bare));
    let incoming: Vec<Shot> = aimed.filter_map(|(.., shot)| shot.ok()).collect();
    let (own, mean) = (intel.notes(unit), effect(game, unit, &incoming, intel).mean);
    let (table, objectives) = (&game.table, &game.table.stage.objectives);
    let placed = objectives.is_empty() || objectives.iter().any(|objective| table.claim(unit, objective) > 0.0);
    let has_errand = own.blade.is_some() || table.passengers(unit).next().is_some();
    let walk = own.walk.filter(|_| !placed || has_errand);
    let rooted = walk.map_or(0.0, |walk| ROOTED * objectives::point(table) + walk * itch(game, unit, intel));
    let own_choice =
        f64::from(danger::to_enemies(game, unit, &super::facings(game, unit, intel), intel)[Motive::Threat]);
    let forgone = DEFERRED * shot_back.plain().max(FORGONE * own_choice);
    let if_it_lives = shot_back.and(Motive::Forgone, -forgone).and(Motive::Rooted, -rooted);
    (if_it_lives * (1.0 - own.life.peril(mean)))
        .and(Motive::Bracing, BRACING * own.life.loss(mean))
        .and(Motive::Reacting, 0.05 * table.cost(unit))
}

pub fn overdrive_cost(game: &SteelRift, unit: UnitId, intel: &Intel) -> f64 {
    let (life, structure) = (intel.notes(unit).life, f64::from(game.table.piece(unit).models[0].health.structure));
    if game.condition(unit).relief > 0 {
        return EASED_STRAIN * life.point_worth;
    }
    life.worth / (structure * structure).max(1.0) + STRAIN * life.point_worth
}
