//! Sleek craft that ride on a cushion of light, sized for a base one unit across and facing north.

use crate::table::kit::{Kit, Paint, ring};
use crate::table::models::Livery;
use crate::table::models::assembly::Bench;
use crate::table::models::poses::Part;
use bevy::math::vec3;
use bevy::prelude::*;

const KEEL: f32 = 0.15;

/// A pointed hull of that plan, over a glowing keel.
fn hull(kit: &mut Kit, plan: &[(f32, f32)], deck: f32, livery: &Livery) {
    kit.slab(plan, [KEEL, KEEL + 0.035], 1.0, livery.frame);
    kit.slab(plan, [KEEL + 0.035, deck], 0.58, livery.armor.times(1.15));
    kit.band(&ring(0.28, 0.005, 6), &ring(0.14, KEEL, 6), [livery.lamp, livery.lamp.times(0.3)]);
}

/// The right-hand outrigger: a blade with a jet of light behind it.
fn pontoon(kit: &mut Kit, x: f32, [front, back]: [f32; 2], livery: &Livery) {
    kit.at(Vec3::X * x, |kit| {
        kit.slab(&[(0.0, front), (0.085, back - 0.2), (0.05, back)], [KEEL + 0.01, KEEL + 0.11], 0.55, livery.trim);
        kit.horn(vec3(0.0, KEEL + 0.05, back - 0.03), vec3(0.0, KEEL + 0.05, back + 0.16), 0.05, 3, livery.lamp);
    });
}

/// Two prongs with light between them, pointing north.
pub fn lance(kit: &mut Kit, breech: Vec3, length: f32, girth: f32, livery: &Livery) {
    kit.at(breech, |kit| {
        kit.pair(|kit| kit.horn(Vec3::X * girth * 1.3, vec3(girth, 0.0, -length), girth, 3, livery.trim));
        kit.tube(Vec3::ZERO, Vec3::NEG_Z * length * 0.8, [girth * 0.8, girth * 0.4], 3, livery.lamp);
    });
}

pub fn gem(kit: &mut Kit, centre: Vec3, radius: f32, height: f32, paint: Paint) {
    kit.at(centre, |kit| {
        kit.peak(&ring(radius, 0.0, 4), Vec3::Y * height, [paint.times(0.7), paint.times(1.4)]);
        kit.horn(Vec3::ZERO, Vec3::NEG_Y * height, radius, 4, paint.times(0.55));
    });
}

/// A flat ring that shows from above and from the side.
pub fn halo(kit: &mut Kit, centre: Vec3, radius: f32, width: f32, paint: Paint) {
    kit.at(centre, |kit| kit.band(&ring(radius, 0.0, 10), &ring(radius - width, width * 0.7, 10), [paint; 2]));
}

const DART: [(f32, f32); 4] = [(0.0, -0.52), (0.2, -0.14), (0.27, 0.2), (0.12, 0.42)];

fn dart(bench: &mut Bench, livery: &Livery) {
    bench.add(Part::Hull, Vec3::ZERO, |kit| {
        hull(kit, &DART, 0.3, livery);
        kit.pair(|kit| pontoon(kit, 0.31, [-0.4, 0.36], livery));
    });
}

fn cupola(kit: &mut Kit, livery: &Livery) {
    kit.slab(&[(0.05, -0.17), (0.14, 0.02), (0.0, 0.24)], [0.0, 0.1], 0.55, livery.armor.times(1.5));
}

pub fn skimmer(bench: &mut Bench, livery: &Livery) {
    dart(bench, livery);
    bench.add(Part::Turret, vec3(0.0, 0.3, 0.08), |kit| {
        cupola(kit, livery);
        lance(kit, vec3(0.0, 0.07, -0.06), 0.6, 0.042, livery);
    });
}

pub fn shield_skimmer(bench: &mut Bench, livery: &Livery) {
    bench.add(Part::Hull, Vec3::ZERO, |kit| {
        hull(kit, &[(0.14, -0.36), (0.35, -0.14), (0.35, 0.14), (0.14, 0.36)], 0.3, livery);
        halo(kit, Vec3::Y * 0.3, 0.5, 0.04, livery.lamp);
        for out in ring(1.0, 0.0, 3) {
            kit.horn(out * -0.26 + Vec3::Y * 0.2, out * -0.52 + Vec3::Y * 0.42, 0.07, 3, livery.trim);
        }
    });
    bench.add(Part::Turret, Vec3::Y * 0.3, |kit| {
        kit.stump(Vec3::ZERO, 0.11, [0.16, 0.08], 6, livery.trim);
        lance(kit, vec3(0.0, 0.07, -0.06), 0.42, 0.034, livery);
    });
}

pub fn mortar_skimmer(bench: &mut Bench, livery: &Livery) {
    bench.add(Part::Hull, Vec3::ZERO, |kit| {
        hull(kit, &[(0.0, -0.48), (0.2, -0.24), (0.36, 0.28), (0.2, 0.42)], 0.28, livery);
        kit.pair(|kit| pontoon(kit, 0.36, [-0.05, 0.44], livery));
    });
    bench.add(Part::Turret, vec3(0.0, 0.26, 0.14), |kit| {
        kit.raised(-0.6, |kit| {
            kit.stump(Vec3::ZERO, 0.3, [0.13, 0.19], 6, livery.frame);
            kit.ball(Vec3::Y * 0.33, Vec3::splat(0.14), 6, livery.lamp);
            for out in ring(1.0, 0.0, 4) {
                kit.horn(out * 0.16 + Vec3::Y * 0.08, out * 0.21 + Vec3::Y * 0.55, 0.06, 3, livery.trim);
            }
        })
    });
}

pub fn outrider(bench: &mut Bench, livery: &Livery) {
    bench.add(Part::Hull, Vec3::ZERO, |kit| {
        hull(kit, &[(0.0, -0.58), (0.14, 0.05), (0.08, 0.4)], 0.3, livery);
        kit.slab(&[(0.0, -0.16), (0.06, 0.06), (0.0, 0.2)], [0.29, 0.38], 0.5, livery.lamp);
        kit.pair(|kit| {
            let fin = [vec3(0.08, 0.22, 0.02), vec3(0.06, 0.22, 0.34), vec3(0.4, 0.36, 0.5)];
            kit.sheet(&fin, livery.trim);
            kit.horn(vec3(0.13, 0.2, 0.0), vec3(0.13, 0.2, -0.42), 0.035, 3, livery.steel);
        });
        kit.horn(vec3(0.0, 0.22, 0.36), vec3(0.0, 0.22, 0.62), 0.06, 3, livery.lamp);
    });
}

pub fn command_barge(bench: &mut Bench, livery: &Livery) {
    bench.add(Part::Hull, Vec3::ZERO, |kit| {
        hull(kit, &[(0.0, -0.54), (0.22, -0.24), (0.3, 0.2), (0.16, 0.46)], 0.28, livery);
        kit.pair(|kit| {
            pontoon(kit, 0.35, [-0.42, 0.38], livery);
            kit.sheet(&[vec3(0.12, 0.26, 0.14), vec3(0.1, 0.26, 0.34), vec3(0.3, 0.66, 0.46)], livery.warning);
        });
        kit.stump(vec3(0.0, 0.28, 0.14), 0.1, [0.15, 0.09], 6, livery.trim);
        halo(kit, vec3(0.0, 0.5, 0.14), 0.2, 0.04, livery.warning);
        gem(kit, vec3(0.0, 0.53, 0.14), 0.1, 0.16, livery.lamp);
    });
    bench.add(Part::Turret, vec3(0.0, 0.28, -0.13), |kit| {
        kit.stump(Vec3::ZERO, 0.07, [0.11, 0.07], 5, livery.frame);
        lance(kit, Vec3::Y * 0.06, 0.48, 0.042, livery);
    });
}

/// Each of its berths is a dark socket, or a lit pod.
pub fn barge(bench: &mut Bench, livery: &Livery) {
    let berths = [-0.13, 0.06, 0.25].map(|z| vec3(0.0, 0.335, z));
    bench.add(Part::Hull, Vec3::ZERO, |kit| {
        hull(kit, &[(0.1, -0.52), (0.33, -0.3), (0.33, 0.36), (0.18, 0.52)], 0.33, livery);
        berths
            .into_iter()
            .for_each(|at| kit.plate(at - vec3(0.14, 0.0, 0.07), at + vec3(0.14, 0.0, 0.07), livery.frame));
        kit.slab(&[(0.04, -0.42), (0.12, -0.25)], [0.27, 0.37], 0.6, livery.lamp);
        kit.pair(|kit| pontoon(kit, 0.34, [-0.2, 0.42], livery));
    });
    bench.add(Part::Cargo, Vec3::ZERO, |kit| {
        berths.into_iter().for_each(|at| kit.lid(at, vec3(0.3, 0.09, 0.14), livery.cargo))
    });
}
