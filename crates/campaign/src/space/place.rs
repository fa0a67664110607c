use super::{Ellipse, Moment, Vector, World, id_of, known_by_id};
use farside_engine::id::suggestion;
use serde::{Deserialize, Serialize};
use std::str::FromStr;

/// Somewhere in the solar system that a ship can sail to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Place {
    Mercury,
    Venus,
    Earth,
    Mars,
    /// A ship makes for Ceres.
    Belt,
    Jupiter,
    JupiterLeading,
    JupiterTrailing,
    Saturn,
    Uranus,
    Neptune,
    NeptuneLeading,
    NeptuneTrailing,
    Pluto,
    Haumea,
    Makemake,
    Anubis,
    Eris,
    Tyche,
}

/// What a place is, as far as its curb goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Body {
    GasGiant,
    Major,
    Minor,
    /// Asteroids, with no large body among them.
    Swarm,
}

impl Body {
    /// The radius in light-seconds.
    pub fn curb(self) -> f64 {
        match self {
            Self::GasGiant => 100.0,
            Self::Major => 25.0,
            Self::Minor => 10.0,
            Self::Swarm => 0.0,
        }
    }
}

const PLACES: [(Place, &str, &str, Body); 19] = [
    (Place::Mercury, "mercury", "Mercury", Body::Major),
    (Place::Venus, "venus", "Venus", Body::Major),
    (Place::Earth, "earth", "Earth", Body::Major),
    (Place::Mars, "mars", "Mars", Body::Major),
    (Place::Belt, "belt", "The Belt", Body::Swarm),
    (Place::Jupiter, "jupiter", "Jupiter", Body::GasGiant),
    (Place::JupiterLeading, "jupiter-l4", "Jupiter's leading Trojans", Body::Swarm),
    (Place::JupiterTrailing, "jupiter-l5", "Jupiter's trailing Trojans", Body::Swarm),
    (Place::Saturn, "saturn", "Saturn", Body::GasGiant),
    (Place::Uranus, "uranus", "Uranus", Body::GasGiant),
    (Place::Neptune, "neptune", "Neptune", Body::GasGiant),
    (Place::NeptuneLeading, "neptune-l4", "Neptune's leading Trojans", Body::Swarm),
    (Place::NeptuneTrailing, "neptune-l5", "Neptune's trailing Trojans", Body::Swarm),
    (Place::Pluto, "pluto", "Pluto", Body::Minor),
    (Place::Haumea, "haumea", "Haumea", Body::Minor),
    (Place::Makemake, "makemake", "Makemake", Body::Minor),
    (Place::Anubis, "anubis", "Anubis", Body::Minor),
    (Place::Eris, "eris", "Eris", Body::Minor),
    (Place::Tyche, "tyche", "Tyche", Body::GasGiant),
];

const OTHER_NAMES: [(&str, Place); 8] = [
    ("ceres", Place::Belt),
    ("asteroid-belt", Place::Belt),
    ("moon", Place::Earth),
    ("trojans", Place::JupiterLeading),
    ("jupiter-leading-trojans", Place::JupiterLeading),
    ("jupiter-trailing-trojans", Place::JupiterTrailing),
    ("neptune-leading-trojans", Place::NeptuneLeading),
    ("neptune-trailing-trojans", Place::NeptuneTrailing),
];

impl Place {
    pub const COUNT: usize = PLACES.len();

    /// Outwards from the Sun. `place as usize` is its index.
    pub const ALL: [Self; Self::COUNT] = {
        let (mut all, mut index) = ([Self::Mercury; Self::COUNT], 0);
        while index < Self::COUNT {
            all[index] = PLACES[index].0;
            index += 1;
        }
        all
    };

    pub const fn id(self) -> &'static str {
        PLACES[self as usize].1
    }

    pub const fn name(self) -> &'static str {
        PLACES[self as usize].2
    }

    /// For a map, where the Trojans' full names would not fit.
    pub fn short_name(self) -> &'static str {
        match self {
            Self::JupiterLeading => "Jupiter L4",
            Self::JupiterTrailing => "Jupiter L5",
            Self::NeptuneLeading => "Neptune L4",
            Self::NeptuneTrailing => "Neptune L5",
            _ => self.name(),
        }
    }

    pub fn body(self) -> Body {
        PLACES[self as usize].3
    }

    /// The radius in light-seconds, or 0.
    pub fn curb(self) -> f64 {
        self.body().curb()
    }

    /// Itself, then its moons.
    pub fn worlds(self) -> impl Iterator<Item = World> {
        World::all().filter(move |world| world.place() == self)
    }

    pub fn orbit(self, when: impl Into<Moment>) -> Ellipse {
        self.elements().at(when.into())
    }

    pub fn position(self, when: impl Into<Moment>) -> Vector {
        self.orbit(when).position()
    }
}

/// Takes an id or a name in any letter case. A moon stands for its planet.
impl FromStr for Place {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let id = id_of(text);
        let other = OTHER_NAMES.into_iter().find(|(name, _)| *name == id).map(|(_, place)| place);
        other
            .or_else(|| text.parse().ok().map(World::place))
            .ok_or_else(|| format!("there is no place called `{text}`{}", suggestion(&id, World::all().map(World::id))))
    }
}

known_by_id!(Place);
