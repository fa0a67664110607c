//! Models that come on to the table, and those that leave it alive.

use crate::app::Frame;
use crate::pacing::Pacing;
use crate::table::playback::Busy;
use bevy::prelude::*;

/// A transform with no size cannot be inverted.
pub const SPECK: f32 = 0.05;
const GROWING_SECONDS: f32 = 0.25;
const LEAVING_SECONDS: f32 = 0.6;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (arrive, leave).in_set(Frame::Animate));
}

/// It swells to its full size.
#[derive(Component)]
pub struct Arriving;

/// It dwindles on its way to a place, and is gone.
#[derive(Component)]
#[require(Busy)]
pub struct Leaving {
    from: Vec3,
    to: Vec3,
    elapsed: f32,
}

impl Leaving {
    pub fn new(from: Vec3, to: Vec3) -> Self {
        Self { from, to, elapsed: 0.0 }
    }
}

fn arrive(
    mut commands: Commands,
    mut models: Query<(Entity, &mut Transform), With<Arriving>>,
    time: Res<Time>,
    mut pacing: ResMut<Pacing>,
) {
    for (entity, mut transform) in &mut models {
        pacing.keep_drawing();
        transform.scale = (transform.scale + time.delta_secs() / GROWING_SECONDS).min(Vec3::ONE);
        if transform.scale == Vec3::ONE {
            commands.entity(entity).try_remove::<Arriving>();
        }
    }
}

fn leave(mut commands: Commands, mut models: Query<(Entity, &mut Leaving, &mut Transform)>, time: Res<Time>) {
    for (entity, mut leaving, mut transform) in &mut models {
        leaving.elapsed += time.delta_secs();
        let share = (leaving.elapsed / LEAVING_SECONDS).min(1.0);
        transform.translation = leaving.from.lerp(leaving.to, share);
        transform.scale = Vec3::splat((1.0 - share.powi(3)).max(SPECK));
        if share >= 1.0 {
            commands.entity(entity).despawn();
        }
    }
}
