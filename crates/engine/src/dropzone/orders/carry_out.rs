//! Carries out a legal order, or supposes the part of it that is certain.

use super::Sort;
use crate::dropzone::fire::Spare;
use crate::dropzone::{Dropzone, Resolver};
use crate::figure::Detail;
use crate::game::{
    Action, Aim, Berth, Event, News, Order, Question, Record, Referee, Status, Track, Travel, UnitId, Verb,
};
use crate::geometry::{Bounds, Point};

impl Dropzone {
    fn order_taken(&self, unit: UnitId, verb: Verb) -> Option<Event> {
        let free = self.flies_on(unit, verb) || Sort::of(verb) == Sort::Free;
        (verb != Verb::Done && self.table.round > 0).then_some(Event::OrderTaken { unit, verb, free })
    }

    /// Straight ahead, to the table's edge or as far as it flies.
    pub(super) fn way_out(&self, unit: UnitId) -> Vec<Track> {
        let (size, ahead) = (self.table.board().size(), self.table.piece(unit).facing.direction());
        let tracks = self.table.bases(unit).map(|(model, base)| {
            let Bounds { least, most } = Bounds::around(Point::default(), size, -base.radius);
            let to_edge =
                |at: f64, way: f64, least: f64, most: f64| ((if way > 0.0 { most } else { least } - at) / way).abs();
            let inches =
                to_edge(base.centre.x, ahead.x, least.x, most.x).min(to_edge(base.centre.y, ahead.y, least.y, most.y));
            Track {
                model,
                points: vec![base.centre, base.centre + ahead * inches.min(self.speed(unit, Detail::Bare).value)],
            }
        });
        tracks.collect()
    }

    fn assume(&mut self, events: impl IntoIterator<Item = Event>) {
        events.into_iter().for_each(|event| self.take_in(&Record { round: self.table.round, rule: None, event }));
    }

    pub(crate) fn suppose_action(&mut self, action: &Action, travel: Option<&Travel>) {
        let Action { unit, verb, ref aim } = *action;
        if verb == Verb::React {
            return;
        } else if self.table.round > 0 {
            self.assume(self.opening_events(unit));
        }
        let boarding = if let (Verb::Embark, Aim::Friend(carrier)) = (verb, aim) {
            self.boarding(unit, *carrier).ok()
        } else {
            None
        };
        let salvos = match aim {
            Aim::Target(attack) => self.salvos(unit, verb, attack, Spare::Held, Detail::Bare),
            Aim::Spot(at) if verb == Verb::Demolish => {
                self.destructible_at(*at).map(|piece| self.demolition(unit, piece, Detail::Bare)).unwrap_or_default()
            }
            _ => Vec::new(),
        };
        self.assume(self.order_taken(unit, verb));
        self.assume(
            salvos
                .into_iter()
                .filter(|salvo| salvo.shots.is_ok())
                .map(|salvo| Event::WeaponUsed { unit, weapon: salvo.weapon }),
        );
        match (aim, travel, boarding) {
            (Aim::Place { facing, .. }, Some(travel), _) => {
                let facing = self.facing_after(unit, travel, *facing);
                self.assume(self.setting_off(unit).collect::<Vec<_>>());
                self.assume(self.arrival_events(unit, verb, travel.tracks.clone(), facing, Detail::Bare));
            }
            (Aim::Friend(carrier), _, Some(boarding)) => {
                self.assume([Event::Withdrew { unit, berth: Berth::Aboard(*carrier), seats: boarding.seats }])
            }
            (Aim::Friend(friend), ..) => self
                .assume(self.held_by(unit).map(|objective| Event::Objective { objective, news: News::Taken(*friend) })),
            _ if verb == Verb::Done => self.assume([Event::Marked { unit, status: Status::Activated }]),
            _ if verb == Verb::Leave => {
                self.assume([Event::Withdrew { unit, berth: Berth::Readiness, seats: Vec::new() }])
            }
            _ => {}
        }
    }
}

impl Resolver<'_> {
    pub(crate) fn obey(&mut self, order: &Order, travel: Option<Travel>) {
        let Some(due) = self.game.decision_due() else { return };
        match (order, due.question, due.unit) {
            (Order::Rule(ruling), ..) => return self.rule(ruling).unwrap_or_default(),
            (Order::Act(Action { aim: Aim::Target(attack), .. }), Question::AntiAir { .. }, Some(unit)) => {
                self.emit_all(self.game.order_taken(unit, Verb::React));
                self.emit(Event::FireAnswered { unit, attack: Some(attack.clone()) });
            }
            (_, Question::AntiAir { .. }, Some(unit)) => self.emit(Event::FireAnswered { unit, attack: None }),
            (Order::Act(action), ..) => self.take_action(action, travel),
            (Order::Decline, Question::FirstGo, _) => {
                self.emit(Event::Passed { side: due.side });
                return self.hand_turn(due.side.other());
            }
            (Order::Decline, Question::NextSquad { .. }, _) => return self.end_group(),
            (Order::Decline, ..) => {}
        }
        match self.game.group {
            _ if self.table().round == 0 => self.deploy_on(due.side.other()),
            Some(_) => self.press_on(),
            None => self.hand_turn(due.side),
        }
    }

    fn take_action(&mut self, action: &Action, travel: Option<Travel>) {
        let Action { unit, verb, ref aim } = *action;
        if self.table().round > 0 {
            self.take_up(unit);
        }
        // Its activation may have begun with a crash, and a crash may have changed anything.
        let shaken =
            self.records().iter().any(|record| matches!(record.event, Event::Destroyed { .. } | Event::Moved { .. }));
        let Ok(travel) = (if shaken { self.game.validate(&action.clone().into()) } else { Ok(travel) }) else { return };
        self.emit_all(self.game.order_taken(unit, verb));
        match (verb, aim, travel) {
            (_, Aim::Place { facing, .. }, Some(travel)) => {
                let facing = self.game.facing_after(unit, &travel, *facing);
                self.set_off(unit, verb, travel.tracks, facing);
            }
            (_, Aim::Target(attack), _) => {
                self.fire(unit, self.game.salvos(unit, verb, attack, Spare::Diverted, Detail::Explained))
            }
            (Verb::Harness, Aim::Spot(at), _) => self.call_down(unit, *at),
            (_, Aim::Spot(at), _) => {
                let salvos =
                    self.game.destructible_at(*at).map(|piece| self.game.demolition(unit, piece, Detail::Explained));
                self.fire(unit, salvos.unwrap_or_default());
            }
            (Verb::Pass, Aim::Friend(friend), _) => self.emit_all(
                self.game.held_by(unit).map(|objective| Event::Objective { objective, news: News::Taken(*friend) }),
            ),
            (_, Aim::Friend(carrier), _) => self.embark(unit, *carrier),
            (Verb::Leave, ..) => self.set_off(unit, verb, self.game.way_out(unit), self.table().piece(unit).facing),
            (Verb::Search, ..) => self.look_for_objective(unit),
            (Verb::Scan, ..) => self.mark(unit, Status::Scanning),
            _ => self.finish(unit),
        }
    }
}
