//! Saves. One holds everything, so opening it runs no rule and reads no other file.

use super::source::{LARGEST_FILE, options};
use super::{Problem, Problems, Source};
use crate::game::Session;
use atomic_write_file::AtomicWriteFile;
use std::{io::Write, path::Path};

pub fn save_text(session: &Session) -> Result<String, ron::Error> {
    compact_text("Save", session)
}

fn compact_text(kind: &str, value: &impl serde::Serialize) -> Result<String, ron::Error> {
    let style = ron::ser::PrettyConfig::new().depth_limit(4).indentor(" ");
    Ok(format!("{kind}{}\n", options().to_string_pretty(value, style)?))
}

/// As [`write_value`], for a large one that nobody is meant to edit.
pub fn write_compactly(kind: &str, value: &impl serde::Serialize, path: &Path) -> Result<(), Problem> {
    write_text(compact_text(kind, value), path)
}

/// The file is replaced whole or not at all.
pub fn write_save(session: &Session, path: &Path) -> Result<(), Problem> {
    write_text(save_text(session), path)
}

/// Writes a plain value as a file of that kind, whole or not at all.
pub fn write_value(kind: &str, value: &impl serde::Serialize, path: &Path) -> Result<(), Problem> {
    write_text(value_text(kind, value), path)
}

pub fn value_text(kind: &str, value: &impl serde::Serialize) -> Result<String, ron::Error> {
    Ok(format!("{kind}{}\n", options().to_string_pretty(value, ron::ser::PrettyConfig::new())?))
}

pub(super) fn write_text(text: Result<String, ron::Error>, path: &Path) -> Result<(), Problem> {
    match text.map_err(|error| unsaved(path, error))? {
        text if text.len() as u64 > LARGEST_FILE => {
            Err(unsaved(path, format!("at over {} MB it could not be read back", LARGEST_FILE >> 20)))
        }
        text => write_bytes(text.as_bytes(), path),
    }
}

/// The file is replaced whole or not at all.
pub fn write_bytes(bytes: &[u8], path: &Path) -> Result<(), Problem> {
    let write = || {
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    };
    write().map_err(|error| unsaved(path, error))
}

fn unsaved(path: &Path, cause: impl std::fmt::Display) -> Problem {
    Problem::new(path.display(), format!("cannot be saved: {cause}"))
}

/// With any that it lies in.
pub fn make_folder(folder: &Path) -> Result<(), Problem> {
    std::fs::create_dir_all(folder).map_err(|error| Problem::new(folder.display(), format!("cannot be made: {error}")))
}

pub fn load_save(path: &Path) -> Result<Session, Problems> {
    Source::read(path)?.session()
}

impl Source {
    pub fn session(&self) -> Result<Session, Problems> {
        let session: Session = self.parse()?;
        session
            .check_soundness()
            .map_err(|cause| Problem::new(&self.name, format!("this save is damaged: {cause}")))?;
        Ok(session)
    }
}
