//! `subterranean`.

use super::*;

#[test]
fn a_destroyed_building_damages_units_within_three_with_d3_hits() {
    let wrecker = tank("A").gun("-, 360, inf/inf, 1, 2+, E9, Dev-10 (Scenery)").at(24.0, 40.0);
    let squads = [wrecker, hulk("Near").at(24.0, 18.2), hulk("Clear").at(29.9, 24.0)];
    for (face, hits) in [(1, 1), (6, 3)] {
        let mut play = under("subterranean", &squads).building(24.0, 24.0).begin(&[]);
        play.order(play.point("A", Verb::Demolish, 24.0, 24.0), &[vec![2, 2, face], vec![1; hits]].concat());
        assert_eq!(play.hits(), [("Near", hits as u8, 10)]);
    }
}

/// With a tank beside it, so that its battlegroup stays active.
fn in_the_cavern(squad: Squad) -> Play {
    under("subterranean", &[squad.at(24.0, 44.0).with("facing: 0"), tank("Escort").at(4.0, 44.0)]).begin(&[])
}

#[test]
fn a_flying_aircraft_tests_each_time_that_it_activates_even_to_do_nothing() {
    let mut play = in_the_cavern(aircraft("A"));
    play.fly("A", Verb::Move, (24.0, 30.0), &[1, 2]);
    play.next_round(&[], &[]);
    play.next_round(&[1, 1, 6], &[]);
    assert!(!play.alive("A"));
}

#[test]
fn one_that_fails_crashes_where_it_is_and_a_fast_one_fails_on_three() {
    let mut play = in_the_cavern(fast("A"));
    play.fly("A", Verb::Move, (24.0, 18.0), &[1, 2, 6]);
    assert!(!play.alive("A"));
    assert_near(play.at("A"), 24.0, 44.0);
}

#[test]
fn a_landed_aircraft_tests_when_it_takes_off_and_not_while_it_stays_down() {
    let mut play = in_the_cavern(aircraft("A"));
    play.fly("A", Verb::Land, (24.0, 36.0), &[3, 3]);
    play.next_round(&[], &[]);
    play.next_round(&[], &[]);
    play.fly("A", Verb::Move, (24.0, 20.0), &[1, 1, 6]);
    assert!(!play.alive("A"));
}

#[test]
fn a_unit_that_moves_as_an_aircraft_tests_as_an_ordinary_one_and_one_that_walks_does_not() {
    in_the_cavern(hopper("A")).fly("A", Verb::Move, (24.0, 41.0), &[]);
    let survives = |faces: &[u8]| {
        let mut play = in_the_cavern(hopper("A"));
        play.fly("A", Verb::Hop, (24.0, 30.0), faces);
        play.alive("A")
    };
    assert!(survives(&[1, 2]) && !survives(&[1, 1, 6]));
}

#[test]
fn an_aircraft_that_flies_on_to_the_table_tests_once() {
    let setup = under("subterranean", &[aircraft("A"), tank("Escort").at(4.0, 44.0)]).mission("targets-of-opportunity");
    let mut play = setup.objective(24.0, 10.0).begin(&[]);
    play.fly("A", Verb::Move, (24.0, 30.0), &[1, 1, 6]);
    assert!(!play.alive("A"));
}
