//! `tornadoes`.

use crate::support::*;
use farside_engine::dice::Dice;
use farside_engine::game::{Event, Verb};
use farside_engine::geometry::Point;

/// The first bearings that the tests' seed draws, as steps of an inch. Scripted dice do not disturb them.
fn bearings() -> [Point; 4] {
    let mut dice = Dice::new(SEED, &[]);
    [(); 4].map(|()| dice.bearing().direction())
}

/// Where a tornado forms on four 1s.
fn birthplace() -> Point {
    Point::new(18.0, 18.0) + bearings()[0] * 4.0
}

fn tornadoes(first: &[Unit]) -> Setup {
    table(first, &[medium("B", 1.0, 1.0)]).rule("tornadoes")
}

fn bystander() -> Unit {
    medium("C", 35.0, 35.0)
}

/// A tornado forms and wanders 2, then 2. `between` are the dice rolled between its legs.
fn short_legs(between: &[u8], after: &[u8]) -> Vec<u8> {
    [&[5, 1, 1, 1, 1, 1, 1], between, &[1, 1], after].concat()
}

#[test]
fn a_tornado_forms_on_five_up_4d6_from_the_centre_and_wanders_2d6_twice() {
    assert_eq!(tornadoes(&[bystander()]).start_rolling(&[4]).markers(), []);
    let mut play = tornadoes(&[bystander()]).start_rolling(&[5, 1, 1, 1, 1, 1, 2, 2, 2]);
    let end = birthplace() + bearings()[1] * 3.0 + bearings()[2] * 4.0;
    assert_near(play.markers()[0], end.x, end.y);
    play.finish_round(&[4, 1, 1, 1, 1]);
    assert_eq!(play.events().filter(|event| matches!(event, Event::HazardMoved { .. })).count(), 2);
}

#[test]
fn a_tornado_that_touches_an_edge_is_removed() {
    let small = duel(medium("A", 1.0, 1.0), medium("B", 11.0, 11.0)).sized(12, 12).rule("tornadoes");
    assert_eq!(small.start_rolling(&[6, 6, 6, 6, 6]).markers(), []);
    let narrow = duel(medium("A", 1.0, 1.0), medium("B", 13.0, 1.0)).sized(14, 14).rule("tornadoes");
    let play = narrow.session(&[6, 1, 1, 1, 1, 6, 6]);
    let Some(Event::HazardRemoved { at, .. }) =
        play.records().map(|record| &record.event).find(|event| matches!(event, Event::HazardRemoved { .. }))
    else {
        panic!("it is still on the table")
    };
    assert!(([at.x, at.y, 14.0 - at.x, 14.0 - at.y].into_iter().fold(f64::MAX, f64::min) - 2.0).abs() < 1e-3);
}

/// A large table, where a tornado wanders 12 over `unit`, which stands half way, and then 2.
fn swept(unit: impl FnOnce(Point) -> Unit, aside: f64, faces: &[u8]) -> (Play, Point) {
    let at = Point::new(30.0, 30.0) + bearings()[0] * 4.0 + bearings()[1] * 6.0 + bearings()[1].right() * aside;
    let faces = [&[5, 1, 1, 1, 1, 6, 6], faces, &[1, 1]].concat();
    (tornadoes(&[unit(at)]).sized(60, 60).start_rolling(&faces), at)
}

fn walker(at: Point) -> Unit {
    medium("A", at.x, at.y)
}

#[test]
fn a_unit_in_its_path_is_attacked_with_four_dice_on_two_up() {
    assert_eq!(swept(walker, 0.0, &[1]).0.health("A"), (8, 6));
    assert_eq!(swept(walker, 3.0, &[2, 1, 2, 3, 4]).0.health("A"), (5, 6));
    assert_eq!(swept(walker, 3.1, &[]).0.health("A"), (8, 6));
}

#[test]
fn on_a_six_an_hev_is_also_thrown_a_d6_in_a_random_direction() {
    let (play, at) = swept(walker, 0.0, &[6, 1, 6, 6, 6, 2]);
    let end = at + bearings()[2] * 2.0;
    assert_near(play.at("A"), end.x, end.y);
    assert_eq!(play.health("A"), (7, 6));
}

#[test]
fn on_a_six_a_las_wing_is_destroyed_and_a_squadron_is_touched_once() {
    let (play, _) = swept(|at| strike_wings("A").at(at.x, at.y), 0.0, &[6, 3, 3, 3, 3]);
    assert_eq!(play.models("A"), [(1, 1); 3]);
}

fn resting_place() -> Point {
    birthplace() + (bearings()[1] + bearings()[2]) * 2.0
}

#[test]
fn each_leg_is_one_touch_and_a_unit_under_a_tornado_may_leave() {
    let at = resting_place();
    let play = tornadoes(&[walker(at)]).start_rolling(&short_legs(&[2, 1, 6, 6, 6], &[2, 1, 6, 6, 6]));
    assert_eq!(play.health("A"), (6, 6));
    assert!(play.can_go("A", Verb::Move, at.x, at.y + 6.0));
}

/// On the far side of the tornado's resting place from where it has been.
fn downwind(distance: f64) -> Point {
    resting_place() + ((resting_place() - birthplace()).unit() + bearings()[2]).unit() * distance
}

#[test]
fn no_unit_may_enter_a_standing_tornado() {
    let play = tornadoes(&[walker(downwind(7.0)).jets()]).start_rolling(&short_legs(&[], &[]));
    assert!(play.can_go("A", Verb::Move, downwind(3.0).x, downwind(3.0).y));
    for verb in [Verb::Move, Verb::Jump] {
        assert_eq!(play.refusal(play.to("A", verb, downwind(2.9).x, downwind(2.9).y)), "no unit may enter the tornado");
    }
}

#[test]
fn a_push_stops_harmlessly_at_a_standing_tornado() {
    let (from, at) = (downwind(7.0), downwind(5.0));
    let facing = |from, to| farside_engine::geometry::Bearing::between(from, to).degrees();
    let hammer = walker(from).weapons(&["impact-hammer"]).facing(facing(from, at));
    let setup = duel(hammer, medium("B", at.x, at.y).facing(facing(at, from))).rule("tornadoes");
    let mut play = setup.start_rolling(&short_legs(&[], &[]));
    play.smash("A", "B", &[1, 6, 6, 6, 6, 6, 6, 6]);
    assert_near(play.at("B"), downwind(3.0).x, downwind(3.0).y);
    assert_eq!(play.health("B"), (7, 6));
}
