//! Writing a file without destroying those that it was made from.

use crate::failure::Failure;
use farside_engine::files::{Kind, Problem, Source, file_in, write_save};
use farside_engine::game::Session;
use std::path::{Path, PathBuf};

/// The files that a call names. Those that they name in turn are of other kinds than its output, which protects them.
#[derive(Clone)]
pub struct Inputs(Vec<PathBuf>);

impl Inputs {
    /// Names that are not files, such as built-in ids, are passed over.
    pub fn new(names: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        let file = |name: &Path| name.to_str().map_or(Some(name.into()), |name| file_in(Path::new(""), name));
        Self(names.into_iter().filter_map(|name| file(name.as_ref())?.canonicalize().ok()).collect())
    }

    pub fn and(self, others: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        Self([self.0, Self::new(others).0].concat())
    }

    /// Whether a file of that kind, or of none of ours, may be written there. It replaces no file of another of our
    /// kinds, and no input but the save or the campaign that is being continued.
    pub fn spare(&self, output: &Path, kind: Option<Kind>) -> Result<(), Problem> {
        let there = output.is_file().then(|| Source::read(output).ok()?.kind()).flatten();
        let is_input = output.canonicalize().is_ok_and(|path| self.0.contains(&path));
        let cause = match there {
            Some(there) if Some(there) == kind && there.is_record() => return Ok(()),
            _ if is_input => "is an input".into(),
            Some(there) if Some(there) != kind => format!("holds a {}", there.noun()),
            _ => return Ok(()),
        };
        Err(Problem::new(output.display(), format!("that file {cause}; give another name")))
    }

    /// As [`Self::spare`], for an output that the call itself names.
    pub fn refuse(&self, output: &Path, kind: Option<Kind>) -> Result<(), Failure> {
        self.spare(output, kind).map_err(|problem| Failure::Call(problem.to_string()))
    }

    pub fn save(&self, session: &Session, path: &Path) -> Result<(), Problem> {
        self.spare(path, Some(Kind::Save))?;
        write_save(session, path)
    }
}
