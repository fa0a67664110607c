//! The scene is in inches: x east, y up and z south.

use bevy::prelude::*;
use farside_engine::board::Board;
use farside_engine::game::Stage;
use farside_engine::geometry::{Bearing, Point};

/// Downward acceleration in the scene, in inches a second squared.
#[derive(Clone, Copy, Debug)]
pub struct Gravity(pub f32);

impl Gravity {
    /// Models stand for giants, so they fall far more slowly than things of their own size would.
    const EARTH: f32 = 28.0;

    pub fn of(stage: &Stage) -> Self {
        // An invented world may be so light that a jump would never come down.
        Self(Self::EARTH * (stage.world.gravity.0 as f32).max(0.05))
    }

    /// How much higher things rise here than on Earth. It is gentler than physics, to keep them on the screen.
    pub fn loft(self) -> f32 {
        (Self::EARTH / self.0).powf(0.4)
    }
}

pub fn world(point: Point, height: f64) -> Vec3 {
    Vec3::new(point.x as f32, height as f32, point.y as f32)
}

pub fn on_ground(point: Point, board: &Board) -> Vec3 {
    world(point, board.level(point))
}

pub fn flat(place: Vec3) -> Point {
    Point::new(place.x.into(), place.z.into())
}

/// Models are built facing north.
pub fn turned(facing: Bearing) -> Quat {
    Quat::from_rotation_y(-(facing.degrees() as f32).to_radians())
}

/// A repeatable number from 0 to 1, for scattering details.
pub fn hash(a: i32, b: i32) -> f32 {
    let mixed = (a as u32).wrapping_mul(0x9E37_79B1) ^ (b as u32).wrapping_mul(0x85EB_CA77);
    ((mixed ^ (mixed >> 15)).wrapping_mul(0x2C1B_3C6D) >> 8) as f32 / (1 << 24) as f32
}
