//! New, open, save and export.

use super::{Draft, Founder};
use crate::hud::theme::{ACCENT, PANEL};
use crate::hud::widgets::{caption, strong};
use crate::screens::dialogs::{Answer, Picked, Picker, ask_to_save, spare};
use crate::screens::keeping;
use bevy_egui::egui::{self, Ui};
use farside_campaign::nation::{Nation, built_in_nations, open_nation, sheet};
use farside_cli::folders;
use farside_engine::files::write_bytes;
use std::path::Path;

pub enum Dialog {
    Open(Picker),
    Export(Picker),
    /// With the nation that would take the place of the unsaved one.
    Discard(Box<Draft>),
}

impl Founder {
    /// Takes up another nation, once the player has said what is to become of unsaved work.
    pub fn open(&mut self, draft: Draft) {
        if self.draft.is_changed() { self.dialog = Some(Dialog::Discard(Box::new(draft))) } else { self.draft = draft }
    }

    /// By a built-in id or a path.
    fn load(&mut self, name: &str) {
        match open_nation(name).and_then(|source| Draft::read(&source)) {
            Ok(draft) => self.open(draft),
            Err(problems) => self.message = Some(Err(problems.to_string())),
        }
    }

    fn save(&mut self) -> bool {
        let saved = self.draft.save(&folders::nations());
        let saved = saved.and_then(|message| self.draft.keep_aside(&Draft::aside_file()).map(|()| message));
        self.message.insert(saved.map_err(|problem| problem.to_string())).is_ok()
    }

    fn export(&self, nation: &Nation, path: &Path) -> Result<String, String> {
        spare(path, self.draft.path.as_deref())?;
        write_bytes(sheet(nation).as_bytes(), path).map_err(|problem| problem.to_string())?;
        Ok(format!("The sheet is in {}.", path.display()))
    }

    /// From right to left.
    pub(super) fn tools(&mut self, ui: &mut Ui, nation: &Nation) {
        let saved = self.draft.is_saved_in(&folders::nations());
        let save = egui::Button::new(strong("Save", 13.0).color(PANEL)).fill(ACCENT);
        let save = ui.add_enabled(!saved, if saved { egui::Button::new("Saved") } else { save });
        if save.on_hover_text("Keep it in your folder, where a campaign can find it").clicked() {
            self.save();
        }
        ui.menu_button("Forum sheet ⏷", |ui| {
            if ui.button("Copy it, in Markdown").clicked() {
                ui.ctx().copy_text(sheet(nation));
                self.message = Some(Ok("The sheet is on the clipboard.".into()));
            }
            if ui.button("Export it to a file…").clicked() {
                let picker =
                    Picker::to_save("Export the sheet", &folders::nations(), &keeping::stem(nation.name()), "md");
                self.dialog = Some(Dialog::Export(picker));
            }
        });
        ui.menu_button("Open ⏷", |ui| egui::ScrollArea::vertical().max_height(560.0).show(ui, |ui| self.shelf(ui)));
        if ui.button("New").clicked() {
            self.open(Draft::blank());
        }
    }

    fn shelf(&mut self, ui: &mut Ui) {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        if ui.button("From a file…").clicked() {
            self.dialog = Some(Dialog::Open(Picker::to_open("Open a nation", &folders::nations(), "Nations", "ron")));
        }
        let own = folders::own_nations();
        if !own.is_empty() {
            ui.label(caption("Yours"));
        }
        for path in own {
            if ui.button(Path::new(&path).file_stem().unwrap_or_default().to_string_lossy()).clicked() {
                self.load(&path);
            }
        }
        ui.label(caption("Built in"));
        for (id, nation) in built_in_nations() {
            let entry = ui.button(format!("{}, {}", nation.name(), nation.home()));
            if entry.on_hover_text(&nation.charter().blurb).clicked() {
                self.load(id);
            }
        }
    }

    pub(super) fn dialogs(&mut self, ctx: &egui::Context, nation: &Nation) {
        let Some(mut dialog) = self.dialog.take() else { return };
        let exporting = matches!(dialog, Dialog::Export(_));
        match dialog {
            Dialog::Open(ref mut picker) | Dialog::Export(ref mut picker) => match picker.show(ctx) {
                Picked::File(Ok(path)) if !exporting => self.load(&path.to_string_lossy()),
                Picked::File(path) => self.message = Some(path.and_then(|path| self.export(nation, &path))),
                Picked::NotYet => self.dialog = Some(dialog),
                Picked::Cancelled => {}
            },
            Dialog::Discard(next) => match ask_to_save(ctx, "nation", nation.name()) {
                None => self.dialog = Some(Dialog::Discard(next)),
                Some(answer) => {
                    if answer == Answer::Discard || (answer == Answer::Save && self.save()) {
                        self.draft = *next;
                    }
                }
            },
        }
    }
}
