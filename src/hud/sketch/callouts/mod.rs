//! Dice and their results, shown for a moment beside the unit that they concern.

mod wording;

use super::Canvas;
use super::signs::Signs;
use crate::bars;
use crate::hud::theme::{TEXT, bold};
use crate::hud::widgets::paint_die;
use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Rect, vec2};
use farside_engine::game::Die;
use std::sync::OnceLock;

const SECONDS: f32 = 1.7;
const DIE: f32 = 19.0;
const DICE_IN_A_ROW: usize = 10;

struct Callout {
    /// None for a banner across the screen.
    place: Option<Vec3>,
    /// It stands over its place, and is not one of the list below it.
    overhead: bool,
    text: String,
    ink: Color32,
    dice: Vec<Die>,
    age: f32,
    /// It sums up the salvo under way.
    growing: bool,
    /// Its top, from its place on the screen, once it has been drawn. It stays there when its neighbours go.
    berth: OnceLock<egui::Vec2>,
}

#[derive(Resource, Default)]
pub struct Callouts(Vec<Callout>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Callouts>().add_systems(Update, wording::gather.in_set(crate::app::Frame::Cue));
}

impl Callout {
    fn new(place: Option<Vec3>, text: String, ink: Color32, dice: Vec<Die>) -> Self {
        Self { place, overhead: false, text, ink, dice, age: 0.0, growing: false, berth: OnceLock::new() }
    }

    fn text_size(&self) -> f32 {
        if self.place.is_some() { 13.0 } else { 18.0 }
    }

    fn size(&self, canvas: &Canvas) -> egui::Vec2 {
        let words = canvas.painter.layout_no_wrap(crate::settings::localized(&self.text), bold(self.text_size()), TEXT);
        let width = (words.size().x + 12.0).max(self.dice.len().min(DICE_IN_A_ROW) as f32 * (DIE + 2.0));
        vec2(width, self.text_size() + 10.0 + self.dice.len().div_ceil(DICE_IN_A_ROW) as f32 * (DIE + 3.0))
    }

    fn draw(&self, canvas: &Canvas, place: Rect) {
        let top = place.center_top() + vec2(0.0, self.text_size() * 0.8);
        canvas.label(top, &self.text, self.text_size(), self.ink);
        for (down, row) in self.dice.chunks(DICE_IN_A_ROW).enumerate() {
            for (across, die) in row.iter().enumerate() {
                let offset = vec2(
                    (across as f32 + 0.5 - row.len() as f32 / 2.0) * (DIE + 2.0),
                    self.text_size() + 10.0 + down as f32 * (DIE + 3.0),
                );
                paint_die(&canvas.painter, Rect::from_center_size(top + offset, vec2(DIE, DIE)), *die);
            }
        }
    }
}

impl Callouts {
    /// For a small picture, in which each finds room among the other signs. Banners are left out.
    pub fn draw_among(&self, canvas: &Canvas, signs: &mut Signs) {
        for callout in &self.0 {
            let Some(anchor) = callout.place.and_then(|place| canvas.point(place)) else { continue };
            let at = |offset| Align2::CENTER_TOP.anchor_size(anchor + offset, callout.size(canvas));
            let place = at(*callout.berth.get_or_init(|| signs.gap(canvas, at(vec2(0.0, 16.0))).center_top() - anchor));
            callout.draw(canvas, signs.keep(place));
        }
    }

    /// Each goes below its place and below any older one that is in the way; or above, where there is no room below.
    pub fn draw(&self, canvas: &Canvas, bar: f32) {
        let (screen, mut placed) = (canvas.painter.clip_rect(), Vec::new());
        for callout in &self.0 {
            let banner = screen.center_top() + vec2(0.0, bar);
            let Some(anchor) = callout.place.map_or(Some(banner), |place| canvas.point(place)) else { continue };
            let (align, offset) = match () {
                _ if callout.overhead => (Align2::CENTER_BOTTOM, -10.0),
                _ if anchor.y > screen.bottom() - bars::BOTTOM - 130.0 => (Align2::CENTER_BOTTOM, -88.0),
                _ => (Align2::CENTER_TOP, 23.0),
            };
            let first = align.anchor_size(anchor + vec2(0.0, offset), callout.size(canvas));
            let berth = *callout.berth.get_or_init(|| clear_of(&placed, first, offset).center_top() - anchor);
            let place = clear_of(&placed, Align2::CENTER_TOP.anchor_size(anchor + berth, first.size()), offset);
            callout.draw(canvas, place);
            placed.push(place);
        }
    }
}

/// Slides a place down, or up if `way` is negative, until it covers none of the others.
fn clear_of(others: &[Rect], mut place: Rect, way: f32) -> Rect {
    while let Some(other) = others.iter().find(|other| other.intersects(place.shrink(0.5))) {
        let step = if way < 0.0 { other.top() - place.bottom() } else { other.bottom() - place.top() };
        place = place.translate(vec2(0.0, step));
    }
    place
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_callout_slides_past_all_that_are_in_its_way_and_no_others() {
        let at = |x: f32, y: f32| Rect::from_min_size(egui::pos2(x, y), vec2(100.0, 20.0));
        let others = [at(60.0, 30.0), at(0.0, 10.0), at(300.0, 50.0)];
        assert_eq!(clear_of(&others, at(10.0, 5.0), 1.0), at(10.0, 50.0));
        assert_eq!(clear_of(&others, at(10.0, 35.0), -1.0), at(10.0, -10.0));
    }
}
