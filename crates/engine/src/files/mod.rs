//! Reading and writing files. Each is parsed, then validated, and every problem gets its line.

mod force;
mod library;
mod problem;
mod save;
mod scenario;
mod source;
mod version;

pub use library::{Shelf, catalog, load_rule, load_world};
pub use problem::{Problem, Problems};
pub use save::{load_save, save_text, write_save};
pub use scenario::{DEFAULT_SCENARIO, Options, load_scenario, read_scenario};
pub use source::Source;
pub use version::Version;

use crate::environment::{Rule, World};
use crate::game::{Mission, Session};

impl Source {
    /// Validates a file of any kind, and says which kind it is.
    pub fn check(&self) -> Result<&'static str, Problems> {
        match self.kind()?.as_deref() {
            Some("Scenario") => read_scenario(self, &Options::default()).map(|_| "scenario"),
            Some("Save") => self.session().map(|_: Session| "save"),
            Some("Rule") => self.rule().map(|_: Rule| "rule"),
            Some("World") => self.parse().map(|_: World| "world"),
            Some("Mission") => self.mission().map(|_: Mission| "mission"),
            _ => Err(self
                .problem_at(0, "a file must begin with its kind: Scenario, Rule, World, Mission or Save")
                .into()),
        }
    }

    pub fn is_save(&self) -> bool {
        self.kind().is_ok_and(|kind| kind.as_deref() == Some("Save"))
    }
}
