//! The top of the screen: each side, its units and its points, with the round between them.

mod roster;

use super::Desk;
use super::theme::{ACCENT, MUTED, bold};
use super::widgets::{self, pinned, prose, side_color, strong};
use crate::bars::Roster;
use bevy_egui::egui::{self, Align, Align2, Layout, Sense, Stroke, Ui, vec2};
use farside_engine::game::Side;

const SIDE_WIDTH: f32 = 268.0;
const ROUND_WIDTH: f32 = 112.0;

pub fn show(ctx: &egui::Context, desk: &mut Desk) {
    desk.view.named = None;
    let table = desk.play.shown.table();
    let turn = desk.play.asking().map_or(table.turn, |decision| decision.side);
    desk.view.listed.take_if(|(_, during)| *during != turn);
    let listed = Roster::of(table).grouped.then(|| desk.view.listed.map_or(turn, |(side, _)| side));
    pinned(ctx, "score", Align2::CENTER_TOP, |ui| {
        let heads = ui.horizontal_top(|ui| {
            let first = side(ui, Side::First, listed, desk);
            round(ui, if listed.is_some() { 32.0 } else { 54.0 }, desk);
            first.or(side(ui, Side::Second, listed, desk))
        });
        desk.view.listed = heads.inner.map(|side| (side, turn)).or(desk.view.listed);
        listed.into_iter().for_each(|side| roster::show(ui, side, heads.response.rect.width(), desk));
    });
}

fn round(ui: &mut Ui, height: f32, desk: &Desk) {
    let table = desk.play.shown.table();
    let (rect, response) = ui.allocate_exact_size(vec2(ROUND_WIDTH, height), Sense::hover());
    let title = match (table.outcome, table.round) {
        (Some(_), _) => "FINAL".into(),
        (_, 0) => "DEPLOYMENT".into(),
        (_, round) => format!("ROUND {round} OF {}", table.stage.mission.rounds),
    };
    let (painter, room) = (ui.painter(), (height - 36.0) / 18.0);
    painter.text(rect.center_top() + vec2(0.0, 4.0 * room), Align2::CENTER_TOP, title, bold(11.5), ACCENT);
    let (middle, size) = (rect.center() + vec2(0.0, 8.0 + 2.0 * room), 19.0 + 7.0 * room);
    painter.text(middle, Align2::CENTER_CENTER, "–", bold(size * 0.7), MUTED);
    for (side, way, align) in [(Side::First, -0.5, Align2::RIGHT_CENTER), (Side::Second, 0.5, Align2::LEFT_CENTER)] {
        painter.text(middle + vec2(way * size, 0.0), align, table.score[side], bold(size), side_color(side));
    }
    response.on_hover_text(prose(&table.stage.mission.text));
}

/// Where one force is `listed` at a time, a side's name is its tab. Gives back the side if that was clicked.
fn side(ui: &mut Ui, side: Side, listed: Option<Side>, desk: &mut Desk) -> Option<Side> {
    let mut clicked = None;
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
                    let name = strong(&desk.play.shown.table().stage.sides[side], 14.0).color(side_color(side));
                    let name = ui.add(egui::Label::new(name).truncate().sense(Sense::CLICK));
                    if listed == Some(side) {
                        ui.painter().hline(
                            name.rect.x_range(),
                            name.rect.bottom() + 4.0,
                            Stroke::new(2.0, side_color(side)),
                        );
                    } else if listed.is_some() && name.on_hover_text("Click to list its squads").clicked() {
                        clicked = Some(side);
                    }
                });
            });
        });
        if listed.is_none() {
            roster::show(ui, side, SIDE_WIDTH, desk);
        }
    });
    clicked
}
