//! `unstable-battlefield`.

use super::*;

const RULE: &str = "unstable-battlefield";

#[test]
fn one_or_two_is_nothing_and_three_to_six_go_clockwise_from_the_north_west() {
    let north = [hulk("NW").at(10.0, 10.0), hulk("NE").at(38.0, 10.0)];
    let setup = city(&[hulk("SE").at(38.0, 38.0), hulk("SW").at(10.0, 38.0)], &north).rule(RULE);
    assert!([1, 2].iter().all(|face| setup.begin(&[*face]).placed().is_empty()));
    for (face, name) in (3..).zip(["NW", "NE", "SE", "SW"]) {
        assert_eq!(setup.begin(&[face, 6, 1]).hits(), [(name, 1, 10)]);
    }
}

#[test]
fn each_unit_there_rolls_and_takes_an_e10_hit_on_a_six_aircraft_too() {
    let squads = [hulk("A").with("models: 2").at(10.0, 10.0), aircraft("Ship").stat("dp", 3).at(18.0, 18.0)];
    let play = under(RULE, &squads).begin(&[3, 5, 6, 3, 6, 2]);
    assert_eq!((play.dp("A"), play.dp("Ship")), (vec![9, 8], vec![1]));
}

#[test]
fn infantry_in_a_building_roll_and_then_the_building_takes_an_e11_hit() {
    let play = under(RULE, &[infantry("A").at(10.0, 10.0)]).building(10.0, 10.0).begin(&[3, 6, 2, 2]);
    assert_eq!((play.hits(), play.lost("A"), play.wear().0), (vec![("A", 1, 10), ("piece", 1, 11)], 2, 1));
}

#[test]
fn a_passenger_does_not_roll() {
    let bus = hulk("Bus").text("capacity", "infantry 1").at(10.0, 10.0);
    assert_eq!(under(RULE, &[bus, infantry("A").with(r#"aboard: "Bus""#)]).begin(&[3, 6, 1]).hits(), [("Bus", 1, 10)]);
}

#[test]
fn the_centre_point_decides_and_one_on_a_line_is_in_only_one_quarter() {
    let setup = under(RULE, &[hulk("A").at(23.9, 10.0)]).building(24.0, 24.0);
    assert_eq!(setup.begin(&[3, 6, 1]).hits(), [("A", 1, 10)]);
    assert_eq!(setup.begin(&[4, 1]).hits(), [], "only the far tank rolls");
    assert_eq!(setup.begin(&[5, 1]).hits(), [("piece", 1, 11)]);
    assert_eq!(setup.begin(&[6]).hits(), []);
}
