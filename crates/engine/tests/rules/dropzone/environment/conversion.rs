//! Steel Rift's hazards and hazardous ground, as Dropzone Commander reads them.

use super::*;

/// Lightning and meteors fall at 20,20 on two 3s.
fn struck_by(rule: &str, then: &[u8]) -> Play {
    let mut play = under(rule, &[hulk("A").at(20.0, 20.0)]).begin(&[]);
    play.next_round(&[&[3, 3], then].concat(), &[]);
    play
}

#[test]
fn an_attack_is_one_hit_of_its_pool_and_ap_and_six_at_its_own_time_in_the_round() {
    let play = struck_by("lightning", &[3]);
    assert_eq!((play.hits(), play.dp("A")), (vec![("A", 1, 3 + 3 + 6)], vec![7]));
}

#[test]
fn kinetic_is_nothing() {
    let play = struck_by("meteors", &[2]);
    assert_eq!((play.hits(), play.facing("A").degrees()), (vec![("A", 1, 7 + 6)], 0.0));
}

#[test]
fn a_point_of_structure_is_one_dp_and_no_armor_left_is_armour_nine_or_less_or_having_lost_dp() {
    let squads = [infantry("Soft").at(10.0, 13.0), hulk("Sound").at(7.0, 10.0), hulk("Hurt").at(7.0, 16.0)];
    // From the west edge, 2 x 5 along an edge that is a third longer than Steel Rift's.
    let (mut game, mut dice) = (under("acid-clouds", &squads).game(), Dice::new(SEED, &[4, 2, 6, 1]));
    let mut play = Play { last: game.open(&mut dice), game };
    let health = farside_engine::game::Health { armor: 0, structure: 8 };
    play.order(Ruling::SetHealth { unit: play.id("Hurt"), model: 0, health }, &[]);
    play.next_round(&[6], &[]);
    assert_eq!(["Soft", "Sound", "Hurt"].map(|name| play.lost(name)), [1, 0, 2]);
}

#[test]
fn a_point_of_damage_is_one_dp_for_each_model_on_the_lava() {
    let lava = |squad: Squad| under("lava-flows", &[squad.text("move", "9").at(24.0, 30.0)]).tiles('!', 0..48, 25..26);
    for (souths, lost) in [([22.0, 22.0], [1, 1]), ([25.5, 25.5], [3, 3]), ([23.5, 25.5], [1, 3])] {
        let mut play = lava(hulk("A").with("models: 2").gun("-, 360, inf/inf, 1, 3+, E10")).begin(&[]);
        play.line_up("A", &[(24.0, 30.0), (26.0, 30.0)]);
        let posts = vec![(1, Point::new(26.0, souths[1]))];
        let aim = farside_engine::game::Aim::Place { to: Point::new(24.0, souths[0]), facing: None, posts };
        play.order(farside_engine::game::Action { aim, ..play.to("A", Verb::Move, 0.0, 0.0) }, &[]);
        assert_eq!(play.dp("A"), lost.map(|lost| 9 - lost));
    }
}

/// "A" has a gun that hits on 3+, and stands 2 north of the centre.
fn gunner(rule: &str) -> Play {
    under(rule, &[hulk("A").gun("-, 360, inf/inf, 1, 3+, E10").at(24.0, 22.0)]).begin(&[])
}

#[test]
fn a_redline_marker_is_one_on_accuracy_in_the_next_activation_only() {
    let mut play = gunner("magnetic-storm");
    play.next_round(&[1, 1, 1], &[]);
    play.next_round(&[6, 6, 4], &[]);
    for (need, storm) in [(4, [6, 6, 4]), (3, [6, 6, 4])] {
        play.shoot("A", "Far", &[1]);
        assert_eq!(play.fired()[0].1, Some(need));
        play.next_round(&storm, &[]);
    }
}

#[test]
fn stagger_is_one_action_in_the_next_activation_only() {
    let mut play = gunner("quakes");
    play.next_round(&[1, 1, 1], &[]);
    for second_action in [false, true] {
        play.shoot("A", "Far", &[1]);
        assert_eq!(play.may("A", Verb::Move), second_action);
        play.next_round(&[6, 6, 4], &[]);
    }
}

#[test]
fn the_defence_number_is_four_up() {
    let crosses = |face| {
        let setup = under("unstable-terrain", &[tank("A").at(24.0, 30.0)]).tiles('%', 0..48, 27..28);
        let mut play = setup.begin(&[]);
        play.fly("A", Verb::Move, (24.0, 26.0), &[face]);
        (play.at("A").y < 26.1, play.has("A", Status::Stagger))
    };
    assert_eq!([3, 4].map(crosses), [(false, true), (true, false)]);
}

#[test]
fn each_of_several_hits_on_a_behemoth_goes_to_a_zone_of_its_own() {
    let hail = "hazard: (marker: \"Hail\", shape: Table, place: Centre, \
        schedule: [(when: StartOfRound, steps: [Place, Strike, Remove])], \
        effects: [(who: [Is(Behemoth)], what: Hit(energy: 10, times: \"2\"))])";
    let setup = city(&[behemoth("A").on(CENTRE)], &[tank("Far").at(47.0, 6.0)]).written(hail);
    let play = setup.begin(&[5, 1, 1, 5, 1, 6]);
    assert_eq!(play.events().filter(|event| matches!(event, Event::ZoneDamaged { .. })).count(), 2);
}
