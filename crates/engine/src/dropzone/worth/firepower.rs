//! A quick guess at what squads can do to each other, from their leaders' places alone.

use super::{dp_to_destroy, per_dp};
use crate::dropzone::Dropzone;
use crate::dropzone::fire::{Blow, Hits, speck};
use crate::dropzone::profile::{Special, Trait, Weapon};
use crate::figure::figure_of;
use crate::game::{Travel, UnitId, Verb};
use crate::geometry::{Point, Point3};

/// The share of its fire that a squad gets off when it must first move to see, or to come in range.
const AFTER_MOVING: f64 = 0.4;

/// The DP that a squad's weapon takes from another on average, with a penalty to hit.
fn bite(game: &Dropzone, unit: UnitId, weapon: &Weapon, target: UnitId, aloft: bool, penalty: u8) -> f64 {
    let (victim, close) = (game.profile(target), weapon.is(Trait::CloseQuarters));
    let post = game.table.piece(target).post;
    let hidden = post.is_some_and(|post| post.wall.is_none()) && !weapon.is(Trait::Flame);
    if close != game.share_a_building(unit, target) || (aloft && weapon.anti_air().is_none()) || (hidden && !close) {
        return 0.0;
    }
    let covered = u8::from(post.is_some() && !close && !weapon.is(Trait::Flame));
    let evasion = victim.countermeasures.evasion.saturating_sub(weapon.anti_air().unwrap_or(0));
    let on = weapon.accuracy.filter(|_| !close).map(|need| (need + evasion + 2 * covered + penalty).clamp(2, 6));
    let focus = weapon.find(figure_of!(Trait::Focus)).map_or(0, |more| more.saturating_mul(weapon.shots / 2));
    let blow = Blow {
        criticals: !close && !victim.has(Special::Resilient),
        penetrative: weapon.is(Trait::Penetrative),
        passive: victim.countermeasures.passive,
        ..Blow::new(
            on.map_or(Hits::Sure(1), |on| Hits::Rolled { shots: 1, on, destroys_on: None }),
            weapon.energy.saturating_add(focus),
            victim.armour + covered,
        )
    };
    let dice: f64 = game.table.bases(unit).map(|(model, _)| f64::from(game.shots(unit, model, weapon))).sum();
    let spread = if weapon.is(Trait::Area) && victim.is_infantry() { 4.0 } else { 1.0 };
    dice * spread * blow.mean(game.dp(target, game.table.leader(target))) / if focus > 0 { 2.0 } else { 1.0 }
}

/// A transport that has landed to load or unload takes off again before anyone can fire.
pub fn will_be_aloft(game: &Dropzone, unit: UnitId) -> bool {
    let flies_on = || game.is_under_way(unit) && game.has_action_for(unit, Verb::Move).is_ok();
    game.table.flies(unit)
        || (game.profile(unit).is_aircraft() && super::errands::has_business(game, unit) && flies_on())
}

fn range(game: &Dropzone, weapon: &Weapon, target: UnitId) -> f64 {
    let own = if game.profile(target).countermeasures.active { weapon.countered } else { weapon.full };
    own.filter(|_| !weapon.is(Trait::CloseQuarters)).map_or(f64::INFINITY, f64::from)
}

fn top(game: &Dropzone, unit: UnitId, towards: Point) -> Point3 {
    game.windows(unit, towards).map_or_else(
        || {
            let body = game.silhouette(unit, game.table.leader(unit));
            body.base.centre.at_height(body.feet + body.height * 0.8)
        },
        |windows| windows[0],
    )
}

fn sees(game: &Dropzone, from: Point3, to: Point3) -> bool {
    game.table.board().view(from, &speck(to)).share > 0.0
}

/// The DP that one squad could take from another when it next acts. `stride` is how far it would move to do so.
fn threat(game: &Dropzone, unit: UnitId, target: UnitId, stride: f64) -> f64 {
    let table = &game.table;
    let (from, to) = (table.piece(unit).at(), table.piece(target).at());
    let (distance, mut seen) = (from.distance(to).0, None);
    let each = game.profile(unit).weapons.iter().map(|weapon| {
        let (range, stride) =
            (range(game, weapon, target), weapon.move_and_fire.map_or(stride, |most| most.0.min(stride)));
        let dp = if distance > range + stride {
            0.0
        } else {
            bite(game, unit, weapon, target, will_be_aloft(game, target), 0)
        };
        if dp == 0.0 || weapon.is(Trait::CloseQuarters) {
            return dp;
        }
        match *seen.get_or_insert_with(|| sees(game, top(game, unit, to), top(game, target, from))) {
            true if distance <= range => dp,
            true => dp * (AFTER_MOVING + 0.3),
            false if weapon.is(Trait::Indirect) => dp * AFTER_MOVING,
            false => dp * AFTER_MOVING * (stride / 12.0).min(1.0),
        }
    });
    each.sum()
}

/// The share of a squad that all its enemies together could destroy.
pub fn against(game: &Dropzone, unit: UnitId) -> f64 {
    let table = &game.table;
    let due = table.enemies(unit).filter(|enemy| super::rounds_after(game) > 0 || game.is_fresh(*enemy));
    let whole = dp_to_destroy(game, unit);
    due.map(|enemy| (threat(game, enemy, unit, game.profile(enemy).speed.0) / whole).min(1.0)).sum()
}

/// The points that a squad could take from its best target, were it to stay where it is.
pub fn prospects(game: &Dropzone, unit: UnitId) -> f64 {
    let sheltered = game.table.piece(unit).post.is_some_and(|post| post.wall.is_none());
    let targets = game.table.enemies(unit).filter(|enemy| !sheltered || game.share_a_building(unit, *enemy));
    let worth = |enemy| threat(game, unit, enemy, 0.0).min(dp_to_destroy(game, enemy)) * per_dp(game, enemy);
    targets.map(worth).fold(0.0, f64::max)
}

/// The share of a squad that reaction fire is expected to destroy.
pub fn on_the_way(game: &Dropzone, unit: UnitId, travel: &Travel) -> f64 {
    let (table, track) = (&game.table, &travel.tracks[0]);
    let each = table.enemies(unit).flat_map(|enemy| {
        let guns = game.profile(enemy).weapons.iter().enumerate();
        let ready = guns.filter(move |(index, weapon)| {
            weapon.anti_air().is_some() && game.is_ready(enemy, *index, Verb::React).is_ok()
        });
        ready.map(move |(_, weapon)| {
            let mut points = [1.0, 0.66, 0.33, 0.0].into_iter().map(|share| track.at(share));
            let reaches = |at: Point| {
                let eye = top(game, enemy, at);
                eye.flat.distance(at).0 <= range(game, weapon, unit) + 1.5
                    && sees(game, eye, at.at_height(table.board().level(at) + 2.5))
            };
            if points.any(reaches) { bite(game, enemy, weapon, unit, true, 2) } else { 0.0 }
        })
    });
    0.8 * each.sum::<f64>() / dp_to_destroy(game, unit)
}

/// How far a squad is from having the nearest enemy that it can hurt within range.
pub fn shortfall(game: &Dropzone, unit: UnitId, at: Point) -> f64 {
    /// Nothing further off than this is likely to be in sight in a city.
    const USEFUL: f64 = 16.0;
    let (table, weapons) = (&game.table, &game.profile(unit).weapons);
    let short_of = |enemy: UnitId| {
        let useful = weapons.iter().filter(|weapon| {
            (weapon.anti_air().is_some() || !table.flies(enemy)) && weapon.energy + 5 >= game.profile(enemy).armour
        });
        let reach = useful.map(|weapon| match weapon.is(Trait::Indirect) {
            _ if weapon.is(Trait::CloseQuarters) => 2.0,
            true => range(game, weapon, enemy).min(36.0),
            false => range(game, weapon, enemy).min(USEFUL),
        });
        Some((at.distance(table.piece(enemy).at()).0 - 0.8 * reach.reduce(f64::max)?).max(0.0))
    };
    let to_the_middle = || (at.distance(table.board().size() * 0.5).0 - 8.0).max(0.0);
    table.enemies(unit).filter_map(short_of).reduce(f64::min).unwrap_or_else(to_the_middle)
}
