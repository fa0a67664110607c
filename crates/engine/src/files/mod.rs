//! Reading and writing files. Each is parsed, then validated, and every problem gets its line.

mod demo;
mod force;
mod games;
mod hangar;
mod library;
mod mission;
mod paths;
mod recipe;
mod rules;
mod save;
mod scenario;
mod survey;
mod text;
mod world;
mod writing;

pub(crate) use demo::{DemoFile, Staging};
pub use force::{
    ForceFile, ForceSummary, force_text, load_catalog, load_force, match_up, summarize_force, write_force,
};
pub use games::{UnitCatalog, catalog, catalog_source};
pub use hangar::{import_hangar, is_hangar_link};
pub use library::Shelf;
pub use mission::load_mission;
pub(crate) use paths::is_remote;
pub use paths::{file_in, ron_files};
pub use recipe::{Options, Recipe};
pub use rules::{Conditions, RuleFile, Rulebook, changed_rules, duplicate_rule, load_rule, write_rule};
pub use save::{load_save, save_text, write_save};
pub(crate) use scenario::stage_designs;
pub use scenario::{
    Blueprint, Corner, DEFAULT_SCENARIO, Defect, Deployment, Enlisted, Fixture, Layout, Part, Party, Plot, RANGE_SIZE,
    Site, Trial, firing_range, load_scenario, parade_ground, read_scenario,
};
pub use survey::{Reading, Substitute, Survey, legal_force, survey};
pub use text::{Kind, Problem, Problems, Source, Version};
pub use world::{load_world, write_world};
pub use writing::{check_writable, copy_file, make_folder, value_text, write_bytes, write_text, write_value};

use crate::demo::{Demo, Variation};
use crate::for_game;

impl Source {
    /// Validates a file of any kind that the engine reads, and says which kind it is.
    pub fn check(&self, options: &Options) -> Result<&'static str, Problems> {
        let kind = self.kind().ok_or_else(|| self.is_of_no_kind())?;
        match kind {
            Kind::Scenario => read_scenario(self, options).map(drop),
            Kind::Force => for_game!(self.ruleset()?, C => {
                self.force(&*load_catalog::<C>(&options.catalogs)?)?.field().map(drop)
            }),
            Kind::Catalog => for_game!(self.ruleset()?, C => {
                self.amend(&mut load_catalog::<C>(&options.catalogs)?.into_owned())
            }),
            Kind::Save => self.session().map(drop),
            Kind::Rule => self.house_rule(&options.catalogs).map(drop),
            Kind::Demo => Demo::read(self.clone(), &options.house_rules)?.run(&Variation::default()).map(drop),
            Kind::World => self.world().map(drop),
            Kind::Mission => self.mission().map(drop),
            Kind::Nation | Kind::House | Kind::Settings | Kind::Campaign | Kind::Companion => {
                Err(Problem::new(&self.name, format!("a {} is checked when it is opened", kind.noun())).into())
            }
        }?;
        Ok(kind.noun())
    }

    pub fn is_save(&self) -> bool {
        self.kind() == Some(Kind::Save)
    }
}
