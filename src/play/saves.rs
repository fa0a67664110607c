//! Where saves are kept, and the autosave that follows every order.

use super::Play;
use bevy::prelude::*;

use farside_engine::files::{Problem, copy_file, make_folder, ron_files, write_save};
use farside_engine::game::{Session, Table};
use std::path::{Path, PathBuf};

#[derive(Resource, Clone)]
pub struct SaveFolder(pub PathBuf);

impl Default for SaveFolder {
    fn default() -> Self {
        Self(farside_cli::folders::saves())
    }
}

impl SaveFolder {
    pub fn autosave(&self) -> PathBuf {
        self.0.join("autosave.ron")
    }

    /// A plain name is kept in this folder; a full path goes where it says.
    pub fn path_for(&self, name: &str) -> PathBuf {
        let name = name.trim();
        self.0.join(if name.ends_with(".ron") { name.into() } else { format!("{name}.ron") })
    }

    /// The newest first.
    pub fn saves(&self) -> Vec<PathBuf> {
        let mut saves = ron_files(&self.0);
        saves.sort_by_cached_key(|path| std::cmp::Reverse(path.metadata().and_then(|data| data.modified()).ok()));
        saves
    }

    /// Makes this folder first, if the path is in it.
    pub fn write(&self, path: &Path, write: impl FnOnce(&Path) -> Result<(), Problem>) -> Result<(), Problem> {
        if path.starts_with(&self.0) {
            make_folder(&self.0)?;
        }
        write(path)
    }

    /// Saves a game that is about to be left for a branch, under a name that no file has.
    pub(super) fn set_aside(&self, session: &Session) -> Result<PathBuf, Problem> {
        let title = Self::title(session.game().table());
        let mut names = (1..).map(|count: u32| self.path_for(&format!("{title}, before branch {count}")));
        let path = names.find(|path| !path.exists()).unwrap_or_default();
        self.write(&path, |path| write_save(session, path)).map(|()| path)
    }

    /// A game's name, as part of a file's.
    pub fn title(table: &Table) -> String {
        Self::tidy(&table.stage.name)
    }

    pub fn tidy(name: &str) -> String {
        name.chars().filter(|letter| letter.is_alphanumeric() || *letter == ' ').collect()
    }

    /// A game's first autosave sets the last game's aside, so that starting another by mistake loses nothing.
    pub fn keep(&self, first: bool, write: impl FnOnce(&Path) -> Result<(), Problem>) -> Result<(), Problem> {
        let (latest, previous) = (self.autosave(), self.0.join("autosave-previous.ron"));
        if first && latest.exists() {
            copy_file(&latest, &previous)?;
        }
        self.write(&latest, write)
    }

    /// A game that only goes on from the last autosave has nothing to set aside.
    fn keep_game(&self, session: &Session, first: bool) -> Result<(), Problem> {
        let goes_on = || {
            let last = farside_engine::files::load_save(&self.autosave());
            last.is_ok_and(|last| last.seed == session.seed && session.history().starts_with(last.history()))
        };
        self.keep(first && !goes_on(), |path| write_save(session, path))
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Saving {
    pub due: bool,
    pub begun: bool,
}

#[derive(Resource, Default)]
pub struct Autosave {
    off: bool,
    /// Why the last one failed, for the HUD to show.
    pub failure: Option<Problem>,
}

impl Autosave {
    pub fn off() -> Self {
        Self { off: true, failure: None }
    }
}

impl Play {
    pub fn save_soon(&mut self) {
        self.saving.due = true;
    }
}

pub(super) fn autosave(mut play: ResMut<Play>, mut autosave: ResMut<Autosave>, folder: Res<SaveFolder>) {
    if std::mem::take(&mut play.saving.due) && !autosave.off {
        autosave.failure = folder.keep_game(&play.session, !play.saving.begun).err();
        play.saving.begun |= autosave.failure.is_none();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use farside_engine::files::{DEFAULT_SCENARIO, Options, load_save, load_scenario};
    use farside_engine::game::{BySide, Player};

    #[test]
    fn a_new_game_sets_the_last_autosave_aside_and_a_continued_one_does_not() {
        let folder = SaveFolder(std::env::temp_dir().join(format!("farside-saves-{}", std::process::id())));
        let game = load_scenario(DEFAULT_SCENARIO, &Options::default()).unwrap();
        for (seed, first) in [(1, true), (2, true), (2, false), (2, true)] {
            let session = Session::new(game.clone(), seed, &[], BySide::both(Player::Human));
            folder.keep_game(&session, first).unwrap();
        }
        let seeds = ["autosave", "autosave-previous"].map(|name| load_save(&folder.path_for(name)).unwrap().seed);
        std::fs::remove_dir_all(&folder.0).unwrap();
        assert_eq!(seeds, [2, 1]);
    }
}
