//! City buildings, each in one of several styles, with a roof that is clear for a garrison to stand on.

use super::form::{Form, pane};
use crate::palette::Rgb;
use crate::table::ground::tiles::roads::paving;
use crate::table::kit::{Kit, Paint, ring};
use crate::table::setting::Setting;
use crate::table::space::hash;
use bevy::math::{vec2, vec3};
use bevy::prelude::*;
use farside_engine::environment::Landscape;

const STOREY: f32 = 0.9;
const PARAPET: f32 = 0.14;
const PAVEMENT: f32 = 0.45;

/// All are muted, and none is near a side's colour, so that models stand out.
#[derive(Clone, Copy)]
pub struct Style {
    wall: Rgb,
    /// Of its parapet and its doorway.
    accent: Rgb,
    glass: Rgb,
    roof: Rgb,
    /// The share of a storey's height that is window, and of a bay's width.
    glazing: Vec2,
    bay: f32,
}

const fn style(wall: Rgb, accent: Rgb, glass: Rgb, roof: Rgb, glazing: Vec2, bay: f32) -> Style {
    Style { wall, accent, glass, roof, glazing, bay }
}

const SANDSTONE: Style = style([196, 178, 146], [206, 192, 164], [84, 90, 98], [128, 120, 110], vec2(0.8, 0.45), 0.7);
const GLASS: Style = style([70, 92, 98], [170, 180, 182], [92, 138, 140], [98, 108, 114], vec2(0.84, 0.9), 1.1);
const BRICK: Style = style([146, 108, 90], [190, 178, 158], [62, 66, 76], [106, 100, 98], vec2(0.52, 0.52), 0.8);
const RIBBON: Style = style([190, 192, 188], [200, 200, 194], [82, 98, 112], [122, 126, 130], vec2(0.46, 0.94), 1.6);
const VERDIGRIS: Style = style([178, 176, 162], [104, 152, 134], [76, 86, 94], [108, 122, 116], vec2(0.6, 0.55), 0.9);
const SLATE: Style = style([100, 102, 114], [178, 164, 126], [142, 160, 172], [116, 114, 122], vec2(0.8, 0.55), 0.75);
const ADOBE: Style = style([204, 164, 120], [220, 188, 146], [92, 68, 56], [172, 134, 100], vec2(0.4, 0.3), 1.1);
const LIMEWASH: Style = style([218, 210, 194], [92, 156, 152], [84, 82, 88], [184, 168, 144], vec2(0.45, 0.34), 1.0);

impl Style {
    pub fn of(form: &Form, setting: &Setting) -> Self {
        match form.size.y {
            _ if setting.is(Landscape::Desert) => form.pick(1, &[ADOBE, ADOBE, LIMEWASH, SANDSTONE]),
            _ if !setting.living && setting.landscape != Some(Landscape::Cavern) => {
                form.pick(1, &[RIBBON, GLASS, SLATE, VERDIGRIS, LIMEWASH, GLASS])
            }
            6.0.. => form.pick(1, &[GLASS, SANDSTONE, SLATE, RIBBON, GLASS]),
            _ => form.pick(1, &[BRICK, SANDSTONE, VERDIGRIS, RIBBON, BRICK]),
        }
    }

    /// Its walls and its windows.
    pub fn paints(&self) -> [Paint; 2] {
        [self.wall, self.glass].map(Paint::of)
    }
}

pub fn lamplight() -> Paint {
    Paint::of([240, 204, 136]).glowing()
}

pub fn building(kit: &mut Kit, form: &Form, setting: &Setting) {
    let style = Style::of(form, setting);
    kit.band(&form.outline(0.014, -PAVEMENT), &form.outline(0.014, 0.0), [paving(setting); 2]);
    facade(kit, form, &style, setting);
    roof(kit, form, &style, setting);
}

/// Ribbons of glass, which piers then cut into windows: far fewer faces than one for each window.
fn facade(kit: &mut Kit, form: &Form, style: &Style, setting: &Setting) {
    let ([wall, glass], height) = (style.paints(), form.size.y);
    let floors = (height / STOREY).round().clamp(1.0, 16.0) as i32;
    let storey = (height - 0.1).max(0.05) / floors as f32;
    let window = |floor: i32| [-0.5, 0.5].map(|edge| (floor as f32 + 0.5 + edge * style.glazing.x) * storey);
    let weathered = |up: f32| wall.times(0.7 + 0.35 * up / height);
    let mut course =
        |[low, high]: [f32; 2], paints| kit.band(&form.outline(low, 0.0), &form.outline(high, 0.0), paints);
    let mut below = 0.0;
    for [sill, lintel] in (0..floors).map(window) {
        course([below, sill], [weathered(sill); 2]);
        course([sill, lintel], [glass.times(0.6 + 0.9 * sill / height); 2]);
        below = lintel;
    }
    course([below, height], [wall; 2]);

    let lit = if setting.is(Landscape::Cavern) { 0.3 } else { 0.05 };
    form.walls(kit, |kit, half, side| {
        let bays = (2.0 * half / style.bay).round().clamp(1.0, 16.0) as i32;
        let (line, pier) =
            (|bay: i32| (2.0 * bay as f32 / bays as f32 - 1.0) * half, half / bays as f32 * (1.0 - style.glazing.y));
        for bay in 0..=bays {
            let [left, right] = [-pier, pier].map(|edge| (line(bay) + edge).clamp(-half, half));
            let corners = [(left, 0.0), (right, 0.0), (right, height), (left, height)];
            kit.blend(&corners.map(|(x, y)| (vec3(x, y, 0.024), weathered(y).times(1.08))));
        }
        for (bay, floor) in (0..bays).flat_map(|bay| (0..floors).map(move |floor| (bay, floor))) {
            if hash(form.seed + bay * 17 + side, floor * 5 + side) < lit {
                let [sill, lintel] = window(floor);
                pane(kit, vec2(line(bay), sill), vec2(line(bay + 1), lintel), 0, lamplight());
            }
        }
        if half > 1.0 {
            pane(kit, vec2(-0.36, 0.0), vec2(0.36, storey * 0.75), 2, lamplight().times(0.55));
            kit.lid(vec3(0.0, storey * 0.75, 0.14), vec3(1.1, 0.08, 0.3), Paint::of(style.accent));
        }
    });
}

fn roof(kit: &mut Kit, form: &Form, style: &Style, setting: &Setting) {
    let (top, accent) = (form.size.y, Paint::of(style.accent));
    let deck = setting.settled(Paint::of(style.roof).times(0.85 + 0.3 * form.luck(2)));
    let (outer, inner) = (form.outline(top + PARAPET, -0.07), form.outline(top + PARAPET, 0.13));
    kit.band(&form.outline(top - 0.14, -0.03), &outer, [accent.times(0.7), accent]);
    kit.band(&outer, &inner, [accent; 2]);
    kit.band(&inner, &form.outline(top, 0.2), [deck.times(0.35); 2]);
    kit.face(&form.outline(top, 0.2), deck);
    let half = form.clearing();
    if half.x.min(half.z) < 0.9 {
        return;
    }
    let corner = vec3(form.pick(3, &[-1.0, 1.0]), 0.0, form.pick(4, &[-1.0, 1.0]));
    kit.at(Vec3::Y * top, |kit| {
        let stairs = corner * (half - 0.5);
        kit.lid(stairs, vec3(0.6, 0.4, 0.6), style.paints()[0]);
        if top > 5.5 {
            kit.horn(stairs, stairs + Vec3::Y * 2.0, 0.08, 3, Paint::of([214, 218, 224]));
            kit.stump(stairs + Vec3::Y * 1.7, 0.14, [0.09; 2], 3, Paint::of([255, 90, 70]).glowing());
        }
        for unit in [0.0, 0.55] {
            let place = -corner * (half - vec3(0.55 + unit, 0.0, 0.5));
            kit.lid(place, vec3(0.44, 0.16, 0.44), Paint::of([160, 166, 170]));
            kit.at(place, |kit| kit.face(&ring(0.16, 0.17, 5), Paint::of([50, 54, 62])));
        }
        let fitting = form.pick(5, &[helipad, skylight, panels, garden, skylight]);
        fitting(kit, (half - 0.75).max(Vec3::splat(0.3)).with_y(0.02), setting);
    });
}

// Each lies nearly flat in the middle of a roof, between `half` and its opposite.

fn helipad(kit: &mut Kit, half: Vec3, _: &Setting) {
    let (radius, ink) = (half.x.min(half.z).min(1.5), Paint::of([188, 188, 182]));
    kit.face(&ring(radius * 1.15, 0.012, 8), Paint::of([84, 88, 94]));
    kit.band(&ring(radius, 0.024, 8), &ring(radius * 0.86, 0.024, 8), [Paint::of([176, 160, 104]); 2]);
    kit.pair(|kit| kit.plate(vec3(0.2 * radius, 0.024, -0.45 * radius), vec3(0.34, 0.0, 0.45) * radius, ink));
    kit.plate(vec3(-0.2 * radius, 0.024, -0.07 * radius), vec3(0.2, 0.0, 0.07) * radius, ink);
}

fn skylight(kit: &mut Kit, half: Vec3, setting: &Setting) {
    let glass = if setting.is(Landscape::Cavern) { lamplight().times(0.6) } else { Paint::of([116, 148, 152]) };
    let reach = half * 0.62;
    kit.plate((reach + 0.08).with_y(0.012), -reach - 0.08, Paint::of([168, 170, 168]));
    for (x, z) in [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)] {
        let rim = [(0.04, 0.04), (0.04, reach.z), (reach.x, reach.z), (reach.x, 0.04)].map(|(x, z)| vec3(x, 0.02, z));
        let mirror = Transform::from_scale(vec3(x, 1.0, z));
        kit.within(mirror, |kit| kit.peak(&rim, (reach / 2.0).with_y(0.2), [glass.times(0.6), glass.times(1.3)]));
    }
}

fn panels(kit: &mut Kit, half: Vec3, _: &Setting) {
    for row in [-0.7, 0.0, 0.7] {
        let (front, back) = (half.z * (row + 0.24), half.z * (row - 0.24));
        let corners = [(-0.8, 0.02, front), (0.8, 0.02, front), (0.8, 0.14, back), (-0.8, 0.14, back)];
        kit.blend(&corners.map(|(x, y, z)| (vec3(x * half.x, y, z), Paint::of([58, 62, 70]).times(1.0 + 8.0 * y))));
    }
}

fn garden(kit: &mut Kit, half: Vec3, setting: &Setting) {
    let lawn = super::flora::foliage(setting)[1];
    kit.plate((half * 0.85).with_y(0.012), half * -0.85, Paint::of([160, 150, 130]));
    kit.pair(|kit| kit.plate(vec3(0.14, 0.024, half.z * -0.75), half * 0.75, lawn.times(0.55)));
}
