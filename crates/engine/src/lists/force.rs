//! A force list, as a player writes it.

use crate::RulesetId;
use crate::files::Version;
use crate::game::{OwnFile, Sculpt};
use crate::geometry::{Bearing, Point};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::fmt::Debug;

/// Where a scenario itself deploys a unit, and which way it faces.
pub type Placement = Option<(Point, Option<Bearing>)>;

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// One line of a game's force list.
pub trait Design: Clone + Debug + PartialEq + Serialize + DeserializeOwned {
    const RULESET: RulesetId;

    fn name(&self) -> &str;

    fn name_mut(&mut self) -> &mut String;

    /// The name of the transport that it starts in, if it is of a kind that can have one.
    fn aboard_mut(&mut self) -> Option<&mut Option<String>>;

    fn placement(&self) -> Placement;

    fn sculpt(&self) -> Option<&Sculpt>;

    fn sculpt_mut(&mut self) -> &mut Option<Sculpt>;

    fn place(&mut self, placement: Placement);
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Force<D> {
    pub version: Version,
    #[serde(default, skip_serializing_if = "is_default")]
    pub ruleset: RulesetId,
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub blurb: String,
    /// The size of game that it is for, in whatever its game counts.
    #[serde(rename = "tons", alias = "points")]
    pub size: u16,
    /// It plays even if it is over a limit, and set-up says so.
    #[serde(default, skip_serializing_if = "is_default")]
    pub waive_limits: bool,
    /// Catalogues of the player's own weapons and units, as paths from this file.
    #[serde(default, skip_serializing_if = "is_default")]
    pub catalogs: Vec<String>,
    /// What the list has that the game does not simulate. Set-up shows it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub not_simulated: Vec<String>,
    pub units: Vec<D>,
}

impl<D: Design> Force<D> {
    pub fn own_files(&mut self) -> impl Iterator<Item = &mut OwnFile> {
        self.units.iter_mut().filter_map(|design| Some(&mut design.sculpt_mut().as_mut()?.file))
    }

    /// As it is written to a file in that folder.
    pub fn kept_in(&self, folder: &std::path::Path) -> Self {
        let mut kept = self.clone();
        kept.own_files().for_each(|file| file.relate(folder));
        kept
    }

    pub fn new(name: impl Into<String>, size: u16, units: Vec<D>) -> Self {
        Self {
            version: Version,
            ruleset: D::RULESET,
            name: name.into(),
            blurb: String::new(),
            size,
            waive_limits: false,
            catalogs: Vec::new(),
            not_simulated: Vec::new(),
            units,
        }
    }
}
