//! Where models are lost, over a sketch of the table.

use super::bench::Digest;
use super::charts::still;
use crate::hud::theme::{ACCENT, MUTED, PANEL, RAISED, TEXT};
use crate::hud::widgets::{muted, prose, side_color};
use bevy_egui::egui::{self, Color32, RichText, Stroke, Ui};
use egui_plot::{PlotPoint, PlotUi, Points, Polygon, Text};
use farside_engine::board::{Ground, Substance};
use farside_engine::companion::taped;
use farside_engine::game::{BySide, Side, Stage};
use farside_engine::geometry::{Bounds, Circle, Footprint, Point};

const HEAT: Color32 = Color32::from_rgb(255, 168, 72);

/// A plot's y runs up, and the table's runs south.
fn shape(plot: &mut PlotUi, outline: Vec<Point>, fill: Color32, stroke: Stroke) {
    let corners: Vec<[f64; 2]> = outline.into_iter().map(|at| [at.x, -at.y]).collect();
    // A fill that is quite clear would be given a colour by the plot.
    let fill = if fill == Color32::TRANSPARENT { Color32::from_black_alpha(1) } else { fill };
    plot.polygon(Polygon::new("", corners).fill_color(fill).stroke(stroke).allow_hover(false));
}

fn table(plot: &mut PlotUi, stage: &Stage) {
    let (board, size) = (&stage.board, stage.board.size());
    shape(
        plot,
        Footprint::Oblong { centre: size * 0.5, half: size * 0.5, axis: Point::new(1.0, 0.0) }.outline(4),
        RAISED,
        Stroke::new(1.0, MUTED),
    );
    let (scenery, tiles) = board.patches().split_at(board.scenery().len());
    for patch in tiles {
        let ink = match patch.ground {
            Ground::Empty => Color32::from_rgb(9, 11, 16),
            Ground::Lava => Color32::from_rgb(88, 40, 34),
            Ground::Rough | Ground::Unstable => Color32::from_rgb(54, 56, 52),
            Ground::Open | Ground::Road => RAISED.lerp_to_gamma(MUTED, (patch.top as f32 * 0.08).min(0.4)),
        };
        shape(plot, patch.footprint.outline(4), ink, Stroke::new(0.6, ink));
    }
    for patch in scenery {
        let fill = if patch.substance == Substance::Solid { MUTED.gamma_multiply(0.45) } else { Color32::TRANSPARENT };
        shape(plot, patch.footprint.outline(24), fill, Stroke::new(1.0, MUTED));
    }
    for side in Side::BOTH {
        shape(plot, stage.zones[side].outline(size), Color32::TRANSPARENT, Stroke::new(1.2, side_color(side)));
    }
}

fn objectives(plot: &mut PlotUi, stage: &Stage) {
    for objective in &stage.objectives {
        let at = [objective.at.x, -objective.at.y];
        plot.points(
            Points::new("", at).radius(3.5).color(TEXT).shape(egui_plot::MarkerShape::Diamond).allow_hover(false),
        );
        let name = RichText::new(&objective.name).size(11.0).background_color(PANEL);
        plot.text(
            Text::new("", PlotPoint::new(at[0], at[1] - 0.6), name).color(ACCENT).anchor(egui::Align2::CENTER_TOP),
        );
    }
}

pub fn show(ui: &mut Ui, Digest { study, stages, .. }: &Digest, arm: usize, whose: &mut Option<Side>) {
    ui.horizontal(|ui| {
        ui.selectable_value(whose, None, "Both sides");
        Side::BOTH.into_iter().for_each(|side| _ = ui.selectable_value(whose, Some(side), &study.sides[side]));
        ui.label(muted("A disc's area is the models lost there. North is at the top."));
    });
    let (deaths, whose, stage) = (&study.arms[arm].tally.deaths, *whose, stages.get(arm));
    let count = |lost: BySide<u64>| {
        whose.map_or(lost[Side::First] as f64 + lost[Side::Second] as f64, |side| lost[side] as f64)
    };
    let most = deaths.squares().map(|(_, lost)| count(lost)).fold(1.0, f64::max);
    let (columns, rows) = deaths.size();
    let plot = still("deaths").data_aspect(1.0).show_grid(false).show_background(false).show_axes(false);
    let plot = plot
        .include_x(0.0)
        .include_x(columns as f64 * deaths.cell)
        .include_y(0.0)
        .include_y(rows as f64 * -deaths.cell);
    let shown = plot.set_margin_fraction(egui::Vec2::splat(0.01)).show(ui, |plot| {
        stage.into_iter().for_each(|stage| table(plot, stage));
        for (square, lost) in deaths.squares().filter(|(_, lost)| count(*lost) > 0.0) {
            let disc =
                Circle::new(square.least.lerp(square.most, 0.5), deaths.cell * 0.62 * (count(lost) / most).sqrt());
            shape(
                plot,
                Footprint::Round(disc).outline(16),
                whose.map_or(HEAT, side_color).gamma_multiply(0.9),
                Stroke::NONE,
            );
        }
        stage.into_iter().for_each(|stage| objectives(plot, stage));
        plot.pointer_coordinate().map(|at| Point::new(at.x, -at.y))
    });
    let pointed = |(square, _): &(Bounds, _)| shown.inner.is_some_and(|at| square.meets(&Bounds::around(at, at, 0.0)));
    if let Some((square, lost)) = deaths.squares().find(pointed) {
        let text = format!(
            "{} lost in {} games, about {}",
            count(lost),
            study.games(),
            taped(square.least.lerp(square.most, 0.5))
        );
        shown.response.on_hover_text_at_pointer(prose(text));
    }
}
