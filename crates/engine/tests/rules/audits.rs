//! The audit, on small boards that are built to show each warning and its absence.

use crate::support::city::{aircraft, city, infantry, tank};
use crate::support::*;
use farside_engine::audit::{Audit, Grain, Pace, Query, Trouble, Warning};
use farside_engine::board::Cover;
use farside_engine::files::{Options, Shelf, load_scenario};
use farside_engine::game::{Side, UnitId};
use farside_engine::geometry::Point;

/// A Medium a side, still to deploy: Move 10, and Jump 8 with jets. Each zone is 6 deep.
fn open_table() -> Setup {
    duel(hev("A", "Medium"), hev("B", "Medium"))
}

fn jumpers() -> Setup {
    duel(hev("A", "Medium").jets(), hev("B", "Medium").jets())
}

fn warnings(setup: &Setup, trouble: Trouble) -> Vec<Warning> {
    Audit::of(&setup.game()).warnings().into_iter().filter(|warning| warning.trouble == trouble).collect()
}

/// The round by which the first side's first class gets to each of some points down the middle of the table.
fn rounds(setup: &Setup, pace: Pace, norths: &[f64]) -> Vec<Option<u8>> {
    let audit = Audit::of(&setup.game());
    let field = audit.advance(&audit.classes()[0], Side::First, pace, Grain::Fine).through(6).field;
    norths.iter().map(|y| field.at(Point::new(18.5, *y)).map(|arrival| arrival.round)).collect()
}

/// An island 6 across in the middle, with a moat of that width.
fn moated(setup: Setup, moat: usize) -> Setup {
    let span = 15 - moat..21 + moat;
    setup.void(span.clone(), span).tiles('.', 15..21, 15..21)
}

#[test]
fn a_walker_gains_its_move_each_round_from_the_front_of_its_zone() {
    // Its base is 2 across, so its centre starts at 31, and gets to 21, 11 and 1.
    let found = rounds(&open_table(), Pace::OnFoot, &[32.0, 30.5, 21.5, 20.5, 12.5, 9.5, 2.0]);
    assert_eq!(found, [0, 1, 1, 2, 2, 3, 3].map(Some));
}

#[test]
fn a_jump_adds_to_a_move_and_low_gravity_adds_to_the_jump() {
    assert_eq!(rounds(&jumpers(), Pace::Jumping, &[14.0, 12.5]), [1, 2].map(Some));
    assert_eq!(rounds(&jumpers().world("luna"), Pace::Jumping, &[10.0, 8.0]), [1, 2].map(Some));
    assert_eq!(rounds(&open_table(), Pace::Jumping, &[21.5, 20.5]), [1, 2].map(Some));
}

#[test]
fn rough_ground_halves_the_advance_and_a_chasm_stops_all_but_a_jump() {
    assert_eq!(rounds(&open_table().tiles(':', 0..36, 0..31), Pace::OnFoot, &[27.5, 25.0]), [1, 2].map(Some));
    let chasm = jumpers().void(0..36, 15..21);
    assert_eq!(rounds(&chasm, Pace::OnFoot, &[22.0, 18.0, 14.0]), [Some(1), None, None]);
    assert_eq!(rounds(&chasm, Pace::Jumping, &[18.0, 14.0]), [None, Some(1)]);
}

#[test]
fn a_tank_that_comes_on_from_its_edge_spends_its_first_move_on_that() {
    let setup = city(&[tank("A")], &[tank("B")]).mission("targets-of-opportunity");
    let edge = setup.game().table().board().size().y;
    assert_eq!(rounds(&setup, Pace::OnFoot, &[edge - 3.5, edge - 5.5, edge - 9.5]), [1, 2, 3].map(Some));
}

#[test]
fn the_view_from_a_point_is_what_the_game_gives_models_that_stand_there() {
    let dressed = |setup: Setup| {
        setup.scenery("Blocking", (18.0, 18.0), "Oblong(6, 2)", 5.0).scenery("Covering", (8.0, 22.0), "Round(5)", 2.0)
    };
    let (audit, from) = (Audit::of(&dressed(open_table()).game()), Point::new(18.0, 28.0));
    let view = audit.view(&audit.classes()[0], from, Grain::Draft);
    assert_eq!(view.at(Point::new(18.0, 10.0)), Some(&Cover::Hidden));
    assert_eq!(view.at(Point::new(2.0, 19.0)), Some(&Cover::Covered));
    assert_eq!(view.at(Point::new(34.0, 28.0)), Some(&Cover::Open));
    let played = view.entries().step_by(5).filter_map(|(at, cover)| {
        let game = dressed(duel(medium("A", from.x, from.y), medium("B", at.x, at.y))).load().ok()?;
        Some((game.sight(UnitId(0), UnitId(1))?.cover, *cover))
    });
    let (played, audited): (Vec<Cover>, Vec<Cover>) = played.unzip();
    assert!(played.len() > 20);
    assert_eq!(played, audited);
}

#[test]
fn a_wall_with_one_gap_hides_what_is_behind_it_and_leaves_lanes_only_through_the_gap() {
    let audit = Audit::of(&open_table().tiles('9', 0..24, 18..20).tiles('9', 30..36, 18..20).game());
    let exposure = audit.exposure(Side::First, Grain::Fine);
    assert_eq!(exposure.at(Point::new(5.0, 22.0)), Some(&0.0));
    assert_eq!(exposure.at(Point::new(18.0, 8.0)).map(|share| *share > 0.8), Some(true));
    let lanes = audit.fire_lanes(Grain::Fine);
    assert!(!lanes.is_empty());
    for [from, to] in lanes.into_iter().map(|lane| lane.ends) {
        let crossing = from.lerp(to, (from.y - 19.0) / (from.y - to.y));
        assert!((24.0..30.0).contains(&crossing.x) || from.y < 20.0, "{from} to {to}");
    }
}

#[test]
fn an_objective_nearer_to_one_side_is_a_head_start_unless_another_makes_up_for_it() {
    let lopsided = open_table().objective(18.0, 18.0).objective(10.0, 25.0);
    let [warning] = &warnings(&lopsided, Trouble::HeadStart)[..] else { panic!("there should be one warning") };
    assert_eq!((warning.at, warning.against), (Point::new(10.0, 25.0), Some(Side::Second)));
    assert_says(&warning.text, "South in round 1");
    assert_says(&warning.text, "North in round 2");
    assert_eq!(warnings(&lopsided.objective(26.0, 11.0), Trouble::HeadStart), []);
}

#[test]
fn a_head_start_is_by_the_way_round_and_not_by_the_tape() {
    let central = open_table().objective(18.0, 18.0);
    assert_eq!(warnings(&central, Trouble::HeadStart), []);
    assert_eq!(warnings(&central.tiles('5', 4..32, 23..25), Trouble::HeadStart)[0].against, Some(Side::First));
}

#[test]
fn a_quicker_force_is_no_fault_of_the_board() {
    let uneven = duel(hev("A", "Light").jets(), hev("B", "UltraHeavy")).objective(18.0, 18.0);
    assert_eq!(warnings(&uneven, Trouble::HeadStart), []);
}

#[test]
fn an_objective_is_out_of_reach_until_its_moat_can_be_jumped() {
    let wide = moated(jumpers(), 9).objective(18.0, 18.0);
    assert_eq!(warnings(&wide, Trouble::Unreachable)[0].at, Point::new(18.0, 18.0));
    assert_eq!(warnings(&wide.world("luna"), Trouble::Unreachable), []);
    assert_eq!(warnings(&moated(jumpers(), 6).objective(18.0, 18.0), Trouble::Unreachable), []);
    assert_eq!(warnings(&moated(open_table(), 6).objective(18.0, 18.0), Trouble::Unreachable).len(), 1);
}

#[test]
fn an_objective_that_only_a_dropship_can_get_to_is_within_reach() {
    let island = |first: &[_]| {
        moated(city(first, &[tank("B")]).sized(36, 36), 5).mission("targets-of-opportunity").objective(18.0, 18.0)
    };
    let dropship = aircraft("Bus").text("capacity", "infantry 2").stat("category", "Auxiliary");
    assert_eq!(warnings(&island(&[infantry("A")]), Trouble::Unreachable).len(), 1);
    assert_eq!(warnings(&island(&[infantry("A").with(r#"aboard: "Bus""#), dropship]), Trouble::Unreachable), []);
}

#[test]
fn a_unit_on_a_platform_is_stranded_without_a_jump_or_a_bridge() {
    let marooned = |unit: Unit| moated(duel(unit, hev("B", "Medium")), 5);
    let [warning] = &warnings(&marooned(medium("A", 18.0, 18.0)), Trouble::Stranded)[..] else {
        panic!("only A is stranded")
    };
    assert_eq!((warning.at, warning.against), (Point::new(18.0, 18.0), Some(Side::First)));
    assert_says(&warning.text, "A cannot");
    assert_eq!(warnings(&marooned(medium("A", 18.0, 18.0).jets()), Trouble::Stranded), []);
    assert_eq!(warnings(&marooned(medium("A", 18.0, 18.0)).tiles('.', 17..19, 10..15), Trouble::Stranded), []);
}

#[test]
fn a_zone_that_is_cut_off_strands_those_that_cannot_jump_out_of_it() {
    let sides = table(&[hev("Plod", "Medium"), hev("Hop", "Medium").jets()], &[hev("B", "Medium").jets()]);
    let [warning] = &warnings(&sides.void(0..36, 25..29), Trouble::Stranded)[..] else {
        panic!("only Plod is stranded")
    };
    assert!(warning.text.starts_with("Plod cannot"), "{}", warning.text);
    assert_near(warning.at, 18.0, 33.0);
}

#[test]
fn zones_are_in_plain_sight_until_something_stands_between_them() {
    for bare in [open_table(), city(&[tank("A")], &[tank("B")]).sized(36, 36)] {
        let [warning] = &warnings(&bare, Trouble::PlainSight)[..] else { panic!("there should be one warning") };
        assert_says(&warning.text, "100%");
        assert!(warning.lane.is_some_and(|lane| lane.ends[0].y > 28.0 && lane.ends[1].y < 8.0));
        assert_eq!(warnings(&bare.tiles('5', 3..33, 17..19), Trouble::PlainSight), []);
    }
}

fn geysers(places: &str) -> String {
    format!(
        r#"hazard: (marker: "Geyser", shape: Circle(radius: 5), place: At([{places}]),
            schedule: [(when: EndOfRound, steps: [PlaceOn(4), Strike, Remove])], effects: [(what: Damage("1"))])"#
    )
}

#[test]
fn a_hazard_that_strikes_on_a_4_catches_a_model_in_half_of_five_rounds() {
    let audit = Audit::of(&open_table().written(&geysers("(10, 26)")).game());
    let [risk] = audit.risks() else { panic!("there is one hazard") };
    assert!(risk.rounds.at(Point::new(10.0, 26.0)).is_some_and(|rounds| (rounds - 2.5).abs() < 0.25));
    assert_eq!(risk.rounds.at(Point::new(26.0, 26.0)), Some(&0.0));
    let chart = audit.chart(Query::Risk(None), Grain::Fine).unwrap();
    assert_eq!(chart.bands.at(Point::new(10.0, 26.0)).map(|band| &chart.legend[*band].name[..]), Some("2 or more"));
}

#[test]
fn one_side_is_under_most_of_the_risk_until_the_other_has_as_much() {
    let [warning] = &warnings(&open_table().written(&geysers("(10, 26)")), Trouble::UnevenRisk)[..] else {
        panic!("one warning")
    };
    assert_eq!(warning.against, Some(Side::First));
    assert!(warning.at.distance(Point::new(10.0, 26.0)).0 < 1.5);
    assert_eq!(warnings(&open_table().written(&geysers("(10, 26), (26, 10)")), Trouble::UnevenRisk), []);
}

#[test]
fn lava_and_heat_are_risks_too() {
    let lava = open_table().tiles('!', 4..14, 8..14).rule("lava-flows");
    assert_eq!(warnings(&lava, Trouble::UnevenRisk)[0].against, Some(Side::Second));
    assert_eq!(warnings(&lava.tiles('!', 22..32, 22..28), Trouble::UnevenRisk), []);
    assert_eq!(warnings(&open_table().northern_half(250.0), Trouble::UnevenRisk)[0].against, Some(Side::Second));
}

#[test]
fn every_built_in_scenario_passes() {
    let audited = |id| {
        Audit::of(&load_scenario(id, &Options::default()).unwrap())
            .warnings()
            .into_iter()
            .map(move |warning| format!("{id}: {}", warning.text))
    };
    assert_eq!(Shelf::Scenarios.ids().into_iter().flat_map(audited).collect::<Vec<_>>(), Vec::<String>::new());
}
