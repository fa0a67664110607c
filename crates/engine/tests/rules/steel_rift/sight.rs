//! Sight in three dimensions.

use crate::support::*;
use farside_engine::RulesetId;
use farside_engine::board::{Cover, Silhouette};
use farside_engine::dice::Dice;
use farside_engine::files::{Options, Shelf, load_scenario};
use farside_engine::game::Verb;
use farside_engine::geometry::{Circle, Point};

fn cover(setup: &Setup) -> Cover {
    let play = setup.start();
    let cover = play.preview(&play.against("A", Verb::Engage, "B")).volley.unwrap().sight.cover;
    for verb in [Verb::Engage, Verb::LockOn] {
        let expected = if cover == Cover::Hidden { "B is hidden by terrain" } else { "" };
        assert_eq!(play.refusal(play.against("A", verb, "B")), expected);
    }
    cover
}

fn pair(class: &str) -> Setup {
    duel(attacker(class, &["autocannon"]), target(class))
}

#[test]
fn a_wall_hides_the_models_that_it_overtops() {
    let walled = |class| cover(&pair(class).scenery("Blocking", (18.0, 21.0), "Oblong(8, 1)", 2.4));
    assert_eq!(CLASSES.map(walled), [Cover::Hidden, Cover::Hidden, Cover::Blocked, Cover::Blocked]);
}

#[test]
fn a_corner_that_cuts_some_lines_blocks_and_one_that_cuts_none_does_not() {
    assert_eq!(cover(&pair("Medium").tiles('5', 18..24, 20..22)), Cover::Blocked);
    assert_eq!(cover(&pair("Medium").tiles('5', 19..24, 20..22)), Cover::Open);
}

#[test]
fn covering_terrain_never_hides_however_tall() {
    assert_eq!(cover(&pair("Medium").scenery("Covering", (18.0, 21.0), "Oblong(8, 2)", 9.0)), Cover::Covered);
}

#[test]
fn height_sees_over_a_wall() {
    let walled = pair("Medium").tiles('3', 0..36, 21..22);
    assert_eq!(cover(&walled), Cover::Hidden);
    assert_eq!(cover(&walled.clone().tiles('3', 0..36, 23..36)), Cover::Blocked);
    assert_eq!(cover(&walled.tiles('9', 17..19, 24..25)), Cover::Open);
}

#[test]
fn the_ground_that_models_stand_on_is_no_cover_until_it_hides_them() {
    assert_eq!(cover(&pair("Medium").tiles('4', 0..36, 10..30)), Cover::Open);
    assert_eq!(cover(&pair("Medium").tiles('1', 0..36, 22..30)), Cover::Open);
    assert_eq!(cover(&pair("Medium").tiles('6', 0..36, 20..30)), Cover::Hidden);
}

#[test]
fn units_do_not_block_sight() {
    let between = hev("C", "UltraHeavy").at(18.0, 21.0);
    assert_eq!(cover(&table(&[attacker("Light", &["autocannon"]), between], &[target("Light")])), Cover::Open);
}

#[test]
fn an_hev_sees_any_base_that_reaches_into_its_front_half() {
    let refusal = |y| {
        let play = duel(attacker("Medium", &["autocannon"]), medium("B", 28.0, y)).start();
        play.refusal(play.against("A", Verb::Engage, "B"))
    };
    assert_eq!(refusal(25.0), "");
    assert_says(refusal(25.1), "front 180");
}

#[test]
fn sight_is_the_same_both_ways_on_every_shipped_table() {
    let mut dice = Dice::new(SEED, &[]);
    let mut seen = std::collections::BTreeSet::new();
    for scenario in Shelf::Scenarios.ids_for(RulesetId::SteelRift) {
        let game = load_scenario(scenario, &Options::default()).unwrap();
        let board = game.table().board();
        let mut silhouette = || {
            let at = Point::new(dice.bearing().degrees() / 10.0, dice.bearing().degrees() / 10.0);
            let size = f64::from(dice.d6());
            Silhouette { base: Circle::new(at, 0.4 + size / 6.0), feet: board.level(at), height: 1.0 + size / 2.0 }
        };
        for _ in 0..5000 {
            let (one, other) = (silhouette(), silhouette());
            let cover = board.sight(&one, &other).cover;
            assert_eq!(cover, board.sight(&other, &one).cover, "{scenario}: {one:?} and {other:?}");
            seen.insert(cover);
        }
    }
    assert_eq!(seen.len(), 4);
}
