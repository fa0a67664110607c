//! `acid-clouds`.

use super::kinds::Kind;
use crate::support::*;
use farside_engine::game::{Event, Health, Ruling, Severity, Status, Verb};

const NORTH: u8 = 1;
const WEST: u8 = 4;

fn acid(unit: Unit) -> Setup {
    alone(unit).rule("acid-clouds")
}

fn stripped(x: f64, y: f64) -> Unit {
    medium("A", x, y).worn(8, 0)
}

#[test]
fn a_d6_picks_the_edge_and_clouds_form_from_its_left_end_and_drift_seven_across() {
    let (north, south) = ([(26.0, 0.0), (26.0, 7.0), (31.0, 0.0)], [(10.0, 36.0), (10.0, 29.0), (5.0, 36.0)]);
    let (east, west) = ([(36.0, 26.0), (29.0, 26.0), (36.0, 31.0)], [(0.0, 10.0), (7.0, 10.0), (0.0, 5.0)]);
    for (face, [placed, drifted, next]) in (1..).zip([north, east, east, west, west, south]) {
        let mut play = acid(medium("A", 18.0, 18.0)).start_rolling(&[face, 2]);
        assert_near(play.markers()[0], placed.0, placed.1);
        play.finish_round(&[1]);
        assert_near(play.markers()[0], drifted.0, drifted.1);
        assert_near(play.markers()[1], next.0, next.1);
    }
}

#[test]
fn the_distance_along_the_edge_scales_with_its_length() {
    assert_near(acid(medium("A", 18.0, 18.0)).sized(36, 48).start_rolling(&[WEST, 3]).markers()[0], 0.0, 20.0);
}

/// The first cloud drifts from 0,10 to 7,10, and the second forms at 0 and five times `along`.
fn after_a_round(unit: Unit, along: u8) -> Play {
    let mut play = acid(unit).start_rolling(&[WEST, 2]);
    play.finish_round(&[along]);
    play
}

#[test]
fn acid_takes_a_structure_point_from_a_unit_with_no_armor_within_six() {
    assert_eq!(after_a_round(stripped(14.0, 10.0), 6).health("A"), (0, 5));
    assert_eq!(after_a_round(stripped(14.1, 10.0), 6).health("A"), (0, 6));
    assert_eq!(after_a_round(medium("A", 7.0, 10.0).worn(7, 0), 6).health("A"), (1, 6));
}

#[test]
fn acid_bites_after_the_drift_and_the_new_cloud() {
    assert_eq!(after_a_round(stripped(1.0, 4.0), 6).health("A"), (0, 6), "the cloud has drifted off it");
    let play = after_a_round(stripped(2.0, 30.0), 6);
    assert_eq!(play.health("A"), (0, 5), "a cloud has formed on it");
    let bite = play.last.iter().find(|record| matches!(record.event, Event::Damaged { .. })).unwrap();
    assert_eq!(bite.rule.as_ref().unwrap().as_str(), "acid-clouds");
}

#[test]
fn acid_takes_one_point_a_round_however_many_clouds() {
    assert_eq!(after_a_round(stripped(4.0, 10.0), 2).health("A"), (0, 5));
}

#[test]
fn a_cloud_whose_centre_leaves_the_table_is_removed_and_harms_nobody() {
    let mut play = acid(stripped(6.0, 13.0)).sized(36, 14).start_rolling(&[NORTH, 6]);
    play.finish_round(&[1]);
    play.finish_round(&[1]);
    assert_near(play.markers()[0], 6.0, 14.0);
    assert_eq!(play.health("A"), (0, 4));
    play.finish_round(&[1]);
    assert_eq!((play.markers().len(), play.health("A")), (3, (0, 4)));
    assert!(play.events().any(|event| matches!(event, Event::HazardRemoved { .. })));
}

#[test]
fn scoring_and_the_clearing_of_markers_come_before_acid() {
    let doomed = medium("A", 20.0, 10.0).worn(8, 5);
    let setup = table(&[doomed, medium("C", 34.0, 34.0)], &[medium("B", 34.0, 2.0)]).objective(20.0, 10.0);
    let mut play = setup.rule("acid-clouds").start_rolling(&[WEST, 2]);
    play.finish_round(&[6]);
    play.finish_round(&[6]);
    assert_eq!((play.game.table().score.0, play.alive("A"), play.has("C", Status::Activated)), ([1, 0], false, false));
}

/// What is left of a squadron, whose model nearest the shooter has lost its Armor, once the first cloud has drifted to 7,10.
fn squadron_in_acid(y: f64, shot_from: Unit) -> Vec<(u8, u8)> {
    let setup = duel(shot_from.weapons(&["rail-gun", "submunitions"]), strike_wings("B").at(7.0, y));
    let mut play = setup.rule("acid-clouds").start_rolling(&[WEST, 2]);
    play.engage("A", "B", &[6, 1, 6, 6]);
    play.finish_round(&[6]);
    play.models("B")
}

#[test]
fn acid_bites_a_flyer_that_has_no_armor_and_not_its_armoured_wingmen() {
    assert_eq!(squadron_in_acid(10.0, medium("A", 7.0, 15.0)), [(1, 1); 3], "the leader is bare");
    assert_eq!(squadron_in_acid(10.0, medium("A", 7.0, 4.0).facing(180.0)), [(1, 1); 3], "a wingman is bare");
    assert_eq!(squadron_in_acid(17.0, medium("A", 7.0, 22.0)).len(), 4, "the bare leader is outside the cloud");
}

#[test]
fn a_moves_preview_warns_of_the_cloud_that_will_reach_it() {
    let play = acid(stripped(18.0, 10.0)).start_rolling(&[WEST, 2]);
    let dangers = |x| {
        let risks = play.preview(&play.to("A", Verb::Move, x, 10.0)).risks.into_iter();
        risks.filter(|risk| risk.severity == Severity::Danger).map(|risk| risk.text).collect::<String>()
    };
    assert_says(dangers(14.0), "Acid cloud will reach here");
    assert_eq!(dangers(14.1), "");
}

#[test]
fn every_kind_loses_one_point_once_a_model_has_no_armor() {
    for kind in Kind::ALL.into_iter().filter(|kind| !matches!(kind, Kind::Light | Kind::UltraHeavy)) {
        let mut play = kind.setup().rule("acid-clouds").start_rolling(&[WEST, 2]);
        play.put(kind.name(), 8.0, 10.0);
        let health = Health { armor: 0, structure: play.health(kind.name()).1 };
        play.order(Ruling::SetHealth { unit: play.id(kind.name()), model: 0, health }, &[]);
        let before = play.lost(kind.name());
        play.finish_round(&[1]);
        assert_eq!(play.lost(kind.name()), before + 1, "{kind:?}");
    }
}

#[test]
fn a_light_and_an_ultra_heavy_roll_for_the_point_as_for_any_other() {
    for (class, armor, face, lost) in
        [("Light", 6, 4, 1), ("Light", 6, 5, 2), ("UltraHeavy", 12, 4, 1), ("UltraHeavy", 12, 5, 0)]
    {
        let mut play = acid(hev("A", class).at(7.0, 10.0).worn(armor, 0)).start_rolling(&[WEST, 2]);
        play.finish_round(&[6, face]);
        assert_eq!(play.lost("A"), u32::from(armor) + lost, "{class} on a {face}");
    }
}

#[test]
fn it_can_be_switched_off() {
    let mut play = acid(stripped(7.0, 10.0)).without("acid-clouds").start();
    play.finish_round(&[]);
    assert_eq!((play.markers(), play.health("A")), (vec![], (0, 6)));
}
