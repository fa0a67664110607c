//! The sixteen worlds, and which rules are in force where.

use crate::support::*;
use farside_engine::RulesetId::SteelRift;
use farside_engine::environment::{Measure, Rule, listed};
use farside_engine::files::{Options, Rulebook, Shelf, Survey, catalog, load_rule, load_world, survey};
use std::collections::BTreeSet;

/// The id, then g, kPa, mSv a day, °C in the sun and any shade, each with its band, and then what is suggested.
pub const WORLDS: [&str; 16] = [
    "mercury: 0.377 low, 0 insubstantial, 2 safe, 330 extreme-heat, -170 extreme-cold; magnetic-storm meteors",
    "venus: 0.905 standard, 75 average, 0.02 safe, 40 moderate; floating-platforms acid-clouds high-winds lightning",
    "earth: 1 standard, 101.3 average, 0.007 safe, 15 moderate; precipitation dust-storm quakes lightning",
    "luna: 0.165 very-low, 0 insubstantial, 1.4 safe, 120 high-heat, -130 cold; meteors",
    "mars: 0.379 low, 0.61 thin, 0.7 safe, -60 moderate; dust-storm unstable-terrain",
    "jupiter: 2.5 heavy, 118 average, 1 safe, -95 moderate; floating-platforms lightning high-winds",
    "io: 0.183 very-low, 0 insubstantial, 36000 extreme, -143 cold; lava-flows quakes magnetic-storm",
    "europa: 0.134 very-low, 0 insubstantial, 5400 very-hazardous, -171 extreme-cold; quakes unstable-terrain",
    "ganymede: 0.146 very-low, 0 insubstantial, 80 hazardous, -163 extreme-cold; magnetic-storm",
    "callisto: 0.126 very-low, 0 insubstantial, 0.1 safe, -139 cold; meteors",
    "saturn: 1.065 standard, 100 average, 1 safe, -139 cold; floating-platforms very-high-winds lightning",
    "titan: 0.138 very-low, 147 thick, 0.01 safe, -179 extreme-cold; precipitation unstable-terrain",
    "uranus: 0.886 standard, 100 average, 1 safe, -197 extreme-cold; floating-platforms high-winds",
    "neptune: 1.137 standard, 100 average, 1 safe, -201 extreme-cold; floating-platforms extreme-winds",
    "triton: 0.0794 very-low, 0.0014 insubstantial, 1 safe, -235 extreme-cold; unstable-terrain",
    "eris: 0.084 very-low, 0 insubstantial, 1.5 safe, -231 extreme-cold; ",
];

pub fn ids() -> impl Iterator<Item = &'static str> {
    WORLDS.into_iter().map(|line| line.split_once(':').unwrap().0)
}

fn on(world: &str) -> Options {
    Options { world: Some(world.into()), ..Options::default() }
}

fn readings(survey: &Survey) -> Vec<String> {
    survey.readings.iter().map(|reading| format!("{} {}", reading.figure, reading.band)).collect()
}

fn in_force(options: &Options) -> Vec<String> {
    options.conditions(SteelRift).unwrap().rules.iter().map(|file| file.rule.id.to_string()).collect()
}

#[test]
fn each_world_has_its_figures_bands_and_suggestions() {
    for (id, expected) in ids().zip(WORLDS) {
        let survey = survey(&on(id), catalog()).unwrap();
        let suggested: Vec<&str> = survey.conditions.world.suggested.iter().map(|rule| rule.as_str()).collect();
        assert_eq!(format!("{id}: {}; {}", readings(&survey).join(", "), suggested.join(" ")), expected);
    }
}

#[test]
fn three_worlds_have_a_second_climate_and_six_are_toxic() {
    let mut climates = Vec::new();
    for world in ids().map(|id| load_world(id).unwrap()) {
        for climate in &world.climates {
            let options = Options { climate: Some(climate.id.to_string()), ..on(world.id.as_str()) };
            let survey = survey(&options, catalog()).unwrap();
            climates.push(format!("{} {}: {}", world.id, climate.id, readings(&survey)[3..].join(", ")));
        }
    }
    let expected = [
        "mercury noon: 430 extreme-heat, -170 extreme-cold",
        "earth desert: 52 high-heat, 40 moderate",
        "mars polar: -125 cold",
    ];
    assert_eq!(climates, expected);
    let toxic = ids().filter(|id| load_world(id).unwrap().toxic);
    assert_eq!(listed(toxic, "and"), "venus, jupiter, saturn, titan, uranus and neptune");
    assert_says(alone(hev("A", "Light")).world("mars").climate("poler").problems(), "did you mean `polar`");
}

#[test]
fn a_world_brings_the_rules_of_its_bands_and_none_of_its_suggestions() {
    assert!(in_force(&on("venus")).is_empty());
    assert_eq!(in_force(&on("luna")), ["very-low-gravity", "insubstantial-atmosphere", "cold", "high-heat"]);
    assert_eq!(in_force(&on("io"))[2..5], ["hazardous-radiation", "very-hazardous-radiation", "extreme-radiation"]);
}

#[test]
fn each_of_the_twenty_six_rules_can_be_asked_for_and_switched_off_alone() {
    let rules: Vec<&str> =
        Shelf::Rules.ids().into_iter().filter(|id| load_rule(id).unwrap().home() == SteelRift).collect();
    assert_eq!(rules.len(), 26);
    for id in rules {
        let asked = Options { with: vec![id.into()], ..Options::default() };
        assert!(in_force(&asked).contains(&id.to_owned()), "{id}");
        for world in ids() {
            let all = Options { with: vec!["quakes".into(), "high-winds".into()], ..on(world) };
            let mut others = in_force(&all);
            others.retain(|other| other != id);
            assert_eq!(in_force(&Options { without: vec![id.into()], ..all }), others, "{world} without {id}");
        }
    }
}

#[test]
fn a_survey_gives_distances_bars_and_the_caveat_under_a_tenth_of_a_g() {
    let of = |world| survey(&on(world), catalog()).unwrap();
    let (jupiter, mars, europa) = (of("jupiter"), of("mars"), of("europa"));
    assert_eq!((jupiter.moves, jupiter.jumps), ([11.0, 9.0, 7.0, 5.0], Some([5.0, 4.0, 3.0, 2.0])));
    assert_eq!((jupiter.jumps_without_jets, mars.jumps_without_jets), (None, Some([6.0, 5.0, 4.0, 3.0])));
    assert_eq!(
        [&jupiter, &mars, &of("titan"), &europa].map(|survey| survey.flight),
        [Some(6.0), Some(10.0), Some(18.0), None]
    );
    assert_eq!(of("luna").barred, ["LAS-Wing Attack Squadron", "LAS-Wing Transport Squadron"]);
    assert_eq!([mars.barred.len(), of("ganymede").barred.len(), europa.barred.len()], [0, 2 + 3, 2 + 3 + 4]);
    for (g, caveats) in [(0.1, 0), (0.099, 1)] {
        let options = Options { tweaks: Measure::Gravity.tweak(g).unwrap(), ..Options::default() };
        assert_eq!(survey(&options, catalog()).unwrap().caveats.len(), caveats, "{g} g");
    }
}

#[test]
fn rolled_conditions_are_never_none_and_come_from_those_that_the_world_suggests() {
    let book = Rulebook::with(&[]).unwrap();
    let special: BTreeSet<_> = book.special_conditions(SteelRift).map(|rule: &Rule| rule.id.clone()).collect();
    for world in ids().map(|id| load_world(id).unwrap()) {
        let rolls: Vec<_> = (0..200).map(|seed| book.roll(SteelRift, &world, seed)).collect();
        assert!(rolls.iter().all(|roll| !roll.is_empty()) && rolls[7] == book.roll(SteelRift, &world, 7));
        let suggested: BTreeSet<_> = world.suggested.iter().cloned().collect();
        let seen: BTreeSet<_> = rolls.into_iter().flatten().collect();
        assert_eq!(&seen, if suggested.is_empty() { &special } else { &suggested }, "{}", world.id);
    }
}
