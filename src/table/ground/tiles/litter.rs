//! What each landscape strews on open ground. All of it is too low to pass for scenery.

use crate::table::ground::scenery::flora::fern;
use crate::table::kit::{Kit, Paint, jagged, ring};
use crate::table::setting::Setting;
use crate::table::space::hash;
use bevy::math::vec3;
use bevy::prelude::*;
use farside_engine::environment::Landscape;

/// One thing, which reaches no further than `room` from its place, on ground of that paint.
pub fn strew(kit: &mut Kit, place: Vec3, room: f32, ground: Paint, setting: &Setting) {
    let seed = (place.x * 31.0 + place.z * 173.0) as i32;
    let luck = hash(seed, 81);
    match setting.landscape {
        Some(Landscape::Jungle) => fern(kit, place, 0.3 + 0.3 * luck),
        Some(Landscape::Desert | Landscape::Snow) if luck < 0.8 => drift(kit, place, room, ground),
        Some(Landscape::Volcanic) if luck < 0.7 => {
            let reach = Quat::from_rotation_y(luck * 90.0) * Vec3::X * room * 0.9;
            let crack = jagged(place - reach, place + reach, 4, room * 0.22, seed);
            for (leg, width) in crack.windows(2).zip([0.04, 0.09, 0.08, 0.04]) {
                let [from, to] = [leg[0], leg[1]].map(|end| end.with_y(place.y + 0.008));
                kit.stripe(from, to, width, Paint::of([232, 84, 20]).glowing());
            }
        }
        Some(Landscape::Cavern) => {
            let paint = if luck < 0.4 { Paint::of([70, 220, 210]).alpha(0.2) } else { setting.rock().times(1.7) };
            for (index, out) in (0..).zip(ring(0.17, 0.0, 3)) {
                kit.horn(place + out, place + out * 1.3 + Vec3::Y * (0.2 + 0.4 * hash(seed, index)), 0.13, 3, paint);
            }
        }
        _ => pebble(kit, place, 0.06 + 0.1 * luck, setting.rock()),
    }
}

/// Three faces, since a rough table has thousands.
pub fn pebble(kit: &mut Kit, place: Vec3, size: f32, rock: Paint) {
    let turn = Quat::from_rotation_y(place.x * 37.0 + place.z * 11.0);
    kit.within(Transform { translation: place, rotation: turn, scale: vec3(1.35, 0.85, 1.0) * size }, |kit| {
        kit.peak(&ring(1.15, 0.0, 3), vec3(0.15, 0.85, 0.05), [rock.times(0.6), rock.times(1.3)])
    });
}

/// Low ripples of sand or snow, which melt into the ground at their feet.
fn drift(kit: &mut Kit, place: Vec3, room: f32, ground: Paint) {
    for (x, z, length) in [(-0.35, 0.1, 0.75), (0.2, -0.1, 1.0)] {
        let ripple = Transform::from_translation(place + vec3(x * room, 0.006, z * room));
        kit.within(ripple.with_scale(vec3(0.3, 0.075, length) * room), |kit| {
            kit.peak(&ring(1.0, 0.0, 6), vec3(0.3, 1.0, 0.0), [ground, ground.times(1.1)])
        });
    }
}
