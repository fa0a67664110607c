use crate::space::DriveClass;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub const FUELLING_POST_COST: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Ship {
    CorvetteSquadron,
    FrigateSquadron,
    DestroyerSquadron,
    LightCruiser,
    HeavyCruiser,
    Battlecruiser,
    Battleship,
    Superbattleship,
    LightCarrier,
    FleetCarrier,
    Supercarrier,
    Scout,
    LightJumpship,
    HeavyJumpship,
    SystemControlShip,
}

/// What makes a ship a jumpship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hold {
    /// With normal drives. A nation's own is [`super::Nation::drive`].
    pub class: DriveClass,
    /// In military points.
    pub capacity: u32,
    /// How much of that a booster takes.
    pub booster_room: u32,
}

impl Ship {
    pub const ALL: [Self; 15] = [
        Self::CorvetteSquadron,
        Self::FrigateSquadron,
        Self::DestroyerSquadron,
        Self::LightCruiser,
        Self::HeavyCruiser,
        Self::Battlecruiser,
        Self::Battleship,
        Self::Superbattleship,
        Self::LightCarrier,
        Self::FleetCarrier,
        Self::Supercarrier,
        Self::Scout,
        Self::LightJumpship,
        Self::HeavyJumpship,
        Self::SystemControlShip,
    ];

    fn entry(self) -> (&'static str, u32) {
        match self {
            Self::CorvetteSquadron => ("Corvette squadron", 1),
            Self::FrigateSquadron => ("Frigate squadron", 1),
            Self::DestroyerSquadron => ("Destroyer squadron", 3),
            Self::LightCruiser => ("Light cruiser", 2),
            Self::HeavyCruiser => ("Heavy cruiser", 5),
            Self::Battlecruiser => ("Battlecruiser", 12),
            Self::Battleship => ("Battleship", 15),
            Self::Superbattleship => ("Superbattleship", 25),
            Self::LightCarrier => ("Light carrier", 5),
            Self::FleetCarrier => ("Fleet carrier", 15),
            Self::Supercarrier => ("Supercarrier", 25),
            Self::Scout => ("Scout", 1),
            Self::LightJumpship => ("Light jumpship", 3),
            Self::HeavyJumpship => ("Heavy jumpship", 8),
            Self::SystemControlShip => ("System control ship", 35),
        }
    }

    pub fn name(self) -> &'static str {
        self.entry().0
    }

    /// As it is typed: "heavy-cruiser".
    pub fn id(self) -> String {
        self.name().to_lowercase().replace(" squadron", "").replace(' ', "-")
    }

    /// In military points: its list price, and the support that it fills.
    pub fn cost(self) -> u32 {
        self.entry().1
    }

    pub fn hold(self) -> Option<Hold> {
        let (class, capacity, booster_room) = match self {
            Self::Scout => (DriveClass::IV, 0, 1),
            Self::LightJumpship => (DriveClass::III, 4, 1),
            Self::HeavyJumpship => (DriveClass::III, 10, 1),
            Self::SystemControlShip => (DriveClass::II, 4, 4),
            _ => return None,
        };
        Some(Hold { class, capacity, booster_room })
    }

    pub fn jumpships() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|ship| ship.hold().is_some())
    }
}

/// Ships that a nation starts with, at its home.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fleet {
    pub name: String,
    pub ships: BTreeMap<Ship, u16>,
}

impl Fleet {
    /// At list prices.
    pub fn points(&self) -> u32 {
        self.ships.iter().map(|(ship, count)| ship.cost() * u32::from(*count)).sum()
    }

    /// "2 × Battleship, 1 × Scout".
    pub fn in_words(&self) -> String {
        let present = self.ships.iter().filter(|(_, count)| **count > 0);
        present.map(|(ship, count)| format!("{count} × {}", ship.name())).collect::<Vec<_>>().join(", ")
    }
}
