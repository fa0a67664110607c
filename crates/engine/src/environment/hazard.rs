//! A hazard, and the one routine that runs it, for a real game and for a forecast alike.

use super::{Color, Effect, Face};
use crate::dice::Expression;
use crate::geometry::{Bearing, Circle, Edge, Inches, Point, TOLERANCE};
use crate::id::Id;
use serde::{Deserialize, Serialize};

/// No hazard keeps more markers than this on the table, whatever its file says.
const MOST_MARKERS: usize = 50;
/// Distances along an edge are written for a table of this size.
const STANDARD_EDGE: f64 = 36.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hazard {
    /// What one of its markers is called.
    pub marker: String,
    pub shape: Shape,
    pub place: Placement,
    #[serde(default)]
    pub motion: Motion,
    pub expires: Expiry,
    /// No unit may move into it.
    #[serde(default)]
    pub impassable: bool,
    pub schedule: Vec<Phase>,
    pub effects: Vec<Effect>,
    pub look: HazardLook,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Shape {
    Circle { radius: Inches },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Placement {
    /// `along` is measured from the edge's left end.
    OnEdge { edge: EdgeChoice, along: Expression },
    /// That far from the table's centre, on a random bearing.
    FromCentre(Expression),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum EdgeChoice {
    Always(Edge),
    /// The edge for each face of a d6, rolled once for the whole game.
    RollOnce(Edge, Edge, Edge, Edge, Edge, Edge),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Motion {
    #[default]
    Still,
    /// The way it faced when placed: away from its edge, or from the centre.
    Onward(Expression),
    /// On a new random bearing each time.
    Scatter(Expression),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Expiry {
    CentreOffTable,
    TouchingEdge,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phase {
    pub when: When,
    pub steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum When {
    Setup,
    StartOfRound,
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
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum HazardLook {
    Cloud { color: Color },
    Funnel { color: Color },
}

impl HazardLook {
    pub fn color(self) -> Color {
        let (Self::Cloud { color } | Self::Funnel { color }) = self;
        color
    }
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
}

/// The ground that a marker covers as it moves. One that stands still begins where it ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub from: Point,
    pub to: Point,
    pub radius: f64,
}

impl Stroke {
    pub fn touches(&self, base: Circle) -> bool {
        base.centre.distance_to_segment(self.from, self.to) <= self.radius + base.radius + TOLERANCE
    }
}

/// Where one hazard runs: it supplies the dice and keeps the markers.
pub trait Host {
    fn table_size(&self) -> Point;
    fn markers(&self) -> Vec<Marker>;
    fn edge(&self) -> Option<Edge>;
    fn choose_edge(&mut self, edge: Edge);
    fn d6(&mut self, purpose: &'static str, need: Option<Face>) -> u8;
    fn amount(&mut self, purpose: &'static str, amount: &Expression) -> f64;
    fn bearing(&mut self) -> Bearing;
    fn place(&mut self, at: Point, heading: Bearing) -> MarkerId;
    fn shift(&mut self, marker: MarkerId, to: Point);
    fn remove(&mut self, marker: MarkerId, at: Point);
    /// Affects, once, each unit that any of the strokes touches.
    fn touch(&mut self, strokes: Vec<Stroke>);
}

impl Hazard {
    pub fn radius(&self) -> f64 {
        let Shape::Circle { radius } = self.shape;
        radius.0
    }

    pub fn run(&self, when: When, host: &mut impl Host) {
        for step in self.schedule.iter().filter(|phase| phase.when == when).flat_map(|phase| &phase.steps) {
            match *step {
                Step::Place => self.place_marker(host),
                Step::PlaceOn(need) => {
                    if host.d6("to form", Some(need)) >= need.0 {
                        self.place_marker(host);
                    }
                }
                Step::Drift | Step::Sweep => {
                    for marker in host.markers() {
                        self.move_marker(&marker, *step == Step::Sweep, host);
                    }
                }
                Step::Strike => {
                    let strokes = host.markers().iter().map(|marker| self.stroke(marker.at, marker.at)).collect();
                    host.touch(strokes);
                }
            }
        }
    }

    fn stroke(&self, from: Point, to: Point) -> Stroke {
        Stroke { from, to, radius: self.radius() }
    }

    fn place_marker(&self, host: &mut impl Host) {
        if host.markers().len() >= MOST_MARKERS {
            return;
        }
        let size = host.table_size();
        let (at, heading) = match &self.place {
            Placement::OnEdge { edge, along } => {
                let edge = edge.choose(host);
                let (left, right) = edge.ends(size);
                let at = left + (right - left) * host.amount("along the edge", along) * (1.0 / STANDARD_EDGE);
                (at, Bearing::between(Point::default(), edge.inward()))
            }
            Placement::FromCentre(distance) => {
                let distance = host.amount("from the centre", distance);
                let heading = host.bearing();
                (size * 0.5 + heading.direction() * distance, heading)
            }
        };
        let marker = host.place(at, heading);
        if self.expiry(at, at, size).is_some() {
            host.remove(marker, at);
        }
    }

    fn move_marker(&self, marker: &Marker, sweeps: bool, host: &mut impl Host) {
        let step = match &self.motion {
            Motion::Still => Point::default(),
            Motion::Onward(distance) => marker.heading.direction() * host.amount("to drift", distance),
            Motion::Scatter(distance) => {
                let distance = host.amount("to wander", distance);
                host.bearing().direction() * distance
            }
        };
        let expiry = self.expiry(marker.at, marker.at + step, host.table_size());
        let to = marker.at + step * expiry.unwrap_or(1.0);
        host.shift(marker.id, to);
        if sweeps {
            host.touch(vec![self.stroke(marker.at, to)]);
        }
        if expiry.is_some() {
            host.remove(marker.id, to);
        }
    }

    /// The share of a journey after which a marker is removed, if it is.
    fn expiry(&self, from: Point, to: Point, size: Point) -> Option<f64> {
        let margin = match self.expires {
            Expiry::CentreOffTable => -TOLERANCE,
            Expiry::TouchingEdge => self.radius() + TOLERANCE,
        };
        let shares = [Edge::North, Edge::East, Edge::South, Edge::West].into_iter().filter_map(|edge| {
            let (before, after) = (edge.depth(from, size) - margin, edge.depth(to, size) - margin);
            if before < 0.0 { Some(0.0) } else { (after < 0.0).then(|| before / (before - after)) }
        });
        shares.reduce(f64::min)
    }
}

impl EdgeChoice {
    fn choose(&self, host: &mut impl Host) -> Edge {
        match *self {
            Self::Always(edge) => edge,
            Self::RollOnce(one, two, three, four, five, six) => host.edge().unwrap_or_else(|| {
                let edge = [one, two, three, four, five, six][usize::from(host.d6("for its edge", None)) - 1];
                host.choose_edge(edge);
                edge
            }),
        }
    }
}
