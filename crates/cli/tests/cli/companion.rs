//! `farside run GAME --companion`.

use super::*;
use farside_engine::companion::{Answer, Companion, Moment};
use farside_engine::files::{Options, Rulebook, Shelf, load_scenario};
use farside_engine::game::{BySide, Player, Session};

const WORM: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/examples/sand-worm.ron");

fn companion(game: &str, options: &[&str], typed: &str, live: bool) -> Ran {
    with_input(&[&["run", game, "--companion", "--seed", "1"], options].concat(), typed, live)
}

#[test]
fn it_says_where_each_cloud_goes_and_what_it_does() {
    // A 1 is the north edge, whose left end is in the east. The first cloud is 4 × 5 in along it, and drifts 7 in.
    let out = companion("venus-platforms", &["--dice", "1,4,2"], "", false).exits(0).out;
    assert_has_all(
        &out,
        &[
            "Acid cloud 1: 16 in from the west edge, 0 in from the north. It reaches 6 in all round.",
            "Acid cloud 1: move it 7 in S (180°). It is now 16 in from the west edge, 7 in from the north.",
            "Acid cloud 2: 26 in from the west edge, 0 in from the north.",
            "a unit that has no Armor left loses 1 Structure.",
            "Remember:\n  Floating platforms: ",
            "== End of round 5 ==",
        ],
    );
    assert!(!out.contains("Anvil") && !out.contains("round 6"));
}

#[test]
fn the_players_dice_do_what_the_same_faces_of_ours_would() {
    let own = companion("venus-platforms", &["--own-dice"], "1\n4\n2\n", false).exits(0);
    assert_has(&own.err, "Stopped at: Acid cloud: roll a d6 for how far along the edge.");
    assert!(companion("venus-platforms", &["--dice", "1,4,2"], "", false).out.starts_with(&own.out));
    assert_has(
        &companion("venus-platforms", &["--own-dice"], "1\n7\n", false).exits(1).err,
        "standard input:2:1: type its face",
    );
}

#[test]
fn a_tornado_takes_a_scatter_die_and_names_the_buildings_in_its_path() {
    // It forms 4 in north of the centre, and goes 12 in east.
    let out = companion("mars-ring-city", &["--own-dice", "--with", "tornadoes"], "5\n1111\nN\n6 6\neast\n", false)
        .exits(0)
        .out;
    assert_has_all(
        &out,
        &[
            "Tornado 1: 24 in from the west edge, 20 in from the north.",
            "It is now 36 in from the west edge, 20 in from the north.",
            "strikes each model with a base within 2 in of the line that it moved along",
            "a building takes d6 E10 hits",
            "the building 31 in from the west edge, 17 in from the north.",
        ],
    );
}

#[test]
fn a_hunter_asks_where_its_prey_is() {
    // It starts 3 in south of the centre, and moves 5 in.
    let ran = companion(PLAIN, &["--own-dice", "--with", WORM], "3\nS\n\n\n99,1\n30,21\n2,3\n", true).exits(0);
    assert_has_all(
        &ran.err,
        &["18 in from the west edge, 21 in from the north. It hunts a unit that is on the ground.", "off the table"],
    );
    assert_has(&ran.out, "It is now 23 in from the west edge, 21 in from the north.");
}

#[test]
fn json_gives_the_events_that_a_game_would() {
    let events = companion("venus-platforms", &["--dice", "1,4", "--json"], "", false).exits(0).events();
    let placed = events.iter().find(|event| event["event"] == "hazard-placed").unwrap();
    assert_eq!(
        (placed["rule"].as_str(), placed["x"].as_f64(), placed["y"].as_f64()),
        (Some("acid-clouds"), Some(16.0), Some(0.0))
    );
}

#[test]
fn going_back_takes_back_a_die_and_never_rolls_ours_afresh() {
    let game = load_scenario("venus-platforms", &Options::default()).unwrap();
    let mut own = Companion::new(&game, 1, &[], true);
    let unanswered = own.clone();
    own.answer(Answer::Dice(vec![2])).unwrap();
    assert!(!own.turn_page());
    own.go_back();
    assert_eq!(own, unanswered);

    let mut ours = Companion::new(&game, 1, &[], false);
    assert!(ours.turn_page() && ours.turn_page());
    let first = ours.clone();
    ours.go_back();
    assert_eq!(ours.page().moment, Moment::Start(1));
    ours.turn_page();
    assert_eq!(ours, first);
}

#[test]
fn every_hazard_sets_up_as_in_a_game_and_runs_to_the_end_in_both_games() {
    let book = Rulebook::with(&[]).unwrap();
    for ruleset in farside_engine::RulesetId::ALL {
        let scenario = Shelf::Scenarios.ids_for(ruleset)[0];
        for rule in book.special_conditions(ruleset).filter(|rule| rule.hazard.is_some() || rule.ground.is_some()) {
            let game =
                load_scenario(scenario, &Options { with: vec![rule.id.to_string()], ..Options::default() }).unwrap();
            let (mut companion, played) =
                (Companion::new(&game, 3, &[], false), Session::new(game, 3, &[], BySide::both(Player::Human)));
            let (ours, theirs) = (&companion.page().table, played.game().table());
            assert!(
                theirs.round > 0 || (ours.markers == theirs.markers && ours.board() == theirs.board()),
                "{}",
                rule.id
            );
            while companion.turn_page() {}
            assert_eq!(companion.page().moment, Moment::End(theirs.stage.mission.rounds), "{}", rule.id);
        }
    }
}
