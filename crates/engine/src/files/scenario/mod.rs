//! A scenario: as it is written, and as the game that it sets up.

mod blueprint;
mod enlisting;
mod layout;
mod party;
mod places;
mod range;
mod set_up;
mod sides;
mod trial;

pub use blueprint::{Blueprint, Defect, Part};
pub use layout::{Fixture, Layout};
pub use party::{Enlisted, Party};
pub use places::{Corner, Deployment, Plot, Site};
pub use range::{RANGE_SIZE, firing_range, parade_ground};
pub use set_up::{DEFAULT_SCENARIO, load_scenario, read_scenario};
pub(crate) use set_up::{set_up, stage_designs};
pub(super) use sides::Cast;
pub use trial::Trial;
