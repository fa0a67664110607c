//! A force list, as a player writes it.

use crate::RulesetId;
use crate::game::{Health, Sculpt};
use crate::geometry::{Bearing, Point};
use crate::id::Id;
use crate::lists::{self, Placement, is_default};
use crate::steel_rift::Class;
use serde::{Deserialize, Serialize};

pub type Force = lists::Force<Design>;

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
}

impl lists::Design for Design {
    const RULESET: RulesetId = RulesetId::SteelRift;

    fn name(&self) -> &str {
        self.name()
    }

    fn name_mut(&mut self) -> &mut String {
        let (Self::Hev(Hev { name, .. }) | Self::Support(Support { name, .. })) = self;
        name
    }

    fn aboard_mut(&mut self) -> Option<&mut Option<String>> {
        if let Self::Support(support) = self { Some(&mut support.aboard) } else { None }
    }

    fn sculpt(&self) -> Option<&Sculpt> {
        let (Self::Hev(Hev { sculpt, .. }) | Self::Support(Support { sculpt, .. })) = self;
        sculpt.as_ref()
    }

    fn sculpt_mut(&mut self) -> &mut Option<Sculpt> {
        let (Self::Hev(Hev { sculpt, .. }) | Self::Support(Support { sculpt, .. })) = self;
        sculpt
    }

    fn placement(&self) -> Placement {
        let (Self::Hev(Hev { at, facing, .. }) | Self::Support(Support { at, facing, .. })) = self;
        Some(((*at)?, *facing))
    }

    fn place(&mut self, placement: Placement) {
        let (Self::Hev(Hev { at, facing, .. }) | Self::Support(Support { at, facing, .. })) = self;
        (*at, *facing) = placement.map_or((None, None), |(at, facing)| (Some(at), facing));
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
    /// Points lost before the game.
    #[serde(default, skip_serializing_if = "is_default")]
    pub worn: Health,
    /// One entry for each copy.
    #[serde(default, skip_serializing_if = "is_default")]
    pub weapons: Vec<Id>,
    /// Legs and armour packages too.
    #[serde(default, skip_serializing_if = "is_default")]
    pub upgrades: Vec<Id>,
    /// The weapon that a drone serves. With none, its first gun.
    #[serde(default, skip_serializing_if = "is_default")]
    pub drone_on: Option<Id>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub sculpt: Option<Sculpt>,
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
    pub sculpt: Option<Sculpt>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub at: Option<Point>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub facing: Option<Bearing>,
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
