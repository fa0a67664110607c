use super::*;
use farside_engine::{RulesetId, files::load_rule};
use serde_json::json;

fn survey(options: &[&str]) -> Value {
    farside(&[&["world", "--json"], options].concat()).exits(0).json()
}

fn bands(survey: &Value) -> [&str; 4] {
    ["atmosphere", "gravity", "radiation", "temperature"].map(|key| survey[key].as_str().unwrap())
}

fn rules_in_play(options: &[&str]) -> Vec<String> {
    let Launch::Play { session, .. } = farside(&[&["play", PLAIN], options].concat()).launch else { panic!("no game") };
    session.game().table().stage.rules.iter().map(|rule| rule.id.to_string()).collect()
}

#[test]
fn a_world_gives_its_bands_and_distances() {
    let (walk, very_low) = (json!([12, 10, 8, 6]), (json!([14, 12, 10, 8]), json!([7, 6, 5, 4])));
    let (low, standard) = ((walk.clone(), json!([6, 5, 4, 3])), (json!([10, 8, 6, 4]), Value::Null));
    let heavy = (json!([5, 4, 3, 2]), Value::Null);
    for (world, expected, moves, (jump, without_jets), flight) in [
        ("earth", ["average", "standard", "safe", "moderate"], &walk, &standard, json!(12)),
        ("mars", ["thin", "low", "safe", "moderate"], &walk, &low, json!(10)),
        ("mercury", ["insubstantial", "low", "safe", "extreme-heat"], &walk, &low, Value::Null),
        ("titan", ["thick", "very-low", "safe", "extreme-cold"], &walk, &very_low, json!(18)),
        ("io", ["insubstantial", "very-low", "extreme", "cold"], &walk, &very_low, Value::Null),
        ("jupiter", ["average", "heavy", "safe", "moderate"], &json!([11, 9, 7, 5]), &heavy, json!(6)),
    ] {
        let survey = survey(&[world]);
        assert_eq!(bands(&survey), expected);
        let distances = ["move", "jump", "jump_without_jets", "flight"].map(|key| survey.get(key).unwrap());
        assert_eq!(distances, [moves, jump, without_jets, &flight], "{world}");
    }
}

#[test]
fn figures_start_from_earth_and_may_be_negative() {
    assert_eq!(bands(&survey(&["--temperature-c", "-150"])), ["average", "standard", "safe", "extreme-cold"]);
    let invented = survey(&["--gravity", "1.31", "--pressure-kpa", "59.9", "--radiation-msv", "4"]);
    assert_eq!((bands(&invented), &invented["flight"]), (["thin", "heavy", "hazardous", "moderate"], &json!(2)));
    let shaded = survey(&["--temperature-c", "50", "--shade-c", "-100"]);
    assert_eq!([&shaded["temperature"], &shaded["shade"]], ["high-heat", "cold"]);
    assert_eq!(survey(&["luna", "--temperature-c", "0"])["shade"], Value::Null);
    assert_eq!(survey(&["mars", "--climate", "polar"])["temperature"], "cold");
    assert_eq!(survey(&["mars", "--without", "thin-atmosphere"])["flight"], 14);
}

#[test]
fn an_impossible_figure_is_a_bad_call_and_an_unknown_climate_is_named() {
    for (option, figure) in
        [("--gravity", "-1"), ("--gravity", "NaN"), ("--pressure-kpa", "1,5"), ("--temperature-c", "-300")]
    {
        assert_has(&farside(&["world", option, figure]).exits(2).err, option);
    }
    assert_has(&farside(&["world", "mars", "--climate", "pole"]).exits(1).err, "`polar`");
}

#[test]
fn the_text_says_what_is_barred_disabled_and_suggested() {
    let io = farside(&["world", "io", "--with", "quakes"]).exits(0).out;
    assert_has_all(
        &io,
        &["36000 mSv a day: extreme", "Heavy Tanks", "Target Designators, Smart", "  quakes: ", "lava-flows"],
    );
    assert_has_all(&farside(&["world", "mercury"]).out, &["in shade, -170 °C: extreme-cold", "noon: 430 °C"]);
    assert_has(&farside(&["world", "eris"]).out, "0.1 g");
}

#[test]
fn an_invented_world_is_written_and_found_by_its_name() {
    let folder = Folder::new("invented");
    let path = folder.path("worlds/rime.ron");
    folder.farside(&["world", "--gravity", "0.5", "--temperature-c", "-120", "--with", "quakes", "-o", &path]).exits(0);
    let survey = folder.farside(&["world", "rime", "--json"]).exits(0).json();
    assert_eq!((bands(&survey), &survey["suggested"]), (["average", "low", "safe", "cold"], &json!(["quakes"])));
    assert_has(
        &folder.farside(&["run", PLAIN, "--world", "rime", "--sides", "human,human"]).exits(0).out,
        "Rime: 0.5 g",
    );
    assert_has(&folder.farside(&["list", "worlds"]).exits(0).out, "\nrime ");
    assert_has(&folder.farside(&["check", "rime"]).exits(0).out, "a valid world");

    let before = folder.farside(&["show", "rime"]).exits(0).out;
    folder.farside(&["world", "rime", "--gravity", "2", "-o", &path]).exits(2);
    assert_eq!(fs::read_to_string(path).unwrap(), before);
}

#[test]
fn a_copy_of_any_world_or_rule_plays_as_the_original() {
    let folder = Folder::new("copies");
    for (shelf, option) in [("worlds", "--world"), ("rules", "--with")] {
        for entry in farside(&["list", shelf, "--json"]).json().as_array().unwrap() {
            let id = entry["id"].as_str().unwrap();
            if load_rule(id).is_ok_and(|rule| !rule.suits(RulesetId::SteelRift)) {
                continue;
            }
            let copy = folder.write("copy.ron", farside(&["show", id]).out);
            let round = |name| {
                let call = ["run", PLAIN, "--sides", "human,human", "--seed", "1", option, name];
                with_input(&call, "done\ndone\n", false).exits(0).out
            };
            assert_eq!(round(&copy), round(id));
        }
    }
}

#[test]
fn a_game_takes_the_same_options_but_a_save_takes_none() {
    assert_eq!(rules_in_play(&["--gravity", "2", "--shade-c", "-120"]), ["heavy-gravity", "cold"]);
    assert_eq!(rules_in_play(&["--climate", "desert"]), ["high-heat"]);
    let save = Folder::new("world-options").path("game.ron");
    on_the_plain(&["--save", &save], "");
    for option in ["--gravity", "--pressure-kpa", "--radiation-msv", "--temperature-c", "--shade-c", "--climate"] {
        assert_has(&farside(&["run", &save, option, "1"]).exits(2).err, option);
    }
    assert_has(&farside(&["play", &save, "--roll-conditions"]).exits(2).err, "--roll-conditions");
}

#[test]
fn odds_follow_the_world() {
    let defence = |options: &[&str]| {
        let odds = farside(&[&["odds", "heavy:autocannon", "medium", "--json"], options].concat()).exits(0).json();
        odds["shots"][0]["defence"]["value"].as_f64()
    };
    assert_eq!(defence(&["--temperature-c", "-150"]), Some(4.0));
    assert_eq!(defence(&["--temperature-c", "-150", "--exposed"]), Some(5.0));
    assert_eq!(defence(&["--temperature-c", "-149", "--exposed"]), Some(4.0));
    assert_has(
        &farside(&["odds", "las-wing-attack", "medium", "--pressure-kpa", "0"]).exits(0).err,
        "could not be fielded",
    );
}

#[test]
fn rolled_conditions_follow_the_seed_and_are_named() {
    let mut seen = std::collections::BTreeSet::new();
    for seed in (0..20).map(|seed| seed.to_string()) {
        let options = ["--roll-conditions", "--seed", &seed, "--without", "lightning"];
        let (rules, told) = (rules_in_play(&options), farside(&[&["world"], &options[..]].concat()).exits(0).err);
        assert!(!rules.is_empty());
        rules.iter().for_each(|rule| assert_has(&told, rule));
        seen.extend(rules);
    }
    assert_eq!(Vec::from_iter(seen), ["dust-storm", "precipitation", "quakes"]);
}

#[test]
fn set_up_names_what_a_world_takes_away_and_offers_a_force_that_loses_nothing() {
    let set_up = |forces: &str| on_the_plain(&["--world", "io", "--forces", forces], "").err;
    let told = farside(&["run", RANGE, "--world", "io", "--sides", "human,human"]).exits(0).err;
    assert_has_all(
        &told,
        &["Train (", "Lift (", "is left out", "Eye cannot use its Target Designator", "Sky cannot be called"],
    );

    let told = set_up("sky-cavalry,");
    let offered = told.split("--forces ").nth(1).unwrap().lines().next().unwrap();
    assert!(offered.ends_with(','), "{offered}");
    assert!(!set_up(offered).contains("left out"));
    assert_has(
        &farside(&["run", RANGE, "--world", "titan", "--sides", "human,human"]).exits(0).err,
        "Lift-A takes at least 1 damage",
    );
}

#[test]
fn a_world_that_empties_a_side_stops_the_game_and_names_other_forces() {
    let walker = r#"Hev(name: "Maul", class: Heavy, weapons: ["autocannon"], at: (30, 8))"#;
    let text = fs::read_to_string(PLAIN).unwrap().replace(walker, r#"Support(name: "Swift", kind: "las-wing-attack")"#);
    let scenario = Folder::new("emptied").write("flyers.ron", text);
    let told = farside(&["run", &scenario, "--world", "luna"]).exits(1).err;
    assert_has_all(&told, &["flyers.ron:15:", "Red with nothing on the table"]);
    let forces = format!(",{}", told.split_whitespace().last().unwrap());
    farside(&["run", &scenario, "--world", "luna", "--forces", &forces, "--sides", "human,human"]).exits(0);
}

#[test]
fn the_map_shows_shade_and_special_ground_and_each_unit_its_temperature() {
    let out = on_the_plain(&["--world", "luna", "--with", "lava-flows", "--with", "unstable-terrain"], "map\n").out;
    assert_has_all(&out, &["! ! ? ? ", "././././", "\n!  lava", "\n?  unstable ground", "\n/  shade, at -130 °C"]);
    let line = |name: &str| out.lines().find(|line| line.starts_with(name)).unwrap();
    assert_has(line("[1] Anvil"), "120 °C in the sun");
    assert_has(line("(2) Maul"), "-130 °C in shade");
    let plain = on_the_plain(&[], "map\nunits\n").out;
    assert!(!["./", "shade", "lava", "in the sun"].iter().any(|word| plain.contains(word)), "{plain}");
}

#[test]
fn a_scenario_finds_a_world_and_a_force_in_the_players_folder() {
    let folder = Folder::new("own-world");
    folder.write("worlds/cinder.ron", r#"World(version: 1, id: "cinder", name: "Cinder")"#);
    folder.write("forces/mine.ron", farside(&["show", "line-company"]).out);
    let scenario = r#"Scenario(version: 1, name: "Own", ruleset: SteelRift, world: "Cinder", mission: "attrition",
        board: (tile: 12, rows: ["...", "...", "..."]), deployment: Edges(South), sides: [(force: "mine"), (force: "mine")])"#;
    folder.write("scenarios/own.ron", scenario);
    assert_has(&folder.farside(&["check", "own"]).exits(0).out, "a valid scenario");
    assert_has(&folder.farside(&["run", "own", "--sides", "human,human"]).exits(0).out, "Cinder");
}
