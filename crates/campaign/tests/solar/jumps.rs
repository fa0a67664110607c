use crate::{assert_near, nation};
use farside_campaign::nation::{Loadout, Population, Ship, Ship::*};
use farside_campaign::space::{Drive, DriveClass, DriveClass::*, Star, Voyage, Voyages, strength_after};

fn star(name: &str) -> Star {
    name.parse().unwrap()
}

fn voyage(to: &str, class: DriveClass, boosters: u32, posts: &[Star]) -> Option<Voyage> {
    Voyage::plan(Star::SOL, star(to), Drive { class, boosters }, posts)
}

#[test]
fn each_class_reaches_further() {
    assert_eq!(DriveClass::ALL.map(DriveClass::light_years), [3.0, 4.5, 6.0, 7.0, 8.0]);
    let needed = ["tyche", "Alpha Centauri", "Barnard's Star", "luhman-16", "wolf-359", "sirius"];
    assert_eq!(
        needed.map(|it| DriveClass::needed(Star::SOL, star(it))),
        [Some(I), Some(II), Some(III), Some(IV), Some(V), None]
    );
}

#[test]
fn class_one_reaches_only_tyche() {
    let voyages = Voyages::from(Star::SOL, Drive { class: I, boosters: 0 }, &[]);
    assert_eq!(Star::all().filter(|it| voyages.to(*it).is_some()).collect::<Vec<_>>(), [Star::SOL, Star::TYCHE]);
}

#[test]
fn well_known_neighbours_are_as_far_apart_as_they_should_be() {
    assert_near(star("sirius").light_years_to(star("procyon")), 5.24, 0.1);
    assert_near(star("tau-ceti").light_years_to(star("yz-ceti")), 1.6, 0.1);
    assert_near(star("alpha-centauri").light_years_to(star("luhman-16")), 3.6, 0.1);
}

#[test]
fn ftl_rank_shifts_every_drive() {
    let drives = |points| {
        let it = nation(Population::MinorState, |it| it.points.ftl = points);
        Ship::jumpships().filter_map(|ship| it.drive(ship)).collect::<Vec<_>>()
    };
    assert_eq!([0, 1, 3, 6].map(drives), [vec![], vec![III, II, II, I], vec![IV, III, III, II], vec![V, IV, IV, III]]);
}

#[test]
fn a_booster_raises_the_class_by_one_for_one_jump() {
    assert_eq!(voyage("alpha-centauri", I, 0, &[]), None);
    assert_eq!(voyage("alpha-centauri", I, 1, &[]).unwrap().boosters(), 1);
    assert_eq!(voyage("luhman-16", I, 1, &[]), None);
    assert_eq!(voyage("luhman-16", I, 2, &[]).unwrap().boosters(), 2);
    assert_eq!(voyage("barnards-star", I, 9, &[]), None);
    assert_eq!(voyage("alpha-centauri", II, 3, &[]).unwrap().boosters(), 0);
}

#[test]
fn a_booster_costs_a_fifth_of_ship_and_cargo_and_takes_room() {
    let heavy = Loadout { cargo: 9, boosters: 1, ..Loadout::empty(HeavyJumpship) };
    assert_eq!((heavy.booster_price(), heavy.room_taken(), heavy.fits()), (3.4, 10, true));
    assert_eq!(
        Loadout { cargo: 10, ..heavy }.drive(2),
        Err("a heavy jumpship carries 10, and this load takes 11".into())
    );
    let boosted = |ship| Loadout { boosters: 1, ..Loadout::empty(ship) };
    assert_eq!((boosted(SystemControlShip).room_taken(), boosted(SystemControlShip).booster_price()), (4, 7.0));
    assert!(!boosted(Scout).fits());
    let carrier = Loadout { tacticals: 1, ..Loadout::empty(LightJumpship) };
    assert_eq!((carrier.room_taken(), carrier.fits(), carrier.value()), (4, true, 15));
}

#[test]
fn combat_value_halves_for_each_dry_system_after_the_first() {
    assert_eq!([0, 1, 2, 3, 4].map(strength_after), [1.0, 1.0, 0.5, 0.25, 0.125]);
    let dry = voyage("luhman-16", II, 0, &[]).unwrap();
    assert_eq!((dry.jumps.len(), dry.days(), dry.strength()), (2, 7, 0.5));
    assert_eq!(voyage("luhman-16", II, 0, &[Star::ALPHA_CENTAURI]).unwrap().strength(), 1.0);
    assert_eq!(voyage("luhman-16", IV, 0, &[]).unwrap().days(), 0);
}
