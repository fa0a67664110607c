//! Sleek walkers on backward knees, sized for a base one unit across and facing north.

use super::skimmers::{gem, lance};
use crate::table::kit::{Kit, Paint};
use crate::table::models::Livery;
use crate::table::models::assembly::Bench;
use crate::table::models::poses::Part;
use bevy::math::vec3;
use bevy::prelude::*;

const HIP: f32 = 0.66;

/// `crouch` is how far back the knees go.
fn legs(bench: &mut Bench, crouch: f32, livery: &Livery) {
    for hand in [1.0, -1.0] {
        bench.mirrored(Part::Leg(hand), vec3(0.17, HIP, 0.04), vec3(hand, 1.0, 1.0), |kit| {
            let (knee, ankle) = (vec3(0.09, -0.24, crouch), vec3(0.09, 0.06 - HIP, 0.0));
            kit.rod(Vec3::ZERO, knee, [0.12, 0.07], 4, livery.armor);
            kit.tube(knee, ankle, [0.085, 0.05], 4, livery.trim);
            kit.horn(knee, knee + vec3(0.0, 0.13, 0.13), 0.06, 3, livery.lamp);
            kit.at(ankle.with_y(-HIP), |kit| {
                kit.slab(&[(0.0, -0.24), (0.09, 0.0), (0.0, 0.12)], [0.0, 0.08], 0.4, livery.frame)
            });
        });
    }
}

/// A beetle's back over one eye, with whatever is mounted on it.
fn body(bench: &mut Bench, livery: &Livery, mounted: impl FnOnce(&mut Kit)) {
    bench.add(Part::Turret, Vec3::Y * HIP, |kit| {
        let shell =
            [(-0.36, 0.06, 0.06, 0.05), (-0.14, 0.13, 0.25, 0.16), (0.14, 0.15, 0.22, 0.16), (0.4, 0.2, 0.02, 0.02)];
        kit.fuselage(&shell, livery.armor.times(1.15));
        kit.horn(vec3(0.0, 0.07, -0.33), vec3(0.0, 0.06, -0.44), 0.075, 4, livery.lamp);
        kit.stripe(vec3(0.0, 0.274, -0.14), vec3(0.0, 0.294, 0.14), 0.08, livery.trim);
        mounted(kit);
    });
}

pub fn strider(bench: &mut Bench, livery: &Livery) {
    legs(bench, 0.2, livery);
    body(bench, livery, |kit| {
        kit.pair(|kit| {
            kit.lid(vec3(0.3, 0.04, 0.0), vec3(0.16, 0.14, 0.24), livery.frame);
            lance(kit, vec3(0.3, 0.11, -0.1), 0.56, 0.04, livery);
        })
    });
}

pub fn hopper(bench: &mut Bench, livery: &Livery) {
    legs(bench, 0.36, livery);
    body(bench, livery, |kit| {
        lance(kit, vec3(0.0, -0.04, -0.2), 0.5, 0.04, livery);
        kit.pair(|kit| {
            let (root, heel, tip) = (vec3(0.14, 0.24, -0.1), vec3(0.12, 0.24, 0.22), vec3(0.6, 0.46, 0.42));
            kit.sheet(&[root, heel, heel.lerp(tip, 0.7), root.lerp(tip, 0.7)], livery.trim);
            kit.sheet(&[root.lerp(tip, 0.7), heel.lerp(tip, 0.7), tip], livery.lamp);
            kit.stump(vec3(0.17, 0.0, 0.27), 0.24, [0.09, 0.06], 4, livery.frame);
        });
    });
    bench.add(Part::Flame, Vec3::Y * HIP, |kit| {
        kit.pair(|kit| kit.horn(vec3(0.17, 0.0, 0.27), vec3(0.2, -0.75, 0.5), 0.11, 5, livery.lamp.alpha(0.85)))
    });
}

pub fn flak_strider(bench: &mut Bench, livery: &Livery) {
    legs(bench, 0.2, livery);
    body(bench, livery, |kit| {
        gem(kit, vec3(0.0, 0.4, 0.1), 0.08, 0.12, livery.lamp);
        kit.pair(|kit| {
            kit.lid(vec3(0.26, 0.12, 0.06), vec3(0.16, 0.18, 0.3), livery.frame);
            for (lean, z) in [(0.0, -0.04), (0.12, 0.06), (0.24, 0.16)] {
                let (root, tip) = (vec3(0.26, 0.28, z), vec3(0.32 + lean, 0.74, z - 0.3 + lean));
                kit.tube(root, root.lerp(tip, 0.7), [0.05, 0.035], 3, livery.trim);
                kit.horn(root.lerp(tip, 0.7), tip, 0.04, 3, livery.lamp);
            }
        });
    });
}

pub fn flame_strider(bench: &mut Bench, livery: &Livery) {
    let fire = Paint::of([255, 140, 36]).glowing();
    legs(bench, 0.2, livery);
    body(bench, livery, |kit| {
        kit.pair(|kit| {
            kit.ball(vec3(0.19, 0.3, 0.18), vec3(0.14, 0.14, 0.2), 6, fire.alpha(0.4));
            kit.tube(vec3(0.27, 0.08, 0.05), vec3(0.3, 0.04, -0.36), [0.05, 0.1], 5, livery.frame);
            kit.horn(vec3(0.3, 0.04, -0.36), vec3(0.3, 0.07, -0.56), 0.085, 5, fire);
        })
    });
}
