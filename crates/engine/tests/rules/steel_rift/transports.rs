//! Carriers, their passengers, and infantry.

use crate::support::*;
use farside_engine::game::{Fate, Order, Question, Side, Status, Verb};

/// Its squads are "A-A", in the leading model at 18,24.
fn carrying(squads: &str) -> Unit {
    assault("A", [&format!("ifv>{squads}"), "aa", "aa", "aa"]).at(18.0, 24.0)
}

fn mustered(setup: Setup) -> Play {
    let mut play = setup.start();
    play.go("A-A", Verb::Muster, 18.0, 22.0);
    play
}

fn enemy() -> Unit {
    medium("B", 18.0, 15.0).weapons(&["autocannon"])
}

#[test]
fn passengers_do_nothing_but_muster_and_cannot_be_attacked() {
    let mut play = duel(carrying("rifle>recon"), enemy()).start();
    assert_says(play.refusal(play.against("A-A", Verb::Engage, "B")), "must Muster first");
    play.done("A");
    assert_says(play.refusal(play.against("B", Verb::Engage, "A-A")), "not on the table");
}

#[test]
fn the_squads_of_one_carrier_muster_as_one_squadron_within_one_of_it_for_one_order() {
    let setup = duel(carrying("rifle>recon>anti-tank"), enemy());
    assert_says(setup.start().refusal(setup.start().to("A-A", Verb::Muster, 18.0, 21.9)), "out of range");
    let play = mustered(setup);
    assert_eq!((play.models("A-A"), play.game.orders_left(play.id("A-A"))), (vec![(0, 2); 3], 1));
    assert!(!play.may("A-A", Verb::Muster) && !play.has("A", Status::Activated));
    assert_eq!(play.game.table().cost(play.id("A-A")), 0.0);
}

#[test]
fn passengers_need_not_act_and_their_side_is_asked_until_it_passes() {
    let mut play = duel(carrying("rifle"), enemy()).start();
    play.done("A");
    play.done("B");
    assert_eq!((play.due(), play.may("A-A", Verb::Muster)), (Some((Side::First, Question::Overdrive)), true));
    play.order(Order::Decline, &[]);
    assert_eq!(play.game.table().round, 2);
}

#[test]
fn passengers_die_with_the_model_that_carries_them_unless_they_have_mustered() {
    let setup = duel(assault("A", ["ifv>rifle", "ifv>rifle", "aa", "aa"]).at(18.0, 24.0), enemy());
    let mut play = setup.start();
    play.lose("A", 0);
    assert_eq!(play.game.table().piece(play.id("A-A")).models[0].fate, Some(Fate::Trapped));
    assert!(play.alive("A-B"));
    let mut play = mustered(setup);
    play.lose("A", 0);
    assert!(play.alive("A-A"));
}

#[test]
fn infantry_may_move_three_twice_through_any_ground() {
    let mut play = mustered(alone(carrying("rifle")).tiles(':', 0..36, 0..36));
    play.done("A-A");
    play.finish_round(&[]);
    assert!(!play.can_go("A-A", Verb::Move, 18.0, 18.9));
    play.go("A-A", Verb::Move, 18.0, 19.0);
    play.go("A-A", Verb::Move, 18.0, 16.0);
    assert!(play.has("A-A", Status::Activated));
}

#[test]
fn in_very_low_gravity_infantry_jump_one_and_their_carrier_still_cannot() {
    let play = mustered(alone(carrying("rifle")).world("luna"));
    assert_eq!(["A-A", "A"].map(|unit| play.allowance(unit, Verb::Jump)), [Some(1.0), None]);
}

#[test]
fn infantry_defend_on_three_up_in_the_open_and_two_up_in_rough_or_covering_ground() {
    let need = |ground: fn(Setup) -> Setup| {
        let mut play = mustered(ground(duel(carrying("anti-tank"), enemy())));
        play.done("A-A");
        play.volley("B", "A-A")[0].1
    };
    assert_eq!([need(|open| open), need(|open| open.tiles(':', 17..19, 21..23))], [3, 2]);
    assert_eq!(need(|open| open.scenery("Covering", (18.0, 22.0), "Round(2)", 2.0)), 2);
}

#[test]
fn digging_in_counts_as_rough_until_the_unit_next_activates() {
    let mut play = mustered(duel(carrying("anti-tank"), enemy()));
    play.plain("A-A", Verb::DigIn, &[]);
    assert_eq!(play.volley("B", "A-A"), [(4, 2)]);
    play.finish_round(&[]);
    assert!(play.has("A-A", Status::DugIn));
    play.done("A-A");
    assert_eq!(play.volley("B", "A-A"), [(4, 3)]);
}

#[test]
fn infantry_yield_to_a_unit_that_ends_on_them() {
    let mut play = mustered(duel(carrying("rifle"), enemy()));
    play.done("A-A");
    play.go("B", Verb::Move, 18.0, 21.5);
    assert!(play.at("A-A").distance(play.at("B")).0 >= 1.5 - 1e-6);
    assert_eq!(play.models("A-A"), [(0, 2)]);
}

#[test]
fn infantry_pool_their_rifles_and_a_recon_squad_designates() {
    let mut play = mustered(duel(carrying("anti-tank>recon>rifle"), target("Medium")));
    assert_eq!(play.volley("A-A", "B"), [(3 * 2, 4), (2, 4)]);
    play.done("A-A");
    assert!(play.has("A-A", Status::Designating));
}

#[test]
fn power_suits_drop_from_a_transport_with_their_own_figures_and_weapons() {
    let lift =
        asset("A", "las-wing-transport", &["suit-transport>reaper>arc", "suit-transport>viper", "suit-transport"]);
    let mut play = mustered(duel(lift.at(18.0, 24.0), target("Medium")));
    assert_eq!(["A-A", "A-B"].map(|suits| play.allowance(suits, Verb::Move)), [Some(4.0), Some(5.0)]);
    assert_eq!(play.models("A-A"), [(2, 2); 2]);
    play.engage("A-A", "B", &[failing(2, 2 * 2), failing(1, 2), failing(1, 1)].concat());
    assert_eq!((play.health("B"), play.has("B", Status::Stagger)), ((8 - 3, 6 - 2), true));
}

fn airlift() -> [Unit; 2] {
    let lift = asset("A", "las-wing-transport", &["ul-transport"; 3]).at(18.0, 24.0);
    [lift, asset("U", "ultra-lights", &["pyro"; 3]).with("aboard: \"A\"")]
}

#[test]
fn ultra_lights_ride_one_to_a_transport_and_the_survivors_muster() {
    let mut play = table(&airlift(), &[enemy()]).start();
    play.lose("A", 2);
    assert_eq!(play.models("U").len(), 2);
    play.go("U", Verb::Muster, 18.0, 22.0);
    assert_eq!((play.places("U").len(), play.may("U", Verb::Move)), (2, true));
}

#[test]
fn nothing_musters_on_to_empty_ground() {
    let mut play = table(&airlift(), &[enemy()]).void(0..36, 19..30).start();
    assert_says(play.refusal(play.to("U", Verb::Muster, 18.0, 22.0)), "no ground");
    play.done("A");
    play.done("B");
    assert_eq!(play.game.table().round, 2, "with nowhere to Muster, the side is not asked");
}

#[test]
fn only_a_transport_of_the_same_force_that_hauls_them_takes_an_asset_aboard() {
    let [lift, cargo] = airlift();
    let problems = |first: &[Unit]| table(first, &[enemy()]).problems();
    assert_says(problems(&[medium("C", 2.0, 34.0), cargo.clone()]), "not in its force");
    assert_says(problems(&[strike_wings("A"), cargo.clone()]), "cannot be aboard A");
    assert_says(problems(&[lift, cargo, stock_asset("V", "ultra-lights").with("aboard: \"A\"")]), "which is full");
}

#[test]
fn each_bunker_and_assault_tank_carries_squads_of_its_own() {
    let full = format!("bunker+missile-pack{}", ">rifle".repeat(6));
    let mut play = alone(asset("A", "infantry-outpost", &["bunker+missile-pack>recon", &full]).at(15.0, 24.0)).start();
    assert!(!play.can_go("A-A", Verb::Muster, 18.0, 21.5));
    play.go("A-B", Verb::Muster, 18.0, 21.5);
    assert_eq!(play.places("A-B").len(), 6);
    let tanks = asset("A", "heavy-tanks", &["direct-fire", "infantry-assault>rifle>rifle>rifle>rifle"]);
    let mut play = alone(tanks.at(15.0, 24.0)).start();
    play.lose("A-2", 0);
    assert!(!play.alive("A-B"));
}
