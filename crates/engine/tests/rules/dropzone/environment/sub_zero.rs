//! `sub-zero`.

use super::*;

#[test]
fn exceptional_terrain_counts_as_normal() {
    let road = city(&[tank("A").at(24.0, 30.0)], &[tank("Far").at(47.0, 6.0)]).tiles('=', 22..26, 0..48);
    let farthest =
        |play: Play| [6.0, 4.1, 4.0].into_iter().find(|inches| play.can_go("A", Verb::Move, 24.0, 30.0 - inches));
    assert_eq!([road.begin(&[]), road.rule("sub-zero").begin(&[])].map(farthest), [Some(6.0), Some(4.0)]);
}

#[test]
fn rolls_for_hidden_objectives_take_one_off() {
    let setup = under("sub-zero", &[infantry("A").at(24.0, 24.0)]).mission("targets-of-opportunity");
    let mut play = setup.building(24.0, 24.0).objective(24.0, 24.0).begin(&[]);
    assert!(!play.may("A", Verb::Search), "a 6 and round 1, less 1, do not make 7");
    play.next_round(&[], &[]);
    let finds = |face| {
        let mut play = play.clone();
        play.plain("A", Verb::Search, &[face]);
        play.game.table().prizes[0].holder.is_some()
    };
    assert_eq!([5, 6].map(finds), [false, true]);
}

#[test]
fn infantry_gain_one_armour_against_close_quarters_weapons_to_at_most_nine() {
    let against_blades = |armour: u8| {
        let (own, other) = (infantry("A").gun("-, -, CQ, 1, -, E7"), infantry("B").stat("armour", armour));
        let setup = city(&[own.at(24.0, 24.0)], &[other.at(24.0, 24.0)]).building(24.0, 24.0);
        let mut play = setup.rule("sub-zero").begin(&[]);
        play.shoot("A", "B", &[1]);
        play.fired()[0].3
    };
    assert_eq!([7, 8, 9, 10].map(against_blades), [8, 9, 9, 10]);
    assert_eq!(figures(firing("3+, E7", infantry("B"), 10.0).rule("sub-zero")).2, 7);
}
