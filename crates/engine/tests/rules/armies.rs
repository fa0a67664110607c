//! Dropzone Commander's army lists.

use crate::support::assert_says;
use farside_engine::RulesetId;
use farside_engine::dropzone::army::Muster;
use farside_engine::dropzone::{Army, Catalog, Recruit};
use farside_engine::environment::Tag;
use farside_engine::files::{Shelf, Source, UnitCatalog, force_text, load_force};
use farside_engine::game::{Berth, Recruits, UnitId};
use farside_engine::lists::Load;

/// 40 and 105 points: the least that makes a legal Skirmish army.
const CORE: &str = r#"(name: "Foot", unit: "riflemen"), (name: "Tanks", unit: "battle-tank")"#;

fn catalog() -> &'static Catalog {
    Catalog::built_in()
}

fn army(points: u16, squads: &str) -> Army {
    let text = format!(r#"Force(version: 1, ruleset: Dropzone, name: "A", points: {points}, units: [{squads}])"#);
    Source::new("army", text).force(catalog()).unwrap_or_else(|problems| panic!("{problems}")).force
}

fn muster(points: u16, more: &str) -> Muster {
    catalog().muster(&army(points, &format!("{CORE}, {more}")))
}

fn faults(muster: &Muster) -> Vec<&str> {
    muster.faults().map(|(_, fault)| fault.cause.as_str()).collect()
}

#[track_caller]
fn assert_legal(points: u16, more: &str) {
    assert_eq!(faults(&muster(points, more)), [""; 0]);
}

#[track_caller]
fn assert_only_fault(points: u16, more: &str, wanted: &str, waivable: bool) {
    let muster = muster(points, more);
    let found: Vec<_> = muster.faults().map(|(_, fault)| (fault.cause.contains(wanted), fault.waivable)).collect();
    assert_eq!(found, [(true, waivable)], "{:?}", faults(&muster));
}

fn named<'a>(muster: &'a Muster, name: &str) -> (UnitId, &'a Recruit) {
    let mut recruits = muster.recruits().map(|(_, recruit)| recruit).enumerate();
    recruits.find(|(_, recruit)| recruit.miniature.name == name).map(|(unit, recruit)| (UnitId(unit), recruit)).unwrap()
}

fn seats(recruit: &Recruit) -> Vec<usize> {
    recruit.miniature.opening.models.iter().map(|model| model.seat).collect()
}

#[test]
fn every_shipped_army_is_legal_and_is_written_back_as_it_was_read() {
    for id in Shelf::Forces.ids_for(RulesetId::Dropzone) {
        let army = load_force(id, catalog()).unwrap().force;
        let muster = catalog().muster(&army);
        assert_eq!(faults(&muster), [""; 0], "{id}");
        assert!(muster.recruits().all(|(_, recruit)| recruit.profile.is_sound()), "{id}");
        let text = force_text(&army).unwrap();
        assert_says(&text, &format!("points: {},", army.size));
        assert_eq!(Source::new(id, text).force(catalog()).unwrap().force, army);
    }
}

#[test]
fn the_shipped_armies_field_every_unit_between_them() {
    let armies = Shelf::Forces.ids_for(RulesetId::Dropzone).into_iter().map(|id| load_force(id, catalog()).unwrap());
    let fielded: Vec<_> = armies.flat_map(|file| file.force.units).map(|squad| squad.unit).collect();
    assert_eq!(catalog().units.iter().map(|unit| &unit.card.id).find(|id| !fielded.contains(id)), None);
}

#[test]
fn a_commander_s_points_go_on_the_first_model() {
    for (value, points) in [(1, 0.0), (2, 35.0), (3, 65.0), (4, 95.0), (5, 125.0), (6, 155.0)] {
        let muster = muster(999, &format!(r#"(name: "Boss", unit: "command-tank", commander: {value})"#));
        let (_, boss) = named(&muster, "Boss");
        assert_eq!((boss.miniature.figurines[0].cost, boss.profile.command), (125.0 + points, value));
        assert!(boss.profile.headquarters && faults(&muster).is_empty());
    }
    assert_only_fault(999, r#"(name: "X", unit: "scout-car", commander: 1)"#, "only a Command squad", true);
    let muster = muster(999, r#"(name: "X", unit: "command-tank", commander: 7)"#);
    assert_eq!(faults(&muster), ["a commander's Command Value is from 1 to 6"]);
}

#[test]
fn an_army_spends_at_most_its_points_in_a_game_of_at_least_500() {
    assert_eq!(muster(500, "").whole.loads, [Load { what: "points", used: 145, most: 500 }]);
    assert_only_fault(499, "", "smallest game is of 500", true);
    assert_legal(650, r#"(name: "X", unit: "colossus")"#);
    assert_only_fault(649, r#"(name: "X", unit: "colossus")"#, "it has 650 points", true);
}

#[test]
fn a_skirmish_has_one_armour_battlegroup_and_one_or_two_of_the_frontline() {
    let foot = |number| format!(r#"(name: "F{number}", unit: "riflemen", group: "Frontline {number}"),"#);
    assert_legal(999, &foot(2));
    assert_only_fault(999, &(foot(2) + &foot(3)), "3 Frontline battlegroups; a Skirmish has 1 to 2", true);
    assert_only_fault(999, r#"(name: "X", unit: "battle-tank", group: "armour 2")"#, "2 Armour battlegroups", true);
    let lone = catalog().muster(&army(999, r#"(name: "Cars", unit: "scout-car")"#));
    assert_eq!(
        faults(&lone),
        ["it has 0 Frontline battlegroups; a Skirmish has 1 to 2", "it has 0 Armour battlegroups; a Skirmish has 1"]
    );
    assert_only_fault(1000, "", "0 HQ battlegroups; a Clash has 1", true);
}

#[test]
fn a_battlegroup_holds_only_its_own_categories_and_only_so_many() {
    let flak = |name| format!(r#"(name: "{name}", unit: "flak-tank"),"#);
    assert_legal(999, &flak("A"));
    assert_only_fault(999, &(flak("A") + &flak("B")), "Armour has 2 Support squads; it takes 0 to 1", true);
    assert_only_fault(999, r#"(name: "X", unit: "scout-car", group: "HQ")"#, "HQ has 0 Command squads", true);
    assert_only_fault(999, r#"(name: "X", unit: "howitzer", group: "Frontline")"#, "go in HQ or Armour", true);
    assert_only_fault(999, r#"(name: "X", unit: "interceptor", group: "HQ")"#, "has no `group`", false);
}

#[test]
fn a_battlegroup_costs_at_most_half_of_a_skirmish_and_a_third_of_a_clash() {
    // With the core's tanks, Armour costs 420.
    let tanks = r#"(name: "More", unit: "battle-tank", models: 9),"#;
    assert_legal(840, tanks);
    assert_only_fault(839, tanks, "Armour costs 420 points; it may cost 419", true);
    let led = format!(r#"{tanks} (name: "Boss", unit: "command-tank")"#);
    assert_legal(1273, &led);
    assert_only_fault(1272, &led, "it may cost 419", true);
}

#[test]
fn beasts_cost_at_most_fifteen_percent() {
    assert_legal(834, r#"(name: "X", unit: "beast")"#);
    assert_only_fault(833, r#"(name: "X", unit: "beast")"#, "Beasts costs 125 points; it may cost 124", true);
}

#[test]
fn a_squad_is_of_its_army_and_of_a_size_on_its_card() {
    assert_only_fault(999, r#"(name: "X", unit: "strider")"#, "it is of the Halcyon Choir", true);
    assert_only_fault(999, r#"(name: "X", unit: "battle-tank", models: 2)"#, "has 3-9 models, not 2", true);
    for models in [0, 10] {
        let squad = format!(r#"(name: "X", unit: "scout-car", models: {models})"#);
        assert_only_fault(999, &squad, "from 1 to 9 models", false);
    }
    assert_only_fault(999, r#"(name: "X", unit: "batle-tank")"#, "did you mean `battle-tank`?", false);
}

#[test]
fn a_drop_harness_is_for_a_behemoth_with_infantry_to_call_it() {
    let muster = muster(999, r#"(name: "X", unit: "colossus", harness: true)"#);
    let (_, colossus) = named(&muster, "X");
    assert!(colossus.profile.harness && colossus.miniature.tags == [Tag::Behemoth]);
    assert_eq!(colossus.miniature.figurines[0].full.structure, 14 + 12 + 10);
    assert_only_fault(999, r#"(name: "X", unit: "scout-car", harness: true)"#, "only a behemoth", false);
    let alone = catalog().muster(&army(999, r#"(name: "X", unit: "colossus", harness: true)"#));
    assert!(faults(&alone).contains(&"a drop-harness needs infantry to call it"));
}

#[test]
fn transports_nest_and_take_their_cargo_s_battlegroup() {
    let muster = muster(
        999,
        r#"(name: "Crane", unit: "skycrane"), (name: "Carts", unit: "halftrack", models: 2, aboard: "crane"),
           (name: "A", unit: "riflemen", models: 2, group: "Frontline 2", aboard: "Carts"),
           (name: "B", unit: "riflemen", models: 3, group: "Frontline 2", aboard: "Carts"),
           (name: "Jet", unit: "interceptor")"#,
    );
    assert_eq!(faults(&muster), [""; 0]);
    let [crane, carts, a, b, jet] = ["Crane", "Carts", "A", "B", "Jet"].map(|name| named(&muster, name));
    let berths = [crane, carts, a].map(|(_, recruit)| recruit.miniature.opening.berth);
    assert_eq!(berths, [Berth::Table, Berth::Aboard(crane.0), Berth::Aboard(carts.0)]);
    assert_eq!([carts, a, b].map(|(_, recruit)| seats(recruit)), [vec![0, 0], vec![0, 0], vec![0, 1, 1]]);
    let groups = [crane, carts, jet].map(|(_, recruit)| recruit.miniature.group.as_deref());
    assert_eq!(groups, [Some("Frontline 2"), Some("Frontline 2"), None]);
}

#[test]
fn a_transport_takes_its_own_classes_one_battlegroup_and_no_more_than_it_holds() {
    let lift = |squads: &str| format!(r#"(name: "Crane", unit: "skycrane"), {squads}"#);
    let tanks = |models| format!(r#"(name: "X", unit: "battle-tank", models: {models}, aboard: "Crane"),"#);
    let refusal = |squads: &str| faults(&muster(999, &lift(squads))).join("\n");
    assert_legal(999, &lift(&tanks(3)));
    assert_says(refusal(&tanks(4)), "no room for 4 of vehicle 2, with 6 in each");
    assert_says(refusal(r#"(name: "X", unit: "riflemen", aboard: "Crane")"#), "its class is infantry");
    assert_says(refusal(r#"(name: "X", unit: "gunship", aboard: "Crane")"#), "no transport takes");
    assert_says(refusal(r#"(name: "X", unit: "scout-car", aboard: "Tanks")"#), "is not a transport");
    assert_says(refusal(r#"(name: "X", unit: "scout-car", aboard: "Crain")"#), "did you mean `Crane`?");
    let mixed = r#"(name: "X", unit: "flak-tank", aboard: "Crane"), (name: "Y", unit: "scout-car", aboard: "Crane")"#;
    assert_only_fault(999, &lift(mixed), "serves one battlegroup, and that is Armour, not Vanguard", false);
    assert_says(refusal(r#"(name: "X", unit: "halftrack", aboard: "X")"#), "never in a circle");
}

#[test]
fn a_transport_model_carries_one_class_at_a_time() {
    let lifted = |ships| {
        let squads = r#"(name: "A", unit: "strider", aboard: "Ship"), (name: "B", unit: "outrider", group: "Armour", aboard: "Ship")"#;
        catalog()
            .muster_designs(&army(999, &format!(r#"{squads}, (name: "Ship", unit: "manta", models: {ships})"#)).units)
    };
    assert_says(faults(&lifted(1)).concat(), "no room for 2 of grav 1");
    assert_eq!(seats(named(&lifted(2), "B").1), [1, 1]);
}

#[test]
fn each_auxiliary_transport_starts_at_least_half_full() {
    let cars = |cars, cranes| {
        format!(
            r#"(name: "X", unit: "scout-car", models: {cars}, aboard: "C"), (name: "C", unit: "skycrane", models: {cranes})"#
        )
    };
    assert_legal(999, &cars(3, 1));
    assert_only_fault(999, &cars(2, 1), "at least half full", true);
    assert_only_fault(999, &cars(6, 2), "at least half full", true);
    assert_only_fault(999, r#"(name: "C", unit: "tiltrotor")"#, "at least half full", true);
}

#[test]
fn the_transport_offered_to_a_squad_is_the_fewest_models_that_hold_it() {
    let offers = |squad: &str| {
        let offered = catalog().transports_for(&army(999, squad).units[0]);
        offered.into_iter().map(|squad| (squad.unit.to_string(), squad.models)).collect::<Vec<_>>()
    };
    assert_eq!(offers(r#"(name: "X", unit: "battle-tank", models: 4)"#), [("skycrane".into(), Some(2))]);
    assert_eq!(
        offers(r#"(name: "X", unit: "riflemen", models: 3)"#),
        [("halftrack".into(), Some(1)), ("tiltrotor".into(), Some(2))]
    );
    assert_eq!(offers(r#"(name: "X", unit: "colossus")"#), []);
}

#[test]
fn a_referee_may_add_a_squad_of_any_size_that_can_be_played() {
    let squad = |models| army(999, &format!(r#"(name: "X", unit: "outrider", models: {models})"#)).units.remove(0);
    let Ok(Recruits::Dropzone(recruits)) = catalog().reinforcement(&squad(1)) else { panic!("it was refused") };
    assert_eq!(recruits[0].miniature.tags, [Tag::Skimmer, Tag::LightlyArmored]);
    assert_says(catalog().reinforcement(&squad(10)).unwrap_err(), "from 1 to 9");
}
