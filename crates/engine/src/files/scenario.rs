//! From a scenario file and the player's options to a game that is ready to open.

use super::force::{Force, check_name};
use super::source::Located;
use super::{Problem, Problems, Shelf, Source, Version, catalog, load_rule, load_world};
use crate::board::{Board, FlawPlace, Ground, Obstacle, Outline, Plan, Scenery, SceneryLook, Tile};
use crate::environment::{Rule, World};
use crate::game::{BySide, Game, Miniature, Mission, Objective, Side, Stage, Zone};
use crate::geometry::{Bearing, Circle, Edge, Inches, Point};
use crate::id::{Id, suggestion};
use crate::steel_rift::{Profile, SteelRift};
use serde::Deserialize;
use std::collections::BTreeMap;

pub const DEFAULT_SCENARIO: &str = "venus-platforms";

const MOST_UNITS: usize = 60;
const MOST_OBJECTIVES: usize = 20;
const MOST_RULES: usize = 64;

/// What a player may change about a scenario when starting it. Each is a built-in id or a path.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    pub world: Option<String>,
    pub with: Vec<String>,
    pub without: Vec<String>,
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
    sides: Vec<Force>,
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
    let mission = problems.note(open(Shelf::Missions, &raw.mission).and_then(|file| file.mission()));
    let own_rules =
        raw.rules.iter().filter_map(|name| problems.note(open(Shelf::Rules, name).and_then(|file| file.rule())));
    let own_rules: Vec<Rule> = own_rules.collect();
    let rules = problems.note(rules_in_force(world.as_ref(), own_rules, options)).unwrap_or_default();
    let board = problems.note(raw.board.build(&rules, source));
    let objectives = board.as_ref().and_then(|board| problems.note(objectives(&raw.objectives, board, source)));
    let units = problems.note(muster(&raw.sides, source));

    let (Some(world), Some(mission), Some(board), Some(objectives), Some(units)) =
        (world, mission, board, objectives, units)
    else {
        return Err(problems);
    };
    let (cast, roster): (Vec<_>, Vec<_>) = units.into_iter().unzip();
    let stage = Stage {
        name: raw.name.value.clone(),
        blurb: raw.blurb.clone(),
        zones: raw.deployment.zones(&mission, board.size()),
        sides: BySide::from_fn(|side| raw.sides[side as usize].name.value.clone()),
        world,
        rules,
        board,
        mission,
        objectives,
        cast,
    };
    let entries: Vec<_> = raw.sides.iter().flat_map(|force| &force.units).collect();
    let placements: Vec<_> = entries.iter().map(|entry| entry.placement()).collect();
    match SteelRift::set_up(stage, roster, catalog().figures, &placements) {
        Ok(game) => problems.or(Game::SteelRift(game)),
        Err(misfits) => {
            problems.0.extend(misfits.into_iter().map(|(unit, cause)| source.problem(entries[unit.0].name(), cause)));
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
            _ if std::path::Path::new(name).exists() => problems.note(load_rule(name)).map(|rule| rule.id),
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
    fn build(&self, rules: &[Rule], source: &Source) -> Result<Board, Problems> {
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
            footing: catalog().figures.footing,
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

fn objectives(raw: &[RawObjective], board: &Board, source: &Source) -> Result<Vec<Objective>, Problems> {
    let mut problems = Problems::default();
    for RawObjective { name, at } in raw {
        problems.note(check_name(name, source));
        if !board.holds(Circle::new(at.value, 0.0)) {
            problems.0.push(source.problem(at, format!("the objective {} is off the table", name.value)));
        }
    }
    problems.or(raw.iter().map(|raw| Objective { name: raw.name.value.clone(), at: raw.at.value }).collect())
}

fn muster(forces: &[Force], source: &Source) -> Result<Vec<(Miniature, Profile)>, Problems> {
    if forces.len() != 2 {
        return Err(source.problem_in("sides", format!("a game has two sides, not {}", forces.len())).into());
    }
    let (mut problems, mut units, mut names) = (Problems::default(), Vec::new(), Vec::new());
    for (side, force) in Side::BOTH.into_iter().zip(forces) {
        problems.note(check_name(&force.name, source));
        if !(1..=MOST_UNITS).contains(&force.units.len()) {
            problems.0.push(source.problem(&force.name, format!("a side has from 1 to {MOST_UNITS} units")));
            continue;
        }
        for entry in &force.units {
            let name = Id::new(&entry.name().value);
            if names.contains(&name) {
                problems.0.push(source.problem(entry.name(), format!("two units are called {}", entry.name().value)));
            }
            names.push(name);
            units.extend(problems.note(entry.muster(side, source)));
        }
    }
    problems.or(units)
}
