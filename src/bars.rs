//! How much of the window the HUD's top and bottom bars hide, in points. The camera and the tags keep clear of it.

use farside_engine::game::{Side, Table};

pub const BOTTOM: f32 = 104.0;
pub const CHIPS_IN_A_ROW: usize = 5;
pub const ROW_HEIGHT: f32 = 34.0;
/// A force with more rows of units than this scrolls.
pub const MOST_ROWS: usize = 3;

/// Beyond the first.
pub fn extra_rows(table: &Table) -> f32 {
    let most = Side::BOTH.map(|side| table.force(side).count()).into_iter().max().unwrap_or(0);
    (most.div_ceil(CHIPS_IN_A_ROW).clamp(1, MOST_ROWS) - 1) as f32
}

pub fn top(table: &Table) -> f32 {
    92.0 + extra_rows(table) * ROW_HEIGHT
}
