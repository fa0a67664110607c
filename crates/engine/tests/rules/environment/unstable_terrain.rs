//! `unstable-terrain`.

use super::kinds::Kind;
use crate::support::*;
use farside_engine::game::{Status, Verb};
use std::ops::Range;

/// Each patch runs right across the table.
fn shaky(setup: Setup, patches: &[Range<usize>]) -> Setup {
    patches.iter().fold(setup.rule("unstable-terrain"), |setup, rows| setup.tiles('%', 0..36, rows.clone()))
}

fn two_patches() -> Setup {
    shaky(alone(medium("A", 18.0, 24.0).jets()), &[21..22, 17..18])
}

/// How far south it ends, and whether it is Staggered.
#[track_caller]
fn go(play: &mut Play, name: &str, verb: Verb, y: f64, faces: &[u8]) -> (f64, bool) {
    play.order(play.to(name, verb, 18.0, y), faces);
    ((play.at(name).y * 100.0).round() / 100.0, play.has(name, Status::Stagger))
}

#[test]
fn every_ground_unit_rolls_once_against_its_defence_and_stops_where_its_base_first_touches() {
    for kind in Kind::mobile() {
        let walk = |faces: &[u8]| {
            let mut play =
                kind.at(18.0, 21.5 + kind.radius(), |setup| setup.tiles('%', 0..36, 19..21).rule("unstable-terrain"));
            let (_, staggered) = go(&mut play, kind.name(), Verb::Move, 20.0, faces);
            assert_eq!(staggered, faces.iter().any(|face| *face < kind.defence()), "{kind:?}");
            play.places(kind.name())
        };
        if kind == Kind::Wings {
            assert_near(walk(&[])[0], 18.0, 20.0);
        } else {
            assert_near(walk(&[kind.defence()])[0], 18.0, 20.0);
            let foremost = walk(&[kind.defence() - 1]).into_iter().map(|at| at.y).fold(f64::MAX, f64::min);
            assert!((foremost - kind.radius() - 21.0).abs() < 0.01, "{kind:?} stops at {foremost}");
        }
    }
}

#[test]
fn each_patch_takes_a_roll_until_one_fails() {
    let walk = |y, faces| go(&mut two_patches().start(), "A", Verb::Move, y, faces);
    assert_eq!(walk(23.0, &[]), (23.0, false));
    assert_eq!(walk(15.0, &[4, 4]), (15.0, false));
    assert_eq!(walk(15.0, &[4, 3]), (19.0, true));
    assert_eq!(walk(15.0, &[3]), (23.0, true));
}

#[test]
fn a_jump_lands_freely_and_the_next_walk_rolls_at_its_start() {
    let mut play = two_patches().start();
    assert_eq!(go(&mut play, "A", Verb::Jump, 21.5, &[]), (21.5, false));
    assert_eq!(go(&mut play, "A", Verb::Move, 26.0, &[3]), (21.5, true));
}

#[test]
fn the_rest_of_the_activation_goes_on() {
    let mut play = two_patches().start();
    go(&mut play, "A", Verb::Move, 15.0, &[3]);
    assert_eq!(go(&mut play, "A", Verb::Jump, 16.0, &[]), (16.0, true));
}

#[test]
fn a_push_takes_no_roll() {
    let setup = duel(attacker("Medium", &["impact-hammer"]), medium("B", 18.0, 22.0));
    let mut play = shaky(setup, &[19..20, 17..18]).start();
    play.smash("A", "B", &[1, 6, 6, 6, 6, 6, 6, 6]);
    assert_near(play.at("B"), 18.0, 18.0);
}

#[test]
fn extreme_cold_worsens_the_roll() {
    let mut play = two_patches().temperature(-170.0).start();
    play.finish_round(&[]);
    assert_eq!(go(&mut play, "A", Verb::Move, 15.0, &[5, 4]), (19.0, true));
}

#[test]
fn lava_is_paid_for_as_far_as_a_stopped_walk_really_goes() {
    let burnt = |rivers: [Range<usize>; 2]| {
        let setup =
            alone(medium("A", 18.0, 24.0)).tiles('%', 0..36, 17..18).rule("unstable-terrain").rule("lava-flows");
        let mut play = rivers.into_iter().fold(setup, |setup, rows| setup.tiles('!', 0..36, rows)).start();
        assert_eq!(go(&mut play, "A", Verb::Move, 15.0, &[3]), (19.0, true));
        play.lost("A")
    };
    assert_eq!(burnt([21..22, 14..15]), 1, "it crosses one river, and never reaches the one that it made for");
    assert_eq!(burnt([19..20, 2..3]), 3, "it stops on the river that it meant to cross");
}

#[test]
fn it_is_named_in_the_preview_and_the_log_and_can_be_switched_off() {
    let mut play = two_patches().start();
    let warnings = play.warnings(&play.to("A", Verb::Move, 18.0, 15.0));
    assert_eq!(warnings.matches("A stops and is Staggered unless it rolls 4+ (unstable-terrain)").count(), 2);
    go(&mut play, "A", Verb::Move, 15.0, &[3]);
    assert_eq!(play.causes(), ["unstable-terrain"]);
    assert_eq!(go(&mut two_patches().without("unstable-terrain").start(), "A", Verb::Move, 15.0, &[]), (15.0, false));
}
