//! Beasts, sized for a base one unit across and facing north. Their plates and wings take their owner's colour.

use super::platoons::{THREE, muster};
use crate::table::kit::Paint;
use crate::table::models::Livery;
use crate::table::models::assembly::Bench;
use crate::table::models::poses::Part;
use bevy::math::vec3;
use bevy::prelude::*;

fn hide() -> Paint {
    Paint::of([168, 132, 182])
}

fn bone() -> Paint {
    Paint::of([238, 226, 192])
}

fn venom() -> Paint {
    Paint::of([190, 255, 90]).glowing()
}

/// Tusked and plated, with a sting over its back.
pub fn beast(bench: &mut Bench, livery: &Livery) {
    const HIP: f32 = 0.42;
    bench.add(Part::Torso, Vec3::Y * HIP, |kit| {
        kit.fuselage(
            &[(-0.3, 0.06, 0.11, 0.1), (-0.12, 0.1, 0.23, 0.2), (0.16, 0.04, 0.19, 0.16), (0.36, 0.06, 0.07, 0.07)],
            hide(),
        );
        kit.fuselage(
            &[(-0.56, -0.01, 0.06, 0.04), (-0.4, 0.06, 0.14, 0.11), (-0.26, 0.08, 0.1, 0.09)],
            hide().times(1.3),
        );
        kit.horn(vec3(0.0, -0.04, -0.34), vec3(0.0, -0.15, -0.56), 0.08, 4, Paint::of([190, 60, 80]));
        for (z, y, size) in [(-0.2, 0.2, 0.2), (-0.03, 0.22, 0.23), (0.15, 0.15, 0.19)] {
            let plan = [(size * 0.6, z - 0.1), (size, z + 0.05), (0.0, z + 0.15)];
            kit.slab(&plan, [y - 0.03, y + 0.09], 0.55, livery.armor.times(1.2));
            kit.horn(vec3(0.0, y + 0.08, z), vec3(0.0, y + 0.28, z + 0.1), 0.045, 3, bone());
        }
        let tail = [vec3(0.0, 0.06, 0.33), vec3(0.0, 0.2, 0.5), vec3(0.0, 0.42, 0.5), vec3(0.0, 0.52, 0.36)];
        for (joints, girth) in tail.windows(2).zip([0.08, 0.065, 0.05]) {
            kit.tube(joints[0], joints[1], [girth, girth - 0.015], 4, hide().times(1.2));
        }
        kit.horn(tail[3] + Vec3::Z * 0.04, vec3(0.0, 0.5, 0.16), 0.07, 4, venom());
        kit.pair(|kit| {
            kit.horn(vec3(0.07, 0.11, -0.42), vec3(0.1, 0.16, -0.48), 0.04, 3, venom());
            kit.tube(vec3(0.1, 0.0, -0.42), vec3(0.22, -0.02, -0.56), [0.045, 0.035], 4, bone());
            kit.horn(vec3(0.22, -0.02, -0.55), vec3(0.12, 0.08, -0.76), 0.036, 4, bone());
        });
    });
    bench.struts(vec3(0.14, HIP + 0.02, 0.14), |kit| {
        let (knee, foot) = (vec3(0.19, 0.03, 0.08), vec3(0.2, -HIP - 0.02, 0.16));
        kit.tube(Vec3::ZERO, knee, [0.1, 0.07], 4, hide());
        kit.rod(knee.lerp(foot, 0.6), knee + Vec3::Y * 0.05, [0.05, 0.095], 4, livery.armor);
        kit.horn(knee.lerp(foot, 0.6), foot, 0.05, 4, bone());
    });
}

/// Crested runners on two legs.
pub fn pack(bench: &mut Bench, livery: &Livery) {
    muster(bench, &THREE, 0.5, |kit, _| {
        kit.fuselage(
            &[(-0.34, 0.66, 0.08, 0.08), (-0.05, 0.5, 0.21, 0.2), (0.75, 0.62, 0.01, 0.01)],
            hide().times(1.3),
        );
        kit.horn(vec3(0.0, 0.74, -0.26), vec3(0.0, 0.62, -0.76), 0.17, 4, bone());
        kit.slab(&[(0.0, -0.3), (0.16, -0.02), (0.0, 0.5)], [0.62, 0.88], 0.25, livery.armor.times(1.5));
        kit.pair(|kit| kit.horn(vec3(0.16, 0.5, 0.05), vec3(0.26, -0.05, -0.08), 0.13, 3, hide()));
    });
}

/// A wheeling knot of leathery flyers.
pub fn swarm(bench: &mut Bench, livery: &Livery) {
    let flyers = [(0.0, 0.1, -0.34), (0.34, -0.06, -0.04), (-0.32, 0.0, -0.08), (0.16, 0.2, 0.3), (-0.2, -0.14, 0.34)];
    bench.add(Part::Craft, Vec3::ZERO, |kit| {
        for (x, y, z) in flyers {
            let turn = Quat::from_euler(EulerRot::YZX, -x, x * 0.9, 0.0);
            kit.within(
                Transform { translation: vec3(x, y, z) * 1.3, rotation: turn, scale: Vec3::splat(1.6) },
                |kit| {
                    kit.horn(Vec3::NEG_Z * 0.07, Vec3::Z * 0.24, 0.05, 3, hide());
                    kit.horn(Vec3::NEG_Z * 0.07, Vec3::NEG_Z * 0.17, 0.05, 3, venom());
                    kit.pair(|kit| {
                        let (wrist, heel) = (vec3(0.14, 0.08, -0.12), vec3(0.0, 0.0, 0.09));
                        kit.sheet(&[Vec3::NEG_Z * 0.05, heel, wrist], livery.armor.times(1.4));
                        kit.sheet(&[wrist, heel.lerp(wrist, 0.35), vec3(0.28, 0.02, 0.08)], bone());
                    });
                },
            );
        }
    });
}
