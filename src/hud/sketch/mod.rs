//! Lines and words drawn over the scene: paths, facings, sight, and the names of places.

pub mod callouts;
mod canvas;
mod omens;
pub mod places;
pub mod ruler;
pub mod signs;
pub mod tags;

pub use canvas::Canvas;

use super::Desk;
use super::theme::{ACCENT, DANGER, TEXT, bold, color};
use crate::palette;
use crate::play::Proposal;
use crate::table::{Gravity, HazardMarker, Leap, on_ground, world};
use bevy::prelude::{Query, Transform, Vec3};
use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, vec2};
use farside_engine::game::{Gait, LinkKind, Table, Track};
use farside_engine::geometry::Point;

/// A radius on the screen, in points.
const SMALL_MARKER: f32 = 45.0;
/// Where the path of a flight that has been declared is drawn.
const FLIGHT_HEIGHT: f64 = 2.5;

/// Gives back where the names of objectives and hazards are.
pub fn draw(canvas: &Canvas, desk: &Desk, hazards: &Query<(&HazardMarker, &Transform)>) -> Vec<Rect> {
    let table = desk.play.shown.table();
    if !canvas.lens.is_grazing() {
        rim(canvas, table.board().size());
    }
    let mut names = omens::draw(canvas, &desk.play);
    for (shown, place) in hazards {
        let marker = table.markers.iter().find(|marker| marker.id == shown.id && !marker.scar);
        if let Some(hazard) = marker.and_then(|marker| table.stage.hazard(&marker.rule))
            && let Some(point) = canvas.point(place.translation)
        {
            // Below a small marker, so as not to hide it.
            let reach = hazard.radius(table.board()) as f32 * canvas.lens.pixels_per_inch(place.translation);
            let drop = if reach < SMALL_MARKER { reach * 0.8 } else { 0.0 } + 8.0;
            names.push(canvas.label(point + vec2(0.0, drop), &hazard.marker, 10.0, color(hazard.look.color().0)));
        }
    }
    names.extend(places::draw(canvas, desk));
    for track in &desk.play.progress.flight {
        let points =
            track.points.iter().filter_map(|point| canvas.point(world(*point, FLIGHT_HEIGHT))).collect::<Vec<_>>();
        canvas.painter.add(Shape::line(points.clone(), Stroke::new(4.0, Color32::from_black_alpha(170))));
        canvas.painter.extend(Shape::dashed_line(&points, Stroke::new(2.5, DANGER), 9.0, 5.0));
        let (before, end) = (track.at(1.0 - 0.5 / track.length().max(0.5)), track.end());
        canvas.arrow(world(before, FLIGHT_HEIGHT), world(end, FLIGHT_HEIGHT), DANGER);
    }
    for link in &table.links {
        let ends = [link.from, link.to].map(|unit| on_ground(table.piece(unit).at(), table.board()) + Vec3::Y * 0.6);
        let ends: Vec<Pos2> = ends.into_iter().filter_map(|end| canvas.point(end)).collect();
        let (stroke, gap) = (
            Stroke::new(1.5, super::widgets::side_color(table.side(link.from))),
            if link.kind == LinkKind::Tether { 2.0 } else { 9.0 },
        );
        canvas.painter.extend(Shape::dashed_line(&ends, stroke, 5.0, gap));
    }
    if let Some(proposal) = &desk.intent.proposal {
        proposed(canvas, table, proposal);
    }
    names
}

/// The lengths along the north and west edges, less any that would run into the one before, and a compass.
pub fn rim(canvas: &Canvas, size: Point) {
    let mut last = Rect::NOTHING;
    let mut write = |at: Point, text: String| {
        let Some(point) = canvas.point(world(at, 0.0)) else { return };
        let galley = canvas.painter.layout_no_wrap(text, bold(11.0), Color32::PLACEHOLDER);
        let place = Align2::CENTER_CENTER.anchor_size(point, galley.size());
        if !place.expand2(vec2(4.0, -2.0)).intersects(last) {
            canvas.painter.galley(place.min + vec2(1.0, 1.0), galley.clone(), Color32::from_black_alpha(230));
            canvas.painter.galley(place.min, galley, TEXT);
            last = place;
        }
    };
    let marks =
        |length| crate::settings::lengths().marks(length).filter_map(|(at, mark)| Some((at, mark?.to_string())));
    marks(size.x).for_each(|(x, mark)| write(Point::new(x, -1.4), mark));
    marks(size.y).skip(1).for_each(|(y, mark)| write(Point::new(-1.3, y), mark));
    let compass = |y: f64| Point::new(size.x + 2.0, y);
    canvas.arrow(world(compass(4.6), 0.0), world(compass(1.6), 0.0), TEXT);
    write(compass(0.5), "N".into());
}

fn proposed(canvas: &Canvas, table: &Table, proposal: &Proposal) {
    let (board, unit) = (table.board(), proposal.action.unit);
    if let Some((travel, facing)) = &proposal.preview.travel {
        let ink = if travel.fatal { DANGER } else { color(palette::travel(proposal.action.verb)) };
        for (index, track) in travel.tracks.iter().enumerate() {
            canvas.line(path(table, track, travel.gait), if index == 0 { 2.5 } else { 1.0 }, ink);
        }
        let (end, radius) = (on_ground(travel.end(), board), table.miniature(unit).radius.0 as f32);
        let ahead = world(facing.direction(), 0.0);
        if travel.fatal {
            canvas.cross(end, ink)
        } else {
            canvas.arrow(end + ahead * radius, end + ahead * (radius + 1.5), TEXT)
        }
    }
    if let Some(area) = proposal.preview.area {
        canvas.ring(area, table, ACCENT);
        canvas.dot(on_ground(area.centre, board), ACCENT);
    }
    let Some(volley) = &proposal.preview.volley else { return };
    canvas.sight(&volley.sight, table);
    for (target, shove) in volley.odds.iter().filter_map(|odds| Some((odds.target, odds.shove?))) {
        let from = on_ground(table.piece(target).at(), board);
        let to = world(shove.to, from.y.into());
        canvas.arrow(from, to, if shove.fatal { DANGER } else { TEXT });
    }
}

pub fn path(table: &Table, track: &Track, gait: Gait) -> Vec<Vec3> {
    const STEPS: u8 = 40;
    let shares = (0..=STEPS).map(|step| f32::from(step) / f32::from(STEPS));
    match gait {
        Gait::Jump => {
            let leap = Leap::along(track, table.board(), Gravity::of(&table.stage));
            shares.map(|share| leap.at(share * leap.seconds)).collect()
        }
        Gait::Walk => shares.map(|share| on_ground(track.at(share.into()), table.board())).collect(),
        _ => track.points.iter().map(|point| on_ground(*point, table.board())).collect(),
    }
}
