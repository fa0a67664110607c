//! The top of the screen: each side, its units and its points, with the round between them.

use super::Desk;
use super::theme::{ACCENT, LINE, MUTED, RAISED, TEXT, bold};
use super::widgets::{self, paint_health, pinned, side_color, strong};
use crate::bars::CHIPS_IN_A_ROW;
use bevy_egui::egui::{self, Align, Align2, Layout, Rect, Sense, Stroke, Ui, vec2};
use farside_engine::game::{Berth, Side, Status, UnitId};

const SIDE_WIDTH: f32 = 268.0;
const CHIP_GAP: f32 = 4.0;

pub fn show(ctx: &egui::Context, desk: &mut Desk) {
    desk.view.named = None;
    pinned(ctx, "score", Align2::CENTER_TOP, |ui| {
        ui.horizontal_top(|ui| {
            side(ui, Side::First, desk);
            round(ui, desk);
            side(ui, Side::Second, desk);
        });
    });
}

fn round(ui: &mut Ui, desk: &Desk) {
    let table = desk.play.shown.table();
    let (rect, response) = ui.allocate_exact_size(vec2(112.0, 54.0), Sense::hover());
    let title = match (table.outcome, table.round) {
        (Some(_), _) => "FINAL".into(),
        (_, 0) => "DEPLOYMENT".into(),
        (_, round) => format!("ROUND {round} OF {}", table.stage.mission.rounds),
    };
    let painter = ui.painter();
    painter.text(rect.center_top() + vec2(0.0, 4.0), Align2::CENTER_TOP, title, bold(11.5), ACCENT);
    let middle = rect.center() + vec2(0.0, 10.0);
    painter.text(middle, Align2::CENTER_CENTER, "–", bold(18.0), MUTED);
    for (side, offset, align) in [(Side::First, -13.0, Align2::RIGHT_CENTER), (Side::Second, 13.0, Align2::LEFT_CENTER)]
    {
        painter.text(middle + vec2(offset, 0.0), align, table.score[side], bold(26.0), side_color(side));
    }
    response.on_hover_text(&table.stage.mission.text);
}

fn side(ui: &mut Ui, side: Side, desk: &mut Desk) {
    ui.vertical(|ui| {
        ui.set_width(SIDE_WIDTH);
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let mut player = desk.play.session.players[side];
                widgets::player_picker(ui, side, &mut player)
                    .on_hover_text("Who plays this side. You can change it at any time.");
                if player != desk.play.session.players[side] {
                    desk.play.seat(side, player);
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    widgets::emblem(ui, side);
                    ui.add(
                        egui::Label::new(
                            strong(&desk.play.shown.table().stage.sides[side], 14.0).color(side_color(side)),
                        )
                        .truncate(),
                    );
                });
            });
        });
        let units: Vec<UnitId> = desk.play.shown.table().force(side).collect();
        let tallest = crate::bars::MOST_ROWS as f32 * crate::bars::ROW_HEIGHT;
        let across = units.len().clamp(4, CHIPS_IN_A_ROW) as f32;
        let width = ((SIDE_WIDTH - CHIP_GAP * (across - 1.0)) / across).floor();
        egui::ScrollArea::vertical().id_salt(side).max_height(tallest).min_scrolled_height(tallest).show(ui, |ui| {
            for row in units.chunks(CHIPS_IN_A_ROW) {
                ui.horizontal(|ui| {
                    ui.spacing_mut().item_spacing.x = CHIP_GAP;
                    row.iter().for_each(|unit| chip(ui, *unit, width, desk));
                });
            }
        });
    });
}

fn chip(ui: &mut Ui, unit: UnitId, width: f32, desk: &mut Desk) {
    let table = desk.play.shown.table();
    let piece = table.piece(unit);
    let (rect, response) = ui.allocate_exact_size(vec2(width, 29.0), Sense::click());
    let painter = ui.painter_at(rect);
    let fresh = piece.alive() && !piece.has(Status::Activated);
    let edge = match () {
        _ if desk.intent.selected == Some(unit) => Stroke::new(1.5, TEXT),
        _ if response.hovered() => Stroke::new(1.0, MUTED),
        _ => Stroke::new(1.0, if fresh { RAISED } else { LINE }),
    };
    painter.rect(rect, 4.0, if fresh { RAISED } else { egui::Color32::TRANSPARENT }, edge, egui::StrokeKind::Inside);
    let mut job = egui::text::LayoutJob::simple_singleline(
        super::nicknames::of(table, unit),
        bold(if width < 56.0 { 10.5 } else { 11.5 }),
        if fresh { TEXT } else { MUTED },
    );
    job.wrap = egui::text::TextWrapping::truncate_at_width(width - 5.0);
    let galley = painter.layout_job(job);
    let name = Rect::from_min_size(rect.min + vec2(4.0, 2.0), galley.size());
    painter.galley(name.min, galley, TEXT);
    let note = match () {
        _ if !piece.alive() => Some("lost"),
        _ if table.carrier(unit).is_some() => Some("aboard"),
        _ => (table.piece(unit).berth == Berth::OffTable).then_some("off table"),
    };
    if !piece.alive() {
        painter.hline(name.x_range(), name.center().y, Stroke::new(1.0, MUTED));
    }
    if let Some(note) = note {
        let ink = if desk.intent.usable.iter().any(|offer| offer.unit == unit) { ACCENT } else { MUTED };
        painter.text(
            rect.left_bottom() + vec2(5.0, -2.0),
            Align2::LEFT_BOTTOM,
            note,
            egui::FontId::proportional(10.0),
            ink,
        );
    } else {
        paint_health(&painter, Rect::from_min_max(rect.min + vec2(5.0, 17.0), rect.max - vec2(4.0, 4.0)), table, unit);
    }
    if response.hovered() {
        desk.view.named = Some(unit);
    }
    if response.clicked() {
        super::pointer::click_unit(unit, desk);
    }
}
