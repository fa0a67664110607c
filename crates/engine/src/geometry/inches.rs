use serde::{Deserialize, Serialize};
use std::{fmt, ops};

/// Lengths closer than this are equal, so that "within" holds for a model placed at exactly its limit.
pub const TOLERANCE: f64 = 1e-6;

const LONGEST: f64 = 10_000.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub struct Inches(pub f64);

impl Inches {
    pub fn within(self, limit: Self) -> bool {
        self.0 <= limit.0 + TOLERANCE
    }
}

impl TryFrom<f64> for Inches {
    type Error = String;

    fn try_from(value: f64) -> Result<Self, String> {
        if (0.0..=LONGEST).contains(&value) {
            Ok(Self(value))
        } else {
            Err(format!("{value} is not a length: it must be from 0 to {LONGEST} inches"))
        }
    }
}

impl From<Inches> for f64 {
    fn from(length: Inches) -> Self {
        length.0
    }
}

impl ops::Add for Inches {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

/// Rounds up to a tenth, so that a distance just past a limit never reads as within it.
impl fmt::Display for Inches {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} in", ((self.0 - TOLERANCE) * 10.0).ceil().abs() / 10.0)
    }
}

/// As near as a tape can be read.
pub fn tenths(inches: f64) -> f64 {
    // Adding 0 turns a negative zero into a plain one.
    (inches * 10.0).round() / 10.0 + 0.0
}
