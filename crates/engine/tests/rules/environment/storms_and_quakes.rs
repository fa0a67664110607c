//! `magnetic-storm` and `quakes`.

use super::kinds::Kind;
use crate::support::*;
use farside_engine::game::{Status, Verb};

/// The dice that put a marker at 18,12, and those that put one at 18,6.
const NEAR: [u8; 3] = [3, 3, 1];
const FAR: [u8; 3] = [6, 6, 1];

#[test]
fn a_marker_is_placed_2d6_from_the_centre_in_one_of_six_directions_clockwise_from_north() {
    let across = 4.0 * 3.0_f64.sqrt();
    let offsets = [(0.0, -8.0), (across, -4.0), (across, 4.0), (0.0, 8.0), (-across, 4.0), (-across, -4.0)];
    for (face, (east, south)) in (1..).zip(offsets) {
        let mut play = alone(medium("A", 2.0, 34.0)).rule("magnetic-storm").start();
        assert_eq!(play.markers(), []);
        play.finish_round(&[3, 5, face]);
        assert_near(play.markers()[0], 18.0 + east, 18.0 + south);

        let mut play = alone(medium("A", 18.0 + 1.7 * east, 18.0 + 1.7 * south)).rule("quakes").start();
        play.finish_round(&[3, 5, face]);
        assert!(play.has("A", Status::Stagger) && play.markers().is_empty());
    }
}

fn stormed(mut play: Play) -> Play {
    play.finish_round(&NEAR);
    play.finish_round(&FAR);
    play
}

#[test]
fn a_storm_gives_a_rounds_warning_and_then_redlines_every_kind_for_no_damage() {
    for kind in Kind::ALL {
        let mut play = kind.at(18.0, 14.0, |setup| setup.rule("magnetic-storm"));
        play.finish_round(&NEAR);
        assert!(!play.has(kind.name(), Status::Redline), "{kind:?}");
        play.finish_round(&[6, 6, 3]);
        assert_eq!((play.has(kind.name(), Status::Redline), play.lost(kind.name())), (true, 0), "{kind:?}");
        assert_eq!((play.markers().len(), play.causes()), (1, vec!["magnetic-storm"]));
    }
}

#[test]
fn each_reaches_five_from_its_marker() {
    for (y, reached) in [(18.0, true), (18.1, false)] {
        let setup = alone(medium("A", 18.0, y));
        assert_eq!(stormed(setup.clone().rule("magnetic-storm").start()).has("A", Status::Redline), reached);
        let mut play = setup.rule("quakes").start();
        play.finish_round(&NEAR);
        assert_eq!(play.has("A", Status::Stagger), reached);
    }
}

#[test]
fn a_storms_marker_lasts_through_the_next_round() {
    let mut play = stormed(alone(medium("A", 18.0, 16.0).weapons(&["laser"])).rule("magnetic-storm").start());
    assert_says(play.refusal(play.against("A", Verb::Engage, "Far")), "Draining");
    play.done("A");
    assert!(play.has("A", Status::Redline));
    play.finish_round(&FAR);
    assert!(!play.has("A", Status::Redline));
}

#[test]
fn a_storm_is_a_second_marker_on_top_of_heats_but_not_of_one_that_has_just_been_cleared() {
    for (kind, lost) in [(Kind::Medium, 1), (Kind::Tank, 0)] {
        let play = stormed(kind.at(18.0, 16.0, |setup| setup.rule("magnetic-storm").temperature(120.0)));
        assert_eq!(play.lost(kind.name()), lost, "{kind:?}");
    }
    let mut play = Kind::Medium.at(18.0, 16.0, |setup| setup.rule("magnetic-storm"));
    (0..3).for_each(|_| play.finish_round(&NEAR));
    assert_eq!((play.lost("A"), play.has("A", Status::Redline)), (0, true));
}

#[test]
fn a_quake_staggers_every_kind_but_flyers_at_once() {
    for kind in Kind::ALL {
        let mut play = kind.at(18.0, 14.0, |setup| setup.rule("quakes"));
        play.finish_round(&NEAR);
        let staggered = kind != Kind::Wings;
        assert_eq!((play.has(kind.name(), Status::Stagger), play.causes()), (staggered, vec!["quakes"]), "{kind:?}");
        assert_eq!(play.may(kind.name(), Verb::Move), !staggered, "{kind:?}");
    }
}

#[test]
fn each_is_named_in_the_preview_and_can_be_switched_off() {
    let setup = alone(medium("A", 18.0, 24.0)).rule("magnetic-storm");
    let mut play = setup.start();
    let warnings = |play: &Play, y| play.warnings(&play.to("A", Verb::Move, 18.0, y));
    assert!(!warnings(&play, 18.0).contains("storm"));
    play.finish_round(&NEAR);
    assert_says(warnings(&play, 18.0), "Magnetic storm will reach here: A is Redlined");
    assert!(!warnings(&play, 18.1).contains("storm"));

    // The middle is reached by 2d6 of 6 or less, whichever the direction: 15 in 36.
    let quaking = setup.rule("quakes").without("magnetic-storm");
    assert_says(warnings(&quaking.start(), 18.0), "Quake may reach here (42%): A is Staggered");
    let mut play = quaking.without("quakes").start();
    play.finish_round(&[]);
    assert!(play.causes().is_empty());
}
