//! Lines and washes that follow the ground up and down, and stop at the table's edge.

use super::LIFT;
use crate::table::kit::{Kit, Paint};
use crate::table::space::world;
use farside_engine::board::Board;
use farside_engine::geometry::{Circle, Footprint, Point};

/// The longest stretch that is drawn at one height, in inches.
const STEP: f64 = 0.33;

#[derive(Clone, Copy, PartialEq)]
pub enum Pen {
    Solid,
    /// For the boundary of what harms.
    Bold,
    Dashed,
    /// Long dashes, for what is yet to come.
    Ghost,
    Fine,
}

impl Pen {
    /// Half the width of its line.
    fn nib(self) -> f64 {
        match self {
            Self::Bold => 0.1,
            Self::Solid | Self::Dashed | Self::Ghost => 0.06,
            Self::Fine => 0.04,
        }
    }

    fn inks(self, step: usize) -> bool {
        match self {
            Self::Solid | Self::Bold | Self::Fine => true,
            Self::Dashed => step % 4 < 2,
            Self::Ghost => step % 6 < 4,
        }
    }
}

pub struct Drape<'a> {
    pub kit: &'a mut Kit,
    pub board: &'a Board,
}

/// Clockwise.
pub fn corners(footprint: Footprint) -> Vec<Point> {
    let bounds = footprint.bounds();
    footprint.outline((((bounds.most.x - bounds.least.x) * 2.5) as usize).clamp(10, 100) * 4)
}

/// Short legs along a path.
pub fn legs(path: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    path.windows(2).flat_map(|leg| {
        let steps = (leg[0].distance(leg[1]).0 / STEP).ceil();
        let at = move |step: u32| leg[0].lerp(leg[1], f64::from(step) / steps);
        (0..steps as u32).map(move |step| (at(step), at(step + 1)))
    })
}

impl Drape<'_> {
    /// None off the table.
    fn level(&self, at: Point) -> Option<f64> {
        self.board.holds(Circle::new(at, 0.0)).then(|| self.board.level(at))
    }

    /// A small convex shape, anticlockwise, at the height of the ground under one point.
    pub fn patch(&mut self, under: Point, corners: &[Point], paint: Paint) {
        if let Some(level) = self.level(under) {
            let height = level + f64::from(LIFT) * 1.3;
            self.kit.face(&corners.iter().map(|corner| world(*corner, height)).collect::<Vec<_>>(), paint);
        }
    }

    pub fn line(&mut self, path: &[Point], paint: Paint, pen: Pen) {
        self.line_where(path, paint, pen, |_| true);
    }

    /// Its dark edging shows it on any ground.
    pub fn line_where(&mut self, path: &[Point], paint: Paint, pen: Pen, shown: impl Fn(Point) -> bool) {
        let edging = Paint::of([10, 12, 18]).alpha(0.6 * paint.0.w);
        for (half_width, paint) in [(pen.nib() + 0.05, edging), (pen.nib(), paint)] {
            for (_, (from, to)) in legs(path).enumerate().filter(|(step, leg)| pen.inks(*step) && shown(leg.0)) {
                let side = (to - from).unit().right() * half_width;
                self.patch(from.lerp(to, 0.5), &[from - side, from + side, to + side, to - side], paint);
            }
        }
    }

    pub fn closed(&mut self, mut corners: Vec<Point>, paint: Paint, pen: Pen) {
        corners.extend(corners.first().copied());
        self.line(&corners, paint, pen);
    }

    pub fn outline(&mut self, footprint: Footprint, paint: Paint, pen: Pen) {
        self.closed(corners(footprint), paint, pen);
    }

    pub fn circle(&mut self, circle: Circle, paint: Paint, pen: Pen) {
        self.outline(Footprint::Round(circle), paint, pen);
    }

    /// Fills a shape row by row, with one patch for each run of level ground.
    pub fn wash(&mut self, footprint: Footprint, paint: Paint) {
        const ROW: f64 = 0.25;
        let (size, bounds) = (self.board.size(), footprint.bounds().on_table(self.board.size()));
        for row in (bounds.least.y / ROW) as u32..(bounds.most.y / ROW).ceil() as u32 {
            let north = (f64::from(row) * ROW).max(bounds.least.y);
            let south = (f64::from(row + 1) * ROW).min(bounds.most.y);
            let (west, east) = (Point::new(0.0, north.midpoint(south)), Point::new(size.x, north.midpoint(south)));
            let Some((enter, leave)) = footprint.crossing(west, east) else { continue };
            let legs: Vec<_> = legs(&[west.lerp(east, enter), west.lerp(east, leave)])
                .map(|(from, to)| (from, to, self.board.level(from.lerp(to, 0.5))))
                .collect();
            for run in legs.chunk_by(|a, b| a.2 == b.2) {
                let (height, east) = (run[0].2 + f64::from(LIFT), run[run.len() - 1].1.x);
                self.kit.plate(
                    world(Point::new(run[0].0.x, north), height),
                    world(Point::new(east, south), height),
                    paint,
                );
            }
        }
    }
}
