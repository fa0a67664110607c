//! What enemies are likely to do to a unit where it stands, and what it could do to them.

use super::{Intel, attack};
use crate::board::{Cover, Ground, Obstruction};
use crate::figure::Detail::Bare;
use crate::game::{Attack, Motive, Siege, UnitId, Verb, Worth, chance_of};
use crate::geometry::{Circle, Inches, Point};
use crate::steel_rift::{SteelRift, attack::Glimpse};
use std::f64::consts::FRAC_1_SQRT_2;

/// How much of the harm that enemies could do is expected to come this unit's way, by damage and by a shove.
const CAUTION: f64 = 0.14;
const VERTIGO: f64 = 0.22;
/// The threat of an enemy that has acted this round, beside one that has not.
const SPENT: f64 = 0.3;
/// The chance that an enemy which cannot see a unit finds a place from which it can.
const FLUSHED_OUT: f64 = 0.6;
/// The share of its Move that an enemy is expected to close by before it fires.
const CLOSING: f64 = 0.8;
/// In points of damage, what it costs to stand within one enemy's Blast of a friend.
const CROWDING: f64 = 2.0;
/// Anti-Air fire is not spread among a side's units as other fire is: it all comes to the flyers.
const SINGLED_OUT: f64 = 2.0;

const COMPASS: [Point; 4] = [
    Point::new(1.0, 0.0),
    Point::new(FRAC_1_SQRT_2, FRAC_1_SQRT_2),
    Point::new(0.0, 1.0),
    Point::new(-FRAC_1_SQRT_2, FRAC_1_SQRT_2),
];

/// An enemy, and a unit's sight of it.
pub type Facing = (UnitId, Glimpse);

pub fn facing(game: &SteelRift, unit: UnitId, enemy: UnitId) -> Option<Facing> {
    Some((enemy, game.nearest_glimpse(unit, enemy)?))
}

pub fn from_enemies(game: &SteelRift, unit: UnitId, enemies: &[Facing], intel: &Intel) -> Worth {
    let (table, life, mut worth) = (&game.table, intel.notes(unit).life, Worth::NOTHING);
    let (mut points, mut keeps_footing, mut siege) = (0.0, 1.0, Siege::default());
    let defence = game.own_defence(unit, enemies.first().map_or(0, |(_, glimpse)| glimpse.from), Bare).count();
    for &(enemy, glimpse) in enemies {
        let fresh = intel.on(enemy).fresh;
        if !fresh && game.table.rounds_after() == 0 {
            continue;
        }
        let (readiness, from) = (if fresh { 1.0 } else { SPENT }, table.base(enemy, glimpse.to).centre);
        let (smash, fall) = charge(game, enemy, unit, glimpse.distance, intel);
        let (guns, at_once) = gunfire(game, (enemy, from), (unit, defence), glimpse, intel);
        points += readiness * (guns.max(smash) + CROWDING * crowd(game, enemy, unit, intel));
        keeps_footing *= 1.0 - readiness * fall;

        let cost = |points: f64| -CAUTION * points * life.point_worth;
        siege.add(unit, enemy, guns.max(smash) / life.points + 0.5 * fall, intel);
        worth.note(Motive::FreshFire, if fresh { cost(guns.max(smash)) } else { 0.0 });
        worth.note(Motive::InSight, cost(at_once));
        worth.note(Motive::Melee, cost(smash));
    }
    (worth + siege.cost(life.worth))
        .and(Motive::Danger, -CAUTION * life.loss(points))
        .and(Motive::Brink, -VERTIGO * (1.0 - keeps_footing) * life.worth)
}

pub fn menace(game: &SteelRift, unit: UnitId, target: UnitId, intel: &Intel) -> f64 {
    let points =
        game.nearest_glimpse(unit, target).map_or(0.0, |glimpse| rough_attack(game, unit, (target, glimpse), intel).0);
    points / intel.notes(target).life.points
}

/// The mean damage that a unit could do in a whole activation, and with the guns that bear as things stand.
fn rough_attack(game: &SteelRift, unit: UnitId, (target, glimpse): Facing, intel: &Intel) -> (f64, f64) {
    let from = game.table.base(unit, glimpse.from).centre;
    let (guns, at_once) = gunfire(game, (unit, from), (target, intel.notes(target).defence), glimpse, intel);
    (guns.max(rough_smash(game, unit, target, glimpse.distance, intel)), at_once)
}

/// The best attack that a unit could make at once, and in a whole activation.
pub fn to_enemies(game: &SteelRift, unit: UnitId, enemies: &[Facing], intel: &Intel) -> (f64, f64) {
    let reach = intel.notes(unit).blade.map_or(0.0, |blade| blade.reach).max(game.figures.contact.0);
    enemies.iter().fold((0.0, 0.0), |(opening, threat), &(enemy, glimpse)| {
        let (victim, (points, at_once)) = (intel.notes(enemy), rough_attack(game, unit, (enemy, glimpse), intel));
        // Which way a Smash shoves is what a place beside an enemy is chosen for, so that is worked out in full.
        let blow = glimpse
            .distance
            .within(Inches(reach))
            .then(|| attack::gain(game, unit, Verb::Smash, &Attack::on(enemy), intel));
        let now = victim.life.loss(at_once).max(blow.flatten().map_or(0.0, |worth| worth.plain()));
        (now.max(opening), victim.life.loss(points).max(threat))
    })
}

/// The mean damage of a unit's guns if it may turn and close a little, and of those that bear as things stand.
fn gunfire(
    game: &SteelRift,
    (unit, from): (UnitId, Point),
    (target, defence): (UnitId, u8),
    Glimpse { distance, sight, .. }: Glimpse,
    intel: &Intel,
) -> (f64, f64) {
    let (flies, hidden) = (game.flies(target), sight.cover == Cover::Hidden);
    let shelter =
        game.cover_dice(game.cover_against(unit, target, if hidden { Cover::Covered } else { sight.cover }).0);
    let modifier = f64::from(game.arc_dice(game.arc(from, target))) + f64::from(shelter);
    let (closed, mut points, mut at_once) = (distance.0 - CLOSING * game.profile(unit).speeds[0].0, 0.0, 0.0);
    for gun in intel.notes(unit).guns.iter().filter(|gun| closed <= gun.range) {
        let (need, attention) = match (defence, flies, gun.anti_air) {
            (need, false, _) => (need, 1.0),
            (need, true, false) => (need.saturating_sub(1), 1.0),
            (need, true, true) => (need.saturating_add(1), SINGLED_OUT),
        };
        let dice = (gun.dice + modifier).max(1.0) * if game.halves(gun.light, target) { 0.5 } else { 1.0 } + gun.ap;
        let damage = dice * (1.0 - chance_of(need));
        points += attention * damage;
        at_once += if distance.0 <= gun.range { damage } else { 0.0 };
    }
    if hidden { (FLUSHED_OUT * points, 0.0) } else { (points, at_once) }
}

/// How many friends are so near to a unit that one of an enemy's blasts would catch both.
fn crowd(game: &SteelRift, enemy: UnitId, unit: UnitId, intel: &Intel) -> f64 {
    let (table, Some(blast)) = (&game.table, intel.notes(enemy).blast) else { return 0.0 };
    let friends = intel.enemies(table, enemy).into_iter().map(|(friend, _)| friend);
    let alike = friends.filter(|friend| *friend != unit && game.flies(*friend) == game.flies(unit));
    alike.filter(|friend| table.distance(unit, *friend).within(Inches(blast)) && table.cost(*friend) > 0.0).count()
        as f64
}

/// The mean damage of a unit's melee weapon, if it could bring that to bear.
fn rough_smash(game: &SteelRift, unit: UnitId, target: UnitId, distance: Inches, intel: &Intel) -> f64 {
    let own = intel.notes(unit);
    let blade = own.blade.filter(|_| !game.flies(target) && distance.0 <= own.longest_move);
    blade.map_or(0.0, |blade| blade.dice * (1.0 - chance_of(game.profile(target).defence)) + blade.ap)
}

/// That, and the chance that an enemy's sends the unit over an edge.
fn charge(game: &SteelRift, enemy: UnitId, unit: UnitId, distance: Inches, intel: &Intel) -> (f64, f64) {
    let damage = rough_smash(game, enemy, unit, distance, intel);
    let Some(blade) = intel.notes(enemy).blade.filter(|_| damage > 0.0 && game.profile(unit).is_hev()) else {
        return (damage, 0.0);
    };
    let falls = blade.shove.is_some_and(|inches| can_shove_off(game, enemy, unit, inches, intel));
    (damage, if falls { chance_of(game.need_with_gap(blade.size, unit)) } else { 0.0 })
}

/// Whether an enemy could get to a side of the unit that is opposite a drop.
fn can_shove_off(game: &SteelRift, enemy: UnitId, unit: UnitId, distance: f64, intel: &Intel) -> bool {
    let table = &game.table;
    if !table.board().has(Ground::Empty) {
        return false;
    }
    let base = Circle::new(table.piece(unit).at(), table.miniature(unit).radius.0);
    let apart = base.radius + table.miniature(enemy).radius.0;
    COMPASS.into_iter().flat_map(|way| [way, way * -1.0]).any(|way| {
        let stance = base.centre - way * apart;
        table.piece(enemy).at().distance(stance).0 <= intel.notes(enemy).longest_move
            && table.doom(enemy, stance).is_none()
            && table.board().leg(base, base.centre + way * distance, &[]) == Err(Obstruction::Empty)
    })
}
