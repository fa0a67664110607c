//! A scenario as it is written: a plain value to read, change, write and play.

use super::layout::Layout;
use super::party::{self, Enlisted, Party};
use super::places::{Deployment, Site};
use crate::environment::Sun;
use crate::files::paths::file_named;
use crate::files::text::{ron_options, syntax::Syntax, tidy};
use crate::files::{Options, Problem, Problems, Shelf, Source, UnitCatalog, Version, read_scenario, write_text};
use crate::game::{Area, BySide, Game, Side};
use crate::geometry::Edge;
use crate::lists::is_default;
use crate::{RulesetId, for_game};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

/// Nothing in it is known to be sound until [`Self::game`] says so. Store it as its [`Self::text`], and read it with
/// [`Self::read`]: serde alone leaves out the sides, whose form depends on the game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Scenario", deny_unknown_fields)]
pub struct Blueprint {
    pub version: Version,
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub blurb: String,
    pub ruleset: RulesetId,
    /// A built-in id or a path, as are its rules and mission.
    pub world: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub climate: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub sun: Option<Sun>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub areas: Vec<Area>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rules: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub without: Vec<String>,
    pub mission: String,
    pub board: Layout,
    #[serde(default, skip_serializing_if = "is_default")]
    pub objectives: Vec<Site>,
    pub deployment: Deployment,
    #[serde(default, skip_serializing_if = "is_default")]
    pub catalogs: Vec<String>,
    #[serde(serialize_with = "party::write", deserialize_with = "party::pass_over")]
    pub sides: BySide<Party>,
    /// Where its paths start from.
    #[serde(skip)]
    pub folder: PathBuf,
}

/// Something of a blueprint's that has a place on the table. Each number is a place in its list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Scenery(usize),
    Area(usize),
    Objective(usize),
    Zone(Side),
    Unit(Side, usize),
}

/// A problem, by what it is about and not by its line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Defect {
    pub part: Option<Part>,
    /// The blueprint's field that it is in. Empty for a problem in another file.
    pub field: String,
    pub cause: String,
}

impl Blueprint {
    /// A table on Earth, with a plain mission, between two built-in forces.
    pub fn new(name: impl Into<String>, ruleset: RulesetId, board: Layout) -> Self {
        let forces = match ruleset {
            RulesetId::SteelRift => ["line-company", "wrecking-crew"],
            RulesetId::Dropzone => ["union-airlift", "choir-procession"],
        };
        Self {
            version: Version,
            name: name.into(),
            blurb: String::new(),
            ruleset,
            world: "earth".into(),
            climate: None,
            sun: None,
            areas: Vec::new(),
            rules: Vec::new(),
            without: Vec::new(),
            mission: for_game!(ruleset, C => C::PLAIN_MISSION).into(),
            board,
            objectives: Vec::new(),
            deployment: Deployment::Edges(Edge::South),
            catalogs: Vec::new(),
            sides: BySide(forces.map(Party::of_force)),
            folder: PathBuf::new(),
        }
    }

    /// A built-in scenario or a file.
    pub fn open(name: &str) -> Result<Self, Problems> {
        Self::read(&Shelf::Scenarios.open(name)?)
    }

    /// It need only be well formed.
    pub fn read(source: &Source) -> Result<Self, Problems> {
        let unmanned: Self = source.parse()?;
        Ok(Self { sides: party::read(source, unmanned.ruleset)?, folder: source.folder.clone(), ..unmanned })
    }

    fn terse(&self) -> String {
        let style = ron::ser::PrettyConfig::new().depth_limit(0);
        format!("Scenario{}", ron_options().to_string_pretty(self, style).unwrap_or_default())
    }

    /// Laid out as the built-in scenarios are.
    pub fn text(&self) -> String {
        tidy::tidy(&self.terse())
    }

    /// Its text in place of an older one. All of that one's comments are kept, and whatever has not changed.
    pub fn text_over(&self, old: &str) -> String {
        let read = |text: &str| Self::read(&Source::new("", text)).ok().map(|blueprint| blueprint.terse());
        let terse = self.terse();
        let revised = read(old).map(|meant| tidy::revise(&terse, old, &meant));
        revised.filter(|text| read(text) == Some(terse)).unwrap_or_else(|| tidy::comments(old) + &self.text())
    }

    /// The file that it would be.
    pub fn source(&self) -> Source {
        Source { folder: self.folder.clone(), ..Source::new(&self.name, self.text()) }
    }

    pub fn game(&self, options: &Options) -> Result<Game, Problems> {
        read_scenario(&self.source(), options)
    }

    /// What [`Self::game`]'s problems are about.
    pub fn defects(&self, problems: &Problems) -> Vec<Defect> {
        let source = self.source();
        let syntax = Syntax::of(&source.text);
        let defect = |problem: &Problem| {
            let path = source.offset_at(problem).map(|offset| syntax.path_to(offset)).unwrap_or_default();
            let side = |index: usize| Side::BOTH[index.min(1)];
            let part = match path[..] {
                [("board", _), ("scenery", _), (_, piece), ..] => Some(Part::Scenery(piece)),
                [("areas", _), (_, area), ..] => Some(Part::Area(area)),
                [("objectives", _), (_, objective), ..] => Some(Part::Objective(objective)),
                [("deployment", _), (_, owner), ..] => Some(Part::Zone(side(owner))),
                [("sides", _), (_, owner), ("units", _), (_, unit), ..] => Some(Part::Unit(side(owner), unit)),
                _ => None,
            };
            let cause = if problem.file == source.name { problem.cause.clone() } else { problem.to_string() };
            Defect { part, field: path.first().map_or("", |(field, _)| field).into(), cause }
        };
        problems.0.iter().map(defect).collect()
    }

    /// The same scenario for a file in another folder, with its paths leading to the same files.
    pub fn moved_to(mut self, folder: &Path) -> Self {
        let absolute = |path: &Path| std::path::absolute(Path::new(".").join(path)).unwrap_or_else(|_| path.into());
        let (from, to) = (absolute(&self.folder), absolute(folder));
        let forces = self.sides.0.iter_mut().filter_map(|party| party.force.as_mut());
        let names = ([(&mut self.world, Some(Shelf::Worlds)), (&mut self.mission, Some(Shelf::Missions))].into_iter())
            .chain(self.rules.iter_mut().chain(&mut self.without).map(|rule| (rule, Some(Shelf::Rules))))
            .chain(forces.map(|force| (force, Some(Shelf::Forces))))
            .chain(self.catalogs.iter_mut().map(|catalog| (catalog, None)));
        for (name, shelf) in names.filter(|_| from != to) {
            let built_in = shelf.is_some_and(|shelf| shelf.built_in(name).is_some());
            if let Some(file) = file_named(&from, name).filter(|_| !built_in) {
                *name = file.strip_prefix(&to).unwrap_or(&file).to_string_lossy().into();
            }
        }
        let units = self.sides.0.iter_mut().flat_map(|party| &mut party.units).map(Enlisted::sculpt_mut);
        let sculpts = units.chain(self.board.scenery.iter_mut().map(|piece| &mut piece.sculpt)).flatten();
        for file in sculpts.map(|sculpt| &mut sculpt.file).chain(&mut self.board.mat).filter(|_| from != to) {
            file.anchor(&from);
            file.relate(&to);
        }
        Self { folder: folder.into(), ..self }
    }

    pub fn write(&self, path: &Path) -> Result<(), Problem> {
        self.write_over("", path).map(drop)
    }

    /// Writes [`Self::text_over`] an older text, and gives back what it wrote.
    pub fn write_over(&self, old: &str, path: &Path) -> Result<String, Problem> {
        let text = self.clone().moved_to(path.parent().unwrap_or(path)).text_over(old);
        write_text(&text, path).map(|()| text)
    }
}
