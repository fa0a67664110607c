//! `farside demo RULE -o FILE`: the gallery's own view of a demo, drawn with no window.

use super::pair::Pair;
use super::press::{self, Page, Press, SETTLING_FRAMES};
use super::viewer::TICKS_A_SECOND;
use super::{formats, spread};
use crate::graphics::Graphics;
use crate::hud::theme::{self, MUTED, PANEL};
use crate::hud::widgets::root;
use crate::offscreen::Picture;
use bevy::prelude::*;
use bevy_egui::egui;
use farside_engine::demo::{Demo, Variation};
use std::path::Path;

/// In points.
const PAGE: Vec2 = Vec2::new(960.0, 600.0);
const PNG_SCALE: f32 = 1.5;
const FRAMES_A_SECOND: u32 = 10;
/// A longer demo is sped up to fit.
const MOST_FRAMES: u32 = 150;

struct Spread {
    title: String,
    caption: String,
    pair: Pair,
}

/// The file is written whole or not at all.
pub fn export(demo: &Demo, path: &Path) -> Result<(), String> {
    let comparison = demo.run(&Variation::default()).map_err(|problems| problems.to_string())?;
    let caption = [demo.caption.clone()].into_iter().chain(comparison.alike).collect::<Vec<_>>().join(" ");
    // Nobody waits on a picture's frames, so it is drawn as a graphics card would draw it.
    let mut pair = Pair::new([comparison.without, comparison.with], Graphics::Hardware);
    pair.time();
    let length = pair.length();
    let animated = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("gif"));
    let scale = if animated { 1.0 } else { PNG_SCALE };
    let mut press = Press::new(Spread { title: demo.title.clone(), caption, pair }, (PAGE * scale).as_uvec2(), scale);
    let result = frame(&mut press, length, SETTLING_FRAMES)?;
    let bytes = if animated {
        let stride = (TICKS_A_SECOND / FRAMES_A_SECOND).max(length.div_ceil(MOST_FRAMES));
        let moments = (0..length).step_by(stride as usize).map(|tick| frame(&mut press, tick, 1));
        formats::gif(&moments.chain([Ok(result)]).collect::<Result<Vec<_>, _>>()?, (100 / FRAMES_A_SECOND) as u16)
    } else {
        formats::png(&result)
    };
    press::save(bytes, path)
}

fn frame(press: &mut Press, tick: u32, updates: usize) -> Result<Picture, String> {
    press.page::<Spread>().pair.seek(tick);
    press.pull(updates)
}

impl Page for Spread {
    fn paint(&mut self, ctx: &egui::Context) {
        let margin = egui::Margin { left: 14, right: 14, top: 10, bottom: 18 };
        egui::CentralPanel::default().frame(egui::Frame::new().fill(PANEL).inner_margin(margin)).show(
            &mut root(ctx),
            |ui| {
                spread::heading(ui, (&self.title, &self.caption), &self.pair);
                spread::sides(ui, &mut self.pair, default(), true, |_| ());
            },
        );
        let corner = ctx.viewport_rect().right_bottom() - egui::vec2(14.0, 4.0);
        root(ctx).painter().text(corner, egui::Align2::RIGHT_BOTTOM, "FARSIDE", theme::bold(10.0), MUTED);
    }
}
