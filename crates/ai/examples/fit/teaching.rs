//! What each kind of lesson does to the nets.

use crate::{lessons::Lesson, pupil::Pupil};
use farside_ai::{Cues, Doctrine, Net, Position, Situation};
use farside_engine::game::{Motive, Side, Worth};

/// It draws every output towards 0, which is all that holds one that games say little about.
const CAUTION: f32 = 2e-6;

/// What a net's outputs are multiplied by.
pub trait Whim {
    /// The sum of the products, and how that changes with each output.
    fn weighed(&self, outputs: &[f32]) -> (f32, Vec<f32>);
}

impl Whim for f64 {
    fn weighed(&self, outputs: &[f32]) -> (f32, Vec<f32>) {
        (*self as f32 * outputs[0], vec![*self as f32])
    }
}

impl Whim for Worth {
    fn weighed(&self, outputs: &[f32]) -> (f32, Vec<f32>) {
        let weights = || Motive::ALL.iter().zip(outputs).map(|(motive, shift)| Doctrine::weight(*motive, *shift));
        let sum = weights().zip(self.figures()).map(|((weight, _), figure)| weight * figure).sum();
        (sum, weights().zip(self.figures()).map(|((_, slope), figure)| slope * figure).collect())
    }
}

/// What a net expects some whims to gain.
pub fn expected<T: Whim>(whims: &[(Cues, T)], net: &Net) -> f32 {
    whims.iter().map(|(cues, whim)| Whim::weighed(whim, &net.answer(&cues.0)).0).sum()
}

impl<T: Whim> Lesson<T> {
    pub fn teach(&self, pupil: &mut Pupil) {
        let answers: Vec<Vec<f32>> = self.whims.iter().map(|(cues, _)| pupil.net.answer(&cues.0)).collect();
        let parts: Vec<_> = self.whims.iter().zip(&answers).map(|((_, whim), answer)| whim.weighed(answer)).collect();
        let expected = self.scale * parts.iter().map(|(part, _)| part).sum::<f32>();
        let error = self.weight * self.scale * (expected - self.gained).clamp(-0.3, 0.3);
        for (((cues, _), answer), (_, mut slopes)) in self.whims.iter().zip(answers).zip(parts) {
            slopes.iter_mut().zip(answer).for_each(|(slope, output)| *slope = error * *slope + CAUTION * output);
            pupil.correct(&cues.0, &slopes);
        }
    }
}

pub fn teach_odds(position: &Position, outcome: f32, units: &mut Pupil, odds: &mut Pupil) {
    let sums = position.summed_up(&units.net);
    let [first, second] = Side::BOTH.map(|side| odds.net.answer(&sums[side])[0]);
    let error = 1.0 / (1.0 + (second - first).exp()) - outcome.clamp(-0.1, 1.1);
    let blame = [(Side::First, error), (Side::Second, -error)].map(|(side, error)| {
        let inner = odds.correct(&sums[side], &[error]);
        odds.blame(&inner).split_off(Situation::COUNT)
    });
    let width = units.net.output.width;
    for side in Side::BOTH {
        let (as_own, as_enemy) = (&blame[side as usize][..width], &blame[side.other() as usize][width..]);
        let slopes: Vec<f32> = as_own.iter().zip(as_enemy).map(|(own, enemy)| position.share * (own + enemy)).collect();
        position.units[side].iter().for_each(|unit| drop(units.correct(&unit.0, &slopes)));
    }
}
