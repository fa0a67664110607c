//! The styles of text, and words that several panels use.

use crate::hud::theme::{DANGER, MUTED, bold};
use crate::settings;
use bevy_egui::egui::RichText;
use farside_engine::game::Post;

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

/// It has a sign, so that it does not depend on its colour.
pub fn warning(text: impl std::fmt::Display) -> RichText {
    prose(format!("⚠ {text}")).color(DANGER)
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
