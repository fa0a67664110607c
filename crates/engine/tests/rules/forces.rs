//! The figures of classes and equipment, and what makes a unit legal.

use crate::support::*;
use farside_engine::files::catalog;
use farside_engine::game::Verb;
use farside_engine::steel_rift::Class;

#[test]
fn each_class_has_its_figures() {
    let figures = [
        (20.0, (6, 4), [12.0, 10.0, 3.0, 3.0], (1.6, 1.8)),
        (30.0, (8, 6), [10.0, 8.0, 4.0, 4.0], (2.0, 2.2)),
        (40.0, (10, 8), [8.0, 6.0, 5.0, 5.0], (2.4, 2.6)),
        (50.0, (12, 10), [6.0, 4.0, 6.0, 6.0], (2.8, 3.0)),
    ];
    for (class, (tons, health, move_jump_defence_smash, size)) in CLASSES.into_iter().zip(figures) {
        let play = alone(attacker(class, &[]).jets()).start();
        let miniature = play.game.table().miniature(play.id("A"));
        let stats: Vec<f64> = play.game.card(play.id("A")).stats.iter().map(|stat| stat.figure.value).collect();
        assert_eq!((miniature.cost(), play.health("A")), (tons, health), "{class}");
        assert_eq!(stats, move_jump_defence_smash, "{class}");
        assert_eq!((miniature.radius.0 * 2.0, miniature.height.0), size, "{class}");
    }
    let room = Class::ALL.map(|class| (catalog().classes[class].free_tons, catalog().classes[class].slots));
    assert_eq!(room, [(10, 4), (16, 5), (22, 6), (28, 7)]);
}

fn faults(unit: Unit) -> String {
    alone(unit).problems()
}

#[test]
fn equipment_may_fill_the_free_tons_but_not_pass_them() {
    let ten_tons = attacker("Light", &["plasma-blade", "autocannon", "laser"]);
    assert_eq!(faults(ten_tons.clone()), "");
    assert_says(faults(ten_tons.upgrades(&["extra-plating"])), "11 tons");
}

#[test]
fn each_further_copy_of_a_weapon_costs_half_as_much_again_rounded_down() {
    assert_says(faults(attacker("Light", &["autocannon"; 3])), "13 tons"); // 3 + 4 + 6
}

#[test]
fn reinforcing_costs_two_tons_for_two_points_and_stripping_gives_them_back() {
    let ten_tons = attacker("Light", &["plasma-blade", "autocannon", "laser"]);
    assert_says(faults(ten_tons.clone().with("armor: Reinforced")), "12 tons");
    assert_eq!(alone(ten_tons.with("armor: Reinforced, structure: Stripped")).start().health("A"), (8, 2));
}

#[test]
fn bulky_takes_two_slots_and_compact_and_armour_take_none() {
    let four_slots = attacker("Light", &["impact-hammer", "submunitions", "basic-melee-weapon"]);
    assert_eq!(faults(four_slots.clone().upgrades(&["haptic-suit", "extra-plating"])), "");
    assert_says(faults(four_slots.upgrades(&["heavy-reactor"])), "5 slots");
}

#[test]
fn one_compact_upgrade_and_one_armour_package_but_two_on_an_ultra_heavy() {
    assert_says(faults(attacker("Heavy", &[]).upgrades(&["haptic-suit", "neural-input"])), "2 Compact");
    assert_says(faults(attacker("Heavy", &[]).upgrades(&["extra-plating", "reactive-armor"])), "2 armour packages");
    let plated = attacker("UltraHeavy", &[]).upgrades(&["extra-plating", "heavy-plating"]);
    assert_eq!(alone(plated).start().health("A"), (12 + 2 + 4, 10));
}

#[test]
fn some_equipment_is_for_one_class_only() {
    assert_says(faults(attacker("Medium", &["arc-gun"])), "cannot take `arc-gun`");
    assert_says(faults(attacker("Heavy", &[]).upgrades(&["heavy-plating"])), "cannot take");
    assert_says(faults(attacker("Medium", &[]).upgrades(&["redundant-internals"])), "cannot take");
}

#[test]
fn a_las_wing_takes_one_gun_and_one_kind_of_ordnance() {
    assert_says(faults(wings("A", ["autocannon", "rotary-cannon"])), "ag-missiles or barrage-rockets");
}

#[test]
fn a_worn_unit_starts_damaged_but_never_dead() {
    let play = alone(attacker("Medium", &[]).worn(8, 2)).start();
    assert_eq!((play.health("A"), play.allowance("A", Verb::Move)), ((0, 4), Some(9.0)));
    assert_says(faults(attacker("Medium", &[]).worn(0, 6)), "worn");
}

#[test]
fn a_scenario_cannot_start_a_unit_on_another() {
    assert_says(duel(medium("A", 18.0, 18.0), medium("B", 18.0, 19.0)).problems(), "A is in the way");
    assert_says(duel(strike_wings("A").at(18.0, 18.0), medium("B", 18.0, 18.0)).problems(), "A is in the way");
}
