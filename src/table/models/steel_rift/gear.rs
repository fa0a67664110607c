//! Equipment other than weapons. Each piece stands on its origin, and is about 0.4 across.

use crate::table::kit::{Kit, Paint, ring};
use crate::table::models::Livery;
use bevy::math::{vec2, vec3};
use bevy::prelude::*;

/// A dish, a radome, a flat array or a pair of aerials.
pub fn sensors(kit: &mut Kit, pattern: usize, livery: &Livery) {
    let mast = |kit: &mut Kit| kit.rod(Vec3::ZERO, Vec3::Y * 0.3, [0.045, 0.03], 4, livery.frame);
    match pattern % 4 {
        0 => {
            mast(kit);
            kit.at(Vec3::Y * 0.3, |kit| {
                kit.raised(-0.75, |kit| {
                    let (hub, rim) = (ring(0.0, 0.0, 10), ring(0.22, 0.09, 10));
                    kit.band(&hub, &rim, [livery.steel; 2]);
                    kit.band(&rim, &hub, [livery.trim, livery.trim.times(0.6)]);
                    kit.rod(Vec3::ZERO, Vec3::Y * 0.2, [0.015, 0.03], 4, livery.lamp);
                })
            });
        }
        1 => radome(kit, livery),
        2 => {
            mast(kit);
            kit.at(Vec3::Y * 0.3, |kit| {
                kit.raised(0.5, |kit| {
                    kit.block(Vec3::ZERO, vec3(0.44, 0.28, 0.06), livery.trim);
                    kit.pair(|kit| kit.chip(vec3(0.1, 0.0, -0.03), vec3(0.15, 0.19, 0.02), livery.lamp));
                })
            });
        }
        _ => kit.pair(|kit| {
            let tip = vec3(0.17, 0.48, 0.0);
            kit.rod(vec3(0.1, 0.0, 0.0), tip, [0.05, 0.015], 4, livery.trim);
            kit.chip(tip, Vec3::splat(0.07), livery.lamp);
        }),
    }
}

pub fn radome(kit: &mut Kit, livery: &Livery) {
    kit.rod(Vec3::ZERO, Vec3::Y * 0.14, [0.07, 0.04], 4, livery.frame);
    kit.rod(Vec3::Y * 0.14, Vec3::Y * 0.18, [0.2, 0.24], 10, livery.lamp);
    kit.rod(Vec3::Y * 0.18, Vec3::Y * 0.24, [0.24, 0.12], 10, livery.trim);
}

pub fn mine_rack(kit: &mut Kit, livery: &Livery) {
    kit.chip(Vec3::Y * 0.03, vec3(0.42, 0.06, 0.26), livery.frame);
    for x in [-0.135, 0.0, 0.135] {
        let (centre, half) = (vec3(x, 0.17, 0.0), Vec3::X * 0.045);
        kit.rod(centre - half, centre + half, [0.15; 2], 8, livery.warning);
    }
    kit.rod(vec3(-0.2, 0.17, 0.0), vec3(0.2, 0.17, 0.0), [0.08; 2], 6, livery.frame);
}

pub fn stores(kit: &mut Kit, livery: &Livery) {
    let olive = Paint::of([122, 136, 78]);
    kit.block(vec3(-0.1, 0.1, 0.0), vec3(0.2, 0.2, 0.4), olive);
    kit.block(vec3(-0.06, 0.28, -0.06), vec3(0.22, 0.16, 0.22), Paint::of([196, 150, 92]));
    for z in [-0.1, 0.1] {
        kit.rod(vec3(0.12, 0.0, z), vec3(0.12, 0.22, z), [0.09; 2], 6, livery.trim);
    }
}

/// It throws a shield over others.
pub fn projector(kit: &mut Kit, livery: &Livery) {
    kit.rod(Vec3::ZERO, Vec3::Y * 0.1, [0.17, 0.1], 6, livery.frame);
    kit.ball(Vec3::Y * 0.25, Vec3::splat(0.14), 8, Paint::of([120, 255, 210]).glowing());
    for out in ring(0.2, 0.0, 3) {
        kit.rod(out * 0.6, out + Vec3::Y * 0.24, [0.04; 2], 4, livery.trim);
        kit.rod(out + Vec3::Y * 0.24, out * 0.55 + Vec3::Y * 0.46, [0.04, 0.01], 4, livery.trim);
    }
}

/// Carried on the arm, about its middle, facing north.
pub fn shield(kit: &mut Kit, livery: &Livery) {
    kit.pair(|kit| {
        kit.within(Transform::from_rotation(Quat::from_rotation_y(-0.3)), |kit| {
            kit.tapered(vec3(0.085, -0.03, 0.0), vec3(0.19, 0.46, 0.05), vec2(0.9, 1.0), livery.armor);
            for y in [-0.2, -0.08] {
                let corners = [(0.0, y), (0.0, y + 0.06), (0.16, y + 0.15), (0.16, y + 0.09)];
                kit.face(&corners.map(|(x, y)| vec3(x, y, -0.028)), livery.trim);
            }
            kit.chip(vec3(0.05, 0.13, -0.02), vec3(0.11, 0.03, 0.02), livery.lamp);
        })
    });
}

/// About its middle.
pub fn drone(kit: &mut Kit, livery: &Livery) {
    kit.tapered(Vec3::ZERO, vec3(0.2, 0.13, 0.28), vec2(0.7, 0.7), livery.armor);
    kit.chip(vec3(0.0, -0.01, -0.14), vec3(0.1, 0.06, 0.05), livery.lamp);
    kit.pair(|kit| {
        kit.rod(vec3(0.21, 0.0, 0.0), vec3(0.21, 0.05, 0.0), [0.12; 2], 8, livery.trim);
        kit.disc(vec3(0.21, 0.055, 0.0), 0.085, 8, [livery.steel, livery.frame]);
    });
}
