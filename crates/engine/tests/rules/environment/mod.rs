//! Intrasolar Ops, and the house rules that players write in its vocabulary.

mod acid_clouds;
mod amending;
mod atmosphere;
mod briefing;
mod choices;
mod cold;
mod conversion;
mod examples;
pub mod forecast;
mod gravity;
mod heat;
mod inventions;
mod kinds;
mod lava;
mod limits;
mod mistakes;
mod platforms;
mod radiation;
mod shade;
mod storms_and_quakes;
mod strikes;
mod tornadoes;
mod unstable_terrain;
mod weather;
mod worlds;
