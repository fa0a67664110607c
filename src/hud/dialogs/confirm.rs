//! Asking before an order that is fatal or wasteful, and before a rewind.

use super::{Next, modal};
use crate::hud::Desk;
use crate::hud::widgets::warning;
use crate::hud::widgets::{primary, secondary, sentence};
use bevy_egui::egui::{self, RichText};
use farside_engine::environment::listed;
use farside_engine::game::{Order, Session, Severity, UndoError};

/// Whether the player went ahead, once they have said.
fn ask(ctx: &egui::Context, title: &str, text: RichText, [ahead, back]: [&str; 2]) -> Option<bool> {
    let mut agreed = false;
    let next = modal(ctx, title, 340.0, |ui| {
        ui.label(text);
        let answers = ui.horizontal(|ui| [ui.add(primary(back)).clicked(), ui.add(secondary(ahead)).clicked()]).inner;
        agreed = answers[1];
        if answers.contains(&true) { Next::Close } else { Next::Stay }
    });
    matches!(next, Next::Close).then_some(agreed)
}

pub fn order(ctx: &egui::Context, order: Order, desk: &mut Desk) {
    let game = &desk.play.shown;
    let answer = if let Order::Act(action) = &order {
        let risks = game.preview(action, &desk.play.forecast).risks;
        let fatal = risks.into_iter().filter(|risk| risk.severity == Severity::Fatal);
        let fate = fatal.map(|risk| risk.text).collect::<Vec<_>>().join(". ");
        ask(ctx, "That would be fatal", warning(format!("{fate}.")), ["Do it anyway", "Go back"])
    } else {
        let idle = desk.intent.guess(&desk.play).overlooked().into_iter().map(|unit| game.table().name(unit));
        let text = format!("{} would do nothing in this round.", listed(idle, "and"));
        ask(ctx, "End the activation?", text.into(), ["End it", "Go back"])
    };
    let Some(agreed) = answer else { return };
    desk.intent.doubt = None;
    if agreed {
        desk.intent.give(order, &mut desk.play);
    }
}

pub fn rewind(ctx: &egui::Context, desk: &mut Desk) -> Next {
    let text = format!("{}. The dice will not fall the same way again.", sentence(&UndoError::DiceSeen.to_string()));
    let Some(agreed) = ask(ctx, "Rewind past a roll?", text.into(), ["Rewind", "Play on"]) else {
        return Next::Stay;
    };
    if agreed {
        let refused = desk.take_back(Session::rewind).err();
        desk.intent.complaint = refused.map(|error| error.to_string());
    }
    Next::Close
}
