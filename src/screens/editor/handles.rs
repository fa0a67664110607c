//! The handles that resize and turn the selection.

use super::Editor;
use crate::hud::sketch::Canvas;
use crate::hud::theme::{ACCENT, PANEL, TEXT};
use crate::table::world;
use bevy_egui::egui::{Pos2, Rect, Stroke, StrokeKind, Vec2};
use farside_engine::board::Outline;
use farside_engine::files::Part;
use farside_engine::geometry::Point;

/// On the screen, in points.
const REACH: f32 = 8.0;
/// No handle is nearer the middle, so that a small piece can still be dragged.
const CLEARANCE: f32 = 17.0;
const STALK: f32 = 26.0;
/// A side that is shorter on the screen has no handle in its middle, which would leave nothing to drag it by.
const ROOMY: f32 = 44.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Grip {
    /// In the pose's arms, and where that is on the table.
    Side(Point, Point),
    Turn,
}

#[derive(Clone, Copy)]
pub struct Handle {
    pub grip: Grip,
    pub height: f64,
    place: Pos2,
    /// Where a line to it starts.
    root: Pos2,
}

pub fn all(canvas: &Canvas, editor: &Editor) -> Vec<Handle> {
    let bodies: Vec<_> = editor.draft.selection.iter().filter_map(|part| editor.body_of(*part)).collect();
    let (Some(first), Some(pivot)) = (bodies.first(), editor.draft.pivot()) else { return Vec::new() };
    let (height, alone) = (first.top, bodies.len() == 1);
    let scale = canvas.lens.pixels_per_inch(world(pivot, height));
    let handle = |grip, root: Point, at: Point| {
        Some(Handle { grip, height, place: canvas.point(world(at, height))?, root: canvas.point(world(root, height))? })
    };
    let [east, south] = first.pose.arms();
    let grips = (-1..=1).flat_map(|x| (-1..=1).map(move |y| Point::new(x.into(), y.into())));
    let wanted = |grip: &Point| match (first.pose.shape.filter(|_| alone), grip.x != 0.0, grip.y != 0.0) {
        (None, ..) | (_, false, false) => false,
        (Some(Outline::Round(_)), across, down) => across != down,
        (_, true, true) => true,
        (_, across, _) => 2.0 * if across { south } else { east }.length() as f32 * scale > ROOMY,
    };
    let sides = grips.filter(wanted).filter_map(|grip| {
        let [side, shown] = [0.0, f64::from(CLEARANCE / scale)].map(|least| {
            let [east, south] = [east, south].map(|arm| arm.unit() * arm.length().max(least));
            pivot + east * grip.x + south * grip.y
        });
        handle(Grip::Side(grip, side), shown, shown)
    });
    let ahead = if alone { first.pose.turn.direction() } else { Point::new(0.0, -1.0) };
    let reach = bodies.iter().map(|body| (body.pose.at - pivot).dot(ahead) + body.footprint.reach_along(ahead));
    let root = pivot + ahead * reach.fold(f64::from(CLEARANCE / scale), f64::max);
    let turns = !matches!(editor.draft.selection[..], [Part::Objective(_)]);
    sides.chain(handle(Grip::Turn, root, root + ahead * f64::from(STALK / scale)).filter(|_| turns)).collect()
}

pub fn under(canvas: &Canvas, editor: &Editor, pointer: Pos2) -> Option<Handle> {
    let near = all(canvas, editor).into_iter().filter(|handle| handle.place.distance(pointer) <= REACH);
    near.min_by(|a, b| a.place.distance(pointer).total_cmp(&b.place.distance(pointer)))
}

pub fn draw(canvas: &Canvas, editor: &Editor) {
    for Handle { grip, place, root, .. } in all(canvas, editor) {
        let (ink, edge) = (if editor.pointer.grip == Some(grip) { ACCENT } else { TEXT }, Stroke::new(1.5, PANEL));
        if grip == Grip::Turn {
            canvas.painter.line_segment([root, place], Stroke::new(1.5, ink));
            canvas.painter.circle(place, 6.0, ink, edge);
        } else {
            canvas.painter.rect(Rect::from_center_size(place, Vec2::splat(7.0)), 1.0, ink, edge, StrokeKind::Outside);
        }
    }
}
