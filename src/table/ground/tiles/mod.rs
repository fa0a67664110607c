//! What each kind of tile looks like.

mod crust;
pub mod deck;
pub mod land;
mod litter;
pub mod mat;
pub mod roads;
