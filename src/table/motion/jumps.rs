//! Jumps: a ballistic arc under the world's own gravity.

use super::walks::Momentum;
use crate::app::Frame;
use crate::table::playback::Busy;
use crate::table::space::{Gravity, on_ground};
use bevy::prelude::*;
use farside_engine::board::Board;
use farside_engine::game::Track;

/// On Earth a jump rises by this share of its length.
const RISE: f32 = 0.28;
/// The seconds of crouching before a jump, and of getting up after it.
pub const WIND_UP: f32 = 0.25;
const RECOVERY: f32 = 0.45;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (jump, recover).in_set(Frame::Animate));
}

/// The arc of one jump. The preview draws the same one that is then flown.
#[derive(Clone, Copy, Debug)]
pub struct Leap {
    from: Vec3,
    to: Vec3,
    gravity: f32,
    launch_speed: f32,
    pub seconds: f32,
}

impl Leap {
    pub fn along(track: &Track, board: &Board, gravity: Gravity) -> Self {
        let (from, to) = (on_ground(track.start(), board), on_ground(track.end(), board));
        let obstacle = board.highest_between(track.start(), track.end()) as f32;
        let rise = (RISE * track.length() as f32).max(0.4) * gravity.loft();
        let apex = (from.y.max(to.y) + rise).max(obstacle + 0.6 * rise);
        let seconds_from_apex = |height: f32| (2.0 * (apex - height) / gravity.0).sqrt();
        Self {
            from,
            to,
            gravity: gravity.0,
            launch_speed: gravity.0 * seconds_from_apex(from.y),
            seconds: seconds_from_apex(from.y) + seconds_from_apex(to.y),
        }
    }

    pub fn at(&self, seconds: f32) -> Vec3 {
        if seconds >= self.seconds {
            return self.to;
        }
        let height = self.from.y + self.launch_speed * seconds - 0.5 * self.gravity * seconds * seconds;
        self.from.lerp(self.to, seconds / self.seconds).with_y(height)
    }

    fn landing_velocity(&self) -> Vec3 {
        ((self.to - self.from) / self.seconds).with_y(self.launch_speed - self.gravity * self.seconds)
    }
}

#[derive(Component)]
#[require(Busy)]
pub struct Jump {
    leap: Leap,
    elapsed: f32,
}

impl Jump {
    pub fn new(leap: Leap) -> Self {
        Self { leap, elapsed: -WIND_UP }
    }

    /// From 0 at take-off to 1 on landing.
    pub fn progress(&self) -> f32 {
        (self.elapsed / self.leap.seconds).clamp(0.0, 1.0)
    }

    /// From 0 to 1 as it gathers itself, and then back to 0 as it springs.
    pub fn crouch(&self) -> f32 {
        (1.0 + self.elapsed / WIND_UP).min(1.0 - 3.0 * self.elapsed / WIND_UP).clamp(0.0, 1.0)
    }

    /// The jets lift it, and then brake it.
    pub fn is_burning(&self) -> bool {
        self.elapsed >= 0.0 && !(0.45..0.75).contains(&self.progress())
    }
}

/// The seconds since a jump ended.
#[derive(Component, Default)]
pub struct Landing(f32);

impl Landing {
    /// The knees give quickly, and straighten slowly.
    pub fn crouch(&self) -> f32 {
        (std::f32::consts::PI * (self.0 / RECOVERY).sqrt()).sin().max(0.0)
    }
}

fn recover(mut commands: Commands, mut landings: Query<(Entity, &mut Landing)>, time: Res<Time>) {
    for (entity, mut landing) in &mut landings {
        landing.0 += time.delta_secs();
        if landing.0 >= RECOVERY {
            commands.entity(entity).try_remove::<Landing>();
        }
    }
}

fn jump(mut commands: Commands, mut jumpers: Query<(Entity, &mut Jump, &mut Transform)>, time: Res<Time>) {
    for (entity, mut jump, mut transform) in &mut jumpers {
        jump.elapsed += time.delta_secs();
        transform.translation = jump.leap.at(jump.elapsed.max(0.0));
        if let Ok(heading) = Dir3::new((jump.leap.to - jump.leap.from).with_y(0.0)) {
            let facing = Transform::IDENTITY.looking_to(heading, Vec3::Y).rotation;
            transform.rotation = transform.rotation.rotate_towards(facing, 6.0 * time.delta_secs());
        }
        if jump.progress() >= 1.0 {
            let momentum = Momentum(jump.leap.landing_velocity() * 0.5);
            commands.entity(entity).remove::<(Jump, Busy)>().insert((momentum, Landing::default()));
        }
    }
}
