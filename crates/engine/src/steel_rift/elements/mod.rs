//! The environment, in Steel Rift's terms.

mod briefing;
mod exposure;
mod harms;
