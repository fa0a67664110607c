//! `tornadoes`.

use super::*;
use farside_engine::game::Fate;

/// Where one forms on four 1s.
fn birthplace() -> Point {
    CENTRE + bearings()[0] * 4.0
}

/// That far along a first leg, and to its right.
fn on_its_way(along: f64, aside: f64) -> Point {
    birthplace() + bearings()[1] * along + bearings()[1].right() * aside
}

/// One forms, and wanders 12 and then 2. `touch` is the dice rolled on its first leg.
fn passing(touch: &[u8]) -> Vec<u8> {
    [&[5, 1, 1, 1, 1, 6, 6], touch, &[1, 1]].concat()
}

fn in_its_path(squad: Squad) -> Setup {
    under("tornadoes", &[squad.on(on_its_way(6.0, 0.0)), tank("Safe").at(1.0, 47.0)])
}

#[test]
fn one_forms_on_five_up_4d6_from_the_centre_and_every_one_scatters_2d6_twice() {
    let setup = under("tornadoes", &[tank("Safe").at(1.0, 47.0)]);
    assert_eq!(setup.begin(&[4]).markers(), []);
    let mut play = setup.begin(&[5, 1, 2, 1, 2, 1, 2, 2, 2]);
    let end = CENTRE + bearings()[0] * 6.0 + bearings()[1] * 3.0 + bearings()[2] * 4.0;
    assert_near(play.markers()[0], end.x, end.y);
    play.next_round(&[], &[6, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]);
    assert_eq!(play.events().filter(|event| matches!(event, Event::HazardMoved { .. })).count(), 4);
}

#[test]
fn the_first_scatter_touches_nothing() {
    let (far, origin) = (CENTRE + bearings()[0] * 12.0, infantry("A").on(CENTRE));
    let play = under("tornadoes", &[origin]).begin(&[5, 3, 3, 3, 3, 1, 1, 1, 1]);
    assert_near(play.placed()[0], far.x, far.y);
    assert!(play.alive("A"));
}

#[test]
fn a_leg_sweeps_up_to_the_edge_and_there_the_template_is_removed() {
    // From 3 short of where it would touch an edge, heading that way.
    let way = bearings()[0];
    let brink = CENTRE + way * (22.0 / way.x.abs().max(way.y.abs()));
    let mut play = under("tornadoes", &[infantry("A").on(brink + way), tank("Safe").on(CENTRE)]).begin(&[1]);
    let rule = Box::new(farside_engine::files::load_rule("tornadoes").unwrap());
    play.order(Ruling::AddHazard { rule, at: brink - way * 3.0 }, &[]);
    play.next_round(&[], &[1, 6, 6]);
    let Some(Event::HazardRemoved { at, .. }) =
        play.events().find(|event| matches!(event, Event::HazardRemoved { .. }))
    else {
        panic!("it is still on the table")
    };
    assert!(at.distance(brink).0 < 0.01 && play.markers().is_empty() && !play.alive("A"));
}

#[test]
fn a_unit_of_armour_nine_or_less_is_destroyed_with_no_roll_by_a_template_four_across() {
    let survives = |armour: u8, aside: f64, touch: &[u8]| {
        let squads = [hulk("A").stat("armour", armour).on(on_its_way(6.0, aside)), tank("Safe").at(1.0, 47.0)];
        under("tornadoes", &squads).begin(&passing(touch)).alive("A")
    };
    assert_eq!([survives(9, 2.8, &[]), survives(9, 2.9, &[]), survives(10, 0.0, &[1])], [false, true, true]);
    let play = in_its_path(infantry("A")).begin(&passing(&[]));
    assert_eq!(play.game.table().piece(play.id("A")).models[0].fate, Some(Fate::Flung));
}

#[test]
fn any_other_takes_an_e10_hit_on_two_up_and_is_destroyed_on_a_six() {
    assert_eq!(in_its_path(hulk("A")).begin(&passing(&[1])).hits(), []);
    let play = in_its_path(hulk("A")).begin(&passing(&[2, 3]));
    assert_eq!((play.hits(), play.dp("A")), (vec![("A", 1, 10)], vec![8]));
    assert!(!in_its_path(hulk("A")).begin(&passing(&[6, 1])).alive("A"));
}

#[test]
fn a_behemoth_outlives_a_six_and_its_hit_goes_to_a_random_zone() {
    use farside_engine::game::Part;
    for (face, part) in [(2, Part::Hull), (3, Part::Legs), (6, Part::Weapons)] {
        let play = in_its_path(behemoth("A")).begin(&passing(&[6, 5, 1, face]));
        let zones = play
            .events()
            .filter_map(|event| if let Event::ZoneDamaged { zone, .. } = event { Some(*zone) } else { None });
        assert_eq!((zones.collect::<Vec<_>>(), play.lost("A")), (vec![part], 1));
    }
}

#[test]
fn each_model_that_is_touched_rolls_for_itself() {
    let mut play = under("tornadoes", &[hulk("A").with("models: 3").at(6.0, 40.0)]).begin(&[1]);
    let places = [(5.0, 0.0), (7.0, 2.0), (7.0, 4.0)].map(|(along, aside)| on_its_way(along, aside));
    play.line_up("A", &places.map(|place| (place.x, place.y)));
    play.next_round(&[], &passing(&[2, 3, 2, 5]));
    assert_eq!(play.dp("A"), [8, 7, 9]);
}

#[test]
fn a_flying_aircraft_counts() {
    assert_eq!(in_its_path(aircraft("A").stat("dp", 3)).begin(&passing(&[2, 2])).dp("A"), [1]);
}

#[test]
fn a_building_takes_d6_e10_hits_and_its_garrison_suffers_only_through_it() {
    let at = on_its_way(5.0, 0.0);
    let setup = under("tornadoes", &[infantry("A").on(at)]).building(at.x, at.y);
    let play = setup.begin(&passing(&[3, 1, 2, 6]));
    assert_eq!((play.hits(), play.wear().0, play.lost("A")), (vec![("piece", 3, 10)], 2, 0));
}

/// It wanders 2, and 2 again, with those dice after each leg.
fn dawdling(touch: &[u8]) -> Vec<u8> {
    [&[5, 1, 1, 1, 1, 1, 1], touch, &[1, 1], touch].concat()
}

fn resting_place() -> Point {
    birthplace() + (bearings()[1] + bearings()[2]) * 2.0
}

#[test]
fn each_leg_is_one_touch_for_a_unit_and_for_a_building() {
    let at = on_its_way(2.0, 0.0);
    assert_eq!(under("tornadoes", &[hulk("A").on(at)]).begin(&dawdling(&[2, 3])).dp("A"), [7]);
    let setup = under("tornadoes", &[tank("Safe").at(1.0, 47.0)]).building(at.x, at.y);
    assert_eq!(setup.begin(&dawdling(&[1, 2])).wear().0, 2);
}

#[test]
fn no_unit_may_enter_a_standing_template_but_one_under_it_may_leave() {
    let (eye, out) = (resting_place(), ((resting_place() - birthplace()).unit() + bearings()[2]).unit());
    for squad in [tank("A"), aircraft("A").stat("base", 1.6)] {
        let play = under("tornadoes", &[squad.on(eye + out * 6.0)]).begin(&dawdling(&[]));
        let reaches = |inches: f64| play.can_go("A", Verb::Move, (eye + out * inches).x, (eye + out * inches).y);
        assert_eq!([2.81, 2.7].map(reaches), [true, false]);
    }
    let play = under("tornadoes", &[hulk("A").on(eye)]).begin(&dawdling(&[1]));
    assert!(play.can_go("A", Verb::Move, eye.x + 4.0, eye.y));
}
