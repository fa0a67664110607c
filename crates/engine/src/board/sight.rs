//! Sight between two upright cylinders. It is the same in both directions.

use super::{Board, Patch, Substance};
use crate::geometry::{Circle, Point, Point3, TOLERANCE};
use smallvec::SmallVec;

/// Where lines leave and meet a silhouette, as shares of its radius, the most central first.
const ACROSS: [f64; 5] = [0.0, -0.5, 0.5, -0.99, 0.99];
const OUTERMOST: [f64; 2] = [ACROSS[3], ACROSS[4]];
const WAIST: f64 = 0.6;

type Between<'a> = SmallVec<[(usize, &'a Patch); 8]>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Silhouette {
    pub base: Circle,
    pub feet: f64,
    pub height: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cover {
    Open,
    /// A line passes through covering terrain.
    Covered,
    /// Solid terrain cuts some lines.
    Blocked,
    /// Solid terrain cuts every line.
    Hidden,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sight {
    pub cover: Cover,
    /// A line that is clear; or, for a hidden target, the central line as far as it gets.
    pub line: [Point3; 2],
    /// The index among [`Board::patches`] of the terrain responsible.
    pub obstacle: Option<usize>,
}

/// A line at the same share of the height of both silhouettes.
struct Line<'a> {
    ends: [Point; 2],
    of: [&'a Silhouette; 2],
}

impl Line<'_> {
    fn point(&self, along: f64, up: f64) -> Point3 {
        let [start, end] = self.of.map(|silhouette| silhouette.feet + silhouette.height * up);
        self.ends[0].lerp(self.ends[1], along).at_height(start + (end - start) * along)
    }

    /// Always worked out from the same end, so that rounding cannot let a grazing line through one way only.
    fn crossing(&self, patch: &Patch) -> Option<(f64, f64)> {
        let [start, end] = self.ends;
        if (start.x, start.y) <= (end.x, end.y) {
            patch.footprint.crossing(start, end)
        } else {
            patch.footprint.crossing(end, start).map(|(enter, leave)| (1.0 - leave, 1.0 - enter))
        }
    }

    fn dips_below(&self, top: f64, (enter, leave): (f64, f64), up: f64) -> bool {
        self.point(enter, up).height.min(self.point(leave, up).height) < top - TOLERANCE
    }

    /// Ground no higher than a model's feet always hides the other's feet from them, so it counts from the waist.
    fn lowest_that_counts(&self, patch: &Patch) -> f64 {
        let underfoot =
            patch.substance == Substance::Solid && patch.top <= self.of[0].feet.max(self.of[1].feet) + TOLERANCE;
        if underfoot { WAIST } else { 0.0 }
    }

    fn is_clipped_by(&self, patch: &Patch) -> bool {
        let dips = |stretch| self.dips_below(patch.top, stretch, self.lowest_that_counts(patch));
        patch.substance == Substance::Solid && self.crossing(patch).is_some_and(dips)
    }

    fn is_cut_by(&self, patch: &Patch) -> bool {
        patch.substance == Substance::Solid
            && self.crossing(patch).is_some_and(|stretch| self.dips_below(patch.top, stretch, 1.0))
    }
}

/// How much of a target shows from one point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// From 0 to 1.
    pub share: f64,
    /// Its cover is Blocked if under half shows.
    pub sight: Sight,
}

impl Board {
    /// Only solid terrain counts. A target with no size is one point.
    pub fn view(&self, eye: Point3, target: &Silhouette) -> View {
        const GRID: [(f64, f64); 9] = [
            (0.0, 0.5),
            (0.0, 0.9),
            (-0.8, 0.5),
            (0.8, 0.5),
            (-0.8, 0.9),
            (0.8, 0.9),
            (0.0, 0.1),
            (-0.8, 0.1),
            (0.8, 0.1),
        ];
        let Circle { centre, radius } = target.base;
        let lowest = eye.height.min(target.feet);
        let corridor = crate::geometry::Bounds::around(eye.flat, centre, radius);
        let side = (centre - eye.flat).unit().right();
        let mut between = Between::new();
        for (index, patch) in self.patches_in(corridor) {
            let off = || (patch.footprint.centre() - eye.flat).dot(side).abs();
            if patch.substance == Substance::Solid
                && patch.top > lowest + TOLERANCE
                && off() <= radius + patch.footprint.reach_along(side)
            {
                between.push((index, patch));
            }
        }
        let points = &GRID[..if radius == 0.0 || between.is_empty() { 1 } else { GRID.len() }];
        let (mut shown, mut clear, mut cut) = (0.0, None, None);
        for (across, up) in points {
            let end = (centre + side * (across * radius)).at_height(target.feet + target.height * up);
            let height = |along: f64| eye.height + (end.height - eye.height) * along;
            let wall = between.iter().find_map(|(index, patch)| {
                let (enter, leave) = patch.footprint.crossing(eye.flat, end.flat)?;
                (height(enter).min(height(leave)) < patch.top - TOLERANCE).then_some((enter, *index))
            });
            match wall {
                Some((enter, index)) => {
                    cut = cut.or(Some((eye.flat.lerp(end.flat, enter).at_height(height(enter)), index)))
                }
                None => (shown, clear) = (shown + 1.0, clear.or(Some(end))),
            }
        }
        let share = shown / points.len() as f64;
        let (cover, end) = match (clear, cut) {
            (Some(end), _) => (if share < 0.5 { Cover::Blocked } else { Cover::Open }, end),
            (None, cut) => (Cover::Hidden, cut.map_or(eye, |(end, _)| end)),
        };
        let obstacle = cut.filter(|_| cover != Cover::Open).map(|(_, index)| index);
        View { share, sight: Sight { cover, line: [eye, end], obstacle } }
    }

    pub fn sight(&self, from: &Silhouette, to: &Silhouette) -> Sight {
        let (start, end) = (from.base.centre, to.base.centre);
        let width = from.base.radius.max(to.base.radius);
        let corridor = crate::geometry::Bounds::around(start, end, width);
        let (ahead, length) = ((end - start).unit(), start.distance(end).0);
        let (side, middle) = (ahead.right(), Line { ends: [start, end], of: [from, to] });
        // Every line is as high as the middle one at the same share of its length, so one test rules out most terrain.
        let may_meet = |patch: &Patch| {
            let offset = patch.footprint.centre() - start;
            let [long, wide] = [ahead, side].map(|way| patch.footprint.reach_along(way) + TOLERANCE);
            let [enter, leave] = [-long, long].map(|end| ((offset.dot(ahead) + end) / length).clamp(0.0, 1.0));
            offset.dot(side).abs() < width + wide
                && enter < leave
                && middle.dips_below(patch.top + TOLERANCE, (enter, leave), middle.lowest_that_counts(patch))
        };
        let mut between = Between::new();
        for (index, patch) in self.patches_in(corridor) {
            if patch.substance != Substance::Flat && patch.top > from.feet.min(to.feet) + TOLERANCE && may_meet(patch) {
                between.push((index, patch));
            }
        }
        let any_solid = between.iter().any(|(_, patch)| patch.substance == Substance::Solid);

        let line_at = |near: f64, far: f64| Line {
            ends: [start + side * (near * from.base.radius), end + side * (far * to.base.radius)],
            of: [from, to],
        };
        let (mut clear, mut cut, mut clipped, mut covered) = (None, None::<(_, usize)>, None, None);
        for number in 0..ACROSS.len().pow(2) {
            let line = line_at(ACROSS[number / ACROSS.len()], ACROSS[number % ACROSS.len()]);
            // Once a line is cut, only a clear one can change the answer, and the same wall is likely to cut the rest.
            if let Some((_, wall)) = cut
                && (line.is_cut_by(&self.patches[wall]) || between.iter().any(|(_, patch)| line.is_cut_by(patch)))
            {
                continue;
            }
            let (mut up, mut wall) = (WAIST, None::<(f64, usize)>);
            for &(index, patch) in &between {
                let Some(stretch) = line.crossing(patch) else { continue };
                if patch.substance == Substance::Covering {
                    covered = covered.or(line.dips_below(patch.top, stretch, 0.0).then_some(index));
                    continue;
                }
                clipped =
                    clipped.or(line.dips_below(patch.top, stretch, line.lowest_that_counts(patch)).then_some(index));
                if line.dips_below(patch.top, stretch, WAIST) {
                    up = 1.0;
                }
                if line.dips_below(patch.top, stretch, 1.0) && wall.is_none_or(|(enter, _)| stretch.0 < enter) {
                    wall = Some((stretch.0, index));
                }
            }
            match wall {
                Some((enter, index)) => cut = cut.or(Some(([line.point(0.0, 1.0), line.point(enter, 1.0)], index))),
                None => clear = clear.or(Some([line.point(0.0, up), line.point(1.0, up)])),
            }
            if between.is_empty() || (clear.is_some() && if any_solid { clipped.is_some() } else { covered.is_some() })
            {
                break;
            }
            if number > 0 {
                continue;
            }
            // The outermost lines mostly settle it. A patch is convex, so one that cuts both cuts all that lie between.
            let outermost = OUTERMOST.map(|across| line_at(across, across));
            let hides = |(_, patch): &(usize, &Patch)| outermost.iter().all(|line| line.is_cut_by(patch));
            let clips = |(_, patch): &&(usize, &Patch)| outermost.iter().any(|line| line.is_clipped_by(patch));
            clipped = clipped.or_else(|| between.iter().find(clips).map(|(index, _)| *index));
            if if clear.is_some() { clipped.is_some() } else { between.iter().any(hides) } {
                break;
            }
        }
        match (clear, cut) {
            (Some(line), _) if clipped.is_some() => Sight { cover: Cover::Blocked, line, obstacle: clipped },
            (Some(line), _) if covered.is_some() => Sight { cover: Cover::Covered, line, obstacle: covered },
            (Some(line), _) => Sight { cover: Cover::Open, line, obstacle: None },
            (None, Some((line, index))) => Sight { cover: Cover::Hidden, line, obstacle: Some(index) },
            (None, None) => unreachable!("every line is either clear or cut"),
        }
    }
}
