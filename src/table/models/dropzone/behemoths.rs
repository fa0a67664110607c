//! Walkers as tall as buildings, sized for a base one unit across and facing north.

use super::armour::gun;
use super::skimmers::{gem, halo, lance};
use crate::table::kit::Paint;
use crate::table::models::Livery;
use crate::table::models::assembly::Bench;
use crate::table::models::poses::Part;
use bevy::math::{vec2, vec3};
use bevy::prelude::*;

/// A fortress on four legs.
pub fn colossus(bench: &mut Bench, livery: &Livery) {
    const HIP: f32 = 0.58;
    bench.add(Part::Hull, Vec3::Y * HIP, |kit| {
        kit.tapered(Vec3::ZERO, vec3(0.26, 0.13, 0.34), vec2(1.2, 1.2), livery.frame);
        kit.prism(
            0.0,
            0.38,
            &[(-0.3, 0.05), (-0.38, 0.13), (-0.26, 0.23), (0.28, 0.23), (0.34, 0.14), (0.28, 0.05)],
            livery.armor,
        );
        kit.prism(0.0, 0.17, &[(-0.44, 0.04), (-0.48, 0.1), (-0.4, 0.17), (-0.3, 0.17), (-0.3, 0.04)], livery.trim);
        kit.stripe(vec3(0.0, 0.12, -0.462), vec3(0.0, 0.155, -0.422), 0.12, livery.lamp);
        kit.pair(|kit| {
            kit.block(vec3(0.23, 0.14, -0.04), vec3(0.11, 0.12, 0.26), livery.trim);
            gun(kit, vec3(0.23, 0.13, -0.16), 0.2, 0.016, livery);
            kit.stump(vec3(0.11, 0.22, 0.25), 0.13, [0.035, 0.028], 6, livery.frame);
            for z in [-0.245, -0.215] {
                kit.stripe(vec3(0.03, 0.233, z), vec3(0.15, 0.233, z), 0.015, livery.warning);
            }
        });
    });
    bench.add(Part::Turret, vec3(0.0, HIP + 0.23, -0.01), |kit| {
        kit.tapered(Vec3::Y * 0.06, vec3(0.3, 0.12, 0.34), vec2(0.78, 0.74), livery.armor.times(1.25));
        kit.tapered(vec3(0.0, 0.14, 0.03), vec3(0.13, 0.06, 0.15), vec2(0.8, 0.8), livery.trim);
        kit.lid(vec3(0.0, 0.13, -0.04), vec3(0.09, 0.022, 0.02), livery.lamp);
        kit.tube(vec3(0.04, 0.16, 0.08), vec3(0.04, 0.3, 0.09), [0.006, 0.003], 3, livery.steel);
        kit.pair(|kit| {
            kit.rod(vec3(0.06, 0.06, -0.12), vec3(0.06, 0.06, -0.28), [0.034, 0.028], 6, livery.frame);
            gun(kit, vec3(0.06, 0.06, -0.2), 0.42, 0.018, livery);
            kit.at(vec3(0.19, 0.12, 0.06), |kit| {
                kit.raised(0.35, |kit| {
                    kit.block(Vec3::ZERO, vec3(0.11, 0.09, 0.17), livery.trim);
                    for (x, y) in [(-0.025, -0.02), (0.025, -0.02), (-0.025, 0.02), (0.025, 0.02)] {
                        kit.horn(vec3(x, y, -0.085), vec3(x, y, -0.12), 0.02, 4, Paint::of([210, 56, 40]));
                    }
                })
            });
        });
    });
    bench.struts(vec3(0.12, HIP, 0.14), |kit| {
        let (knee, foot) = (vec3(0.17, -0.06, 0.14), vec3(0.19, -HIP, 0.16));
        kit.rod(Vec3::ZERO, knee, [0.05; 2], 6, livery.steel);
        kit.tube(foot, knee, [0.035; 2], 6, livery.steel);
        kit.limb(foot.lerp(knee, 0.3), knee, Vec2::splat(0.09), 1.55, livery.armor);
        kit.tapered(knee + Vec3::Y * 0.025, vec3(0.15, 0.06, 0.15), vec2(0.7, 0.7), livery.trim);
        kit.stump(foot, 0.06, [0.1, 0.06], 6, livery.frame);
        kit.stump(foot + Vec3::Y * 0.06, 0.025, [0.055; 2], 6, livery.warning);
    });
}

/// A hooded eye on three needles.
pub fn tripod(bench: &mut Bench, livery: &Livery) {
    const HIP: f32 = 0.86;
    bench.add(Part::Turret, Vec3::Y * HIP, |kit| {
        kit.ball(Vec3::Y * 0.04, vec3(0.17, 0.13, 0.17), 8, livery.frame);
        let hood = [
            (-0.42, 0.12, 0.05, 0.02),
            (-0.24, 0.17, 0.25, 0.1),
            (0.08, 0.2, 0.29, 0.13),
            (0.3, 0.24, 0.14, 0.07),
            (0.52, 0.32, 0.005, 0.005),
        ];
        kit.fuselage(&hood, livery.armor.times(1.15));
        kit.ball(vec3(0.0, 0.05, -0.25), Vec3::splat(0.085), 8, livery.lamp);
        kit.stripe(vec3(0.0, 0.26, -0.24), vec3(0.0, 0.316, 0.08), 0.07, livery.trim);
        gem(kit, vec3(0.0, 0.34, 0.1), 0.055, 0.09, livery.lamp);
        halo(kit, Vec3::Y * -0.08, 0.21, 0.035, livery.lamp);
        kit.pair(|kit| {
            kit.sheet(&[vec3(0.2, 0.24, -0.1), vec3(0.15, 0.27, 0.2), vec3(0.4, 0.4, 0.36)], livery.trim);
            kit.stripe(vec3(0.1, 0.262, -0.22), vec3(0.12, 0.314, 0.06), 0.02, livery.lamp);
            kit.rod(vec3(0.27, 0.04, 0.06), vec3(0.27, 0.03, -0.16), [0.04, 0.065], 6, livery.frame);
            lance(kit, vec3(0.27, 0.03, -0.15), 0.46, 0.034, livery);
        });
    });
    let fore = |x: f32| (Part::Strut(vec2(x, -1.0)), vec3(0.866 * x, 0.0, -0.5));
    for (part, out) in [fore(1.0), fore(-1.0), (Part::Leg(0.35), Vec3::Z)] {
        bench.add(part, out * 0.1 + Vec3::Y * HIP, |kit| {
            let (knee, foot) = (out * 0.3 - Vec3::Y * 0.14, out * 0.36 - Vec3::Y * HIP);
            kit.tube(Vec3::ZERO, knee, [0.04, 0.05], 5, livery.steel);
            kit.ball(knee, Vec3::splat(0.062), 6, livery.lamp);
            kit.tube(knee, knee.lerp(foot, 0.3), [0.05, 0.085], 4, livery.armor.times(1.2));
            kit.tube(knee.lerp(foot, 0.3), knee.lerp(foot, 0.7), [0.085, 0.04], 4, livery.armor);
            kit.horn(knee.lerp(foot, 0.7), foot, 0.04, 4, livery.trim);
            kit.horn(knee, knee + out * 0.03 + Vec3::Y * 0.22, 0.05, 3, livery.trim);
        });
    }
}
