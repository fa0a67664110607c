//! The three gravity rules.

use super::kinds::Kind;
use crate::support::*;
use farside_engine::game::{UnitId, Verb};

/// Move, Jump with jets and Jump without, Light first; then a LAS-Wing's speed, if it can be fielded.
type Row = ([f64; 4], [f64; 4], Option<[f64; 4]>, Option<f64>);

const HEAVY: Row = ([11.0, 9.0, 7.0, 5.0], [5.0, 4.0, 3.0, 2.0], None, Some(6.0));
const STANDARD: Row = ([12.0, 10.0, 8.0, 6.0], [10.0, 8.0, 6.0, 4.0], None, Some(12.0));
const LOW: Row = ([12.0, 10.0, 8.0, 6.0], [12.0, 10.0, 8.0, 6.0], Some([6.0, 5.0, 4.0, 3.0]), Some(14.0));
const VERY_LOW: Row = ([12.0, 10.0, 8.0, 6.0], [14.0, 12.0, 10.0, 8.0], Some([7.0, 6.0, 5.0, 4.0]), Some(16.0));

fn row(conditions: impl Fn(Setup) -> Setup) -> Row {
    let allowance = |unit: Unit, verb| {
        let game = conditions(alone(unit)).load().ok()?;
        Some(game.allowance(UnitId(0), verb)?.value)
    };
    let without_jets = CLASSES.map(|class| allowance(attacker(class, &[]), Verb::Jump));
    (
        CLASSES.map(|class| allowance(attacker(class, &[]), Verb::Move).unwrap()),
        CLASSES.map(|class| allowance(attacker(class, &[]).jets(), Verb::Jump).unwrap()),
        without_jets.iter().any(Option::is_some).then(|| without_jets.map(Option::unwrap)),
        allowance(strike_wings("A"), Verb::Move),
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
        assert_eq!(row(|setup| setup.gravity(g)), expected, "{g} g");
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
        assert_eq!(row(|setup| setup.world(world)), (moves, jumps, without_jets, flight), "{world}");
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
    let play = alone(medium("A", 18.0, 24.0)).written("modifiers: [(quantity: Move, change: Subtract(20))]").start();
    assert_eq!(play.allowance("A", Verb::Move), Some(1.0));
}

#[test]
fn a_distance_names_the_rule_that_changed_it_and_the_rule_can_be_switched_off() {
    let setup = alone(medium("A", 18.0, 24.0).jets()).world("titan");
    let play = setup.start();
    assert_eq!(play.game.allowance(play.id("A"), Verb::Jump).unwrap().working(), "8 base + 4 very-low-gravity");
    assert_eq!(setup.without("very-low-gravity").start().allowance("A", Verb::Jump), Some(8.0));
}

#[test]
fn each_can_be_switched_off() {
    for (g, rule) in [(2.0, "heavy-gravity"), (0.5, "low-gravity"), (0.2, "very-low-gravity")] {
        assert_eq!(row(|setup| setup.gravity(g).without(rule)), STANDARD, "{rule}");
        let mut play = alone(medium("A", 18.0, 24.0).jets()).gravity(g).start();
        play.go("A", Verb::Jump, 18.0, 21.0);
        assert_says(play.log(), rule);
    }
}

/// In heavy, standard, low and very low gravity.
fn in_each_band(setup: Setup, name: &str, verb: Verb) -> [Option<f64>; 4] {
    [1.31, 1.0, 0.699, 0.349].map(|g| setup.clone().gravity(g).start().allowance(name, verb))
}

#[test]
fn heavy_gravity_slows_every_ground_unit_by_one_and_only_very_low_lets_infantry_jump() {
    use Kind::*;
    for (kind, speed) in [(LightVehicles, 8.0), (AssaultVehicles, 8.0), (Tank, 6.0), (Infantry, 3.0), (Suits, 4.0)] {
        let moves = in_each_band(kind.setup(), kind.name(), Verb::Move);
        assert_eq!(moves, [speed - 1.0, speed, speed, speed].map(Some), "{kind:?}");
        let hop = matches!(kind, Infantry | Suits).then_some(1.0);
        assert_eq!(in_each_band(kind.setup(), kind.name(), Verb::Jump), [None, None, None, hop], "{kind:?}");
    }
    for (kind, verb) in [(Bunker, Verb::Move), (Bunker, Verb::Jump), (Wings, Verb::Jump)] {
        assert_eq!(in_each_band(kind.setup(), kind.name(), verb), [None; 4], "{kind:?}");
    }
}

fn launched() -> Setup {
    alone(Kind::UltraLights.unit().at(18.0, 24.0).with("pod: \"launch-gear\""))
}

#[test]
fn ultra_lights_count_as_hevs_with_launch_gear_for_jets() {
    assert_eq!(in_each_band(launched(), "A", Verb::Move), [5.0, 6.0, 6.0, 6.0].map(Some));
    assert_eq!(in_each_band(launched(), "A", Verb::Jump), [4.0, 8.0, 10.0, 12.0].map(Some));
    let rockets = alone(Kind::UltraLights.unit().at(18.0, 24.0).with("pod: \"cluster-rockets\""));
    assert_eq!(in_each_band(rockets, "A", Verb::Jump), [None, None, Some(5.0), Some(6.0)]);
}

#[test]
fn heavy_gravity_slows_other_kinds_of_move_but_not_a_dash() {
    let upgrades = ["nitro-boost", "multi-limbed", "directional-thruster"];
    let play = alone(attacker("Medium", &[]).upgrades(&upgrades)).gravity(2.0).start();
    assert_eq!(
        [Verb::Boost, Verb::Hunker, Verb::Dash].map(|verb| play.allowance("A", verb)),
        [13.0, 7.0, 2.0].map(Some)
    );
}

#[test]
fn a_jump_never_lengthens_as_gravity_rises() {
    let jets = CLASSES
        .into_iter()
        .flat_map(|class| [0, 3].map(|lost| (alone(attacker(class, &[]).jets().worn(0, lost)), "A")));
    let others = Kind::ALL.map(|kind| (kind.setup(), kind.name()));
    let mut gravities: Vec<f64> = (1..=30).map(|tenths| f64::from(tenths) / 10.0).collect();
    gravities.extend([0.0001, 0.0999, 0.3499, 0.35, 0.6999, 1.3001, 100.0]);
    gravities.sort_by(f64::total_cmp);
    for (index, (setup, name)) in jets.chain(others).chain([(launched(), "A")]).enumerate() {
        let jumps: Vec<_> =
            gravities.iter().map(|g| setup.clone().gravity(*g).start().allowance(name, Verb::Jump)).collect();
        assert!(jumps.is_sorted_by(|lighter, heavier| lighter >= heavier), "unit {index}: {jumps:?}");
    }
}
