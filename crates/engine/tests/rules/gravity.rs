//! The three gravity rules.

use crate::support::*;
use farside_engine::game::{Game, UnitId, Verb};

/// Move, Jump with jets and Jump without, Light first; then a LAS-Wing's speed, if it can be fielded.
type Row = ([f64; 4], [f64; 4], Option<[f64; 4]>, Option<f64>);

const HEAVY: Row = ([11.0, 9.0, 7.0, 5.0], [5.0, 4.0, 3.0, 2.0], None, Some(6.0));
const STANDARD: Row = ([12.0, 10.0, 8.0, 6.0], [10.0, 8.0, 6.0, 4.0], None, Some(12.0));
const LOW: Row = ([12.0, 10.0, 8.0, 6.0], [12.0, 10.0, 8.0, 6.0], Some([6.0, 5.0, 4.0, 3.0]), Some(14.0));
const VERY_LOW: Row = ([12.0, 10.0, 8.0, 6.0], [14.0, 12.0, 10.0, 8.0], Some([7.0, 6.0, 5.0, 4.0]), Some(16.0));

fn row(world: &str) -> Row {
    let allowance = |unit: Unit, verb| alone(unit).world(world).start().allowance("A", verb);
    let flight = |game: Game| Some(game.allowance(UnitId(0), Verb::Move)?.value);
    let without_jets = CLASSES.map(|class| allowance(attacker(class, &[]), Verb::Jump));
    (
        CLASSES.map(|class| allowance(attacker(class, &[]), Verb::Move).unwrap()),
        CLASSES.map(|class| allowance(attacker(class, &[]).jets(), Verb::Jump).unwrap()),
        without_jets.iter().any(Option::is_some).then(|| without_jets.map(Option::unwrap)),
        alone(strike_wings("A").at(18.0, 24.0)).world(world).load().ok().and_then(flight),
    )
}

#[test]
fn each_band_holds_on_both_sides_of_its_thresholds() {
    let bands = [
        (1.31, HEAVY),
        (1.3, STANDARD),
        (0.7, STANDARD),
        (0.699, LOW),
        (0.35, LOW),
        (0.349, VERY_LOW),
        (0.05, VERY_LOW),
    ];
    for (g, expected) in bands {
        let world = scratch(&format!("g{g}.ron"), format!(r#"World(version: 1, id: "w", name: "W", gravity: {g})"#));
        assert_eq!(row(world.to_str().unwrap()), expected, "{g} g");
    }
}

#[test]
fn each_shipped_world_is_in_its_band() {
    let worlds = [
        ("jupiter", HEAVY, Some(6.0)),
        ("earth", STANDARD, Some(12.0)),
        ("venus", STANDARD, Some(12.0)),
        ("mars", LOW, Some(10.0)),
        ("luna", VERY_LOW, None),
        ("titan", VERY_LOW, Some(18.0)),
    ];
    for (world, (moves, jumps, without_jets, _), flight) in worlds {
        assert_eq!(row(world), (moves, jumps, without_jets, flight), "{world}");
    }
}

#[test]
fn a_jump_without_jets_is_an_order_like_any_other() {
    let play = alone(medium("A", 18.0, 24.0)).world("mars").start();
    assert!(play.can_go("A", Verb::Jump, 18.0, 19.0) && !play.can_go("A", Verb::Jump, 18.0, 18.9));
}

#[test]
fn gravity_comes_before_critical_damage() {
    let play = alone(medium("A", 18.0, 24.0).jets().worn(0, 2)).world("jupiter").start();
    assert_eq!(play.allowance("A", Verb::Jump), Some(8.0 / 2.0 - 1.0));
}

#[test]
fn a_mobile_unit_keeps_at_least_one_inch() {
    let rule =
        r#"Rule(version: 1, id: "tar", name: "Tar", text: "", modifiers: [(quantity: Move, change: Subtract(20))])"#;
    let play = alone(medium("A", 18.0, 24.0)).rule(scratch("tar.ron", rule).to_str().unwrap()).start();
    assert_eq!(play.allowance("A", Verb::Move), Some(1.0));
}

#[test]
fn a_distance_names_the_rule_that_changed_it_and_the_rule_can_be_switched_off() {
    let setup = alone(medium("A", 18.0, 24.0).jets()).world("titan");
    let play = setup.start();
    assert_eq!(play.game.allowance(play.id("A"), Verb::Jump).unwrap().working(), "8 base + 4 very-low-gravity");
    assert_eq!(setup.without("very-low-gravity").start().allowance("A", Verb::Jump), Some(8.0));
}
