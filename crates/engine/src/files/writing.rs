//! Writing files. Each is replaced whole or not at all, whatever stops the program or fills the disk.

use super::text::ron_options;
use super::{Kind, Problem};
use crate::limits::LARGEST_FILE_MB;
use atomic_write_file::AtomicWriteFile;
use ron::ser::PrettyConfig;
use serde::Serialize;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

fn unsaved(path: &Path, cause: impl Display) -> Problem {
    Problem::new(path.display(), format!("cannot be saved: {cause}"))
}

/// The new file takes the old one's place by a rename, which would as readily replace a device, a link or a file that
/// is marked read-only.
fn open(path: &Path) -> io::Result<AtomicWriteFile> {
    match path.metadata() {
        Ok(old) if !old.is_file() => Err(io::Error::other("it is a folder or a device, and not a plain file")),
        Ok(old) if old.permissions().readonly() => Err(io::Error::other("it is marked read-only")),
        Ok(_) => AtomicWriteFile::open(path.canonicalize()?),
        Err(_) => AtomicWriteFile::open(path),
    }
}

/// Whether a file could be written, so that a slip in its path is told before the work and not after.
pub fn check_writable(path: &Path) -> Result<(), Problem> {
    open(path).and_then(AtomicWriteFile::discard).map_err(|error| unsaved(path, error))
}

pub fn write_bytes(bytes: &[u8], path: &Path) -> Result<(), Problem> {
    let written = open(path).and_then(|mut file| file.write_all(bytes).and_then(|()| file.commit()));
    written.map_err(|error| unsaved(path, error))
}

pub fn copy_file(from: &Path, to: &Path) -> Result<(), Problem> {
    write_bytes(&std::fs::read(from).map_err(|error| unsaved(to, error))?, to)
}

/// For a file that Farside is to read again.
pub fn write_text(text: &str, path: &Path) -> Result<(), Problem> {
    let most = Kind::of(text).map_or(LARGEST_FILE_MB, Kind::largest_mb);
    if text.len() > most << 20 {
        return Err(unsaved(path, format!("at over {most} MB it could not be read back")));
    }
    write_bytes(text.as_bytes(), path)
}

pub(super) fn write_ron(text: Result<String, ron::Error>, path: &Path) -> Result<(), Problem> {
    write_text(&text.map_err(|error| unsaved(path, error))?, path)
}

/// A plain value as a file of that kind. A record of play is large and not for editing, so it is written tightly.
pub fn value_text(kind: Kind, value: &impl Serialize) -> Result<String, ron::Error> {
    let style = PrettyConfig::new().new_line("\n");
    let style = if kind.is_record() { style.depth_limit(4).indentor(" ") } else { style };
    Ok(format!("{kind}{}\n", ron_options().to_string_pretty(value, style)?))
}

pub fn write_value(kind: Kind, value: &impl Serialize, path: &Path) -> Result<(), Problem> {
    write_ron(value_text(kind, value), path)
}

/// With any that it lies in.
pub fn make_folder(folder: &Path) -> Result<(), Problem> {
    std::fs::create_dir_all(folder).map_err(|error| Problem::new(folder.display(), format!("cannot be made: {error}")))
}
