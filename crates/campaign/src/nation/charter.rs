use super::{Advantage, Disadvantage, Fleet, Points, Population, SlotChoice, Superweapon};
use crate::space::{Place, Star};
use farside_engine::files::Version;
use serde::{Deserialize, Serialize};

/// A nation as its player wrote it, legal or not. [`super::Nation`] has all that follows from it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Nation", deny_unknown_fields)]
pub struct Charter {
    #[serde(default = "first_version")]
    pub version: Version,
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub blurb: String,
    pub home: Place,
    pub population: Population,
    #[serde(default)]
    pub points: Points,
    #[serde(default)]
    pub advantages: Vec<Advantage>,
    /// Those that the player chose.
    #[serde(default)]
    pub disadvantages: Vec<Disadvantage>,
    /// Asks for disadvantage rank 4, at which all are drawn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hellhole: bool,
    /// For the draw of disadvantages.
    #[serde(default, skip_serializing_if = "is_default")]
    pub seed: u64,
    /// With none, Superscience does whatever best suits the starting superweapons.
    #[serde(default, skip_serializing_if = "is_default")]
    pub superscience: Option<SlotChoice>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub superweapons: Vec<Superweapon>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub fleets: Vec<Fleet>,
    /// Where it starts with fuelling posts.
    #[serde(default, skip_serializing_if = "is_default")]
    pub posts: Vec<Star>,
}

fn first_version() -> Version {
    Version
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Charter {
    /// With nothing spent.
    pub fn new(name: impl Into<String>, home: Place, population: Population) -> Self {
        Self {
            version: Version,
            name: name.into(),
            blurb: String::new(),
            home,
            population,
            points: Points::default(),
            advantages: Vec::new(),
            disadvantages: Vec::new(),
            hellhole: false,
            seed: 0,
            superscience: None,
            superweapons: Vec::new(),
            fleets: Vec::new(),
            posts: Vec::new(),
        }
    }
}
