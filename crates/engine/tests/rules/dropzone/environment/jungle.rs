//! `jungle`.

use super::*;

fn flamers(shots: u8) -> Squad {
    tank("A").gun(&format!("-, 360, 9/9, {shots}, 3+, E4, Flame")).at(24.0, 30.0)
}

#[test]
fn flame_aimed_at_a_building_does_it_one_d3_more_of_both_damage_and_tokens_hit_or_not() {
    for (face, more) in [(1, 1), (4, 2), (6, 3)] {
        let mut play = under("jungle", &[flamers(3)]).building(24.0, 24.0).begin(&[]);
        play.order(play.point("A", Verb::Demolish, 24.0, 24.0), &[1, 1, 1, face]);
        assert_eq!(play.wear(), (more, 1 + more), "Flame itself gives one token");
    }
}

#[test]
fn flame_aimed_at_a_unit_in_a_building_does_the_same() {
    let setup = city(&[flamers(1)], &[infantry("B").at(24.0, 24.0)]).building(24.0, 24.0).rule("jungle");
    let mut play = setup.begin(&[]);
    play.shoot("A", "B", &[1, 3, 1, 1, 1, 1, 1, 1]);
    assert_eq!((play.wear().0, play.hits()), (2, vec![("piece", 3, 4), ("B", 3, 4)]));
}

#[test]
fn each_use_of_a_flame_weapon_rolls_its_own_d3_and_other_weapons_roll_none() {
    let squad = flamers(1).gun("-, 360, 9/9, 1, 3+, E10").with("models: 2");
    let mut play = under("jungle", &[squad]).building(24.0, 24.0).begin(&[]);
    play.order(play.point("A", Verb::Demolish, 24.0, 24.0), &[1, 1, 1, 5, 1, 1]);
    assert_eq!(play.wear(), (1 + 3, 2 + 1 + 3));
}

/// "B" is just behind a barricade, which gives soft and body cover.
fn screened(gun: &str, target: Squad, barricade: &str) -> Setup {
    let piece = format!("shape: Oblong(3.5, 0.4), {barricade}");
    firing(gun, target, 10.0).piece("Barricade", (24.0, 11.4), &piece)
}

const LOW: &str = "height: 0.2";

#[test]
fn vehicles_get_soft_and_body_cover_from_vegetation_as_infantry_do() {
    assert_eq!(figures(screened("2+, E10", tank("B"), LOW)), (2, 10, 13));
    assert_eq!(figures(screened("2+, E10", tank("B"), LOW).rule("jungle")), (4, 10, 14));
    assert_eq!(figures(screened("2+, E10", infantry("B"), LOW).rule("jungle")), (4, 10, 8));
    let park = firing("2+, E10", tank("B"), 10.0).piece("Park", (24.0, 10.0), "shape: Round(4), height: 0.2");
    assert_eq!(figures(park.rule("jungle")), (4, 10, 13), "a park has only soft cover to give");
}

#[test]
fn behemoths_and_flying_aircraft_get_none() {
    let in_a_park = |target| {
        let setup = firing("2+, E10, AA-0", target, 10.0).piece("Park", (24.0, 10.0), "shape: Round(8), height: 0.2");
        accuracy(setup.rule("jungle"))
    };
    assert_eq!([behemoth("B"), aircraft("B"), hopper("B")].map(in_a_park), [2, 2, 4]);
}

#[test]
fn it_stacks_with_hull_down_and_cover_x_still_removes_it() {
    let behind_a_wall = |gun| {
        let wall = screened(gun, tank("B"), "height: 0.7, kind: Blocking");
        let (accuracy, _, armour) = figures(wall.rule("jungle"));
        (accuracy, armour)
    };
    let guns = ["2+, E10", "2+, E10, Cover (Soft)", "2+, E10, Cover (Body)", "2+, E10, Cover (All)"];
    assert_eq!(guns.map(behind_a_wall), [(6, 14), (4, 14), (6, 13), (2, 13)]);
}

#[test]
fn scenery_that_is_marked_bare_is_not_overgrown_but_still_covers_infantry() {
    let bare = |target| figures(screened("2+, E10", target, "height: 0.2, bare: true").rule("jungle"));
    assert_eq!([tank("B"), infantry("B")].map(bare), [(2, 10, 13), (4, 10, 8)]);
}
