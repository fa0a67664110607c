//! Any of the audit's maps as a few named bands, for the window and the terminal to draw alike.

use super::{Audit, Field, Lane, Pace};
use crate::board::Cover;
use crate::game::Side;
use crate::geometry::Point;

/// Each band holds what is under its figure, and the last all the rest.
const EXPOSURES: [f64; 4] = [0.2, 0.4, 0.6, 0.8];
const RISKS: [f64; 4] = [0.05, 0.25, 1.0, 2.0];
const SHADES: [char; 5] = ['.', ':', '+', '*', '#'];
/// Rounds after this one share a band.
const LAST_ROUND_APART: u8 = 6;

/// How closely the table is gone over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grain {
    /// Quick enough to follow a drag.
    Draft,
    Fine,
}

impl Grain {
    /// The inches between the places that are tried.
    pub fn pitch(self) -> f64 {
        [3.0, 1.5][self as usize]
    }

    /// The share of a move between the places that an advance goes on from.
    pub(super) fn spacing(self) -> f64 {
        [0.85, 0.35][self as usize]
    }

    /// How many places on the enemy's half look at each.
    pub(super) fn watchers(self) -> usize {
        [6, 24][self as usize]
    }

    /// How many games each hazard is run through.
    pub(super) fn games(self) -> u32 {
        [40, 240][self as usize]
    }
}

/// Each `class` is an index among [`Audit::classes`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Query {
    Sight {
        class: usize,
        from: Point,
    },
    Exposure(Side),
    Advance {
        class: usize,
        side: Side,
        pace: Pace,
    },
    /// Of one of the rules in force, by its index, or of all together.
    Risk(Option<usize>),
}

/// What one band means, and what it is typed as.
#[derive(Clone, Debug, PartialEq)]
pub struct Key {
    pub name: String,
    pub symbol: char,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    pub title: String,
    /// From the least of whatever it shows to the most.
    pub legend: Vec<Key>,
    /// Indices in the legend.
    pub bands: Field<usize>,
    pub lanes: Vec<Lane>,
}

impl Chart {
    /// The share of its cells that are in a band.
    pub fn share(&self, band: usize) -> f64 {
        self.bands.mean(|_| true, |own| f64::from(*own == band))
    }
}

fn band_of(limits: &[f64], figure: f64) -> usize {
    limits.iter().filter(|limit| figure >= **limit).count()
}

fn shaded(names: Vec<String>) -> Vec<Key> {
    let last = (names.len() - 1).max(1);
    (0..).zip(names).map(|(band, name)| Key { name, symbol: SHADES[band * (SHADES.len() - 1) / last] }).collect()
}

fn ranges(limits: &[f64], word: impl Fn(f64) -> String, unit: &str) -> Vec<Key> {
    let between = limits.windows(2).map(|pair| format!("{} to {}{unit}", word(pair[0]), word(pair[1])));
    let (first, last) = (word(limits[0]), word(limits[limits.len() - 1]));
    shaded(
        [format!("Under {first}{unit}")].into_iter().chain(between).chain([format!("{last}{unit} or more")]).collect(),
    )
}

impl Audit {
    /// None for a class or a rule that the game does not have.
    pub fn chart(&self, query: Query, grain: Grain) -> Option<Chart> {
        let (stage, mut lanes) = (self.stage(), Vec::new());
        let (title, legend, bands) = match query {
            Query::Sight { class, from } => {
                let (viewer, words) = (self.classes.get(class)?, stage.ruleset.words().cover);
                let target = &self.game.table().miniature(self.target_of(viewer)?).kind;
                // A game may have one word for two kinds of cover.
                let mut names: Vec<&str> = words.into_iter().rev().collect();
                names.dedup();
                let band = |cover: &Cover| names.iter().position(|name| *name == words[*cover as usize]);
                let bands = self.view(viewer, from, grain).map(band);
                let legend = shaded(names.iter().map(|name| name[..1].to_uppercase() + &name[1..]).collect());
                (format!("{target}, as seen by {} at {from}", viewer.kind), legend, bands)
            }
            Query::Exposure(side) => {
                lanes = self.fire_lanes(grain);
                let title = format!("How much of the enemy's half has a shot at {}", stage.sides[side]);
                let bands = self.exposure(side, grain).map(|share| Some(band_of(&EXPOSURES, *share)));
                (title, ranges(&EXPOSURES, |share| format!("{:.0}", 100.0 * share), "%"), bands)
            }
            Query::Advance { class, side, pace } => {
                let (class, rounds) = (self.classes.get(class)?, stage.mission.rounds);
                let last = rounds.min(LAST_ROUND_APART);
                let key = |round: u8| match round {
                    0 => Key { name: "Start".into(), symbol: 'S' },
                    _ if round > last => Key { name: "Not reached".into(), symbol: SHADES[0] },
                    _ => {
                        let name = if round == last && last < rounds {
                            format!("{last} to {rounds}")
                        } else {
                            round.to_string()
                        };
                        Key { name, symbol: char::from(b'0' + round) }
                    }
                };
                let covered = self.advance(class, side, pace, grain).through(rounds).covered();
                let bands = covered.map(|round| Some(round.map_or(0, |round| usize::from(1 + last - round.min(last)))));
                let title = format!("The round in which {} gets there, for {}", class.kind, stage.sides[side]);
                (title, (0..=last + 1).rev().map(key).collect(), bands)
            }
            Query::Risk(only) => {
                let rules = self.risky_rules().filter(|(index, _)| only.is_none_or(|only| only == *index));
                let total = rules.map(|(index, _)| self.risk(index, grain).rounds).reduce(|mut total, rounds| {
                    let both = total.values.iter_mut().flatten().zip(rounds.values.iter().flatten());
                    both.for_each(|(total, rounds)| *total += rounds);
                    total
                })?;
                let bands = total.map(|rounds| Some(band_of(&RISKS, *rounds)));
                let title = format!("Times that a model would be caught in {} rounds", stage.mission.rounds);
                (title, ranges(&RISKS, |times| times.to_string(), ""), bands)
            }
        };
        Some(Chart { title, legend, bands, lanes })
    }
}
