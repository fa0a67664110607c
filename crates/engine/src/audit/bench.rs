//! A copy of a game in its first round with an empty table, on which single models are set down and questioned.

use crate::game::{Action, Berth, Fate, Gait, Game, Rules, Side, Table, Track, Travel, UnitId, Verb};
use crate::geometry::{Inches, Point};
use std::sync::Arc;

/// No unit of either game makes more moves than this in a round.
const MOST_MOVES: usize = 3;

macro_rules! either {
    ($game:expr, $rules:ident => $body:expr) => {
        match $game {
            Game::SteelRift($rules) => $body,
            Game::Dropzone($rules) => $body,
        }
    };
}

#[derive(Clone)]
pub(super) struct Bench {
    pub game: Game,
}

impl Bench {
    /// Each of the `probes` is down to its first model. It is the first one's turn.
    pub fn new(game: &Game, probes: &[UnitId]) -> Self {
        let mut bench = Self { game: game.clone() };
        let table = bench.table();
        table.round = 1;
        table.turn = probes.first().map_or(Side::First, |unit| table.side(*unit));
        for piece in &mut table.pieces {
            (piece.deployed, piece.berth, piece.post) = (false, Berth::Reserve, None);
        }
        for probe in probes {
            table.pieces[probe.0].berth = Berth::Readiness;
            table.pieces[probe.0].models[1..].iter_mut().for_each(|model| model.fate = Some(Fate::Wrecked));
        }
        bench
    }

    fn table(&mut self) -> &mut Table {
        either!(&mut self.game, game => &mut game.table)
    }

    /// Gives each side the other's zone and edge.
    pub fn change_ends(&mut self) {
        Arc::make_mut(&mut self.table().stage).zones.0.reverse();
    }

    /// Infantry that are put on a building are inside it.
    pub fn put(&mut self, unit: UnitId, at: Point) {
        let post = either!(&self.game, game => game.post_taken(unit, at));
        let piece = &mut self.table().pieces[unit.0];
        (piece.deployed, piece.post, piece.models[0].at) = (true, post, at);
    }

    /// Whether a referee could put it at a place, and it would live.
    pub fn fits(&self, unit: UnitId) -> impl Fn(Point) -> bool {
        let reach = either!(&self.game, game => game.placing(unit, None)).ok();
        move |at| reach.as_ref().is_some_and(|reach| reach.lead(at).is_ok_and(|travel| !travel.fatal))
    }

    /// Each series of those orders that a unit on the table may take in one round, and that no more can follow.
    pub fn itineraries(&self, unit: UnitId, verbs: &[Verb]) -> Vec<Vec<Verb>> {
        self.continuations(unit, verbs, MOST_MOVES).into_iter().filter(|series| !series.is_empty()).collect()
    }

    fn continuations(&self, unit: UnitId, verbs: &[Verb], most: usize) -> Vec<Vec<Verb>> {
        let at = self.game.table().piece(unit).at();
        let tracks = vec![Track { model: 0, points: vec![at, at] }];
        let on_the_spot = Travel { gait: Gait::Walk, tracks, length: Inches(0.0), facing: None, fatal: false };
        let allowed = verbs.iter().filter(|verb| most > 0 && self.game.may(unit, **verb).is_ok());
        let series = allowed.flat_map(|verb| {
            let mut after = self.clone();
            after.game.suppose(&Action::to(unit, *verb, at, None), Some(&on_the_spot));
            after.continuations(unit, verbs, most - 1).into_iter().map(|rest| [vec![*verb], rest].concat())
        });
        Some(series.collect::<Vec<_>>()).filter(|series| !series.is_empty()).unwrap_or_else(|| vec![Vec::new()])
    }
}
