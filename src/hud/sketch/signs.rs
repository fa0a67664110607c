//! Room for words on a small picture.

use super::Canvas;
use bevy_egui::egui::{Rect, vec2};

/// The places that models and words already have. Each newcomer takes a near one that covers little of them.
#[derive(Default)]
pub struct Signs(Vec<Rect>);

impl Signs {
    pub fn keep(&mut self, place: Rect) -> Rect {
        self.0.push(place);
        place
    }

    pub fn place(&mut self, canvas: &Canvas, wanted: Rect) -> Rect {
        self.keep(self.gap(canvas, wanted))
    }

    pub fn gap(&self, canvas: &Canvas, wanted: Rect) -> Rect {
        let room = canvas.painter.clip_rect().shrink(3.0);
        let nudges =
            (-6..=6).flat_map(|rows| (-2..=2).map(move |columns| vec2(columns as f32 * 0.4, rows as f32 * 0.55)));
        let tries = nudges.map(|nudge| {
            let corner = wanted.min + nudge * wanted.size();
            Rect::from_min_size(corner.min(room.max - wanted.size()).max(room.min), wanted.size())
        });
        let cost = |place: &Rect| {
            let covered = self.0.iter().filter(|other| other.intersects(*place));
            covered.map(|other| other.intersect(*place).area()).sum::<f32>() + 4.0 * place.min.distance(wanted.min)
        };
        tries.min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or(wanted)
    }
}
