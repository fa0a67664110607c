//! All that is kept of the games that have been played.

use super::{Question, Rota, Seating, Tally, run::MOST_GAMES};
use farside_engine::RulesetId;
use farside_engine::files::{Recipe, Version};
use farside_engine::game::{BySide, Side, Table};
use serde::{Deserialize, Serialize};
use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Study {
    pub version: Version,
    pub scenario: String,
    pub ruleset: RulesetId,
    pub sides: BySide<String>,
    pub question: Question,
    pub rota: Rota,
    /// Those that every arm has played: in order, and with a gap between one range and the next.
    pub numbers: Vec<Range<u64>>,
    pub arms: Vec<Arm>,
    /// Each world that could not be played on, and why.
    pub left_out: Vec<String>,
}

/// One version of the scenario.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Arm {
    pub label: String,
    pub recipe: Recipe,
    /// Of the table, the forces and the rules, to tell whether a file has changed since.
    pub fingerprint: String,
    pub tally: Tally,
    /// One for each of the study's numbers.
    pub outcomes: Vec<Outcome>,
}

/// The twelve bytes or less that are kept of one game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Row", into = "Row")]
pub struct Outcome {
    pub winner: Option<Side>,
    pub rounds: u8,
    pub score: BySide<u16>,
    /// In whole tons or points.
    pub lost: BySide<u16>,
}

type Row = (Option<Side>, u8, BySide<u16>, BySide<u16>);

impl From<Row> for Outcome {
    fn from((winner, rounds, score, lost): Row) -> Self {
        Self { winner, rounds, score, lost }
    }
}

impl From<Outcome> for Row {
    fn from(Outcome { winner, rounds, score, lost }: Outcome) -> Self {
        (winner, rounds, score, lost)
    }
}

impl Outcome {
    pub fn of(table: &Table) -> Self {
        Self {
            winner: table.outcome.and_then(|outcome| outcome.winner),
            rounds: table.round,
            score: BySide(table.score.0.map(|points| points.try_into().unwrap_or(u16::MAX))),
            lost: BySide::from_fn(|side| table.cost_destroyed()[side.other()].round() as u16),
        }
    }
}

impl Study {
    pub fn each_number(&self) -> impl Iterator<Item = u64> + Clone {
        self.numbers.iter().cloned().flatten()
    }

    /// Of each arm.
    pub fn games(&self) -> usize {
        self.arms.first().map_or(0, |arm| arm.outcomes.len())
    }

    pub fn played<'a>(&'a self, arm: &'a Arm) -> impl Iterator<Item = (u64, Seating, Outcome)> + Clone {
        self.each_number().zip(&arm.outcomes).map(|(number, outcome)| (number, self.rota.seating(number), *outcome))
    }

    /// Whether one that was read from a file holds together.
    pub fn check_soundness(&self) -> Result<(), &'static str> {
        let ordered = self.numbers.iter().all(|range| !range.is_empty())
            && self.numbers.windows(2).all(|pair| pair[0].end < pair[1].start);
        let count = || self.numbers.iter().map(|range| range.end - range.start).sum::<u64>();
        let arms = match self.question {
            Question::Fairness => 1..=1,
            Question::Rule(_) | Question::Versions(..) => 2..=2,
            Question::Worlds(ref worlds) => 1..=worlds.len(),
        };
        if !arms.contains(&self.arms.len()) {
            Err("its arms do not suit its question")
        } else if !ordered || self.arms.iter().any(|arm| arm.outcomes.len() as u64 != count()) {
            Err("its games do not match their numbers")
        } else if !self.arms.iter().all(|arm| arm.tally.deaths.is_whole()) {
            Err("its map of losses is the wrong size")
        } else {
            Ok(())
        }
    }

    /// The study that playing both sets of numbers at once would have given.
    pub fn merged(mut self, other: Self) -> Result<Self, String> {
        let prints = |study: &Self| study.arms.iter().map(|arm| arm.fingerprint.clone()).collect::<Vec<_>>();
        if self.rota != other.rota {
            return Err("its players, or its swapping of ends, differ from the first study's".into());
        } else if prints(&self) != prints(&other) {
            return Err("its scenario, forces, rules or worlds differ from the first study's".into());
        } else if (self.games() + other.games()) * self.arms.len() > MOST_GAMES {
            return Err(format!("it would take the study past the limit of {MOST_GAMES} games"));
        }
        let mut ranges = [self.numbers.clone(), other.numbers.clone()].concat();
        ranges.sort_by_key(|range| range.start);
        if let Some(pair) = ranges.windows(2).find(|pair| pair[0].end > pair[1].start) {
            return Err(format!("game {} would be counted twice", pair[1].start));
        }
        let numbers: Vec<u64> = self.each_number().chain(other.each_number()).collect();
        for (arm, theirs) in self.arms.iter_mut().zip(other.arms) {
            let mut games: Vec<_> = numbers.iter().zip(arm.outcomes.drain(..).chain(theirs.outcomes)).collect();
            games.sort_by_key(|(number, _)| *number);
            arm.outcomes = games.into_iter().map(|(_, outcome)| outcome).collect();
            arm.tally.add(theirs.tally);
        }
        self.numbers.clear();
        ranges.into_iter().for_each(|range| self.count(range));
        Ok(self)
    }

    /// Notes numbers that come after all those so far.
    pub(super) fn count(&mut self, range: Range<u64>) {
        match self.numbers.last_mut().filter(|last| last.end == range.start) {
            Some(last) => last.end = range.end,
            None => self.numbers.push(range),
        }
    }
}
