//! The one material, and how a world lights it.

pub mod coats;
pub mod light;
pub mod material;
mod shadows;

use bevy::prelude::App;

pub fn plugin(app: &mut App) {
    app.add_plugins((material::plugin, coats::plugin, shadows::plugin));
}
