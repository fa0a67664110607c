//! What is only scenery: the far stars, the asteroids and the Kuiper belt.

use super::ink::{Ink, light};
use crate::table::hash;
use bevy::math::{Quat, Vec2, Vec3};
use bevy_egui::egui::{Color32, vec2};
use farside_campaign::space::{DAYS_PER_YEAR, Moment, Place, Vector};
use std::{f32::consts::TAU, sync::LazyLock};

/// From -1 to 1, and mostly near 0.
fn scatter(index: i32, salt: i32) -> f32 {
    hash(index, salt) + hash(index, salt + 100) - 1.0
}

/// Each with its direction, size and colour. Half lie along the Milky Way.
static SKY: LazyLock<Vec<(Vec3, f32, Color32)>> = LazyLock::new(|| {
    let star = |index| {
        let height = if index % 2 == 0 { hash(index, 1) * 2.0 - 1.0 } else { scatter(index, 1) * 0.2 };
        let direction = (Vec2::from_angle(TAU * hash(index, 2)) * (1.0 - height * height).sqrt()).extend(height);
        let tint = Color32::from_rgb(255, 228, 196).lerp_to_gamma(Color32::from_rgb(178, 204, 255), hash(index, 3));
        let brightness = hash(index, 4).powi(5);
        (Quat::from_rotation_x(1.05) * direction, 1.1 + 0.8 * brightness, light(tint, 0.32 + 0.6 * brightness))
    };
    (0..4400).map(star).collect()
});

pub fn sky(ink: &mut Ink, brightness: f32) {
    let lens = ink.lens;
    for (direction, size, color) in SKY.iter() {
        let seen = lens.turned(*direction);
        if seen.z < -0.5 {
            let at = lens.rect.center() + vec2(-seen.x, seen.y) / seen.z * lens.rect.width() * 0.75;
            ink.speck(at, *size, color.gamma_multiply(brightness));
        }
    }
}

/// `place` turns a position in AU into a point of the map.
pub fn belts(ink: &mut Ink, when: Moment, place: impl Fn(Vector) -> Vec3) {
    let mut speck = |index: i32, au: f64, angle: f64, tilt: f32, tint: Color32| {
        let position = Vector::new(angle.cos(), angle.sin(), f64::from(tilt * scatter(index, 7))) * au;
        if let Some(spot) = ink.lens.project(place(position)) {
            ink.speck(spot.at, 1.0 + hash(index, 8).powi(3), light(tint, 0.28 + 0.4 * hash(index, 9)));
        }
    };
    let (rock, ice) = (Color32::from_rgb(214, 190, 160), Color32::from_rgb(130, 160, 205));
    for (specks, middle, spread, tilt, tint) in [(0..520, 2.75, 0.65, 0.1, rock), (520..900, 43.0, 8.0, 0.07, ice)] {
        for index in specks {
            let au = middle + spread * f64::from(scatter(index, 5));
            let laps = f64::from(hash(index, 6)) + when.0 / DAYS_PER_YEAR / (au * au.sqrt());
            speck(index, au, laps * std::f64::consts::TAU, tilt, tint);
        }
    }
    let camps = [Place::JupiterLeading, Place::JupiterTrailing, Place::NeptuneLeading, Place::NeptuneTrailing];
    for (camp, tint) in camps.into_iter().zip([rock, rock, ice, ice]) {
        let center = camp.position(when);
        for index in (0..44).map(|index| index + camp as i32 * 1000) {
            let (out, along) = (1.0 + 0.12 * f64::from(scatter(index, 5)), 0.26 * f64::from(scatter(index, 6)));
            speck(index, center.length() * out, center.y.atan2(center.x) + along, 0.05, tint);
        }
    }
}
