//! The manual's tables and quoted rules keep up with the formats.

use farside_engine::environment::*;
use farside_engine::files::{Shelf, Source, load_world};
use farside_engine::{board::Ground, game::Family};
use serde::de::DeserializeOwned;
use std::collections::BTreeSet;

const FILES: &str = include_str!("../../../../docs/files.md");
const HOUSE_RULES: &str = include_str!("../../../../docs/house-rules.md");
const WORLDS: &str = include_str!("../../../../docs/worlds.md");

fn examples(page: &str) -> impl Iterator<Item = Source> {
    let texts = page.split("```ron").skip(1).map(|rest| rest.split_once("```").expect("a closing fence").0);
    texts.map(|text| Source::new("example", text))
}

#[test]
fn the_example_house_rules_are_quoted_whole() {
    let shown: Vec<Rule> = examples(HOUSE_RULES).map(|file| file.rule().unwrap()).collect();
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/examples")).unwrap() {
        let rule = Source::read(&file.unwrap().path()).unwrap().rule().unwrap();
        assert!(shown.contains(&rule), "{} differs in docs/house-rules.md", rule.id);
    }
}

#[test]
fn the_table_of_worlds_has_each_world_s_figures() {
    for world in Shelf::Worlds.ids().into_iter().map(|id| load_world(id).unwrap()) {
        let temperatures: Vec<String> = world.temperatures().map(|temperature| temperature.0.to_string()).collect();
        let suggested: Vec<String> = world.suggested.iter().map(|id| format!("`{id}`")).collect();
        let [gravity, pressure, radiation, _] = Measure::ALL.map(|measure| measure.of(&world));
        let (id, temperatures, suggested) = (&world.id, temperatures.join(" / "), suggested.join(", "));
        let row = format!("| `{id}` | {gravity} | {pressure} | {radiation} | {temperatures} | {suggested} |");
        assert!(WORLDS.contains(&row), "docs/worlds.md lacks {row}");
    }
}

/// The variants or the fields of a type, which the parser lists when it is given a wrong one.
fn words_of<T: DeserializeOwned>() -> &'static [&'static str] {
    let listed =
        ["Nonsense", "(nonsense: 0)"].into_iter().find_map(|text| match ron::from_str::<T>(text).err()?.code {
            ron::Error::NoSuchEnumVariant { expected, .. } | ron::Error::NoSuchStructField { expected, .. } => {
                Some(expected)
            }
            _ => None,
        });
    listed.expect("an enum, or a struct that refuses unknown fields")
}

macro_rules! assert_explained {
    ($page:ident: $($kind:ty),*) => {
        let code = $page.split('`').skip(1).step_by(2);
        let used: BTreeSet<&str> = code.flat_map(|code| code.split(|c: char| !c.is_alphanumeric() && c != '_')).collect();
        let missing: Vec<_> = [$(words_of::<$kind>()),*].concat().into_iter().filter(|word| !used.contains(word)).collect();
        assert!(missing.is_empty(), "{} does not mention {missing:?}", stringify!($page));
    };
}

#[test]
fn every_word_of_a_rule_or_a_world_is_in_the_manual() {
    assert_explained!(HOUSE_RULES: Rule, Band, Measure, Equipment, Exposure, Weather, WeatherKind, Filter, Tag);
    assert_explained!(HOUSE_RULES: Modifier, Quantity, Change, WeaponFilter, Family, Effect, Harm, Way, Need);
    assert_explained!(HOUSE_RULES: Hazard, Shape, Placement, EdgeChoice, Motion, Expiry, Phase, When, Step, HazardLook);
    assert_explained!(HOUSE_RULES: GroundRule, Ground, Contact, Patches, List, Landscape);
    assert_explained!(FILES: World, Climate, Sun, Scenic, Relief, Precipitation, Companion, Markings);
}
