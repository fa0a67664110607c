//! The force as a whole: its name and size, its limits, its units, and what is to be done with it.

use super::{Bench, Builder, Dialog, Draft, Setup};
use crate::app::Screen;
use crate::hud::Desk;
use crate::hud::theme::{DANGER, GOOD, MUTED, bold};
use crate::hud::widgets::{caption, checkbox, gauge, primary, secondary, strong};
use crate::screens::parts::{self, wide};
use bevy_egui::egui::{self, Align, Layout, RichText, Ui};
use farside_engine::files::load_force;
use farside_engine::game::Side;
use farside_engine::id::LONGEST_NAME;
use farside_engine::lists::Design;

pub fn show<C: Bench>(ui: &mut Ui, builder: &mut Builder<C>, setup: &mut Setup, desk: &mut Desk) {
    ui.horizontal(|ui| {
        ui.label(parts::title("Forces"));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| files(ui, builder, desk));
    });
    ui.spacing_mut().interact_size.y = 24.0;
    setup.game_switch(ui);
    let name = egui::TextEdit::singleline(&mut builder.draft.force.name).font(bold(15.0)).char_limit(LONGEST_NAME);
    ui.add(name.desired_width(f32::INFINITY).margin(5));
    C::heading(ui, builder);
    builder.review.muster.whole.loads.iter().for_each(|load| gauge(ui, *load));
    egui::Panel::bottom("verdict").frame(egui::Frame::NONE).show_separator_line(false).show(ui, |ui| {
        ui.add_space(6.0);
        verdict(ui, builder);
        actions(ui, builder, setup, desk);
    });
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        ui.label(caption("Units"));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| C::additions(ui, builder));
    });
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| C::roster(ui, builder));
}

fn files<C: Bench>(ui: &mut Ui, builder: &mut Builder<C>, desk: &Desk) {
    ui.spacing_mut().item_spacing.x = 3.0;
    ui.spacing_mut().button_padding.x = 7.0;
    if C::IMPORTER.is_some() && ui.button("Import").on_hover_text("Read a list from the publisher's Hangar").clicked() {
        builder.dialog = Some(Dialog::import());
    }
    ui.menu_button("Open ⏷", |ui| {
        egui::ScrollArea::vertical().max_height(520.0).show(ui, |ui| {
            for listing in desk.armory.forces_for(C::RULESET) {
                let entry = egui::Button::new(listing.title()).wrap_mode(egui::TextWrapMode::Extend);
                if ui.add(entry).on_hover_text(listing.summary()).clicked() {
                    match load_force(&listing.reference, C::of(&desk.armory)) {
                        Ok(file) => builder.open(Draft::of(file.force, file.catalog, listing.path.clone())),
                        Err(problems) => builder.message = Some(Err(problems.to_string())),
                    }
                }
            }
        });
    });
    if ui.button("New").clicked() {
        builder.open(Draft::blank(C::of(&desk.armory)));
    }
}

fn verdict<C: Bench>(ui: &mut Ui, builder: &mut Builder<C>) {
    let (force, muster) = (&mut builder.draft.force, &builder.review.muster);
    egui::ScrollArea::vertical().id_salt("notes").max_height(96.0).show(ui, |ui| {
        let small = |ui: &mut Ui, text: String, ink| ui.label(RichText::new(text).small().color(ink));
        for (unit, fault) in muster.faults() {
            let name = unit.and_then(|index| force.units.get(index)).map_or(force.name.as_str(), Design::name);
            small(ui, format!("⚠ {name}: {}.", fault.cause), DANGER);
        }
        if !force.not_simulated.is_empty() {
            small(ui, format!("Not simulated: {}.", force.not_simulated.join("; ")), MUTED);
        }
        parts::message(ui, &builder.message);
    });
    if muster.faults().next().is_none() {
        ui.label(strong("✔ A legal force", 13.0).color(GOOD));
    } else if muster.faults().all(|(_, fault)| fault.waivable) {
        checkbox(ui, &mut force.waive_limits, "Play it over its limits");
    }
}

fn actions<C: Bench>(ui: &mut Ui, builder: &mut Builder<C>, setup: &mut Setup, desk: &mut Desk) {
    let playable = builder.review.muster.faults().all(|(_, fault)| fault.waivable && builder.draft.force.waive_limits);
    let saved = builder.draft.path.is_some() && !builder.draft.is_changed();
    ui.columns_const(|[play, save, back]| {
        let button = |ui: &mut Ui, enabled, button| wide(ui, enabled, 34.0, button);
        if button(save, !saved, secondary(if saved { "Saved" } else { "Save" })).clicked() {
            builder.save(&mut desk.armory);
        }
        let chosen = button(play, playable, primary("Play it")).on_hover_text("Save it, and give it to the first side");
        if chosen.on_disabled_hover_text("Mend what is marked first").clicked()
            && (saved || builder.save(&mut desk.armory))
        {
            setup.options.forces[Side::First] = builder.draft.path.as_ref().map(|path| path.to_string_lossy().into());
            desk.screen.set(Screen::Menu);
        }
        if button(back, true, secondary("Back")).clicked() {
            desk.screen.set(Screen::Menu);
        }
    });
}
