//! Parry, Reach, Smashers, and the upgrades that bear on a Smash.

use crate::support::*;
use farside_engine::game::{Question, Side, Verb};

fn fencer() -> Unit {
    target("Medium").weapons(&["combat-blade"])
}

#[test]
fn parry_rerolls_two_failed_dice_once_an_order_on_the_first_weapon_with_any() {
    let setup = duel(attacker("Medium", &["submunitions"; 3]), fencer());
    let mut play = setup.start();
    play.engage("A", "B", &[[6, 6, 6].as_slice(), &[1, 1, 1], &[4, 3], &[1, 1, 6]].concat());
    assert_eq!(play.health("B").0, 8 - 2 - 2);
    let mut play = setup.start();
    play.engage("A", "B", &[[1, 6, 6].as_slice(), &[4], &[1, 1, 6], &[6, 6, 6]].concat());
    assert_eq!(play.health("B").0, 8 - 2);
}

#[test]
fn parry_needs_sight_of_the_attacker() {
    let mut play = duel(attacker("Medium", &["submunitions"]), fencer().facing(0.0)).start();
    play.engage("A", "B", &failing(2, 3 + 2));
    assert_eq!(play.health("B").0, 8 - 2);
}

#[test]
fn parry_meets_a_smash_and_the_next_order_too() {
    let enemy = medium("B", 18.0, 22.0).weapons(&["combat-blade"]);
    let mut play = duel(attacker("Medium", &["submunitions"]), enemy).start();
    play.smash("A", "B", &[1, 1, 6, 6, 6, 6]);
    play.engage("A", "B", &[1, 1, 6, 6, 6]);
    assert_eq!(play.health("B"), (8, 6));
}

#[test]
fn no_die_is_parried_after_every_failure_has_been_rerolled() {
    let mut play = duel(attacker("Medium", &["rocket-pack"]), fencer().upgrades(&["ablative-armor"])).start();
    play.engage("A", "B", &[1, 1, 6, 6, 1, 1]);
    assert_eq!(play.health("B").0, 8 - 2);
}

#[test]
fn reach_smashes_within_its_distance() {
    let at = |y| duel(attacker("Medium", &["mega-glaive"]), medium("B", 18.0, y)).start();
    assert_eq!(at(20.0).shots(Verb::Smash), [(5 + 3, 4)]);
    assert_says(at(19.9).refusal(at(19.9).against("A", Verb::Smash, "B")), "not in base contact");
}

#[test]
fn reach_gives_up_a_die_to_split_the_pool_and_each_target_then_counts_its_own_arc() {
    let enemies = [medium("B", 18.0, 22.0), medium("D", 20.0, 24.0)];
    let split = |weapon, share| {
        let play = table(&[attacker("Medium", &[weapon])], &enemies).start();
        let second = vec![(0, Some(play.id("D")))];
        (play.aimed("A", Verb::Smash, "B", |attack| (attack.split, attack.share) = (second, share)), play)
    };
    for (share, pools) in [(None, [(4, 4), (3 + 1, 4)]), (Some(6), [(1, 4), (6 + 1, 4)])] {
        let (action, play) = split("mega-glaive", share);
        assert_eq!(play.shots_of(action), pools);
    }
    for (weapon, share, cause) in [
        ("mega-glaive", Some(7), "at least one"),
        ("mega-glaive", Some(0), "at least one"),
        ("combat-blade", None, "Reach"),
    ] {
        let (action, play) = split(weapon, share);
        assert_says(play.refusal(action), cause);
    }
}

#[test]
fn melee_weapons_do_not_add_up_and_the_best_is_used_unless_it_is_held() {
    let play = duel(attacker("Medium", &["combat-blade", "mega-glaive"]), medium("B", 18.0, 22.0)).start();
    assert_eq!(play.shots(Verb::Smash), [(5 + 3, 4)]);
    assert_eq!(play.shots_of(play.aimed("A", Verb::Smash, "B", |attack| attack.split = vec![(1, None)])), [(5 + 1, 4)]);
}

#[test]
fn servos_give_a_free_second_smash_without_the_movement_bonus() {
    let mut play = duel(attacker("Medium", &[]).upgrades(&["high-speed-servos"]), target("Medium")).start();
    play.go("A", Verb::Move, 18.0, 20.0);
    play.smash("A", "B", &[6; 4 + 1]);
    play.smash("A", "B", &[6; 4]);
    assert_eq!(play.due(), Some((Side::Second, Question::Activate)));
}

#[test]
fn the_second_smash_comes_straight_after_the_first_and_there_is_no_third() {
    let unit = attacker("Medium", &[]).upgrades(&["high-speed-servos"]);
    let mut play = duel(unit, medium("B", 18.0, 22.0)).start();
    play.smash("A", "B", &[6; 4]);
    let mut locked = play.clone();
    locked.pick("A", Verb::LockOn, "B");
    play.smash("A", "B", &[6; 4]);
    assert!(!locked.may("A", Verb::Smash) && !play.may("A", Verb::Smash) && play.may("A", Verb::Move));
}

fn claymore(class: &str, y: f64, armor: u8) -> Play {
    duel(attacker("Medium", &[]), hev("B", class).at(18.0, y).upgrades(&["claymore-armor"]).worn(armor, 0)).start()
}

#[test]
fn claymore_takes_a_die_off_a_smash_and_answers_only_one_that_reaches_structure() {
    let mut play = claymore("Medium", 22.0, 7);
    play.clone().smash("A", "B", &failing(1, 4 - 1));
    play.smash("A", "B", &[1, 1, 6, 4, 5]);
    assert_eq!([play.health("A"), play.health("B")], [(7, 6), (0, 5)]);
    let mut play = claymore("Heavy", 21.8, 10);
    play.smash("A", "B", &[1, 6, 6, 4, 4, 4]);
    assert_eq!(play.health("A"), (8 - 3, 6));
}

#[test]
fn claymore_does_not_answer_gunfire() {
    let enemy = target("Medium").upgrades(&["claymore-armor"]).worn(8, 0);
    let mut play = duel(attacker("Medium", &["submunitions"]), enemy).start();
    play.engage("A", "B", &failing(1, 3));
    assert_eq!([play.health("A"), play.health("B")], [(8, 6), (0, 5)]);
}

#[test]
fn an_auxiliary_unit_cannot_smash_without_a_smasher() {
    let play = duel(assault("A", ["aa"; 4]).at(18.0, 19.5), target("Medium")).start();
    assert_says(play.refusal(play.against("A", Verb::Smash, "B")), "does not have that order");
}

#[test]
fn brawlers_smash_as_a_light_with_a_die_and_a_point_of_ap_for_each_in_contact() {
    let mut play = duel(asset("A", "ultra-lights", &["brawler"; 3]).at(18.0, 28.0), target("Heavy")).start();
    let close_support = 1;
    play.line_up("A", &[(18.0, 19.7), (19.75, 18.0), (18.0, 22.0)]);
    play.smash("A", "B", &failing(1, 3 + 2 + close_support));
    assert_eq!(play.health("B"), (9, 8 - 2));
}

#[test]
fn a_dozer_smashes_as_a_medium_with_a_die_more_and_is_concussive() {
    for (face, y) in [(3, 18.0), (4, 16.0)] {
        let mut play = duel(assault("A", ["demolition", "aa", "aa", "aa"]).at(18.0, 19.5), target("Medium")).start();
        play.smash("A", "B", &[failing(1, 4 + 1), vec![face]].concat());
        assert_near(play.at("B"), 18.0, y);
    }
}
