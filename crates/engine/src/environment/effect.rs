//! What a rule does to a unit. Each game reads these words in its own terms.

use super::{Celsius, Filter};
use crate::dice::Expression;
use serde::{Deserialize, Serialize};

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
    /// With no roll to evade. It takes Armor first.
    Damage(Expression),
    /// Damage straight to Structure.
    Structure(Expression),
    /// An attack in Steel Rift's terms, with no modifiers to its pool.
    Attack {
        pool: u8,
        #[serde(default)]
        ap: u8,
        /// It may turn its target a random way, as if fired by the largest class.
        #[serde(default)]
        kinetic: bool,
    },
    /// A hit in Dropzone Commander's terms.
    Hit {
        energy: u8,
        #[serde(default = "Harm::once")]
        times: Expression,
        /// What a hit that damages does. A critical does twice as much.
        #[serde(default = "Harm::single")]
        devastator: u8,
    },
    /// On 2d6, an aircraft crashes on a 2, and a Fast one on a 3 too.
    FlightTest,
    /// Armor back.
    Repair(Expression),
    Redline,
    /// A Redline marker that lasts until the unit's next activation ends. More of the same renews it.
    LastingRedline,
    Stagger,
    /// The unit is `Afflicted`, for this rule's filters, until its next activation ends.
    Afflict,
    Push {
        distance: Expression,
        way: Way,
    },
    /// A move that is crossing the ground ends there.
    Halt,
    Destroy,
    /// Destroyed outright, but a giant is thrown instead.
    Overwhelm,
    /// Destroyed by dropping out of the table.
    Fall,
    /// One d6. Each entry whose number it meets applies.
    Roll(Vec<(Face, Harm)>),
    /// One d6, and nothing happens if it meets the number.
    Save {
        on: Need,
        otherwise: Vec<Harm>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Way {
    /// From the marker's centre, or square to a band.
    Away,
    Toward,
    /// The way that the marker is heading.
    Onward,
    Random,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Need {
    Face(Face),
    /// The unit's own Defence.
    Defence,
    /// From each temperature up, the number. Over 6, there is no roll.
    ByTemperature(Vec<(Celsius, u8)>),
}

impl Harm {
    pub(super) fn once() -> Expression {
        Expression::fixed(1.0)
    }

    fn single() -> u8 {
        1
    }

    /// Those that it can lead to, if it is a roll.
    pub fn branches(&self) -> Vec<&Self> {
        match self {
            Self::Roll(entries) => entries.iter().map(|(_, harm)| harm).collect(),
            Self::Save { otherwise, .. } => otherwise.iter().collect(),
            _ => Vec::new(),
        }
    }

    /// Itself and all that it can lead to, each with how many rolls deep it lies.
    pub fn unfolded(&self) -> Vec<(&Self, usize)> {
        let deeper = self.branches().into_iter().flat_map(Self::unfolded).map(|(harm, depth)| (harm, depth + 1));
        [(self, 0)].into_iter().chain(deeper).collect()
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
