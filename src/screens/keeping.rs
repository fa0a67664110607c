//! How a screen keeps a player's work.

use super::parts::Message;
use farside_engine::files::{Problem, Problems, Source, copy_file, make_folder};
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

/// What an earlier window kept aside, if anything. A file that no longer opens is renamed, since the next change would
/// take its place.
pub fn recover<T>(file: &Path, read: impl FnOnce(&Source) -> Result<T, Problems>) -> Result<Option<T>, String> {
    let work = file.exists().then(|| read(&Source::read(file)?)).transpose();
    work.map_err(|problems| {
        let kept = unused_path(&file.with_file_name(""), "unreadable", "bak");
        let kept = std::fs::rename(file, &kept).map_or(file.into(), |()| kept);
        format!("Your unsaved work no longer opens. It is in {}.\n{problems}", kept.display())
    })
}

pub fn greeting<T>(recovered: &Option<Result<T, String>>, kind: &str) -> Message {
    let recovered = recovered.as_ref()?.as_ref();
    Some(recovered.map(|_| format!("This is the {kind} that you had not saved.")).map_err(Clone::clone))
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
