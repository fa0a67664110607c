//! What an attack or a place is worth, in tons. These are judgements for bots, not rules.

use super::SteelRift;
use super::catalog::Trait;
use super::damage::{Condition, Hit};
use super::volley::Shot;
use crate::board::Cover;
use crate::dice::Test;
use crate::environment::{Filter, Harm};
use crate::figure::Detail::Bare;
use crate::game::{Action, Aim, Attack, Outlook, Status, UnitId, Verb};
use crate::geometry::{Bearing, Circle};

/// A point on the score sheet.
const POINT: f64 = 9.0;
/// The share of a unit's worth that goes with its last point, and the share that wears away before that.
const KILL_SHARE: f64 = 0.5;
const WEAR_SHARE: f64 = 0.8;
/// How much of the harm that enemies could do is expected to come this unit's way.
const CAUTION: f64 = 0.22;

fn points_left(game: &SteelRift, unit: UnitId) -> f64 {
    f64::from(Condition::of(game.table.piece(unit)).points())
}

fn point_worth(game: &SteelRift, unit: UnitId) -> f64 {
    let miniature = game.table.miniature(unit);
    WEAR_SHARE * miniature.tons / f64::from(miniature.full.total().max(1))
}

fn life_worth(game: &SteelRift, unit: UnitId) -> f64 {
    let tons = game.table.miniature(unit).tons * game.table.piece(unit).standing().count() as f64;
    points_left(game, unit) * point_worth(game, unit) + KILL_SHARE * tons
}

/// The mean points that a hit takes from a unit, and the chance that it takes any.
fn bite(game: &SteelRift, target: UnitId, hit: &Hit) -> (f64, f64) {
    let whole = hit.carries_over || game.profile(target).is_hev();
    let most = if whole { points_left(game, target) } else { f64::from(game.table.miniature(target).full.total()) };
    let outcomes =
        hit.defence_test().chances().into_iter().zip(0..=u8::MAX).map(|(chance, evaded)| (chance, hit.damage(evaded)));
    outcomes.filter(|(_, damage)| *damage > 0).fold((0.0, 0.0), |(mean, any), (chance, damage)| {
        // A point of AP is worth more than a point that Armor would have taken.
        (mean + chance * (f64::from(damage) + 1.3 * f64::from(hit.ap)).min(most), any + chance)
    })
}

/// What losing about that many points costs a unit, with the growing chance that they finish it.
fn loss(game: &SteelRift, unit: UnitId, mean: f64) -> f64 {
    let left = points_left(game, unit).max(1.0);
    let finished = ((mean / left - 0.5) / 0.9).clamp(0.0, 0.95);
    finished * life_worth(game, unit) + (1.0 - finished) * mean.min(left) * point_worth(game, unit)
}

/// What some shots at one unit are expected to cost it.
fn harm_done(game: &SteelRift, unit: UnitId, target: UnitId, shots: &[Shot]) -> f64 {
    let (mut mean, mut falls) = (0.0, 0.0);
    for shot in shots {
        let (points, any) = bite(game, target, &shot.hit);
        mean += points;
        if let Some((need, distance)) = shot.hit.shoves {
            let (push, chance) = (game.shove(unit, target, distance), any * Test::new("", 1, need).chance_each());
            falls = if push.fatal { chance } else { 0.0 };
            mean += if push.crash.is_some() { chance } else { 0.0 };
        }
    }
    falls * life_worth(game, target) + (1.0 - falls) * loss(game, target, mean)
}

/// What a unit's guns would do to another from where it stands.
fn firepower(game: &SteelRift, unit: UnitId, target: UnitId) -> f64 {
    let aimed = game.aim_weapons(unit, &Attack::on(target), Bare);
    harm_done(game, unit, target, &aimed.into_iter().filter_map(|(.., shot)| shot.ok()).collect::<Vec<_>>())
}

pub(super) fn gain(game: &SteelRift, action: &Action) -> Option<f64> {
    let Action { unit, verb, .. } = *action;
    game.permits(unit, verb).ok()?;
    let Aim::Target(attack) = &action.aim else {
        return Some(if verb == Verb::Overdrive { -overdrive_cost(game, unit) } else { 0.0 });
    };
    let (table, target) = (&game.table, attack.target);
    let shots = game.shots(unit, verb, attack, Bare).ok()?;
    let mut gain = harm_done(game, unit, target, &shots);
    for bystander in shots.iter().flat_map(|shot| game.bystanders(unit, shot, Bare)) {
        let harm = loss(game, bystander.target, bite(game, bystander.target, &bystander.hit).0);
        gain += if table.side(bystander.target) == table.side(unit) { -harm } else { harm };
    }
    if verb == Verb::ReturnFire {
        // It trades a whole activation for one Engage: worth it for a unit that is well placed, or may not live to act.
        let peril = firepower(game, target, unit) / life_worth(game, unit);
        let placed = table.stage.objectives.iter().any(|objective| table.claim(unit, objective) > 0.0);
        let melee = game.profile(unit).melee_weapon().is_some();
        let activation = 1.1 * gain + if placed && !melee { 0.5 } else { POINT * 0.7 };
        gain += 0.1 * peril * life_worth(game, unit) - activation * (1.0 - peril).max(0.0);
    }
    Some(gain)
}

fn overdrive_cost(game: &SteelRift, unit: UnitId) -> f64 {
    let structure = f64::from(game.table.piece(unit).models[0].health.structure);
    life_worth(game, unit) / (structure * structure).max(1.0) + 1.5 * point_worth(game, unit)
}

pub(super) fn standing(game: &SteelRift, unit: UnitId, outlook: &Outlook) -> f64 {
    if game.doom(unit, game.table.piece(unit).at()).is_some() {
        return -10.0 * life_worth(game, unit) - 10.0 * POINT;
    }
    objectives(game, unit, outlook) - CAUTION * exposure(game, unit) - hazards(game, unit, outlook) - brink(game, unit)
}

/// The best objective for this unit: the difference that it makes there, less the further it has to go.
fn objectives(game: &SteelRift, unit: UnitId, outlook: &Outlook) -> f64 {
    let (table, mission) = (&game.table, &game.table.stage.mission);
    let (side, at) = (table.side(unit), table.piece(unit).at());
    let tons = table.miniature(unit).tons * table.piece(unit).standing().count() as f64;
    let speed = game.speed(unit, Verb::Move, Bare).map_or(1.0, |speed| speed.value);
    let leaps = game.flies(unit) || game.speed(unit, Verb::Jump, Bare).is_some_and(|jump| jump.value >= 5.0);
    let worths = table.stage.objectives.iter().zip(&outlook.approaches).map(|(objective, approach)| {
        let (claims, own) = (table.claims(objective), table.claim(unit, objective));
        let (friends, enemies) = (claims[side] - own, claims[side.other()]);
        let result = |ours: f64| f64::from(i8::from(ours > enemies) - i8::from(ours < enemies));
        let swing =
            |added: f64| (result(friends + added) - result(friends)).max(if friends > enemies { 0.1 } else { 0.45 });
        let straight = at.distance(objective.at).0;
        let walk = approach.from(at, table.board()).min(straight * if leaps { 1.1 } else { 3.0 });
        let later =
            if table.round < mission.rounds { swing(tons) * 0.8 / (1.0 + (walk - 3.0).max(0.0) / speed) } else { 0.0 };
        let scoring = if table.round >= mission.first_scoring_round { 1.0 } else { 0.3 };
        POINT * (later + if own > 0.0 { scoring * swing(own) } else { 0.0 })
    });
    let nearest_enemy = table.enemies(unit).map(|enemy| table.distance(unit, enemy).0).reduce(f64::min).unwrap_or(0.0);
    let eagerness = if game.profile(unit).melee_weapon().is_some() { 0.12 } else { 0.02 };
    worths.fold(0.0, f64::max) - eagerness * nearest_enemy
}

/// What the enemy's guns could do to a unit where it stands, allowing that they may turn and close a little.
fn exposure(game: &SteelRift, unit: UnitId) -> f64 {
    let table = &game.table;
    let threats = table.enemies(unit).map(|enemy| {
        let Some(glimpse) = game.nearest_glimpse(enemy, unit) else { return 0.0 };
        let arc = game.arc(enemy, glimpse.from, unit) as u8;
        let (shelter, seen) = match glimpse.sight.cover {
            Cover::Hidden => (game.figures.covered, 0.45),
            _ if game.flies(unit) => (0, 1.0),
            Cover::Open => (0, 1.0),
            Cover::Covered => (game.figures.covered, 1.0),
            Cover::Blocked => (game.figures.blocked, 1.0),
        };
        let fails = 1.0 - Test::new("", 1, game.profile(unit).defence - u8::from(game.flies(unit))).chance_each();
        let guns = game.profile(enemy).weapons.iter().enumerate().filter(|(index, weapon)| {
            weapon.melee == 0
                && game.uses_left(enemy, *index) != Some(0)
                && weapon.range().is_none_or(|range| glimpse.distance.0 <= range.0 + 4.0)
        });
        let points = guns.map(|(_, weapon)| {
            let models = table.bases(enemy).filter(|(model, _)| weapon.carriers.contains(model)).count() as f64;
            let pool = (f64::from(weapon.damage) * models + f64::from(arc) + f64::from(shelter)).max(models.min(1.0));
            pool * fails * if weapon.is(Trait::Light) { 0.5 } else { 1.0 } + f64::from(weapon.ap) * fails
        });
        points.sum::<f64>() * seen * if table.piece(enemy).has(Status::Activated) { 0.6 } else { 1.0 }
    });
    loss(game, unit, threats.sum())
}

fn hazards(game: &SteelRift, unit: UnitId, outlook: &Outlook) -> f64 {
    let bases: Vec<Circle> = game.table.bases(unit).map(|(_, base)| base).collect();
    let costs = outlook.forecast.prospects.iter().filter_map(|prospect| {
        let hazard = game.table.stage.rules.get(prospect.rule)?.hazard.as_ref()?;
        let costs =
            hazard.effects.iter().filter(|effect| Filter::all_match(&effect.who, &|tag| game.tagged(unit, tag)));
        let cost: f64 = costs.map(|effect| harm_cost(game, unit, &effect.what)).sum();
        (cost > 0.0).then(|| cost * prospect.chance(&bases))
    });
    costs.sum()
}

fn harm_cost(game: &SteelRift, unit: UnitId, harm: &Harm) -> f64 {
    let life = life_worth(game, unit) / game.table.piece(unit).standing().count().max(1) as f64;
    match harm {
        Harm::Structure(amount) => {
            let structure =
                game.table.piece(unit).standing().map(|(_, model)| model.health.structure).min().unwrap_or(1);
            life * (amount.mean() / f64::from(structure.max(1))).min(1.0)
        }
        Harm::Hit { energy } => loss(game, unit, bite(game, unit, &game.energy_hit(unit, 0, *energy, Bare).hit).0),
        Harm::Overwhelm if game.profile(unit).is_hev() => 0.15 * life,
        Harm::Overwhelm | Harm::Destroy | Harm::Fall => life,
        Harm::Roll(entries) => entries
            .iter()
            .map(|(need, harm)| Test::new("", 1, need.0).chance_each() * harm_cost(game, unit, harm))
            .sum(),
    }
}

/// The risk of being shoved over an edge by an enemy that could reach the unit.
fn brink(game: &SteelRift, unit: UnitId) -> f64 {
    let shoves =
        game.table.enemies(unit).filter_map(|enemy| Some((enemy, game.profile(enemy).melee_weapon()?.shove()?)));
    let mut near = shoves.filter(|(enemy, _)| game.profile(unit).is_hev() && game.can_charge(*enemy, unit));
    let Some((enemy, distance)) = near.next() else { return 0.0 };
    let at = game.table.piece(unit).at();
    let away = Bearing::between(game.table.piece(enemy).at(), at);
    let ways = [-50.0, 0.0, 50.0].map(|turn| away.turned(turn).direction());
    let fatal = ways.iter().filter(|way| game.doom(unit, at + **way * distance.0).is_some()).count();
    0.05 * fatal as f64 * life_worth(game, unit)
}
