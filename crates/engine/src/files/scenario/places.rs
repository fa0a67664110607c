//! The marked places of a scenario file: its objectives, areas and deployment zones.

use super::sides::check_name;
use crate::board::{Board, Outline};
use crate::files::{Blueprint, Problems, Source};
use crate::game::{Area, BySide, Mission, Objective, Scope, Scoring, Zone};
use crate::geometry::{Bearing, Circle, Edge, Inches, Point};
use crate::id::misnamed;
use crate::lists::is_default;
use serde::{Deserialize, Serialize};

/// Where an objective is. The mission says what is done there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Objective", deny_unknown_fields)]
pub struct Site {
    pub name: String,
    pub at: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Deployment {
    /// The first side's, as deep as the mission says. The second's is opposite.
    Edges(Edge),
    Corners(Corner),
    /// The first side's and the second's.
    Zones(Plot, Plot),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Corner {
    NorthEast,
    SouthEast,
    SouthWest,
    NorthWest,
}

/// A deployment zone of any size, anywhere.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Zone", deny_unknown_fields)]
pub struct Plot {
    pub at: Point,
    pub shape: Outline,
    #[serde(default, skip_serializing_if = "is_default")]
    pub turn: Bearing,
    /// The side's own edge. With none, the nearest.
    #[serde(default, skip_serializing_if = "is_default")]
    pub edge: Option<Edge>,
}

impl Corner {
    /// Clockwise.
    pub const ALL: [Self; 4] = [Self::NorthEast, Self::SouthEast, Self::SouthWest, Self::NorthWest];

    pub fn on(self, size: Point) -> Point {
        Edge::ALL[self as usize].ends(size).0
    }
}

impl Plot {
    pub fn zone(self, size: Point) -> Zone {
        let Self { at, shape, turn, edge } = self;
        Zone::Plot { at, shape, turn, edge: edge.unwrap_or_else(|| Edge::nearest(at, size)) }
    }
}

impl Deployment {
    pub fn zones(self, mission: &Mission, size: Point) -> BySide<Zone> {
        BySide(match self {
            Self::Edges(edge) => [edge, edge.opposite()].map(|edge| Zone::Edge(edge, mission.edge_depth)),
            Self::Corners(corner) => {
                [corner.on(size), size - corner.on(size)].map(|corner| Zone::Corner(corner, mission.corner_depth))
            }
            Self::Zones(first, second) => [first, second].map(|plot| plot.zone(size)),
        })
    }
}

/// `spacing` is how far objectives must be from each other and from the edges.
pub(crate) fn check_places(raw: &Blueprint, spacing: Inches, board: &Board, source: &Source) -> Result<(), Problems> {
    let mut problems = Problems::default();
    let flaw = |at: Point, shape: Outline| {
        (!board.holds(Circle::new(at, 0.0))).then_some("is off the table").or(shape.misshapen())
    };
    for (index, Area { name, at, shape, .. }) in raw.areas.iter().enumerate() {
        let cause = misnamed(name).or_else(|| Some(format!("the area {name} {}", flaw(*at, *shape)?)));
        problems.0.extend(cause.map(|cause| source.problem_on(&format!("areas.{index}.name"), cause)));
    }
    if let Deployment::Zones(first, second) = raw.deployment {
        for (index, plot) in [first, second].into_iter().enumerate() {
            let cause = flaw(plot.at, plot.shape).map(|flaw| format!("the deployment zone at {} {flaw}", plot.at));
            problems.0.extend(cause.map(|cause| source.problem_on(&format!("deployment.{index}.at"), cause)));
        }
    }
    for (index, Site { name, at }) in raw.objectives.iter().enumerate() {
        problems.note(check_name(name, &format!("objectives.{index}.name"), source));
        let crowded = raw.objectives[..index].iter().find(|other| !spacing.within(other.at.distance(*at)));
        let cause = if !board.holds(Circle::new(*at, 0.0)) {
            Some("is off the table".into())
        } else if !board.holds(Circle::new(*at, spacing.0)) {
            Some(format!("must be at least {spacing} from the table's edges"))
        } else {
            crowded.map(|other| format!("must be at least {spacing} from {}", other.name))
        };
        let path = format!("objectives.{index}.at");
        problems.0.extend(cause.map(|cause| source.problem_on(&path, format!("the objective {name} {cause}"))));
    }
    problems.or(())
}

/// What a mission has the sides hold.
pub(crate) fn objectives(raw: &[Site], scoring: Scoring, size: Point) -> Vec<Objective> {
    match scoring {
        Scoring::Objectives { within } | Scoring::Recovery { within } | Scoring::Strongpoints { within } => raw
            .iter()
            .map(|raw| Objective { name: raw.name.clone(), at: raw.at, scope: Scope::Within(within) })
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
