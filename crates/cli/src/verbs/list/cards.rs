//! Dropzone Commander's units and their weapons, as their cards have them.

use super::Entry;
use farside_engine::RulesetId;
use farside_engine::dropzone::Catalog;
use farside_engine::dropzone::catalog::{StatCard, UnitEntry};
use serde_json::{Value, json};

pub fn units(catalog: &Catalog) -> Vec<Entry> {
    catalog.units.iter().map(unit).collect()
}

fn unit(UnitEntry { card, dp, .. }: &UnitEntry) -> Entry {
    let StatCard { points, squad, speed, armour, kind, category, .. } = card;
    let extras = [("CM ", &card.cm), ("", &card.special), ("carries ", &card.capacity)];
    let extras = extras.iter().filter(|(_, text)| !text.is_empty()).map(|(lead, text)| format!("; {lead}{text}"));
    let summary = format!(
        "{points} pts each, squad of {squad}, {category}, {kind}, Move {speed}, Armour {armour}, {dp} DP{}",
        extras.collect::<String>()
    );
    let weapons = card.weapons.iter().map(|weapon| json!({ "name": weapon.name, "stats": weapon.stats }));
    let figures = json!({
        "army": card.army,
        "kind": kind,
        "category": category.to_string(),
        "points": points,
        "squad": squad,
        "move": speed,
        "cm": card.cm,
        "armour": armour,
        "dp": dp,
        "special": card.special,
        "size": card.size,
        "capacity": card.capacity,
        "weapons": weapons.collect::<Value>(),
    });
    Entry { id: card.id.to_string(), name: card.name.clone(), summary, ruleset: Some(RulesetId::Dropzone), figures }
}

/// Once for each unit that carries it, since each card has its own figures.
pub fn weapons(catalog: &Catalog) -> Vec<Entry> {
    let carried = catalog.units.iter().flat_map(|UnitEntry { card, profile, .. }| {
        card.weapons.iter().zip(&profile.weapons).map(move |(weapon, read)| Entry {
            id: read.id.to_string(),
            name: weapon.name.clone(),
            summary: format!("{} (on {})", weapon.stats, card.id),
            ruleset: Some(RulesetId::Dropzone),
            figures: json!({ "unit": card.id, "stats": weapon.stats }),
        })
    });
    let mut entries: Vec<Entry> = carried.collect();
    entries.dedup_by(|one, other| one.summary == other.summary && one.id == other.id);
    entries
}
