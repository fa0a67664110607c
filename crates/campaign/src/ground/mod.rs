//! Ground forces as named rosters, and the skirmish that an invasion is.

mod aftermath;
mod call_signs;
mod roster;
mod skirmish;

pub use aftermath::Toll;
pub use roster::{Body, Roster, Veteran};
pub use skirmish::rules_on;
pub(crate) use skirmish::{Contingent, stage};
