//! The two maps, for any screen. Each fills what is left of a `Ui`, keeps only its camera, and says what was pointed at.
//!
//! They are projected here and painted as egui meshes, so they need nothing from the table's scene.

mod camera;
mod continents;
mod dust;
mod faces;
mod globe;
mod ink;
mod legend;
mod stars;
mod surface;
mod system;

pub use globe::portrait;
pub use stars::{StarChart, StarScene, strength_color};
pub use system::{Berth, RouteMark, SystemMap, SystemScene};

use bevy_egui::egui::{Color32, Response};

const SPACE: Color32 = Color32::from_rgb(5, 7, 14);

/// `at` is a [`Berth`] on the system map, and a star on the chart.
#[derive(Clone)]
pub struct FleetMark<At> {
    pub at: At,
    pub color: Color32,
    /// A few characters, such as its strength. It may be empty.
    pub label: String,
    pub selected: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hit<Body> {
    /// A world or a star.
    Body(Body),
    /// Its index among the fleets that were given.
    Fleet(usize),
}

pub struct Pointed<Body> {
    pub hovered: Option<Hit<Body>>,
    /// That of the whole map, for a tooltip, or a click on nothing.
    pub response: Response,
}

impl<Body: Copy> Pointed<Body> {
    pub fn clicked(&self) -> Option<Hit<Body>> {
        self.hovered.filter(|_| self.response.clicked())
    }

    pub fn right_clicked(&self) -> Option<Hit<Body>> {
        self.hovered.filter(|_| self.response.secondary_clicked())
    }
}
