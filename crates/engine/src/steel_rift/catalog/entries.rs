//! The classes, equipment and support assets that a force is chosen from.

use super::{Ability, Trait};
use crate::environment::Tag;
use crate::game::{Chassis, Family, Health};
use crate::geometry::Inches;
use crate::id::Id;
use crate::lists::Listed;
use serde::{Deserialize, Serialize};
use std::{fmt, ops::Index};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Class {
    Light,
    #[default]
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

/// The class that an auxiliary unit counts as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Weight {
    UltraLight = -1,
    #[default]
    Light = 0,
    Medium = 1,
    Heavy = 2,
    UltraHeavy = 3,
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
    pub armor_packages: u8,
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
    pub reach: ByClass<Inches>,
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
    #[serde(default)]
    pub damage: u8,
    /// The class that it Smashes as, and the dice that each model adds.
    #[serde(default)]
    pub smasher: Option<(Class, u8)>,
    /// For a Smasher, this too is for each model.
    #[serde(default)]
    pub ap: u8,
    #[serde(default)]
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
    #[serde(default)]
    pub abilities: Vec<Ability>,
    /// One more ability, whose figure depends on the class.
    #[serde(default)]
    pub by_class: Option<ByClass<Ability>>,
    #[serde(default)]
    pub only: Vec<Class>,
}

impl UpgradeEntry {
    pub fn abilities_on(&self, class: Class) -> impl Iterator<Item = Ability> {
        self.abilities.iter().copied().chain(self.by_class.map(|abilities| abilities[class]))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Fitting {
    #[default]
    Slot,
    /// Takes no slot, but only one fits.
    Compact,
    /// Takes a slot, and only one fits.
    Legs,
    ArmorPackage,
}

/// A support asset, or a kind of passenger.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AssetEntry {
    pub id: Id,
    pub name: String,
    pub tons: u8,
    pub formation: Formation,
    pub count: Count,
    /// Its models must all be of one kind.
    #[serde(default)]
    pub alike: bool,
    #[serde(default)]
    pub class: Weight,
    pub defence: u8,
    pub base: Inches,
    pub height: Inches,
    #[serde(default)]
    pub abilities: Vec<Ability>,
    #[serde(default)]
    pub tags: Vec<Tag>,
    /// It takes one, for every model.
    #[serde(default)]
    pub pods: Vec<PodEntry>,
    pub models: Vec<ModelEntry>,
}

impl AssetEntry {
    /// Those that it lists, and those that follow from what it is.
    pub fn all_tags(&self) -> impl Iterator<Item = Tag> {
        let flying =
            self.abilities.contains(&Ability::Flying).then_some([Tag::Flying, Tag::Aircraft]).into_iter().flatten();
        self.tags.iter().copied().chain(flying).chain((self.formation == Formation::OffTable).then_some(Tag::OffTable))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Formation {
    /// One unit, whose models keep within this distance of their leader.
    Squadron(Inches),
    /// Each model is a unit, and they activate back to back.
    Apart,
    OffTable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Count {
    Exactly(u8),
    /// Any models whose tons add up to no more than the asset's.
    ByTons,
    /// It is not chosen for a force: it comes in another asset's seats.
    Carried,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ModelEntry {
    pub id: Id,
    pub name: String,
    pub chassis: Chassis,
    pub speed: Inches,
    pub health: Health,
    /// Only in an asset that is counted by tons.
    #[serde(default)]
    pub tons: u8,
    /// How many of it an asset may have.
    #[serde(default)]
    pub most: Option<u8>,
    #[serde(default)]
    pub weapons: Vec<Id>,
    /// It also takes one weapon from each list.
    #[serde(default)]
    pub choices: Vec<Vec<Id>>,
    #[serde(default)]
    pub abilities: Vec<Ability>,
    /// How many passengers it has room for, and the id of their kind.
    #[serde(default)]
    pub seats: Option<(u8, Id)>,
    /// The id of another of the force's assets, one model of which it can carry.
    #[serde(default)]
    pub hauls: Option<Id>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PodEntry {
    pub id: Id,
    pub name: String,
    #[serde(default)]
    pub weapons: Vec<Id>,
    #[serde(default)]
    pub abilities: Vec<Ability>,
}

/// A size of game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SizeEntry {
    pub tons: u16,
    pub support_assets: u8,
}

/// Anything that is looked up by id.
macro_rules! listed {
    ($($type:ty),*) => {$(
        impl Listed for $type {
            fn id(&self) -> &Id {
                &self.id
            }

            fn name(&self) -> &str {
                &self.name
            }
        }
    )*};
}

listed!(WeaponEntry, AuxiliaryWeaponEntry, UpgradeEntry, AssetEntry, ModelEntry, PodEntry);
