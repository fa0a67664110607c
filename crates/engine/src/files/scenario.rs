//! From a scenario file and the player's options to a game that is ready to open.

use super::force::amended;
use super::sides::{Cast, RawSide, check_name};
use super::source::Located;
use super::{Problem, Problems, Shelf, Source, Version, catalog, load_rule, load_world};
use crate::board::{Board, FlawPlace, Ground, Obstacle, Outline, Plan, Scenery, SceneryLook, Tile};
use crate::environment::{Rule, World};
use crate::game::{BySide, Game, Mission, Objective, Scope, Scoring, Side, Stage, Zone};
use crate::geometry::{Bearing, Circle, Edge, Inches, Point};
use crate::id::{Id, suggestion};
use crate::steel_rift::{Catalog, Design, SteelRift};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::{borrow::Cow, path::Path};

pub const DEFAULT_SCENARIO: &str = "venus-platforms";

const MOST_OBJECTIVES: usize = 20;
const MOST_RULES: usize = 64;

/// What a player may change about a scenario when starting it. Each is a built-in id or a path.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    pub world: Option<String>,
    pub with: Vec<String>,
    pub without: Vec<String>,
    pub mission: Option<String>,
    /// In place of the scenario's own.
    pub forces: BySide<Option<String>>,
    /// Paths of catalogues for the whole game. They are laid over the scenario's.
    pub catalogs: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Scenario {
    #[serde(rename = "version")]
    _version: Version,
    name: Located<String>,
    #[serde(default)]
    blurb: String,
    ruleset: RulesetName,
    world: Located<String>,
    #[serde(default)]
    rules: Vec<Located<String>>,
    mission: Located<String>,
    board: RawBoard,
    #[serde(default)]
    objectives: Vec<RawObjective>,
    deployment: Deployment,
    #[serde(default)]
    catalogs: Vec<String>,
    sides: Vec<RawSide>,
}

#[derive(Deserialize)]
enum RulesetName {
    SteelRift,
}

#[derive(Deserialize)]
#[serde(rename = "Board", deny_unknown_fields)]
struct RawBoard {
    tile: Located<Inches>,
    rows: Vec<Located<String>>,
    #[serde(default)]
    legend: BTreeMap<char, Tile>,
    #[serde(default)]
    scenery: Vec<RawScenery>,
}

#[derive(Deserialize)]
#[serde(rename = "Scenery", deny_unknown_fields)]
struct RawScenery {
    look: SceneryLook,
    kind: Obstacle,
    at: Located<Point>,
    shape: Outline,
    height: Inches,
    #[serde(default)]
    turn: Bearing,
    #[serde(default)]
    rough: bool,
}

#[derive(Deserialize)]
#[serde(rename = "Objective", deny_unknown_fields)]
struct RawObjective {
    name: Located<String>,
    at: Located<Point>,
}

/// Where the first side deploys. The second is opposite.
#[derive(Clone, Copy, Deserialize)]
enum Deployment {
    Edges(Edge),
    Corners(Corner),
}

#[derive(Clone, Copy, Deserialize)]
enum Corner {
    NorthEast,
    SouthEast,
    SouthWest,
    NorthWest,
}

impl Deployment {
    fn zones(self, mission: &Mission, size: Point) -> BySide<Zone> {
        BySide(match self {
            Self::Edges(edge) => [edge, edge.opposite()].map(|edge| Zone::Edge(edge, mission.edge_depth)),
            Self::Corners(corner) => {
                let corner = [Edge::North, Edge::East, Edge::South, Edge::West][corner as usize].ends(size).0;
                [corner, size - corner].map(|corner| Zone::Corner(corner, mission.corner_depth))
            }
        })
    }
}

pub fn load_scenario(name: &str, options: &Options) -> Result<Game, Problems> {
    read_scenario(&Shelf::Scenarios.open(name)?, options)
}

pub fn read_scenario(source: &Source, options: &Options) -> Result<Game, Problems> {
    let raw: Scenario = source.parse()?;
    let own = amended(Cow::Borrowed(catalog()), &source.folder, &raw.catalogs)?;
    let catalog = amended(own, Path::new(""), &options.catalogs)?;
    set_up(&raw, Cast::of(&raw.sides, &catalog, source, options), &catalog, source, options)
}

/// A scenario's table with other units on it, which may be over their limits.
pub(super) fn stage_designs(
    source: &Source,
    names: [&str; 2],
    sides: BySide<&[Design]>,
    catalog: &Catalog,
    options: &Options,
) -> Result<Game, Problems> {
    let (mut cast, mut problems) = (Cast::default(), Problems::default());
    for (side, name) in Side::BOTH.into_iter().zip(names) {
        let (muster, origin) =
            (catalog.muster_designs(sides[side]), |design: usize| Problem::new(sides[side][design].name(), ""));
        let broken = muster.faults().filter(|(design, fault)| design.is_some() && !fault.waivable);
        problems.0.extend(
            broken.map(|(design, fault)| Problem { cause: fault.cause.clone(), ..origin(design.unwrap_or(0)) }),
        );
        cast.add(side, name, &muster, sides[side], origin);
    }
    set_up(&source.parse()?, problems.or(cast), catalog, source, options)
}

fn set_up(
    raw: &Scenario,
    cast: Result<Cast, Problems>,
    catalog: &Catalog,
    source: &Source,
    options: &Options,
) -> Result<Game, Problems> {
    let RulesetName::SteelRift = raw.ruleset;
    let open = |shelf: Shelf, name: &Located<String>| {
        shelf.open_from(&source.folder, &name.value, |cause| source.problem(name, cause))
    };
    let counts = [("rules", raw.rules.len(), MOST_RULES), ("objectives", raw.objectives.len(), MOST_OBJECTIVES)];
    if let Some((field, count, most)) = counts.into_iter().find(|(_, count, most)| count > most) {
        return Err(source.problem_in(field, format!("there are {count} {field}; the limit is {most}")).into());
    }

    let mut problems = Problems::default();
    problems.note(check_name(&raw.name, source));
    let world = problems.note(match &options.world {
        Some(name) => load_world(name),
        None => open(Shelf::Worlds, &raw.world).and_then(|file| file.parse()),
    });
    let mission =
        options.mission.as_ref().map_or_else(|| open(Shelf::Missions, &raw.mission), |name| Shelf::Missions.open(name));
    let mission = problems.note(mission.and_then(|file| file.mission()));
    let own_rules =
        raw.rules.iter().filter_map(|name| problems.note(open(Shelf::Rules, name).and_then(|file| file.rule())));
    let own_rules: Vec<Rule> = own_rules.collect();
    let rules = problems.note(rules_in_force(world.as_ref(), own_rules, options)).unwrap_or_default();
    let board = problems.note(raw.board.build(&rules, catalog, source));
    board.iter().for_each(|board| problems.note(check_objectives(&raw.objectives, board, source)).unwrap_or_default());
    let (Some(world), Some(mission), Some(board), Some(cast)) = (world, mission, board, problems.note(cast)) else {
        return Err(problems);
    };
    let stage = Stage {
        name: raw.name.value.clone(),
        blurb: raw.blurb.clone(),
        zones: raw.deployment.zones(&mission, board.size()),
        objectives: objectives(&raw.objectives, mission.scoring, board.size()),
        sides: cast.sides,
        world,
        rules,
        board,
        mission,
        cast: cast.miniatures,
        notices: cast.notices,
    };
    match SteelRift::set_up(stage, cast.roster, catalog.figures, &cast.placements) {
        Ok(game) => problems.or(Game::SteelRift(game)),
        Err(misfits) => {
            problems
                .0
                .extend(misfits.into_iter().map(|(unit, cause)| Problem { cause, ..cast.origins[unit.0].clone() }));
            Err(problems)
        }
    }
}

/// The world's bands, then the scenario's rules, then the player's. A later rule replaces an earlier one of its id.
fn rules_in_force(world: Option<&World>, own: Vec<Rule>, options: &Options) -> Result<Vec<Rule>, Problems> {
    let mut problems = Problems::default();
    let shipped = Shelf::Rules.ids().into_iter().map(load_rule).collect::<Result<Vec<_>, _>>()?;
    let in_band = |rule: &Rule| rule.band.as_ref().zip(world).is_some_and(|(band, world)| band.includes(world));
    let mut rules: Vec<Rule> = shipped.into_iter().filter(in_band).collect();
    let added: Vec<Rule> = options.with.iter().filter_map(|name| problems.note(load_rule(name))).collect();
    for rule in own.into_iter().chain(added) {
        match rules.iter_mut().find(|earlier| earlier.id == rule.id) {
            Some(earlier) => *earlier = rule,
            None => rules.push(rule),
        }
    }
    let known: Vec<String> =
        rules.iter().map(|rule| rule.id.as_str()).chain(Shelf::Rules.ids()).map(String::from).collect();
    for name in &options.without {
        let id = match Id::new(name) {
            id if known.iter().any(|known| known == id.as_str()) => Some(id),
            _ if Path::new(name).exists() => problems.note(load_rule(name)).map(|rule| rule.id),
            _ => {
                let hint = suggestion(name, known.iter().map(String::as_str));
                problems.note(Err(Problem::new(name, format!("there is no such rule to switch off{hint}")).into()))
            }
        };
        rules.retain(|rule| Some(&rule.id) != id.as_ref());
    }
    problems.or(rules)
}

impl RawBoard {
    fn build(&self, rules: &[Rule], catalog: &Catalog, source: &Source) -> Result<Board, Problems> {
        let ruled =
            |ground: &Ground| rules.iter().filter_map(|rule| rule.ground.as_ref()).any(|rule| rule.kind == *ground);
        let scenery = self.scenery.iter().map(|piece| Scenery {
            look: piece.look,
            kind: piece.kind,
            at: piece.at.value,
            shape: piece.shape,
            height: piece.height,
            turn: piece.turn,
            rough: piece.rough,
        });
        let plan = Plan {
            tile: self.tile.value,
            rows: self.rows.iter().map(|row| row.value.clone()).collect(),
            legend: self.legend.clone(),
            scenery: scenery.collect(),
            footing: catalog.figures.footing(),
            plain: [Ground::Empty].into_iter().filter(|ground| !ruled(ground)).collect(),
        };
        Board::new(plan).map_err(|flaws| {
            let problems = flaws.into_iter().map(|flaw| match flaw.place {
                FlawPlace::Whole => source.problem(&self.tile, flaw.cause),
                FlawPlace::Row(row) => source.problem(&self.rows[row], flaw.cause),
                FlawPlace::Scenery(piece) => source.problem(&self.scenery[piece].at, flaw.cause),
            });
            Problems(problems.collect())
        })
    }
}

fn check_objectives(raw: &[RawObjective], board: &Board, source: &Source) -> Result<(), Problems> {
    let mut problems = Problems::default();
    for RawObjective { name, at } in raw {
        problems.note(check_name(name, source));
        if !board.holds(Circle::new(at.value, 0.0)) {
            problems.0.push(source.problem(at, format!("the objective {} is off the table", name.value)));
        }
    }
    problems.or(())
}

/// What a mission has the sides hold.
fn objectives(raw: &[RawObjective], scoring: Scoring, size: Point) -> Vec<Objective> {
    match scoring {
        Scoring::Objectives { within } => raw
            .iter()
            .map(|raw| Objective { name: raw.name.value.clone(), at: raw.at.value, scope: Scope::Within(within) })
            .collect(),
        Scoring::Quarters => {
            let quarters = [
                ("North-west", 0.25, 0.25),
                ("North-east", 0.75, 0.25),
                ("South-west", 0.25, 0.75),
                ("South-east", 0.75, 0.75),
            ];
            let quarter = |(name, x, y): (&str, f64, f64)| Objective {
                name: name.into(),
                at: Point::new(size.x * x, size.y * y),
                scope: Scope::Area(size * 0.25),
            };
            quarters.map(quarter).into()
        }
        Scoring::Attrition => Vec::new(),
    }
}
