//! The aircraft that go with slab-sided armour, sized for a base one unit across, about their middles and facing north.

use crate::table::kit::{Kit, ring};
use crate::table::models::Livery;
use crate::table::models::assembly::Bench;
use crate::table::models::poses::Part;
use bevy::math::vec3;
use bevy::prelude::*;

fn rotor(bench: &mut Bench, hub: Vec3, radius: f32, blades: usize, livery: &Livery) {
    bench.add(Part::Rotor(hub.x.signum()), hub, |kit| {
        for tip in ring(radius, 0.0, blades) {
            kit.stripe(Vec3::ZERO, tip * 0.82, 0.05, livery.frame.times(0.6));
            kit.stripe(tip * 0.82, tip, 0.05, livery.trim);
        }
        kit.horn(Vec3::ZERO, Vec3::Y * 0.05, 0.045, 4, livery.steel);
    });
}

/// The right-hand wing, from the (z, z) of its root to the (z, z) of its tip, which is painted.
pub fn wing(kit: &mut Kit, root: (f32, f32), tip: (f32, f32), [from, to]: [Vec2; 2], livery: &Livery) {
    let [lead, trail] = [(root.0, tip.0), (root.1, tip.1)].map(|(inner, outer)| (from.extend(inner), to.extend(outer)));
    let split = [lead.0.lerp(lead.1, 0.74), trail.0.lerp(trail.1, 0.74)];
    kit.sheet(&[lead.0, trail.0, split[1], split[0]], livery.armor);
    kit.sheet(&[split[0], split[1], trail.1, lead.1], livery.trim);
}

fn canopy(kit: &mut Kit, [front, back]: [f32; 2], y: f32, wide: f32, livery: &Livery) {
    kit.slab(&[(wide * 0.5, front), (wide, back)], [y, y + wide * 0.9], 0.55, livery.lamp);
}

/// A bare spine between four ducted fans. Its load hangs under the spine, and shows on each side of it.
pub fn skycrane(bench: &mut Bench, livery: &Livery) {
    bench.add(Part::Craft, Vec3::ZERO, |kit| {
        let cab = [(-0.62, -0.02, 0.05, 0.04), (-0.5, 0.02, 0.13, 0.12), (-0.3, 0.05, 0.13, 0.1)];
        kit.fuselage(&cab, livery.armor);
        canopy(kit, [-0.6, -0.46], 0.05, 0.1, livery);
        kit.lid(vec3(0.0, 0.05, 0.14), vec3(0.13, 0.09, 0.9), livery.armor);
        kit.plate(vec3(-0.025, 0.144, -0.3), vec3(0.025, 0.144, 0.55), livery.trim);
        kit.sheet(
            &[vec3(0.0, 0.13, 0.42), vec3(0.0, 0.13, 0.59), vec3(0.0, 0.33, 0.66), vec3(0.0, 0.33, 0.58)],
            livery.trim,
        );
        for z in [-0.27, 0.36] {
            kit.lid(vec3(0.0, 0.08, z), vec3(0.44, 0.05, 0.1), livery.steel);
            kit.pair(|kit| {
                kit.tube(vec3(0.2, 0.08, z), vec3(0.27, -0.19, z), [0.025; 2], 3, livery.frame);
                kit.at(vec3(0.39, 0.1, z), |kit| {
                    let (lip, throat) = (ring(0.2, 0.05, 8), ring(0.135, 0.05, 8));
                    kit.band(&ring(0.18, -0.05, 8), &lip, [livery.armor.times(0.5), livery.armor]);
                    kit.band(&lip, &throat, [livery.armor.times(1.35); 2]);
                    kit.face(&throat, livery.frame.times(0.4));
                    ring(0.13, 0.054, 3)
                        .into_iter()
                        .for_each(|tip| kit.stripe(Vec3::Y * 0.054, tip, 0.04, livery.steel));
                });
            });
        }
    });
    bench.add(Part::Cargo, Vec3::ZERO, |kit| {
        for z in [-0.15, 0.045, 0.24] {
            kit.lid(vec3(0.0, -0.17, z), vec3(0.44, 0.21, 0.17), livery.cargo);
        }
    });
}

pub fn tiltrotor(bench: &mut Bench, livery: &Livery) {
    bench.add(Part::Craft, Vec3::ZERO, |kit| {
        let body =
            [(-0.56, -0.06, 0.05, 0.05), (-0.36, -0.03, 0.16, 0.16), (0.2, -0.03, 0.16, 0.16), (0.6, 0.09, 0.05, 0.04)];
        kit.fuselage(&body, livery.armor);
        canopy(kit, [-0.52, -0.33], 0.02, 0.12, livery);
        kit.lid(vec3(0.0, 0.1, -0.12), vec3(1.0, 0.035, 0.19), livery.trim);
        kit.lid(vec3(0.0, 0.11, 0.55), vec3(0.44, 0.025, 0.13), livery.trim);
        kit.pair(|kit| {
            kit.stump(vec3(0.5, -0.02, -0.12), 0.25, [0.085, 0.065], 5, livery.armor);
            kit.wedge(0.22, 0.03, &[(0.47, 0.08), (0.54, 0.3), (0.63, 0.3), (0.62, 0.08)], livery.armor);
        });
    });
    [-0.5, 0.5].into_iter().for_each(|x| rotor(bench, vec3(x, 0.245, -0.12), 0.36, 3, livery));
    bench.add(Part::Cargo, Vec3::ZERO, |kit| {
        kit.pair(|kit| kit.lid(vec3(0.21, -0.14, 0.13), vec3(0.15, 0.17, 0.32), livery.cargo))
    });
}

pub fn gunship(bench: &mut Bench, livery: &Livery) {
    bench.add(Part::Craft, Vec3::ZERO, |kit| {
        let body = [
            (-0.58, -0.06, 0.04, 0.04),
            (-0.3, -0.01, 0.13, 0.14),
            (0.12, 0.02, 0.14, 0.15),
            (0.28, 0.06, 0.05, 0.05),
            (0.72, 0.08, 0.03, 0.03),
        ];
        kit.fuselage(&body, livery.armor.times(1.1));
        canopy(kit, [-0.5, -0.2], 0.04, 0.11, livery);
        kit.tube(vec3(0.0, -0.14, -0.35), vec3(0.0, -0.15, -0.7), [0.025; 2], 3, livery.steel);
        kit.wedge(0.0, 0.03, &[(0.6, 0.08), (0.7, 0.32), (0.79, 0.32), (0.73, 0.08)], livery.trim);
        kit.plate(vec3(-0.15, 0.11, 0.54), vec3(0.15, 0.11, 0.63), livery.trim);
        kit.pair(|kit| {
            wing(kit, (-0.14, 0.1), (-0.07, 0.08), [Vec2::new(0.1, 0.02), Vec2::new(0.44, -0.03)], livery);
            kit.rod(vec3(0.31, -0.09, 0.1), vec3(0.31, -0.09, -0.24), [0.07; 2], 5, livery.warning);
        });
    });
    rotor(bench, vec3(0.0, 0.22, -0.04), 0.6, 4, livery);
}

pub fn interceptor(bench: &mut Bench, livery: &Livery) {
    bench.add(Part::Craft, Vec3::ZERO, |kit| {
        let body =
            [(-0.85, -0.02, 0.005, 0.005), (-0.42, 0.0, 0.09, 0.08), (0.1, 0.0, 0.16, 0.09), (0.52, 0.0, 0.15, 0.06)];
        kit.fuselage(&body, livery.armor.times(1.1));
        canopy(kit, [-0.56, -0.24], 0.04, 0.075, livery);
        kit.plate(vec3(-0.03, 0.085, -0.18), vec3(0.03, 0.085, 0.3), livery.trim);
        kit.pair(|kit| {
            wing(kit, (-0.22, 0.42), (0.38, 0.52), [Vec2::new(0.1, 0.0), Vec2::new(0.64, -0.02)], livery);
            kit.sheet(&[vec3(0.07, 0.0, -0.48), vec3(0.09, 0.0, -0.3), vec3(0.26, 0.0, -0.28)], livery.trim);
            kit.sheet(
                &[vec3(0.12, 0.05, 0.2), vec3(0.12, 0.05, 0.5), vec3(0.22, 0.32, 0.6), vec3(0.22, 0.32, 0.5)],
                livery.trim,
            );
            kit.horn(vec3(0.07, 0.0, 0.52), vec3(0.07, 0.0, 0.82), 0.06, 4, livery.lamp);
            kit.horn(vec3(0.36, -0.04, 0.25), vec3(0.36, -0.04, -0.18), 0.04, 3, livery.warning);
        });
    });
}
