//! Whose decision it is, and which orders are legal.

use super::SteelRift;
use super::catalog::Ability;
use super::movement::Mover;
use super::state::Critical;
use crate::figure::Detail;
use crate::game::{
    Action, Aim, Decision, Event, Needs, Offer, Order, Question, Refusal, Ruleset, Side, Status, Travel, UnitId, Verb,
};

const ORDERS: usize = 2;

impl SteelRift {
    pub(super) fn decision_due(&self) -> Option<Decision> {
        if self.table.outcome.is_some() {
            return None;
        }
        let asked = self.exchange.as_ref().and_then(|exchange| Some((*exchange.asking.first()?, exchange.attacker)));
        let (question, unit) = match (asked, &self.activation) {
            (Some((unit, at)), _) => (Question::ReturnFire { at }, Some(unit)),
            (None, Some(activation)) => (Question::NextOrder, Some(activation.unit)),
            _ if self.table.round == 0 => (Question::Deploy, None),
            _ if self.has_fresh_unit(self.table.turn) => (Question::Activate, None),
            _ => (Question::Overdrive, None),
        };
        Some(Decision { side: unit.map_or(self.table.turn, |unit| self.table.side(unit)), question, unit })
    }

    /// Whether the decision now due, if there is one, has an answer.
    pub(super) fn can_go_on(&self) -> bool {
        let completes = |offer: &Offer| offer.verb != Verb::Deploy || self.has_room_to_deploy(offer.unit);
        self.decision_due().is_none_or(|due| due.question.declining().is_some() || self.offers().iter().any(completes))
    }

    pub(super) fn is_fresh(&self, unit: UnitId) -> bool {
        self.table.piece(unit).in_play() && !self.table.piece(unit).has(Status::Activated)
    }

    pub(super) fn has_fresh_unit(&self, side: Side) -> bool {
        self.table.force(side).any(|unit| self.is_fresh(unit))
    }

    pub(super) fn fit_for_overdrive(&self, unit: UnitId) -> Result<(), Refusal> {
        let piece = self.table.piece(unit);
        let reason = match () {
            _ if !piece.in_play() => "is destroyed",
            _ if !self.profile(unit).is_hev() => "is not an HE-V",
            _ if piece.has(Status::Redline) => "is Redlined",
            _ if piece.models[0].health.structure <= 1 => "has only 1 Structure left",
            _ => return Ok(()),
        };
        Err(Refusal::Unit(unit, reason))
    }

    /// Whether Stagger holds back a unit's present or coming activation.
    fn stumbles(&self, unit: UnitId) -> bool {
        self.activation_of(unit).map_or(self.table.piece(unit).has(Status::Stagger), |activation| activation.staggered)
    }

    pub(super) fn orders_remaining(&self, unit: UnitId) -> usize {
        let activation = self.activation_of(unit);
        let overdrive = activation.map_or(self.table.piece(unit).has(Status::Activated), |now| now.overdrive);
        let hampered = overdrive || self.stumbles(unit) || self.suffers(unit, Critical::Crippled);
        (if hampered { 1 } else { ORDERS }).saturating_sub(activation.map_or(0, |now| now.taken.len()))
    }

    pub(super) fn verbs_for(&self, unit: UnitId) -> Vec<Verb> {
        match self.decision_due().map(|decision| decision.question) {
            None => vec![],
            Some(Question::Deploy) => vec![Verb::Deploy],
            Some(Question::Overdrive) => vec![Verb::Overdrive],
            Some(Question::ReturnFire { .. }) => vec![Verb::ReturnFire],
            Some(_) if self.profile(unit).is_hev() => {
                vec![Verb::Move, Verb::Jump, Verb::Engage, Verb::LockOn, Verb::Smash, Verb::Done]
            }
            Some(_) => vec![Verb::Move, Verb::Engage, Verb::LockOn, Verb::Done],
        }
    }

    pub(super) fn permits(&self, unit: UnitId, verb: Verb) -> Result<(), Refusal> {
        let decision = self.decision_due().ok_or(Refusal::Because("the game is over"))?;
        if !self.table.knows(unit) {
            return Err(Refusal::Because("there is no such unit"));
        }
        let piece = self.table.piece(unit);
        let refuse = |reason| Err(Refusal::Unit(unit, reason));
        match (decision.question, verb) {
            _ if !piece.alive() => refuse("is destroyed"),
            _ if self.table.side(unit) != decision.side => refuse("is not on the side whose turn it is"),
            (Question::Deploy, Verb::Deploy) if piece.deployed => refuse("is already deployed"),
            (Question::Deploy, Verb::Deploy) => Ok(()),
            (Question::Deploy, _) => Err(Refusal::Because("every unit must be deployed first")),
            (Question::Overdrive, Verb::Overdrive) => self.fit_for_overdrive(unit),
            (Question::Overdrive, _) => Err(Refusal::Because("this side has no fresh unit: it may Overdrive or pass")),
            (Question::ReturnFire { .. }, Verb::ReturnFire) if decision.unit == Some(unit) => Ok(()),
            (Question::ReturnFire { .. }, _) => {
                Err(Refusal::Because("the unit under fire must return it or hold first"))
            }
            (_, Verb::Deploy) => Err(Refusal::Because("deployment is over")),
            (_, Verb::ReturnFire) => refuse("is not under fire"),
            (_, Verb::Overdrive) => Err(Refusal::Because("Overdrive is for a side with no fresh unit left")),
            _ => match decision.unit {
                Some(active) if active != unit => Err(Refusal::Unit(active, "must finish its activation first")),
                None if !self.is_fresh(unit) => refuse("has already activated this round"),
                _ => self.able_to(unit, verb),
            },
        }
    }

    fn able_to(&self, unit: UnitId, verb: Verb) -> Result<(), Refusal> {
        let refuse = |reason| Err(Refusal::Unit(unit, reason));
        match verb {
            _ if self.activation_of(unit).is_some_and(|now| now.taken.contains(&verb)) => Err(Refusal::Repeated(verb)),
            Verb::Move if self.stumbles(unit) => refuse("is Staggered, and cannot Move"),
            Verb::Jump | Verb::Smash if self.flies(unit) => refuse("is in the air"),
            Verb::Jump if self.speed(unit, verb, Detail::Bare).is_none() => {
                refuse("has no Jump Jets, and cannot jump without them in this gravity")
            }
            _ => Ok(()),
        }
    }

    /// Checks an order in full. One that moves a unit gives back the way that it goes.
    pub(super) fn validate(&self, order: &Order) -> Result<Option<Travel>, Refusal> {
        let Order::Act(Action { unit, verb, aim }) = order else {
            let decision = self.decision_due().ok_or(Refusal::Because("the game is over"))?;
            return decision.question.declining().map(|_| None).ok_or(Refusal::Because("there is nothing to decline"));
        };
        self.permits(*unit, *verb)?;
        match (verb.needs(), aim) {
            (Needs::Nothing, Aim::Nothing) => Ok(None),
            (Needs::Place, Aim::Place { to, .. }) => Mover::new(self, *unit, *verb)?.measured(*to).map(Some),
            (Needs::Target, Aim::Target(attack)) => self.shots(*unit, *verb, attack, Detail::Bare).map(|_| None),
            (Needs::Nothing, _) => Err(Refusal::Because("that order takes no place or target")),
            (Needs::Place, _) => Err(Refusal::Because("that order needs a place")),
            (Needs::Target, _) => Err(Refusal::Because("that order needs a target")),
        }
    }

    /// The targets of an Engage that may answer it.
    pub(super) fn may_return_fire(&self, target: UnitId, attacker: UnitId) -> bool {
        let piece = self.table.piece(target);
        !piece.has(Status::Activated) && !piece.has(Status::Redline) && self.view(target, attacker).is_ok()
    }

    /// What a legal action does before any die is rolled.
    pub(super) fn certain_events(&self, action: &Action, travel: Option<&Travel>, detail: Detail) -> Vec<Event> {
        let Action { unit, verb, ref aim } = *action;
        let mut events = Vec::new();
        if self.activation.is_none() && verb != Verb::Deploy {
            let staggered = self.stumbles(unit);
            events.push(Event::ActivationBegan { unit, overdrive: verb == Verb::Overdrive, staggered });
            events.extend(staggered.then_some(Event::Unmarked { unit, status: Status::Stagger }));
        }
        if !matches!(verb, Verb::Deploy | Verb::Overdrive | Verb::Done) {
            events.push(Event::OrderTaken { unit, verb });
        }
        match (aim, travel) {
            (Aim::Place { facing, .. }, Some(travel)) => events.push(Event::Moved {
                unit,
                gait: travel.gait,
                tracks: travel.tracks.clone(),
                facing: facing.unwrap_or_else(|| self.natural_facing(unit, travel.end())),
                length: travel.length,
                limit: self.speed(unit, verb, detail),
            }),
            (Aim::Target(attack), _) if verb == Verb::LockOn => {
                events.push(Event::LockedOn { unit, target: attack.target })
            }
            _ => {}
        }
        events
    }

    pub(super) fn yields(&self, unit: UnitId) -> bool {
        self.profile(unit).has(Ability::Yielding)
    }
}
