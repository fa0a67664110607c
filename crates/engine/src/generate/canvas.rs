//! A board in the making. Whatever is put on it is put again half a turn round its middle, so both sides get the same.

use super::props::Prop;
use crate::board::{Footing, Ground, Tile};
use crate::game::{BySide, Side, Zone};
use crate::geometry::{Bounds, Circle, Footprint, Inches, Point};

/// The share of an edge that is kept level for deploying. The land may run into its corners.
const FRONTAGE: f64 = 0.76;
/// About each objective: room for a model, and room for a building with a way round it.
const PLAZA: f64 = 2.2;
const PRECINCT: f64 = 4.4;

#[derive(Clone, Copy, Default)]
pub(super) struct Cell {
    pub tile: Tile,
    /// A bridge or a pass, which nothing may stand on.
    pub kept: bool,
    /// Solid scenery stands on it.
    pub built: bool,
}

pub(super) struct Canvas {
    pub tile: f64,
    pub columns: usize,
    pub cells: Vec<Cell>,
    pub props: Vec<Prop>,
    pub zones: BySide<Zone>,
    /// Where the objectives are, from one flank to the other.
    pub sites: Vec<Point>,
    /// The greatest rise that can be walked. Heights are multiples of it.
    pub step: f64,
    /// Squads go inside buildings in this game, so it needs a town, with each objective indoors.
    pub garrisons: bool,
    /// How many objectives must stay open to those on foot.
    pub ways: usize,
}

impl Canvas {
    pub fn new(size: Point, tile: f64, zones: BySide<Zone>, footing: Footing, garrisons: bool) -> Self {
        let (columns, rows) = ((size.x / tile).round() as usize, (size.y / tile).round() as usize);
        let cells = vec![Cell::default(); columns * rows];
        Self {
            tile,
            columns,
            cells,
            props: Vec::new(),
            zones,
            sites: Vec::new(),
            step: footing.step.0,
            garrisons,
            ways: 0,
        }
    }

    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    pub fn size(&self) -> Point {
        Point::new(self.columns as f64, self.rows() as f64) * self.tile
    }

    pub fn middle(&self) -> Point {
        self.size() * 0.5
    }

    /// How many times a table 36 inches square would fit in it.
    pub fn spread(&self) -> f64 {
        self.size().x * self.size().y / (36.0 * 36.0)
    }

    /// How many of something it should have, if a table 36 inches square has that many.
    pub fn share_of(&self, count: f64) -> usize {
        (count * self.spread()).round() as usize
    }

    /// That many steps up.
    pub fn rise(&self, steps: u8) -> Inches {
        Inches(f64::from(steps) * self.step)
    }

    pub fn centre_of(&self, index: usize) -> Point {
        Point::new((index % self.columns) as f64 + 0.5, (index / self.columns) as f64 + 0.5) * self.tile
    }

    pub fn index_at(&self, at: Point) -> usize {
        let column = ((at.x / self.tile) as usize).min(self.columns - 1);
        ((at.y / self.tile) as usize).min(self.rows() - 1) * self.columns + column
    }

    /// Every tile that a box reaches into.
    pub fn within(&self, bounds: Bounds) -> impl Iterator<Item = usize> + use<> {
        let (first, last, columns) = (self.index_at(bounds.least), self.index_at(bounds.most), self.columns);
        (first / columns..=last / columns)
            .flat_map(move |row| (first % columns..=last % columns).map(move |column| row * columns + column))
    }

    /// The tiles whose middles are within some inches of a shape.
    pub fn under(&self, footprint: Footprint, margin: f64) -> impl Iterator<Item = usize> {
        let Bounds { least, most } = footprint.bounds();
        let near = self.within(Bounds::around(least, most, margin));
        near.filter(move |index| footprint.distance_to(self.centre_of(*index)) <= margin)
    }

    /// Changes a tile and its twin.
    pub fn change(&mut self, index: usize, change: impl Fn(&mut Cell)) {
        change(&mut self.cells[index]);
        let twin = self.cells.len() - 1 - index;
        self.cells[twin] = self.cells[index];
    }

    /// Reshapes the land in a box, but for roads and what is kept level at the zones and the objectives.
    pub fn shape(&mut self, bounds: Bounds, mut shape: impl FnMut(Point, Tile) -> Option<Tile>) {
        for index in self.within(bounds) {
            let at = self.centre_of(index);
            let Cell { tile, kept, .. } = self.cells[index];
            let free = || tile != Tile::ROAD && !kept && !self.is_home(at) && !self.is_site(at);
            if let Some(tile) = shape(at, tile).filter(|_| free()) {
                self.change(index, |cell| cell.tile = tile);
            }
        }
    }

    pub fn is_home(&self, at: Point) -> bool {
        let size = self.size();
        let on_frontage = matches!(self.zones[Side::First], Zone::Corner(..))
            || (at.x - size.x / 2.0).abs() < FRONTAGE * size.x / 2.0;
        on_frontage && self.in_zone(at)
    }

    pub fn in_zone(&self, at: Point) -> bool {
        self.zones.0.iter().any(|zone| zone.holds(Circle::new(at, 0.0), self.size()))
    }

    /// How far from an objective the ground is kept level.
    pub fn clearing(&self) -> f64 {
        if self.garrisons { PRECINCT } else { PLAZA }
    }

    /// The objectives from one flank to the middle. The rest are their twins.
    pub fn western_sites(&self) -> Vec<Point> {
        self.sites[..=self.sites.len() / 2].to_vec()
    }

    pub fn is_site(&self, at: Point) -> bool {
        self.sites.iter().any(|site| site.distance(at).0 <= self.clearing())
    }

    pub fn has(&self, ground: Ground) -> bool {
        self.cells.iter().any(|cell| cell.tile.ground == ground)
    }
}
