//! Soldiers and power suits, in threes on a base one unit across. Each figure is built one unit high.

use super::{gear, weapons};
use crate::table::kit::{Kit, Paint};
use crate::table::models::Outfit;
use bevy::math::{vec2, vec3};
use bevy::prelude::*;
use farside_engine::game::{Chassis, Family, Gear};

/// Each one's place, and how far it turns from dead ahead.
const POSTS: [(Vec3, f32); 3] =
    [(vec3(0.0, 0.0, -0.22), 0.0), (vec3(0.23, 0.0, 0.13), -0.35), (vec3(-0.23, 0.0, 0.15), 0.35)];

/// The second carries the squad's special weapon, and the third its sensors.
pub fn squad(kit: &mut Kit, outfit: &Outfit) {
    let suited = outfit.chassis == Chassis::PowerSuit;
    let special = outfit.arms.iter().copied().find(|family| *family != Family::Rifle);
    for (index, (place, turn)) in POSTS.into_iter().enumerate() {
        let scale = Vec3::splat(if suited { 0.52 } else { 0.46 });
        kit.within(Transform { translation: place, rotation: Quat::from_rotation_y(turn), scale }, |kit| {
            if suited {
                suit(kit, outfit)
            } else {
                soldier(kit, outfit)
            }
            match special.filter(|_| index == 1 || (suited && index == 2)) {
                Some(family) if weapons::is_launcher(family) => launch_tube(kit, outfit),
                Some(family) => {
                    kit.scaled(vec3(0.3, 0.52, -0.1), 1.5, |kit| weapons::build(kit, family, &outfit.livery))
                }
                None => rifle(kit, if suited { 0.3 } else { 0.14 }, outfit),
            }
            if index == 2 && outfit.has(Gear::Sensors) {
                kit.scaled(vec3(0.0, 0.65, 0.24), 1.4, |kit| gear::sensors(kit, 0, &outfit.livery));
            }
        });
    }
}

fn soldier(kit: &mut Kit, outfit: &Outfit) {
    let livery = &outfit.livery;
    let fatigues = livery.steel.mix(livery.armor, 0.4).times(1.2);
    let helmet = [livery.trim, Paint::of([122, 170, 78]), livery.frame][outfit.pattern % 3];
    kit.rod(vec3(0.13, 0.0, 0.12), vec3(0.07, 0.45, 0.0), [0.08, 0.11], 4, fatigues);
    kit.rod(vec3(-0.13, 0.0, -0.14), vec3(-0.07, 0.45, 0.0), [0.08, 0.11], 4, fatigues);
    kit.rod(Vec3::Y * 0.42, vec3(0.0, 0.77, -0.03), [0.17, 0.24], 4, livery.armor.times(1.4));
    kit.chip(vec3(0.0, 0.62, 0.18), vec3(0.24, 0.26, 0.13), livery.steel);
    kit.pair(|kit| kit.rod(vec3(0.22, 0.72, -0.02), vec3(0.14, 0.56, -0.27), [0.085, 0.06], 3, livery.armor));
    kit.rod(vec3(0.0, 0.76, -0.04), vec3(0.0, 0.87, -0.04), [0.1; 2], 4, livery.lamp);
    kit.rod(vec3(0.0, 0.86, -0.03), vec3(0.0, 1.0, -0.03), [0.16, 0.09], 6, helmet);
}

/// Hunched and broad, with its head sunk between its shoulders.
fn suit(kit: &mut Kit, outfit: &Outfit) {
    let livery = &outfit.livery;
    kit.tapered(Vec3::Y * 0.67, vec3(0.34, 0.48, 0.32), vec2(1.45, 1.35), outfit.badge().times(1.3));
    kit.chip(vec3(0.0, 0.82, -0.21), vec3(0.2, 0.1, 0.08), livery.lamp);
    kit.pair(|kit| {
        kit.rod(vec3(0.18, 0.0, 0.0), vec3(0.15, 0.3, -0.04), [0.17, 0.12], 4, livery.armor);
        kit.rod(vec3(0.15, 0.28, -0.04), vec3(0.1, 0.48, 0.0), [0.09; 2], 4, livery.steel);
        kit.rod(vec3(0.32, 0.72, 0.0), vec3(0.3, 0.95, 0.0), [0.18, 0.12], 5, livery.trim);
        kit.rod(vec3(0.33, 0.74, 0.0), vec3(0.32, 0.48, -0.14), [0.08, 0.11], 4, livery.steel);
    });
}

fn rifle(kit: &mut Kit, aside: f32, outfit: &Outfit) {
    kit.chip(vec3(aside, 0.57, -0.24), vec3(0.09, 0.14, 0.36), outfit.livery.frame);
    kit.rod(vec3(aside, 0.6, -0.4), vec3(aside, 0.6, -0.68), [0.04; 2], 3, outfit.livery.steel);
}

fn launch_tube(kit: &mut Kit, outfit: &Outfit) {
    let (tail, mouth) = (vec3(0.27, 0.86, 0.38), vec3(0.27, 1.02, -0.42));
    kit.rod(tail, mouth, [0.11; 2], 6, outfit.livery.warning);
    kit.rod(mouth, tail.lerp(mouth, 1.3), [0.13, 0.0], 6, Paint::of([200, 50, 40]));
}
