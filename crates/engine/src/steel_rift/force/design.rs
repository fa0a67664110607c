//! A force list, as a player writes it.

use crate::files::Version;
use crate::game::Health;
use crate::geometry::{Bearing, Point};
use crate::id::Id;
use crate::steel_rift::Class;
use serde::{Deserialize, Serialize};

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Force {
    pub version: Version,
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub blurb: String,
    /// The size of game that it is for.
    pub tons: u16,
    /// It plays even if it is over a limit, and set-up says so.
    #[serde(default, skip_serializing_if = "is_default")]
    pub waive_limits: bool,
    /// Catalogues of the player's own weapons and units, as paths from this file.
    #[serde(default, skip_serializing_if = "is_default")]
    pub catalogs: Vec<String>,
    /// What the list has that the game does not simulate. Set-up shows it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub not_simulated: Vec<String>,
    pub units: Vec<Design>,
}

impl Force {
    pub fn new(name: impl Into<String>, tons: u16, units: Vec<Design>) -> Self {
        Self {
            version: Version,
            name: name.into(),
            blurb: String::new(),
            tons,
            waive_limits: false,
            catalogs: Vec::new(),
            not_simulated: Vec::new(),
            units,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Design {
    Hev(Hev),
    Support(Support),
}

impl Design {
    pub fn name(&self) -> &str {
        let (Self::Hev(Hev { name, .. }) | Self::Support(Support { name, .. })) = self;
        name.trim()
    }

    pub fn name_mut(&mut self) -> &mut String {
        let (Self::Hev(Hev { name, .. }) | Self::Support(Support { name, .. })) = self;
        name
    }

    /// Where a scenario itself deploys it.
    pub fn placement(&self) -> Option<(Point, Option<Bearing>)> {
        match self {
            Self::Hev(hev) => Some((hev.at?, hev.facing)),
            Self::Support(support) => Some((support.at?, None)),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Plating {
    Stripped = -1,
    #[default]
    Standard = 0,
    Reinforced = 1,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hev {
    pub name: String,
    pub class: Class,
    #[serde(default, skip_serializing_if = "is_default")]
    pub armor: Plating,
    #[serde(default, skip_serializing_if = "is_default")]
    pub structure: Plating,
    /// One entry for each copy.
    #[serde(default, skip_serializing_if = "is_default")]
    pub weapons: Vec<Id>,
    /// Legs and armour packages too.
    #[serde(default, skip_serializing_if = "is_default")]
    pub upgrades: Vec<Id>,
    /// The weapon that a drone serves. With none, its first gun.
    #[serde(default, skip_serializing_if = "is_default")]
    pub drone_on: Option<Id>,
    /// Points lost before the game.
    #[serde(default, skip_serializing_if = "is_default")]
    pub worn: Health,
    #[serde(default, skip_serializing_if = "is_default")]
    pub at: Option<Point>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub facing: Option<Bearing>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Support {
    pub name: String,
    pub kind: Id,
    /// With none, it has the asset's stock models.
    #[serde(default, skip_serializing_if = "is_default")]
    pub models: Vec<ModelDesign>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub pod: Option<Id>,
    /// The name of the force's transport that it starts in.
    #[serde(default, skip_serializing_if = "is_default")]
    pub aboard: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub at: Option<Point>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Model", deny_unknown_fields)]
pub struct ModelDesign {
    pub kind: Id,
    /// Only those that it has a choice of.
    #[serde(default, skip_serializing_if = "is_default")]
    pub weapons: Vec<Id>,
    /// The kind of each passenger.
    #[serde(default, skip_serializing_if = "is_default")]
    pub carries: Vec<Id>,
}
