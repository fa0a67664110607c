//! Ships, armies and superweapons, in orbit or under way.

use super::{Seat, Site};
use crate::ground::Roster;
use crate::nation::{Ship, Superweapon};
use farside_engine::environment::listed;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// How many there are of each class. No count is 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Ships(BTreeMap<Ship, u16>);

/// What a yard builds when it is left to choose, over and over, passing over what it cannot pay for.
const PROGRAMME: [Ship; 8] = [
    Ship::Battleship,
    Ship::HeavyCruiser,
    Ship::DestroyerSquadron,
    Ship::FleetCarrier,
    Ship::Battlecruiser,
    Ship::LightCarrier,
    Ship::LightCruiser,
    Ship::FrigateSquadron,
];

impl FromIterator<(Ship, u16)> for Ships {
    fn from_iter<I: IntoIterator<Item = (Ship, u16)>>(counts: I) -> Self {
        let mut ships = Self::default();
        counts.into_iter().for_each(|(ship, count)| ships.set(ship, ships.count(ship).saturating_add(count)));
        ships
    }
}

impl Ships {
    /// A mixed fleet of warships, of just that many points.
    pub fn mixed(mut points: u32) -> Self {
        let ships = PROGRAMME.into_iter().cycle().map_while(|ship| {
            let (more, fits) = (points > 0, ship.cost() <= points);
            points -= if fits { ship.cost() } else { 0 };
            more.then_some((ship, u16::from(fits)))
        });
        ships.collect()
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (Ship, u16)> + Clone {
        self.0.iter().map(|(ship, count)| (*ship, *count))
    }

    pub fn count(&self, ship: Ship) -> u16 {
        self.0.get(&ship).copied().unwrap_or(0)
    }

    pub fn set(&mut self, ship: Ship, count: u16) {
        _ = if count == 0 { self.0.remove(&ship) } else { self.0.insert(ship, count) };
    }

    pub fn points(&self) -> u32 {
        self.iter().map(|(ship, count)| ship.cost() * u32::from(count)).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.points() == 0
    }

    /// Those with no jump drive.
    pub fn warships(&self) -> Self {
        self.iter().filter(|(ship, _)| ship.hold().is_none()).collect()
    }

    pub fn jumpships(&self) -> Self {
        self.iter().filter(|(ship, _)| ship.hold().is_some()).collect()
    }

    /// Whole ships, of every class alike, that come as near as they can to a share of its points.
    pub fn share(&self, share: f64) -> Self {
        let mut classes: Vec<(Ship, u16)> = self.iter().collect();
        classes.sort_by_key(|(ship, _)| std::cmp::Reverse(ship.cost()));
        let mut owed = 0.0;
        let taken = classes.into_iter().map(|(ship, count)| {
            let cost = f64::from(ship.cost());
            owed += cost * f64::from(count) * share;
            let taken = ((owed / cost).round() as u16).min(count);
            owed -= cost * f64::from(taken);
            (ship, taken)
        });
        taken.collect()
    }

    pub fn includes(&self, part: &Self) -> bool {
        part.iter().all(|(ship, count)| count <= self.count(ship))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ArmyId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum ArmySize {
    Company,
    Battalion,
    Regiment,
}

impl ArmySize {
    pub const ALL: [Self; 3] = [Self::Company, Self::Battalion, Self::Regiment];

    pub fn name(self) -> &'static str {
        ["Company", "Battalion", "Regiment"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Army {
    pub id: ArmyId,
    pub name: String,
    /// The support that it fills, and the room that it takes in a jumpship.
    pub points: f64,
    pub victories: u32,
    pub roster: Roster,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Forces {
    pub ships: Ships,
    pub armies: Vec<Army>,
    pub superweapons: Vec<Superweapon>,
}

/// A part of the forces that a nation has at one site.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Load {
    pub ships: Ships,
    pub armies: Vec<ArmyId>,
    /// By name.
    pub superweapons: Vec<String>,
}

impl Forces {
    pub fn is_empty(&self) -> bool {
        self.ships.is_empty() && self.armies.is_empty() && self.superweapons.is_empty()
    }

    /// Whether it has anything that can hold an orbit, or carry an army.
    pub fn is_spaceborne(&self) -> bool {
        !self.ships.is_empty() || self.superweapons.iter().any(|weapon| !weapon.is_planetbound())
    }

    pub fn army(&self, id: ArmyId) -> Option<&Army> {
        self.armies.iter().find(|army| army.id == id)
    }

    /// All that can move.
    pub fn everything(&self) -> Load {
        let mobile = self.superweapons.iter().filter(|weapon| !weapon.is_planetbound());
        Load {
            ships: self.ships.clone(),
            armies: self.armies.iter().map(|army| army.id).collect(),
            superweapons: mobile.map(|weapon| weapon.name.clone()).collect(),
        }
    }

    pub fn includes(&self, load: &Load) -> bool {
        self.ships.includes(&load.ships)
            && load.armies.iter().all(|id| self.army(*id).is_some())
            && load.superweapons.iter().all(|name| self.superweapons.iter().any(|weapon| weapon.name == *name))
    }

    /// A copy of that much of it.
    pub fn part(&self, load: &Load) -> Self {
        let weapons = self.superweapons.iter().filter(|weapon| load.superweapons.contains(&weapon.name));
        Self {
            ships: load.ships.iter().map(|(ship, count)| (ship, count.min(self.ships.count(ship)))).collect(),
            armies: self.armies.iter().filter(|army| load.armies.contains(&army.id)).cloned().collect(),
            superweapons: weapons.cloned().collect(),
        }
    }

    pub(super) fn take(&mut self, load: &Load) -> Self {
        let taken = self.part(load);
        taken.ships.iter().for_each(|(ship, count)| self.ships.set(ship, self.ships.count(ship) - count));
        self.armies.retain(|army| !load.armies.contains(&army.id));
        self.superweapons.retain(|weapon| !load.superweapons.contains(&weapon.name));
        taken
    }

    pub(crate) fn absorb(&mut self, other: Self) {
        self.ships = self.ships.iter().chain(other.ships.iter()).collect();
        self.armies.extend(other.armies);
        self.superweapons.extend(other.superweapons);
    }

    /// "120 points of ships, Long Arm and the 1st Battalion".
    pub fn in_words(&self) -> String {
        let ships = match self.ships.iter().collect::<Vec<_>>()[..] {
            [] => None,
            [(ship, 1)] => Some(format!("a {}", ship.name().to_lowercase())),
            _ => Some(format!("{} points of ships", self.ships.points())),
        };
        let weapons = self.superweapons.iter().map(|weapon| weapon.name.clone());
        let armies = self.armies.iter().map(|army| format!("the {}", army.name));
        listed(ships.into_iter().chain(weapons).chain(armies), "and")
    }
}

/// All that a nation has at one site.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Station {
    pub owner: Seat,
    pub site: Site,
    pub forces: Forces,
    /// The star systems that it has entered since it last took on fuel.
    pub dry: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Convoy {
    pub id: u32,
    pub owner: Seat,
    pub from: Site,
    pub to: Site,
    /// It leaves at the start of the one turn, and arrives at the end of the other.
    pub departed: u32,
    pub arrives: u32,
    /// What its boosters cost.
    pub fare: f64,
    pub forces: Forces,
    /// As it left, and as it will arrive.
    pub dry: [u32; 2],
}
