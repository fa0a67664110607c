//! Worlds and environment rules. Rules are data in a closed vocabulary; no code knows one by its id.

mod effect;
mod forecast;
mod hazard;
mod rule;
mod world;

pub use effect::{Effect, Face, Filter, Harm, Tag};
pub use forecast::{Forecast, Prospect, Rehearsal};
pub use hazard::{
    EdgeChoice, Expiry, Hazard, HazardLook, Host, Marker, MarkerId, Motion, Phase, Placement, Shape, Step, Stroke, When,
};
pub use rule::{Band, Change, Factor, GroundRule, Modifier, Quantity, Rule, adjust};
pub use world::{Color, Gravity, Scenic, World};
