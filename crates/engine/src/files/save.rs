//! Saves. One holds everything, so opening it runs no rule and reads no other file.

use super::paths::{anchor, is_remote, relate};
use super::{Kind, Problem, Problems, Source, value_text, write_value};
use crate::game::{Game, OwnFile, Session, Stage};
use std::path::Path;

pub fn save_text(session: &Session) -> Result<String, ron::Error> {
    value_text(Kind::Save, session)
}

/// Its paths start from its own folder, so that it can be moved or sent along with the files that it names.
pub fn write_save(session: &Session, path: &Path) -> Result<(), Problem> {
    let (mut session, folder) = (session.clone(), path.parent().unwrap_or(path));
    session.origin.iter_mut().for_each(|recipe| recipe.relate(folder));
    session.game_mut().change_paths(|path| relate(path, folder));
    write_value(Kind::Save, &session, path)
}

pub fn load_save(path: &Path) -> Result<Session, Problems> {
    Source::read(path)?.session()
}

impl Source {
    pub fn session(&self) -> Result<Session, Problems> {
        let mut session = self.restore(Session::check_soundness)?;
        session.origin.take_if(|recipe| recipe.anchor(self).is_err());
        session.game_mut().change_paths(|path| if is_remote(path) { path.clear() } else { anchor(path, &self.folder) });
        Ok(session)
    }
}

impl Game {
    /// Those of its rules' files, its sculpts and its mat.
    pub fn change_paths(&mut self, change: impl Fn(&mut String)) {
        let has_paths = |stage: &Stage| !stage.rule_files.is_empty() || !stage.own_files().is_empty();
        for stage in self.stages_mut().filter(|stage| has_paths(stage)).map(std::sync::Arc::make_mut) {
            stage.rule_files.iter_mut().for_each(|(_, path)| change(path));
            for file in stage.own_files_mut() {
                let mut path = String::from(file.clone());
                change(&mut path);
                *file = OwnFile::from(path);
            }
        }
    }
}
