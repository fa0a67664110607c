//! What enemies are likely to do to a unit where it stands.

use super::life::Life;
use crate::board::{Cover, Ground, Obstruction};
use crate::figure::Detail::Bare;
use crate::game::{UnitId, Verb, chance_of};
use crate::geometry::{Circle, Point};
use crate::steel_rift::{SteelRift, catalog::Trait};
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

pub fn from_enemies(game: &SteelRift, unit: UnitId, life: Life, enemies: impl Iterator<Item = UnitId>) -> f64 {
    let last_round = game.table.round >= game.table.stage.mission.rounds;
    let (mut points, mut keeps_footing) = (0.0, 1.0);
    for enemy in enemies {
        let readiness = match game.is_fresh(enemy) {
            true => 1.0,
            false if last_round => continue,
            false => SPENT,
        };
        let (smash, fall) = charge(game, enemy, unit);
        points += readiness * (gunfire(game, enemy, unit).max(smash) + CROWDING * crowd(game, enemy, unit));
        keeps_footing *= 1.0 - readiness * fall;
    }
    CAUTION * life.loss(points) + VERTIGO * (1.0 - keeps_footing) * life.worth
}

/// The mean damage that a unit could do to another in a whole activation.
pub fn threat(game: &SteelRift, unit: UnitId, target: UnitId) -> f64 {
    gunfire(game, unit, target).max(charge(game, unit, target).0)
}

/// The mean damage of an enemy's guns, allowing that it may turn and close a little.
fn gunfire(game: &SteelRift, enemy: UnitId, unit: UnitId) -> f64 {
    let Some(glimpse) = game.nearest_glimpse(enemy, unit) else { return 0.0 };
    let flies = game.flies(unit);
    let (terrain, seen) = match glimpse.sight.cover {
        Cover::Hidden => (Cover::Covered, FLUSHED_OUT),
        cover => (cover, 1.0),
    };
    let shelter = game.cover_dice(game.cover_against(enemy, unit, terrain).0);
    let defence = game.own_defence(unit, glimpse.to, Bare).count();
    let modifier =
        f64::from(game.arc_dice(game.arc(game.table.base(enemy, glimpse.from).centre, unit))) + f64::from(shelter);
    let distance = glimpse.distance.0 - CLOSING * game.profile(enemy).speeds[0].0;
    let guns = game.profile(enemy).weapons.iter().enumerate().filter(|(index, weapon)| {
        weapon.is_gun()
            && distance <= game.range(enemy, weapon, Bare).0.value
            && game.uses_left(enemy, *index) != Some(0)
    });
    let points = guns.map(|(_, weapon)| {
        let models = game.bases_of(enemy, weapon.carriers).count() as f64;
        let pool = (f64::from(weapon.damage) * models + modifier).max(1.0) * models.min(1.0);
        let (need, attention) = match (defence, flies, weapon.is(Trait::AntiAir)) {
            (need, false, _) => (need, 1.0),
            (need, true, false) => (need.saturating_sub(1), 1.0),
            (need, true, true) => (need.saturating_add(1), SINGLED_OUT),
        };
        let dice = pool * if game.halves(weapon.is(Trait::Light), unit) { 0.5 } else { 1.0 }
            + f64::from(weapon.ap) * models.min(1.0);
        attention * dice * (1.0 - chance_of(need))
    });
    seen * points.sum::<f64>()
}

/// How many friends are so near to a unit that one of an enemy's blasts would catch both.
fn crowd(game: &SteelRift, enemy: UnitId, unit: UnitId) -> f64 {
    let (table, mut weapons) = (&game.table, game.profile(enemy).weapons.iter().enumerate());
    let blast = weapons.find_map(|(index, weapon)| weapon.blast().filter(|_| game.uses_left(enemy, index) != Some(0)));
    let Some(blast) = blast else { return 0.0 };
    let friends = table.enemies(enemy).filter(|friend| *friend != unit && game.flies(*friend) == game.flies(unit));
    friends.filter(|friend| table.cost(*friend) > 0.0 && table.distance(unit, *friend).within(blast)).count() as f64
}

/// The mean damage of an enemy's melee weapon, and the chance that it sends the unit over an edge.
fn charge(game: &SteelRift, enemy: UnitId, unit: UnitId) -> (f64, f64) {
    let own = game.profile(unit);
    let Some((_, weapon, melee)) =
        game.melee_weapon(enemy, &[]).filter(|_| !game.flies(unit) && game.can_charge(enemy, unit))
    else {
        return (0.0, 0.0);
    };
    let pool = game.smash_pool(enemy, Bare).map_or(0.0, |pool| pool.value) + f64::from(game.figures.smash_after_move);
    let falls =
        weapon.shove().filter(|_| own.is_hev()).is_some_and(|distance| can_shove_off(game, enemy, unit, distance.0));
    let shove_need = (i16::from(game.figures.gap_need) + i16::from(own.size - melee.size)).clamp(1, 7) as u8;
    (pool * (1.0 - chance_of(own.defence)) + f64::from(weapon.ap), if falls { chance_of(shove_need) } else { 0.0 })
}

/// Whether an enemy could get to a side of the unit that is opposite a drop.
fn can_shove_off(game: &SteelRift, enemy: UnitId, unit: UnitId, distance: f64) -> bool {
    let table = &game.table;
    if !table.board().has(Ground::Empty) {
        return false;
    }
    let base = Circle::new(table.piece(unit).at(), table.miniature(unit).radius.0);
    let apart = base.radius + table.miniature(enemy).radius.0;
    let speeds = [Verb::Move, Verb::Jump].into_iter().filter_map(|verb| game.speed(enemy, verb, Bare));
    let reach = speeds.map(|speed| speed.value).fold(0.0, f64::max);
    COMPASS.into_iter().flat_map(|way| [way, way * -1.0]).any(|way| {
        let stance = base.centre - way * apart;
        table.piece(enemy).at().distance(stance).0 <= reach
            && game.table.doom(enemy, stance).is_none()
            && table.board().leg(base, base.centre + way * distance, &[]) == Err(Obstruction::Empty)
    })
}
