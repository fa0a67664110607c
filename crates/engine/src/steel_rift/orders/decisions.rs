//! Whose decision it is, and which orders are legal.

use crate::figure::Detail;
use crate::game::{
    Action, Aim, Attack, Decision, Offer, Order, Question, Refusal, Ruleset, Side, Status, Travel, UnitId, Verb,
    check_ruling,
};
use crate::steel_rift::SteelRift;
use crate::steel_rift::movement::Mover;

impl SteelRift {
    pub(crate) fn decision_due(&self) -> Option<Decision> {
        if self.table.outcome.is_some() {
            return None;
        }
        let (question, unit) = match (self.reaction_due(), &self.activation) {
            _ if self.table.is_rout() => (Question::CarryOn, None),
            (Some((question, unit)), _) => (question, Some(unit)),
            (None, Some(now)) if self.exchange.is_some() || self.is_spent(now.unit) => (Question::CarryOn, None),
            (None, Some(now)) => (Question::NextOrder, Some(now.unit)),
            _ if self.table.round == 0 && self.must_deploy(self.table.turn) => (Question::Deploy, None),
            _ if self.table.round == 0 => (Question::CarryOn, None),
            _ if self.has_fresh_unit(self.table.turn) => (Question::Activate, None),
            _ => (Question::Overdrive, None),
        };
        Some(Decision { side: unit.map_or(self.table.turn, |unit| self.table.side(unit)), question, unit })
    }

    /// What must be answered before the active unit goes on, and for which unit.
    pub(crate) fn reaction_due(&self) -> Option<(Question, UnitId)> {
        let in_play = |unit: &UnitId| self.table.piece(*unit).in_play();
        let now = self.activation.as_ref()?;
        if let Some(exchange) = &self.exchange {
            let asked = exchange.asking.iter().copied().find(in_play).filter(|_| in_play(&exchange.attacker))?;
            return Some((Question::ReturnFire { at: exchange.attacker }, asked));
        }
        if let Some(unit) = now.commanded.last().copied().filter(|unit| now.commanding && in_play(unit)) {
            return Some((Question::Shift, unit));
        }
        let mine = now.tripped.iter().find_map(|id| self.mines_near(now.unit).find(|mine| mine.id == *id))?;
        Some((Question::Mine { mine: mine.id, on: now.unit }, mine.owner))
    }

    pub(crate) fn must_deploy(&self, side: Side) -> bool {
        self.table.force(side).any(|unit| self.table.waits_to_deploy(unit))
    }

    pub(crate) fn is_fresh(&self, unit: UnitId) -> bool {
        self.table.piece(unit).in_play() && !self.table.piece(unit).has(Status::Activated)
    }

    pub(crate) fn has_fresh_unit(&self, side: Side) -> bool {
        self.table.force(side).any(|unit| self.is_fresh(unit))
    }

    /// Whether a unit is off the table or aboard, and has not acted. It may take a turn, but need not.
    fn is_in_reserve(&self, unit: UnitId) -> bool {
        let piece = self.table.piece(unit);
        self.table.round > 0 && !piece.deployed && piece.alive() && !piece.has(Status::Activated)
    }

    /// Whether a side could Muster, call a strike or lay a barrage.
    pub(crate) fn has_reserve(&self, side: Side) -> bool {
        let usable = |unit: UnitId, verb: Verb| {
            self.able_to(unit, verb).is_ok()
                && match verb {
                    Verb::Muster => self.can_complete(Offer { unit, verb }),
                    Verb::LayMine => self.mine_spots(unit, verb).next().is_some(),
                    _ => self
                        .table
                        .enemies(unit)
                        .any(|enemy| self.shots(unit, verb, &Attack::on(enemy), Detail::Bare).is_ok()),
                }
        };
        let mut reserves = self.table.force(side).filter(|unit| self.is_in_reserve(*unit));
        reserves.any(|unit| [Verb::Muster, Verb::Strike, Verb::LayMine].into_iter().any(|verb| usable(unit, verb)))
    }

    /// Whether a unit has no Redline marker, or could shed the one that it has.
    fn can_be_cool(&self, unit: UnitId) -> bool {
        !self.table.piece(unit).has(Status::Redline) || self.able_to(unit, Verb::Vent).is_ok()
    }

    /// Whether a unit could Overdrive, if need be after shedding a Redline marker.
    pub(crate) fn could_overdrive(&self, unit: UnitId) -> bool {
        self.strong_enough_to_overdrive(unit).is_ok() && self.can_be_cool(unit)
    }

    fn strong_enough_to_overdrive(&self, unit: UnitId) -> Result<(), Refusal> {
        let piece = self.table.piece(unit);
        let reason = match () {
            _ if !self.profile(unit).is_hev() => "is not an HE-V",
            _ if !piece.in_play() => "is destroyed",
            _ if piece.models[0].health.structure <= 1 => "has only 1 Structure left",
            _ if !self.has_fresh_unit(self.table.side(unit).other()) => "cannot Overdrive once every enemy has acted",
            _ => return Ok(()),
        };
        Err(Refusal::Unit(unit, reason))
    }

    /// The targets of an Engage that may answer it.
    pub(crate) fn may_return_fire(&self, target: UnitId, attacker: UnitId) -> bool {
        !self.table.piece(target).has(Status::Activated)
            && self.can_be_cool(target)
            && self.view(target, attacker).is_ok()
    }

    pub(crate) fn verbs_for(&self, unit: UnitId) -> Vec<Verb> {
        let or_vent =
            |verb| [verb].into_iter().chain(self.able_to(unit, Verb::Vent).is_ok().then_some(Verb::Vent)).collect();
        match self.decision_due().map(|decision| decision.question) {
            None | Some(Question::CarryOn) => vec![],
            Some(Question::Deploy) => vec![Verb::Deploy],
            Some(Question::Overdrive) if self.table.piece(unit).deployed => or_vent(Verb::Overdrive),
            Some(Question::ReturnFire { .. }) => or_vent(Verb::ReturnFire),
            Some(Question::Mine { .. }) => vec![Verb::Detonate],
            Some(Question::Shift) => vec![Verb::Shift],
            Some(_) => self.repertoire(unit),
        }
    }

    pub(crate) fn permits(&self, unit: UnitId, verb: Verb) -> Result<(), Refusal> {
        let decision = self.decision_due().ok_or(Refusal::Because("the game is over"))?;
        if !self.table.knows(unit) {
            return Err(Refusal::Because("there is no such unit"));
        }
        let (piece, asked) = (self.table.piece(unit), decision.unit == Some(unit));
        let refuse = |reason| Err(Refusal::Unit(unit, reason));
        let cool = || if piece.has(Status::Redline) { refuse("is Redlined") } else { Ok(()) };
        match (decision.question, verb) {
            (Question::CarryOn, _) => Err(Refusal::Because("the game waits to be told to carry on")),
            // A mine outlives the unit that laid it.
            (Question::Mine { .. }, Verb::Detonate) if asked => Ok(()),
            (Question::Mine { .. }, _) => Err(Refusal::Because("the mine must be set off or held first")),
            _ if !piece.alive() => refuse("is destroyed"),
            _ if self.table.side(unit) != decision.side => refuse("is not on the side whose turn it is"),
            (Question::Deploy, Verb::Deploy) if piece.deployed => refuse("is already deployed"),
            (Question::Deploy, Verb::Deploy) if !self.table.waits_to_deploy(unit) => {
                refuse("does not start on the table")
            }
            (Question::Deploy, Verb::Deploy) => Ok(()),
            (Question::Deploy, _) => Err(Refusal::Because("every unit must be deployed first")),
            (Question::Shift, Verb::Shift) if asked => Ok(()),
            (Question::Shift, _) => Err(Refusal::Because("the commanded unit must shift or stay put first")),
            (_, Verb::Vent) if asked || decision.unit.is_none() => self.able_to(unit, verb),
            (Question::Overdrive, Verb::Overdrive) => self.strong_enough_to_overdrive(unit).and_then(|()| cool()),
            (Question::Overdrive, _) if self.is_in_reserve(unit) => self.able_to(unit, verb),
            (Question::Overdrive, _) => Err(Refusal::Because("this side has no fresh unit: it may Overdrive or pass")),
            (Question::ReturnFire { .. }, Verb::ReturnFire) if asked => cool(),
            (Question::ReturnFire { .. }, _) => {
                Err(Refusal::Because("the unit under fire must return it or hold first"))
            }
            (_, Verb::Deploy) => Err(Refusal::Because("deployment is over")),
            (_, Verb::ReturnFire) => refuse("is not under fire"),
            (_, Verb::Overdrive) => Err(Refusal::Because("Overdrive is for a side with no fresh unit left")),
            _ => match decision.unit {
                Some(active) if active != unit => Err(Refusal::Unit(active, "must finish its activation first")),
                None if piece.has(Status::Activated) => refuse("has already activated this round"),
                _ => self.able_to(unit, verb),
            },
        }
    }

    /// Checks an order in full. One that moves a unit gives back the way that it goes.
    pub(crate) fn validate(&self, order: &Order) -> Result<Option<Travel>, Refusal> {
        let due = || self.decision_due().ok_or(Refusal::Because("the game is over"));
        let Action { unit, verb, ref aim } = *match order {
            Order::Act(action) => action,
            Order::Decline => {
                return due()?
                    .question
                    .declining()
                    .map(|_| None)
                    .ok_or(Refusal::Because("there is nothing to decline"));
            }
            Order::Rule(ruling) => return check_ruling(self, ruling).map(|()| None),
        };
        self.permits(unit, verb)?;
        aim.suits(verb)?;
        match aim {
            Aim::Nothing => Ok(None),
            Aim::Place { to, posts, .. } => Mover::new(self, unit, verb)?.measured(*to, posts).map(Some),
            Aim::Target(attack) => self.shots(unit, verb, attack, Detail::Bare).map(|_| None),
            Aim::Spot(at) => self.check_spot(unit, verb, *at).map(|()| None),
            Aim::Friend(friend) => self.favour(unit, verb, *friend).map(|_| None),
        }
    }
}
