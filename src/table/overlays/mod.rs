//! Rules drawn on the ground. Each overlay is rebuilt only when what it shows has changed.

mod boundaries;
mod chart;
mod drape;
pub mod forecast;
mod ghost;
mod hazards;
mod reach;

pub use chart::{Charted, Wash};
pub use drape::{corners, legs};

use super::kit::Kit;
use super::lighting::coats::Workshop;
use crate::app::Frame;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

/// Just clear of the ground, and of what is painted on it.
const LIFT: f32 = 0.045;

pub fn plugin(app: &mut App) {
    let overlays = (
        boundaries::draw_standing_rules,
        boundaries::draw_areas,
        hazards::draw_hazards,
        forecast::draw_forecast,
        boundaries::draw_marks,
        chart::draw_chart,
        reach::draw_reach,
        ghost::show_ghost,
    );
    app.init_resource::<Charted>().add_systems(Update, overlays.after(Frame::Animate));
}

/// One overlay's entity, and the key of what it now shows.
#[derive(SystemParam)]
pub struct Sheet<'w, 's, K: PartialEq + Send + Sync + 'static> {
    commands: Commands<'w, 's>,
    workshop: Workshop<'w>,
    drawn: Local<'s, Option<(K, Entity)>>,
}

impl<K: PartialEq + Send + Sync + 'static> Sheet<'_, '_, K> {
    pub fn show(&mut self, key: K, draw: impl FnOnce(&mut Kit)) {
        if self.drawn.as_ref().is_some_and(|(drawn, _)| *drawn == key) && !self.workshop.coats.is_changed() {
            return;
        }
        let entity = self.commands.spawn(self.workshop.part(Kit::build(draw), |coats| &coats.glow)).id();
        if let Some((_, old)) = self.drawn.replace((key, entity)) {
            self.commands.entity(old).despawn();
        }
    }
}
