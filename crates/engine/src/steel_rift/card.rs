//! A unit's card.

use super::SteelRift;
use super::catalog::{Ability, Trait};
use super::profile::Weapon;
use super::stats::Critical;
use crate::environment::Equipment;
use crate::figure::Detail::Explained;
use crate::game::{Card, Stat, UnitId, Verb, WeaponLine};

pub(super) fn of(game: &SteelRift, unit: UnitId) -> Card {
    let (profile, leader) = (game.profile(unit), game.table.leader(unit));
    let stats = [
        (if game.flies(unit) { "Fly" } else { "Move" }, game.speed(unit, Verb::Move, Explained), " in"),
        ("Jump", game.speed(unit, Verb::Jump, Explained), " in"),
        ("Defence", (!game.is_off_table(unit)).then(|| game.own_defence(unit, leader, Explained)), "+"),
        ("Smash", game.smash_pool(unit, Explained), ""),
    ];
    let weapons = profile.weapons.iter().enumerate().map(|(index, weapon)| WeaponLine {
        name: weapon.name.clone(),
        damage: weapon
            .is_gun()
            .then(|| game.rating(unit, weapon, game.bases_of(unit, weapon.carriers).count(), Explained)),
        traits: traits(game, unit, weapon),
        uses_left: game.uses_left(unit, index),
        twists: weapon.is(Trait::Kinetic),
        smart: weapon.is(Trait::Smart),
        sweeps: weapon.melee.is_some_and(|melee| melee.reach.0 > 0.0),
    });
    let mut notes: Vec<(String, String)> = Vec::new();
    for (grant, meaning) in game.grants(unit, |ability| Some(meaning(game, ability))) {
        match notes.iter_mut().find(|(name, _)| *name == grant.name) {
            Some((_, so_far)) => *so_far += &format!(" {meaning}"),
            None => notes.push((grant.name.clone(), meaning)),
        }
    }
    let criticals = Critical::ALL.into_iter().filter(|critical| game.suffers(unit, *critical));
    notes.extend(criticals.map(|critical| (format!("Critical: {}", critical.effect()), "From lost Structure.".into())));
    Card {
        stats: stats
            .into_iter()
            .filter_map(|(name, figure, suffix)| Some(Stat { name, figure: figure?, suffix }))
            .collect(),
        gauges: Vec::new(),
        weapons: weapons.collect(),
        notes,
    }
}

/// What an ability does, or why it does nothing here.
fn meaning(game: &SteelRift, ability: Ability) -> String {
    let refusal = ability.equipment().and_then(|equipment| game.table.allows(equipment).err());
    refusal.map_or_else(|| ability.meaning(), |refusal| format!("{}.", refusal.explain(&game.table)))
}

/// As the weapon has them, but for a range or a Smart that the world has changed.
fn traits(game: &SteelRift, unit: UnitId, weapon: &Weapon) -> Vec<(String, String)> {
    let mut traits = weapon.described();
    if let (range, Some(_)) = game.range(unit, weapon, Explained) {
        traits.retain(|(name, _)| weapon.range().is_none_or(|own| *name != Trait::Short(own).name()));
        traits.push((format!("Short {range} here"), format!("Its range is {range} in: {}.", range.working())));
    }
    if let (Err(refusal), Some(smart)) =
        (game.table.allows(Equipment::Smart), traits.iter_mut().find(|(name, _)| *name == Trait::Smart.name()))
    {
        *smart = ("No Smart here".into(), format!("{}.", refusal.explain(&game.table)));
    }
    traits
}
