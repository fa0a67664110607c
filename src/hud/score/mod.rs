//! The top of the screen: each side, its units and its points, with the round between them.

mod roster;

use super::Desk;
use super::theme::{self, ACCENT, MUTED, bold};
use super::widgets::{self, pinned, prose, side_color, strong};
use crate::bars::Roster;
use bevy_egui::egui::{self, Align, Align2, Layout, Sense, Stroke, Ui, vec2};
use farside_engine::game::Side;

const NAME: &str = "score";
const SIDE_WIDTH: f32 = 268.0;
const ROUND_WIDTH: f32 = 112.0;
/// How far down the window it reaches with no units listed.
pub const FOLDED: f32 = 70.0;

/// Whose units the bar lists.
#[derive(Clone, Copy, PartialEq)]
enum Listing {
    Both,
    One(Side),
    /// Large panels leave so little of the table that units are listed only while one is to be picked.
    Neither,
}

/// How far down the window it reaches, with a little to spare.
pub fn depth(ctx: &egui::Context) -> f32 {
    ctx.memory(|memory| memory.area_rect(NAME)).map_or(FOLDED, |bar| bar.bottom() + 6.0)
}

pub fn show(ctx: &egui::Context, desk: &mut Desk) {
    desk.view.named = None;
    let (table, asking, cramped) = (desk.play.shown.table(), desk.play.asking(), theme::is_cramped(ctx));
    let turn = asking.map_or(table.turn, |decision| decision.side);
    desk.view.listed.take_if(|(_, during)| *during != turn);
    let listing = match desk.view.listed {
        _ if !cramped && !Roster::of(table).grouped => Listing::Both,
        Some((side, _)) => Listing::One(side),
        None if cramped && (asking.is_none() || desk.intent.selected.is_some()) => Listing::Neither,
        None => Listing::One(turn),
    };
    pinned(ctx, NAME, Align2::CENTER_TOP, |ui| {
        let heads = ui.horizontal_top(|ui| {
            let first = side(ui, Side::First, listing, desk);
            round(ui, if listing == Listing::Both { 54.0 } else { 32.0 }, desk);
            first.or(side(ui, Side::Second, listing, desk))
        });
        if let Some(side) = heads.inner {
            desk.view.listed = (listing != Listing::One(side)).then_some((side, turn));
        }
        if let Listing::One(side) = listing {
            let selected = desk.intent.selected;
            roster::show(ui, side, heads.response.rect.width(), desk);
            desk.view.listed.take_if(|_| desk.intent.selected != selected);
        }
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

/// Unless both forces are listed, a side's name is its tab. Gives back the side if that was clicked.
fn side(ui: &mut Ui, side: Side, listing: Listing, desk: &mut Desk) -> Option<Side> {
    let width = SIDE_WIDTH.min((theme::room(ui.ctx()) - ROUND_WIDTH) / 2.0 - ui.spacing().item_spacing.x);
    let mut clicked = None;
    ui.vertical(|ui| {
        ui.set_width(width);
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
                    let (name, ink) = (&desk.play.shown.table().stage.sides[side], side_color(side));
                    let name = if listing == Listing::Neither { format!("⏷ {name}") } else { name.clone() };
                    let name = ui.add(egui::Label::new(strong(name, 14.0).color(ink)).truncate().sense(Sense::CLICK));
                    clicked = (listing != Listing::Both && name.clicked()).then_some(side);
                    if listing == Listing::One(side) {
                        ui.painter().hline(name.rect.x_range(), name.rect.bottom() + 4.0, Stroke::new(2.0, ink));
                    } else if listing != Listing::Both {
                        name.on_hover_text("Click to list its units");
                    }
                });
            });
        });
        if listing == Listing::Both {
            roster::show(ui, side, width, desk);
        }
    });
    clicked
}
