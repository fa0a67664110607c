use crate::{files::Version, id::Id};
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct World {
    pub version: Version,
    pub id: Id,
    pub name: String,
    pub gravity: Gravity,
    #[serde(default)]
    pub look: Scenic,
}

/// As a multiple of Earth's.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub struct Gravity(pub f64);

impl TryFrom<f64> for Gravity {
    type Error = String;

    fn try_from(g: f64) -> Result<Self, String> {
        if g > 0.0 && g <= 100.0 {
            Ok(Self(g))
        } else {
            Err(format!("gravity must be over 0 and at most 100 g, not {g}"))
        }
    }
}

impl From<Gravity> for f64 {
    fn from(gravity: Gravity) -> Self {
        gravity.0
    }
}

impl fmt::Display for Gravity {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} g", self.0)
    }
}

/// How a world is painted. No rule reads it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Scenic {
    pub zenith: Color,
    pub horizon: Color,
    /// The troughs and the crests of what lies under and around the table.
    pub depths: (Color, Color),
    pub sunlight: Color,
    pub ground: Color,
    pub rock: Color,
}

impl Default for Scenic {
    fn default() -> Self {
        Self {
            zenith: Color([10, 12, 24]),
            horizon: Color([60, 66, 88]),
            depths: (Color([40, 40, 48]), Color([104, 100, 104])),
            sunlight: Color([255, 248, 236]),
            ground: Color([138, 132, 126]),
            rock: Color([104, 98, 96]),
        }
    }
}

/// Red, green and blue in sRGB, written "#c8d44a".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Color(pub [u8; 3]);

impl TryFrom<String> for Color {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text
            .strip_prefix('#')
            .filter(|digits| digits.len() == 6 && digits.chars().all(|digit| digit.is_ascii_hexdigit()));
        let number = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        let [_, red, green, blue] =
            number.ok_or_else(|| format!("`{text}` is not a colour: write one like \"#c8d44a\""))?.to_be_bytes();
        Ok(Self([red, green, blue]))
    }
}

impl From<Color> for String {
    fn from(Color([red, green, blue]): Color) -> Self {
        format!("#{red:02x}{green:02x}{blue:02x}")
    }
}
