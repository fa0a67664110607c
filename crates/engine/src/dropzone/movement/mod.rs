//! Where a squad can go, and what happens when it gets there.

mod arrival;
mod entering;
mod mover;
mod ways;

pub(super) use mover::Mover;
