//! What a player has chosen about the window. None of it is part of a game.

mod file;
mod looks;

pub use farside_cli::preferences::{Lengths, Quality, Scale, Settings, Tempo};
pub use file::SettingsFile;
pub use looks::{color_safe, lengths, localized};

use crate::app::Frame;
use crate::graphics::Graphics;
use crate::play::Play;
use crate::table::{Pace, Restage, Rig};
use bevy::prelude::*;
use std::time::Duration;

pub fn plugin(app: &mut App) {
    let file = SettingsFile::open(farside_cli::folders::settings());
    file.trouble().into_iter().for_each(|trouble| eprintln!("farside: {trouble}"));
    app.insert_resource(file).add_systems(Update, apply.before(Frame::Decide));
}

/// Hands each change to whatever it governs.
fn apply(
    file: Res<SettingsFile>,
    (mut applied, mut adapter): (Local<Option<Settings>>, Local<Option<Graphics>>),
    (mut pace, mut graphics, mut rig): (ResMut<Pace>, ResMut<Graphics>, ResMut<Rig>),
    (mut play, mut restage): (ResMut<Play>, MessageWriter<Restage>),
    mut time: ResMut<Time<Virtual>>,
) {
    let (settings, adapter) = (file.settings(), *adapter.get_or_insert(*graphics));
    let before = applied.replace(settings);
    if before == Some(settings) {
        return;
    }
    looks::adopt(settings);
    (pace.0, rig.steady, rig.follows) = (settings.speed, settings.reduced_motion, settings.follow_action);
    // Shaders move weather and clouds by the wrapped clock, which then stays all but at zero.
    let period = if settings.reduced_motion { Duration::from_millis(1) } else { Time::<()>::default().wrap_period() };
    time.set_wrap_period(period);
    let redrawn = graphics.set_if_neq(match settings.quality {
        Quality::Automatic => adapter,
        Quality::Low => Graphics::Software,
        Quality::High => Graphics::Hardware,
    });
    if before
        .is_some_and(|before| redrawn || (before.color_safe, before.lengths) != (settings.color_safe, settings.lengths))
    {
        restage.write(Restage);
        play.skip();
    }
}
