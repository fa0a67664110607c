//! The frame round the table, with the marks of a rule.

use crate::table::kit::{Kit, Paint};
use crate::table::space::world;
use bevy::prelude::*;
use farside_engine::board::Board;
use farside_engine::geometry::Edge;

const WIDTH: f32 = 0.55;

pub fn build(kit: &mut Kit, board: &Board, floating: bool) {
    let (frame, ink) = (Paint::of([34, 38, 48]), Paint::of([226, 228, 232]).alpha(0.4));
    let depth = if floating { 0.16 } else { 0.5 };
    for edge in [Edge::North, Edge::East, Edge::South, Edge::West] {
        let (one, other) = edge.ends(board.size());
        let (one, other) = (world(one, 0.0), world(other, 0.0));
        let (start, end, out) = (one.min(other), one.max(other), -world(edge.inward(), 0.0));
        let along = (end - start).normalize();
        let size = (end - start) + along * 2.0 * WIDTH + out.abs() * WIDTH + Vec3::Y * depth;
        kit.chip(
            start.midpoint(end) + out * (WIDTH / 2.0 + 0.02) - Vec3::Y * (depth / 2.0 + 0.005 * out.x.abs()),
            size,
            frame,
        );
        for (inch, number) in crate::settings::lengths().marks(start.distance(end).into()) {
            let mark = start + along * inch as f32 + out * 0.03 + Vec3::Y * 0.015;
            let (length, width) = if number.is_some() { (WIDTH - 0.03, 0.11) } else { (WIDTH * 0.45, 0.06) };
            kit.stripe(mark, mark + out * length, width, ink);
        }
    }
}
