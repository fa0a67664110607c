//! The five house rules of the manual.

use super::kinds::Kind;
use crate::support::*;
use farside_engine::board::Ground;
use farside_engine::environment::MarkerId;
use farside_engine::game::{Fate, Ruling, Side, Status, Verb};
use farside_engine::geometry::Point;

pub fn example(id: &str) -> String {
    format!("{}/../../docs/examples/{id}.ron", env!("CARGO_MANIFEST_DIR"))
}

fn move_marker(play: &mut Play, x: f64, y: f64) {
    play.order(Ruling::MoveHazard { marker: MarkerId(0), to: Point::new(x, y) }, &[]);
}

#[test]
fn each_of_three_geysers_erupts_on_four_up_and_throws_units_within_two_straight_away_by_a_d6() {
    let first = [medium("A", 10.0, 21.0), medium("C", 6.9, 18.0), medium("E", 18.0, 12.0)];
    let mut play = table(&first, &[medium("B", 27.2, 19.6)]).rule(&example("geysers")).start();
    let vents = play.markers();
    play.finish_round(&[4, 3, 6, 3, 5]);
    assert_near(play.at("A"), 10.0, 24.0);
    assert_near(play.at("B"), 27.2 + 3.0, 19.6 + 4.0);
    assert_near(play.at("C"), 6.9, 18.0);
    assert_near(play.at("E"), 18.0, 12.0);
    assert_eq!((vents.len(), play.markers(), play.causes()), (3, vents, vec!["geysers"]));
}

#[test]
fn a_geyser_can_throw_a_unit_off_a_platform_and_cannot_throw_a_flyer_or_a_bunker() {
    let mut play = alone(medium("A", 10.0, 21.0)).void(0..36, 23..24).rule(&example("geysers")).start();
    assert_says(play.warnings(&play.to("A", Verb::Move, 10.0, 20.0)), "Geyser may reach here (50%): A is thrown d6 in");
    play.finish_round(&[4, 1, 1, 6]);
    assert!(!play.alive("A"));
    for kind in [Kind::Wings, Kind::Bunker] {
        let mut play = kind.at(10.0, 19.0, |setup| setup.rule(&example("geysers")));
        assert!(!play.warnings(&play.to(kind.name(), Verb::Move, 10.0, 19.0)).contains("Geyser"));
        play.finish_round(&[4, 1, 1]);
        assert_near(play.at(kind.name()), 10.0, 19.0);
    }
}

#[test]
fn the_dawn_line_is_six_wide_advances_seven_from_the_east_and_redlines_all_in_it() {
    let places = [(33.1, 30.0), (33.0, 20.0), (29.0, 35.0), (25.0, 1.0), (24.9, 10.0), (18.0, 10.0), (17.9, 20.0)];
    let names = ["A", "C", "E", "F", "G", "H", "I"];
    let units: Vec<Unit> = names.into_iter().zip(places).map(|(name, (x, y))| medium(name, x, y)).collect();
    let mut play = table(&units, &[medium("B", 2.0, 2.0)]).rule(&example("dawn-line")).start();
    for expected in ["CEF", "FGH"] {
        play.finish_round(&[]);
        assert_eq!(names.into_iter().filter(|name| play.has(name, Status::Redline)).collect::<String>(), expected);
    }
}

#[test]
fn ion_fog_takes_one_damage_from_lasers_and_particle_cannons_from_round_three() {
    let guns = attacker("Heavy", &["laser", "particle-cannon", "pulse-salvo", "autocannon"]);
    let mut play = duel(guns, target("Medium")).rule(&example("ion-fog")).start();
    for pools in [[2, 6, 6, 5], [2, 6, 6, 5], [1, 5, 6, 5], [1, 5, 6, 5]] {
        assert_eq!(play.shots(Verb::Engage), pools.map(|pool| (pool, 4)), "round {}", play.game.table().round);
        play.finish_round(&[]);
    }
    play.evaded(play.against("A", Verb::Engage, "B"));
    assert_says(play.log(), "2 Laser - 1 ion-fog");
}

#[test]
fn the_sand_worm_moves_2d6_at_the_nearest_ground_unit_and_attacks_what_it_touches_with_five_dice() {
    let first = [medium("A", 18.0, 24.0), strike_wings("W").at(18.0, 14.0)];
    let mut play = table(&first, &[medium("B", 34.0, 2.0)]).rule(&example("sand-worm")).start_rolling(&[1]);
    move_marker(&mut play, 18.0, 10.0);
    play.finish_round(&[6, 5]);
    assert_near(play.markers()[0], 18.0, 21.0);
    play.finish_round(&[6, 6, 1, 2, 3, 4, 5]);
    assert_near(play.markers()[0], 18.0, 24.0);
    assert_eq!((play.health("A"), play.lost("W")), ((5, 6), 0));
    play.put("B", 24.0, 24.0);
    play.put("A", 2.0, 2.0);
    play.finish_round(&[1, 1]);
    assert_near(play.markers()[0], 20.0, 24.0);
}

#[test]
fn the_deck_marks_one_tile_a_round_which_falls_a_round_later_with_what_stands_on_it() {
    let first = [medium("A", 18.5, 24.5), medium("C", 21.5, 24.5)];
    let mut play = table(&first, &[medium("B", 34.0, 2.0)]).rule(&example("crumbling-deck")).start();
    let gone = |play: &Play| 36 * 36 - play.game.table().board().bare_tiles().len();
    play.finish_round(&[]);
    assert_eq!((play.markers().len(), gone(&play)), (1, 0));
    move_marker(&mut play, 18.5, 24.5);
    assert_says(play.warnings(&play.to("A", Verb::Move, 18.9, 24.1)), "Cracked tile will reach here: A falls");
    assert!(!play.warnings(&play.to("A", Verb::Move, 17.9, 24.5)).contains("Cracked"));
    play.finish_round(&[]);
    assert_eq!((play.game.table().piece(play.id("A")).models[0].fate, play.alive("C")), (Some(Fate::Fell), true));
    let next = play.markers();
    assert_eq!((next.len(), gone(&play)), (1, 1));
    play.finish_round(&[]);
    assert_eq!((play.game.table().board().surface(next[0]).ground, gone(&play)), (Ground::Empty, 2));
}

#[test]
fn a_falling_tile_takes_a_mine_and_a_bunker_but_not_a_flyer() {
    for (kind, alive) in [(Kind::Bunker, false), (Kind::Wings, true)] {
        let mut play = kind.at(18.5, 24.5, |setup| setup.rule(&example("crumbling-deck")));
        play.finish_round(&[]);
        move_marker(&mut play, 18.5, 24.5);
        play.mine(Side::First, 18.5, 24.5);
        play.finish_round(&[]);
        assert_eq!((play.lost(kind.name()) == 0, play.tokens()), (alive, vec![]), "{kind:?}");
    }
}
