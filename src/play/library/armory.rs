//! Every force that a player can pick: those built in, and those in their own folder.

use bevy::prelude::Resource;
use farside_cli::folders;
use farside_engine::files::{ForceSummary, Shelf, UnitCatalog, load_catalog, ron_files, summarize_force};
use farside_engine::{RulesetId, dropzone, steel_rift};
use std::path::PathBuf;

#[derive(Resource)]
pub struct Armory {
    /// The paths of the player's own catalogues, which hold for every game.
    pub catalogs: Vec<String>,
    /// Ours with those laid over it. If one is broken this is ours alone, and starting a game says why.
    pub catalog: steel_rift::Catalog,
    /// The same for Dropzone Commander.
    pub squads: dropzone::Catalog,
    /// The player's own come first.
    pub forces: Vec<Listing>,
}

pub struct Listing {
    /// Its built-in id, or its path.
    pub reference: String,
    pub path: Option<PathBuf>,
    pub file: Result<ForceSummary, String>,
}

impl Listing {
    pub fn name(&self) -> String {
        match (&self.file, self.path.as_deref().and_then(|path| path.file_name())) {
            (Ok(file), _) => file.name.clone(),
            (Err(_), file_name) => file_name.unwrap_or_default().to_string_lossy().into(),
        }
    }

    /// With its size, and whose it is.
    pub fn title(&self) -> String {
        let size = self
            .file
            .as_ref()
            .map_or("does not open".into(), |file| format!("{} {}", file.size, file.ruleset.words().cost_short));
        format!("{}, {size}{}", self.name(), if self.path.is_some() { ", yours" } else { "" })
    }

    pub fn summary(&self) -> String {
        self.file
            .as_ref()
            .map_or_else(Clone::clone, |file| format!("{}\n{}", file.blurb, file.units.join(", ")).trim().into())
    }
}

impl Armory {
    /// With any that does not open, since nobody knows which game that is for.
    pub fn forces_for(&self, ruleset: RulesetId) -> impl Iterator<Item = &Listing> {
        self.forces.iter().filter(move |listing| listing.file.as_ref().map_or(true, |file| file.ruleset == ruleset))
    }
}

fn amended<C: UnitCatalog>(catalogs: &[String]) -> C {
    load_catalog::<C>(catalogs).map_or_else(|_| C::built_in().clone(), |amended| amended.into_owned())
}

impl Default for Armory {
    fn default() -> Self {
        let catalogs = folders::catalogs();
        let own = ron_files(&folders::forces());
        let own = own.into_iter().map(|path| (path.to_string_lossy().into_owned(), Some(path)));
        let listings =
            own.chain(Shelf::Forces.ids().into_iter().map(|id| (id.to_owned(), None))).map(|(reference, path)| {
                Listing { file: summarize_force(&reference).map_err(|problems| problems.to_string()), reference, path }
            });
        Self { forces: listings.collect(), catalog: amended(&catalogs), squads: amended(&catalogs), catalogs }
    }
}
