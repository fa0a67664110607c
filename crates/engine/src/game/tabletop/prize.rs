//! How an objective stands, and how a piece of scenery does.

use crate::game::{Mission, Objective, UnitId};
use crate::geometry::Point;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prize {
    /// Where it last lay.
    pub at: Point,
    /// It must be searched for.
    pub hidden: bool,
    pub holder: Option<UnitId>,
    /// It has been taken home, or destroyed.
    pub gone: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum News {
    Found(UnitId),
    Taken(UnitId),
    Dropped(Point),
    Destroyed,
    TakenHome(UnitId),
}

impl Prize {
    pub(super) fn at_start(objective: &Objective, mission: &Mission) -> Self {
        Self { at: objective.at, hidden: mission.has_cargo(), holder: None, gone: false }
    }

    pub(super) fn hear(&mut self, news: News) {
        match news {
            News::Found(unit) | News::Taken(unit) => (self.hidden, self.holder) = (false, Some(unit)),
            News::Dropped(at) => (self.at, self.holder) = (at, None),
            News::Destroyed | News::TakenHome(_) => (self.gone, self.holder) = (true, None),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wear {
    /// DP.
    pub lost: u8,
    /// Collateral tokens.
    pub tokens: u8,
}
