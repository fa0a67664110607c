use super::{Ship, Tier};
use crate::space::{Drive, DriveClass};

/// The capacity that a Tactical superweapon takes. No other tier can be carried.
pub const TACTICAL_ROOM: u32 = 4;
const BOOSTER_PERCENT: f64 = 20.0;

/// A jumpship, and what is aboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loadout {
    pub ship: Ship,
    /// In military points.
    pub cargo: u16,
    pub tacticals: u8,
    pub boosters: u8,
}

impl Loadout {
    pub fn empty(ship: Ship) -> Self {
        Self { ship, cargo: 0, tacticals: 0, boosters: 0 }
    }

    pub fn capacity(&self) -> u32 {
        self.ship.hold().map_or(0, |hold| hold.capacity)
    }

    pub fn room_taken(&self) -> u32 {
        let boosters = self.ship.hold().map_or(1, |hold| hold.booster_room) * u32::from(self.boosters);
        u32::from(self.cargo) + TACTICAL_ROOM * u32::from(self.tacticals) + boosters
    }

    pub fn fits(&self) -> bool {
        self.room_taken() <= self.capacity()
    }

    /// The ship and its cargo together, at list prices.
    pub fn value(&self) -> u32 {
        self.ship.cost() + u32::from(self.cargo) + Tier::Tactical.base_price() * u32::from(self.tacticals)
    }

    /// For each one.
    pub fn booster_price(&self) -> f64 {
        Self::booster_for(self.value().into())
    }

    /// The price of boosting ships and cargo of that value for one jump.
    pub fn booster_for(value: f64) -> f64 {
        value * BOOSTER_PERCENT / 100.0
    }

    /// How it jumps for a nation of that FTL rank, or why it cannot.
    pub fn drive(&self, ftl_rank: i32) -> Result<Drive, String> {
        let name = self.ship.name().to_lowercase();
        let hold = self.ship.hold().ok_or_else(|| format!("a {name} has no jump drive"))?;
        let class = built_at(hold.class, ftl_rank).ok_or("a nation with FTL rank 0 has no jumpships")?;
        if !self.fits() {
            return Err(format!("a {name} carries {}, and this load takes {}", hold.capacity, self.room_taken()));
        }
        Ok(Drive { class, boosters: self.boosters.into() })
    }
}

/// What a normal drive's class becomes at an FTL rank.
pub(super) fn built_at(class: DriveClass, ftl_rank: i32) -> Option<DriveClass> {
    (ftl_rank > 0).then(|| class.shifted(ftl_rank as isize - 2))
}
