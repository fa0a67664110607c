//! Sun, shade and marked areas.

use crate::support::*;
use farside_engine::game::{Status, Verb};
use farside_engine::geometry::Point;

/// A wall 3 high runs from 10,20 to 26,22.
fn walled(unit: Unit, world: &str) -> Setup {
    alone(unit).tiles('3', 10..26, 20..22).world(world)
}

fn temperatures<const N: usize>(setup: Setup, places: [(f64, f64); N]) -> [f64; N] {
    let game = setup.game();
    places.map(|(x, y)| game.table().stage.temperature_at(Point::new(x, y)).0)
}

fn mercury() -> Setup {
    walled(medium("A", 2.0, 34.0), "mercury")
}

#[test]
fn the_sun_is_due_south_and_thirty_degrees_high() {
    let tip = 20.0 - 3.0 * 3.0_f64.sqrt();
    assert_eq!(temperatures(mercury(), [(18.0, tip + 0.01), (18.0, tip - 0.01)]), [-170.0, 330.0]);
    assert_eq!(temperatures(mercury(), [(10.01, 18.0), (9.99, 18.0)]), [-170.0, 330.0]);
    assert_eq!(temperatures(mercury(), [(18.0, 21.0), (18.0, 22.5)]), [330.0; 2], "on the wall, and south of it");
}

#[test]
fn at_noon_it_is_seventy_five_degrees_high() {
    let tip = 20.0 - 3.0 * (2.0 - 3.0_f64.sqrt());
    assert_eq!(temperatures(mercury().climate("noon"), [(18.0, tip + 0.01), (18.0, tip - 0.01)]), [-170.0, 430.0]);
}

#[test]
fn a_scenario_may_move_the_sun() {
    let setup = mercury().field("sun: (bearing: 270, height: 45)");
    assert_eq!(temperatures(setup, [(28.99, 21.0), (29.01, 21.0), (18.0, 19.0)]), [-170.0, 330.0, 330.0]);
}

#[test]
fn blocking_scenery_casts_shade_and_covering_scenery_does_not() {
    let behind = |kind| temperatures(mercury().scenery(kind, (30.0, 12.0), "Round(2)", 2.0), [(30.0, 9.0)]);
    assert_eq!([behind("Blocking"), behind("Covering")], [[-170.0], [330.0]]);
}

#[test]
fn a_shadow_is_shorter_on_higher_ground() {
    let tip = 20.0 - 2.0 * 3.0_f64.sqrt();
    let setup = mercury().tiles('1', 10..26, 10..20);
    assert_eq!(temperatures(setup, [(18.0, tip + 0.01), (18.0, tip - 0.01)]), [-170.0, 330.0]);
}

#[test]
fn an_area_overrides_sun_and_shade_and_brings_its_own_band() {
    assert_eq!(
        temperatures(mercury().northern_half(20.0), [(18.0, 17.0), (2.0, 2.0), (18.0, 19.0)]),
        [20.0, 20.0, -170.0]
    );
    let mut play = alone(medium("A", 18.0, 10.0)).northern_half(120.0).start();
    play.done("A");
    assert_eq!(play.causes(), ["high-heat"]);
}

#[test]
fn the_centre_of_a_base_decides_who_is_hot_and_who_is_cold() {
    for (y, shaded) in [(14.9, true), (14.7, false)] {
        let mut play = walled(medium("A", 18.0, y), "luna").start();
        play.done("A");
        assert_eq!(play.causes(), [if shaded { "cold" } else { "high-heat" }]);
    }
}

#[test]
fn a_squadron_is_as_hot_as_its_leader() {
    for (places, hot) in [([16.0, 14.5, 13.0], false), ([14.5, 16.0, 17.5], true)] {
        let mut play = walled(asset("A", "ultra-lights", &["pyro"; 3]).at(18.0, 30.0), "luna").start();
        play.line_up("A", &places.map(|y| (18.0, y)));
        play.done("A");
        assert_eq!(play.has("A", Status::Redline), hot);
    }
}

#[test]
fn stepping_into_shade_escapes_the_heat_as_the_preview_says() {
    let mut play = walled(medium("A", 18.0, 12.0), "mercury").start();
    let warnings = |y| play.warnings(&play.to("A", Verb::Move, 18.0, y));
    assert_says(warnings(13.0), "Extreme heat, if its activation ends here");
    assert_says(warnings(17.0), "In shade: -170 °C, from 330 °C");
    assert!(!warnings(17.0).contains("Extreme"));
    play.go("A", Verb::Move, 18.0, 17.0);
    play.done("A");
    assert!(play.causes().is_empty());
}
