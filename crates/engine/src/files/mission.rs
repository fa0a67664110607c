//! Mission files.

use super::{Problems, Shelf, Source};
use crate::RulesetId;
use crate::game::{Mission, Scoring, Start};
use crate::id::misnamed;
use crate::limits::{LONGEST_BLURB, MOST_ROUNDS, too_long};
use crate::lists::unless;

pub fn load_mission(name: &str) -> Result<Mission, Problems> {
    Shelf::Missions.open(name)?.mission()
}

impl Source {
    pub(crate) fn mission(&self) -> Result<Mission, Problems> {
        let mission: Mission = self.parse()?;
        self.unless_flawed(mission.flaws()).map(|()| mission)
    }
}

impl Mission {
    /// Each field that may be wrong, and why if it is.
    pub(crate) fn flaws(&self) -> [(&'static str, Option<String>); 6] {
        let (scored_in, words) = match self.scoring {
            Scoring::Attrition => (self.ruleset, ""),
            Scoring::Objectives { .. } | Scoring::Quarters => (RulesetId::SteelRift, "Objectives and Quarters"),
            Scoring::Recovery { .. } | Scoring::Strongpoints { .. } => {
                (RulesetId::Dropzone, "Recovery and Strongpoints")
            }
        };
        let misscored = format!("{words} are scored in {scored_in}, and this mission is for {}", self.ruleset);
        let length = format!("a game lasts from 1 to {MOST_ROUNDS} rounds");
        let can_start = self.start == Start::Deployed || self.ruleset != RulesetId::SteelRift;
        [
            ("id", misnamed(self.id.as_str())),
            ("name", misnamed(&self.name)),
            ("text", too_long(&self.text, LONGEST_BLURB)),
            ("rounds", unless((1..=MOST_ROUNDS).contains(&self.rounds), &length)),
            ("scoring", unless(scored_in == self.ruleset, &misscored)),
            ("start", unless(can_start, "in Steel Rift every unit starts Deployed")),
        ]
    }
}
