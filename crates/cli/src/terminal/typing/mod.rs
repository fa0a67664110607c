//! From a typed line to a command.

mod clauses;
pub mod command;
mod help;
pub mod names;
pub mod order;
pub mod referee;
pub mod words;
