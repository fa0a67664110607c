//! The part of a unit's standing that is the same in any game: who is near it, and where on the table it is.

use super::{Counsel, Intel, Motive, Worth};
use crate::game::{Side, Table, UnitId};
use crate::geometry::Point;

/// A unit with no friend within this many inches is as alone as it can be.
const ALONE: f64 = 16.0;
/// A neighbour this many inches away counts for half.
const NEAR: f64 = 10.0;
/// In inches: a charge, a firefight, and a table.
const SCALES: [f64; 3] = [8.0, 20.0, 48.0];
/// The share of its worth by which each of these figures can vary.
const SWAY: f64 = 0.08;

impl<G: Counsel> Intel<'_, G> {
    /// How far a point is from the nearest leader of a side, and that side's firepower near it, both leaving out one unit.
    fn company(&self, side: Side, but: UnitId, from: Point) -> (f64, f64) {
        let others = self.places[side as usize].iter().filter(|(other, _)| *other != but);
        let (square, firepower) = others.fold((f64::INFINITY, 0.0), |(least, firepower), (other, place)| {
            let square = (*place - from).dot(*place - from);
            let nearness = NEAR * NEAR / (NEAR * NEAR + square);
            (if square < least { square } else { least }, firepower + nearness * self.on(*other).firepower)
        });
        (square.sqrt(), firepower)
    }

    /// Whether no friend's leader is nearer than a unit's own to an enemy's.
    pub(crate) fn is_nearest(&self, table: &Table, unit: UnitId, enemy: UnitId) -> bool {
        let square = |place: Point| (place - table.piece(enemy).at()).dot(place - table.piece(enemy).at());
        let (own, mut friends) = (square(table.piece(unit).at()), self.places[table.side(unit) as usize].iter());
        friends.all(|(friend, place)| *friend == unit || square(*place) >= own)
    }

    pub(crate) fn place(&self, game: &G, unit: UnitId) -> Worth {
        let table = game.table();
        let (side, at, size) = (table.side(unit), table.whereabouts(unit), table.board().size());
        let [(friend, backing), (enemy, menace)] = [side, side.other()].map(|side| self.company(side, unit, at));
        let (whole, [charge, firefight, across]) = (self.on(unit).worth, SCALES);
        let within = |inches: f64, scale: f64| 1.0 - (inches / scale).min(1.0);
        let objectives = (0..table.stage.objectives.len()).map(|objective| at.distance(table.place_of(objective)).0);
        let figures = [
            (Motive::Contact, within(enemy, charge)),
            (Motive::Skirmish, within(enemy, firefight)),
            (Motive::Front, 2.0 * within(enemy, across)),
            (Motive::Outnumbered, -2.0 * menace / (menace + 0.5 * G::USUAL_COST)),
            (Motive::Backed, 2.0 * backing / (backing + 0.5 * G::USUAL_COST)),
            (Motive::Nearness, within(objectives.fold(f64::INFINITY, f64::min), firefight)),
            (Motive::Middle, 2.0 * within(at.distance(size * 0.5).0, across)),
            (Motive::Advance, -2.0 * within(at.distance(table.stage.zones[side].centre(size)).0, across)),
            (Motive::Height, (table.board().level(at) / charge).clamp(-1.0, 1.0)),
        ];
        let mut worth = self.pull(game, unit);
        figures.into_iter().for_each(|(motive, figure)| worth.note(motive, SWAY * whole * figure));
        worth.note(Motive::Cohesion, -0.03 * whole * (1.0 - within(friend, ALONE)));
        worth.and(Motive::Bulk, 0.1 * whole)
    }
}
