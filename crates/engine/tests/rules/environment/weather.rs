//! `dust-storm`, `precipitation` and the three winds.

use super::kinds::Kind;
use crate::support::*;
use farside_engine::game::{Status, Verb};

const VEILS: [&str; 2] = ["dust-storm", "precipitation"];
const WINDS: [(&str, f64); 3] = [("high-winds", 18.0), ("very-high-winds", 12.0), ("extreme-winds", 8.0)];

fn pool(setup: Setup) -> u8 {
    setup.start().shots(Verb::Engage)[0].0
}

#[test]
fn an_engage_at_over_ten_is_covered_and_the_log_says_why() {
    for rule in VEILS {
        let at = |gap| at_range("autocannon", gap).rule(rule);
        assert_eq!([pool(at(10.0)), pool(at(10.1)), pool(at(10.1).without(rule))], [4, 3, 4], "{rule}");
        let mut play = at(10.1).start();
        play.evaded(play.against("A", Verb::Engage, "B"));
        assert_says(play.log(), &format!("- 1 Covered by {rule}"));
    }
}

#[test]
fn it_covers_every_kind_but_flyers() {
    for (kind, rule) in Kind::ALL.into_iter().flat_map(|kind| VEILS.map(|rule| (kind, rule))) {
        let pool = |play: Play| {
            let volley = play.preview(&play.against("Far", Verb::Engage, kind.name())).volley.expect("a volley");
            volley.shots[0].dice.clone().unwrap().0.count()
        };
        let expected = if kind == Kind::Wings { 4 } else { 3 };
        assert_eq!(pool(kind.at(30.0, 18.0, |setup| setup.rule(rule))), expected, "{kind:?} in {rule}");
    }
}

#[test]
fn it_adds_nothing_to_other_cover() {
    let veiled = || at_range("autocannon", 20.0).rule("dust-storm");
    assert_eq!(pool(veiled().rule("precipitation")), 3);
    assert_eq!(pool(veiled().scenery("Covering", (30.0, 45.0), "Round(4)", 3.0)), 3);
    assert_eq!(pool(veiled().scenery("Blocking", (30.0, 45.0), "Round(4)", 1.0)), 2);
    let mut play = veiled().start();
    play.mark("B", Status::Hunkered);
    assert_eq!(play.shots(Verb::Engage), [(3, 4)]);
}

#[test]
fn a_strike_is_not_an_engage() {
    let first = [medium("C", 18.0, 34.0), stock_asset("A", "mass-driver")];
    let strike = |conditions: fn(Setup) -> Setup| {
        let mut play = conditions(table(&first, &[medium("B", 18.0, 2.0)])).start();
        play.mark("C", Status::Designating);
        play.shots(Verb::Strike)
    };
    assert_eq!(strike(|setup| setup.rule("dust-storm").rule("extreme-winds")), [(7, 4)]);
}

const ROCKETS_AND_MISSILES: [&str; 4] = ["rocket-pack", "cluster-rockets", "missiles", "aa-missiles"];

fn unlimited(gun: &str, conditions: impl FnOnce(Setup) -> Setup) -> bool {
    let play = conditions(at_range(gun, 50.0)).start();
    play.refusal(play.against("A", Verb::Engage, "B")).is_empty()
}

#[test]
fn dust_shortens_rockets_and_missiles_and_precipitation_does_not() {
    for gun in ROCKETS_AND_MISSILES {
        assert_reaches(gun, 18.0, |setup| setup.rule("dust-storm"));
        assert!(unlimited(gun, |setup| setup.rule("precipitation")));
    }
    assert!(unlimited("howitzer", |setup| setup.rule("dust-storm")));
}

#[test]
fn winds_shorten_howitzers_rockets_and_missiles_and_nothing_else() {
    for (rule, range) in WINDS {
        for gun in ROCKETS_AND_MISSILES.into_iter().chain(["howitzer"]) {
            assert_reaches(gun, range, |setup| setup.rule(rule));
            assert!(unlimited(gun, |setup| setup.rule(rule).without(rule)));
        }
        assert!(["autocannon", "laser", "pulse-salvo"].into_iter().all(|gun| unlimited(gun, |setup| setup.rule(rule))));
        let play = at_range("howitzer", 19.0).rule(rule).start();
        assert_says(play.refusal(play.against("A", Verb::Engage, "B")), rule);
    }
}

#[test]
fn winds_shorten_those_of_auxiliary_units_too() {
    let guns = [
        (Kind::Wings, "AG Missiles", 18.0),
        (Kind::LightVehicles, "Missile Pod", 12.0),
        (Kind::AssaultVehicles, "Howitzer", f64::INFINITY),
        (Kind::Tank, "Tank Howitzer", f64::INFINITY),
        (Kind::Bunker, "Missile Pack", f64::INFINITY),
        (Kind::Infantry, "Missile Launcher", 12.0),
        (Kind::Suits, "Heavy Launcher", 12.0),
    ];
    for ((kind, gun, own), (rule, range)) in guns.into_iter().flat_map(|gun| WINDS.map(|wind| (gun, wind))) {
        assert_eq!(kind.setup().rule(rule).start().range(kind.name(), gun), Some(range.min(own)), "{gun} in {rule}");
    }
    let grenadiers = Kind::UltraLights.setup().pressure(0.0).rule("extreme-winds").start();
    assert_eq!(grenadiers.range("A", "UL Grenades"), Some(6.0 + 3.0), "grenades are none of the three");
}

#[test]
fn atmosphere_changes_a_range_first_and_then_the_shortest_holds() {
    let pod = |kpa, rule| Kind::LightVehicles.setup().pressure(kpa).rule(rule).start().range("A", "Missile Pod");
    assert_eq!(pod(0.0, "high-winds"), Some(15.0));
    assert_eq!(pod(0.0, "very-high-winds"), Some(12.0));
    assert_eq!(pod(150.0, "extreme-winds"), Some(6.0));
    assert_reaches("missiles", 18.0, |setup| setup.pressure(30.0).rule("dust-storm"));
    assert_reaches("missiles", 12.0, |setup| setup.pressure(150.0).rule("very-high-winds").rule("dust-storm"));
}
