//! The screens other than a game, one folder each, and what they share.

mod briefing;
mod builder;
mod campaign;
mod companion;
mod destiny;
mod dialogs;
mod drops;
mod editor;
pub mod gallery;
mod keeping;
mod lab;
mod menu;
mod nation;
mod orrery;
mod parts;
mod printing;
mod setup;
mod world;

pub use editor::Editor;
pub use orrery::Orrery;
pub use setup::Setup;

pub fn plugin(app: &mut bevy::prelude::App) {
    app.add_plugins((setup::plugin, menu::plugin, world::plugin, builder::plugin, gallery::plugin, drops::plugin));
    app.add_plugins(editor::plugin);
    app.add_plugins((campaign::plugin, orrery::plugin, nation::plugin));
    app.add_plugins((companion::plugin, lab::plugin));
}
