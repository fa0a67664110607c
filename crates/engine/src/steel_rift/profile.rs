//! A unit's own figures, with its class and equipment already looked up.

use super::catalog::{Ability, Class, Trait};
use crate::environment::Tag;
use crate::game::Family;
use crate::geometry::Inches;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    pub frame: Frame,
    pub speed: Inches,
    pub defence: u8,
    pub weapons: Vec<Weapon>,
    /// Each with the name of what grants it.
    pub abilities: Vec<(String, Ability)>,
    pub tags: Vec<Tag>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Frame {
    Hev { class: Class, jump: Inches, smash: u8, smash_as_larger: u8, criticals: Vec<u8> },
    Squadron { spacing: Inches },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub name: String,
    pub family: Family,
    /// For each firing model.
    pub damage: u8,
    /// The dice that it adds to a Smash; 0 for a gun.
    pub melee: u8,
    pub ap: u8,
    pub traits: Vec<Trait>,
    /// The models that carry it. A squadron's like weapons are one entry.
    pub carriers: Vec<usize>,
}

impl Profile {
    pub fn is_hev(&self) -> bool {
        matches!(self.frame, Frame::Hev { .. })
    }

    /// Its class in steps, for the gap. An auxiliary unit is one below Light.
    pub fn size(&self) -> i8 {
        match self.frame {
            Frame::Hev { class, .. } => class as i8,
            Frame::Squadron { .. } => -1,
        }
    }

    pub fn has(&self, ability: Ability) -> bool {
        self.abilities.iter().any(|(_, own)| *own == ability)
    }

    /// The first ability that `read` finds a figure in, with the name of what grants it.
    pub fn find<T>(&self, read: impl Fn(Ability) -> Option<T>) -> Option<(&str, T)> {
        self.abilities.iter().find_map(|(name, ability)| Some((name.as_str(), read(*ability)?)))
    }

    /// The weapon that it Smashes with. Several do not add up.
    pub fn melee_weapon(&self) -> Option<&Weapon> {
        self.weapons.iter().rev().filter(|weapon| weapon.melee > 0).max_by_key(|weapon| weapon.melee)
    }
}

/// Reads the figure out of one variant, for [`Profile::find`] and `find_map`.
macro_rules! figure_of {
    ($variant:path) => {
        |value| if let $variant(figure) = value { Some(figure) } else { None }
    };
}
pub(super) use figure_of;

impl Weapon {
    pub fn is(&self, wanted: Trait) -> bool {
        self.traits.contains(&wanted)
    }

    pub fn range(&self) -> Option<Inches> {
        self.traits.iter().copied().find_map(figure_of!(Trait::Short))
    }

    pub fn blast(&self) -> Option<Inches> {
        self.traits.iter().copied().find_map(figure_of!(Trait::Blast))
    }

    pub fn shove(&self) -> Option<Inches> {
        self.traits.iter().copied().find_map(figure_of!(Trait::Concussive))
    }

    pub fn uses(&self) -> Option<u8> {
        self.traits.iter().copied().find_map(figure_of!(Trait::Limited))
    }
}
