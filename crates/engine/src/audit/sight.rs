//! What is seen from a place, how exposed each place is, and the long open lines.

use super::{Audit, Class, Field, Grain, bench::Bench};
use crate::board::{Cover, Ground};
use crate::game::{Berth, Side, UnitId};
use crate::geometry::{Inches, Point, Point3};

/// Places tried in each zone, and on each half of the table for fire lanes.
const ZONE_POSTS: usize = 16;
const MOST_LANES: usize = 6;
/// A lane is at least this share of the way from one zone's middle to the other's.
const SHORTEST_LANE: f64 = 0.7;
/// A line with both ends this near to a longer one is part of the same lane.
const LANE_WIDTH: f64 = 6.0;

/// A line along which two models see each other with no cover at all.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lane {
    /// On the first side's half, and on the second's.
    pub ends: [Point; 2],
}

impl Lane {
    pub fn length(&self) -> Inches {
        self.ends[0].distance(self.ends[1])
    }

    fn takes_in(&self, other: &Self) -> bool {
        other.ends.iter().all(|end| end.distance_to_segment(self.ends[0], self.ends[1]) < LANE_WIDTH)
    }
}

/// One model looking at another.
struct Lookout {
    bench: Bench,
    viewer: UnitId,
    target: UnitId,
}

impl Lookout {
    fn look(&mut self, from: Point, at: Point) -> Cover {
        self.bench.put(self.viewer, from);
        self.bench.put(self.target, at);
        self.bench.game.sight(self.viewer, self.target).map_or(Cover::Hidden, |sight| sight.cover)
    }
}

impl Audit {
    /// What a class is taken to be looking at: the unit on the ground that is nearest in size to the typical one.
    pub fn target_of(&self, viewer: &Class) -> Option<UnitId> {
        let table = self.game.table();
        let usual = table.miniature(self.typical()?.unit()).height.0;
        let others = table.units().filter(|unit| *unit != viewer.unit() && table.piece(*unit).berth != Berth::OffTable);
        others.min_by_key(|unit| (table.flies(*unit), ((table.miniature(*unit).height.0 - usual).abs() * 100.0) as u32))
    }

    fn lookout(&self, viewer: &Class) -> Option<Lookout> {
        let (viewer, target) = (viewer.unit(), self.target_of(viewer)?);
        Some(Lookout { bench: Bench::new(&self.game, &[viewer, target]), viewer, target })
    }

    /// A value for all the ground, and for those roofs that the target could be on.
    fn survey<T>(
        &self,
        viewer: Option<&Class>,
        grain: Grain,
        wanted: impl Fn(Point) -> bool,
        mut value: impl FnMut(&mut Lookout, Point) -> T,
    ) -> Field<T> {
        let Some(mut lookout) = viewer.and_then(|viewer| self.lookout(viewer)) else {
            return Field::new(self.size(), grain.pitch());
        };
        let (board, empty) = (&self.stage().board, lookout.bench.clone());
        let fits = empty.fits(lookout.target);
        Field::of(self.size(), grain.pitch(), |at| {
            let ground = board.surface(at).ground != Ground::Empty && (board.piece_at(at).is_none() || fits(at));
            (ground && wanted(at) && !self.is_abandoned()).then(|| value(&mut lookout, at))
        })
    }

    /// The cover that a target would have at each place, from a model of a class at one.
    pub fn view(&self, viewer: &Class, from: Point, grain: Grain) -> Field<Cover> {
        self.survey(Some(viewer), grain, |_| true, |lookout, at| lookout.look(from, at))
    }

    /// The highest point that a model of a class at a place takes sight from.
    pub fn eye(&self, viewer: &Class, from: Point) -> Option<Point3> {
        let Lookout { mut bench, viewer, target } = self.lookout(viewer)?;
        bench.put(viewer, from);
        bench.put(target, from + Point::new(0.0, 0.01));
        let head = self.stage().board.level(from) + self.game.table().miniature(viewer).height.0;
        // Where a whole silhouette sees, the line that is reported is only the lowest that is clear.
        let whole = self.stage().ruleset.measures_from_bases();
        Some(from.at_height(if whole { head } else { bench.game.sight(viewer, target)?.line[0].height }))
    }

    /// For each place, the share of the enemy's half of the table that has a shot at a side's model there.
    pub fn exposure(&self, side: Side, grain: Grain) -> Field<f64> {
        self.exposure_where(side, grain, |_| true)
    }

    /// The mean of that over the side's own half.
    pub fn exposure_at_home(&self, side: Side) -> f64 {
        self.exposure_where(side, Grain::Fine, |at| self.half_of(at) == Some(side)).mean(|_| true, |share| *share)
    }

    fn exposure_where(&self, side: Side, grain: Grain, wanted: impl Fn(Point) -> bool) -> Field<f64> {
        let posts = self.posts(grain.watchers(), |at| self.half_of(at) == Some(side.other()));
        self.survey(self.typical(), grain, wanted, |lookout, at| {
            posts.iter().filter(|post| lookout.look(**post, at) != Cover::Hidden).count() as f64
                / posts.len().max(1) as f64
        })
    }

    /// Every open line between some places on the first side and some on the second, and how many were tried.
    fn open_lines(&self, posts: impl Fn(Side) -> Vec<Point>) -> (Vec<Lane>, usize) {
        let [near, far] = Side::BOTH.map(posts);
        let Some(mut lookout) = self.typical().and_then(|class| self.lookout(class)) else { return Default::default() };
        let lines = near.iter().flat_map(|from| far.iter().map(|to| Lane { ends: [*from, *to] }));
        let open = lines
            .take_while(|_| !self.is_abandoned())
            .filter(|lane| lookout.look(lane.ends[0], lane.ends[1]) == Cover::Open);
        (open.collect(), near.len() * far.len())
    }

    /// The longest lines that are open from one half of the table to the other, the longest first.
    pub fn fire_lanes(&self, grain: Grain) -> Vec<Lane> {
        let (mut lines, _) =
            self.open_lines(|side| self.posts(3 * grain.watchers(), |at| self.half_of(at) == Some(side)));
        let [home, away] = self.stage().zones.0.map(|zone| zone.centre(self.size()));
        lines.retain(|line| line.length().0 >= SHORTEST_LANE * home.distance(away).0);
        lines.sort_by(|a, b| b.length().0.total_cmp(&a.length().0));
        let mut lanes: Vec<Lane> = Vec::new();
        for line in lines {
            if lanes.len() < MOST_LANES && !lanes.iter().any(|lane| lane.takes_in(&line)) {
                lanes.push(line);
            }
        }
        lanes
    }

    /// The share of the lines between the two zones that are open, and the one of them that runs through the most.
    pub fn sight_between_zones(&self) -> (f64, Option<Lane>) {
        let (open, tried) = self.open_lines(|side| self.posts(ZONE_POSTS, |at| self.in_zone(side, at)));
        let busiest = open.iter().max_by_key(|lane| open.iter().filter(|other| lane.takes_in(other)).count());
        (open.len() as f64 / tried.max(1) as f64, busiest.copied())
    }
}
