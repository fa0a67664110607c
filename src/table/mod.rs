//! The ECS scene: terrain, units and hazard markers, and the systems that play the engine's events on them.

mod camera;
mod effects;
mod ground;
mod hazards;
mod kit;
mod lighting;
mod models;
mod motion;
mod overlays;
mod own;
mod playback;
mod setting;
mod sky;
mod space;
#[cfg(test)]
mod tests;
mod weather;

pub use camera::{Framing, Lens, Rig, Vantage};
pub use effects::sites::heart;
pub use ground::Loose;
pub use hazards::HazardMarker;
pub use motion::flight::{altitude, stature};
pub use motion::jumps::Leap;
pub use motion::units::Unit;
pub use overlays::{Charted, Wash};
pub use own::{Cabinet, inspect};
pub use playback::{Cue, Cut, Pace, Restage};
pub use space::{Gravity, flat, hash, on_ground, world};

use bevy::prelude::*;

/// Everything that moves. It needs no window and no renderer.
fn mechanics(app: &mut App) {
    app.add_plugins((playback::plugin, ground::plugin, motion::plugin, hazards::plugin));
}

/// What it all looks like.
fn looks(app: &mut App) {
    app.add_plugins((
        lighting::plugin,
        own::plugin,
        camera::plugin,
        sky::plugin,
        ground::painting::plugin,
        weather::plugin,
        hazards::looks,
        models::plugin,
        effects::plugin,
        overlays::plugin,
    ));
}

pub fn plugin(app: &mut App) {
    app.add_plugins((mechanics, looks));
}
