//! Dropzone Commander: battlegroups of armour, infantry and aircraft, fighting over a city.

mod profile;
mod skeleton;

pub use profile::{
    Against, Arc, Body, Countermeasures, Crippling, Kind, Lair, Load, Profile, Recruit, Shelter, Special, Trait,
    Weapon, Zone,
};
pub use skeleton::Dropzone;
