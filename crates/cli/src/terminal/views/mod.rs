//! A game in text.

pub mod choices;
pub mod forecast;
mod legend;
pub mod map;
pub mod preview;
pub mod units;
