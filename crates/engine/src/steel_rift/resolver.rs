//! Carries out a legal order, event by event.

use super::SteelRift;
use super::catalog::{Ability, Trait};
use super::profile::Frame;
use super::state::Exchange;
use crate::dice::Test;
use crate::environment::Equipment;
use crate::figure::Detail;
use crate::game::{
    Action, Aim, Attack, Event, Fate, Gait, Link, LinkKind, Order, Question, Record, Referee, Side, Status, Travel,
    UnitId, Verb,
};

pub(crate) type Resolver<'a> = crate::game::Resolver<'a, SteelRift>;

impl Resolver<'_> {
    pub fn carry_out(&mut self, order: &Order, travel: Option<&Travel>) {
        let Some(due) = self.game.decision_due() else { return };
        match (order, due.question) {
            (Order::Rule(ruling), _) => return self.rule(ruling).unwrap_or_default(),
            (Order::Act(action @ Action { verb: Verb::Vent, .. }), _) => return self.act(action, None),
            (_, Question::Mine { mine, on }) => {
                let (Some(&mine), fired) = (self.table().token(mine), *order != Order::Decline) else { return };
                self.emit(Event::MineAnswered { mine, fired });
                if fired {
                    self.detonate(mine, on);
                }
            }
            (Order::Act(action), _) => self.act(action, travel),
            (Order::Decline, Question::ReturnFire { .. }) => {
                self.emit_all(due.unit.map(|unit| Event::FireAnswered { unit, attack: None }))
            }
            (Order::Decline, Question::Shift) => self.emit(Event::CommandSettled),
            (Order::Decline, Question::Overdrive) => return self.pass(due.side),
            (Order::Decline, _) => {}
        }
        match self.game.activation.as_ref().map(|activation| activation.unit) {
            Some(unit) => self.go_on(unit, matches!(order, Order::Act(Action { verb: Verb::Done, .. }))),
            None if self.table().round > 0 => self.pass_turn(due.side),
            None => self.continue_deployment(due.side.other()),
        }
    }

    fn pass(&mut self, side: Side) {
        if !self.game.has_fresh_unit(side.other()) {
            self.emit(Event::Passed { side });
        }
        self.pass_turn(side.other());
    }

    /// Takes an activation as far as it goes without another decision.
    fn go_on(&mut self, unit: UnitId, done: bool) {
        let waits = |game: &SteelRift| game.reaction_due().is_some() && !game.table.is_rout();
        if let Some(exchange) = self.game.exchange.clone().filter(|_| !waits(self.game)) {
            self.exchange_fire(exchange);
        }
        let ends_an_order = |record: &Record| matches!(record.event, Event::OrderTaken { .. } | Event::FireSettled);
        if self.game.exchange.is_none() && self.records().iter().any(ends_an_order) {
            let mines: Vec<_> = self.game.mines_near(unit).map(|mine| mine.id).collect();
            self.emit_all((!mines.is_empty()).then_some(Event::MinesTripped { unit, mines }));
        }
        if !waits(self.game) && (done || self.game.table.is_rout() || self.game.is_finished(unit)) {
            self.end_activation(unit);
        }
    }

    fn act(&mut self, action: &Action, travel: Option<&Travel>) {
        let Action { unit, verb, ref aim } = *action;
        // A Smash's dice depend on the order before it, so they are counted before it is taken.
        let shots = match aim {
            Aim::Target(attack) if matches!(verb, Verb::Smash | Verb::Strike) => {
                self.game.shots(unit, verb, attack, Detail::Explained).ok()
            }
            _ => None,
        };
        self.emit_all(self.game.certain_events(action, None, Detail::Explained));
        match (verb, aim, shots) {
            (_, Aim::Target(attack), Some(shots)) => self.strike(unit, verb, &shots, attack.twist),
            (_, Aim::Place { .. }, _) => travel.into_iter().for_each(|travel| self.travel(action, travel)),
            (Verb::Overdrive, ..) => self.afflict(unit, |condition, profile, luck| {
                condition.overheat(profile, 0, luck);
                if condition.alive() {
                    condition.redline(profile, 0, luck);
                }
            }),
            (Verb::Engage, Aim::Target(attack), _) => self.declare_fire(unit, attack),
            (Verb::ReturnFire, Aim::Target(attack), _) => {
                self.emit(Event::FireAnswered { unit, attack: Some(attack.clone()) })
            }
            (Verb::Sweep, Aim::Spot(at), _) => self.sweep(unit, *at),
            _ => {}
        }
    }

    fn travel(&mut self, action: &Action, travel: &Travel) {
        let stage = self.table().stage.clone();
        let (travel, tolls) = self.cross(&stage, action.unit, travel);
        self.emit_all(self.game.travel_events(action, &travel, Detail::Explained));
        self.pay(action.unit, tolls);
        self.come_to_rest(action.unit);
        self.grapple(action.unit, action.verb);
    }

    /// Destroys a model, and with it its passengers, and with a unit's last model all that the unit kept up.
    pub fn destroy(&mut self, unit: UnitId, model: usize, fate: Fate) {
        self.emit(Event::Destroyed { unit, model, fate });
        let table = self.table();
        let aboard = table.passengers(unit).flat_map(|passenger| {
            let seated =
                table.bases(passenger).filter(move |(index, _)| table.piece(passenger).models[*index].seat == model);
            seated.map(move |(index, _)| Event::Destroyed { unit: passenger, model: index, fate: Fate::Trapped })
        });
        self.emit_all(aboard.collect::<Vec<_>>());
        if !self.table().piece(unit).alive() {
            self.emit_all(self.game.withdrawals(unit));
            self.unlink(|link| link.from == unit || link.to == unit);
        }
    }

    pub fn tether(&mut self, from: UnitId, to: UnitId) {
        let (link, table) = (Link { kind: LinkKind::Tether, from, to }, self.table());
        if table.piece(from).in_play() && table.piece(to).in_play() && !table.links.contains(&link) {
            self.emit(Event::Linked { link });
        }
    }

    fn grapple(&mut self, unit: UnitId, verb: Verb) {
        let game = &*self.game;
        let grapples = game.find(unit, |ability| (ability == Ability::Grapples).then_some(()));
        let Some((grant, ())) = grapples.filter(|_| !matches!(verb, Verb::Deploy | Verb::Muster)) else { return };
        let touched = |enemy: &UnitId| {
            !game.flies(*enemy)
                && game
                    .bases_of(unit, grant.carriers)
                    .any(|(_, base)| game.table.gap(base, *enemy).within(game.figures.contact))
        };
        for enemy in game.table.enemies(unit).filter(touched).collect::<Vec<_>>() {
            self.tether(unit, enemy);
        }
    }

    /// What follows any change of place: the ground has its say, and Yielding models make room.
    pub fn come_to_rest(&mut self, unit: UnitId) {
        self.settle(unit, false);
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
            if self.game.view(unit, attacker).is_ok() {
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
        self.strike(unit, Verb::Engage, &shots, attack.twist);
        shots.iter().filter_map(|shot| shot.weapon).collect()
    }

    fn drain(&mut self, unit: UnitId, fired: &[usize]) {
        let weapons = &self.game.profile(unit).weapons;
        let leader = self.table().bases(unit).next();
        if let Some((model, _)) = leader.filter(|_| fired.iter().any(|index| weapons[*index].is(Trait::Draining))) {
            self.afflict(unit, |condition, profile, luck| condition.redline(profile, model, luck));
        }
    }

    fn end_activation(&mut self, unit: UnitId) {
        let Some(activation) = self.game.activation.clone() else { return };
        self.drain(unit, &activation.fired);
        self.weather_activation(unit, activation.moved, activation.began_at);
        if self.table().flies(unit) && self.table().piece(unit).in_play() {
            self.weather_flight(unit);
        }
        let designates =
            self.game.has(unit, Ability::Designator) && self.table().allows(Equipment::Designators).is_ok();
        if designates && !activation.taken.contains(&Verb::Jump) {
            self.mark(unit, Status::Designating);
        }
        for link in self.table().links.clone() {
            let test = Test::new("to break the tether", 1, self.game.figures.tether_breaks_on);
            if link.kind == LinkKind::Tether
                && link.to == unit
                && !activation.overdrive
                && self.roll_test(unit, test) == 1
            {
                self.emit(Event::Unlinked { link });
            }
        }
        self.mark(unit, Status::Activated);
        self.emit(Event::ActivationEnded { unit });

        let (game, frame) = (&*self.game, &self.game.profile(unit).frame);
        let is_next = |other: &UnitId| {
            matches!(frame, Frame::Apart { .. }) && game.profile(*other).frame == *frame && game.is_fresh(*other)
        };
        match game.table.units().find(is_next).filter(|_| !game.table.is_rout()) {
            Some(next) => self.emit_all(self.game.opening_events(next, false)),
            None => self.pass_turn(self.table().side(unit).other()),
        }
    }
}
