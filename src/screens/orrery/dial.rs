//! The date, and the tape that scrubs it.

use crate::hud::theme::{ACCENT, DANGER, LINE, MUTED, TEXT, bold};
use bevy_egui::egui::{self, Align, Align2, FontId, Key, Layout, Sense, Shape, Stroke, TextEdit, Ui, pos2, vec2};
use farside_campaign::space::{Date, Moment};

/// How fast time runs, and how much of it the tape shows.
#[derive(Clone, Copy, PartialEq)]
pub enum Gear {
    Days,
    Months,
    Years,
}

impl Gear {
    fn days_a_second(self) -> f64 {
        [2.0, 30.0, 1000.0][self as usize]
    }

    fn days_a_point(self) -> f64 {
        [0.08, 0.8, 24.0][self as usize]
    }

    /// The dates that have a tick, each with its words if it has any.
    fn ticks(self, first: Date, last: Date) -> Vec<(Date, Option<String>)> {
        let years = first.year()..=last.year();
        let tick = |date: Date, named: bool, words: &str| (date, named.then(|| date.formatted(words)));
        match self {
            Self::Days => (0..=last - first)
                .map(|day| tick(first.plus(day), (first.plus(day) - Date::START) % 5 == 0, "%-d %b"))
                .collect(),
            Self::Months => years
                .flat_map(|year| (1..=12).map(move |month| (Date::first_of(year, month), month)))
                .map(|(date, month)| tick(date, month % 2 == 1, if month == 1 { "%Y" } else { "%b" }))
                .collect(),
            Self::Years => years.map(|year| tick(Date::first_of(year, 1), year % 5 == 0, "%Y")).collect(),
        }
    }
}

pub struct Dial {
    pub now: Moment,
    pub playing: bool,
    pub gear: Gear,
    /// While a date is being typed.
    typed: Option<String>,
}

impl Default for Dial {
    fn default() -> Self {
        Self { now: Date::START.into(), playing: false, gear: Gear::Months, typed: None }
    }
}

impl Dial {
    pub fn run(&mut self, seconds: f64) {
        self.wind(seconds * self.gear.days_a_second());
        self.playing &= self.now.date() < Date::LAST;
    }

    fn wind(&mut self, days: f64) {
        self.now = Moment(self.now.plus(days).0.clamp(Moment::from(Date::FIRST).0, Moment::from(Date::LAST).0));
    }

    pub fn show(&mut self, ui: &mut Ui) {
        if !ui.ctx().egui_wants_keyboard_input() {
            let presses = |key| ui.input(|input| input.num_presses(key)) as f64;
            self.playing ^= presses(Key::Space) > 0.0;
            self.wind((presses(Key::ArrowRight) - presses(Key::ArrowLeft)) * [1.0, 10.0, 365.0][self.gear as usize]);
        }
        ui.horizontal_centered(|ui| {
            let play = egui::Button::new(if self.playing { "Pause" } else { "▶ Play" }).min_size(vec2(64.0, 30.0));
            self.playing ^= ui.add(play).on_hover_text("Space. The arrow keys step the date.").clicked();
            self.field(ui);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if ui.add_enabled(self.now != Date::START.into(), egui::Button::new("Back to 3500")).clicked() {
                    (self.now, self.playing) = (Date::START.into(), false);
                }
                for (gear, name) in [(Gear::Years, "Years"), (Gear::Months, "Months"), (Gear::Days, "Days")] {
                    ui.selectable_value(&mut self.gear, gear, name);
                }
                self.tape(ui);
            });
        });
    }

    fn field(&mut self, ui: &mut Ui) {
        let mut text = self.typed.take().unwrap_or_else(|| self.now.date().to_string());
        let ink = if text.parse::<Date>().is_ok() { ACCENT } else { DANGER };
        let field = TextEdit::singleline(&mut text).font(bold(15.0)).text_color(ink).char_limit(10).margin(5);
        let field = ui.add(field.desired_width(104.0)).on_hover_text("Type any date, as YYYY-MM-DD");
        if let (true, Ok(date)) = (field.changed(), text.parse::<Date>()) {
            (self.now, self.playing) = (date.into(), false);
        }
        self.typed = field.has_focus().then_some(text);
    }

    fn tape(&mut self, ui: &mut Ui) {
        let (response, painter) = ui.allocate_painter(vec2(ui.available_width(), 34.0), Sense::CLICK | Sense::DRAG);
        let (rect, scale) = (response.rect, self.gear.days_a_point());
        let clicked = response.interact_pointer_pos().filter(|_| response.clicked());
        let points = clicked.map_or(-response.drag_delta().x, |at| at.x - rect.center().x);
        if points != 0.0 {
            self.playing = false;
            self.wind(f64::from(points) * scale);
        }
        response.on_hover_cursor(egui::CursorIcon::ResizeHorizontal);
        painter.rect_filled(rect, 5.0, ui.visuals().extreme_bg_color);
        let [first, last] = [-0.5, 0.5].map(|side| self.now.plus(side * f64::from(rect.width()) * scale).date());
        for (date, words) in self.gear.ticks(first, last) {
            let x = rect.center().x - (self.now.days_since(date) / scale) as f32;
            let (height, ink) = if words.is_some() { (11.0, MUTED) } else { (6.0, LINE) };
            painter.vline(x, rect.bottom() - height..=rect.bottom(), Stroke::new(1.0, ink));
            if let Some(words) = words.filter(|_| rect.shrink(18.0).x_range().contains(x)) {
                let ink = if words.parse::<i16>().is_ok() { TEXT } else { MUTED };
                painter.text(
                    pos2(x, rect.bottom() - 12.0),
                    Align2::CENTER_BOTTOM,
                    words,
                    FontId::proportional(11.0),
                    ink,
                );
            }
        }
        let tip = rect.center_top();
        painter.vline(tip.x, rect.bottom() - 11.0..=rect.bottom(), Stroke::new(2.0, ACCENT));
        painter.add(Shape::convex_polygon(
            vec![tip + vec2(-6.0, 0.0), tip + vec2(6.0, 0.0), tip + vec2(0.0, 8.0)],
            ACCENT,
            Stroke::NONE,
        ));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_stops_at_the_end_of_the_calendar() {
        let mut dial = Dial { now: Date::LAST.plus(-10).into(), playing: true, ..Dial::default() };
        dial.run(1.0);
        assert_eq!((dial.now.date(), dial.playing), (Date::LAST, false));
    }
}
