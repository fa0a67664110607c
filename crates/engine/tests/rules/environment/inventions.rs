//! House rules that players might write, from the files in `fixtures`.

use crate::support::*;
use farside_engine::files::load_rule;
use farside_engine::game::{Severity, Status, Verb};

pub fn fixture(id: &str) -> String {
    format!("{}/tests/rules/environment/fixtures/{id}.ron", env!("CARGO_MANIFEST_DIR"))
}

#[test]
fn a_rising_tide_floods_more_each_round_and_spares_high_ground() {
    let first = [medium("A", 5.0, 32.0), medium("C", 10.0, 27.0), medium("E", 20.0, 32.0)];
    let setup = table(&first, &[medium("B", 34.0, 2.0)]).tiles('1', 18..22, 30..34);
    let mut play = setup.rule(&fixture("rising-tide")).start();
    for lost in [[1, 0, 0], [2, 1, 0]] {
        play.finish_round(&[]);
        assert_eq!(["A", "C", "E"].map(|unit| play.lost(unit)), lost);
    }
    assert_eq!(["A", "E", "B"].map(|unit| play.allowance(unit, Verb::Move)), [Some(5.0), Some(10.0), Some(10.0)]);
}

#[test]
fn a_healing_spring_mends_armor_up_to_full_and_is_no_danger() {
    let mut play = alone(medium("A", 18.0, 22.0).worn(4, 1)).rule(&fixture("healing-spring")).start();
    let risks = play.preview(&play.to("A", Verb::Move, 18.0, 20.0)).risks;
    assert!(risks.iter().all(|risk| risk.severity == Severity::Note));
    assert!(risks.iter().any(|risk| risk.text == "Spring will reach here: A gets d3 Armor back"));
    for health in [(7, 5), (8, 5)] {
        play.finish_round(&[5]);
        assert_eq!(play.health("A"), health);
    }
}

#[test]
fn a_gravity_well_halves_jumps_and_pulls_no_further_than_its_middle() {
    let mut play = alone(medium("A", 18.0, 27.0).jets()).rule(&fixture("gravity-well")).start();
    assert_eq!(play.stat("A", "Jump").working(), "8 base - 4 gravity-well");
    for y in [21.0, 18.0] {
        play.finish_round(&[6]);
        assert_near(play.at("A"), 18.0, y);
    }
}

#[test]
fn a_fog_bank_covers_those_inside_it_until_it_drifts_off_and_disperses() {
    let mut play = duel(attacker("Medium", &["autocannon"]), target("Medium")).rule(&fixture("fog-bank")).start();
    assert_eq!(play.shots(Verb::Engage), [(3, 4)]);
    assert_says(play.warnings(&play.to("A", Verb::Move, 18.0, 21.0)), "In the fog");
    play.finish_round(&[4]);
    assert_eq!((play.shots(Verb::Engage), play.markers().len()), (vec![(4, 4)], 1));
    play.finish_round(&[5]);
    assert_eq!(play.markers(), []);
}

#[test]
fn a_solar_flare_redlines_only_sunlit_units() {
    let setup = duel(medium("A", 18.0, 18.0), medium("B", 2.0, 2.0)).tiles('3', 10..26, 20..22);
    let mut play = setup.rule(&fixture("solar-flare")).start();
    assert_says(play.warnings(&play.to("A", Verb::Move, 18.0, 12.0)), "Flare may reach here (33%): A is Redlined");
    assert_says(play.warnings(&play.to("A", Verb::Move, 18.0, 17.0)), "harms only a unit that is in the sun");
    for (face, redlined) in [(4, [false, false]), (5, [false, true])] {
        play.finish_round(&[face]);
        assert_eq!(["A", "B"].map(|unit| play.has(unit, Status::Redline)), redlined);
    }
}

#[test]
fn falling_debris_marks_a_unit_and_a_round_later_hits_whoever_is_there_without_shelter() {
    let marked = |ground| {
        let setup = duel(medium("A", 18.0, 24.0), target("Heavy")).tiles(ground, 17..19, 23..25);
        let mut play = setup.rule(&fixture("falling-debris")).start();
        play.finish_round(&[]);
        assert_near(play.markers()[0], 18.0, 24.0);
        play
    };
    let (mut standing, mut leaving, mut sheltering) = (marked('.'), marked('.'), marked(':'));
    standing.finish_round(&[1, 1, 6, 6]);
    leaving.go("A", Verb::Move, 18.0, 26.1);
    leaving.finish_round(&[]);
    sheltering.finish_round(&[]);
    assert_eq!([standing, leaving, sheltering].map(|play| play.lost("A")), [2, 0, 0]);
}

#[test]
fn an_eruption_in_one_round_makes_lava_that_burns_as_lava_does() {
    let setup = alone(medium("A", 18.0, 18.0)).rule(&fixture("eruption"));
    let mut play = setup.start();
    play.finish_round(&[]);
    assert_says(play.warnings(&play.to("A", Verb::Move, 18.0, 19.0)), "Crater will reach here: A takes 3 damage");
    for lost in [3, 6] {
        play.finish_round(&[]);
        assert_eq!(play.lost("A"), lost);
    }
    assert_says(setup.without("lava-flows").problems(), "cannot be switched off");
}

#[test]
fn a_band_throws_units_square_to_itself() {
    let mut play = duel(medium("A", 11.0, 30.0), medium("B", 9.0, 4.0)).rule(&fixture("shock-front")).start();
    play.finish_round(&[]);
    assert_near(play.at("A"), 14.0, 30.0);
    assert_near(play.at("B"), 6.0, 4.0);
}

#[test]
fn a_marker_blocks_only_in_its_rules_rounds_and_goes_after_the_last() {
    let mut play = alone(medium("A", 18.0, 24.0)).rule(&fixture("force-field")).start();
    for expected in [(true, 1), (false, 1), (true, 0)] {
        assert_eq!((play.can_go("A", Verb::Move, 18.0, 18.0), play.markers().len()), expected);
        play.finish_round(&[]);
    }
}

#[test]
fn a_share_of_a_pool_is_rounded_down() {
    let setup = duel(attacker("Heavy", &["autocannon"]), target("Medium"));
    let play = setup.written("modifiers: [(quantity: Damage, change: Times(0.5))]").start();
    assert_eq!(play.game.card(play.id("A")).weapons[0].damage.as_ref().unwrap().working(), "5 Autocannon - 3 house");
}

#[test]
fn a_rule_with_no_text_explains_itself() {
    let summary = |id| load_rule(&fixture(id)).unwrap().summary();
    assert_says(summary("fog-bank"), "each drifts 5 in towards E (90°), then each is removed on 5+");
    assert_says(summary("falling-debris"), "one is placed on a random unit that is a Medium HE-V");
    assert_says(summary("rising-tide"), "a unit that is on the ground and is not on high ground takes 1 damage");
}

#[test]
fn a_wildfire_spreads_and_then_burns_out() {
    // It reaches 5, 8 and 4 in, and then nothing. These centres are 4, 7 and 10 in from its middle.
    let first = [medium("A", 18.0, 22.0), medium("C", 25.0, 18.0), medium("E", 8.0, 18.0)];
    let mut play = table(&first, &[medium("B", 34.0, 2.0)]).rule(&fixture("wildfire")).start();
    assert_says(play.warnings(&play.to("A", Verb::Move, 18.0, 23.5)), "Fire will reach here");
    for lost in [[1, 0, 0], [2, 1, 0], [3, 1, 0], [3, 1, 0]] {
        play.finish_round(&[]);
        assert_eq!(["A", "C", "E"].map(|unit| play.lost(unit)), lost);
    }
    assert_eq!(play.markers(), []);
}
