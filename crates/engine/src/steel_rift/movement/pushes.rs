//! Moves that a model does not choose: shoves, drags, throws, and giving way.

use super::spiral;
use crate::board::{Ground, Obstruction};
use crate::game::movement::Occupant;
use crate::game::{Track, UnitId};
use crate::geometry::{Circle, Point};
use crate::steel_rift::{SteelRift, catalog::Ability};

/// Where a push leaves a model.
#[derive(Clone, Copy)]
pub(crate) struct Push {
    pub model: usize,
    pub end: Point,
    /// What it crashes into: a unit's model, or else terrain.
    pub crash: Option<Option<(UnitId, usize)>>,
    pub fatal: bool,
}

impl SteelRift {
    pub(crate) fn can_be_pushed(&self, unit: UnitId) -> bool {
        !self.flies(unit) && !self.has(unit, Ability::Fortification)
    }

    pub(crate) fn push(&self, unit: UnitId, model: usize, step: Point) -> Push {
        let base = self.table.base(unit, model);
        let blockers = self.blockers(unit, true).and_comrades(&self.table, unit, model);
        let slide = self.table.board().slide(base, base.centre + step, &blockers.circles);
        let crash = match slide.stopped_by {
            Some(Obstruction::Wall) => Some(None),
            Some(Obstruction::Blocker(index)) => match blockers.occupants[index] {
                Occupant::Model(other, model) => Some(Some((other, model))),
                Occupant::Marker(_) => None,
            },
            _ => None,
        };
        Push { model, end: slide.end, crash, fatal: self.table.doom(unit, slide.end).is_some() }
    }

    /// Straight away from a point, or for less than no inches, towards it and no further.
    pub(crate) fn shove(&self, from: Point, unit: UnitId, model: usize, inches: f64) -> Push {
        let away = self.table.base(unit, model).centre - from;
        self.push(unit, model, away.unit() * inches.max(-away.length()))
    }

    /// The next model that must give way to a unit, and where it goes.
    pub(crate) fn displaced_by(&self, unit: UnitId) -> Option<(UnitId, Track)> {
        let (table, board) = (&self.table, self.table.board());
        table.in_play().filter(|other| *other != unit && self.has(*other, Ability::Yielding)).find_map(|other| {
            let (model, base) =
                table.bases(other).find(|(_, base)| table.bases(unit).any(|(_, own)| own.overlaps(*base)))?;
            let taken = self.blockers(other, false).and_comrades(&self.table, other, model).circles;
            let fits = |at: &Point| match board.room(Circle::new(*at, base.radius), &taken) {
                Ok(()) => self.flies(other) || board.surface(*at).ground != Ground::Empty,
                Err(obstruction) => obstruction == Obstruction::Wall && self.flies(other),
            };
            let level = |at: &Point| self.flies(other) || board.is_step(board.level(base.centre), board.level(*at));
            let mut places = spiral(base.centre, 3.0).filter(level).chain(spiral(base.centre, board.size().length()));
            Some((other, Track { model, points: vec![base.centre, places.find(fits)?] }))
        })
    }
}
