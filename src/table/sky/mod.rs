//! What surrounds the table: land or cloud far below, and beyond its curving horizon the world's sky.
//! Both go with the camera, so that the horizon stays in view from the angle at which games are played.

mod cavern;
mod depths;
mod heavens;

use super::camera::Rig;
use super::kit::{Kit, Paint, ring};
use super::lighting::coats::{Lighting, Workshop};
use super::lighting::light::{Air, Light, grandeur};
use super::lighting::material::{Finish, TableMaterial};
use super::playback::NewStage;
use super::setting::Setting;
use super::space::world;
use crate::app::Frame;
use crate::play::Play;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use farside_engine::environment::{Companion, Landscape, Markings, Relief};

/// For a table 36 across.
const DEPTH: f32 = 42.0;
/// How far above the middle of the view the horizon is kept, and the least and the most that it dips, in radians.
const HORIZON_RISE: f32 = 0.15;
const DIPS: (f32, f32) = (0.1, 0.72);
const SIDES: usize = 96;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, raise_sky.in_set(Frame::Stage).after(Lighting))
        .add_systems(Update, follow_camera.after(Frame::Animate));
}

/// In the meshes of the first two, the horizon is a circle of radius 1 at height 0.
#[derive(Component, Clone, Copy)]
enum Backdrop {
    Depths,
    Sky,
    /// It is 1 in radius.
    Companion(Companion),
    /// It stays with the table.
    Cavern,
}

fn raise_sky(
    mut commands: Commands,
    (play, mut new_stage): (Res<Play>, MessageReader<NewStage>),
    old: Query<Entity, With<Backdrop>>,
    mut workshop: Workshop,
    (mut materials, mut images): (ResMut<Assets<TableMaterial>>, ResMut<Assets<Image>>),
    mut pictures: Local<HashMap<Relief, Handle<Image>>>,
    mut raised: Local<Option<(Air, Setting)>>,
) {
    let table = play.shown.table();
    let now = (Air::of(table), Setting::of(table));
    if new_stage.read().count() == 0 && raised.as_ref() == Some(&now) {
        return;
    }
    let (air, ref setting) = *raised.insert(now);
    let look = &setting.look;
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let sky = heavens::Sky::of(look, air);
    let map = pictures.entry(look.relief).or_insert_with(|| images.add(depths::picture_of(look.relief))).clone();
    commands.spawn((
        Backdrop::Depths,
        Mesh3d(workshop.meshes.add(land(sky.at(0.0), air))),
        MeshMaterial3d(materials.add(TableMaterial::new(Finish::Backdrop, Light::of(table), map))),
    ));
    let underground = setting.is(Landscape::Cavern);
    commands.spawn((Backdrop::Sky, workshop.part(sky.mesh(!underground), |coats| &coats.sky)));
    if underground {
        let spires = Kit::build(|kit| cavern::build(kit, world(table.board().size(), 0.0), setting));
        commands.spawn((Backdrop::Cavern, workshop.part(spires, |coats| &coats.sky)));
    }
    if let Some(companion) = look.companion {
        commands.spawn((Backdrop::Companion(companion), workshop.part(sky.companion(companion), |coats| &coats.sky)));
    }
}

/// A vertex's alpha is how far the sky's colour hides the depths.
fn land(horizon: Paint, air: Air) -> Mesh {
    let thick = air.sky.powi(3);
    let loops = [(0.0, 0.0), (0.55, 0.1 + 1.2 * air.haze.0.w), (0.85, 0.3 + 1.4 * air.haze.0.w), (1.0, 1.0)].map(
        |(radius, veil): (f32, f32)| (ring(radius, 0.0, SIDES), horizon.alpha(veil.powi(2) * (0.3 + 0.7 * thick))),
    );
    Kit::build(|kit| loops.windows(2).for_each(|pair| kit.band(&pair[1].0, &pair[0].0, [pair[1].1, pair[0].1])))
}

fn follow_camera(
    mut backdrops: Query<(&Backdrop, &mut Transform), Without<Camera3d>>,
    camera: Single<&Transform, With<Camera3d>>,
    rig: Res<Rig>,
    play: Res<Play>,
) {
    let eye = camera.translation;
    let dip = (-camera.forward().y.clamp(-1.0, 1.0).asin() - HORIZON_RISE).clamp(DIPS.0, DIPS.1);
    let height = eye.y + DEPTH * grandeur(play.shown.table());
    let radius = height / dip.tan();
    // The farther of two looks just as large, and is hidden by the nearer.
    let times_as_far = |times: f32| {
        Transform::from_translation(eye - Vec3::Y * height * times).with_scale(Vec3::splat(radius * times))
    };
    for (backdrop, mut transform) in &mut backdrops {
        transform.set_if_neq(match *backdrop {
            Backdrop::Depths => times_as_far(1.0),
            Backdrop::Cavern => Transform::IDENTITY,
            Backdrop::Sky => times_as_far(2.6),
            Backdrop::Companion(Companion { markings, degrees, .. }) => {
                // One that glows is the sun, and must be where the shadows say.
                let sun = -(play.shown.table().stage.world.sun.bearing.degrees() as f32).to_radians();
                let yaw = if markings == Markings::Glowing { sun } else { rig.open_sky() };
                let width = f32::from(degrees.min(20)).to_radians();
                let turn = Quat::from_euler(EulerRot::YXZ, yaw, 0.045 - dip, 0.0);
                let distance = 1.5 * radius.hypot(height);
                let place = Transform::from_translation(eye + turn * Vec3::NEG_Z * distance);
                place.with_rotation(turn).with_scale(Vec3::splat(distance * width / 2.0))
            }
        });
    }
}
