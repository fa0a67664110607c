//! Laying, shifting, tripping and sweeping mines.

use crate::support::*;
use farside_engine::game::{Order, Question, Side, Status, Verb};

/// The second side has a mine at 18,16, which "A" has yet to come near.
fn mined(first: &[Unit]) -> Play {
    let mut play = table(first, &[medium("Far", 34.0, 2.0)]).start();
    play.mine(Side::Second, 18.0, 16.0);
    play
}

fn is_tripped(play: &Play) -> bool {
    matches!(play.due(), Some((Side::Second, Question::Mine { .. })))
}

#[test]
fn a_mine_may_be_set_off_when_an_enemy_ends_an_order_within_four() {
    for (y, tripped) in [(21.6, false), (21.5, true)] {
        let mut play = mined(&[attacker("Medium", &[])]);
        play.go("A", Verb::Move, 18.0, y);
        assert_eq!(is_tripped(&play), tripped);
    }
    let mut past = mined(&[hev("A", "Light").at(18.0, 21.9)]);
    past.go("A", Verb::Move, 18.0, 10.0);
    assert!(!is_tripped(&past));
}

#[test]
fn a_mine_has_four_dice_ap_one_and_a_blast_of_four_and_is_then_gone() {
    let mut play = mined(&[attacker("Medium", &[]), medium("C", 24.0, 21.0), medium("E", 11.9, 21.0)]);
    play.go("A", Verb::Move, 18.0, 21.0);
    play.plain("Far", Verb::Detonate, &[1, 3, 4, 4, 3, 4, 4]);
    assert_eq!(["A", "C", "E"].map(|unit| play.health(unit)), [(6, 5), (7, 6), (8, 6)]);
    assert_eq!((play.tokens(), play.due()), (vec![], Some((Side::First, Question::NextOrder))));
}

#[test]
fn a_mine_that_is_held_is_offered_again_after_the_next_order_even_the_last() {
    let mut play = mined(&[attacker("Medium", &["autocannon"])]);
    play.go("A", Verb::Move, 18.0, 21.0);
    play.order(Order::Decline, &[]);
    play.engage("A", "Far", &[6; 4]);
    assert!(is_tripped(&play) && !play.has("A", Status::Activated));
    play.order(Order::Decline, &[]);
    assert_eq!((play.tokens().len(), play.due()), (1, Some((Side::Second, Question::Activate))));
}

#[test]
fn two_mines_are_offered_in_turn_while_the_unit_is_still_within_reach_of_each() {
    let mut play = mined(&[attacker("Medium", &[])]);
    play.mine(Side::Second, 18.0, 26.0);
    play.go("A", Verb::Move, 18.0, 21.0);
    play.plain("Far", Verb::Detonate, &[6; 4]);
    assert!(is_tripped(&play));
    play.put("A", 4.0, 30.0);
    assert_eq!(play.due(), Some((Side::First, Question::NextOrder)));
}

#[test]
fn flak_takes_a_die_off_a_mine_and_a_squadron_adds_two() {
    for (unit, pool) in
        [(attacker("Medium", &["submunitions"]), 3), (assault("A", ["fire-support"; 4]).at(18.0, 24.0), 6)]
    {
        let mut play = mined(&[unit]);
        play.go("A", Verb::Move, 18.0, 20.0);
        play.plain("Far", Verb::Detonate, &vec![6; pool]);
    }
}

#[test]
fn friends_flyers_and_minesweepers_do_not_trip_mines() {
    for unit in [strike_wings("A"), assault("A", ["aa", "aa", "aa", "engineer"])] {
        let mut play = mined(&[unit.at(18.0, 24.0)]);
        play.go("A", Verb::Move, 18.0, 19.0);
        assert!(!is_tripped(&play));
    }
    let mut play = alone(attacker("Medium", &[])).start();
    play.mine(Side::First, 18.0, 16.0);
    play.go("A", Verb::Move, 18.0, 19.0);
    assert_eq!(play.question(), Some(Question::NextOrder));
}

fn carrier(class: &str) -> Unit {
    attacker(class, &[]).upgrades(&["mine-drone-carrier"])
}

#[test]
fn a_carrier_has_its_uses_by_class_and_lays_within_three() {
    let uses = CLASSES.map(|class| alone(carrier(class)).start().uses("A", Verb::LayMine));
    assert_eq!(uses, [1, 2, 3, 3].map(Some));
    let play = alone(carrier("Medium")).start();
    assert_eq!(play.refusal(play.point("A", Verb::LayMine, 18.0, 19.5)), "");
    assert_says(play.refusal(play.point("A", Verb::LayMine, 18.0, 19.4)), "out of range");
}

#[test]
fn a_mine_laid_before_a_move_makes_the_move_the_next_order() {
    let mut play = alone(carrier("Medium")).start();
    play.lay("A", 18.0, 20.0);
    assert_says(play.refusal(play.against("A", Verb::LockOn, "Far")), "Move, which must come next");
    play.go("A", Verb::Move, 18.0, 30.0);
    assert!(!play.may("A", Verb::LayMine) && play.may("A", Verb::LockOn));
}

#[test]
fn a_mine_may_be_laid_just_after_a_move_even_the_last_order_but_no_later() {
    let mut play = alone(carrier("Light")).start();
    let mut late = play.clone();
    late.go("A", Verb::Move, 18.0, 22.0);
    late.pick("A", Verb::LockOn, "Far");
    assert!(late.has("A", Status::Activated));
    play.pick("A", Verb::LockOn, "Far");
    play.go("A", Verb::Move, 18.0, 22.0);
    play.lay("A", 18.0, 19.0);
    assert!(play.has("A", Status::Activated));
    play.finish_round(&[]);
    assert_says(play.refusal(play.point("A", Verb::LayMine, 18.0, 26.0)), "no uses");
}

#[test]
fn a_mine_lies_on_clear_ground_six_from_its_own_sides_others() {
    let mut play = alone(carrier("Medium")).void(0..16, 0..36).start();
    play.mine(Side::First, 18.0, 14.0);
    play.mine(Side::Second, 19.0, 21.0);
    assert_eq!(play.refusal(play.point("A", Verb::LayMine, 18.0, 21.0)), "");
    assert_says(play.refusal(play.point("A", Verb::LayMine, 18.0, 20.9)), "too near");
    assert_says(play.refusal(play.point("A", Verb::LayMine, 15.0, 24.0)), "clear ground");
}

fn director() -> Play {
    alone(attacker("Medium", &[]).upgrades(&["mine-drone-carrier", "mine-director-drone"])).start()
}

#[test]
fn a_mine_director_lays_at_six_unless_redlined() {
    let mut play = director();
    let lays = |play: &Play, y| play.refusal(play.point("A", Verb::LayMine, 18.0, y)).is_empty();
    assert!(lays(&play, 16.5) && !lays(&play, 16.4));
    play.mark("A", Status::Redline);
    assert!(lays(&play, 19.5) && !lays(&play, 19.4) && !play.may("A", Verb::ShiftMine));
}

#[test]
fn a_mine_director_shifts_one_mine_within_twelve_by_six_for_no_order() {
    let mut far = director();
    far.mine(Side::First, 18.0, 10.4);
    assert_says(far.refusal(far.point("A", Verb::ShiftMine, 18.0, 12.0)), "near enough");
    let mut play = director();
    play.mine(Side::First, 18.0, 10.5);
    assert_says(play.refusal(play.point("A", Verb::ShiftMine, 24.1, 10.5)), "out of range");
    play.order(play.point("A", Verb::ShiftMine, 18.0, 16.5), &[]);
    assert_eq!((play.tokens(), play.game.orders_left(play.id("A"))), (vec![(18.0, 16.5)], 2));
    assert!(!play.may("A", Verb::ShiftMine));
}

fn sweeper(weapons: &[&str]) -> Play {
    mined(&[attacker("Medium", weapons).upgrades(&["mine-tracking-munitions"])])
}

#[test]
fn a_swept_mine_defends_on_three_up_and_dies_to_any_damage() {
    for (weapon, faces, left) in [
        ("autocannon", vec![3; 4], 1),
        ("autocannon", vec![3, 3, 3, 2], 0),
        ("rotary-cannon", failing(1, 9), 1),
        ("rotary-cannon", failing(2, 9), 0),
    ] {
        let mut play = sweeper(&[weapon]);
        play.order(play.point("A", Verb::Sweep, 18.0, 16.0), &faces);
        assert_eq!((play.tokens().len(), play.may("A", Verb::Engage)), (left, false), "{weapon} {faces:?}");
    }
}

#[test]
fn a_sweep_needs_the_munitions_and_a_gun_in_range_that_is_neither_limited_nor_draining() {
    assert!(!mined(&[attacker("Medium", &["autocannon"])]).may("A", Verb::Sweep));
    let play = sweeper(&["missiles", "laser", "submunitions"]);
    assert_says(play.refusal(play.point("A", Verb::Sweep, 18.0, 16.0)), "no gun in range");
    let mut play = mined(&[assault("A", ["engineer", "fire-support", "fire-support", "fire-support"]).at(18.0, 26.0)]);
    play.order(play.point("A", Verb::Sweep, 18.0, 16.0), &[6; 4 * 2]);
}

#[test]
fn a_barrage_lays_three_mines_a_use_where_one_spotter_sees() {
    let spotter = medium("C", 18.0, 24.0).upgrades(&["target-designator"]);
    let mut play = table(&[stock_asset("A", "mine-drone-barrage"), spotter], &[medium("Far", 34.0, 2.0)]).start();
    assert_says(play.refusal(play.point("A", Verb::LayMine, 4.0, 2.0)), "no designating unit");
    for y in [2.0, 10.0, 18.0] {
        play.mark("C", Status::Designating);
        play.lay("A", 4.0, y);
        assert!(!play.has("C", Status::Designating));
        assert_says(play.refusal(play.point("A", Verb::LayMine, 18.0, 32.0)), "cannot see");
        play.lay("A", 12.0, y);
        play.lay("A", 20.0, y);
        assert_eq!(play.due(), Some((Side::Second, Question::Activate)));
        play.finish_round(&[]);
    }
    assert_eq!(play.tokens().len(), 9);
    assert_says(play.refusal(play.point("A", Verb::LayMine, 28.0, 18.0)), "no uses");
}

#[test]
fn a_bunker_lays_one_of_its_three_mines_with_an_engage() {
    let outpost = asset("A", "infantry-outpost", &["bunker+bunker-autocannon"; 2]).at(18.0, 24.0);
    let mut play = duel(outpost, target("Medium")).start();
    play.engage("A-1", "B", &[6; 2]);
    play.lay("A-1", 14.0, 24.0);
    assert!(!play.may("A-1", Verb::LayMine));
    assert_eq!(["A-1", "A-2"].map(|bunker| play.uses(bunker, Verb::LayMine)), [Some(2), Some(3)]);
}

#[test]
fn a_mine_outlives_the_unit_that_laid_it() {
    let mut play = table(&[attacker("Medium", &[])], &[medium("Far", 34.0, 2.0), medium("D", 2.0, 2.0)]).start();
    play.mine(Side::Second, 18.0, 16.0);
    play.lose("Far", 0);
    play.go("A", Verb::Move, 18.0, 21.0);
    play.plain("Far", Verb::Detonate, &failing(1, 4));
    assert_eq!(play.health("A"), (7, 5));
}
