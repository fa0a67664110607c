//! Every world and rule that a player can pick: those built in, and those in their own folders.

use bevy::prelude::Resource;
use farside_cli::folders;
use farside_engine::environment::World;
use farside_engine::files::{Rulebook, Shelf, load_world};
use farside_engine::id::Id;
use std::path::PathBuf;

#[derive(Resource)]
pub struct Atlas {
    /// The player's own come first, and then ours by gravity.
    pub worlds: Vec<Entry>,
    /// The paths of the player's own rules.
    pub house_rules: Vec<String>,
    /// Any of those that is broken is left out, and setting a game up says why.
    pub rules: Rulebook,
}

pub struct Entry {
    /// Its built-in id, or its path.
    pub reference: String,
    pub own: bool,
    pub world: Result<World, String>,
}

impl Default for Atlas {
    fn default() -> Self {
        let entry = |reference: String, own| Entry {
            world: load_world(&reference).map_err(|problems| problems.to_string()),
            reference,
            own,
        };
        let mut ours: Vec<Entry> = Shelf::Worlds.ids().into_iter().map(|id| entry(id.into(), false)).collect();
        let gravity = |entry: &Entry| entry.world.as_ref().map_or(0.0, |world| world.gravity.0);
        ours.sort_by(|a, b| gravity(a).total_cmp(&gravity(b)));
        let house_rules = folders::house_rules();
        Self {
            worlds: folders::own_worlds().into_iter().map(|path| entry(path, true)).chain(ours).collect(),
            rules: Rulebook::with(&house_rules).or_else(|_| Rulebook::with(&[])).expect("our rules are tested"),
            house_rules,
        }
    }
}

impl Atlas {
    /// The player's file for a rule.
    pub fn file_of(&self, rule: &Id) -> Option<PathBuf> {
        Some(self.rules.get(rule)?.source.as_ref()?.name.as_str().into())
    }
}

impl Entry {
    pub fn title(&self) -> String {
        match &self.world {
            Ok(world) => format!("{}, {:.2} g{}", world.name, world.gravity.0, if self.own { ", yours" } else { "" }),
            Err(_) => PathBuf::from(&self.reference).file_name().unwrap_or_default().to_string_lossy().into(),
        }
    }
}
