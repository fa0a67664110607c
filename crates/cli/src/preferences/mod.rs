//! The format of the window's settings. It is here so that `farside check` reads it with no window.

mod lengths;

pub use lengths::Lengths;

use farside_engine::files::Version;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub version: Version,
    #[serde(default)]
    pub ui_scale: Scale,
    #[serde(default)]
    pub speed: Tempo,
    #[serde(default)]
    pub reduced_motion: bool,
    #[serde(default)]
    pub color_safe: bool,
    #[serde(default)]
    pub lengths: Lengths,
    #[serde(default)]
    pub follow_action: bool,
    #[serde(default)]
    pub quality: Quality,
    #[serde(default)]
    pub wait_for_ending: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Version,
            ui_scale: Default::default(),
            speed: Default::default(),
            reduced_motion: false,
            color_safe: false,
            lengths: Default::default(),
            follow_action: false,
            quality: Default::default(),
            wait_for_ending: false,
        }
    }
}

/// The size of the panels, in per cent of what suits the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u16", into = "u16")]
pub struct Scale(u16);

impl Scale {
    pub const OFFERED: [Self; 5] = [Self(100), Self(125), Self(150), Self(175), Self(200)];

    pub fn factor(self) -> f32 {
        f32::from(self.0) / 100.0
    }
}

impl Default for Scale {
    fn default() -> Self {
        Self(100)
    }
}

impl TryFrom<u16> for Scale {
    type Error = String;

    fn try_from(percent: u16) -> Result<Self, String> {
        let fits = (100..=200).contains(&percent);
        fits.then_some(Self(percent)).ok_or(format!("`ui_scale` is {percent}, and must be from 100 to 200"))
    }
}

impl From<Scale> for u16 {
    fn from(scale: Scale) -> Self {
        scale.0
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Quality {
    #[default]
    Automatic,
    Low,
    High,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tempo {
    #[default]
    Normal,
    Double,
    Quadruple,
    Instant,
}

impl Tempo {
    pub const ALL: [(Self, &str); 4] =
        [(Self::Normal, "1×"), (Self::Double, "2×"), (Self::Quadruple, "4×"), (Self::Instant, "Instant")];

    pub fn speed(self) -> f32 {
        match self {
            Self::Normal | Self::Instant => 1.0,
            Self::Double => 2.0,
            Self::Quadruple => 4.0,
        }
    }
}
