//! What one unit's help is worth to the others.

use super::danger::Facing;
use super::life::{Life, salvo};
use super::{IN_HAND, acts_again};
use crate::board::Cover;
use crate::figure::Detail::Bare;
use crate::game::{Attack, Event, Status, Supply, TokenKind, UnitId, Verb};
use crate::geometry::Point;
use crate::steel_rift::SteelRift;
use crate::steel_rift::catalog::{Ability, Trait};

/// What a spotter is worth for each die of a strike, and of a Smart weapon, which often has sight of its own.
const FOR_A_STRIKE: f64 = 0.6;
const FOR_SMART_FIRE: f64 = 0.2;
/// In points of damage: what a Guidance marker adds for each friend that sees its target, up to so many friends.
const GUIDED: f64 = 0.25;
const MOST_GUIDED: usize = 3;
/// In points of damage, what a screen saves from each enemy gun.
const SCREENED: f64 = 0.04;

fn sees(game: &SteelRift, unit: UnitId, target: UnitId) -> bool {
    game.nearest_glimpse(unit, target).is_some_and(|glimpse| glimpse.sight.cover != Cover::Hidden)
}

/// What a designator with an enemy in sight is worth to the neediest friend that has no spotter yet.
pub fn spotting(game: &SteelRift, unit: UnitId, enemies: &[Facing]) -> f64 {
    let table = &game.table;
    let blind = enemies.iter().all(|(_, glimpse)| glimpse.sight.cover == Cover::Hidden);
    if blind || !game.has(unit, Ability::Designator) || game.taken(unit).contains(&Verb::Jump) {
        return 0.0;
    }
    let friends = table.force(table.side(unit)).filter(|friend| *friend != unit && acts_again(game, *friend));
    let mut needs: Vec<f64> = friends.map(|friend| need_of_a_spotter(game, friend)).collect();
    needs.sort_by(|a, b| b.total_cmp(a));
    let on_watch = game.designators(unit).filter(|other| table.piece(*other).has(Status::Activated)).count();
    needs.get(on_watch).copied().unwrap_or(0.0)
}

fn need_of_a_spotter(game: &SteelRift, unit: UnitId) -> f64 {
    let off_table = game.is_off_table(unit);
    let mines = game.barrage(unit).filter(|_| game.order_uses_left(unit, Verb::LayMine) != Some(0));
    let guns = game
        .arms(unit)
        .filter(|(index, weapon)| (off_table || weapon.is(Trait::Smart)) && game.uses_left(unit, *index) != Some(0));
    let dice = guns.map(|(_, gun)| f64::from(gun.damage) + f64::from(gun.ap)).sum::<f64>();
    (dice + mines.map_or(0.0, |(mines, _)| mines.into())) * if off_table { FOR_A_STRIKE } else { FOR_SMART_FIRE }
}

pub fn guiding(game: &SteelRift, unit: UnitId, attack: &Attack) -> Option<f64> {
    game.shots(unit, Verb::Guide, attack, Bare).ok()?;
    let friends = game.table.friends(unit).filter(|friend| acts_again(game, *friend));
    let guided = friends.filter(|friend| sees(game, *friend, attack.target)).take(MOST_GUIDED).count();
    Some(GUIDED * guided as f64 * Life::of(game, attack.target).point_worth)
}

/// A screen shelters whoever is near it, friend or foe.
pub fn screening(game: &SteelRift, unit: UnitId, at: Point) -> f64 {
    let (table, screen) = (&game.table, game.new_token(TokenKind::Screen, unit, at));
    let sheltered = table.in_play().filter(|other| {
        table.bases(*other).any(|(_, base)| screen.touches(base))
            && !game.flies(*other)
            && game.cover_against(unit, *other, Cover::Open).0 == Cover::Open
    });
    let worths = sheltered.map(|other| {
        let threats = table.enemies(other).filter(|enemy| acts_again(game, *enemy));
        let guns = threats.flat_map(|enemy| game.arms(enemy)).filter(|(_, weapon)| weapon.is_gun()).count();
        let worth = SCREENED * guns as f64 * Life::of(game, other).point_worth;
        if table.side(other) == table.side(unit) { worth } else { -worth }
    });
    worths.sum()
}

/// A Command gains nothing by itself: it is worth whatever the friend makes of its shift.
pub fn favouring(game: &SteelRift, unit: UnitId, verb: Verb, friend: UnitId) -> Option<f64> {
    Some(match game.favour(unit, verb, friend).ok()? {
        Event::Mended { model, health, .. } => {
            let mended = health.total().saturating_sub(game.table.piece(friend).models[model].health.total());
            f64::from(mended) * Life::of(game, friend).point_worth
        }
        Event::Restocked { supply: Supply::Weapon(weapon), .. } if acts_again(game, friend) => {
            let runs_out = game.uses_left(friend, weapon).is_some_and(|uses| uses <= game.table.rounds_after());
            if runs_out { salvo(game, friend, weapon) } else { 0.0 }
        }
        Event::Restocked { .. } if acts_again(game, friend) => IN_HAND,
        _ => 0.0,
    })
}
