//! The signs for a side, a unit's health, an objective and a die.

use crate::hud::theme::{ACCENT, DANGER, GOOD, LINE, PANEL, TEXT, bold, color};
use crate::palette;
use bevy_egui::egui::{self, Align2, Color32, Painter, Pos2, Rect, Sense, Shape, Stroke, Ui, vec2};
use farside_engine::game::{Berth, Die, Side, Table, UnitId};

pub fn side_color(side: Side) -> Color32 {
    color(palette::banner(side))
}

/// A circle for the first side and a diamond for the second, so that colour is never the only difference.
pub fn paint_emblem(painter: &Painter, centre: Pos2, radius: f32, side: Side, hollow: bool) {
    let (fill, stroke) = if hollow {
        (Color32::TRANSPARENT, Stroke::new(1.3, side_color(side)))
    } else {
        (side_color(side), Stroke::NONE)
    };
    let corners = [vec2(0.0, -1.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0)];
    match side {
        Side::First => painter.circle(centre, radius * 0.88, fill, stroke),
        Side::Second => {
            painter.add(Shape::convex_polygon(corners.map(|out| centre + out * radius * 1.12).to_vec(), fill, stroke))
        }
    };
}

pub fn emblem(ui: &mut Ui, side: Side) {
    let (rect, _) = ui.allocate_exact_size(vec2(11.0, ui.spacing().interact_size.y), Sense::hover());
    paint_emblem(ui.painter(), rect.center(), 5.0, side, false);
}

/// One pip for each point, lit for those that are left.
pub fn paint_pips(painter: &Painter, rect: Rect, left: u32, full: u32, lit: Color32) {
    let pitch = rect.width() / full.max(1) as f32;
    let gap = if pitch > 3.0 { 1.0 } else { 0.0 };
    for pip in 0..full {
        let place = Rect::from_min_size(rect.min + vec2(pitch * pip as f32, 0.0), vec2(pitch - gap, rect.height()));
        painter.rect_filled(place, 0.0, if pip < left { lit } else { LINE });
    }
}

/// A unit's Armor and its Structure over all its models: each with its name, what is left, the most, and its colour.
pub fn health(table: &Table, unit: UnitId) -> [(&'static str, u32, u32, Color32); 2] {
    let (piece, miniature) = (table.piece(unit), table.miniature(unit));
    let tally = |name, points: fn(farside_engine::game::Health) -> u8, paint| {
        let left = piece.standing().map(|(_, model)| u32::from(points(model.health))).sum();
        let full = miniature.figurines.iter().map(|figurine| u32::from(points(figurine.full))).sum();
        (name, left, if miniature.opening.berth == Berth::OffTable { 0 } else { full }, color(paint))
    };
    [
        tally("Armor", |health| health.armor, palette::ARMOR),
        tally(table.stage.ruleset.words().structure, |health| health.structure, palette::STRUCTURE),
    ]
}

/// Armor above Structure. A unit that never had Armor has one row, with a gap between its models.
pub fn paint_health(painter: &Painter, rect: Rect, table: &Table, unit: UnitId) {
    let (rows, figurines) = (health(table, unit), &table.miniature(unit).figurines);
    if let [(_, _, 0, _), (_, _, 1.., lit)] = rows {
        let pitch = (rect.width() + 1.0) / figurines.len() as f32;
        for (index, (figurine, model)) in figurines.iter().zip(&table.piece(unit).models).enumerate() {
            let corner = rect.left_center() + vec2(pitch * index as f32, -2.0);
            let left = if model.fate.is_some() { 0 } else { model.health.structure };
            let place = Rect::from_min_size(corner, vec2(pitch - 1.0, 4.0));
            paint_pips(painter, place, left.into(), figurine.full.structure.into(), lit);
        }
        return;
    }
    let (upper, lower) = rect.split_top_bottom_at_fraction(0.5);
    for (row, (_, left, full, lit)) in [upper, lower].into_iter().zip(rows) {
        paint_pips(painter, row.shrink2(vec2(0.0, 0.5)), left, full, lit);
    }
}

/// The objective that a unit holds.
pub fn prize_of(table: &Table, unit: UnitId) -> Option<usize> {
    table.prizes.iter().position(|prize| prize.holder == Some(unit))
}

pub fn paint_prize(painter: &Painter, centre: Pos2) {
    painter.circle_filled(centre, 6.5, PANEL);
    painter.text(centre, Align2::CENTER_CENTER, "★", bold(12.0), ACCENT);
}

/// A die that met its number is solid, and one that missed is hollow.
pub fn paint_die(painter: &Painter, rect: Rect, die: Die) {
    let (fill, ink) = match die.passed {
        Some(true) => (GOOD, PANEL),
        Some(false) => (PANEL, DANGER),
        None => (TEXT, PANEL),
    };
    let edge = if die.passed == Some(false) { DANGER } else { fill };
    painter.rect(rect, 3.0, fill, Stroke::new(1.0, edge), egui::StrokeKind::Inside);
    painter.text(rect.center(), Align2::CENTER_CENTER, die.face, bold(rect.height() * 0.72), ink);
}
