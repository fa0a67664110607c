//! `acid-clouds` and `tornadoes`.

use crate::support::*;
use farside_engine::dice::Dice;
use farside_engine::game::{Event, Severity, Status, Verb};
use farside_engine::geometry::Point;

const NORTH: u8 = 1;
const WEST: u8 = 4;

fn markers(play: &Play) -> Vec<Point> {
    play.game.table().markers.iter().map(|marker| marker.at).collect()
}

fn acid(unit: Unit) -> Setup {
    alone(unit).rule("acid-clouds")
}

fn stripped(x: f64, y: f64) -> Unit {
    medium("A", x, y).worn(8, 0)
}

#[test]
fn a_d6_picks_the_edge_and_clouds_form_from_its_left_end_and_drift_seven_across() {
    let (north, south) = ([(26.0, 0.0), (26.0, 7.0), (31.0, 0.0)], [(10.0, 36.0), (10.0, 29.0), (5.0, 36.0)]);
    let (east, west) = ([(36.0, 26.0), (29.0, 26.0), (36.0, 31.0)], [(0.0, 10.0), (7.0, 10.0), (0.0, 5.0)]);
    for (face, [placed, drifted, next]) in (1..).zip([north, east, east, west, west, south]) {
        let mut play = acid(medium("A", 18.0, 18.0)).start_rolling(&[face, 2]);
        assert_near(markers(&play)[0], placed.0, placed.1);
        play.finish_round(&[1]);
        assert_near(markers(&play)[0], drifted.0, drifted.1);
        assert_near(markers(&play)[1], next.0, next.1);
    }
}

#[test]
fn the_distance_along_the_edge_scales_with_its_length() {
    assert_near(markers(&acid(medium("A", 18.0, 18.0)).sized(36, 48).start_rolling(&[WEST, 3]))[0], 0.0, 20.0);
}

/// The first cloud drifts from 0,10 to 7,10, and the second forms at 0 and five times `along`.
fn after_a_round(unit: Unit, along: u8) -> Play {
    let mut play = acid(unit).start_rolling(&[WEST, 2]);
    play.finish_round(&[along]);
    play
}

#[test]
fn acid_takes_a_structure_point_from_a_unit_with_no_armor_within_six() {
    assert_eq!(after_a_round(stripped(14.0, 10.0), 6).health("A"), (0, 5));
    assert_eq!(after_a_round(stripped(14.1, 10.0), 6).health("A"), (0, 6));
    assert_eq!(after_a_round(medium("A", 7.0, 10.0).worn(7, 0), 6).health("A"), (1, 6));
}

#[test]
fn acid_bites_after_the_drift_and_the_new_cloud() {
    assert_eq!(after_a_round(stripped(1.0, 4.0), 6).health("A"), (0, 6), "the cloud has drifted off it");
    let play = after_a_round(stripped(2.0, 30.0), 6);
    assert_eq!(play.health("A"), (0, 5), "a cloud has formed on it");
    let bite = play.last.iter().find(|record| matches!(record.event, Event::Damaged { .. })).unwrap();
    assert_eq!(bite.rule.as_ref().unwrap().as_str(), "acid-clouds");
}

#[test]
fn acid_takes_one_point_a_round_however_many_clouds() {
    assert_eq!(after_a_round(stripped(4.0, 10.0), 2).health("A"), (0, 5));
}

#[test]
fn a_cloud_whose_centre_leaves_the_table_is_removed_and_harms_nobody() {
    let mut play = acid(stripped(6.0, 13.0)).sized(36, 14).start_rolling(&[NORTH, 6]);
    play.finish_round(&[1]);
    play.finish_round(&[1]);
    assert_near(markers(&play)[0], 6.0, 14.0);
    assert_eq!(play.health("A"), (0, 4));
    play.finish_round(&[1]);
    assert_eq!((markers(&play).len(), play.health("A")), (3, (0, 4)));
    assert!(play.events().any(|event| matches!(event, Event::HazardRemoved { .. })));
}

#[test]
fn scoring_and_the_clearing_of_markers_come_before_acid() {
    let doomed = medium("A", 20.0, 10.0).worn(8, 5);
    let setup = table(&[doomed, medium("C", 34.0, 34.0)], &[medium("B", 34.0, 2.0)]).objective(20.0, 10.0);
    let mut play = setup.rule("acid-clouds").start_rolling(&[WEST, 2]);
    play.finish_round(&[6]);
    play.finish_round(&[6]);
    assert_eq!((play.game.table().score.0, play.alive("A"), play.has("C", Status::Activated)), ([1, 0], false, false));
}

/// What is left of a squadron, whose model nearest the shooter has lost its Armor, once the first cloud has drifted to 7,10.
fn squadron_in_acid(y: f64, shot_from: Unit) -> Vec<(u8, u8)> {
    let setup = duel(shot_from.weapons(&["rail-gun", "submunitions"]), strike_wings("B").at(7.0, y));
    let mut play = setup.rule("acid-clouds").start_rolling(&[WEST, 2]);
    play.engage("A", "B", &[6, 1, 6, 6]);
    play.finish_round(&[6]);
    play.models("B")
}

#[test]
fn acid_bites_a_flyer_that_has_no_armor_and_not_its_armoured_wingmen() {
    assert_eq!(squadron_in_acid(10.0, medium("A", 7.0, 15.0)), [(1, 1); 3], "the leader is bare");
    assert_eq!(squadron_in_acid(10.0, medium("A", 7.0, 4.0).facing(180.0)), [(1, 1); 3], "a wingman is bare");
    assert_eq!(squadron_in_acid(17.0, medium("A", 7.0, 22.0)).len(), 4, "the bare leader is outside the cloud");
}

#[test]
fn a_moves_preview_warns_of_the_cloud_that_will_reach_it() {
    let play = acid(stripped(18.0, 10.0)).start_rolling(&[WEST, 2]);
    let dangers = |x| {
        let risks = play.preview(&play.to("A", Verb::Move, x, 10.0)).risks.into_iter();
        risks.filter(|risk| risk.severity == Severity::Danger).map(|risk| risk.text).collect::<String>()
    };
    assert_says(dangers(14.0), "Acid cloud will reach here");
    assert_eq!(dangers(14.1), "");
}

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
    assert_eq!(markers(&tornadoes(&[bystander()]).start_rolling(&[4])), []);
    let mut play = tornadoes(&[bystander()]).start_rolling(&[5, 1, 1, 1, 1, 1, 2, 2, 2]);
    let end = birthplace() + bearings()[1] * 3.0 + bearings()[2] * 4.0;
    assert_near(markers(&play)[0], end.x, end.y);
    play.finish_round(&[4, 1, 1, 1, 1]);
    assert_eq!(play.events().filter(|event| matches!(event, Event::HazardMoved { .. })).count(), 2);
}

#[test]
fn a_tornado_that_touches_an_edge_is_removed() {
    let small = duel(medium("A", 1.0, 1.0), medium("B", 11.0, 11.0)).sized(12, 12).rule("tornadoes");
    assert_eq!(markers(&small.start_rolling(&[6, 6, 6, 6, 6])), []);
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
