//! Falls, under rapier. The engine has already ruled the model dead, so physics decides nothing.

use super::entrances::SPECK;
use super::flight::Altitude;
use super::units::Unit;
use super::walks::Momentum;
use crate::app::Frame;
use crate::pacing::Pacing;
use crate::play::Play;
use crate::table::playback::NewStage;
use crate::table::space::{Gravity, hash};
use bevy::prelude::*;
use bevy_rapier3d::prelude::{
    Ccd, Collider, NoUserData, RapierConfiguration, RapierPhysicsPlugin, RigidBody, TimestepMode, Velocity,
};
use farside_engine::game::Fate;

const STEP: f32 = 1.0 / 60.0;
/// Far enough down to be lost in the haze.
pub const ABYSS: f32 = -45.0;
/// A wreck that comes to rest on the table is cleared away after this many seconds.
const LINGER: f32 = 2.8;
/// The last seconds of that, in which it shrinks away.
const FADE: f32 = 0.5;
/// How high a tornado throws a model, and how far.
const FLING: Vec2 = Vec2::new(8.0, 9.0);

pub fn plugin(app: &mut App) {
    app.insert_resource(TimestepMode::Fixed { dt: STEP, substeps: 1 })
        .insert_resource(Time::<Fixed>::from_seconds(STEP.into()))
        .add_plugins(RapierPhysicsPlugin::<NoUserData>::default().in_fixed_schedule())
        .add_systems(Update, set_gravity.in_set(Frame::Stage).run_if(on_message::<NewStage>))
        .add_systems(Update, (meet_fate, start_falling, fall).chain().in_set(Frame::Animate));
}

/// The engine has destroyed it, but the shot that did so has that many seconds still to fly.
#[derive(Component)]
pub struct Doomed {
    pub fate: Fate,
    pub seconds: f32,
}

/// A body under rapier, soon to be cleared away.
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

/// The velocity with which a tornado throws a model.
fn hurl(unit: Unit, Gravity(gravity): Gravity) -> Vec3 {
    let way = Quat::from_rotation_y(std::f32::consts::TAU * hash(unit.id.0 as i32, unit.model as i32)) * Vec3::X;
    let rise = (2.0 * gravity * FLING.x).sqrt();
    way * FLING.y * gravity / (2.0 * rise) + Vec3::Y * rise
}

fn meet_fate(
    mut commands: Commands,
    mut doomed: Query<(Entity, &Unit, &mut Doomed)>,
    play: Res<Play>,
    time: Res<Time>,
) {
    let table = play.shown.table();
    for (entity, unit, mut doom) in &mut doomed {
        doom.seconds -= time.delta_secs();
        let mut model = commands.entity(entity);
        match doom.fate {
            _ if doom.seconds > 0.0 => continue,
            Fate::Flung => model.insert(Momentum(hurl(*unit, Gravity::of(&table.stage)))),
            Fate::Fell => &mut model,
            Fate::Wrecked if table.flies(unit.id) => &mut model,
            _ => {
                model.despawn();
                continue;
            }
        };
        model.remove::<Doomed>().insert_if_new(Falling::default());
    }
}

type Fallen = (Entity, &'static Unit, Option<&'static Momentum>, Option<&'static Altitude>);

fn start_falling(mut commands: Commands, fallen: Query<Fallen, Added<Falling>>, play: Res<Play>) {
    let table = play.shown.table();
    for (entity, unit, momentum, altitude) in &fallen {
        let miniature = table.miniature(unit.id);
        let (radius, height) = (miniature.radius.0 as f32, miniature.height.0 as f32);
        let linear = momentum.map_or(Vec3::ZERO, |momentum| momentum.0);
        let flung = table.piece(unit.id).models[unit.model].fate == Some(Fate::Flung);
        let (body, angular) = match altitude {
            Some(Altitude(height)) => {
                let craft = Vec3::Y * *height;
                (Collider::capsule(craft, craft + Vec3::Z * 0.1, radius * 0.5), Vec3::new(-1.5, 5.0, 2.5))
            }
            None if flung => {
                let hull = Collider::cuboid(radius * 0.65, height / 2.0, radius * 0.8);
                (Collider::compound(vec![(Vec3::Y * height / 2.0, Quat::IDENTITY, hull)]), Vec3::new(4.0, 9.0, -3.0))
            }
            None => {
                // Slimmer than its base, which may still overhang the deck that its centre has left.
                let slim = radius * 0.3;
                let spindle = Collider::capsule(Vec3::Y * slim, Vec3::Y * (height - slim), slim);
                (spindle, Vec3::Y.cross(linear).clamp_length_max(2.6))
            }
        };
        commands.entity(entity).insert((RigidBody::Dynamic, body, Velocity { linear, angular }, Ccd::enabled()));
    }
}

fn fall(
    mut commands: Commands,
    mut fallen: Query<(Entity, &mut Falling, &mut Transform)>,
    time: Res<Time>,
    mut pacing: ResMut<Pacing>,
) {
    for (entity, mut falling, mut transform) in &mut fallen {
        pacing.keep_drawing();
        falling.aloft += time.delta_secs() * if transform.translation.y > -5.0 { 1.0 } else { 0.2 };
        if transform.translation.y < ABYSS || falling.aloft > LINGER {
            commands.entity(entity).despawn();
        } else if falling.aloft > LINGER - FADE {
            transform.scale = Vec3::splat(((LINGER - falling.aloft) / FADE).max(SPECK));
        }
    }
}
