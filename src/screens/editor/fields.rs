//! The rows and boxes that figures are typed in.

use crate::hud::widgets::{length, muted, prose};
use crate::settings::{Lengths, lengths};
use bevy_egui::egui::{self, Align, DragValue, Layout, Ui, vec2};
use farside_engine::board::SIDES;
use farside_engine::files;
use farside_engine::geometry::{Bearing, Inches, Point};
use std::ops::RangeInclusive;

const BOX: egui::Vec2 = vec2(68.0, 22.0);
const UNITS: [(&str, f64); 6] =
    [("mm", 1.0 / 25.4), ("cm", 1.0 / 2.54), ("in", 1.0), ("\"", 1.0), ("ft", 12.0), ("'", 12.0)];

/// A name, with its controls at the right. They are added from right to left.
pub fn row<R>(ui: &mut Ui, name: &str, controls: impl FnOnce(&mut Ui) -> R) -> R {
    let shown = ui.allocate_ui_with_layout(
        vec2(ui.available_width(), BOX.y + 2.0),
        Layout::left_to_right(Align::Center),
        |ui| {
            ui.label(name);
            ui.with_layout(Layout::right_to_left(Align::Center), controls).inner
        },
    );
    shown.inner
}

/// A row of buttons, of which one is down. Whether another was picked.
pub fn choose<T: PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    choices: impl IntoIterator<Item = (T, impl Into<String>)>,
) -> bool {
    let shown = ui.horizontal_wrapped(|ui| {
        (ui.spacing_mut().item_spacing, ui.spacing_mut().button_padding.x) = (vec2(4.0, 4.0), 6.0);
        let mut changed = false;
        for (choice, name) in choices {
            let button =
                egui::Button::new(prose(name)).selected(*value == choice).wrap_mode(egui::TextWrapMode::Extend);
            if ui.add(button).clicked() && *value != choice {
                (*value, changed) = (choice, true);
            }
        }
        changed
    });
    shown.inner
}

/// "4.5", "4 1/2" or "11,4 cm", in inches. A bare number is in units of `usual` inches.
fn inches_typed(text: &str, usual: f64) -> Option<f64> {
    let text = text.trim().to_lowercase().replace(',', ".");
    let named = UNITS.into_iter().find_map(|(name, inches)| Some((text.strip_suffix(name)?, inches)));
    let (figure, unit) = named.unwrap_or((&text, usual));
    let value = |word: &str| match word.split_once('/') {
        Some((over, under)) => Some(over.parse::<f64>().ok()? / under.parse::<f64>().ok()?),
        None => word.parse().ok(),
    };
    let sum = match figure.split_whitespace().collect::<Vec<_>>()[..] {
        [only] => value(only)?,
        [whole, part] if part.contains('/') => value(whole)? + value(part)?,
        _ => return None,
    };
    Some(sum * unit).filter(|inches| inches.is_finite())
}

/// Whether it changed. A figure that is already out of its range is left so.
pub fn figure(
    ui: &mut Ui,
    value: &mut f64,
    range: RangeInclusive<f64>,
    dress: impl FnOnce(DragValue) -> DragValue,
) -> bool {
    let mut typed = *value;
    let field = DragValue::new(&mut typed).range(range).clamp_existing_to_range(false).update_while_editing(false);
    ui.add_sized(BOX, dress(field));
    let changed = typed.is_finite() && typed != *value;
    if changed {
        *value = (typed * 1000.0).round() / 1000.0;
    }
    changed
}

/// It is shown in the player's unit, and may be typed in any.
pub fn inches(ui: &mut Ui, value: &mut f64, range: RangeInclusive<f64>) -> bool {
    let (suffix, usual) = if lengths() == Lengths::Inches { (" in", 1.0) } else { (" cm", UNITS[1].1) };
    let (before, words) = (*value, move |inches: f64| ((inches / usual * 100.0).round() / 100.0 + 0.0).to_string());
    // Merely entering the box and leaving it must not round the figure.
    let read = move |text: &str| if text == words(before) { Some(before) } else { inches_typed(text, usual) };
    figure(ui, value, range, |field| {
        field.speed(0.1).suffix(suffix).custom_formatter(move |inches, _| words(inches)).custom_parser(read)
    })
}

pub fn bearing(ui: &mut Ui, value: &mut Bearing) -> bool {
    let mut degrees = value.degrees();
    let changed = figure(ui, &mut degrees, -360.0..=720.0, |field| field.suffix("°").max_decimals(1));
    *value = Bearing::new(degrees);
    changed
}

pub fn text(ui: &mut Ui, value: &mut String) -> bool {
    let field = egui::TextEdit::singleline(value).char_limit(farside_engine::id::LONGEST_NAME);
    ui.add(field.desired_width(ui.available_width()).margin(4)).changed()
}

/// A size of table that is being chosen.
#[derive(Clone, Copy, PartialEq)]
pub struct TableSize {
    pub size: Point,
    /// The one that is wanted. A smaller is used where the table is no whole number of these.
    pub tile: Inches,
}

impl TableSize {
    pub fn tiles(self) -> (Inches, [usize; 2]) {
        let tile = files::Layout::tile_for(self.size, self.tile);
        (tile, files::Layout::counts(self.size, tile))
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let usual = [(24.0, 24.0), (36.0, 36.0), (48.0, 48.0), (72.0, 48.0)];
        choose(ui, &mut self.size, usual.map(|(x, y)| (Point::new(x, y), format!("{}×{}", length(x), length(y)))));
        row(ui, "West to east", |ui| inches(ui, &mut self.size.x, SIDES));
        row(ui, "North to south", |ui| inches(ui, &mut self.size.y, SIDES));
        row(ui, "Tiles", |ui| inches(ui, &mut self.tile.0, farside_engine::board::SMALLEST_TILE..=6.0));
        let (tile, [columns, rows]) = self.tiles();
        let [wide, deep] = [columns, rows].map(|count| length(count as f64 * tile.0));
        ui.label(muted(format!("{columns} × {rows} tiles of {} in make {wide} × {deep}.", tile.0)));
    }
}

#[cfg(test)]
mod tests {
    use super::inches_typed;

    #[test]
    fn a_length_may_be_typed_in_any_unit() {
        for (text, inches) in [("4.5", 4.5), ("4 1/2\"", 4.5), ("25,4 CM", 10.0), ("127mm", 5.0), ("3 ft", 36.0)] {
            assert!((inches_typed(text, 1.0).unwrap() - inches).abs() < 1e-9, "{text}");
        }
        assert_eq!(["", "far", "1/0", "nan", "4 5"].map(|text| inches_typed(text, 1.0)), [None; 5]);
    }
}
