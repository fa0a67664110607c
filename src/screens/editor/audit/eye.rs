//! The place that sight is taken from, and the camera that looks from there.

use super::{Auditor, Subject};
use crate::hud::sketch::Canvas;
use crate::hud::theme::{ACCENT, PANEL, TEXT};
use crate::hud::{Desk, picking};
use crate::screens::editor::{Editor, Page};
use crate::table::{on_ground, world};
use bevy::prelude::Vec2;
use bevy_egui::egui::{self, CursorIcon, Key, Pos2, Rect, Response, Sense, Stroke, Ui, vec2};
use farside_engine::geometry::{Bearing, Point};

const GRIP: f32 = 13.0;
/// In radians: for a point of the pointer's travel, and the furthest up or down.
const TURN: f32 = 0.0022;
const STEEPEST: f32 = 0.7;

#[derive(Default)]
pub struct Eye {
    pub at: Option<Point>,
    /// While the camera is there: its yaw, and its pitch downwards.
    pub gaze: Option<Vec2>,
}

impl Auditor {
    /// It faces the middle of the table.
    pub(super) fn peer(&mut self) {
        let facing = Bearing::between(self.eye_at(), self.audit.stage().board.size() * 0.5).degrees();
        self.eye.gaze = Some(Vec2::new(-(facing as f32).to_radians(), 0.1));
    }

    pub(super) fn stop_peering(&mut self, desk: &mut Desk) {
        if self.eye.gaze.take().is_some() {
            desk.rig.go_home();
        }
    }

    fn move_eye(&mut self, canvas: &Canvas, pointer: Option<Pos2>) {
        let ground = |at: Pos2| picking::ground(canvas.lens.ray(Vec2::new(at.x, at.y)), &self.audit.stage().board);
        let tenths = |at: Point| Point::new((at.x * 10.0).round() / 10.0, (at.y * 10.0).round() / 10.0);
        self.eye.at = pointer.and_then(ground).map(tenths).or(self.eye.at);
    }
}

/// The marker, which is dragged like anything else.
pub fn drag(ui: &Ui, canvas: &Canvas, auditor: &mut Auditor) {
    let centre = canvas.point(on_ground(auditor.eye_at(), &auditor.audit.stage().board));
    let Some(centre) = centre.filter(|_| auditor.subject == Some(Subject::Sight)) else { return };
    let reach = Rect::from_center_size(centre, egui::Vec2::splat(2.0 * GRIP)).intersect(canvas.painter.clip_rect());
    let grip = ui.interact(reach, "audit eye".into(), Sense::DRAG).on_hover_cursor(CursorIcon::Grab);
    if grip.dragged() {
        auditor.move_eye(canvas, grip.interact_pointer_pos());
    }
    let ink = if grip.hovered() || grip.dragged() { ACCENT } else { TEXT };
    canvas.painter.circle(centre, GRIP, PANEL, Stroke::new(2.0, ink));
    canvas.painter.add(egui::Shape::ellipse_stroke(centre, vec2(8.5, 4.8), Stroke::new(1.5, ink)));
    canvas.painter.circle_filled(centre, 2.8, ink);
}

/// All the input of the table, while the camera is at the eye.
pub fn handle(table: &Response, canvas: &Canvas, editor: &mut Editor, desk: &mut Desk) {
    let (auditor, elsewhere) = (&mut editor.auditor, editor.page != Page::Audit || editor.dialog.is_some());
    editor.pointer.ground = None;
    let eye = auditor.audit.classes().get(auditor.class()).and_then(|class| auditor.audit.eye(class, auditor.eye_at()));
    let leaves = table.ctx.input(|input| input.key_pressed(Key::Escape)) || table.secondary_clicked() || elsewhere;
    let (Some(eye), Some(gaze), false) = (eye, &mut auditor.eye.gaze, leaves) else {
        return auditor.stop_peering(desk);
    };
    *gaze += Vec2::new(table.drag_delta().x, -table.drag_delta().y) * TURN;
    gaze.y = gaze.y.clamp(-STEEPEST, STEEPEST);
    desk.rig.peer(world(eye.flat, eye.height), *gaze);
    if table.clicked() {
        auditor.move_eye(canvas, table.interact_pointer_pos());
    }
    let top = canvas.painter.clip_rect().center_top() + vec2(0.0, 20.0);
    canvas.label(top, "Drag to look round. Click the ground to go there. Esc goes back.", 12.0, TEXT);
}
