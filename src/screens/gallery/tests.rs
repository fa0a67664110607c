//! The gallery's tables, run with the whole scene and no renderer.

use super::exhibit::{Exhibit, Subject};
use super::{check_path, list::shelves};
use crate::graphics::Graphics;
use crate::play::Atlas;
use crate::table::flat;
use bevy::prelude::*;
use farside_engine::demo::Demo;
use farside_engine::environment::Measure;
use farside_engine::files::Shelf;
use farside_engine::{game::UnitId, geometry::Point};

fn subject(rule: &str) -> Subject {
    Subject::Rule { demo: Box::new(Demo::of(rule, &[]).unwrap()), variation: default() }
}

fn open(slot: &mut Option<Exhibit>, rule: &str) {
    Exhibit::put(slot, subject(rule), Graphics::Software, true).unwrap();
}

fn low_gravity() -> Exhibit {
    let mut slot = None;
    open(&mut slot, "low-gravity");
    slot.unwrap()
}

/// Where the mech with Jump Jets is, on each table.
fn hoppers(exhibit: &Exhibit) -> [Vec3; 2] {
    exhibit.pair.viewers.each_ref().map(|viewer| viewer.models()[0].1)
}

/// How far it has come when the demo is over.
fn jumps(exhibit: &mut Exhibit) -> [f32; 2] {
    exhibit.pause_at(0);
    let starts = hoppers(exhibit);
    exhibit.pause_at(u32::MAX);
    [0, 1].map(|side| (hoppers(exhibit)[side].distance(starts[side]) * 10.0).round() / 10.0)
}

#[test]
fn both_sides_take_off_together_and_land_where_their_own_rules_say() {
    let mut exhibit = low_gravity();
    while hoppers(&exhibit).iter().all(|place| place.y == 0.0) {
        assert!(exhibit.playing, "nobody jumped");
        exhibit.roll(0.01);
    }
    assert!(hoppers(&exhibit).iter().all(|place| place.y > 0.0));
    assert_eq!(jumps(&mut exhibit), [8.0, 10.0]);
}

#[test]
fn scrubbing_back_to_a_moment_shows_what_playing_to_it_showed() {
    let mut exhibit = low_gravity();
    while hoppers(&exhibit)[1].y < 1.0 {
        exhibit.roll(0.1);
    }
    let (moment, seen) = (exhibit.pair.clock(), hoppers(&exhibit));
    exhibit.pause_at(u32::MAX);
    assert_ne!(hoppers(&exhibit), seen);
    exhibit.pause_at(moment);
    assert_eq!(hoppers(&exhibit), seen);
}

#[test]
fn it_stops_by_itself_at_the_end_and_steps_stop_between_the_jumps() {
    let mut exhibit = low_gravity();
    (0..200).for_each(|_| exhibit.roll(0.1));
    assert!(!exhibit.playing && exhibit.pair.is_over());
    let end = exhibit.pair.viewers[1].models();
    exhibit.step(false);
    let between = exhibit.pair.viewers[1].models();
    assert!(between[0] == end[0] && between[1] != end[1], "the first has jumped, and the second has not");
    exhibit.step(true);
    assert!(exhibit.pair.is_over());
}

#[test]
fn with_reduced_motion_a_demo_opens_at_its_end_and_plays_only_when_asked() {
    let mut slot = None;
    Exhibit::put(&mut slot, subject("low-gravity"), Graphics::Software, false).unwrap();
    let mut exhibit = slot.unwrap();
    assert!(!exhibit.playing && exhibit.pair.is_over());
    exhibit.toggle();
    assert!(exhibit.playing && exhibit.pair.clock() == 0);
}

#[test]
fn the_slider_takes_the_rule_out_of_force_and_says_so() {
    let mut exhibit = low_gravity();
    exhibit.vary(|variation| variation.tweaks = Measure::Gravity.tweak(1.0).unwrap());
    assert!(exhibit.pair.is_over() && exhibit.notice.is_some());
    assert_eq!(jumps(&mut exhibit), [8.0, 8.0]);
}

#[test]
fn a_dragged_unit_starts_there_on_both_tables_unless_it_cannot_stand_there() {
    let mut exhibit = low_gravity();
    let (name, start) = (exhibit.pair.viewers[0].table().name(UnitId(0)).to_owned(), Point::new(5.0, 2.0));
    for wanted in [start, Point::new(500.0, 500.0)] {
        exhibit.vary(|variation| variation.moved = vec![(name.clone(), wanted)]);
        exhibit.pause_at(0);
        assert_eq!(hoppers(&exhibit).map(flat), [start; 2]);
        assert_eq!(exhibit.notice.is_some(), wanted != start);
    }
}

#[test]
fn every_demo_plays_to_where_the_engine_left_its_models() {
    let mut slot = None;
    for rule in Demo::ids(&[]).unwrap() {
        open(&mut slot, rule.as_str());
        let exhibit = slot.as_mut().unwrap();
        exhibit.pause_at(u32::MAX);
        for (take, viewer) in exhibit.pair.takes.iter().zip(&exhibit.pair.viewers) {
            let (table, models) = (take.session.game().table(), viewer.models());
            for (id, (model, base)) in table.in_play().flat_map(|id| table.bases(id).map(move |base| (id, base))) {
                let shown = models.iter().find(|(unit, _)| (unit.id, unit.model) == (id, model));
                let gap = shown.map(|(_, place)| flat(*place).distance(base.centre).0);
                assert!(gap.is_some_and(|gap| gap < 0.05), "{}: {} is {gap:?} off", take.label, table.name(id));
            }
        }
    }
}

#[test]
fn the_list_has_each_rule_once() {
    let atlas = Atlas::default();
    let shelves = shelves(&atlas);
    for id in Shelf::Rules.ids() {
        let rules = shelves.iter().flat_map(|shelf| &shelf.rules);
        assert_eq!(rules.filter(|rule| rule.id.as_str() == id).count(), 1, "{id}");
    }
}

#[test]
fn a_path_that_cannot_be_written_is_refused_and_checking_one_leaves_nothing() {
    let folder = std::env::temp_dir().join(format!("farside-export-{}", std::process::id()));
    std::fs::create_dir_all(&folder).unwrap();
    let outcomes = [folder.join("a.gif"), folder.join("missing/a.gif"), folder.clone()].map(|path| check_path(&path));
    std::fs::remove_dir(&folder).expect("it is still empty");
    assert!(matches!(outcomes, [Ok(()), Err(_), Err(_)]), "{outcomes:?}");
}
