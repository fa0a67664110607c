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
        assert_eq!((miniature.tons(), play.health("A")), (tons, health), "{class}");
        assert_eq!(stats, move_jump_defence_smash, "{class}");
        assert_eq!((miniature.radius.0 * 2.0, miniature.height.0), size, "{class}");
    }
    let room = Class::ALL.map(|class| (catalog().classes[class].free_tons, catalog().classes[class].slots));
    assert_eq!(room, [(10, 4), (16, 5), (22, 6), (28, 7)]);
}

#[test]
fn each_weapon_has_its_figures() {
    const NONE: [u8; 4] = [0; 4];
    // Damage or Melee, AP, cost, and the other traits.
    let figures = [
        ("aa-cannon", [5, 8, 11, 13], NONE, [3, 5, 6, 8], "Anti-Air, Flak, Light, Short 24"),
        ("arc-gun", [6; 4], NONE, [2; 4], "Light, Short 6, Stagger"),
        ("autocannon", [3, 4, 5, 6], NONE, [3, 4, 5, 6], "Kinetic"),
        ("cluster-rockets", [4, 8, 11, 15], NONE, [2, 4, 6, 8], "Blast 3, Light, Limited 2"),
        ("laser", [2; 4], [1, 1, 2, 3], [3, 4, 6, 7], "AP 1, Draining"),
        ("particle-cannon", [2, 4, 6, 8], NONE, [2, 3, 5, 6], "Short 18, Draining, Disruptive"),
        ("pulse-salvo", [2, 4, 6, 8], NONE, [2, 3, 4, 5], "Limited 2, Disruptive"),
        ("rail-gun", [1; 4], [1, 1, 2, 3], [2, 2, 4, 5], "AP 1, Kinetic"),
        ("rocket-pack", [2, 4, 5, 7], NONE, [2, 3, 4, 5], "Blast 3, Limited 3"),
        ("rotary-cannon", [6, 9, 12, 15], NONE, [2, 4, 6, 8], "Short 12, Light"),
        ("shot-cannon", [6, 9, 11, 13], NONE, [2, 4, 5, 6], "Short 6, Light, Frag"),
        ("submunitions", [2, 3, 4, 5], NONE, [1, 2, 3, 4], "Short 6, Flak"),
        ("basic-melee-weapon", [1, 1, 2, 2], NONE, [1, 2, 3, 4], "Melee 1"),
        ("demolition-cutter", [1, 1, 2, 2], [1, 2, 2, 3], [2, 3, 4, 5], "Melee 1, AP 1"),
        ("impact-hammer", [2, 2, 3, 3], NONE, [3, 4, 5, 6], "Melee 2, Bulky, Concussive 4"),
        ("plasma-blade", [2, 2, 3, 3], [1, 2, 2, 3], [4, 5, 6, 7], "Melee 2, AP 1, Disruptive"),
    ];
    assert_eq!(catalog().weapons.len(), figures.len());
    for (id, dice, ap, cost, traits_on_a_light) in figures {
        let entry = catalog().weapons.iter().find(|entry| entry.id.as_str() == id).expect(id);
        assert_eq!(Class::ALL.map(|class| entry.damage[class] + entry.melee[class]), dice, "{id}");
        assert_eq!(Class::ALL.map(|class| entry.ap[class]), ap, "{id}");
        assert_eq!(Class::ALL.map(|class| entry.cost[class]), cost, "{id}");
        let play = alone(attacker("Light", &[id])).start();
        let traits = play.game.card(play.id("A")).weapons.remove(0).traits;
        assert_eq!(traits.into_iter().map(|(name, _)| name).collect::<Vec<_>>().join(", "), traits_on_a_light);
    }
}

#[test]
fn each_upgrade_has_its_cost() {
    let costs = [
        ("electronic-countermeasures", [2, 2, 1, 1]),
        ("haptic-suit", [2, 2, 1, 1]),
        ("heavy-reactor", [1, 1, 2, 2]),
        ("jump-jets", [3, 3, 2, 2]),
        ("neural-input", [2, 2, 1, 1]),
        ("optic-camouflage", [5, 4, 3, 2]),
        ("extra-plating", [1; 4]),
        ("heavy-plating", [2; 4]),
        ("reactive-armor", [1; 4]),
        ("redundant-internals", [1; 4]),
    ];
    let shipped = catalog().upgrades.iter().map(|entry| (entry.id.as_str(), Class::ALL.map(|class| entry.cost[class])));
    assert_eq!(shipped.collect::<Vec<_>>(), costs);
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
