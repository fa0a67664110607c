//! Aircraft, sized for a base one unit across and facing north.

use super::{gear, weapons};
use crate::table::kit::{Kit, ring};
use crate::table::models::{Livery, Outfit};
use bevy::math::{Vec3, vec2, vec3};
use farside_engine::game::{Family, Gear};

pub fn attack_craft(kit: &mut Kit, outfit: &Outfit) {
    let (arms, livery) = (outfit.arms, &outfit.livery);
    kit.limb(vec3(0.0, 0.0, 0.05), vec3(0.0, -0.03, -0.72), vec2(0.26, 0.2), 0.25, livery.armor);
    kit.limb(vec3(0.0, 0.0, 0.05), vec3(0.0, 0.03, 0.55), vec2(0.26, 0.2), 0.55, livery.armor);
    kit.limb(vec3(0.0, 0.09, -0.08), vec3(0.0, 0.04, -0.42), vec2(0.14, 0.1), 0.5, livery.lamp);
    kit.pair(|kit| {
        let wing = [vec3(0.1, 0.02, -0.2), vec3(0.1, 0.02, 0.36), vec3(0.72, -0.05, 0.42), vec3(0.72, -0.05, 0.22)];
        let split = [wing[0].lerp(wing[3], 0.72), wing[1].lerp(wing[2], 0.72)];
        kit.face(&[wing[0], wing[1], split[1], split[0]], livery.armor);
        kit.face(&[split[0], split[1], wing[2], wing[3]], livery.trim);
        kit.face(&[wing[3], wing[2], wing[1], wing[0]], livery.frame);
        let fin = [vec3(0.12, 0.08, 0.25), vec3(0.12, 0.08, 0.54), vec3(0.25, 0.36, 0.62), vec3(0.25, 0.36, 0.5)];
        kit.sheet(&fin, livery.trim);
        kit.rod(vec3(0.22, 0.03, 0.02), vec3(0.22, 0.03, 0.48), [0.075, 0.085], 6, livery.frame);
        kit.rod(vec3(0.22, 0.03, 0.48), vec3(0.22, 0.03, 0.62), [0.06, 0.01], 4, livery.lamp);
        if arms.contains(&Family::Missiles) {
            kit.rod(vec3(0.44, -0.07, 0.26), vec3(0.44, -0.07, -0.16), [0.035; 2], 4, livery.steel);
            kit.rod(vec3(0.44, -0.07, -0.16), vec3(0.44, -0.07, -0.28), [0.035, 0.0], 4, livery.warning);
        } else if arms.contains(&Family::Rockets) {
            kit.rod(vec3(0.42, -0.09, 0.26), vec3(0.42, -0.09, -0.12), [0.08; 2], 6, livery.steel);
        }
    });
    fittings(kit, outfit, [vec3(0.0, -0.13, -0.42), vec3(0.0, 0.07, 0.16)]);
}

/// A deep hull between two ducted fans, with a long tail.
pub fn transport(kit: &mut Kit, outfit: &Outfit) {
    let livery = &outfit.livery;
    let hull = [(-0.46, -0.22), (-0.6, -0.08), (-0.36, 0.17), (0.3, 0.17), (0.38, 0.04), (0.18, -0.22)];
    kit.prism(0.0, 0.4, &hull, livery.armor);
    kit.prism(0.0, 0.28, &[(-0.59, -0.04), (-0.52, 0.08), (-0.38, 0.17), (-0.36, 0.0)], livery.lamp);
    kit.chip(vec3(0.0, 0.18, -0.04), vec3(0.62, 0.06, 0.2), livery.trim);
    kit.limb(vec3(0.0, 0.1, 0.25), vec3(0.0, 0.17, 0.8), vec2(0.17, 0.14), 0.6, livery.armor);
    kit.chip(vec3(0.0, 0.2, 0.74), vec3(0.5, 0.03, 0.15), livery.trim);
    kit.pair(|kit| {
        kit.prism(0.26, 0.04, &[(0.66, 0.12), (0.72, 0.37), (0.83, 0.37), (0.82, 0.12)], livery.armor);
        kit.chip(vec3(0.2, -0.04, -0.03), vec3(0.015, 0.2, 0.24), livery.frame);
        kit.rod(vec3(0.19, -0.27, -0.36), vec3(0.19, -0.27, 0.2), [0.025; 2], 4, livery.steel);
        kit.at(vec3(0.52, 0.17, -0.04), |kit| {
            let (lip, throat) = (ring(0.26, 0.07, 10), ring(0.2, 0.07, 10));
            kit.rod(vec3(0.0, -0.07, 0.0), vec3(0.0, 0.03, 0.0), [0.23, 0.25], 10, livery.frame.times(0.6));
            kit.band(&ring(0.26, -0.05, 10), &lip, [livery.armor.times(0.6), livery.armor]);
            kit.band(&lip, &throat, [livery.armor.times(1.5); 2]);
            kit.band(&throat, &ring(0.2, 0.03, 10), [livery.frame; 2]);
            ring(0.2, 0.05, 3).into_iter().for_each(|tip| kit.stripe(vec3(0.0, 0.05, 0.0), tip, 0.06, livery.steel));
            kit.rod(vec3(0.0, 0.03, 0.0), vec3(0.0, 0.12, 0.0), [0.055, 0.02], 5, livery.trim);
        });
    });
    fittings(kit, outfit, [vec3(0.0, -0.25, -0.44), vec3(0.0, 0.17, 0.15)]);
}

fn fittings(kit: &mut Kit, outfit: &Outfit, [chin, spine]: [Vec3; 2]) {
    if let Some(gun) = outfit.arms.iter().find(|family| !weapons::is_launcher(**family)) {
        kit.scaled(chin, 0.8, |kit| weapons::build(kit, *gun, &outfit.livery));
    }
    if outfit.has(Gear::Sensors) {
        kit.at(spine, |kit| gear::radome(kit, &outfit.livery));
    }
}

/// Its base as a ring of light, so that it can hang over nothing, and a thread up to the craft.
pub fn stand(kit: &mut Kit, radius: f32, height: f32, livery: &Livery) {
    let light = livery.armor.times(1.6);
    kit.band(&ring(radius, 0.05, 16), &ring(radius - 0.09, 0.05, 16), [light.alpha(0.95); 2]);
    kit.band(&ring(0.08, 0.05, 3), &ring(0.04, height - 0.1, 3), [light.alpha(0.9), light.alpha(0.4)]);
}
