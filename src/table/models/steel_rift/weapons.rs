//! One model for each family of weapon, pointing north from its mount, in a walker's units.

use crate::table::kit::{Kit, Paint, ring};
use crate::table::models::Livery;
use bevy::math::{vec2, vec3};
use bevy::prelude::*;
use farside_engine::game::Family;

pub fn is_launcher(family: Family) -> bool {
    matches!(family, Family::Rockets | Family::Missiles)
}

pub fn build(kit: &mut Kit, family: Family, livery: &Livery) {
    let ahead = |distance: f32| Vec3::NEG_Z * distance;
    let light = |color| Paint::of(color).glowing();
    if !is_launcher(family) {
        let breech = if family == Family::Fist { livery.armor } else { livery.frame };
        kit.block(ahead(0.05), vec3(0.115, 0.12, 0.24), breech);
    }
    match family {
        Family::Cannon => {
            kit.rod(ahead(0.15), ahead(0.46), [0.036, 0.028], 6, livery.steel);
            kit.chip(ahead(0.46), vec3(0.085, 0.06, 0.07), livery.frame);
            kit.rod(vec3(0.05, 0.0, -0.03), vec3(0.1, 0.0, -0.03), [0.065; 2], 8, livery.trim);
        }
        Family::Rotary => {
            for out in ring(0.036, 0.0, 4) {
                let offset = vec3(out.x, out.z, 0.0);
                kit.rod(ahead(0.15) + offset, ahead(0.42) + offset, [0.018; 2], 4, livery.steel);
            }
            kit.rod(ahead(0.34), ahead(0.38), [0.064; 2], 8, livery.trim);
        }
        Family::Rail => {
            kit.pair(|kit| kit.chip(ahead(0.36) + Vec3::X * 0.03, vec3(0.024, 0.06, 0.44), livery.steel));
            kit.chip(ahead(0.3), vec3(0.03, 0.025, 0.3), light([120, 200, 255]));
        }
        Family::Laser => {
            kit.limb(ahead(0.15), ahead(0.42), Vec2::splat(0.085), 0.55, livery.trim);
            kit.rod(ahead(0.42), ahead(0.46), [0.03, 0.018], 6, light([255, 70, 90]));
        }
        Family::Energy => {
            kit.rod(ahead(0.15), ahead(0.38), [0.036; 2], 6, light([190, 140, 255]));
            for coil in [0.21, 0.28, 0.35] {
                kit.rod(ahead(coil), ahead(coil + 0.03), [0.062; 2], 6, livery.steel);
            }
        }
        Family::Hammer => {
            let (head, face) = (vec3(0.02, 0.27, -0.33), vec3(0.0, -0.075, -0.13));
            kit.rod(vec3(0.0, -0.1, -0.12), head, [0.022; 2], 5, livery.steel);
            kit.limb(head - face, head + face, Vec2::splat(0.16), 1.0, livery.warning);
            kit.limb(head + face * 0.75, head + face * 1.3, Vec2::splat(0.19), 0.9, livery.steel);
            kit.limb(head - face * 0.2, head + face * 0.15, Vec2::splat(0.172), 1.0, livery.frame);
        }
        Family::Blade => {
            kit.limb(ahead(0.15), vec3(0.0, 0.12, -0.56), vec2(0.03, 0.11), 0.3, light([120, 255, 210]));
            kit.limb(ahead(0.14), vec3(0.0, 0.06, -0.33), vec2(0.05, 0.06), 0.6, livery.steel);
        }
        Family::Fist => kit.block(ahead(0.21), vec3(0.1, 0.1, 0.1), livery.steel),
        Family::Rifle => {
            kit.rod(ahead(0.15), ahead(0.29), [0.036; 2], 4, livery.trim);
            kit.rod(ahead(0.29), ahead(0.52), [0.016; 2], 4, livery.steel);
            kit.rod(vec3(0.0, 0.085, 0.0), vec3(0.0, 0.085, -0.16), [0.02, 0.028], 5, livery.steel);
            kit.chip(vec3(0.0, -0.1, -0.11), vec3(0.04, 0.12, 0.06), livery.steel);
        }
        Family::Artillery => kit.raised(0.5, |kit| {
            kit.rod(ahead(0.05), ahead(0.27), [0.068, 0.06], 8, livery.trim);
            kit.rod(ahead(0.27), ahead(0.47), [0.044; 2], 6, livery.steel);
            kit.rod(ahead(0.45), ahead(0.53), [0.056, 0.066], 6, livery.frame);
        }),
        Family::Flame => {
            kit.pair(|kit| kit.rod(vec3(0.04, 0.085, 0.08), vec3(0.04, 0.085, -0.13), [0.042; 2], 6, livery.warning));
            kit.rod(ahead(0.15), ahead(0.27), [0.028; 2], 5, livery.steel);
            kit.rod(ahead(0.25), ahead(0.35), [0.034, 0.07], 6, livery.frame);
            kit.rod(ahead(0.35), ahead(0.46), [0.045, 0.0], 5, light([255, 140, 40]));
        }
        Family::Tether => {
            let reel = vec3(0.0, 0.08, -0.02);
            kit.rod(reel - Vec3::X * 0.05, reel + Vec3::X * 0.05, [0.075; 2], 8, livery.warning);
            kit.rod(ahead(0.15), ahead(0.42), [0.02; 2], 4, livery.steel);
            kit.rod(ahead(0.38), ahead(0.52), [0.045, 0.0], 4, livery.trim);
            kit.pair(|kit| kit.rod(ahead(0.43), vec3(0.11, 0.0, -0.3), [0.028, 0.004], 4, livery.trim));
        }
        Family::Dozer => kit.scaled(vec3(0.0, -0.1, -0.2), 0.5, |kit| dozer_blade(kit, livery)),
        Family::Mine => kit.scaled(vec3(0.0, 0.0, -0.24), 0.22, |kit| crate::table::models::tokens::mine(kit, livery)),
        Family::Rockets => launcher(kit, livery),
        Family::Missiles => missile_rack(kit, livery),
    }
}

fn launcher(kit: &mut Kit, livery: &Livery) {
    kit.block(Vec3::Y * 0.02, vec3(0.2, 0.16, 0.24), livery.trim);
    for (x, y) in [-0.055, 0.0, 0.055].into_iter().flat_map(|x| [(x, -0.015), (x, 0.045)]) {
        kit.rod(vec3(x, y, -0.11), vec3(x, y, -0.16), [0.025, 0.006], 4, Paint::of([200, 50, 40]));
    }
}

fn missile_rack(kit: &mut Kit, livery: &Livery) {
    kit.raised(0.25, |kit| {
        kit.block(vec3(0.0, -0.02, 0.02), vec3(0.19, 0.08, 0.2), livery.frame);
        for x in [-0.066, 0.0, 0.066] {
            kit.rod(vec3(x, 0.05, 0.14), vec3(x, 0.05, -0.15), [0.033; 2], 5, Paint::of([236, 236, 230]));
            kit.rod(vec3(x, 0.05, -0.15), vec3(x, 0.05, -0.25), [0.033, 0.0], 5, Paint::of([200, 50, 40]));
        }
    });
}

/// A striped plough, 0.7 across, with its lower edge on the ground.
pub fn dozer_blade(kit: &mut Kit, livery: &Livery) {
    kit.prism(0.0, 0.7, &[(-0.12, 0.0), (-0.01, 0.25), (0.04, 0.25), (0.05, 0.0)], livery.warning);
    for x in [-0.27, -0.07, 0.13] {
        let (foot, top) = (vec3(x, 0.005, -0.123), vec3(x + 0.07, 0.25, -0.015));
        kit.face(&[foot, top, top + Vec3::X * 0.08, foot + Vec3::X * 0.08], livery.frame.times(0.5));
    }
}
