//! What is built in, and finding a file by its id or its path.

use super::paths::{file_in, file_named};
use super::{Kind, Problem, Problems, Source};
use crate::RulesetId;
use crate::id::{Id, suggestion};
use include_dir::{Dir, include_dir};
use std::{path::Path, sync::OnceLock};

static SCENARIOS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../scenarios");
static WORLDS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/worlds");
static RULES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/rules");
static FORCES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/forces");
static NATIONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/nations");
static MISSIONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/missions");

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

/// Who has named a file, which decides where it is looked for and how far the name is trusted.
#[derive(Clone, Copy)]
pub(crate) enum Namer<'a> {
    Person,
    /// One in that folder. `own` is the player's, where a bare name is looked for last.
    File {
        folder: &'a Path,
        own: Option<&'a str>,
    },
}

impl<'a> Namer<'a> {
    pub fn beside(folder: &'a Path) -> Self {
        Self::File { folder, own: None }
    }

    /// None if there is no such file.
    pub fn open(self, shelf: Shelf, name: &str) -> Option<Result<Source, Problems>> {
        let Self::File { folder, own } = self else { return Some(Source::read(&file_in(Path::new(""), name)?)) };
        let shelved =
            || file_named(&Path::new(own.filter(|_| !name.contains(['/', '\\']))?).join(shelf.folder()), name);
        Some(Source::read_named(&file_named(folder, name).or_else(shelved)?, shelf.contents().1))
    }
}

impl Shelf {
    pub const ALL: [Self; 6] =
        [Self::Scenarios, Self::Worlds, Self::Rules, Self::Missions, Self::Forces, Self::Nations];

    fn contents(self) -> (&'static Dir<'static>, Kind) {
        match self {
            Self::Scenarios => (&SCENARIOS, Kind::Scenario),
            Self::Worlds => (&WORLDS, Kind::World),
            Self::Rules => (&RULES, Kind::Rule),
            Self::Missions => (&MISSIONS, Kind::Mission),
            Self::Forces => (&FORCES, Kind::Force),
            Self::Nations => (&NATIONS, Kind::Nation),
        }
    }

    /// Where the player's own are, within their folder.
    pub fn folder(self) -> String {
        format!("{}s", self.contents().1.noun())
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

    /// A built-in file, or else the one at that path. The `.ron` may be left off.
    pub fn open(self, name: &str) -> Result<Source, Problems> {
        self.open_for(Namer::Person, name, |cause| Problem::new(name, cause))
    }

    pub(crate) fn open_for(
        self,
        namer: Namer,
        name: &str,
        blame: impl Fn(String) -> Problem,
    ) -> Result<Source, Problems> {
        self.built_in(name).map(Ok).or_else(|| namer.open(self, name)).unwrap_or_else(|| {
            let (what, hint) = (self.contents().1.noun(), suggestion(name, self.ids()));
            Err(blame(format!("there is no file or built-in {what} called `{name}`{hint}")).into())
        })
    }
}
