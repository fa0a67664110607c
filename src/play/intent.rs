//! What the player is in the middle of choosing.

use super::{Play, Proposal};
use bevy::prelude::*;
use farside_engine::game::{Action, Author, Needs, Offer, Order, Question, Twist, UnitId, Verb};
use farside_engine::geometry::Point;

/// What the pointer is over.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pointer {
    pub ground: Option<Point>,
    pub unit: Option<UnitId>,
    /// Where a drag for facing began.
    pub anchor: Option<Point>,
}

#[derive(Resource, Default)]
pub struct Intent {
    pub selected: Option<UnitId>,
    pub verb: Option<Verb>,
    pub pointer: Pointer,
    /// Guns that are held, or pointed at another target than the one clicked.
    pub split: Vec<(usize, Option<UnitId>)>,
    pub twist: Twist,
    /// What a click would do.
    pub proposal: Option<Proposal>,
    /// A fatal order that waits to be confirmed.
    pub doubt: Option<Action>,
    /// Why the last click did nothing.
    pub complaint: Option<String>,
    followed: Option<u64>,
    proposed_for: Option<Inputs>,
}

type Inputs = (u64, Option<UnitId>, Option<Verb>, Pointer, Vec<(usize, Option<UnitId>)>, Twist);

impl Intent {
    /// Keeps the selection in step with the game, and the proposal with the pointer.
    pub fn update(&mut self, play: &Play) {
        let Some(decision) = play.asking() else {
            *self = Self { pointer: Pointer { anchor: None, ..self.pointer }, ..default() };
            return;
        };
        if self.followed.replace(play.revision) != Some(play.revision) {
            (self.complaint, self.doubt) = (None, None);
            let offers = play.shown.offers();
            let only = offers.iter().all(|offer| offer.unit == offers[0].unit);
            let obvious = offers.first().filter(|_| only || decision.question == Question::Deploy);
            self.select(obvious.map(|offer| offer.unit), play);
        }
        let inputs = (play.revision, self.selected, self.verb, self.pointer, self.split.clone(), self.twist);
        if self.proposed_for.as_ref() != Some(&inputs) {
            self.proposal = Proposal::of(self, play, decision);
            self.proposed_for = Some(inputs);
        }
    }

    pub fn placing(&self) -> bool {
        self.verb.is_some_and(|verb| verb.needs() == Needs::Place)
    }

    /// Selects a unit, and arms the order that it most likely wants.
    pub fn select(&mut self, unit: Option<UnitId>, play: &Play) {
        let game = &play.shown;
        (self.selected, self.complaint) = (unit, None);
        self.split.clear();
        self.verb = unit.and_then(|unit| {
            let allowed = |verb: &Verb| game.may(unit, *verb).is_ok();
            let usable =
                |verb: &Verb| verb.needs() == Needs::Place || !game.targets(Offer { unit, verb: *verb }).is_empty();
            let under_way = play.asking().is_some_and(|decision| decision.unit == Some(unit));
            let preference: &[Verb] = if under_way {
                &[Verb::ReturnFire, Verb::Smash, Verb::Engage, Verb::Move, Verb::Jump]
            } else {
                &[Verb::Deploy, Verb::Move, Verb::Jump, Verb::Engage]
            };
            preference.iter().copied().filter(allowed).find(usable)
        });
    }

    /// Selects a unit that can act, or says why it cannot.
    pub fn pick(&mut self, unit: UnitId, play: &Play) {
        let game = &play.shown;
        let verdicts: Vec<_> = game.verbs(unit).into_iter().map(|verb| game.may(unit, verb)).collect();
        match verdicts.last() {
            Some(Err(refusal)) if verdicts.iter().all(Result::is_err) => {
                self.complaint = Some(refusal.explain(game.table()))
            }
            _ => self.select(Some(unit), play),
        }
    }

    pub fn select_next(&mut self, play: &Play) {
        let offers = play.shown.offers();
        let next = offers.iter().find(|offer| Some(offer.unit) > self.selected).or(offers.first());
        self.select(next.map(|offer| offer.unit), play);
    }

    /// A press on an order's button.
    pub fn choose(&mut self, unit: UnitId, verb: Verb, play: &mut Play) {
        match play.shown.may(unit, verb) {
            Err(refusal) => self.complaint = Some(refusal.explain(play.shown.table())),
            Ok(()) if verb.needs() == Needs::Nothing => self.give(Action::plain(unit, verb).into(), play),
            Ok(()) => (self.verb, self.complaint) = (Some(verb), None),
        }
    }

    /// Gives the proposed order, unless it is illegal, or fatal and so must be confirmed.
    pub fn commit(&mut self, play: &mut Play) {
        let Some(Proposal { action, preview, .. }) = self.proposal.clone() else { return };
        if preview.travel.is_some_and(|(travel, _)| travel.fatal) {
            self.doubt = Some(action);
        } else {
            self.give(action.into(), play);
        }
    }

    pub fn give(&mut self, order: Order, play: &mut Play) {
        self.complaint = play.give(order, Author::Human).err().map(|refusal| refusal.explain(play.shown.table()));
    }
}
