//! The environment, in Steel Rift's terms.

mod briefing;
mod exposure;
mod ground;
mod harms;

pub(crate) use ground::Crossing;
