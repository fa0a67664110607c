//! What weapon traits do once the dice are rolled. Concussive is under `pushes`, and Stagger under `reactions`.

use crate::support::*;
use farside_engine::game::{Action, Aim, Attack, Question, Severity, Status, Twist, Verb};

fn fired(weapon: &str, unit: Unit, faces: &[u8]) -> Play {
    let mut play = duel(attacker("Medium", &[weapon]), unit).start();
    play.engage("A", "B", faces);
    play
}

#[test]
fn ap_goes_straight_to_structure_on_top_of_the_rest_but_only_on_damage() {
    assert_eq!(fired("laser", target("Medium"), &[1, 1]).health("B"), (6, 5));
    assert_eq!(fired("laser", target("Medium"), &[4, 4]).health("B"), (8, 6));
}

#[test]
fn a_melee_weapons_traits_go_with_its_smash() {
    let mut play = duel(attacker("Medium", &["plasma-blade"]), medium("B", 18.0, 22.0)).start();
    play.smash("A", "B", &[1, 6, 6, 6, 6, 6, 6, 3]);
    assert_eq!((play.health("B"), play.has("B", Status::Redline)), ((7, 4), true));
}

#[test]
fn light_halves_damage_rounding_down() {
    assert_eq!(fired("rotary-cannon", target("Medium"), &[1, 1, 1, 1, 1, 6, 6, 6, 6]).health("B"), (6, 6));
    assert_eq!(fired("rotary-cannon", target("Medium"), &[1, 6, 6, 6, 6, 6, 6, 6, 6]).health("B"), (8, 6));
}

#[test]
fn frag_worsens_defence_by_one() {
    assert_eq!(duel(attacker("Medium", &["shot-cannon"]), target("Medium")).start().shots(Verb::Engage), [(9, 5)]);
}

#[test]
fn kinetic_turns_the_target_on_four_up_with_the_gap_in_class() {
    for (class, least) in CLASSES.into_iter().zip([3, 4, 5, 6]) {
        let turn = |face| {
            let play = fired("autocannon", target(class), &[1, 6, 6, 6, face]);
            (play.facing("B").degrees() - 180.0).abs()
        };
        assert_eq!([turn(least - 1), turn(least)], [0.0, 45.0], "{class}");
    }
    assert_eq!(fired("autocannon", target("Medium"), &[6; 4]).facing("B").degrees(), 180.0);
}

#[test]
fn the_attacker_picks_which_way_kinetic_turns() {
    for (twist, before, after) in [
        (Twist::Left, 190.0, 145.0),
        (Twist::Right, 170.0, 215.0),
        (Twist::Away, 190.0, 235.0),
        (Twist::Away, 170.0, 125.0),
    ] {
        let mut play = duel(attacker("Medium", &["autocannon"]), target("Medium").facing(before)).start();
        let aim = Aim::Target(Attack { twist, ..Attack::on(play.id("B")) });
        play.attack(Action { unit: play.id("A"), verb: Verb::Engage, aim }, &[1, 6, 6, 6, 6]);
        assert_eq!(play.facing("B").degrees(), after);
    }
}

#[test]
fn a_turn_by_one_weapon_does_not_open_the_flank_to_the_next() {
    let mut play = duel(attacker("Medium", &["autocannon", "submunitions"]), target("Medium").facing(200.0)).start();
    play.engage("A", "B", &[1, 6, 6, 6, 6, 1, 1, 1]);
    assert_eq!((play.health("B"), play.facing("B").degrees()), ((4, 6), 245.0));
}

#[test]
fn blast_attacks_friend_and_foe_within_its_radius_on_their_own_number_with_one_die_fewer() {
    let first = [attacker("Medium", &["rocket-pack"]), hev("C", "Heavy").at(12.8, 18.0)];
    let second = [target("Medium").facing(0.0), medium("D", 18.0, 13.0), medium("F", 23.1, 18.0)];
    let mut play = table(&first, &second).start();
    let risks = play.preview(&play.against("A", Verb::Engage, "B")).risks;
    assert!(risks.iter().any(|risk| risk.severity == Severity::Danger && risk.text.contains("catches C")));
    play.engage("A", "B", &[6, 6, 6, 6, 6, 6, 4, 4, 5, 3, 4, 4]);
    assert_eq!(["B", "C", "D", "F"].map(|unit| play.health(unit)), [(8, 6), (8, 8), (7, 6), (8, 6)]);
}

#[test]
fn blast_catches_its_own_firer_and_is_halved_if_light() {
    let play = fired("cluster-rockets", medium("B", 18.0, 20.0), &[[6; 8].as_slice(), &[1; 7]].concat());
    assert_eq!(play.health("A"), (8 - 3, 6));
}

#[test]
fn a_bystander_is_not_targeted_and_so_cannot_return_fire() {
    let mut play = table(&[attacker("Medium", &["rocket-pack"])], &[target("Medium"), medium("D", 18.0, 14.0)]).start();
    play.order(play.against("A", Verb::Engage, "B"), &[]);
    play.order(farside_engine::game::Order::Decline, &[6; 4 + 3]);
    assert_eq!(play.question(), Some(Question::NextOrder));
}

#[test]
fn a_limited_weapon_runs_out() {
    let mut play = duel(attacker("Medium", &["pulse-salvo"]), target("Medium")).start();
    for _ in 0..2 {
        play.engage("A", "B", &[6; 4]);
        play.finish_round(&[]);
    }
    assert_eq!(play.refusal(play.against("A", Verb::Engage, "B")), "no uses left");
}

#[test]
fn disruptive_redlines_on_three_up_and_a_second_marker_is_structure_damage() {
    assert!(!fired("pulse-salvo", target("Medium"), &[1, 6, 6, 6, 2]).has("B", Status::Redline));
    let mut play = duel(attacker("Medium", &["pulse-salvo", "particle-cannon"]), target("Medium")).start();
    play.engage("A", "B", &[1, 6, 6, 6, 3, 1, 6, 6, 6, 3]);
    assert_eq!((play.health("B"), play.has("B", Status::Redline)), ((6, 5), true));
}

#[test]
fn draining_redlines_its_user_after_its_orders_until_the_round_ends() {
    let mut play = fired("laser", target("Medium"), &[6, 6]);
    assert!(!play.has("A", Status::Redline));
    play.done("A");
    assert!(play.has("A", Status::Redline));
    play.finish_round(&[]);
    assert!(!play.has("A", Status::Redline));
}

#[test]
fn two_draining_weapons_give_one_marker() {
    let mut play = duel(attacker("Medium", &["laser", "particle-cannon"]), target("Medium")).start();
    play.engage("A", "B", &[6; 6]);
    play.done("A");
    assert_eq!(play.health("A"), (8, 6));
}
