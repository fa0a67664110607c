//! Choosing the player's own sculpts and pictures, and word of those that are being read or cannot be.

use super::{file_dialog, muted, secondary};
use crate::hud::theme::{self};
use crate::hud::widgets::warning;
use crate::table::Cabinet;
use bevy::prelude::{Local, Res, Result};
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Align2, Ui};
use egui_file_dialog::FileDialog;
use farside_engine::game::{Axis, Medium, OwnFile, Sculpt};
use std::path::Path;
use std::sync::{Arc, Mutex};

const MOST_TROUBLES: usize = 4;

/// A button that names the file and opens a dialog, and one that clears it. Its path is from `folder` if it can be.
pub fn file_field(ui: &mut Ui, medium: Medium, file: &mut Option<OwnFile>, folder: Option<&Path>) {
    let (title, filter, stock) = match medium {
        Medium::Sculpt => ("Choose a sculpt", "STL or GLB", "Choose STL or GLB…"),
        Medium::Picture => ("Choose a picture for the mat", "PNG or JPEG", "Choose PNG or JPEG…"),
    };
    let id = egui::Id::new(title);
    let dialog: Arc<Mutex<FileDialog>> = ui.data_mut(|data| {
        data.get_temp_mut_or_insert_with(id, || {
            let known = move |path: &Path| medium.extensions().iter().any(|end| OwnFile::from(path).ends_in(end));
            let dialog = file_dialog(title).id(id);
            Arc::new(Mutex::new(
                dialog.add_file_filter(filter, egui_file_dialog::Filter::new(known)).default_file_filter(filter),
            ))
        })
        .clone()
    });
    let Ok(mut dialog) = dialog.lock() else { return };
    let name: String = file.as_ref().map_or(stock, OwnFile::name).into();
    let button = ui.scope(|ui| {
        ui.set_max_width(ui.available_width().min(170.0));
        ui.add(egui::Button::new(name).truncate())
    });
    if button.inner.on_hover_text(file.as_ref().map_or(title.into(), |file| file.path().to_string_lossy())).clicked() {
        dialog.pick_file();
    }
    if file.is_some() && ui.button("✖").on_hover_text("Use the stock one").clicked() {
        *file = None;
    }
    dialog.update(ui.ctx());
    if let Some(path) = dialog.take_picked() {
        let picked = file.insert(path.as_path().into());
        folder.into_iter().for_each(|folder| picked.relate(folder));
    }
}

/// The same for a sculpt, with the means to stand it the right way.
pub fn sculpt_field(ui: &mut Ui, sculpt: &mut Option<Sculpt>, folder: Option<&Path>) {
    let mut file = sculpt.as_ref().map(|sculpt| sculpt.file.clone());
    file_field(ui, Medium::Sculpt, &mut file, folder);
    if file.as_ref() != sculpt.as_ref().map(|sculpt| &sculpt.file) {
        *sculpt = file.map(Sculpt::new);
    }
    let Some(sculpt) = sculpt else { return };
    if ui.button("Turn").on_hover_text("A quarter turn, if it faces the wrong way").clicked() {
        sculpt.turn = sculpt.turn.turned(90.0);
    }
    if ui.button("Tip").on_hover_text("Stand it up, if it lies on its back or its face").clicked() {
        sculpt.up = sculpt.up.is_none().then(|| if sculpt.up() == Axis::Z { Axis::Y } else { Axis::Z });
    }
}

/// On every screen. Troubles that have been seen stay away until there is a new one.
pub fn show_news(mut contexts: EguiContexts, cabinet: Res<Cabinet>, mut seen: Local<Vec<String>>) -> Result {
    let (ctx, mut troubles) = (contexts.ctx_mut()?, cabinet.troubles());
    seen.retain(|trouble| troubles.contains(trouble));
    troubles.retain(|trouble| !seen.contains(trouble));
    let awaited = cabinet.awaited().map(OwnFile::name).min();
    if !theme::ready(ctx) || (troubles.is_empty() && awaited.is_none()) {
        return Ok(());
    }
    let area = egui::Area::new("own things".into()).order(egui::Order::Foreground).fade_in(false);
    area.anchor(Align2::CENTER_BOTTOM, [0.0, -crate::bars::BOTTOM - 16.0]).show(ctx, |ui| {
        theme::panel().show(ui, |ui| {
            ui.set_width(if troubles.is_empty() { 240.0 } else { 460.0 });
            awaited.into_iter().for_each(|name| _ = ui.label(format!("Reading {name}…")));
            for trouble in troubles.iter().take(MOST_TROUBLES) {
                ui.label(warning(trouble));
            }
            if troubles.len() > MOST_TROUBLES {
                ui.label(muted(format!("And {} more.", troubles.len() - MOST_TROUBLES)));
            }
            if !troubles.is_empty() && ui.add(secondary("OK")).clicked() {
                seen.append(&mut troubles);
            }
        })
    });
    Ok(())
}
