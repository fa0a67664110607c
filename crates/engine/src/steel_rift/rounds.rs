//! The frame of a game: deployment, initiative, alternating turns, scoring and the end.

use super::resolver::Resolver;
use crate::environment::When;
use crate::game::{BySide, Event, Fate, Referee, Side, Status, UnitId};

impl Resolver<'_> {
    pub fn open(&mut self) {
        self.run_hazards(When::Setup);
        let deploying = Side::BOTH.map(|side| self.must_deploy(side)) == [true, true];
        let first = if deploying { self.roll_off("to deploy first") } else { Side::First };
        self.continue_deployment(first);
    }

    fn must_deploy(&self, side: Side) -> bool {
        self.table().force(side).any(|unit| self.waits(unit))
    }

    fn waits(&self, unit: UnitId) -> bool {
        !self.table().piece(unit).deployed && self.table().piece(unit).alive()
    }

    pub fn continue_deployment(&mut self, next: Side) {
        for unit in self.table().units() {
            if self.waits(unit) && !self.game.has_room_to_deploy(unit) {
                for model in 0..self.table().piece(unit).models.len() {
                    self.emit(Event::Destroyed { unit, model, fate: Fate::CrowdedOut });
                }
            }
        }
        match [next, next.other()].into_iter().find(|side| self.must_deploy(*side)) {
            Some(to) => self.emit(Event::TurnPassed { to }),
            None => self.begin_round(),
        }
    }

    fn begin_round(&mut self) {
        self.emit(Event::RoundBegan { round: self.table().round + 1 });
        self.run_hazards(When::StartOfRound);
        let first = if self.is_rout() { Side::First } else { self.roll_off("for initiative") };
        self.pass_turn(first);
    }

    pub fn is_rout(&self) -> bool {
        Side::BOTH.into_iter().any(|side| self.table().wiped_out(side))
    }

    /// Gives the turn to a side if it has anything to decide, and otherwise to the other.
    pub fn pass_turn(&mut self, next: Side) {
        let game = &self.game;
        if self.is_rout() {
            self.end_game();
        } else if !Side::BOTH.into_iter().any(|side| game.has_fresh_unit(side)) {
            self.end_round();
        } else {
            let may_overdrive = game.table.force(next).any(|unit| game.fit_for_overdrive(unit).is_ok());
            let to = if game.has_fresh_unit(next) || may_overdrive { next } else { next.other() };
            self.emit(Event::TurnPassed { to });
        }
    }

    fn end_round(&mut self) {
        let stage = self.table().stage.clone();
        if self.table().round >= stage.mission.first_scoring_round {
            for (objective, place) in stage.objectives.iter().enumerate() {
                let tons = self.table().claims(place);
                if let Some(side) = tons.leader() {
                    self.emit(Event::Scored { side, objective, tons });
                }
            }
        }
        for unit in self.table().units() {
            self.unmark(unit, Status::Activated);
            self.unmark(unit, Status::Redline);
        }
        self.run_hazards(When::EndOfRound);
        if self.table().round >= stage.mission.rounds || self.is_rout() { self.end_game() } else { self.begin_round() }
    }

    fn end_game(&mut self) {
        let table = self.table();
        let tons = table.tons_destroyed();
        let winner = BySide::from_fn(|side| (!table.wiped_out(side), table.score[side], tons[side])).leader();
        self.emit(Event::GameOver { winner, orders: table.orders, score: table.score });
    }
}
