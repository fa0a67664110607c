//! Round the model: the world that it stands on, and its card there.

use super::{Builder, Menu};
use crate::hud::card;
use crate::hud::theme::ACCENT;
use crate::hud::widgets::{muted, pinned, strong, world_picker};
use bevy_egui::egui::{self, Align2};
use farside_engine::game::UnitId;

const CARD_WIDTH: f32 = 232.0;

pub fn show(ctx: &egui::Context, builder: &mut Builder, menu: &Menu) {
    let game = builder.review.games.get(builder.selected).and_then(Option::as_ref);
    pinned(ctx, "builder world", Align2::RIGHT_TOP, |ui| {
        ui.set_width(ctx.viewport_rect().width() - super::LIST_WIDTH - super::EDITOR_WIDTH - 42.0);
        ui.spacing_mut().interact_size.y = 24.0;
        ui.horizontal(|ui| {
            ui.label(strong("Show its figures on", 13.0));
            world_picker(ui, &menu.worlds, &mut builder.world);
        });
        match game.map(|game| &game.table().stage.rules[..]) {
            Some([]) => drop(ui.label(muted("This world changes none of them."))),
            rules => rules.into_iter().flatten().for_each(|rule| {
                ui.horizontal_wrapped(|ui| {
                    ui.label(strong(&rule.name, 11.5).color(ACCENT));
                    ui.label(muted(&rule.text));
                });
            }),
        }
    });
    let Some(game) = game else { return };
    pinned(ctx, "builder card", Align2::RIGHT_BOTTOM, |ui| {
        ui.set_width(CARD_WIDTH);
        card::figures(ui, game, UnitId(0));
    });
}
