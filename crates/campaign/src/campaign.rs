//! A campaign being played: its state, dice, players and history. This is also what a save holds.

use crate::counsel::{self, Advice};
use crate::event::{Event, Mood, News, Record};
use crate::order::{Order, Refusal, require};
use crate::rules::{Resolver, Setup, open};
use crate::state::{Landing, Phase, Seat, State};
use farside_ai::Bot;
use farside_engine::dice::Dice;
use farside_engine::files::{Kind, Problem, Problems, Source, Version, write_value};
use farside_engine::game::{BySide, Player, Session, Side};
use serde::{Deserialize, Serialize};
use std::path::Path;

/// A bot that has given so many orders in one turn ends it.
const MOST_BOT_ORDERS: usize = 40;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Campaign {
    version: Version,
    pub seed: u64,
    /// The nations that people play.
    humans: Vec<Seat>,
    /// Who plays for bots and militia on the table.
    skill: Player,
    dice: Dice,
    state: State,
    /// There is one just while an invasion is being fought.
    skirmish: Option<Session>,
    history: Vec<Record>,
}

impl Campaign {
    pub fn new(setup: &Setup) -> Result<Self, Refusal> {
        let state = open(setup)?;
        let humans = state.seats().filter(|seat| setup.nations[seat.index()].1).collect();
        let (seed, skill, dice) = (setup.seed, setup.skill, Dice::new(setup.seed, &[]));
        Ok(Self { version: Version, seed, humans, skill, dice, state, skirmish: None, history: Vec::new() })
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn history(&self) -> &[Record] {
        &self.history
    }

    pub fn humans(&self) -> &[Seat] {
        &self.humans
    }

    pub fn is_human(&self, seat: Seat) -> bool {
        self.humans.contains(&seat)
    }

    /// Hands a nation to a person or to a bot.
    pub fn seat(&mut self, seat: Seat, human: bool) {
        self.humans.retain(|other| *other != seat);
        self.humans.extend(human.then_some(seat));
        self.humans.sort();
        self.man_the_table();
    }

    /// The nation whose decision is due. In an invasion that is the invader, unless only the defender is a person.
    pub fn due(&self) -> Option<Seat> {
        match self.state.phase {
            Phase::Orders(seat) => Some(seat),
            Phase::Standoff { sides, first_stands, .. } => Some(sides[usize::from(first_stands)]),
            Phase::Invasion { landing, .. } => self
                .belligerents(landing)
                .0
                .into_iter()
                .flatten()
                .find(|seat| self.is_human(*seat))
                .or(Some(landing.seat)),
            Phase::Over(_) => None,
        }
    }

    /// The nation whose decision is due, if a person plays it.
    pub fn asking(&self) -> Option<Seat> {
        self.due().filter(|seat| self.is_human(*seat))
    }

    /// The nations on each side of the table. An independent world's militia is nobody's.
    pub fn belligerents(&self, landing: Landing) -> BySide<Option<Seat>> {
        BySide([Some(landing.seat), self.state.owner(landing.world)])
    }

    pub fn check(&self, order: &Order) -> Result<(), Refusal> {
        self.state.check(order)?;
        let unfinished = self.skirmish.as_ref().is_some_and(|session| session.to_play().is_some());
        require!(!unfinished, "the skirmish has not been played to its end");
        Ok(())
    }

    /// Carries out an order and all that follows, up to the next decision. A refused order changes nothing.
    pub fn give(&mut self, order: Order) -> Result<&[Record], Refusal> {
        self.check(&order)?;
        let (seat, before) = (self.due().ok_or("the campaign is over")?, self.history.len());
        let Self { state, dice, history, skirmish, seed, .. } = self;
        Resolver { state, dice, history, skirmish, seed: *seed }.carry_out(seat, order)?;
        self.man_the_table();
        Ok(&self.history[before..])
    }

    fn man_the_table(&mut self) {
        let Phase::Invasion { landing, .. } = self.state.phase else { return };
        let player =
            |side: Side| self.belligerents(landing)[side].filter(|seat| self.is_human(*seat)).map(|_| Player::Human);
        let players = BySide::from_fn(|side| player(side).unwrap_or(self.skill));
        self.skirmish.iter_mut().for_each(|session| session.players = players);
    }

    pub fn skirmish(&self) -> Option<&Session> {
        self.skirmish.as_ref()
    }

    /// Whether a game is the invasion now being fought, at any point of its play.
    pub fn is_fighting(&self, session: &Session) -> bool {
        let name = |session: &Session| session.game().table().stage.name.clone();
        self.skirmish.as_ref().is_some_and(|own| own.seed == session.seed && name(own) == name(session))
    }

    /// Takes the invasion as it now stands on a table. Any other game is passed over.
    pub fn follow(&mut self, session: &Session) {
        if self.is_fighting(session) {
            self.skirmish = Some(session.clone());
        }
    }

    /// Has the bots play what is left of the invasion, for both sides.
    pub fn delegate(&mut self) {
        if let Some(session) = &mut self.skirmish {
            session.players = BySide::both(self.skill);
            Bot::play_out(session);
        }
    }

    /// What the nation whose decision is due would do if a bot played it, the first thing first.
    pub fn counsel(&self) -> Vec<Advice> {
        self.due().map_or(Vec::new(), |seat| counsel::advise(&self.state.seen_by(seat), seat))
    }

    /// Gives the orders that are advised, short of ending the turn.
    pub fn follow_counsel(&mut self) {
        for _ in 0..MOST_BOT_ORDERS {
            let first = self.counsel().into_iter().find(|advice| self.check(&advice.order).is_ok());
            if !matches!(self.state.phase, Phase::Orders(_))
                || first.is_none_or(|advice| self.give(advice.order).is_err())
            {
                return;
            }
        }
    }

    /// Takes the decision now due as a bot would: a whole turn's orders, a battle, or a whole skirmish.
    pub fn decide(&mut self) {
        let order = match self.state.phase {
            Phase::Orders(_) => {
                self.follow_counsel();
                Order::EndTurn
            }
            Phase::Standoff { .. } => self.counsel().pop().map_or(Order::Fight, |advice| advice.order),
            Phase::Invasion { .. } => {
                self.delegate();
                Order::Conclude
            }
            Phase::Over(_) => return,
        };
        if let Err(refusal) = self.give(order) {
            unreachable!("a bot's order was refused: {refusal}");
        }
    }

    /// Whether the decision now due is a bot's.
    pub fn waits_for_bot(&self) -> bool {
        self.due().is_some() && self.asking().is_none()
    }

    /// Until a person must decide, or the campaign ends.
    pub fn let_bots_play(&mut self) {
        while self.waits_for_bot() {
            self.decide();
        }
    }

    /// What a nation has heard since it last ended a turn, in the order that it happened.
    pub fn report(&self, seat: Seat) -> Vec<(Mood, &News)> {
        let at = |wanted: Event| self.history.iter().rposition(|record| record.event == wanted);
        let (closed, opened) = (at(Event::OrdersClosed { seat }), at(Event::OrdersOpened { seat }));
        let end = opened.filter(|_| opened > closed).unwrap_or(self.history.len());
        let news = self.history[closed.unwrap_or(0)..end].iter().filter_map(|record| record.news.as_ref());
        news.filter_map(|news| Some((news.mood(seat).filter(|mood| *mood != Mood::Routine)?, news))).collect()
    }

    /// Ends the turn, and then each turn in which nothing has happened to the nation and nothing presses.
    pub fn wait_for_news(&mut self) {
        let seat = self.due();
        while self.give(Order::EndTurn).is_ok() {
            self.let_bots_play();
            if self.due() != seat || !self.is_quiet() {
                return;
            }
        }
    }

    fn is_quiet(&self) -> bool {
        let Phase::Orders(seat) = self.state.phase else { return false };
        self.report(seat).iter().all(|(mood, _)| *mood == Mood::Distant)
            && self.counsel().iter().all(|advice| !advice.pressing)
            && self.state.turns_left() > 0
    }

    /// The file is replaced whole or not at all.
    pub fn write(&self, path: &Path) -> Result<(), Problem> {
        write_value(Kind::Campaign, self, path)
    }

    /// It runs no rule and no bot, and reads no other file.
    pub fn read(source: &Source) -> Result<Self, Problems> {
        source.restore(Self::check_soundness)
    }

    pub fn load(path: &Path) -> Result<Self, Problems> {
        Self::read(&Source::read(path)?)
    }

    fn check_soundness(&self) -> Result<(), String> {
        self.state.check_soundness()?;
        self.skirmish.iter().try_for_each(Session::check_soundness)?;
        if matches!(self.state.phase, Phase::Invasion { .. }) != self.skirmish.is_some() {
            Err("its invasion and its skirmish do not match".into())
        } else if self.skill == Player::Human || self.humans.iter().any(|seat| seat.index() >= self.state.powers.len())
        {
            Err("its players do not match its nations".into())
        } else if self.dice.is_stuck() {
            Err("its dice cannot roll".into())
        } else {
            Ok(())
        }
    }
}
