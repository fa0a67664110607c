//! The two sides: their forces, and the units that start on the table.

use super::super::{Editor, Held, Setup, fields, options};
use crate::hud::Desk;
use crate::hud::widgets::{self, muted, side_color, strong};
use bevy_egui::egui::{self, Align, AtomExt, Layout, Ui};
use farside_engine::files::{Part, Party};
use farside_engine::game::{Berth, Side};

pub fn show(ui: &mut Ui, editor: &mut Editor, setup: &mut Setup, desk: &Desk) {
    for side in Side::BOTH {
        ui.push_id(side, |ui| {
            ui.add_space(4.0);
            name(ui, side, editor);
            force(ui, side, editor, desk);
            fields::row(ui, "Played by", |ui| widgets::player_picker(ui, side, &mut setup.players[side]));
            if editor.draft.blueprint().sides[side].force.is_none() {
                (0..editor.draft.blueprint().sides[side].units.len()).for_each(|index| unit(ui, side, index, editor));
                ui.menu_button("+ Add a unit", |ui| reinforcements(ui, side, editor, desk));
            } else if ui.button("Place or change its units").on_hover_text("Copies the force into this board").clicked()
            {
                let mut failure = None;
                editor
                    .draft
                    .change("List the units", |blueprint| failure = blueprint.spell_out(side, &options(desk)).err());
                failure.into_iter().for_each(|problems| editor.warn(problems));
            }
            ui.separator();
        });
    }
    ui.label(muted(
        "A unit that is not placed deploys when the game begins. To design units, use Build your own in the menu.",
    ));
}

fn name(ui: &mut Ui, side: Side, editor: &mut Editor) {
    let party = &editor.draft.blueprint().sides[side];
    let mut name = party.name.clone().unwrap_or_else(|| editor.bench.trial.game.table().stage.sides[side].clone());
    ui.horizontal(|ui| {
        widgets::emblem(ui, side);
        ui.visuals_mut().override_text_color = Some(side_color(side));
        if fields::text(ui, &mut name) {
            editor.draft.change("Rename a side", |blueprint| blueprint.sides[side].name = Some(name));
        }
    });
}

fn force(ui: &mut Ui, side: Side, editor: &mut Editor, desk: &Desk) {
    let (chosen, ruleset) = (editor.draft.blueprint().sides[side].force.clone(), editor.draft.blueprint().ruleset);
    let listed = desk.armory.forces.iter().find(|listing| Some(&listing.reference) == chosen.as_ref());
    let title = listed.map(|listing| listing.title()).or(chosen.clone()).unwrap_or("Its own list".into());
    let picker = egui::ComboBox::from_id_salt("force").width(ui.available_width()).height(460.0).truncate();
    picker.selected_text(title).show_ui(ui, |ui| {
        for listing in desk.armory.forces_for(ruleset) {
            let entry = ui.selectable_label(Some(&listing.reference) == chosen.as_ref(), listing.title());
            if entry.on_hover_text(listing.summary()).clicked() {
                editor
                    .draft
                    .change("Change a force", |blueprint| blueprint.sides[side] = Party::of_force(&listing.reference));
                editor.held = None;
            }
        }
    });
}

fn unit(ui: &mut Ui, side: Side, index: usize, editor: &mut Editor) {
    let (part, unit) = (Part::Unit(side, index), editor.draft.blueprint().sides[side].units[index].clone());
    let miniature = editor.miniature(unit.name());
    let (kind, berth) = miniature.map(|own| (own.kind.clone(), own.opening.berth)).unzip();
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let is_held = editor.held == Some(Held::Unit(part));
            match berth {
                Some(Berth::Aboard(_)) => _ = ui.label(muted("aboard")),
                Some(Berth::OffTable) => _ = ui.label(muted("off table")),
                _ if unit.placement().is_some() => _ = ui.label(muted("placed")),
                _ if ui.add(egui::Button::new("Place").small().selected(is_held)).clicked() => {
                    editor.held = (!is_held).then_some(Held::Unit(part));
                }
                _ => {}
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let words = (strong(unit.name(), 12.5), muted(kind.unwrap_or_default()).atom_shrink(true));
                if ui
                    .add(egui::Button::selectable(editor.draft.selection.contains(&part), words).small().truncate())
                    .clicked()
                {
                    editor.draft.pick(part, ui.input(|input| input.modifiers.shift));
                }
            });
        });
    });
}

/// Any unit of any force.
fn reinforcements(ui: &mut Ui, side: Side, editor: &mut Editor, desk: &Desk) {
    for listing in desk.armory.forces_for(editor.draft.blueprint().ruleset) {
        ui.menu_button(listing.name(), |ui| {
            match editor.draft.blueprint().muster(&listing.reference, &options(desk)) {
                Err(problems) => _ = ui.label(muted(problems.to_string())),
                Ok((party, catalogs)) => {
                    if let Some(unit) = party.units.into_iter().filter(|unit| ui.button(unit.name()).clicked()).last() {
                        editor.draft.change("Add a unit", |blueprint| blueprint.enlist(side, vec![unit], catalogs));
                    }
                }
            }
        });
    }
}
