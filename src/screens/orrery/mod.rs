//! The orrery and the chart of the near stars. Their maps serve the campaign too.

mod dial;
mod jumps;
pub mod map;
mod passage;
mod planets;
mod skirmish;
mod world_card;

pub use planets::Orrery;

use crate::app::Screen;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub fn plugin(app: &mut App) {
    app.init_resource::<planets::Orrery>()
        .init_resource::<jumps::Planner>()
        .add_systems(Update, planets::run_the_clock.run_if(in_state(Screen::Orrery)))
        .add_systems(EguiPrimaryContextPass, planets::show.run_if(in_state(Screen::Orrery)))
        .add_systems(EguiPrimaryContextPass, jumps::show.run_if(in_state(Screen::Stars)));
}
