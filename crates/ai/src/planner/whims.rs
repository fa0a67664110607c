//! Passing over the best option now and then, which is how a doctrine learns what the others are worth.

use super::best;
use crate::Cues;
use farside_engine::game::Worth;
use rand::RngExt;

/// Where one option is likelier than this, picking teaches next to nothing.
const FOREGONE: f64 = 0.98;

/// How the unit and the plan that were picked differ from those that were likely to be.
#[derive(Clone, Debug, Default)]
pub struct Whims {
    /// For each unit that could have acted, 1 if it did, less its chance of doing so.
    pub turn: Vec<(Cues, f64)>,
    /// For each unit that was planned for, its plans summed in the same way.
    pub plan: Vec<(Cues, Worth)>,
}

/// The first of the best; or with some whim any, the better the likelier, and for each 1 if it was, less its chance.
pub fn pick(scores: impl Iterator<Item = f64> + Clone, whim: f64, rng: &mut impl RngExt) -> (usize, Vec<f64>) {
    let (top, first) = best(scores.clone().zip(0..)).unwrap_or_default();
    if whim == 0.0 {
        return (first, Vec::new());
    }
    let odds: Vec<f64> = scores.map(|score| libm::exp((score - top) / whim)).collect();
    let whole: f64 = odds.iter().sum();
    let mut left = whole * rng.random::<f64>();
    let picked = odds.iter().position(|odds| {
        left -= odds;
        left < 0.0
    });
    let picked = picked.unwrap_or(first);
    let surprises = odds.iter().zip(0..).map(|(odds, index)| f64::from(u8::from(index == picked)) - odds / whole);
    (picked, if whole * FOREGONE < 1.0 { Vec::new() } else { surprises.collect() })
}
