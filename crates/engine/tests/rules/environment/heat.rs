//! `high-heat` and `extreme-heat`.

use super::kinds::Kind;
use crate::support::*;
use farside_engine::game::{Question, Status, Verb};

/// The points that a kind loses by an activation spent standing, and whether it is then Redlined.
#[track_caller]
fn baked(kind: Kind, celsius: f64, faces: &[u8]) -> (u32, bool) {
    let mut play = kind.at(18.0, 18.0, |setup| setup.temperature(celsius));
    play.plain(kind.name(), Verb::Done, faces);
    (play.lost(kind.name()), play.has(kind.name(), Status::Redline))
}

#[test]
fn high_heat_redlines_every_kind_and_harms_none() {
    for kind in Kind::ALL {
        let results = [49.9, 50.0, 199.9].map(|celsius| baked(kind, celsius, &[]));
        assert_eq!(results, [(0, false), (0, true), (0, true)], "{kind:?}");
    }
}

#[test]
fn extreme_heat_costs_infantry_and_light_vehicles_one_point_a_squadron_with_no_roll() {
    for kind in Kind::ALL.into_iter().filter(|kind| kind.is_soft()) {
        assert_eq!([200.0, 400.0].map(|celsius| baked(kind, celsius, &[])), [(1, true); 2], "{kind:?}");
    }
}

#[test]
fn every_other_kind_saves_against_extreme_heat_by_the_temperature() {
    let saves = [(200.0, 3), (249.9, 3), (250.0, 4), (299.9, 4), (300.0, 5), (349.9, 5), (350.0, 6), (399.9, 6)];
    for kind in Kind::ALL.into_iter().filter(|kind| !kind.is_soft()) {
        for (celsius, need) in saves {
            let results = [need, need - 1].map(|face| baked(kind, celsius, &[face]));
            assert_eq!(results, [(0, true), (1, true)], "{kind:?} at {celsius}");
        }
        assert_eq!(baked(kind, 400.0, &[]), (1, true), "{kind:?}");
    }
}

#[track_caller]
fn crossed(kind: Kind, from: f64, to: f64, faces: &[u8]) -> (u32, bool) {
    let mut play = kind.at(18.0, 19.5, |setup| setup.temperature(from).northern_half(to));
    play.go(kind.name(), Verb::Move, 18.0, 17.5);
    play.plain(kind.name(), Verb::Done, faces);
    (play.lost(kind.name()), play.has(kind.name(), Status::Redline))
}

#[test]
fn only_infantry_and_light_vehicles_are_affected_by_merely_ending_in_heat() {
    for kind in Kind::mobile() {
        assert_eq!(crossed(kind, 15.0, 430.0, &[]), (kind.is_soft().into(), kind.is_soft()), "{kind:?}");
        assert_eq!(crossed(kind, 15.0, 120.0, &[]), (0, kind.is_soft()), "{kind:?}");
        assert_eq!(crossed(kind, 430.0, 15.0, &[]), (0, false), "{kind:?}");
    }
}

#[test]
fn between_two_heats_the_milder_counts_and_between_heat_and_cold_neither() {
    for (one, other, faces, expected) in
        [(120.0, 430.0, &[][..], (0, true)), (220.0, 430.0, &[3], (0, true)), (-170.0, 430.0, &[], (0, false))]
    {
        assert_eq!([crossed(Kind::Medium, one, other, faces), crossed(Kind::Medium, other, one, faces)], [expected; 2]);
    }
}

fn laser_duel() -> Setup {
    duel(attacker("Medium", &["laser"]), medium("B", 18.0, 4.0)).temperature(120.0).northern_half(15.0)
}

#[test]
fn the_marker_lasts_until_the_next_activation_ends_and_so_bars_draining_weapons() {
    let mut play = laser_duel().start();
    play.finish_round(&[]);
    play.go("A", Verb::Move, 18.0, 16.0);
    assert_says(play.refusal(play.against("A", Verb::Engage, "B")), "Draining");
    play.done("A");
    assert!(!play.has("A", Status::Redline));
}

#[test]
fn more_heat_renews_the_marker_and_is_not_a_second_one() {
    let mut play = laser_duel().start();
    for _ in 0..3 {
        play.finish_round(&[]);
        assert_eq!((play.health("A"), play.has("A", Status::Redline)), ((8, 6), true));
    }
}

#[test]
fn heat_on_top_of_a_draining_weapons_marker_is_a_second_marker() {
    let mut play = laser_duel().start();
    play.engage("A", "B", &[6, 6]);
    play.done("A");
    assert_eq!(play.health("A"), (8, 5));
}

#[test]
fn return_fire_is_not_an_activation() {
    let mut play =
        duel(attacker("Medium", &["missiles"]), target("Medium").weapons(&["missiles"])).temperature(400.0).start();
    play.order(play.against("A", Verb::Engage, "B"), &[]);
    assert!(matches!(play.question(), Some(Question::ReturnFire { .. })));
    play.order(play.against("B", Verb::ReturnFire, "A"), &[6; 8]);
    assert_eq!((play.has("B", Status::Activated), play.has("B", Status::Redline), play.lost("B")), (true, false, 0));
}

#[test]
fn passengers_feel_nothing_until_they_muster() {
    let mut play = Kind::Infantry.setup().temperature(400.0).start();
    play.finish_round(&[]);
    assert_eq!([play.lost("A"), play.lost("A-A")], [1, 0]);
}

#[test]
fn each_is_named_in_the_preview_and_the_log_and_can_be_switched_off() {
    let heats = [
        ("high-heat", 120.0, &[][..], "High heat", "A is Redlined until"),
        ("extreme-heat", 330.0, &[4], "Extreme heat", "takes 1 damage unless it rolls 5+"),
    ];
    for (rule, celsius, faces, name, warning) in heats {
        let setup = alone(medium("A", 18.0, 24.0)).temperature(celsius);
        let mut play = setup.start();
        let warnings = play.warnings(&play.to("A", Verb::Move, 18.0, 20.0));
        [name, warning].into_iter().for_each(|words| assert_says(&warnings, words));
        play.plain("A", Verb::Done, faces);
        assert_eq!(play.causes(), [rule]);
        assert_says(play.log(), &format!("{name} acts on A at {celsius} °C"));

        let mut play = setup.without(rule).start();
        play.done("A");
        assert_eq!((play.lost("A"), play.has("A", Status::Redline)), (0, false));
    }
}
