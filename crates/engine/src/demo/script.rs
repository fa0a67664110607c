//! A demo's steps, and playing them. Each says what is wanted, and the engine says what comes of it.

use super::facts::{Fact, facts};
use super::measure::{Measurement, of_action};
use crate::game::{
    Action, Author, BySide, Game, Needs, Offer, Order, Player, Question, Refusal, Ruling, Session, Status, UnitId, Verb,
};
use crate::geometry::{Bearing, Point};
use serde::Deserialize;

/// More orders than it takes for every unit of a game to do nothing.
const PATIENCE: usize = 500;
/// Tries at an opening in which the right side wins the initiative.
const OPENINGS: u64 = 64;

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub enum Intent {
    /// To a place, or as far towards it as the unit can go.
    Go(String, Verb, Point),
    /// An order on another unit.
    Aim(String, Verb, String),
    /// An order on a point.
    Spot(String, Verb, Point),
    Do(String, Verb),
    /// The referee marks the unit.
    Mark(String, Status),
    /// The referee gives the unit's side a mine.
    Mine(String, Point),
    /// Every unit that has not acted does nothing.
    EndRound,
}

impl Intent {
    /// The unit that is given an order, and the order.
    pub(super) fn order(&self) -> Option<(&str, Verb)> {
        match self {
            Self::Go(unit, verb, _) | Self::Aim(unit, verb, _) | Self::Spot(unit, verb, _) | Self::Do(unit, verb) => {
                Some((unit, *verb))
            }
            Self::Mark(..) | Self::Mine(..) | Self::EndRound => None,
        }
    }

    pub(crate) fn units(&self) -> impl Iterator<Item = &str> {
        let other = match self {
            Self::Aim(_, _, unit) | Self::Mark(unit, _) | Self::Mine(unit, _) => Some(unit.as_str()),
            _ => None,
        };
        self.order().map(|(unit, _)| unit).into_iter().chain(other)
    }

    /// What is wrong with it, whatever game it is played in.
    pub(crate) fn flaw(&self) -> Option<String> {
        if let Self::Go(.., at) | Self::Spot(.., at) | Self::Mine(_, at) = self
            && !(0.0..=1000.0).contains(&at.length())
        {
            return Some("that place is on no table".into());
        }
        let (_, verb) = self.order()?;
        let (fits, form) = match verb.needs() {
            Needs::Place => (matches!(self, Self::Go(..)), "Go(unit, order, place)"),
            Needs::Spot => (matches!(self, Self::Spot(..)), "Spot(unit, order, place)"),
            Needs::Target | Needs::Friend => (matches!(self, Self::Aim(..)), "Aim(unit, order, other unit)"),
            Needs::Nothing => (matches!(self, Self::Do(..)), "Do(unit, order)"),
        };
        (!fits).then(|| format!("{verb} is written as {form}"))
    }
}

/// A step that could not be taken.
#[derive(Clone, Debug)]
pub(super) struct Balk {
    /// How many records came before it.
    pub after: usize,
    pub unit: UnitId,
    pub verb: Option<Verb>,
    pub why: String,
}

/// A script, played to its end.
pub(super) struct Performance {
    pub session: Session,
    pub balks: Vec<Balk>,
    /// Those of the orders that were wanted, whether or not they could be given.
    pub measurements: Vec<Measurement>,
    pub facts: Vec<Fact>,
}

impl Performance {
    pub fn of(game: &Game, script: &[Intent], seed: u64) -> Self {
        let session = opened(game, script, seed);
        let mut performance = Self { session, balks: Vec::new(), measurements: Vec::new(), facts: Vec::new() };
        script.iter().for_each(|intent| performance.take(intent));
        performance.facts = facts(&performance.session, &performance.balks);
        performance
    }

    fn game(&self) -> &Game {
        self.session.game()
    }

    fn take(&mut self, intent: &Intent) {
        // A unit that the rule bars has no steps, and nothing can be done to it.
        let Some(units) = intent.units().map(|name| named(self.game(), name)).collect::<Option<Vec<_>>>() else {
            return;
        };
        let Some(&unit) = units.first() else {
            let round = self.game().table().round;
            return self.idle_while(|game| game.table().round == round);
        };
        if let Some((_, verb)) = intent.order().filter(|_| self.game().table().piece(unit).alive()) {
            self.wait_for(unit, verb);
        }
        let after = self.session.records().count();
        let order = self.order(intent, &units);
        if let Ok(Order::Act(action)) = &order {
            let drawn = of_action(self.game(), action, after);
            self.measurements.extend(drawn);
        }
        if let Err(refusal) = order.and_then(|order| self.session.play(order, Author::Machine).map(drop)) {
            let (table, verb) = (self.game().table(), intent.order().map(|(_, verb)| verb));
            let why = match refusal {
                Refusal::Unit(about, reason) if about == unit => format!("it {reason}"),
                other => other.explain(table),
            };
            // An order that ends an activation has nothing left to do once the activation is over.
            if verb != Some(Verb::Done) {
                self.balks.push(Balk { after, unit, verb, why });
            }
        }
        self.idle_while(|game| game.decision().is_some_and(|decision| is_reaction(decision.question)));
    }

    fn order(&self, intent: &Intent, units: &[UnitId]) -> Result<Order, Refusal> {
        let (game, unit) = (self.game(), units[0]);
        Ok(match *intent {
            Intent::Go(_, verb, wanted) => {
                game.may(unit, verb)?;
                let reach = game.reach(unit, verb)?;
                let to = reach.nearest(wanted).map_or(wanted, |travel| travel.end());
                Action::to(unit, verb, to, Some(Bearing::between(game.table().piece(unit).at(), wanted))).into()
            }
            Intent::Aim(_, verb, _) => Action::against(unit, verb, units[1]).into(),
            Intent::Spot(_, verb, at) => Action::at(unit, verb, at).into(),
            Intent::Do(_, verb) => Action::plain(unit, verb).into(),
            Intent::Mark(_, status) => Ruling::Mark { unit, status, on: true }.into(),
            Intent::Mine(_, at) => Ruling::AddMine { side: game.table().side(unit), at }.into(),
            Intent::EndRound => Order::Decline,
        })
    }

    /// Others do nothing until the unit may be given an order, or the round is over.
    fn wait_for(&mut self, unit: UnitId, wanted: Verb) {
        let round = self.game().table().round;
        for _ in 0..PATIENCE {
            let (game, table) = (self.game(), self.game().table());
            let called = game.verbs(unit).into_iter().any(|verb| game.may(unit, verb).is_ok());
            let spent = (table.piece(unit).has(Status::Activated) && wanted != Verb::Overdrive) || table.round != round;
            if called || spent || !self.idle(Some(unit)) {
                return;
            }
        }
    }

    fn idle_while(&mut self, waiting: impl Fn(&Game) -> bool) {
        for _ in 0..PATIENCE {
            if !waiting(self.game()) || !self.idle(None) {
                return;
            }
        }
    }

    /// The least that the side to play can do, if there is such a thing.
    fn idle(&mut self, spared: Option<UnitId>) -> bool {
        let offers = self.game().offers();
        let rests = offers.iter().filter(|offer| matches!(offer.verb, Verb::Done) && Some(offer.unit) != spared);
        let exits = offers.iter().filter(|offer| offer.verb == Verb::Leave);
        let plain = |offer: &Offer| Order::from(Action::plain(offer.unit, offer.verb));
        let mut orders = rests.map(plain).chain([Order::Decline]).chain(exits.map(plain));
        orders.any(|order| self.session.play(order, Author::Machine).is_ok())
    }
}

fn is_reaction(question: Question) -> bool {
    question.reaction().is_some() || matches!(question, Question::Mine { .. } | Question::Shift | Question::CarryOn)
}

fn named(game: &Game, name: &str) -> Option<UnitId> {
    game.table().units().find(|unit| crate::id::Id::new(game.table().name(*unit)) == crate::id::Id::new(name))
}

/// The first opening, from a seed on, in which the side that the script begins with has the first turn.
fn opened(game: &Game, script: &[Intent], seed: u64) -> Session {
    let open = |attempt: u64| Session::new(game.clone(), seed ^ (attempt << 48), &[], BySide::both(Player::Human));
    let first = script.iter().take_while(|intent| **intent != Intent::EndRound).find_map(Intent::order);
    let side = first.and_then(|(name, _)| named(game, name)).map(|unit| game.table().side(unit));
    let suits = |session: &Session| side.is_none_or(|side| session.game().table().turn == side);
    (0..OPENINGS).map(open).find(suits).unwrap_or_else(|| open(0))
}
