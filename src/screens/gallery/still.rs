//! `farside preview SCENARIO -o FILE.png`: one table, with both forces on it, drawn with no window.

use super::press::{self, Page, Press, SETTLING_FRAMES};
use super::viewer::{Shot, TICKS_A_SECOND, Viewer};
use super::{formats, marks};
use crate::graphics::Graphics;
use crate::hud::theme::{ACCENT, color};
use crate::hud::widgets::{muted, pinned, root, strong};
use crate::hud::{conditions::all_figures, sketch};
use crate::play::Play;
use crate::table::{Vantage, on_ground};
use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, vec2};
use farside_cli::Photograph;
use farside_engine::game::{Session, Table};
use std::path::Path;

/// Words are sized as on a page this many points wide.
const POINTS_ACROSS: f32 = 1066.0;

struct Still {
    viewer: Viewer,
    photograph: Photograph,
}

pub fn photograph(session: Session, photograph: Photograph, path: &Path) -> Result<(), String> {
    let mut play = Play::begin(session);
    play.deploy_everything();
    let mut viewer = Viewer::new(&play.session, Graphics::Hardware);
    viewer.lay(&play.session, play.session.records().count());
    // Markers grow to their size, and aircraft rise to their height.
    (0..TICKS_A_SECOND).for_each(|_| viewer.tick());
    let pixels = UVec2::from(photograph.size);
    let mut press = Press::new(Still { viewer, photograph }, pixels, (pixels.x as f32 / POINTS_ACROSS).max(1.0));
    press::save(formats::png(&press.pull(SETTLING_FRAMES)?), path)
}

fn vantage(table: &Table, Photograph { from, pitch, zoom, .. }: Photograph) -> Vantage {
    Vantage { zoom, ..Vantage::over(table.board(), (180.0 - from).to_radians(), pitch.min(89.9).to_radians()) }
}

impl Page for Still {
    fn paint(&mut self, ctx: &egui::Context) {
        let (page, vantage) = (ctx.viewport_rect(), vantage(self.viewer.table(), self.photograph));
        let image = self.viewer.shoot(ctx, Shot { vantage, size: page.size(), smooth: true });
        let (table, labelled) = (self.viewer.table(), !self.photograph.bare);
        marks::over(&root(ctx), page, image, |canvas| labelled.then(|| label(canvas, table)));
        if labelled {
            let stage = &table.stage;
            pinned(ctx, "title", Align2::LEFT_TOP, |ui| {
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
                ui.label(strong(&stage.name, 20.0).color(ACCENT));
                ui.label(muted(format!("{} · {} · {}", stage.ruleset, stage.world.name, all_figures(&stage.world))));
            });
        }
    }
}

fn label(canvas: &sketch::Canvas, table: &Table) {
    sketch::rim(canvas, table.board().size());
    let objectives = table.stage.objectives.iter().enumerate().filter(|(index, _)| !table.prizes[*index].gone);
    let objectives = objectives.map(|(index, objective)| (table.place_of(index), &objective.name, ACCENT));
    let markers = table.markers.iter().filter(|marker| !marker.scar).filter_map(|marker| {
        let hazard = table.stage.hazard(&marker.rule)?;
        Some((marker.at, &hazard.marker, color(hazard.look.color().0)))
    });
    for (at, name, ink) in objectives.chain(markers) {
        if let Some(point) = canvas.point(on_ground(at, table.board())) {
            canvas.label(point + vec2(0.0, 16.0), name, 10.0, ink);
        }
    }
}
