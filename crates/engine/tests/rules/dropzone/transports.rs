//! Getting in, getting out, air drops and wrecks.

use super::*;

fn bus() -> Squad {
    tank("Bus").text("capacity", "infantry 2").text("move", "6").text("size", "vehicle 3")
}

/// It flies 17, and so 9 in an air drop.
fn ship() -> Squad {
    aircraft("Bus").text("move", "17").text("capacity", "infantry 2")
}

fn aboard(squad: Squad) -> Squad {
    squad.with(r#"aboard: "Bus""#)
}

fn loaded(carrier: Squad, riders: Squad, enemy: Squad) -> Play {
    city(&[carrier.at(24.0, 40.0), aboard(riders)], &[enemy]).begin(&[])
}

fn boards(play: &Play) -> String {
    play.refusal(play.against("A", Verb::Embark, "Bus"))
}

fn waiting(carrier: Squad, squad: Squad, y: f64) -> Play {
    city(&[carrier.at(24.0, 40.0), squad.at(24.0, y)], &[hulk().at(24.0, 20.0)]).begin(&[])
}

#[test]
fn a_squad_embarks_by_moving_to_within_two_and_leaves_the_table() {
    assert_says(boards(&waiting(bus(), infantry("A"), 35.0)), "too far");
    let mut play = waiting(bus(), infantry("A").gun(RIFLE), 35.3);
    play.order(play.against("A", Verb::Embark, "Bus"), &[]);
    assert_eq!(play.berth("A"), Some(Berth::Aboard(play.id("Bus"))));
    assert_eq!([Verb::Shoot, Verb::Disembark].map(|verb| play.may("A", verb)), [false; 2]);
}

#[test]
fn a_squad_that_has_fired_or_has_a_straggler_cannot_embark() {
    let mut play = waiting(bus(), infantry("A").gun(RIFLE), 37.0);
    play.shoot("A", "B", &[1]);
    assert_says(boards(&play), "has fired");
    let mut play = waiting(bus(), infantry("A").with("models: 2"), 36.0);
    assert_eq!(boards(&play), "");
    play.place("A", Some(1), 4.0, 4.0);
    assert_says(boards(&play), "too far");
}

#[test]
fn a_transport_takes_only_its_class_its_number_and_its_own_battlegroup() {
    assert_says(boards(&waiting(bus(), infantry("A").with("models: 3"), 36.0)), "no room");
    assert_says(boards(&waiting(bus(), tank("A"), 36.0)), "no room");
    assert_ne!(boards(&waiting(bus(), infantry("A").with(r#"group: "Armour 2""#), 37.0)), "");
}

#[test]
fn a_squad_disembarks_within_two_moves_on_and_fires_at_plus_two() {
    let mut play = loaded(bus(), infantry("A").gun(RIFLE).gun("0, 360, inf/24, 1, 3+, E10"), hulk().at(24.0, 20.0));
    assert_eq!([35.25, 35.1].map(|y| play.can_go("A", Verb::Disembark, 24.0, y)), [true, false]);
    play.go("A", Verb::Disembark, 24.0, 38.0);
    play.shoot("A", "B", &[4]);
    assert_eq!(play.fired().iter().map(|shot| shot.1).collect::<Vec<_>>(), [Some(5)], "and M&F 0 does not fire");
}

#[test]
fn being_placed_beside_the_transport_does_not_count_against_move_and_fire() {
    let carrier = bus().text("capacity", "vehicle 2");
    let mut play = loaded(carrier, tank("A").gun("3, 360, inf/24, 1, 3+, E10"), hulk().at(24.0, 20.0));
    play.go("A", Verb::Disembark, 24.0, 35.0);
    assert_eq!(play.why_no_shot("A", "B"), "");
}

#[test]
fn an_air_drop_needs_a_landing_within_half_the_move_rounded_up_and_may_fly_on() {
    let mut play = loaded(ship(), infantry("A"), far());
    assert!(!play.may("A", Verb::Disembark));
    assert_eq!([31.0, 30.9].map(|y| play.can_go("Bus", Verb::Land, 24.0, y)), [true, false]);
    play.go("Bus", Verb::Land, 24.0, 34.0);
    play.go("A", Verb::Disembark, 26.5, 34.0);
    assert_eq!([31.0, 30.9].map(|y| play.can_go("Bus", Verb::Move, 24.0, y)), [true, false]);
}

#[test]
fn an_aircraft_does_not_both_unload_and_load_in_a_round() {
    let own = [ship().at(24.0, 40.0), aboard(infantry("Men")), infantry("A").at(21.0, 38.0)];
    let mut play = city(&own, &[far()]).begin(&[]);
    play.go("Bus", Verb::Land, 24.0, 38.0);
    assert_eq!(boards(&play), "");
    play.go("Men", Verb::Disembark, 26.5, 38.0);
    assert_says(boards(&play), "has unloaded");
}

#[test]
fn a_squad_that_leaves_an_aircraft_makes_no_aa_fire_in_that_round() {
    let refusal = |carrier: Squad, lands: bool| {
        let mut play =
            loaded(carrier, infantry("A").gun("-, 360, 24/24, 1, 3+, E8, AA-1"), aircraft("B").at(24.0, 24.0));
        lands.then(|| play.go("Bus", Verb::Land, 24.0, 39.0));
        play.go("A", Verb::Disembark, 26.5, 39.0);
        play.why_no_shot("A", "B").is_empty()
    };
    assert_eq!([refusal(bus(), false), refusal(ship(), true)], [true, false]);
}

#[test]
fn rapid_insertion_leaves_a_flying_transport_that_has_gone_that_much_further() {
    let gets_out = |y| {
        let own = [
            ship().at(24.0, 40.0),
            aboard(infantry("A").text("special", "Rapid Insertion 4")),
            tank("Mate").at(4.0, 44.0),
        ];
        let mut play = city(&own, &[far()]).begin(&[]);
        play.go("Bus", Verb::Move, 24.0, y);
        play.may("A", Verb::Disembark)
    };
    assert_eq!([gets_out(27.0), gets_out(26.9)], [true, false]);
}

#[test]
fn rapid_insertion_skips_the_re_roll_for_storming_a_building() {
    let own = [ship().at(24.0, 29.0), aboard(infantry("A").gun(KNIVES).text("special", "Rapid Insertion 4"))];
    let mut play = city(&own, &[infantry("B").at(24.0, 22.5)]).building(24.0, 24.0).begin(&[]);
    play.go("A", Verb::Disembark, 24.0, 25.5);
    play.shoot("A", "B", &[4, 4]);
    assert_eq!(play.dp("B"), [3]);
}

#[test]
fn passengers_of_a_lost_transport_take_a_d3_of_hits_each_and_get_out_within_two() {
    let wrecked = |carrier: Squad, faces: &[u8]| {
        let enemies = [carrier.at(24.0, 24.0), aboard(infantry("Men").with("models: 2"))];
        let mut play = city(&[gunner(&format!("{RIFLE}, AA-1"))], &enemies).begin(&[]);
        play.shoot("A", "Bus", &[&[3, 3], faces].concat());
        assert!(play.berth("Men").is_none() && play.at("Men").distance(Point::new(24.0, 24.0)).0 <= 3.0);
        play.dp("Men")
    };
    for carrier in [bus(), ship()] {
        assert_eq!(wrecked(carrier.clone(), &[3, 2, 2, 1, 2]), [1, 3]);
        assert_eq!(wrecked(carrier, &[6]), [5, 5]);
    }
}

#[test]
fn transports_nest() {
    let crane = aircraft("Crane").text("capacity", "vehicle 6").at(24.0, 40.0);
    let mut play = city(&[crane, bus().with(r#"aboard: "Crane""#), aboard(infantry("A"))], &[far()]).begin(&[]);
    play.go("Crane", Verb::Land, 24.0, 30.0);
    assert!(!play.may("A", Verb::Disembark));
    play.go("Bus", Verb::Disembark, 24.0, 22.0);
    play.go("A", Verb::Disembark, 24.0, 18.0);
    assert_near(play.at("A"), 24.0, 18.0);
}
