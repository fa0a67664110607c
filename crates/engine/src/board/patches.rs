//! Tiles and scenery in one form, as upright prisms, so that movement and sight treat them alike.

use super::{Board, Ground, Obstacle, Tile};
use crate::geometry::{Bounds, Footprint, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Substance {
    Solid,
    Covering,
    /// Only a change of ground, with no height.
    Flat,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Patch {
    pub footprint: Footprint,
    pub bounds: Bounds,
    pub top: f64,
    pub substance: Substance,
    pub rough: bool,
    /// Open, for scenery.
    pub ground: Ground,
    /// The same for tiles of one ground that join up.
    pub region: usize,
}

impl Patch {
    fn new(footprint: Footprint, top: f64, substance: Substance, rough: bool) -> Self {
        Self { footprint, bounds: footprint.bounds(), top, substance, rough, ground: Ground::Open, region: 0 }
    }
}

pub(super) fn of(board: &Board) -> Vec<Patch> {
    let scenery = board.scenery().iter().map(|piece| {
        let substance = match piece.kind {
            Obstacle::Blocking => Substance::Solid,
            Obstacle::Covering => Substance::Covering,
            Obstacle::Flat => Substance::Flat,
        };
        Patch::new(piece.footprint(), board.tile_at(piece.at).height.0 + piece.height.0, substance, piece.rough)
    });
    scenery.chain(merged_tiles(board)).collect()
}

fn merged_tiles(board: &Board) -> Vec<Patch> {
    let columns = board.columns;
    let mut left: Vec<Option<Tile>> =
        board.tiles.iter().map(|tile| (*tile != Tile::default() && *tile != Tile::ROAD).then_some(*tile)).collect();
    let (mut patches, regions) = (Vec::new(), regions(board));
    for first in 0..left.len() {
        let Some(tile) = left[first] else { continue };
        let (column, row) = (first % columns, first / columns);
        let wide = left[first..(row + 1) * columns].iter().take_while(|other| **other == Some(tile)).count();
        let span = |down: usize| first + down * columns..first + down * columns + wide;
        let deep = (0..board.rows() - row)
            .take_while(|down| left[span(*down)].iter().all(|other| *other == Some(tile)))
            .count();
        for down in 0..deep {
            left[span(down)].fill(None);
        }
        let half = Point::new(wide as f64, deep as f64) * (board.tile_size() / 2.0);
        let centre = Point::new(column as f64, row as f64) * board.tile_size() + half;
        let substance = if tile.height.0 > 0.0 { Substance::Solid } else { Substance::Flat };
        let footprint = Footprint::Oblong { centre, half, axis: Point::new(1.0, 0.0) };
        let patch = Patch::new(footprint, tile.height.0, substance, tile.ground == Ground::Rough);
        patches.push(Patch { ground: tile.ground, region: regions[first], ..patch });
    }
    patches
}

/// For each tile, the first tile of its ground that it is joined to, corners included.
fn regions(board: &Board) -> Vec<usize> {
    let (mut regions, columns) = (vec![usize::MAX; board.tiles.len()], board.columns as isize);
    for first in 0..regions.len() {
        let mut open = vec![first];
        while let Some(index) = open.pop() {
            if regions[index] != usize::MAX {
                continue;
            }
            regions[index] = first;
            let (column, row) = (index as isize % columns, index as isize / columns);
            let near = (-1..=1).flat_map(|east| (-1..=1).map(move |south| (column + east, row + south)));
            let alike = near.filter(|(column, row)| {
                board.tile(*column, *row).is_some_and(|tile| tile.ground == board.tiles[first].ground)
            });
            open.extend(alike.map(|(column, row)| (row * columns + column) as usize));
        }
    }
    regions
}
