//! The ECS scene: terrain, units and hazard markers, and the systems that play the engine's events on them.

mod camera;
mod effects;
mod entrances;
mod falls;
mod flight;
mod ground;
mod hazards;
mod jumps;
mod kit;
mod light;
mod material;
mod models;
mod objectives;
mod overlays;
mod own;
mod playback;
mod setting;
mod shadows;
mod shapes;
mod sky;
mod space;
#[cfg(test)]
mod tests;
mod timing;
mod tokens;
mod units;
mod walks;
mod weather;

pub use camera::{Framing, Lens, Rig, Vantage};
pub use effects::sites::heart;
pub use flight::{altitude, stature};
pub use ground::Loose;
pub use hazards::HazardMarker;
pub use jumps::Leap;
pub use overlays::{Charted, Wash};
pub use own::{Cabinet, inspect};
pub use playback::{Cue, Cut, Pace, Restage};
pub use space::{Gravity, flat, hash, on_ground, world};
pub use units::Unit;

use bevy::prelude::*;

/// Everything that moves. It needs no window and no renderer.
fn motion(app: &mut App) {
    app.add_plugins((
        playback::plugin,
        ground::plugin,
        units::plugin,
        entrances::plugin,
        walks::plugin,
        jumps::plugin,
        flight::plugin,
        falls::plugin,
        hazards::plugin,
        tokens::plugin,
    ));
}

/// What it all looks like.
fn looks(app: &mut App) {
    app.add_plugins((
        material::plugin,
        own::plugin,
        camera::plugin,
        shadows::plugin,
        sky::plugin,
        ground::looks,
        weather::plugin,
        hazards::looks,
        models::plugin,
        objectives::plugin,
        effects::plugin,
        overlays::plugin,
    ));
}

pub fn plugin(app: &mut App) {
    app.add_plugins((motion, looks));
}
