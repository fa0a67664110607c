//! Flat geometry in inches: x runs east and y south from the table's north-west corner.

mod bearing;
mod footprint;
mod inches;
mod point;

pub use bearing::{Bearing, Edge};
pub use footprint::{Bounds, Circle, Footprint};
pub use inches::{Inches, TOLERANCE, tenths};
pub use point::{Point, Point3};
