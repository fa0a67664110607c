//! Where a unit can deploy, walk, jump or fly, and where a push takes it.

mod mover;
mod pushes;

pub(crate) use crate::game::movement::spiral;
pub(crate) use mover::Mover;
pub(crate) use pushes::Push;

use super::{SteelRift, catalog::Ability};
use crate::game::movement::Blockers;
use crate::game::{Reach, UnitId, Verb};

impl SteelRift {
    /// A unit that `displaces` is not blocked by those that give way.
    fn blockers(&self, unit: UnitId, displaces: bool) -> Blockers {
        let displaces = displaces && !self.has(unit, Ability::Yielding);
        Blockers::of(&self.table, unit, |other| !(displaces && self.has(other, Ability::Yielding)))
    }

    pub(crate) fn has_room_to_deploy(&self, unit: UnitId) -> bool {
        Mover::new(self, unit, Verb::Deploy).is_ok_and(|mover| mover.anywhere().is_some())
    }
}
