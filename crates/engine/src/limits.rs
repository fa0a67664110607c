//! How much a file may ask for. Each is well above real use, and `docs/limits.md` states them all.
//!
//! The range of a single figure is kept by its own type, which cannot be read outside it.

/// A save, a campaign, a study or a file of orders.
pub const LARGEST_FILE_MB: usize = 16;
/// Any other. Each of its mistakes is looked for in its text, so it is kept short enough for that to be quick.
pub const LARGEST_WRITTEN_MB: usize = 2;
/// Brackets within brackets.
pub const DEEPEST_BRACKETS: usize = 64;
/// In characters.
pub const LONGEST_BLURB: usize = 2000;

/// In a scenario, and again among the player's choices.
pub const MOST_RULES: usize = 64;
pub const MOST_HOUSE_RULES: usize = 500;
pub const MOST_OBJECTIVES: usize = 20;
pub const MOST_AREAS: usize = 50;
pub const MOST_ROUNDS: u8 = 50;
/// A world's, and likewise the conditions that it suggests.
pub const MOST_CLIMATES: usize = 32;

/// The lines of one side's list.
pub const MOST_DESIGNS: usize = 60;
pub const MOST_CATALOGS: usize = 16;
/// In one list of a catalogue.
pub const MOST_ENTRIES: usize = 500;

/// Of units, of rules and of markers: more than any scenario and any referee can bring about.
pub const MOST_IN_A_SAVE: usize = 5000;

pub const MOST_DEMO_STEPS: usize = 60;
pub const LONGEST_CAPTION: usize = 400;

/// Why a list is too long, if it is.
pub(crate) fn too_many(what: &str, count: usize, most: usize) -> Option<String> {
    (count > most).then(|| format!("there are {count} {what}; the limit is {most}"))
}

/// Why a text is too long, if it is.
pub fn too_long(text: &str, longest: usize) -> Option<String> {
    (text.chars().count() > longest).then(|| format!("this may have at most {longest} characters"))
}
