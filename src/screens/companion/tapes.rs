//! Each marker's name over the table, with a tape to it from the west edge and from the north.

use crate::hud::sketch::{self, Canvas};
use crate::hud::theme::{TEXT, color};
use crate::hud::widgets::length;
use crate::play::Play;
use crate::table::world;
use bevy_egui::egui::vec2;
use farside_engine::companion::marker_name;
use farside_engine::environment::{Hazard, Shape};
use farside_engine::geometry::{Point, tenths};

/// More tapes than this many markers have would hide the table.
const MOST_TAPED: usize = 6;

pub fn draw(canvas: &Canvas, play: &Play) {
    let table = play.shown.table();
    sketch::rim(canvas, table.board().size());
    let markers = table.markers.iter().filter(|marker| !marker.scar);
    let markers: Vec<_> = markers.filter_map(|marker| Some((marker, table.stage.hazard(&marker.rule)?))).collect();
    let taped = |hazard: &Hazard| {
        matches!(hazard.shape, Shape::Circle { .. } | Shape::Tile) && markers.len() <= MOST_TAPED && play.caught_up()
    };
    for at in markers.iter().filter(|(_, hazard)| taped(hazard)).map(|(marker, _)| marker.at) {
        canvas.line([Point::new(0.0, at.y), at, Point::new(at.x, 0.0)].map(|end| world(end, 0.0)), 1.2, TEXT);
    }
    for (marker, hazard) in &markers {
        let (ink, Some(point)) = (color(hazard.look.color().0), canvas.point(world(marker.at, 0.0))) else { continue };
        canvas.dot(world(marker.at, 0.0), ink);
        canvas.label(point + vec2(0.0, 14.0), marker_name(hazard, marker.id), 11.0, ink);
        if taped(hazard) {
            let [west, north] = [marker.at.x, marker.at.y].map(|inches| length(tenths(inches)));
            canvas.label(point + vec2(0.0, 30.0), format!("W {west}, N {north}"), 11.0, TEXT);
        }
    }
}
