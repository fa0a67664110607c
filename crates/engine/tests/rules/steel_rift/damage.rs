//! Armor, Structure and critical damage.

use crate::support::*;
use farside_engine::game::{Event, Question, Verb};

/// Three dice with no trait that rolls.
fn under_fire(unit: Unit, faces: &[u8]) -> Play {
    let mut play = duel(attacker("Medium", &["submunitions"]), unit).start();
    play.engage("A", "B", faces);
    play
}

#[test]
fn damage_takes_armor_then_structure_and_none_left_destroys() {
    assert_eq!(under_fire(target("Medium").worn(7, 0), &[1, 1, 1]).health("B"), (0, 4));
    assert_eq!(under_fire(target("Medium").worn(8, 3), &[1, 1, 6]).health("B"), (0, 1));
    assert!(!under_fire(target("Medium").worn(8, 3), &[1, 1, 1]).alive("B"));
}

#[test]
fn a_light_loses_one_more_structure_for_each_five_up_without_chaining() {
    assert_eq!(under_fire(target("Light").worn(5, 0), &[1, 1, 1, 5, 4]).health("B"), (0, 1));
}

#[test]
fn redundant_internals_spare_a_light_that_roll() {
    let light = target("Light").worn(5, 0).upgrades(&["redundant-internals"]);
    assert_eq!(under_fire(light, &[1, 1, 1]).health("B"), (0, 2));
}

#[test]
fn an_ultra_heavy_cancels_a_structure_point_on_each_five_up() {
    assert_eq!(under_fire(target("UltraHeavy").worn(11, 0), &[1, 1, 1, 5, 4]).health("B"), (0, 9));
}

#[test]
fn critical_damage_adds_up_at_the_points_in_the_table() {
    const NEVER: u8 = u8::MAX;
    let rows = [
        ("Light", "Stripped", 2, [1, NEVER, NEVER]),
        ("Light", "Standard", 4, [1, 2, 3]),
        ("Medium", "Standard", 6, [2, 4, 5]),
        ("Heavy", "Standard", 8, [2, 4, 6]),
        ("UltraHeavy", "Standard", 10, [3, 6, 8]),
        ("UltraHeavy", "Reinforced", 12, [3, 6, 9]),
    ];
    for (class, plating, structure, steps) in rows {
        let figures = |lost| {
            let unit = attacker(class, &["autocannon"]).jets().with(&format!("structure: {plating}")).worn(0, lost);
            let play = duel(unit, target("Medium")).start();
            let [walk, jump] = [Verb::Move, Verb::Jump].map(|verb| play.allowance("A", verb).unwrap() as u8);
            [walk, jump, play.shots(Verb::Engage)[0].0, play.game.orders_left(play.id("A")) as u8]
        };
        let [walk, jump, damage, _] = figures(0);
        for lost in 1..structure {
            let [slowed, weakened, crippled] = steps.map(|step| u8::from(lost >= step));
            let expected = [walk - slowed, jump - slowed, damage - weakened, 2 - crippled];
            assert_eq!(figures(lost), expected, "{lost} lost of {structure}");
        }
    }
}

#[test]
fn critical_damage_leaves_a_weapon_at_least_one_before_modifiers() {
    let play = duel(attacker("Medium", &["rail-gun"]).worn(0, 4), target("Medium").facing(0.0)).start();
    assert_eq!(play.shots(Verb::Engage), [(1 + 2, 4)]);
}

#[test]
fn the_last_critical_ends_an_activation_after_one_order() {
    let mut play = alone(medium("A", 18.0, 24.0).worn(0, 5)).start();
    play.go("A", Verb::Move, 18.0, 22.0);
    assert_eq!(play.question(), Some(Question::Activate));
}

#[test]
fn each_new_critical_is_logged_once() {
    let play = under_fire(target("Medium").worn(8, 2), &[1, 1, 1]);
    assert_eq!(play.events().filter(|event| matches!(event, Event::CriticalDamage { .. })).count(), 2);
}
