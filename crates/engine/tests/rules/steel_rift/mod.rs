//! The rules of Steel Rift in play.

mod attacks;
mod damage;
mod jumping;
mod las_wings;
mod melee;
mod mines;
mod mission;
mod moving;
mod odds;
mod pushes;
mod reactions;
mod sight;
mod spotting;
mod squadrons;
mod tasks;
mod tethers;
mod traits;
mod transports;
mod turns;
mod upgrades;
