//! Where a unit can deploy, walk, jump or fly, and where a push takes it.

mod blockers;
mod formation;
mod mover;
mod pushes;

pub(crate) use mover::Mover;
pub(crate) use pushes::Push;

use super::SteelRift;
use crate::environment::{Harm, Rule};
use crate::game::{Reach, UnitId, Verb};
use crate::geometry::{Bearing, Circle, Point};

/// Places round a centre, the nearest first.
pub(crate) fn spiral(centre: Point, radius: f64) -> impl Iterator<Item = Point> + Clone {
    let rings = (1..=(radius * 2.0).min(200.0) as u32).map(|ring| f64::from(ring) / 2.0);
    std::iter::once(centre)
        .chain(rings.flat_map(move |ring| Bearing::default().round(12).map(move |out| centre + out * ring)))
}

impl SteelRift {
    /// Towards the nearest enemy, or else towards the enemy's side of the table.
    pub(crate) fn natural_facing(&self, unit: UnitId, at: Point) -> Bearing {
        let table = &self.table;
        let places = table.enemies(unit).filter(|_| table.round > 0).map(|enemy| table.piece(enemy).at());
        match places.min_by(|a, b| at.distance(*a).0.total_cmp(&at.distance(*b).0)) {
            Some(enemy) => Bearing::between(at, enemy),
            None => table.stage.zones[table.side(unit)].facing(table.board().size()),
        }
    }

    pub(crate) fn has_room_to_deploy(&self, unit: UnitId) -> bool {
        Mover::new(self, unit, Verb::Deploy).is_ok_and(|mover| mover.anywhere().is_some())
    }

    /// The rule by which a unit would certainly be destroyed on coming to rest at a place.
    pub(crate) fn doom(&self, unit: UnitId, at: Point) -> Option<(&Rule, &Harm)> {
        let base = Circle::new(at, self.table.miniature(unit).radius.0);
        self.table.active_rules().filter(|_| !self.flies(unit)).find_map(|rule| {
            let ground = rule.ground.as_ref().filter(|ground| ground.bears(base, self.table.board()))?;
            let deadly = ground.ending.iter().find(|effect| {
                matches!(effect.what, Harm::Fall | Harm::Destroy) && self.table.matches(unit, rule, &effect.who)
            });
            Some((rule, &deadly?.what))
        })
    }
}
