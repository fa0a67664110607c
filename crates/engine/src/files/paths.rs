//! The paths that files hold: finding what they name, and keeping them true when a file is written elsewhere.

use crate::id::Id;
use std::path::{Component, Path, PathBuf};

/// On Windows, only to look at such a path would call the machine that it names.
pub(crate) fn is_remote(path: &str) -> bool {
    path.trim_start()
        .as_bytes()
        .first_chunk()
        .is_some_and(|start: &[u8; 2]| start.iter().all(|byte| b"/\\".contains(byte)))
}

pub(super) fn is_ron_file(path: &Path) -> bool {
    path.extension().is_some_and(|end| end.eq_ignore_ascii_case("ron")) && path.is_file()
}

/// In order of name. Hidden ones are left out: editors and copying tools leave those.
pub fn ron_files(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
    let names = entries.map(|entry| entry.file_name()).filter(|name| !name.as_encoded_bytes().starts_with(b"."));
    let mut files: Vec<PathBuf> = names.map(|name| folder.join(name)).filter(|path| is_ron_file(path)).collect();
    files.sort();
    files
}

/// The file that a name stands for. Its `.ron` may be left off, and its own letter case does not matter.
pub fn file_in(folder: &Path, name: &str) -> Option<PathBuf> {
    let path = folder.join(name);
    let exact = [path.clone(), folder.join(format!("{name}.ron"))];
    exact.into_iter().find(|path| path.exists() && !path.is_dir()).or_else(|| {
        let wanted = Id::new(path.file_name()?.to_str()?);
        let is_it = |file: &PathBuf| {
            [file.file_stem(), file.file_name()]
                .into_iter()
                .flatten()
                .any(|own| Id::new(&own.to_string_lossy()) == wanted)
        };
        ron_files(path.parent()?).into_iter().find(is_it)
    })
}

/// As [`file_in`], for a name that is written in a file, perhaps on another system and by a stranger.
pub(super) fn file_named(folder: &Path, name: &str) -> Option<PathBuf> {
    if is_remote(name) { None } else { file_in(folder, &name.trim().replace('\\', "/")) }
}

fn real(folder: &Path) -> Option<PathBuf> {
    dunce::canonicalize(Path::new(".").join(folder)).ok()
}

/// Makes a whole path one that starts from a folder, with `./` or `../`. Anything else, such as an id, stays.
pub(super) fn relate(path: &mut String, folder: &Path) {
    let whole = Path::new(path.as_str());
    let related = || {
        let inner = whole.parent().filter(|_| whole.is_absolute())?;
        let way = pathdiff::diff_paths(real(inner).unwrap_or(inner.into()), real(folder)?)?;
        let way = Path::new(if way.starts_with("..") { "" } else { "." }).join(way).join(whole.file_name()?);
        Some(way.to_str()?.replace(std::path::MAIN_SEPARATOR, "/"))
    };
    if let Some(related) = related() {
        *path = related;
    }
}

/// Undoes [`relate`].
pub(super) fn anchor(path: &mut String, folder: &Path) {
    let is_related = path.starts_with("./") || path.starts_with("../");
    let Some(mut whole) = real(folder).filter(|_| is_related) else { return };
    for step in Path::new(path.as_str()).components() {
        match step {
            Component::Normal(name) => whole.push(name),
            Component::ParentDir => _ = whole.pop(),
            _ => {}
        }
    }
    *path = whole.to_string_lossy().into();
}
