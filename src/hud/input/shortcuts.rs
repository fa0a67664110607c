//! Every key of a game. The key handler and the sheet that lists them both read this one table.

use crate::hud::widgets::{caption, strong};
use bevy::prelude::Vec2;
use bevy_egui::egui::{self, Key, RichText, Ui};

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    /// Counted from 0 along the unit's buttons.
    Order(usize),
    NextUnit,
    Finish,
    Skip,
    Undo,
    Save,
    Cancel,
    Hint,
    Ruler,
    Forecast,
    Referee,
    Replay,
    StepBack,
    StepOn,
    Overhead,
    Home,
    Help,
    Settings,
    /// Right and down.
    Pan(Vec2),
    /// Round and up.
    Orbit(Vec2),
    Zoom(f32),
}

pub struct Shortcut {
    /// With Ctrl, or Cmd on a Mac.
    pub chord: bool,
    pub keys: &'static [(Key, Command)],
    does: &'static str,
}

const fn plain(keys: &'static [(Key, Command)], does: &'static str) -> Shortcut {
    Shortcut { chord: false, keys, does }
}

pub const SHORTCUTS: &[Shortcut] = {
    use Command::*;
    &[
        plain(
            &[
                (Key::Num1, Order(0)),
                (Key::Num2, Order(1)),
                (Key::Num3, Order(2)),
                (Key::Num4, Order(3)),
                (Key::Num5, Order(4)),
                (Key::Num6, Order(5)),
                (Key::Num7, Order(6)),
                (Key::Num8, Order(7)),
                (Key::Num9, Order(8)),
            ],
            "Choose an order",
        ),
        plain(&[(Key::N, NextUnit)], "Select the next unit"),
        plain(&[(Key::Enter, Finish)], "Finish the unit or the activation; pass"),
        plain(&[(Key::Space, Skip)], "Skip the animations"),
        plain(&[(Key::Escape, Cancel)], "Cancel, or else open the menu"),
        Shortcut { chord: true, keys: &[(Key::Z, Undo)], does: "Undo" },
        Shortcut { chord: true, keys: &[(Key::S, Save)], does: "Save" },
        plain(&[(Key::I, Hint)], "Ask for a hint"),
        plain(&[(Key::M, Ruler)], "Ruler"),
        plain(&[(Key::V, Forecast)], "Forecast"),
        plain(&[(Key::G, Referee)], "Referee mode"),
        plain(&[(Key::L, Replay)], "Replay timeline"),
        plain(&[(Key::J, StepBack), (Key::K, StepOn)], "In a replay: an order back, or on"),
        plain(
            &[(Key::W, Pan(Vec2::NEG_Y)), (Key::A, Pan(Vec2::NEG_X)), (Key::S, Pan(Vec2::Y)), (Key::D, Pan(Vec2::X))],
            "Pan",
        ),
        plain(
            &[
                (Key::ArrowUp, Pan(Vec2::NEG_Y)),
                (Key::ArrowLeft, Pan(Vec2::NEG_X)),
                (Key::ArrowDown, Pan(Vec2::Y)),
                (Key::ArrowRight, Pan(Vec2::X)),
            ],
            "Pan",
        ),
        plain(&[(Key::Q, Orbit(Vec2::NEG_X)), (Key::E, Orbit(Vec2::X))], "Orbit left, or right"),
        plain(&[(Key::R, Orbit(Vec2::Y)), (Key::F, Orbit(Vec2::NEG_Y))], "Orbit up, or down"),
        plain(&[(Key::Plus, Zoom(1.0)), (Key::Equals, Zoom(1.0)), (Key::Minus, Zoom(-1.0))], "Zoom"),
        plain(&[(Key::T, Overhead)], "Top-down view"),
        plain(&[(Key::H, Home)], "Home view"),
        plain(&[(Key::F1, Help)], "How to play"),
        plain(&[(Key::F2, Settings)], "Settings, and this sheet"),
    ]
};

const GESTURES: [(&str, &str); 9] = [
    ("Click", "Select a unit, move it, or attack"),
    ("Press and drag", "At a destination: set the facing"),
    ("Drag your unit", "Carry it to its place"),
    ("Hold Ctrl", "Point through models, to turn on the spot"),
    ("Right-click", "Cancel"),
    ("Drag", "Orbit. Also right-drag, or scroll sideways"),
    ("Shift+drag", "Pan. Also middle-drag, or Shift+scroll"),
    ("Scroll, or pinch", "Zoom"),
    ("Point", "See what an order or a figure means"),
];

impl Shortcut {
    fn label(&self) -> String {
        let name = |(key, _): &(Key, Command)| match key {
            Key::ArrowUp => "↑",
            Key::ArrowLeft => "←",
            Key::ArrowDown => "↓",
            Key::ArrowRight => "→",
            _ => key.symbol_or_name(),
        };
        let names: Vec<&str> = self.keys.iter().map(name).collect();
        let keys = match names[..] {
            [first, _, _, _, .., last] => format!("{first} to {last}"),
            _ => names.join("  "),
        };
        if self.chord { format!("Ctrl+{keys}") } else { keys }
    }
}

impl Command {
    /// A button's tooltip, which ends with the key that does the same.
    pub fn hint(self, text: &str) -> String {
        let bound = SHORTCUTS.iter().find_map(|shortcut| {
            let (key, _) = shortcut.keys.iter().find(|(_, command)| *command == self)?;
            Some(format!(" ({}{})", if shortcut.chord { "Ctrl+" } else { "" }, key.symbol_or_name()))
        });
        format!("{text}{}", bound.unwrap_or_default())
    }
}

fn list(ui: &mut Ui, title: &str, rows: impl Iterator<Item = (String, &'static str)>) {
    ui.label(caption(title));
    ui.spacing_mut().interact_size.y = 15.0;
    egui::Grid::new(title).num_columns(2).spacing([12.0, 3.0]).show(ui, |ui| {
        for (input, does) in rows {
            ui.label(strong(input, 12.0));
            ui.add(egui::Label::new(RichText::new(does).small()).wrap());
            ui.end_row();
        }
    });
}

pub fn keys(ui: &mut Ui) {
    list(ui, "Keys", SHORTCUTS.iter().map(|shortcut| (shortcut.label(), shortcut.does)));
}

pub fn gestures(ui: &mut Ui) {
    list(ui, "Mouse", GESTURES.into_iter().map(|(input, does)| (input.into(), does)));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_has_two_meanings() {
        let bound = SHORTCUTS.iter().flat_map(|shortcut| shortcut.keys.iter().map(|(key, _)| (shortcut.chord, *key)));
        let bound: Vec<_> = bound.collect();
        assert!(bound.iter().enumerate().all(|(index, key)| !bound[..index].contains(key)));
    }

    #[test]
    fn the_sheet_and_the_tooltips_name_the_keys_that_are_bound() {
        assert_eq!(SHORTCUTS[0].label(), "1 to 9");
        assert_eq!(Command::Undo.hint("Undo"), "Undo (Ctrl+Z)");
    }
}
