//! Where forces can be, and what is held there.

use super::Seat;
use crate::space::{Place, Star, World};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Site {
    Place(Place),
    /// Never Sol or Tyche.
    Star(Star),
}

impl Site {
    pub fn places() -> impl Iterator<Item = Self> + Clone {
        Place::ALL.into_iter().map(Self::Place)
    }

    pub fn stars() -> impl Iterator<Item = Self> + Clone {
        Star::all().filter_map(Self::at).filter(|site| site.place().is_none())
    }

    /// Sol is many sites, so it gives none.
    pub fn at(star: Star) -> Option<Self> {
        match star {
            Star::SOL => None,
            Star::TYCHE => Some(Self::Place(Place::Tyche)),
            _ => Some(Self::Star(star)),
        }
    }

    pub fn place(self) -> Option<Place> {
        if let Self::Place(place) = self { Some(place) } else { None }
    }

    /// Where a jump to it ends.
    pub fn star(self) -> Star {
        match self {
            Self::Place(Place::Tyche) => Star::TYCHE,
            Self::Place(_) => Star::SOL,
            Self::Star(star) => star,
        }
    }

    pub fn worlds(self) -> impl Iterator<Item = World> {
        self.place().into_iter().flat_map(Place::worlds)
    }

    /// A world's name, as short as a map needs it.
    pub fn label(world: World) -> &'static str {
        if world.is_moon() { world.name() } else { world.place().short_name() }
    }

    pub fn id(self) -> &'static str {
        self.place().map_or(self.star().id(), Place::id)
    }
}

impl From<Place> for Site {
    fn from(place: Place) -> Self {
        Self::Place(place)
    }
}

impl From<World> for Site {
    fn from(world: World) -> Self {
        Self::Place(world.place())
    }
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.place().map_or(self.star().name(), Place::short_name))
    }
}

impl FromStr for Site {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        text.parse().map(Self::Place).or_else(|unknown| text.parse().ok().and_then(Self::at).ok_or(unknown))
    }
}

impl TryFrom<String> for Site {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Site> for String {
    fn from(site: Site) -> Self {
        site.id().into()
    }
}

/// How a world stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Holding {
    /// With none it is independent.
    pub owner: Option<Seat>,
    /// The share of its full militia that is under arms.
    pub militia: f64,
    /// The turns for which it will give its conqueror nothing.
    pub unrest: u32,
    /// Towards each nation.
    pub goodwill: Vec<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Level {
    Post,
    Station,
    Colony,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Post, Self::Station, Self::Colony];

    pub fn name(self) -> &'static str {
        ["fuelling post", "station", "colony"][self as usize]
    }

    pub(crate) fn above(level: Option<Self>) -> Option<Self> {
        Self::ALL.into_iter().find(|next| Some(*next) > level)
    }

    pub(crate) fn below(self) -> Option<Self> {
        Self::ALL.into_iter().rfind(|lower| *lower < self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Outpost {
    pub owner: Seat,
    pub site: Site,
    pub level: Level,
}
