use crate::geometry::Bearing;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// A portable seeded generator, with an optional script of d6s that are used first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dice {
    generator: Xoshiro256PlusPlus,
    script: VecDeque<u8>,
}

impl Dice {
    pub const BEARINGS: usize = 360;

    pub fn new(seed: u64, script: &[u8]) -> Self {
        Self { generator: Xoshiro256PlusPlus::seed_from_u64(seed), script: script.iter().copied().collect() }
    }

    pub fn d6(&mut self) -> u8 {
        match self.script.pop_front() {
            Some(face) => face.clamp(1, 6),
            None => 1 + self.below(6) as u8,
        }
    }

    /// A whole number of degrees. The script does not affect it.
    pub fn bearing(&mut self) -> Bearing {
        Bearing::new(self.draw(Self::BEARINGS) as f64)
    }

    /// One of that many, counted from 0. The script does not affect it.
    pub fn draw(&mut self, among: usize) -> usize {
        self.below(among as u64) as usize
    }

    /// Replaces the script, and gives back what was left of the old one.
    pub(crate) fn fix(&mut self, faces: &[u8]) -> Vec<u8> {
        std::mem::replace(&mut self.script, faces.iter().copied().collect()).into()
    }

    /// Dice with no script, which owe nothing that can be seen to these.
    pub(crate) fn forked(&self, salt: u64) -> Self {
        Self::new(self.generator.clone().next_u64() ^ salt, &[])
    }

    /// How many scripted dice are still to come.
    pub fn scripted(&self) -> usize {
        self.script.len()
    }

    /// No seed leads to the state of all zeros, which would roll 1s, and so tie a roll-off, for ever.
    pub fn is_stuck(&self) -> bool {
        let mut generator = self.generator.clone();
        (0..4).all(|_| generator.next_u64() == 0)
    }

    // Not `random_range`: rand may change how that draws, and a seed must mean the same game in every release.
    fn below(&mut self, limit: u64) -> u64 {
        ((u128::from(self.generator.next_u64()) * u128::from(limit)) >> 64) as u64
    }
}
