//! The styles of text, and words that several panels use.

use crate::hud::corners::conditions::all_figures;
use crate::hud::theme::{self, ACCENT, DANGER, GOOD, LINE, MARGIN, MUTED, PANEL, TEXT, bold, color};
use crate::play::Atlas;
use crate::{palette, settings};
use bevy_egui::egui::{self, Align2, Color32, Painter, Pos2, Rect, Response, RichText, Sense, Shape, Stroke, Ui, vec2};
use farside_engine::environment::World;
use farside_engine::game::{Berth, Die, Player, Post, Side, Table, UnitId};
use farside_engine::lists::Load;

/// Any text that may give a length, which it then does in the player's unit.
pub fn prose(text: impl Into<String>) -> RichText {
    RichText::new(settings::localized(text))
}

/// As a bare number, in the player's unit.
pub fn length(inches: f64) -> String {
    farside_engine::figure::tidy(settings::lengths().figure(inches)).to_string()
}

pub fn strong(text: impl Into<String>, size: f32) -> RichText {
    prose(text).font(bold(size))
}

pub fn muted(text: impl Into<String>) -> RichText {
    prose(text).small().color(MUTED)
}

pub fn caption(text: &str) -> RichText {
    strong(text.to_uppercase(), 10.5).color(MUTED).extra_letter_spacing(0.8)
}

pub use farside_cli::capitalized as sentence;

pub fn dice(count: u8) -> String {
    format!("{count} {}", if count == 1 { "die" } else { "dice" })
}

/// "the north wall", or "the centre".
pub fn post_in_words(post: Post) -> String {
    post.wall.map_or("the centre".into(), |wall| format!("the {wall} wall"))
}
