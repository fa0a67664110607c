//! A unit as an object on the table, whichever game it belongs to.

use super::{Health, Piece, Side, UnitId};
use crate::environment::Tag;
use crate::geometry::Inches;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Miniature {
    pub name: String,
    /// "Heavy HE-V", say.
    pub kind: String,
    pub side: Side,
    pub berth: Berth,
    /// One for each model.
    pub figurines: Vec<Figurine>,
    /// Those that do not change in play.
    pub tags: Vec<Tag>,
    pub flying: bool,
    pub radius: Inches,
    pub height: Inches,
    /// As the game begins.
    pub opening: Piece,
}

impl Miniature {
    /// Of all its models, undamaged.
    pub fn tons(&self) -> f64 {
        self.figurines.iter().map(|figurine| figurine.tons).sum()
    }
}

/// Where a unit is until it is on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Berth {
    /// Waiting to be deployed.
    Table,
    /// It never comes on, and cannot be attacked.
    OffTable,
    Aboard(UnitId),
}

/// What does not change about one model.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Figurine {
    /// "Recon", say.
    pub kind: String,
    pub chassis: Chassis,
    pub arms: Vec<Family>,
    pub gear: Vec<Gear>,
    pub tons: f64,
    pub full: Health,
    /// For a passenger, which of its carrier's models it rides in.
    pub seat: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Chassis {
    LightWalker,
    MediumWalker,
    HeavyWalker,
    UltraWalker,
    UltraLightWalker,
    Aircraft,
    AirTransport,
    Buggy,
    ArmoredCar,
    Truck,
    Tank,
    Bunker,
    Infantry,
    PowerSuit,
    /// For what is never on the table.
    Unseen,
}

/// Equipment that shows on a model, other than weapons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gear {
    Jets,
    Tracks,
    ExtraLegs,
    Shield,
    Sensors,
    MineRack,
    Drone,
    Stores,
}

/// The kind of thing that a weapon is, for its model, its shot, and rules that name a kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Family {
    Cannon,
    Rotary,
    Rail,
    Laser,
    Energy,
    Rockets,
    Missiles,
    Artillery,
    Flame,
    Tether,
    Rifle,
    Mine,
    Hammer,
    Blade,
    Fist,
    Dozer,
}
