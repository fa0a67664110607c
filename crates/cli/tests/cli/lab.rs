//! `farside sim`.

use super::*;

fn sim(options: &[&str]) -> Ran {
    farside(&[&["sim", "venus-platforms", "--sides", "random,random"], options].concat())
}

#[test]
fn wins_are_counted_by_player_and_by_seat() {
    let study =
        farside(&["sim", PLAIN, "--games", "4", "--seed", "0", "--sides", "random,veteran", "--json"]).exits(0).json();
    let sum = |key: &str| study[key].as_array().unwrap().iter().map(|count| count.as_u64().unwrap()).sum::<u64>();
    let draws = study["draws"].as_u64().unwrap();
    assert_eq!((study["games"].as_u64(), sum("wins") + draws, sum("wins_by_seat") + draws), (Some(4), 4, 4));
    assert!(study["wins"][1].as_u64() > study["wins"][0].as_u64() && study["orders"].as_u64() > Some(0));
}

#[test]
fn ranges_that_were_run_apart_merge_into_the_whole() {
    let folder = Folder::new("lab-merge");
    let [early, late] = ["early", "late.json"].map(|name| folder.path(name));
    sim(&["--seed", "0", "--games", "3", "-o", &early]).exits(0);
    sim(&["--seed", "3", "--games", "2", "-o", &late]).exits(0);
    let merged = farside(&["sim", "--merge", &late, &early, "--json"]).exits(0).json();
    assert_eq!(merged, sim(&["--seed", "0", "--games", "5", "--threads", "2", "--json"]).exits(0).json());
    assert_has(&farside(&["sim", "--merge", &early, &early]).exits(1).err, "game 0 would be counted twice");
    assert_has(&farside(&["sim", "--merge", &early, &late, "-o", &late]).exits(2).err, "is an input");
    let cut = folder.write("cut.json", &fs::read(&late).unwrap()[..300]);
    assert_has(&farside(&["sim", "--merge", &cut]).exits(1).err, "cut.json:1:300: this study is damaged");
}

#[test]
fn a_game_of_a_study_is_the_game_that_run_plays_with_its_seed() {
    let folder = Folder::new("lab-replay");
    let [study, save] = ["study", "game.ron"].map(|name| folder.path(name));
    sim(&["--seed", "5", "--games", "2", "--compare", "acid-clouds", "-o", &study]).exits(0);
    assert_has(
        &farside(&["sim", "--merge", &study, "--replay", "6", "--save", &save]).exits(2).err,
        "1 (without Acid clouds)",
    );
    farside(&["sim", "--merge", &study, "--replay", "6", "--arm", "with", "--save", &save]).exits(0);
    let run = farside(&["run", "venus-platforms", "--seed", "6", "--sides", "random,random"]).exits(0);
    assert_eq!(farside(&["replay", &save]).exits(0).out, run.out);
}

#[test]
fn two_versions_of_a_rule_are_told_apart_by_their_files() {
    let folder = Folder::new("lab-versions");
    let harsher = folder
        .write("harsh.ron", farside(&["show", "acid-clouds"]).out.replace("Structure(\"1\")", "Structure(\"3\")"));
    let study = sim(&["--seed", "0", "--games", "1", "--compare", "acid-clouds", "--compare", &harsher, "--json"])
        .exits(0)
        .json();
    assert_eq!(
        [&study["arms"][0]["label"], &study["arms"][1]["label"]],
        ["with acid-clouds", &format!("with {harsher}")]
    );
    assert_has(
        &sim(&["--seed", "0", "--compare", "meteors", "--compare", "meteors"]).exits(1).err,
        "it is the same game",
    );
}

#[test]
fn a_name_that_looks_like_a_formula_stays_text() {
    let folder = Folder::new("lab-csv");
    let scenario =
        folder.write("s.ron", farside(&["show", "venus-platforms"]).out.replace("Cobalt Guild", "=SUM(1,\\\"é\\\")"));
    farside(&["sim", &scenario, "--sides", "random,random", "--seed", "0", "--games", "1", "-o", &folder.path("out")])
        .exits(0);
    let summary = fs::read_to_string(folder.path("out/summary.csv")).unwrap();
    assert_has(&summary, "as it is,side,\"'=SUM(1,\"\"é\"\")\",1,");
}

#[test]
fn a_call_that_makes_no_sense_is_refused_before_any_game() {
    assert_has(&farside(&["sim", PLAIN, "--sides", "human,veteran"]).exits(2).err, "between bots");
    assert_has(&sim(&["--games", "0"]).exits(2).err, "--games");
    assert_has(&sim(&["--seed", "18446744073709551615"]).exits(2).err, "too large");
    assert_has(&sim(&["--seed", "0", "--worlds", "--games", "400000"]).exits(1).err, "at most 500000 games");
    assert_has(&sim(&["--seed", "0", "--compare", "acid-cloud"]).exits(1).err, "did you mean `acid-clouds`");
}
