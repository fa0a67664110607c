//! Farside's bots. They are handed a `Game`, which holds no dice, so none can see the future.

mod armies;
mod bot;
mod doctrine;
mod forces;
mod generated;
pub mod lab;
mod lookahead;
mod planner;
mod random;
mod reason;
mod style;

pub use armies::{random_army, random_battle};
pub use bot::Bot;
pub use doctrine::{Case, Cues, Doctrine, Layer, Leaning, Net, Position, Situation};
pub use forces::{random_force, random_game};
pub use generated::{Forces, generated_game};
pub use planner::{Choice, Whims};
pub use style::{Effort, Lookahead, Style};
