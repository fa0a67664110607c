//! Flight: a quick, soaring swoop where gravity is low, and a slow, flat slog where it is high.

use super::playback::Busy;
use super::space::{Gravity, on_ground};
use crate::app::Frame;
use bevy::prelude::*;
use farside_engine::board::Board;
use farside_engine::game::Track;
use std::f32::consts::PI;

/// Inches a second, on Earth.
const AIRSPEED: f32 = 8.0;
/// On Earth a flight climbs by this share of its length.
const CLIMB: f32 = 0.1;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fly.in_set(Frame::Animate));
}

#[derive(Component)]
#[require(Busy)]
pub struct Flight {
    from: Vec3,
    to: Vec3,
    climb: f32,
    seconds: f32,
    elapsed: f32,
}

impl Flight {
    pub fn new(track: &Track, board: &Board, gravity: Gravity) -> Self {
        let (from, to, length) =
            (on_ground(track.start(), board), on_ground(track.end(), board), track.length() as f32);
        let obstacle = board.highest_between(track.start(), track.end()) as f32;
        let climb = (CLIMB * length * gravity.loft().powf(1.5)).max(obstacle - from.y.min(to.y) - 1.5);
        Self { from, to, climb, seconds: 0.3 + length / (AIRSPEED * gravity.loft().sqrt()), elapsed: 0.0 }
    }

    pub fn progress(&self) -> f32 {
        (self.elapsed / self.seconds).min(1.0)
    }
}

fn fly(mut commands: Commands, mut flyers: Query<(Entity, &mut Flight, &mut Transform)>, time: Res<Time>) {
    for (entity, mut flight, mut transform) in &mut flyers {
        flight.elapsed += time.delta_secs();
        let share = SmoothStepCurve.sample_clamped(flight.progress());
        transform.translation =
            flight.from.lerp(flight.to, share) + Vec3::Y * flight.climb * (PI * share).sin().max(0.0);
        if let Ok(heading) = Dir3::new((flight.to - flight.from).with_y(0.0)) {
            let facing = Transform::IDENTITY.looking_to(heading, Vec3::Y).rotation;
            transform.rotation = transform.rotation.rotate_towards(facing, 6.0 * time.delta_secs());
        }
        if flight.progress() >= 1.0 {
            commands.entity(entity).remove::<(Flight, Busy)>();
        }
    }
}
