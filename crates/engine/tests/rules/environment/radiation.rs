//! The three radiation rules.

use super::kinds::Kind;
use crate::support::*;
use farside_engine::game::{Berth, Concern, Game, Side, Status, UnitId, Verb};

const EXTREME: f64 = 30_000.1;

fn escorted(units: &[Unit]) -> Setup {
    table(&[units, &[hev("C", "Medium")]].concat(), &[target("Medium")])
}

fn fields(game: &Game, name: &str) -> bool {
    game.table().units().any(|unit| game.table().name(unit) == name)
}

#[test]
fn each_band_bars_its_kinds_and_those_of_the_milder_bands() {
    for kind in Kind::ALL {
        let walks = kind as usize <= Kind::UltraLights as usize;
        let hardy = !kind.is_soft();
        for (msv, fielded) in [(3.99, true), (4.0, hardy), (99.9, hardy), (100.0, walks), (EXTREME, walks)] {
            let game = escorted(&[kind.unit()]).radiation(msv).game();
            assert_eq!(fields(&game, kind.name()), fielded, "{kind:?} at {msv}");
        }
    }
}

#[test]
fn carriers_and_bunkers_stay_and_lose_their_passengers() {
    let bunkers = asset("A", "infantry-outpost", &["bunker+missile-pack>rifle"; 2]);
    for (carrier, name) in [(Kind::Infantry.unit(), "A"), (Kind::Suits.unit(), "A"), (bunkers, "A-1")] {
        let game = escorted(&[carrier]).radiation(4.0).game();
        assert_eq!([fields(&game, name), fields(&game, "A-A")], [true, false]);
        assert_says(
            notices(&game, Concern::Barred),
            "is left out: it cannot be fielded on Earth (hazardous-radiation)",
        );
    }
}

#[test]
fn ultra_lights_start_on_foot_where_their_transport_is_barred() {
    let lift = asset("A", "las-wing-transport", &["ul-transport"; 3]);
    let game = escorted(&[lift, stock_asset("U", "ultra-lights").with("aboard: \"A\"")]).radiation(100.0).game();
    assert_eq!((game.table().name(UnitId(0)), game.table().piece(UnitId(0)).berth), ("U", Berth::Table));
    assert_says(notices(&game, Concern::Barred), "starts on foot, without A (very-hazardous-radiation)");
}

#[test]
fn a_bar_can_be_switched_off_alone() {
    let fielded =
        |kind: Kind, msv, rule| fields(&escorted(&[kind.unit()]).radiation(msv).without(rule).game(), kind.name());
    assert!(fielded(Kind::LightVehicles, 4.0, "hazardous-radiation"));
    assert!(fielded(Kind::Tank, 100.0, "very-hazardous-radiation"));
    assert!(!fielded(Kind::LightVehicles, 100.0, "very-hazardous-radiation"));
}

/// A table at each side of the threshold, and one past it with the rule off, and whether the rule holds there.
fn each_dose(setup: Setup) -> [(Play, bool); 3] {
    let extreme = setup.clone().radiation(EXTREME);
    [
        (setup.radiation(30_000.0).start(), false),
        (extreme.start(), true),
        (extreme.without("extreme-radiation").start(), false),
    ]
}

#[test]
fn designators_do_nothing_in_extreme_radiation_and_the_card_says_so() {
    let commandos = asset("A", "ultra-lights", &["commando"; 3]).at(18.0, 24.0);
    for unit in [attacker("Medium", &[]).upgrades(&["target-designator"]), commandos] {
        for (mut play, extreme) in each_dose(alone(unit)) {
            play.done("A");
            assert_eq!(play.has("A", Status::Designating), !extreme);
            let notes = play.game.card(play.id("A")).notes;
            assert_eq!(notes.iter().any(|(_, meaning)| meaning.contains("extreme-radiation")), extreme);
        }
    }
}

#[test]
fn a_smart_weapon_fires_only_on_its_own_sight_in_extreme_radiation() {
    let first = [attacker("Medium", &["missiles"]), medium("C", 18.0, 10.0).facing(180.0)];
    for (mut play, extreme) in each_dose(table(&first, &[target("Medium")]).tiles('9', 12..24, 20..22)) {
        play.mark("C", Status::Designating);
        assert_eq!(play.refusal(play.against("A", Verb::Engage, "B")).contains("hidden"), extreme);
        let traits = play.game.card(play.id("A")).weapons.remove(0).traits;
        assert_eq!(traits.iter().any(|(_, meaning)| meaning.contains("extreme-radiation")), extreme);
    }
    assert_eq!(at_range("missiles", 20.0).radiation(EXTREME).start().shots(Verb::Engage), [(4, 4)]);
}

#[test]
fn off_table_assets_stay_but_none_can_be_called_in_extreme_radiation() {
    let strikes = ["artillery-barrage", "orbital-laser", "mass-driver"].map(|kind| (kind, Verb::Strike));
    for (kind, verb) in strikes.into_iter().chain([("mine-drone-barrage", Verb::LayMine)]) {
        let setup = table(&[medium("C", 18.0, 30.0), stock_asset("A", kind)], &[target("Medium")]);
        for (mut play, extreme) in each_dose(setup) {
            play.mark("C", Status::Designating);
            let call =
                if verb == Verb::Strike { play.against("A", verb, "B") } else { play.point("A", verb, 10.0, 20.0) };
            let expected = if extreme { "Target Designators cannot be used here (extreme-radiation)" } else { "" };
            assert_eq!(play.refusal(call), expected, "{kind}");
            assert_eq!(notices(&play.game, Concern::Disabled).contains("A cannot be called"), extreme, "{kind}");
        }
    }
}

/// "A" and "B" are within 4 of the middle of the table, and "D" just beyond.
fn minefield() -> Setup {
    table(&[medium("A", 18.0, 23.5)], &[medium("B", 22.0, 18.0), medium("D", 18.0, 12.4)])
}

#[test]
fn each_mine_rolls_each_round_in_extreme_radiation_and_holds_on_four_up() {
    for (mut play, extreme) in each_dose(minefield()) {
        play.mine(Side::First, 18.0, 18.0);
        play.mine(Side::Second, 4.0, 4.0);
        play.finish_round(if extreme { &[4, 4] } else { &[] });
        assert_eq!(play.tokens().len(), 2);
        play.finish_round(if extreme { &[6, 3] } else { &[] });
        assert_eq!(play.tokens().len(), if extreme { 1 } else { 2 });
    }
}

#[test]
fn a_mine_that_goes_off_by_itself_has_only_bystanders_of_either_side() {
    let mut play = minefield().radiation(EXTREME).start();
    play.mine(Side::First, 18.0, 18.0);
    play.finish_round(&[3, 1, 6, 6, 1, 1, 6]);
    assert_eq!(["A", "B", "D"].map(|unit| play.health(unit)), [(7, 6), (6, 6), (8, 6)]);
    assert_eq!(play.causes(), ["extreme-radiation"]);
    assert_says(play.log(), "Extreme radiation sets off the mine");
}

#[test]
fn mines_roll_after_the_hazards() {
    let mut play = minefield().radiation(EXTREME).rule("lightning").start();
    play.mine(Side::First, 18.0, 18.0);
    play.finish_round(&[1, 1, 4]);
    assert_eq!((play.causes(), play.tokens().len()), (vec!["lightning", "extreme-radiation"], 1));
}
