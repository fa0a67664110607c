//! The screens other than a game, one folder each.

mod builder;
mod drops;
mod menu;

pub use menu::Menu;

pub fn plugin(app: &mut bevy::prelude::App) {
    app.add_plugins((menu::plugin, builder::plugin, drops::plugin));
}
