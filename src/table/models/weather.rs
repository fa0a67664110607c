//! Clouds and funnels. They are thin enough to play through; the rule's boundary is drawn by the overlays.

use crate::table::hazards::HazardMarker;
use crate::table::kit::{Kit, Paint, ring};
use crate::table::material::Workshop;
use crate::table::space::hash;
use bevy::prelude::*;
use farside_engine::environment::{HazardLook, Tint};

/// Radians a second.
#[derive(Component)]
pub struct Swirl(pub f32);

pub fn dress_markers(
    mut commands: Commands,
    markers: Query<(Entity, &HazardMarker), Added<HazardMarker>>,
    mut workshop: Workshop,
) {
    for (entity, &HazardMarker { id, look, radius }) in &markers {
        let seed = id.0 as i32;
        let mut layer = |speed, look| {
            commands.spawn((ChildOf(entity), Swirl(speed), look));
        };
        match look {
            HazardLook::Cloud(Tint { color }) => {
                layer(
                    0.07,
                    workshop.part(Kit::build(|kit| cloud(kit, radius, Paint::of(color.0), seed)), |coats| &coats.mist),
                );
            }
            _ => {
                let color = look.color();
                let dust = Paint::of(color.0);
                layer(4.0, workshop.part(Kit::build(|kit| funnel(kit, radius, dust)), |coats| &coats.glow));
                layer(
                    2.2,
                    workshop.part(Kit::build(|kit| cloud(kit, radius, dust.times(0.9), seed)), |coats| &coats.mist),
                );
                layer(5.5, workshop.part(Kit::build(|kit| debris(kit, radius, dust.times(0.2))), |coats| &coats.solid));
            }
        }
    }
}

pub fn swirl(mut layers: Query<(&Swirl, &mut Transform)>, time: Res<Time>) {
    for (Swirl(speed), mut transform) in &mut layers {
        transform.rotate_y(speed * time.delta_secs());
    }
}

fn cloud(kit: &mut Kit, radius: f32, paint: Paint, seed: i32) {
    let places = ring(0.68, 0.0, 8).into_iter().chain(ring(0.27, 0.0, 3));
    for (index, out) in places.enumerate() {
        let luck = |salt: i32| hash(seed * 31 + index as i32, salt);
        let size = radius * (0.3 + 0.12 * luck(1));
        let centre = out * radius * (0.9 + 0.15 * luck(2)) + Vec3::Y * size * (0.62 + 0.4 * luck(3));
        kit.ball(centre, Vec3::new(size, size * 0.62, size), 12, paint.times(0.55 + 0.55 * luck(4)).alpha(0.4));
    }
}

/// Bands that spiral up a leaning cone. Both faces are built, so that its far side shows through.
fn funnel(kit: &mut Kit, radius: f32, paint: Paint) {
    const LEVELS: usize = 10;
    const SIDES: usize = 12;
    let corner = |level: usize, side: usize| {
        let rise = level as f32 / LEVELS as f32;
        let sway = Vec3::new((rise * 4.0).sin(), 0.0, (rise * 3.0).cos() - 1.0) * radius * 0.16;
        let point = ring(radius * (0.22 + 1.05 * rise * rise), rise * radius * 4.2, SIDES)[side % SIDES];
        let streak = [0.0, 0.45, 1.0, 0.7][side % 4];
        let fade = (1.0 - rise.powi(4)) * (0.9 - 0.2 * streak);
        (Quat::from_rotation_y(rise * 5.0) * point + sway, paint.times(0.06 + 1.5 * streak * streak).alpha(fade))
    };
    for inside in [true, false] {
        for (level, side) in (0..LEVELS).flat_map(|level| (0..SIDES).map(move |side| (level, side))) {
            let mut corners =
                [corner(level, side), corner(level, side + 1), corner(level + 1, side + 1), corner(level + 1, side)];
            if inside {
                corners.reverse();
            }
            kit.blend(&corners);
        }
    }
}

fn debris(kit: &mut Kit, radius: f32, paint: Paint) {
    for (index, out) in ring(radius, 0.0, 11).into_iter().enumerate() {
        let rise = hash(index as i32, 8);
        kit.chip(out * (0.5 + 0.6 * rise) + Vec3::Y * rise * radius * 2.6, Vec3::new(0.2, 0.1, 0.14), paint);
    }
}
