//! What a bot works out once for a decision, because nothing that it supposes will change it.

use super::Counsel;
use super::ground::Tug;
use super::menace::Menaces;
use super::race::Race;
use crate::game::{Outlook, Side, Status, Table, UnitId};
use crate::geometry::Point;
use smallvec::SmallVec;
use std::cell::OnceCell;

/// Only so many of the nearest enemies are counted as threats or as targets, so that a huge battle stays quick.
const ENEMIES_HEEDED: usize = 16;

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

/// What sort of unit it is, in terms that fit any game.
#[derive(Clone, Copy, Default)]
pub struct Character {
    /// The damage that it can still take, where 1 is usual.
    pub toughness: f64,
    /// From 0 to 1, how much of an attack it is likely to shrug off.
    pub defence: f64,
    /// The mean range of its attacks in inches, and the shares of them that are hand to hand, and meant for aircraft.
    pub range: f64,
    pub brawling: f64,
    pub anti_air: f64,
    pub infantry: bool,
    /// It is there to carry or to help others.
    pub auxiliary: bool,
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
    pub(super) places: [Vec<(UnitId, Point)>; 2],
    /// For each objective.
    pub(crate) tugs: Vec<Tug>,
    pub(super) races: OnceCell<Vec<Race>>,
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
            races: OnceCell::new(),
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
