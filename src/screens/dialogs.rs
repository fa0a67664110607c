//! The questions that several screens ask: a choice among answers, and the name of a file.

use crate::hud::widgets::{file_dialog, primary, secondary};
use crate::hud::{Next, modal};
use bevy_egui::egui;
use egui_file_dialog::{DialogState, FileDialog};
use farside_engine::files::make_folder;
use std::path::{Path, PathBuf};

/// Nothing, until the player has said. Closing it gives the default answer, which must lose nothing.
pub fn ask<T: Copy + Default>(ctx: &egui::Context, title: &str, text: &str, answers: &[(T, &str)]) -> Option<T> {
    let mut given = None;
    let next = modal(ctx, title, 400.0, |ui| {
        ui.label(text);
        ui.horizontal(|ui| {
            for (index, (answer, words)) in answers.iter().enumerate() {
                if ui.add(if index == 0 { primary(words) } else { secondary(words) }).clicked() {
                    given = Some(*answer);
                }
            }
        });
        Next::Stay
    });
    given.or(matches!(next, Next::Close).then(T::default))
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Answer {
    Save,
    Discard,
    #[default]
    Cancel,
}

/// Before unsaved work is replaced.
pub fn ask_to_save(ctx: &egui::Context, kind: &str, name: &str) -> Option<Answer> {
    let answers = [(Answer::Save, "Save it"), (Answer::Discard, "Discard them"), (Answer::Cancel, "Cancel")];
    ask(ctx, &format!("Save this {kind} first?"), &format!("{name} has changes that are not saved."), &answers)
}

pub struct Picker {
    dialog: Box<FileDialog>,
    /// That of a file which is to be written.
    ending: Option<&'static str>,
}

pub enum Picked {
    NotYet,
    Cancelled,
    /// Or why that one may not be written.
    File(Result<PathBuf, String>),
}

impl Picker {
    /// `kind` names the files that have that ending.
    pub fn to_open(title: &str, folder: &Path, kind: &str, ending: &'static str) -> Self {
        let mut dialog = at(title, folder).add_file_filter_extensions(kind, vec![ending]).default_file_filter(kind);
        dialog.pick_file();
        Self { dialog: Box::new(dialog), ending: None }
    }

    pub fn to_save(title: &str, folder: &Path, stem: &str, ending: &'static str) -> Self {
        let mut dialog = at(title, folder).default_file_name(&format!("{stem}.{ending}"));
        dialog.save_file();
        Self { dialog: Box::new(dialog), ending: Some(ending) }
    }

    pub fn show(&mut self, ctx: &egui::Context) -> Picked {
        self.dialog.update(ctx);
        let picked = match (self.dialog.take_picked(), self.ending) {
            (Some(path), Some(ending)) => Picked::File(ending_in(ending, path)),
            (Some(path), None) => Picked::File(Ok(path)),
            (None, _) if *self.dialog.state() == DialogState::Open => return Picked::NotYet,
            (None, _) => Picked::Cancelled,
        };
        ctx.request_repaint();
        picked
    }
}

fn at(title: &str, folder: &Path) -> FileDialog {
    // If it cannot be made, the dialog says that it is not there.
    _ = make_folder(folder);
    file_dialog(title).initial_directory(folder.into())
}

/// The ending is added if it was left off. The dialog has not asked about that file, so it is never replaced.
fn ending_in(ending: &str, picked: PathBuf) -> Result<PathBuf, String> {
    if picked.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending)) {
        return Ok(picked);
    }
    let path = picked.with_added_extension(ending);
    if path.exists() { Err(format!("{} is there already. Pick it to replace it.", path.display())) } else { Ok(path) }
}

/// An export may not take the place of a file that it is made from.
pub fn spare<'a>(output: &Path, inputs: impl IntoIterator<Item = &'a Path>) -> Result<(), String> {
    let output_is = |input: &Path| output.canonicalize().is_ok_and(|path| input.canonicalize().ok() == Some(path));
    match inputs.into_iter().any(output_is) {
        true => Err(format!("{} is one of the files that this is made from. Give it another name.", output.display())),
        false => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_with_no_ending_gets_one_but_never_that_of_another_file() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR"));
        assert_eq!(ending_in("ron", folder.join("v1.2")), Ok(folder.join("v1.2.ron")));
        assert_eq!(ending_in("toml", folder.join("Cargo.toml")), Ok(folder.join("Cargo.toml")));
        assert!(ending_in("toml", folder.join("Cargo")).is_err());
    }

    #[test]
    fn an_input_is_spared_by_whatever_path_it_is_named() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR"));
        let input = folder.join("Cargo.toml");
        let outputs = ["src/../Cargo.toml", "Cargo.lock", "new.png"];
        assert_eq!(outputs.map(|name| spare(&folder.join(name), [&*input]).is_ok()), [false, true, true]);
    }
}
