//! Dropzone Commander's hazards, as Steel Rift reads them.

use crate::support::*;
use farside_engine::RulesetId::{Dropzone, SteelRift};
use farside_engine::files::load_rule;
use farside_engine::game::{Event, Fate};

/// A hazard that does one harm to everything on the table as the game opens.
fn suffering(unit: Unit, who: &str, harm: &str) -> Setup {
    alone(unit).written(&format!(
        "hazard: (marker: \"Blow\", shape: Circle(radius: 1), place: At([(18, 18)]), \
         schedule: [(when: StartOfRound, rounds: [1], steps: [Place, Strike, Remove])], \
         effects: [(who: [{who}], what: {harm})], buildings: [Hit(energy: 20)])"
    ))
}

fn pools(play: &Play) -> Vec<u8> {
    play.attacks_on("A").into_iter().map(|(pool, _)| pool).collect()
}

#[test]
fn a_hit_is_an_attack_with_its_energy_less_six_and_at_least_one_die_times_any_devastator() {
    for (hit, pool) in [("10", 4), ("7", 1), ("3", 1), ("11, devastator: 2", 10), ("4, devastator: 3", 3)] {
        let setup = suffering(medium("A", 18.0, 18.0), "", &format!("Hit(energy: {hit})"));
        assert_eq!(pools(&setup.start_rolling(&vec![6; pool])), [pool as u8], "{hit}");
    }
}

#[test]
fn each_of_several_hits_is_an_attack_of_its_own() {
    let setup = suffering(medium("A", 18.0, 18.0), "", "Hit(energy: 8, times: \"d3\")");
    let play = setup.start_rolling(&[5, 1, 6, 6, 6, 1, 1]);
    assert_eq!((pools(&play), play.lost("A")), (vec![2, 2, 2], 3));
}

#[test]
fn armour_nine_or_less_is_infantry_and_light_vehicles() {
    let lost = |unit: Unit| {
        let play = suffering(unit.at(18.0, 18.0), "Is(LightlyArmored)", "Destroy").start();
        play.events().filter(|event| matches!(event, Event::Destroyed { .. })).count()
    };
    let units = [
        stock_asset("A", "light-vehicles"),
        stock_asset("A", "assault-vehicles"),
        strike_wings("A"),
        hev("A", "Light"),
    ];
    assert_eq!(units.map(lost), [1, 0, 0, 0]);
}

#[test]
fn an_aircraft_is_a_flying_unit() {
    let struck = |unit: Unit| suffering(unit.at(18.0, 18.0), "Is(Aircraft)", "Structure(\"1\")").start().lost("A") > 0;
    assert_eq!([strike_wings("A"), hev("A", "Light")].map(struck), [true, false]);
}

#[test]
fn a_building_takes_nothing() {
    let setup = suffering(medium("A", 30.0, 30.0), "", "Stagger").scenery("Blocking", (18.0, 18.0), "Round(3)", 3.0);
    assert_eq!(setup.start().game.table().board(), setup.game().table().board());
}

#[test]
fn in_a_storm_each_las_wing_tests_as_an_ordinary_aircraft_and_is_removed_if_it_fails() {
    let setup = alone(strike_wings("A").at(18.0, 18.0)).rule("storms");
    assert_eq!(setup.start_rolling(&[2]).models("A").len(), 4);
    let play = setup.start_rolling(&[3, 1, 2, 1, 1, 6, 6, 2, 1]);
    let lost: Vec<_> = play.events().filter(|event| matches!(event, Event::Destroyed { .. })).collect();
    assert_eq!(lost, [&Event::Destroyed { unit: play.id("A"), model: 1, fate: Fate::Wrecked }]);
}

#[test]
fn a_rule_for_being_aloft_acts_when_a_flyer_s_activation_ends() {
    let setup = duel(strike_wings("A").at(18.0, 18.0), medium("B", 3.0, 3.0)).written("aloft: [(what: FlightTest)]");
    let mut play = setup.start();
    play.plain("A", farside_engine::game::Verb::Done, &[1, 1, 1, 2, 1, 1, 3, 3]);
    assert_eq!(play.models("A").len(), 2);
    play.finish_round(&[]);
}

#[test]
fn an_earthquake_attacks_hevs_with_four_dice_and_spares_flyers() {
    let setup = duel(medium("A", 18.0, 18.0), strike_wings("B").at(18.0, 21.0)).rule("earthquakes");
    let play = setup.start_rolling(&[6, 1, 6, 6, 3, 1, 1, 6, 6]);
    assert_eq!((pools(&play), play.lost("A"), play.lost("B")), (vec![4], 2, 0));
}

#[test]
fn help_text_is_in_the_terms_of_the_game_that_is_played() {
    let mechanics = |id, game| load_rule(id).unwrap().mechanics_in(game).join(" ");
    assert_says(mechanics("orbital-debris", SteelRift), "a unit that is on the ground is attacked with a pool of 10.");
    assert_says(mechanics("orbital-debris", Dropzone), "a building takes an E11 hit with Devastator-3.");
    assert!(!mechanics("orbital-debris", SteelRift).contains("building"));
    assert_says(mechanics("lightning", Dropzone), "takes an E12 hit");
    assert_says(mechanics("acid-clouds", Dropzone), "has Armour 9 or less, or has lost DP loses 1 DP");
    assert_says(mechanics("harsh-desert", Dropzone), "for weapons of E6 or less at over 12");
    assert_says(load_rule("tornadoes").unwrap().summary_in(SteelRift), "a pool of 4");
    assert_says(load_rule("tornadoes").unwrap().summary_in(Dropzone), "an E10 hit");
}
