//! The stretch of one of a world's four numbers in which a rule holds.

use super::{Celsius, Rule, Tweaks, World};
use serde::{Deserialize, Serialize};
use std::fmt;

/// In the order in which their rules apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Measure {
    Gravity,
    Atmosphere,
    Radiation,
    Temperature,
}

impl Measure {
    pub const ALL: [Self; 4] = [Self::Gravity, Self::Atmosphere, Self::Radiation, Self::Temperature];

    /// For temperature, the sunlit figure.
    pub fn of(self, world: &World) -> f64 {
        [world.gravity.0, world.pressure_kpa.0, world.radiation_msv.0, world.temperature_c.0][self as usize]
    }

    pub fn unit(self) -> &'static str {
        ["g", "kPa", "mSv a day", "°C"][self as usize]
    }

    /// The name of the band that a figure is in. Where bands overlap, it is the one that begins highest.
    pub fn band_at<'a>(self, figure: f64, rules: impl Iterator<Item = &'a Rule>) -> &'a str {
        let bands = rules
            .filter_map(|rule| rule.band.as_ref())
            .filter(|band| band.of == self && band.name.is_some() && band.includes(figure));
        let name = bands.max_by(|a, b| a.least().total_cmp(&b.least())).and_then(|band| band.name.as_deref());
        name.unwrap_or(["standard", "average", "safe", "moderate"][self as usize])
    }

    /// What sets this measure of a world to a figure.
    pub fn tweak(self, figure: f64) -> Result<Tweaks, String> {
        let none = Tweaks::default();
        Ok(match self {
            Self::Gravity => Tweaks { gravity: Some(figure.try_into()?), ..none },
            Self::Atmosphere => Tweaks { pressure: Some(figure.try_into()?), ..none },
            Self::Radiation => Tweaks { radiation: Some(figure.try_into()?), ..none },
            Self::Temperature => Tweaks { temperature: Some(figure.try_into()?), ..none },
        })
    }
}

impl fmt::Display for Measure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(["Gravity", "Atmosphere", "Radiation", "Temperature"][*self as usize])
    }
}

/// `from` and `to` include their figure, and `over` and `under` do not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Band {
    pub of: Measure,
    /// A named band is one of the world's own, such as "thin".
    #[serde(default)]
    pub name: Option<String>,
    #[serde(default)]
    pub from: Option<Bound>,
    #[serde(default)]
    pub over: Option<Bound>,
    #[serde(default)]
    pub to: Option<Bound>,
    #[serde(default)]
    pub under: Option<Bound>,
    /// Of a table's temperatures, only that in the sun counts.
    #[serde(default)]
    pub sunlit: bool,
    /// It also holds on every world that is marked toxic.
    #[serde(default)]
    pub or_toxic: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub struct Bound(pub f64);

impl TryFrom<f64> for Bound {
    type Error = String;

    fn try_from(value: f64) -> Result<Self, String> {
        if value.is_finite() { Ok(Self(value)) } else { Err(format!("{value} is not a number that a band can end at")) }
    }
}

impl From<Bound> for f64 {
    fn from(bound: Bound) -> Self {
        bound.0
    }
}

impl Band {
    pub fn includes(&self, value: f64) -> bool {
        self.from.is_none_or(|from| value >= from.0)
            && self.over.is_none_or(|over| value > over.0)
            && self.to.is_none_or(|to| value <= to.0)
            && self.under.is_none_or(|under| value < under.0)
    }

    /// `temperatures` are all those on the table.
    pub fn holds_on(&self, world: &World, temperatures: &[Celsius]) -> bool {
        let within = match self.of {
            Measure::Temperature if !self.sunlit => temperatures.iter().any(|temperature| self.includes(temperature.0)),
            measure => self.includes(measure.of(world)),
        };
        within || (self.or_toxic && world.toxic)
    }

    /// A figure inside it: its middle, or else one at or a little past its only end.
    pub fn typical(&self) -> f64 {
        let past = |bound: Bound, way: f64| bound.0 + way * if bound.0 == 0.0 { 1.0 } else { bound.0.abs() / 2.0 };
        crate::figure::tidy(match (self.from.or(self.over), self.to.or(self.under)) {
            (Some(least), Some(most)) => least.0.midpoint(most.0),
            (Some(least), None) => self.from.map_or(past(least, 1.0), f64::from),
            (None, Some(most)) => self.to.map_or(past(most, -1.0), f64::from),
            (None, None) => 1.0,
        })
    }

    pub fn least(&self) -> f64 {
        self.from.or(self.over).map_or(f64::NEG_INFINITY, f64::from)
    }
}

impl fmt::Display for Band {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let ends = [("from", self.from), ("over", self.over), ("up to", self.to), ("under", self.under)];
        let ends: Vec<String> =
            ends.into_iter().filter_map(|(word, bound)| Some(format!("{word} {}", bound?.0))).collect();
        write!(f, "{} {}", if ends.is_empty() { "at any".into() } else { ends.join(" and ") }, self.of.unit())?;
        f.write_str(if self.sunlit { " in the sun" } else { "" })?;
        f.write_str(if self.or_toxic { ", or in toxic air" } else { "" })
    }
}
