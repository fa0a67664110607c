//! The one interface between a game and everything that serves it: window, terminal and bots.

use super::{
    Action, Card, Decision, Needs, Offer, Order, Preview, Reach, Record, Refusal, Table, Travel, UnitId, Verb,
};
use crate::{
    board::Sight,
    dice::Dice,
    environment::Forecast,
    figure::Figure,
    geometry::{Inches, Point},
    steel_rift::SteelRift,
};
use serde::{Deserialize, Serialize};
use std::ops::{Deref, DerefMut};

pub trait Ruleset {
    fn table(&self) -> &Table;

    /// None once the game is over.
    fn decision(&self) -> Option<Decision>;

    /// The kinds of order that concern a unit at this stage of the game, allowed or not.
    fn verbs(&self, unit: UnitId) -> Vec<Verb>;

    /// Whether a unit may be given a kind of order now, whatever is picked for it.
    fn may(&self, unit: UnitId, verb: Verb) -> Result<(), Refusal>;

    /// How many more orders a unit's present or coming activation allows.
    fn orders_left(&self, unit: UnitId) -> usize;

    fn check(&self, order: &Order) -> Result<(), Refusal>;

    /// Everything that happens before the first decision.
    fn open(&mut self, dice: &mut Dice) -> Vec<Record>;

    /// Carries out an order and all that follows, up to the next decision. A refused order changes nothing.
    fn resolve(&mut self, order: &Order, dice: &mut Dice) -> Result<Vec<Record>, Refusal>;

    /// Plays back an event. No rule is consulted.
    fn apply(&mut self, record: &Record);

    fn preview(&self, action: &Action, forecast: &Forecast) -> Preview;

    /// Where a unit could go by an order, were it free to take it.
    fn reach(&self, unit: UnitId, verb: Verb) -> Result<Box<dyn Reach + '_>, Refusal>;

    /// Some legal points for an order that needs one, spread over all that it could pick. Empty if it has none.
    fn spots(&self, offer: Offer) -> Vec<Point>;

    /// How many more times a unit can take an order in this game, if there is a limit.
    fn uses(&self, unit: UnitId, verb: Verb) -> Option<u8>;

    /// The distance that an order allows, with its reasons.
    fn allowance(&self, unit: UnitId, verb: Verb) -> Option<Figure>;

    /// The sight that an attack would be judged by, whichever way the viewer faces. None unless both are in play.
    fn sight(&self, unit: UnitId, target: UnitId) -> Option<Sight>;

    /// The distance that an attack between two units in play would be judged by.
    fn distance(&self, unit: UnitId, target: UnitId) -> Inches {
        self.table().distance(unit, target)
    }

    fn card(&self, unit: UnitId) -> Card;

    /// Applies the certain part of a legal action, rolls nothing, and leaves the activation open.
    fn suppose(&mut self, action: &Action, travel: Option<&Travel>);

    /// What an action is expected to gain, in tons or points, apart from where it leaves the unit. None if it is illegal.
    fn gain(&self, action: &Action) -> Option<f64>;

    /// Whether a state read from a file can be played without meeting a broken reference.
    fn check_soundness(&self) -> Result<(), String>;

    /// Whether an event read from a file can be applied to this state.
    fn admits(&self, record: &Record) -> bool;

    /// The game as it was before its first event.
    fn restarted(&self) -> Game;

    /// Every kind of order that is allowed now. Declining is allowed where the question says so.
    fn offers(&self) -> Vec<Offer> {
        let Some(decision) = self.decision() else { return Vec::new() };
        let offers = self
            .table()
            .force(decision.side)
            .flat_map(|unit| self.verbs(unit).into_iter().map(move |verb| Offer { unit, verb }));
        offers.filter(|offer| self.may(offer.unit, offer.verb).is_ok()).collect()
    }

    /// The units, friend or foe, on which an offered order is legal.
    fn targets(&self, Offer { unit, verb }: Offer) -> Vec<UnitId> {
        let legal = |target: &UnitId| self.check(&Action::against(unit, verb, *target).into()).is_ok();
        self.reaction_target().map_or_else(
            || self.table().in_play().filter(legal).collect(),
            |at| [at].into_iter().filter(legal).collect(),
        )
    }

    /// The unit that may now be fired on out of turn. An aircraft may be before it has come on to the table.
    fn reaction_target(&self) -> Option<UnitId> {
        Some(self.decision()?.question.reaction()?.1)
    }

    /// Whether there is anything to pick for an offered order.
    fn can_complete(&self, offer: Offer) -> bool {
        match offer.verb.needs() {
            Needs::Nothing => true,
            Needs::Place => self.reach(offer.unit, offer.verb).is_ok_and(|reach| reach.anywhere().is_some()),
            Needs::Spot => !self.spots(offer).is_empty(),
            Needs::Target | Needs::Friend => !self.targets(offer).is_empty(),
        }
    }
}

/// A game of any ruleset. It holds no dice, so nothing that is handed one can see the future.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Game {
    SteelRift(Box<SteelRift>),
    Dropzone(Box<crate::dropzone::Dropzone>),
}

impl Deref for Game {
    type Target = dyn Ruleset;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::SteelRift(game) => &**game,
            Self::Dropzone(game) => &**game,
        }
    }
}

impl DerefMut for Game {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::SteelRift(game) => &mut **game,
            Self::Dropzone(game) => &mut **game,
        }
    }
}
