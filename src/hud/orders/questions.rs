//! The buttons for a decision that is not one of a unit's own orders.

use crate::hud::Desk;
use crate::hud::theme::{ACCENT, LINE, PANEL};
use crate::hud::widgets;
use crate::hud::widgets::{checkbox, primary, prose, secondary, strong};
use bevy_egui::egui::{self, Ui};
use farside_engine::game::{Decision, Needs, Offer, Order, Preview, Question, Severity, Verb};

fn proposed<'a>(desk: &'a Desk) -> Option<&'a Preview> {
    desk.intent.proposal.as_ref().map(|proposal| &proposal.preview)
}

/// True if it was pressed.
pub fn decline(ui: &mut Ui, decision: Decision, desk: &mut Desk) -> bool {
    let pressed = decision.question.declining().is_some_and(|name| ui.add(primary(name)).clicked());
    if pressed {
        desk.intent.give(Order::Decline, &mut desk.play);
    }
    pressed
}

/// Ends a battlegroup's activation, or hands over the first go. It stands out only once nothing else is left to do.
pub fn ending(ui: &mut Ui, decision: Decision, width: f32, desk: &mut Desk) {
    let name = decision.question.declining().or(Question::NextSquad { may_end: true }.declining()).unwrap_or_default();
    let possible = decision.question.declining().is_some();
    let button = match possible && ending_is_due(decision, desk) {
        true => egui::Button::new(strong(name, 13.0).color(PANEL)).fill(ACCENT),
        false => egui::Button::new(prose(name).size(12.5)).fill(PANEL).stroke((1.0, LINE)),
    };
    ui.spacing_mut().button_padding.x = 0.0;
    let response = ui.add_enabled_ui(possible, |ui| ui.add_sized([width, 32.0], button)).inner;
    if response.on_disabled_hover_text("A Fast aircraft must fly first.").clicked() {
        desk.intent.decline(&mut desk.play);
    }
}

pub fn ending_is_due(decision: Decision, desk: &Desk) -> bool {
    matches!(decision.question, Question::NextSquad { .. })
        && desk.intent.selected.is_none()
        && desk.intent.guess(&desk.play).overlooked().is_empty()
}

/// Return Fire, or AA fire on an aircraft that is flying by.
pub fn reaction(ui: &mut Ui, decision: Decision, desk: &mut Desk) {
    let (Some(Preview { volley: Some(volley), risks, refusal, .. }), Some(unit)) = (proposed(desk), decision.unit)
    else {
        decline(ui, decision, desk);
        return;
    };
    widgets::risks(ui, risks.iter().filter(|risk| risk.severity > Severity::Note));
    let must_vent = refusal.is_some() && desk.play.shown.may(unit, Verb::Vent).is_ok();
    // Return Fire costs a whole activation, and AA fire only the use of a weapon.
    let cheap = matches!(decision.question, Question::AntiAir { .. });
    let name = if cheap { "Fire" } else { "Return fire" };
    let answer = match volley.odds.iter().find(|odds| odds.target == volley.target) {
        _ if must_vent => "Vent coolant, to be able to".into(),
        Some(odds) => format!("{name}: {odds}"),
        None => format!("{name}: nothing can hit"),
    };
    ui.horizontal(|ui| {
        let button = |text: &str, usual: bool| if usual { primary(text) } else { secondary(text) };
        let hold = ui.add(button(decision.question.declining().unwrap_or_default(), !cheap)).clicked();
        let fire = ui.add(button(&answer, cheap)).clicked();
        checkbox(ui, &mut desk.view.remember_answer, "Don't ask again")
            .on_hover_text("Give this answer every time. You can change that in the menu.");
        if fire && must_vent {
            return desk.intent.choose(unit, Verb::Vent, &mut desk.play);
        }
        if (fire || hold) && std::mem::take(&mut desk.view.remember_answer) {
            desk.play.session.standing[decision.side].return_fire = Some(fire);
        }
        if fire {
            desk.intent.commit(&mut desk.play);
        } else if hold {
            desk.intent.give(Order::Decline, &mut desk.play);
        }
    });
}

pub fn mine(ui: &mut Ui, decision: Decision, desk: &mut Desk) {
    widgets::risks(ui, proposed(desk).iter().flat_map(|preview| &preview.risks));
    ui.horizontal(|ui| {
        decline(ui, decision, desk);
        if ui.add(secondary("Set it off")).clicked() {
            desk.play.session.standing[decision.side].always_detonate = std::mem::take(&mut desk.view.remember_answer);
            desk.intent.commit(&mut desk.play);
        }
        checkbox(ui, &mut desk.view.remember_answer, "Always set mines off")
            .on_hover_text("You can change this in the menu.");
    });
}

/// Overdrive, and whatever is aboard or off the table and could still act.
pub fn extra_turn(ui: &mut Ui, decision: Decision, desk: &mut Desk) {
    let offers = desk.intent.usable.clone();
    ui.horizontal_wrapped(|ui| {
        if decline(ui, decision, desk) {
            desk.play.session.standing[decision.side].never_overdrive |= std::mem::take(&mut desk.view.remember_answer);
            return;
        }
        for &Offer { unit, verb } in &offers {
            let armed =
                (desk.intent.selected, desk.intent.verb) == (Some(unit), Some(verb)) && verb.needs() != Needs::Nothing;
            let button = secondary(&format!("{verb} {}", desk.play.shown.table().name(unit)));
            if ui
                .add(button.selected(armed).wrap_mode(egui::TextWrapMode::Extend))
                .on_hover_text(prose(verb.help()))
                .clicked()
            {
                desk.intent.select(Some(unit), &desk.play);
                return desk.intent.choose(unit, verb, &mut desk.play);
            }
        }
    });
    if offers.iter().any(|offer| offer.verb == Verb::Overdrive) {
        checkbox(ui, &mut desk.view.remember_answer, "Never ask about Overdrive")
            .on_hover_text("You can change this in the menu.");
    }
}

pub fn arrangement(ui: &mut Ui, desk: &mut Desk) {
    ui.horizontal(|ui| {
        if ui.add(primary("Give the order")).clicked() {
            desk.intent.confirm_arrangement(&mut desk.play);
        }
        if ui.add(secondary("Choose another place")).clicked() {
            desk.intent.arrangement = None;
        }
    });
}
