//! Reading and writing files. Each is parsed, then validated, and every problem gets its line.

mod force;
mod hangar;
mod library;
mod problem;
mod range;
mod save;
mod scenario;
mod sides;
mod source;
mod version;

pub use force::{ForceFile, force_text, load_catalog, load_force, match_up, write_force};
pub use hangar::{import_hangar, is_hangar_link};
pub use library::{CATALOG_ID, Shelf, catalog, catalog_source, load_mission, load_rule, load_world};
pub use problem::{Problem, Problems};
pub use range::{RANGE_SIZE, firing_range, parade_ground};
use save::write_text;
pub use save::{load_save, save_text, write_save};
pub use scenario::{DEFAULT_SCENARIO, Options, load_scenario, read_scenario};
pub use source::Source;
pub use version::Version;

use crate::environment::{Rule, World};
use crate::game::{Mission, Session};

impl Source {
    /// Validates a file of any kind, and says which kind it is.
    pub fn check(&self, options: &Options) -> Result<&'static str, Problems> {
        match self.kind()?.as_deref() {
            Some("Scenario") => read_scenario(self, options).map(|_| "scenario"),
            Some("Force") => self.force(&*load_catalog(&options.catalogs)?)?.field().map(|_| "force"),
            Some("Catalog") => self.amend(&mut load_catalog(&options.catalogs)?.into_owned()).map(|()| "catalogue"),
            Some("Save") => self.session().map(|_: Session| "save"),
            Some("Rule") => self.rule().map(|_: Rule| "rule"),
            Some("World") => self.parse().map(|_: World| "world"),
            Some("Mission") => self.mission().map(|_: Mission| "mission"),
            _ => Err(self
                .problem_at(
                    0,
                    "a file must begin with its kind: Scenario, Force, Catalog, Rule, World, Mission or Save",
                )
                .into()),
        }
    }

    pub fn is_save(&self) -> bool {
        self.kind().is_ok_and(|kind| kind.as_deref() == Some("Save"))
    }
}
