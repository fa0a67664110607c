//! A net that is being taught, by Adam.

use farside_ai::{Layer, Net};
use rand::RngExt;

#[derive(Clone, Copy, Debug)]
pub struct Pace {
    /// In each step.
    pub lessons: usize,
    pub rate: f32,
    /// The share of each weight that a step takes away, as a multiple of the rate.
    pub decay: f32,
    /// About how many steps the net that plays is the mean of.
    pub memory: f32,
}

/// It answers 0 to everything.
pub fn blank(inputs: usize, hidden: usize, outputs: usize, rng: &mut impl RngExt) -> Net {
    let spread = (4.0 / inputs as f32).sqrt();
    let weights = (0..(inputs + 1) * hidden).map(|_| rng.random_range(-spread..spread)).collect();
    Net {
        hidden: Layer { width: hidden, weights },
        output: Layer { width: outputs, weights: vec![0.0; (hidden + 1) * outputs] },
    }
}

pub struct Pupil {
    pub net: Net,
    /// The running mean of `net`, which is far less noisy.
    pub settled: Net,
    slopes: Net,
    /// The running means of each slope, and of its square.
    moments: Vec<(f32, f32)>,
    steps: i32,
}

fn weights(net: &mut Net) -> impl Iterator<Item = &mut f32> {
    net.hidden.weights.iter_mut().chain(&mut net.output.weights)
}

impl Pupil {
    pub fn new(net: Net) -> Self {
        let mut slopes = net.clone();
        weights(&mut slopes).for_each(|slope| *slope = 0.0);
        let moments = vec![(0.0, 0.0); weights(&mut slopes).count()];
        Self { settled: net.clone(), net, slopes, moments, steps: 0 }
    }

    /// Takes in how the error changes with each output for some inputs, and gives how it does with each hidden sum.
    pub fn correct(&mut self, inputs: &[f32], slopes: &[f32]) -> Vec<f32> {
        let activity = self.net.activity(inputs);
        add(&mut self.slopes.output, &activity, slopes);
        let rows = self.net.output.weights.chunks_exact(slopes.len()).skip(1);
        let inner: Vec<f32> =
            activity.iter().zip(rows).map(|(on, row)| if *on > 0.0 { dot(row, slopes) } else { 0.0 }).collect();
        add(&mut self.slopes.hidden, inputs, &inner);
        inner
    }

    /// How the error changes with each input, from how it does with each hidden sum.
    pub fn blame(&self, inner: &[f32]) -> Vec<f32> {
        self.net.hidden.weights.chunks_exact(inner.len()).skip(1).map(|row| dot(row, inner)).collect()
    }

    pub fn step(&mut self, Pace { rate, decay, memory, .. }: Pace) {
        self.steps += 1;
        let (first, second) = (1.0 - 0.9_f32.powi(self.steps), 1.0 - 0.999_f32.powi(self.steps));
        let (rate, share) =
            (rate * (self.steps as f32 / 50.0).min(1.0), 1.0 / memory.min(self.steps as f32 / 4.0 + 1.0));
        let biases = self.net.hidden.weights.len()..self.net.hidden.weights.len() + self.net.output.width;
        let all = weights(&mut self.net).zip(weights(&mut self.settled)).zip(weights(&mut self.slopes));
        for (index, (((weight, settled), slope), (mean, square))) in all.zip(&mut self.moments).enumerate() {
            let slope = std::mem::take(slope);
            (*mean, *square) = (0.9 * *mean + 0.1 * slope, 0.999 * *square + 0.001 * slope * slope);
            let (rate, decay) = if biases.contains(&index) { (4.0 * rate, 0.0) } else { (rate, decay) };
            *weight -= rate * (*mean / first / ((*square / second).sqrt() + 1e-6) + decay * *weight);
            *settled += share * (*weight - *settled);
        }
    }
}

fn add(layer: &mut Layer, inputs: &[f32], slopes: &[f32]) {
    let rows = [1.0].iter().chain(inputs).zip(layer.weights.chunks_exact_mut(slopes.len()));
    for (input, row) in rows.filter(|(input, _)| **input != 0.0) {
        row.iter_mut().zip(slopes).for_each(|(sum, slope)| *sum += input * slope);
    }
}

fn dot(one: &[f32], other: &[f32]) -> f32 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}
