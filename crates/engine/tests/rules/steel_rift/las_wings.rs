//! The LAS-Wing attack squadron.

use crate::support::*;
use farside_engine::game::{Status, Verb};
use farside_engine::geometry::{Circle, Point};

fn quarry() -> Unit {
    strike_wings("B").at(18.0, 18.0)
}

fn bases(play: &Play, unit: &str) -> Vec<Circle> {
    play.game.table().bases(play.id(unit)).map(|(_, base)| base).collect()
}

#[test]
fn a_squadron_is_four_models_of_ten_tons_together() {
    let play = alone(quarry()).start();
    assert_eq!(play.models("B"), [(1, 1); 4]);
    let miniature = play.game.table().miniature(play.id("B"));
    assert_eq!((miniature.cost(), miniature.radius.0 * 2.0, miniature.height.0), (10.0, 1.0, 4.0));
}

#[test]
fn it_is_placed_within_twelve_over_anything_with_every_model_within_six_of_the_leader() {
    let mut play = alone(strike_wings("A").at(18.0, 28.0)).tiles('9', 0..36, 22..24).void(0..36, 10..22).start();
    assert!(!play.can_go("A", Verb::Move, 18.0, 15.9) && !play.may("A", Verb::Jump));
    let before = bases(&play, "A");
    play.go("A", Verb::Move, 18.0, 16.0);
    let after = bases(&play, "A");
    assert_eq!(after.len(), 4);
    for (from, to) in before.iter().zip(&after) {
        assert!(from.centre.distance(to.centre).0 <= 12.0 + 1e-6 && to.gap(after[0]).0 <= 6.0);
    }
}

#[test]
fn like_weapons_merge_into_one_pool() {
    let with = |weapons| duel(wings("A", weapons).at(18.0, 24.0), target("Medium")).start().shots(Verb::Engage);
    assert_eq!(with(["autocannon", "ag-missiles"]), [(4 * 2, 4), (4 * 5, 4)]);
    assert_eq!(with(["rotary-cannon", "barrage-rockets"]), [(4 * 5, 4), (4 * 7, 4)]);
}

#[test]
fn only_the_models_in_range_add_to_the_pool() {
    let play = duel(strike_wings("A").at(18.0, 24.0), medium("B", 18.0, 4.5)).start();
    assert_eq!(play.shots(Verb::Engage), [(4 * 2, 4), (5, 4)]);
}

#[test]
fn it_defends_on_two_up_with_no_arcs_or_cover_against_it() {
    let setup = duel(medium("A", 18.0, 6.0).facing(180.0).weapons(&["autocannon"]), quarry());
    assert_eq!(setup.scenery("Blocking", (18.0, 10.0), "Oblong(8, 1)", 2.0).start().shots(Verb::Engage), [(4, 2)]);
}

#[test]
fn excess_damage_is_lost_and_kinetic_does_nothing() {
    let mut play = duel(attacker("Medium", &["autocannon"]), quarry()).start();
    play.engage("A", "B", &[1; 4]);
    assert_eq!(play.models("B"), [(1, 1); 3]);
    assert!(play.game.table().piece(play.id("B")).models[0].fate.is_some(), "the nearest is hit");
}

#[test]
fn anti_air_worsens_its_defence_by_two_and_carries_over_unhalved() {
    let mut play = duel(attacker("Medium", &["aa-cannon"]), quarry()).start();
    assert_eq!(play.shots(Verb::Engage), [(8, 4)]);
    play.engage("A", "B", &[3, 3, 3, 3, 3, 4, 4, 4]);
    let mut left = play.models("B");
    left.sort_unstable();
    assert_eq!(left, [(0, 1), (1, 1)]);
}

#[test]
fn a_redline_is_one_structure_damage_instead() {
    let mut play = duel(attacker("Medium", &["pulse-salvo"]), quarry()).start();
    play.engage("A", "B", &[1, 6, 6, 6, 3]);
    assert_eq!((play.models("B").len(), play.has("B", Status::Redline)), (3, false));
}

#[test]
fn a_redline_falls_on_the_model_that_was_hit() {
    let mut play = duel(medium("A", 18.0, 8.0).facing(180.0).weapons(&["pulse-salvo"]), quarry()).start();
    play.engage("A", "B", &[1, 6, 6, 6, 3]);
    assert_eq!(play.models("B"), [(1, 1); 3]);
}

#[test]
fn blast_does_not_cross_between_air_and_ground() {
    let play = table(&[attacker("Medium", &["rocket-pack"])], &[quarry(), medium("D", 21.0, 18.0)]).start();
    for (unit, pool) in [("B", 4), ("D", 3)] {
        let mut play = play.clone();
        play.engage("A", unit, &vec![6; pool]);
    }
}

#[test]
fn there_is_no_smash_either_way() {
    let mut play = duel(medium("A", 18.0, 19.5), quarry()).start();
    assert_says(play.refusal(play.against("A", Verb::Smash, "B")), "in the air");
    play.done("A");
    assert_says(play.refusal(play.against("B", Verb::Smash, "A")), "in the air");
}

#[test]
fn a_walker_passes_through_it_and_displaces_it() {
    let mut play = duel(medium("A", 18.0, 24.0), quarry()).start();
    assert!(play.can_go("A", Verb::Move, 18.0, 14.0));
    play.go("A", Verb::Move, 18.0, 17.0);
    let all = [bases(&play, "B"), vec![Circle::new(Point::new(18.0, 17.0), 1.0)]].concat();
    assert_eq!(all.len(), 5);
    assert!((0..5).all(|one| (0..one).all(|other| !all[one].overlaps(all[other]))));
}
