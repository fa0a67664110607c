//! Initiative, battlegroups, starting states and the end.

use super::*;
use farside_engine::dice::Dice;
use farside_engine::game::Start;

fn in_group(squad: Squad, group: &str) -> Squad {
    squad.with(&format!("group: {group:?}"))
}

fn first_to_go(command: [u8; 2], dice: &[u8]) -> Side {
    let led = |name, value: u8, y| tank(name).with(&format!("commander: {value}")).at(24.0, y);
    let mut game = city(&[led("A", command[0], 40.0)], &[led("B", command[1], 8.0)]).game();
    game.open(&mut Dice::new(SEED, dice));
    game.decision().expect("a decision").side
}

/// "A" and "Mate" are one battlegroup and "Other" a second, against one squad.
fn two_groups(more: &[Squad]) -> Play {
    let own = [gunner(RIFLE), tank("Mate").at(10.0, 40.0), in_group(tank("Other"), "Armour 2").at(40.0, 40.0)];
    city(&[&own, more].concat(), &[hulk().at(24.0, 24.0)]).begin(&[])
}

#[test]
fn initiative_is_a_die_plus_the_best_command_value_and_ties_are_rolled_again() {
    assert_eq!(first_to_go([3, 0], &[2, 4]), Side::First);
    assert_eq!(first_to_go([1, 0], &[2, 4]), Side::Second);
    assert_eq!(first_to_go([2, 0], &[2, 4, 1, 5]), Side::Second);
}

#[test]
fn a_sole_six_wins_the_initiative_outright() {
    assert_eq!(first_to_go([6, 0], &[5, 6]), Side::Second);
    assert_eq!(first_to_go([1, 0], &[6, 6]), Side::First);
}

#[test]
fn a_commander_who_is_not_on_the_table_adds_nothing() {
    let setup =
        city(&[tank("A").with("commander: 6")], &[far()]).mission("targets-of-opportunity").objective(24.0, 24.0);
    let mut game = setup.game();
    game.open(&mut Dice::new(SEED, &[2, 3]));
    assert_eq!(game.decision().map(|due| due.side), Some(Side::Second));
}

#[test]
fn the_winner_may_hand_over_the_first_go_and_nobody_may_pass() {
    let mut play = two_groups(&[]);
    assert_eq!(play.due(), Some((Side::First, Question::FirstGo)));
    play.order(Order::Decline, &[]);
    assert_eq!(play.due(), Some((Side::Second, Question::Battlegroup)));
    assert_says(play.refusal(Order::Decline), "nothing to decline");
}

#[test]
fn sides_alternate_whole_battlegroups_and_the_larger_finishes_the_round() {
    let mut play = two_groups(&[]);
    play.done("A");
    assert_eq!(
        [play.may("Mate", Verb::Move), play.may("Other", Verb::Move), play.may("B", Verb::Move)],
        [true, false, false]
    );
    play.done("Mate");
    play.done("B");
    assert_eq!([play.may("A", Verb::Move), play.may("Other", Verb::Move)], [false, true]);
    play.done("Other");
    assert_eq!(play.game.table().round, 2);
    assert!(play.may("A", Verb::Move));
}

#[test]
fn a_squad_has_two_different_actions_in_either_order() {
    let mut play = two_groups(&[]);
    play.go("A", Verb::Move, 24.0, 33.0);
    assert_eq!([play.may("A", Verb::Move), play.may("A", Verb::Shoot)], [false, true]);
    let mut play = two_groups(&[]);
    play.shoot("A", "B", &[1]);
    assert_eq!([play.may("A", Verb::Move), play.may("A", Verb::Shoot)], [true, false]);
}

#[test]
fn squads_resolve_one_after_another() {
    let mut play = two_groups(&[tank("Third").at(4.0, 44.0)]);
    play.go("A", Verb::Move, 24.0, 33.0);
    play.go("Mate", Verb::Move, 10.0, 39.0);
    assert_says(play.why_no_shot("A", "B"), "already activated");
}

#[test]
fn an_auxiliary_squad_tags_along_with_any_one_battlegroup() {
    let mut play = two_groups(&[tank("Aux").stat("category", "Auxiliary").at(4.0, 44.0)]);
    assert!(!play.may("Aux", Verb::Move));
    play.done("A");
    assert!(play.may("Aux", Verb::Move));
    play.end(&[]);
    play.done("B");
    play.done("Other");
    play.go("Aux", Verb::Move, 4.0, 42.0);
    assert_eq!(play.game.table().round, 2);
}

#[test]
fn a_squad_in_readiness_moves_in_from_its_own_edge() {
    let play = city(&[tank("A")], &[far()]).mission("targets-of-opportunity").objective(24.0, 24.0).begin(&[]);
    assert_eq!(play.berth("A"), Some(Berth::Readiness));
    assert_eq!(
        [(10.0, 44.0), (10.0, 43.9), (1.0, 24.0)].map(|(x, y)| play.can_go("A", Verb::Move, x, y)),
        [true, false, false]
    );
}

#[test]
fn under_aerial_advantage_only_hq_and_airborne_battlegroups_escape_the_reserve() {
    let ship = aircraft("Ship").stat("category", "Auxiliary").text("capacity", "vehicle 2");
    let own = [
        in_group(tank("Chief"), "HQ"),
        tank("Foot"),
        in_group(tank("Flown"), "Armour 2").with(r#"aboard: "Ship""#),
        ship,
    ];
    let mut play = city(&own, &[far()]).begin(&[]);
    assert_eq!(play.game.table().stage.mission.start, Start::AerialAdvantage);
    assert_eq!(["Chief", "Ship", "Foot"].map(|name| play.may(name, Verb::Move)), [true, true, false]);
    play.next_round(&[], &[]);
    assert_eq!(play.berth("Foot"), Some(Berth::Readiness));
}

#[test]
fn infiltrators_deploy_that_far_in_and_only_they_may_start_inside_a_building() {
    let setup = city(&[infantry("Sneak").text("special", "Infiltrate 20"), infantry("Men")], &[far()]);
    let play = setup.mission("bunker-assault").objective(8.0, 8.0).building(24.0, 44.0).begin(&[]);
    assert_eq!([29.0, 27.0].map(|y| play.can_go("Sneak", Verb::Deploy, 10.0, y)), [true, false]);
    assert_eq!([44.0, 29.0].map(|y| play.can_go("Men", Verb::Deploy, 10.0, y)), [true, false]);
    assert_eq!(["Sneak", "Men"].map(|name| play.can_go(name, Verb::Deploy, 24.0, 44.0)), [true, false]);
}

#[test]
fn a_battle_royale_lasts_six_rounds_and_goes_to_kill_points() {
    let mut play = range(RIFLE, tank("B").stat("points", 45)).begin(&[]);
    play.shoot("A", "B", &[3, 3]);
    (0..5).for_each(|_| play.next_round(&[], &[]));
    assert_eq!((play.game.table().round, play.game.table().outcome), (6, None));
    play.next_round(&[], &[]);
    assert_eq!((play.winner(), play.game.table().score.0), (Some(Side::First), [45, 0]));
}
