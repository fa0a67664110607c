//! Special ground: what a base touches of it, and changing it in mid-game.

use super::{Board, Ground, Patch, Scenery, Substance, Tile};
use crate::environment::Sun;
use crate::geometry::{Bounds, Circle, Footprint, Point, TOLERANCE};

impl Board {
    /// The middles of the tiles that have ground and no scenery, in reading order.
    pub fn bare_tiles(&self) -> &[Point] {
        &self.bare
    }

    pub(super) fn find_bare_tiles(&self) -> Vec<Point> {
        let (pieces, reach) = (self.plan.scenery.len(), self.tile_size() / 2.0);
        let is_bare = |middle: &Point| {
            let mut near = self.patches_in(Bounds::around(*middle, *middle, reach));
            near.all(|(index, patch)| index >= pieces || patch.footprint.distance_to(*middle) >= reach)
        };
        let solid = (0..self.tiles.len()).filter(|index| self.tiles[*index].ground != Ground::Empty);
        let middles = solid.map(|index| self.tile_centre(index % self.columns, index / self.columns));
        middles.filter(is_bare).collect()
    }

    /// Those whose middle lies in any of some shapes, and those that the shapes' centres are on.
    pub fn bare_tiles_in(&self, shapes: &[Footprint]) -> impl Iterator<Item = Point> {
        let mut covered = vec![false; self.tiles.len()];
        for shape in shapes {
            covered[self.tile_index(shape.centre())] = true;
            let [first, last] = [shape.bounds().least, shape.bounds().most].map(|corner| self.tile_index(corner));
            for row in first / self.columns..=last / self.columns {
                for column in first % self.columns..=last % self.columns {
                    let index = row * self.columns + column;
                    covered[index] = covered[index] || shape.contains(self.tile_centre(column, row));
                }
            }
        }
        self.bare.iter().copied().filter(move |tile| covered[self.tile_index(*tile)])
    }

    pub fn middle_of_tile(&self, point: Point) -> Point {
        let index = self.tile_index(point);
        self.tile_centre(index % self.columns, index / self.columns)
    }

    /// The same board with the tiles at those points turned into another ground.
    pub fn with_ground(&self, tiles: &[Point], ground: Ground) -> Self {
        let mut plan = self.plan.clone();
        plan.changes.extend(tiles.iter().map(|tile| (self.tile_index(*tile), ground)));
        Self::new(plan).unwrap_or_else(|_| self.clone())
    }

    /// The same board with a piece of scenery in place of another, or else after the last.
    pub fn with_scenery(&self, piece: usize, scenery: Scenery) -> Self {
        let mut plan = self.plan.clone();
        match plan.scenery.get_mut(piece) {
            Some(old) => *old = scenery,
            None => plan.scenery.push(scenery),
        }
        plan.rebuilt += 1;
        Self::new(plan).unwrap_or_else(|_| self.clone())
    }

    /// How many tiles and pieces have been changed, so that whatever shows the board can tell when to look again.
    pub fn revision(&self) -> usize {
        self.plan.changes.len() + self.plan.rebuilt
    }

    pub(super) fn apply_changes(&mut self) {
        for (index, ground) in &self.plan.changes {
            if let Some(tile) = self.tiles.get_mut(*index) {
                *tile = if *ground == Ground::Empty { Tile::EMPTY } else { Tile { ground: *ground, ..*tile } };
            }
        }
    }

    fn underfoot(&self, ground: Ground, from: Point, to: Point, radius: f64) -> impl Iterator<Item = &Patch> {
        // Ground below a ledge, or under scenery that a base stands on, is not touched.
        let level = move |patch: &Patch| [from, to].iter().any(|end| self.is_step(self.level(*end), patch.top));
        let near = self.patches_near(from, to, radius).filter(move |patch| patch.ground == ground);
        near.filter(move |patch| patch.footprint.distance_to_segment(from, to) < radius - TOLERANCE && level(patch))
    }

    /// Whether any part of a base is on a ground, at any point of a straight leg.
    pub fn touches(&self, ground: Ground, base: Circle, to: Point) -> bool {
        self.has(ground) && self.underfoot(ground, base.centre, to, base.radius).next().is_some()
    }

    /// Each separate patch of a ground that a base meets along a path, with the inches covered when it first does.
    pub fn meetings(&self, ground: Ground, path: &[Point], radius: f64) -> Vec<(usize, f64)> {
        let (mut met, mut covered): (Vec<(usize, f64)>, _) = (Vec::new(), 0.0);
        for leg in path.windows(2).filter(|leg| leg[0] != leg[1]) {
            let length = leg[0].distance(leg[1]).0;
            for patch in self.underfoot(ground, leg[0], leg[1], radius) {
                let (mut clear, mut touching) = (0.0, 1.0);
                for _ in 0..20 {
                    let middle = (clear + touching) / 2.0;
                    let touches = patch.footprint.distance_to_segment(leg[0], leg[0].lerp(leg[1], middle)) < radius;
                    *(if touches { &mut touching } else { &mut clear }) = middle;
                }
                let inches = covered + clear * length;
                match met.iter_mut().find(|(region, _)| *region == patch.region) {
                    Some((_, first)) => *first = first.min(inches),
                    None => met.push((patch.region, inches)),
                }
            }
            covered += length;
        }
        met
    }

    /// Whether solid terrain blocks the line from a point on the ground to the sun.
    pub fn is_shaded(&self, point: Point, sun: Sun) -> bool {
        let (level, reach) = (self.level(point), sun.bearing.direction() * sun.shadow_length());
        let sunward = self.patches_near(point, point + reach * (self.summit - level), TOLERANCE);
        let mut casters = sunward.filter(|patch| patch.substance == Substance::Solid && patch.top > level + TOLERANCE);
        casters.any(|patch| patch.footprint.crossing(point, point + reach * (patch.top - level)).is_some())
    }
}
