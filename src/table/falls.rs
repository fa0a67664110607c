//! Falls, under rapier. The engine has already ruled the model dead, so physics decides nothing.

use super::playback::NewStage;
use super::space::Gravity;
use super::units::Unit;
use super::walks::Momentum;
use crate::app::Frame;
use crate::pacing::Pacing;
use crate::play::Play;
use bevy::prelude::*;
use bevy_rapier3d::prelude::{
    Ccd, Collider, NoUserData, RapierConfiguration, RapierPhysicsPlugin, RigidBody, TimestepMode, Velocity,
};

const STEP: f32 = 1.0 / 60.0;
/// Far enough down to be lost in the haze.
pub const ABYSS: f32 = -45.0;
/// A wreck that comes to rest on the table is cleared away after this many seconds.
const LINGER: f32 = 2.5;

pub fn plugin(app: &mut App) {
    app.insert_resource(TimestepMode::Fixed { dt: STEP, substeps: 1 })
        .insert_resource(Time::<Fixed>::from_seconds(STEP.into()))
        .add_plugins(RapierPhysicsPlugin::<NoUserData>::default().in_fixed_schedule())
        .add_systems(Update, set_gravity.in_set(Frame::Stage).run_if(on_message::<NewStage>))
        .add_systems(Update, (start_falling, fall).chain().in_set(Frame::Animate));
}

#[derive(Component, Default)]
pub struct Falling {
    /// Seconds spent above the table's surface.
    aloft: f32,
}

fn set_gravity(mut worlds: Query<&mut RapierConfiguration>, play: Res<Play>) {
    for mut physics in &mut worlds {
        physics.gravity = Vec3::NEG_Y * Gravity::of(&play.shown.table().stage).0;
    }
}

fn start_falling(
    mut commands: Commands,
    fallen: Query<(Entity, &Unit, Option<&Momentum>), Added<Falling>>,
    play: Res<Play>,
) {
    for (entity, unit, momentum) in &fallen {
        let miniature = play.shown.table().miniature(unit.id);
        let (radius, height) = (miniature.radius.0 as f32, miniature.height.0 as f32);
        let linear = momentum.map_or(Vec3::ZERO, |momentum| momentum.0);
        let (body, angular) = if miniature.flying {
            let craft = Vec3::Y * super::models::hover_height(miniature);
            (Collider::capsule(craft, craft + Vec3::Z * 0.1, radius * 0.5), Vec3::new(-1.5, 5.0, 2.5))
        } else {
            // Slimmer than its base, which may still overhang the deck that its centre has left.
            let slim = radius * 0.3;
            (
                Collider::capsule(Vec3::Y * slim, Vec3::Y * (height - slim), slim),
                Vec3::Y.cross(linear).clamp_length_max(2.6),
            )
        };
        commands.entity(entity).insert((RigidBody::Dynamic, body, Velocity { linear, angular }, Ccd::enabled()));
    }
}

fn fall(
    mut commands: Commands,
    mut fallen: Query<(Entity, &mut Falling, &Transform)>,
    time: Res<Time>,
    mut pacing: ResMut<Pacing>,
) {
    for (entity, mut falling, transform) in &mut fallen {
        pacing.keep_drawing();
        falling.aloft += time.delta_secs() * if transform.translation.y > -5.0 { 1.0 } else { 0.2 };
        if transform.translation.y < ABYSS || falling.aloft > LINGER {
            commands.entity(entity).despawn();
        }
    }
}
