//! The nation that is being built, and its file.

use crate::screens::keeping;
use farside_campaign::nation::{Charter, Population, charter_text, read_charter, write_charter};
use farside_campaign::space::Place;
use farside_cli::folders;
use farside_engine::files::{Problem, Problems, Source};
use std::path::{Path, PathBuf};

pub struct Draft {
    pub charter: Charter,
    /// The file that it was read from or saved to.
    pub path: Option<PathBuf>,
    /// As it was opened or last saved. None for one that is in no file.
    kept: Option<Charter>,
}

impl Draft {
    pub fn blank() -> Self {
        let charter = Charter::new("New Nation", Place::Saturn, Population::MinorState);
        Self { kept: Some(charter.clone()), charter, path: None }
    }

    /// It may be illegal.
    pub fn read(source: &Source) -> Result<Self, Problems> {
        let (charter, path) = (read_charter(source)?, Path::new(&source.name));
        Ok(Self { kept: Some(charter.clone()), charter, path: path.is_file().then(|| path.into()) })
    }

    pub fn is_changed(&self) -> bool {
        self.kept.as_ref() != Some(&self.charter)
    }

    /// Whether that folder holds it as it is.
    pub fn is_saved_in(&self, folder: &Path) -> bool {
        self.own_path(folder).is_some() && !self.is_changed()
    }

    fn own_path(&self, folder: &Path) -> Option<PathBuf> {
        self.path.clone().filter(|path| path.parent() == Some(folder))
    }

    /// Saves it in a folder, and says so. One that came from elsewhere is saved as a copy.
    pub fn save(&mut self, folder: &Path) -> Result<String, Problem> {
        let ours = self.kept.as_ref().and_then(charter_text);
        let write = |path: &Path| write_charter(&self.charter, path);
        let (path, message) = keeping::save(folder, self.own_path(folder), &self.charter.name, ours, write)?;
        (self.path, self.kept) = (Some(path), Some(self.charter.clone()));
        Ok(message)
    }

    pub fn aside_file() -> PathBuf {
        folders::nations().join("draft").join("nation.ron")
    }

    pub fn keep_aside(&self, file: &Path) -> Result<(), Problem> {
        keeping::keep_aside(file, self.is_changed(), |path| write_charter(&self.charter, path))
    }

    pub fn kept_aside(file: &Path) -> Result<Option<Self>, String> {
        keeping::recover(file, |source| Ok(Self { charter: read_charter(source)?, path: None, kept: None }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_illegal_nation_outlives_the_window_and_one_from_elsewhere_is_saved_as_a_copy() {
        let folder = std::env::temp_dir().join(format!("farside-nations-{}", std::process::id()));
        let (mut draft, aside) = (Draft::blank(), folder.join("aside.ron"));
        draft.charter.points.growth = 99;
        draft.keep_aside(&aside).unwrap();
        let recovered = Draft::kept_aside(&aside).unwrap().unwrap();
        let mut opened = Draft::read(&Source::read(&aside).unwrap()).unwrap();
        opened.charter.points.growth = 1;
        opened.save(&folder.join("own")).unwrap();
        let untouched = Draft::kept_aside(&aside).unwrap().unwrap();
        std::fs::remove_dir_all(&folder).unwrap();
        assert!(recovered.is_changed() && recovered.charter == draft.charter && untouched.charter == draft.charter);
        assert_eq!(opened.path, Some(folder.join("own").join("new-nation.ron")));
    }
}
