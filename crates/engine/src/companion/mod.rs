//! The environment alone, for a game that is played with real miniatures.
//!
//! The hazards run as they do in any game, on a table with no units. When they need something that only the players
//! have, their own dice or where a model stands, the page waits for it and is then run again from its start.
//!
//! ```
//! use farside_engine::companion::Companion;
//! use farside_engine::files::{Options, load_scenario};
//!
//! let game = load_scenario("venus-platforms", &Options::default())?;
//! // The west edge, and 3 × 5 in along it.
//! let companion = Companion::new(&game, 1, &[4, 3], false);
//! assert_eq!(companion.markers(), ["Acid cloud 1: 0 in from the west edge, 15 in from the north"]);
//! # Ok::<(), farside_engine::files::Problems>(())
//! ```

mod query;
mod steward;
mod words;

pub use query::{Answer, Need, Query};
pub use words::{marker_name, taped};

use crate::dice::Dice;
use crate::environment::Rule;
use crate::game::{Game, Line, Record, Table};
use std::fmt;
use steward::Steward;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Setup,
    Start(u8),
    End(u8),
}

/// Something that has happened, and what the players are to do about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    pub record: Record,
    pub line: Option<Line>,
}

/// One moment of the game.
#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    pub moment: Moment,
    pub notes: Vec<Note>,
    /// What it waits for.
    pub query: Option<Query>,
    /// After the notes.
    pub table: Table,
    answers: Vec<Answer>,
    dice: Dice,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Companion {
    opening: (Table, Dice),
    /// Never empty.
    pages: Vec<Page>,
    own_dice: bool,
}

impl fmt::Display for Moment {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Setup => f.write_str("Set-up"),
            Self::Start(round) => write!(f, "Start of round {round}"),
            Self::End(round) => write!(f, "End of round {round}"),
        }
    }
}

impl Companion {
    /// `script` fixes the first d6s that it rolls. With `own_dice` it asks for each roll.
    pub fn new(game: &Game, seed: u64, script: &[u8], own_dice: bool) -> Self {
        let opening = (game.restarted().table().clone(), Dice::new(seed, script));
        let mut companion = Self { opening, pages: Vec::new(), own_dice };
        companion.write(Moment::Setup, Vec::new());
        companion
    }

    fn write(&mut self, moment: Moment, answers: Vec<Answer>) {
        let (table, dice) =
            self.pages.last().map_or(self.opening.clone(), |page| (page.table.clone(), page.dice.clone()));
        self.pages.push(Steward::run(moment, table, dice, answers, self.own_dice));
    }

    fn rewrite(&mut self, change: impl FnOnce(&mut Vec<Answer>)) {
        if let Some(Page { moment, mut answers, .. }) = self.pages.pop() {
            change(&mut answers);
            self.write(moment, answers);
        }
    }

    pub fn pages(&self) -> &[Page] {
        &self.pages
    }

    pub fn page(&self) -> &Page {
        &self.pages[self.pages.len() - 1]
    }

    pub fn own_dice(&self) -> bool {
        self.own_dice
    }

    /// What has been rolled so far stands.
    pub fn use_own_dice(&mut self, own_dice: bool) {
        self.own_dice = own_dice;
        self.rewrite(|_| ());
    }

    pub fn answer(&mut self, answer: Answer) -> Result<(), String> {
        let page = self.page();
        page.query.as_ref().ok_or("nothing has been asked")?.need.admit(&answer, page.table.board().size())?;
        self.rewrite(|answers| answers.push(answer));
        Ok(())
    }

    /// None after the last round.
    pub fn upcoming(&self) -> Option<Moment> {
        match self.page().moment {
            Moment::Setup => Some(Moment::Start(1)),
            Moment::Start(round) => Some(Moment::End(round)),
            Moment::End(round) => (round < self.page().table.stage.mission.rounds).then(|| Moment::Start(round + 1)),
        }
    }

    /// False if the page waits for an answer, or is the last.
    pub fn turn_page(&mut self) -> bool {
        let next = self.upcoming().filter(|_| self.page().query.is_none());
        next.map(|moment| self.write(moment, Vec::new())).is_some()
    }

    fn last_given(&self) -> Option<usize> {
        self.page().answers.iter().rposition(|answer| self.own_dice || matches!(answer, Answer::Place(_)))
    }

    pub fn can_go_back(&self) -> bool {
        self.pages.len() > 1 || self.last_given().is_some()
    }

    /// Takes back the last answer, or else the page. Our own dice fall the same way again.
    pub fn go_back(&mut self) {
        match self.last_given() {
            Some(last) => self.rewrite(|answers| answers.truncate(last)),
            None => self.pages.truncate((self.pages.len() - 1).max(1)),
        }
    }

    /// Where each marker stands now.
    pub fn markers(&self) -> Vec<String> {
        let table = &self.page().table;
        table.markers.iter().filter_map(|marker| words::standing(marker, table)).collect()
    }

    /// The rules that the players must apply themselves in this round, each with what it does.
    pub fn reminders(&self) -> Vec<(&Rule, String)> {
        let (table, game) = (&self.page().table, self.page().table.stage.ruleset);
        let stands = |rule: &&Rule| {
            let rest = Rule { hazard: None, from_round: None, to_round: None, ..(*rule).clone() };
            !rest.mechanics_in(game).is_empty() || rule.hazard.as_ref().is_some_and(|hazard| hazard.impassable)
        };
        table.active_rules().filter(stands).map(|rule| (rule, rule.summary_in(game))).collect()
    }
}
