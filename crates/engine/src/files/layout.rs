//! The table of a scenario file: its board, its marked places and its deployment.

use super::sides::check_name;
use super::source::Located;
use super::{Problems, Source};
use crate::board::{Board, FlawPlace, Ground, Obstacle, Outline, Plan, Scenery, SceneryLook, Tile};
use crate::environment::Rule;
use crate::game::{Area, BySide, Mission, Objective, Scope, Scoring, Zone};
use crate::geometry::{Bearing, Circle, Edge, Inches, Point};
use crate::id::misnamed;
use crate::steel_rift::Catalog;
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Deserialize)]
#[serde(rename = "Board", deny_unknown_fields)]
pub(super) struct RawBoard {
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
pub(super) struct RawObjective {
    name: Located<String>,
    at: Located<Point>,
}

/// Where the first side deploys. The second is opposite.
#[derive(Clone, Copy, Deserialize)]
pub(super) enum Deployment {
    Edges(Edge),
    Corners(Corner),
}

#[derive(Clone, Copy, Deserialize)]
pub(super) enum Corner {
    NorthEast,
    SouthEast,
    SouthWest,
    NorthWest,
}

impl Deployment {
    pub(super) fn zones(self, mission: &Mission, size: Point) -> BySide<Zone> {
        BySide(match self {
            Self::Edges(edge) => [edge, edge.opposite()].map(|edge| Zone::Edge(edge, mission.edge_depth)),
            Self::Corners(corner) => {
                let corner = [Edge::North, Edge::East, Edge::South, Edge::West][corner as usize].ends(size).0;
                [corner, size - corner].map(|corner| Zone::Corner(corner, mission.corner_depth))
            }
        })
    }
}

impl RawBoard {
    pub(super) fn build(&self, rules: &[Rule], catalog: &Catalog, source: &Source) -> Result<Board, Problems> {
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
            fabric: Default::default(),
        });
        let plan = Plan {
            tile: self.tile.value,
            rows: self.rows.iter().map(|row| row.value.clone()).collect(),
            legend: self.legend.clone(),
            scenery: scenery.collect(),
            footing: catalog.figures.footing(),
            changes: Vec::new(),
            rebuilt: 0,
            plain: Ground::SPECIAL.into_iter().filter(|ground| !ruled(ground)).collect(),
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

pub(super) fn check_places(
    objectives: &[RawObjective],
    areas: &[Area],
    board: &Board,
    source: &Source,
) -> Result<(), Problems> {
    let mut problems = Problems::default();
    for Area { name, at, shape, .. } in areas {
        let off = (!board.holds(Circle::new(*at, 0.0))).then_some("is off the table");
        let cause = misnamed(name).or_else(|| Some(format!("the area {name} {}", off.or(shape.misshapen())?)));
        problems.0.extend(cause.map(|cause| source.problem_at(source.find_quoted(name, 0).unwrap_or(0), cause)));
    }
    for RawObjective { name, at } in objectives {
        problems.note(check_name(name, source));
        if !board.holds(Circle::new(at.value, 0.0)) {
            problems.0.push(source.problem(at, format!("the objective {} is off the table", name.value)));
        }
    }
    problems.or(())
}

/// What a mission has the sides hold.
pub(super) fn objectives(raw: &[RawObjective], scoring: Scoring, size: Point) -> Vec<Objective> {
    match scoring {
        Scoring::Objectives { within } | Scoring::Recovery { within } | Scoring::Strongpoints { within } => raw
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
