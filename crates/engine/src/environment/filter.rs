//! Which units, and which weapons, a part of a rule is about.

use crate::game::Family;
use crate::{geometry::Inches, id::Id};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tag {
    /// An HE-V or an Ultra-Light, whatever its legs.
    Walker,
    Hev,
    Light,
    Medium,
    Heavy,
    UltraHeavy,
    Infantry,
    /// In the air now.
    Flying,
    /// Whether or not it has landed.
    Aircraft,
    /// An aircraft that must keep flying.
    Fast,
    Skimmer,
    Behemoth,
    Fauna,
    /// Inside a building.
    Garrisoned,
    OffTable,
    /// Armour 9 or less in Dropzone Commander; infantry and light vehicles in Steel Rift.
    LightlyArmored,
    /// Has no Armor left.
    Unarmored,
    Redlined,
    Sunlit,
    /// On a hill or on top of scenery.
    Elevated,
    /// In rough ground or among covering scenery.
    Sheltered,
    /// Under one of this rule's markers.
    Inside,
    /// Under this rule's `Afflict`.
    Afflicted,
}

/// A list of them matches when all do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Filter {
    Is(Tag),
    Not(Tag),
}

impl Filter {
    /// Whether it asks what kind a unit is, which no place or event changes.
    pub fn is_fixed(self) -> bool {
        use Tag::*;
        let (Self::Is(tag) | Self::Not(tag)) = self;
        !matches!(tag, Unarmored | Garrisoned | Redlined | Sunlit | Elevated | Sheltered | Inside | Afflicted)
    }

    pub fn all_match(filters: &[Self], has: impl Fn(Tag) -> bool) -> bool {
        filters.iter().all(|filter| match *filter {
            Self::Is(tag) => has(tag),
            Self::Not(tag) => !has(tag),
        })
    }
}

/// A list of them matches when any does, or when it is empty.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum WeaponFilter {
    Family(Family),
    Named(Id),
    Indirect,
    Flame,
    CloseQuarters,
    EnergyUpTo(u8),
    EnergyOver(u8),
}

/// A weapon, as rules can tell it from others.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arm<'a> {
    pub id: &'a Id,
    pub family: Family,
    pub energy: Option<u8>,
    pub indirect: bool,
    pub flame: bool,
    pub close_quarters: bool,
}

impl<'a> Arm<'a> {
    pub fn plain(id: &'a Id, family: Family) -> Self {
        Self { id, family, energy: None, indirect: false, flame: false, close_quarters: false }
    }
}

/// The attack that a quantity is wanted for, if it is wanted for one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Occasion<'a> {
    pub weapon: Option<Arm<'a>>,
    pub distance: Option<Inches>,
}

impl WeaponFilter {
    pub fn any_match(filters: &[Self], weapon: Option<Arm>) -> bool {
        filters.is_empty() || weapon.is_some_and(|weapon| filters.iter().any(|filter| filter.matches(weapon)))
    }

    fn matches(&self, weapon: Arm) -> bool {
        match self {
            Self::Family(wanted) => *wanted == weapon.family,
            Self::Named(wanted) => wanted == weapon.id,
            Self::Indirect => weapon.indirect,
            Self::Flame => weapon.flame,
            Self::CloseQuarters => weapon.close_quarters,
            Self::EnergyUpTo(most) => weapon.energy.is_some_and(|energy| energy <= *most),
            Self::EnergyOver(least) => weapon.energy.is_some_and(|energy| energy > *least),
        }
    }
}
