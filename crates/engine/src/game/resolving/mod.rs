//! Turning orders and rulings into events, with real dice.

mod referee;
mod refereeing;
mod resolver;
mod roller;

pub(crate) use referee::{Referee, Source};
pub(crate) use refereeing::{UNPLAYABLE, check_ruling};
pub(crate) use resolver::{Resolver, Rules};
pub(crate) use roller::Roller;
