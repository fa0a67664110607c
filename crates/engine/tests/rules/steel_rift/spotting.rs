//! Target Designators, Smart weapons and off-table strikes.

use crate::support::*;
use farside_engine::game::{Order, Question, Ruling, Side, Status, Verb};

/// Behind "B", and facing it.
fn spotter() -> Unit {
    medium("C", 18.0, 10.0).facing(180.0).upgrades(&["target-designator"])
}

fn designating(setup: Setup) -> Play {
    let mut play = setup.start();
    play.mark("C", Status::Designating);
    play
}

/// A wall hides "B" from "A".
fn walled(weapons: &[&str], enemy: Unit) -> Setup {
    table(&[attacker("Medium", weapons), spotter()], &[enemy]).tiles('9', 12..24, 20..22)
}

#[test]
fn a_designator_gains_its_marker_by_an_activation_with_no_jump_and_loses_it_on_next_activating() {
    let mut play = alone(attacker("Medium", &[]).upgrades(&["target-designator", "jump-jets"])).start();
    play.go("A", Verb::Move, 18.0, 22.0);
    assert!(!play.has("A", Status::Designating));
    play.done("A");
    play.done("Far");
    assert!(play.game.table().round == 2 && play.has("A", Status::Designating));
    play.go("A", Verb::Jump, 18.0, 20.0);
    assert!(!play.has("A", Status::Designating));
    play.done("A");
    assert!(!play.has("A", Status::Designating));
}

#[test]
fn a_smart_weapon_takes_sight_and_arc_from_a_spotter_for_one_die_and_spends_its_marker() {
    let setup = walled(&["missiles", "autocannon", "howitzer"], target("Medium"));
    let blind = setup.start();
    assert_says(blind.refusal(blind.against("A", Verb::Engage, "B")), "hidden");
    let mut play = designating(setup);
    assert_eq!(play.shots(Verb::Engage), [(4 + 2 - 1, 4), (3 + 2 - 1, 4)]);
    play.engage("A", "B", &[6; 5 + 4]);
    assert!(!play.has("C", Status::Designating));
}

#[test]
fn a_smart_weapon_with_sight_of_its_own_uses_a_spotter_only_if_one_is_named() {
    let mut play = designating(table(&[attacker("Medium", &["missiles"]), spotter()], &[target("Medium")]));
    let spotted = play.aimed("A", Verb::Engage, "B", |attack| attack.spotter = Some(play.id("C")));
    assert_eq!(play.shots_of(spotted), [(4 + 2 - 1, 4)]);
    play.engage("A", "B", &[6; 4]);
    assert!(play.has("C", Status::Designating));
}

#[test]
fn the_spotter_that_gives_most_dice_is_used() {
    let beside = medium("E", 28.0, 18.0).facing(270.0).upgrades(&["target-designator"]);
    let setup = table(&[attacker("Medium", &["missiles"]), beside, spotter()], &[target("Medium")]);
    let mut play = designating(setup.tiles('9', 12..24, 20..22));
    play.mark("E", Status::Designating);
    play.engage("A", "B", &[6; 4 + 2 - 1]);
    assert_eq!(["C", "E"].map(|unit| play.has(unit, Status::Designating)), [false, true]);
}

#[test]
fn a_spotted_shot_is_still_held_to_the_range_of_its_firer() {
    let pods = asset("A", "light-vehicles", &["fire-support+missile-pod"]).at(18.0, 31.5);
    let mut play = designating(table(&[pods, spotter()], &[target("Medium")]).tiles('9', 12..24, 20..22));
    assert_eq!(play.shots(Verb::Engage), [(2 + 2 - 1, 4)]);
    play.put("A", 18.0, 31.6);
    assert!(!play.refusal(play.against("A", Verb::Engage, "B")).is_empty());
}

#[test]
fn an_anti_missile_system_stops_spotted_shots_but_not_direct_ones() {
    let enemy = target("Medium").upgrades(&["anti-missile-system"]);
    let play = designating(walled(&["missiles"], enemy.clone()));
    assert_says(play.refusal(play.against("A", Verb::Engage, "B")), "protected from spotted shots");
    assert_eq!(duel(attacker("Medium", &["missiles"]), enemy).start().shots(Verb::Engage), [(4, 4)]);
}

#[test]
fn a_squadron_spots_only_while_a_model_with_a_designator_survives() {
    let scouts = asset("C", "light-vehicles", &["tactical", "recon"]).at(18.0, 10.0);
    let first = [stock_asset("A", "orbital-laser"), stock_asset("M", "mine-drone-barrage"), scouts];
    let mut play = designating(table(&first, &[target("Medium")]));
    let orders = [play.against("A", Verb::Strike, "B"), play.point("M", Verb::LayMine, 26.0, 10.0)];
    assert_eq!(orders.clone().map(|order| play.refusal(order)), ["", ""]);
    play.lose("C", 1);
    orders.into_iter().for_each(|order| assert_says(play.refusal(order), "designating unit"));
}

#[test]
fn a_unit_that_the_referee_gives_a_marker_can_spot_without_a_designator() {
    let plain = medium("C", 18.0, 10.0).facing(180.0);
    let play = designating(table(&[stock_asset("A", "orbital-laser"), plain], &[target("Medium")]));
    assert_eq!(play.shots(Verb::Strike), [(3, 4)]);
}

fn on_call(kind: &str, enemies: &[Unit]) -> Setup {
    table(&[stock_asset("A", kind), spotter()], enemies)
}

#[test]
fn a_strike_needs_a_spotter_spends_its_marker_and_takes_the_sides_turn() {
    let setup = on_call("orbital-laser", &[target("Medium")]);
    let blind = setup.start();
    assert_says(blind.refusal(blind.against("A", Verb::Strike, "B")), "not in sight of any designating unit");
    let mut play = designating(setup);
    play.order(play.against("A", Verb::Strike, "B"), &failing(1, 3));
    assert_eq!((play.health("B"), play.has("C", Status::Designating)), ((7, 6 - 3), false));
    assert_eq!(play.due(), Some((Side::Second, Question::Activate)));
}

#[test]
fn a_strike_comes_once_a_round_and_three_times_a_game() {
    let mut play = on_call("orbital-laser", &[target("Medium")]).start();
    for _ in 0..3 {
        play.mark("C", Status::Designating);
        play.order(play.against("A", Verb::Strike, "B"), &[6; 3]);
        play.mark("C", Status::Designating);
        play.done("B");
        assert_says(play.refusal(play.against("A", Verb::Strike, "B")), "already activated");
        play.finish_round(&[]);
    }
    assert_says(play.refusal(play.against("A", Verb::Strike, "B")), "no uses");
}

#[test]
fn a_side_with_a_strike_to_call_is_asked_after_its_last_unit_until_it_passes() {
    let mut play = on_call("orbital-laser", &[target("Medium")]).start();
    play.done("C");
    play.done("B");
    assert_eq!((play.game.table().round, play.due()), (1, Some((Side::First, Question::Overdrive))));
    assert_eq!(play.refusal(play.against("A", Verb::Strike, "B")), "");
    play.order(Order::Decline, &[]);
    assert_eq!(play.game.table().round, 2);
}

#[test]
fn an_artillery_barrage_has_four_dice_whatever_the_arc_or_cover_and_a_blast_of_six() {
    let enemies = [target("Medium"), medium("D", 26.0, 18.0), medium("F", 9.9, 18.0)];
    let mut play =
        designating(on_call("artillery-barrage", &enemies).scenery("Covering", (18.0, 14.0), "Round(3)", 4.0));
    play.order(play.against("A", Verb::Strike, "B"), &[failing(4, 4), failing(0, 3), failing(2, 3)].concat());
    assert_eq!(["B", "C", "D", "F"].map(|unit| play.health(unit).0), [4, 8, 6, 8]);
}

#[test]
fn an_artillery_barrage_is_still_a_blast_on_a_squadron() {
    let play = designating(on_call("artillery-barrage", &[assault("B", ["aa"; 4]).at(18.0, 20.0)]));
    assert_eq!(play.shots(Verb::Strike), [(4 + 2, 4)]);
}

#[test]
fn a_strike_ignores_stagger_and_flying() {
    let mut play = designating(on_call("orbital-laser", &[target("Medium")]));
    play.mark("B", Status::Stagger);
    play.order(play.against("A", Verb::Strike, "B"), &[4; 3]);
    assert_eq!((play.health("B"), play.has("B", Status::Stagger)), ((8, 6), true));
    assert_eq!(
        designating(on_call("orbital-laser", &[strike_wings("B").at(18.0, 18.0)])).shots(Verb::Strike),
        [(3, 3)]
    );
}

#[test]
fn a_mass_driver_comes_from_its_own_edge_where_arcs_and_cover_count_but_nothing_hides() {
    let pool = |facing, setup: fn(Setup) -> Setup| {
        let enemy = medium("B", 18.0, 14.0).facing(facing);
        designating(setup(on_call("mass-driver", &[enemy]))).shots(Verb::Strike)[0].0
    };
    assert_eq!([180.0, 90.0, 0.0].map(|facing| pool(facing, |open| open)), [7, 7 + 1, 7 + 2]);
    assert_eq!(pool(180.0, |open| open.tiles('9', 0..36, 16..18)), 7 - 2);
}

#[test]
fn a_mass_driver_is_kinetic_as_an_ultra_heavy() {
    for (face, turn) in [(1, 0.0), (2, 45.0)] {
        let mut play = designating(on_call("mass-driver", &[medium("B", 18.0, 14.0)]));
        play.order(play.against("A", Verb::Strike, "B"), &[failing(1, 7), vec![face]].concat());
        assert_eq!((play.facing("B").degrees() - 180.0).abs(), turn);
    }
}

#[test]
fn an_off_table_asset_cannot_be_attacked_and_does_not_keep_its_side_in_the_game() {
    let mut play = on_call("orbital-laser", &[target("Medium").weapons(&["autocannon"])]).start();
    play.done("C");
    assert_says(play.refusal(play.against("B", Verb::Engage, "A")), "not on the table");
    play.order(Ruling::Remove(play.id("C")), &[]);
    play.order(Order::Decline, &[]);
    assert_eq!(play.winner(), Some(Side::Second));
}
