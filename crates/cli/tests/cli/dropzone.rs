//! Dropzone Commander, typed and asked about.

use super::*;
use serde_json::json;

const TOWN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/town.ron");

/// Blue has won the initiative.
fn typed(lines: &str, options: &[&str]) -> Ran {
    let call = ["run", TOWN, "--sides", "human,human", "--seed", "1", "--dice", "6,1"];
    with_input(&[&call, options].concat(), lines, true).exits(0)
}

/// The output of lines that are all obeyed.
#[track_caller]
fn in_town(lines: &str) -> String {
    let ran = typed(lines, &[]);
    assert!(!ran.err.contains("Refused"), "{}", ran.err);
    ran.out
}

fn odds(call: &str) -> Ran {
    farside(&["odds"].into_iter().chain(call.split(' ')).collect::<Vec<_>>())
}

#[track_caller]
fn assert_mean(call: &str, expected: f64) {
    let mean = odds(&format!("{call} --json")).exits(0).json()["mean"].as_f64().unwrap();
    assert!((mean - expected).abs() < 1e-9, "{call}: {mean}, not {expected}");
}

#[test]
fn the_map_and_the_roster_show_roads_buildings_objectives_and_battlegroups() {
    let parts = [
        "-  road",
        "##b1##",
        "b1 Building at 12.0,22.0, 4 in high, Armour 10, 10 of 10 DP, held by Able",
        "*A Cache at 12.0,22.0, hidden",
        " Frontline, 140 pts",
        "at the west wall of b1",
        "36 In Readiness",
        "Figures are DP",
    ];
    assert_has_all(&in_town("move Able b1w\nmap\nunits"), &parts);
}

#[test]
fn a_card_has_zones_and_shots() {
    assert_has_all(&in_town("show Belfry\nshow Able"), &["Legs: 10 of 10 DP", "Rifles, 8 shots"]);
}

#[test]
fn a_shot_takes_a_zone_and_its_preview_gives_every_roll() {
    let out = in_town("preview shoot Hammer Belfry\nref dice 2,5,1\nshoot Hammer Belfry zone legs\nshow Belfry");
    assert_has_all(&out, &["1 shot, hitting on 2+", "Energy 10; Armour 15; damage 5+; save 6+", "Legs: 9 of 10 DP"]);
}

#[test]
fn scenery_is_shot_at_by_its_label() {
    for verb in ["demolish", "shoot"] {
        assert_has(&in_town(&format!("ref dice 2,2\n{verb} Hammer b1\nmap")), "9 of 10 DP, collateral tokens: 1");
    }
}

#[test]
fn json_says_what_a_shot_is_at_and_which_rule_is_added() {
    let events = typed("ref dice 2,2\ndemolish Hammer b1\nref hazard tornadoes 20,5", &["--json"]).events();
    let first = |name: &str| events.iter().find(|event| event["event"] == name).unwrap();
    assert_eq!(first("fired")["at"], json!({ "Scenery": 0 }));
    assert_eq!(first("rule-added")["rule"], "tornadoes");
}

#[test]
fn an_air_drop_asks_the_enemys_aa_and_sets_its_squad_down_beside_it() {
    let ran = typed("land Heron 30,24\nhold\ndisembark Baker", &["--json"]);
    assert_has_all(&ran.err, &["Heron is flying within reach of Steeple", "react Heron | hold fire"]);
    let events = ran.events();
    let moved = events.iter().rfind(|event| event["event"] == "moved").unwrap();
    let end = moved["tracks"][0]["points"].as_array().unwrap().last().unwrap().clone();
    assert!((end[0].as_f64().unwrap() - 30.0).hypot(end[1].as_f64().unwrap() - 24.0) < 2.0, "{end}");
}

#[test]
fn aa_reacts_when_told_to_or_by_a_standing_answer() {
    assert_has(&in_town("ref dice 1,1,1\nland Heron 30,24\nreact"), "Sky Needles");
    let out = in_town("hand over\nalways react\ndone Descant\nref dice 1,1,1\nland Heron 30,24");
    assert_has_all(&out, &["Sky Needles", "Heron lands"]);
}

#[test]
fn an_objective_is_scanned_for_found_and_passed_on() {
    let lines = "ref move Able b1\nscan Cart\nref move Baker b1s\nref dice 5\nsearch Baker\nunits";
    assert_has(&in_town(lines), "holding Cache");
    let lines = "ref move Able b1\nref move Baker b1s\nref dice 6\nsearch Baker\npass Baker Able\nmap";
    assert_has(&in_town(lines), "held by Able");
}

#[test]
fn squads_embark_hop_leave_and_call_a_behemoth_down() {
    let out = in_town("embark Able Cart\nleave Dart\nend\nhop Descant 18,12\nunits");
    assert_has_all(&out, &["aboard Cart", "1 In Readiness", "2 at 18.0,12.0"]);
    assert_has(&in_town("harness Able 6,30\nunits"), "36 at 6.0,30.0");
}

#[test]
fn only_its_own_words_give_up_a_battlegroups_go() {
    let refused = typed("hold\nscan Cart\npass", &[]).err;
    assert_has_all(&refused, &["to hand over the first go, type that", "to end the activation, type that"]);
}

#[test]
fn each_game_has_its_own_orders_clauses_and_help() {
    let ran = typed("engage Hammer Belfry\nshoot Hammer Belfry twist left\nhelp\nreferee", &[]);
    assert_has_all(&ran.err, &["`engage` is not a command", "`twist` is not one of hold, zone"]);
    assert_has_all(&ran.out, &["disembark Rifles", "Set the DP of model 2"]);
    assert!(!ran.out.contains("Smash"));
    assert_has(&on_the_range("shoot Ox Eye").err, "`shoot` is not a command");
}

#[test]
fn the_referee_sets_dp_marks_and_adds_squads() {
    let lines = "ref health Able 2 3\nref mark Heron landed\nref add 2 skimmer:4 6,6 as Psalm\n\
        ref add 1 Sieve@union-airlift 20,33\nunits";
    assert_has_all(
        &in_town(lines),
        &["5 3 at", "Landed", "Psalm, Psalm Skimmer", "1 1 1 1 at 6.0,6.0", "Sieve, Riddle"],
    );
    let refused = typed("ref health Hammer 1/1\nref mark Able hunkered\nref add 1 heavy 6,6", &[]).err;
    assert_has_all(
        &refused,
        &["is not DP", "not one of activated, redline, stagger, landed, scanning", "--game dropzone"],
    );
}

#[test]
fn bots_finish_a_game_whose_save_replays_the_same_events() {
    let save = Folder::new("dropzone-save").path("town.ron");
    let played = farside(&["run", TOWN, "--seed", "3", "--json", "--save", &save]).exits(0);
    let last = played.events().pop().unwrap();
    assert!(last["event"] == "game-over" && last["orders"].as_u64() > Some(0), "{last}");
    assert_eq!(farside(&["replay", &save, "--json"]).exits(0).out, played.out);
}

#[test]
fn odds_follow_the_damage_table_and_the_options() {
    // It hits on 2+, and E10 against Armour 14 does 4/6 of a DP.
    assert_mean("battle-tank:1 command-tank --range 20", 5.0 / 6.0 * 4.0 / 6.0);
    assert_mean("battle-tank:1 command-tank --range 20 --world luna", 5.0 / 6.0);
    assert_mean("battle-tank:1 command-tank --range 20 --worn 3", 5.0 / 6.0 * 3.0 / 6.0);
    assert_mean("battle-tank:1 strider --range 20 --cover blocked", 4.0 / 6.0 * 4.0 / 6.0);
    assert_mean("battle-tank:1 skycrane --range 20 --landed", 5.0 / 6.0 * 10.0 / 6.0);
    assert_mean("battle-tank:1 tripod --range 20 --zone legs", 5.0 / 6.0 * 2.0 / 6.0 * 5.0 / 6.0);
    assert_mean("riflemen:1 riflemen --cover covered --weapons shoulder-rocket", 2.0 / 6.0 * 10.0 / 6.0);
    assert_mean("riflemen riflemen --close-quarters", 8.0 * 3.0 / 6.0);
    assert_mean("beast rocket-truck:1 --weapons scalding-breath", 3.0 / 9.0 - 1.0 / 729.0);
}

#[test]
fn odds_that_cannot_be_given_say_why() {
    let cases = [
        ("battle-tank manta", 1, "only AA"),
        ("battle-tank heavy", 1, "--game dropzone"),
        ("heavy:laser skimmer", 1, "a unit of Dropzone Commander"),
        ("battle-tank:0 skimmer", 1, "from 1 to 9 models"),
        ("battle-tank:few skimmer", 1, "not a number of models"),
        ("Nobody@union-airlift skimmer", 1, "it has Gaffer"),
        ("battle-tank skimmer --zone hull", 1, "only a behemoth"),
        ("battle-tank skimmer --landed", 1, "not an aircraft"),
        ("battle-tank skimmer --close-quarters", 1, "only infantry"),
        ("battle-tank skimmer --range 1", 2, "between centres"),
        ("battle-tank skimmer --lock-on", 2, "is for Steel Rift"),
        ("heavy:laser light --landed", 2, "is for Dropzone Commander"),
    ];
    for (call, code, reason) in cases {
        assert_has(&odds(call).exits(code).err, reason);
    }
}

#[test]
fn a_world_says_what_it_gives_a_dropzone_game() {
    let rules =
        |options: &[&str]| farside(&[&["world", "--json"], options].concat()).exits(0).json()["dropzone"].clone();
    assert_eq!(rules(&["earth"]), json!({ "gravity": null, "atmosphere": null, "ecosystem": null, "rules": [] }));
    assert_eq!(rules(&["mars"])["rules"], json!(["low-g", "airless", "sub-zero"]));
    assert_eq!(rules(&["mars", "--with", "jungle"])["ecosystem"], "jungle");
    assert_eq!(rules(&["--gravity", "1.4", "--temperature-c", "50"])["rules"], json!(["high-g", "harsh-desert"]));
    assert_has(&farside(&["world", "luna"]).exits(0).out, "Gravity, low-g: ");
}

#[test]
fn lists_give_each_entrys_game_and_can_keep_to_one() {
    let listed = |kind: &str, options: &[&str]| farside(&[&["list", kind, "--json"], options].concat()).exits(0).json();
    let game_of =
        |list: &Value, id: &str| Some(list.as_array()?.iter().find(|entry| entry["id"] == id)?["ruleset"].clone());
    for (kind, ours, theirs) in [
        ("scenarios", "tornado-alley", "venus-platforms"),
        ("units", "battle-tank", "heavy"),
        ("missions", "bunker-assault", "attrition"),
        ("forces", "union-airlift", "line-company"),
        ("rules", "jungle", "cold"),
    ] {
        let (all, one) = (listed(kind, &[]), listed(kind, &["--game", "dropzone"]));
        assert_eq!([game_of(&all, ours), game_of(&all, theirs)], [Some(json!("dropzone")), Some(json!("steel-rift"))]);
        assert_eq!([game_of(&one, ours).is_some(), game_of(&one, theirs).is_some()], [true, false]);
    }
    assert_eq!(game_of(&listed("rules", &["--game", "dropzone"]), "acid-clouds"), Some(Value::Null));
    assert_eq!(game_of(&listed("weapons", &["--game", "dropzone"]), "mast-cannon"), Some(json!("dropzone")));
    assert_has(&farside(&["list", "units", "--game", "chess"]).exits(2).err, "steel-rift or dropzone");
}
