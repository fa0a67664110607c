//! A coarse map of how far each tile is from a goal on foot, for planning several rounds ahead.

use super::{Board, Ground};
use crate::geometry::Point;
use std::collections::VecDeque;

#[derive(Clone, Debug)]
pub struct Distances {
    by_tile: Vec<f64>,
}

impl Distances {
    pub fn to(goal: Point, board: &Board) -> Self {
        let centre = |index: usize| board.tile_centre(index % board.columns, index / board.columns);
        let surfaces: Vec<_> = (0..board.tiles.len()).map(|index| board.surface(centre(index))).collect();
        let mut by_tile = vec![f64::INFINITY; surfaces.len()];
        let first = board.tile_index(goal);
        by_tile[first] = 0.0;
        let mut queue = VecDeque::from([first]);
        while let Some(index) = queue.pop_front() {
            for (east, south) in [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)] {
                let step = Point::new(east.into(), south.into()) * board.tile_size();
                let next = board.tile_index(centre(index) + step);
                let distance = by_tile[index] + step.length();
                let walkable = surfaces[next].ground != Ground::Empty
                    && board.is_step(surfaces[index].level, surfaces[next].level);
                if walkable && distance < by_tile[next] {
                    by_tile[next] = distance;
                    queue.push_back(next);
                }
            }
        }
        Self { by_tile }
    }

    /// Infinite where no walk leads to the goal.
    pub fn from(&self, point: Point, board: &Board) -> f64 {
        self.by_tile[board.tile_index(point)]
    }
}
