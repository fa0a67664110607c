//! Scenery. Each piece fills the very outline and height that the rules use, and is flat on top if it can be stood on.

pub mod city;
pub mod collapse;
pub mod flora;
pub mod form;
pub mod loose;
pub mod wear;
mod works;

use crate::table::kit::{Kit, Paint, ring};
use crate::table::own::Fit;
use crate::table::setting::Setting;
use crate::table::space::hash;
use bevy::prelude::*;
use farside_engine::board::{Scenery, SceneryLook};
use farside_engine::environment::Landscape;
use form::{Form, pane, site};

/// `first` is the piece as the game began.
pub fn build(kit: &mut Kit, piece: &Scenery, first: &Scenery, top: f64, setting: &Setting) {
    let form = Form::of(piece);
    kit.within(site(piece, top), |kit| {
        match piece.look {
            SceneryLook::Building if piece.fabric.garrison => city::building(kit, &form, setting),
            SceneryLook::Building => outpost(kit, &form),
            SceneryLook::Containers => containers(kit, &form),
            SceneryLook::Tank => tank(kit, &form),
            SceneryLook::Rock if setting.is(Landscape::Cavern) => stalagmite(kit, &form, setting.rock()),
            SceneryLook::Rock => rock(kit, &form, setting.rock()),
            SceneryLook::Pipes => pipes(kit, &form),
            SceneryLook::Boulders => boulders(kit, &form, setting.rock()),
            SceneryLook::Bunker => works::bunker(kit, &form, setting),
            SceneryLook::Shack => works::shack(kit, &form, setting),
            SceneryLook::Barricade => works::barricade(kit, &form),
            SceneryLook::Rubble if piece.rough && first.fabric.flammable => flora::cinders(kit, &form, setting),
            SceneryLook::Rubble if piece.rough => works::rubble(kit, &form, masonry(first, setting), setting),
            SceneryLook::Rubble => kit.face(&form.outline(0.02, 0.15), setting.soil().mix(works::soot(), 0.75)),
            SceneryLook::Hulk => works::hulk(kit, &form),
            SceneryLook::Forest => flora::forest(kit, &form, setting),
            SceneryLook::Park => flora::park(kit, &form, setting),
            SceneryLook::Crops => flora::crops(kit, &form, setting),
        }
        let built = matches!(
            piece.look,
            SceneryLook::Building | SceneryLook::Bunker | SceneryLook::Shack | SceneryLook::Barricade
        );
        if built && setting.is(Landscape::Jungle) && !piece.fabric.bare {
            flora::overgrow(kit, &form);
        }
    });
}

/// What a sculpt of the player's own has to fill.
pub fn room(piece: &Scenery, setting: &Setting) -> Fit {
    let paint = match piece.look {
        SceneryLook::Rock | SceneryLook::Boulders => setting.rock().times(1.3),
        SceneryLook::Forest | SceneryLook::Park | SceneryLook::Crops => flora::foliage(setting)[1],
        _ => masonry(piece, setting),
    };
    Fit { size: Form::of(piece).size, scenery: true, paint }
}

/// What a piece's walls are painted.
pub fn masonry(piece: &Scenery, setting: &Setting) -> Paint {
    match piece.look {
        SceneryLook::Building => city::Style::of(&Form::of(piece), setting).paints()[0],
        SceneryLook::Shack => Paint::of([160, 126, 96]),
        _ => works::concrete(),
    }
}

fn panel(kit: &mut Kit, height: f32, half: Vec2, paint: Paint) {
    pane(kit, Vec2::Y * height - half, Vec2::Y * height + half, 0, paint);
}

fn outpost(kit: &mut Kit, form: &Form) {
    let (wall, trim, height) = (Paint::of([216, 212, 200]), Paint::of([62, 68, 80]), form.size.y);
    let courses = [
        (height * 0.14, 0.0, trim),
        (height * 0.82, 0.0, wall),
        (height * 0.89, 0.0, Paint::of([226, 128, 48])),
        (height * 0.96, 0.0, wall),
        (height, 0.1, wall.times(1.25)),
    ];
    form.stack(kit, &courses, Paint::of([104, 110, 120]));
    let floors = (height / 1.1).floor().clamp(1.0, 12.0) as u32;
    form.along_walls(kit, 0.8, |kit, luck| {
        for floor in 0..floors {
            let lit = (luck * 7.0 + floor as f32 * 0.37).fract() < 0.55;
            let glass = if lit { Paint::of([255, 214, 130]).glowing() } else { Paint::of([40, 62, 84]) };
            panel(kit, height * (0.2 + 0.6 * (floor as f32 + 0.55) / floors as f32), Vec2::new(0.22, 0.12), glass);
        }
    });
    let roof = |x: f32, z: f32| form.size * Vec3::new(x, 1.0, z);
    let fan = form.size.xz().min_element() * 0.17;
    kit.rod(roof(-0.22, 0.0), roof(-0.22, 0.0) + Vec3::Y * 0.08, [fan * 1.15, fan], 10, wall);
    kit.disc(roof(-0.22, 0.0) + Vec3::Y * 0.09, fan * 0.8, 10, [trim, trim.times(0.3)]);
    for row in [-0.17, 0.0, 0.17] {
        kit.chip(roof(0.2, row), Vec3::new(form.size.x * 0.3, 0.1, form.size.z * 0.13), Paint::of([44, 72, 128]));
    }
}

fn containers(kit: &mut Kit, form: &Form) {
    let paint = Paint::of([[52, 132, 128], [190, 140, 52], [150, 84, 62]][(hash(form.seed, 2) * 2.99) as usize]);
    let height = form.size.y;
    form.stack(
        kit,
        &[(height * 0.08, 0.0, paint.times(0.4)), (height * 0.93, 0.0, paint), (height, 0.05, paint.times(1.7))],
        paint,
    );
    form.along_walls(kit, 0.3, |kit, _| panel(kit, height / 2.0, Vec2::new(0.045, height * 0.36), paint.times(0.5)));
    for rib in [-0.3, -0.1, 0.1, 0.3] {
        let across = |z: f32| form.size * Vec3::new(rib, 1.0, z) + Vec3::Y * 0.012;
        kit.stripe(across(-0.36), across(0.36), 0.09, paint.times(0.55));
    }
}

fn tank(kit: &mut Kit, form: &Form) {
    let (shell, band, height) = (Paint::of([228, 226, 218]), Paint::of([58, 64, 76]), form.size.y);
    let courses = [
        (height * 0.12, 0.0, band),
        (height * 0.46, 0.03, shell),
        (height * 0.49, 0.0, band),
        (height * 0.68, 0.03, shell),
        (height * 0.8, 0.03, Paint::of([58, 150, 140])),
        (height * 0.93, 0.03, shell),
        (height, 0.18, shell.times(1.1)),
    ];
    form.stack(kit, &courses, shell.times(0.62));
    let (top, reach) = (Vec3::Y * height, form.size.z / 2.0);
    kit.rod(top, top + Vec3::Y * 0.07, [reach * 0.34, reach * 0.28], 10, band);
    kit.rod(Vec3::Z * reach, top * 0.9 + Vec3::Z * reach, [0.08; 2], 5, Paint::of([214, 120, 44]));
}

fn rock(kit: &mut Kit, form: &Form, paint: Paint) {
    let layers = (form.size.y / 0.6).ceil().min(8.0) as i32;
    let course = |layer: i32| -> Vec<Vec3> {
        let outline = form.outline(form.size.y * layer as f32 / layers as f32, 0.0);
        let sides = (0..outline.len()).flat_map(|index| {
            let steps = if form.round { 1 } else { 3 };
            let (from, to) = (outline[index], outline[(index + 1) % outline.len()]);
            (0..steps).map(move |step| from.lerp(to, step as f32 / steps as f32))
        });
        let weathered = |(index, point): (usize, Vec3)| {
            point - point.with_y(0.0).normalize_or_zero() * (hash(form.seed + index as i32, layer) * 0.22 - 0.14)
        };
        sides.enumerate().map(weathered).collect()
    };
    for layer in 0..layers {
        kit.band(&course(layer), &course(layer + 1), [paint.times(0.7 + 0.5 * hash(layer, form.seed)); 2]);
    }
    let top = course(layers);
    kit.band(&top, &vec![Vec3::Y * form.size.y; top.len()], [paint.times(1.35), paint.times(1.1)]);
}

/// A fluted trunk, broken off at its height, among lesser spikes and crystals.
fn stalagmite(kit: &mut Kit, form: &Form, paint: Paint) {
    let (top, reach) = (form.size.y, form.size.xz().min_element() / 2.0);
    let course = |(height, inset): (f32, f32)| -> Vec<Vec3> {
        let flutes = (0..).zip(form.outline(top * height, reach * inset));
        flutes.map(|(index, point)| point.lerp(Vec3::Y * point.y, 0.16 * form.luck(index))).collect()
    };
    let courses = [(0.0, -0.05), (0.25, 0.06), (0.7, 0.14), (1.0, 0.28)].map(course);
    for (pair, light) in courses.windows(2).zip([0.6, 0.95, 1.3]) {
        kit.band(&pair[0], &pair[1], [paint.times(light), paint.times(light + 0.35)]);
    }
    kit.peak(&courses[3], Vec3::Y * top, [paint.times(1.4), paint.times(0.8)]);
    for (index, foot) in (0..).zip(form.outline(0.0, reach * 0.15)).step_by(if form.round { 2 } else { 1 }) {
        let (luck, crystal) = (form.luck(index + 40), Paint::of([70, 220, 210]).alpha(0.3));
        match luck {
            ..0.3 => kit.horn(foot, foot * 1.25 + Vec3::Y * top.min(1.6), 0.3, 4, crystal),
            _ => kit.horn(foot, foot + Vec3::Y * top * luck * 0.85, reach * 0.3, 4, paint.times(1.5)),
        }
    }
}

fn pipes(kit: &mut Kit, form: &Form) {
    kit.face(&form.outline(0.02, 0.0), Paint::of([60, 64, 72]));
    let half = form.size * if form.round { 0.33 } else { 0.44 };
    for (z, rise, paint) in [(-0.65, 0.9, [214, 120, 44]), (0.0, 0.55, [200, 204, 208]), (0.65, 0.75, [58, 150, 140])] {
        let (corner, paint) = (Vec3::new(half.x, form.size.y * rise, half.z * z), Paint::of(paint));
        kit.pair(|kit| {
            kit.rod(corner.with_y(0.0), corner, [0.12; 2], 6, paint);
            kit.rod(corner.with_x(0.0), corner, [0.12; 2], 6, paint);
            kit.chip(corner, Vec3::splat(0.3), Paint::of([70, 76, 88]));
        });
    }
}

fn boulders(kit: &mut Kit, form: &Form, paint: Paint) {
    kit.face(&form.outline(0.02, 0.0), paint.times(0.75));
    for (index, out) in ring(1.0, 0.0, 9).into_iter().enumerate() {
        let luck = hash(form.seed, index as i32);
        let radius = form.size.x.min(form.size.z) * (0.07 + 0.05 * luck);
        let foot = out * form.size * if index % 3 == 0 { 0.14 } else { 0.36 };
        stone(kit, foot, Vec3::new(radius, form.size.y * (0.45 + 0.55 * luck), radius), paint.times(0.85 + 0.4 * luck));
    }
}

pub fn stone(kit: &mut Kit, foot: Vec3, size: Vec3, paint: Paint) {
    let luck = hash((foot.x * 50.0) as i32, (foot.z * 50.0) as i32);
    let place = Transform::from_translation(foot).with_rotation(Quat::from_rotation_y(luck * 6.0)).with_scale(size);
    kit.within(place, |kit| {
        let top: Vec<Vec3> =
            ring(0.5, 0.9, 5).into_iter().map(|point| point + Vec3::new(0.15, point.x * 0.3, 0.0)).collect();
        kit.band(&ring(1.0, 0.0, 5), &top, [paint.times(0.6), paint]);
        kit.face(&top, paint.times(1.3));
    });
}
