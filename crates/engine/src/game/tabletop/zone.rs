//! Deployment zones, and the edge that each side calls its own.

use crate::board::Outline;
use crate::geometry::{Bearing, Bounds, Circle, Edge, Footprint, Inches, Point, TOLERANCE};
use serde::{Deserialize, Serialize};

/// Where a side deploys. The whole base must be inside.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Zone {
    Edge(Edge, Inches),
    Corner(Point, Inches),
    /// Anywhere on the table, with an edge for whatever comes on or goes home.
    Plot {
        at: Point,
        shape: Outline,
        turn: Bearing,
        edge: Edge,
    },
}

impl Zone {
    pub fn holds(&self, base: Circle, table_size: Point) -> bool {
        let room = match *self {
            Self::Edge(edge, depth) => depth.0 - edge.depth(base.centre, table_size),
            Self::Corner(corner, depth) => depth.0 - corner.distance(base.centre).0,
            Self::Plot { at, shape, turn, .. } => match (shape.footprint(at, turn), base.centre - at) {
                (Footprint::Round(round), out) => round.radius - out.length(),
                (Footprint::Oblong { half, axis, .. }, out) => {
                    (half.x - out.dot(axis).abs()).min(half.y - out.dot(axis.right()).abs())
                }
            },
        };
        base.radius <= room + TOLERANCE
    }

    /// Some of it may be off the table.
    pub fn footprint(&self, table_size: Point) -> Footprint {
        match *self {
            Self::Edge(..) => {
                let Bounds { least, most } = self.bounds(table_size);
                Footprint::Oblong {
                    centre: least.lerp(most, 0.5),
                    half: (most - least) * 0.5,
                    axis: Point::new(1.0, 0.0),
                }
            }
            Self::Corner(corner, depth) => Footprint::Round(Circle::new(corner, depth.0)),
            Self::Plot { at, shape, turn, .. } => shape.footprint(at, turn),
        }
    }

    /// Its boundary on the table, clockwise.
    pub fn outline(&self, table_size: Point) -> Vec<Point> {
        let mut points = self.footprint(table_size).outline(64);
        for edge in Edge::ALL {
            let sides = points.iter().zip(points.iter().cycle().skip(1));
            let clipped = sides.flat_map(|(from, to)| {
                let [near, far] = [from, to].map(|end| edge.depth(*end, table_size));
                [(near >= 0.0).then_some(*from), (near * far < 0.0).then(|| from.lerp(*to, near / (near - far)))]
            });
            points = clipped.flatten().collect();
        }
        points
    }

    pub fn bounds(&self, table_size: Point) -> Bounds {
        let ((one, other), depth) = match *self {
            Self::Edge(edge, depth) => (edge.ends(table_size), depth),
            Self::Corner(corner, depth) => ((corner, corner), depth),
            Self::Plot { .. } => return self.footprint(table_size).bounds().on_table(table_size),
        };
        Bounds::around(one, other, depth.0).on_table(table_size)
    }

    pub fn centre(&self, table_size: Point) -> Point {
        let (anchor, depth) = match *self {
            Self::Edge(edge, depth) => (edge.ends(table_size).0.lerp(edge.ends(table_size).1, 0.5), depth),
            Self::Corner(corner, depth) => (corner, depth),
            Self::Plot { at, .. } => return at,
        };
        anchor + (table_size * 0.5 - anchor).unit() * (depth.0 / 2.0)
    }

    /// All that is so near to the side's own edge.
    pub fn with_depth(self, depth: Inches) -> Self {
        match self {
            Self::Edge(edge, _) | Self::Plot { edge, .. } => Self::Edge(edge, depth),
            Self::Corner(corner, _) => Self::Corner(corner, depth),
        }
    }

    /// The ends of each straight stretch of the side's own edge.
    pub fn own_edge(&self, table_size: Point) -> Vec<(Point, Point)> {
        match *self {
            Self::Edge(edge, _) | Self::Plot { edge, .. } => vec![edge.ends(table_size)],
            Self::Corner(corner, depth) => {
                let inward = table_size * 0.5 - corner;
                let along = [Point::new(inward.x, 0.0), Point::new(0.0, inward.y)];
                along.map(|way| (corner, corner + way.unit() * depth.0.min(2.0 * way.length()))).into()
            }
        }
    }

    /// The nearest point of the side's own edge.
    pub fn entry(&self, point: Point, table_size: Point) -> Point {
        match *self {
            Self::Edge(edge, _) | Self::Plot { edge, .. } => point - edge.inward() * edge.depth(point, table_size),
            Self::Corner(corner, depth) => {
                let along = |offset: f64| offset.clamp(-depth.0, depth.0);
                let (one, other) =
                    (Point::new(along(point.x - corner.x), 0.0), Point::new(0.0, along(point.y - corner.y)));
                corner + if (corner + one).distance(point) <= (corner + other).distance(point) { one } else { other }
            }
        }
    }

    /// Away from the side's own edge or corner.
    pub fn facing(&self, table_size: Point) -> Bearing {
        match *self {
            Self::Plot { edge, .. } => Bearing::between(Point::default(), edge.inward()),
            _ => Bearing::between(self.centre(table_size), table_size * 0.5),
        }
    }
}
