//! Whom a rule touches, and what it does to them. Each game reads these words in its own terms.

use crate::dice::Expression;
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tag {
    Walker,
    Infantry,
    Flying,
    /// Armour 9 or less in Dropzone Commander; infantry and light vehicles in Steel Rift.
    LightlyArmored,
    /// Has no Armor left.
    Unarmored,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Filter {
    Is(Tag),
    Not(Tag),
}

impl Filter {
    pub fn all_match(filters: &[Self], has: &impl Fn(Tag) -> bool) -> bool {
        filters.iter().all(|filter| match *filter {
            Self::Is(tag) => has(tag),
            Self::Not(tag) => !has(tag),
        })
    }
}

impl fmt::Display for Filter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match *self {
            Self::Is(Tag::Walker) => "that walk on legs",
            Self::Not(Tag::Walker) => "that do not walk on legs",
            Self::Is(Tag::Infantry) => "that are infantry",
            Self::Not(Tag::Infantry) => "that are not infantry",
            Self::Is(Tag::Flying) => "in the air",
            Self::Not(Tag::Flying) => "on the ground",
            Self::Is(Tag::LightlyArmored) => "that are lightly armoured",
            Self::Not(Tag::LightlyArmored) => "that are not lightly armoured",
            Self::Is(Tag::Unarmored) => "with no Armor left",
            Self::Not(Tag::Unarmored) => "that still have Armor",
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effect {
    #[serde(default)]
    pub who: Vec<Filter>,
    pub what: Harm,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Harm {
    /// Damage straight to Structure.
    Structure(Expression),
    /// A hit in Dropzone Commander's terms.
    Hit {
        energy: u8,
    },
    Destroy,
    /// Destroyed outright, but a giant is thrown instead.
    Overwhelm,
    /// Destroyed by dropping out of the table.
    Fall,
    /// One d6. Each entry whose number it meets applies.
    Roll(Vec<(Face, Harm)>),
}

impl Harm {
    /// How many rolls deep each of its outcomes lies.
    pub(super) fn depths(&self) -> Vec<usize> {
        match self {
            Self::Roll(entries) if !entries.is_empty() => {
                entries.iter().flat_map(|(_, harm)| harm.depths()).map(|depth| depth + 1).collect()
            }
            _ => vec![0],
        }
    }
}

impl fmt::Display for Harm {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Structure(amount) => write!(f, "loses {amount} Structure"),
            Self::Hit { .. } => f.write_str("is attacked"),
            Self::Destroy => f.write_str("is destroyed"),
            Self::Overwhelm => f.write_str("is thrown or destroyed"),
            Self::Fall => f.write_str("falls and is destroyed"),
            Self::Roll(entries) => {
                let entries: Vec<_> = entries.iter().map(|(face, harm)| format!("{harm} on {}+", face.0)).collect();
                f.write_str(&entries.join(", and "))
            }
        }
    }
}

/// A number on a d6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Face(pub u8);

impl TryFrom<u8> for Face {
    type Error = String;

    fn try_from(face: u8) -> Result<Self, String> {
        if (1..=6).contains(&face) { Ok(Self(face)) } else { Err(format!("a d6 cannot show {face}")) }
    }
}

impl From<Face> for u8 {
    fn from(face: Face) -> Self {
        face.0
    }
}
