//! The ground as things to cut out and lay down: tiles that are alike and joined, as oblongs or as one patch.

use super::sheet::Region;
use farside_engine::board::{Board, Ground, Tile};
use farside_engine::geometry::{Bounds, Point};
use std::collections::{BTreeMap, BTreeSet};

/// With more of the table than this missing, it is the ground that is laid down, and not the holes.
const PLATFORM_SHARE: f64 = 0.25;
/// A deck or a road that needs more oblongs than this is given as one patch.
const MOST_OBLONGS: usize = 80;

/// A row, and then a column, so that they sort in reading order.
pub type Cell = (i32, i32);
pub type Cells = BTreeSet<Cell>;

pub struct Tract {
    pub tile: Tile,
    pub bounds: Bounds,
    /// It fills its bounds.
    pub oblong: bool,
    /// A place on it, near its middle.
    pub heart: Point,
}

/// Each kind of tile on a board, the lowest first, with where it lies.
pub fn by_kind(board: &Board) -> Vec<(Tile, Cells)> {
    let mut kinds: Vec<(Tile, Cells)> = Vec::new();
    for cell in (0..board.rows() as i32).flat_map(|row| (0..board.columns() as i32).map(move |column| (row, column))) {
        let Some(tile) = board.tile(cell.1 as isize, cell.0 as isize) else { continue };
        match kinds.iter_mut().find(|(kind, _)| *kind == tile) {
            Some((_, cells)) => _ = cells.insert(cell),
            None => kinds.push((tile, [cell].into())),
        }
    }
    kinds.sort_by(|(a, _), (b, _)| a.height.0.total_cmp(&b.height.0).then((a.ground as u8).cmp(&(b.ground as u8))));
    kinds
}

pub fn is_platforms(board: &Board) -> bool {
    let missing = by_kind(board).into_iter().filter(|(tile, _)| tile.ground == Ground::Empty);
    let missing: usize = missing.map(|(_, cells)| cells.len()).sum();
    missing as f64 > PLATFORM_SHARE * (board.rows() * board.columns()) as f64
}

/// All but the bare table. Decks and roads are built things, and are cut into oblongs.
pub fn of(board: &Board) -> Vec<Tract> {
    let platforms = is_platforms(board);
    let bare = if platforms { Tile::EMPTY } else { Tile::default() };
    let mut tracts = Vec::new();
    for (tile, cells) in by_kind(board).into_iter().filter(|(tile, _)| *tile != bare) {
        let built = tile.ground == Ground::Road || (platforms && tile.ground == Ground::Open);
        let parts = patches(cells)
            .into_iter()
            .flat_map(|patch| built.then(|| oblongs(&patch)).flatten().unwrap_or(vec![patch]));
        let mut parts: Vec<Cells> = parts.collect();
        parts.sort();
        tracts.extend(parts.iter().filter_map(|cells| tract(tile, cells, board.tile_size())));
    }
    tracts
}

fn corner((row, column): Cell, side: f64) -> Point {
    Point::new(column.into(), row.into()) * side
}

fn tract(tile: Tile, cells: &Cells, side: f64) -> Option<Tract> {
    let columns = || cells.iter().map(|(_, column)| *column);
    let (first, last) = ((cells.first()?.0, columns().min()?), (cells.last()?.0 + 1, columns().max()? + 1));
    let bounds = Bounds { least: corner(first, side), most: corner(last, side) };
    let (middle, oblong) =
        (bounds.least.lerp(bounds.most, 0.5), (last.0 - first.0) * (last.1 - first.1) == cells.len() as i32);
    let centres = cells.iter().map(|cell| corner(*cell, side) + Point::new(side, side) * 0.5);
    let nearest = centres.min_by(|a, b| a.distance(middle).0.total_cmp(&b.distance(middle).0))?;
    Some(Tract { tile, bounds, oblong, heart: if oblong { middle } else { nearest } })
}

/// Those that share a side go together.
fn patches(mut cells: Cells) -> Vec<Cells> {
    let mut patches = Vec::new();
    while let Some(first) = cells.pop_first() {
        let (mut patch, mut open) = (Cells::new(), vec![first]);
        while let Some((row, column)) = open.pop() {
            patch.insert((row, column));
            let beside = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)];
            open.extend(beside.into_iter().filter(|cell| cells.remove(cell)));
        }
        patches.push(patch);
    }
    patches
}

/// The largest first. None if it takes too many.
fn oblongs(patch: &Cells) -> Option<Vec<Cells>> {
    let (mut left, mut oblongs) = (patch.clone(), Vec::new());
    while let Some(oblong) = largest_oblong(&left) {
        left.retain(|cell| !oblong.contains(cell));
        oblongs.push(oblong);
        if oblongs.len() > MOST_OBLONGS {
            return None;
        }
    }
    Some(oblongs)
}

fn largest_oblong(cells: &Cells) -> Option<Cells> {
    // For each cell of the row so far and the one above: how many stand in a column that ends with it.
    let (mut above, mut best) = (BTreeMap::new(), None::<(i32, Cell, Cell)>);
    let cells: Vec<Cell> = cells.iter().copied().collect();
    for run in cells.chunk_by(|a, b| (a.0, a.1 + 1) == *b) {
        let mut columns = Vec::new();
        for &(row, column) in run {
            let standing = above.remove(&(row - 1, column)).unwrap_or(0) + 1;
            above.insert((row, column), standing);
            columns.push(standing);
            let mut deep = standing;
            for (wide, standing) in (1..).zip(columns.iter().rev()) {
                deep = deep.min(*standing);
                if best.is_none_or(|(area, ..)| wide * deep > area) {
                    best = Some((wide * deep, (row + 1 - deep, column + 1 - wide), (row, column)));
                }
            }
        }
    }
    let (_, first, last) = best?;
    Some((first.0..=last.0).flat_map(|row| (first.1..=last.1).map(move |column| (row, column))).collect())
}

/// The boundary of some square cells.
pub fn outline(cells: &Cells, side: f64) -> Region {
    let mut onward: BTreeMap<Cell, Vec<Cell>> = BTreeMap::new();
    for &(row, column) in cells {
        let corners = [(row, column), (row, column + 1), (row + 1, column + 1), (row + 1, column)];
        let beyond = [(row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)];
        for wall in (0..4).filter(|wall| !cells.contains(&beyond[*wall])) {
            onward.entry(corners[wall]).or_default().push(corners[(wall + 1) % 4]);
        }
    }
    let mut loops = Vec::new();
    for start in onward.keys().copied().collect::<Vec<_>>() {
        let walk: Vec<Cell> = std::iter::successors(Some(start), |at| onward.get_mut(at)?.pop()).collect();
        let turns = walk.windows(3).filter(|step| step[0].0 != step[2].0 && step[0].1 != step[2].1).map(|step| step[1]);
        loops.extend((walk.len() > 1).then(|| [start].into_iter().chain(turns).map(|at| corner(at, side)).collect()));
    }
    loops
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cells(rows: &[&str]) -> Cells {
        let rows = (0..)
            .zip(rows)
            .flat_map(|(row, text)| (0..).zip(text.chars()).map(move |(column, letter)| ((row, column), letter)));
        rows.filter(|(_, letter)| *letter == '#').map(|(cell, _)| cell).collect()
    }

    #[test]
    fn two_decks_and_a_bridge_are_three_oblongs() {
        let deck = cells(&["###...###", "#########", "###...###", "###...###"]);
        let parts = oblongs(&deck).unwrap();
        assert_eq!(parts.iter().map(Cells::len).collect::<Vec<_>>(), [12, 12, 3]);
        assert_eq!(parts.into_iter().flatten().collect::<Cells>(), deck);
    }

    #[test]
    fn a_ring_has_an_outer_square_and_an_inner_one() {
        let lengths: Vec<usize> = outline(&cells(&["###", "#.#", "###"]), 1.0).iter().map(Vec::len).collect();
        assert_eq!(lengths, [4, 4]);
    }
}
