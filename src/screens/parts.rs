//! Small pieces that several screens draw.

use crate::app::Screen;
use crate::hud::Desk;
use crate::hud::theme::{ACCENT, DANGER, PANEL};
use crate::hud::widgets::{muted, strong};
use bevy_egui::egui::{self, Response, RichText, Ui};

pub const TO_THE_MENU: &str = "⏴ Menu";

/// What the last save, load or export had to say.
pub type Message = Option<Result<String, String>>;

pub fn message(ui: &mut Ui, message: &Message) {
    match message {
        Some(Ok(news)) => _ = ui.label(muted(news)),
        Some(Err(failure)) => _ = ui.label(muted(format!("⚠ {failure}")).color(DANGER)),
        None => {}
    }
}

/// A panel's, with those margins at its sides and its ends.
pub fn frame(x: i8, y: i8) -> egui::Frame {
    egui::Frame::new().fill(PANEL).inner_margin(egui::Margin::symmetric(x, y))
}

pub fn title(text: &str) -> RichText {
    strong(text.to_uppercase(), 20.0).color(ACCENT).extra_letter_spacing(2.5)
}

/// A button as wide as its panel.
pub fn wide(ui: &mut Ui, enabled: bool, height: f32, button: egui::Button) -> Response {
    ui.add_enabled_ui(enabled, |ui| ui.add_sized([ui.available_width(), height], button)).inner
}

/// `kept` says what becomes of the player's work.
pub fn to_the_menu(ui: &mut Ui, kept: &str, desk: &mut Desk) {
    if ui.button(TO_THE_MENU).on_hover_text(kept).clicked() {
        desk.screen.set(Screen::Menu);
    }
}
