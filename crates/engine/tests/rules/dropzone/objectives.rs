//! Searching, carrying and scoring.

use super::*;
use farside_engine::game::Prize;

/// One hidden objective, in the open at 24,40.
fn hunt(own: &[Squad], enemies: &[Squad]) -> Setup {
    city(own, &[enemies, &[far()]].concat()).mission("targets-of-opportunity").objective(24.0, 40.0)
}

fn seeker() -> Squad {
    infantry("A").at(24.0, 41.0)
}

fn prize(play: &Play) -> Prize {
    play.game.table().prizes[0]
}

fn finds(play: &Play, face: u8) -> bool {
    let mut play = play.clone();
    play.plain("A", Verb::Search, &[face]);
    !prize(&play).hidden
}

/// Round 2, with "A" carrying the objective.
fn carrying(setup: Setup) -> Play {
    let mut play = setup.begin(&[]);
    play.plain("A", Verb::Search, &[6]);
    play.next_round(&[], &[]);
    assert_eq!(prize(&play).holder, Some(play.id("A")));
    play
}

fn final_score(mut play: Play) -> [u32; 2] {
    while play.question().is_some() {
        play.next_round(&[], &[]);
    }
    play.game.table().score.0
}

/// A bunker at 24,24 with its objective.
fn assault(own: &[Squad], enemies: &[Squad]) -> Play {
    city(own, &[enemies, &[far()]].concat())
        .mission("bunker-assault")
        .building(24.0, 24.0)
        .objective(24.0, 24.0)
        .begin(&[])
}

#[test]
fn a_search_needs_a_die_plus_the_round_to_reach_seven_and_a_one_always_fails() {
    let mut play = hunt(&[seeker()], &[]).begin(&[]);
    for need in [6, 5, 4, 3, 2] {
        assert_eq!([finds(&play, need - 1), finds(&play, need)], [false, true], "{need}");
        play.next_round(&[], &[]);
    }
    assert_eq!([finds(&play, 1), finds(&play, 2)], [false, true]);
}

#[test]
fn a_search_takes_both_actions_and_must_be_made_at_the_objective() {
    let mut play = hunt(&[seeker().gun(RIFLE)], &[]).begin(&[]);
    play.go("A", Verb::Move, 24.0, 41.5);
    assert!(!play.may("A", Verb::Search));
    assert!(!hunt(&[infantry("A").at(24.0, 44.0)], &[]).begin(&[]).may("A", Verb::Search));
    let outside = hunt(&[infantry("A").at(24.0, 42.7)], &[]).building(24.0, 40.0).begin(&[]);
    assert!(!outside.may("A", Verb::Search), "one in a building is sought from inside");
}

#[test]
fn enemies_at_the_objective_take_one_off() {
    let mut play = hunt(&[seeker()], &[tank("B").at(24.0, 38.0)]).begin(&[]);
    play.next_round(&[], &[]);
    assert_eq!([finds(&play, 5), finds(&play, 6)], [false, true]);
}

#[test]
fn a_scan_adds_one_to_one_search_and_is_lost_by_moving() {
    let mut play = hunt(&[seeker(), tank("Bus").text("capacity", "infantry 2").at(26.0, 40.0)], &[]).begin(&[]);
    play.plain("Bus", Verb::Scan, &[]);
    assert_eq!([finds(&play, 4), finds(&play, 5)], [false, true]);
    let mut spent = play.clone();
    spent.plain("A", Verb::Search, &[1]);
    assert!(!spent.has("Bus", Status::Scanning));
    play.next_round(&[], &[]);
    play.go("Bus", Verb::Move, 26.0, 39.0);
    assert!(!finds(&play, 4));
}

#[test]
fn an_objective_gives_one_if_held_at_the_end_and_two_if_taken_home() {
    assert_eq!(final_score(carrying(hunt(&[seeker()], &[]))), [1, 0]);
    let mut play = carrying(hunt(&[seeker().text("move", "6")], &[]));
    play.go("A", Verb::Move, 24.0, 47.0);
    assert!(prize(&play).gone);
    assert_eq!(final_score(play), [2, 0]);
}

#[test]
fn an_objective_is_passed_within_two_to_infantry_or_a_vehicle() {
    let friends = [seeker(), tank("Near").at(26.0, 41.0), tank("Away").at(18.0, 41.0), aircraft("Jet").at(24.0, 43.0)];
    let mut play = carrying(hunt(&friends, &[]));
    let passes = |friend| play.refusal(play.against("A", Verb::Pass, friend)).is_empty();
    assert_eq!(["Near", "Away", "Jet"].map(passes), [true, false, false]);
    play.order(play.against("A", Verb::Pass, "Near"), &[]);
    assert_eq!(prize(&play).holder, Some(play.id("Near")));
}

#[test]
fn a_squad_carries_only_one() {
    let mut play = carrying(hunt(&[seeker()], &[]).objective(24.0, 30.0));
    play.place("A", None, 24.0, 31.0);
    assert_says(play.refusal(Action::plain(play.id("A"), Verb::Search)), "carry no other");
}

#[test]
fn an_objective_is_dropped_on_death_and_on_losing_coherency() {
    let mut play = carrying(hunt(&[seeker().stat("dp", 1)], &[tank("B").gun(RIFLE).at(24.0, 20.0)]));
    play.go("A", Verb::Move, 24.0, 42.0);
    play.shoot("B", "A", &[3, 2]);
    assert_eq!((prize(&play).holder, prize(&play).at), (None, Point::new(24.0, 42.0)));
    let mut play = carrying(hunt(&[seeker().with("models: 2")], &[]));
    play.place("A", Some(1), 10.0, 30.0);
    play.done("A");
    assert_eq!(prize(&play).holder, None);
}

#[test]
fn a_close_quarters_killer_takes_the_objective_and_a_squad_that_flees_drops_it() {
    let fight = |dp: u8, faces: &[u8]| {
        let (own, foe) = (infantry("A").at(24.0, 41.5), infantry("B").gun(KNIVES).at(24.0, 38.5));
        let mut play = hunt(&[own], &[foe]).building(24.0, 40.0).begin(&[]);
        play.next_round(&[], &[]);
        play.set_dp("A", 0, dp);
        play.plain("A", Verb::Search, &[6]);
        play.shoot("B", "A", &[4, 4]);
        play.end(faces);
        prize(&play).holder == Some(play.id("B"))
    };
    assert_eq!([fight(2, &[]), fight(3, &[3]), fight(3, &[4])], [true, true, false]);
}

#[test]
fn an_objective_is_destroyed_if_its_carrier_dies_aboard_an_aircraft() {
    let own = [seeker().stat("dp", 1), aircraft("Ship").text("capacity", "infantry 2").at(27.0, 41.0)];
    let mut play = carrying(hunt(&own, &[tank("B").gun(&format!("{RIFLE}, AA-1")).at(4.0, 4.0)]));
    play.rule(Ruling::Mark { unit: play.id("Ship"), status: Status::Landed, on: true });
    play.order(play.against("A", Verb::Embark, "Ship"), &[]);
    play.done("Ship");
    play.shoot("B", "Ship", &[3, 2, 1, 2]);
    assert!(prize(&play).gone);
}

#[test]
fn a_bunker_gives_one_for_its_objective_and_two_for_most_points_with_infantry_inside_doubled() {
    let score = |points| {
        final_score(assault(&[infantry("A").at(24.0, 24.0)], &[tank("B").stat("points", points).at(24.0, 19.0)]))
    };
    assert_eq!([score(59), score(60), score(61)], [[3, 0], [1, 0], [1, 2]]);
}

#[test]
fn an_open_objective_is_retaken_only_when_uncontested() {
    let mut play = assault(&[infantry("A").at(24.0, 25.5)], &[infantry("B").at(24.0, 19.0)]);
    play.done("A");
    play.go("B", Verb::Move, 24.0, 22.5);
    assert_eq!(prize(&play).holder, Some(play.id("A")));
    play.next_round(&[], &[]);
    play.go("A", Verb::Move, 24.0, 27.5);
    assert_eq!(prize(&play).holder, Some(play.id("B")));
}

#[test]
fn a_ruined_bunker_loses_its_objective_and_gives_one() {
    let mut play = assault(&[tank("A").gun("-, 360, inf/24, 2, 3+, E8, Dev-5 (Scenery)").at(24.0, 29.5)], &[]);
    play.demolish("A", 24.0, 24.0, &[2, 2, 2, 2, 1]);
    assert!(prize(&play).gone);
    assert_eq!(final_score(play), [1, 0]);
}

#[test]
fn a_tie_goes_to_kill_points() {
    let mut play = hunt(&[gunner(RIFLE)], &[tank("B").at(24.0, 24.0)]).begin(&[]);
    play.shoot("A", "B", &[3, 3]);
    (0..6).for_each(|_| play.next_round(&[], &[]));
    assert_eq!((play.game.table().score.0, play.winner()), ([0, 0], Some(Side::First)));
}
