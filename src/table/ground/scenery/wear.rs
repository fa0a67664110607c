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
    let roof = if solid { form.size.y } else { 0.03 };
    kit.within(site(piece, top), |kit| {
        gauge(kit, &form.outline(roof + 0.17, 0.03), lost);
        let spots = form.spots(1.4).filter(|(_, luck)| *luck < lost * 0.8);
        for (spot, luck) in spots {
            let flat = Transform::from_translation((spot * 0.8).with_y(roof + 0.03));
            kit.within(flat, |kit| scorch(kit, 0.9 + luck * 0.6));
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
            kit.stripe(*from, from.move_towards(*to, left), 0.22, Paint::of(STRUCTURE).deepened().deepened());
        }
        left -= from.distance(*to);
    }
}

fn scorch(kit: &mut Kit, radius: f32) {
    kit.peak(&ring(radius, 0.0, 7), Vec3::ZERO, [soot().alpha(0.0), soot().alpha(1.0)]);
}

/// A ragged breach with embers at its heart, facing up.
fn hole(kit: &mut Kit, radius: f32, luck: f32) {
    let ragged = |(index, point): (usize, Vec3)| point * (0.4 + 0.45 * (luck * 37.0 * (index + 1) as f32).fract());
    let rim: Vec<_> = ring(radius, 0.0, 8).into_iter().enumerate().map(ragged).collect();
    scorch(kit, radius * 1.35);
    kit.peak(&rim, Vec3::ZERO, [soot().times(0.6), Paint::of([52, 20, 10])]);
}

fn fire(kit: &mut Kit, foot: Vec3) {
    let [red, orange, yellow] = [[226, 60, 16], [255, 150, 30], [255, 238, 140]].map(Paint::of);
    kit.at(foot, |kit| {
        kit.band(&ring(0.2, 0.0, 5), &ring(0.36, 0.3, 5), [yellow, orange]);
        kit.peak(&ring(0.36, 0.3, 5), vec3(0.1, 1.15, 0.0), [yellow.mix(orange, 0.6), red]);
        kit.horn(vec3(-0.15, 0.2, 0.1), vec3(-0.4, 0.75, 0.15), 0.16, 3, orange);
        kit.band(&ring(0.1, 1.0, 5), &ring(0.5, 2.3, 5), [soot().alpha(0.6), soot().times(4.0).alpha(0.0)]);
    });
}
