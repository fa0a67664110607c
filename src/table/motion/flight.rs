//! Flight: a quick, soaring swoop where gravity is low, and a slow, flat slog where it is high. And landing.

use super::units::Unit;
use crate::app::Frame;
use crate::pacing::Pacing;
use crate::play::Play;
use crate::table::playback::Busy;
use crate::table::space::{Gravity, on_ground, turned, world};
use bevy::prelude::*;
use farside_engine::board::Board;
use farside_engine::game::{Miniature, Table, Track, UnitId};
use farside_engine::geometry::Bearing;
use std::f32::consts::PI;

/// For a flight of one inch on Earth. A longer one is flown faster.
const SECONDS: f32 = 0.38;
/// On Earth a flight climbs by this share of its length.
const CLIMB: f32 = 0.1;
/// The inches that it rises in each inch, to clear what is ahead.
const STEEPNESS: f32 = 1.1;
/// How many times the ground's height is taken along a flight.
const SOUNDINGS: u8 = 64;
const LOWEST_STAND: f32 = 2.5;
/// Inches a second, up or down.
const LANDING_SPEED: f32 = 4.5;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (fly, land_and_take_off).in_set(Frame::Animate));
}

/// How far above its base an aircraft's middle is, while it flies.
pub fn hover_height(miniature: &Miniature) -> f32 {
    (miniature.height.0 as f32 * 0.78).max(LOWEST_STAND)
}

/// How far above its base a model's middle is.
pub fn altitude(table: &Table, unit: UnitId) -> f32 {
    let miniature = table.miniature(unit);
    if table.flies(unit) { hover_height(miniature) } else { miniature.height.0 as f32 * 0.55 }
}

/// How far above its base a model's top is.
pub fn stature(table: &Table, unit: UnitId) -> f32 {
    (table.miniature(unit).height.0 as f32).max(altitude(table, unit) + 0.4 * f32::from(table.flies(unit)))
}

/// An aircraft's [`altitude`] as it is drawn, which lags while it lands or takes off.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Altitude(pub f32);

#[derive(Component)]
#[require(Busy)]
pub struct Flight {
    track: Track,
    /// The ground's height at even steps, from its start to its end.
    levels: Vec<f32>,
    climb: f32,
    seconds: f32,
    elapsed: f32,
}

impl Flight {
    pub fn new(track: Track, board: &Board, gravity: Gravity) -> Self {
        let (length, loft) = (track.length() as f32, gravity.loft());
        let levels = (0..=SOUNDINGS).map(|step| board.level(track.at(f64::from(step) / f64::from(SOUNDINGS))) as f32);
        let (climb, seconds) = (CLIMB * length * loft.powf(1.5), SECONDS * (length.max(1.0) / loft).sqrt());
        Self { levels: levels.collect(), track, climb, seconds, elapsed: 0.0 }
    }

    pub fn progress(&self) -> f32 {
        (self.elapsed / self.seconds).min(1.0)
    }

    /// A swoop, but never so low as to meet what lies under it.
    fn height(&self, share: f32) -> f32 {
        let (level, arch) =
            (self.levels[0].lerp(self.levels[usize::from(SOUNDINGS)], share), (PI * share).sin().max(0.0));
        let run = self.track.length() as f32 * STEEPNESS;
        let slopes = (0..=SOUNDINGS)
            .zip(&self.levels)
            .map(|(step, top)| top - run * (f32::from(step) / f32::from(SOUNDINGS) - share).abs());
        let clearance = (slopes.fold(f32::MIN, f32::max) - level) * (arch * 5.0).min(1.0);
        level + clearance.max(self.climb * arch)
    }
}

fn fly(
    mut commands: Commands,
    mut flyers: Query<(Entity, &mut Flight, &mut Transform)>,
    play: Res<Play>,
    time: Res<Time>,
) {
    for (entity, mut flight, mut transform) in &mut flyers {
        flight.elapsed += time.delta_secs();
        let share = SmoothStepCurve.sample_clamped(flight.progress());
        let (here, ahead) = (flight.track.at(share.into()), flight.track.at(f64::from(share) + 0.02));
        transform.translation = world(here, flight.height(share).into());
        if here != ahead {
            let heading = turned(Bearing::between(here, ahead));
            transform.rotation = transform.rotation.rotate_towards(heading, 6.0 * time.delta_secs());
        }
        if flight.progress() >= 1.0 {
            transform.translation = on_ground(flight.track.end(), play.shown.table().board());
            commands.entity(entity).remove::<(Flight, Busy)>();
        }
    }
}

fn land_and_take_off(
    mut aircraft: Query<(&Unit, &mut Altitude)>,
    play: Res<Play>,
    time: Res<Time>,
    mut pacing: ResMut<Pacing>,
) {
    for (unit, mut shown) in &mut aircraft {
        let (goal, step) = (altitude(play.shown.table(), unit.id), LANDING_SPEED * time.delta_secs());
        if shown.set_if_neq(Altitude(goal.clamp(shown.0 - step, shown.0 + step))) || shown.0 != goal {
            pacing.keep_drawing();
        }
    }
}
