//! `cold` and `extreme-cold`.

use super::kinds::Kind;
use crate::support::*;
use farside_engine::game::{Status, Verb};

/// The points that a kind has lost, and the number that it needs to evade.
fn state(play: &Play, kind: Kind) -> (u32, u8) {
    (play.lost(kind.name()), play.stat(kind.name(), "Defence").count())
}

#[test]
fn extreme_cold_worsens_every_kinds_defence_and_costs_infantry_and_light_vehicles_one_point() {
    for kind in Kind::ALL {
        let frozen = (kind.is_soft().into(), kind.defence() + 1);
        for (celsius, expected) in [(-149.9, (0, kind.defence())), (-150.0, frozen)] {
            let mut play = kind.at(18.0, 18.0, |setup| setup.temperature(celsius));
            assert_eq!(state(&play, kind), (0, kind.defence()), "{kind:?} before it has acted");
            play.done(kind.name());
            assert_eq!(state(&play, kind), expected, "{kind:?} at {celsius}");
        }
    }
}

fn crossed(kind: Kind, from: f64, to: f64) -> Play {
    let mut play = kind.at(18.0, 19.5, |setup| setup.temperature(from).northern_half(to));
    play.go(kind.name(), Verb::Move, 18.0, 17.5);
    play.done(kind.name());
    play
}

#[test]
fn only_infantry_and_light_vehicles_are_affected_by_merely_ending_in_it() {
    for kind in Kind::mobile() {
        let soft = u8::from(kind.is_soft());
        assert_eq!(state(&crossed(kind, 15.0, -170.0), kind), (soft.into(), kind.defence() + soft), "{kind:?}");
        assert_eq!(state(&crossed(kind, -170.0, 15.0), kind), (0, kind.defence()), "{kind:?}");
    }
}

#[test]
fn between_the_two_colds_the_milder_counts() {
    for play in [crossed(Kind::Medium, -170.0, -120.0), crossed(Kind::Medium, -120.0, -170.0)] {
        assert_eq!((play.badges("A"), state(&play, Kind::Medium)), (vec!["Cold".into()], (0, 4)));
    }
}

#[test]
fn it_lasts_until_the_next_activation_ends() {
    let mut play = Kind::Medium.at(18.0, 19.5, |setup| setup.temperature(-170.0).northern_half(15.0));
    play.finish_round(&[]);
    play.go("A", Verb::Move, 18.0, 15.0);
    assert_eq!(play.stat("A", "Defence").working(), "4 base + 1 extreme-cold");
    play.done("A");
    assert_eq!((play.stat("A", "Defence").count(), play.badges("A")), (4, vec![]));
}

#[test]
fn the_worse_defence_holds_against_shots_and_hazards_and_is_named_in_the_log() {
    let setup = duel(medium("A", 15.0, 15.0), medium("B", 15.0, 5.0).weapons(&["missiles"]));
    let mut play = setup.temperature(-170.0).rule("lightning").start();
    play.done("A");
    play.engage("B", "A", &[4, 5, 5, 5]);
    assert_says(play.log(), "defence: 4 base + 1 extreme-cold");
    play.finish_round(&[3, 3, 5, 5, 5]);
    assert_eq!((play.attacks_on("A"), play.lost("A")), (vec![(3, 5)], 1));
}

/// The second side has two units, so that "A" may Overdrive.
fn outnumbered(unit: Unit) -> Setup {
    table(&[unit], &[medium("B", 34.0, 2.0), medium("D", 30.0, 2.0)])
}

#[track_caller]
fn overdrive(play: &mut Play, faces: &[u8]) {
    play.done("A");
    play.done("B");
    play.plain("A", Verb::Overdrive, faces);
}

#[test]
fn an_hev_ignores_overdrives_point_in_either_cold() {
    for class in CLASSES {
        for (celsius, rule) in [(-100.0, "cold"), (-149.9, "cold"), (-150.0, "extreme-cold")] {
            let mut play = outnumbered(attacker(class, &[])).temperature(celsius).start();
            overdrive(&mut play, &[]);
            assert_eq!((play.lost("A"), play.has("A", Status::Redline), play.causes()), (0, true, vec![rule]));
            assert_says(play.log(), "A ignores a point of Redline damage");
        }
    }
}

#[test]
fn it_does_not_above_the_band_or_with_the_rule_off() {
    let at = |celsius| outnumbered(attacker("Medium", &[])).temperature(celsius);
    for setup in [at(-99.9), at(-120.0).without("cold"), at(-170.0).without("extreme-cold")] {
        let mut play = setup.start();
        overdrive(&mut play, &[]);
        assert_eq!((play.health("A"), play.stat("A", "Defence").count()), ((8, 5), 4));
    }
}

#[test]
fn one_point_is_ignored_in_each_round() {
    let setup = outnumbered(attacker("Medium", &[])).tiles('!', 0..36, 20..21).rule("lava-flows");
    let mut play = setup.temperature(-120.0).start();
    overdrive(&mut play, &[]);
    play.finish_round(&[]);
    overdrive(&mut play, &[]);
    assert_eq!(play.health("A"), (8, 6));
    play.go("A", Verb::Move, 18.0, 17.0);
    assert_eq!(play.health("A"), (7, 5), "the lava's marker is a second one");
}

#[test]
fn a_second_markers_point_is_ignored_but_not_what_a_redline_costs_an_auxiliary_unit() {
    for (unit, lost) in [(hev("A", "Medium"), 1), (assault("A", ["artillery"; 4]), 2)] {
        for celsius in [-120.0, -170.0] {
            let setup = duel(unit.clone().at(18.0, 24.0), target("Medium").weapons(&["pulse-salvo"]));
            let mut play = setup.temperature(celsius).start();
            play.done("A");
            play.mark("A", Status::Redline);
            play.engage("B", "A", &[1, 6, 6, 6, 3]);
            assert_eq!(play.lost("A"), lost);
        }
    }
}

#[test]
fn a_heavy_reactor_rolls_first() {
    for (face, spent) in [(4, false), (3, true)] {
        let mut play = outnumbered(attacker("Medium", &[]).upgrades(&["heavy-reactor"])).temperature(-120.0).start();
        overdrive(&mut play, &[face]);
        assert_eq!((play.lost("A"), play.log().contains("ignores a point")), (0, spent));
    }
}

#[test]
fn each_is_named_in_the_preview_and_the_log() {
    for (celsius, name) in [(-120.0, "Cold"), (-170.0, "Extreme cold")] {
        let mut play = alone(medium("A", 18.0, 24.0)).temperature(celsius).start();
        assert_says(play.warnings(&play.to("A", Verb::Move, 18.0, 20.0)), name);
        play.done("A");
        assert_says(play.log(), &format!("{name} acts on A"));
    }
}
