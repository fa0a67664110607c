//! The two settings that every mesh and label reads. They hold for the whole process, so that none has to be handed them.

use super::{Lengths, Settings};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static COLOR_SAFE: AtomicBool = AtomicBool::new(false);
static METRIC: AtomicBool = AtomicBool::new(false);

pub(super) fn adopt(settings: Settings) {
    COLOR_SAFE.store(settings.color_safe, Relaxed);
    METRIC.store(settings.lengths == Lengths::Centimetres, Relaxed);
}

pub fn color_safe() -> bool {
    COLOR_SAFE.load(Relaxed)
}

pub fn lengths() -> Lengths {
    if METRIC.load(Relaxed) { Lengths::Centimetres } else { Lengths::Inches }
}

/// The text, with its lengths in the player's unit.
pub fn localized(text: impl Into<String>) -> String {
    lengths().restate(text.into())
}
