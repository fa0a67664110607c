//! Steel Rift: giant walkers that take turns to give two orders each.

mod attack;
mod card;
pub mod catalog;
mod elements;
mod force;
mod movement;
mod orders;
mod profile;
mod resolver;
mod rounds;
mod ruleset;
mod set_up;
mod state;
mod stats;
mod worth;

pub use catalog::{Catalog, Class, Figures};
pub use force::{Appraisal, Design, Force, Hev, ModelDesign, Muster, Plating, Recruit, Support};
pub use profile::{Profile, Weapon};
pub use state::SteelRift;

/// In one squadron.
pub const MOST_MODELS: usize = 8;
