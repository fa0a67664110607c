//! Worlds and environment rules. Rules are data in a closed vocabulary; no code knows one by its id.

mod band;
mod effect;
mod filter;
mod flaws;
mod forecast;
mod games;
mod hazard;
mod marker;
mod modifier;
mod placing;
mod rehearsal;
mod rule;
mod scenic;
mod schedule;
mod words;
mod world;

pub use band::{Band, Bound, Measure};
pub use effect::{Effect, Face, Harm, Need, Way};
pub use filter::{Arm, Filter, Occasion, Tag, WeaponFilter};
pub(crate) use flaws::Site;
pub use forecast::{Forecast, Prospect};
pub use hazard::{EdgeChoice, Expiry, Hazard, Motion, Phase, Placement, Shape, Step, When};
pub use marker::{Marker, MarkerId, Swath};
pub use modifier::{Amount, Change, Modifier, Quantity, adjust};
pub use rule::{Contact, Equipment, Exposure, GroundRule, List, Patches, Rule};
pub use scenic::{
    Color, Companion, HazardLook, Landscape, Markings, Precipitation, Relief, Scenic, Tint, Weather, WeatherKind,
};
pub use schedule::Host;
pub use words::{listed, whom};
pub use world::{Celsius, Climate, Elevation, Gravity, Pressure, Radiation, Sun, Tweaks, World};
