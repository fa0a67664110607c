//! Zones, falls, trampling and the drop-harness.

use super::*;
use farside_engine::board::SceneryLook;

/// It hits without a roll, and does `damage` to Armour 15 on a 3 or a 4.
fn gun(damage: u8) -> String {
    format!("-, 360, inf/24, 1, -, E12, Dev-{damage} (All)")
}

fn aim(play: &mut Play, zone: Part, faces: &[u8]) {
    let attack = Attack { zone: Some(zone), ..Attack::on(play.id("B")) };
    play.order(Action { unit: play.id("A"), verb: Verb::Shoot, aim: Aim::Target(attack) }, faces);
}

/// Hull, Legs and Weapons.
fn zones(play: &Play, unit: &str) -> Vec<u8> {
    play.game.card(play.id(unit)).gauges.iter().map(|gauge| gauge.left).collect()
}

/// Two guns of 4 damage empty its Legs and then its weakest zone.
fn felled(near: Squad, faces: &[u8]) -> Play {
    let mut play = city(&[gunner(&gun(4)).gun(&gun(4))], &[behemoth("B").at(24.0, 20.0), near, far()]).begin(&[]);
    aim(&mut play, Part::Legs, &[&[3, 3], faces].concat());
    assert!(!play.alive("B"));
    play
}

fn caller(enemies: &[Squad]) -> Setup {
    let own = [infantry("A").at(24.0, 30.0), behemoth("Giant").with("harness: true")];
    city(&own, &[enemies, &[far()]].concat()).mission("bunker-assault").objective(8.0, 8.0)
}

fn call(play: &Play, y: f64) -> Action {
    Action::at(play.id("A"), Verb::Harness, Point::new(24.0, y))
}

#[test]
fn the_attacker_picks_the_zone() {
    let mut play = range(&gun(1), behemoth("B")).begin(&[]);
    aim(&mut play, Part::Weapons, &[3]);
    assert_eq!(zones(&play, "B"), [3, 4, 3]);
}

#[test]
fn each_threshold_cripples_once_and_takes_a_dp_from_another_zone() {
    for (damage, left, speed) in [(2, [2, 2, 4], 4.0), (4, [1, 0, 4], 2.0)] {
        let mut play = range(&gun(damage), behemoth("B")).begin(&[]);
        aim(&mut play, Part::Legs, &[3]);
        assert_eq!((zones(&play, "B"), play.allowance("B", Verb::Move)), (left.to_vec(), Some(speed)));
    }
}

#[test]
fn a_crippled_hull_loses_armour() {
    let mut play = range(&gun(3), behemoth("B")).begin(&[]);
    aim(&mut play, Part::Hull, &[3]);
    play.next_round(&[], &[]);
    aim(&mut play, Part::Legs, &[1]);
    assert_eq!(play.fired()[0].3, 12);
}

#[test]
fn a_structural_weapon_cannot_be_crippled() {
    let mut play = range(&gun(4), behemoth("B").gun("-, 360, inf/inf, 1, 3+, E9, Structural").gun(RIFLE)).begin(&[]);
    aim(&mut play, Part::Weapons, &[3]);
    play.done("A");
    play.shoot("B", "A", &[1]);
    assert_eq!(play.fired()[0].2, 9);
}

#[test]
fn range_is_measured_to_its_spread_and_its_passive_save_works_at_any_energy() {
    let shielded = || behemoth("B").text("cm", "P4+");
    assert_says(range("-, 360, 7/7, 1, -, E13", shielded()).begin(&[]).why_no_shot("A", "B"), "out of range");
    let mut play = range("-, 360, 9/9, 1, -, E13", shielded()).begin(&[]);
    play.shoot("A", "B", &[2, 4]);
    assert_eq!(play.dp("B"), [11]);
}

#[test]
fn it_is_never_hull_down_and_templates_ignore_it() {
    let walled = range(RIFLE, behemoth("B")).piece("Hulk", (24.0, 27.0), "shape: Oblong(12, 0.4), height: 3");
    assert_eq!(walled.begin(&[]).needs().0, 3);
    let enemies = [hulk().at(24.0, 24.0), behemoth("Giant").at(27.0, 24.0)];
    city(&[gunner("-, 360, inf/24, 1, 3+, E12, Area")], &enemies).begin(&[]).shoot("A", "B", &[3, 1]);
}

#[test]
fn two_empty_zones_fell_it_on_all_around_and_leave_a_wreck() {
    let play = felled(tank("Near").stat("dp", 9).at(28.0, 20.0), &[2, 3, 3]);
    assert_eq!(play.dp("Near"), [7]);
    assert_eq!(play.game.table().board().scenery()[0].look, SceneryLook::Hulk);
}

#[test]
fn on_a_one_it_blows_up_and_removes_everything_near() {
    let play = felled(tank("Near").stat("dp", 9).at(28.0, 20.0), &[1, 2]);
    assert_eq!((play.alive("Near"), play.alive("A"), play.game.table().board().scenery().len()), (false, true, 0));
}

#[test]
fn it_tramples_ground_squads_of_either_side_within_its_spread() {
    let own = [behemoth("A").at(24.0, 34.0), tank("Mate").stat("dp", 9).at(26.0, 29.0)];
    let mut play = city(&own, &[aircraft("Over").at(22.0, 29.0), far()]).begin(&[]);
    play.order(play.to("A", Verb::Move, 24.0, 29.0), &[3, 3, 3]);
    assert_eq!((play.dp("Mate"), play.alive("Over")), (vec![7], true));
}

#[test]
fn it_steps_over_low_scenery_and_wades_through_tall_at_a_cost_for_each_hit_that_fails() {
    let walk = |height: u8, faces: &[u8]| {
        let wall = format!("shape: Oblong(30, 0.4), height: {height}, armour: 14, dp: 20");
        let mut play =
            city(&[behemoth("A").at(24.0, 34.0)], &[far()]).piece("Building", (24.0, 31.0), &wall).begin(&[]);
        play.order(play.to("A", Verb::Move, 24.0, 28.0), faces);
        (play.wear().0, zones(&play, "A"))
    };
    assert_eq!(walk(3, &[]), (0, vec![3, 4, 4]));
    assert_eq!(walk(4, &[3, 4, 3, 3]), (1, vec![3, 3, 4]));
}

#[test]
fn infantry_call_it_down_within_six_and_it_cannot_act_that_round() {
    let mut play = caller(&[]).begin(&[]);
    assert_says(play.refusal(play.to("Giant", Verb::Move, 24.0, 44.0)), "called down");
    assert_says(play.refusal(call(&play, 23.0)), "out of range");
    play.order(call(&play, 24.0), &[]);
    assert_near(play.at("Giant"), 24.0, 24.0);
    assert!(play.has("A", Status::Activated) && play.has("Giant", Status::Activated));
}

#[test]
fn it_lands_with_2d3_hits_and_each_low_die_for_the_conditions_costs_a_dp() {
    let mut play = caller(&[hulk().at(24.0, 23.0)]).begin(&[]);
    // Two E12 hits; 2 dice for an enemy near and 1 for a unit under it; and the zone.
    play.order(call(&play, 24.0), &[1, 1, 2, 1, 2, 3, 6, 5]);
    assert_eq!((play.dp("B"), zones(&play, "Giant")), (vec![19], vec![3, 4, 3]));
    assert!(play.at("B").distance(play.at("Giant")).0 >= 2.8 - 1e-6, "they are nudged apart");
}

#[test]
fn each_landing_condition_has_its_own_number_of_dice() {
    let lands = |setup: Setup, dice: usize| {
        let mut play = setup.begin(&[]);
        play.order(call(&play, 24.0), &vec![3; dice]);
    };
    lands(caller(&[]).piece("Rock", (24.0, 24.0), "shape: Round(2), height: 2"), 5);
    lands(caller(&[]).piece("Park", (24.0, 24.0), "shape: Round(4), height: 0.5"), 2);
    lands(caller(&[tank("Flak").gun("-, 360, 36/12, 1, 3+, E7, AA-1").at(34.0, 24.0)]), 1);
    lands(caller(&[tank("Flak").gun("-, 360, 36/6, 1, 3+, E7, AA-1").at(34.0, 24.0)]), 0);
}
