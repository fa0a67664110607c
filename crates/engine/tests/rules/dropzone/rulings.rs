//! The referee, in this game's terms.

use super::*;
use farside_engine::dropzone::{self, Catalog};
use farside_engine::files::UnitCatalog;

fn town() -> Play {
    let own = [infantry("A").gun(KNIVES).with("models: 2").at(24.0, 40.0), tank("Mate").at(4.0, 44.0)];
    city(&own, &[infantry("B").at(24.0, 22.5)]).building(24.0, 24.0).begin(&[])
}

#[test]
fn infantry_put_on_a_building_garrison_it_and_have_not_stormed_it() {
    let mut play = town();
    play.place("A", None, 24.0, 25.5);
    assert!(play.is_inside("A"));
    play.shoot("A", "B", &[4, 1, 1, 1]);
    play.place("A", None, 24.0, 40.0);
    assert!(!play.is_inside("A"));
}

#[test]
fn a_vehicle_or_one_model_of_a_squad_cannot_be_put_in_a_building() {
    let play = town();
    let put = |unit, model| play.refusal(Ruling::Place { unit: play.id(unit), model, to: Point::new(24.0, 24.0) });
    assert_says(put("Mate", None), "Impassable");
    assert_says(put("A", Some(1)), "without its squad");
}

#[test]
fn a_model_that_is_brought_back_rejoins_its_garrison() {
    let mut play = town();
    play.set_dp("A", 1, 0);
    play.place("A", None, 24.0, 25.5);
    play.set_dp("A", 1, 2);
    assert_eq!((play.dp("A"), play.is_inside("A")), (vec![5, 2], true));
}

#[test]
fn a_removed_transport_does_not_crash_and_takes_its_passengers_with_it() {
    let own =
        [aircraft("Ship").text("capacity", "infantry 2").at(24.0, 40.0), infantry("Men").with(r#"aboard: "Ship""#)];
    let mut play = city(&own, &[far()]).begin(&[]);
    play.rule(Ruling::Remove(play.id("Ship")));
    assert!(!play.alive("Men"));
}

#[test]
fn a_behemoths_dp_are_shared_among_its_zones() {
    let mut play = range(RIFLE, behemoth("B")).begin(&[]);
    play.set_dp("B", 0, 9);
    assert_eq!(play.game.card(play.id("B")).gauges.iter().map(|gauge| gauge.left).collect::<Vec<_>>(), [3, 3, 3]);
}

#[test]
fn a_squad_that_is_added_can_act_at_once() {
    let mut play = town();
    let recruits = Catalog::built_in().reinforcement(&dropzone::Squad::new("Fresh", "battle-tank")).unwrap();
    play.rule(Ruling::Add { side: Side::First, recruits, at: Point::new(40.0, 40.0) });
    play.go("Fresh", Verb::Move, 40.0, 37.0);
    assert_eq!(play.dp("Fresh"), [1, 1, 1]);
}

#[test]
fn the_other_games_markers_and_mines_are_refused() {
    let play = town();
    let mark = |status| play.refusal(Ruling::Mark { unit: play.id("A"), status, on: true });
    assert_says(mark(Status::Hunkered), "no such marker");
    assert_says(mark(Status::Landed), "not an aircraft");
    assert_says(play.refusal(Ruling::AddMine { side: Side::First, at: Point::new(10.0, 10.0) }), "no mines");
}

#[test]
fn nothing_is_ruled_once_the_game_is_over() {
    let mut play = town();
    (0..6).for_each(|_| play.next_round(&[], &[]));
    assert_says(play.refusal(Ruling::SetScore { side: Side::First, points: 1 }), "the game is over");
}
