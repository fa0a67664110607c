//! The forecast in figures, for the hazards that cover too much of the table to be shown by dots.

use super::Canvas;
use crate::hud::corners::conditions::ink;
use crate::hud::widgets::paint_die;
use crate::play::Play;
use crate::table::{on_ground, world};
use bevy_egui::egui::{Rect, vec2};
use farside_engine::environment::Shape;
use farside_engine::game::Die;
use farside_engine::geometry::{Circle, Point};

const DIE: f32 = 20.0;
const ROW: f32 = 18.0;

/// Gives back where they are.
pub fn draw(canvas: &Canvas, play: &Play) -> Vec<Rect> {
    let (table, mut signs, mut rows) = (play.shown.table(), Vec::new(), 0.0);
    let size = table.board().size();
    for prospect in
        play.forecast.prospects.iter().filter(|prospect| play.forecast_shown && prospect.chance_at_all() > 0.0)
    {
        let Some(rule) = table.stage.rules.get(prospect.rule) else { continue };
        let Some(hazard) = &rule.hazard else { continue };
        let told = |chance: f64| format!("{} {}", hazard.marker, prospect.likelihood(chance));
        for (face, middle) in hazard.place.quarters(size).into_iter().flatten() {
            let Some(point) = canvas.point(on_ground(middle, table.board())) else { continue };
            let die = Rect::from_center_size(point - vec2(0.0, DIE), vec2(DIE, DIE));
            paint_die(&canvas.painter, die, Die { face: face.0, passed: None });
            let chance = prospect.chance(&[Circle::new(middle, 0.0)]);
            signs.push(canvas.label(point, told(chance), 10.0, ink(rule)).union(die));
        }
        if matches!(hazard.shape, Shape::Table | Shape::Line)
            && let Some(point) = canvas.point(world(Point::new(size.x / 2.0, size.y), 0.0))
        {
            let text = told(prospect.chance_at_all());
            rows += 1.0;
            signs.push(canvas.label(point - vec2(0.0, ROW * rows), text, 10.0, ink(rule)));
        }
    }
    signs
}
