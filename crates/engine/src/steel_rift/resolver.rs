//! Carries out a legal order, event by event.

use super::SteelRift;
use super::catalog::Trait;
use super::state::Exchange;
use crate::dice::Dice;
use crate::environment::{Harm, Tag};
use crate::figure::Detail;
use crate::game::{Action, Aim, Attack, Event, Gait, Order, Record, Referee, Status, Table, Travel, UnitId, Verb};
use crate::id::Id;

pub(super) struct Resolver<'a> {
    pub game: &'a mut SteelRift,
    dice: &'a mut Dice,
    records: Vec<Record>,
    cause: Option<Id>,
}

impl Referee for Resolver<'_> {
    fn table(&self) -> &Table {
        &self.game.table
    }

    fn dice(&mut self) -> &mut Dice {
        self.dice
    }

    fn emit(&mut self, event: Event) {
        let mut record = Record { round: 0, rule: self.cause.clone(), event };
        self.game.absorb(&record);
        record.round = self.game.table.round;
        self.records.push(record);
    }

    fn cause(&mut self) -> &mut Option<Id> {
        &mut self.cause
    }

    fn has(&self, unit: UnitId, model: usize, tag: Tag) -> bool {
        self.game.model_tagged(unit, model, tag)
    }

    fn inflict(&mut self, unit: UnitId, model: usize, harm: &Harm) {
        self.harm(unit, model, harm);
    }
}

impl<'a> Resolver<'a> {
    pub fn run(game: &'a mut SteelRift, dice: &'a mut Dice, act: impl FnOnce(&mut Self)) -> Vec<Record> {
        let mut resolver = Self { game, dice, records: Vec::new(), cause: None };
        act(&mut resolver);
        resolver.records
    }

    pub fn carry_out(&mut self, order: &Order, travel: Option<&Travel>) {
        let asked = self.game.exchange.as_ref().and_then(|exchange| exchange.asking.first().copied());
        match (order, asked) {
            (Order::Act(action), _) => self.act(action, travel),
            (Order::Decline, Some(unit)) => self.emit(Event::FireAnswered { unit, attack: None }),
            (Order::Decline, None) => return self.pass_turn(self.game.table.turn.other()),
        }
        match self.game.exchange.clone() {
            Some(exchange) if exchange.asking.is_empty() => self.exchange_fire(exchange),
            Some(_) => return,
            None => {}
        }
        let done = matches!(order, Order::Act(Action { verb: Verb::Done, .. }));
        match self.game.activation.as_ref().map(|activation| activation.unit) {
            None => self.continue_deployment(self.game.table.turn.other()),
            Some(unit) => {
                let spent = self.game.orders_remaining(unit) == 0 || !self.table().piece(unit).alive();
                if done || spent || self.is_rout() {
                    self.end_activation(unit);
                }
            }
        }
    }

    fn act(&mut self, action: &Action, travel: Option<&Travel>) {
        let unit = action.unit;
        for event in self.game.certain_events(action, travel, Detail::Explained) {
            self.emit(event);
        }
        match (action.verb, &action.aim) {
            (_, Aim::Place { .. }) => self.come_to_rest(unit),
            (Verb::Overdrive, _) => self.afflict(unit, |condition, profile, luck| {
                condition.overheat(profile, 0, luck);
                if condition.alive() {
                    condition.redline(profile, 0, luck);
                }
            }),
            (Verb::Engage, Aim::Target(attack)) => self.declare_fire(unit, attack),
            (Verb::ReturnFire, Aim::Target(attack)) => {
                self.emit(Event::FireAnswered { unit, attack: Some(attack.clone()) })
            }
            (Verb::Smash, Aim::Target(attack)) => {
                let shots = self.game.shots(unit, Verb::Smash, attack, Detail::Explained).unwrap_or_default();
                self.strike(unit, &shots, attack.twist);
            }
            _ => {}
        }
    }

    /// What follows any change of place: the ground has its say, and Yielding models make room.
    pub fn come_to_rest(&mut self, unit: UnitId) {
        self.settle(unit);
        while let Some((other, track)) = self.game.displaced_by(unit) {
            let (facing, length) = (self.table().piece(other).facing, track.start().distance(track.end()));
            self.emit(Event::Moved {
                unit: other,
                gait: Gait::Yield,
                tracks: vec![track],
                facing,
                length,
                limit: None,
            });
        }
    }

    fn declare_fire(&mut self, unit: UnitId, attack: &Attack) {
        let shots = self.game.shots(unit, Verb::Engage, attack, Detail::Bare).unwrap_or_default();
        let answers = |target: &UnitId| {
            shots.iter().any(|shot| shot.target == *target) && self.game.may_return_fire(*target, unit)
        };
        let asking = self.table().enemies(unit).filter(answers).collect();
        self.emit(Event::FireDeclared { unit, attack: attack.clone(), asking });
    }

    fn exchange_fire(&mut self, Exchange { attacker, attack, answers, .. }: Exchange) {
        self.fire(attacker, &attack);
        self.emit(Event::FireSettled);
        for (unit, attack) in answers {
            if self.table().piece(unit).alive() && self.table().piece(attacker).alive() {
                let fired = self.fire(unit, &attack);
                self.drain(unit, &fired);
            }
            self.mark(unit, Status::Activated);
        }
    }

    /// Fires every weapon that still can, and says which they were.
    fn fire(&mut self, unit: UnitId, attack: &Attack) -> Vec<usize> {
        let aimed = self.game.aim_weapons(unit, attack, Detail::Explained);
        let shots: Vec<_> = aimed.into_iter().filter_map(|(_, _, shot)| shot.ok()).collect();
        self.strike(unit, &shots, attack.twist);
        shots.iter().filter_map(|shot| shot.weapon).collect()
    }

    fn drain(&mut self, unit: UnitId, fired: &[usize]) {
        let weapons = &self.game.profile(unit).weapons;
        let leader = self.table().bases(unit).next();
        if let Some((model, _)) = leader.filter(|_| fired.iter().any(|index| weapons[*index].is(Trait::Draining))) {
            self.afflict(unit, |condition, profile, luck| condition.redline(profile, model, luck));
        }
    }

    pub fn mark(&mut self, unit: UnitId, status: Status) {
        if self.table().piece(unit).alive() && !self.table().piece(unit).has(status) {
            self.emit(Event::Marked { unit, status });
        }
    }

    pub fn unmark(&mut self, unit: UnitId, status: Status) {
        if self.table().piece(unit).has(status) {
            self.emit(Event::Unmarked { unit, status });
        }
    }

    fn end_activation(&mut self, unit: UnitId) {
        let fired = self.game.activation_of(unit).map(|activation| activation.fired.clone()).unwrap_or_default();
        self.drain(unit, &fired);
        self.mark(unit, Status::Activated);
        self.emit(Event::ActivationEnded { unit });
        self.pass_turn(self.table().side(unit).other());
    }
}
