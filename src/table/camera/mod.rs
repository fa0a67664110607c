//! The camera's entity, and the systems that keep it where the [`Rig`] says.

mod following;
mod lens;
mod rig;
mod vantage;

pub use lens::Lens;
pub use rig::{Framing, Rig};
pub use vantage::Vantage;

use super::playback::NewStage;
use super::space::world;
use crate::app::Frame;
use crate::pacing::Pacing;
use crate::play::Play;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::light::cluster::{ClusterConfig, GlobalClusterSettings};
use bevy::prelude::*;
use bevy::render::view::NoIndirectDrawing;
use farside_engine::game::{Player, Side};
use lens::FIELD_OF_VIEW;
use std::f32::consts::FRAC_PI_2;

pub fn plugin(app: &mut App) {
    app.init_resource::<Rig>()
        .add_plugins(following::plugin)
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, frame_the_table.in_set(Frame::Stage).run_if(on_message::<NewStage>))
        .add_systems(Update, ease_camera.in_set(Frame::Animate));
}

fn spawn_camera(mut commands: Commands, clusters: Option<ResMut<GlobalClusterSettings>>) {
    // The material uses none of Bevy's lamps.
    if let Some(mut clusters) = clusters {
        clusters.gpu_clustering = None;
    }
    commands.spawn((
        Camera3d::default(),
        Projection::from(PerspectiveProjection { fov: FIELD_OF_VIEW, near: 0.5, far: 3000.0, ..default() }),
        Tonemapping::None,
        DebandDither::Disabled,
        ClusterConfig::None,
        // Culling a few dozen meshes on the GPU costs more than it saves, above all where the GPU is software.
        NoIndirectDrawing,
    ));
}

/// Looks from behind the first person's side, square to the table.
fn frame_the_table(mut rig: ResMut<Rig>, play: Res<Play>) {
    let (table, players) = (play.shown.table(), play.session.players);
    let side = Side::BOTH.into_iter().find(|side| players[*side] == Player::Human).unwrap_or_default();
    let facing = table.stage.zones[side].facing(table.board().size()).degrees() as f32;
    let yaw = -((facing - 1.0) / 90.0).round() * FRAC_PI_2;
    rig.frame(world(table.board().size(), 0.0), crate::bars::extra_rows(table), yaw);
}

fn ease_camera(
    mut rig: ResMut<Rig>,
    camera: Single<(&mut Transform, &mut Projection), With<Camera3d>>,
    time: Res<Time<Real>>,
    mut pacing: ResMut<Pacing>,
) {
    if rig.is_moving() {
        pacing.keep_drawing();
    }
    let (mut place, mut projection) = camera.into_inner();
    if place.set_if_neq(rig.ease(time.delta_secs()))
        && let Projection::Perspective(perspective) = &mut *projection
    {
        (perspective.fov, perspective.near) = (rig.field_of_view(), rig.near());
    }
}
