//! The body of each look of hazard. Each is thin enough to play through; the rule's boundary is drawn by the overlays.

use super::{CLOUD_BASE, HazardMarker, Kink, METEOR_APPROACH};
use crate::table::kit::{Kit, Paint, jagged, ring};
use crate::table::lighting::coats::Coat;
use crate::table::overlays::{corners, legs};
use crate::table::space::{hash, world};
use bevy::prelude::*;
use farside_engine::environment::HazardLook;
use farside_engine::geometry::Footprint;
use std::f32::consts::PI;

/// A tall body is no larger than for a plot of this radius, or it would tower over the play.
const LARGEST: f32 = 2.5;

/// How one layer of a body moves.
#[derive(Clone, Copy)]
pub enum Manner {
    /// There is one for the whole marker, and not one on each plot.
    Whole,
    Stands,
    /// Radians a second.
    Swirls(f32),
    Lunges,
}

/// The layers for a plot of that radius.
pub fn layers(marker: &HazardMarker, radius: f32) -> Vec<(Manner, Coat, Mesh)> {
    use Manner::*;
    let (paint, seed, size) = (Paint::of(marker.look.color().0), marker.id.0 as i32, radius.min(LARGEST));
    let [solid, veil, vapor]: [Coat; 3] = [|coats| &coats.solid, |coats| &coats.veil, |coats| &coats.vapor];
    let layer = |manner, coat, make: &dyn Fn(&mut Kit)| (manner, coat, Kit::build(make));
    match marker.look {
        HazardLook::Cloud(_) => vec![layer(Swirls(0.07), vapor, &|kit| cloud(kit, radius, paint, seed))],
        HazardLook::Funnel(_) => vec![
            layer(Swirls(4.0), veil, &|kit| funnel(kit, size, paint)),
            layer(Swirls(2.2), vapor, &|kit| cloud(kit, radius, paint.times(0.9), seed)),
            layer(Swirls(5.5), solid, &|kit| debris(kit, size, paint.times(0.2))),
        ],
        HazardLook::Bolt(_) => vec![
            layer(Swirls(0.3), vapor, &|kit| {
                kit.at(Vec3::Y * 6.5, |kit| cloud(kit, size * 1.3, paint.times(0.12), seed))
            }),
            layer(Swirls(1.5), veil, &|kit| {
                kit.wire(&jagged(Vec3::Y * 7.0, Vec3::Y * 3.0, 5, 0.5, seed), 0.07, paint.times(1.5))
            }),
        ],
        HazardLook::Meteor(_) => vec![layer(Stands, veil, &|kit| approach(kit, paint))],
        HazardLook::Field(_) => vec![
            layer(Swirls(0.5), veil, &|kit| field_lines(kit, radius, paint)),
            layer(Stands, vapor, &|kit| {
                kit.ball(Vec3::Y * radius * 0.3, Vec3::splat(radius * 0.25), 12, paint.alpha(0.6))
            }),
        ],
        HazardLook::Tremor(_) => vec![layer(Stands, solid, &|kit| shards(kit, size, paint, seed))],
        HazardLook::Vent(_) => vec![
            layer(Stands, solid, &|kit| cone(kit, size, paint)),
            layer(Swirls(0.6), vapor, &|kit| plume(kit, size, paint)),
        ],
        HazardLook::Curtain(_) => vec![layer(Whole, veil, &|kit| curtain(kit, marker.footprint_at(Vec3::ZERO), paint))],
        HazardLook::Beast(_) => vec![
            layer(Stands, solid, &|kit| mound(kit, size, paint.times(0.45))),
            layer(Lunges, solid, &|kit| kit.scaled(Vec3::ZERO, size, |kit| worm(kit, paint))),
        ],
        HazardLook::Storm(_) => vec![layer(Swirls(0.35), vapor, &|kit| {
            kit.at(Vec3::Y * CLOUD_BASE, |kit| cloud(kit, radius, paint.times(0.1), seed))
        })],
        HazardLook::Chasm(_) => vec![layer(Whole, solid, &|kit| lips(kit, &marker.crack()))],
        HazardLook::Cracks(_) => Vec::new(),
    }
}

fn cloud(kit: &mut Kit, radius: f32, paint: Paint, seed: i32) {
    let places = ring(0.68, 0.0, 8).into_iter().chain(ring(0.27, 0.0, 3));
    for (index, out) in places.enumerate() {
        let luck = |salt: i32| hash(seed * 31 + index as i32, salt);
        let size = radius * (0.3 + 0.12 * luck(1));
        let centre = out * radius * (0.9 + 0.15 * luck(2)) + Vec3::Y * size * (0.62 + 0.4 * luck(3));
        kit.ball(centre, Vec3::new(size, size * 0.62, size), 12, paint.times(0.55 + 0.55 * luck(4)).alpha(0.4));
    }
}

/// Bands that spiral up a leaning cone. Both faces are built, so that its far side shows through.
fn funnel(kit: &mut Kit, radius: f32, paint: Paint) {
    const LEVELS: usize = 10;
    const SIDES: usize = 12;
    let corner = |level: usize, side: usize| {
        let rise = level as f32 / LEVELS as f32;
        let sway = Vec3::new((rise * 4.0).sin(), 0.0, (rise * 3.0).cos() - 1.0) * radius * 0.16;
        let point = ring(radius * (0.22 + 1.05 * rise * rise), rise * radius * 4.2, SIDES)[side % SIDES];
        let streak = [0.0, 0.45, 1.0, 0.7][side % 4];
        let fade = (1.0 - rise.powi(4)) * (0.9 - 0.2 * streak);
        (Quat::from_rotation_y(rise * 5.0) * point + sway, paint.times(0.06 + 1.5 * streak * streak).alpha(fade))
    };
    for inside in [true, false] {
        for (level, side) in (0..LEVELS).flat_map(|level| (0..SIDES).map(move |side| (level, side))) {
            let mut corners =
                [corner(level, side), corner(level, side + 1), corner(level + 1, side + 1), corner(level + 1, side)];
            if inside {
                corners.reverse();
            }
            kit.blend(&corners);
        }
    }
}

fn debris(kit: &mut Kit, radius: f32, paint: Paint) {
    for (index, out) in ring(radius, 0.0, 11).into_iter().enumerate() {
        let rise = hash(index as i32, 8);
        kit.chip(out * (0.5 + 0.6 * rise) + Vec3::Y * rise * radius * 2.6, Vec3::new(0.2, 0.1, 0.14), paint);
    }
}

/// A dotted line down which a meteor will come.
fn approach(kit: &mut Kit, paint: Paint) {
    for dash in (1..8u8).map(f32::from) {
        let at = |inches: f32| METEOR_APPROACH * inches;
        kit.rod(at(dash), at(dash + 0.55), [0.1, 0.02], 4, paint.times(1.3).alpha(1.0 - dash / 9.0));
    }
}

/// Loops like a magnet's, from the middle to the rim.
fn field_lines(kit: &mut Kit, radius: f32, paint: Paint) {
    for (index, out) in ring(radius, 0.0, 10).into_iter().enumerate() {
        let reach = [0.97, 0.6][index % 2];
        let point = |step: u8| {
            let (sin, cos) = (PI * f32::from(step) / 9.0).sin_cos();
            (out * (1.0 - cos) / 2.0 + Vec3::Y * sin * radius * 0.5) * reach
        };
        kit.wire(&(0..=9).map(point).collect::<Vec<_>>(), 0.05, paint.times(1.2).alpha(0.65));
    }
}

/// Slabs heaved up round an epicentre.
fn shards(kit: &mut Kit, radius: f32, paint: Paint, seed: i32) {
    for (index, out) in (0..).zip(ring(radius * 0.45, 0.0, 6)) {
        let tip = out * 0.45 + Vec3::Y * radius * (0.15 + 0.2 * hash(seed, index));
        kit.rod(out, tip, [radius * 0.17, radius * 0.07], 4, paint.mix(Paint::of([90, 84, 80]), 0.8));
    }
}

/// Slabs tipped up along both sides of a crack. They are low, since they are no obstacle.
fn lips(kit: &mut Kit, crack: &[Kink]) {
    let stone = Paint::of([120, 108, 96]);
    for ((index, pair), side) in (0..).zip(crack.windows(2)).flat_map(|leg| [(leg, 1.0), (leg, -1.0)]) {
        let luck = hash(index, 75 + side as i32);
        let [a, b] = [pair[0], pair[1]].map(|kink| world(kink.middle + kink.gape * side, 0.0));
        let back = world(pair[0].gape.unit() * side, 0.0) * (0.35 + 0.4 * luck);
        let crest = a.lerp(b, 0.3 + 0.4 * luck) + back * 0.15 + Vec3::Y * (0.15 + 0.35 * luck);
        if luck > 0.2 {
            kit.sheet(&[a, b, crest], stone.times(0.2));
            kit.sheet(&[a, crest, a.lerp(b, 0.5) + back], stone.times(0.7 + 0.5 * luck));
            kit.sheet(&[crest, b, a.lerp(b, 0.5) + back], stone.times(0.5 + 0.5 * luck));
        }
    }
}

fn mound(kit: &mut Kit, radius: f32, paint: Paint) {
    let [foot, lip, throat] =
        [(0.62, 0.0), (0.42, 0.17), (0.3, 0.05)].map(|(out, up)| ring(radius * out, radius * up, 9));
    kit.band(&foot, &lip, [paint.times(0.6), paint]);
    kit.band(&lip, &throat, [paint.times(0.5), paint.times(0.1)]);
}

fn cone(kit: &mut Kit, radius: f32, paint: Paint) {
    mound(kit, radius * 0.8, paint.mix(Paint::of([110, 100, 94]), 0.8));
    kit.disc(Vec3::Y * radius * 0.07, radius * 0.28, 9, [paint.times(2.0).glowing(), paint.times(0.5).glowing()]);
}

fn plume(kit: &mut Kit, radius: f32, paint: Paint) {
    for (step, out) in (1u8..).map(f32::from).zip(ring(radius * 0.04, 0.0, 4)) {
        let size = Vec3::splat(radius * (0.14 + 0.05 * step));
        kit.ball((out + Vec3::Y * radius * 0.3) * step, size, 10, paint.times(1.2).alpha(0.7 - 0.11 * step));
    }
}

/// Rays that rise from the boundary, like an aurora's.
fn curtain(kit: &mut Kit, footprint: Footprint, paint: Paint) {
    let mut outline = corners(footprint);
    outline.push(outline[0]);
    let tallest = (outline[0].length() as f32 * 2.0).min(4.5);
    for (from, to) in legs(&outline).map(|(from, to)| (world(from, 0.0), world(to, 0.0))) {
        let ray = |foot: Vec3| {
            let wave = ((foot.x + foot.z) * 0.7).sin() * 0.2 + hash((foot.x * 9.0) as i32, (foot.z * 9.0) as i32) * 0.3;
            [(foot, paint.times(1.3).alpha(0.4 + 0.4 * wave)), (foot.with_y(tallest * (0.6 + wave)), paint.alpha(0.0))]
        };
        let ([a, d], [b, c]) = (ray(from), ray(to));
        kit.blend(&[a, b, c, d]);
        kit.blend(&[d, c, b, a]);
    }
}

/// It rears from a plot of radius 1, with its jaws open to the north.
fn worm(kit: &mut Kit, hide: Paint) {
    let spine = [(0.0, -0.2), (0.14, 0.3), (0.2, 0.75), (0.14, 1.2), (-0.04, 1.58), (-0.32, 1.84), (-0.62, 1.96)]
        .map(|(z, y)| Vec3::new(0.0, y, z));
    for (index, joint) in spine.windows(2).enumerate() {
        let plate = hide.times([1.0, 0.62][index % 2]);
        kit.rod(joint[0], joint[0].lerp(joint[1], 1.15), [0.28, 0.36], 8, plate);
        let back = (joint[0] - joint[1]).cross(Vec3::X).normalize();
        kit.rod(joint[1] + back * 0.28, joint[1] + back * 0.56, [0.1, 0.0], 4, hide.times(0.2));
    }
    let mouth = Transform::from_translation(spine[6])
        .with_rotation(Quat::from_rotation_arc(Vec3::Y, (spine[6] - spine[5]).normalize()));
    kit.within(mouth, |kit| {
        kit.disc(Vec3::Y * 0.07, 0.33, 8, [Paint::of([20, 2, 4]).glowing(), Paint::of([220, 50, 44]).glowing()]);
        ring(0.3, 0.0, 3).into_iter().for_each(|root| kit.rod(root, root * 2.0 + Vec3::Y * 0.5, [0.2, 0.02], 4, hide));
        for root in ring(0.28, 0.06, 9) {
            kit.rod(root, (root * 0.6).with_y(0.3), [0.05, 0.0], 3, Paint::of([250, 244, 226]));
        }
    });
}
