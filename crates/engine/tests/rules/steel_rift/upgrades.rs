//! Upgrades, drones, legs and armour packages. Those that belong with another topic are tested there.

use crate::support::*;
use farside_engine::game::{Order, Question, Side, Status, Verb};

fn fitted(weapons: &[&str], upgrade: &str) -> Unit {
    attacker("Medium", weapons).upgrades(&[upgrade])
}

fn fired(weapon: &str, enemy: Unit, faces: &[&[u8]]) -> (u8, u8) {
    let mut play = duel(attacker("Medium", &[weapon]), enemy).start();
    play.engage("A", "B", &faces.concat());
    play.health("B")
}

fn shielded() -> Unit {
    target("Heavy").upgrades(&["combat-shield"])
}

#[test]
fn a_shield_cancels_each_point_from_the_front_a_side_or_a_blast_on_five_up() {
    assert_eq!(fired("submunitions", shielded(), &[&[1; 3], &[4, 5, 6]]), (9, 8));
    assert_eq!(fired("submunitions", shielded().facing(90.0), &[&failing(2, 4), &[4, 5]]), (9, 8));
    assert_eq!(fired("submunitions", shielded().facing(0.0), &[&failing(2, 5)]), (8, 8));
    assert_eq!(fired("rocket-pack", shielded().facing(0.0), &[&failing(2, 6), &[4, 5]]), (9, 8));
}

#[test]
fn a_shield_needs_armor_comes_after_halving_and_can_stop_a_weapons_traits() {
    assert_eq!(fired("submunitions", shielded().worn(10, 0), &[&failing(1, 3)]), (0, 7));
    assert_eq!(fired("rotary-cannon", shielded(), &[&failing(5, 9), &[1, 1]]), (8, 8));
    assert_eq!(fired("laser", shielded(), &[&[1, 6], &[5]]), (10, 8));
}

#[test]
fn a_shield_costs_its_carrier_a_point_of_damage_on_each_gun_but_not_in_a_smash() {
    let carrier = attacker("Heavy", &["autocannon", "rail-gun"]).upgrades(&["combat-shield"]);
    let play = duel(carrier, medium("B", 18.0, 21.8)).start();
    assert_eq!([play.shots(Verb::Engage), play.shots(Verb::Smash)], [vec![(5 - 1, 4), (1, 4)], vec![(5, 4)]]);
}

#[test]
fn ablative_armor_rerolls_failed_dice_against_blast_as_target_or_bystander() {
    let ablative = |unit: Unit| unit.upgrades(&["ablative-armor"]);
    assert_eq!(fired("rocket-pack", ablative(target("Medium")), &[&[1, 2, 3, 4], &[4, 4, 3]]), (7, 6));
    assert_eq!(fired("missiles", ablative(target("Medium")), &[&[1, 2, 3, 4]]), (5, 6));
    let enemies = [target("Medium"), ablative(medium("D", 18.0, 14.0))];
    let mut play = table(&[attacker("Medium", &["rocket-pack"])], &enemies).start();
    play.engage("A", "B", &[6, 6, 6, 6, 3, 3, 6, 3, 4]);
    assert_eq!(play.health("D"), (7, 6));
}

#[test]
fn ceramic_armor_cancels_each_point_of_ap_on_four_up() {
    let enemy = target("Medium").upgrades(&["ceramic-armor"]);
    let mut play = duel(attacker("UltraHeavy", &["laser"]), enemy.clone()).start();
    play.engage("A", "B", &[1, 6, 3, 4, 6]);
    assert_eq!(play.health("B"), (7, 5));
    assert_eq!(fired("submunitions", enemy, &[&failing(1, 3)]), (7, 6));
}

#[test]
fn coolant_sheds_a_redline_marker_for_no_order_twice_a_game() {
    let mut play = alone(fitted(&[], "coolant-tanks")).start();
    assert!(!play.may("A", Verb::Vent));
    for _ in 0..2 {
        play.mark("A", Status::Redline);
        play.plain("A", Verb::Vent, &[]);
        assert_eq!((play.has("A", Status::Redline), play.game.orders_left(play.id("A"))), (false, 2));
    }
    play.mark("A", Status::Redline);
    assert_eq!((play.may("A", Verb::Vent), play.due()), (false, Some((Side::First, Question::Activate))));
}

#[test]
fn coolant_lets_a_redlined_unit_overdrive() {
    let mut play = table(&[fitted(&["laser"], "coolant-tanks")], &[target("Medium"), medium("D", 34.0, 2.0)]).start();
    play.engage("A", "B", &[6, 6]);
    play.done("A");
    play.done("B");
    assert_eq!((play.due(), play.may("A", Verb::Overdrive)), (Some((Side::First, Question::Overdrive)), false));
    play.plain("A", Verb::Vent, &[]);
    play.plain("A", Verb::Overdrive, &[]);
    assert_eq!((play.health("A"), play.has("A", Status::Redline)), ((8, 5), true));
}

#[test]
fn coolant_lets_a_redlined_unit_return_fire() {
    let mut play = duel(attacker("Medium", &["submunitions"]), target("Medium").upgrades(&["coolant-tanks"])).start();
    play.mark("B", Status::Redline);
    play.pick("A", Verb::Engage, "B");
    assert!(play.asked() == Some("B") && !play.may("B", Verb::ReturnFire));
    play.clone().order(Order::Decline, &[6; 3]);
    play.plain("B", Verb::Vent, &[]);
    play.order(play.against("B", Verb::ReturnFire, "A"), &[1, 6, 6, 6]);
    assert_eq!(play.health("B"), (8, 6));
}

#[test]
fn a_dash_goes_two_whatever_the_ground_and_its_free_engage_cannot_be_repeated() {
    let setup = duel(fitted(&["submunitions"], "directional-thruster"), target("Medium")).tiles(':', 0..36, 0..36);
    let mut play = setup.start();
    assert!(!play.can_go("A", Verb::Dash, 18.0, 21.9));
    play.go("A", Verb::Dash, 18.0, 22.0);
    play.engage("A", "B", &[6; 3]);
    assert!(play.may("A", Verb::Move) && !play.may("A", Verb::Engage) && !play.may("A", Verb::Dash));
}

#[test]
fn a_dash_as_the_last_order_still_has_its_free_smash_which_counts_it_as_a_move() {
    let mut play = duel(fitted(&[], "directional-thruster"), target("Medium")).start();
    play.go("A", Verb::Move, 18.0, 22.0);
    play.go("A", Verb::Dash, 18.0, 20.0);
    play.smash("A", "B", &[6; 4 + 1]);
    assert!(play.has("A", Status::Activated));
}

#[test]
fn nitro_adds_four_to_one_move_a_game() {
    let mut play = alone(fitted(&[], "nitro-boost")).start();
    assert!(!play.can_go("A", Verb::Boost, 18.0, 9.9));
    play.go("A", Verb::Boost, 18.0, 10.0);
    assert!(!play.may("A", Verb::Move));
    play.finish_round(&[]);
    assert!(play.may("A", Verb::Move) && !play.may("A", Verb::Boost));
}

#[test]
fn a_targeting_drone_locks_one_weapon_on_unless_the_target_has_countermeasures() {
    let droned = fitted(&["submunitions", "autocannon"], "targeting-drone").with("drone_on: \"autocannon\"");
    let mut play = duel(droned.clone(), target("Medium")).start();
    assert_eq!(play.shots(Verb::Engage), [(3, 4), (4, 5)]);
    play.pick("A", Verb::LockOn, "B");
    assert_eq!(play.shots(Verb::Engage), [(3, 5), (4, 5)]);
    let jammer = target("Medium").upgrades(&["electronic-countermeasures"]);
    assert_eq!(duel(droned, jammer).start().shots(Verb::Engage), [(3, 4), (4, 4)]);
}

#[test]
fn an_awareness_drone_lets_one_weapon_see_all_round_and_skip_both_targeting_penalties() {
    let droned = fitted(&["missiles"; 3], "awareness-drone");
    assert_eq!(duel(droned.clone().facing(180.0), target("Medium")).start().shots(Verb::Engage), [(4, 4)]);
    let play = table(&[droned], &[target("Medium"), medium("D", 20.0, 8.0)]).start();
    let second = Some(play.id("D"));
    let split = play.aimed("A", Verb::Engage, "B", |attack| attack.split = vec![(0, second), (1, second)]);
    assert_eq!(play.shots_of(split), [(4, 4), (4 - 1 - 1, 4), (4, 4)]);
}

#[test]
fn tracks_plow_straight_through_rough_after_a_turn_of_up_to_ninety_degrees_and_may_move_too() {
    let setup = table(&[fitted(&[], "tracked"), medium("C", 13.0, 24.0)], &[medium("Far", 34.0, 2.0)]);
    let mut play = setup.tiles(':', 0..36, 0..36).start();
    assert!(!play.can_go("A", Verb::Plow, 28.1, 24.0) && !play.can_go("A", Verb::Move, 23.1, 24.0));
    assert_says(play.refusal(play.to("A", Verb::Plow, 24.0, 24.5)), "90°");
    assert_says(play.refusal(play.to("A", Verb::Plow, 9.0, 24.0)), "C is in the way");
    play.go("A", Verb::Plow, 28.0, 24.0);
    assert_eq!((play.facing("A").degrees(), play.may("A", Verb::Move)), (90.0, true));
}

#[test]
fn a_plow_is_not_a_move_for_a_smash() {
    let mut play = duel(fitted(&[], "tracked"), target("Medium")).start();
    play.go("A", Verb::Plow, 18.0, 20.0);
    assert_eq!(play.shots(Verb::Smash), [(4, 4)]);
}

#[test]
fn hunkering_down_is_a_shorter_move() {
    for (class, limit) in CLASSES.into_iter().zip([10.0, 8.0, 6.0, 4.0]) {
        let mut play = alone(attacker(class, &[]).upgrades(&["multi-limbed"])).start();
        assert!(!play.can_go("A", Verb::Hunker, 18.0, 23.9 - limit));
        play.go("A", Verb::Hunker, 18.0, 24.0 - limit);
        assert!(play.has("A", Status::Hunkered) && !play.may("A", Verb::Move));
    }
}

fn hunkered(ground: fn(Setup) -> Setup) -> Play {
    let mut play = ground(duel(fitted(&[], "multi-limbed"), target("Medium").weapons(&["autocannon"]))).start();
    play.go("A", Verb::Hunker, 18.0, 24.0);
    play.done("A");
    play
}

#[test]
fn hunkering_makes_cover_one_step_better() {
    let pool = |ground| hunkered(ground).volley("B", "A")[0].0;
    assert_eq!(pool(|open| open), 4 - 1);
    assert_eq!(pool(|open| open.scenery("Covering", (18.0, 21.0), "Round(2)", 3.0)), 4 - 2);
    assert_eq!(pool(|open| open.scenery("Blocking", (18.0, 21.0), "Oblong(8, 1)", 1.5)), 4 - 2);
}

#[test]
fn hunkering_lasts_until_the_unit_is_displaced_or_smashed() {
    let mut smashed = hunkered(|open| open);
    let mut play = smashed.clone();
    smashed.go("B", Verb::Move, 18.0, 22.0);
    smashed.smash("B", "A", &[6; 4 + 1]);
    assert!(!smashed.has("A", Status::Hunkered));
    play.finish_round(&[]);
    play.pick("A", Verb::LockOn, "B");
    assert!(play.has("A", Status::Hunkered));
    play.go("A", Verb::Move, 18.0, 25.0);
    assert!(!play.has("A", Status::Hunkered));
}

#[test]
fn legs_take_a_slot_and_only_one_kind_fits() {
    assert_says(alone(attacker("Medium", &[]).upgrades(&["tracked", "multi-limbed"])).problems(), "2 kinds of legs");
    let full = attacker("Light", &["submunitions", "arc-gun", "missiles", "howitzer"]);
    assert_says(alone(full.upgrades(&["tracked"])).problems(), "5 slots");
}
