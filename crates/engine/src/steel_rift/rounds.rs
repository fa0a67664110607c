//! The frame of a game: deployment, initiative, alternating turns, scoring and the end.

use super::resolver::Resolver;
use super::{SteelRift, catalog::Ability};
use crate::environment::When;
use crate::figure::figure_of;
use crate::game::{BySide, Event, Fate, Lasting, Objective, Referee, Side, Status};

impl SteelRift {
    /// The side that wins a tie at an objective, if only one has a command station near its tons there.
    fn tie_breaker(&self, objective: &Objective) -> Option<Side> {
        let table = &self.table;
        let commands = |side| {
            let mut holders =
                table.in_play().filter(|unit| table.side(*unit) == side && table.claim(*unit, objective) > 0.0);
            holders.any(|unit| self.reaching(table.friends(unit), unit, figure_of!(Ability::BreaksTies)).is_some())
        };
        BySide::from_fn(commands).leader()
    }
}

impl Resolver<'_> {
    pub fn open(&mut self) {
        self.lay_patches();
        self.run_hazards(When::Setup);
        let deploying = Side::BOTH.map(|side| self.game.must_deploy(side)) == [true, true];
        let first = if deploying { self.roll_off("to deploy first") } else { Side::First };
        self.continue_deployment(first);
    }

    pub fn continue_deployment(&mut self, next: Side) {
        for unit in self.table().units() {
            if self.game.table.waits_to_deploy(unit) && !self.game.has_room_to_deploy(unit) {
                self.destroy_all(unit, Fate::CrowdedOut);
            }
        }
        match [next, next.other()].into_iter().find(|side| self.game.must_deploy(*side)) {
            Some(to) if !self.game.table.is_rout() => self.emit(Event::TurnPassed { to }),
            _ => self.begin_round(),
        }
    }

    fn begin_round(&mut self) {
        self.emit(Event::RoundBegan { round: self.table().round + 1 });
        self.environmental_phase();
        let first = if self.game.table.is_rout() { Side::First } else { self.roll_off("for initiative") };
        self.pass_turn(first);
    }

    /// Gives the turn to a side if it has anything to decide, and otherwise to the other.
    pub fn pass_turn(&mut self, next: Side) {
        let game = &self.game;
        let decides = |side: &Side| {
            game.has_fresh_unit(*side)
                || game.table.force(*side).any(|unit| game.could_overdrive(unit))
                || (!game.passed[*side] && game.has_reserve(*side))
        };
        match [next, next.other()].into_iter().find(decides) {
            _ if game.table.is_rout() => self.end_game(),
            Some(to) => self.emit(Event::TurnPassed { to }),
            None => self.end_round(),
        }
    }

    fn end_round(&mut self) {
        let stage = self.table().stage.clone();
        if self.table().round >= stage.mission.first_scoring_round {
            for (objective, place) in stage.objectives.iter().enumerate() {
                let tons = self.table().claims(place);
                if let Some(side) = tons.leader().or_else(|| self.game.tie_breaker(place)) {
                    self.emit(Event::Scored { side, objective, tons });
                }
            }
        }
        for unit in self.table().units() {
            self.unmark(unit, Status::Activated);
            if !self.table().is_afflicted(unit, Lasting::Redline, None) {
                self.unmark(unit, Status::Redline);
            }
        }
        self.run_hazards(When::EndOfRound);
        self.unsettle_mines();
        if self.table().round >= stage.mission.rounds || self.game.table.is_rout() {
            self.end_game()
        } else {
            self.begin_round()
        }
    }
}
