//! Dice as an input: seeded, scripted, or enumerated for exact odds.

mod expression;
mod luck;
mod source;

pub use expression::Expression;
pub use luck::{Luck, Outcomes, Reroll, Test};
pub use source::Dice;
