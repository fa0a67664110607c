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
        let Gunfire { guns, at_once, by_arc, by_cover } = gunfire(game, (enemy, from), (unit, defence), glimpse, intel);
        points += readiness * (guns.max(smash) + CROWDING * crowd(game, enemy, unit, intel));
        keeps_footing *= 1.0 - readiness * fall;

        let cost = |points: f64| -CAUTION * points * life.point_worth;
        siege.add(unit, enemy, guns.max(smash) / life.points + 0.5 * fall, intel);
        worth.note(Motive::FreshFire, if fresh { cost(guns.max(smash)) } else { 0.0 });
        worth.note(Motive::InSight, cost(at_once));
        worth.note(Motive::Melee, cost(smash));
        worth.note(Motive::Flanked, 2.0 * readiness * cost(by_arc));
        worth.note(Motive::Cover, 2.0 * readiness * cost(by_cover));
        if guns > 0.0 {
            let hidden = detour(game, (unit, enemy), glimpse) / intel.on(enemy).speed.max(1.0);
            worth.note(Motive::Shelter, -2.0 * readiness * cost(guns) * hidden.min(1.0));
            let nearest = intel.is_nearest(table, unit, enemy);
            worth.note(Motive::Foremost, if nearest { readiness * cost(guns) } else { 0.0 });
        }
    }
    (worth + siege.cost(life.worth))
        .and(Motive::Danger, -CAUTION * life.loss(points))
        .and(Motive::Brink, -VERTIGO * (1.0 - keeps_footing) * life.worth)
}

/// Roughly how far an enemy would have to go sideways to see a unit round the wall that hides it.
fn detour(game: &SteelRift, (unit, enemy): (UnitId, UnitId), glimpse: Glimpse) -> f64 {
    let Some(wall) = glimpse.sight.obstacle.filter(|_| glimpse.sight.cover == Cover::Hidden) else { return 0.0 };
    let (table, wall) = (&game.table, game.table.board().patches()[wall].footprint);
    let (own, to) = (table.base(unit, glimpse.from), table.base(enemy, glimpse.to).centre);
    let (way, offset) = ((to - own.centre).unit(), wall.centre() - own.centre);
    let overlap = wall.reach_along(way.right()) - offset.dot(way.right()).abs() - 0.5 * own.radius;
    overlap.max(0.0) * own.centre.distance(to).0 / offset.dot(way).max(1.0)
}

pub fn menace(game: &SteelRift, unit: UnitId, target: UnitId, intel: &Intel) -> f64 {
    let attack = game.nearest_glimpse(unit, target).map(|glimpse| rough_attack(game, unit, (target, glimpse), intel));
    attack.map_or(0.0, |(points, _)| points) / intel.notes(target).life.points
}

/// The mean damage that a unit could do in a whole activation, and its guns' part in that.
fn rough_attack(game: &SteelRift, unit: UnitId, (target, glimpse): Facing, intel: &Intel) -> (f64, Gunfire) {
    let from = game.table.base(unit, glimpse.from).centre;
    let fire = gunfire(game, (unit, from), (target, intel.notes(target).defence), glimpse, intel);
    (fire.guns.max(rough_smash(game, unit, target, glimpse.distance, intel)), fire)
}

/// The best attack that a unit could make at once and in a whole activation, and all that it threatens.
pub fn to_enemies(game: &SteelRift, unit: UnitId, enemies: &[Facing], intel: &Intel) -> Worth {
    let reach = intel.notes(unit).blade.map_or(0.0, |blade| blade.reach).max(game.figures.contact.0);
    let (mut opening, mut threat, mut sortie, mut worth) = (0.0, 0.0, 0.0, Worth::NOTHING);
    for &(enemy, glimpse) in enemies {
        let (life, (points, fire)) = (intel.notes(enemy).life, rough_attack(game, unit, (enemy, glimpse), intel));
        // Which way a Smash shoves is what a place beside an enemy is chosen for, so that is worked out in full.
        let blow = glimpse
            .distance
            .within(Inches(reach))
            .then(|| attack::gain(game, unit, Verb::Smash, &Attack::on(enemy), intel));
        opening = life.loss(fire.at_once).max(blow.flatten().map_or(0.0, |worth| worth.plain())).max(opening);
        threat = life.loss(points).max(threat);
        let back = Glimpse { from: glimpse.to, to: glimpse.from, ..glimpse };
        let emerging = 1.2 - detour(game, (enemy, unit), back) / intel.on(unit).speed.max(1.0);
        let unhidden = if glimpse.sight.cover == Cover::Hidden { emerging.clamp(0.0, 0.9) / FLUSHED_OUT } else { 1.0 };
        sortie = life.loss(unhidden * points).max(sortie);
        worth.note(Motive::Covering, CAUTION * fire.at_once * life.point_worth);
        worth.note(Motive::Flanking, 2.0 * CAUTION * fire.by_arc * life.point_worth);
    }
    worth.and(Motive::Opening, opening).and(Motive::Threat, threat).and(Motive::Sortie, sortie)
}

/// The mean damage of a unit's guns.
#[derive(Default)]
struct Gunfire {
    /// If it may turn and close a little, and from those that bear as things stand.
    guns: f64,
    at_once: f64,
    /// What the target's facing adds to the first, and its cover.
    by_arc: f64,
    by_cover: f64,
}

fn gunfire(
    game: &SteelRift,
    (unit, from): (UnitId, Point),
    (target, defence): (UnitId, u8),
    Glimpse { distance, sight, .. }: Glimpse,
    intel: &Intel,
) -> Gunfire {
    let (flies, hidden) = (game.flies(target), sight.cover == Cover::Hidden);
    let shelter =
        game.cover_dice(game.cover_against(unit, target, if hidden { Cover::Covered } else { sight.cover }).0);
    let (arc, shelter) = (f64::from(game.arc_dice(game.arc(from, target))), f64::from(shelter));
    let (closed, mut fire) = (distance.0 - CLOSING * game.profile(unit).speeds[0].0, Gunfire::default());
    for gun in intel.notes(unit).guns.iter().filter(|gun| closed <= gun.range) {
        let (need, attention) = match (defence, flies, gun.anti_air) {
            (need, false, _) => (need, 1.0),
            (need, true, false) => (need.saturating_sub(1), 1.0),
            (need, true, true) => (need.saturating_add(1), SINGLED_OUT),
        };
        let (halved, through) = (if game.halves(gun.light, target) { 0.5 } else { 1.0 }, 1.0 - chance_of(need));
        let damage = ((gun.dice + (arc + shelter)).max(1.0) * halved + gun.ap) * through;
        fire.guns += attention * damage;
        fire.at_once += if distance.0 <= gun.range { damage } else { 0.0 };
        fire.by_arc += arc * halved * through;
        fire.by_cover += shelter * halved * through;
    }
    if hidden {
        Gunfire { guns: FLUSHED_OUT * fire.guns, by_arc: FLUSHED_OUT * fire.by_arc, ..Gunfire::default() }
    } else {
        fire
    }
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
