//! The way between the screen and the scene.

use bevy::prelude::*;

pub(super) const FIELD_OF_VIEW: f32 = 0.6;

#[derive(Clone, Copy)]
pub struct Lens {
    pub(super) camera: Transform,
    pub(super) screen: Vec2,
    pub(super) field_of_view: f32,
}

impl Lens {
    fn focal_length(&self) -> f32 {
        self.screen.y / 2.0 / (self.field_of_view / 2.0).tan()
    }

    /// None for a place behind the camera.
    pub fn project(&self, place: Vec3) -> Option<Vec2> {
        let local = self.camera.rotation.inverse() * (place - self.camera.translation);
        (local.z < -0.5).then(|| self.screen / 2.0 + Vec2::new(local.x, -local.y) * self.focal_length() / -local.z)
    }

    /// So near the level that models stand in front of the far rim.
    pub fn is_grazing(&self) -> bool {
        self.camera.forward().y > -0.45
    }

    pub fn pixels_per_inch(&self, place: Vec3) -> f32 {
        self.focal_length() / place.distance(self.camera.translation)
    }

    pub fn ray(&self, pixel: Vec2) -> Ray3d {
        let offset = pixel - self.screen / 2.0;
        let direction = self.camera.rotation * Vec3::new(offset.x, -offset.y, -self.focal_length());
        Ray3d::new(self.camera.translation, Dir3::new(direction).unwrap_or(Dir3::NEG_Y))
    }
}
