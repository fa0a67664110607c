//! `high-g` and `low-g`.

use super::*;

fn limit(rule: &str, squad: Squad, verb: Verb) -> Option<f64> {
    under(rule, &[squad.at(24.0, 44.0)]).begin(&[]).allowance("A", verb)
}

#[test]
fn in_high_g_units_that_are_not_aircraft_move_two_less() {
    let squads = [tank("A"), skimmer("A", "A"), behemoth("A"), aircraft("A"), fast("A")];
    assert_eq!(squads.map(|squad| limit("high-g", squad, Verb::Move)), [2.0, 2.0, 4.0, 24.0, 36.0].map(Some));
    let play = under("high-g", &[tank("A").at(24.0, 30.0)]).begin(&[]);
    assert!(play.can_go("A", Verb::Move, 24.0, 28.0) && !play.can_go("A", Verb::Move, 24.0, 27.9));
    assert_eq!(play.stat("A", "Move").working(), "4 base - 2 high-g");
}

#[test]
fn in_high_g_a_unit_that_moves_as_an_aircraft_moves_two_less_too() {
    assert_eq!(limit("high-g", hopper("A"), Verb::Hop), Some(16.0));
}

#[test]
fn in_high_g_a_mobile_unit_keeps_move_one() {
    assert_eq!(
        ["1", "2", "3"].map(|inches| limit("high-g", infantry("A").text("move", inches), Verb::Move)),
        [Some(1.0); 3]
    );
}

#[test]
fn in_high_g_only_skimmers_lose_one_evasion_and_none_goes_under_nothing() {
    let targets = [skimmer("B", "E+2"), skimmer("B", "A"), tank("B").text("cm", "E+2")];
    assert_eq!(targets.map(|target| accuracy(firing("3+, E10", target, 10.0).rule("high-g"))), [4, 3, 5]);
}

/// The dice to land unhurt at 24,24, whose other dice are all 3s.
fn landing_dice(setup: Setup) -> usize {
    let mut play = setup.begin(&[]);
    play.next_round(&[], &[]);
    play.unanswered(play.point("Men", Verb::Harness, 24.0, 24.0), &mut Dice::new(SEED, &[3; 99]));
    let landing = |event: &Event| match event {
        Event::Rolled { purpose, dice, .. } if purpose == "to land unhurt" => dice.len(),
        _ => 0,
    };
    play.events().map(landing).sum()
}

#[test]
fn in_high_g_a_drop_harness_rolls_one_more_die_for_each_instance_of_a_landing_condition() {
    let dropping = |enemies: &[Squad], friend: Option<Squad>| {
        let own = [infantry("Men").at(24.0, 29.5), behemoth("Giant").with("harness: true")];
        city(&own.into_iter().chain(friend).collect::<Vec<_>>(), &[enemies, &[tank("Far").at(47.0, 6.0)]].concat())
    };
    let flak = tank("Flak").gun("-, 360, inf/18, 1, 3+, E7, AA-2").at(24.0, 10.0);
    let conditions = [
        (dropping(&[], None), [0, 0]),
        (dropping(&[], None).piece("Rock", (24.0, 23.0), "shape: Round(1), height: 1"), [5, 6]),
        (dropping(&[], None).piece("Park", (24.0, 24.0), "shape: Round(3), height: 0.5"), [2, 3]),
        (dropping(&[tank("B").at(28.0, 24.0), tank("C").at(20.0, 24.0)], None), [4, 6]),
        (dropping(&[], Some(tank("Friend").stat("armour", 20).at(24.0, 24.0))), [1, 2]),
        (dropping(&[flak], None), [1, 2]),
    ];
    for (setup, dice) in conditions {
        assert_eq!([setup.clone(), setup.rule("high-g")].map(landing_dice), dice);
    }
}

#[test]
fn in_low_g_every_unit_moves_two_more_but_move_nothing_stays_nothing() {
    let squads = [tank("A"), infantry("A"), behemoth("A"), aircraft("A")];
    assert_eq!(squads.map(|squad| limit("low-g", squad, Verb::Move)), [6.0, 4.0, 8.0, 26.0].map(Some));
    assert_eq!(limit("low-g", hopper("A"), Verb::Hop), Some(20.0));
    let fixed = under("low-g", &[tank("A").text("move", "0").gun("-, 360, inf/inf, 1, 3+, E10").at(24.0, 30.0)]);
    assert!(!fixed.begin(&[]).can_go("A", Verb::Move, 24.0, 29.5));
}

#[test]
fn in_low_g_both_limits_of_a_fast_aircraft_rise() {
    let play = under("low-g", &[fast("A").at(24.0, 44.0).with("facing: 0")]).begin(&[]);
    let flies = |inches: f64| play.can_go("A", Verb::Move, 24.0, 44.0 - inches);
    assert_eq!([25.9, 26.0, 38.0, 38.1].map(flies), [false, true, true, false]);
}

#[test]
fn in_low_g_indirect_weapons_gain_six_on_both_ranges() {
    let reaches = |special: &str, target: Squad, distance: f64| {
        let gunner = tank("A").gun(&format!("-, 360, 20/10, 1, 3+, E10{special}")).at(24.0, 10.0 + distance);
        let play = city(&[gunner], &[target.at(24.0, 10.0)]).rule("low-g").begin(&[]);
        play.refusal(play.against("A", Verb::Shoot, "B")).is_empty()
    };
    for (target, range) in [(tank("B"), 20.0), (tank("B").text("cm", "A"), 10.0)] {
        assert_eq!([6.0, 6.1].map(|more| reaches(", Indirect", target.clone(), range + more)), [true, false]);
        assert_eq!([0.0, 0.1].map(|more| reaches("", target.clone(), range + more)), [true, false]);
    }
}
