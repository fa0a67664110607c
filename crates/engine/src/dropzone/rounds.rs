//! The frame of a game: deployment, initiative, battlegroups in turn, the Round Up and the end.

use super::{Dropzone, Resolver};
use crate::environment::When;
use crate::game::{Berth, BySide, Event, Lasting, Referee, Side, Status, UnitId};

impl Dropzone {
    /// A commander aboard a transport counts if that is on the table.
    fn best_command(&self, side: Side) -> u8 {
        let table = &self.table;
        let present = |unit: &UnitId| {
            table.piece(*unit).models[0].fate.is_none() && table.piece(table.bearer(*unit, 0).0).deployed
        };
        table.force(side).filter(present).map(|unit| self.profile(unit).command).max().unwrap_or(0)
    }
}

impl Resolver<'_> {
    pub(super) fn open_game(&mut self) {
        self.lay_patches();
        self.run_hazards(When::Setup);
        let deploying = Side::BOTH.map(|side| self.game.must_deploy(side)) == [true, true];
        let first = if deploying { self.roll_off("to deploy first") } else { Side::First };
        self.deploy_on(first);
    }

    /// House rule: a squad for which its zone has no room goes into Readiness.
    pub(super) fn deploy_on(&mut self, next: Side) {
        for unit in self.table().units() {
            if self.table().waits_to_deploy(unit) && !self.game.has_room_to_deploy(unit) {
                self.withdraw_into_readiness(unit);
            }
        }
        match [next, next.other()].into_iter().find(|side| self.game.must_deploy(*side)) {
            Some(to) => self.emit(Event::TurnPassed { to }),
            None => self.start_round(),
        }
    }

    fn start_round(&mut self) {
        self.emit(Event::RoundBegan { round: self.table().round + 1 });
        let first = self.roll_initiative();
        self.environmental_phase();
        self.review_objectives();
        self.hand_turn(first);
    }

    fn roll_initiative(&mut self) -> Side {
        let command = BySide::from_fn(|side| self.game.best_command(side));
        loop {
            let dice = BySide([self.dice().d6(), self.dice().d6()]);
            let sole_six = BySide::from_fn(|side| dice[side] == 6).leader();
            let winner = sole_six.or(BySide::from_fn(|side| dice[side] + command[side]).leader());
            self.emit(Event::Initiative { dice: dice.0, command, winner });
            if let Some(winner) = winner {
                return winner;
            }
        }
    }

    /// To a side if it has a battlegroup left, and otherwise to the other.
    pub(super) fn hand_turn(&mut self, next: Side) {
        let due = |side: Side| self.game.table.force(side).find(|unit| self.game.may_lead(*unit));
        let Some(unit) = due(next).or_else(|| due(next.other())) else { return self.round_up() };
        self.emit(Event::TurnPassed { to: self.table().side(unit) });
        if self.game.profile(unit).lair().is_some() {
            self.emit(Event::GroupBegan { unit });
            self.press_on();
        }
    }

    /// House rule: the game also ends with a round that leaves one side with nothing, unless that side is ahead.
    fn round_up(&mut self) {
        (0..self.table().wear.len()).for_each(|piece| self.resolve_tokens(piece));
        for unit in self.table().units() {
            self.unmark(unit, Status::Activated);
            let piece = self.table().piece(unit);
            if piece.berth == Berth::Reserve && !piece.deployed {
                self.withdraw_into_readiness(unit);
            }
        }
        self.run_hazards(When::EndOfRound);
        self.review_objectives();
        let table = self.table();
        let beaten =
            |side: Side| table.wiped_out(side) && (table.score.leader() != Some(side) || table.wiped_out(side.other()));
        if table.round < table.stage.mission.rounds && !Side::BOTH.into_iter().any(beaten) {
            return self.start_round();
        }
        self.score_the_end();
        let (table, kills) = (self.table(), self.table().cost_destroyed());
        let winner = BySide::from_fn(|side| (table.score[side], kills[side])).leader();
        self.emit(Event::GameOver { winner, orders: table.orders, score: table.score });
    }

    /// Makes a squad the one that is acting, and its battlegroup the active one.
    pub(super) fn take_up(&mut self, unit: UnitId) {
        if self.game.deeds(unit).began.is_some() {
            return;
        }
        // Squads resolve one after another, but a transport waits on those that get in and out.
        for other in self.table().units() {
            let waits = self.game.profile(other).is_transport() || self.game.must_fly(other);
            if self.game.is_under_way(other) && !waits {
                self.finish(other);
            }
        }
        self.begin(unit);
    }

    fn begin(&mut self, unit: UnitId) {
        self.emit_all(self.game.opening_events(unit));
        if self.table().flies(unit) && self.table().piece(unit).in_play() {
            self.weather_flight(unit);
        }
    }

    pub(super) fn finish(&mut self, unit: UnitId) {
        if self.game.deeds(unit).began.is_none() {
            self.begin(unit);
        }
        let deeds = *self.game.deeds(unit);
        if !self.table().is_afflicted(unit, Lasting::Redline, None) {
            self.unmark(unit, Status::Redline);
        }
        self.weather_activation(unit, deeds.went.is_some(), deeds.began.unwrap_or_default());
        self.mark(unit, Status::Activated);
        self.emit(Event::ActivationEnded { unit });
    }

    /// Takes the active battlegroup as far as it goes without a decision.
    pub(super) fn press_on(&mut self) {
        loop {
            match (self.game.flight.clone(), self.game.asked_to_react()) {
                (_, Some(_)) => return,
                (Some(flight), None) => self.run_the_gauntlet(flight),
                (None, None) => {
                    self.review_objectives();
                    let (game, table) = (&*self.game, self.table());
                    let beast =
                        table.in_play().find(|unit| game.is_open(*unit) && game.profile(*unit).lair().is_some());
                    let spent = table.units().find(|unit| game.is_under_way(*unit) && !game.has_anything_to_do(*unit));
                    match (beast, spent) {
                        (Some(unit), _) => self.hunt(unit),
                        (None, Some(unit)) => self.finish(unit),
                        _ if table.units().any(|unit| game.is_open(unit) && game.has_anything_to_do(unit)) => return,
                        _ => return self.end_group(),
                    }
                }
            }
        }
    }

    pub(super) fn end_group(&mut self) {
        let Some(first) = self.game.group else { return };
        for unit in self.table().units() {
            if self.game.is_open(unit) && (self.game.in_one_group(unit, first) || self.game.is_under_way(unit)) {
                self.finish(unit);
            }
        }
        self.test_nerves();
        self.review_objectives();
        self.emit(Event::GroupEnded);
        self.hand_turn(self.table().side(first).other());
    }
}
