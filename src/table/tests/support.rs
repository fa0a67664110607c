//! Tokens, passengers and ground squadrons.

use super::{FIRST, Scene};
use crate::table::effects::sites::{lines_of_fire, wrecks};
use crate::table::motion::flight::Flight;
use crate::table::motion::tokens::TokenMarker;
use crate::table::{Unit, flat, world};
use bevy::prelude::*;
use farside_engine::game::{
    Action, Author, Family, Fate, Health, Order, Ruling, Session, Side, Table, TokenId, UnitId, Verb,
};
use farside_engine::geometry::Point;

const SAPPER: UnitId = UnitId(0);
const CARS: UnitId = UnitId(1);
const RIFLES: UnitId = UnitId(2);
const STORKS: UnitId = UnitId(3);
const SUITS: UnitId = UnitId(4);

const SCENARIO: &str = r#"Scenario(
    version: 1, name: "Test", ruleset: SteelRift, world: "venus", mission: "objectives",
    board: (tile: 6, rows: ["......", "......", "......", "......", "......", "......"]),
    objectives: [(name: "Middle", at: (18, 18))],
    deployment: Edges(West),
    sides: [
        (name: "A", units: [
            Hev(name: "Sapper", class: Medium, upgrades: ["mine-drone-carrier", "mine-director-drone"], at: (6, 30), facing: 90),
            Support(name: "Cars", kind: "assault-vehicles", at: (6, 18), models: [
                (kind: "aa"), (kind: "ifv", carries: ["rifle", "rifle", "rifle"]), (kind: "artillery"), (kind: "aa"),
            ]),
            Support(name: "Storks", kind: "las-wing-transport", at: (6, 6), models: [
                (kind: "suit-transport", carries: ["arc", "arc"]), (kind: "suit-transport", carries: ["arc", "arc"]),
                (kind: "suit-transport", carries: ["arc", "arc"]),
            ]),
        ]),
        (name: "B", units: [Hev(name: "Gunner", class: Medium, weapons: ["autocannon"], at: (30, 18), facing: 270)]),
    ],
)"#;

fn scene(dice: &[u8]) -> Scene {
    let mut scene = Scene::of(SCENARIO, "venus", &[], &[&FIRST, dice].concat());
    scene.watch(|_| None);
    scene
}

impl Scene {
    pub(super) fn table(&mut self) -> Table {
        self.play().session.game().table().clone()
    }

    fn tokens(&mut self) -> Vec<Vec3> {
        let world = self.0.world_mut();
        world.query_filtered::<&Transform, With<TokenMarker>>().iter(world).map(|place| place.translation).collect()
    }

    /// As an order is given, so that its events are played and not skipped.
    pub(super) fn play_ruling(&mut self, ruling: Ruling) {
        self.play().give(ruling.into(), Author::Human).unwrap();
        self.watch(|_| None);
    }

    pub(super) fn gunner(&mut self) -> UnitId {
        self.table().force(Side::Second).next().unwrap()
    }

    /// Gives back where the carrier is, and the path of the first passenger.
    fn muster(&mut self, passengers: UnitId, carrier: UnitId, seat: usize) -> (Point, Vec<Vec3>) {
        assert_eq!(self.leader(passengers), None, "passengers have no model while aboard");
        let from = self.table().base(carrier, seat).centre;
        let near = [(1.5, 0.0), (-1.5, 0.0), (0.0, 1.5), (0.0, -1.5)].map(|(x, y)| from + Point::new(x, y));
        let orders = near.map(|to| Action::to(passengers, Verb::Muster, to, None));
        let legal = orders.into_iter().find(|order| self.play().shown.check(&order.clone().into()).is_ok());
        self.give(legal.unwrap());
        (from, self.follow(passengers))
    }
}

#[test]
fn a_mine_drops_to_where_it_is_laid_and_goes_with_an_undo() {
    let mut scene = scene(&[]);
    scene.give(Action::at(SAPPER, Verb::LayMine, Point::new(9.0, 30.0)));
    let path = scene.watch(|scene| scene.tokens().pop());
    assert!(path[0].y > 1.0, "it starts at {}", path[0]);
    assert_eq!(scene.tokens(), [Vec3::new(9.0, 0.0, 30.0)]);
    scene.play().take_back(Session::undo).unwrap();
    scene.watch(|_| None);
    assert_eq!(scene.tokens(), []);
}

#[test]
fn a_shifted_mine_hops_to_its_new_place() {
    let mut scene = scene(&[]);
    scene.play_ruling(Ruling::AddMine { side: Side::First, at: Point::new(12.0, 30.0) });
    scene.give(Action::at(SAPPER, Verb::ShiftMine, Point::new(16.0, 30.0)));
    let path = scene.watch(|scene| scene.tokens().pop());
    assert!(path.windows(2).all(|step| step[0].distance(step[1]) < 0.5) && path.iter().any(|place| place.y > 0.5));
    assert_eq!(scene.tokens(), [Vec3::new(16.0, 0.0, 30.0)]);
}

#[test]
fn tokens_are_laid_out_once_after_a_cut_and_cleared_when_removed() {
    let mut scene = scene(&[]);
    for x in [14.0, 22.0] {
        scene.play().rule(Ruling::AddMine { side: Side::First, at: Point::new(x, 33.0) }).unwrap();
        scene.watch(|_| None);
    }
    assert_eq!(scene.tokens().len(), 2);
    scene.play_ruling(Ruling::RemoveToken(TokenId(0)));
    assert_eq!(scene.tokens(), [Vec3::new(22.0, 0.0, 33.0)]);
}

#[test]
fn a_squad_musters_on_foot_from_the_model_that_carried_it() {
    let mut scene = scene(&[]);
    let (from, path) = scene.muster(RIFLES, CARS, 1);
    assert!(flat(path[0]).distance(from).0 < 0.1 && path.iter().all(|place| place.y == 0.0));
    assert_eq!(path.last(), Some(&world(scene.table().piece(RIFLES).at(), 0.0)));
    let world = scene.0.world_mut();
    assert_eq!(world.query::<&Unit>().iter(world).filter(|unit| unit.id == RIFLES).count(), 3);
}

#[test]
fn a_squad_drops_from_a_carrier_that_flies() {
    let mut scene = scene(&[]);
    let (_, path) = scene.muster(SUITS, STORKS, 0);
    assert!(path[0].y > 2.0 && path.windows(2).all(|step| step[1].y <= step[0].y));
    assert_eq!(path.last(), Some(&world(scene.table().piece(SUITS).at(), 0.0)));
}

#[test]
fn infantry_gives_way_on_foot() {
    let mut scene = scene(&[]);
    scene.muster(SUITS, STORKS, 0);
    scene.play().rule(Ruling::Place { unit: SUITS, model: None, to: Point::new(12.0, 30.0) }).unwrap();
    let gunner = scene.gunner();
    while scene.play().session.game().decision().is_some_and(|decision| decision.unit == Some(SUITS)) {
        scene.give(Action::plain(SUITS, Verb::Done));
    }
    scene.give(Action::plain(gunner, Verb::Done));
    scene.give(Action::to(SAPPER, Verb::Move, Point::new(12.0, 30.0), None));
    let path = scene.watch(|scene| {
        let (entity, place) = scene.leader(SUITS)?;
        assert!(!scene.0.world().entity(entity).contains::<Flight>());
        Some(place)
    });
    assert_eq!(path.last(), Some(&world(scene.table().piece(SUITS).at(), 0.0)));
    assert!(path[0].distance(path[path.len() - 1]) > 1.0);
}

#[test]
fn shots_leave_the_models_that_have_the_weapon_and_a_passengers_leave_its_carrier() {
    let table = scene(&[]).table();
    let muzzles = |unit, family| -> Vec<Vec2> {
        lines_of_fire(&table, unit, family, &[Vec3::ZERO]).into_iter().map(|(from, _)| from.xz()).collect()
    };
    let car = |model| world(table.base(CARS, model).centre, 0.0).xz();
    assert_eq!(muzzles(CARS, Family::Rotary), [car(0), car(3)]);
    assert_eq!(muzzles(CARS, Family::Artillery), [car(2)]);
    assert_eq!(muzzles(RIFLES, Family::Rifle), [car(1); 3]);
}

#[test]
fn only_a_model_shot_on_the_ground_leaves_a_wreck() {
    // Every Defence die fails.
    let mut scene = scene(&[1; 20]);
    let gunner = scene.gunner();
    scene.play_ruling(Ruling::SetHealth { unit: CARS, model: 0, health: Health::default() });
    scene.play_ruling(Ruling::SetHealth { unit: CARS, model: 1, health: Health { armor: 0, structure: 1 } });
    scene.play_ruling(Ruling::Place { unit: CARS, model: Some(1), to: Point::new(9.0, 18.0) });
    scene.give(Action::plain(SAPPER, Verb::Done));
    scene.give(Action::against(gunner, Verb::Engage, CARS));
    // The squadron holds its fire, if it is asked.
    scene.play().give(Order::Decline, Author::Human).ok();
    let table = scene.table();
    assert_eq!(table.piece(RIFLES).models[0].fate, Some(Fate::Trapped));
    assert_eq!(wrecks(&table).collect::<Vec<_>>(), [Unit { id: CARS, model: 1 }]);
}
