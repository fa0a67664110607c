//! Steel Rift's figures, as they are written in its data file.

use crate::board::Footing;
use crate::environment::Tag;
use crate::files::Version;
use crate::game::{Chassis, Family, Health};
use crate::geometry::Inches;
use crate::id::Id;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, fmt, ops::Index};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Catalog {
    pub version: Version,
    pub figures: Figures,
    pub classes: ByClass<ClassEntry>,
    /// For each starting Structure, the points lost at which each step of critical damage comes.
    pub criticals: BTreeMap<u8, Vec<u8>>,
    pub weapons: Vec<WeaponEntry>,
    pub upgrades: Vec<UpgradeEntry>,
    pub auxiliary_weapons: Vec<AuxiliaryWeaponEntry>,
    pub squadrons: Vec<SquadronEntry>,
}

/// The base game's modifiers. Each is added to a pool, or to the number needed to evade.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Figures {
    pub footing: Footing,
    /// Bases this near count as touching.
    pub contact: Inches,
    pub from_side: i8,
    pub from_rear: i8,
    pub covered: i8,
    pub blocked: i8,
    pub not_first_target: i8,
    pub not_nearest_enemy: i8,
    pub smash_after_move: i8,
    pub smash_after_jump: i8,
    pub locked_on: i8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Class {
    Light,
    Medium,
    Heavy,
    UltraHeavy,
}

impl Class {
    pub const ALL: [Self; 4] = [Self::Light, Self::Medium, Self::Heavy, Self::UltraHeavy];
}

impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["Light", "Medium", "Heavy", "Ultra-Heavy"][*self as usize])
    }
}

/// Light first.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(transparent)]
pub struct ByClass<T>([T; 4]);

impl<T> Index<Class> for ByClass<T> {
    type Output = T;

    fn index(&self, class: Class) -> &T {
        &self.0[class as usize]
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ClassEntry {
    pub tons: u8,
    pub health: Health,
    pub free_tons: u8,
    pub slots: u8,
    pub speed: Inches,
    pub jump: Inches,
    pub defence: u8,
    pub smash: u8,
    /// Its Smash when it counts as one class larger.
    pub smash_as_larger: u8,
    pub base: Inches,
    pub height: Inches,
    pub chassis: Chassis,
    #[serde(default)]
    pub abilities: Vec<Ability>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WeaponEntry {
    pub id: Id,
    pub name: String,
    pub family: Family,
    #[serde(default)]
    pub damage: ByClass<u8>,
    #[serde(default)]
    pub melee: ByClass<u8>,
    #[serde(default)]
    pub ap: ByClass<u8>,
    pub cost: ByClass<u8>,
    #[serde(default)]
    pub traits: Vec<Trait>,
    /// Empty if any class may take it.
    #[serde(default)]
    pub only: Vec<Class>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AuxiliaryWeaponEntry {
    pub id: Id,
    pub name: String,
    pub family: Family,
    /// For each firing model.
    pub damage: u8,
    pub traits: Vec<Trait>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UpgradeEntry {
    pub id: Id,
    pub name: String,
    pub cost: ByClass<u8>,
    #[serde(default)]
    pub fitting: Fitting,
    pub ability: Ability,
    #[serde(default)]
    pub only: Vec<Class>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Fitting {
    #[default]
    Slot,
    Compact,
    ArmorPackage,
}

/// A flying squadron.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SquadronEntry {
    pub id: Id,
    pub name: String,
    pub tons: u8,
    pub models: usize,
    pub speed: Inches,
    pub spacing: Inches,
    pub health: Health,
    pub defence: u8,
    pub base: Inches,
    pub height: Inches,
    pub chassis: Chassis,
    pub abilities: Vec<Ability>,
    #[serde(default)]
    pub tags: Vec<Tag>,
    /// Each model takes one weapon from each list.
    pub choices: Vec<Vec<Id>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Trait {
    AntiAir,
    Blast(Inches),
    Bulky,
    Concussive(Inches),
    Disruptive,
    Draining,
    Flak,
    Frag,
    Kinetic,
    Light,
    Limited(u8),
    Short(Inches),
    Stagger,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ability {
    Jets,
    ExtraArmor(u8),
    /// Each Structure point lost costs another on this number or more.
    Fragile(u8),
    NeverFragile,
    /// Each Structure point lost is cancelled on this number or more.
    Rugged(u8),
    /// Structure damage from Overdrive or Redline is cancelled on this number or more.
    Cooled(u8),
    ImmuneToLockOn,
    RerollsWhenReturningFire,
    /// Takes this many dice off a Smash against it.
    SmashDamping(u8),
    /// Takes this many dice off Missiles and Rockets.
    MissileDamping(u8),
    /// +1 defence against attackers beyond this distance.
    Camouflage(Inches),
    Flying,
    Vulnerable,
    Yielding,
}
