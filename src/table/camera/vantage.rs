//! A view that takes in all of some places.

use crate::table::world;
use bevy::prelude::*;
use farside_engine::board::Board;
use farside_engine::geometry::{Bounds, Point};

#[derive(Clone, PartialEq)]
pub struct Vantage {
    pub places: Vec<Vec3>,
    pub yaw: f32,
    pub pitch: f32,
    pub zoom: f32,
}

impl Vantage {
    /// Of a whole table, with its rim's numbers, its compass and its tallest scenery.
    pub fn over(board: &Board, yaw: f32, pitch: f32) -> Self {
        let Bounds { least, most } = Bounds::around(Point::default(), board.size(), 2.4);
        let corners = [least, Point::new(most.x, least.y), most, Point::new(least.x, most.y)].map(|at| world(at, 0.0));
        let tops = board.patches().iter().map(|patch| world(patch.footprint.centre(), patch.top + 1.0));
        Self { places: corners.into_iter().chain(tops).collect(), yaw, pitch, zoom: 1.0 }
    }
}
