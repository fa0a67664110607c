//! Where a unit can deploy, walk, jump or fly, and where a push takes it.

mod blockers;
mod formation;
mod mover;
mod pushes;

pub(crate) use crate::game::movement::spiral;
pub(crate) use mover::Mover;
pub(crate) use pushes::Push;

use super::SteelRift;
use crate::game::{Reach, UnitId, Verb};

impl SteelRift {
    pub(crate) fn has_room_to_deploy(&self, unit: UnitId) -> bool {
        Mover::new(self, unit, Verb::Deploy).is_ok_and(|mover| mover.anywhere().is_some())
    }
}
