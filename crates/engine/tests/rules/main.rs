//! The engine against the rules. Expected values come from the rules, never from running the code.

mod attacks;
mod catalogue;
mod damage;
mod dice;
mod files;
mod forces;
mod gravity;
mod hangar;
mod hazards;
mod history;
mod jumping;
mod las_wings;
mod manual;
mod mission;
mod moving;
mod mutations;
mod pushes;
mod reactions;
mod sight;
mod support;
mod traits;
mod turns;
