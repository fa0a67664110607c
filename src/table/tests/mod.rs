//! The motion systems, run with no window and no renderer on events from the real engine.

mod city;
mod environment;
mod support;

use super::ground::TerrainTile;
use super::hazards::HazardMarker;
use super::motion::falls::Falling;
use super::{Pace, Unit};
use crate::pacing::Pacing;
use crate::play::Play;
use crate::settings::Tempo;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use farside_engine::board::Ground;
use farside_engine::files::{Options, Source, read_scenario};
use farside_engine::game::{Action, Author, BySide, Event, Player, Session, UnitId, Verb};
use farside_engine::geometry::Point;
use std::time::Duration;

const FRAMES_A_SECOND: f32 = 60.0;
const HAMMER: UnitId = UnitId(0);
const WINGS: UnitId = UnitId(1);
const TARGET: UnitId = UnitId(2);
/// Dice with which the first side wins a roll-off.
const FIRST: [u8; 2] = [6, 1];

/// A 36 inch table with a gap from x = 18 to x = 30. The target stands 2 inches from it, touching the hammer.
const SCENARIO: &str = r#"Scenario(
    version: 1, name: "Test", ruleset: SteelRift, world: "venus", rules: ["floating-platforms"], mission: "objectives",
    board: (tile: 6, rows: ["...~~.", "...~~.", "...~~.", "...~~.", "...~~.", "...~~."]),
    deployment: Edges(West),
    sides: [
        (name: "A", units: [
            Hev(name: "Hammer", class: Medium, weapons: ["impact-hammer"], upgrades: ["jump-jets"], at: (14, 30), facing: 90),
            Support(name: "Wings", kind: "las-wing-attack", at: (6, 8), models: [
                (kind: "strike", weapons: ["autocannon", "ag-missiles"]), (kind: "recon", weapons: ["autocannon"]),
                (kind: "strike", weapons: ["autocannon", "ag-missiles"]), (kind: "recon", weapons: ["autocannon"]),
            ]),
        ]),
        (name: "B", units: [
            Hev(name: "Target", class: Medium, at: (16, 30), facing: 270),
            Hev(name: "Spare", class: Medium, at: (33, 33)),
        ]),
    ],
)"#;

struct Scene(App);

impl Scene {
    fn new(world: &str, with: &[&str], dice: &[u8]) -> Self {
        Self::of(SCENARIO, world, with, dice)
    }

    fn of(scenario: &str, world: &str, with: &[&str], dice: &[u8]) -> Self {
        let options = Options {
            world: Some(world.into()),
            with: with.iter().map(|rule| rule.to_string()).collect(),
            ..default()
        };
        let game = read_scenario(&Source::new("test", scenario), &options).unwrap();
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, TransformPlugin, crate::app::order_frame, super::mechanics))
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f32(1.0 / FRAMES_A_SECOND)))
            .insert_resource(Play::begin(Session::new(game, 1, dice, BySide::both(Player::Human))))
            .init_resource::<Pacing>()
            .update();
        Self(app)
    }

    fn settled(world: &str, with: &[&str], dice: &[u8]) -> Self {
        let mut scene = Self::new(world, with, dice);
        scene.watch(|_| None);
        scene
    }

    fn play(&mut self) -> Mut<'_, Play> {
        self.0.world_mut().resource_mut::<Play>()
    }

    fn give(&mut self, action: Action) {
        self.play().give(action.into(), Author::Human).unwrap();
    }

    /// Runs until the table has caught up, and gives back what was seen in each frame.
    fn watch(&mut self, see: impl Fn(&mut Self) -> Option<Vec3>) -> Vec<Vec3> {
        let mut seen = Vec::new();
        for _ in 0..3000 {
            self.0.update();
            seen.extend(see(self));
            if self.play().caught_up() {
                return seen;
            }
        }
        panic!("the table never caught up");
    }

    fn leader(&mut self, id: UnitId) -> Option<(Entity, Vec3)> {
        let world = self.0.world_mut();
        let mut units = world.query::<(Entity, &Unit, &Transform)>();
        units
            .iter(world)
            .find(|(_, unit, _)| **unit == Unit { id, model: 0 })
            .map(|(entity, _, place)| (entity, place.translation))
    }

    fn follow(&mut self, id: UnitId) -> Vec<Vec3> {
        self.watch(|scene| scene.leader(id).map(|(_, place)| place))
    }

    fn first_marker(&mut self) -> Option<Vec3> {
        let world = self.0.world_mut();
        let mut markers = world.query::<(&HazardMarker, &Transform)>();
        markers.iter(world).find(|(marker, _)| marker.id.0 == 0).map(|(_, place)| place.translation)
    }

    fn run_for(&mut self, seconds: f32) {
        (0..(seconds * FRAMES_A_SECOND) as u32).for_each(|_| self.0.update());
    }
}

/// The frames spent off the ground, the greatest height, and where it ended.
fn arc(world: &str, unit: UnitId, verb: Verb, to: Point) -> (usize, f32, Vec3) {
    let mut scene = Scene::settled(world, &[], &FIRST);
    scene.give(Action::to(unit, verb, to, None));
    let path = scene.follow(unit);
    let heights = || path.iter().map(|place| place.y);
    (heights().filter(|height| *height > 1e-4).count(), heights().fold(0.0, f32::max), path[path.len() - 1])
}

#[test]
fn every_tile_is_an_entity_and_only_solid_ones_have_colliders() {
    let mut scene = Scene::settled("venus", &[], &FIRST);
    let world = scene.0.world_mut();
    let mut query = world.query::<(&TerrainTile, Has<bevy_rapier3d::prelude::Collider>)>();
    let tiles: Vec<_> = query.iter(world).map(|(terrain, solid)| (terrain.tile.ground, solid)).collect();
    assert_eq!(tiles.iter().filter(|tile| **tile == (Ground::Open, true)).count(), 24);
    assert_eq!(tiles.iter().filter(|tile| **tile == (Ground::Empty, false)).count(), 12);
}

#[test]
fn a_jump_hangs_on_titan_and_is_a_short_heavy_hop_on_jupiter() {
    let [titan, venus, jupiter] =
        ["titan", "venus", "jupiter"].map(|world| arc(world, HAMMER, Verb::Jump, Point::new(14.0, 26.0)));
    assert!(
        titan.0 > 2 * venus.0 && venus.0 > jupiter.0 && jupiter.0 > 0,
        "frames aloft: {titan:?} {venus:?} {jupiter:?}"
    );
    assert!(titan.1 > venus.1 && venus.1 > jupiter.1, "heights: {titan:?} {venus:?} {jupiter:?}");
    assert_eq!([titan.2, venus.2, jupiter.2], [Vec3::new(14.0, 0.0, 26.0); 3]);
}

#[test]
fn a_jump_is_ballistic() {
    // A body that rises to h under gravity g is aloft for 2 * sqrt(2h / g), so g goes as h over the time squared.
    let [titan, mars] = ["titan", "mars"].map(|world| {
        let (frames, height, _) = arc(world, HAMMER, Verb::Jump, Point::new(14.0, 22.0));
        height / (frames as f32).powi(2)
    });
    assert!((mars / titan / (0.379 / 0.138) - 1.0).abs() < 0.05, "{mars} against {titan}");
}

#[test]
fn flight_soars_quickly_in_low_gravity_and_labours_in_high() {
    let [titan, jupiter] = ["titan", "jupiter"].map(|world| arc(world, WINGS, Verb::Move, Point::new(11.0, 8.0)));
    assert!(titan.0 < jupiter.0 && titan.1 > 2.0 * jupiter.1 && jupiter.1 > 0.0, "{titan:?} {jupiter:?}");
    assert!(titan.2.abs_diff_eq(Vec3::new(11.0, 0.0, 8.0), 1e-4) && jupiter.2.abs_diff_eq(titan.2, 1e-4));
}

#[test]
fn a_walk_keeps_to_the_ground_and_ends_where_the_engine_put_it() {
    assert_eq!(arc("venus", HAMMER, Verb::Move, Point::new(9.0, 26.0)), (0, 0.0, Vec3::new(9.0, 0.0, 26.0)));
}

#[test]
fn a_cloud_drifts_smoothly_seven_inches_from_its_edge() {
    // 1 is the north edge, whose left end is its east; 2 x 5 from there is x = 26.
    let mut scene = Scene::settled("venus", &["acid-clouds"], &[1, 2, 6, 1]);
    assert_eq!(scene.first_marker(), Some(Vec3::new(26.0, 0.0, 0.0)));
    for unit in [HAMMER, TARGET, WINGS, UnitId(3)] {
        scene.give(Action::plain(unit, Verb::Done));
    }
    let path = scene.watch(Scene::first_marker);
    assert!(path[path.len() - 1].abs_diff_eq(Vec3::new(26.0, 0.0, 7.0), 1e-4));
    assert!(path.windows(2).all(|step| (0.0..0.5).contains(&(step[1].z - step[0].z))));
}

#[test]
fn a_tornado_wanders_through_both_of_its_legs() {
    // It forms on the 5, 4 inches from the centre, and then wanders 4 inches twice.
    let mut scene = Scene::new("mars", &["tornadoes"], &[5, 1, 1, 1, 1, 2, 2, 2, 2]);
    let path = scene.watch(Scene::first_marker);
    let stops: Vec<Vec3> = (scene.play().session.records())
        .filter_map(|record| match record.event {
            Event::HazardPlaced { at, .. } | Event::HazardMoved { at, .. } => Some(super::world(at, 0.0)),
            _ => None,
        })
        .collect();
    assert_eq!(stops.len(), 3);
    assert!(stops.iter().all(|stop| path.iter().any(|place| place.abs_diff_eq(*stop, 1e-3))));
    assert!(path[path.len() - 1].abs_diff_eq(stops[2], 1e-3));
    let steps = || path.windows(2).map(|step| step[0].distance(step[1]));
    assert!(steps().all(|step| step < 0.5), "it must not leap");
    assert!(steps().sum::<f32>() > 8.2, "it must weave, and so go further than its two straight legs");
}

/// Shoves the target into the gap, and gives back its height a second after it starts to fall.
fn shoved_off(world: &str) -> f32 {
    // Of the Smash's 7 dice one gets through, and Concussive passes.
    let mut scene = Scene::settled(world, &[], &[6, 1, 1, 6, 6, 6, 6, 6, 6, 6]);
    scene.give(Action::against(HAMMER, Verb::Smash, TARGET));
    let (target, _) = scene.leader(TARGET).unwrap();
    for _ in 0..3000 {
        if scene.0.world().entity(target).contains::<Falling>() {
            break;
        }
        scene.0.update();
    }
    scene.run_for(1.0);
    assert!(scene.0.world().entity(target).contains::<bevy_rapier3d::prelude::RigidBody>());
    let (_, place) = scene.leader(TARGET).unwrap();
    assert!(place.x > 18.0);
    assert_eq!(scene.leader(HAMMER).unwrap().1, Vec3::new(14.0, 0.0, 30.0));
    scene.run_for(20.0);
    assert_eq!(scene.leader(TARGET), None, "it is cleared away once out of sight");
    place.y
}

#[test]
fn a_unit_over_empty_ground_falls_under_rapier_faster_on_jupiter_than_on_venus() {
    let (venus, jupiter) = (shoved_off("venus"), shoved_off("jupiter"));
    assert!(venus < -5.0 && jupiter < 2.0 * venus, "{venus} on Venus, {jupiter} on Jupiter");
}

#[test]
fn a_platform_holds_up_a_unit_that_is_handed_to_rapier() {
    let mut scene = Scene::settled("jupiter", &[], &FIRST);
    let (entity, before) = scene.leader(TARGET).unwrap();
    scene.0.world_mut().entity_mut(entity).insert(Falling::default());
    scene.run_for(1.0);
    assert!(scene.0.world().entity(entity).contains::<bevy_rapier3d::prelude::RigidBody>());
    assert!(scene.leader(TARGET).unwrap().1.abs_diff_eq(before, 0.1));
}

#[test]
fn animations_can_be_sped_up_or_skipped() {
    let [normal, quadruple, instant] = [Tempo::Normal, Tempo::Quadruple, Tempo::Instant].map(|tempo| {
        let mut scene = Scene::settled("titan", &[], &FIRST);
        scene.0.insert_resource(Pace(tempo));
        scene.give(Action::to(HAMMER, Verb::Jump, Point::new(14.0, 20.0), None));
        let path = scene.follow(HAMMER);
        assert_eq!(path.last(), Some(&Vec3::new(14.0, 0.0, 20.0)));
        path.len()
    });
    assert!(quadruple * 3 < normal && instant == 1, "{normal}, {quadruple} and {instant} frames");
}

#[test]
fn undo_puts_the_model_back() {
    let mut scene = Scene::settled("venus", &[], &FIRST);
    scene.give(Action::to(HAMMER, Verb::Move, Point::new(9.0, 26.0), None));
    scene.run_for(0.3);
    scene.play().take_back(Session::undo).unwrap();
    assert_eq!(scene.follow(HAMMER).last(), Some(&Vec3::new(14.0, 0.0, 30.0)));
}
