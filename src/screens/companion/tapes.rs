//! Each marker's name over the table, with a tape to it from the west edge and from the north.

use crate::hud::sketch::{self, Canvas};
use crate::hud::theme::{TEXT, color};
use crate::play::Play;
use crate::table::world;
use bevy_egui::egui::vec2;
use farside_engine::companion::marker_name;
use farside_engine::environment::Shape;
use farside_engine::geometry::{Point, tenths};

/// More tapes than this many markers have would hide the table.
const MOST_TAPED: usize = 6;
/// In inches. A shorter tape has no room for its figure.
const SHORTEST: f64 = 3.0;

pub fn draw(canvas: &Canvas, play: &Play) {
    let table = play.shown.table();
    sketch::rim(canvas, table.board().size());
    let markers = table.markers.iter().filter(|marker| !marker.scar);
    let markers: Vec<_> = markers.filter_map(|marker| Some((marker, table.stage.hazard(&marker.rule)?))).collect();
    let taped = markers.iter().filter(|(_, hazard)| matches!(hazard.shape, Shape::Circle { .. } | Shape::Tile));
    let taped = taped.filter(|_| markers.len() <= MOST_TAPED && play.caught_up()).map(|(marker, _)| marker.at);
    let tapes: Vec<[Point; 2]> =
        taped.flat_map(|at| [[Point::new(0.0, at.y), at], [Point::new(at.x, 0.0), at]]).collect();
    tapes.iter().for_each(|tape| canvas.line(tape.map(|end| world(end, 0.0)), 1.2, TEXT));
    for [from, to] in tapes.into_iter().filter(|[from, to]| from.distance(*to).0 >= SHORTEST) {
        let label = to + (from - to).unit() * (from.distance(to).0 / 2.0).min(2.0 * SHORTEST);
        if let Some(point) = canvas.point(world(label, 0.0)) {
            canvas.label(point, format!("{} in", tenths(from.distance(to).0)), 11.0, TEXT);
        }
    }
    for (marker, hazard) in markers {
        let ink = color(hazard.look.color().0);
        if let Some(point) = canvas.point(world(marker.at, 0.0)) {
            canvas.dot(world(marker.at, 0.0), ink);
            canvas.label(point + vec2(0.0, 14.0), marker_name(hazard, marker.id), 11.0, ink);
        }
    }
}
