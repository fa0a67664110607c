//! The top left corner: the menu, undo, the ruler, the camera and the speed of animations.

use crate::hud::Desk;
use crate::hud::dialogs::Dialog;
use crate::hud::input::shortcuts::Command;
use crate::hud::widgets::muted;
use crate::settings::Tempo;
use bevy_egui::egui::{self, Align2};
use farside_engine::game::{Session, UndoError};

pub fn show(ctx: &egui::Context, desk: &mut Desk) {
    super::drawer(ctx, "toolbar", Align2::LEFT_TOP, |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.horizontal(|ui| {
            if ui.button("Menu").on_hover_text(Command::Cancel.hint("Save, load, change settings or leave")).clicked() {
                desk.view.dialog = Some(Dialog::Pause);
            }
            let possible = desk.play.session.may_undo() != Err(UndoError::Nothing) && desk.play.review.is_none();
            let button = ui
                .add_enabled(possible, egui::Button::new("Undo"))
                .on_hover_text(Command::Undo.hint("Take back your last order"));
            if button.on_disabled_hover_text("There is no order to take back, or a replay is open.").clicked() {
                undo(desk);
            }
            let ruler = egui::Button::new("Ruler").selected(desk.view.ruler.is_some());
            if ui.add(ruler).on_hover_text(Command::Ruler.hint("Drag to measure distance and sight")).clicked() {
                toggle_ruler(desk);
            }
            if ui.button("Help").on_hover_text(Command::Help.hint("How to play")).clicked() {
                desk.view.dialog = Some(Dialog::Help);
            }
        });
        ui.horizontal(|ui| {
            let overhead = egui::Button::new("Top").selected(desk.rig.is_overhead());
            if ui.add(overhead).on_hover_text(Command::Overhead.hint("Look straight down")).clicked() {
                desk.rig.toggle_overhead();
            }
            if ui.button("Home").on_hover_text(Command::Home.hint("Put the camera back")).clicked() {
                desk.rig.go_home();
            }
            ui.label(muted(" Speed"));
            let mut settings = desk.settings.settings();
            let now = Tempo::ALL.iter().position(|(tempo, _)| *tempo == settings.speed).unwrap_or(0);
            let button = egui::Button::new(Tempo::ALL[now].1).min_size(egui::vec2(62.0, 0.0));
            if ui.add(button).on_hover_text("Click to change how fast events are shown").clicked() {
                settings.speed = Tempo::ALL[(now + 1) % Tempo::ALL.len()].0;
                desk.settings.change(settings);
            }
        });
        ui.horizontal(|ui| {
            let referee = egui::Button::new("Referee").selected(desk.view.referee.is_some());
            if ui
                .add(referee)
                .on_hover_text(Command::Referee.hint("Move, change, add or remove anything, or use your own dice"))
                .clicked()
            {
                crate::hud::referee::toggle(desk);
            }
            let hazards = desk.play.shown.table().stage.rules.iter().any(|rule| rule.hazard.is_some());
            let forecast = egui::Button::new("Forecast").selected(desk.play.forecast_shown && hazards);
            let button = ui.add_enabled(hazards, forecast).on_hover_text(Command::Forecast.hint(
                "Where hazards will strike before the next round: a dashed ghost where that is certain, and dots, \
                 bigger for likelier, where dice decide. Point at a place for its chance",
            ));
            desk.play.forecast_shown ^= button.on_disabled_hover_text("No hazard is in force.").clicked();
            let replay = egui::Button::new("Replay").selected(desk.play.review.is_some());
            let hint = Command::Replay.hint("Look back through the game, and play on from any point");
            if ui.add(replay).on_hover_text(hint).clicked() {
                crate::hud::timeline::toggle(desk);
            }
        });
        if *desk.way_back != Default::default() && ui.button(format!("⏴ {}", desk.way_back.label)).clicked() {
            desk.screen.set(desk.way_back.screen);
        }
    });
}

/// Going back past dice is asked about first. A replay leaves the game as it is.
pub fn undo(desk: &mut Desk) {
    if desk.play.review.is_none() && desk.take_back(Session::undo) == Err(UndoError::DiceSeen) {
        desk.view.dialog = Some(Dialog::Rewind);
    }
}

pub fn toggle_ruler(desk: &mut Desk) {
    desk.view.ruler = desk.view.ruler.is_none().then(Default::default);
}
