//! What a game was set up from, so that it can be set up again with a change.

use super::Shelf;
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
        let anchor = |shelf: Option<Shelf>, name: &mut String| {
            let built_in = shelf.is_some_and(|shelf| shelf.built_in(name).is_some());
            let file = Shelf::file_in(Path::new(""), name).filter(|_| !built_in);
            if let Some(path) = file.and_then(|path| std::path::absolute(path).ok()) {
                *name = path.to_string_lossy().into();
            }
        };
        let (mut scenario, mut options) = (scenario.to_owned(), Options { house_rules: Vec::new(), ..options.clone() });
        anchor(Some(Shelf::Scenarios), &mut scenario);
        options.world.iter_mut().for_each(|name| anchor(Some(Shelf::Worlds), name));
        options.with.iter_mut().chain(&mut options.without).for_each(|name| anchor(Some(Shelf::Rules), name));
        options.mission.iter_mut().for_each(|name| anchor(Some(Shelf::Missions), name));
        options.forces.0.iter_mut().flatten().for_each(|name| anchor(Some(Shelf::Forces), name));
        options.catalogs.iter_mut().for_each(|name| anchor(None, name));
        Self { scenario, options }
    }
}
