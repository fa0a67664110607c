//! The Audit page: which overlay is shown, whom it is for, and the warnings.

use super::{Auditor, Subject, warnings};
use crate::hud::Desk;
use crate::hud::widgets::{muted, prose, secondary};
use crate::screens::editor::{Editor, fields, pages::heading};
use bevy_egui::egui::{self, Ui};
use farside_engine::audit::Pace;
use farside_engine::game::Side;

pub fn show(ui: &mut Ui, editor: &mut Editor, desk: &mut Desk) {
    let auditor = &mut editor.auditor;
    heading(ui, "Overlay");
    let subjects = [Subject::Sight, Subject::Exposure, Subject::Reach, Subject::Risk]
        .map(|subject| (Some(subject), format!("{subject:?}")));
    fields::choose(ui, &mut auditor.subject, subjects);
    match auditor.subject {
        None => {
            _ = ui.label(muted("Pick one to lay it over the table. It stays on every page, and keeps up as you edit."))
        }
        Some(Subject::Risk) => risk(ui, auditor),
        Some(_) if auditor.audit.classes().is_empty() => {
            _ = ui.label(muted("It needs units to try. Add some under Forces."))
        }
        Some(Subject::Sight) => sight(ui, auditor, desk),
        Some(Subject::Exposure) => {
            side(ui, auditor);
            ui.label(muted(
                "Dark ground is hidden from most of the enemy's half. A fire lane is a long line with no cover at all.",
            ));
        }
        Some(Subject::Reach) => reach(ui, auditor),
    }
    if auditor.subject != Some(Subject::Sight) {
        auditor.stop_peering(desk);
    }
    heading(ui, "Warnings");
    warnings::list(ui, auditor, desk);
}

/// One of some numbered things, across the panel.
fn picker(ui: &mut Ui, salt: &str, value: &mut Option<usize>, choices: Vec<(Option<usize>, String)>) {
    let shown = choices.iter().find(|(choice, _)| choice == value).or(choices.first()).map(|(_, name)| name.clone());
    let picker = egui::ComboBox::from_id_salt(salt).width(ui.available_width()).height(400.0).truncate();
    picker.selected_text(prose(shown.unwrap_or_default())).show_ui(ui, |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        choices.into_iter().for_each(|(choice, name)| _ = ui.selectable_value(value, choice, prose(name)));
    });
}

fn class(ui: &mut Ui, auditor: &mut Auditor) {
    let (before, classes) = (Some(auditor.class()), auditor.audit.classes().iter().enumerate());
    let mut picked = before;
    picker(ui, "audit class", &mut picked, classes.map(|(index, class)| (Some(index), class.to_string())).collect());
    if picked != before {
        auditor.class = picked;
    }
}

fn side(ui: &mut Ui, auditor: &mut Auditor) {
    fields::choose(ui, &mut auditor.side, Side::BOTH.map(|side| (side, auditor.audit.stage().sides[side].clone())));
}

fn sight(ui: &mut Ui, auditor: &mut Auditor, desk: &mut Desk) {
    class(ui, auditor);
    let (mut at, size) = (auditor.eye_at(), auditor.audit.stage().board.size());
    let east = fields::row(ui, "From the west", |ui| fields::inches(ui, &mut at.x, 0.0..=size.x));
    if fields::row(ui, "From the north", |ui| fields::inches(ui, &mut at.y, 0.0..=size.y)) || east {
        auditor.eye.at = Some(at);
    }
    let name = if auditor.is_peering() { "Back to the whole table" } else { "Look through its eyes" };
    match (ui.add_sized([ui.available_width(), 30.0], secondary(name)).clicked(), auditor.is_peering()) {
        (true, true) => auditor.stop_peering(desk),
        (true, false) => auditor.peer(),
        (false, _) => {}
    }
    ui.label(muted("Drag the eye on the table to move it."));
}

fn reach(ui: &mut Ui, auditor: &mut Auditor) {
    class(ui, auditor);
    side(ui, auditor);
    if auditor.audit.classes()[auditor.class()].jump.is_some() {
        fields::choose(ui, &mut auditor.pace, [(Pace::OnFoot, "On foot"), (Pace::Jumping, "With jumps")]);
    }
    ui.label(muted("The first round in which it can get to each place, if it does nothing but move."));
}

fn risk(ui: &mut Ui, auditor: &mut Auditor) {
    let rules: Vec<_> = auditor.audit.risky_rules().map(|(index, rule)| (Some(index), rule.name.clone())).collect();
    if rules.is_empty() {
        ui.label(muted("No rule in force makes one place more dangerous than another. Hazards are under World."));
    } else {
        picker(ui, "audit rule", &mut auditor.rule, [(None, "All hazards".into())].into_iter().chain(rules).collect());
        ui.label(muted("How often a model that stayed at each place would be caught, over the whole game."));
    }
}
