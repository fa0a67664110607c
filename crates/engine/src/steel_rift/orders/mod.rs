//! Which orders are legal, and what each does before any die is rolled.

mod activation;
mod certain;
mod decisions;
mod mines;
mod preview;
mod risks;
mod tasks;

pub(crate) use preview::preview;
