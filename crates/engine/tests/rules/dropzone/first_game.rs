//! One of each kind of turn, from end to end.

use super::*;
use farside_engine::game::Verb;

#[test]
fn a_tank_that_hits_and_meets_the_armour_destroys_another() {
    let gunner = tank("A").gun("-, 360, inf/24, 1, 2+, E10").at(10.0, 30.0);
    let mut play = city(&[gunner], &[tank("B").at(10.0, 10.0), tank("C").at(40.0, 10.0)]).begin(&[]);
    play.shoot("A", "B", &[2, 3]);
    assert!(!play.alive("B"));
}

#[test]
fn infantry_fly_in_get_out_enter_a_building_and_find_its_objective() {
    let ship = aircraft("Ship").text("capacity", "infantry 2");
    let setup = city(&[ship, infantry("Men").with(r#"aboard: "Ship""#)], &[tank("Far").at(44.0, 4.0)]);
    let mut play = setup.mission("targets-of-opportunity").building(24.0, 30.0).objective(24.0, 30.0).begin(&[]);
    play.go("Ship", Verb::Land, 24.0, 37.0);
    play.go("Men", Verb::Disembark, 24.0, 30.0);
    play.next_round(&[], &[]);
    play.plain("Men", Verb::Search, &[5]);
    assert_eq!(play.game.table().prizes[0].holder, Some(play.id("Men")));
}
