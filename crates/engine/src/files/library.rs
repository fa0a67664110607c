//! What is built in, and finding a file by its id or its path.

use super::{Problem, Problems, Source};
use crate::RulesetId;
use crate::environment::{Rule, World};
use crate::game::{Mission, Scoring, Start};
use crate::id::{Id, misnamed, suggestion};
use include_dir::{Dir, include_dir};
use std::{path::Path, path::PathBuf, sync::LazyLock, sync::OnceLock};

static SCENARIOS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../scenarios");
static WORLDS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/worlds");
static RULES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/rules");
static FORCES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/forces");
static NATIONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/nations");
static MISSIONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/missions");

const MOST_ROUNDS: u8 = 50;
const MOST_CLIMATES: usize = 32;

pub(super) fn shipped_rules() -> &'static [Rule] {
    static RULES: LazyLock<Vec<Rule>> = LazyLock::new(|| {
        let rules = Shelf::Rules.ids().into_iter().map(load_rule).collect::<Result<_, _>>();
        rules.unwrap_or_else(|problems| panic!("a built-in rule is broken: {problems}"))
    });
    &RULES
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Scenarios,
    Worlds,
    Rules,
    Missions,
    Forces,
    /// Solar Destiny's, which the campaign reads.
    Nations,
}

impl Shelf {
    pub const ALL: [Self; 6] =
        [Self::Scenarios, Self::Worlds, Self::Rules, Self::Missions, Self::Forces, Self::Nations];

    fn contents(self) -> (&'static Dir<'static>, &'static str) {
        match self {
            Self::Scenarios => (&SCENARIOS, "scenario"),
            Self::Worlds => (&WORLDS, "world"),
            Self::Rules => (&RULES, "rule"),
            Self::Missions => (&MISSIONS, "mission"),
            Self::Forces => (&FORCES, "force"),
            Self::Nations => (&NATIONS, "nation"),
        }
    }

    /// In alphabetical order.
    pub fn ids(self) -> Vec<&'static str> {
        let mut ids: Vec<_> = self.contents().0.files().filter_map(|file| file.path().file_stem()?.to_str()).collect();
        ids.sort_unstable();
        ids
    }

    /// The scenarios, missions or forces of one game.
    pub fn ids_for(self, ruleset: RulesetId) -> Vec<&'static str> {
        static GAMES: [OnceLock<Vec<Option<RulesetId>>>; Shelf::ALL.len()] = [const { OnceLock::new() }; _];
        let games = GAMES[self as usize]
            .get_or_init(|| self.ids().into_iter().map(|id| self.built_in(id)?.ruleset().ok()).collect());
        self.ids().into_iter().zip(games).filter(|(_, game)| **game == Some(ruleset)).map(|(id, _)| id).collect()
    }

    pub fn built_in(self, id: &str) -> Option<Source> {
        let id = Id::new(id);
        Some(Source::new(id.as_str(), self.contents().0.get_file(format!("{id}.ron"))?.contents_utf8()?))
    }

    /// A built-in file, or else the one at that path.
    pub fn open(self, name: &str) -> Result<Source, Problems> {
        self.open_from(Path::new(""), name, |cause| Problem::new(name, cause))
    }

    /// The `.ron` may be left off.
    pub(super) fn file_in(folder: &Path, name: &str) -> Option<PathBuf> {
        [folder.join(name), folder.join(format!("{name}.ron"))].into_iter().find(|path| path.exists())
    }

    pub(super) fn open_from(
        self,
        folder: &Path,
        name: &str,
        blame: impl Fn(String) -> Problem,
    ) -> Result<Source, Problems> {
        match (self.built_in(name), Self::file_in(folder, name)) {
            (Some(source), _) => Ok(source),
            (None, Some(path)) => Source::read(&path),
            (None, None) => {
                let (what, hint) = (self.contents().1, suggestion(name, self.ids()));
                Err(blame(format!("there is no file or built-in {what} called `{name}`{hint}")).into())
            }
        }
    }
}

pub fn load_world(name: &str) -> Result<World, Problems> {
    Shelf::Worlds.open(name)?.world()
}

/// The file is replaced whole or not at all.
pub fn write_world(world: &World, path: &Path) -> Result<(), Problem> {
    let text = super::source::options().to_string_pretty(world, ron::ser::PrettyConfig::new().new_line("\n"));
    super::write_text(text.map(|text| format!("World{text}\n")), path)
}

pub fn load_mission(name: &str) -> Result<Mission, Problems> {
    Shelf::Missions.open(name)?.mission()
}

pub fn load_rule(name: &str) -> Result<Rule, Problems> {
    Shelf::Rules.open(name)?.rule()
}

impl Source {
    pub fn rule(&self) -> Result<Rule, Problems> {
        let rule: Rule = self.parse()?;
        Problems(rule.flaws().into_iter().map(|(site, cause)| self.problem_at(self.site(site), cause)).collect())
            .or(rule)
    }

    pub fn world(&self) -> Result<World, Problems> {
        let world: World = self.parse()?;
        let long =
            |count: usize| (count > MOST_CLIMATES).then(|| format!("it lists {count}; the limit is {MOST_CLIMATES}"));
        let flaws = [
            ("id", misnamed(world.id.as_str())),
            ("name", misnamed(&world.name)),
            ("climates", long(world.climates.len())),
            ("suggested", long(world.suggested.len())),
        ];
        Problems(flaws.into_iter().filter_map(|(field, cause)| Some(self.problem_in(field, cause?))).collect())
            .or(world)
    }

    pub(super) fn mission(&self) -> Result<Mission, Problems> {
        let mission: Mission = self.parse()?;
        if !(1..=MOST_ROUNDS).contains(&mission.rounds) {
            return Err(self.problem_in("rounds", format!("a game lasts from 1 to {MOST_ROUNDS} rounds")).into());
        }
        let (scored_in, words) = match mission.scoring {
            Scoring::Attrition => (mission.ruleset, ""),
            Scoring::Objectives { .. } | Scoring::Quarters => (RulesetId::SteelRift, "Objectives and Quarters"),
            Scoring::Recovery { .. } | Scoring::Strongpoints { .. } => {
                (RulesetId::Dropzone, "Recovery and Strongpoints")
            }
        };
        let mut problems = Problems::default();
        if scored_in != mission.ruleset {
            let cause = format!("{words} are scored in {scored_in}, and this mission is for {}", mission.ruleset);
            problems.0.push(self.problem_in("scoring", cause));
        }
        if mission.start != Start::Deployed && mission.ruleset == RulesetId::SteelRift {
            problems.0.push(self.problem_in("start", "in Steel Rift every unit starts Deployed"));
        }
        problems.or(mission)
    }

    /// The game that a scenario, mission, force or catalogue is for.
    pub fn ruleset(&self) -> Result<RulesetId, Problems> {
        macro_rules! named {
            ($kind:literal) => {{
                #[derive(serde::Deserialize)]
                #[serde(rename = $kind)]
                struct Heading {
                    #[serde(default)]
                    ruleset: RulesetId,
                }
                self.parse().map(|heading: Heading| heading.ruleset)
            }};
        }
        match self.kind()?.as_deref() {
            Some("Mission") => named!("Mission"),
            Some("Force") => named!("Force"),
            Some("Catalog") => named!("Catalog"),
            Some("Scenario") | None => named!("Scenario"),
            Some(_) => Ok(RulesetId::default()),
        }
    }

    /// Refuses a file that is for the other game. `what` is its kind.
    pub(super) fn must_be_for(&self, wanted: RulesetId, what: &str) -> Result<(), Problems> {
        match self.ruleset() {
            Ok(own) if own != wanted => {
                let cause = format!("this {what} is for {own}, so it cannot be used in {wanted}");
                Err(self.problem_in("ruleset", cause).into())
            }
            // Whatever else is wrong with it is found when it is read.
            _ => Ok(()),
        }
    }
}
