//! Dropzone Commander: battlegroups of armour, infantry and aircraft, fighting over a city.

pub mod army;
pub mod catalog;
mod profile;
mod skeleton;

pub use army::{Army, Squad};
pub use catalog::Catalog;
pub use profile::{
    Against, Arc, Body, Countermeasures, Crippling, Kind, Lair, Load, Profile, Recruit, Shelter, Special, Trait,
    Weapon, Zone,
};
pub use skeleton::Dropzone;
