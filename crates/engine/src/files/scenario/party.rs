//! The sides of a scenario, as they are written.

use crate::files::{Problems, Source, UnitCatalog};
use crate::game::{BySide, Sculpt};
use crate::lists::{Design, Placement, is_default};
use crate::{RulesetId, dropzone, for_game, steel_rift};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A side as it is written: a `name` and `units`, or else a `force`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Side", deny_unknown_fields)]
pub struct Party<U = Enlisted> {
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: Option<String>,
    /// A built-in id or a path.
    #[serde(default, skip_serializing_if = "is_default")]
    pub force: Option<String>,
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    pub units: Vec<U>,
}

impl Party {
    pub fn of_force(name: impl Into<String>) -> Self {
        Self { name: None, force: Some(name.into()), units: Vec::new() }
    }

    pub fn of_units<D: Into<Enlisted>>(name: impl Into<String>, units: impl IntoIterator<Item = D>) -> Self {
        Self { name: Some(name.into()), force: None, units: units.into_iter().map(Into::into).collect() }
    }
}

impl<U> Default for Party<U> {
    fn default() -> Self {
        Self { name: None, force: None, units: Vec::new() }
    }
}

/// A line of either game's force list.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Enlisted {
    SteelRift(steel_rift::Design),
    Dropzone(dropzone::Squad),
}

macro_rules! either {
    ($unit:expr, $design:ident => $body:expr) => {
        match $unit {
            Enlisted::SteelRift($design) => $body,
            Enlisted::Dropzone($design) => $body,
        }
    };
}

impl Enlisted {
    pub fn name(&self) -> &str {
        either!(self, design => design.name())
    }

    pub fn name_mut(&mut self) -> &mut String {
        either!(self, design => design.name_mut())
    }

    pub fn aboard_mut(&mut self) -> Option<&mut Option<String>> {
        either!(self, design => design.aboard_mut())
    }

    pub fn sculpt_mut(&mut self) -> &mut Option<Sculpt> {
        either!(self, design => design.sculpt_mut())
    }

    pub fn placement(&self) -> Placement {
        either!(self, design => design.placement())
    }

    pub fn place(&mut self, placement: Placement) {
        either!(self, design => design.place(placement))
    }
}

impl From<steel_rift::Design> for Enlisted {
    fn from(design: steel_rift::Design) -> Self {
        Self::SteelRift(design)
    }
}

impl From<dropzone::Squad> for Enlisted {
    fn from(squad: dropzone::Squad) -> Self {
        Self::Dropzone(squad)
    }
}

pub(crate) fn write<S: Serializer>(sides: &BySide<Party>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(&sides.0)
}

/// They are read once the game is known.
pub(crate) fn pass_over<'de, D: Deserializer<'de>>(deserializer: D) -> Result<BySide<Party>, D::Error> {
    Vec::<serde::de::IgnoredAny>::deserialize(deserializer).map(|_| BySide::default())
}

pub(crate) fn read(source: &Source, ruleset: RulesetId) -> Result<BySide<Party>, Problems> {
    for_game!(ruleset, C => Ok(BySide(parties::<C>(source)?.map(|Party { name, force, units }| {
        Party { name, force, units: units.into_iter().map(Enlisted::from).collect() }
    }))))
}

pub(crate) fn parties<C: UnitCatalog>(source: &Source) -> Result<[Party<C::Design>; 2], Problems> {
    #[derive(Deserialize)]
    #[serde(rename = "Scenario", bound = "D: Design")]
    struct Sides<D> {
        sides: Vec<Party<D>>,
    }
    let miscounted = |sides: Vec<_>| source.problem_in("sides", format!("a game has two sides, not {}", sides.len()));
    Ok(source.parse::<Sides<C::Design>>()?.sides.try_into().map_err(miscounted)?)
}
