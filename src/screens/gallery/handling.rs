//! What the pointer does on a demo's tables: it carries a unit to a new start, or turns the view of both.

use super::spread::{Drawing, Outlook};
use crate::hud::picking;
use crate::hud::theme::{GOOD, TEXT};
use crate::table::on_ground;
use bevy::prelude::Vec2;
use bevy_egui::egui::{CursorIcon, Pos2, vec2};
use farside_engine::geometry::{Circle, Point};

const RADIANS_A_POINT: f32 = 0.006;

#[derive(Default)]
pub struct Handling {
    held: Option<Held>,
    pub dropped: Option<(String, Point)>,
}

struct Held {
    name: String,
    radius: f64,
    /// The last place on the table that it was over.
    at: Option<Point>,
}

impl Handling {
    pub fn is_holding(&self) -> bool {
        self.held.is_some()
    }

    pub fn handle(&mut self, drawing: Drawing, outlook: &mut Outlook, movable: bool) {
        let Drawing { side, response, canvas, units, pair } = drawing;
        let (table, ctx) = (pair.viewers[side].table(), &response.ctx);
        let within = |at: Pos2| at - response.rect.min.to_vec2();
        let unit_at = |at: Pos2| {
            let under = units.iter().filter(|(_, body)| movable && body.contains(within(at)));
            under.min_by_key(|(_, body)| body.center().distance(within(at)) as u32).map(|(unit, _)| *unit)
        };
        if response.drag_started() {
            let unit = ctx.input(|input| input.pointer.press_origin()).and_then(unit_at);
            let hold = |unit| Held { name: table.name(unit).into(), radius: table.miniature(unit).radius.0, at: None };
            self.held = unit.map(hold);
        }
        if response.hover_pos().and_then(unit_at).is_some() || self.held.is_some() {
            ctx.set_cursor_icon(if self.held.is_some() { CursorIcon::Grabbing } else { CursorIcon::Grab });
        }
        if response.hovered() {
            let wheel = ctx.input(|input| input.smooth_scroll_delta.y);
            outlook.zoom = (outlook.zoom * (wheel * 0.002).exp()).clamp(0.4, 3.0);
        }
        if response.double_clicked() {
            *outlook = Outlook::default();
        }
        let Some(held) = &mut self.held else {
            let turn = Vec2::new(-response.drag_delta().x, response.drag_delta().y) * RADIANS_A_POINT;
            outlook.angles = (outlook.angles + turn).clamp(Vec2::new(f32::MIN, 0.15), Vec2::new(f32::MAX, 1.55));
            return;
        };
        if let Some(pointer) = response.interact_pointer_pos().map(within) {
            held.at = picking::ground(canvas.lens.ray(Vec2::new(pointer.x, pointer.y)), table.board()).or(held.at);
        }
        if let Some(at) = held.at {
            canvas.ring(Circle::new(at, held.radius), table, GOOD);
            if let Some(point) = canvas.point(on_ground(at, table.board())) {
                canvas.label(point - vec2(0.0, 30.0), format!("{} starts here", held.name), 12.0, TEXT);
            }
        }
        if response.drag_stopped() {
            self.dropped = self.held.take().and_then(|held| Some((held.name, held.at?)));
        }
    }
}
