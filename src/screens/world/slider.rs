//! A slider whose track is a measure's bands, each as wide as the next.

use crate::hud::theme::{ACCENT, MUTED, PANEL, RAISED, TEXT, bold};
use bevy_egui::egui::{self, Align2, Color32, FontId, Rect, Sense, Stroke, Ui, pos2, vec2};
use farside_engine::environment::{List, Measure, Rule, Tweaks};

pub struct Scale<'a> {
    pub measure: Measure,
    /// Those whose bands divide it.
    rules: Vec<&'a Rule>,
    /// The ends of the track, and between them the figures at which one band gives way to the next.
    knots: Vec<f64>,
}

impl<'a> Scale<'a> {
    /// `rules` are all of one game's.
    pub fn of(measure: Measure, rules: impl Iterator<Item = &'a Rule>) -> Self {
        let (least, most) = [(0.02, 3.0), (0.0, 300.0), (0.0, 100_000.0), (-270.0, 500.0)][measure as usize];
        let divides = |rule: &&Rule| {
            rule.band.as_ref().is_some_and(|band| band.of == measure && (band.name.is_some() || rule.list.is_some()))
        };
        let rules: Vec<&Rule> = rules.filter(divides).collect();
        let bands = rules.iter().flat_map(|rule| &rule.band);
        let bounds = bands.flat_map(|band| [band.from, band.over, band.to, band.under]).flatten().map(f64::from);
        let mut knots: Vec<f64> = bounds.filter(|bound| (least..most).contains(bound)).chain([least, most]).collect();
        knots.sort_by(f64::total_cmp);
        knots.dedup();
        Self { measure, rules, knots }
    }

    /// The list whose choice this measure makes, in a game that has lists.
    pub fn list(&self) -> Option<List> {
        self.rules.iter().find_map(|rule| rule.list)
    }

    /// The same tweaks with this measure at a figure, if it can have that one.
    pub fn moved(&self, figure: f64, old: Tweaks) -> Option<Tweaks> {
        let new = self.measure.tweak(figure).ok()?;
        Some(Tweaks {
            gravity: new.gravity.or(old.gravity),
            pressure: new.pressure.or(old.pressure),
            radiation: new.radiation.or(old.radiation),
            temperature: new.temperature.or(old.temperature),
            ..old
        })
    }

    fn name_at(&self, figure: f64) -> String {
        let holds = |rule: &&&Rule| rule.band.as_ref().is_some_and(|band| band.includes(figure));
        match self.list() {
            Some(list) => self.rules.iter().find(holds).map_or(list.neutral(), |rule| &rule.name).to_lowercase(),
            None => self.measure.band_at(figure, self.rules.iter().copied()).replace('-', " "),
        }
    }

    fn bands(&self) -> usize {
        self.knots.len() - 1
    }

    /// From 0 to 1 along the track.
    fn place(&self, figure: f64) -> f32 {
        let passed = self.knots.windows(2).map(|ends| ((figure - ends[0]) / (ends[1] - ends[0])).clamp(0.0, 1.0));
        (passed.sum::<f64>() / self.bands() as f64) as f32
    }

    /// In round steps, some fifty or more to a band.
    fn figure(&self, place: f32) -> f64 {
        let along = f64::from(place.clamp(0.0, 1.0)) * self.bands() as f64;
        let band = (along as usize).min(self.bands() - 1);
        let (from, to) = (self.knots[band], self.knots[band + 1]);
        let step = 10f64.powf(((to - from) / 20.0).log10().floor());
        let figure = ((from + (to - from) * (along - band as f64)) / step).round() * step;
        farside_engine::figure::tidy(figure.clamp(from, to))
    }

    /// Gives back the figure that the handle has been moved to.
    pub fn show(&self, ui: &mut Ui, figure: f64) -> Option<f64> {
        let (whole, response) = ui.allocate_exact_size(vec2(ui.available_width(), 40.0), Sense::CLICK | Sense::DRAG);
        let (track, painter) = (whole.with_max_y(whole.top() + 26.0), ui.painter());
        let held = response.interact_pointer_pos().map(|at| self.figure((at.x - track.left()) / track.width()));
        let figure = held.unwrap_or(figure);
        for (index, ends) in self.knots.windows(2).enumerate() {
            let (name, width) = (self.name_at(ends[0].midpoint(ends[1])), track.width() / self.bands() as f32);
            let part = Rect::from_min_size(track.min + vec2(width * index as f32, 0.0), vec2(width, track.height()));
            let (fill, ink) = if name == self.name_at(figure) {
                (ui.visuals().selection.bg_fill, Color32::WHITE)
            } else {
                (RAISED, MUTED)
            };
            painter.rect_filled(part.shrink2(vec2(1.0, 0.0)), 4.0, fill);
            painter.with_clip_rect(part).text(
                part.center() - vec2(0.0, 3.0),
                Align2::CENTER_CENTER,
                name,
                bold(10.5),
                ink,
            );
            if index > 0 {
                painter.text(
                    part.left_bottom() + vec2(0.0, 3.0),
                    Align2::CENTER_TOP,
                    ends[0],
                    FontId::proportional(10.0),
                    MUTED,
                );
            }
        }
        let handle = pos2(egui::lerp(track.x_range().shrink(1.0), self.place(figure)), track.bottom() - 2.0);
        painter.circle(
            handle,
            6.0,
            if response.hovered() || held.is_some() { TEXT } else { ACCENT },
            Stroke::new(1.5, PANEL),
        );
        response.on_hover_cursor(egui::CursorIcon::ResizeHorizontal);
        held
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use farside_engine::{RulesetId, files::Rulebook};

    #[test]
    fn each_band_has_an_equal_part_of_the_track() {
        let book = Rulebook::with(&[]).unwrap();
        let scale = Scale::of(Measure::Radiation, book.of_game(RulesetId::SteelRift));
        let name = |place| scale.name_at(scale.figure(place));
        assert_eq!([0.1, 0.3, 0.7, 0.8].map(name), ["safe", "hazardous", "very hazardous", "extreme"]);
        assert_eq!([0.0, 4.0, 100.0, 30_000.0, 1e9].map(|figure| scale.place(figure)), [0.0, 0.25, 0.5, 0.75, 1.0]);
    }

    #[test]
    fn each_game_divides_the_track_in_its_own_way() {
        let book = Rulebook::with(&[]).unwrap();
        let scale = Scale::of(Measure::Gravity, book.of_game(RulesetId::Dropzone));
        assert_eq!((&scale.knots[1..3], scale.list()), (&[0.7, 1.3][..], Some(List::Gravity)));
        assert_eq!(scale.name_at(1.0), "earth normal");
    }
}
