//! The name, health and markers that float over each unit.

use super::Desk;
use super::sketch::Canvas;
use super::theme::{BARS, DANGER, MUTED, PANEL, TEXT, bold};
use super::widgets::{paint_emblem, paint_health};
use crate::table::Unit;
use bevy::prelude::{Query, Transform, Vec3};
use bevy_egui::egui::{Align2, Rect, Stroke, StrokeKind, vec2};
use farside_engine::game::{Status, UnitId};

const HEIGHT: f32 = 23.0;
/// Where a tag tries to go when it would cover another, in tags to the right and up.
const NUDGES: [(f32, f32); 11] = [
    (0.0, 0.0),
    (0.0, 0.5),
    (-0.5, 0.0),
    (0.5, 0.0),
    (0.0, 1.0),
    (-1.0, 0.0),
    (1.0, 0.0),
    (-1.0, 1.0),
    (1.0, 1.0),
    (0.0, 2.0),
    (0.0, 3.0),
];

/// Gives back where each tag is, since pointing at one is pointing at its unit.
pub fn draw(canvas: &Canvas, desk: &Desk, models: &Query<(&Unit, &Transform)>) -> Vec<(UnitId, Rect)> {
    let (table, painter) = (desk.play.shown.table(), &canvas.painter);
    let mut heads: Vec<_> = (table.in_play())
        .filter_map(|unit| {
            let top = Vec3::Y * (table.miniature(unit).height.0 as f32 + 0.1);
            let standing = models
                .iter()
                .filter(|(model, _)| model.id == unit && table.piece(unit).models[model.model].fate.is_none());
            let points = standing.filter_map(|(_, place)| {
                let (head, feet) = (canvas.point(place.translation + top)?, canvas.point(place.translation)?);
                // Seen from above, the head is over the base, so the tag must clear the base instead.
                let across = canvas.lens.pixels_per_inch(place.translation) * table.miniature(unit).radius.0 as f32;
                Some(bevy_egui::egui::pos2(head.x, head.y.min(feet.y - across)))
            });
            Some((unit, points.min_by(|a, b| a.y.total_cmp(&b.y))?))
        })
        .collect();
    heads.sort_by(|a, b| b.1.y.total_cmp(&a.1.y));

    let mut placed: Vec<(UnitId, Rect)> = Vec::new();
    for (unit, head) in heads {
        let (piece, side) = (table.piece(unit), table.side(unit));
        let spent = piece.has(Status::Activated);
        let name = painter.layout_no_wrap(table.name(unit).into(), bold(10.5), if spent { MUTED } else { TEXT });
        let size = vec2((name.size().x + 21.0).max(50.0), HEIGHT);
        let wanted = Align2::CENTER_BOTTOM.anchor_size(head - vec2(0.0, 3.0), size);
        // One that the score bar pushes down steps aside, so as not to cover its own model.
        let drop = if head.y > BARS.0 - 2.0 * HEIGHT { (BARS.0 - wanted.top()).max(0.0) } else { 0.0 };
        let wanted = wanted.translate(vec2(if drop > 6.0 { size.x / 2.0 + 20.0 } else { 0.0 }, drop));
        let mut places =
            NUDGES.into_iter().map(|(right, up)| wanted.translate((size + vec2(6.0, 2.0)) * vec2(right, -up)));
        let free = |rect: &Rect| {
            rect.top() >= wanted.top().min(BARS.0) && !placed.iter().any(|(_, other)| other.intersects(*rect))
        };
        let mut rect = places.find(free).unwrap_or(wanted);
        if rect != wanted {
            painter.line_segment([rect.center_bottom(), head], Stroke::new(1.5, PANEL));
        }
        let lit = [desk.intent.selected, desk.intent.pointer.unit, desk.view.named].contains(&Some(unit));
        painter.rect(rect, 4.0, PANEL, if lit { Stroke::new(1.0, TEXT) } else { Stroke::NONE }, StrokeKind::Outside);
        paint_emblem(painter, rect.min + vec2(8.0, 7.5), 3.8, side, spent);
        painter.galley(rect.min + vec2(15.0, 1.0), name, TEXT);
        paint_health(painter, Rect::from_min_max(rect.min + vec2(4.0, 14.5), rect.max - vec2(3.0, 2.5)), table, unit);
        let warnings: Vec<String> =
            piece.statuses.iter().filter(|status| **status != Status::Activated).map(Status::to_string).collect();
        if !warnings.is_empty() {
            canvas.label(rect.center_top() - vec2(0.0, 7.0), warnings.join(", "), 9.0, DANGER);
            rect.min.y -= 14.0;
        }
        placed.push((unit, rect));
    }
    placed
}
