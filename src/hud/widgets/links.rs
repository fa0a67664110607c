//! The way from a rule's name, on any screen, to its demo. The gallery picks the wish up, so no panel knows of it.

use bevy_egui::egui::{self, Context, Response, RichText, Sense, Ui};
use farside_engine::{environment::Rule, id::Id};

const ASKED: &str = "demo asked for";

/// Makes a widget that senses clicks lead to a rule's demo.
pub fn to_demo(response: Response, rule: &Id) {
    let response = response.on_hover_cursor(egui::CursorIcon::PointingHand);
    let response = response.on_hover_text("Watch the rule's demo. You can come back to where you are.");
    if response.clicked() {
        response.ctx.data_mut(|data| data.insert_temp(ASKED.into(), Some(rule.clone())));
        response.ctx.request_repaint();
    }
}

/// Plain words, unless they are about a rule.
pub fn label(ui: &mut Ui, text: RichText, rule: Option<&Rule>) {
    match rule {
        Some(rule) => to_demo(ui.add(egui::Label::new(text).sense(Sense::CLICK)), &rule.id),
        None => drop(ui.label(text)),
    }
}

pub fn take(ctx: &Context) -> Option<Id> {
    ctx.data_mut(|data| data.remove_temp::<Option<Id>>(ASKED.into())).flatten()
}
