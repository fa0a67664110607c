//! What dragging and scrolling do to the camera, on any screen.

use crate::hud::Desk;
use crate::table::on_ground;
use bevy::prelude::Vec2;
use bevy_egui::egui::{self, Response};
use farside_engine::geometry::Point;

const RADIANS_A_POINT: f32 = 0.006;

pub fn orbit_by_drag(table: &Response, desk: &mut Desk) {
    desk.rig.orbit(Vec2::new(-table.drag_delta().x, table.drag_delta().y) * RADIANS_A_POINT);
}

/// A wheel or a pinch zooms. Sideways scrolling orbits, and with Shift scrolling pans.
pub fn zoom_by_scroll(table: &Response, ground: Option<Point>, desk: &mut Desk) {
    let (events, pinch) = table.ctx.input(|input| (input.events.clone(), input.zoom_delta()));
    let mut zoom = pinch;
    for event in events {
        let egui::Event::MouseWheel { unit, delta, modifiers, .. } = event else { continue };
        let points = Vec2::new(delta.x, delta.y) * if unit == egui::MouseWheelUnit::Point { 1.0 } else { 40.0 };
        if modifiers.shift {
            desk.rig.pan(-points / table.rect.height());
        } else if !modifiers.command {
            zoom *= (points.y * 0.003).exp();
            desk.rig.orbit(Vec2::X * -points.x * RADIANS_A_POINT / 2.0);
        }
    }
    if zoom != 1.0 {
        let towards = ground.map(|point| on_ground(point, desk.play.shown.table().board()));
        desk.rig.zoom(zoom, towards);
    }
}
