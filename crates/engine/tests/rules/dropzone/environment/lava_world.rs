//! `lava-world`.

use super::*;

fn needed(target: Squad, distance: f64) -> u8 {
    accuracy(firing("2+, E10, AA-0", target, distance).rule("lava-world"))
}

#[test]
fn units_with_no_evasion_gain_one_when_over_twelve_from_the_shooter() {
    assert_eq!([12.0, 12.1].map(|distance| needed(tank("B"), distance)), [2, 3]);
    assert_eq!([infantry("B"), behemoth("B")].map(|target| needed(target, 20.0)), [3, 3]);
}

#[test]
fn aircraft_and_units_that_have_evasion_gain_none() {
    assert_eq!([aircraft("B"), skimmer("B", "E+1"), skimmer("B", "E+2")].map(|target| needed(target, 20.0)), [2, 3, 4]);
}

#[test]
fn a_skimmer_that_high_g_leaves_with_no_evasion_gains_it() {
    let far = |distance| accuracy(firing("2+, E10", skimmer("B", "E+1"), distance).rule("lava-world").rule("high-g"));
    assert_eq!([10.0, 20.0].map(far), [2, 3]);
}

/// The DP that "B" loses to one point of damage, with those dice to save it.
fn lost(gun: &str, target: Squad, saves: &[u8]) -> u32 {
    let mut play = firing(gun, target.stat("armour", 7).stat("dp", 5), 6.0).rule("lava-world").begin(&[]);
    play.shoot("A", "B", &[&[6, 3], saves].concat());
    play.lost("B")
}

#[test]
fn infantry_gain_a_passive_save_of_five_up_against_flame() {
    assert_eq!([4, 5].map(|face| lost("3+, E4, Flame", infantry("B"), &[face])), [1, 0]);
    assert_eq!([lost("3+, E4", infantry("B"), &[]), lost("3+, E4, Flame", tank("B"), &[])], [1, 1]);
}

#[test]
fn the_better_passive_save_holds() {
    let saved = |(own, face): (&str, u8)| lost("3+, E4, Flame", infantry("B").text("cm", own), &[face]);
    assert_eq!([("P6+", 5), ("P4+", 4), ("P4+", 3)].map(saved), [0, 0, 1]);
}
