//! The ground and what stands on it: where a base fits, how it gets there, and what it sees.

mod distances;
mod grounds;
mod index;
mod legs;
mod patches;
mod plan;
mod routes;
mod sight;

pub use distances::Distances;
pub use legs::{Obstruction, Slide};
pub use patches::{Patch, Substance};
pub use plan::{
    Fabric, Flaw, FlawPlace, Footing, Ground, HIGHEST, MOST_SCENERY, NARROWEST, Obstacle, Outline, Plan, SIDES,
    SMALLEST_TILE, Scenery, SceneryLook, Tile,
};
pub use routes::{Route, Routes};
pub use sight::{Cover, Sight, Silhouette, View};

use crate::geometry::{Bounds, Circle, Point, TOLERANCE};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Plan", into = "Plan")]
pub struct Board {
    plan: Plan,
    columns: usize,
    tiles: Vec<Tile>,
    /// Each kind that some tile is of.
    grounds: Vec<Ground>,
    /// Scenery first, in the plan's order; then the tiles that are not plain ground, merged into oblongs.
    patches: Vec<Patch>,
    index: index::Index,
    /// The top of the highest patch.
    summit: f64,
    corners: Vec<routes::Corner>,
    bare: Vec<Point>,
}

/// What is underfoot at one point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Surface {
    pub ground: Ground,
    pub level: f64,
}

impl Board {
    pub fn new(plan: Plan) -> Result<Self, Vec<Flaw>> {
        let (columns, tiles) = plan.tiles()?;
        let (grounds, patches, index, summit, corners, bare) = Default::default();
        let mut board = Self { plan, columns, tiles, grounds, patches, index, summit, corners, bare };
        let flaws = board.misplaced_scenery();
        if !flaws.is_empty() {
            return Err(flaws);
        }
        board.apply_changes();
        for Tile { ground, .. } in &board.tiles {
            if !board.grounds.contains(ground) {
                board.grounds.push(*ground);
            }
        }
        board.patches = patches::of(&board);
        board.summit = board.patches.iter().map(|patch| patch.top).fold(0.0, f64::max);
        board.index = index::Index::of(&board.patches, board.size());
        board.bare = board.find_bare_tiles();
        board.corners = routes::corners(&board);
        Ok(board)
    }

    fn misplaced_scenery(&self) -> Vec<Flaw> {
        let flaws = self.plan.scenery.iter().enumerate().filter_map(|(index, piece)| {
            let cause = if !self.holds(Circle::new(piece.at, 0.0)) {
                "is off the table"
            } else if self.tile_at(piece.at).ground == Ground::Empty {
                "stands on empty ground"
            } else {
                piece.misshapen()?
            };
            Some(Flaw { place: FlawPlace::Scenery(index), cause: format!("the scenery at {} {cause}", piece.at) })
        });
        flaws.collect()
    }

    /// The south-east corner.
    pub fn size(&self) -> Point {
        Point::new(self.columns as f64, self.rows() as f64) * self.tile_size()
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn rows(&self) -> usize {
        self.plan.rows.len()
    }

    pub fn tile_size(&self) -> f64 {
        self.plan.tile.0
    }

    pub fn scenery(&self) -> &[Scenery] {
        &self.plan.scenery
    }

    pub fn patches(&self) -> &[Patch] {
        &self.patches
    }

    pub fn has(&self, ground: Ground) -> bool {
        self.grounds.contains(&ground)
    }

    /// Nothing, off the table.
    pub fn tile(&self, column: isize, row: isize) -> Option<Tile> {
        let inside = (0..self.columns as isize).contains(&column) && (0..self.rows() as isize).contains(&row);
        inside.then(|| self.tiles[row as usize * self.columns + column as usize])
    }

    pub fn tile_centre(&self, column: usize, row: usize) -> Point {
        Point::new(column as f64 + 0.5, row as f64 + 0.5) * self.tile_size()
    }

    #[inline]
    fn tile_index(&self, point: Point) -> usize {
        let step = |inches: f64, count: usize| (((inches / self.tile_size()) as i32).max(0) as usize).min(count - 1);
        step(point.y, self.rows()) * self.columns + step(point.x, self.columns)
    }

    /// The very brink of a platform is still platform, on every side.
    fn tile_at(&self, point: Point) -> Tile {
        // Written out, because this is the bots' busiest line and an iterator over the four is not inlined.
        let firm =
            |x, y| Some(&self.tiles[self.tile_index(Point::new(x, y))]).filter(|tile| tile.ground != Ground::Empty);
        let (Point { x, y }, west, north) = (point, point.x - TOLERANCE, point.y - TOLERANCE);
        *firm(x, y)
            .or_else(|| firm(west, y))
            .or_else(|| firm(x, north))
            .or_else(|| firm(west, north))
            .unwrap_or(&Tile::EMPTY)
    }

    pub fn surface(&self, point: Point) -> Surface {
        let tile = self.tile_at(point);
        let mut surface = Surface { ground: tile.ground, level: tile.height.0 };
        for (_, patch) in self.scenery_at(point) {
            if patch.substance == Substance::Solid && patch.top > surface.level {
                surface = Surface { ground: Ground::Open, level: patch.top };
            }
            if patch.rough && matches!(surface.ground, Ground::Open | Ground::Road) && patch.top >= surface.level {
                surface.ground = Ground::Rough;
            }
        }
        surface
    }

    /// Whether a point is in rough ground or among covering scenery.
    pub fn shelters(&self, point: Point) -> bool {
        let surface = self.surface(point);
        let covers = |patch: &Patch| {
            patch.substance == Substance::Covering && patch.top > surface.level && patch.footprint.contains(point)
        };
        surface.ground == Ground::Rough || self.patches_near(point, point, 0.0).any(covers)
    }

    /// The solid piece of scenery that a point is on top of, or inside.
    pub fn piece_at(&self, point: Point) -> Option<usize> {
        self.scenery_at(point).find(|(_, patch)| patch.substance == Substance::Solid).map(|(piece, _)| piece)
    }

    fn scenery_at(&self, point: Point) -> impl Iterator<Item = (usize, &Patch)> {
        let pieces = self.plan.scenery.len();
        let near = self.index.meeting(&self.patches[..pieces], Bounds { least: point, most: point });
        near.filter(move |(_, patch)| patch.footprint.contains(point))
    }

    pub fn level(&self, point: Point) -> f64 {
        self.surface(point).level
    }

    /// Whether a base lies wholly on the table.
    pub fn holds(&self, base: Circle) -> bool {
        let (Circle { centre, radius }, size) = (base, self.size());
        let margin = radius - TOLERANCE;
        centre.x >= margin && centre.y >= margin && centre.x <= size.x - margin && centre.y <= size.y - margin
    }

    /// Whether two levels are near enough to walk between.
    pub fn is_step(&self, from: f64, to: f64) -> bool {
        (to - from).abs() <= self.plan.footing.step.0 + TOLERANCE
    }

    /// The top of the highest solid terrain that a straight line passes over.
    pub fn highest_between(&self, from: Point, to: Point) -> f64 {
        let solids = self.patches_near(from, to, 0.0).filter(|patch| patch.substance == Substance::Solid);
        solids.filter(|patch| patch.footprint.crossing(from, to).is_some()).map(|patch| patch.top).fold(0.0, f64::max)
    }

    fn patches_near(&self, from: Point, to: Point, margin: f64) -> impl Iterator<Item = &Patch> + Clone {
        self.patches_in(Bounds::around(from, to, margin)).map(|(_, patch)| patch)
    }

    /// Those whose bounds meet a box, in order, with their indices.
    pub fn patches_in(&self, bounds: Bounds) -> impl Iterator<Item = (usize, &Patch)> + Clone {
        self.index.meeting(&self.patches, bounds)
    }
}

impl TryFrom<Plan> for Board {
    type Error = String;

    fn try_from(plan: Plan) -> Result<Self, String> {
        Self::new(plan).map_err(|flaws| flaws.into_iter().map(|flaw| flaw.cause).collect::<Vec<_>>().join("; "))
    }
}

impl From<Board> for Plan {
    fn from(board: Board) -> Self {
        board.plan
    }
}
