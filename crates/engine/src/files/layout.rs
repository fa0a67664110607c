//! The table of a scenario file: its board, its marked places and its deployment.

use super::sides::check_name;
use super::source::Located;
use super::{Problems, Source, UnitCatalog};
use crate::board::{Board, FlawPlace, Ground, Obstacle, Outline, Plan, Scenery, SceneryLook, Tile};
use crate::environment::Rule;
use crate::game::{Area, BySide, Mission, Objective, Scope, Scoring, Zone};
use crate::geometry::{Bearing, Circle, Edge, Inches, Point};
use crate::id::misnamed;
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
    #[serde(default)]
    kind: Option<Obstacle>,
    at: Located<Point>,
    shape: Outline,
    height: Inches,
    #[serde(default)]
    turn: Bearing,
    #[serde(default)]
    rough: Option<bool>,
    #[serde(default)]
    armour: Option<u8>,
    #[serde(default)]
    dp: Option<u8>,
    #[serde(default)]
    bare: bool,
}

/// What a file says about a piece of scenery, of the things that it may leave to the game.
pub struct Finish {
    pub kind: Option<Obstacle>,
    pub rough: Option<bool>,
    pub armour: Option<u8>,
    pub dp: Option<u8>,
    pub bare: bool,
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

impl RawScenery {
    /// With nothing yet decided by its game.
    fn unfurnished(&self) -> Scenery {
        let Self { look, shape, height, turn, .. } = *self;
        let (kind, fabric) = (Obstacle::Blocking, Default::default());
        Scenery { look, kind, at: self.at.value, shape, height, turn, rough: false, fabric }
    }

    fn finish(&self) -> Finish {
        let Self { kind, rough, armour, dp, bare, .. } = *self;
        Finish { kind, rough, armour, dp, bare }
    }
}

impl RawBoard {
    pub(super) fn build<C: UnitCatalog>(
        &self,
        rules: &[Rule],
        catalog: &C,
        source: &Source,
    ) -> Result<Board, Problems> {
        let ruled = |ground: &Ground| {
            C::NATIVE_GROUNDS.contains(ground)
                || rules.iter().filter_map(|rule| rule.ground.as_ref()).any(|rule| rule.kind == *ground)
        };
        let mut problems = Problems::default();
        let scenery = self.scenery.iter().map(|piece| {
            C::furnish(piece.unfurnished(), &piece.finish()).unwrap_or_else(|cause| {
                problems.0.push(source.problem(&piece.at, format!("this {:?} {cause}", piece.look)));
                piece.unfurnished()
            })
        });
        let plan = Plan {
            tile: self.tile.value,
            rows: self.rows.iter().map(|row| row.value.clone()).collect(),
            legend: self.legend.clone(),
            scenery: scenery.collect(),
            footing: catalog.footing(),
            changes: Vec::new(),
            rebuilt: 0,
            plain: Ground::SPECIAL.into_iter().filter(|ground| !ruled(ground)).collect(),
        };
        let board = Board::new(plan).map_err(|flaws| {
            let problems = flaws.into_iter().map(|flaw| match flaw.place {
                FlawPlace::Whole => source.problem(&self.tile, flaw.cause),
                FlawPlace::Row(row) => source.problem(&self.rows[row], flaw.cause),
                FlawPlace::Scenery(piece) => source.problem(&self.scenery[piece].at, flaw.cause),
            });
            Problems(problems.collect())
        });
        problems.note(board).filter(|_| problems.0.is_empty()).ok_or(problems)
    }
}

pub(super) fn check_places(
    objectives: &[RawObjective],
    spacing: Inches,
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
    for (index, RawObjective { name, at }) in objectives.iter().enumerate() {
        problems.note(check_name(name, source));
        let crowded = objectives[..index].iter().find(|other| !spacing.within(other.at.value.distance(at.value)));
        let cause = if !board.holds(Circle::new(at.value, 0.0)) {
            Some("is off the table".into())
        } else if !board.holds(Circle::new(at.value, spacing.0)) {
            Some(format!("must be at least {spacing} from the table's edges"))
        } else {
            crowded.map(|other| format!("must be at least {spacing} from {}", other.name.value))
        };
        problems.0.extend(cause.map(|cause| source.problem(at, format!("the objective {} {cause}", name.value))));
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
