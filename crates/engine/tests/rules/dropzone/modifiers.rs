//! What raises the number to hit, and the Armour to beat. The gun needs 3+ before any of them.

use super::*;

/// It hides the lower two thirds of a tank at 24,24 from "A".
fn behind_a_wall(setup: Setup) -> Play {
    setup.piece("Hulk", (24.0, 25.2), "shape: Oblong(8, 0.4), height: 0.7").begin(&[])
}

fn with_trait(special: &str) -> String {
    format!("{RIFLE}, {special}")
}

fn at_a_barricade(stats: &str, target: Squad, y: f64) -> (u8, u8) {
    range(stats, target).piece("Barricade", (24.0, y), "shape: Oblong(3.8, 0.4), height: 1").begin(&[]).needs()
}

#[test]
fn evasion_adds_to_the_number_and_aa_cuts_it_but_no_further() {
    let need = |stats: &str| range(stats, hulk().text("cm", "E+2")).begin(&[]).needs().0;
    assert_eq!([need(RIFLE), need(&with_trait("AA-1")), need(&with_trait("AA-3"))], [5, 4, 3]);
}

#[test]
fn hull_down_adds_two_but_never_to_a_large_unit() {
    assert_eq!(behind_a_wall(range(RIFLE, hulk())).needs(), (5, 13));
    assert_eq!(behind_a_wall(range(RIFLE, hulk().text("special", "Large"))).needs(), (3, 13));
    assert_eq!(behind_a_wall(range(&with_trait("Cover (Hull)"), hulk())).needs(), (3, 13));
    assert_eq!(behind_a_wall(range(&with_trait("Flame"), hulk())).needs(), (5, 13));
}

#[test]
fn soft_and_body_cover_shelter_infantry_within_an_inch_and_behind_it() {
    assert_eq!(at_a_barricade(RIFLE, infantry("B"), 25.0), (5, 8));
    assert_eq!(at_a_barricade(RIFLE, infantry("B"), 26.5), (3, 7), "too far from it");
    assert_eq!(at_a_barricade(RIFLE, infantry("B"), 23.0), (3, 7), "in front of it");
    assert_eq!(at_a_barricade(RIFLE, hulk(), 25.2), (3, 13), "not infantry");
}

#[test]
fn crops_give_soft_cover_only() {
    let field = range(RIFLE, infantry("B")).piece("Crops", (24.0, 24.0), "shape: Oblong(5, 5), height: 0.6");
    assert_eq!(field.begin(&[]).needs(), (5, 7));
}

#[test]
fn a_weapon_ignores_the_cover_that_it_names() {
    let needs = |special| at_a_barricade(&with_trait(special), infantry("B"), 25.0);
    assert_eq!(
        ["Cover (Soft)", "Cover (Body)", "Cover (Hull)", "Cover (All)"].map(needs),
        [(3, 8), (5, 7), (5, 8), (3, 7)]
    );
}

#[test]
fn flame_ignores_evasion_and_soft_and_body_cover() {
    assert_eq!(at_a_barricade(&with_trait("Flame"), infantry("B").text("cm", "E+2"), 25.0), (3, 7));
}

#[test]
fn a_squad_out_of_coherency_needs_one_more() {
    let need = |shooter: Squad, apart: f64| {
        let mut play =
            city(&[shooter.gun(RIFLE).with("models: 2").at(24.0, 34.0)], &[hulk().at(24.0, 24.0)]).begin(&[]);
        play.place("A", Some(1), 24.0 + apart, 34.0);
        play.needs().0
    };
    for (shooter, chain) in
        [(infantry("A"), 2.0), (tank("A"), 3.0), (aircraft("A"), 6.0), (tank("A").text("special", "Wide"), 6.0)]
    {
        assert_eq!([need(shooter.clone(), chain), need(shooter, chain + 0.1)], [3, 4], "{chain}");
    }
}

#[test]
fn coherency_is_a_chain() {
    let mut play = city(&[gunner(RIFLE).with("models: 3")], &[hulk().at(24.0, 24.0)]).begin(&[]);
    play.place("A", Some(2), 30.0, 34.0);
    play.place("A", Some(1), 27.0, 34.0);
    assert_eq!(play.needs().0, 3);
}

#[test]
fn indirect_fire_needs_five_with_no_sight_and_its_own_number_through_a_scout() {
    let mortar = || gunner("-, 360, inf/24, 1, 3+, E10, Indirect");
    let need = |friend: Squad, cm: &str| {
        let setup = city(&[mortar(), friend.at(30.0, 24.0)], &[hulk().text("cm", cm).at(24.0, 24.0)]);
        setup.building(24.0, 29.0).begin(&[]).needs().0
    };
    assert_eq!([need(tank("Eye"), "A"), need(tank("Eye"), "E+1")], [5, 6]);
    assert_eq!(need(tank("Eye").text("special", "Scout"), "A"), 3);
}

#[test]
fn soft_and_body_cover_count_against_unsighted_fire() {
    let setup = range(&with_trait("Indirect"), infantry("B")).building(24.0, 26.8);
    assert_eq!(setup.begin(&[]).needs(), (7, 8));
}

#[test]
fn an_articulated_weapon_sees_from_an_inch_above_the_hull() {
    let screened =
        |stats: &str| range(stats, hulk()).piece("Hulk", (24.0, 32.8), "shape: Oblong(8, 0.4), height: 1.5").begin(&[]);
    assert_says(screened(RIFLE).why_no_shot("A", "B"), "no line of sight");
    assert_eq!(screened(&with_trait("Articulated")).needs().0, 3);
}
