//! A side's units, by battlegroup: where each is, what it carries, and which have yet to act.

use crate::bars::{Roster, Run};
use crate::hud::Desk;
use crate::hud::theme::{ACCENT, LINE, MUTED, RAISED, TEXT, bold};
use crate::hud::widgets::{paint_health, paint_prize, prize_of, side_color};
use bevy_egui::egui::{self, Color32, FontId, Painter, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, vec2};
use farside_engine::game::{Berth, Side, Status, Table, UnitId};

const CHIP_HEIGHT: f32 = 29.0;
const WIDEST_CHIP: f32 = 84.0;
const CHIP_GAP: f32 = 3.0;
/// Between two battlegroups, beyond that between any two chips.
const GROUP_GAP: f32 = 7.0;
/// Of the window's height, for the rest of the bar, the tabs under it and the orders.
const SPARED: f32 = 270.0;
const CAPTION_HEIGHT: f32 = 13.0;

pub fn show(ui: &mut Ui, side: Side, width: f32, desk: &mut Desk) {
    let table = desk.play.shown.table();
    let roster = Roster::of(table);
    let room = (ui.ctx().viewport_rect().height() - SPARED).max(roster.row_height);
    let (rows, height) = (roster.rows(table, side), roster.height(table).min(room) - CHIP_GAP);
    let fit = |row: &Vec<Run>| {
        let chips = row.iter().map(Vec::len).sum::<usize>().max(4) as f32;
        (width - CHIP_GAP * (chips - 1.0) - GROUP_GAP * (row.len() - 1) as f32) / chips
    };
    let chip_width = rows.iter().map(fit).fold(WIDEST_CHIP, f32::min).floor();
    let area = egui::ScrollArea::vertical().id_salt(side).max_height(height).min_scrolled_height(height);
    area.auto_shrink([true, !roster.grouped]).max_width(width).show(ui, |ui| {
        let (whole, _) =
            ui.allocate_exact_size(vec2(width, rows.len() as f32 * roster.row_height - CHIP_GAP), Sense::hover());
        for (down, row) in rows.iter().enumerate() {
            let mut corner = whole.min + vec2(0.0, down as f32 * roster.row_height);
            for run in row {
                let span = run.len() as f32 * (chip_width + CHIP_GAP);
                if roster.grouped {
                    caption(ui, Rect::from_min_size(corner, vec2(span - CHIP_GAP, CAPTION_HEIGHT)), run[0], desk);
                }
                for (across, unit) in run.iter().enumerate() {
                    let offset = vec2(
                        across as f32 * (chip_width + CHIP_GAP),
                        if roster.grouped { CAPTION_HEIGHT } else { 0.0 },
                    );
                    chip(ui, Rect::from_min_size(corner + offset, vec2(chip_width, CHIP_HEIGHT)), *unit, desk);
                }
                corner.x += span + GROUP_GAP;
            }
        }
    });
}

fn is_fresh(table: &Table, unit: UnitId) -> bool {
    table.piece(unit).alive() && !table.piece(unit).has(Status::Activated)
}

/// One line, cut short to a width. Gives back where it is.
fn write(painter: &Painter, corner: Pos2, width: f32, text: String, font: FontId, ink: Color32) -> Rect {
    let mut job = egui::text::LayoutJob::simple_singleline(text, font, ink);
    job.wrap = egui::text::TextWrapping::truncate_at_width(width);
    let galley = painter.layout_job(job);
    let place = Rect::from_min_size(corner, galley.size());
    painter.galley(corner, galley, ink);
    place
}

/// The name of a unit's battlegroup. A click on it selects the squad to begin with.
fn caption(ui: &mut Ui, rect: Rect, unit: UnitId, desk: &mut Desk) {
    let table = desk.play.shown.table();
    let name = table.miniature(unit).group.as_deref().unwrap_or("Auxiliary");
    let fresh = table.units().any(|other| table.in_one_group(unit, other) && is_fresh(table, other));
    let (title, ink, state) = match desk.play.progress.group {
        Some(first) if table.in_one_group(unit, first) => {
            (format!("▶ {name}"), ACCENT, "It is the active battlegroup.")
        }
        _ if !fresh => (format!("✔ {name}"), MUTED.gamma_multiply(0.7), "It has nothing left to act in this round."),
        _ if table.miniature(unit).group.is_none() => {
            (name.into(), side_color(table.side(unit)), "Each of these may act with any one battlegroup in a round.")
        }
        _ => (name.into(), side_color(table.side(unit)), "An order to any of its squads activates it."),
    };
    let text = write(ui.painter(), rect.min - vec2(0.0, 1.0), rect.width() + GROUP_GAP, title, bold(10.0), ink);
    if text.right() + 8.0 < rect.right() {
        ui.painter().hline(
            text.right() + 4.0..=rect.right(),
            text.center().y + 1.0,
            Stroke::new(1.0, ink.gamma_multiply(0.6)),
        );
    }
    let response =
        ui.interact(rect, ui.id().with(("group", unit)), Sense::CLICK).on_hover_text(format!("{name}. {state}"));
    if response.clicked() && desk.play.asking().is_some() {
        let first = desk.intent.guess(&desk.play).first_with(unit);
        crate::hud::input::pointer::click_name(first.unwrap_or(unit), desk);
    }
}

/// Where a unit is, if it is not on the table.
fn whereabouts(table: &Table, unit: UnitId) -> Option<String> {
    let piece = table.piece(unit);
    Some(match piece.berth {
        _ if !piece.alive() => "lost".into(),
        _ if piece.deployed => return None,
        Berth::Table => "to place".into(),
        Berth::Aboard(carrier) => format!("in {}", crate::hud::widgets::nicknames::of(table, carrier)),
        Berth::OffTable | Berth::Readiness => "off table".into(),
        Berth::Reserve => "reserve".into(),
    })
}

fn chip(ui: &mut Ui, rect: Rect, unit: UnitId, desk: &mut Desk) {
    let table = desk.play.shown.table();
    let response = ui.interact(rect, ui.id().with(unit), Sense::click());
    let painter = ui.painter_at(rect);
    let (fresh, useful) = (is_fresh(table, unit), desk.intent.guess(&desk.play).is_useful(unit));
    let edge = match () {
        _ if desk.intent.selected == Some(unit) => Stroke::new(2.0, TEXT),
        _ if response.hovered() => Stroke::new(1.0, TEXT),
        _ if useful => Stroke::new(1.0, MUTED),
        _ => Stroke::new(1.0, if fresh { RAISED } else { LINE }),
    };
    painter.rect(rect, 4.0, if fresh { RAISED } else { Color32::TRANSPARENT }, edge, StrokeKind::Inside);
    let (font, room) = (bold(if rect.width() < 56.0 { 10.5 } else { 11.5 }), rect.width() - 5.0);
    let name = crate::hud::widgets::nicknames::of(table, unit);
    let name = write(&painter, rect.min + vec2(4.0, 2.0), room, name, font, if fresh { TEXT } else { MUTED });
    if !table.piece(unit).alive() {
        painter.hline(name.x_range(), name.center().y, Stroke::new(1.0, MUTED));
    }
    match whereabouts(table, unit) {
        Some(note) => {
            let ink = if useful { ACCENT } else { MUTED };
            write(&painter, rect.min + vec2(4.0, 14.5), room, note, FontId::proportional(10.0), ink);
        }
        None => paint_health(
            &painter,
            Rect::from_min_max(rect.min + vec2(5.0, 17.0), rect.max - vec2(4.0, 4.0)),
            table,
            unit,
        ),
    }
    if prize_of(table, unit).is_some() {
        paint_prize(&painter, rect.right_top() + vec2(-8.0, 9.0));
    }
    if response.hovered() {
        desk.view.named = Some(unit);
    }
    if response.clicked() {
        crate::hud::input::pointer::click_name(unit, desk);
    }
}
