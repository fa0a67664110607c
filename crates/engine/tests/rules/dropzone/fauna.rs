//! Beasts, which appear where their owner says and then go their own way.

use super::*;

fn beast(special: &str) -> Squad {
    tank("Beast").stat("size", "").stat("category", "Fauna").text("special", special).gun("-, 360, 3/3, 1, 3+, E10")
}

/// The beasts' turn has come: "A" and the enemy have acted.
fn loosed(beast: Squad, keeper: Squad, enemy: Squad) -> Play {
    let mut play = city(&[beast, keeper], &[enemy]).building(10.0, 10.0).begin(&[]);
    assert!(!play.may("Beast", Verb::Deploy), "it waits for its side's other battlegroups");
    play.done("A");
    play
}

#[test]
fn a_beast_appears_on_the_centre_line_unless_it_burrows_or_lurks_in_buildings() {
    let appears = |beast: Squad| {
        let mut play = loosed(beast, tank("A").at(4.0, 44.0), far());
        play.done("Far");
        [(40.0, 24.0), (40.0, 14.0), (10.0, 10.0)].map(|(x, y)| play.can_go("Beast", Verb::Deploy, x, y))
    };
    assert_eq!(appears(beast("Fauna")), [true, false, false]);
    assert_eq!(appears(beast("Fauna (Burrow)")), [true, true, false]);
    assert_eq!(appears(beast("Fauna (Garrison)").text("type", "Infantry 2+")), [true, false, true]);
}

#[test]
fn a_beast_goes_for_the_nearest_unit_even_a_friend_unless_it_is_tame() {
    let mut play = loosed(beast("Fauna").at(24.0, 24.0), tank("A").stat("dp", 9).at(24.0, 29.0), hulk().at(24.0, 18.0));
    play.plain("B", Verb::Done, &[3, 3]);
    assert_eq!((play.dp("A"), play.dp("B")), (vec![8], vec![20]));
    let mut play = loosed(beast("Fauna, Tame").at(24.0, 24.0), tank("A").at(24.0, 29.0), hulk().at(24.0, 18.0));
    play.plain("B", Verb::Done, &[3, 3]);
    assert_eq!((play.dp("A"), play.dp("B")), (vec![1], vec![19]));
}

#[test]
fn a_beast_does_not_move_at_a_garrison() {
    let mut play = loosed(beast("Fauna").at(20.0, 10.0), tank("A").at(40.0, 10.0), infantry("B").at(10.0, 10.0));
    play.done("B");
    assert_near(play.at("Beast"), 24.0, 10.0);
}

#[test]
fn a_beast_never_holds_an_objective() {
    let setup = city(&[beast("Fauna").at(24.0, 25.0), tank("A").at(4.0, 44.0)], &[far()]);
    let play = setup.mission("bunker-assault").objective(24.0, 24.0).begin(&[]);
    assert_eq!(play.game.table().prizes[0].holder, None);
}
