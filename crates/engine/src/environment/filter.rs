//! Which units, and which weapons, a part of a rule is about.

use crate::game::Family;
use crate::id::Id;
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
    Flying,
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
        !matches!(tag, Unarmored | Redlined | Sunlit | Elevated | Sheltered | Inside | Afflicted)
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
}

impl WeaponFilter {
    pub fn any_match(filters: &[Self], weapon: Option<(&Id, Family)>) -> bool {
        let matches = |filter: &Self| match (filter, weapon) {
            (Self::Family(wanted), Some((_, family))) => *wanted == family,
            (Self::Named(wanted), Some((id, _))) => wanted == id,
            (_, None) => false,
        };
        filters.is_empty() || filters.iter().any(matches)
    }
}
