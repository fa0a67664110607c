//! Several tiny troopers on a base one unit across. Each figure is built one unit high.

use super::skimmers::gem;
use crate::table::kit::Kit;
use crate::table::models::Livery;
use crate::table::models::assembly::Bench;
use crate::table::models::poses::Part;
use bevy::math::vec3;
use bevy::prelude::*;

/// Each one's x and z, and how far it turns from dead ahead.
const FIVE: [(f32, f32, f32); 5] =
    [(0.0, -0.29, 0.0), (0.29, -0.07, -0.4), (-0.29, -0.07, 0.4), (0.16, 0.26, -0.15), (-0.16, 0.26, 0.2)];
pub const THREE: [(f32, f32, f32); 3] = [(0.0, -0.22, 0.0), (0.24, 0.15, -0.35), (-0.24, 0.15, 0.35)];

/// `figure` is told each one's rank, from 0.
pub fn muster(bench: &mut Bench, posts: &[(f32, f32, f32)], height: f32, figure: impl Fn(&mut Kit, usize)) {
    bench.add(Part::Troops, Vec3::ZERO, |kit| {
        for (rank, &(x, z, turn)) in posts.iter().enumerate() {
            let post = Transform::from_xyz(x, 0.0, z).with_rotation(Quat::from_rotation_y(turn));
            kit.within(post.with_scale(Vec3::splat(height)), |kit| figure(kit, rank));
        }
    });
}

pub fn riflemen(bench: &mut Bench, livery: &Livery) {
    muster(bench, &FIVE, 0.47, |kit, rank| {
        for stride in [0.13, -0.13] {
            kit.horn(vec3(stride * 0.6, 0.5, 0.0), vec3(stride, -0.15, stride), 0.14, 3, livery.steel);
        }
        kit.stump(Vec3::Y * 0.42, 0.35, [0.19, 0.3], 4, livery.armor.times(1.5));
        kit.stump(vec3(0.0, 0.79, -0.03), 0.2, [0.17, 0.11], 4, livery.trim);
        match rank {
            3 => kit.tube(vec3(0.24, 0.82, 0.35), vec3(0.24, 0.98, -0.5), [0.1; 2], 3, livery.warning),
            _ => kit.horn(vec3(0.16, 0.62, 0.0), vec3(0.1, 0.66, -0.72), 0.1, 3, livery.frame.times(0.5)),
        }
    });
}

pub fn grenadiers(bench: &mut Bench, livery: &Livery) {
    muster(bench, &THREE, 0.52, |kit, _| {
        kit.stump(Vec3::Y * 0.38, 0.5, [0.24, 0.36], 4, livery.armor.times(1.4));
        kit.horn(vec3(0.0, 0.78, -0.12), vec3(0.0, 0.8, -0.36), 0.14, 4, livery.lamp);
        kit.tube(vec3(0.36, 0.52, 0.1), vec3(0.36, 0.54, -0.62), [0.1, 0.08], 3, livery.frame.times(0.5));
        kit.pair(|kit| {
            kit.tube(vec3(0.2, 0.0, 0.0), vec3(0.13, 0.42, 0.0), [0.17, 0.12], 3, livery.steel);
            kit.stump(vec3(0.32, 0.68, 0.0), 0.28, [0.2, 0.14], 4, livery.trim);
        });
    });
}

/// Slender and cloaked, with a light for a face and a long gun.
pub fn acolytes(bench: &mut Bench, livery: &Livery) {
    muster(bench, &FIVE, 0.48, |kit, _| {
        kit.stump(Vec3::ZERO, 0.76, [0.1, 0.27], 4, livery.armor.times(1.9));
        kit.sheet(&[vec3(-0.2, 0.74, 0.18), vec3(0.2, 0.74, 0.18), vec3(0.0, 0.1, 0.5)], livery.trim);
        kit.stump(vec3(0.0, 0.78, -0.03), 0.22, [0.11, 0.15], 4, livery.lamp);
        kit.horn(vec3(0.24, 0.5, 0.2), vec3(0.2, 0.68, -0.7), 0.09, 3, livery.trim);
    });
}

/// They float behind tall shields.
pub fn wardens(bench: &mut Bench, livery: &Livery) {
    muster(bench, &THREE, 0.54, |kit, _| {
        kit.horn(Vec3::Y * 0.42, Vec3::ZERO, 0.16, 4, livery.lamp);
        kit.stump(Vec3::Y * 0.38, 0.4, [0.14, 0.36], 5, livery.armor.times(1.4));
        gem(kit, vec3(0.0, 0.88, -0.04), 0.13, 0.16, livery.lamp);
        kit.pair(|kit| kit.horn(vec3(0.22, 0.72, 0.05), vec3(0.46, 1.12, 0.25), 0.14, 3, livery.trim));
        kit.sheet(
            &[vec3(-0.24, 0.1, -0.36), vec3(-0.02, 0.6, -0.4), vec3(-0.24, 0.92, -0.28), vec3(-0.46, 0.6, -0.2)],
            livery.trim,
        );
        kit.horn(vec3(0.32, 0.55, 0.1), vec3(0.32, 0.6, -0.7), 0.09, 3, livery.frame);
    });
}
