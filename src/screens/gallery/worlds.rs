//! The same jump on every world, each caught at the top of its arc.

use super::marks;
use super::viewer::{Shot, Viewer};
use super::{framing::places, pair::span};
use crate::graphics::Graphics;
use crate::hud::theme::{ACCENT, MUTED, RAISED, TEXT, bold};
use crate::hud::widgets::strong;
use crate::pacing::Pacing;
use crate::table::{Lens, Vantage};
use bevy_egui::egui::{self, Align2, CursorIcon, Rect, RichText, Sense, Stroke, TextureHandle, Ui, vec2};
use farside_engine::demo::{Drawn, Take, jump_on_every_world};
use farside_engine::files::Problems;
use farside_engine::game::Record;

pub const WORDS: (&str, &str) =
    ("One jump on every world", "The same Medium HE-V fires its Jump Jets, and goes as far as each world lets it.");
const ROWS: usize = 3;
const GAP: f32 = 6.0;
const STRIP: f32 = 38.0;
/// What a click compares a world with.
const HOME: &str = "earth";

pub struct Worlds {
    takes: Vec<Take>,
    /// One table serves for all of them, in turn.
    viewer: Option<Viewer>,
    stills: Vec<(Option<TextureHandle>, Lens)>,
    /// That of each still.
    size: egui::Vec2,
}

impl Worlds {
    pub fn new() -> Result<Self, Problems> {
        Ok(Self { takes: jump_on_every_world()?, viewer: None, stills: Vec::new(), size: egui::Vec2::ZERO })
    }

    /// Gives back the jump on Earth, and the one that was clicked.
    pub fn show(&mut self, ui: &mut Ui, pacing: &mut Pacing, graphics: Graphics) -> Option<[Take; 2]> {
        ui.label(strong(WORDS.0, 22.0).color(ACCENT));
        ui.label(RichText::new(format!("{} Click one to watch it beside Earth's.", WORDS.1)).size(14.5));
        ui.add_space(2.0);
        let room = ui.available_rect_before_wrap();
        let across = self.takes.len().div_ceil(ROWS);
        let pitch = ((room.size() + vec2(GAP, GAP)) / vec2(across as f32, ROWS as f32)).floor();
        let size = (pitch - vec2(GAP, GAP + STRIP)).max(vec2(1.0, 1.0));
        if std::mem::replace(&mut self.size, size) != size {
            self.stills.clear();
        }
        // One a frame, so that the window stays alive.
        if self.stills.len() < self.takes.len() {
            self.shoot_next(ui.ctx(), graphics);
            pacing.keep_drawing();
        }
        let mut clicked = None;
        for (index, take) in self.takes.iter().enumerate() {
            let corner = room.min.round() + pitch * vec2((index % across) as f32, (index / across) as f32);
            let whole = Rect::from_min_size(corner, size + vec2(0.0, STRIP));
            cell(ui, whole, take, self.stills.get(index).cloned());
            let response =
                ui.interact(whole, ui.id().with(index), Sense::CLICK).on_hover_cursor(CursorIcon::PointingHand);
            if response.hovered() {
                ui.painter().rect_stroke(whole, 2.0, Stroke::new(2.0, ACCENT), egui::StrokeKind::Outside);
            }
            clicked =
                clicked.or(response.on_hover_text(crate::settings::localized(&take.outcome)).clicked().then_some(take));
        }
        let home = self.takes.iter().find(|take| take.session.game().table().stage.world.id.as_str() == HOME);
        Some([home?.clone(), clicked?.clone()])
    }

    fn shoot_next(&mut self, ctx: &egui::Context, graphics: Graphics) {
        let take = &self.takes[self.stills.len()];
        let viewer = self.viewer.get_or_insert_with(|| Viewer::new(&take.session, graphics));
        viewer.lay(&take.session, span(take).0);
        viewer.give(span(take).1);
        let mut highest = 0.0;
        while !viewer.caught_up() {
            viewer.tick();
            let height = viewer.models().first().map_or(0.0, |(_, place)| place.y);
            if height < highest {
                break;
            }
            highest = height;
        }
        // All are seen from one place, so that their arcs compare.
        let vantage =
            Vantage { places: self.takes.iter().flat_map(places).collect(), yaw: 0.0, pitch: 0.34, zoom: 1.0 };
        self.stills.push(viewer.shoot(ctx, Shot { vantage, size: self.size, smooth: true }));
    }
}

fn cell(ui: &Ui, whole: Rect, take: &Take, still: Option<(Option<TextureHandle>, Lens)>) {
    let (table, painter) = (take.session.game().table(), ui.painter());
    let (picture, strip) = whole.split_top_bottom_at_y(whole.bottom() - STRIP);
    let jump = take.measurements.iter().find(|measurement| matches!(measurement.shape, Drawn::Line(..)));
    painter.rect_filled(whole, 2.0, RAISED);
    if let Some(still) = still {
        let records: Vec<Record> = take.session.records().cloned().collect();
        marks::over(ui, picture, still, |canvas| drop(marks::measure(canvas, (table, &records), jump.into_iter())));
    }
    let (upper, lower) = strip.shrink2(vec2(7.0, 3.0)).split_top_bottom_at_fraction(0.5);
    painter.text(upper.left_center(), Align2::LEFT_CENTER, &take.label, bold(13.0), TEXT);
    let gravity = format!("{:.2} g", table.stage.world.gravity.0);
    painter.text(lower.left_center(), Align2::LEFT_CENTER, gravity, egui::FontId::proportional(11.5), MUTED);
    let length = jump.map_or("0 in", |jump| &jump.text);
    painter.text(upper.right_bottom(), Align2::RIGHT_CENTER, crate::settings::localized(length), bold(18.0), ACCENT);
}
