//! A path over the table.

use crate::geometry::Point;
use serde::{Deserialize, Serialize};

/// The way that one model goes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Track {
    pub model: usize,
    /// Never empty.
    pub points: Vec<Point>,
}

impl Track {
    pub fn start(&self) -> Point {
        self.points[0]
    }

    pub fn end(&self) -> Point {
        self.points[self.points.len() - 1]
    }

    /// Its length on the table, whatever the ground cost.
    pub fn length(&self) -> f64 {
        self.points.windows(2).map(|leg| leg[0].distance(leg[1]).0).sum()
    }

    /// Its first part, as far as a share of its length.
    pub fn up_to(&self, share: f64) -> Self {
        let mut left = self.length() * share;
        let passed = self.points.windows(2).take_while(|leg| {
            left -= leg[0].distance(leg[1]).0;
            left > 0.0
        });
        let points = [self.start()].into_iter().chain(passed.map(|leg| leg[1])).chain([self.at(share)]).collect();
        Self { model: self.model, points }
    }

    /// The rest of it, from a share of its length.
    pub fn beyond(&self, share: f64) -> Self {
        let passed = self.up_to(share).points.len() - 1;
        let rest = self.points[passed.min(self.points.len() - 1)..].iter().copied();
        Self { model: self.model, points: [self.at(share)].into_iter().chain(rest).collect() }
    }

    /// The place at a share of its length.
    pub fn at(&self, share: f64) -> Point {
        let mut left = self.length() * share;
        for leg in self.points.windows(2) {
            let length = leg[0].distance(leg[1]).0;
            if left < length {
                return leg[0].lerp(leg[1], left / length);
            }
            left -= length;
        }
        self.end()
    }
}
