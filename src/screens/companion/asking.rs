//! Taking the players' own dice, directions and places.

use super::Step;
use crate::hud::picking;
use crate::hud::sketch::Canvas;
use crate::hud::theme::{self, ACCENT, LINE, MUTED, RAISED, TEXT, bold};
use crate::hud::widgets::{muted, paint_die, strong};
use crate::table::on_ground;
use bevy::math::Vec2;
use bevy_egui::egui::{self, Align2, Response, Sense, Stroke, Ui, vec2};
use farside_engine::companion::{Companion, Need, Query, taped};
use farside_engine::game::Die;
use farside_engine::geometry::{Bearing, Circle, Point};

const DIAL: f32 = 124.0;
/// In degrees. A scatter die cannot be read more finely.
const DIAL_STEP: f64 = 5.0;
const FACE_KEYS: [egui::Key; 6] = {
    use egui::Key::*;
    [Num1, Num2, Num3, Num4, Num5, Num6]
};

pub fn show(ui: &mut Ui, query: &Query, faces: &mut Vec<u8>) -> Option<Step> {
    let card = theme::panel().stroke(Stroke::new(1.0, ACCENT)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.label(strong(&query.text, 15.0));
        let (given, otherwise) = match query.need {
            Need::Dice(count) => (dice(ui, count, faces), ("Roll this one for us", "")),
            Need::Direction => (dial(ui), ("Roll this one for us", "")),
            Need::Place => {
                ui.label(muted("Click on the table where it stands."));
                (None, ("There is none", "none"))
            }
        };
        ui.button(otherwise.0).clicked().then(|| otherwise.1.into()).or(given)
    });
    card.inner.map(Step::Answer)
}

fn dice(ui: &mut Ui, count: usize, faces: &mut Vec<u8>) -> Option<String> {
    ui.horizontal(|ui| {
        for (face, key) in (1..).zip(FACE_KEYS) {
            let clicked = ui.add_sized([42.0, 42.0], egui::Button::new(strong(format!("{face}"), 20.0))).clicked();
            let typed = ui.input(|input| input.key_pressed(key)) && !ui.ctx().text_edit_focused();
            faces.extend((clicked || typed).then_some(face).filter(|_| faces.len() < count));
        }
    });
    ui.horizontal_wrapped(|ui| {
        ui.label(muted(if count > 1 { "Click or type each face:" } else { "Click or type its face." }));
        for index in (0..count).filter(|_| count > 1) {
            let (place, _) = ui.allocate_exact_size(vec2(18.0, 18.0), Sense::hover());
            match faces.get(index) {
                Some(&face) => paint_die(ui.painter(), place, Die { face, passed: None }),
                None => _ = ui.painter().rect_stroke(place, 3.0, Stroke::new(1.0, MUTED), egui::StrokeKind::Inside),
            }
        }
    });
    (faces.len() == count).then(|| faces.iter().map(u8::to_string).collect())
}

fn dial(ui: &mut Ui) -> Option<String> {
    let row = ui.horizontal(|ui| {
        let (place, response) = ui.allocate_exact_size(vec2(DIAL, DIAL), Sense::CLICK);
        let towards = |bearing: Bearing, share: f32| {
            place.center() + vec2(bearing.direction().x as f32, bearing.direction().y as f32) * DIAL / 2.0 * share
        };
        ui.painter().circle(place.center(), DIAL / 2.0, RAISED, Stroke::new(1.0, LINE));
        for (quarter, name) in (0..).zip(["N", "E", "S", "W"]) {
            ui.painter().text(
                towards(Bearing::new(f64::from(quarter) * 90.0), 0.82),
                Align2::CENTER_CENTER,
                name,
                bold(12.0),
                TEXT,
            );
        }
        let pointed = response.hover_pos().or(response.interact_pointer_pos()).map(|at| {
            let way = at - place.center();
            let degrees = Bearing::between(Point::default(), Point::new(way.x.into(), way.y.into())).degrees();
            Bearing::new((degrees / DIAL_STEP).round() * DIAL_STEP)
        });
        ui.painter().circle_filled(place.center(), 3.0, ACCENT);
        if let Some(bearing) = pointed {
            ui.painter().arrow(place.center(), towards(bearing, 0.68) - place.center(), Stroke::new(2.5, ACCENT));
        }
        let words = pointed.map_or("Click the way that its arrow points.".into(), |bearing| bearing.to_string());
        ui.add(egui::Label::new(muted(words)).wrap());
        pointed.filter(|_| response.clicked()).map(|bearing| bearing.degrees().to_string())
    });
    row.inner
}

/// A click on the table, while a place is wanted.
pub fn point(table: &Response, canvas: &Canvas, companion: &Companion) -> Option<Step> {
    let (page, board) = (companion.page(), companion.page().table.board());
    let pointer = table.hover_pos().filter(|_| page.query.as_ref().is_some_and(|query| query.need == Need::Place))?;
    let ground = picking::ground(canvas.lens.ray(Vec2::new(pointer.x, pointer.y)), board);
    let at = ground.filter(|at| board.holds(Circle::new(*at, 0.0)))?;
    canvas.cross(on_ground(at, board), ACCENT);
    canvas.label(canvas.painter.clip_rect().center_bottom() - vec2(0.0, 24.0), taped(at), 13.0, ACCENT);
    table.clicked().then(|| Step::Answer(format!("{},{}", at.x, at.y)))
}
