//! A world: four numbers, and the climates that change the last of them.

use super::Scenic;
use crate::files::Version;
use crate::geometry::Bearing;
use crate::id::{Id, suggestion};
use serde::{Deserialize, Serialize};
use std::fmt;

/// A number with its unit, which cannot be made outside its range.
macro_rules! quantity {
    ($(#[$doc:meta])* $name:ident, $what:literal, $unit:literal, $least:expr, $most:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
        #[serde(try_from = "f64", into = "f64")]
        pub struct $name(pub f64);

        impl TryFrom<f64> for $name {
            type Error = String;

            fn try_from(value: f64) -> Result<Self, String> {
                let within = ($least..=$most).contains(&value).then_some(Self(value));
                within.ok_or_else(|| format!("{} must be from {} to {}{}, not {value}", $what, $least, $most, $unit))
            }
        }

        impl From<$name> for f64 {
            fn from(quantity: $name) -> Self {
                quantity.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                write!(f, "{}{}", self.0, $unit)
            }
        }
    };
}

quantity!(
    /// As a multiple of Earth's.
    Gravity, "gravity", " g", 0.0001, 100.0
);
quantity!(Pressure, "pressure", " kPa", 0.0, 1e6);
quantity!(Radiation, "radiation", " mSv a day", 0.0, 1e9);
quantity!(Celsius, "temperature", " °C", -273.15, 1e4);
quantity!(
    /// Above the horizon.
    Elevation, "the sun's height", "°", 1.0, 90.0
);

/// A figure that is left out is Earth's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct World {
    pub version: Version,
    pub id: Id,
    pub name: String,
    #[serde(default)]
    pub blurb: String,
    #[serde(default = "earth::gravity")]
    pub gravity: Gravity,
    #[serde(default = "earth::pressure")]
    pub pressure_kpa: Pressure,
    #[serde(default = "earth::radiation")]
    pub radiation_msv: Radiation,
    /// In the sun, where the shade differs.
    #[serde(default = "earth::temperature")]
    pub temperature_c: Celsius,
    #[serde(default)]
    pub shade_c: Option<Celsius>,
    #[serde(default)]
    pub sun: Sun,
    /// Others than the one that those three describe.
    #[serde(default)]
    pub climates: Vec<Climate>,
    #[serde(default)]
    pub toxic: bool,
    /// The ids of the special conditions that suit it.
    #[serde(default)]
    pub suggested: Vec<Id>,
    #[serde(default)]
    pub look: Scenic,
}

mod earth {
    pub fn gravity() -> super::Gravity {
        super::Gravity(1.0)
    }

    pub fn pressure() -> super::Pressure {
        super::Pressure(101.3)
    }

    pub fn radiation() -> super::Radiation {
        super::Radiation(0.007)
    }

    pub fn temperature() -> super::Celsius {
        super::Celsius(15.0)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Climate {
    pub id: Id,
    pub temperature_c: Celsius,
    #[serde(default)]
    pub shade_c: Option<Celsius>,
    #[serde(default)]
    pub sun: Sun,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sun {
    /// Where it stands, as seen from the table.
    pub bearing: Bearing,
    pub height: Elevation,
}

impl Default for Sun {
    fn default() -> Self {
        Self { bearing: Bearing::new(180.0), height: Elevation(30.0) }
    }
}

impl Sun {
    /// The length of the shadow of something an inch high.
    pub fn shadow_length(self) -> f64 {
        let (sin, cos) = libm::sincos(self.height.0.to_radians());
        cos / sin
    }
}

/// Figures that take the place of a world's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tweaks {
    pub gravity: Option<Gravity>,
    pub pressure: Option<Pressure>,
    pub radiation: Option<Radiation>,
    /// For the whole table, unless `shade` is given too.
    pub temperature: Option<Celsius>,
    pub shade: Option<Celsius>,
}

impl World {
    /// The same world in one of its other climates.
    pub fn in_climate(mut self, name: &str) -> Result<Self, String> {
        let Some(climate) = self.climates.iter().find(|climate| climate.id == Id::new(name)) else {
            let known: Vec<&str> = self.climates.iter().map(|climate| climate.id.as_str()).collect();
            let others = if known.is_empty() {
                "it has only one".into()
            } else {
                format!("its others are {}", known.join(", "))
            };
            return Err(format!("{} has no climate `{name}`: {others}{}", self.name, suggestion(name, known)));
        };
        (self.temperature_c, self.shade_c, self.sun) = (climate.temperature_c, climate.shade_c, climate.sun);
        self.name = format!("{} ({})", self.name, climate.id);
        Ok(self)
    }

    pub fn tweaked(mut self, tweaks: Tweaks) -> Self {
        self.gravity = tweaks.gravity.unwrap_or(self.gravity);
        self.pressure_kpa = tweaks.pressure.unwrap_or(self.pressure_kpa);
        self.radiation_msv = tweaks.radiation.unwrap_or(self.radiation_msv);
        self.temperature_c = tweaks.temperature.unwrap_or(self.temperature_c);
        self.shade_c = tweaks.shade.or(self.shade_c.filter(|_| tweaks.temperature.is_none()));
        self
    }

    /// Whether plants could grow in the open. No rule reads it.
    pub fn is_temperate(&self) -> bool {
        (-40.0..70.0).contains(&self.temperature_c.0) && self.pressure_kpa.0 > 30.0 && !self.toxic
    }

    /// The sunlit one first.
    pub fn temperatures(&self) -> impl Iterator<Item = Celsius> + use<> {
        [self.temperature_c].into_iter().chain(self.shade_c)
    }
}
