//! The generator's draws. They come from the game's own portable dice, so a seed is the same board everywhere.

use crate::dice::Dice;
use crate::geometry::{Bearing, Point};

const GRAIN: usize = 1 << 20;
/// Keeps a board's draws apart from the dice of a game with the same seed.
const SALT: u64 = 0x0b0a_2d5e_ed00_0001;

pub(super) struct Luck(Dice);

impl Luck {
    pub fn new(seed: u64) -> Self {
        Self(Dice::new(seed ^ SALT, &[]))
    }

    pub fn between(&mut self, least: f64, most: f64) -> f64 {
        least + (most - least) * self.0.draw(GRAIN) as f64 / GRAIN as f64
    }

    /// As far as that either side of nothing.
    pub fn about(&mut self, most: f64) -> f64 {
        self.between(-most, most)
    }

    pub fn chance(&mut self, share: f64) -> bool {
        self.between(0.0, 1.0) < share
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.draw(count)
    }

    /// What is listed twice comes up twice as often.
    pub fn pick<T: Copy>(&mut self, among: &[T]) -> T {
        among[self.below(among.len())]
    }

    pub fn sign(&mut self) -> f64 {
        self.pick(&[-1.0, 1.0])
    }

    /// A multiple of 5°, which is easy to read in a file.
    pub fn bearing(&mut self) -> Bearing {
        Bearing::new(5.0 * self.below(72) as f64)
    }

    pub fn place(&mut self, size: Point) -> Point {
        Point::new(self.between(0.0, size.x), self.between(0.0, size.y))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).rev().for_each(|last| items.swap(last, self.below(last + 1)));
    }
}
