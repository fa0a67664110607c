//! One unit as it stands in play.

use crate::game::{Berth, Post, Status};
use crate::geometry::{Bearing, Point};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

pub const MOST_MODELS: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct UnitId(pub usize);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Health {
    pub armor: u8,
    pub structure: u8,
}

impl Health {
    pub fn total(self) -> u32 {
        u32::from(self.armor) + u32::from(self.structure)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Model {
    pub at: Point,
    pub health: Health,
    pub fate: Option<crate::game::Fate>,
    /// For a passenger, which of its carrier's models it rides in.
    pub seat: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Piece {
    pub deployed: bool,
    pub berth: Berth,
    pub post: Option<Post>,
    pub facing: Bearing,
    // Bots copy the table for each order that they weigh, so these are kept off the heap.
    pub models: SmallVec<[Model; 4]>,
    pub statuses: SmallVec<[Status; 8]>,
}

impl Piece {
    /// Not yet on the table, with a model of each health.
    pub fn waiting(berth: Berth, healths: impl IntoIterator<Item = Health>) -> Self {
        let models = healths.into_iter().map(|health| Model { at: Point::default(), health, fate: None, seat: 0 });
        Self {
            deployed: false,
            berth,
            post: None,
            facing: Bearing::default(),
            models: models.collect(),
            statuses: SmallVec::new(),
        }
    }

    /// The surviving models with their indices. The first is the leader.
    pub fn standing(&self) -> impl Iterator<Item = (usize, &Model)> + Clone {
        self.models.iter().enumerate().filter(|(_, model)| model.fate.is_none())
    }

    pub fn alive(&self) -> bool {
        self.standing().next().is_some()
    }

    pub fn in_play(&self) -> bool {
        self.deployed && self.alive()
    }

    /// Where its leader is, or where it was lost.
    pub fn at(&self) -> Point {
        self.standing().next().map_or(self.models[0].at, |(_, model)| model.at)
    }

    pub fn has(&self, status: Status) -> bool {
        self.statuses.contains(&status)
    }
}
