//! Slab-sided vehicles on tracks and wheels, sized for a base one unit across and facing north.

use crate::table::kit::{Kit, Paint};
use crate::table::models::Livery;
use crate::table::models::assembly::Bench;
use crate::table::models::poses::Part;
use crate::table::models::steel_rift::undercarriage::rubber;
use bevy::math::vec3;
use bevy::prelude::*;

const WARHEAD: [u8; 3] = [210, 56, 40];

/// The right-hand track, from one z to another, under its skirt.
fn tread(kit: &mut Kit, x: f32, [front, back]: [f32; 2], livery: &Livery) {
    let run = [(front + 0.09, 0.0), (front, 0.11), (front + 0.05, 0.17), (back, 0.17), (back - 0.07, 0.0)];
    kit.wedge(x, 0.17, &run, rubber());
    let skirt = [(front + 0.14, 0.14), (front + 0.19, 0.21), (back - 0.13, 0.21), (back - 0.09, 0.14)];
    kit.wedge(x + 0.005, 0.19, &skirt, livery.armor.times(0.6));
    let wheels = ((back - front) / 0.22).round();
    for z in (0..wheels as i32).map(|wheel| (front + 0.05).lerp(back - 0.03, (wheel as f32 + 0.5) / wheels)) {
        let hub = [(0.0, 0.015), (-0.06, 0.072), (0.0, 0.13), (0.06, 0.072)];
        kit.face(&hub.map(|(along, y)| vec3(x + 0.088, y, z + along)), livery.steel);
    }
}

fn tyre(kit: &mut Kit, x: f32, z: f32, radius: f32, livery: &Livery) {
    let (axle, out) = (vec3(x, radius, z), Vec3::X * radius * 0.5);
    kit.tube(axle - out, axle + out, [radius; 2], 6, rubber());
    kit.horn(axle + out, axle + out * 1.3, radius, 6, livery.frame.mix(livery.steel, 0.3));
}

fn tracked_hull(kit: &mut Kit, livery: &Livery) {
    kit.wedge(
        0.0,
        0.37,
        &[(-0.36, 0.05), (-0.46, 0.14), (-0.24, 0.25), (0.38, 0.25), (0.44, 0.05)],
        livery.armor.times(0.72),
    );
    kit.stripe(vec3(0.0, 0.149, -0.45), vec3(0.0, 0.254, -0.24), 0.11, livery.trim);
    kit.pair(|kit| {
        tread(kit, 0.27, [-0.46, 0.46], livery);
        kit.plate(vec3(0.03, 0.254, 0.24), vec3(0.16, 0.254, 0.36), livery.frame);
        kit.plate(vec3(0.2, 0.214, -0.26), vec3(0.35, 0.214, -0.19), livery.trim);
    });
}

/// A cab over the front axle of six wheels, with a bare bed behind it.
fn lorry(kit: &mut Kit, livery: &Livery) {
    kit.lid(vec3(0.0, 0.12, 0.0), vec3(0.44, 0.12, 0.96), livery.frame);
    kit.wedge(0.0, 0.48, &[(-0.5, 0.14), (-0.51, 0.3), (-0.41, 0.44), (-0.18, 0.44), (-0.18, 0.14)], livery.armor);
    kit.stripe(vec3(0.0, 0.325, -0.498), vec3(0.0, 0.43, -0.423), 0.38, livery.lamp.times(0.8));
    kit.plate(vec3(-0.07, 0.444, -0.41), vec3(0.07, 0.444, -0.18), livery.trim);
    kit.pair(|kit| [-0.32, 0.12, 0.36].into_iter().for_each(|z| tyre(kit, 0.24, z, 0.115, livery)));
}

/// A barrel with a muzzle brake, pointing north.
pub fn gun(kit: &mut Kit, breech: Vec3, length: f32, bore: f32, livery: &Livery) {
    let along = |share: f32| breech + Vec3::NEG_Z * length * share;
    kit.tube(breech, along(0.9), [bore * 1.25, bore], 4, livery.steel.times(1.3));
    kit.rod(along(0.86), along(1.0), [bore * 1.7; 2], 4, livery.frame);
}

pub fn battle_tank(bench: &mut Bench, livery: &Livery) {
    bench.add(Part::Hull, Vec3::ZERO, |kit| tracked_hull(kit, livery));
    bench.add(Part::Turret, vec3(0.0, 0.25, 0.03), |kit| {
        kit.slab(&[(0.1, -0.25), (0.25, -0.06), (0.2, 0.25)], [0.0, 0.16], 0.78, livery.armor.times(1.4));
        kit.slab(&[(0.06, -0.13), (0.13, -0.02), (0.11, 0.16)], [0.16, 0.185], 0.9, livery.trim);
        kit.stump(vec3(0.05, 0.18, 0.07), 0.04, [0.05; 2], 5, livery.frame);
        gun(kit, vec3(0.0, 0.09, -0.18), 0.58, 0.034, livery);
    });
}

pub fn flak_tank(bench: &mut Bench, livery: &Livery) {
    bench.add(Part::Hull, Vec3::ZERO, |kit| tracked_hull(kit, livery));
    bench.add(Part::Turret, vec3(0.0, 0.25, 0.03), |kit| {
        kit.slab(&[(0.1, -0.16), (0.14, 0.2)], [0.0, 0.22], 0.8, livery.armor.times(1.4));
        kit.rod(vec3(0.0, 0.3, 0.16), vec3(0.0, 0.36, 0.11), [0.03, 0.15], 6, livery.warning);
        kit.at(Vec3::Y * 0.12, |kit| {
            kit.raised(0.62, |kit| {
                kit.pair(|kit| {
                    kit.chip(vec3(0.22, 0.0, 0.0), vec3(0.17, 0.15, 0.3), livery.trim);
                    for x in [0.175, 0.265] {
                        kit.tube(vec3(x, 0.0, -0.15), vec3(x, 0.0, -0.5), [0.028; 2], 3, livery.frame);
                    }
                })
            })
        });
    });
}

pub fn howitzer(bench: &mut Bench, livery: &Livery) {
    bench.add(Part::Hull, Vec3::ZERO, |kit| {
        tracked_hull(kit, livery);
        kit.wedge(0.0, 0.5, &[(0.42, 0.2), (0.47, 0.22), (0.57, 0.0), (0.52, 0.0)], livery.warning);
    });
    bench.add(Part::Turret, vec3(0.0, 0.23, 0.16), |kit| {
        kit.slab(&[(0.2, -0.2), (0.29, -0.1), (0.29, 0.26)], [0.0, 0.24], 0.86, livery.armor.times(1.4));
        kit.pair(|kit| kit.plate(vec3(0.1, 0.244, -0.05), vec3(0.21, 0.244, 0.2), livery.trim));
        kit.at(vec3(0.0, 0.15, -0.1), |kit| {
            kit.raised(0.5, |kit| {
                kit.tube(Vec3::ZERO, Vec3::NEG_Z * 0.32, [0.09, 0.075], 5, livery.trim);
                gun(kit, Vec3::ZERO, 0.85, 0.042, livery);
            })
        });
    });
}

pub fn command_tank(bench: &mut Bench, livery: &Livery) {
    bench.add(Part::Hull, Vec3::ZERO, |kit| {
        kit.slab(&[(0.15, -0.48), (0.23, -0.3), (0.23, 0.44)], [0.06, 0.26], 0.88, livery.armor.times(0.72));
        kit.pair(|kit| {
            tread(kit, 0.29, [-0.46, -0.01], livery);
            tread(kit, 0.29, [0.02, 0.46], livery);
            kit.tube(vec3(0.17, 0.26, 0.37), vec3(0.2, 0.75, 0.42), [0.012, 0.006], 3, livery.steel);
            kit.sheet(&[vec3(0.2, 0.75, 0.42), vec3(0.2, 0.62, 0.41), vec3(0.3, 0.68, 0.6)], livery.warning);
        });
        for z in [-0.38, -0.3] {
            kit.pair(|kit| kit.stripe(vec3(0.0, 0.264, z - 0.03), vec3(0.13, 0.264, z + 0.04), 0.04, livery.warning));
        }
    });
    bench.add(Part::Turret, vec3(0.0, 0.26, 0.06), |kit| {
        kit.slab(&[(0.13, -0.24), (0.26, -0.08), (0.26, 0.12), (0.16, 0.25)], [0.0, 0.15], 0.82, livery.trim);
        kit.stump(vec3(0.0, 0.15, 0.05), 0.04, [0.15; 2], 6, livery.armor);
        kit.stump(vec3(0.0, 0.19, 0.05), 0.08, [0.11, 0.05], 6, livery.lamp);
        kit.pair(|kit| kit.raised(0.12, |kit| gun(kit, vec3(0.07, 0.06, -0.18), 0.46, 0.036, livery)));
    });
}

pub fn rocket_truck(bench: &mut Bench, livery: &Livery) {
    bench.add(Part::Hull, Vec3::ZERO, |kit| lorry(kit, livery));
    bench.add(Part::Turret, vec3(0.0, 0.38, 0.22), |kit| {
        kit.raised(0.5, |kit| {
            kit.chip(Vec3::ZERO, vec3(0.44, 0.17, 0.5), livery.trim);
            kit.plate(vec3(-0.22, 0.088, 0.0), vec3(0.22, 0.088, 0.17), livery.armor);
            for x in [-0.15, -0.05, 0.05, 0.15] {
                kit.horn(vec3(x, 0.02, -0.25), vec3(x, 0.02, -0.4), 0.062, 4, Paint::of(WARHEAD));
            }
        })
    });
}

pub fn flame_truck(bench: &mut Bench, livery: &Livery) {
    bench.add(Part::Hull, Vec3::ZERO, |kit| {
        lorry(kit, livery);
        kit.pair(|kit| {
            kit.rod(vec3(0.125, 0.35, -0.13), vec3(0.125, 0.35, 0.47), [0.125; 2], 6, Paint::of([250, 150, 40]))
        });
        kit.lid(vec3(0.0, 0.24, 0.17), vec3(0.52, 0.24, 0.14), livery.armor);
    });
    bench.add(Part::Turret, vec3(0.0, 0.44, -0.28), |kit| {
        kit.stump(Vec3::ZERO, 0.1, [0.11, 0.08], 5, livery.frame);
        kit.tube(Vec3::Y * 0.06, vec3(0.0, 0.07, -0.25), [0.03, 0.055], 4, livery.steel);
        kit.horn(vec3(0.0, 0.07, -0.25), vec3(0.0, 0.1, -0.42), 0.055, 4, Paint::of([255, 170, 50]).glowing());
    });
}

pub fn scout_car(bench: &mut Bench, livery: &Livery) {
    bench.add(Part::Hull, Vec3::ZERO, |kit| {
        kit.slab(&[(0.09, -0.47), (0.21, -0.12), (0.19, 0.38)], [0.12, 0.31], 0.74, livery.armor.times(1.15));
        kit.plate(vec3(-0.04, 0.314, -0.32), vec3(0.04, 0.314, -0.1), livery.trim);
        kit.tube(vec3(-0.1, 0.3, 0.27), vec3(-0.14, 0.8, 0.42), [0.014, 0.008], 3, livery.steel);
        kit.pair(|kit| [-0.25, 0.24].into_iter().for_each(|z| tyre(kit, 0.27, z, 0.15, livery)));
    });
    bench.add(Part::Turret, vec3(0.0, 0.31, 0.06), |kit| {
        kit.stump(Vec3::ZERO, 0.11, [0.14, 0.1], 6, livery.trim);
        kit.lid(vec3(0.08, 0.1, -0.02), vec3(0.08, 0.07, 0.1), livery.lamp);
        gun(kit, vec3(-0.02, 0.06, -0.08), 0.34, 0.022, livery);
    });
}

/// Its bed is open, and shows the helmets of those in it.
pub fn halftrack(bench: &mut Bench, livery: &Livery) {
    bench.add(Part::Hull, Vec3::ZERO, |kit| {
        kit.slab(&[(0.12, -0.5), (0.18, -0.16)], [0.1, 0.27], 0.85, livery.armor);
        kit.plate(vec3(-0.05, 0.274, -0.46), vec3(0.05, 0.274, -0.2), livery.trim);
        kit.slab(&[(0.2, -0.22), (0.29, -0.1), (0.29, 0.47)], [0.15, 0.37], 0.9, livery.armor.times(1.15));
        kit.plate(vec3(-0.19, 0.374, -0.01), vec3(0.19, 0.374, 0.39), livery.frame.times(0.4));
        kit.lid(vec3(0.0, 0.28, -0.215), vec3(0.3, 0.07, 0.03), livery.lamp);
        kit.lid(vec3(0.0, 0.08, -0.51), vec3(0.34, 0.08, 0.05), livery.steel);
        kit.pair(|kit| kit.lid(vec3(0.255, 0.24, 0.18), vec3(0.08, 0.06, 0.46), livery.trim));
        kit.stump(vec3(0.0, 0.37, -0.1), 0.07, [0.08, 0.06], 5, livery.trim);
        kit.tube(vec3(0.0, 0.42, -0.12), vec3(0.0, 0.43, -0.34), [0.02; 2], 3, livery.frame);
        kit.pair(|kit| {
            tyre(kit, 0.22, -0.33, 0.12, livery);
            kit.wedge(0.24, 0.16, &[(-0.02, 0.0), (-0.1, 0.16), (0.48, 0.16), (0.4, 0.0)], rubber());
        });
    });
    bench.add(Part::Cargo, Vec3::ZERO, |kit| {
        for z in [0.06, 0.19, 0.32] {
            kit.pair(|kit| kit.stump(vec3(0.095, 0.37, z), 0.1, [0.085, 0.055], 4, livery.cargo));
        }
    });
}
