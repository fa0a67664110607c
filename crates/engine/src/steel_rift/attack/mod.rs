//! Attacks: who can be seen, the dice that each weapon makes the defender roll, and what those dice do.

mod blast;
mod damage;
mod defence;
mod gunfire;
mod odds;
mod off_table;
mod smash;
mod spotting;
mod strikes;
mod targeting;
mod volley;

pub(crate) use damage::{Condition, Hit};
pub(crate) use targeting::Glimpse;

use crate::figure::Figure;
use crate::game::UnitId;
use crate::geometry::{Inches, Point};

/// One weapon's attack on one unit. Everything in it is fixed before the order's first die is rolled.
#[derive(Clone, Debug)]
pub(crate) struct Shot {
    /// Its place on the unit's card; none for bare hands, a mine or a hazard.
    pub weapon: Option<usize>,
    pub target: UnitId,
    /// Its Damage Rating, from which Blast is reckoned.
    pub rating: u8,
    pub pool: Figure,
    pub defence: Figure,
    pub hit: Hit,
    pub blast: Option<Inches>,
    pub light: bool,
    /// Only if a rule has changed it.
    pub range: Option<Figure>,
    pub spotter: Option<UnitId>,
    /// The place on the table that it comes from, if it comes from one.
    pub from: Option<Point>,
}

impl Shot {
    /// With no weapon and no traits. `victims` are the models that it can hit, the nearest first.
    pub fn plain(target: UnitId, pool: Figure, defence: Figure, victims: impl IntoIterator<Item = usize>) -> Self {
        let hit = Hit::new(&pool, &defence, victims);
        Self {
            weapon: None,
            target,
            rating: pool.count(),
            pool,
            defence,
            hit,
            blast: None,
            light: false,
            range: None,
            spotter: None,
            from: None,
        }
    }
}
