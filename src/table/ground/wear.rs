//! What a piece of scenery has suffered: holes and a gauge for the DP that it has lost, and a fire for each token.

use super::form::{Form, site};
use super::works::soot;
use crate::palette::STRUCTURE;
use crate::table::kit::{Kit, Paint, ring};
use bevy::math::vec3;
use bevy::prelude::*;
use farside_engine::board::{Obstacle, Scenery};
use farside_engine::game::Wear;

/// More tokens than this are not drawn.
const MOST_FIRES: u8 = 12;

pub fn build(kit: &mut Kit, piece: &Scenery, top: f64, wear: Wear) {
    let (form, lost) = (Form::of(piece), f32::from(wear.lost) / f32::from(piece.fabric.dp.max(1)));
    let solid = piece.kind == Obstacle::Blocking;
    let roof = if solid { form.size.y } else { form.size.y.min(0.3) };
    kit.within(site(piece, top), |kit| {
        gauge(kit, &form.outline(roof + 0.17, 0.03), lost);
        let spots = form.spots(1.4).filter(|(_, luck)| *luck < lost * 0.8);
        for (spot, luck) in spots {
            let flat = Transform::from_translation((spot * 0.8).with_y(roof + 0.03));
            kit.within(flat, |kit| hole(kit, 0.5 + luck * 0.5, luck));
        }
        if solid && piece.fabric.body_cover {
            form.along_walls(kit, 1.2, |kit, luck| {
                let (height, radius) =
                    (form.size.y * (0.25 + 0.55 * (luck * 23.0).fract()), (form.size.y * 0.22).min(0.75));
                let upright =
                    Transform::from_xyz(0.0, height, 0.05).with_rotation(Quat::from_rotation_arc(Vec3::Y, Vec3::Z));
                if luck < lost {
                    kit.within(upright, |kit| hole(kit, radius, luck));
                }
            });
        }
        let tokens = usize::from(wear.tokens.min(MOST_FIRES));
        for out in ring(1.0, 0.0, usize::from(MOST_FIRES)).into_iter().cycle().step_by(5).take(tokens) {
            fire(kit, (out / out.abs().max_element() * form.clearing() * 0.85).with_y(roof));
        }
    });
}

/// A bright line round that share of an outline.
fn gauge(kit: &mut Kit, outline: &[Vec3], share: f32) {
    let legs = || outline.iter().zip(outline.iter().cycle().skip(1));
    let mut left = share * legs().map(|(from, to)| from.distance(*to)).sum::<f32>();
    for (from, to) in legs() {
        if left > 0.0 {
            kit.stripe(*from, from.move_towards(*to, left), 0.22, Paint::of(STRUCTURE).deepened().deepened().glowing());
        }
        left -= from.distance(*to);
    }
}

/// A ragged black star with embers at its heart, facing up.
fn hole(kit: &mut Kit, radius: f32, luck: f32) {
    let ragged = |(index, point): (usize, Vec3)| {
        point * if index % 2 == 0 { 0.5 } else { 0.7 + 0.3 * (luck * 37.0 * index as f32).fract() }
    };
    let rim: Vec<_> = ring(radius, 0.0, 10).into_iter().enumerate().map(ragged).collect();
    kit.peak(&rim, Vec3::ZERO, [soot().times(1.5), Paint::of([70, 22, 8]).glowing()]);
}

fn fire(kit: &mut Kit, foot: Vec3) {
    let [red, orange, yellow] =
        [[226, 60, 16], [255, 150, 30], [255, 238, 140]].map(|color| Paint::of(color).glowing());
    kit.at(foot, |kit| {
        kit.band(&ring(0.2, 0.0, 5), &ring(0.36, 0.3, 5), [yellow, orange]);
        kit.peak(&ring(0.36, 0.3, 5), vec3(0.1, 1.15, 0.0), [yellow.mix(orange, 0.6), red]);
        kit.horn(vec3(-0.15, 0.2, 0.1), vec3(-0.4, 0.75, 0.15), 0.16, 3, orange);
        kit.lump(vec3(0.25, 1.2, 0.0), vec3(0.26, 0.36, 0.26), [soot(), soot().times(5.0)]);
    });
}
