//! What a player has chosen about the window. None of it is part of a game.

mod file;
mod lengths;
mod looks;

pub use file::SettingsFile;
pub use lengths::Lengths;
pub use looks::{color_safe, lengths, localized};

use crate::app::Frame;
use crate::graphics::Graphics;
use crate::play::Play;
use crate::table::{Restage, Rig, Tempo};
use bevy::prelude::*;
use farside_engine::files::Version;
use serde::{Deserialize, Serialize};
use std::time::Duration;

pub fn plugin(app: &mut App) {
    let file = SettingsFile::open(farside_cli::folders::settings());
    file.trouble().into_iter().for_each(|trouble| eprintln!("farside: {trouble}"));
    app.insert_resource(file).add_systems(Update, apply.before(Frame::Decide));
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    version: Version,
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
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Version,
            ui_scale: default(),
            speed: default(),
            reduced_motion: false,
            color_safe: false,
            lengths: default(),
            follow_action: false,
            quality: default(),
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

impl Quality {
    /// What the table is to be drawn for.
    fn on(self, adapter: Graphics) -> Graphics {
        match self {
            Self::Automatic => adapter,
            Self::Low => Graphics::Software,
            Self::High => Graphics::Hardware,
        }
    }
}

/// Hands each change to whatever it governs.
fn apply(
    file: Res<SettingsFile>,
    (mut applied, mut adapter): (Local<Option<Settings>>, Local<Option<Graphics>>),
    (mut tempo, mut graphics, mut rig): (ResMut<Tempo>, ResMut<Graphics>, ResMut<Rig>),
    (mut play, mut restage): (ResMut<Play>, MessageWriter<Restage>),
    mut time: ResMut<Time<Virtual>>,
) {
    let (settings, adapter) = (file.settings(), *adapter.get_or_insert(*graphics));
    let before = applied.replace(settings);
    if before == Some(settings) {
        return;
    }
    looks::adopt(settings);
    (*tempo, rig.steady, rig.follows) = (settings.speed, settings.reduced_motion, settings.follow_action);
    // Shaders move weather and clouds by the wrapped clock, which then stays all but at zero.
    let period = if settings.reduced_motion { Duration::from_millis(1) } else { Time::<()>::default().wrap_period() };
    time.set_wrap_period(period);
    let redrawn = graphics.set_if_neq(settings.quality.on(adapter));
    if before
        .is_some_and(|before| redrawn || (before.color_safe, before.lengths) != (settings.color_safe, settings.lengths))
    {
        restage.write(Restage);
        play.skip();
    }
}
