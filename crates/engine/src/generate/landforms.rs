//! The shapes that land is made of: patches, mesas, craters and winding bands.

use super::{canvas::Canvas, luck::Luck};
use crate::board::{Ground, Tile};
use crate::geometry::{Bearing, Bounds, Inches, Point};

const LOBES: usize = 5;

/// An uneven oval. It is the same half a turn round, so one at the table's middle is its own twin.
pub(super) struct Blob {
    centre: Point,
    half: Point,
    axis: Point,
    lobes: [f64; LOBES],
}

impl Blob {
    /// It is `stretch` times as long as it is wide, and its edge strays by a share, `wobble`, of its size.
    pub fn new(centre: Point, radius: f64, stretch: f64, wobble: f64, luck: &mut Luck) -> Self {
        let half = Point::new(radius * stretch.sqrt(), radius / stretch.sqrt());
        Self { centre, half, axis: luck.bearing().direction(), lobes: [(); LOBES].map(|()| 1.0 + luck.about(wobble)) }
    }

    fn bounds(&self, reach: f64) -> Bounds {
        Bounds::around(self.centre, self.centre, 1.4 * reach * self.half.x)
    }

    /// 0 at its centre, and 1 on its edge.
    fn depth(&self, at: Point) -> f64 {
        let offset = at - self.centre;
        let local = Point::new(offset.dot(self.axis) / self.half.x, offset.dot(self.axis.right()) / self.half.y);
        local.length() / round_about(&self.lobes, local)
    }
}

/// One of some figures that are spaced over half a turn, or a blend of the nearest two.
fn round_about(figures: &[f64], way: Point) -> f64 {
    let along = Bearing::between(Point::default(), way).degrees() / 180.0 * figures.len() as f64;
    let [before, after] = [0, 1].map(|next| figures[(along as usize + next) % figures.len()]);
    before + (after - before) * along.fract()
}

fn raised(tile: Tile, height: Inches) -> Option<Tile> {
    (height > tile.height).then_some(Tile { ground: Ground::Open, height })
}

/// Only the lowest ground takes it.
fn covered(tile: Tile, ground: Ground) -> Option<Tile> {
    (tile.height.0 == 0.0 && (tile.ground == Ground::Open || ground != Ground::Rough))
        .then_some(Tile { ground, ..tile })
}

/// A line that strays from side to side by up to `stray` inches, with a bend every few.
pub(super) fn winding(from: Point, to: Point, stray: f64, luck: &mut Luck) -> Vec<Point> {
    let (bends, side) = ((from.distance(to).0 / 5.5).ceil().max(2.0) as u32, (to - from).unit().right());
    let mut lean = luck.sign();
    let bend = |bend: u32| {
        lean = -lean;
        let aside = if bend.is_multiple_of(bends) { 0.0 } else { lean * luck.between(0.2, 1.0) * stray };
        from.lerp(to, f64::from(bend) / f64::from(bends)) + side * aside
    };
    (0..=bends).map(bend).collect()
}

impl Canvas {
    pub fn patch(&mut self, blob: &Blob, ground: Ground) {
        self.shape(blob.bounds(1.0), |at, tile| covered(tile, ground).filter(|_| blob.depth(at) <= 1.0));
    }

    /// A flat top with cliffs, and on one side the terraces that lead up to it.
    pub fn mesa(&mut self, blob: &Blob, steps: u8, luck: &mut Luck) {
        let (step, ramp) = (self.step, luck.bearing().direction());
        self.shape(blob.bounds(1.6), |at, tile| {
            let (depth, on_ramp) = (blob.depth(at), (at - blob.centre).unit().dot(ramp) > 0.35);
            let below = match depth {
                ..=1.0 => 0.0,
                ..=1.6 if on_ramp => ((depth - 1.0) / 0.6 * f64::from(steps - 1)).ceil().max(1.0),
                _ => return None,
            };
            raised(tile, Inches((f64::from(steps) - below) * step))
        });
    }

    /// A rim that rises and falls, up to `steps` high, with `floor` inside it. A high one has an apron outside.
    pub fn crater(&mut self, blob: &Blob, steps: u8, floor: Option<Ground>, luck: &mut Luck) {
        let (step, top) = (self.step, f64::from(steps));
        let mut crest = [top + 0.4, 0.6 * top, top, 0.6];
        crest.rotate_left(luck.below(4));
        let rim = 0.56 * self.tile / blob.half.y;
        self.shape(blob.bounds(1.0 + 3.0 * rim), |at, tile| {
            let out = (blob.depth(at) - 1.0) / rim;
            match out {
                -1.0..=1.0 => raised(tile, Inches(round_about(&crest, at - blob.centre).round().max(1.0) * step)),
                1.0..2.6 if steps > 2 => raised(tile, Inches(step)),
                ..-1.0 => Some(Tile { ground: floor?, height: Inches(0.0) }),
                _ => None,
            }
        });
    }

    fn along(&mut self, path: &[Point], width: f64, shape: impl Fn(Tile) -> Option<Tile>) {
        for leg in path.windows(2) {
            let near = |at: Point| at.distance_to_segment(leg[0], leg[1]) <= width / 2.0;
            self.shape(Bounds::around(leg[0], leg[1], width), |at, tile| shape(tile).filter(|_| near(at)));
        }
    }

    /// It cuts through whatever is in its way.
    pub fn river(&mut self, path: &[Point], width: f64, ground: Ground) {
        self.along(path, width, |_| Some(Tile { ground, height: Inches(0.0) }));
    }

    pub fn trail(&mut self, path: &[Point], width: f64, ground: Ground) {
        self.along(path, width, |tile| covered(tile, ground));
    }

    pub fn ridge(&mut self, path: &[Point], width: f64, steps: u8) {
        let height = self.rise(steps);
        self.along(path, width, |tile| raised(tile, height));
    }
}
