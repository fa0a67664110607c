//! `earthquakes`.

use super::*;
use farside_engine::geometry::Edge;

/// The edge that the tests' seed draws.
fn edge() -> Edge {
    [Edge::North, Edge::East, Edge::South, Edge::West][Dice::new(SEED, &[]).draw(4)]
}

/// That far along a fault from the middle of that edge, past the centre, and to its right.
fn beside(along: f64, right: f64) -> Point {
    CENTRE + edge().inward() * along + edge().inward().right() * right
}

/// It opens in round 1 from the middle of its edge, 2 wide on its left and 5 on its right.
fn quake(then: &[u8]) -> Vec<u8> {
    [&[6, 3, 2, 5], then].concat()
}

fn shaken(squads: &[Squad]) -> Setup {
    city(squads, &[tank("Far").on(beside(0.0, -20.0))]).rule("earthquakes")
}

#[test]
fn it_comes_when_a_d6_and_the_round_make_seven_and_then_is_never_rolled_for_again() {
    let mut play = shaken(&[tank("A").on(beside(0.0, 20.0))]).begin(&[5]);
    play.next_round(&[], &[4]);
    assert_eq!(play.markers(), []);
    play.next_round(&[], &[4, 3, 1, 1]);
    assert_eq!(play.placed(), [CENTRE]);
    play.next_round(&[], &[]);
    assert!(play.causes().is_empty() && play.game.table().forecast(1).prospects[0].chance_at_all() == 0.0);
}

#[test]
fn the_fault_runs_from_a_corner_or_the_middle_of_an_edge_to_the_opposite_one() {
    let size = CENTRE * 2.0;
    let (left, right) = edge().ends(size);
    for (faces, start) in [([1, 2], left), ([3, 4], left.lerp(right, 0.5)), ([5, 6], right)] {
        for face in faces {
            let setup = city(&[tank("A").on(beside(0.0, 20.0))], &[tank("Far").on(beside(0.0, -20.0))]);
            let play = setup.rule("earthquakes").begin(&[6, face, 1, 1]);
            let [from, to] = play.game.table().markers[0].ends(play.game.table().board()).unwrap();
            assert_near(from, start.x, start.y);
            assert_near(to, size.x - start.x, size.y - start.y);
        }
    }
}

#[test]
fn a_d6_gives_each_side_its_width_and_touching_the_zone_counts() {
    let places = [("Left", 20.0, -2.8), ("Past left", 10.0, -2.9), ("Right", -20.0, 5.8), ("Past right", -10.0, 5.9)];
    let squads = places.map(|(name, along, right)| hulk(&name.replace(' ', "-")).on(beside(along, right)));
    assert_eq!(shaken(&squads).begin(&quake(&[3, 1, 3, 1])).hits(), [("Left", 1, 10), ("Right", 1, 10)]);
}

#[test]
fn each_unit_on_the_ground_takes_an_e10_hit_on_three_up() {
    let setup = shaken(&[hulk("A").with("models: 2").on(beside(0.0, 1.5))]);
    assert_eq!(setup.begin(&quake(&[2, 3, 3])).dp("A"), [9, 8]);
}

#[test]
fn a_landed_aircraft_is_on_the_ground_and_a_flying_one_is_not() {
    let mut play = shaken(&[aircraft("Down").on(beside(5.0, 0.0)), aircraft("Up").on(beside(-5.0, 0.0))]).begin(&[1]);
    play.mark("Down", Status::Landed);
    play.next_round(&[], &quake(&[3, 1]));
    assert_eq!(play.hits(), [("Down", 1, 10)]);
}

#[test]
fn each_building_that_touches_it_takes_3d6_e10_hits_and_a_garrison_suffers_through_that() {
    let (inside, clear) = (beside(0.0, 7.0), beside(10.0, 7.1));
    let setup = shaken(&[infantry("A").on(inside)]).building(inside.x, inside.y).building(clear.x, clear.y);
    let play = setup.begin(&quake(&[1, 1, 2, 1, 2, 2, 2]));
    assert_eq!((play.hits(), play.wear().0, play.lost("A")), (vec![("piece", 4, 10)], 3, 0));
    let collapse = [&[3, 3, 4][..], &[2; 10], &[1, 1, 1, 1, 1]].concat();
    assert_eq!(setup.begin(&quake(&collapse)).hits(), [("piece", 10, 10), ("A", 2, 10)]);
}

#[test]
fn the_crack_that_stays_is_no_obstacle() {
    let (from, to) = (beside(0.0, -3.0), beside(0.0, 1.0));
    let mut play = shaken(&[tank("A").on(from)]).begin(&quake(&[]));
    play.go("A", Verb::Move, to.x, to.y);
    play.next_round(&[], &[]);
    assert_eq!(play.markers(), [CENTRE]);
}
