//! A unit's own figures, with its class and equipment already looked up.

use super::catalog::{Ability, Class, Trait};
use crate::figure::figure_of;

use crate::environment::{Arm, Occasion};
use crate::game::{Family, UnitId};
use crate::geometry::Inches;
use crate::id::Id;
use crate::steel_rift::MOST_MODELS;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    pub frame: Frame,
    /// Its class in steps, for the gap. Light is 0.
    pub size: i8,
    /// For each model. The slowest is first, and so leads.
    pub speeds: Vec<Inches>,
    pub defence: u8,
    pub weapons: Vec<Weapon>,
    pub abilities: Vec<Grant>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Frame {
    Hev {
        class: Class,
        jump: Inches,
        smash: u8,
        criticals: Vec<u8>,
    },
    Squadron {
        spacing: Inches,
    },
    /// One of several that activate back to back, with the first of them.
    Apart {
        first: UnitId,
    },
    OffTable,
}

/// Some of a unit's models.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Models(u8);

const _: () = assert!(MOST_MODELS <= u8::BITS as usize);

impl Models {
    pub fn only(model: usize) -> Self {
        Self(1 << model)
    }

    pub fn add(&mut self, model: usize) {
        self.0 |= 1 << model;
    }

    pub fn contains(self, model: usize) -> bool {
        self.0 >> model & 1 == 1
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }
}

impl FromIterator<usize> for Models {
    fn from_iter<I: IntoIterator<Item = usize>>(models: I) -> Self {
        Self(models.into_iter().fold(0, |all, model| all | 1 << model))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Grant {
    /// Of what grants it.
    pub name: String,
    pub ability: Ability,
    pub carriers: Models,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub id: Id,
    pub name: String,
    pub family: Family,
    /// For each firing model.
    pub damage: u8,
    /// None for a gun.
    pub melee: Option<Melee>,
    pub ap: u8,
    pub traits: Vec<Trait>,
    /// A squadron's like weapons are one entry.
    pub carriers: Models,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Melee {
    /// The class that it Smashes as, in steps, and that class's dice.
    pub size: i8,
    pub smash: u8,
    /// For each striking model.
    pub dice: u8,
    pub reach: Inches,
}

impl Profile {
    pub fn is_hev(&self) -> bool {
        matches!(self.frame, Frame::Hev { .. })
    }

    /// The first of one model's abilities that `read` finds a figure in.
    pub fn find_on<T>(&self, model: usize, read: impl Fn(Ability) -> Option<T>) -> Option<T> {
        self.abilities.iter().filter(|grant| grant.carriers.contains(model)).find_map(|grant| read(grant.ability))
    }

    pub(super) fn is_sound(&self, models: usize) -> bool {
        let size = |size: i8| (-1..=4).contains(&size);
        self.speeds.len() == models
            && (models == 1 || matches!(self.frame, Frame::Squadron { .. }))
            && (2..=6).contains(&self.defence)
            && size(self.size)
            && self.weapons.iter().filter_map(|weapon| weapon.melee).all(|melee| size(melee.size))
    }
}

impl Weapon {
    pub fn is(&self, wanted: Trait) -> bool {
        self.traits.contains(&wanted)
    }

    /// What a rule can pick it by.
    pub(crate) fn in_use(&self) -> Occasion<'_> {
        Occasion { weapon: Some(Arm::plain(&self.id, self.family)), distance: None }
    }

    pub fn is_gun(&self) -> bool {
        self.melee.is_none()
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

    /// Each trait's name and what it does, Melee, Reach and AP included.
    pub fn described(&self) -> Vec<(String, String)> {
        let mut words = Vec::new();
        if let Some(Melee { smash, dice, reach, .. }) = self.melee {
            words.push((
                format!("Melee {dice}"),
                format!("It Smashes with {smash} dice, and {dice} more for each model."),
            ));
            if reach.0 > 0.0 {
                let meaning = format!("It Smashes within {reach}, and may give up a die to strike two targets.");
                words.push((format!("Reach {}", reach.0), meaning));
            }
        }
        if self.ap > 0 {
            words.push((format!("AP {}", self.ap), format!("On damage, {} more goes straight to Structure.", self.ap)));
        }
        words.extend(self.traits.iter().map(|each| (each.name(), each.meaning())));
        words
    }
}
