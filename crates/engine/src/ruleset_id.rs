//! Which game something belongs to, and that game's words for what both have.

use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum RulesetId {
    #[default]
    SteelRift,
    Dropzone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Words {
    /// What forces are measured in, and its short form.
    pub cost: &'static str,
    pub cost_short: &'static str,
    /// What a model is destroyed by running out of.
    pub structure: &'static str,
    /// Several models that act as one.
    pub squad: &'static str,
    /// What an attack's dice do on their number.
    pub dice_do: &'static str,
    /// What a mission scores.
    pub score: &'static str,
    /// What an activation has two of.
    pub order: &'static str,
    /// A target in the open, in covering terrain, partly behind something solid, and wholly so.
    pub cover: [&'static str; 4],
}

impl RulesetId {
    pub const ALL: [Self; 2] = [Self::SteelRift, Self::Dropzone];

    pub fn id(self) -> &'static str {
        match self {
            Self::SteelRift => "steel-rift",
            Self::Dropzone => "dropzone",
        }
    }

    pub fn words(self) -> Words {
        match self {
            Self::SteelRift => Words {
                cost: "tons",
                cost_short: "t",
                structure: "Structure",
                squad: "squadron",
                dice_do: "evade",
                score: "points",
                order: "order",
                cover: ["in the open", "Covered", "Blocked", "out of sight"],
            },
            Self::Dropzone => Words {
                cost: "points",
                cost_short: "pts",
                structure: "DP",
                squad: "squad",
                dice_do: "hit",
                score: "victory points",
                order: "action",
                cover: ["visible", "visible", "hull down", "out of sight"],
            },
        }
    }

    /// Distances are between the edges of bases, which can touch, and not between centres.
    pub fn measures_from_bases(self) -> bool {
        self == Self::SteelRift
    }
}

impl fmt::Display for RulesetId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::SteelRift => "Steel Rift",
            Self::Dropzone => "Dropzone Commander",
        })
    }
}
