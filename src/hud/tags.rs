//! The name, health and markers that float over each unit.

use super::Desk;
use super::sketch::Canvas;
use super::theme::{DANGER, GOOD, MUTED, PANEL, TEXT, bold};
use super::widgets::{paint_emblem, paint_health};
use crate::{bars, table::Unit};
use bevy::prelude::{Query, Transform, Vec3};
use bevy_egui::egui::{Align2, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};
use farside_engine::game::{Status, Table, UnitId};

const HEIGHT: f32 = 23.0;
const WARNING_HEIGHT: f32 = 14.0;
/// Where a tag tries to go, in tags to the right and up.
const NUDGES: [(f32, f32); 11] = [
    (0.0, 0.0),
    (-0.75, -0.9),
    (0.75, -0.9),
    (0.0, 0.5),
    (-0.75, 0.0),
    (0.75, 0.0),
    (0.0, 1.0),
    (-1.0, 1.0),
    (1.0, 1.0),
    (0.0, 2.0),
    (0.0, 3.0),
];

/// Tags keep off the models and the other `sights`. Gives back where each is, since pointing at one is pointing at its unit.
pub fn draw(
    canvas: &Canvas,
    desk: &Desk,
    models: &Query<(&Unit, &Transform)>,
    mut sights: Vec<Rect>,
) -> Vec<(UnitId, Rect)> {
    let (table, painter) = (desk.play.shown.table(), &canvas.painter);
    let mut bodies: Vec<_> =
        table.in_play().filter_map(|unit| Some((unit, body(canvas, table, unit, models)?))).collect();
    bodies.sort_by(|a, b| b.1.top().total_cmp(&a.1.top()));
    sights.extend(bodies.iter().map(|(_, body)| *body));

    let mut placed: Vec<(UnitId, Rect)> = Vec::new();
    for (unit, body) in bodies {
        let (piece, side) = (table.piece(unit), table.side(unit));
        let spent = piece.has(Status::Activated);
        let name =
            painter.layout_no_wrap(super::nicknames::of(table, unit), bold(10.5), if spent { MUTED } else { TEXT });
        let warnings = table.badges(unit);
        let headroom = if warnings.is_empty() { 0.0 } else { WARNING_HEIGHT };
        let size = vec2((name.size().x + 21.0).max(50.0), HEIGHT + headroom);
        let whole = berth(body.center_top(), size, bars::top(table), &placed, &sights);
        placed.push((unit, whole));

        let rect = whole.with_min_y(whole.top() + headroom);
        let anchor = body.center_top().lerp(body.center(), 0.4);
        if !rect.x_range().contains(anchor.x) || rect.bottom() < body.top() - 4.0 {
            painter.line_segment([rect.center(), anchor], Stroke::new(1.5, PANEL));
        }
        let lit = [desk.intent.selected, desk.intent.pointer.unit, desk.view.named].contains(&Some(unit));
        painter.rect(rect, 4.0, PANEL, if lit { Stroke::new(1.0, TEXT) } else { Stroke::NONE }, StrokeKind::Outside);
        paint_emblem(painter, rect.min + vec2(8.0, 7.5), 3.8, side, spent);
        painter.galley(rect.min + vec2(15.0, 1.0), name, TEXT);
        paint_health(painter, Rect::from_min_max(rect.min + vec2(4.0, 14.5), rect.max - vec2(3.0, 2.5)), table, unit);
        if !warnings.is_empty() {
            let ink = if warnings.iter().any(|badge| badge.harmful) { DANGER } else { GOOD };
            let names: Vec<&str> = warnings.iter().map(|badge| badge.name.as_str()).collect();
            canvas.label(rect.center_top() - vec2(0.0, WARNING_HEIGHT / 2.0), names.join(", "), 9.0, ink);
        }
    }
    placed
}

/// The part of the screen that a unit's models fill.
fn body(canvas: &Canvas, table: &Table, unit: UnitId, models: &Query<(&Unit, &Transform)>) -> Option<Rect> {
    let miniature = table.miniature(unit);
    let top = Vec3::Y * (crate::table::stature(table, unit) + 0.1);
    let standing =
        models.iter().filter(|(model, _)| model.id == unit && table.piece(unit).models[model.model].fate.is_none());
    let outlines = standing.filter_map(|(_, place)| {
        let (head, feet) = (canvas.point(place.translation + top)?, canvas.point(place.translation)?);
        let radius = canvas.lens.pixels_per_inch(place.translation) * miniature.radius.0 as f32;
        // Seen from above, the head is over the base, so the base is what stands highest.
        let highest = head.y.min(feet.y - radius);
        Some(Rect::from_x_y_ranges(head.x - radius * 0.8..=head.x + radius * 0.8, highest..=feet.y))
    });
    outlines.reduce(Rect::union)
}

/// The place near a unit's head that least covers other tags, and then sights. The first of equals wins.
fn berth(head: Pos2, size: Vec2, bar: f32, tags: &[(UnitId, Rect)], sights: &[Rect]) -> Rect {
    let wanted = Align2::CENTER_BOTTOM.anchor_size(head - vec2(0.0, 3.0), size);
    let overlap = |one: Rect, other: Rect| if one.intersects(other) { one.intersect(other).area() } else { 0.0 };
    let places = NUDGES.into_iter().map(|(right, up)| {
        let place = wanted.translate((size + vec2(12.0, 2.0)) * vec2(right, -up));
        let under_the_bar = if head.y > bar - 2.0 * HEIGHT { (bar - place.top()).max(0.0) } else { 0.0 };
        place.translate(vec2(0.0, under_the_bar))
    });
    let cost = |place: &Rect| {
        let on_tags: f32 = tags.iter().map(|(_, tag)| overlap(place.expand(1.0), *tag)).sum();
        let on_sights: f32 = sights.iter().map(|sight| overlap(*place, *sight)).sum();
        8.0 * on_tags + on_sights + 3.0 * place.min.distance(wanted.min)
    };
    places.min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or(wanted)
}
