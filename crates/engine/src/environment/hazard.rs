//! A hazard, as a rule's file has it, and the ground that its markers cover.

use super::{Effect, Face, Filter, HazardLook};
use crate::board::{Board, Ground};
use crate::dice::Expression;
use crate::geometry::{Bearing, Bounds, Circle, Edge, Footprint, Inches, Point, TOLERANCE};
use crate::id::Id;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hazard {
    /// What one of its markers is called.
    pub marker: String,
    pub shape: Shape,
    pub place: Placement,
    #[serde(default)]
    pub motion: Motion,
    #[serde(default)]
    pub expires: Expiry,
    /// No more are placed while this many are on the table.
    #[serde(default = "Hazard::most_markers")]
    pub most: usize,
    /// No unit may move into it.
    #[serde(default)]
    pub impassable: bool,
    pub schedule: Vec<Phase>,
    #[serde(default)]
    pub effects: Vec<Effect>,
    /// What it does to each building that it touches, in a game in which they can be harmed.
    #[serde(default)]
    pub buildings: Vec<super::Harm>,
    #[serde(default)]
    pub look: HazardLook,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Shape {
    Circle {
        radius: Inches,
    },
    /// Right across the table, square to its heading.
    Band {
        width: Inches,
    },
    /// One tile of the ground. A model is on it if its centre is.
    Tile,
}

/// Distances along an edge are written for a table 36 across, and scale with it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Placement {
    /// `along` is measured from the edge's left end. It heads into the table.
    OnEdge {
        edge: EdgeChoice,
        #[serde(default = "Placement::middle")]
        along: Expression,
    },
    /// That far from the table's centre, on a random bearing.
    FromCentre(Expression),
    /// That far from the table's centre, in one of six directions picked by a d6: 1 is north, and so on clockwise.
    OnSpoke(Expression),
    /// That far east and south of the north-west corner.
    FromCorner { east: Expression, south: Expression },
    /// One marker at each place.
    At(Vec<Point>),
    /// A tile that has ground, and neither scenery nor one of these markers.
    RandomTile,
    /// Where a random model that matches stands.
    OnUnit(Vec<Filter>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum EdgeChoice {
    Always(Edge),
    /// The edge for each face of a d6, rolled once for the whole game.
    RollOnce(Edge, Edge, Edge, Edge, Edge, Edge),
    /// Likewise, but rolled for each marker.
    RollEach(Edge, Edge, Edge, Edge, Edge, Edge),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Motion {
    #[default]
    Still,
    /// The way it faced when placed: away from its edge, or from the centre.
    Onward(Expression),
    /// On a new random bearing each time.
    Scatter(Expression),
    OnBearing {
        bearing: Bearing,
        distance: Expression,
    },
    /// At the nearest unit that matches, and no further than its centre.
    Toward {
        #[serde(default)]
        who: Vec<Filter>,
        distance: Expression,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Expiry {
    #[default]
    CentreOffTable,
    TouchingEdge,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phase {
    pub when: When,
    /// Empty for every round.
    #[serde(default)]
    pub rounds: Vec<u8>,
    pub steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum When {
    Setup,
    StartOfRound,
    /// After every hazard's `StartOfRound`: the end of the environmental phase.
    BeforeActivations,
    EndOfRound,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Step {
    Place,
    /// Place a marker if a d6 shows this or more.
    PlaceOn(Face),
    /// Every marker moves, harming nobody on the way.
    Drift,
    /// Every marker moves, and affects each unit along its path.
    Sweep,
    /// Each unit under any marker is affected once.
    Strike,
    /// Each marker rolls a d6, and strikes if it shows this or more.
    StrikeOn(Face),
    /// The tiles under every marker turn into that ground.
    Become(Ground),
    Remove,
    /// Each marker rolls a d6, and is removed if it shows this or more.
    RemoveOn(Face),
    /// Every marker reaches this much further on all sides.
    Grow(Inches),
    /// Likewise less far. One that is left with no size is removed.
    Shrink(Inches),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct MarkerId(pub u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Marker {
    pub id: MarkerId,
    pub rule: Id,
    pub at: Point,
    pub heading: Bearing,
    /// The inches by which it reaches further than when it was placed, or less far.
    pub growth: f64,
}

/// The ground that a marker covers as it moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swath {
    /// Where it ends.
    pub footprint: Footprint,
    /// The step that brought it there. It is nothing for a marker that stands still.
    pub step: Point,
    pub heading: Bearing,
    /// A base counts only if its centre is covered.
    pub by_centre: bool,
}

impl Swath {
    pub fn touches(&self, base: Circle) -> bool {
        let gap = self.footprint.distance_to_segment(base.centre, base.centre + self.step);
        if self.by_centre { gap == 0.0 } else { gap <= base.radius + TOLERANCE }
    }

    /// Its centre, or for a band the nearest point of the line down its middle.
    pub fn middle_near(&self, point: Point) -> Point {
        match self.footprint {
            Footprint::Oblong { centre, half, axis } if half.x > half.y => centre + axis * (point - centre).dot(axis),
            other => other.centre(),
        }
    }

    pub fn bounds(&self) -> Bounds {
        let Bounds { least, most } = self.footprint.bounds();
        let back = Bounds::around(Point::default(), self.step * -1.0, 0.0);
        Bounds { least: least + back.least, most: most + back.most }
    }
}

impl Placement {
    fn middle() -> Expression {
        Expression::fixed(18.0)
    }
}

impl Hazard {
    /// No hazard keeps more than this on the table.
    pub const MOST_MARKERS: usize = 50;

    /// In inches, for a radius, a width or a marker's growth.
    pub const LARGEST: f64 = 120.0;

    fn most_markers() -> usize {
        Self::MOST_MARKERS
    }

    /// How far a new marker reaches from its centre, the way that it heads.
    pub fn radius(&self, board: &Board) -> f64 {
        match self.shape {
            Shape::Circle { radius } => radius.0,
            Shape::Band { width } => width.0 / 2.0,
            Shape::Tile => board.tile_size() / 2.0,
        }
    }

    /// How far a marker reaches now. Its rule may have been given a smaller shape since it shrank.
    pub fn reach(&self, marker: &Marker, board: &Board) -> f64 {
        if self.shape == Shape::Tile { self.radius(board) } else { (self.radius(board) + marker.growth).max(TOLERANCE) }
    }

    /// What a marker covers where it stands.
    pub fn swath(&self, marker: &Marker, board: &Board) -> Swath {
        let (at, heading, radius) = (marker.at, marker.heading, self.reach(marker, board));
        let footprint = match self.shape {
            Shape::Circle { .. } => Footprint::Round(Circle::new(at, radius)),
            Shape::Band { .. } => Footprint::Oblong {
                centre: at,
                half: Point::new(board.size().length(), radius),
                axis: heading.direction().right(),
            },
            Shape::Tile => Footprint::Oblong {
                centre: board.middle_of_tile(at),
                half: Point::new(radius, radius),
                axis: Point::new(1.0, 0.0),
            },
        };
        Swath { footprint, step: Point::default(), heading, by_centre: self.shape == Shape::Tile }
    }

    /// Whether where it goes depends on where units are.
    pub fn hunts(&self) -> bool {
        matches!(self.motion, Motion::Toward { .. }) || matches!(self.place, Placement::OnUnit(_))
    }
}
