//! Environment rules: ours, the player's own, and which are in force in a game.

mod book;
mod conditions;
mod house_rule;
mod reread;

pub use book::{RuleFile, Rulebook, load_rule};
pub use conditions::Conditions;
pub use house_rule::{duplicate_rule, write_rule};
pub use reread::changed_rules;
