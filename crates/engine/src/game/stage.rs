//! The part of a game that does not change as it is played.

use super::{BySide, Health, Piece, Side};
use crate::board::Board;
use crate::environment::{Hazard, Rule, World};
use crate::geometry::{Bearing, Bounds, Circle, Edge, Inches, Point, TOLERANCE};
use crate::id::Id;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    pub name: String,
    pub blurb: String,
    pub world: World,
    pub rules: Vec<Rule>,
    pub board: Board,
    pub mission: Mission,
    pub objectives: Vec<Objective>,
    pub zones: BySide<Zone>,
    pub sides: BySide<String>,
    pub cast: Vec<Miniature>,
}

impl Stage {
    pub fn rule(&self, id: &Id) -> Option<&Rule> {
        self.rules.iter().find(|rule| rule.id == *id)
    }

    pub fn hazard(&self, id: &Id) -> Option<&Hazard> {
        self.rule(id)?.hazard.as_ref()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mission {
    pub version: crate::files::Version,
    pub id: Id,
    pub name: String,
    pub text: String,
    pub rounds: u8,
    pub first_scoring_round: u8,
    /// How near to an objective a model must be to count.
    pub holding_distance: Inches,
    pub edge_depth: Inches,
    pub corner_depth: Inches,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Objective {
    pub name: String,
    pub at: Point,
}

/// Where a side deploys. The whole base must be inside.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Zone {
    Edge(Edge, Inches),
    Corner(Point, Inches),
}

impl Zone {
    pub fn holds(&self, base: Circle, table_size: Point) -> bool {
        let (inward, depth) = match *self {
            Self::Edge(edge, depth) => (edge.depth(base.centre, table_size), depth),
            Self::Corner(corner, depth) => (corner.distance(base.centre).0, depth),
        };
        inward + base.radius <= depth.0 + TOLERANCE
    }

    pub fn bounds(&self, table_size: Point) -> Bounds {
        let ((one, other), depth) = match *self {
            Self::Edge(edge, depth) => (edge.ends(table_size), depth),
            Self::Corner(corner, depth) => ((corner, corner), depth),
        };
        Bounds::around(one, other, depth.0).on_table(table_size)
    }

    pub fn centre(&self, table_size: Point) -> Point {
        let (anchor, depth) = match *self {
            Self::Edge(edge, depth) => (edge.ends(table_size).0.lerp(edge.ends(table_size).1, 0.5), depth),
            Self::Corner(corner, depth) => (corner, depth),
        };
        anchor + (table_size * 0.5 - anchor).unit() * (depth.0 / 2.0)
    }

    /// Towards the middle of the table.
    pub fn facing(&self, table_size: Point) -> Bearing {
        Bearing::between(self.centre(table_size), table_size * 0.5)
    }
}

/// A unit as an object on the table, whichever game it belongs to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Miniature {
    pub name: String,
    /// "Heavy HE-V", say.
    pub kind: String,
    pub side: Side,
    pub chassis: Chassis,
    /// The weapons that each model shows.
    pub arms: Vec<Vec<Family>>,
    pub jets: bool,
    pub flying: bool,
    pub radius: Inches,
    pub height: Inches,
    /// Of one model.
    pub tons: f64,
    /// Of one undamaged model.
    pub full: Health,
    /// As the game begins.
    pub opening: Piece,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Chassis {
    LightWalker,
    MediumWalker,
    HeavyWalker,
    UltraWalker,
    Aircraft,
}

/// The kind of thing that a weapon is, for its model, its shot, and rules that name a kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Family {
    Cannon,
    Rotary,
    Rail,
    Laser,
    Energy,
    Rockets,
    Missiles,
    Hammer,
    Blade,
    Fist,
}
