//! A derived number that can say where it came from.

use serde::{Deserialize, Serialize};
use std::fmt::{self, Display};

/// Whether a calculation keeps its reasons. Bots ask for none, and so pay for no text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Bare,
    Explained,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Term {
    pub amount: f64,
    pub why: String,
}

/// A value, and the terms that add up to it. A bare figure has no terms.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Figure {
    pub value: f64,
    pub terms: Vec<Term>,
}

impl Figure {
    pub fn new(detail: Detail, value: impl Into<f64>, why: impl Display) -> Self {
        let value = value.into();
        let terms = match detail {
            Detail::Bare => Vec::new(),
            Detail::Explained => vec![Term { amount: value, why: why.to_string() }],
        };
        Self { value, terms }
    }

    pub fn add(&mut self, amount: impl Into<f64>, why: impl Display) {
        let amount = amount.into();
        self.value += amount;
        if amount != 0.0 && !self.terms.is_empty() {
            self.terms.push(Term { amount, why: why.to_string() });
        }
    }

    pub fn set(&mut self, value: f64, why: impl Display) {
        if self.value.is_finite() {
            self.add(value - self.value, why);
        } else if value.is_finite() {
            // Nothing adds up from no limit, so the reckoning starts here.
            *self = Self::new(if self.terms.is_empty() { Detail::Bare } else { Detail::Explained }, value, why);
        }
    }

    /// Adds another figure, with all its terms.
    pub fn join(&mut self, other: Self) {
        self.value += other.value;
        self.terms.extend(other.terms);
    }

    pub fn at_least(&mut self, floor: f64) {
        if self.value < floor {
            self.set(floor, format_args!("to make at least {floor}"));
        }
    }

    /// The value as a number of dice or pips.
    pub fn count(&self) -> u8 {
        self.value as u8
    }

    /// The sum in words: "8 base + 4 very-low-gravity".
    pub fn working(&self) -> String {
        let terms = self.terms.iter().enumerate().map(|(index, Term { amount, why })| match index {
            0 => format!("{} {why}", tidy(*amount)),
            _ if *amount < 0.0 => format!(" - {} {why}", tidy(-amount)),
            _ => format!(" + {} {why}", tidy(*amount)),
        });
        terms.collect()
    }
}

/// A number to two places at most.
pub fn tidy(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}

impl Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", tidy(self.value))
    }
}

/// A chance in words. It never rounds a doubt to 0% or 100%.
pub fn percent(chance: f64) -> String {
    match chance {
        c if c <= 1e-12 => "0%".into(),
        c if c >= 1.0 - 1e-12 => "100%".into(),
        c if c < 0.005 => "<1%".into(),
        c if c >= 0.995 => ">99%".into(),
        c => format!("{:.0}%", c * 100.0),
    }
}

/// Reads the figure out of one variant, for `find_map` and its like.
macro_rules! figure_of {
    ($variant:path) => {
        |value| if let $variant(figure) = value { Some(figure) } else { None }
    };
}
pub(crate) use figure_of;
