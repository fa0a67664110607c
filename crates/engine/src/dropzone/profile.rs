//! A squad's stat line: what every model of it shares.

use crate::figure::figure_of;
use crate::game::{Family, Part, Refers};
use crate::geometry::Inches;
use crate::id::Id;
use serde::{Deserialize, Serialize};

pub type Recruit = crate::game::Recruit<Profile>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    pub kind: Kind,
    /// For a Fast aircraft, the most.
    pub speed: Inches,
    pub armour: u8,
    pub countermeasures: Countermeasures,
    pub weapons: Vec<Weapon>,
    pub specials: Vec<Special>,
    /// The room that one model takes in a transport. With none, it cannot be carried.
    pub size: Option<Load>,
    /// What one model can carry: any one of these.
    pub capacity: Vec<Load>,
    /// The Command Value of the commander in its first model, or 0.
    pub command: u8,
    /// It belongs to the HQ battlegroup.
    pub headquarters: bool,
    /// A behemoth that comes down by drop-harness, and cannot walk on.
    pub harness: bool,
}

impl Refers for Profile {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Kind {
    Infantry {
        fortitude: u8,
    },
    Tank,
    Skimmer,
    Walker,
    Aircraft,
    /// Aircraft-S: too small to crash.
    SmallAircraft,
    Behemoth(Body),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Body {
    pub spread: Inches,
    pub hull: Zone,
    pub legs: Zone,
    pub weapons: Zone,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Zone {
    /// Its DP, threshold by threshold, in the order in which they are lost.
    pub dp: Vec<u8>,
    /// What each threshold that is crossed does.
    #[serde(default)]
    pub crippled: Vec<Crippling>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Crippling {
    Armour(u8),
    Move(Inches),
    /// The first of its weapons that is left and is not Structural.
    Weapon,
    /// One weapon of that id.
    Lose(Id),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Countermeasures {
    pub active: bool,
    /// The number that saves a point of damage.
    pub passive: Option<u8>,
    pub evasion: u8,
}

/// An amount of one class of cargo, such as 3 of "infantry".
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Load(pub Id, pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Special {
    /// It must fly straight, at least this far, in every activation.
    Fast(Inches),
    /// It may move this far as an aircraft.
    Hop(Inches),
    Resilient,
    Large,
    Wide,
    Dodge(u8),
    Infiltrate(Inches),
    RapidInsertion(Inches),
    /// Friendly Indirect weapons may use its sight.
    Scout,
    Fauna(Lair),
    /// A beast that leaves its own side alone.
    Tame,
}

/// Where a beast may appear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lair {
    CentreLine,
    /// Anywhere on open ground.
    Burrow,
    /// In any garrison.
    Garrison,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub id: Id,
    pub name: String,
    pub family: Family,
    /// The most that it may move in an activation in which it fires. Left out, there is no limit.
    #[serde(default)]
    pub move_and_fire: Option<Inches>,
    /// Left out, it fires all round.
    #[serde(default)]
    pub arcs: Vec<Arc>,
    /// R(F), against a target with no active countermeasures. Left out, there is no limit.
    #[serde(default)]
    pub full: Option<Inches>,
    /// R(C), against one with them. Left out, there is no limit.
    #[serde(default)]
    pub countered: Option<Inches>,
    pub shots: u8,
    /// Left out, it hits without a roll.
    #[serde(default)]
    pub accuracy: Option<u8>,
    pub energy: u8,
    #[serde(default)]
    pub traits: Vec<Trait>,
}

/// A quarter of the way round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Arc {
    Front,
    Left,
    Right,
    Rear,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trait {
    CloseQuarters,
    Area,
    /// One for each type that it works against.
    Devastator(u8, Against),
    Flame,
    Indirect,
    /// It ignores that cover.
    Cover(Shelter),
    Focus(u8),
    AntiAir(u8),
    Reduced(u8),
    Penetrative,
    Destroyer(u8),
    Strafe(u8),
    /// Only one weapon with this number fires in a round.
    Alt(u8),
    Limited(u8),
    Articulated,
    /// A behemoth's weapon that cannot be crippled.
    Structural,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Against {
    All,
    Infantry,
    Vehicle,
    Aircraft,
    Behemoth,
    Scenery,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shelter {
    Soft,
    Body,
    Hull,
    All,
}

impl Profile {
    pub fn has(&self, special: Special) -> bool {
        self.specials.contains(&special)
    }

    pub(super) fn find<T>(&self, read: impl Fn(Special) -> Option<T>) -> Option<T> {
        self.specials.iter().copied().find_map(read)
    }

    pub fn is_infantry(&self) -> bool {
        matches!(self.kind, Kind::Infantry { .. })
    }

    pub fn is_aircraft(&self) -> bool {
        matches!(self.kind, Kind::Aircraft | Kind::SmallAircraft)
    }

    pub fn is_vehicle(&self) -> bool {
        matches!(self.kind, Kind::Tank | Kind::Skimmer | Kind::Walker)
    }

    pub fn is_transport(&self) -> bool {
        !self.capacity.is_empty()
    }

    pub fn body(&self) -> Option<&Body> {
        if let Kind::Behemoth(body) = &self.kind { Some(body) } else { None }
    }

    /// The least that a Fast aircraft must fly.
    pub fn fast(&self) -> Option<Inches> {
        self.find(figure_of!(Special::Fast))
    }

    pub fn lair(&self) -> Option<Lair> {
        self.find(figure_of!(Special::Fauna))
    }
}

impl Body {
    pub fn zone(&self, part: Part) -> &Zone {
        [&self.hull, &self.legs, &self.weapons][part as usize]
    }

    /// Of all three zones.
    pub fn dp(&self) -> u8 {
        Part::ALL.into_iter().map(|part| self.zone(part).full()).fold(0, u8::saturating_add)
    }
}

impl Zone {
    pub fn full(&self) -> u8 {
        self.dp.iter().copied().fold(0, u8::saturating_add)
    }
}

impl Weapon {
    pub fn is(&self, wanted: Trait) -> bool {
        self.traits.contains(&wanted)
    }

    pub(super) fn find<T>(&self, read: impl Fn(Trait) -> Option<T>) -> Option<T> {
        self.traits.iter().copied().find_map(read)
    }

    pub fn anti_air(&self) -> Option<u8> {
        self.find(figure_of!(Trait::AntiAir))
    }
}
