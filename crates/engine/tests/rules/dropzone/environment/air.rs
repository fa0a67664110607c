//! `airless` and `harsh-desert`.

use super::*;

#[test]
fn with_no_air_every_weapon_gains_one_energy() {
    let mut play = firing("2+, E10", tank("B").stat("armour", 15), 10.0).rule("airless").begin(&[]);
    play.shoot("A", "B", &[2, 4]);
    assert!(play.fired()[0].2 == 11 && !play.alive("B"));

    let fighters = [infantry("A").gun("-, -, CQ, 1, -, E3"), infantry("B")].map(|squad| [squad.at(24.0, 24.0)]);
    let mut play = city(&fighters[0], &fighters[1]).building(24.0, 24.0).rule("airless").begin(&[]);
    play.shoot("A", "B", &[1]);
    assert_eq!(play.fired()[0].2, 4);
}

#[test]
fn with_no_air_e12_becomes_e13_and_denies_passive_saves() {
    let setup = firing("2+, E12", tank("B").text("cm", "P2+").stat("armour", 15), 10.0);
    let (mut usual, mut airless) = (setup.begin(&[]), setup.rule("airless").begin(&[]));
    usual.shoot("A", "B", &[2, 3, 2]);
    airless.shoot("A", "B", &[2, 3]);
    assert!(usual.alive("B") && !airless.alive("B"));
}

#[test]
fn with_no_air_crashes_and_events_gain_nothing() {
    let squads = [aircraft("Ship").at(10.0, 10.0), hulk("A").at(10.0, 12.0)];
    let setup = under("airless", &squads).rule("storms").rule("unstable-battlefield");
    assert_eq!(setup.begin(&[3, 1, 1, 3, 1, 1, 3, 6, 1]).hits(), [("A", 2, 10), ("A", 1, 10)]);
}

#[test]
fn with_no_air_collapses_and_tokens_gain_nothing() {
    let squads =
        [tank("A").gun("-, 360, inf/inf, 1, 2+, E9, Dev-9 (Scenery)").at(24.0, 40.0), hulk("B").at(24.0, 20.5)];
    let mut play = under("airless", &squads).building(24.0, 24.0).begin(&[]);
    play.order(play.point("A", Verb::Demolish, 24.0, 24.0), &[2, 6]);
    play.next_round(&[6, 1, 1], &[]);
    assert_eq!(play.hits(), [("piece", 1, 4), ("B", 1, 10)]);
}

fn in_the_desert(gun: &str, distance: f64) -> Setup {
    firing(gun, tank("B").stat("armour", 9), distance).rule("harsh-desert")
}

#[test]
fn in_the_desert_at_over_twelve_weapons_of_e6_or_less_take_two_and_all_others_one() {
    assert_eq!(["3+, E3", "3+, E6", "3+, E7", "3+, E13"].map(|gun| accuracy(in_the_desert(gun, 12.1))), [5, 5, 4, 4]);
    assert_eq!(["3+, E6", "3+, E7"].map(|gun| accuracy(in_the_desert(gun, 12.0))), [3, 3]);
}

#[test]
fn the_desert_counts_energy_after_airless_and_before_focus() {
    assert_eq!(["3+, E5", "3+, E6"].map(|gun| accuracy(in_the_desert(gun, 20.0).rule("airless"))), [5, 4]);
    assert_eq!(accuracy(in_the_desert("3+, E6, Focus-3", 20.0)), 5);
}
