//! What a game was set up from, so that it can be set up again with a change.

use super::{Problem, Shelf, Source, paths};
use crate::environment::Tweaks;
use crate::game::BySide;
use serde::{Deserialize, Serialize};
use std::path::Path;

/// What a player may change about a scenario when starting it. Each is a built-in id or a path.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub world: Option<String>,
    /// One of the world's others.
    pub climate: Option<String>,
    pub tweaks: Tweaks,
    /// Paths of the player's own rules. Each is then as a built-in one is, and takes the place of any of its id.
    #[serde(skip)]
    pub house_rules: Vec<String>,
    /// The player's folder, where a world or a force that a scenario names is looked for last.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub own_folder: Option<String>,
    pub with: Vec<String>,
    pub without: Vec<String>,
    pub mission: Option<String>,
    /// In place of the scenario's own.
    pub forces: BySide<Option<String>>,
    /// Paths of catalogues for the whole game. They are laid over the scenario's.
    pub catalogs: Vec<String>,
    /// Each side has the other's deployment zone. A unit that the scenario places stays where it is.
    #[serde(skip_serializing_if = "crate::lists::is_default")]
    pub swap_ends: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub scenario: String,
    pub options: Options,
}

impl Recipe {
    /// Its paths hold from any folder. House rules are left out: those of the day apply.
    pub fn new(scenario: &str, options: &Options) -> Self {
        let options = Options { house_rules: Vec::new(), ..options.clone() };
        let mut recipe = Self { scenario: scenario.into(), options };
        for (shelf, name) in recipe.names() {
            let built_in = shelf.is_some_and(|shelf| shelf.built_in(name).is_some());
            let file = paths::file_in(Path::new(""), name).filter(|_| !built_in);
            if let Some(path) = file.and_then(|path| std::path::absolute(path).ok()) {
                *name = path.to_string_lossy().into();
            }
        }
        recipe
    }

    /// Each that may be a path, with the shelf on which it would be an id.
    fn names(&mut self) -> impl Iterator<Item = (Option<Shelf>, &mut String)> {
        let Options { world, own_folder, with, without, mission, forces, catalogs, .. } = &mut self.options;
        let on = |shelf| move |name| (Some(shelf), name);
        ([&mut self.scenario].into_iter().map(on(Shelf::Scenarios)))
            .chain(world.iter_mut().map(on(Shelf::Worlds)))
            .chain(with.iter_mut().chain(without).map(on(Shelf::Rules)))
            .chain(mission.iter_mut().map(on(Shelf::Missions)))
            .chain(forces.0.iter_mut().flatten().map(on(Shelf::Forces)))
            .chain(catalogs.iter_mut().chain(own_folder).map(|path| (None, path)))
    }

    /// For a file in that folder, from which its paths then start.
    pub fn relate(&mut self, folder: &Path) {
        self.names().for_each(|(_, name)| paths::relate(name, folder));
    }

    /// Undoes [`Self::relate`]. The file may be a stranger's, so it must name no device and no other machine.
    pub fn anchor(&mut self, file: &Source) -> Result<(), Problem> {
        let is_device = |name: &str| paths::file_in(Path::new(""), name).is_some_and(|path| !path.is_file());
        for (_, name) in self.names() {
            let is_remote = paths::is_remote(name);
            paths::anchor(name, &file.folder);
            if is_remote || is_device(name) {
                return Err(Problem::new(
                    &file.name,
                    format!("it names {name}, which is not a plain file on this machine"),
                ));
            }
        }
        Ok(())
    }
}
