//! What support units do for their friends: auras, markers, screens, commands and supplies.

use crate::support::*;
use farside_engine::game::{LinkKind::Guidance, Order, Question, Side, Status, Verb};

fn buggy(name: &str, kind: &str, x: f64, y: f64) -> Unit {
    asset(name, "light-vehicles", &[kind]).at(x, y)
}

fn gunner() -> Unit {
    attacker("Medium", &["autocannon", "submunitions"])
}

#[test]
fn close_support_adds_one_to_each_weapon_against_enemies_within_six_and_does_not_stack() {
    let with =
        |friends: &[Unit]| table(&[&[gunner()], friends].concat(), &[target("Medium")]).start().shots(Verb::Engage);
    let (near, other) = (buggy("C", "recon", 25.5, 18.0), buggy("E", "recon", 10.5, 18.0));
    assert_eq!(with(&[buggy("C", "recon", 25.6, 18.0)]), [(4, 4), (3, 4)]);
    assert_eq!([with(std::slice::from_ref(&near)), with(&[near.clone(), other])], [[(5, 4), (4, 4)]; 2]);
    assert_eq!(table(&[medium("A", 18.0, 20.0), near], &[target("Medium")]).start().shots(Verb::Smash), [(4 + 1, 4)]);
}

#[test]
fn suppressive_fire_helps_the_target_of_an_enemy_within_six_against_an_engage_only() {
    for (y, need) in [(31.5, 3), (31.6, 4)] {
        let play = table(&[gunner()], &[medium("B", 18.0, 22.0), buggy("D", "tactical", 18.0, y)]).start();
        assert_eq!((play.shots(Verb::Engage)[0].1, play.shots(Verb::Smash)[0].1), (need, 4));
    }
}

#[test]
fn no_modifier_lets_a_natural_one_evade() {
    let riflemen = asset("B", "ultra-lights", &["rifleman"; 3]).at(18.0, 18.0);
    assert_eq!(duel(gunner(), riflemen).start().shots(Verb::Engage), [(4, 2), (3, 2)]);
}

#[test]
fn scramblers_keep_lock_on_and_spotted_shots_off_every_unit_within_six_of_either_side() {
    for (x, scrambled) in [(25.5, true), (25.6, false)] {
        let commandos = asset("C", "ultra-lights", &["commando"; 3]).at(30.0, 30.0);
        let mut play = table(&[attacker("Medium", &["missiles"]), commandos], &[target("Medium")]).start();
        play.line_up("C", &[(x, 18.0), (27.0, 18.0), (28.5, 18.0)]);
        play.mark("C", Status::Designating);
        let spotted = play.aimed("A", Verb::Engage, "B", |attack| attack.spotter = Some(play.id("C")));
        let orders = [play.against("A", Verb::LockOn, "B"), spotted];
        assert_eq!(orders.map(|order| !play.refusal(order).is_empty()), [scrambled; 2]);
    }
}

#[test]
fn a_projector_gives_friends_within_six_a_shields_save_but_not_its_cost() {
    for (y, saves) in [(10.5, vec![4, 5]), (10.4, vec![])] {
        let projector = assault("D", ["shield-projector", "aa", "aa", "aa"]).at(18.0, y);
        let enemies = [target("Medium").weapons(&["autocannon"]), projector];
        let mut play = table(&[attacker("Medium", &["submunitions"])], &enemies).start();
        play.engage("A", "B", &[failing(2, 3), saves.clone()].concat());
        play.done("A");
        assert_eq!((play.health("B").0, play.volley("B", "A")), (6 + saves.len() as u8 / 2, vec![(4, 4)]));
    }
}

#[test]
fn inferno_gear_ignores_disruptive() {
    let pyros = asset("B", "ultra-lights", &["pyro"; 3]).at(18.0, 18.0);
    let mut play = duel(attacker("Medium", &["pulse-salvo"]), pyros).start();
    play.engage("A", "B", &failing(1, 4));
    assert_eq!(play.models("B"), [(1, 1), (2, 1), (2, 1)]);
}

/// "S" leads from 21,24, which is 1.5 from "A". "D" lets the first side take a second turn.
fn supported(friend: Unit, models: [&str; 4], enemy: Unit) -> Play {
    let trucks = asset("S", "support-vehicles", &models).at(30.0, 30.0);
    let mut play = table(&[friend, trucks], &[enemy, medium("D", 34.0, 2.0)]).start();
    play.line_up("S", &[(21.0, 24.0), (22.5, 24.0), (24.0, 24.0), (22.5, 25.5)]);
    play
}

fn guided(enemy: Unit) -> Play {
    let mut play = supported(gunner(), ["targeting", "recon", "recon", "command"], enemy);
    play.pick("S", Verb::Guide, "B");
    play.done("S");
    play.done("D");
    play
}

#[test]
fn a_guidance_marker_gives_the_next_engage_lock_on_or_two_dice_on_one_weapon() {
    let mut play = guided(target("Medium"));
    assert_eq!(play.shots(Verb::Engage), [(4, 5), (3, 5)]);
    assert_eq!(play.shots_of(play.aimed("A", Verb::Engage, "B", |attack| attack.boost = Some(1))), [(4, 4), (5, 4)]);
    play.pick("A", Verb::LockOn, "B");
    assert_eq!(play.shots(Verb::Engage), [(6, 5), (3, 5)]);
    play.engage("A", "B", &[6; 9]);
    assert!(!play.holds("S", Guidance, "B"));
    let jammer = target("Medium").upgrades(&["electronic-countermeasures"]);
    assert_eq!(guided(jammer).shots(Verb::Engage), [(6, 4), (3, 4)]);
}

#[test]
fn a_guidance_marker_goes_when_its_placer_next_activates() {
    let mut play = guided(target("Medium"));
    play.done("A");
    play.finish_round(&[]);
    assert!(play.holds("S", Guidance, "B"));
    assert_eq!(play.volley("S", "B"), [(4 * 2, 4)]);
    play.done("S");
    assert!(!play.holds("S", Guidance, "B"));
}

#[test]
fn a_screen_within_six_covers_and_shrouds_units_within_three_until_its_placer_next_activates() {
    for (y, screened) in [(28.5, true), (28.6, false)] {
        let enemy = target("Medium").weapons(&["autocannon"]);
        let mut play = supported(gunner(), ["obscuration", "recon", "recon", "command"], enemy);
        assert_says(play.refusal(play.point("S", Verb::Screen, 21.0, 31.1)), "out of range");
        play.order(play.point("S", Verb::Screen, 18.0, y), &[]);
        play.done("S");
        assert_eq!(play.volley("B", "A"), [(4 - u8::from(screened), 4)]);
        assert_eq!(play.refusal(play.against("B", Verb::LockOn, "A")).is_empty(), !screened);
        play.finish_round(&[]);
        assert_eq!(play.tokens().len(), 1);
        play.done("S");
        assert_eq!(play.tokens(), []);
    }
}

#[test]
fn one_support_order_lets_each_model_do_its_task_once() {
    let mut play = supported(gunner(), ["minelayer", "minelayer", "targeting", "obscuration"], target("Medium"));
    assert_eq!(play.uses("S", Verb::LayMine), Some(2 * 4));
    play.lay("S", 18.5, 27.0);
    play.pick("S", Verb::Guide, "B");
    play.lay("S", 26.0, 23.0);
    assert_eq!(play.game.orders_left(play.id("S")), 1);
    assert_eq!([Verb::LayMine, Verb::Guide, Verb::Screen].map(|verb| play.may("S", verb)), [false, false, true]);
    play.go("S", Verb::Move, 24.0, 28.0);
    assert!(play.has("S", Status::Activated));
    play.lose("S", 1);
    assert_eq!(play.uses("S", Verb::LayMine), Some(4));
}

#[test]
fn a_command_vehicle_lets_an_hev_shift_three_or_stay_without_using_its_activation() {
    let mut play = supported(gunner(), ["command", "command", "recon", "recon"], target("Medium"));
    assert_says(play.refusal(play.against("S", Verb::Command, "S")), "not an HE-V");
    play.pick("S", Verb::Command, "A");
    assert_eq!((play.due(), play.asked()), (Some((Side::First, Question::Shift)), Some("A")));
    assert!(!play.can_go("A", Verb::Shift, 14.9, 24.0));
    let mut stayed = play.clone();
    stayed.order(Order::Decline, &[]);
    play.go("A", Verb::Shift, 15.0, 24.0);
    assert_eq!([play.asked(), stayed.asked()], [Some("S"); 2]);
    assert_says(play.refusal(play.against("S", Verb::Command, "A")), "commanded already");
    assert!(!play.has("A", Status::Activated));
}

const SUPPLIES: [&str; 4] = ["resupply", "recon", "recon", "command"];

#[test]
fn resupply_gives_four_armor_within_two_up_to_what_the_hev_began_with() {
    for (lost, left) in [(5, 7), (2, 8)] {
        let mut play = supported(gunner(), SUPPLIES, target("UltraHeavy").weapons(&["missiles"]));
        assert_says(play.refusal(play.against("S", Verb::Repair, "A")), "all the Armor");
        play.done("A");
        play.engage("B", "A", &failing(lost, 7 - 1));
        play.done("B");
        let mut far = play.clone();
        far.put("A", 17.4, 24.0);
        assert_says(far.refusal(far.against("S", Verb::Repair, "A")), "out of range");
        play.pick("S", Verb::Repair, "A");
        assert_eq!((play.health("A"), play.may("S", Verb::Reload)), ((left, 6), false));
    }
}

#[test]
fn resupply_may_instead_give_back_the_last_limited_use_spent() {
    let mut play = supported(attacker("Medium", &["missiles", "pulse-salvo"]), SUPPLIES, target("Medium"));
    assert_says(play.refusal(play.against("S", Verb::Reload, "A")), "nothing that is Limited");
    play.engage("A", "B", &[6; 8]);
    play.done("A");
    play.done("B");
    play.pick("S", Verb::Reload, "A");
    let left: Vec<_> = play.game.card(play.id("A")).weapons.iter().map(|weapon| weapon.uses_left).collect();
    assert_eq!(left, [Some(3 - 1), Some(2)]);
}

#[test]
fn a_recon_las_wing_marks_and_screens_just_before_or_after_its_move() {
    let strike = "strike+autocannon+ag-missiles";
    let wing = asset("A", "las-wing-attack", &["recon+autocannon", strike, strike, strike]).at(18.0, 28.0);
    let mut play = duel(wing, medium("B", 18.0, 14.0)).start();
    play.pick("A", Verb::Guide, "B");
    assert!(!play.may("A", Verb::Engage));
    play.go("A", Verb::Move, 18.0, 26.0);
    play.order(play.point("A", Verb::Screen, 18.0, 30.0), &[]);
    assert_eq!(play.shots(Verb::Engage), [(4 * 2, 5), (3 * 5, 5)]);
}

#[test]
fn a_command_vehicle_wins_a_tie_at_an_objective_held_by_a_friend_within_twelve() {
    for (x, score) in [(31.5, [1, 0]), (31.6, [0, 0])] {
        let trucks = asset("S", "support-vehicles", &["command", "recon", "recon", "resupply"]).at(x, 24.0);
        let mut play = table(&[attacker("Medium", &[]), trucks], &[target("Medium")]).objective(18.0, 21.0).start();
        (0..2).for_each(|_| play.finish_round(&[]));
        assert_eq!(play.game.table().score.0, score);
    }
}
