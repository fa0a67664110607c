//! What the camera must take in: the part of the table where a demo happens, and the air over it.

use super::marks;
use crate::table::{on_ground, stature, world};
use bevy::prelude::*;
use farside_engine::demo::{Drawn, Take};
use farside_engine::game::Event;

/// In inches, round the action.
const MARGIN: f32 = 3.0;
/// Less of the table than this would give no sense of the place.
const LEAST: Vec2 = Vec2::new(17.0, 9.0);
/// For a tag, over a model's head.
const HEADROOM: f32 = 1.6;
/// The height of a mech at the top of its arc.
const JUMPER: f32 = 3.0;

pub fn places(take: &Take) -> Vec<Vec3> {
    let (first, last) = (take.session.game().restarted(), take.session.game());
    let board = last.table().board();
    let heads = [first.table(), last.table()].into_iter().flat_map(|table| {
        table.in_play().flat_map(move |unit| {
            let head = Vec3::Y * (stature(table, unit) + HEADROOM);
            table.bases(unit).map(move |(_, base)| on_ground(base.centre, board) + head)
        })
    });
    let routes = take.session.records().filter_map(|record| marks::route(last.table(), record)).flatten();
    let hazards = take.session.records().filter_map(|record| match record.event {
        Event::HazardPlaced { at, .. } | Event::HazardMoved { at, .. } => Some(at),
        _ => None,
    });
    let figures = take.measurements.iter().flat_map(|measurement| match measurement.shape {
        Drawn::Line(from, to) => [from, to],
        Drawn::Ring(_, at) | Drawn::Around(.., at) | Drawn::Label(at) => [at; 2],
    });
    let table = Rect::from_corners(Vec2::ZERO, world(board.size(), 0.0).xz());
    let low = hazards.chain(figures).map(|point| world(point, 0.0));
    let all = heads.chain(routes.map(|place| place + Vec3::Y * JUMPER)).chain(low);
    let mut places: Vec<Vec3> =
        all.map(|place| place.clamp(Vec3::ZERO, Vec3::new(table.max.x, f32::MAX, table.max.y))).collect();

    let action = places.iter().fold(Rect::EMPTY, |action, place| action.union_point(place.xz()));
    let size = (action.size() + 2.0 * MARGIN).max(LEAST).min(table.size());
    let corner = (action.center() - size / 2.0).min(table.max - size).max(table.min);
    let corners = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|share| corner + size * share);
    places.extend(corners.map(|corner| Vec3::new(corner.x, -0.3, corner.y)));
    places
}
