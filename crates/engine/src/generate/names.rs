//! What a generated board and its objectives are called.

use super::{Style, luck::Luck};
use crate::id::misnamed;

const EPITHETS: [&str; 14] = [
    "Broken", "Silent", "Lost", "Far", "Old", "Hollow", "Bitter", "Last", "Pale", "Long", "Sunken", "Red", "Grey",
    "Lonely",
];

struct Words {
    places: &'static [&'static str],
    /// For the objective in the middle, and for those on the flanks.
    hearts: &'static [&'static str],
    flanks: &'static [&'static str],
    blurb: &'static str,
}

fn words(style: Style) -> Words {
    let (places, hearts, flanks, blurb): (&[_], &[_], &[_], _) = match style {
        Style::City => (
            &["Quarter", "District", "Ward", "Terminus"],
            &["Exchange", "Town Hall", "Forum"],
            &["Station", "Market", "Depot"],
            "The streets are the quick way in, and every one of them is a fire lane.",
        ),
        Style::Craters => (
            &["Basin", "Rim", "Scar", "Crater"],
            &["Ice Mine", "Impact Site", "Array"],
            &["Dish", "Lander", "Dig"],
            "The rims hide whoever is behind them, and show whoever is on top.",
        ),
        Style::Dunes => (
            &["Erg", "Drifts", "Sands", "Waste"],
            &["Well", "Crossroads", "Wreck"],
            &["Cache", "Mast", "Still"],
            "The crests give cover, and the soft sand in their lee is slow going.",
        ),
        Style::Ice => (
            &["Shelf", "Floes", "Fracture", "Rafts"],
            &["Deep Bore", "Melt Pool", "Geyser"],
            &["Bore", "Probe", "Camp"],
            "Cracks run out from the middle, between rafts of firm ice.",
        ),
        Style::Jungle => (
            &["Canopy", "Thicket", "Wilds", "Clearing"],
            &["Ziggurat", "Seed Vault", "Field Lab"],
            &["Hide", "Lodge", "Spring"],
            "The growth keeps sight short, and a swamp winds between the sides.",
        ),
        Style::Lava => (
            &["Caldera", "Flows", "Furnace", "Rift"],
            &["Vent", "Smelter", "Crucible"],
            &["Tap", "Forge", "Sluice"],
            "Lava runs out from the vent in the middle, and there are few ways across it.",
        ),
        Style::Mesas => (
            &["Mesas", "Buttes", "Heights", "Badlands"],
            &["Pass", "Relay", "Quarry"],
            &["Lookout", "Claim", "Beacon"],
            "Each mesa commands the ground about it, and has one easy way up.",
        ),
        Style::Platforms => (
            &["Decks", "Gantries", "Rigs", "Moorings"],
            &["Core", "Lift Engine", "Hub"],
            &["Pump", "Dock", "Winch"],
            "Walkways join the decks that matter. The short way is through the air.",
        ),
    };
    Words { places, hearts, flanks, blurb }
}

/// With the world's name, if there is room for it.
pub(super) fn title(style: Style, world: &str, luck: &mut Luck) -> String {
    let short = format!("The {} {}", luck.pick(&EPITHETS), luck.pick(words(style).places));
    Some(format!("{short} of {world}")).filter(|long| misnamed(long).is_none()).unwrap_or(short)
}

pub(super) fn blurb(style: Style, seed: u64) -> String {
    format!("{} Generated from seed {seed}.", words(style).blurb)
}

/// From west to east.
pub(super) fn objectives(style: Style, count: usize, luck: &mut Luck) -> Vec<String> {
    let Words { hearts, flanks, .. } = words(style);
    let (heart, first) = (luck.pick(hearts), luck.below(flanks.len()));
    let name = |index: usize| match index.abs_diff(count / 2) {
        0 => heart.into(),
        out => format!("{} {}", if index < count / 2 { "West" } else { "East" }, flanks[(first + out) % flanks.len()]),
    };
    (0..count).map(name).collect()
}
