//! Forests, parks and crops, of whatever grows in the landscape and on the world.

use super::form::Form;
use super::works::soot;
use crate::table::kit::{Kit, Paint, ring};
use crate::table::setting::Setting;
use bevy::math::vec3;
use bevy::prelude::*;
use farside_engine::environment::Landscape;

const JUNGLE: [[u8; 3]; 2] = [[18, 66, 36], [92, 176, 62]];

/// What a plant is painted in the shade, and in the sun.
pub fn foliage(setting: &Setting) -> [Paint; 2] {
    match setting.landscape {
        Some(Landscape::Cavern) => [[40, 70, 96], [70, 190, 190]],
        Some(Landscape::Volcanic) => [[36, 32, 34], [112, 100, 98]],
        _ if !setting.living => {
            return [setting.rock().times(0.35), setting.rock().mix(Paint::of([190, 240, 230]), 0.55)];
        }
        Some(Landscape::Jungle) => JUNGLE,
        Some(Landscape::Desert) => [[52, 84, 40], [140, 176, 72]],
        Some(Landscape::Snow) => [[24, 88, 62], [214, 236, 232]],
        None => [[30, 76, 40], [118, 172, 66]],
    }
    .map(Paint::of)
}

fn bark() -> Paint {
    Paint::of([104, 76, 54])
}

/// Each kind is built one unit high and one in radius.
fn tree(kit: &mut Kit, foot: Vec3, size: Vec2, luck: f32, setting: &Setting) {
    let [shade, sun] = foliage(setting);
    let paints = [shade, sun.times(0.72 + 0.5 * (luck * 13.0).fract())];
    let kind = match setting.landscape {
        Some(Landscape::Cavern) => toadstool,
        Some(Landscape::Volcanic) => columns,
        _ if !setting.living => crystal,
        Some(Landscape::Desert) => palm,
        Some(Landscape::Jungle) if luck < 0.55 => palm,
        Some(Landscape::Snow) => conifer,
        _ => broadleaf,
    };
    let rotation = Quat::from_rotation_y(luck * 50.0);
    kit.within(Transform { translation: foot, rotation, scale: size.xyx() }, |kit| kind(kit, paints));
}

fn broadleaf(kit: &mut Kit, paints: [Paint; 2]) {
    kit.tube(Vec3::ZERO, Vec3::Y * 0.55, [0.2, 0.13], 3, bark());
    kit.lump(Vec3::Y * 0.5, vec3(1.1, 0.5, 1.1), paints);
    kit.peak(&ring(1.05, 0.18, 5), Vec3::Y * 0.62, [paints[0].mix(paints[1], 0.35), paints[0]]);
}

fn conifer(kit: &mut Kit, [needles, snow]: [Paint; 2]) {
    for (radius, foot, tip) in [(1.05, 0.08, 0.68), (0.82, 0.4, 0.92), (0.56, 0.68, 1.12)] {
        kit.peak(&ring(radius, foot, 6), Vec3::Y * tip, [needles, needles.mix(snow, 0.6)]);
    }
}

fn fronds(kit: &mut Kit, crown: Vec3, droop: f32, count: usize, [shade, sun]: [Paint; 2]) {
    for out in ring(1.0, 0.0, count) {
        let (arch, side) = (crown + out * 0.6 + Vec3::Y * droop * 0.3, out.cross(Vec3::Y) * 0.26);
        kit.blend(&[(crown, shade), (arch + side, sun), (arch - side, sun)]);
        kit.face(&[arch + side, crown + out * 1.25 - Vec3::Y * droop, arch - side], sun.mix(shade, 0.25));
    }
}

fn palm(kit: &mut Kit, paints: [Paint; 2]) {
    let crown = vec3(0.15, 0.95, 0.0);
    kit.tube(Vec3::ZERO, crown, [0.16, 0.09], 3, bark().times(1.6));
    fronds(kit, crown, 0.17, 7, paints);
    kit.peak(&ring(0.95, 0.0, 5), vec3(-0.2, 0.6, 0.0), [paints[0], paints[0].mix(paints[1], 0.5)]);
}

fn toadstool(kit: &mut Kit, [shade, cap]: [Paint; 2]) {
    kit.tube(Vec3::ZERO, Vec3::Y * 0.8, [0.42, 0.22], 4, Paint::of([190, 186, 210]));
    kit.band(&ring(1.0, 0.76, 7), &ring(0.6, 1.0, 7), [cap.times(1.5).glowing(), shade.mix(cap, 0.4).alpha(0.6)]);
    kit.face(&ring(0.6, 1.0, 7), shade.mix(Paint::of([150, 100, 220]), 0.5).alpha(0.6));
}

fn columns(kit: &mut Kit, [_, basalt]: [Paint; 2]) {
    kit.band(&ring(1.0, 0.0, 6), &ring(0.9, 0.8, 6), [Paint::of([190, 60, 14]).alpha(0.5), basalt.times(0.4)]);
    kit.face(&ring(0.9, 0.8, 6), basalt.times(0.7));
    kit.stump(vec3(0.2, 0.8, 0.0), 0.2, [0.6; 2], 6, basalt);
}

fn crystal(kit: &mut Kit, [root, tip]: [Paint; 2]) {
    kit.band(&ring(0.5, 0.0, 5), &ring(0.72, 0.86, 5), [root, tip]);
    kit.peak(&ring(0.72, 0.86, 5), vec3(0.1, 1.06, 0.0), [tip, tip.times(1.5).alpha(0.6)]);
    ring(1.15, 0.6, 3).into_iter().for_each(|point| kit.horn(Vec3::ZERO, point, 0.4, 3, tip.times(0.8)));
}

/// The crowns reach its height, so that a garrison stands on them.
pub fn forest(kit: &mut Kit, form: &Form, setting: &Setting) {
    let spacing = (form.size.xz().max_element() / 5.0).max(form.size.y * 0.36).max(1.5);
    let radius = (spacing * 0.64).min(form.size.xz().min_element() / 2.0);
    for (spot, luck) in form.spots(spacing) {
        let size = Vec2::new(radius * (0.9 + 0.25 * luck), form.size.y * (0.84 + 0.16 * (luck * 7.0).fract()));
        tree(kit, spot, size, luck, setting);
    }
    kit.face(&form.outline(0.02, 0.0), foliage(setting)[0].mix(setting.soil(), 0.12));
}

pub fn park(kit: &mut Kit, form: &Form, setting: &Setting) {
    let ([shade, sun], half, path) = (foliage(setting), form.clearing(), Paint::of([184, 172, 142]));
    kit.face(&form.outline(0.012, 0.2), shade.mix(sun, 0.62).mix(setting.soil(), 0.25));
    kit.band(&form.outline(0.0, 0.0), &form.outline(0.2, 0.1), [shade, shade.mix(sun, 0.3)]);
    kit.band(&form.outline(0.2, 0.1), &form.outline(0.0, 0.3), [shade.mix(sun, 0.3), shade]);
    for way in [Vec3::X, Vec3::Z] {
        kit.stripe((way * -form.size / 2.0).with_y(0.02), (way * form.size / 2.0).with_y(0.02), 0.36, path);
    }
    let pond = half.x.min(half.z) * 0.34;
    kit.face(&ring(pond + 0.22, 0.028, 10), path.times(1.15));
    kit.face(&ring(pond, 0.036, 10), setting.settled(Paint::of([92, 144, 150])));
    for (index, corner) in (0..).zip(ring(1.0, 0.0, 4)) {
        let size = Vec2::new(pond.min(0.5), 0.8 + 0.4 * form.luck(index));
        tree(kit, corner.signum().with_y(0.0) * half * 0.6, size, form.luck(index + 9), setting);
    }
}

/// Flat, so that it hides no base and no line.
pub fn crops(kit: &mut Kit, form: &Form, setting: &Setting) {
    let ripe = form.pick(1, &[[196, 170, 96], [196, 170, 96], [140, 164, 84]]);
    let ear = match setting.living && !setting.is(Landscape::Cavern) {
        true => setting.settled(Paint::of(ripe)),
        false => Paint::of([98, 150, 98]).alpha(0.8),
    };
    kit.face(&form.outline(0.012, 0.0), Paint::of([92, 66, 44]).mix(ear, 0.22));
    let (rows, plots) = ((form.size.z / 0.55).round().clamp(1.0, 40.0), (form.size.x / 2.5).ceil().min(8.0));
    for (row, plot) in (0..rows as i32).flat_map(|row| (0..plots as i32).map(move |plot| (row, plot))) {
        let (share, deep) = ((2 * row + 1) as f32 / rows - 1.0, form.size.z / rows * 0.34);
        let chord = form.size.x * 0.95 * if form.round { (1.0 - share * share).sqrt() } else { 1.0 };
        let corner = |(east, south): (i32, f32)| {
            let place =
                vec3(((plot + east) as f32 / plots - 0.5) * chord, 0.026, share * form.size.z / 2.0 + south * deep);
            (place, ear.times(0.72 - 0.12 * south + 0.45 * form.luck(row * 9 + plot + east)))
        };
        kit.blend(&[(0, -1.0), (0, 1.0), (1, 1.0), (1, -1.0)].map(corner));
    }
    for corner in ring(1.0, 0.0, 4).into_iter().map(|out| out.signum() * (form.clearing() - 0.2).with_y(0.0)) {
        kit.stump(corner, 0.42, [0.3, 0.12], 5, ear.times(1.1));
    }
}

/// What is left of something that burns: ash, stumps and fallen timber.
pub fn cinders(kit: &mut Kit, form: &Form, setting: &Setting) {
    let ash = setting.soil().mix(soot().times(2.5), 0.9);
    kit.band(&form.outline(0.016, -0.1), &form.outline(0.016, 0.35), [setting.soil().times(0.5), ash]);
    kit.face(&form.outline(0.016, 0.35), ash);
    for (spot, luck) in form.spots(1.1) {
        let along = Quat::from_rotation_y(luck * 60.0) * vec3(0.45, 0.05, 0.0);
        match luck {
            ..0.4 => kit.horn(spot, spot + Vec3::Y * (0.3 + luck), 0.13, 3, soot()),
            ..0.8 => kit.tube(spot - along, spot + along, [0.09; 2], 3, bark().times(0.5)),
            _ => kit.at(spot, |kit| {
                kit.peak(&ring(0.35, 0.024, 5), Vec3::Y * 0.04, [ash, Paint::of([230, 90, 20]).glowing()])
            }),
        }
    }
}

/// Creepers down its walls, and bushes on its eaves and at its foot.
pub fn overgrow(kit: &mut Kit, form: &Form) {
    let (paints, top) = (JUNGLE.map(Paint::of), form.size.y);
    form.along_walls(kit, 1.0, |kit, luck| {
        let (length, wide) = (top * (0.25 + 0.75 * (luck * 11.0).fract()), 0.3 + 0.3 * luck);
        let (root, tip, leaf) =
            if luck < 0.6 { (top + 0.16, top - length, paints[1]) } else { (0.0, length * 0.7, paints[0]) };
        let side = Vec3::X * wide * (root - tip).signum();
        let creeper = [
            (vec3(0.0, root, 0.09) + side, leaf),
            (vec3(0.0, root, 0.09) - side, leaf),
            (vec3(0.1, tip, 0.05), paints[0].mix(paints[1], 0.3)),
        ];
        kit.blend(&creeper);
        match luck {
            ..0.2 => kit.lump(vec3(0.0, top - 0.15, -0.05), Vec3::splat(0.48), paints),
            0.85.. => fern(kit, Vec3::Z * 0.2, 0.55),
            _ => {}
        }
    });
}

pub fn fern(kit: &mut Kit, foot: Vec3, size: f32) {
    kit.scaled(foot, size, |kit| fronds(kit, Vec3::Y * 0.35, 0.3, 5, JUNGLE.map(Paint::of)));
}
