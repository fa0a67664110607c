//! Solar Destiny's tables and worked figures, for nations and travel.

mod campaign;
mod files;
mod jumps;
mod nations;
mod prices;
mod travel;

use farside_campaign::nation::{Charter, Nation, Population};
use farside_campaign::space::Place;

const EXAMPLE: &str = include_str!("ceres-compact.ron");

fn nation(population: Population, edit: impl FnOnce(&mut Charter)) -> Nation {
    let mut charter = Charter::new("Test", Place::Mars, population);
    edit(&mut charter);
    charter.into()
}

#[track_caller]
fn assert_near(found: f64, expected: f64, margin: f64) {
    assert!((found - expected).abs() <= margin, "{found} is not within {margin} of {expected}");
}
