//! Engage, Lock On and Smash: the pool, and the number that evades.

use crate::support::*;
use farside_engine::game::{Action, Aim, Attack, Verb};

fn gunner() -> Unit {
    attacker("Medium", &["autocannon"])
}

fn split(play: &Play, first: &str, weapon: usize, other: Option<&str>) -> Action {
    let attack = Attack { split: vec![(weapon, other.map(|name| play.id(name)))], ..Attack::on(play.id(first)) };
    Action { unit: play.id("A"), verb: Verb::Engage, aim: Aim::Target(attack) }
}

#[test]
fn the_defender_rolls_the_damage_rating_against_its_defence() {
    for (class, need) in CLASSES.into_iter().zip([3, 4, 5, 6]) {
        assert_eq!(duel(gunner(), target(class)).start().shots(Verb::Engage), [(4, need)]);
    }
    let mut play = duel(attacker("Medium", &["submunitions"]), target("Medium")).start();
    play.engage("A", "B", &[3, 4, 1]);
    assert_eq!(play.health("B"), (6, 6));
}

#[test]
fn the_side_adds_one_die_and_the_rear_two_in_four_arcs_of_ninety_degrees() {
    let arcs = [(180.0, 4), (225.0, 4), (226.0, 5), (134.0, 5), (90.0, 5), (315.0, 5), (316.0, 6), (44.0, 6), (0.0, 6)];
    for (facing, pool) in arcs {
        assert_eq!(
            duel(gunner(), target("Medium").facing(facing)).start().shots(Verb::Engage),
            [(pool, 4)],
            "{facing}"
        );
    }
}

#[test]
fn covered_takes_one_die_and_blocked_two_instead() {
    let bush = |setup: Setup| setup.scenery("Covering", (18.0, 22.0), "Oblong(6, 1)", 1.5);
    let wall = |setup: Setup| setup.scenery("Blocking", (18.0, 20.0), "Oblong(6, 1)", 1.5);
    let open = || duel(gunner(), target("Medium"));
    assert_eq!(bush(open()).start().shots(Verb::Engage), [(3, 4)]);
    assert_eq!(wall(open()).start().shots(Verb::Engage), [(2, 4)]);
    assert_eq!(wall(bush(open())).start().shots(Verb::Engage), [(2, 4)]);
}

#[test]
fn a_pool_is_at_least_one() {
    let setup = duel(attacker("Medium", &["rail-gun"]), target("Medium"));
    assert_eq!(setup.scenery("Blocking", (18.0, 20.0), "Oblong(6, 1)", 1.5).start().shots(Verb::Engage), [(1, 4)]);
}

#[test]
fn passing_over_a_nearer_enemy_costs_a_die_only_if_that_enemy_is_visible() {
    let with = |other: Unit| table(&[gunner()], &[target("Medium"), other]);
    assert_eq!(with(medium("D", 22.0, 23.0)).start().shots(Verb::Engage), [(3, 4)]);
    assert_eq!(with(medium("D", 24.0, 24.0)).start().shots(Verb::Engage), [(4, 4)], "equally near");
    assert_eq!(with(medium("D", 18.0, 27.0)).start().shots(Verb::Engage), [(4, 4)], "behind");
    assert_eq!(
        with(medium("D", 23.0, 24.0)).tiles('5', 20..21, 22..27).start().shots(Verb::Engage),
        [(4, 4)],
        "hidden"
    );
}

#[test]
fn split_fire_costs_a_die_on_every_target_but_the_first() {
    let guns = attacker("Medium", &["autocannon", "pulse-salvo"]);
    let play = table(&[guns], &[target("Medium"), hev("D", "Heavy").at(20.0, 8.0)]).start();
    assert_eq!(play.shots_of(split(&play, "B", 1, Some("D"))), [(4, 4), (2, 5)]);
    assert_eq!(play.shots_of(split(&play, "D", 1, Some("B"))), [(3, 5), (3, 4)]);
    assert_eq!(play.shots_of(split(&play, "B", 0, None)), [(4, 4)]);
}

#[test]
fn short_range_is_between_bases_and_includes_its_limit() {
    let at = |y| duel(attacker("Medium", &["rotary-cannon"]), medium("B", 18.0, y)).start();
    assert_eq!(at(10.0).shots(Verb::Engage), [(9, 4)]);
    assert_eq!(at(9.99).refusal(at(9.99).against("A", Verb::Engage, "B")), "out of range: 12.1 in, and range is 12 in");
}

#[test]
fn other_weapons_have_no_range_and_fire_when_a_short_one_cannot() {
    let guns = medium("A", 18.0, 35.0).weapons(&["rotary-cannon", "autocannon"]);
    let play = duel(guns, medium("B", 18.0, 1.0)).start();
    assert_eq!(play.shots(Verb::Engage), [(4, 4)]);
    assert_says(play.refusal(split(&play, "B", 0, Some("B"))), "out of range");
}

#[test]
fn an_engage_needs_a_gun_and_an_enemy() {
    let play = table(&[attacker("Medium", &["impact-hammer"]), medium("C", 22.0, 20.0)], &[target("Medium")]).start();
    assert_says(play.refusal(play.against("A", Verb::Engage, "B")), "no gun");
    assert_says(play.refusal(play.against("A", Verb::Engage, "C")), "is a friend");
}

#[test]
fn lock_on_worsens_that_enemys_defence_for_the_engage_that_follows() {
    let mut play = table(&[gunner()], &[target("Medium"), medium("D", 20.0, 8.0)]).start();
    play.order(play.against("A", Verb::LockOn, "B"), &[]);
    assert_eq!(play.shots(Verb::Engage), [(4, 5)]);
    assert_eq!(play.shots_of(play.against("A", Verb::Engage, "D")), [(3, 4)]);
    play.finish_round(&[]);
    assert_eq!(play.shots(Verb::Engage), [(4, 4)]);
}

#[test]
fn a_needed_seven_cannot_be_made() {
    let mut play = duel(attacker("Medium", &["submunitions"]), target("UltraHeavy")).start();
    play.order(play.against("A", Verb::LockOn, "B"), &[]);
    play.engage("A", "B", &[6, 6, 6]);
    assert_eq!(play.health("B"), (9, 10));
}

#[test]
fn countermeasures_bar_lock_on() {
    let play = duel(gunner(), target("Medium").upgrades(&["electronic-countermeasures"])).start();
    assert_says(play.refusal(play.against("A", Verb::LockOn, "B")), "immune");
}

#[test]
fn camouflage_helps_only_beyond_ten() {
    let at = |y| duel(gunner(), medium("B", 18.0, y).upgrades(&["optic-camouflage"])).start().shots(Verb::Engage);
    assert_eq!([at(12.0), at(11.9)], [[(4, 4)], [(4, 3)]]);
}

#[test]
fn flak_takes_a_die_from_rockets_from_its_front_half() {
    let facing = |degrees| {
        let flak = target("Medium").weapons(&["submunitions"]).facing(degrees);
        duel(attacker("Medium", &["rocket-pack", "autocannon"]), flak).start().shots(Verb::Engage)
    };
    assert_eq!(facing(180.0), [(3, 4), (4, 4)]);
    assert_eq!(facing(100.0), [(4, 4), (5, 4)]);
    assert_eq!(facing(80.0), [(5, 4), (5, 4)]);
}

#[test]
fn reactive_armor_takes_a_die_from_rockets() {
    let play = duel(attacker("Medium", &["rocket-pack", "autocannon"]), target("Medium").upgrades(&["reactive-armor"]))
        .start();
    assert_eq!(play.shots(Verb::Engage), [(3, 4), (4, 4)]);
}

fn touching() -> Unit {
    medium("B", 18.0, 22.0)
}

#[test]
fn a_smash_has_the_pool_of_its_class_and_needs_base_contact() {
    for (class, (radius, pool)) in CLASSES.into_iter().zip([(0.8, 3), (1.0, 4), (1.2, 5), (1.4, 6)]) {
        assert_eq!(
            duel(attacker(class, &[]), medium("B", 18.0, 23.0 - radius)).start().shots(Verb::Smash),
            [(pool, 4)]
        );
    }
    let play = duel(gunner(), medium("B", 18.0, 21.5)).start();
    assert_eq!(play.refusal(play.against("A", Verb::Smash, "B")), "B is 0.5 in away, not in base contact");
}

#[test]
fn a_smash_gains_one_after_a_move_and_two_after_a_jump() {
    for (verb, pool) in [(Verb::Move, 5), (Verb::Jump, 6)] {
        let mut play = duel(gunner().jets(), target("Medium")).start();
        play.go("A", verb, 18.0, 20.0);
        assert_eq!(play.shots(Verb::Smash), [(pool, 4)]);
    }
}

#[test]
fn arcs_count_for_a_smash_and_lock_on_does_not() {
    let mut play = duel(gunner(), touching().facing(0.0)).start();
    play.order(play.against("A", Verb::LockOn, "B"), &[]);
    assert_eq!(play.shots(Verb::Smash), [(6, 4)]);
}

#[test]
fn a_melee_weapon_smashes_one_class_larger_with_its_dice_and_several_do_not_add_up() {
    let with = |weapons: &[&str]| duel(attacker("Medium", weapons), touching()).start().shots(Verb::Smash);
    assert_eq!(with(&["basic-melee-weapon"]), [(5 + 1, 4)]);
    assert_eq!(with(&["basic-melee-weapon", "impact-hammer"]), [(5 + 2, 4)]);
}

#[test]
fn neural_input_takes_a_die_from_a_smash() {
    assert_eq!(duel(gunner(), touching().upgrades(&["neural-input"])).start().shots(Verb::Smash), [(3, 4)]);
}

#[test]
fn a_smash_does_not_reach_up_a_cliff() {
    let play = duel(gunner(), touching()).tiles('2', 0..36, 0..23).start();
    assert_says(play.refusal(play.against("A", Verb::Smash, "B")), "another level");
}
