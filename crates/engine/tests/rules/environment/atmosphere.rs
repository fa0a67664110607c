//! The three atmosphere rules.

use super::kinds::Kind;
use crate::support::*;
use farside_engine::game::{Action, Side, Status, UnitId, Verb};

/// Both sides of every threshold, in kPa, each with its band: insubstantial, thin, average or thick.
const PRESSURES: [(f64, usize); 7] = [(0.0, 0), (0.499, 0), (0.5, 1), (59.9, 1), (60.0, 2), (120.0, 2), (120.1, 3)];
const RULES: [(f64, &str); 3] =
    [(0.0, "insubstantial-atmosphere"), (30.0, "thin-atmosphere"), (150.0, "thick-atmosphere")];

fn flight(conditions: impl FnOnce(Setup) -> Setup) -> Option<f64> {
    let game = conditions(table(&[medium("C", 2.0, 34.0), strike_wings("A")], &[target("Medium")])).game();
    let wings = game.table().units().find(|unit| game.table().name(*unit) == "A")?;
    Some(game.allowance(wings, Verb::Move)?.value)
}

#[test]
fn las_wings_are_barred_slowed_or_sped() {
    for (kpa, band) in PRESSURES {
        assert_eq!(flight(|setup| setup.pressure(kpa)), [None, Some(8.0), Some(12.0), Some(14.0)][band], "{kpa} kPa");
    }
}

#[test]
fn gravity_changes_flight_before_atmosphere_does() {
    assert_eq!(flight(|setup| setup.gravity(2.0).pressure(30.0)), Some(12.0 / 2.0 - 4.0));
    assert_eq!(flight(|setup| setup.gravity(2.0).pressure(150.0)), Some(12.0 / 2.0 + 2.0));
    let game = Kind::Wings.setup().world("mars").game();
    assert_eq!(game.allowance(UnitId(0), Verb::Move).unwrap().working(), "12 base + 2 low-gravity - 4 thin-atmosphere");
}

#[test]
fn a_short_gun_reaches_exactly_its_new_range() {
    for (kpa, band) in PRESSURES {
        assert_reaches("rotary-cannon", [15.0, 14.0, 12.0, 6.0][band], |setup| setup.pressure(kpa));
    }
}

#[test]
fn only_thick_air_limits_a_gun_without_short() {
    assert_reaches("autocannon", 18.0, |setup| setup.pressure(120.1));
    for kpa in [0.0, 30.0, 120.0] {
        assert_eq!(at_range("autocannon", 50.0).pressure(kpa).start().shots(Verb::Engage), [(4, 4)]);
    }
}

#[test]
fn every_kind_of_units_guns_change_alike_and_halves_are_kept() {
    let guns = [
        (Kind::UltraLights, "UL Autocannon", Some(10.0)),
        (Kind::Wings, "AG Missiles", Some(18.0)),
        (Kind::LightVehicles, "Missile Pod", Some(12.0)),
        (Kind::AssaultVehicles, "Howitzer", None),
        (Kind::Tank, "Submunitions", Some(6.0)),
        (Kind::Bunker, "Missile Pack", None),
        (Kind::Infantry, "Rifles", Some(6.0)),
        (Kind::Suits, "Heavy Launcher", Some(12.0)),
    ];
    for (kind, gun, short) in guns {
        let range = |kpa| kind.setup().pressure(kpa).start().range(kind.name(), gun);
        let expected = [short.map(|x| x + 2.0), Some(short.map_or(18.0, |x| x / 2.0))];
        assert_eq!([range(30.0), range(150.0)], expected, "{kind:?}");
    }
    let five = r#"Catalog(version: 1, weapons: [(id: "stub", name: "Stub", family: Cannon, damage: (1, 1, 1, 1),
        cost: (1, 1, 1, 1), traits: [Short(5)])])"#;
    let five = scratch("short-five.ron", five);
    assert_reaches("stub", 2.5, |setup| setup.catalog(&five).pressure(150.0));
}

#[test]
fn melee_weapons_and_strikes_gain_no_short() {
    let first = [medium("C", 18.0, 34.0).weapons(&["combat-blade"]), stock_asset("A", "orbital-laser")];
    let mut play = table(&first, &[medium("B", 18.0, 2.0)]).pressure(150.0).start();
    play.mark("C", Status::Designating);
    assert_eq!([play.range("C", "Combat Blade"), play.range("A", "Orbital Laser")], [None; 2]);
    assert_eq!(play.shots(Verb::Strike), [(3, 4)]);
}

/// "D" stands beside "B", the target.
fn blast(attacker: Unit, bystander: Unit, conditions: impl FnOnce(Setup) -> Setup) -> Play {
    let mut play = conditions(table(&[attacker], &[target("Medium"), bystander.at(21.5, 17.0)])).start();
    play.evaded(play.against("A", Verb::Engage, "B"));
    play
}

fn rockets() -> Unit {
    attacker("Heavy", &["rocket-pack"])
}

#[test]
fn a_blast_on_bystanders_weakens_with_the_air_but_never_below_one_die() {
    for (kpa, band) in PRESSURES {
        let pools = |unit, bystander| {
            let play = blast(unit, bystander, |setup| setup.pressure(kpa));
            [play.attacks_on("B")[0].0, play.attacks_on("D")[0].0]
        };
        assert_eq!(pools(rockets(), hev("D", "Medium")), [5, [2, 3, 4, 5][band]], "{kpa} kPa");
        assert_eq!(pools(attacker("Light", &["howitzer"]), hev("D", "Medium")), [2, [1, 1, 1, 2][band]], "{kpa} kPa");
        assert_eq!(pools(rockets(), assault("D", ["artillery"; 4]))[1], [2, 3, 4, 5][band] + 2, "{kpa} kPa");
    }
}

#[test]
fn the_blasts_of_mines_and_barrages_change_too() {
    for (kpa, band) in PRESSURES {
        let (first, second) = ([medium("C", 18.0, 26.0), stock_asset("A", "artillery-barrage")], [target("Medium")]);
        let mut play = table(&first, &second).pressure(kpa).start();
        play.mark("C", Status::Designating);
        play.evaded(play.against("A", Verb::Strike, "B"));
        assert_eq!([play.attacks_on("B"), play.attacks_on("C")], [[(4, 4)], [([1, 2, 3, 4][band], 4)]], "{kpa} kPa");

        let mut play = duel(medium("A", 18.0, 26.0), target("Medium")).pressure(kpa).start();
        play.mine(Side::Second, 14.0, 22.0);
        play.go("A", Verb::Move, 18.0, 22.0);
        play.evaded(Action::plain(play.id("B"), Verb::Detonate));
        assert_eq!([play.attacks_on("A"), play.attacks_on("B")], [[(4, 4)], [([1, 2, 3, 4][band], 4)]], "{kpa} kPa");
    }
}

#[test]
fn each_is_named_in_the_log_the_preview_and_a_refusal() {
    for (kpa, rule) in RULES {
        assert_says(blast(rockets(), hev("D", "Medium"), |setup| setup.pressure(kpa)).log(), rule);
        let mut near = at_range("rotary-cannon", 5.0).pressure(kpa).start();
        let engage = near.against("A", Verb::Engage, "B");
        assert_says(near.warnings(&engage), rule);
        near.evaded(engage.clone());
        assert_says(near.log(), rule);
        assert_says(at_range("rotary-cannon", 16.0).pressure(kpa).start().refusal(engage), rule);
    }
}

#[test]
fn each_can_be_switched_off() {
    for (kpa, rule) in RULES {
        let off = |setup: Setup| setup.pressure(kpa).without(rule);
        assert_eq!(flight(off), Some(12.0));
        assert_reaches("rotary-cannon", 12.0, off);
        assert_eq!(blast(rockets(), hev("D", "Medium"), off).attacks_on("D"), [(4, 4)]);
    }
}
