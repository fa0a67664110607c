//! The row of doors to everything but a single game.

use crate::app::Screen;
use crate::hud::Desk;
use crate::hud::theme::{self, MUTED, PANEL, TEXT, bold};
use bevy_egui::egui::{self, FontId, TextFormat, Ui, text::LayoutJob, vec2};

/// Each with its name, and a few words on what it is for.
const DOORS: &[(Screen, &str, &str)] = &[
    (Screen::Editor, "Editor", "Design and print a board"),
    (Screen::Companion, "Companion", "For a real table"),
    (Screen::Lab, "Lab", "Is it fair?"),
    (Screen::Gallery, "Gallery", "See what each rule does"),
    (Screen::Campaign, "Solar Destiny", "Nations, fleets and worlds"),
];

const WIDEST: f32 = 220.0;

pub fn show(root: &mut Ui, desk: &mut Desk) {
    let frame = egui::Frame::new().fill(PANEL).inner_margin(10);
    egui::Panel::top("doors").resizable(false).frame(frame).show(root, |ui| {
        let (cramped, gap) = (theme::is_cramped(ui.ctx()), ui.spacing().item_spacing.x);
        let width = ((ui.available_width() + gap) / DOORS.len() as f32 - gap).floor().min(WIDEST);
        ui.horizontal_wrapped(|ui| {
            for &(screen, name, purpose) in DOORS {
                let door = match cramped {
                    true => ui.button(name).on_hover_text(purpose),
                    false => ui.add_sized(vec2(width, 46.0), egui::Button::new(sign(name, purpose))),
                };
                if door.clicked() {
                    desk.screen.set(screen);
                }
            }
        });
    });
}

fn sign(name: &str, purpose: &str) -> LayoutJob {
    let mut sign = LayoutJob::default();
    sign.append(name, 0.0, TextFormat::simple(bold(14.0), TEXT));
    sign.append(&format!("\n{purpose}"), 0.0, TextFormat::simple(FontId::proportional(11.5), MUTED));
    sign
}
