//! The forces, worlds and rules that a player can pick, kept in step with their files.

pub mod armory;
pub mod atlas;
pub mod reloading;
