//! How units get from place to place, in any game. Each game adds its own ways of going, as a [`Mover`].

mod blockers;
mod formation;
mod march;
mod places;
mod reach;
mod track;

pub(crate) use blockers::{Blockers, Occupant};
pub(crate) use formation::Mover;
pub(crate) use march::{Legs, March, Traveller};
pub(crate) use places::spiral;
pub use reach::Reach;
pub use track::Track;
