//! Dropzone Commander: battlegroups of armour, infantry and aircraft, fighting over a city.

pub mod army;
mod behemoths;
mod buildings;
mod card;
pub mod catalog;
mod damage;
mod elements;
mod fauna;
mod fire;
mod garrisons;
mod movement;
mod objectives;
mod orders;
mod profile;
mod rounds;
mod ruleset;
mod set_up;
mod state;
mod stats;
mod transports;
mod words;
mod worth;

pub use army::{Army, Squad};
pub use catalog::Catalog;
pub use profile::{
    Against, Arc, Body, Countermeasures, Crippling, Kind, Lair, Load, Profile, Recruit, Shelter, Special, Trait,
    Weapon, Zone,
};
pub use state::Dropzone;

type Resolver<'a> = crate::game::Resolver<'a, Dropzone>;
