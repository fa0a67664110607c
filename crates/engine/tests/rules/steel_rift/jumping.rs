//! The Jump order, and the gaps of `floating-platforms`.

use crate::support::*;
use farside_engine::game::{Event, Fate, Severity, Side, Verb};

fn jumper() -> Setup {
    alone(medium("A", 18.0, 24.0).jets())
}

#[test]
fn jumping_needs_jets() {
    let play = alone(medium("A", 18.0, 24.0)).start();
    assert_says(play.refusal(play.to("A", Verb::Jump, 18.0, 22.0)), "no Jump Jets");
}

#[test]
fn a_jump_is_measured_flat_over_units_walls_and_rough_ground() {
    let setup = duel(medium("A", 18.0, 24.0).jets(), medium("B", 18.0, 22.0));
    let play = setup.tiles('4', 0..36, 19..20).tiles(':', 0..36, 10..19).start();
    assert!(play.can_go("A", Verb::Jump, 18.0, 16.0));
    assert_eq!(play.refusal(play.to("A", Verb::Jump, 18.0, 15.9)), "too far: 8.1 in, and its Jump is 8 in");
    assert_eq!(play.refusal(play.to("A", Verb::Jump, 19.0, 22.0)), "B is in the way");
}

#[test]
fn a_jump_clears_and_lands_on_anything_no_higher_than_its_distance() {
    for y in [20.0, 17.0] {
        assert!(jumper().tiles('8', 0..36, 19..21).start().can_go("A", Verb::Jump, 18.0, y));
        let play = jumper().tiles('9', 0..36, 19..21).start();
        assert_says(play.refusal(play.to("A", Verb::Jump, 18.0, y)), "too high: 9 in");
    }
    assert!(jumper().scenery("Blocking", (18.0, 19.0), "Oblong(4, 4)", 3.0).start().can_go(
        "A",
        Verb::Jump,
        18.0,
        19.0
    ));
}

#[test]
fn a_gap_can_be_jumped_and_fired_over_but_not_walked() {
    let play = duel(attacker("Medium", &["autocannon"]).jets(), target("Medium")).void(0..36, 20..22).start();
    assert_eq!(play.shots(Verb::Engage), [(4, 4)]);
    assert!(play.can_go("A", Verb::Jump, 22.0, 19.0));
    assert_says(play.refusal(play.to("A", Verb::Move, 22.0, 19.0)), "no way there");
    assert_says(play.refusal(play.to("A", Verb::Move, 22.0, 21.0)), "no ground");
}

#[test]
fn a_walk_finds_a_bridge_narrower_than_its_base() {
    assert!(jumper().void(0..36, 20..22).tiles('.', 20..21, 20..22).start().can_go("A", Verb::Move, 18.0, 18.0));
}

#[test]
fn the_centre_of_the_base_decides_and_the_brink_is_safe() {
    for y in [22.0, 20.0] {
        let mut play = jumper().void(0..36, 20..22).start();
        play.go("A", Verb::Jump, 18.0, y);
        assert!(play.alive("A"), "at {y}");
    }
}

#[test]
fn a_fatal_jump_is_legal_and_warned_of() {
    let mut play = jumper().void(0..36, 20..22).start();
    let preview = play.preview(&play.to("A", Verb::Jump, 18.0, 21.99));
    assert!(preview.travel.unwrap().0.fatal);
    assert_eq!(preview.risks[0].severity, Severity::Fatal);
    play.go("A", Verb::Jump, 18.0, 21.99);
    let fall = play.last.iter().find(|record| matches!(record.event, Event::Destroyed { fate: Fate::Fell, .. }));
    assert_eq!(fall.unwrap().rule.as_ref().unwrap().as_str(), "floating-platforms");
    assert_eq!(play.winner(), Some(Side::Second));
}

#[test]
fn without_the_rule_a_gap_is_open_ground() {
    let mut play = jumper().void(0..36, 20..22).without("floating-platforms").start();
    assert!(play.can_go("A", Verb::Move, 18.0, 14.0));
    play.go("A", Verb::Jump, 18.0, 21.0);
    assert!(play.alive("A"));
}
