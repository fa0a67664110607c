//! A unit's card, and the words for each trait and ability.

use super::SteelRift;
use super::catalog::{Ability, Trait};
use super::profile::Weapon;
use super::state::Critical;
use crate::figure::Detail::Explained;
use crate::game::{Card, Stat, UnitId, Verb, WeaponLine};

pub(super) fn of(game: &SteelRift, unit: UnitId) -> Card {
    let profile = game.profile(unit);
    let stats = [
        (if game.flies(unit) { "Fly" } else { "Move" }, game.speed(unit, Verb::Move, Explained), " in"),
        ("Jump", game.speed(unit, Verb::Jump, Explained), " in"),
        ("Defence", Some(game.own_defence(unit, Explained)), "+"),
        ("Smash", game.smash_pool(unit, Explained), ""),
    ];
    let weapons = profile.weapons.iter().enumerate().map(|(index, weapon)| {
        let firing = game.table.bases(unit).filter(|(model, _)| weapon.carriers.contains(model)).count();
        WeaponLine {
            name: weapon.name.clone(),
            damage: (weapon.melee == 0).then(|| game.rating(unit, weapon, firing, Explained)),
            traits: traits(weapon),
            uses_left: game.uses_left(unit, index),
            twists: weapon.is(Trait::Kinetic),
        }
    });
    let abilities = profile.abilities.iter().map(|(name, ability)| (name.clone(), meaning(*ability)));
    let criticals = Critical::ALL.into_iter().filter(|critical| game.suffers(unit, *critical));
    let criticals =
        criticals.map(|critical| (format!("Critical: {}", critical.effect()), "From lost Structure.".into()));
    Card {
        stats: stats
            .into_iter()
            .filter_map(|(name, figure, suffix)| Some(Stat { name, figure: figure?, suffix }))
            .collect(),
        weapons: weapons.collect(),
        notes: abilities.chain(criticals).collect(),
    }
}

fn traits(weapon: &Weapon) -> Vec<(String, String)> {
    let Weapon { melee, ap, .. } = *weapon;
    let figured = [
        (melee, format!("Melee {melee}"), format!("Smashes as one class larger, with {melee} more dice.")),
        (ap, format!("AP {ap}"), format!("On damage, {ap} more goes straight to Structure.")),
    ];
    let figured = figured.into_iter().filter(|(figure, ..)| *figure > 0).map(|(_, name, text)| (name, text));
    figured.chain(weapon.traits.iter().map(|each| describe(*each))).collect()
}

fn describe(weapon_trait: Trait) -> (String, String) {
    let plain = |name: &str, text: &str| (name.into(), text.into());
    match weapon_trait {
        Trait::AntiAir => plain("Anti-Air", "Flyers defend at -2, and damage carries across their squadron."),
        Trait::Blast(radius) => (
            format!("Blast {}", radius.0),
            format!("Every other unit within {radius} of the target, friend or foe, is attacked with one die fewer."),
        ),
        Trait::Bulky => plain("Bulky", "Takes two slots."),
        Trait::Concussive(distance) => (
            format!("Concussive {}", distance.0),
            format!("On damage, d6 + the gap in class of 4+ shoves the target {distance} straight back."),
        ),
        Trait::Disruptive => plain("Disruptive", "On damage, 3+ Redlines the target."),
        Trait::Draining => plain("Draining", "Its user is Redlined afterwards, and cannot fire it while Redlined."),
        Trait::Flak => plain("Flak", "Missiles and Rockets fired at its carrier's front lose a die."),
        Trait::Frag => plain("Frag", "The target defends at -1."),
        Trait::Kinetic => plain("Kinetic", "On damage, d6 + the gap in class of 4+ turns the target 45°."),
        Trait::Light => plain("Light", "Its damage is halved, rounding down."),
        Trait::Limited(uses) => (format!("Limited {uses}"), format!("It can fire {uses} times in a game.")),
        Trait::Short(range) => (format!("Short {}", range.0), format!("Its range is {range}.")),
        Trait::Stagger => plain("Stagger", "On damage, the target is Staggered."),
    }
}

fn meaning(ability: Ability) -> String {
    match ability {
        Ability::Jets => "It may Jump in any gravity.".into(),
        Ability::ExtraArmor(points) => format!("{points} more Armor."),
        Ability::Fragile(need) => format!("Each Structure point lost costs another on {need}+."),
        Ability::NeverFragile => "It never rolls to lose extra Structure.".into(),
        Ability::Rugged(need) => format!("Each Structure point lost is cancelled on {need}+."),
        Ability::Cooled(need) => format!("Damage from Overdrive or Redline is cancelled on {need}+."),
        Ability::ImmuneToLockOn => "Nothing can Lock On to it.".into(),
        Ability::RerollsWhenReturningFire => "It re-rolls all failed defence dice when Returning Fire.".into(),
        Ability::SmashDamping(dice) => format!("A Smash against it is at -{dice}."),
        Ability::MissileDamping(dice) => format!("Missiles and Rockets against it are at -{dice}."),
        Ability::Camouflage(beyond) => format!("+1 defence against attackers beyond {beyond}."),
        Ability::Flying => {
            "It moves over anything, has +1 defence but no cover, and cannot Smash or be Smashed.".into()
        }
        Ability::Vulnerable => "Light weapons are not halved against it.".into(),
        Ability::Yielding => "Other units pass through it, and push it aside.".into(),
    }
}
