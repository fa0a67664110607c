//! Means with 95% intervals. Games that share a seed are not independent, so each seed counts as one observation.

use serde::Serialize;

const Z: f64 = 1.959_964;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

struct Sample {
    games: f64,
    seeds: f64,
    mean: f64,
    /// Of how far each seed's sum is from what the mean expects.
    squares: f64,
}

impl Sample {
    /// Each game's seed and figure, with those of a seed together.
    fn of(games: impl Iterator<Item = (u64, f64)> + Clone) -> Self {
        let (count, sum) = games.clone().fold((0.0, 0.0), |(count, sum), (_, figure)| (count + 1.0, sum + figure));
        let (mut sample, mut games) =
            (Self { games: count, seeds: 0.0, mean: sum / count.max(1.0), squares: 0.0 }, games.peekable());
        while let Some(&(seed, _)) = games.peek() {
            let own = std::iter::from_fn(|| games.next_if(|(other, _)| *other == seed));
            sample.squares += own.map(|(_, figure)| figure - sample.mean).sum::<f64>().powi(2);
            sample.seeds += 1.0;
        }
        sample
    }

    /// Of the mean.
    fn variance(&self) -> f64 {
        self.squares * self.seeds / (self.seeds - 1.0).max(1.0) / self.games.max(1.0).powi(2)
    }
}

/// Student's t, by Fisher's series.
fn t(freedom: f64) -> f64 {
    [1.5895, 2.5558, 2.8225, 2.3723].into_iter().fold(0.0, |sum, term| (sum + term) / freedom.max(1.0)) + Z
}

impl Estimate {
    /// Of figures from 0 to 1. It is Wilson's interval, for as many independent games as would be as sure.
    pub(super) fn rate(games: impl Iterator<Item = (u64, f64)> + Clone) -> Self {
        let sample = Sample::of(games);
        let (value, spread) = (sample.mean, sample.mean * (1.0 - sample.mean));
        if sample.games == 0.0 {
            return Self { value, low: 0.0, high: 1.0 };
        }
        let worth = if sample.squares > 1e-9 { spread / sample.variance() } else { sample.seeds };
        let pull = Z * Z / worth.clamp(sample.seeds, sample.games);
        let (middle, half) =
            ((value + pull / 2.0) / (1.0 + pull), (pull * spread + pull * pull / 4.0).sqrt() / (1.0 + pull));
        Self { value, low: (middle - half).clamp(0.0, value), high: (middle + half).clamp(value, 1.0) }
    }

    /// Of figures with no bounds. One seed is supposed to have been `doubt` off, so that a few which happen to agree
    /// prove little.
    pub(super) fn mean(games: impl Iterator<Item = (u64, f64)> + Clone, doubt: f64) -> Self {
        let mut sample = Sample::of(games);
        sample.squares += doubt * doubt;
        let half = t(sample.seeds - 1.0) * sample.variance().sqrt();
        Self { value: sample.mean, low: sample.mean - half, high: sample.mean + half }
    }

    /// The chance that it does not happen.
    pub fn complement(self) -> Self {
        Self { value: 1.0 - self.value, low: 1.0 - self.high, high: 1.0 - self.low }
    }

    pub fn negated(self) -> Self {
        Self { value: -self.value, low: -self.high, high: -self.low }
    }

    pub fn rules_out(self, figure: f64) -> bool {
        figure < self.low || figure > self.high
    }

    /// "54% (49 to 59%)".
    pub fn in_percent(self) -> String {
        let [value, low, high] = [self.value, self.low, self.high].map(|share| (share * 100.0).round());
        format!("{value}% ({low} to {high}%)")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_spans(estimate: Estimate, low: f64, high: f64) {
        assert!((estimate.low - low).abs() < 0.002 && (estimate.high - high).abs() < 0.002, "{estimate:?}");
    }

    #[test]
    fn independent_games_have_wilsons_interval() {
        // From the formula, for 81 of 263 and for 0 of 20.
        assert_spans(Estimate::rate((0..263).map(|game| (game, f64::from(game < 81)))), 0.2553, 0.3662);
        assert_spans(Estimate::rate((0..20).map(|game| (game, 0.0))), 0.0, 0.1611);
    }

    #[test]
    fn a_game_that_only_repeats_its_pair_adds_nothing() {
        let twice = (0..526).map(|game| (game / 2, f64::from(game / 2 < 81)));
        assert_spans(Estimate::rate(twice), 0.2553, 0.3662);
    }

    #[test]
    fn a_mean_has_students_interval() {
        // The deviation is √3.5, and t is 2.571 for five degrees of freedom.
        let half = 2.571 * (3.5_f64 / 6.0).sqrt();
        assert_spans(Estimate::mean((1..=6).map(|face| (face, face as f64)), 0.0), 3.5 - half, 3.5 + half);
    }
}
