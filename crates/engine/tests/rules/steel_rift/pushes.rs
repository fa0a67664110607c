//! Concussive, and all that a pushed unit can meet.

use crate::support::*;
use farside_engine::game::{Fate, Verb};

fn hammer() -> Unit {
    attacker("Medium", &["impact-hammer"])
}

fn victim() -> Unit {
    medium("B", 18.0, 22.0)
}

/// A Smash of seven dice that does one damage, then the Concussive roll.
fn struck(setup: Setup, concussive: u8) -> Play {
    let mut play = setup.start();
    play.smash("A", "B", &[1, 6, 6, 6, 6, 6, 6, concussive]);
    play
}

#[test]
fn concussive_shoves_straight_back_on_four_up_with_the_gap_from_one_class_larger() {
    assert_near(struck(duel(hammer(), victim()), 2).at("B"), 18.0, 22.0);
    let play = struck(duel(hammer(), medium("B", 19.2, 22.4)), 3);
    assert_near(play.at("B"), 19.2 + 2.4, 22.4 - 3.2);
    assert_eq!((play.health("B"), play.facing("B").degrees()), ((7, 6), 180.0));
}

#[test]
fn no_damage_means_no_shove() {
    let mut play = duel(hammer(), victim()).start();
    play.smash("A", "B", &[6; 7]);
    assert_near(play.at("B"), 18.0, 22.0);
}

#[test]
fn a_wall_stops_a_push_and_deals_one_damage() {
    let play = struck(duel(hammer(), victim()).tiles('3', 0..36, 18..19), 6);
    assert_near(play.at("B"), 18.0, 20.0);
    assert_eq!(play.health("B"), (6, 6));
}

#[test]
fn a_unit_stops_a_push_and_both_take_one_damage() {
    let play = struck(table(&[hammer(), medium("C", 18.0, 18.5)], &[victim()]), 6);
    assert_near(play.at("B"), 18.0, 20.5);
    assert_near(play.at("C"), 18.0, 18.5);
    assert_eq!([play.health("B"), play.health("C")], [(6, 6), (7, 6)]);
}

#[test]
fn the_table_edge_and_a_ledge_stop_a_push_harmlessly() {
    let at_edge = struck(duel(medium("A", 18.0, 5.0).weapons(&["impact-hammer"]), medium("B", 18.0, 3.0)), 6);
    assert_near(at_edge.at("B"), 18.0, 1.0);
    let on_ledge = struck(duel(hammer(), victim()).tiles('3', 0..36, 20..36), 6);
    assert_near(on_ledge.at("B"), 18.0, 20.0);
    assert_eq!([at_edge.health("B"), on_ledge.health("B")], [(7, 6); 2]);
}

#[test]
fn rough_ground_and_steps_do_not_slow_a_push() {
    assert_near(
        struck(duel(hammer(), victim()).tiles(':', 0..36, 19..21).tiles('1', 0..36, 0..19), 6).at("B"),
        18.0,
        18.0,
    );
}

#[test]
fn a_push_kills_at_the_first_point_over_a_gap_even_one_that_it_would_cross() {
    let setup = duel(hammer(), victim()).void(0..36, 19..20);
    let play = struck(setup.clone(), 6);
    assert_eq!(play.game.table().piece(play.id("B")).models[0].fate, Some(Fate::Fell));
    assert_near(play.at("B"), 18.0, 20.0);
    assert_near(struck(setup.without("floating-platforms"), 6).at("B"), 18.0, 18.0);
}

#[test]
fn a_push_that_ends_on_the_brink_is_survived() {
    assert!(struck(duel(hammer(), victim()).void(0..36, 10..18), 6).alive("B"));
}

#[test]
fn a_pushed_unit_shoulders_las_wings_aside() {
    let play = struck(table(&[hammer()], &[victim(), strike_wings("D").at(18.0, 18.0)]), 6);
    assert_near(play.at("B"), 18.0, 18.0);
    assert_eq!((play.health("B"), play.models("D")), ((7, 6), vec![(1, 1); 4]));
    assert!(play.at("D").distance(play.at("B")).0 > 1.5 - 1e-6);
}

#[test]
fn the_preview_gives_the_chance_of_a_fatal_shove() {
    let play = duel(hammer(), victim()).void(0..36, 10..20).start();
    let odds = play.preview(&play.against("A", Verb::Smash, "B")).volley.unwrap().odds.remove(0);
    let (shove, any_damage_then_three_up) = (odds.shove.unwrap(), (1.0 - 0.5_f64.powi(7)) * 4.0 / 6.0);
    assert!(shove.fatal && (shove.chance - any_damage_then_three_up).abs() < 1e-12);
    assert!((odds.destroyed - any_damage_then_three_up).abs() < 1e-12);
}
