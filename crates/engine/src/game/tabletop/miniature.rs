//! A unit as an object on the table, whichever game it belongs to.

use crate::environment::Tag;
use crate::game::{Health, Piece, Side, UnitId};
use crate::geometry::{Edge, Inches};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Miniature {
    pub name: String,
    /// "Heavy HE-V", say.
    pub kind: String,
    pub side: Side,
    /// The battlegroup that it activates with, in a game that has them. An auxiliary squad has none.
    pub group: Option<String>,
    /// One for each model.
    pub figurines: Vec<Figurine>,
    /// Those that do not change in play.
    pub tags: Vec<Tag>,
    /// It is an aircraft, whether or not it has landed.
    pub flying: bool,
    pub radius: Inches,
    pub height: Inches,
    /// As the game begins.
    pub opening: Piece,
    /// What each of its models is drawn as, in place of the stock one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sculpt: Option<crate::game::Sculpt>,
}

impl Miniature {
    /// Of all its models, undamaged.
    pub fn cost(&self) -> f64 {
        self.figurines.iter().map(|figurine| figurine.cost).sum()
    }
}

/// Where a unit is while it is not on the table, or was when it last came on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Berth {
    /// Waiting to be deployed.
    Table,
    /// It never comes on, and cannot be attacked.
    OffTable,
    Aboard(UnitId),
    /// It may come on when it activates.
    Readiness,
    /// It goes into Readiness when the round ends.
    Reserve,
}

/// Where in a building a garrison stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Post {
    /// Its index among the board's scenery.
    pub building: usize,
    /// The wall, as the building stands before it is turned. With none, the squad is at the centre.
    pub wall: Option<Edge>,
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
    /// In tons or in points, as its game counts.
    pub cost: f64,
    pub full: Health,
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
    BattleTank,
    FlakTank,
    Howitzer,
    RocketTruck,
    ScoutCar,
    CommandTank,
    FlameTruck,
    Halftrack,
    Riflemen,
    Grenadiers,
    Skycrane,
    Tiltrotor,
    Gunship,
    Interceptor,
    Colossus,
    Skimmer,
    ShieldSkimmer,
    MortarSkimmer,
    Outrider,
    CommandBarge,
    Barge,
    Strider,
    Hopper,
    FlakStrider,
    FlameStrider,
    Acolytes,
    Wardens,
    Manta,
    Skiff,
    Wasp,
    Crescent,
    Tripod,
    Beast,
    Pack,
    Swarm,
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
