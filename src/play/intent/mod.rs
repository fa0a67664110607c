//! What the player is in the middle of choosing.

mod arranging;
mod guessing;
pub mod proposal;
mod quarry;
pub mod riposte;
#[cfg(test)]
mod tests;

use super::{Play, Proposal};
use arranging::Arrangement;
use bevy::prelude::*;
use farside_engine::game::Question;
use farside_engine::game::{Action, Attack, Author, Needs, Odds, Offer, Order, Part, Twist, UnitId, Verb};
use farside_engine::geometry::Point;
use guessing::Guess;

/// What the pointer is over.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pointer {
    pub ground: Option<Point>,
    pub unit: Option<UnitId>,
    /// Where a drag for facing began.
    pub anchor: Option<Point>,
}

/// Everything about an attack but the target that is clicked.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choices {
    pub split: Vec<(usize, Option<UnitId>)>,
    pub twist: Twist,
    pub spotter: Option<UnitId>,
    pub boost: Option<usize>,
    pub share: Option<u8>,
    pub zone: Option<Part>,
}

impl Choices {
    pub fn against(&self, target: UnitId) -> Attack {
        let Self { twist, spotter, boost, share, zone, .. } = *self;
        Attack { target, split: self.split.clone(), twist, spotter, boost, share, zone }
    }
}

#[derive(Resource, Default)]
pub struct Intent {
    /// The orders on offer that there is something to pick for.
    pub usable: Vec<Offer>,
    pub selected: Option<UnitId>,
    pub verb: Option<Verb>,
    pub pointer: Pointer,
    pub choices: Choices,
    /// A squadron's move waits for its models to be placed one by one.
    pub arranges: bool,
    pub arrangement: Option<Arrangement>,
    /// What a click would do.
    pub proposal: Option<Proposal>,
    /// The odds on each enemy that a click would attack, the best first.
    pub targets: Vec<Odds>,
    /// A point on each piece of scenery that it could demolish, while that order is armed.
    pub marks: Vec<Point>,
    /// An order that is fatal, or leaves squads idle, and waits to be confirmed.
    pub doubt: Option<Order>,
    /// Why the last click did nothing.
    pub complaint: Option<String>,
    /// The active battlegroup has nothing left to wait for.
    spent: bool,
    followed: Option<u64>,
    proposed_for: Option<Inputs>,
    ranked_for: Option<(u64, Option<Offer>, Option<Verb>, Choices)>,
}

type Inputs = (u64, Option<UnitId>, Option<Verb>, Pointer, Choices, Option<Arrangement>);

impl Intent {
    /// Keeps the selection in step with the game, and the proposal with the pointer.
    pub fn update(&mut self, play: &Play) {
        let Some(decision) = play.asking() else {
            *self = Self { pointer: Pointer { anchor: None, ..self.pointer }, arranges: self.arranges, ..default() };
            return;
        };
        if self.followed.replace(play.revision) != Some(play.revision) {
            (self.complaint, self.doubt) = (None, None);
            // Looking for a place is slow, and only a passenger or an aircraft that can Leave is likely to have none.
            let cramped =
                |offer: &Offer| offer.verb == Verb::Muster || play.shown.verbs(offer.unit).contains(&Verb::Leave);
            let travels = |offer: &Offer| offer.verb.needs() == Needs::Place && !cramped(offer);
            self.usable = play.shown.offers();
            self.usable.retain(|offer| travels(offer) || play.shown.can_complete(*offer));
            self.spent = decision.question == Question::NextSquad { may_end: true } && self.guess(play).is_spent();
            self.select(self.guess(play).unit(decision), play);
        }
        let attack = self.attack(play).filter(|_| decision.question.reaction().is_none());
        let ranking = (play.revision, attack, self.verb, self.choices.clone());
        if self.ranked_for.as_ref() != Some(&ranking) {
            let attack = attack.filter(|offer| self.usable.contains(offer));
            self.targets = attack.map_or(Vec::new(), |offer| quarry::ranked(play, offer, &self.choices));
            let demolition = self.selected.zip(self.verb.filter(|verb| *verb == Verb::Demolish));
            self.marks = demolition.map_or(Vec::new(), |(unit, verb)| play.shown.spots(Offer { unit, verb }));
            self.ranked_for = Some(ranking);
        }
        let inputs =
            (play.revision, self.selected, self.verb, self.pointer, self.choices.clone(), self.arrangement.clone());
        if self.proposed_for.as_ref() != Some(&inputs) {
            self.proposal = Proposal::of(self, play, decision);
            self.proposed_for = Some(inputs);
        }
    }

    pub fn guess<'a>(&'a self, play: &'a Play) -> Guess<'a> {
        Guess { play, usable: &self.usable }
    }

    /// The order that a click on an enemy would give.
    pub fn attack(&self, play: &Play) -> Option<Offer> {
        let (unit, armed) = (self.selected?, self.verb.filter(|verb| verb.needs() == Needs::Target));
        Some(Offer { unit, verb: armed.unwrap_or_else(|| quarry::usual_attack(play, unit)) })
    }

    pub fn placing(&self) -> bool {
        self.verb.is_some_and(|verb| verb.needs() == Needs::Place)
    }

    /// Whether the order that is armed is given by a click on the ground.
    pub fn wants_ground(&self) -> bool {
        self.verb.is_some_and(|verb| matches!(verb.needs(), Needs::Place | Needs::Spot))
    }

    /// Selects a unit, and arms the order that it most likely wants.
    pub fn select(&mut self, unit: Option<UnitId>, play: &Play) {
        (self.selected, self.complaint, self.arrangement, self.choices) = (unit, None, None, default());
        self.verb = unit.and_then(|unit| self.guess(play).verb(unit));
    }

    /// Selects a unit that can act, or the transport that must act before it, or says why it cannot.
    pub fn pick(&mut self, unit: UnitId, play: &Play) {
        let (game, guess) = (&play.shown, self.guess(play));
        let mut outwards = std::iter::successors(Some(unit), |unit| game.table().carrier(*unit));
        let unit = outwards.find(|other| guess.can(unit, Verb::Done) && guess.is_useful(*other)).unwrap_or(unit);
        let verdicts: Vec<_> = game.verbs(unit).into_iter().map(|verb| game.may(unit, verb)).collect();
        match verdicts.last() {
            Some(Err(refusal)) if verdicts.iter().all(Result::is_err) => {
                self.complaint = Some(refusal.explain(game.table()))
            }
            _ => self.select(Some(unit), play),
        }
    }

    pub fn select_next(&mut self, play: &Play) {
        let mut useful = self.guess(play).useful();
        let next = useful.clone().find(|unit| Some(*unit) > self.selected).or(useful.next());
        drop(useful);
        self.select(next.or(self.usable.first().map(|offer| offer.unit)), play);
    }

    /// Declines the question, unless that would leave squads of the battlegroup idle and must be confirmed.
    pub fn decline(&mut self, play: &mut Play) {
        match self.guess(play).overlooked()[..] {
            [] => self.give(Order::Decline, play),
            _ => self.doubt = Some(Order::Decline),
        }
    }

    /// As a standing answer does, so that Undo takes back the order before it too.
    pub fn end_if_spent(&mut self, play: &mut Play) {
        if self.spent && play.give(Order::Decline, Author::Machine).is_ok() {
            self.update(play);
        }
    }

    /// A press on an order's button.
    pub fn choose(&mut self, unit: UnitId, verb: Verb, play: &mut Play) {
        match play.shown.may(unit, verb) {
            Err(refusal) => self.complaint = Some(refusal.explain(play.shown.table())),
            Ok(()) if verb.needs() == Needs::Nothing => self.give(Action::plain(unit, verb).into(), play),
            Ok(()) if self.verb == Some(verb) => self.complaint = None,
            Ok(()) => (self.verb, self.complaint, self.arrangement, self.choices) = (Some(verb), None, None, default()),
        }
    }

    /// Gives the proposed order, unless it is illegal, must be confirmed as fatal, or is to be arranged first.
    pub fn commit(&mut self, play: &mut Play) {
        let Some(Proposal { action, preview, .. }) = self.proposal.clone() else { return };
        match preview.travel {
            Some((travel, _)) if travel.fatal => self.doubt = Some(action.into()),
            Some((travel, _)) if self.arranges && travel.tracks.len() > 1 => {
                self.arrangement = Some(Arrangement::new(action, &travel))
            }
            _ => self.give(action.into(), play),
        }
    }

    pub fn confirm_arrangement(&mut self, play: &mut Play) {
        if let Some(arrangement) = self.arrangement.take() {
            self.give(arrangement.action.into(), play);
        }
    }

    pub fn give(&mut self, order: Order, play: &mut Play) {
        self.complaint = play.give(order, Author::Human).err().map(|refusal| refusal.explain(play.shown.table()));
    }
}
