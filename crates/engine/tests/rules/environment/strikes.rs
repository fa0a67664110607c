//! `lightning` and `meteors`.

use super::kinds::Kind;
use crate::support::*;
use farside_engine::game::{Event, Status, Verb};

const STRIKES: [(&str, u8); 2] = [("lightning", 3), ("meteors", 7)];

/// It falls at 15,15, and then those dice are rolled.
#[track_caller]
fn strike(play: &mut Play, faces: &[u8]) {
    play.finish_round(&[&[3, 3], faces].concat());
}

#[test]
fn it_falls_d6_times_five_from_the_west_and_north_scaled_to_the_table_and_leaves_nothing() {
    for (rule, _) in STRIKES {
        for ((wide, deep), (x, y)) in [((36, 36), (25.0, 10.0)), ((54, 72), (37.5, 20.0))] {
            let mut play = alone(medium("A", 2.0, 34.0)).sized(wide, deep).rule(rule).start();
            play.finish_round(&[5, 2]);
            let fell = play
                .events()
                .find_map(|event| if let Event::HazardPlaced { at, .. } = event { Some(*at) } else { None });
            assert_near(fell.expect("a marker"), x, y);
            assert_eq!(play.markers(), []);
        }
    }
}

#[test]
fn every_kind_is_attacked_once_on_its_own_defence_with_the_plain_pool() {
    for (kind, (rule, pool)) in Kind::ALL.into_iter().flat_map(|kind| STRIKES.map(|strike| (kind, strike))) {
        let mut play = kind.at(15.0, 15.0, |setup| setup.rule(rule).rule("dust-storm"));
        strike(&mut play, &vec![6; pool.into()]);
        assert_eq!(play.attacks_on(kind.name()), [(pool, kind.defence())], "{rule} on {kind:?}");
        assert_eq!((play.lost(kind.name()), play.causes()), (0, vec![rule]));
    }
}

#[test]
fn it_attacks_every_unit_within_two_of_either_side() {
    for (rule, pool) in STRIKES {
        let second = [medium("B", 12.0, 15.0), medium("D", 18.1, 15.0)];
        let mut play = table(&[medium("A", 15.0, 18.0)], &second).rule(rule).start();
        strike(&mut play, &vec![6; 2 * usize::from(pool)]);
        assert_eq!(["A", "B", "D"].map(|unit| play.attacks_on(unit).len()), [1, 1, 0], "{rule}");
    }
}

#[test]
fn it_neither_spends_a_stagger_nor_reaches_passengers() {
    let mut play = Kind::Infantry.setup().rule("lightning").start();
    play.put("A", 15.0, 15.0);
    play.done("A");
    play.mark("A", Status::Stagger);
    strike(&mut play, &[4, 4, 4]);
    assert_eq!((play.lost("A"), play.has("A", Status::Stagger), play.attacks_on("A-A")), (0, true, vec![]));
}

#[test]
fn lightning_has_ap_three() {
    let mut play = Kind::Medium.at(15.0, 15.0, |setup| setup.rule("lightning"));
    strike(&mut play, &[3, 4, 4]);
    assert_eq!(play.health("A"), (7, 3));
    assert_says(play.log(), "Lightning on A: 3 dice");
}

#[test]
fn a_meteor_is_kinetic_as_an_ultra_heavy_and_turns_an_hev_a_random_way() {
    let turned = |kind: Kind, faces: &[u8]| {
        let mut play = kind.at(15.0, 15.0, |setup| setup.rule("meteors"));
        strike(&mut play, &[&failing(1, 7), faces].concat());
        assert_eq!(play.lost(kind.name()), 1);
        play.facing(kind.name()).degrees()
    };
    for (kind, need) in [(Kind::Medium, 2), (Kind::Heavy, 3), (Kind::UltraHeavy, 4)] {
        let facings = [turned(kind, &[need - 1]), turned(kind, &[need, 3]), turned(kind, &[need, 4])];
        assert_eq!(facings, [0.0, 315.0, 45.0], "{kind:?}");
    }
    assert_eq!([turned(Kind::Light, &[1, 6]), turned(Kind::Tank, &[])], [45.0, 0.0]);
}

#[test]
fn each_is_named_in_the_preview_and_can_be_switched_off() {
    for (rule, warning) in [("lightning", "Lightning may reach here (3%)"), ("meteors", "Meteor may reach here (3%)")] {
        let setup = alone(medium("A", 15.0, 20.0)).rule(rule);
        let play = setup.start();
        assert_says(play.warnings(&play.to("A", Verb::Move, 15.0, 15.0)), warning);
        let mut play = setup.without(rule).start();
        play.finish_round(&[]);
        assert!(play.causes().is_empty());
    }
}
