//! How worlds and rules are painted. No rule reads any of it.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Scenic {
    /// The sky's two colours in full air. It fades to black as the pressure falls.
    pub zenith: Color,
    pub horizon: Color,
    /// What lies under and around the table.
    pub relief: Relief,
    /// The colours of its troughs and its crests.
    pub depths: (Color, Color),
    pub sunlight: Color,
    pub ground: Color,
    /// What the ground is mottled with.
    pub stain: Option<Color>,
    pub rock: Color,
    /// Left out, it goes by the temperature.
    pub precipitation: Option<Precipitation>,
    pub companion: Option<Companion>,
}

impl Default for Scenic {
    fn default() -> Self {
        Self {
            zenith: Color([58, 84, 140]),
            horizon: Color([186, 196, 214]),
            relief: Relief::Ridges,
            depths: (Color([40, 40, 48]), Color([104, 100, 104])),
            sunlight: Color([255, 248, 236]),
            ground: Color([138, 132, 126]),
            stain: None,
            rock: Color([104, 98, 96]),
            precipitation: None,
            companion: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Relief {
    Ridges,
    Craters,
    Ice,
    Dunes,
    Clouds,
    Belts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Precipitation {
    Rain,
    Snow,
    Ash,
}

/// A body that hangs in the sky.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Companion {
    pub markings: Markings,
    pub colors: (Color, Color, Color),
    /// How wide it looks. It is drawn at no more than 20.
    pub degrees: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Markings {
    Banded,
    Ringed,
    Marbled,
    Glowing,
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

/// How a rule dresses the table's ground and scenery.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Landscape {
    Jungle,
    Desert,
    Volcanic,
    Cavern,
    Snow,
}

/// What a rule fills the air with.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weather {
    pub kind: WeatherKind,
    pub color: Color,
    /// From 1 to 3.
    #[serde(default = "Weather::gentle")]
    pub strength: u8,
}

impl Weather {
    fn gentle() -> u8 {
        1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WeatherKind {
    Dust,
    /// Rain, snow or ash, as suits the world.
    Precipitation,
    Wind,
    Fog,
    Shimmer,
    Frost,
    Sparks,
    /// Glowing, and rising.
    Embers,
    /// Glowing, and adrift.
    Spores,
    /// From a roof that is out of sight.
    Drips,
    /// Grit that hangs in the air.
    Floating,
    /// Grit that is hurled at the ground.
    Sinking,
    /// Like `Fog`, but only on a world with air to carry it.
    Fumes,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum HazardLook {
    Cloud(Tint),
    Funnel(Tint),
    Bolt(Tint),
    Meteor(Tint),
    Field(Tint),
    Tremor(Tint),
    Vent(Tint),
    Curtain(Tint),
    Beast(Tint),
    Cracks(Tint),
    Storm(Tint),
    Chasm(Tint),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tint {
    pub color: Color,
}

impl Default for HazardLook {
    fn default() -> Self {
        Self::Field(Tint { color: Color([255, 120, 200]) })
    }
}

impl HazardLook {
    pub fn color(self) -> Color {
        use HazardLook::*;
        let (Cloud(tint) | Funnel(tint) | Bolt(tint) | Meteor(tint) | Field(tint) | Tremor(tint) | Vent(tint)
        | Curtain(tint) | Beast(tint) | Cracks(tint) | Storm(tint) | Chasm(tint)) = self;
        tint.color
    }
}
