//! A hazard's markers, and the ground that they cover.

use super::{Hazard, Shape};
use crate::board::Board;
use crate::geometry::{Bearing, Bounds, Circle, Footprint, Point, TOLERANCE};
use crate::id::Id;
use serde::{Deserialize, Serialize};

/// Quarters lie this much to the north-west, so that a centre on the line between two is in the other one only.
const HAIR: f64 = 1e-7;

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
    /// The inches that a line reaches to its left and to its right.
    #[serde(default)]
    pub flanks: [f64; 2],
    /// It is spent, and stays only to be seen.
    #[serde(default)]
    pub scar: bool,
}

impl Marker {
    pub fn new(id: MarkerId, rule: Id, at: Point, heading: Bearing) -> Self {
        Self { id, rule, at, heading, growth: 0.0, flanks: [0.0; 2], scar: false }
    }

    /// Where the line along its heading comes on to the table, and where it leaves.
    pub fn ends(&self, board: &Board) -> Option<[Point; 2]> {
        let reach = self.heading.direction() * board.size().length();
        let (from, to) = (self.at - reach, self.at + reach);
        let (enter, leave) = square(board.size() * 0.5, board.size() * 0.5).crossing(from, to)?;
        let on_table = |Point { x, y }| Point::new(x.max(0.0), y.max(0.0));
        Some([enter, leave].map(|share| on_table(from.lerp(to, share))))
    }
}

fn square(centre: Point, half: Point) -> Footprint {
    Footprint::Oblong { centre, half, axis: Point::new(1.0, 0.0) }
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
    pub fn moves(&self) -> bool {
        self.step != Point::default()
    }

    pub fn touches(&self, Circle { centre, radius }: Circle) -> bool {
        let gap = if self.moves() {
            self.footprint.distance_to_segment(centre, centre + self.step)
        } else {
            self.footprint.distance_to(centre)
        };
        if self.by_centre { gap == 0.0 } else { gap <= radius + TOLERANCE }
    }

    /// Whether it touches a piece of scenery.
    pub fn meets(&self, piece: Footprint) -> bool {
        match (self.footprint, piece) {
            _ if self.by_centre => self.touches(Circle::new(piece.centre(), 0.0)),
            (_, Footprint::Round(circle)) => self.touches(circle),
            (Footprint::Round(Circle { centre, radius }), _) => {
                piece.distance_to_segment(centre - self.step, centre) <= radius + TOLERANCE
            }
            // What is left reaches across the table, so it cannot lie inside the piece or slip between its corners.
            (own, _) => {
                let corners = piece.outline(4);
                let wall = |side: usize| own.distance_to_segment(corners[side], corners[(side + 1) % 4]) <= TOLERANCE;
                (0..4).any(|side| wall(side) || self.touches(Circle::new(corners[side], 0.0)))
            }
        }
    }

    /// Its centre, or for a band the nearest point of the line down its middle.
    pub fn middle_near(&self, point: Point) -> Point {
        match self.footprint {
            Footprint::Oblong { centre, half, axis } if half.x > half.y && !self.by_centre => {
                centre + axis * (point - centre).dot(axis)
            }
            other => other.centre(),
        }
    }

    pub fn bounds(&self) -> Bounds {
        let Bounds { least, most } = self.footprint.bounds();
        let back = Bounds::around(Point::default(), self.step * -1.0, 0.0);
        Bounds { least: least + back.least, most: most + back.most }
    }
}

impl Hazard {
    /// How far a new marker reaches from its centre, the way that it heads, or for a line to its sides.
    pub fn radius(&self, board: &Board) -> f64 {
        let shorter_side = board.size().x.min(board.size().y);
        match self.shape {
            Shape::Circle { radius } => radius.0,
            Shape::Band { width } => width.0 / 2.0,
            Shape::Tile => board.tile_size() / 2.0,
            Shape::Line => TOLERANCE,
            Shape::Quarter => shorter_side / 4.0,
            Shape::Table => shorter_side / 2.0,
        }
    }

    /// How far a marker reaches now. Its rule may have been given a smaller shape since it shrank.
    pub fn reach(&self, marker: &Marker, board: &Board) -> f64 {
        (self.radius(board) + if self.shape.is_sized() { marker.growth } else { 0.0 }).max(TOLERANCE)
    }

    /// What a marker covers where it stands.
    pub fn swath(&self, marker: &Marker, board: &Board) -> Swath {
        let (at, heading, radius) = (marker.at, marker.heading, self.reach(marker, board));
        let (size, ahead) = (board.size(), heading.direction());
        let strip = |centre, reach, axis| Footprint::Oblong { centre, half: Point::new(size.length(), reach), axis };
        let footprint = match self.shape {
            Shape::Circle { .. } => Footprint::Round(Circle::new(at, radius)),
            Shape::Band { .. } => strip(at, radius, ahead.right()),
            Shape::Line => {
                let [left, right] = marker.flanks;
                strip(at + ahead.right() * ((right - left) / 2.0), left.midpoint(right).max(radius), ahead)
            }
            Shape::Tile => square(board.middle_of_tile(at), Point::new(radius, radius)),
            Shape::Quarter => {
                let middle = |at: f64, side: f64| side * if at < side / 2.0 { 0.25 } else { 0.75 } - HAIR;
                square(Point::new(middle(at.x, size.x), middle(at.y, size.y)), size * 0.25)
            }
            Shape::Table => square(size * 0.5, size * 0.5),
        };
        let by_centre = matches!(self.shape, Shape::Tile | Shape::Quarter | Shape::Table);
        Swath { footprint, step: Point::default(), heading, by_centre }
    }
}
