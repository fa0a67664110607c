//! A demo as it is seen, in the window and in a picture alike: its caption, and each side's table, story and outcome.

use super::marks;
use super::pair::Pair;
use super::viewer::Shot;
use crate::hud::log;
use crate::hud::theme::{ACCENT, MUTED, RAISED, TEXT, bold};
use crate::hud::widgets::{muted, strong};
use crate::hud::{conditions::all_figures, signs::Signs, sketch::Canvas};
use crate::play::LogEntry;
use bevy::prelude::Vec2;
use bevy_egui::egui::{self, Align, Layout, Rect, Response, Sense, Ui, UiBuilder, vec2};
use farside_engine::demo::Drawn;
use farside_engine::game::{Tone, UnitId};

const GAP: f32 = 12.0;
const LABEL: f32 = 24.0;
/// Of what is left under the label and the outcome.
const PICTURE_SHARE: f32 = 0.68;

/// A line of fewer inches has nothing to measure.
const TOUCHING: f64 = 0.1;

/// Both tables are always seen from the same place.
#[derive(Clone, Copy, PartialEq)]
pub struct Outlook {
    /// Yaw and pitch.
    pub angles: Vec2,
    pub zoom: f32,
}

impl Default for Outlook {
    fn default() -> Self {
        Self { angles: Vec2::new(0.0, 0.66), zoom: 1.0 }
    }
}

/// One table, as it has just been drawn.
pub struct Drawing<'a> {
    pub side: usize,
    pub response: Response,
    pub canvas: &'a Canvas,
    /// In the picture's own coordinates.
    pub units: Vec<(UnitId, Rect)>,
    pub pair: &'a Pair,
}

pub fn heading(ui: &mut Ui, (title, caption): (&str, &str), pair: &Pair) {
    let stage = &pair.takes[1].session.game().table().stage;
    ui.horizontal(|ui| {
        ui.label(strong(title, 22.0).color(ACCENT));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let setting = format!("{} · {} · {}", stage.ruleset, stage.world.name, all_figures(&stage.world));
            ui.add(egui::Label::new(muted(setting)).truncate());
        });
    });
    ui.label(crate::hud::widgets::prose(caption).size(14.5));
    ui.add_space(2.0);
}

/// Fills what is left of `ui`.
pub fn sides(ui: &mut Ui, pair: &mut Pair, outlook: Outlook, smooth: bool, mut handle: impl FnMut(Drawing)) {
    let room = ui.available_rect_before_wrap();
    let width = ((room.width() - GAP) / 2.0).floor().max(1.0);
    let outcomes = pair
        .takes
        .each_ref()
        .map(|take| ui.painter().layout(crate::settings::localized(&take.outcome), bold(13.5), TEXT, width - 16.0));
    // Room for two rows at least, so that a slider seldom resizes the tables.
    let foot = outcomes.iter().map(|outcome| outcome.size().y).fold(34.0, f32::max) + 10.0;
    let height = ((room.height() - LABEL - foot) * PICTURE_SHARE).floor().max(1.0);
    for (side, outcome) in outcomes.into_iter().enumerate() {
        let corner = (room.min + vec2((width + GAP) * side as f32, 0.0)).round();
        let picture = Rect::from_min_size(corner + vec2(0.0, LABEL), vec2(width, height));
        let verdict = Rect::from_min_size(picture.left_bottom(), vec2(width, foot));
        let (ink, shown) = ([TEXT, ACCENT][side], pair.shown(side));
        ui.painter().text(corner + vec2(0.0, 2.0), egui::Align2::LEFT_TOP, &pair.takes[side].label, bold(15.0), ink);

        let shot = Shot { vantage: pair.vantage(outlook.angles, outlook.zoom), size: picture.size(), smooth };
        let image = pair.viewers[side].shoot(ui.ctx(), shot);
        let response = ui.interact(picture, ui.id().with(("table", side)), Sense::CLICK | Sense::DRAG);
        marks::over(ui, picture, image, |canvas| {
            let units = annotate(canvas, pair, side);
            handle(Drawing { side, response, canvas, units, pair });
        });

        ui.painter().rect_filled(verdict, egui::CornerRadius { sw: 6, se: 6, ..Default::default() }, RAISED);
        if shown == usize::MAX {
            ui.painter().galley(verdict.left_center() + vec2(8.0, -outcome.size().y / 2.0), outcome, TEXT);
        } else {
            ui.painter().text(
                verdict.left_center() + vec2(8.0, 0.0),
                egui::Align2::LEFT_CENTER,
                "…",
                bold(13.5),
                MUTED,
            );
        }
        let below = Rect::from_x_y_ranges(verdict.x_range(), verdict.bottom() + 6.0..=room.bottom());
        story(&mut ui.new_child(UiBuilder::new().id_salt(side).max_rect(below)), pair, side);
    }
}

fn annotate(canvas: &Canvas, pair: &Pair, side: usize) -> Vec<(UnitId, Rect)> {
    let (viewer, shown, mut signs) = (&pair.viewers[side], pair.shown(side), Signs::default());
    // Callouts tell what is happening. Once it all has, labels take their place.
    let settled = shown == usize::MAX;
    let due = pair.takes[side].measurements.iter().filter(|measurement| match measurement.shape {
        Drawn::Label(_) => settled,
        Drawn::Line(from, to) if from.distance(to).0 < TOUCHING => false,
        _ => measurement.from <= shown,
    });
    let figures = marks::measure(canvas, (viewer.table(), viewer.records()), due);
    let units = signs.tags(canvas, viewer);
    signs.figures(canvas, figures);
    if !settled {
        viewer.callouts().draw_among(canvas, &mut signs);
    }
    units
}

fn story(ui: &mut Ui, pair: &Pair, side: usize) {
    let (take, viewer, shown) = (&pair.takes[side], &pair.viewers[side], pair.shown(side));
    let mut lines = &take.lines[..take.lines.partition_point(|(after, _)| *after <= shown)];
    while let [earlier @ .., (_, last)] = lines
        && last.tone == Tone::Heading
    {
        lines = earlier;
    }
    let area = egui::ScrollArea::vertical().id_salt(&take.label).min_scrolled_height(0.0);
    area.auto_shrink(false).stick_to_bottom(true).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
        ui.spacing_mut().interact_size.y = 14.0;
        for (after, line) in lines {
            let rule = after.checked_sub(1).and_then(|index| viewer.records().get(index)?.rule.clone());
            log::line(ui, &LogEntry { line: line.clone(), rule }, &viewer.table().stage);
        }
    });
}
