//! Weighted least squares over every motive in every situation, drawn towards what was believed before.

use farside_ai::{Ledger, Situation, Slants};
use farside_engine::game::{Motive, Worth};

const SLANTS: usize = size_of::<Slants>() / size_of::<f32>();
const TERMS: usize = Motive::ALL.len() * SLANTS;
const SWEEPS: usize = 400;

pub struct Lesson {
    /// The terms that are not 0.
    terms: Vec<(usize, f32)>,
    result: f64,
    weight: f64,
}

impl Lesson {
    pub fn new(worth: &Worth, Situation(figures): &Situation, result: f64, weight: f64) -> Self {
        let terms = Motive::ALL.iter().flat_map(|motive| figures.map(|figure| worth[*motive] * figure));
        Self { terms: terms.enumerate().filter(|(_, term)| term.abs() > 1e-7).collect(), result, weight }
    }
}

fn weights_of(ledger: &Ledger) -> Vec<f64> {
    Motive::ALL.iter().flat_map(|motive| ledger.0.get(motive).copied().unwrap_or_default()).map(f64::from).collect()
}

fn ledger_of(weights: &[f64]) -> Ledger {
    let rounded = |slant: f64| (slant * 100.0).round() as f32 / 100.0 + 0.0;
    let slants = weights.as_chunks::<SLANTS>().0.iter().map(|slants| slants.map(rounded));
    Ledger(Motive::ALL.iter().copied().zip(slants).filter(|(_, slants)| *slants != Slants::default()).collect())
}

/// The normal equations.
pub struct Evidence {
    /// Only the lower half is filled.
    products: Vec<[f64; TERMS]>,
    results: [f64; TERMS],
    squares: f64,
    lessons: f64,
}

impl Default for Evidence {
    fn default() -> Self {
        Self { products: vec![[0.0; TERMS]; TERMS], results: [0.0; TERMS], squares: 0.0, lessons: 0.0 }
    }
}

impl Evidence {
    pub fn add(&mut self, Lesson { terms, result, weight }: &Lesson) {
        for (count, &(row, term)) in terms.iter().enumerate() {
            let (products, term) = (&mut self.products[row], weight * f64::from(term));
            terms[..=count].iter().for_each(|&(column, other)| products[column] += term * f64::from(other));
            self.results[row] += term * result;
        }
        self.squares += weight * result * result;
        self.lessons += 1.0;
    }

    pub fn fade(&mut self, share: f64) {
        let all =
            self.products.iter_mut().flatten().chain(&mut self.results).chain([&mut self.squares, &mut self.lessons]);
        all.for_each(|figure| *figure *= share);
    }

    /// The variance of a result, nearly all of which is luck.
    pub fn noise(&self) -> f64 {
        self.squares / self.lessons.max(1.0)
    }

    fn product(&self, one: usize, other: usize) -> f64 {
        self.products[one.max(other)][one.min(other)]
    }

    fn expected(&self, row: usize, weights: &[f64]) -> f64 {
        weights.iter().enumerate().map(|(column, weight)| self.product(row, column) * weight).sum()
    }

    /// The likeliest weights, one at a time until they settle. `spread` is the prior's, for a weight and for a slant.
    pub fn solve(&self, prior: &Ledger, spread: [f64; 2], scale: f64, noise: f64) -> Ledger {
        let prior = weights_of(prior);
        let mut weights = prior.clone();
        for row in (0..SWEEPS).flat_map(|_| 0..TERMS).filter(|row| self.products[*row][*row] > 0.0) {
            let pull = noise / (scale * spread[usize::from(row % SLANTS > 0)]).powi(2);
            let slope = self.results[row] / scale - self.expected(row, &weights) + pull * (prior[row] - weights[row]);
            weights[row] += slope / (self.products[row][row] + pull);
        }
        ledger_of(&weights)
    }
}
