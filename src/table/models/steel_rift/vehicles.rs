//! Ground vehicles and the bunker, sized for a base one unit across and facing north.

use super::undercarriage::{track, wheel};
use super::{gear, weapons};
use crate::table::kit::{Kit, Paint, ring};
use crate::table::models::{Livery, Outfit};
use bevy::math::{vec2, vec3};
use bevy::prelude::*;
use farside_engine::game::{Family, Gear};

pub struct Vehicle {
    body: fn(&mut Kit, &Outfit),
    /// Where the turret turns.
    pub ring: Vec3,
    housing: Vec3,
    /// The scale of its main weapon.
    calibre: f32,
    /// Where its gear stands, and at what scale.
    stowage: (Vec3, f32),
}

pub const BUGGY: Vehicle = Vehicle {
    body: buggy,
    ring: vec3(0.0, 0.45, 0.04),
    housing: vec3(0.2, 0.13, 0.22),
    calibre: 1.05,
    stowage: (vec3(0.0, 0.3, 0.34), 0.95),
};
pub const ARMORED_CAR: Vehicle = Vehicle {
    body: armored_car,
    ring: vec3(0.0, 0.44, -0.04),
    housing: vec3(0.38, 0.19, 0.4),
    calibre: 1.2,
    stowage: (vec3(0.0, 0.44, 0.32), 1.1),
};
pub const TRUCK: Vehicle = Vehicle {
    body: truck,
    ring: vec3(0.0, 0.58, -0.27),
    housing: vec3(0.18, 0.11, 0.18),
    calibre: 0.65,
    stowage: (vec3(0.0, 0.36, 0.22), 1.2),
};
pub const TANK: Vehicle = Vehicle {
    body: tank,
    ring: vec3(0.0, 0.28, 0.04),
    housing: vec3(0.42, 0.17, 0.46),
    calibre: 1.05,
    stowage: (vec3(0.0, 0.26, 0.34), 0.5),
};
pub const BUNKER: Vehicle = Vehicle {
    body: bunker,
    ring: vec3(0.0, 0.35, -0.03),
    housing: vec3(0.28, 0.13, 0.28),
    calibre: 0.8,
    stowage: (vec3(0.0, 0.33, 0.23), 0.42),
};

impl Vehicle {
    pub fn hull(&self, kit: &mut Kit, outfit: &Outfit) {
        let livery = &outfit.livery;
        (self.body)(kit, outfit);
        if outfit.arms.contains(&Family::Dozer) {
            kit.at(vec3(0.0, 0.02, -0.5), |kit| weapons::dozer_blade(kit, livery));
        }
        let (place, scale) = self.stowage;
        let stowed = outfit
            .gear
            .iter()
            .filter(|item| matches!(item, Gear::Sensors | Gear::MineRack | Gear::Stores | Gear::Shield));
        let count = stowed.clone().count() as f32;
        for (index, item) in stowed.enumerate() {
            let aside = Vec3::X * 0.45 * scale / count * (index as f32 - (count - 1.0) / 2.0);
            kit.scaled(place + aside, scale / count.sqrt(), |kit| match item {
                Gear::MineRack => gear::mine_rack(kit, livery),
                Gear::Stores => gear::stores(kit, livery),
                Gear::Shield => gear::projector(kit, livery),
                _ => gear::sensors(kit, outfit.pattern, livery),
            });
        }
    }

    /// The first gun is in its face and the others are on its roof. Launchers are on its cheeks, unless one is all it has.
    pub fn turret(&self, kit: &mut Kit, outfit: &Outfit) {
        let (size, livery) = (self.housing, &outfit.livery);
        kit.tapered(Vec3::Y * size.y / 2.0, size, vec2(0.75, 0.72), outfit.badge());
        // A pale roof shows the turret, and the way that it points, from across the table.
        kit.tapered(vec3(0.0, 1.03, 0.04) * size, vec3(0.6, 0.16, 0.52) * size, vec2(0.85, 0.85), livery.trim);
        kit.rod(vec3(-0.1, 1.0, 0.1) * size, vec3(-0.1, 1.25, 0.1) * size, [size.x * 0.12; 2], 6, livery.frame);
        let (launchers, guns): (Vec<Family>, Vec<Family>) = outfit
            .arms
            .iter()
            .filter(|family| **family != Family::Dozer)
            .partition(|family| weapons::is_launcher(**family));
        let hand = |index: usize| if index.is_multiple_of(2) { 1.0 } else { -1.0 };
        for (index, gun) in guns.iter().enumerate() {
            let (place, scale) = match index {
                0 => (vec3(0.0, 0.55, -0.3) * size, self.calibre),
                _ => (vec3(-0.22 * hand(index), 1.2, -0.15) * size, self.calibre * 0.45),
            };
            kit.scaled(place, scale, |kit| weapons::build(kit, *gun, livery));
        }
        for (index, launcher) in launchers.iter().enumerate() {
            let place = match outfit.arms.len() {
                1 => vec3(0.0, size.y + 0.05, 0.0),
                _ => vec3(-hand(index) * (size.x * 0.3 + 0.08 * self.calibre), size.y + 0.03, 0.06),
            };
            kit.scaled(place, self.calibre * if guns.is_empty() { 1.2 } else { 0.95 }, |kit| {
                weapons::build(kit, *launcher, livery)
            });
        }
    }
}

fn headlamps(kit: &mut Kit, at: Vec3, livery: &Livery) {
    kit.pair(|kit| kit.chip(at, vec3(0.08, 0.045, 0.04), livery.lamp));
}

/// A wedge between four big bare wheels.
fn buggy(kit: &mut Kit, outfit: &Outfit) {
    let livery = &outfit.livery;
    kit.prism(0.0, 0.4, &[(-0.46, 0.11), (-0.5, 0.19), (-0.16, 0.31), (0.44, 0.31), (0.42, 0.11)], livery.armor);
    kit.prism(0.0, 0.3, &[(-0.24, 0.28), (-0.1, 0.42), (0.16, 0.42), (0.22, 0.28)], livery.frame);
    kit.prism(0.0, 0.24, &[(-0.245, 0.3), (-0.125, 0.415), (-0.08, 0.3)], livery.lamp);
    kit.block(vec3(0.0, 0.43, 0.04), vec3(0.34, 0.04, 0.3), livery.trim);
    kit.stripe(vec3(0.0, 0.198, -0.49), vec3(0.0, 0.285, -0.245), 0.1, livery.trim);
    kit.pair(|kit| {
        wheel(kit, 0.27, -0.28, 0.135, livery);
        wheel(kit, 0.28, 0.25, 0.165, livery);
    });
}

/// A sloped hull over six wheels.
fn armored_car(kit: &mut Kit, outfit: &Outfit) {
    let livery = &outfit.livery;
    let outline = [(-0.38, 0.1), (-0.54, 0.27), (-0.26, 0.44), (0.44, 0.44), (0.5, 0.28), (0.44, 0.1)];
    kit.prism(0.0, 0.5, &outline, livery.armor);
    kit.stripe(vec3(0.0, 0.285, -0.525), vec3(0.0, 0.44, -0.27), 0.14, livery.trim);
    kit.chip(vec3(0.0, 0.3, 0.48), vec3(0.26, 0.2, 0.04), livery.frame);
    headlamps(kit, vec3(0.16, 0.31, -0.48), livery);
    kit.pair(|kit| {
        kit.tapered(vec3(0.27, 0.3, 0.0), vec3(0.15, 0.07, 0.8), vec2(0.7, 0.92), livery.armor);
        [-0.28, 0.0, 0.28].into_iter().for_each(|z| wheel(kit, 0.27, z, 0.128, livery));
    });
}

/// A tall pale cab, and a flat bed for its load.
fn truck(kit: &mut Kit, outfit: &Outfit) {
    let livery = &outfit.livery;
    kit.chip(vec3(0.0, 0.17, 0.0), vec3(0.36, 0.1, 1.0), livery.frame);
    kit.prism(0.0, 0.5, &[(-0.5, 0.16), (-0.52, 0.36), (-0.41, 0.56), (-0.12, 0.56), (-0.12, 0.16)], livery.armor);
    kit.prism(0.0, 0.42, &[(-0.52, 0.385), (-0.435, 0.54), (-0.3, 0.54), (-0.3, 0.385)], livery.lamp);
    kit.block(vec3(0.0, 0.565, -0.27), vec3(0.46, 0.035, 0.3), livery.armor.times(1.2));
    kit.block(vec3(0.0, 0.3, 0.22), vec3(0.56, 0.12, 0.6), livery.armor);
    kit.plate(vec3(-0.22, 0.364, -0.02), vec3(0.22, 0.364, 0.46), livery.frame);
    kit.chip(vec3(0.0, 0.19, -0.52), vec3(0.52, 0.07, 0.06), livery.steel);
    kit.pair(|kit| {
        kit.chip(vec3(0.25, 0.45, -0.29), vec3(0.012, 0.11, 0.17), livery.frame);
        [-0.3, 0.1, 0.35].into_iter().for_each(|z| wheel(kit, 0.24, z, 0.118, livery));
    });
}

fn tank(kit: &mut Kit, outfit: &Outfit) {
    let livery = &outfit.livery;
    let outline = [(-0.36, 0.05), (-0.46, 0.15), (-0.22, 0.28), (0.36, 0.28), (0.43, 0.18), (0.38, 0.05)];
    kit.prism(0.0, 0.42, &outline, livery.armor);
    kit.stripe(vec3(0.0, 0.16, -0.45), vec3(0.0, 0.28, -0.228), 0.1, livery.trim);
    headlamps(kit, vec3(0.14, 0.18, -0.41), livery);
    kit.pair(|kit| {
        track(kit, 0.27, vec3(0.16, 0.19, 0.86), livery);
        kit.prism(0.275, 0.19, &[(-0.38, 0.15), (-0.28, 0.24), (0.32, 0.24), (0.38, 0.15)], livery.armor);
        kit.plate(vec3(0.2, 0.243, -0.24), vec3(0.345, 0.243, -0.16), livery.trim);
        kit.chip(vec3(0.1, 0.28, 0.31), vec3(0.13, 0.015, 0.08), livery.frame);
        kit.rod(vec3(0.12, 0.2, 0.38), vec3(0.12, 0.22, 0.47), [0.035; 2], 5, livery.steel);
    });
}

/// Sloped concrete, with a lit firing slit under a painted roof.
fn bunker(kit: &mut Kit, outfit: &Outfit) {
    let (livery, concrete) = (&outfit.livery, Paint::of([168, 166, 158]));
    let level = |radius, height| ring(radius, height, 8);
    kit.band(&level(0.46, 0.0), &level(0.38, 0.18), [concrete.times(0.55), concrete]);
    kit.face(&level(0.38, 0.18), concrete);
    kit.band(&level(0.345, 0.18), &level(0.345, 0.24), [livery.lamp.times(0.7), livery.frame]);
    kit.band(&level(0.41, 0.235), &level(0.41, 0.28), [livery.armor.times(0.6), livery.armor]);
    kit.band(&level(0.41, 0.28), &level(0.31, 0.33), [livery.armor.times(1.4), livery.armor]);
    kit.face(&level(0.31, 0.33), concrete.times(0.8));
    kit.rod(vec3(0.0, 0.33, -0.03), vec3(0.0, 0.355, -0.03), [0.18; 2], 8, livery.frame);
    for corner in 0..4 {
        let turn = Quat::from_rotation_y((corner as f32 + 0.5) * std::f32::consts::FRAC_PI_2);
        kit.within(Transform::from_rotation(turn), |kit| {
            kit.prism(0.0, 0.11, &[(-0.5, 0.0), (-0.4, 0.29), (-0.3, 0.29), (-0.3, 0.0)], concrete)
        });
    }
    kit.block(vec3(0.0, 0.1, 0.39), vec3(0.2, 0.2, 0.12), concrete);
    kit.chip(vec3(0.0, 0.08, 0.45), vec3(0.12, 0.15, 0.015), livery.warning);
}
