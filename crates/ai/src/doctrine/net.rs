//! A small neural network. It only adds and multiplies, in a fixed order, so every platform gets the same answer.

use serde::{Deserialize, Serialize};

/// Weights are stored as whole numbers of these.
const STEP: f32 = 0.001;

/// One hidden layer of rectifiers.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Net {
    pub hidden: Layer,
    pub output: Layer,
}

impl Net {
    pub fn answer(&self, inputs: &[f32]) -> Vec<f32> {
        self.output.apply(&self.activity(inputs))
    }

    /// Of the hidden layer.
    pub fn activity(&self, inputs: &[f32]) -> Vec<f32> {
        let mut activity = self.hidden.apply(inputs);
        activity.iter_mut().for_each(|figure| *figure = figure.max(0.0));
        activity
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "Vec<Vec<i32>>", into = "Vec<Vec<i32>>")]
pub struct Layer {
    pub width: usize,
    /// A row for the bias, and then one for each input.
    pub weights: Vec<f32>,
}

impl Layer {
    pub fn inputs(&self) -> usize {
        self.weights.len() / self.width - 1
    }

    fn apply(&self, inputs: &[f32]) -> Vec<f32> {
        let (bias, rows) = self.weights.split_at(self.width);
        let mut sums = bias.to_vec();
        for (input, row) in inputs.iter().zip(rows.chunks_exact(self.width)).filter(|(input, _)| **input != 0.0) {
            sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += input * weight);
        }
        sums
    }
}

impl From<Vec<Vec<i32>>> for Layer {
    fn from(rows: Vec<Vec<i32>>) -> Self {
        let weights = rows.iter().flatten().map(|steps| *steps as f32 * STEP).collect();
        Self { width: rows.first().map_or(1, Vec::len), weights }
    }
}

impl From<Layer> for Vec<Vec<i32>> {
    fn from(Layer { width, weights }: Layer) -> Self {
        weights.chunks(width).map(|row| row.iter().map(|weight| (weight / STEP).round() as i32).collect()).collect()
    }
}
