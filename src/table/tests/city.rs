//! Dropzone Commander: coming on, landing, garrisons and transports, volleys, collapses and tornadoes.

use super::{FRAMES_A_SECOND, Scene};
use crate::table::ground::{Debris, Landmark};
use crate::table::motion::falls::Falling;
use crate::table::motion::flight::Altitude;
use crate::table::motion::units::is_loaded;
use crate::table::{Unit, world};
use bevy::prelude::*;
use bevy_rapier3d::prelude::{Collider, RigidBody};
use farside_engine::game::{Action, Event, Fate, Ruling, Session, UnitId, Verb};
use farside_engine::geometry::Point;

const RIFLES: UnitId = UnitId(0);
const WAGON: UnitId = UnitId(1);
const CRANE: UnitId = UnitId(2);
const TANKS: UnitId = UnitId(3);
const LATE: UnitId = UnitId(4);
const RIDERS: UnitId = UnitId(5);
const TOWER: f32 = 5.0;

/// A tower of 10 DP stands in the middle. The first side's edge is the south.
const SCENARIO: &str = r#"Scenario(
    version: 1, name: "Test", ruleset: Dropzone, world: "earth", mission: "targets-of-opportunity",
    board: (tile: 12, rows: ["....", "....", "....", "...."], scenery: [
        (look: Building, at: (24, 24), shape: Oblong(5, 5), height: 5),
    ]),
    objectives: [(name: "Cache", at: (40, 24))],
    deployment: Edges(South),
    sides: [
        (name: "A", units: [
            (name: "Rifles", unit: "riflemen", models: 2, group: "Frontline", at: (24, 29)),
            (name: "Wagon", unit: "halftrack", at: (21, 31)),
            (name: "Crane", unit: "skycrane", at: (10, 40)),
            (name: "Tanks", unit: "battle-tank", models: 6, group: "Frontline", at: (38, 34)),
            (name: "Late", unit: "scout-car", models: 2, group: "Frontline"),
            (name: "Riders", unit: "riflemen", models: 1, group: "Frontline", aboard: "Wagon"),
            (name: "Load", unit: "battle-tank", models: 3, group: "Frontline", aboard: "Crane"),
        ]),
        (name: "B", units: [(name: "Skimmers", unit: "skimmer", models: 6, group: "Frontline", at: (38, 20))]),
    ],
)"#;

/// The first side has won the initiative, and then rolls those dice.
fn scene(dice: &[u8]) -> Scene {
    let mut scene = Scene::of(SCENARIO, "earth", &[], &[&[6, 1], dice].concat());
    scene.watch(|_| None);
    scene
}

impl Scene {
    fn count<C: Component>(&mut self) -> usize {
        let world = self.0.world_mut();
        world.query::<&C>().iter(world).count()
    }

    fn altitude(&mut self, id: UnitId) -> Option<Vec3> {
        let (entity, _) = self.leader(id)?;
        Some(Vec3::Y * self.0.world().get::<Altitude>(entity)?.0)
    }

    fn blocks(&mut self) -> Vec<Vec3> {
        let world = self.0.world_mut();
        let mut blocks = world.query_filtered::<&Transform, (With<Debris>, With<RigidBody>)>();
        blocks.iter(world).map(|place| place.translation).collect()
    }

    fn run_until(&mut self, seen: impl Fn(&mut Self) -> bool) {
        for _ in 0..3000 {
            self.0.update();
            if seen(self) {
                return;
            }
        }
        panic!("it was never seen");
    }
}

fn is_smooth(path: &[Vec3]) -> bool {
    path.windows(2).all(|step| step[0].distance(step[1]) < 0.6)
}

#[test]
fn a_squad_in_readiness_drives_on_from_its_edge() {
    let mut scene = scene(&[]);
    assert_eq!(scene.leader(LATE), None);
    scene.give(Action::to(LATE, Verb::Move, Point::new(30.0, 42.0), None));
    let path = scene.follow(LATE);
    assert!(path[0].abs_diff_eq(Vec3::new(30.0, 0.0, 48.0), 0.2) && is_smooth(&path), "it starts at {}", path[0]);
    assert_eq!(path.last(), Some(&Vec3::new(30.0, 0.0, 42.0)));
    let (entity, _) = scene.leader(LATE).unwrap();
    assert_eq!(scene.0.world().get::<Transform>(entity).unwrap().scale, Vec3::ONE);
}

#[test]
fn infantry_climbs_the_wall_of_a_building_that_it_enters() {
    let mut scene = scene(&[]);
    scene.give(Action::to(RIFLES, Verb::Move, Point::new(24.0, 24.0), None));
    let path = scene.follow(RIFLES);
    assert_eq!(path.last(), Some(&world(scene.table().piece(RIFLES).at(), TOWER.into())));
    assert!(path[0].y == 0.0 && is_smooth(&path));
    let mut climbing = path.iter().filter(|place| 0.0 < place.y && place.y < TOWER);
    assert!(climbing.clone().count() > 3 && climbing.all(|place| (place.z - 26.5).abs() < 0.2));
}

#[test]
fn squads_go_out_of_a_transport_and_into_it_and_it_shows_when_it_is_loaded() {
    let mut scene = scene(&[]);
    let wagon = Unit { id: WAGON, model: 0 };
    scene.give(Action::to(RIDERS, Verb::Disembark, Point::new(17.5, 31.0), None));
    let path = scene.follow(RIDERS);
    assert!(is_smooth(&path) && path[0].abs_diff_eq(Vec3::new(21.0, 0.0, 31.0), 0.2));
    assert_eq!(path.last(), Some(&Vec3::new(17.5, 0.0, 31.0)));
    assert!(!is_loaded(&scene.table(), wagon));
    scene.give(Action::against(RIFLES, Verb::Embark, WAGON));
    let path = scene.follow(RIFLES);
    assert!(is_smooth(&path) && path[path.len() - 1].abs_diff_eq(Vec3::new(21.0, 0.0, 31.0), 0.1));
    assert_eq!(scene.leader(RIFLES), None);
    assert!(is_loaded(&scene.table(), wagon));
}

#[test]
fn an_aircraft_sinks_to_the_ground_as_it_lands_and_rises_as_it_flies_on() {
    let mut scene = scene(&[]);
    assert_eq!(scene.altitude(CRANE), Some(Vec3::Y * 2.5));
    scene.give(Action::to(CRANE, Verb::Land, Point::new(10.0, 35.0), None));
    let mut descent = scene.watch(|scene| scene.altitude(CRANE));
    scene.run_for(0.2);
    descent.extend(scene.altitude(CRANE));
    assert!(is_smooth(&descent) && descent.is_sorted_by(|a, b| a.y >= b.y) && descent[descent.len() - 1].y < 0.6);
    scene.give(Action::to(CRANE, Verb::Move, Point::new(10.0, 31.0), None));
    let climb = scene.watch(|scene| scene.altitude(CRANE));
    assert!(is_smooth(&climb) && climb.last() == Some(&(Vec3::Y * 2.5)));
}

#[test]
fn a_flight_clears_the_roof_that_it_crosses() {
    let mut scene = scene(&[]);
    scene.play().rule(Ruling::Place { unit: CRANE, model: None, to: Point::new(19.0, 24.0) }).unwrap();
    scene.watch(|_| None);
    scene.give(Action::to(CRANE, Verb::Move, Point::new(30.0, 24.0), None));
    let path = scene.follow(CRANE);
    let mut over = path.iter().filter(|place| (21.5..26.5).contains(&place.x));
    assert!(over.clone().count() > 5 && over.all(|place| place.y + 2.5 > TOWER + 1.0));
    assert_eq!(path.last(), Some(&Vec3::new(30.0, 0.0, 24.0)));
}

#[test]
fn a_squads_volley_plays_in_under_two_seconds() {
    let mut scene = scene(&[6; 60]);
    let target = scene.gunner();
    scene.give(Action::against(TANKS, Verb::Shoot, target));
    let shots = scene.play().session.records().filter(|record| matches!(record.event, Event::Fired { .. })).count();
    let seconds = scene.watch(|_| Some(Vec3::ZERO)).len() as f32 / FRAMES_A_SECOND;
    assert!(shots >= 6 && (0.8..2.0).contains(&seconds), "{shots} shots in {seconds} s");
    let table = scene.table();
    assert_eq!(scene.count::<Unit>(), table.in_play().map(|unit| table.bases(unit).count()).sum::<usize>());
}

/// Six cannon hits bring down a tower of 5 DP. The scene is in the frame in which it breaks up.
fn demolished(world: &str) -> Scene {
    let tiny = SCENARIO.replace("Oblong(5, 5), height: 5", "Oblong(3.8, 3.8), height: 3.8");
    let mut scene = Scene::of(&tiny, world, &[], &[&[6, 1][..], &[6; 60]].concat());
    scene.watch(|_| None);
    scene.give(Action::at(TANKS, Verb::Demolish, Point::new(24.0, 24.0)));
    scene.run_until(|scene| !scene.blocks().is_empty());
    scene
}

#[test]
fn a_building_breaks_into_bodies_that_fall_under_its_worlds_gravity_and_leave_flat_ground() {
    let [earth, luna] = ["earth", "luna"].map(|world| {
        let mut scene = demolished(world);
        let highest = |scene: &mut Scene| scene.blocks().iter().map(|block| block.y).fold(0.0, f32::max);
        let before = highest(&mut scene);
        assert!(scene.blocks().len() >= 8 && before > 3.0);
        scene.run_for(0.3);
        let fallen = before - highest(&mut scene);
        scene.run_for(1.7);
        assert!(scene.blocks().iter().all(|block| block.y > 0.0), "the ground holds them up");
        scene.run_for(2.0);
        assert_eq!(scene.count::<Debris>(), 0);
        let world = scene.0.world_mut();
        let solid: Vec<bool> = world.query_filtered::<Has<Collider>, With<Landmark>>().iter(world).collect();
        assert_eq!(solid, [false]);
        fallen
    });
    assert!(luna > 0.0 && earth > 2.0 * luna, "{earth} on Earth, {luna} on Luna");
}

#[test]
fn rewinding_a_collapse_clears_its_debris_and_puts_the_building_back() {
    let mut scene = demolished("earth");
    scene.run_for(0.2);
    scene.play().take_back(Session::rewind).unwrap();
    scene.run_for(0.1);
    assert_eq!(scene.count::<Debris>(), 0);
    let world = scene.0.world_mut();
    assert_eq!(world.query::<(&Landmark, &Collider)>().iter(world).count(), 1);
}

#[test]
fn a_tornado_flings_infantry_high_and_far_as_a_rapier_body() {
    // It forms on the 5. The seed gives its bearing, so a first game says where to stand.
    let stormy = |scenario: &str| Scene::of(scenario, "earth", &["tornadoes"], &[6, 1, 5, 1, 1, 1, 1]);
    let open = SCENARIO.replace("at: (24, 24)", "at: (6, 6)");
    let eye = stormy(&open).play().session.records().find_map(|record| match record.event {
        Event::HazardPlaced { at, .. } => Some(at),
        _ => None,
    });
    let eye = eye.unwrap();
    let mut scene = stormy(&open.replace("(24, 29)", &format!("({}, {})", eye.x, eye.y)));
    assert_eq!(scene.table().piece(RIFLES).models[0].fate, Some(Fate::Flung));
    let (model, start) = scene.leader(RIFLES).unwrap();
    scene.run_until(|scene| scene.0.world().entity(model).contains::<RigidBody>());
    let frames = (0..2 * FRAMES_A_SECOND as usize).filter_map(|_| {
        scene.0.update();
        scene.leader(RIFLES).map(|(_, place)| place - start)
    });
    let path: Vec<Vec3> = frames.collect();
    let last = path[path.len() - 1];
    assert!(path.iter().any(|place| place.y > 6.0) && last.y < 3.0 && last.xz().length() > 5.0, "it ends at {last}");
    scene.run_for(10.0);
    assert_eq!((scene.leader(RIFLES), scene.count::<Falling>()), (None, 0));
}
