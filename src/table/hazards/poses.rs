//! Stands a body on each of a marker's plots, and keeps it on the ground, turning, and moving as it goes off.

use super::HazardMarker;
use super::bodies::{self, Manner};
use super::plots::fits;
use crate::play::Play;
use crate::table::lighting::coats::Workshop;
use crate::table::space::{flat, world};
use bevy::prelude::*;
use farside_engine::environment::HazardLook;
use farside_engine::geometry::{Circle, Point};
use std::f32::consts::PI;

#[derive(Component)]
#[require(Transform, Visibility)]
pub struct Body {
    /// Measured from the marker's centre.
    plot: Circle,
    manner: Manner,
}

pub fn dress_markers(
    mut commands: Commands,
    markers: Query<(Entity, &HazardMarker), Added<HazardMarker>>,
    mut workshop: Workshop,
) {
    for (entity, marker) in &markers {
        let plots = marker.plots();
        for (manner, coat, mesh) in bodies::layers(marker, plots[0].radius as f32) {
            let look = workshop.part(mesh, coat);
            let whole = matches!(manner, Manner::Whole);
            for &plot in plots.iter().filter(|plot| !whole || plot.centre == Point::default()) {
                commands.spawn((ChildOf(entity), Body { plot, manner }, look.clone()));
            }
        }
    }
}

pub fn pose_bodies(
    mut bodies: Query<(&Body, &ChildOf, &mut Transform, &mut Visibility)>,
    markers: Query<(&HazardMarker, &Transform), Without<Body>>,
    play: Res<Play>,
    time: Res<Time>,
) {
    let board = play.shown.table().board();
    for (&Body { plot, manner }, child_of, mut transform, mut visibility) in &mut bodies {
        let Ok((marker, place)) = markers.get(child_of.parent()) else { continue };
        let (offset, shown) = (plot.centre, fits(plot, place.translation, board));
        visibility.set_if_neq(if shown { Visibility::Inherited } else { Visibility::Hidden });

        // Only what has been done to the ground outlasts a hazard.
        let vigour = if matches!(marker.look, HazardLook::Chasm(_)) { 1.0 } else { marker.heat };
        let size = SmoothStepCurve.sample_clamped(marker.presence * vigour).max(0.01);
        let surge = marker.firing.map_or(0.0, |share| (PI * share.sqrt()).sin());
        let standing = Transform::from_translation(world(offset, board.level(flat(place.translation) + offset)));
        let swollen = Vec3::new(1.0, 1.0 + 0.5 * surge, 1.0) * size;
        transform.set_if_neq(match manner {
            Manner::Whole => Transform::from_scale(Vec3::ONE.with_y(swollen.y)),
            Manner::Stands => standing.with_scale(swollen),
            Manner::Swirls(speed) => {
                let turn = speed * time.elapsed_secs_wrapped() + (offset.x + offset.y) as f32;
                standing.with_rotation(Quat::from_rotation_y(turn)).with_scale(swollen)
            }
            Manner::Lunges => {
                let facing = standing.looking_to(world(marker.facing, 0.0), Vec3::Y);
                let sway = Quat::from_euler(EulerRot::XZY, -0.6 * surge, 0.05 * time.elapsed_secs_wrapped().sin(), 0.0);
                facing.with_rotation(facing.rotation * sway).with_scale(swollen)
            }
        });
    }
}
