//! What a place means for a unit that might go there.

use crate::board::Ground;
use crate::environment::{GroundRule, Harm, Rule};
use crate::game::{Table, UnitId};
use crate::geometry::{Bearing, Circle, Point};

/// Places round a centre, the nearest first.
pub(crate) fn spiral(centre: Point, radius: f64) -> impl Iterator<Item = Point> + Clone {
    let rings = (1..=(radius * 2.0).min(200.0) as u32).map(|ring| f64::from(ring) / 2.0);
    std::iter::once(centre)
        .chain(rings.flat_map(move |ring| Point::new(0.0, -ring).round(12).map(move |out| centre + out)))
}

impl Table {
    /// The grounds that a walker goes round if it can.
    pub(crate) fn shunned_grounds(&self, unit: UnitId) -> Vec<Ground> {
        let hurts = |rule: &Rule, ground: &GroundRule| {
            ground.crossing.iter().any(|effect| self.matches(unit, rule, &effect.who))
        };
        let grounds = self.active_rules().filter_map(|rule| rule.ground.as_ref().filter(|ground| hurts(rule, ground)));
        grounds.map(|ground| ground.kind).collect()
    }

    /// Whether a base would be on ground that a rule makes something of.
    pub(crate) fn is_harmful(&self, unit: UnitId, base: Circle) -> bool {
        let mut grounds = self.active_rules().filter_map(|rule| rule.ground.as_ref());
        !self.flies(unit) && grounds.any(|ground| ground.bears(base, self.board()))
    }

    /// The rule by which a unit would certainly be destroyed on coming to rest at a place.
    pub(crate) fn doom(&self, unit: UnitId, at: Point) -> Option<(&Rule, &Harm)> {
        let base = Circle::new(at, self.miniature(unit).radius.0);
        self.active_rules().filter(|_| !self.flies(unit)).find_map(|rule| {
            let ground = rule.ground.as_ref().filter(|ground| ground.bears(base, self.board()))?;
            let deadly = ground.ending.iter().find(|effect| {
                matches!(effect.what, Harm::Fall | Harm::Destroy) && self.matches(unit, rule, &effect.who)
            });
            Some((rule, &deadly?.what))
        })
    }

    /// Towards the nearest enemy, or else towards the enemy's side of the table.
    pub(crate) fn natural_facing(&self, unit: UnitId, at: Point) -> Bearing {
        let places = self.enemies(unit).filter(|_| self.round > 0).map(|enemy| self.piece(enemy).at());
        match places.min_by(|a, b| at.distance(*a).0.total_cmp(&at.distance(*b).0)) {
            Some(enemy) => Bearing::between(at, enemy),
            None => self.stage.zones[self.side(unit)].facing(self.board().size()),
        }
    }
}
