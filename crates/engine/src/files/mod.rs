//! Reading and writing files. Each is parsed, then validated, and every problem gets its line.

mod blueprint;
mod conditions;
mod demo;
mod enlisting;
mod force;
mod games;
mod hangar;
mod house_rule;
mod layout;
mod library;
mod party;
mod places;
mod problem;
mod range;
mod recipe;
mod reread;
mod save;
mod scenario;
mod sides;
mod source;
mod survey;
mod syntax;
mod tidy;
mod trial;
mod version;

pub use blueprint::{Blueprint, Defect, Part};
pub use conditions::{Conditions, RuleFile, Rulebook};
pub(crate) use demo::{DemoFile, Staging};
pub use layout::{Fixture, Layout};
pub use party::{Enlisted, Party};
pub use places::{Corner, Deployment, Plot, Site};
pub use survey::{Reading, Substitute, Survey, legal_force, survey};

pub use force::{
    ForceFile, ForceSummary, force_text, load_catalog, load_force, match_up, summarize_force, write_force,
};
pub use games::{UnitCatalog, catalog, catalog_source};
pub use hangar::{import_hangar, is_hangar_link};
pub use house_rule::{duplicate_rule, write_rule};
pub use library::{Shelf, load_mission, load_rule, load_world, write_world};
pub use problem::{Problem, Problems};
pub use range::{RANGE_SIZE, firing_range, parade_ground};
pub use recipe::{Options, Recipe};
pub use reread::changed_rules;
use save::write_text;
pub use save::{load_save, make_folder, save_text, value_text, write_bytes, write_compactly, write_save, write_value};
pub(crate) use scenario::stage_designs;
pub use scenario::{DEFAULT_SCENARIO, load_scenario, read_scenario};
pub use source::Source;
pub use trial::Trial;
pub use version::Version;

use crate::demo::{Demo, Variation};
use crate::game::{Mission, Session};
use crate::{environment::listed, for_game, id::suggestion};

impl Source {
    /// Validates a file of any kind, and says which kind it is.
    pub fn check(&self, options: &Options) -> Result<&'static str, Problems> {
        match self.kind()?.as_deref() {
            Some("Scenario") => read_scenario(self, options).map(|_| "scenario"),
            Some("Force") => for_game!(self.ruleset()?, C => {
                self.force(&*load_catalog::<C>(&options.catalogs)?)?.field().map(|_| "force")
            }),
            Some("Catalog") => for_game!(self.ruleset()?, C => {
                self.amend(&mut load_catalog::<C>(&options.catalogs)?.into_owned()).map(|()| "catalogue")
            }),
            Some("Save") => self.session().map(|_: Session| "save"),
            Some("Rule") => self.house_rule(&options.catalogs).map(|_| "rule"),
            Some("Demo") => Demo::read(self.clone(), &options.house_rules)?.run(&Variation::default()).map(|_| "demo"),
            Some("World") => self.world().map(|_| "world"),
            Some("Mission") => self.mission().map(|_: Mission| "mission"),
            other => {
                let kinds = ["Scenario", "Force", "Catalog", "Rule", "Demo", "World", "Mission", "Nation", "Save"];
                let hint = suggestion(other.unwrap_or_default(), kinds);
                Err(self
                    .problem_at(0, format!("a file must begin with its kind: {}{hint}", listed(kinds, "or")))
                    .into())
            }
        }
    }

    pub fn is_save(&self) -> bool {
        self.kind().is_ok_and(|kind| kind.as_deref() == Some("Save"))
    }
}
