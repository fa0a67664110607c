//! A strike aircraft, sized for a base one unit across and facing north.

use super::Livery;
use crate::table::kit::{Kit, ring};
use bevy::math::{vec2, vec3};
use farside_engine::game::Family;

pub fn build(kit: &mut Kit, arms: &[Family], livery: &Livery) {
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
        kit.face(&fin, livery.trim);
        kit.face(&[fin[3], fin[2], fin[1], fin[0]], livery.trim);
        kit.rod(vec3(0.22, 0.03, 0.02), vec3(0.22, 0.03, 0.48), [0.075, 0.085], 6, livery.frame);
        kit.rod(vec3(0.22, 0.03, 0.48), vec3(0.22, 0.03, 0.62), [0.06, 0.01], 4, livery.lamp);
        let (length, girth) = if arms.contains(&Family::Missiles) { (-0.22, 0.03) } else { (-0.08, 0.06) };
        kit.rod(vec3(0.44, -0.08, 0.26), vec3(0.44, -0.08, length), [girth; 2], 4, livery.steel);
    });
}

/// Its base as a ring of light, so that it can hang over nothing, and a thread up to the craft.
pub fn stand(kit: &mut Kit, radius: f32, height: f32, livery: &Livery) {
    let light = livery.armor.times(1.6);
    kit.band(&ring(radius, 0.05, 16), &ring(radius - 0.09, 0.05, 16), [light.alpha(0.95); 2]);
    kit.band(&ring(0.03, 0.05, 3), &ring(0.03, height - 0.1, 3), [light.alpha(0.6), light.alpha(0.15)]);
}
