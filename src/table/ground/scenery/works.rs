//! Bunkers, shacks and barricades, and what is left when something has been destroyed.

use super::city::lamplight;
use super::form::{Form, pane};
use super::stone;
use crate::table::kit::{Kit, Paint, ring};
use crate::table::setting::Setting;
use bevy::math::{vec2, vec3};
use bevy::prelude::*;

const TINS: [[u8; 3]; 5] = [[168, 112, 72], [122, 146, 140], [186, 182, 170], [196, 164, 92], [118, 108, 100]];

pub fn concrete() -> Paint {
    Paint::of([166, 166, 156])
}

pub fn soot() -> Paint {
    Paint::of([30, 27, 28])
}

fn warning() -> Paint {
    Paint::of([240, 190, 40])
}

pub fn bunker(kit: &mut Kit, form: &Form, setting: &Setting) {
    let (wall, top) = (concrete().times(0.8), form.size.y);
    let courses = [
        (0.0, -0.12, wall.times(0.5)),
        (top * 0.55, 0.12, wall),
        (top * 0.55, 0.2, wall),
        (top * 0.66, 0.2, lamplight().times(0.6)),
        (top * 0.68, 0.0, soot()),
        (top * 0.88, 0.0, wall.times(1.2)),
        (top, 0.25, wall.times(1.6)),
    ];
    form.stack(kit, &courses, setting.settled(wall.times(0.62)));
    form.along_walls(kit, if form.round { 9.0 } else { 1.7 }, |kit, _| {
        kit.wedge(0.0, 0.3, &[(-0.2, 0.0), (-0.2, top * 0.9), (0.05, top * 0.9), (0.3, 0.0)], concrete())
    });
    let radius = form.clearing().xz().min_element() * 0.55;
    let (outer, inner) = (ring(radius, top + 0.015, 16), ring(radius * 0.78, top + 0.015, 16));
    for (index, next) in (0..16).map(|index| (index, (index + 1) % 16)) {
        kit.face(&[outer[index], outer[next], inner[next], inner[index]], [warning(), soot()][index % 2]);
    }
    kit.stump(Vec3::Y * top, 0.08, [radius * 0.7, radius * 0.58], 8, Paint::of([104, 116, 112]));
    for corner in ring(1.0, 0.0, 4) {
        let place = corner.signum() * (form.clearing() - 0.6).max(Vec3::ZERO);
        kit.stump(place.with_y(top), 0.22, [0.3, 0.18], 5, Paint::of([88, 96, 96]));
    }
}

pub fn shack(kit: &mut Kit, form: &Form, setting: &Setting) {
    let (tin, top) = (|luck: f32| Paint::of(TINS[(luck * 4.99) as usize]), form.size.y);
    form.stack(
        kit,
        &[(top - 0.06, 0.0, tin(form.luck(1)).times(0.8)), (top, -0.1, soot())],
        tin(form.luck(2)).times(0.5),
    );
    form.along_walls(kit, 0.9, |kit, luck| match luck {
        ..0.25 => pane(kit, vec2(-0.2, top * 0.45), vec2(0.2, top * 0.72), 0, lamplight().times(0.7)),
        ..0.4 => pane(kit, vec2(-0.22, 0.0), vec2(0.22, top * 0.7), 0, soot()),
        _ => pane(kit, vec2(-0.34, 0.0), vec2(0.34, top * luck * 0.9), 0, tin((luck * 9.0).fract())),
    });
    for (layer, (spot, luck)) in (1u8..).zip(form.spots(1.1)) {
        let sheet = Transform::from_translation((spot * 0.92).with_y(top + 0.01 * f32::from(layer % 4 + 1)));
        kit.within(sheet.with_rotation(Quat::from_rotation_y(luck * 0.3 - 0.15)), |kit| {
            let paint = setting.settled(tin((luck * 7.0).fract()));
            kit.plate(vec3(-0.5, 0.0, -0.5), vec3(0.5, 0.0, 0.5), paint);
            for x in [-0.25, 0.2] {
                kit.plate(vec3(x, 0.004, -0.5), vec3(x + 0.08, 0.0, 0.5), paint.times(0.6));
            }
        });
    }
    kit.stump((form.clearing() * 0.8).with_y(top), 0.55, [0.08; 2], 4, soot());
}

/// A row of striped concrete blocks along its length.
pub fn barricade(kit: &mut Kit, form: &Form) {
    let (length, deep, top) = (form.size.xz().max_element(), form.size.xz().min_element() / 2.0, form.size.y);
    let blocks = length.round().clamp(1.0, 24.0);
    let along = Quat::from_rotation_y(if form.size.x < form.size.z { std::f32::consts::FRAC_PI_2 } else { 0.0 });
    kit.within(Transform::from_rotation(along), |kit| {
        for block in 0..blocks as i32 {
            let (middle, wide) = (((block as f32 + 0.5) / blocks - 0.5) * length, length / blocks - 0.08);
            let (neck, shoulder) = (deep.min(0.5) * 0.45, top * 0.68);
            kit.wedge(
                middle,
                wide,
                &[(-deep, 0.0), (-neck, shoulder), (neck, shoulder), (deep, 0.0)],
                concrete().times(1.2),
            );
            kit.lid(
                vec3(middle, shoulder, 0.0),
                vec3(wide, top - shoulder, neck * 2.0),
                [warning(), soot().times(3.0)][block as usize % 2],
            );
        }
    });
}

/// Low enough for models to stand in.
pub fn rubble(kit: &mut Kit, form: &Form, wall: Paint, setting: &Setting) {
    let dust = setting.settled(Paint::of([128, 120, 112]));
    kit.band(&form.outline(0.016, -0.1), &form.outline(0.016, 0.3), [dust, dust.times(0.45)]);
    kit.face(&form.outline(0.016, 0.3), dust.times(0.45));
    for (spot, luck) in form.spots(1.05) {
        let askew = Quat::from_euler(EulerRot::YXZ, luck * 40.0, 0.3, 0.0);
        let paint = [concrete().times(0.7), dust, wall, wall.times(0.6)][(luck * 97.0) as usize % 4];
        match luck {
            ..0.45 => stone(kit, spot, vec3(0.3, 0.2, 0.3) * (1.0 + luck * 1.6), paint),
            ..0.88 => kit.within(Transform::from_translation(spot).with_rotation(askew), |kit| {
                kit.lid(Vec3::ZERO, vec3(0.5 + luck * 0.5, 0.13, 0.6), paint)
            }),
            _ => kit.tube(spot, spot + askew * vec3(0.0, 0.2, -0.9), [0.06; 2], 3, Paint::of([110, 58, 36])),
        }
    }
    form.walls(kit, |kit, half, side| {
        let (high, long) = (0.35 + 0.5 * form.luck(side), half * (0.4 + 0.5 * form.luck(side + 20)));
        let stub = [(-half, 0.0), (long - half, 0.0), (long * 0.4 - half, high * 0.75), (-half, high)];
        kit.sheet(&stub.map(|(x, y)| vec3(x, y, -0.06)), wall);
    });
}

/// A burnt-out hull among its broken legs, which lie too flat to be in the way.
pub fn hulk(kit: &mut Kit, form: &Form) {
    let (steel, rust) = (Paint::of([108, 110, 118]), Paint::of([112, 68, 48]));
    kit.face(&form.outline(0.02, 0.0), soot().times(1.5));
    kit.within(Transform::from_scale(form.size), |kit| {
        let heel = Transform::from_xyz(0.0, 0.4, 0.0).with_rotation(Quat::from_euler(EulerRot::YZX, 0.5, 0.14, -0.08));
        kit.within(heel, |kit| {
            kit.tapered(Vec3::ZERO, vec3(0.48, 0.85, 0.66), vec2(0.8, 0.8), steel);
            kit.tapered(vec3(0.0, 0.48, 0.06), vec3(0.3, 0.25, 0.3), vec2(0.75, 0.75), rust);
            kit.pair(|kit| kit.tube(vec3(0.06, 0.5, -0.05), vec3(0.12, 0.2, -0.55), [0.03; 2], 4, steel.times(1.6)));
            kit.stump(vec3(0.08, 0.4, -0.17), 0.04, [0.07, 0.05], 5, Paint::of([255, 120, 30]).glowing());
        });
        for (leg, out) in (0..).zip(ring(0.42, 0.0, 4)) {
            let knee = out * 1.1 + Vec3::Y * (0.15 + 0.3 * form.luck(leg));
            let foot = Quat::from_rotation_y(form.luck(leg + 9) - 0.5) * out * 2.1;
            kit.tube(out * 0.4 + Vec3::Y * 0.3, knee, [0.07; 2], 4, steel.times(1.5));
            kit.limb(foot, knee, Vec2::splat(0.11), 1.6, [steel.times(1.4), rust][leg as usize % 2]);
        }
    });
}
