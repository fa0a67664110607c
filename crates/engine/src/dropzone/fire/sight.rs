//! What one model sees of another or of a piece of scenery, how far off it is, and what cover it has.
//!
//! House rule: only terrain blocks sight.

use crate::board::{Cover, Fabric, Silhouette, View};
use crate::dropzone::Dropzone;
use crate::dropzone::profile::{Arc, Special};
use crate::environment::{Occasion, Quantity};
use crate::game::{Mark, UnitId};
use crate::geometry::{Bearing, Circle, Inches, Point, Point3, TOLERANCE};

/// An Articulated weapon sees from this far above the hull.
const ARTICULATION: f64 = 1.0;
/// How near to scenery a model behind it must be to have its cover.
const HUGGING: f64 = 1.0;

/// How one model stands to what it might fire at.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Glimpse {
    pub distance: Inches,
    pub view: View,
    from: Point,
    to: Point,
}

impl Glimpse {
    pub fn is_clear(&self) -> bool {
        self.view.sight.cover != Cover::Hidden
    }

    pub fn is_hull_down(&self) -> bool {
        self.view.sight.cover == Cover::Blocked
    }

    pub fn lies_in(&self, arcs: &[Arc], facing: Bearing) -> bool {
        arcs.is_empty() || {
            let off = facing.turn_to(Bearing::between(self.from, self.to));
            let middle = |arc: &Arc| Bearing::new([0.0, -90.0, 90.0, 180.0][*arc as usize]);
            arcs.iter().any(|arc| middle(arc).turn_to(Bearing::new(off)).abs() <= 45.0 + TOLERANCE)
        }
    }
}

/// Soft cover, and body cover.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Screening {
    pub soft: bool,
    pub body: bool,
}

pub(crate) fn speck(at: Point3) -> Silhouette {
    Silhouette { base: Circle::new(at.flat, 0.0), feet: at.height, height: 0.0 }
}

impl Dropzone {
    /// From the best of the places that each may measure from. A garrison's are along its wall.
    pub(crate) fn glimpse(&self, (unit, model): (UnitId, usize), at: Mark, articulated: bool) -> Glimpse {
        let (board, own) = (self.table.board(), self.silhouette(unit, model));
        let (body, windows) = match at {
            Mark::Model(target, model) => (self.silhouette(target, model), self.windows(target, own.base.centre)),
            Mark::Scenery(piece) => {
                let [near, ..] = self.faces(piece, own.base.centre);
                (speck(near), Some(self.faces(piece, own.base.centre)))
            }
        };
        let eyes = self.windows(unit, body.base.centre);
        let centre = |of: &Silhouette| of.base.centre.at_height(of.feet + of.height / 2.0);
        let from_one = |from: Point3, to: Option<Point3>| {
            let eye =
                Point3 { height: if articulated { own.feet + own.height + ARTICULATION } else { from.height }, ..from };
            let (view, spread) = match (to, at) {
                (Some(window), _) => (board.view(eye, &speck(window)), 0.0),
                (None, Mark::Model(target, _)) => self.view_of(eye, target, &body),
                (None, Mark::Scenery(_)) => (board.view(eye, &body), 0.0),
            };
            let to = to.unwrap_or(centre(&body));
            Glimpse { distance: Inches((from.distance(to).0 - spread).max(0.0)), view, from: from.flat, to: to.flat }
        };
        let nearest = from_one(eyes.map_or(centre(&own), |eyes| eyes[0]), windows.map(|windows| windows[0]));
        if nearest.is_clear() || (eyes.is_none() && windows.is_none()) {
            return nearest;
        }
        let mut others =
            (1..3).map(|end| from_one(eyes.map_or(centre(&own), |eyes| eyes[end]), windows.map(|all| all[end])));
        others.find(Glimpse::is_clear).unwrap_or(nearest)
    }

    /// The nearest clear one between the models of two squads, or else the nearest.
    pub(crate) fn best_glimpse(&self, unit: UnitId, target: UnitId) -> Glimpse {
        let table = &self.table;
        let pairs = table.bases(unit).flat_map(|(own, _)| table.bases(target).map(move |(model, _)| (own, model)));
        let all = pairs.map(|(own, model)| self.glimpse((unit, own), Mark::Model(target, model), false));
        let best = all.min_by(|a, b| b.is_clear().cmp(&a.is_clear()).then(a.distance.0.total_cmp(&b.distance.0)));
        best.unwrap_or_else(|| self.glimpse((unit, 0), Mark::Model(target, 0), false))
    }

    /// With what is taken off the range to it.
    fn view_of(&self, eye: Point3, target: UnitId, body: &Silhouette) -> (View, f64) {
        let (board, profile) = (self.table.board(), self.profile(target));
        let spread = profile.body().map_or(0.0, |body| body.spread.0);
        let middle =
            profile.is_infantry().then(|| board.view(eye, &speck(body.base.centre.at_height(body.feet + 0.1))));
        let mut view = middle.filter(|view| view.share == 0.0).unwrap_or_else(|| board.view(eye, body));
        let large = profile.has(Special::Large) || profile.body().is_some();
        if view.sight.cover == Cover::Blocked && large {
            (view.sight.cover, view.sight.obstacle) = (Cover::Open, None);
        }
        (view, spread)
    }

    /// What scenery gives a model against a shot that comes from a place.
    pub(crate) fn screening(&self, target: UnitId, model: usize, from: Point) -> Screening {
        let (board, infantry) = (self.table.board(), self.profile(target).is_infantry());
        let hides_in_foliage =
            || !self.is_aloft(target) && self.bonus(target, Quantity::Foliage, Occasion::default()) > 0.0;
        let of = |fabric: Fabric| Screening { soft: fabric.soft_cover, body: fabric.body_cover };
        if let Some(building) = self.building_of(target) {
            return of(board.scenery()[building].fabric);
        } else if !infantry && !hides_in_foliage() {
            return Screening::default();
        }
        let base = self.table.base(target, model);
        let pieces = board.scenery().iter().zip(board.patches()).filter(|(piece, patch)| {
            let gap = patch.footprint.distance_to(base.centre);
            let between = || gap <= base.radius + HUGGING && patch.footprint.crossing(from, base.centre).is_some();
            (infantry || !piece.fabric.bare) && (gap == 0.0 || between())
        });
        let each = pieces.map(|(piece, _)| of(piece.fabric));
        each.fold(Screening::default(), |a, b| Screening { soft: a.soft || b.soft, body: a.body || b.body })
    }
}
