//! Shooting: who can fire at what, the dice that it takes, and rolling them.

mod aim;
mod blow;
mod odds;
mod reaction;
mod shooting;
mod sight;
mod volley;

pub(super) use aim::{Delivery, Shot};
pub(super) use blow::{Blow, Hits, Wounds};
pub(super) use sight::speck;
pub(super) use volley::{Salvo, Spare};
