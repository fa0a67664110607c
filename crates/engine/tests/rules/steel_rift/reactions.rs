//! Redline, Stagger, Overdrive and Return Fire.

use crate::support::*;
use farside_engine::game::{Action, Author, Order, Question, Side, Status, UnitId, Verb};

const STAGGERING: [u8; 6] = [1, 1, 6, 6, 6, 6];

fn staggered(second: Unit) -> Play {
    let friend = medium("C", 18.0, 10.0).facing(180.0).weapons(&["submunitions", "autocannon"]);
    let mut play = table(&[attacker("Light", &["arc-gun"]), friend], &[second, medium("D", 34.0, 34.0)]).start();
    play.engage("A", "B", &STAGGERING);
    play.done("A");
    play
}

#[test]
fn stagger_needs_damage_to_get_through() {
    let mut play = duel(attacker("Light", &["arc-gun"]), target("Medium")).start();
    play.engage("A", "B", &[1, 6, 6, 6, 6, 6]);
    assert!(!play.has("B", Status::Stagger));
}

#[test]
fn stagger_comes_after_the_order_that_causes_it() {
    let mut play = duel(attacker("Light", &["arc-gun", "submunitions"]), target("Medium")).start();
    play.engage("A", "B", &[STAGGERING.as_slice(), &[4, 4]].concat());
    assert_eq!((play.health("B"), play.has("B", Status::Stagger)), ((7, 6), true));
}

#[test]
fn stagger_worsens_defence_against_the_whole_of_the_next_engage_which_spends_it() {
    let mut play = staggered(target("Medium"));
    play.done("D");
    assert_eq!(play.shots_of(play.against("C", Verb::Engage, "B")), [(5, 5), (6, 5)]);
    play.engage("C", "B", &[6; 11]);
    assert!(!play.has("B", Status::Stagger));
}

#[test]
fn stagger_worsens_defence_against_a_smash() {
    let mut play = staggered(target("Medium"));
    play.done("D");
    play.go("C", Verb::Move, 18.0, 16.0);
    assert_eq!(play.shots_of(play.against("C", Verb::Smash, "B")), [(4 + 1 + 2, 5)]);
}

#[test]
fn a_staggered_unit_takes_one_order_that_is_not_move_and_recovers() {
    let mut play = staggered(target("Medium").jets());
    assert_says(play.refusal(play.to("B", Verb::Move, 22.0, 18.0)), "Staggered");
    play.go("B", Verb::Jump, 22.0, 18.0);
    assert!(play.has("B", Status::Activated) && !play.has("B", Status::Stagger));
}

#[test]
fn stagger_outlasts_the_round() {
    let mut play = duel(attacker("Medium", &[]), target("Light").weapons(&["arc-gun"])).start();
    play.done("A");
    play.engage("B", "A", &STAGGERING);
    play.finish_round(&[]);
    assert!(play.has("A", Status::Stagger));
}

#[test]
fn redline_bars_draining_weapons_and_return_fire() {
    let first = [attacker("Medium", &["pulse-salvo"]), medium("C", 20.0, 30.0).weapons(&["autocannon"])];
    let mut play = table(&first, &[target("Medium").weapons(&["laser"]), medium("D", 34.0, 2.0)]).start();
    play.engage("A", "B", &[1, 6, 6, 6, 3]);
    play.done("A");
    assert_says(play.refusal(play.against("B", Verb::Engage, "A")), "Redlined");
    play.done("D");
    play.order(play.against("C", Verb::Engage, "B"), &[6; 4]);
}

fn outnumbered(unit: Unit) -> Setup {
    table(&[unit], &[target("Medium"), medium("D", 30.0, 2.0), medium("F", 34.0, 2.0)])
}

fn out_of_fresh_units(unit: Unit) -> Play {
    let mut play = outnumbered(unit).start();
    play.done("A");
    play.done("B");
    play
}

#[test]
fn overdrive_buys_one_order_for_a_structure_point_and_a_redline_marker() {
    let mut play = out_of_fresh_units(attacker("Medium", &["laser"]));
    assert_eq!(play.due(), Some((Side::First, Question::Overdrive)));
    play.plain("A", Verb::Overdrive, &[]);
    assert_eq!((play.health("A"), play.has("A", Status::Redline)), ((8, 5), true));
    assert_says(play.refusal(play.against("A", Verb::Engage, "B")), "Redlined");
    play.go("A", Verb::Move, 18.0, 28.0);
    play.done("D");
    assert_eq!(play.due(), Some((Side::Second, Question::Activate)), "a Redlined unit cannot go again");
}

#[test]
fn a_side_that_passes_is_asked_again_only_while_the_other_has_a_fresh_unit() {
    let mut play = out_of_fresh_units(attacker("Medium", &[]));
    play.order(Order::Decline, &[]);
    play.done("D");
    assert_eq!(play.question(), Some(Question::Overdrive));
    play.order(Order::Decline, &[]);
    play.done("F");
    assert_eq!((play.game.table().round, play.health("A")), (2, (8, 6)));
}

#[test]
fn overdrive_needs_an_hev_with_more_than_one_structure_and_no_fresh_friend() {
    for unit in [attacker("Medium", &[]).worn(0, 5), strike_wings("A").at(18.0, 28.0)] {
        assert_eq!(out_of_fresh_units(unit).due(), Some((Side::Second, Question::Activate)));
    }
    assert!(!outnumbered(attacker("Medium", &[])).start().may("A", Verb::Overdrive));
}

#[test]
fn a_heavy_reactor_cancels_overdrive_damage_on_four_up() {
    for (face, structure) in [(3, 5), (4, 6)] {
        let mut play = out_of_fresh_units(attacker("Medium", &[]).upgrades(&["heavy-reactor"]));
        play.plain("A", Verb::Overdrive, &[face]);
        assert_eq!((play.health("A"), play.has("A", Status::Redline)), ((8, structure), true));
    }
}

#[test]
fn a_light_can_burn_itself_out_in_overdrive() {
    let mut play = out_of_fresh_units(attacker("Light", &[]).worn(0, 2));
    play.plain("A", Verb::Overdrive, &[5]);
    assert_eq!(play.winner(), Some(Side::Second));
}

fn answered(weapon: &str, second: Unit, faces: &[u8]) -> Play {
    let mut play = table(&[attacker("Medium", &[weapon])], &[second, medium("D", 34.0, 2.0)]).start();
    play.order(play.against("A", Verb::Engage, "B"), &[]);
    assert_eq!(play.due(), Some((Side::Second, Question::ReturnFire { at: play.id("A") })));
    assert_says(play.refusal(play.against("B", Verb::ReturnFire, "B")), "friend");
    play.order(play.against("B", Verb::ReturnFire, "A"), faces);
    play
}

fn armed() -> Unit {
    target("Medium").weapons(&["submunitions"])
}

#[test]
fn return_fire_rerolls_ones_once_then_shoots_back_and_spends_the_activation() {
    let play = answered("submunitions", armed(), &[1, 1, 2, 6, 1, 1, 1, 6]);
    assert_eq!([play.health("B"), play.health("A")], [(6, 6), (6, 6)]);
    assert!(play.has("B", Status::Activated));
    assert_eq!(play.due(), Some((Side::First, Question::NextOrder)));
}

#[test]
fn a_haptic_suit_rerolls_every_failure_but_only_when_returning_fire() {
    let suited = armed().upgrades(&["haptic-suit"]);
    assert_eq!(answered("submunitions", suited.clone(), &[1, 3, 4, 6, 6, 6, 6, 6]).health("B"), (8, 6));
    let mut holding = duel(attacker("Medium", &["submunitions"]), suited).start();
    holding.engage("A", "B", &[1, 3, 4]);
    assert_eq!((holding.health("B"), holding.has("B", Status::Activated)), ((6, 6), false));
}

#[test]
fn a_unit_destroyed_or_turned_away_does_not_shoot_back() {
    assert!(!answered("submunitions", armed().worn(8, 5), &[2, 6, 6]).alive("B"));
    let turned = answered("autocannon", armed().facing(260.0), &[2, 6, 6, 6, 6, 4]);
    assert_eq!((turned.health("A"), turned.has("B", Status::Activated)), ((8, 6), true));
}

#[test]
fn a_draining_weapon_redlines_a_unit_that_returns_fire_with_it() {
    assert!(answered("submunitions", target("Medium").weapons(&["laser"]), &[6; 5]).has("B", Status::Redline));
}

#[test]
fn an_attacker_destroyed_by_return_fire_loses_its_other_order() {
    let first = [attacker("Medium", &["submunitions"]).worn(8, 3), medium("C", 2.0, 34.0)];
    let mut play = table(&first, &[armed(), medium("D", 34.0, 2.0)]).start();
    play.order(play.against("A", Verb::Engage, "B"), &[]);
    play.order(play.against("B", Verb::ReturnFire, "A"), &[6, 6, 6, 1, 1, 1]);
    assert_eq!((play.alive("A"), play.due()), (false, Some((Side::Second, Question::Activate))));
}

#[test]
fn return_fire_needs_sight_of_the_attacker_and_no_activation_marker() {
    let mut unseen = duel(attacker("Medium", &["submunitions"]), armed().facing(0.0)).start();
    unseen.order(unseen.against("A", Verb::Engage, "B"), &[6; 5]);
    let mut spent = duel(attacker("Medium", &["submunitions"]), armed()).start();
    spent.done("A");
    spent.order(spent.against("B", Verb::Engage, "A"), &[6; 3]);
    assert_eq!([unseen.question(), spent.question()], [Some(Question::NextOrder); 2]);
}

#[test]
fn a_standing_answer_settles_return_fire_and_overdrive() {
    let (a, b) = (UnitId(0), UnitId(1));
    let mut session = outnumbered(attacker("Medium", &["submunitions"])).session(&FIRST_SIDE_WINS);
    session.play(Action::against(a, Verb::Engage, b).into(), Author::Human).unwrap();
    let answers = [None, Some(true), Some(false)].map(|answer| {
        session.standing[Side::Second].return_fire = answer;
        session.standing_order()
    });
    assert_eq!(answers, [None, Some(Action::against(b, Verb::ReturnFire, a).into()), Some(Order::Decline)]);
    for order in [Order::Decline, Action::plain(a, Verb::Done).into(), Action::plain(b, Verb::Done).into()] {
        session.play(order, Author::Human).unwrap();
    }
    assert_eq!(session.standing_order(), None);
    session.standing[Side::First].never_overdrive = true;
    assert_eq!(session.standing_order(), Some(Order::Decline));
}
