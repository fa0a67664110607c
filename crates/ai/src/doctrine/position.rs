//! A whole game as a doctrine sees it, for judging who will win.

use super::{Cues, Net, Situation};
use farside_engine::game::{BySide, Counsel, Intel, Side};

#[derive(Clone, Debug)]
pub struct Position {
    pub situations: BySide<Situation>,
    pub units: BySide<Vec<Cues>>,
    /// What each unit counts for, so that a force of any size adds up to about the same.
    pub share: f32,
}

impl Position {
    pub fn of<G: Counsel>(game: &G, intel: &Intel<G>) -> Self {
        let (table, situations) = (game.table(), BySide::from_fn(|side| Situation::of(game, intel, side)));
        let units = BySide::from_fn(|side| {
            let alive = table.force(side).filter(|unit| table.piece(*unit).alive());
            alive.map(|unit| Cues::of(game, intel, &situations[side], unit, &game.standing(unit, intel))).collect()
        });
        Self { situations, units, share: (G::USUAL_COST / intel.size) as f32 }
    }

    /// For each side: its situation, what a net makes of its units together, and of the enemy's.
    pub fn summed_up(&self, by: &Net) -> BySide<Vec<f32>> {
        let forces = BySide::from_fn(|side| {
            let mut sums = vec![0.0; by.output.width];
            for unit in &self.units[side] {
                sums.iter_mut().zip(by.answer(&unit.0)).for_each(|(sum, figure)| *sum += self.share * figure);
            }
            sums
        });
        BySide::from_fn(|side: Side| [&self.situations[side].0[..], &forces[side], &forces[side.other()]].concat())
    }
}
