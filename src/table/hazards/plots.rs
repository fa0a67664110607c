//! Where on the ground a marker's line, bodies and marks are.

use super::HazardMarker;
use crate::table::space::{flat, hash};
use bevy::prelude::*;
use farside_engine::board::Board;
use farside_engine::environment::Shape;
use farside_engine::geometry::{Circle, Footprint, Point};

/// The least and the greatest radius of each of the bodies that stand in a row along a band.
const BAND_BODY: (f64, f64) = (1.5, 3.0);
/// Inches between the kinks of a crack.
const KINK: f64 = 1.1;

/// One kink of a crack, measured from its marker's centre.
#[derive(Clone, Copy)]
pub struct Kink {
    pub middle: Point,
    /// From there to its right lip.
    pub gape: Point,
}

impl HazardMarker {
    pub fn footprint_at(&self, place: Vec3) -> Footprint {
        match self.footprint {
            Footprint::Round(circle) => Footprint::Round(Circle { centre: flat(place), ..circle }),
            Footprint::Oblong { half, axis, .. } => {
                let [left, right] =
                    self.flanks.map(|flank| flank * f64::from(SmoothStepCurve.sample_clamped(self.spread)));
                let (centre, wider) = (flat(place) + axis.right() * (right - left) * 0.5, left.midpoint(right));
                Footprint::Oblong { centre, half: Point::new(half.x, half.y.max(wider)), axis }
            }
        }
    }

    /// Whether it covers an area with no middle that matters.
    pub fn is_widespread(&self) -> bool {
        matches!(self.shape, Shape::Quarter | Shape::Table)
    }

    /// The round plots that its bodies stand on, each measured from its centre: one, a row, or nine over an area.
    pub(super) fn plots(&self) -> Vec<Circle> {
        match self.footprint {
            Footprint::Round(Circle { radius, .. }) => vec![Circle::new(Point::default(), radius)],
            Footprint::Oblong { half, .. } if self.is_widespread() => {
                let plot = |index: i32| {
                    let stray = |salt: i32| f64::from(hash(index, salt) - 0.5) * 0.25;
                    let across = |step: i32, salt| f64::from(step - 1) * 0.6 + stray(salt);
                    let centre = Point::new(half.x * across(index % 3, 71), half.y * across(index / 3, 72));
                    Circle::new(if index == 4 { Point::default() } else { centre }, half.x.min(half.y) * 0.26)
                };
                (0..9).map(plot).collect()
            }
            Footprint::Oblong { half, axis, .. } => {
                let pitch = 2.0 * half.y.clamp(BAND_BODY.0, BAND_BODY.1);
                let count = ((half.x - half.y) / pitch) as i32;
                let radius = match self.shape {
                    Shape::Line => BAND_BODY.0,
                    _ if count > 0 => half.y.min(BAND_BODY.1),
                    _ => half.y,
                };
                (-count..=count).map(|step| Circle::new(axis * pitch * f64::from(step), radius)).collect()
            }
        }
    }

    /// Those of its plots that are on the table, were it at that place.
    pub fn plots_at(&self, place: Vec3, board: &Board) -> impl Iterator<Item = Circle> {
        let plots = self.plots().into_iter().filter(move |plot| fits(*plot, place, board));
        plots.map(move |plot| Circle { centre: plot.centre + flat(place), ..plot })
    }

    /// A zigzag from one end of it to the other, the way that it heads.
    pub fn crack(&self) -> Vec<Kink> {
        let [from, to] = self.ends;
        let (steps, side) = ((from.distance(to).0 / KINK).ceil().max(2.0) as i32, (to - from).unit().right());
        let kink = |step: i32| {
            let luck = |salt: i32| f64::from(hash(self.id.0 as i32 * 97 + step, salt));
            let share = f64::from(step) / f64::from(steps);
            let meander = 0.3 * (f64::from(step) * 0.55 + f64::from(self.id.0)).sin();
            let swing = if step % steps == 0 { 0.0 } else { meander + 0.8 * (luck(73) - 0.5) };
            let middle = from.lerp(to, share) + side * swing;
            Kink { middle, gape: side * (0.12 + 0.4 * luck(74).powi(2)) }
        };
        (0..=steps).map(kink).collect()
    }
}

/// Whether a plot of a marker at that place is clear of the table's edges, at both ends of a band.
pub(super) fn fits(Circle { centre, radius }: Circle, place: Vec3, board: &Board) -> bool {
    let holds = |inches: f64| board.holds(Circle::new(flat(place) + centre + centre.unit() * inches, 0.0));
    centre == Point::default() || (holds(radius * 0.7) && holds(radius * -0.7))
}
