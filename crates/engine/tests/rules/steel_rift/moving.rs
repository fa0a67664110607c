//! The Move order, and the help that a pointer gets in giving it.

use crate::support::*;
use farside_engine::game::{Action, Travel, Verb};
use farside_engine::geometry::{Bearing, Circle, Inches, Point};

fn walker() -> Setup {
    alone(medium("A", 18.0, 24.0))
}

#[track_caller]
fn walk(play: &Play, x: f64, y: f64) -> Travel {
    let preview = play.preview(&play.to("A", Verb::Move, x, y));
    preview.travel.unwrap_or_else(|| panic!("{:?}", preview.refusal)).0
}

#[test]
fn a_unit_moves_exactly_its_limit_at_any_angle_and_ends_in_any_facing() {
    let mut play = walker().start();
    play.order(Action::to(play.id("A"), Verb::Move, Point::new(24.0, 16.0), Some(Bearing::new(203.0))), &[]);
    assert_near(play.at("A"), 24.0, 16.0);
    assert_eq!(play.facing("A").degrees(), 203.0);
}

#[test]
fn with_no_facing_given_it_faces_the_nearest_enemy() {
    let mut play = table(&[medium("A", 18.0, 24.0)], &[medium("B", 18.0, 2.0), medium("D", 10.0, 20.0)]).start();
    play.order(Action::to(play.id("A"), Verb::Move, Point::new(18.0, 20.0), None), &[]);
    assert_eq!(play.facing("A").degrees(), 270.0);
}

#[test]
fn a_move_past_the_limit_is_refused_with_both_numbers() {
    let play = walker().start();
    assert_eq!(play.refusal(play.to("A", Verb::Move, 18.0, 9.8)), "too far: 14.2 in, and its Move is 10 in");
}

#[test]
fn rounding_never_shows_an_illegal_distance_as_legal() {
    let play = walker().start();
    assert_says(play.refusal(play.to("A", Verb::Move, 18.0, 13.999)), "10.1 in");
    assert_eq!([0.0, 0.1 + 0.2, 10.0].map(|length| Inches(length).to_string()), ["0 in", "0.3 in", "10 in"]);
}

#[test]
fn rough_ground_costs_double() {
    let play = walker().tiles(':', 0..36, 20..23).start();
    assert!((walk(&play, 18.0, 17.0).length.0 - 10.0).abs() < 1e-6);
    assert_says(play.refusal(play.to("A", Verb::Move, 18.0, 16.0)), "11 in");
}

#[test]
fn a_walk_goes_round_rough_ground_when_that_is_cheaper() {
    // Straight through costs 8 + 4. By the corners it is 4 and twice the root of 5.
    let length = walk(&walker().tiles(':', 17..19, 18..22).start(), 18.0, 16.0).length.0;
    assert!((8.47..8.6).contains(&length), "{length}");
}

#[test]
fn a_walk_goes_round_terrain_and_pays_for_the_detour() {
    let play = walker().scenery("Blocking", (18.0, 20.0), "Round(2)", 3.0).start();
    // Two tangents of root 12, and a sixth of a circle of radius 2.
    let travel = walk(&play, 18.0, 16.0);
    assert!((9.02..9.3).contains(&travel.length.0), "{travel:?}");
    let clearance = |leg: &[Point]| Point::new(18.0, 20.0).distance_to_segment(leg[0], leg[1]);
    assert!(travel.tracks[0].points.windows(2).all(|leg| clearance(leg) >= 2.0));
    assert_says(play.refusal(play.to("A", Verb::Move, 18.0, 14.5)), "too far: 10.");
}

#[test]
fn a_base_fits_through_a_gap_of_its_own_width_and_no_narrower() {
    let gate = walker().tiles('3', 0..36, 20..21);
    assert!(gate.clone().tiles('.', 17..19, 20..21).start().can_go("A", Verb::Move, 18.0, 17.0));
    let narrow = gate.tiles('.', 17..18, 20..21).start();
    assert_says(narrow.refusal(narrow.to("A", Verb::Move, 17.5, 17.0)), "no way there");
}

#[test]
fn a_step_of_one_is_free_and_a_higher_one_blocks() {
    let stairs = walker().tiles('1', 0..36, 18..21).tiles('2', 0..36, 0..18).start();
    assert!((walk(&stairs, 18.0, 14.0).length.0 - 10.0).abs() < 1e-6);
    let cliff = walker().tiles('2', 0..36, 0..20).start();
    assert!(cliff.can_go("A", Verb::Move, 18.0, 21.0));
    assert!(!cliff.can_go("A", Verb::Move, 18.0, 20.9) && !cliff.can_go("A", Verb::Move, 18.0, 18.0));
}

#[test]
fn a_unit_cannot_walk_down_a_cliff_either() {
    let play = walker().tiles('2', 0..36, 22..36).start();
    assert_says(play.refusal(play.to("A", Verb::Move, 18.0, 19.0)), "no way there");
}

#[test]
fn covering_terrain_is_walked_through() {
    let play = walker().scenery("Covering", (18.0, 20.0), "Oblong(30, 2)", 2.0).start();
    assert!(play.can_go("A", Verb::Move, 18.0, 14.0));
}

#[test]
fn bases_of_either_side_block_but_may_be_touched() {
    let play = table(&[medium("A", 18.0, 24.0), medium("C", 23.0, 24.0)], &[target("Medium")]).start();
    assert!(play.can_go("A", Verb::Move, 18.0, 20.0) && play.can_go("A", Verb::Move, 21.0, 24.0));
    assert_eq!(play.refusal(play.to("A", Verb::Move, 18.0, 19.9)), "B is in the way");
    assert!(!play.can_go("A", Verb::Move, 18.0, 14.0) && !play.can_go("A", Verb::Move, 28.0, 24.0));
}

#[test]
fn a_unit_that_touches_a_base_can_walk_away_or_round_it() {
    for degrees in (0..360).step_by(7) {
        let out = Bearing::new(degrees.into()).direction();
        let (start, opposite) = (Point::new(18.0, 18.0) + out * 2.0, Point::new(18.0, 18.0) - out * 2.0);
        let play = duel(medium("A", start.x, start.y), target("Medium")).start();
        let length = walk(&play, opposite.x, opposite.y).length.0;
        assert!((std::f64::consts::TAU..6.8).contains(&length), "{length} from {degrees}");
    }
}

#[test]
fn a_base_stays_wholly_on_the_table() {
    let play = alone(medium("A", 18.0, 30.0)).start();
    assert!(play.can_go("A", Verb::Move, 18.0, 35.0));
    assert_says(play.refusal(play.to("A", Verb::Move, 18.0, 35.1)), "off the table");
}

#[track_caller]
fn nearest(play: &Play, verb: Verb, x: f64, y: f64) -> Point {
    let end = play.game.reach(play.id("A"), verb).unwrap().nearest(Point::new(x, y)).unwrap().end();
    assert!(play.can_go("A", verb, end.x, end.y));
    end
}

#[test]
fn a_drag_stops_at_the_farthest_legal_point() {
    assert_near(nearest(&walker().start(), Verb::Move, 18.0, 20.0), 18.0, 20.0);
    assert_near(nearest(&walker().start(), Verb::Move, 18.0, 3.0), 18.0, 14.0);
    assert_near(nearest(&walker().tiles(':', 0..36, 20..23).start(), Verb::Move, 18.0, 3.0), 18.0, 17.0);
    assert_near(nearest(&walker().tiles('3', 0..36, 18..20).start(), Verb::Move, 18.0, 3.0), 18.0, 21.0);
}

#[test]
fn a_drag_past_the_limit_never_stops_over_nothing() {
    let play = alone(medium("A", 18.0, 24.0).jets()).void(0..36, 10..20).start();
    assert_near(nearest(&play, Verb::Jump, 18.0, 3.0), 18.0, 20.0);
    assert_near(nearest(&play, Verb::Move, 18.0, 19.0), 18.0, 20.0);
}

#[test]
fn contact_finds_a_place_from_which_to_smash() {
    let mut play = duel(medium("A", 18.0, 24.0), target("Medium")).start();
    let other = Circle::new(play.at("B"), 1.0);
    let beside = play.game.reach(play.id("A"), Verb::Move).unwrap().contact(other, Point::new(30.0, 18.0)).unwrap();
    assert_near(beside.end(), 20.0, 18.0);
    let far = Circle::new(Point::new(18.0, 11.9), 1.0);
    assert_eq!(play.game.reach(play.id("A"), Verb::Move).unwrap().contact(far, play.at("A")), None);
    play.order(Action::to(play.id("A"), Verb::Move, beside.end(), None), &[]);
    assert_eq!(play.refusal(play.against("A", Verb::Smash, "B")), "");
}
