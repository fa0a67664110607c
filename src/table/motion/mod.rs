//! Models and tokens on the move. None of it needs a window or a renderer.

mod entrances;
pub mod falls;
pub mod flight;
pub mod jumps;
pub mod tokens;
pub mod units;
pub mod walks;

use bevy::prelude::App;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        units::plugin,
        entrances::plugin,
        walks::plugin,
        jumps::plugin,
        flight::plugin,
        falls::plugin,
        tokens::plugin,
    ));
}
