use super::{Next, modal};
use crate::hud::theme::GOOD;
use crate::hud::widgets::warning;
use crate::hud::widgets::{muted, primary, secondary};
use crate::play::SaveFolder;
use bevy_egui::egui::{self, RichText, Ui};
use farside_engine::files::{Problem, load_save};
use std::path::{Path, PathBuf};

const WIDTH: f32 = 420.0;

pub struct SaveForm {
    name: String,
    result: Option<Result<PathBuf, String>>,
}

/// Whether Enter was pressed in it.
fn name_field(ui: &mut Ui, name: &mut String, hint: &str) -> bool {
    let field = ui.add(egui::TextEdit::singleline(name).hint_text(hint).desired_width(f32::INFINITY).margin(6));
    let entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
    if ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
    entered
}

impl SaveForm {
    /// `when` is how far the game has got.
    pub fn named(game: &str, when: &str) -> Self {
        Self { name: format!("{}, {when}", SaveFolder::tidy(game)), result: None }
    }

    pub fn show(
        &mut self,
        ctx: &egui::Context,
        folder: &SaveFolder,
        write: impl FnOnce(&Path) -> Result<(), Problem>,
    ) -> Next {
        modal(ctx, "Save the game", WIDTH, |ui| {
            if let Some(Ok(path)) = &self.result {
                ui.label(RichText::new(format!("Saved as {}", path.display())).color(GOOD));
                return if ui.add(primary("Back to the game")).clicked() { Next::Close } else { Next::Stay };
            }
            let entered = name_field(ui, &mut self.name, "A name, or a full path");
            let path = folder.path_for(&self.name);
            let taken = path.exists();
            ui.label(muted(if taken {
                "There is already a save of that name.".into()
            } else {
                path.display().to_string()
            }));
            if let Some(Err(failure)) = &self.result {
                ui.label(warning(failure));
            }
            let named = !self.name.trim().is_empty();
            let buttons = ui.horizontal(|ui| {
                (
                    ui.add_enabled(named, primary(if taken { "Replace it" } else { "Save" })).clicked(),
                    ui.add(secondary("Cancel")).clicked(),
                )
            });
            let (save, cancel) = buttons.inner;
            if save || (entered && named && !taken) {
                self.result = Some(folder.write(&path, write).map(|()| path).map_err(|problem| problem.to_string()));
            }
            if cancel { Next::Close } else { Next::Stay }
        })
    }
}

pub struct SaveList {
    saves: Vec<PathBuf>,
    typed: String,
    failure: Option<String>,
}

impl SaveList {
    pub fn new(folder: &SaveFolder) -> Self {
        Self { saves: folder.saves(), typed: String::new(), failure: None }
    }

    pub fn show(&mut self, ctx: &egui::Context, folder: &SaveFolder) -> Next {
        modal(ctx, "Load a game", WIDTH, |ui| {
            let (mut chosen, mut replay) = (None, false);
            ui.label(muted(format!(
                "{} {}",
                if self.saves.is_empty() { "There are no saves in" } else { "Newest first, from" },
                folder.0.display()
            )));
            egui::ScrollArea::vertical().max_height(300.0).show(ui, |ui| {
                for path in &self.saves {
                    let name = path.file_stem().unwrap_or_default().to_string_lossy();
                    ui.horizontal(|ui| {
                        let open = secondary(&name).truncate().right_text("");
                        let opened = ui.add_sized([WIDTH - 86.0, 32.0], open).clicked();
                        replay |= ui.add(secondary("Replay")).on_hover_text("Look through it from its start").clicked();
                        if opened || (replay && chosen.is_none()) {
                            chosen = Some(path.clone());
                        }
                    });
                }
            });
            if name_field(ui, &mut self.typed, "Or type a full path, and press Enter") {
                chosen = Some(if Path::new(self.typed.trim()).is_file() {
                    self.typed.trim().into()
                } else {
                    folder.path_for(&self.typed)
                });
            }
            match chosen.map(|path| load_save(&path)) {
                Some(Ok(session)) if replay => return Next::Replay(Box::new(session)),
                Some(Ok(session)) => return Next::Begin(Box::new(session)),
                Some(Err(problems)) => self.failure = Some(problems.to_string()),
                None => {}
            }
            self.failure.iter().for_each(|failure| drop(ui.label(warning(failure))));
            if ui.add(secondary("Cancel")).clicked() { Next::Close } else { Next::Stay }
        })
    }
}
