use super::{Body, Place, id_of, known_by_id};
use farside_engine::id::suggestion;
use serde::{Deserialize, Serialize};
use std::str::FromStr;

/// Ground that can be held and fought on: a place itself, or one of its moons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct World(u8);

const MOONS: [(Place, &str, &str); 7] = [
    (Place::Earth, "luna", "Luna"),
    (Place::Jupiter, "io", "Io"),
    (Place::Jupiter, "europa", "Europa"),
    (Place::Jupiter, "ganymede", "Ganymede"),
    (Place::Jupiter, "callisto", "Callisto"),
    (Place::Saturn, "titan", "Titan"),
    (Place::Neptune, "triton", "Triton"),
];

impl World {
    pub const COUNT: usize = Place::COUNT + MOONS.len();

    /// The places, then the moons.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn is_moon(self) -> bool {
        self.index() >= Place::COUNT
    }

    pub fn place(self) -> Place {
        self.entry().0
    }

    pub fn id(self) -> &'static str {
        self.entry().1
    }

    pub fn name(self) -> &'static str {
        self.entry().2
    }

    /// The id of the built-in world under whose conditions it is fought on.
    pub fn conditions(self) -> &'static str {
        match (self.place(), self.place().body()) {
            (Place::Tyche, _) => "triton",
            (_, Body::Minor | Body::Swarm) => "eris",
            _ => self.id(),
        }
    }

    fn entry(self) -> (Place, &'static str, &'static str) {
        match Place::ALL.get(self.index()) {
            Some(place) => (*place, place.id(), place.name()),
            None => MOONS[self.index() - Place::COUNT],
        }
    }
}

impl From<Place> for World {
    fn from(place: Place) -> Self {
        Self(place as u8)
    }
}

impl FromStr for World {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let id = id_of(text);
        let known = Self::all().find(|world| world.id() == id);
        known
            .or_else(|| Self::all().find(|world| id_of(world.name()) == id))
            .ok_or_else(|| format!("there is no world called `{text}`{}", suggestion(&id, Self::all().map(Self::id))))
    }
}

known_by_id!(World);
