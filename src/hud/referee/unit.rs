//! A referee's changes to one unit.

use super::{Picked, Referee, stepper};
use crate::hud::widgets::{self, checkbox, muted, strong};
use bevy_egui::egui::{self, Align, Layout, RichText, Ui};
use farside_engine::game::{Health, Ruling, Status, Table, UnitId};

pub(super) fn edit(ui: &mut Ui, referee: &mut Referee, table: &Table, unit: UnitId, model: usize) -> Option<Ruling> {
    let (piece, figurines) = (table.piece(unit), &table.miniature(unit).figurines);
    let mut ruling = None;
    ui.spacing_mut().button_padding = egui::vec2(7.0, 3.0);
    ui.spacing_mut().item_spacing.x = 4.0;
    ui.horizontal(|ui| {
        widgets::emblem(ui, table.side(unit));
        ui.label(strong(table.name(unit), 14.0));
        if figurines.len() > 1 {
            for (index, (figurine, state)) in figurines.iter().zip(&piece.models).enumerate() {
                let number = RichText::new((index + 1).to_string());
                let number = if state.fate.is_some() { number.strikethrough().weak() } else { number };
                ui.selectable_value(&mut referee.picked, Some(Picked::Model(unit, index)), number)
                    .on_hover_text(&figurine.kind);
            }
            checkbox(ui, &mut referee.singly, "Move this model alone");
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui.add_enabled(piece.alive(), egui::Button::new("Remove")).clicked() {
                ruling = Some(Ruling::Remove(unit));
            }
        });
    });
    ui.horizontal(|ui| {
        let (state, full) = (piece.models[model], figurines[model].full);
        let now = if state.fate.is_some() { Health::default() } else { state.health };
        let mut armor = 0;
        if full.armor > 0 {
            let bounds = [now.armor > 0, now.armor < full.armor && now.structure > 0];
            armor = stepper(ui, format!("Armor {}/{}", now.armor, full.armor), bounds);
            ui.add_space(8.0);
        }
        let structure = stepper(
            ui,
            format!("{} {}/{}", table.stage.ruleset.words().structure, now.structure, full.structure),
            [now.structure > 0, now.structure < full.structure],
        );
        if (armor, structure) != (0, 0) {
            let health = Health {
                armor: now.armor.saturating_add_signed(armor),
                structure: now.structure.saturating_add_signed(structure),
            };
            ruling = Some(Ruling::SetHealth { unit, model, health });
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for (label, degrees) in [("45° ⟳", 45.0), ("5°", 5.0), ("−5°", -5.0), ("⟲ 45°", -45.0)] {
                if ui.add_enabled(piece.in_play(), egui::Button::new(label)).clicked() {
                    ruling = Some(Ruling::Face { unit, facing: piece.facing.turned(degrees) });
                }
            }
            ui.label(muted("Turn"));
        });
    });
    ui.horizontal_wrapped(|ui| {
        for status in Status::all(table.stage.ruleset).iter().copied() {
            let button = egui::Button::new(RichText::new(status.to_string()).size(12.0)).selected(piece.has(status));
            if ui.add_enabled(piece.alive(), button).on_hover_text(status.meaning(table.stage.ruleset)).clicked() {
                ruling = Some(Ruling::Mark { unit, status, on: !piece.has(status) });
            }
        }
        if table.links.iter().any(|link| link.to == unit)
            && ui.button("Release").on_hover_text("End its tethers and marks").clicked()
        {
            ruling = Some(Ruling::Release(unit));
        }
    });
    ruling
}
