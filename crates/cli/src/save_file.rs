//! Saving without destroying the files that a game was started from.

use crate::failure::Failure;
use farside_engine::files::{Problem, load_save, write_save};
use farside_engine::game::Session;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Inputs(Vec<PathBuf>);

impl Inputs {
    /// Names that are not files, such as built-in ids, are passed over.
    pub fn new<'a>(names: impl Iterator<Item = &'a Path>) -> Self {
        Self(names.filter_map(|name| name.canonicalize().ok()).collect())
    }

    pub fn and<'a>(self, others: impl IntoIterator<Item = &'a Path>) -> Self {
        Self([self.0, Self::new(others.into_iter()).0].concat())
    }

    /// For an export, which replaces none of them.
    pub fn refuse(&self, output: &Path) -> Result<(), Failure> {
        let cause = format!("{}: that file is an input; write to another", output.display());
        if self.include(output) { Err(Failure::Call(cause)) } else { Ok(()) }
    }

    pub fn include(&self, path: &Path) -> bool {
        path.canonicalize().is_ok_and(|path| self.0.contains(&path))
    }

    /// The one input that may be replaced is the save being continued.
    pub fn spare(&self, path: &Path) -> Result<(), Problem> {
        if self.include(path) && load_save(path).is_err() {
            return Err(Problem::new(
                path.display(),
                "this game was started from that file; save it under another name",
            ));
        }
        Ok(())
    }

    pub fn save(&self, session: &Session, path: &Path) -> Result<(), Problem> {
        self.spare(path)?;
        write_save(session, path)
    }
}
