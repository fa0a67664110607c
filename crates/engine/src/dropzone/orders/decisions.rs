//! Whose decision it is, and which squads may act.

use crate::dropzone::Dropzone;
use crate::dropzone::movement::Mover;
use crate::figure::Detail;
use crate::game::{
    Action, Aim, Berth, Decision, Order, Question, Reach, Refusal, Side, Status, Travel, UnitId, Verb, check_ruling,
};

impl Dropzone {
    pub(crate) fn decision_due(&self) -> Option<Decision> {
        let table = &self.table;
        let question = match (&self.flight, self.asked_to_react()) {
            _ if table.outcome.is_some() => return None,
            (Some(flight), Some(unit)) => {
                return Some(Decision {
                    side: table.side(unit),
                    question: Question::AntiAir { at: flight.unit },
                    unit: Some(unit),
                });
            }
            (Some(_), None) => Question::CarryOn,
            _ if table.round == 0 && self.must_deploy(table.turn) => Question::Deploy,
            _ if table.round == 0 => Question::CarryOn,
            _ if self.group.is_some() => {
                Question::NextSquad { may_end: !table.in_play().any(|unit| self.holds_up_the_group(unit)) }
            }
            _ if !table.force(table.turn).any(|unit| self.may_lead(unit)) => Question::CarryOn,
            _ if self.initiative == Some(table.turn)
                && table.force(table.turn.other()).any(|unit| self.is_fresh(unit)) =>
            {
                Question::FirstGo
            }
            _ => Question::Battlegroup,
        };
        Some(Decision { side: table.turn, question, unit: None })
    }

    pub(crate) fn asked_to_react(&self) -> Option<UnitId> {
        let flight = self.flight.as_ref().filter(|flight| self.table.piece(flight.unit).alive())?;
        flight.asking.iter().copied().find(|unit| self.table.piece(*unit).in_play())
    }

    pub(crate) fn must_deploy(&self, side: Side) -> bool {
        self.table.force(side).any(|unit| self.table.waits_to_deploy(unit))
    }

    pub(crate) fn has_room_to_deploy(&self, unit: UnitId) -> bool {
        Mover::new(self, unit, Verb::Deploy).is_ok_and(|mover| mover.anywhere().is_some())
    }

    pub(crate) fn in_one_group(&self, one: UnitId, other: UnitId) -> bool {
        self.table.in_one_group(one, other)
    }

    /// Whether it has yet to finish in this round, and is somewhere that it can act from.
    pub(crate) fn is_fresh(&self, unit: UnitId) -> bool {
        let (table, piece) = (&self.table, self.table.piece(unit));
        let outermost = table.bearer(unit, table.leader(unit)).0;
        let placed = table.piece(outermost).deployed
            || (table.piece(outermost).berth == Berth::Readiness && !self.profile(outermost).harness);
        piece.alive() && !piece.has(Status::Activated) && placed
    }

    pub(crate) fn is_under_way(&self, unit: UnitId) -> bool {
        self.deeds(unit).began.is_some() && self.is_fresh(unit)
    }

    /// Battlegroups go first, then beasts, and then any auxiliary squad that has not tagged along.
    fn precedence(&self, unit: UnitId) -> u8 {
        match &self.table.miniature(unit).group {
            _ if self.profile(unit).lair().is_some() => 1,
            Some(_) => 0,
            None => 2,
        }
    }

    /// Whether its battlegroup could be the next of its side to activate.
    pub(crate) fn may_lead(&self, unit: UnitId) -> bool {
        let sooner = |other: UnitId| self.precedence(other) < self.precedence(unit) && self.is_fresh(other);
        self.is_fresh(unit) && (self.precedence(unit) == 0 || !self.table.force(self.table.side(unit)).any(sooner))
    }

    /// Whether it may act with the battlegroup that is active.
    pub(crate) fn is_open(&self, unit: UnitId) -> bool {
        let joins = |first: UnitId| {
            self.in_one_group(unit, first)
                || (self.precedence(unit) == 2 && self.table.side(unit) == self.table.side(first))
        };
        self.group.is_some_and(joins) && self.is_fresh(unit)
    }

    pub(crate) fn must_fly(&self, unit: UnitId) -> bool {
        self.profile(unit).fast().is_some() && self.table.piece(unit).in_play() && self.deeds(unit).went.is_none()
    }

    /// An auxiliary Fast aircraft can wait for a later battlegroup, unless it has begun.
    fn holds_up_the_group(&self, unit: UnitId) -> bool {
        let due = || self.is_under_way(unit) || self.group.is_some_and(|first| self.in_one_group(unit, first));
        self.must_fly(unit) && self.is_open(unit) && due()
    }

    pub(crate) fn permits(&self, unit: UnitId, verb: Verb) -> Result<(), Refusal> {
        let decision = self.decision_due().ok_or(Refusal::Because("the game is over"))?;
        if !self.table.knows(unit) {
            return Err(Refusal::Because("there is no such unit"));
        }
        let (piece, refuse) = (self.table.piece(unit), |reason| Err(Refusal::Unit(unit, reason)));
        match (decision.question, verb) {
            (Question::CarryOn, _) => Err(Refusal::Because("the game waits to be told to carry on")),
            _ if !piece.alive() => refuse("is destroyed"),
            _ if self.table.side(unit) != decision.side => refuse("is not on the side whose turn it is"),
            (Question::Deploy, Verb::Deploy) if self.table.waits_to_deploy(unit) => Ok(()),
            (Question::Deploy, Verb::Deploy) if piece.deployed => refuse("is already deployed"),
            (Question::Deploy, Verb::Deploy) => refuse("does not start on the table"),
            (Question::Deploy, _) => Err(Refusal::Because("every squad must be deployed first")),
            (Question::AntiAir { .. }, Verb::React) if decision.unit == Some(unit) => Ok(()),
            (Question::AntiAir { .. }, _) => Err(Refusal::Because("the squad that is asked must fire or hold first")),
            _ if piece.has(Status::Activated) => refuse("has already activated this round"),
            _ if self.profile(unit).harness && !piece.deployed => refuse("must be called down by infantry"),
            _ if !self.is_fresh(unit) => refuse("is In Reserve until this round ends"),
            (Question::NextSquad { .. }, _) if !self.is_open(unit) => refuse("is not in the active battlegroup"),
            (Question::Battlegroup | Question::FirstGo, _) if !self.may_lead(unit) => match self.precedence(unit) {
                1 => refuse("acts after all of its side's other battlegroups"),
                _ => refuse("is auxiliary: activate a battlegroup, and it may tag along"),
            },
            _ => self.able_to(unit, verb),
        }
    }

    /// Checks an order in full. One that takes a squad to a place gives back the way that it goes.
    pub(crate) fn validate(&self, order: &Order) -> Result<Option<Travel>, Refusal> {
        let Action { unit, verb, ref aim } = *match order {
            Order::Act(action) => action,
            Order::Decline => {
                let due = self.decision_due().ok_or(Refusal::Because("the game is over"))?;
                return due.question.declining().map(|_| None).ok_or(Refusal::Because("there is nothing to decline"));
            }
            Order::Rule(ruling) => return check_ruling(self, ruling).map(|()| None),
        };
        self.permits(unit, verb)?;
        aim.suits(verb)?;
        match (verb, aim) {
            (_, Aim::Place { to, posts, .. }) => return Mover::new(self, unit, verb)?.measured(*to, posts).map(Some),
            (Verb::React, Aim::Target(attack)) => self.interception(unit, attack, Detail::Bare).map(drop),
            (_, Aim::Target(attack)) => self.may_fire(unit, verb, attack),
            (Verb::Harness, Aim::Spot(at)) => self.may_call_down(unit, *at).map(drop),
            (_, Aim::Spot(at)) => match self.destructible_at(*at) {
                Some(piece) if self.building_of(unit) == Some(piece) => Err(Refusal::Unit(unit, "is inside it")),
                Some(piece) => Self::fires(&self.demolition(unit, piece, Detail::Bare), None),
                None => Err(Refusal::Because("there is no scenery there that can be destroyed")),
            },
            (Verb::Pass, Aim::Friend(friend)) => self.may_pass(unit, *friend).map(drop),
            (_, Aim::Friend(carrier)) => self.boarding(unit, *carrier).map(drop),
            (_, Aim::Nothing) => Ok(()),
        }
        .map(|()| None)
    }
}
