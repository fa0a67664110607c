//! What the ground does to a move. "A" starts at 24,34 with Move 4.

use super::*;

fn mover(kind: &str) -> Setup {
    city(&[tank("A").text("type", kind).stat("height", 2).at(24.0, 34.0)], &[far()])
}

/// Whether it can go exactly that far north, and whether a little farther.
fn goes(setup: Setup, inches: f64) -> [bool; 2] {
    let play = setup.begin(&[]);
    [inches - 0.01, inches + 0.1].map(|far| play.can_go("A", Verb::Move, 24.0, 34.0 - far))
}

fn walled(kind: &str, height: f64) -> bool {
    let setup = mover(kind).piece("Rock", (24.0, 32.0), &format!("shape: Oblong(30, 0.4), height: {height}"));
    setup.begin(&[]).can_go("A", Verb::Move, 24.0, 30.0)
}

#[test]
fn a_road_adds_two_for_tanks_and_walkers_that_keep_to_it() {
    let road = |kind| mover(kind).tiles('=', 22..26, 0..48);
    assert_eq!(goes(road("Tank"), 6.0), [true, false]);
    assert_eq!(goes(road("Walker"), 6.0), [true, false]);
    assert_eq!(goes(road("Skimmer"), 4.0), [true, false]);
    assert_eq!(goes(road("Infantry 4+"), 4.0), [true, false]);
    assert_eq!(goes(mover("Tank").tiles('=', 22..26, 31..48), 4.0), [true, false]);
}

#[test]
fn tough_ground_costs_double_but_not_for_skimmers_walkers_and_aircraft() {
    for (kind, inches) in [("Tank", 2.0), ("Infantry 4+", 2.0), ("Skimmer", 4.0), ("Walker", 4.0), ("Aircraft", 4.0)] {
        let park = mover(kind).piece("Park", (24.0, 34.0), "shape: Oblong(20, 20), height: 0.5");
        assert_eq!(goes(park, inches), [true, false], "{kind}");
    }
}

#[test]
fn each_type_crosses_impassable_scenery_up_to_its_own_height() {
    assert!(!walled("Tank", 0.8));
    assert_eq!([walled("Skimmer", 2.0), walled("Skimmer", 2.1)], [true, false]);
    assert_eq!([walled("Walker", 1.0), walled("Walker", 1.1)], [true, false]);
    assert_eq!([walled("Aircraft", 8.0), walled("Aircraft", 8.1)], [true, false]);
}

#[test]
fn a_skimmer_may_stop_on_low_scenery_and_a_walker_may_not() {
    let stops = |kind| {
        let setup = mover(kind).piece("Rock", (24.0, 31.0), "shape: Oblong(3, 3), height: 1");
        setup.begin(&[]).can_go("A", Verb::Move, 24.0, 31.0)
    };
    assert_eq!([stops("Skimmer"), stops("Walker")], [true, false]);
}

#[test]
fn a_lava_stream_is_impassable() {
    let crosses = |kind| mover(kind).tiles('!', 0..48, 31..33).begin(&[]).can_go("A", Verb::Move, 24.0, 30.0);
    assert_eq!([crosses("Tank"), crosses("Skimmer")], [false, true]);
}

#[test]
fn units_block_a_move_but_a_walker_steps_over_those_of_half_its_height() {
    let passes = |kind| {
        let own = [tank("A").text("type", kind).stat("height", 2).at(24.0, 34.0), tank("Mate").at(24.0, 32.0)];
        city(&own, &[far()]).begin(&[]).can_go("A", Verb::Move, 24.0, 30.0)
    };
    assert_eq!([passes("Tank"), passes("Walker")], [false, true]);
}

#[test]
fn a_move_ends_in_coherency() {
    let mut play = city(&[tank("A").with("models: 2").at(24.0, 34.0)], &[far()]).begin(&[]);
    play.place("A", Some(1), 26.0, 34.0);
    let apart = |x| Action {
        aim: Aim::Place { to: Point::new(24.0, 32.0), facing: None, posts: vec![(1, Point::new(x, 32.0))] },
        ..play.to("A", Verb::Move, 0.0, 0.0)
    };
    assert_eq!(play.refusal(apart(27.0)), "");
    assert_says(play.refusal(apart(27.2)), "coherency");
}
