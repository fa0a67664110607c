//! Aircraft with no rotors and no straight edges, sized for a base one unit across, about their middles and facing north.

use super::skimmers::{halo, lance};
use crate::table::kit::Kit;
use crate::table::models::Livery;
use crate::table::models::assembly::Bench;
use crate::table::models::poses::Part;
use bevy::math::vec3;
use bevy::prelude::*;

/// One rib of a wing: its x, its height, and the z of its leading and trailing edges.
type Rib = (f32, f32, f32, f32);

/// The right-hand wing, ridged along its span, with a pale leading edge and a trailing one of light.
fn curved_wing(kit: &mut Kit, ribs: &[Rib], livery: &Livery) {
    let point =
        |&(x, y, lead, trail): &Rib, share: f32, lift: f32| vec3(x, y + lift * (trail - lead), lead.lerp(trail, share));
    let chord = [(0.0, 0.0), (0.2, 0.09), (0.88, 0.02), (1.0, 0.0)];
    for pair in ribs.windows(2) {
        let strip = |(from, low): (f32, f32), (to, high): (f32, f32)| {
            [
                point(&pair[0], from, low),
                point(&pair[0], to, high),
                point(&pair[1], to, high),
                point(&pair[1], from, low),
            ]
        };
        for (edges, paint) in chord.windows(2).zip([livery.trim, livery.armor.times(1.15), livery.lamp]) {
            kit.face(&strip(edges[0], edges[1]), paint);
        }
        kit.face(&strip(chord[3], chord[0]), livery.frame);
    }
}

fn eye(kit: &mut Kit, y: f32, [front, back]: [f32; 2], wide: f32, livery: &Livery) {
    kit.slab(&[(0.0, front), (wide, front.lerp(back, 0.65)), (0.0, back)], [y, y + wide], 0.45, livery.lamp);
}

/// Its load rides in pods on its wings.
pub fn manta(bench: &mut Bench, livery: &Livery) {
    bench.add(Part::Craft, Vec3::ZERO, |kit| {
        let body = [
            (-0.44, 0.0, 0.07, 0.03),
            (-0.2, 0.0, 0.15, 0.12),
            (0.2, 0.0, 0.11, 0.09),
            (0.38, 0.02, 0.025, 0.02),
            (0.8, 0.1, 0.005, 0.005),
        ];
        kit.fuselage(&body, livery.armor);
        eye(kit, 0.06, [-0.38, -0.08], 0.08, livery);
        kit.pair(|kit| {
            let ribs = [
                (0.06, 0.0, -0.38, 0.34),
                (0.32, 0.02, -0.27, 0.2),
                (0.52, -0.03, -0.08, 0.17),
                (0.68, -0.15, 0.2, 0.24),
            ];
            curved_wing(kit, &ribs, livery);
            kit.horn(vec3(0.1, 0.0, -0.34), vec3(0.12, -0.03, -0.6), 0.05, 3, livery.trim);
        });
    });
    bench.add(Part::Cargo, Vec3::ZERO, |kit| {
        kit.pair(|kit| kit.ball(vec3(0.28, 0.03, -0.01), vec3(0.11, 0.13, 0.21), 6, livery.cargo))
    });
}

/// A hull slung inside a ring.
pub fn skiff(bench: &mut Bench, livery: &Livery) {
    bench.add(Part::Craft, Vec3::ZERO, |kit| {
        let body = [
            (-0.66, -0.02, 0.01, 0.01),
            (-0.26, -0.02, 0.15, 0.14),
            (0.24, -0.02, 0.17, 0.15),
            (0.56, 0.04, 0.04, 0.03),
        ];
        kit.fuselage(&body, livery.armor.times(1.1));
        eye(kit, 0.05, [-0.5, -0.16], 0.09, livery);
        halo(kit, vec3(0.0, -0.02, 0.12), 0.5, 0.1, livery.trim);
        halo(kit, vec3(0.0, 0.02, 0.12), 0.41, 0.04, livery.lamp);
        kit.lid(vec3(0.0, 0.0, 0.12), vec3(0.96, 0.07, 0.14), livery.armor);
    });
    bench.add(Part::Cargo, Vec3::ZERO, |kit| kit.ball(vec3(0.0, 0.11, 0.14), vec3(0.15, 0.11, 0.25), 6, livery.cargo));
}

pub fn wasp(bench: &mut Bench, livery: &Livery) {
    bench.add(Part::Craft, Vec3::ZERO, |kit| {
        kit.fuselage(&[(-0.44, -0.02, 0.04, 0.03), (-0.22, 0.02, 0.16, 0.13), (0.08, 0.03, 0.04, 0.04)], livery.armor);
        kit.fuselage(
            &[(0.06, 0.03, 0.04, 0.04), (0.28, 0.02, 0.15, 0.13), (0.54, -0.1, 0.04, 0.04)],
            livery.armor.times(1.2),
        );
        kit.horn(vec3(0.0, -0.1, 0.53), vec3(0.0, -0.2, 0.76), 0.05, 3, livery.lamp);
        eye(kit, 0.07, [-0.42, -0.18], 0.08, livery);
        lance(kit, vec3(0.0, -0.1, -0.3), 0.42, 0.036, livery);
        kit.pair(|kit| {
            let root = vec3(0.08, 0.1, -0.14);
            for (tip, paint) in
                [(vec3(0.62, 0.22, -0.36), livery.trim), (vec3(0.54, 0.12, 0.24), livery.lamp.times(0.8))]
            {
                let (belly, side) = (root.lerp(tip, 0.62), Vec3::Z * 0.1);
                kit.sheet(&[root, belly + side, tip, belly - side], paint);
            }
        });
    });
}

pub fn crescent(bench: &mut Bench, livery: &Livery) {
    bench.add(Part::Craft, Vec3::ZERO, |kit| {
        kit.fuselage(&[(-0.3, 0.0, 0.01, 0.01), (0.14, 0.02, 0.11, 0.1), (0.44, 0.02, 0.06, 0.05)], livery.armor);
        eye(kit, 0.07, [-0.1, 0.26], 0.07, livery);
        kit.horn(vec3(0.0, 0.02, 0.44), vec3(0.0, 0.02, 0.85), 0.06, 4, livery.lamp);
        kit.pair(|kit| {
            let ribs = [
                (0.04, 0.0, 0.0, 0.44),
                (0.3, 0.0, -0.08, 0.34),
                (0.5, -0.01, -0.28, 0.12),
                (0.62, -0.03, -0.62, -0.2),
                (0.63, -0.04, -0.66, -0.6),
            ];
            curved_wing(kit, &ribs, livery);
        });
    });
}
