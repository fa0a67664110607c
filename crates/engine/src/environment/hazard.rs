//! A hazard, as a rule's file has it.

use super::{Effect, Face, Filter, Harm, HazardLook};
use crate::board::Ground;
use crate::dice::Expression;
use crate::geometry::{Bearing, Edge, Inches, Point};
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
    pub buildings: Vec<Harm>,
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
    /// Right across the table, the way that it heads. It has no width until `Widen` gives it one on each side.
    Line,
    /// The quarter of the table that it stands in. A model or a building is in it if its centre is.
    Quarter,
    Table,
}

impl Shape {
    /// Whether it has a figure of its own, which can grow and shrink.
    pub fn is_sized(self) -> bool {
        matches!(self, Self::Circle { .. } | Self::Band { .. })
    }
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
    FromCorner {
        east: Expression,
        south: Expression,
    },
    /// One marker at each place.
    At(Vec<Point>),
    /// A tile that has ground, and neither scenery nor one of these markers.
    RandomTile,
    /// Where a random model that matches stands.
    OnUnit(Vec<Filter>),
    Centre,
    /// At the centre, heading away from a corner or the middle of a random edge.
    Across,
    /// In the middle of the quarter whose number a d6 shows, or nowhere. They go clockwise from the north-west.
    Quarters(Face, Face, Face, Face),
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Expiry {
    #[default]
    CentreOffTable,
    TouchingEdge,
    /// With its centre this far past an edge.
    OffTableBy(Inches),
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
    /// Place a marker if a d6 and the round's number come to this or more. With no room for one, there is no roll.
    PlaceByRound(u8),
    /// Each marker becomes that many. One stays, and each other scatters from there.
    Split {
        pieces: Expression,
        scatter: Expression,
    },
    /// Each line gets a width on its left, and then one on its right.
    Widen(Expression),
    /// Every marker moves, harming nobody on the way.
    Drift,
    /// Every marker moves, and affects each unit along its path.
    Sweep,
    /// Each unit under any marker is affected once.
    Strike,
    /// Each marker strikes on its own, so that a unit under two is affected twice.
    StrikeEach,
    /// Each marker rolls a d6, and strikes if it shows this or more.
    StrikeOn(Face),
    /// The tiles under every marker turn into that ground.
    Become(Ground),
    Remove,
    /// Every marker stays as a scar, which does nothing more but count towards `most`.
    Scar,
    /// Each marker rolls a d6, and is removed if it shows this or more.
    RemoveOn(Face),
    /// Every marker reaches this much further on all sides.
    Grow(Inches),
    /// Likewise less far. One that is left with no size is removed.
    Shrink(Inches),
}

impl Step {
    pub fn places(self) -> bool {
        matches!(self, Self::Place | Self::PlaceOn(_) | Self::PlaceByRound(_))
    }

    pub fn strikes(self) -> bool {
        matches!(self, Self::Strike | Self::StrikeEach | Self::StrikeOn(_) | Self::Sweep)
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

    pub fn steps(&self) -> impl Iterator<Item = Step> {
        self.schedule.iter().flat_map(|phase| &phase.steps).copied()
    }

    /// Whether where it goes depends on where units are.
    pub fn hunts(&self) -> bool {
        matches!(self.motion, Motion::Toward { .. }) || matches!(self.place, Placement::OnUnit(_))
    }
}
