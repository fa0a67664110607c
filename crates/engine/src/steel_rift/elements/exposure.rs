//! What the environment does to Redline damage, and to mines at the end of a round.

use crate::environment::Quantity;
use crate::figure::{Detail, Figure};
use crate::game::{Referee, TokenKind, UnitId};
use crate::geometry::Point;
use crate::steel_rift::SteelRift;
use crate::steel_rift::attack::Condition;
use crate::steel_rift::resolver::Resolver;

impl SteelRift {
    /// Where a unit's present or coming activation began.
    pub(crate) fn began_at(&self, unit: UnitId) -> Point {
        self.activation_of(unit).map_or_else(|| self.table.whereabouts(unit), |activation| activation.began_at)
    }

    /// The points of Redline damage that a unit can still ignore this round, and the index of the rule that lets it.
    pub(crate) fn redline_relief(&self, unit: UnitId) -> Option<(u8, usize)> {
        let mut points = Figure::new(Detail::Bare, 0, "");
        let rule = self.table.modify(unit, Default::default(), Quantity::RedlineDamageIgnored, &mut points)?;
        let used = self.shrugged.iter().filter(|other| **other == unit).count();
        Some((points.count().saturating_sub(used.min(u8::MAX.into()) as u8), rule))
    }

    /// A unit as it is before an attack.
    pub(crate) fn condition(&self, unit: UnitId) -> Condition {
        Condition {
            relief: self.redline_relief(unit).map_or(0, |(points, _)| points),
            ..Condition::of(self.table.piece(unit))
        }
    }
}

impl Resolver<'_> {
    pub fn unsettle_mines(&mut self) {
        let table = self.table().clone();
        for (rule, need) in table.active_rules().filter_map(|rule| Some((rule, rule.mines_hold_on?))) {
            for mine in self.table().tokens.clone().into_iter().filter(|token| token.kind == TokenKind::Mine) {
                self.because_of(&rule.id, |referee| {
                    if referee.roll(None, "for a mine to hold", 1, Some(need.0))[0] < need.0 {
                        referee.blow_up(mine);
                    }
                });
            }
        }
    }
}
