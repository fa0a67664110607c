//! Which orders are legal, what each would do, and carrying it out.

mod actions;
mod carry_out;
mod decisions;
mod preview;

pub(super) use actions::Sort;
pub(super) use preview::preview;
