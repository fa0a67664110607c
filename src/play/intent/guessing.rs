//! Which unit a player most likely wants next, and for which order.

use crate::play::Play;
use farside_engine::game::{Berth, Decision, Offer, Question, Status, Table, UnitId, Verb};

/// For a unit that the decision is about, and for any other.
const UNDER_WAY: &[Verb] = {
    use Verb::*;
    &[ReturnFire, React, Shift, Smash, Engage, Move, Jump, LayMine, Guide, Screen]
};
const FRESH: &[Verb] = {
    use Verb::*;
    &[Deploy, Muster, Disembark, Search, Strike, Move, Jump, Hop, Engage, Shoot, Leave, LayMine, Pass, Demolish]
};

#[derive(Clone, Copy)]
pub struct Guess<'a> {
    pub play: &'a Play,
    pub usable: &'a [Offer],
}

impl<'a> Guess<'a> {
    fn table(self) -> &'a Table {
        self.play.shown.table()
    }

    pub fn can(self, unit: UnitId, verb: Verb) -> bool {
        self.usable.contains(&Offer { unit, verb })
    }

    /// Whether it has an order left that a player would not want to overlook. Some can nearly always be given.
    pub fn is_useful(self, unit: UnitId) -> bool {
        let matters = |verb| match verb {
            Verb::Done | Verb::Demolish | Verb::Pass => false,
            Verb::Move => {
                self.table().piece(unit).has(Status::Landed)
                    || self.play.shown.allowance(unit, verb).is_none_or(|limit| limit.value > 0.0)
            }
            _ => true,
        };
        self.usable.iter().any(|offer| offer.unit == unit && matters(offer.verb))
    }

    pub fn useful(self) -> impl Iterator<Item = UnitId> + Clone + use<'a> {
        self.table().units().filter(move |unit| self.is_useful(*unit))
    }

    /// Whether nothing is left but to say so, or to demolish scenery that holds no enemy.
    pub fn is_spent(self) -> bool {
        let (game, table) = (&self.play.shown, self.table());
        let threatens = |offer: Offer| {
            let held = table.enemies(offer.unit).filter_map(|enemy| table.piece(enemy).post);
            let mut held = held.map(|post| table.board().scenery()[post.building].footprint());
            held.any(|building| game.spots(offer).into_iter().any(|spot| building.contains(spot)))
        };
        let matters = |offer: &Offer| offer.verb == Verb::Pass || (offer.verb == Verb::Demolish && threatens(*offer));
        self.useful().next().is_none() && !self.usable.iter().any(matters)
    }

    /// Those of the active battlegroup that have something to do, and have not begun.
    pub fn overlooked(self) -> Vec<UnitId> {
        let progress = &self.play.progress;
        let member = |unit| progress.group.is_some_and(|first| self.table().in_one_group(unit, first));
        self.useful().filter(|unit| member(*unit) && !progress.begun.contains(unit)).collect()
    }

    /// The squad to go on with in another's battlegroup. A transport goes before those in it, unless it has landed.
    pub fn first_with(self, other: UnitId) -> Option<UnitId> {
        let members = self.useful().filter(|unit| self.table().in_one_group(*unit, other));
        members.min_by_key(|unit| match self.table().carrier(*unit) {
            Some(carrier) if self.table().piece(carrier).has(Status::Landed) && !self.carries_cargo(*unit) => 0,
            None if self.has_cargo_to_fetch(*unit) => 1,
            None => 2,
            Some(_) => 3,
        })
    }

    pub fn unit(self, decision: Decision) -> Option<UnitId> {
        let first = self.usable.first()?.unit;
        match decision.question {
            Question::Deploy => Some(first),
            Question::NextSquad { .. } => self.next_squad(),
            Question::Battlegroup | Question::FirstGo => {
                let last_group = self.usable.iter().all(|offer| self.table().in_one_group(offer.unit, first));
                self.first_with(first).filter(|_| last_group && decision.question == Question::Battlegroup)
            }
            _ => self.usable.iter().all(|offer| offer.unit == first).then_some(first),
        }
    }

    fn next_squad(self) -> Option<UnitId> {
        let (progress, table) = (&self.play.progress, self.table());
        let going_on = progress.last.filter(|last| last.verb != Verb::Land && self.is_useful(last.unit));
        let waited_for = |unit: &UnitId| {
            table.carrier(*unit).map_or_else(|| self.is_fetched(*unit), |carrier| progress.begun.contains(&carrier))
        };
        let unfinished = || progress.begun.iter().rev().copied().find(|unit| self.is_useful(*unit));
        let passenger = || self.useful().find(waited_for);
        going_on
            .map(|last| last.unit)
            .or_else(passenger)
            .or_else(unfinished)
            .or_else(|| self.first_with(progress.group?))
    }

    /// Whether it can get into something, just after an empty aircraft has landed.
    fn is_fetched(self, unit: UnitId) -> bool {
        let landed = self.play.progress.last.filter(|last| last.verb == Verb::Land);
        landed.is_some_and(|last| self.table().passengers(last.unit).next().is_none()) && self.can(unit, Verb::Embark)
    }

    /// Whether it is an empty aircraft, and a squad of its battlegroup waits with an objective to be taken home.
    fn has_cargo_to_fetch(self, unit: UnitId) -> bool {
        let table = self.table();
        let waits = |other: UnitId| {
            table.piece(other).in_play() && table.in_one_group(unit, other) && self.carries_cargo(other)
        };
        let brought = |other: UnitId| table.miniature(other).opening.berth == Berth::Aboard(unit);
        self.can(unit, Verb::Land)
            && table.passengers(unit).next().is_none()
            && table.units().any(|other| brought(other) && waits(other))
    }

    fn carries_cargo(self, unit: UnitId) -> bool {
        self.table().stage.mission.has_cargo() && self.table().prizes.iter().any(|prize| prize.holder == Some(unit))
    }

    pub fn verb(self, unit: UnitId) -> Option<Verb> {
        let table = self.table();
        let to_drop = |rider: UnitId| !table.piece(rider).has(Status::Activated) && !self.carries_cargo(rider);
        let has_errand = table.passengers(unit).any(to_drop) || self.has_cargo_to_fetch(unit);
        if has_errand && self.can(unit, Verb::Land) && !table.piece(unit).has(Status::Landed) {
            return Some(Verb::Land);
        }
        if self.is_fetched(unit) {
            return Some(Verb::Embark);
        }
        let under_way = self.play.asking().is_some_and(|decision| decision.unit == Some(unit));
        if under_way { UNDER_WAY } else { FRESH }.iter().copied().find(|verb| self.can(unit, *verb))
    }
}
