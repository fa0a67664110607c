use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

const MOST_DICE: u8 = 30;
/// Small enough that no amount can put a marker further off than a save can say.
const LARGEST_NUMBER: f64 = 100.0;

/// An amount as a rule writes it: `7`, `d3`, `2d6`, `d6*5` or `d6+4`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Expression {
    dice: u8,
    sides: u8,
    times: f64,
    plus: f64,
}

impl Expression {
    pub const D3: Self = Self { dice: 1, sides: 3, times: 1.0, plus: 0.0 };
    pub const TWO_D6: Self = Self { dice: 2, sides: 6, ..Self::D3 };

    pub fn fixed(amount: f64) -> Self {
        Self { dice: 0, sides: 6, times: 1.0, plus: amount }
    }

    pub fn d3s(dice: u8) -> Self {
        Self { dice: dice.min(MOST_DICE), sides: 3, ..Self::fixed(0.0) }
    }

    /// How many d6s it takes. A D3 is half a d6, rounded up.
    pub fn dice(&self) -> u8 {
        self.dice
    }

    pub fn total(&self, faces: &[u8]) -> f64 {
        let pips: u8 = faces.iter().map(|face| face.div_ceil(6 / self.sides)).sum();
        self.of_pips(pips.into())
    }

    pub fn of_pips(&self, pips: usize) -> f64 {
        pips as f64 * self.times + self.plus
    }

    /// The chance of each sum of its dice, from the least.
    pub fn pip_chances(&self) -> Vec<f64> {
        let sides = usize::from(self.sides);
        (0..self.dice).fold(vec![1.0], |before, _| {
            let sum =
                |pips: usize| before[pips.saturating_sub(sides - 1)..before.len().min(pips + 1)].iter().sum::<f64>();
            (0..before.len() + sides - 1).map(|pips| sum(pips) / sides as f64).collect()
        })
    }

    pub fn most(&self) -> f64 {
        self.of_pips(usize::from(self.dice) * usize::from(self.sides))
    }

    pub fn mean(&self) -> f64 {
        f64::from(self.dice) * f64::from(self.sides + 1) / 2.0 * self.times + self.plus
    }

    fn parse(text: &str) -> Option<Self> {
        let number = |text: &str| text.parse().ok().filter(|value| (0.0..=LARGEST_NUMBER).contains(value));
        let Some((dice, rest)) = text.split_once('d') else {
            return number(text).map(Self::fixed);
        };
        let (rest, plus) = rest.split_once('+').unwrap_or((rest, "0"));
        let (sides, times) = rest.split_once(['*', 'x']).unwrap_or((rest, "1"));
        Some(Self {
            dice: if dice.is_empty() { 1 } else { dice.parse().ok().filter(|n| (1..=MOST_DICE).contains(n))? },
            sides: sides.parse().ok().filter(|sides| [3, 6].contains(sides))?,
            times: number(times)?,
            plus: number(plus)?,
        })
    }
}

impl FromStr for Expression {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::parse(&text.to_lowercase().replace(' ', "")).ok_or_else(|| {
            format!(
                "`{text}` is not an amount: write one like \"7\", \"d3\", \"2d6\", \"d6*5\" or \"d6+4\", \
                 with at most {MOST_DICE} dice and numbers up to {LARGEST_NUMBER}"
            )
        })
    }
}

impl TryFrom<String> for Expression {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Expression> for String {
    fn from(expression: Expression) -> Self {
        expression.to_string()
    }
}

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.dice {
            0 => return write!(f, "{}", self.plus),
            1 => write!(f, "d{}", self.sides)?,
            dice => write!(f, "{dice}d{}", self.sides)?,
        }
        if self.times != 1.0 {
            write!(f, "*{}", self.times)?;
        }
        if self.plus != 0.0 {
            write!(f, "+{}", self.plus)?;
        }
        Ok(())
    }
}
