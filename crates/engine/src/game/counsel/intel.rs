//! What a bot works out once for a decision, because nothing that it supposes will change it.

use super::ground::Tug;
use super::menace::Menaces;
use super::{Counsel, Motive, Worth};
use crate::game::{Outlook, Scoring, Side, Status, Table, UnitId};
use crate::geometry::Point;
use smallvec::SmallVec;

/// Only so many of the nearest enemies are counted as threats or as targets, so that a huge battle stays quick.
const ENEMIES_HEEDED: usize = 16;
/// A unit with no friend within this many inches is as alone as it can be.
const ALONE: f64 = 16.0;

pub struct Dossier<N> {
    /// What its side would lose with it.
    pub worth: f64,
    /// Roughly what it takes from an enemy in one activation.
    pub firepower: f64,
    pub weapons: usize,
    /// It has yet to act in this round.
    pub fresh: bool,
    pub speed: f64,
    /// It goes over most of what is in a walker's way.
    pub leaps: bool,
    pub notes: N,
}

pub struct Intel<'a, G: Counsel> {
    /// As it really stands.
    pub(super) game: &'a G,
    pub outlook: &'a Outlook,
    /// What one side's force cost, on average.
    pub size: f64,
    pub(super) dossiers: Vec<Dossier<G::Notes>>,
    pub(super) menaces: Vec<Menaces>,
    /// Those in play, with their leaders' places.
    places: [Vec<(UnitId, Point)>; 2],
    /// For each objective.
    pub(crate) tugs: Vec<Tug>,
}

impl<'a, G: Counsel> Intel<'a, G> {
    pub fn of(game: &'a G, outlook: &'a Outlook) -> Self {
        let table = game.table();
        let in_play = |side| table.force(side).filter(|unit| table.piece(*unit).in_play());
        let mut intel = Self {
            game,
            outlook,
            menaces: table.units().map(|_| Menaces::default()).collect(),
            size: table.stage.force_size().max(1.0),
            dossiers: table.units().map(|unit| game.dossier(unit)).collect(),
            places: Side::BOTH.map(|side| in_play(side).map(|unit| (unit, table.piece(unit).at())).collect()),
            tugs: Vec::new(),
        };
        intel.tugs = intel.find_tugs();
        intel
    }

    pub fn on(&self, unit: UnitId) -> &Dossier<G::Notes> {
        &self.dossiers[unit.0]
    }

    pub(crate) fn notes(&self, unit: UnitId) -> &G::Notes {
        &self.on(unit).notes
    }

    /// The enemies that a unit should mind, with their leaders' places.
    pub fn enemies(&self, table: &Table, unit: UnitId) -> SmallVec<[(UnitId, Point); ENEMIES_HEEDED]> {
        let mut enemies = SmallVec::from_slice(&self.places[table.side(unit).other() as usize]);
        if enemies.len() > ENEMIES_HEEDED {
            let at = table.whereabouts(unit);
            let key = |(enemy, place): &(UnitId, Point)| ((*place - at).dot(*place - at).to_bits(), *enemy);
            enemies.select_nth_unstable_by_key(ENEMIES_HEEDED, key);
            enemies.truncate(ENEMIES_HEEDED);
            enemies.sort_unstable_by_key(|(enemy, _)| *enemy);
        }
        enemies
    }

    /// How far a point is from the leader of the nearest of a unit's friends.
    fn nearest_friend(&self, table: &Table, unit: UnitId, from: Point) -> f64 {
        let friends = self.places[table.side(unit) as usize].iter().filter(|(friend, _)| *friend != unit);
        let squares = friends.map(|(_, place)| (*place - from).dot(*place - from));
        squares.fold(f64::INFINITY, |least, next| if next < least { next } else { least }).sqrt()
    }

    /// The part of a unit's standing that is the same in any game.
    pub(crate) fn place(&self, game: &G, unit: UnitId) -> Worth {
        let (table, worth) = (game.table(), self.on(unit).worth);
        let apart = self.nearest_friend(table, unit, table.whereabouts(unit)).min(ALONE) / ALONE;
        self.pull(game, unit).and(Motive::Cohesion, -0.03 * worth * apart).and(Motive::Bulk, 0.1 * worth)
    }

    /// How a side stands against the other, as a share of a force.
    pub fn balance(&self, side: Side) -> Worth {
        let (game, table) = (self.game, self.game.table());
        let (kills, rounds_after) = (table.cost_destroyed(), table.rounds_after());
        let point = if table.stage.mission.scoring == Scoring::Attrition { 1.0 } else { self.size / 10.0 };
        let of = |side: Side| {
            let mut worth =
                Worth::of(Motive::Score, point * f64::from(table.score[side])).and(Motive::Kills, kills[side]);
            for unit in table.force(side).filter(|unit| table.piece(*unit).alive()) {
                let Dossier { firepower, fresh, .. } = *self.on(unit);
                worth += game.standing(unit, self);
                worth.note(Motive::Firepower, firepower * f64::from(rounds_after) / 2.0);
                worth.note(Motive::Readiness, if fresh { firepower } else { 0.0 });
            }
            let to_play = game.decision().is_some_and(|due| due.side == side);
            worth.and(Motive::Tempo, if to_play { self.size / 20.0 } else { 0.0 })
        };
        (of(side) - of(side.other()) + self.control(table, side) * (self.size / 10.0)) * (1.0 / self.size)
    }
}

impl Table {
    /// How much of the game has been played, from 0 to 1, and how much of this round.
    pub fn progress(&self) -> (f64, f64) {
        let acted = self.in_play().filter(|unit| self.piece(*unit).has(Status::Activated)).count();
        let of_round = acted as f64 / self.in_play().count().max(1) as f64;
        let rounds = (f64::from(self.round) - 1.0 + of_round).max(0.0);
        (rounds / f64::from(self.stage.mission.rounds.max(1)), of_round)
    }
}
