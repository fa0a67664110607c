//! A way on foot, wide enough for any base, from each side's zone to each objective. One is cut if there is none,
//! and no scenery may close the last.

use super::canvas::{Canvas, Cell};
use crate::board::Ground;
use crate::game::Side;
use crate::geometry::Point;
use std::{cmp::Reverse, collections::BinaryHeap};

const WIDTH: f64 = 3.0;
/// A tile that must be dug or bridged is worth going this many tiles round.
const EARTHWORKS: u32 = 3;

impl Canvas {
    /// A stand is a square of tiles as wide as a way, known by the index of its first.
    fn stand_width(&self) -> usize {
        (WIDTH / self.tile).ceil() as usize
    }

    fn stand_at(&self, at: Point) -> usize {
        let back = (self.stand_width() - 1) as f64 * self.tile / 2.0;
        self.index_at(at - Point::new(back, back))
    }

    fn tiles_of(&self, stand: usize) -> impl Iterator<Item = usize> + use<> {
        let (width, columns) = (self.stand_width(), self.columns);
        (0..width * width).map(move |tile| stand + tile / width * columns + tile % width)
    }

    fn stands_beside(&self, stand: usize) -> impl Iterator<Item = usize> + use<> {
        let (column, row, width) = (stand % self.columns, stand / self.columns, self.stand_width());
        let steps = [
            (column > 0).then(|| stand - 1),
            (column + width < self.columns).then_some(stand + 1),
            (row > 0).then(|| stand - self.columns),
            (row + width < self.rows()).then_some(stand + self.columns),
        ];
        steps.into_iter().flatten()
    }

    /// Ground no more than a step high can all be walked between.
    fn is_passable(&self, cell: Cell) -> bool {
        cell.tile.height.0 <= self.step && !matches!(cell.tile.ground, Ground::Empty | Ground::Lava) && !cell.built
    }

    fn home(&self) -> usize {
        self.stand_at(self.zones[Side::First].centre(self.size()))
    }

    pub fn cut_ways(&mut self) {
        for site in self.sites.clone() {
            let tiles = self.easiest_way(self.stand_at(site)).into_iter().flat_map(|stand| self.tiles_of(stand));
            for index in tiles.filter(|index| !self.is_passable(self.cells[*index])).collect::<Vec<_>>() {
                let height = if self.cells[index].tile.height.0 > 0.0 { self.rise(1) } else { self.rise(0) };
                self.change(index, |cell| {
                    (cell.tile.ground, cell.tile.height, cell.kept) = (Ground::Open, height, true)
                });
            }
        }
    }

    fn easiest_way(&self, goal: usize) -> Vec<usize> {
        let mut came_from: Vec<Option<usize>> = vec![None; self.cells.len()];
        let mut open = BinaryHeap::from([Reverse((0, self.home(), self.home()))]);
        while let Some(Reverse((cost, stand, previous))) = open.pop().filter(|_| came_from[goal].is_none()) {
            if came_from[stand].is_some() {
                continue;
            }
            came_from[stand] = Some(previous);
            for next in self.stands_beside(stand).filter(|next| came_from[*next].is_none()) {
                let works = self.tiles_of(next).filter(|tile| !self.is_passable(self.cells[*tile])).count() as u32;
                open.push(Reverse((cost + 1 + EARTHWORKS * works, next, stand)));
            }
        }
        std::iter::successors(Some(goal), |stand| came_from[*stand].filter(|previous| previous != stand)).collect()
    }

    /// How many objectives can be walked up to.
    pub fn open_ways(&self) -> usize {
        let (mut seen, mut open) = (vec![false; self.cells.len()], vec![self.home()]);
        let (mut reached, inward) = (vec![false; self.sites.len()], (self.stand_width() - 1) as f64 * self.tile / 2.0);
        while let Some(stand) = open.pop() {
            if !self.tiles_of(stand).all(|tile| self.is_passable(self.cells[tile])) {
                continue;
            }
            let at = self.centre_of(stand) + Point::new(inward, inward);
            let near = self
                .sites
                .iter()
                .map(|site| site.distance(at).0 <= self.clearing() + if self.garrisons { 1.0 } else { 0.0 });
            reached.iter_mut().zip(near).for_each(|(reached, near)| *reached |= near);
            open.extend(self.stands_beside(stand).filter(|next| !std::mem::replace(&mut seen[*next], true)));
        }
        reached.into_iter().filter(|reached| *reached).count()
    }
}
