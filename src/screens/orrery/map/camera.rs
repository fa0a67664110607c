//! A camera that circles a point. A map is about 10 units in radius, with z up.

use bevy::math::Vec3;
use bevy_egui::egui::{self, Key, PointerButton, Pos2, Rect, Response, Ui, vec2};
use std::f32::consts::FRAC_PI_2;
use std::ops::RangeInclusive;

/// From the eye to the focus, at a zoom of 1.
const DISTANCE: f32 = 46.0;
const RADIANS_A_POINT: f32 = 0.006;
const ZOOM_STEP: f32 = 1.5;

#[derive(Clone, Copy, PartialEq)]
pub struct Pose {
    pub focus: Vec3,
    pub yaw: f32,
    /// Above the plane.
    pub pitch: f32,
    pub zoom: f32,
}

pub struct Camera {
    now: Pose,
    pub goal: Pose,
    home: Pose,
    zooms: RangeInclusive<f32>,
}

/// A point, as it appears.
#[derive(Clone, Copy)]
pub struct Spot {
    pub at: Pos2,
    /// Points of the screen to a unit of the map, which is greater for what is nearer.
    pub scale: f32,
}

#[derive(Clone, Copy)]
pub struct Lens {
    pub rect: Rect,
    pub pose: Pose,
    right: Vec3,
    up: Vec3,
    back: Vec3,
    focal: f32,
}

impl Lens {
    pub fn new(pose: Pose, rect: Rect) -> Self {
        let ((sin_yaw, cos_yaw), (sin_pitch, cos_pitch)) = (pose.yaw.sin_cos(), pose.pitch.sin_cos());
        let (right, back) =
            (Vec3::new(cos_yaw, sin_yaw, 0.0), Vec3::new(sin_yaw * cos_pitch, -cos_yaw * cos_pitch, sin_pitch));
        let unit = (rect.width() / 21.5).min(rect.height() / 14.0);
        Self { rect, pose, right, up: back.cross(right), back, focal: unit * DISTANCE }
    }

    /// A direction, as right, up and towards the eye.
    pub fn turned(&self, direction: Vec3) -> Vec3 {
        Vec3::new(direction.dot(self.right), direction.dot(self.up), direction.dot(self.back))
    }

    /// Nothing, if it is behind the eye or nearly so.
    pub fn project(&self, point: Vec3) -> Option<Spot> {
        let (seen, distance) = (self.turned(point - self.pose.focus), DISTANCE / self.pose.zoom);
        let scale = self.focal / (distance - seen.z);
        (seen.z < distance * 0.9).then(|| Spot { at: self.rect.center() + vec2(seen.x, -seen.y) * scale, scale })
    }

    /// At the focus.
    fn scale(&self) -> f32 {
        self.focal * self.pose.zoom / DISTANCE
    }

    /// How far along the plane the focus must move, for the picture to shift by so many points the other way.
    fn along_plane(&self, shift: egui::Vec2) -> Vec3 {
        let away = Vec3::Z.cross(self.right);
        (self.right * shift.x - away * shift.y / self.pose.pitch.sin().max(0.3)) / self.scale()
    }
}

impl Camera {
    pub fn new(home: Pose, zooms: RangeInclusive<f32>) -> Self {
        Self { now: home, goal: home, home, zooms }
    }

    /// Moves the picture at once, to keep up with something that is followed.
    pub fn shift(&mut self, by: Vec3) {
        self.now.focus += by;
        self.goal.focus += by;
    }

    pub fn zoom_by(&mut self, factor: f32) {
        self.goal.zoom = (self.goal.zoom * factor).clamp(*self.zooms.start(), *self.zooms.end());
    }

    /// Obeys the pointer and the keys, and eases towards its goal.
    pub fn steer(&mut self, ui: &Ui, map: &Response) -> Lens {
        let lens = Lens::new(self.now, map.rect);
        let (shifted, wheel, seconds) = ui.input(|input| {
            let wheel = input.zoom_delta() * (input.smooth_scroll_delta.y * 0.004).exp();
            (input.modifiers.shift, wheel, input.unstable_dt.clamp(0.02, 0.1))
        });
        if map.dragged_by(PointerButton::Primary) && !shifted {
            self.turn(map.drag_delta() * RADIANS_A_POINT);
            (self.now.yaw, self.now.pitch) = (self.goal.yaw, self.goal.pitch);
        } else if map.dragged() {
            self.shift(lens.along_plane(-map.drag_delta()));
        }
        if let Some(pointer) = map.hover_pos().filter(|_| wheel != 1.0) {
            let before = self.goal.zoom;
            self.zoom_by(wheel);
            let towards =
                Lens::new(Pose { zoom: before, ..self.goal }, map.rect).along_plane(pointer - map.rect.center());
            self.goal.focus += towards * (1.0 - before / self.goal.zoom);
        }
        if map.hovered() && !ui.ctx().egui_wants_keyboard_input() {
            self.obey_keys(ui, &lens);
        }
        self.goal.focus = self.goal.focus.clamp_length_max(11.0 / self.zooms.start().min(1.0));
        self.ease(ui, 1.0 - (-seconds * 16.0).exp(), lens.scale());
        Lens::new(self.now, map.rect)
    }

    fn turn(&mut self, by: egui::Vec2) {
        self.goal.yaw -= by.x;
        self.goal.pitch = (self.goal.pitch + by.y).clamp(0.05, FRAC_PI_2);
    }

    fn obey_keys(&mut self, ui: &Ui, lens: &Lens) {
        let axis = |less, more| ui.input(|input| input.num_presses(more) as f32 - input.num_presses(less) as f32);
        self.goal.focus += lens.along_plane(vec2(axis(Key::A, Key::D), axis(Key::W, Key::S)) * 60.0);
        self.turn(vec2(axis(Key::Q, Key::E), 0.0) * 0.2);
        self.zoom_by(ZOOM_STEP.powf(axis(Key::Minus, Key::Equals)));
    }

    fn ease(&mut self, ui: &Ui, share: f32, scale: f32) {
        let (now, goal) = (&mut self.now, self.goal);
        let turn = (goal.yaw - now.yaw).abs() + (goal.pitch - now.pitch).abs() + (goal.zoom / now.zoom).ln().abs();
        if now.focus.distance(goal.focus) * scale + turn * 300.0 < 1.5 {
            return *now = goal;
        }
        now.focus = now.focus.lerp(goal.focus, share);
        now.yaw += (goal.yaw - now.yaw) * share;
        now.pitch += (goal.pitch - now.pitch) * share;
        now.zoom *= (goal.zoom / now.zoom).powf(share);
        ui.ctx().request_repaint();
    }

    /// For those with no wheel.
    pub fn buttons(&mut self, ui: &mut Ui) {
        for (sign, factor) in [("−", 1.0 / ZOOM_STEP), ("+", ZOOM_STEP)] {
            if ui.button(sign).on_hover_text("Zoom. So does the wheel.").clicked() {
                self.zoom_by(factor);
            }
        }
        let overhead = self.goal.pitch == FRAC_PI_2;
        if ui.add(egui::Button::new("From above").selected(overhead)).clicked() {
            self.goal.pitch = if overhead { self.home.pitch } else { FRAC_PI_2 };
        }
        let hint = "Drag to turn. Shift-drag, right-drag or W, A, S and D to pan. Double-click something to go to it.";
        if ui.button("Reset view").on_hover_text(hint).clicked() {
            self.goal = self.home;
        }
        if self.goal != self.now {
            ui.ctx().request_repaint();
        }
    }
}
