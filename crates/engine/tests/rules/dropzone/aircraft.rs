//! Landing, Fast aircraft, reaction fire and crashes.

use super::*;

const FLAK: &str = "-, 360, 12/12, 1, 3+, E8, AA-1";

/// "Jet" flies north from 24,44 past "Flak", which stands 4 in from its path.
fn flyby(flyer: Squad, stats: &str) -> Play {
    let own = [flyer.at(24.0, 44.0), tank("Mate").at(4.0, 44.0)];
    let mut play = city(&own, &[tank("Flak").gun(stats).at(28.0, 30.0)]).begin(&[]);
    play.go("Jet", Verb::Move, 24.0, 20.0);
    play
}

fn react(play: &mut Play, faces: &[u8]) {
    play.order(play.against("Flak", Verb::React, "Jet"), faces);
}

fn fast() -> Squad {
    aircraft("Jet").text("move", "20-30").gun("-, 360, inf/inf, 1, 3+, E10")
}

#[test]
fn only_aa_can_fire_at_an_aircraft_until_it_lands() {
    let mut play = city(&[aircraft("Jet").at(24.0, 34.0)], &[tank("B").gun(RIFLE).at(24.0, 14.0)]).begin(&[]);
    let mut flown = play.clone();
    flown.go("Jet", Verb::Move, 24.0, 30.0);
    assert_says(flown.why_no_shot("B", "Jet"), "only AA");
    play.go("Jet", Verb::Land, 24.0, 30.0);
    play.done("Jet");
    play.shoot("B", "Jet", &[3, 2]);
    assert!(!play.alive("Jet"), "and on the ground it does not crash");
}

#[test]
fn an_aircraft_lands_only_where_there_is_room() {
    let play = city(&[aircraft("Jet").at(24.0, 34.0)], &[far()]).building(24.0, 24.0).begin(&[]);
    assert_eq!([Verb::Move, Verb::Land].map(|verb| play.can_go("Jet", verb, 24.0, 24.0)), [true, false]);
}

#[test]
fn an_aircraft_flies_on_from_a_landing_unless_it_has_fired_since() {
    let own = [aircraft("A").gun(RIFLE).at(24.0, 44.0), tank("Mate").at(4.0, 44.0)];
    let mut play = city(&own, &[hulk().at(10.0, 24.0)]).begin(&[]);
    play.go("A", Verb::Land, 24.0, 34.0);
    assert_eq!([20.0, 19.9].map(|y| play.can_go("A", Verb::Move, 24.0, y)), [true, false]);
    play.shoot("A", "B", &[1]);
    assert!(!play.may("A", Verb::Move));
}

#[test]
fn aa_reacts_at_any_point_of_the_path_at_plus_two() {
    let mut play = flyby(aircraft("Jet").text("cm", "E+2"), FLAK);
    assert_eq!(play.due(), Some((Side::Second, Question::AntiAir { at: play.id("Jet") })));
    react(&mut play, &[5]);
    assert_eq!(play.fired()[0].1, Some(3 + 2 + 2 - 1));
    assert_near(play.at("Jet"), 24.0, 20.0);
}

#[test]
fn an_aircraft_that_is_shot_down_falls_on_its_path() {
    let mut play = flyby(aircraft("Jet"), FLAK);
    react(&mut play, &[5, 2, 6]);
    assert!(!play.alive("Jet") && play.at("Jet").distance(play.at("Flak")).0 <= 12.0);
}

#[test]
fn reaction_fire_spends_the_weapon_but_not_the_squads_actions() {
    let start = flyby(aircraft("Jet"), FLAK);
    let (mut fired, mut held) = (start.clone(), start);
    react(&mut fired, &[1]);
    held.order(Order::Decline, &[]);
    fired.done("Mate");
    held.done("Mate");
    assert_says(fired.why_no_shot("Flak", "Jet"), "fired in this round");
    assert_eq!((fired.game.orders_left(fired.id("Flak")), held.why_no_shot("Flak", "Jet")), (2, String::new()));
}

#[test]
fn indirect_aa_merged_shots_and_weapons_out_of_range_cannot_react() {
    for stats in [&format!("{FLAK}, Indirect"), "-, 360, 12/12, 4, 3+, E3, Reduced-1", "-, 360, 4/4, 1, 3+, E8, AA-1"] {
        assert_eq!(flyby(aircraft("Jet"), stats).due().map(|(side, _)| side), Some(Side::First), "{stats}");
    }
}

#[test]
fn a_hop_clears_scenery_and_draws_fire_against_armour_11() {
    let hopper = tank("Jet").text("type", "Walker").text("special", "Hop 18").stat("dp", 9).at(24.0, 40.0);
    let mut play = city(&[hopper], &[tank("Flak").gun(FLAK).at(30.0, 30.0)]).building(24.0, 34.0).begin(&[]);
    assert!(!play.can_go("Jet", Verb::Hop, 24.0, 21.9));
    play.go("Jet", Verb::Hop, 24.0, 22.0);
    react(&mut play, &[5, 3]);
    assert_eq!((play.fired()[0].3, play.dp("Jet")), (11, vec![8]));
}

#[test]
fn a_crash_deals_a_d3_of_hits_within_as_many_inches_but_nothing_on_a_three() {
    let crash = |kind: &str, faces: &[u8]| {
        let enemies = [aircraft("B").text("type", kind).at(24.0, 24.0), tank("Near").stat("dp", 9).at(26.5, 24.0)];
        let mut play = city(&[gunner(FLAK)], &enemies).building(20.5, 24.0).begin(&[]);
        play.shoot("A", "B", &[&[3, 2], faces].concat());
        (9 - play.dp("Near")[0], play.wear().0)
    };
    assert_eq!(crash("Aircraft", &[4, 3, 3, 1, 2]), (2, 1));
    assert_eq!([crash("Aircraft", &[2]), crash("Aircraft", &[5]), crash("Aircraft-S", &[])], [(0, 0); 3]);
}

#[test]
fn a_fast_aircraft_must_fly_straight_between_its_limits_and_never_lands() {
    let play = city(&[fast().at(24.0, 44.0)], &[far()]).begin(&[]);
    let ends = [(24.0, 24.1), (24.0, 24.0), (24.0, 14.0), (24.0, 13.9), (28.0, 20.0)];
    assert_eq!(ends.map(|(x, y)| play.can_go("Jet", Verb::Move, x, y)), [false, true, true, false, false]);
    assert_eq!([Verb::Done, Verb::Land, Verb::Leave].map(|verb| play.may("Jet", verb)), [false; 3]);
}

#[test]
fn a_battlegroup_cannot_end_while_its_fast_aircraft_has_yet_to_fly() {
    let mut play = city(&[fast().at(24.0, 44.0), tank("Mate").at(4.0, 44.0)], &[far()]).begin(&[]);
    play.done("Mate");
    assert_eq!(play.question(), Some(Question::NextSquad { may_end: false }));
}

#[test]
fn a_fast_aircraft_turns_at_most_a_quarter_after_it_flies() {
    let mut play = city(&[fast().at(24.0, 44.0)], &[far()]).begin(&[]);
    let about = farside_engine::geometry::Bearing::new(170.0);
    play.order(Action::to(play.id("Jet"), Verb::Move, Point::new(24.0, 24.0), Some(about)), &[]);
    assert!((play.facing("Jet").degrees() - 90.0).abs() < 1e-6);
}

#[test]
fn a_fast_aircraft_starts_in_reserve_and_leaves_the_table_into_readiness() {
    let play = city(&[fast(), tank("Mate").at(4.0, 44.0)], &[far()]).begin(&[]);
    assert_eq!(play.berth("Jet"), Some(Berth::Reserve));
    let mut play = city(&[fast().at(24.0, 20.0)], &[far()]).begin(&[]);
    play.plain("Jet", Verb::Leave, &[]);
    assert_eq!(play.berth("Jet"), Some(Berth::Readiness));
}

#[test]
fn a_fast_aircraft_may_fly_high_or_shoot_but_not_both() {
    let setup = city(&[fast().at(24.0, 44.0), tank("Mate").at(4.0, 44.0)], &[hulk().at(40.0, 30.0)]);
    let start = setup.piece("Building", (24.0, 34.0), "shape: Oblong(4, 4), height: 10").begin(&[]);
    let (mut high, mut fired) = (start.clone(), start);
    high.go("Jet", Verb::Move, 24.0, 24.0);
    assert!(!high.may("Jet", Verb::Shoot));
    fired.shoot("Jet", "B", &[1]);
    assert_says(fired.refusal(fired.to("Jet", Verb::Move, 24.0, 24.0)), "cannot fly high");
}
