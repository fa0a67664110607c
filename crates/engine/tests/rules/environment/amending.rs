//! Overriding a shipped rule, and changing a rule in mid-game.

use super::{examples::example, inventions::fixture, kinds::Kind};
use crate::support::*;
use farside_engine::environment::Rule;
use farside_engine::files::{Options, Shelf, load_rule, load_scenario};
use farside_engine::game::{Author, Ruling, Session, UnitId, Verb};
use rand::SeedableRng;

/// A copy of a rule's file, with one thing changed.
fn edited(name: &str, old: &str, new: &str) -> String {
    let text = Shelf::Rules.open(name).unwrap().text;
    assert!(text.contains(old), "{old}");
    rule_file(&text.replace(old, new))
}

fn amendment(path: &str) -> Ruling {
    Ruling::Amend(Box::new(load_rule(path).unwrap()))
}

#[test]
fn a_house_rule_with_a_shipped_id_takes_its_place_wherever_that_would_hold() {
    let gentler = edited("thin-atmosphere", "Subtract(4)", "Subtract(1)");
    let flight = |world| Kind::Wings.setup().world(world).house_rule(&gentler).start().allowance("A", Verb::Move);
    assert_eq!([flight("mars"), flight("earth")], [Some(12.0 + 2.0 - 1.0), Some(12.0)]);

    let smaller = edited("acid-clouds", "radius: 6", "radius: 3");
    for (x, structure) in [(11.0, 5), (11.1, 6)] {
        let setup = alone(medium("A", x, 10.0).worn(8, 0)).house_rule(&smaller);
        assert!(setup.game().table().stage.rules.is_empty(), "a special condition must still be asked for");
        let mut play = setup.rule("acid-clouds").start_rolling(&[4, 2]);
        play.finish_round(&[6]);
        assert_eq!(play.health("A"), (0, structure));
    }
}

#[test]
fn two_house_rules_cannot_share_an_id() {
    let setup = Kind::Medium.setup().house_rule(&example("geysers"));
    let game = setup.house_rule(&edited(&example("geysers"), "(4)", "(5)")).rule("geysers").game();
    assert_says(&game.table().stage.notices[0].text, "is also the id of geysers.ron");
    assert_eq!(game.table().stage.rules, [load_rule(&example("geysers")).unwrap()]);
}

#[test]
fn an_amended_figure_holds_at_once_and_is_logged_saved_and_undone() {
    let mut session = Kind::Medium.setup().world("jupiter").session(&FIRST_SIDE_WINS);
    let (before, speed) =
        (session.clone(), |session: &Session| session.game().allowance(UnitId(0), Verb::Move).unwrap().value);
    let records = session.play(amendment(&edited("heavy-gravity", "Subtract(1)", "Subtract(3)")).into(), Author::Human);
    let last = records.unwrap().to_vec();
    assert_says(Play { game: session.game().clone(), last }.log(), "takes up the changes to Heavy gravity");
    assert_eq!([speed(&before), speed(&session)], [9.0, 7.0]);
    assert_saves(&session);
    session.undo().unwrap();
    assert!(session == before);
}

#[test]
fn an_amended_hazard_keeps_its_markers_unless_it_is_now_placed_otherwise() {
    let mut play = alone(medium("A", 10.0, 21.0)).rule(&example("geysers")).start();
    let vents = play.game.table().markers.clone();
    play.order(amendment(&edited(&example("geysers"), "StrikeOn(4)", "StrikeOn(2)")), &[]);
    assert_eq!(play.game.table().markers, vents);
    play.finish_round(&[2, 1, 1, 3]);
    assert_near(play.at("A"), 10.0, 24.0);

    play.order(amendment(&edited(&example("geysers"), "(10, 18), (18, 14), (26, 18)", "(5, 5)")), &[]);
    assert_eq!(play.markers().len(), 1);
    let idle = Rule { hazard: None, ..load_rule(&example("geysers")).unwrap() };
    play.order(Ruling::Amend(Box::new(idle)), &[]);
    assert_eq!(play.markers(), []);
}

#[test]
fn a_rule_that_is_new_in_mid_game_is_set_up_then() {
    let mut play = Kind::Medium.setup().start();
    play.finish_round(&[]);
    play.order(amendment(&example("dawn-line")), &[]);
    play.finish_round(&[]);
    assert_near(play.markers()[0], 29.0, 18.0);
}

#[test]
fn an_amendment_may_not_leave_ground_that_no_rule_explains() {
    let play = Kind::Medium.setup().start();
    for path in [example("crumbling-deck"), fixture("eruption")] {
        assert_says(play.refusal(amendment(&path)), "no rule in force says");
    }
    let bare = Rule { ground: None, ..load_rule("lava-flows").unwrap() };
    assert_says(
        Kind::Medium.setup().rule("lava-flows").start().refusal(Ruling::Amend(Box::new(bare))),
        "cannot give up",
    );
}

#[test]
fn a_game_with_everything_in_force_saves_and_rewinds_at_any_point() {
    let shipped =
        ["lava-flows", "unstable-terrain", "magnetic-storm", "quakes", "meteors", "acid-clouds", "dust-storm"];
    let examples = ["geysers", "dawn-line", "ion-fog", "sand-worm", "crumbling-deck"].map(example);
    let inventions = ["rising-tide", "fog-bank", "falling-debris", "eruption", "force-field"].map(fixture);
    let with: Vec<String> = shipped.map(String::from).into_iter().chain(examples).chain(inventions).collect();
    for (seed, world) in (0..).zip(["mercury", "io", "titan"]) {
        let options = Options { world: Some(world.into()), with: with.clone(), ..Options::default() };
        let (mut session, mut rng) =
            (open(load_scenario("mars-outpost", &options).unwrap()), Generator::seed_from_u64(seed));
        let opening = session.game().clone();
        play_randomly(&mut session, 30, &mut rng);
        session.play(amendment(&edited("quakes", "radius: 5", "radius: 9")).into(), Author::Human).unwrap();
        for _ in 0..4 {
            assert_saves(&session);
            play_randomly(&mut session, 25, &mut rng);
        }
        assert!(session.game().table().round > 2, "{world}");
        while session.rewind().is_ok() {}
        assert!(*session.game() == opening, "{world}");
    }
}
