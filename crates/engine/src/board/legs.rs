//! One straight leg of a base along the ground. Walks and pushes are both made of these.

use super::{Board, Ground, Substance};
use crate::geometry::{Bounds, Circle, Point, TOLERANCE};
use smallvec::SmallVec;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstruction {
    TableEdge,
    Wall,
    Drop,
    Empty,
    /// One of the circles that the caller listed.
    Blocker(usize),
}

/// Where a pushed base comes to rest, and what stopped it early.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slide {
    pub end: Point,
    pub stopped_by: Option<Obstruction>,
}

impl Board {
    /// Whether a base has room. There is room over empty ground.
    pub fn room(&self, base: Circle, blockers: &[Circle]) -> Result<(), Obstruction> {
        self.keeps_clear(base, base.centre, blockers)?;
        self.clears_walls(base, base.centre, self.level(base.centre) + self.plan.footing.step.0)
    }

    /// The cost in inches of walking a base straight to a point.
    pub fn leg(&self, base: Circle, to: Point, blockers: &[Circle]) -> Result<f64, Obstruction> {
        self.stride(base, to, blockers, self.plan.footing.step.0)
    }

    /// As [`Self::leg`], for a base that takes changes of level up to `step`.
    pub fn stride(&self, base: Circle, to: Point, blockers: &[Circle], step: f64) -> Result<f64, Obstruction> {
        self.keeps_clear(base, to, blockers)?;
        let from = base.centre;
        let length = from.distance(to).0;
        let crossings = self.patches_near(from, to, 0.0).filter_map(|patch| patch.footprint.crossing(from, to));
        let mut changes = SmallVec::<[f64; 16]>::new();
        for (enter, leave) in crossings {
            [enter, leave]
                .into_iter()
                .filter(|share| *share > 0.0 && *share < 1.0)
                .for_each(|share| changes.push(share));
        }
        changes.sort_unstable_by(f64::total_cmp);

        let (mut cost, mut done, mut level) = (0.0, 0.0, self.level(from));
        changes.push(1.0);
        for &share in &changes {
            let stretch = (share - done) * length;
            if stretch < TOLERANCE && share < 1.0 {
                continue;
            }
            let surface = self.surface(from.lerp(to, (done + share) / 2.0));
            level = step_on(level, surface, step)?;
            self.clears_walls(Circle::new(from.lerp(to, done), base.radius), from.lerp(to, share), level + step)?;
            cost += stretch * if surface.ground == Ground::Rough { self.plan.footing.rough_cost.0 } else { 1.0 };
            done = share;
        }
        let level = step_on(level, self.surface(to), step)?;
        self.clears_walls(Circle::new(to, base.radius), to, level + step)?;
        Ok(cost)
    }

    /// Pushes a base towards a point. It stops short of whatever it meets, but goes just over a brink.
    pub fn slide(&self, base: Circle, towards: Point, blockers: &[Circle]) -> Slide {
        let Err(mut obstruction) = self.leg(base, towards, blockers) else {
            return Slide { end: towards, stopped_by: None };
        };
        let (mut clear, mut blocked) = (base.centre, towards);
        while clear.distance(blocked).0 > 1e-3 {
            let middle = clear.lerp(blocked, 0.5);
            match self.leg(base, middle, blockers) {
                Ok(_) => clear = middle,
                Err(met) => (blocked, obstruction) = (middle, met),
            }
        }
        let end = if obstruction == Obstruction::Empty { blocked } else { clear };
        Slide { end, stopped_by: Some(obstruction) }
    }

    fn keeps_clear(&self, base: Circle, to: Point, blockers: &[Circle]) -> Result<(), Obstruction> {
        if !self.holds(Circle::new(to, base.radius)) {
            return Err(Obstruction::TableEdge);
        }
        let swept = Bounds::around(base.centre, to, base.radius);
        let meets = |other: &Circle| {
            swept.meets(&other.bounds())
                && other.centre.distance_to_segment(base.centre, to) < base.radius + other.radius - TOLERANCE
        };
        blockers.iter().position(meets).map_or(Ok(()), |index| Err(Obstruction::Blocker(index)))
    }

    /// A wall is whatever is solid and higher than `over`.
    fn clears_walls(&self, Circle { centre: from, radius }: Circle, to: Point, over: f64) -> Result<(), Obstruction> {
        let meets = self.patches_near(from, to, radius).any(|patch| {
            patch.substance == Substance::Solid
                && patch.top > over + TOLERANCE
                && patch.footprint.distance_to_segment(from, to) < radius - TOLERANCE
        });
        if meets { Err(Obstruction::Wall) } else { Ok(()) }
    }
}

fn step_on(level: f64, onto: super::Surface, step: f64) -> Result<f64, Obstruction> {
    match onto.ground {
        Ground::Empty => Err(Obstruction::Empty),
        _ if (onto.level - level).abs() <= step + TOLERANCE => Ok(onto.level),
        _ if onto.level > level => Err(Obstruction::Wall),
        _ => Err(Obstruction::Drop),
    }
}
