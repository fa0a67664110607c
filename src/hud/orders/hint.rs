//! The ace's hint: a line above the orders, and a pointer on the table.

use crate::hud::input::shortcuts::Command;
use crate::hud::sketch::Canvas;
use crate::hud::widgets::{muted, primary, prose};
use crate::hud::{Desk, guide};
use crate::play::{Hint, Pointing};
use bevy_egui::egui::{self, Align, Layout, Ui};
use farside_engine::game::{Action, Aim, Order};

pub fn button(ui: &mut Ui, desk: &mut Desk) {
    let button = egui::Button::new("Hint").selected(desk.play.hint.is_some());
    if ui.add(button).on_hover_text(Command::Hint.hint("What the ace would do now, and why")).clicked() {
        toggle(desk);
    }
}

pub fn toggle(desk: &mut Desk) {
    match desk.play.hint {
        None if desk.play.asking().is_some() => desk.play.hint = Some(Hint::Wanted),
        _ => desk.play.stop_thinking(),
    }
    desk.pacing.keep_drawing();
}

pub fn show(ui: &mut Ui, desk: &mut Desk) {
    let (order, text) = match &desk.play.hint {
        None => return,
        Some(Hint::Wanted) => return drop(ui.label(muted("The ace is thinking…"))),
        Some(Hint::Given { order, text }) => (order.clone(), text.clone()),
    };
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui.add(primary("Do it")).clicked() {
                desk.intent.give(order, &mut desk.play);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(egui::Label::new(prose(text).size(13.0)).wrap())
            });
        });
    });
    ui.separator();
}

pub fn point(ctx: &egui::Context, canvas: &Canvas, desk: &Desk) {
    let Some(Hint::Given { order: Order::Act(Action { unit, aim, .. }), .. }) = &desk.play.hint else { return };
    let object = match aim {
        Aim::Nothing => None,
        Aim::Place { to: at, .. } | Aim::Spot(at) => Some(Pointing::Place(*at)),
        Aim::Target(attack) => Some(Pointing::Unit(attack.target)),
        Aim::Friend(friend) => Some(Pointing::Unit(*friend)),
    };
    let actor = (desk.intent.selected != Some(*unit) || object.is_none()).then_some(Pointing::Unit(*unit));
    actor.into_iter().chain(object).for_each(|pointing| guide::point(ctx, canvas, pointing, desk));
}
