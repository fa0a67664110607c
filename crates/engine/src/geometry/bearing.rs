use super::Point;
use serde::{Deserialize, Serialize};
use std::fmt;

/// Degrees clockwise from north. Its trigonometry is `libm`'s, which is the same on every platform.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub struct Bearing(f64);

const COMPASS: [&str; 8] = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];

impl Bearing {
    pub fn new(degrees: f64) -> Self {
        // Twice, because a tiny negative angle rounds up to 360 the first time.
        Self(degrees.rem_euclid(360.0) % 360.0)
    }

    pub fn between(from: Point, to: Point) -> Self {
        Self::new(libm::atan2(to.x - from.x, from.y - to.y).to_degrees())
    }

    pub fn from_compass(word: &str) -> Option<Self> {
        let short = word.to_uppercase().replace('-', "");
        let short = ["NORTH", "EAST", "SOUTH", "WEST"].iter().fold(short, |text, long| text.replace(long, &long[..1]));
        COMPASS.iter().position(|point| *point == short).map(|index| Self(index as f64 * 45.0))
    }

    pub fn degrees(self) -> f64 {
        self.0
    }

    pub fn direction(self) -> Point {
        let (sin, cos) = libm::sincos(self.0.to_radians());
        Point::new(sin, -cos)
    }

    pub fn turned(self, clockwise: f64) -> Self {
        Self::new(self.0 + clockwise)
    }

    /// The shortest turn to another bearing, from -180 to 180, clockwise being positive.
    pub fn turn_to(self, other: Self) -> f64 {
        (other.0 - self.0 + 180.0).rem_euclid(360.0) - 180.0
    }

    /// `count` evenly spaced directions, starting from this one.
    pub fn round(self, count: usize) -> impl Iterator<Item = Point> + Clone {
        self.direction().round(count)
    }
}

impl TryFrom<f64> for Bearing {
    type Error = String;

    fn try_from(degrees: f64) -> Result<Self, String> {
        if degrees.is_finite() { Ok(Self::new(degrees)) } else { Err(format!("{degrees} is not an angle")) }
    }
}

impl From<Bearing> for f64 {
    fn from(bearing: Bearing) -> Self {
        bearing.0
    }
}

impl fmt::Display for Bearing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} ({}°)", COMPASS[(self.0 / 45.0).round() as usize % 8], self.0.round() % 360.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edge {
    North,
    East,
    South,
    West,
}

impl Edge {
    /// Clockwise.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub fn nearest(point: Point, size: Point) -> Self {
        Self::ALL
            .into_iter()
            .min_by(|a, b| a.depth(point, size).total_cmp(&b.depth(point, size)))
            .unwrap_or(Self::North)
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::North => Self::South,
            Self::East => Self::West,
            Self::South => Self::North,
            Self::West => Self::East,
        }
    }

    /// One inch from this edge into the table.
    pub fn inward(self) -> Point {
        match self {
            Self::North => Point::new(0.0, 1.0),
            Self::East => Point::new(-1.0, 0.0),
            Self::South => Point::new(0.0, -1.0),
            Self::West => Point::new(1.0, 0.0),
        }
    }

    /// The left and right ends, as seen from this edge when facing a table of that size.
    pub fn ends(self, size: Point) -> (Point, Point) {
        let (north_east, south_west) = (Point::new(size.x, 0.0), Point::new(0.0, size.y));
        match self {
            Self::North => (north_east, Point::default()),
            Self::East => (size, north_east),
            Self::South => (south_west, size),
            Self::West => (Point::default(), south_west),
        }
    }

    /// How far inside this edge a point lies.
    pub fn depth(self, point: Point, size: Point) -> f64 {
        (point - self.ends(size).0).dot(self.inward())
    }
}

impl fmt::Display for Edge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}
