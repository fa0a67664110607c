//! The colours that mean something, shared by the table and the HUD. Each is sRGB.

use crate::settings::color_safe;
use farside_engine::game::{Needs, Side, Verb};

pub type Rgb = [u8; 3];

pub const WHITE: Rgb = [244, 246, 250];
pub const GOLD: Rgb = [255, 205, 92];
pub const DANGER: Rgb = [255, 112, 102];
pub const GOOD: Rgb = [126, 224, 160];
pub const ARMOR: Rgb = [190, 206, 226];
pub const STRUCTURE: Rgb = [255, 184, 84];

/// The paint on a side's models. The colour-safe pair differ in lightness, which every eye can see.
pub fn livery(side: Side) -> Rgb {
    let pair = if color_safe() { [[16, 78, 200], [240, 238, 228]] } else { [[44, 112, 214], [214, 62, 40]] };
    pair[side as usize]
}

/// The same, bright enough for text on a dark panel.
pub fn banner(side: Side) -> Rgb {
    let pair = if color_safe() { [[76, 152, 255], [255, 252, 236]] } else { [[110, 178, 255], [255, 138, 104]] };
    pair[side as usize]
}

pub fn travel(verb: Verb) -> Rgb {
    match verb {
        Verb::Jump => [206, 160, 255],
        _ if verb.needs() == Needs::Spot => GOLD,
        _ => [104, 232, 226],
    }
}

/// A colour for each of Solar Destiny's nations. The first three suit Earth, Mars and Jupiter.
pub fn nation(index: usize) -> Rgb {
    const COLORS: [Rgb; 10] = [
        [110, 178, 255],
        [255, 116, 100],
        [255, 176, 72],
        [240, 150, 220],
        [126, 224, 160],
        [222, 216, 200],
        [104, 232, 226],
        [246, 236, 110],
        [190, 160, 255],
        [176, 204, 96],
    ];
    COLORS[index % COLORS.len()]
}
