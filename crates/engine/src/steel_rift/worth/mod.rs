//! What an attack or a place is worth, in tons. These are judgements for bots, not rules.

mod attack;
mod danger;
mod life;
mod objectives;

pub(super) use attack::gain;

use super::SteelRift;
use crate::game::{Outlook, UnitId};
use life::Life;

/// Lower than any place that a unit could survive.
const DOOMED: f64 = -1e4;
/// What each inch from the nearest enemy costs a unit that has a melee weapon, and one that has none.
const BRAWLERS_ITCH: f64 = 0.22;
const GUNNERS_ITCH: f64 = 0.02;

pub(super) fn standing(game: &SteelRift, unit: UnitId, outlook: &Outlook) -> f64 {
    let table = &game.table;
    if !table.piece(unit).in_play() {
        return 0.0;
    }
    if game.doom(unit, table.piece(unit).at()).is_some() {
        return DOOMED;
    }
    let life = Life::of(game, unit);
    let nearest_enemy = table.enemies(unit).map(|enemy| table.distance(unit, enemy).0).reduce(f64::min).unwrap_or(0.0);
    let itch = if game.melee_weapon(unit, &[]).is_some() { BRAWLERS_ITCH } else { GUNNERS_ITCH };
    objectives::prospects(game, unit, outlook)
        - danger::from_enemies(game, unit, life, table.enemies(unit))
        - danger::from_hazards(game, unit, life, outlook)
        - itch * nearest_enemy
}
