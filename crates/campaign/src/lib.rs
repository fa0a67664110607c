//! Solar Destiny: nations, travel and the campaign.

pub mod nation;
pub mod space;
