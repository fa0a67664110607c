//! Deployment, initiative, and whose turn it is.

use crate::support::*;
use farside_engine::dice::Dice;
use farside_engine::game::{Fate, Order, Question, Side, Status, Verb};

fn undeployed() -> Setup {
    table(&[hev("A", "Medium"), hev("C", "Medium"), hev("E", "Medium")], &[hev("B", "Medium")])
}

fn two_a_side() -> Setup {
    table(&[medium("A", 10.0, 30.0), medium("C", 20.0, 30.0)], &[medium("B", 10.0, 6.0), medium("D", 20.0, 6.0)])
}

#[test]
fn sides_deploy_in_turn_and_the_larger_finishes_alone() {
    let mut play = undeployed().start();
    play.go("A", Verb::Deploy, 10.0, 33.0);
    assert!(!play.may("C", Verb::Deploy));
    play.go("B", Verb::Deploy, 10.0, 3.0);
    assert!(!play.may("A", Verb::Deploy) && !play.may("A", Verb::Move));
    play.go("C", Verb::Deploy, 14.0, 33.0);
    assert_eq!(play.due(), Some((Side::First, Question::Deploy)));
    play.go("E", Verb::Deploy, 18.0, 33.0);
    assert_eq!((play.game.table().round, play.question()), (1, Some(Question::Activate)));
}

#[test]
fn a_base_deploys_wholly_within_six_of_its_edge() {
    let play = undeployed().start();
    assert!(play.can_go("A", Verb::Deploy, 10.0, 31.0) && play.can_go("A", Verb::Deploy, 1.0, 35.0));
    assert_says(play.refusal(play.to("A", Verb::Deploy, 10.0, 30.9)), "deployment zone");
    assert_says(play.refusal(play.to("A", Verb::Deploy, 0.9, 33.0)), "off the table");
}

#[test]
fn a_base_deploys_wholly_within_twelve_of_its_corner() {
    let corners = [("Corners(NorthEast)", 35.0, 1.0), ("Corners(SouthEast)", 35.0, 35.0)];
    for (deployment, x, y) in
        corners.into_iter().chain([("Corners(SouthWest)", 1.0, 35.0), ("Corners(NorthWest)", 1.0, 1.0)])
    {
        let mut play = undeployed().deployment(deployment).start();
        play.go("A", Verb::Deploy, x, y);
        assert!(play.can_go("B", Verb::Deploy, 36.0 - x, 36.0 - y), "{deployment}");
    }
    let play = undeployed().deployment("Corners(NorthWest)").start();
    assert!(play.can_go("A", Verb::Deploy, 6.6, 8.8)); // 11 from the corner
    assert!(!play.can_go("A", Verb::Deploy, 6.6, 8.9));
}

#[test]
fn a_unit_cannot_deploy_over_nothing() {
    let play = undeployed().void(0..12, 30..36).start();
    assert_says(play.refusal(play.to("A", Verb::Deploy, 6.0, 33.0)), "no ground");
}

#[test]
fn a_unit_left_without_room_to_deploy_is_lost_and_the_game_goes_on() {
    let mut play = undeployed().tiles('~', 0..36, 29..36).tiles('.', 10..11, 33..34).rule("floating-platforms").start();
    play.go("A", Verb::Deploy, 10.5, 33.5);
    assert_eq!(play.game.table().piece(play.id("C")).models[0].fate, Some(Fate::CrowdedOut));
    play.go("B", Verb::Deploy, 10.0, 3.0);
    assert_eq!(play.question(), Some(Question::Activate));
}

#[test]
fn the_higher_roll_takes_the_initiative_and_ties_are_rolled_again() {
    for (faces, side) in [(&[4, 3][..], Side::First), (&[3, 4], Side::Second), (&[5, 5, 2, 2, 1, 2], Side::Second)] {
        let session = two_a_side().session(faces);
        assert_eq!((session.game().decision().unwrap().side, session.scripted_dice_left()), (side, 0));
    }
}

#[test]
fn sides_alternate_and_each_unit_activates_once_a_round() {
    let mut play = two_a_side().start();
    assert!(!play.may("B", Verb::Move));
    play.done("A");
    assert_eq!(play.due(), Some((Side::Second, Question::Activate)));
    play.done("D");
    assert!(play.has("A", Status::Activated) && !play.may("A", Verb::Move));
    play.done("C");
    play.done("B");
    assert_eq!(play.game.table().round, 2);
    assert!(play.may("A", Verb::Move));
}

#[test]
fn a_unit_takes_two_different_orders_before_any_other_acts() {
    let mut play = two_a_side().start();
    play.go("A", Verb::Move, 10.0, 28.0);
    assert_says(play.refusal(play.to("A", Verb::Move, 10.0, 26.0)), "must differ");
    assert_says(play.refusal(play.to("C", Verb::Move, 20.0, 28.0)), "A must finish");
    play.order(play.against("A", Verb::LockOn, "B"), &[]);
    assert_eq!(play.due(), Some((Side::Second, Question::Activate)));
    assert_eq!(play.game.table().orders, 2);
}

#[test]
fn a_refused_order_changes_nothing_and_rolls_nothing() {
    let mut play = two_a_side().start();
    let (before, mut dice) = (play.game.clone(), Dice::new(SEED, &[1]));
    for order in
        [play.to("A", Verb::Move, 10.0, 10.0).into(), play.to("A", Verb::Move, f64::NAN, 1.0).into(), Order::Decline]
    {
        assert!(play.game.resolve(&order, &mut dice).is_err());
    }
    assert!(play.game == before && dice.scripted() == 1);
}
