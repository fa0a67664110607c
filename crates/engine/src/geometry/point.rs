use super::Inches;
use serde::{Deserialize, Serialize};
use std::{fmt, ops};

const FARTHEST: f64 = 100_000.0;

/// A place on the table, or the step from one place to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "(f64, f64)", into = "(f64, f64)")]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub fn distance(self, other: Self) -> Inches {
        Inches((other - self).length())
    }

    /// One inch in the same direction; north if there is no direction.
    pub fn unit(self) -> Self {
        let length = self.length();
        if length > 0.0 { self * (1.0 / length) } else { Self::new(0.0, -1.0) }
    }

    /// A quarter turn clockwise, as seen from above.
    pub fn right(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// This step and its turns through a whole circle, clockwise and evenly spaced.
    pub fn round(self, count: usize) -> impl Iterator<Item = Self> + Clone {
        let (sin, cos) = libm::sincos(std::f64::consts::TAU / count.max(1) as f64);
        std::iter::successors(Some(self), move |last| Some(*last * cos + last.right() * sin)).take(count)
    }

    pub fn lerp(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }

    pub fn distance_to_segment(self, from: Self, to: Self) -> f64 {
        let along = to - from;
        let squared = along.dot(along);
        let share = if squared > 0.0 { ((self - from).dot(along) / squared).clamp(0.0, 1.0) } else { 0.0 };
        (from.lerp(to, share) - self).length()
    }

    pub fn at_height(self, height: f64) -> Point3 {
        Point3 { flat: self, height }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point3 {
    pub flat: Point,
    pub height: f64,
}

impl Point3 {
    pub fn distance(self, other: Self) -> Inches {
        let (flat, up) = (other.flat - self.flat, other.height - self.height);
        Inches((flat.dot(flat) + up * up).sqrt())
    }
}

impl TryFrom<(f64, f64)> for Point {
    type Error = String;

    fn try_from((x, y): (f64, f64)) -> Result<Self, String> {
        if x.abs() <= FARTHEST && y.abs() <= FARTHEST {
            Ok(Self::new(x, y))
        } else {
            Err(format!("({x}, {y}) is not a place on or near any table"))
        }
    }
}

impl From<Point> for (f64, f64) {
    fn from(point: Point) -> Self {
        (point.x, point.y)
    }
}

impl ops::Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl ops::Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl ops::Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:.1},{:.1}", self.x, self.y)
    }
}
