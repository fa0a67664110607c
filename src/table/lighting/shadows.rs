//! Cast shadows, for a graphics card. Bevy draws the shadow map of one light, and our own material reads it.

use super::light::towards;
use super::material::{Finish, TableMaterial};
use crate::app::Frame;
use crate::graphics::Graphics;
use crate::play::Play;
use crate::table::space::world;
use bevy::light::{CascadeShadowConfig, CascadeShadowConfigBuilder, NotShadowCaster};
use bevy::prelude::*;

const CASCADES: usize = 3;
/// In inches. Nothing that is shadowed stands higher, or further past the table's edge.
const REACH: Vec3 = Vec3::new(4.0, 14.0, 4.0);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, place_sun.after(Frame::Animate))
        .add_systems(PostUpdate, exempt_the_unsolid.before(TransformSystems::Propagate));
}

type Sun<'a> = (Entity, &'a mut Transform, &'a mut CascadeShadowConfig);

/// Its cascades take in only the depths at which the table lies, so that every texel is spent on it.
fn place_sun(
    mut commands: Commands,
    sun: Option<Single<Sun, Without<Camera3d>>>,
    camera: Single<&Transform, With<Camera3d>>,
    (play, graphics): (Res<Play>, Res<Graphics>),
) {
    if !graphics.casts_shadows() {
        return sun.into_iter().for_each(|sun| commands.entity(sun.0).despawn());
    }
    let table = play.shown.table();
    let half = world(table.board().size(), 0.0) / 2.0;
    let (middle, spread) = (camera.forward().dot(half - camera.translation), camera.forward().abs().dot(half + REACH));
    let near = (middle - spread).max(1.0);
    let far = (middle + spread).max(near + 10.0);
    let cascades = CascadeShadowConfigBuilder {
        num_cascades: CASCADES,
        minimum_distance: near,
        maximum_distance: far,
        first_cascade_far_bound: near.lerp(far, 0.3),
        overlap_proportion: 0.05,
    };
    let aimed = (Transform::default().looking_to(-towards(table.stage.world.sun), Vec3::Y), cascades.build());
    match sun.map(Single::into_inner) {
        Some((_, mut place, mut fitted)) => (*place, *fitted) = aimed,
        None => {
            let light = DirectionalLight { shadow_maps_enabled: true, shadow_depth_bias: 0.05, ..default() };
            commands.spawn((light, aimed));
        }
    }
}

fn exempt_the_unsolid(
    mut commands: Commands,
    meshes: Query<(Entity, &MeshMaterial3d<TableMaterial>), Added<MeshMaterial3d<TableMaterial>>>,
    materials: Res<Assets<TableMaterial>>,
) {
    for (entity, coat) in &meshes {
        if materials.get(coat).is_some_and(|coat| !matches!(coat.finish, Finish::Solid | Finish::Model)) {
            commands.entity(entity).try_insert(NotShadowCaster);
        }
    }
}
