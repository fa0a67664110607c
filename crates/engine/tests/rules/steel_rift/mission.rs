//! The Objectives mission, and how a game ends.

use crate::support::*;
use farside_engine::game::{Event, Side, Verb};

fn score_after(setup: Setup, rounds: usize) -> [u32; 2] {
    let mut play = setup.start();
    (0..rounds).for_each(|_| play.finish_round(&[]));
    play.game.table().score.0
}

fn to_the_end(mut play: Play) -> Play {
    while play.question().is_some() {
        play.finish_round(&[]);
    }
    play
}

#[test]
fn objectives_score_from_round_two_and_the_game_lasts_five() {
    let setup = alone(medium("A", 18.0, 24.0)).objective(18.0, 24.0);
    assert_eq!([1, 2].map(|rounds| score_after(setup.clone(), rounds)), [[0, 0], [1, 0]]);
    let play = to_the_end(setup.start());
    assert_eq!((play.game.table().round, play.game.table().score.0, play.winner()), (5, [4, 0], Some(Side::First)));
    assert!(matches!(play.events().last(), Some(Event::GameOver { orders: 0, .. })));
    assert_eq!(play.refusal(play.to("A", Verb::Move, 18.0, 22.0)), "the game is over");
}

#[test]
fn a_base_holds_within_three_inclusive() {
    let setup = alone(medium("A", 18.0, 24.0)).objective(18.0, 20.0).objective(18.0, 28.0).objective(22.1, 24.0);
    assert_eq!(score_after(setup, 2), [2, 0]);
}

#[test]
fn more_tons_hold_an_objective_and_equal_tons_do_not() {
    let lights = [hev("B", "Light").at(16.0, 19.0), hev("D", "Light").at(20.0, 19.0)];
    let against = |class| score_after(table(&[attacker(class, &[])], &lights).objective(18.0, 21.0), 2);
    assert_eq!(["Medium", "Heavy", "UltraHeavy"].map(against), [[0, 1], [0, 0], [1, 0]]);
}

#[test]
fn a_squadron_counts_only_the_tons_of_the_models_that_are_near() {
    let play = alone(strike_wings("A").at(18.0, 24.0)).objective(18.0, 20.5).start();
    assert_eq!(play.game.table().claims(&play.game.table().stage.objectives[0]).0, [2.5, 0.0]);
}

fn after_a_kill(objective: (f64, f64)) -> Play {
    let second = [target("Medium").worn(8, 5), medium("D", 34.0, 2.0)];
    let mut play = table(&[attacker("Medium", &["submunitions"])], &second).objective(objective.0, objective.1).start();
    play.engage("A", "B", &[1, 6, 6]);
    to_the_end(play)
}

#[test]
fn points_decide_then_cost_destroyed_and_then_it_is_a_draw() {
    assert_eq!(after_a_kill((34.0, 2.0)).winner(), Some(Side::Second));
    assert_eq!(after_a_kill((2.0, 2.0)).winner(), Some(Side::First));
    assert_eq!(to_the_end(alone(medium("A", 18.0, 24.0)).start()).winner(), None);
}

#[test]
fn a_side_that_is_wiped_out_loses_at_once_whatever_the_score() {
    let mut play =
        duel(attacker("Medium", &["submunitions"]), target("Medium").worn(8, 5)).objective(18.0, 16.0).start();
    play.finish_round(&[]);
    play.finish_round(&[]);
    play.engage("A", "B", &[1, 6, 6]);
    assert_eq!((play.game.table().score.0, play.winner()), ([0, 1], Some(Side::First)));
}

#[test]
fn quarters_score_from_round_two_for_more_tons_by_the_centre_of_each_base() {
    let first = [medium("A", 17.9, 18.5), medium("C", 30.0, 30.0), medium("E", 30.0, 6.0)];
    let second = [hev("B", "Light").at(6.0, 30.0), hev("D", "Heavy").at(24.0, 24.0), medium("F", 24.0, 6.0)];
    let setup = table(&first, &second).objective(30.0, 30.0).mission("quarters");
    assert_eq!([1, 2, 5].map(|rounds| score_after(setup.clone(), rounds)), [[0, 0], [1, 1], [4, 4]]);
}

#[test]
fn a_model_on_the_line_between_quarters_counts_in_only_one() {
    let setup = duel(medium("A", 18.0, 18.0), hev("B", "Light").at(30.0, 6.0)).mission("quarters");
    assert_eq!(score_after(setup, 2), [1, 1]);
}

#[test]
fn attrition_scores_the_cost_destroyed_model_by_model_and_nothing_for_objectives() {
    let second = [target("Medium").worn(8, 5), asset("D", "ultra-lights", &["pyro"; 3]).at(30.0, 6.0)];
    let mut play =
        table(&[attacker("Medium", &["submunitions"])], &second).objective(30.0, 6.0).mission("attrition").start();
    play.engage("A", "B", &[1, 6, 6]);
    assert_eq!(play.game.table().score.0, [30, 0]);
    play.lose("D", 0);
    play.lose("D", 1);
    let play = to_the_end(play);
    assert_eq!((play.game.table().score.0, play.winner()), ([30 + 6, 0], Some(Side::First)));
}

#[test]
fn infantry_hold_nothing_but_keep_their_side_in_the_game() {
    let mut play = alone(assault("A", ["ifv>rifle", "aa", "aa", "aa"]).at(18.0, 24.0)).objective(18.0, 22.0).start();
    play.go("A-A", Verb::Muster, 18.0, 22.0);
    (0..4).for_each(|model| play.lose("A", model));
    let play = to_the_end(play);
    assert_eq!((play.game.table().round, play.game.table().score.0), (5, [0, 0]));
}
