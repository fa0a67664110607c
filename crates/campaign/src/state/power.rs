//! A nation in play, and its dealings with the others.

use crate::nation::Nation;
use crate::space::World;
use serde::{Deserialize, Serialize};
use std::fmt;

/// A nation's place in the order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seat(pub u8);

impl Seat {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Power {
    pub nation: Nation,
    pub home: World,
    pub fallen: bool,
    pub funds: f64,
    pub works: u32,
    /// The turns in which it last built works, and an outpost.
    pub last_works: u32,
    pub last_outpost: u32,
    pub armies_raised: u32,
    /// Counting those that it started with or has lost.
    pub superweapons_built: u32,
    /// It has lost forces since it was last at peace with all.
    pub bled: bool,
    pub infamy: f64,
    /// Its favour, or below 0 its grudge, towards each nation.
    pub feelings: Vec<f64>,
    /// The turn from which it may make each nation another offer.
    pub may_offer_from: Vec<u32>,
    pub embassy: Option<Embassy>,
    /// With none, its spies keep watch at home.
    pub plot: Option<Plot>,
}

/// Where an envoy is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Embassy {
    World { world: World, gifts: bool },
    Nation(Seat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mission {
    Steal(Seat),
    Sabotage(Seat),
    Incite(World),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plot {
    pub mission: Mission,
    /// The turn at whose end it is tried.
    pub due: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stance {
    Peace,
    War,
    Alliance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tie {
    pub between: [Seat; 2],
    pub stance: Stance,
    pub since: u32,
}

impl Tie {
    pub fn joins(&self, one: Seat, other: Seat) -> bool {
        self.between == [one, other] || self.between == [other, one]
    }
}

/// What takes two nations' consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pact {
    Peace,
    Alliance,
}

impl Pact {
    pub fn stance(self) -> Stance {
        match self {
            Self::Peace => Stance::Peace,
            Self::Alliance => Stance::Alliance,
        }
    }
}

impl fmt::Display for Pact {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(["peace", "an alliance"][*self as usize])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Offer {
    pub from: Seat,
    pub to: Seat,
    pub pact: Pact,
}
