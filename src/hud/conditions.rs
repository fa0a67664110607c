//! The top right corner: the world, and the rules in force on it.

use super::theme::{ACCENT, color};
use super::widgets::{muted, pinned, strong};
use crate::play::Play;
use bevy_egui::egui::{self, Align2, RichText};

pub const WIDTH: f32 = 232.0;

pub fn show(ctx: &egui::Context, play: &Play) {
    let stage = &play.shown.table().stage;
    pinned(ctx, "conditions", Align2::RIGHT_TOP, |ui| {
        ui.set_width(WIDTH);
        ui.horizontal_wrapped(|ui| {
            ui.label(strong(&stage.world.name, 15.0));
            ui.label(muted(stage.world.gravity.to_string()));
        });
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
            ui.spacing_mut().button_padding = egui::vec2(6.0, 2.0);
            let rules = stage.rules.iter().map(|rule| {
                (
                    &rule.name,
                    &rule.text,
                    rule.hazard.as_ref().map_or(super::theme::TEXT, |hazard| color(hazard.look.color().0)),
                )
            });
            for (name, text, ink) in [(&stage.mission.name, &stage.mission.text, ACCENT)].into_iter().chain(rules) {
                ui.add(egui::Button::new(RichText::new(name).small().color(ink)).sense(egui::Sense::hover()))
                    .on_hover_text(text);
            }
            if !stage.notices.is_empty() {
                let title = RichText::new("⚠ About the forces").small().color(super::theme::DANGER);
                ui.add(egui::Button::new(title).sense(egui::Sense::hover()))
                    .on_hover_text(stage.notices[0].to_string());
            }
        });
    });
}
