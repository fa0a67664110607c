//! How a world's rules act on units, as far as that is the same in every game.

mod conditions;
mod crossing;
mod harming;
mod live;
mod weather_risks;

pub(super) use live::Live;
pub(crate) use weather_risks::weather_risks;
