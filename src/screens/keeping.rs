//! How the force builder and the nation builder keep a player's work.

use crate::hud::widgets::{primary, secondary};
use crate::hud::{Next, modal};
use bevy_egui::egui;
use farside_engine::files::{Problem, Source, copy_file, make_folder};
use std::path::{Path, PathBuf};

/// Saves to its own path, or else to a new one in the folder, and says so. `ours` is the text that was last written
/// there: a file that differs was edited by hand, and is backed up first.
pub fn save(
    folder: &Path,
    own: Option<PathBuf>,
    name: &str,
    ours: Option<String>,
    write: impl FnOnce(&Path) -> Result<(), Problem>,
) -> Result<(PathBuf, String), Problem> {
    make_folder(folder)?;
    let path = own.unwrap_or_else(|| unused_path(folder, name, "ron"));
    let mut note = String::new();
    if path.exists() && Source::read(&path).ok().map(|source| source.text) != ours {
        let backup = unused_path(folder, &path.file_stem().unwrap_or_default().to_string_lossy(), "bak");
        copy_file(&path, &backup)?;
        note = format!(" It had been edited by hand, so the old file is kept as {}.", backup.display());
    }
    write(&path)?;
    let message = format!("Saved as {}.{note}", path.display());
    Ok((path, message))
}

/// Keeps unsaved work in a file of its own, so that closing the window does not lose it.
pub fn keep_aside(file: &Path, unsaved: bool, write: impl FnOnce(&Path) -> Result<(), Problem>) -> Result<(), Problem> {
    match (unsaved, file.exists()) {
        (true, _) => make_folder(&file.with_file_name("")).and_then(|()| write(file)),
        (false, true) => std::fs::remove_file(file).map_err(|error| Problem::new(file.display(), error)),
        (false, false) => Ok(()),
    }
}

/// A name, as a file's.
pub fn stem(name: &str) -> String {
    let words = name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let words: Vec<String> = words.map(str::to_lowercase).collect();
    if words.is_empty() { "unnamed".into() } else { words.join("-") }
}

fn unused_path(folder: &Path, name: &str, extension: &str) -> PathBuf {
    let stem = stem(name);
    let stems = std::iter::once(stem.clone()).chain((2..).map(|number| format!("{stem}-{number}")));
    stems.map(|stem| folder.join(format!("{stem}.{extension}"))).find(|path| !path.exists()).unwrap_or_default()
}

#[derive(Clone, Copy, PartialEq)]
pub enum Answer {
    Save,
    Discard,
    Cancel,
}

/// Before unsaved work is replaced. Nothing, until the player has said.
pub fn ask_to_save(ctx: &egui::Context, kind: &str, name: &str) -> Option<Answer> {
    let mut answer = Answer::Cancel;
    let next = modal(ctx, &format!("Save this {kind} first?"), 380.0, |ui| {
        ui.label(format!("{name} has changes that are not saved."));
        let buttons = [primary("Save it"), secondary("Discard them"), secondary("Cancel")];
        let clicks = ui.horizontal(|ui| buttons.map(|button| ui.add(button).clicked())).inner;
        let Some(index) = clicks.iter().position(|clicked| *clicked) else { return Next::Stay };
        answer = [Answer::Save, Answer::Discard, Answer::Cancel][index];
        Next::Close
    });
    matches!(next, Next::Close).then_some(answer)
}
