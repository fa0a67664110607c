//! A game being played: its dice, its players and its history.

use super::{Action, BySide, Event, Game, Order, Question, Record, Refusal, Side, Verb};
use crate::{dice::Dice, files::Recipe, files::Version};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Player {
    Human,
    Random,
    /// It plays sensibly, but often lets its best order go by.
    Gentle,
    Rookie,
    Veteran,
    Ace,
}

impl Player {
    pub const ALL: [Self; 6] = [Self::Human, Self::Gentle, Self::Rookie, Self::Veteran, Self::Ace, Self::Random];
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

impl FromStr for Player {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|player| player.to_string().eq_ignore_ascii_case(word.trim()));
        found.ok_or_else(|| format!("`{word}` is not a player: use human, gentle, rookie, veteran, ace or random"))
    }
}

/// Answers that a player has given once and for all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Standing {
    /// For reaction fire too.
    pub return_fire: Option<bool>,
    pub never_overdrive: bool,
    pub always_detonate: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Author {
    Human,
    /// A bot, or a standing answer.
    Machine,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// None for the opening, and for the note of a rewind or a branch.
    pub order: Option<(Author, Order)>,
    pub records: Vec<Record>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum UndoError {
    #[error("there is no order to take back")]
    Nothing,
    #[error("dice have been rolled since your last order; only a rewind, which is logged, goes back past them")]
    DiceSeen,
}

/// This is also what a save holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Save", deny_unknown_fields)]
pub struct Session {
    version: Version,
    pub seed: u64,
    pub players: BySide<Player>,
    pub standing: BySide<Standing>,
    /// For a rematch. Nothing that it names is read until one is asked for.
    pub origin: Option<Recipe>,
    dice: Dice,
    game: Game,
    history: Vec<Step>,
}

impl Session {
    /// Opens a new game. `script` fixes the first d6s.
    pub fn new(mut game: Game, seed: u64, script: &[u8], players: BySide<Player>) -> Self {
        let mut dice = Dice::new(seed, script);
        let history = vec![Step { order: None, records: game.open(&mut dice) }];
        Self { version: Version, seed, players, standing: BySide::default(), origin: None, dice, game, history }
    }

    pub fn made_from(self, recipe: Recipe) -> Self {
        Self { origin: Some(recipe), ..self }
    }

    /// The same game from its start, with other dice.
    pub fn again(&self, seed: u64) -> Self {
        Self { origin: self.origin.clone(), ..Self::new(self.game.restarted(), seed, &[], self.players) }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// For what is no part of its play.
    pub(crate) fn game_mut(&mut self) -> &mut Game {
        &mut self.game
    }

    pub fn history(&self) -> &[Step] {
        &self.history
    }

    pub fn records(&self) -> impl Iterator<Item = &Record> {
        self.history.iter().flat_map(|step| &step.records)
    }

    /// How many of the dice that a player has fixed are still to be rolled.
    pub fn scripted_dice_left(&self) -> usize {
        self.dice.scripted()
    }

    /// Who must decide now, if anyone.
    pub fn to_play(&self) -> Option<(Side, Player)> {
        self.game.decision().map(|decision| (decision.side, self.players[decision.side]))
    }

    pub fn play(&mut self, order: Order, author: Author) -> Result<&[Record], Refusal> {
        let records = self.game.resolve(&order, &mut self.dice)?;
        self.history.push(Step { order: Some((author, order)), records });
        Ok(&self.history[self.history.len() - 1].records)
    }

    /// The order that a standing answer gives to the decision now due.
    pub fn standing_order(&self) -> Option<Order> {
        let decision = self.game.decision()?;
        let standing = self.standing[decision.side];
        match (decision.question.reaction(), standing.return_fire) {
            (Some((verb, at)), Some(true)) if self.game.may(decision.unit?, verb).is_ok() => {
                return Some(Action::against(decision.unit?, verb, at).into());
            }
            (Some(_), Some(false)) => return Some(Order::Decline),
            _ => {}
        }
        match decision.question {
            Question::Overdrive => {
                let only_that =
                    || self.game.offers().iter().all(|offer| matches!(offer.verb, Verb::Overdrive | Verb::Vent));
                (standing.never_overdrive && only_that()).then_some(Order::Decline)
            }
            Question::Mine { .. } if standing.always_detonate => {
                Some(Action::plain(decision.unit?, Verb::Detonate).into())
            }
            _ => None,
        }
    }

    fn last_human_step(&self) -> Result<usize, UndoError> {
        self.history.iter().rposition(|step| matches!(step.order, Some((Author::Human, _)))).ok_or(UndoError::Nothing)
    }

    pub fn may_undo(&self) -> Result<(), UndoError> {
        let since = &self.history[self.last_human_step()?..];
        let mut events = since.iter().flat_map(|step| &step.records).map(|record| &record.event);
        if events.any(Event::is_chance) { Err(UndoError::DiceSeen) } else { Ok(()) }
    }

    /// Takes back the last order that a person gave, and whatever followed it, provided that no dice were rolled.
    pub fn undo(&mut self) -> Result<(), UndoError> {
        self.may_undo()?;
        self.take_back().map(drop)
    }

    /// As [`Self::undo`], but past dice too. It is logged, and the dice do not come up the same again.
    pub fn rewind(&mut self) -> Result<(), UndoError> {
        let orders = self.take_back()?;
        self.note(Event::Rewound { orders });
        Ok(())
    }

    /// Another game, which goes on from the first `steps` of this one's history, and at least its opening. Its log
    /// says so. Its dice are neither those that were rolled here nor those that will be, and differ for each `salt`.
    pub fn branch(&self, steps: usize, salt: u64) -> Self {
        let mut branch = self.clone();
        let orders = branch.cut(steps.clamp(1, self.history.len()));
        branch.dice = self.dice.forked(salt);
        branch.note(Event::Branched { orders });
        branch
    }

    fn note(&mut self, event: Event) {
        let record = Record { round: self.game.table().round, rule: None, event };
        self.history.push(Step { order: None, records: vec![record] });
    }

    fn take_back(&mut self) -> Result<usize, UndoError> {
        Ok(self.cut(self.last_human_step()?))
    }

    /// Drops the orders from that step on, but not the notes, and counts them.
    fn cut(&mut self, step: usize) -> usize {
        let (notes, orders): (Vec<Step>, Vec<Step>) =
            self.history.split_off(step).into_iter().partition(|step| step.order.is_none());
        self.history.extend(notes);
        for record in orders.iter().flat_map(|step| &step.records).rev() {
            if let Event::DiceFixed { replaced } = &record.event {
                self.dice.fix(replaced);
            }
        }
        self.game = self.replayed();
        orders.len()
    }

    fn replayed(&self) -> Game {
        let mut game = self.game.restarted();
        self.records().for_each(|record| game.apply(record));
        game
    }

    /// Whether one that was read from a file is whole.
    pub fn check_soundness(&self) -> Result<(), String> {
        self.game.check_soundness()?;
        let mut replayed = self.game.restarted();
        for (index, record) in self.records().enumerate() {
            if !replayed.admits(record) {
                return Err(format!("event {} of its history refers to something that it does not have", index + 1));
            }
            replayed.apply(record);
        }
        #[expect(clippy::eq_op, reason = "only NaN differs from itself")]
        let has_nan = self.history != self.history;
        if has_nan {
            Err("its history has a figure that is not a number".into())
        } else if self.dice.is_stuck() {
            Err("its dice cannot roll".into())
        } else if replayed != self.game {
            Err("its state does not follow from its history".into())
        } else {
            Ok(())
        }
    }
}
