//! `lava-flows`.

use super::kinds::Kind;
use crate::support::*;
use farside_engine::board::Ground;
use farside_engine::game::{Status, Verb};
use farside_engine::geometry::Point;

/// A river right across the table, from 20 to 21 south.
fn river(setup: Setup) -> Setup {
    setup.tiles('!', 0..36, 20..21).rule("lava-flows")
}

fn burns(play: &Play, name: &str) -> (u32, bool) {
    (play.lost(name), play.has(name, Status::Redline))
}

fn unless_flying(kind: Kind, points: u32) -> (u32, bool) {
    if kind == Kind::Wings { (0, false) } else { (points, true) }
}

#[test]
fn crossing_costs_one_point_and_ending_three_for_every_kind_but_flyers() {
    for kind in Kind::mobile() {
        for (y, points) in [(19.9 - kind.radius(), 1), (20.5, 3)] {
            let mut play = kind.at(18.0, 21.1 + kind.radius(), river);
            play.go(kind.name(), Verb::Move, 18.0, y);
            play.done(kind.name());
            assert_eq!(burns(&play, kind.name()), unless_flying(kind, points), "{kind:?} to {y}");
        }
    }
}

#[test]
fn an_activation_spent_standing_on_it_counts_as_ending_there() {
    for kind in Kind::ALL {
        let mut play = kind.at(18.0, 20.5, river);
        play.done(kind.name());
        assert_eq!(burns(&play, kind.name()), unless_flying(kind, 3), "{kind:?}");
    }
}

fn after(verb: Verb, y: f64) -> Play {
    let mut play = river(alone(medium("A", 18.0, 24.0).jets())).start();
    play.go("A", verb, 18.0, y);
    play
}

#[test]
fn any_part_of_the_base_counts() {
    let results = [22.0, 21.9, 19.1, 19.0].map(|y| burns(&after(Verb::Move, y), "A"));
    assert_eq!(results, [(0, false), (3, true), (3, true), (1, true)]);
}

#[test]
fn a_jump_over_it_is_free_and_a_jump_on_to_it_is_not() {
    assert_eq!([18.0, 20.5].map(|y| burns(&after(Verb::Jump, y), "A")), [(0, false), (3, true)]);
}

#[test]
fn walking_off_it_is_crossing_it_and_renews_the_marker() {
    let mut play = after(Verb::Move, 20.5);
    play.finish_round(&[]);
    assert_eq!((play.health("A"), play.has("A", Status::Redline)), ((5, 6), true));
    play.go("A", Verb::Move, 18.0, 16.0);
    play.finish_round(&[]);
    assert_eq!((play.health("A"), play.has("A", Status::Redline)), ((4, 6), true));
    play.done("A");
    assert!(!play.has("A", Status::Redline));
}

#[test]
fn a_push_counts_as_a_move() {
    for (rows, points) in [(20..21, 1), (17..18, 3)] {
        let setup = duel(attacker("Medium", &["impact-hammer"]), medium("B", 18.0, 22.0));
        let mut play = setup.tiles('!', 0..36, rows).rule("lava-flows").start();
        play.smash("A", "B", &[1, 6, 6, 6, 6, 6, 6, 6]);
        assert_eq!(burns(&play, "B"), (1 + points, true));
    }
}

#[test]
fn a_walk_goes_round_it_if_it_has_the_inches() {
    for (y, expected) in [(17.0, (0, false)), (14.0, (1, true))] {
        let mut play = alone(medium("A", 18.0, 24.0)).tiles('!', 17..19, 20..21).rule("lava-flows").start();
        play.go("A", Verb::Move, 18.0, y);
        assert_eq!(burns(&play, "A"), expected);
    }
}

#[test]
fn it_is_named_in_the_preview_and_the_log_and_can_be_switched_off() {
    let setup = river(alone(medium("A", 18.0, 24.0)));
    let play = setup.start();
    let warnings = |y| play.warnings(&play.to("A", Verb::Move, 18.0, y));
    assert_says(warnings(17.0), "It crosses lava: A takes 1 damage and is Redlined");
    assert_says(warnings(20.5), "It ends on lava: A takes 3 damage and is Redlined");
    assert_says(warnings(20.5), "(lava-flows)");
    assert!(!warnings(20.5).contains("crosses") && !warnings(22.0).contains("lava"));
    assert_eq!(after(Verb::Move, 17.0).causes(), ["lava-flows"]);
    assert_says(after(Verb::Move, 17.0).log(), "A crosses lava");

    let mut play = setup.without("lava-flows").start();
    play.go("A", Verb::Move, 18.0, 20.5);
    assert_eq!(burns(&play, "A"), (0, false));
}

#[test]
fn a_table_without_a_rules_ground_gets_patches_clear_of_zones_objectives_and_units() {
    let grounds =
        [("lava-flows", Ground::Lava), ("unstable-terrain", Ground::Unstable), ("floating-platforms", Ground::Empty)];
    for (rule, ground) in grounds {
        let play = alone(medium("A", 10.0, 18.0)).objective(18.0, 18.0).rule(rule).start();
        let board = play.game.table().board();
        let middles = (0..36).flat_map(|row| (0..36).map(move |column| board.tile_centre(column, row)));
        let laid: Vec<Point> = middles.filter(|tile| board.surface(*tile).ground == ground).collect();
        let clear = |tile: &Point| {
            (6.0..30.0).contains(&tile.y) && [10.0, 18.0].iter().all(|x| tile.distance(Point::new(*x, 18.0)).0 > 2.0)
        };
        assert!(!laid.is_empty() && laid.iter().all(clear), "{rule}");
    }
    assert_eq!(river(alone(medium("A", 18.0, 24.0))).start().game.table().board().revision(), 0);
}
