//! Motion along the ground: a walk, a skid after a shove or on a line, or a dash from a carrier.

use super::playback::Busy;
use super::space::{on_ground, turned};
use crate::app::Frame;
use crate::play::Play;
use bevy::prelude::*;
use farside_engine::game::{Gait, Track};
use farside_engine::geometry::Bearing;

const WALKING_SPEED: f32 = 7.0;
pub const SKIDDING_SPEED: f32 = 9.0;
const MUSTER_SECONDS: f32 = 0.8;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, walk.in_set(Frame::Animate));
}

#[derive(Component)]
#[require(Busy)]
pub struct Walk {
    track: Track,
    pub gait: Gait,
    /// Inches so far.
    pub covered: f32,
    /// How far above the ground it starts.
    drop: f32,
}

impl Walk {
    pub fn new(track: Track, gait: Gait) -> Self {
        Self { track, gait, covered: 0.0, drop: 0.0 }
    }

    pub fn out_of_carrier(track: Track, drop: f32) -> Self {
        Self { drop, ..Self::new(track, Gait::Muster) }
    }

    /// It goes under its own power.
    pub fn is_willing(&self) -> bool {
        matches!(self.gait, Gait::Walk | Gait::Muster | Gait::Yield)
    }

    fn length(&self) -> f32 {
        (self.track.length() as f32).hypot(self.drop).max(1e-6)
    }

    fn speed(&self) -> f32 {
        match self.gait {
            Gait::Muster => self.length() / MUSTER_SECONDS,
            Gait::Walk | Gait::Yield => WALKING_SPEED,
            _ => SKIDDING_SPEED,
        }
    }
}

/// The way that a model was last going, for a fall to carry on with.
#[derive(Component, Clone, Copy)]
pub struct Momentum(pub Vec3);

fn walk(
    mut commands: Commands,
    mut walkers: Query<(Entity, &mut Walk, &mut Transform)>,
    play: Res<Play>,
    time: Res<Time>,
) {
    for (entity, mut walk, mut transform) in &mut walkers {
        let speed = walk.speed();
        walk.covered += speed * time.delta_secs();
        let share = f64::from(walk.covered / walk.length());
        let (here, ahead) = (walk.track.at(share), walk.track.at(share + 0.02));
        let aloft = walk.drop * (1.0 - share as f32).max(0.0).powi(2);
        transform.translation = on_ground(here, play.shown.table().board()) + Vec3::Y * aloft;
        match walk.gait {
            _ if walk.is_willing() && here != ahead => {
                let heading = turned(Bearing::between(here, ahead));
                transform.rotation = transform.rotation.rotate_towards(heading, 10.0 * time.delta_secs());
            }
            Gait::Thrown => transform.rotate_y(14.0 * time.delta_secs()),
            _ => {}
        }
        if share >= 1.0 {
            let heading = super::space::world((walk.track.end() - walk.track.start()).unit(), 0.0);
            commands.entity(entity).remove::<(Walk, Busy)>().insert(Momentum(heading * speed * 0.35));
        }
    }
}
