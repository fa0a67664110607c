//! Typing a Dropzone unit's stat line into a catalogue.

use crate::support::{assert_says, scratch};
use farside_engine::dropzone::catalog::UnitEntry;
use farside_engine::dropzone::{Against, Arc, Catalog, Countermeasures, Kind, Lair, Load, Shelter, Special, Trait};
use farside_engine::files::{Options, Source, UnitCatalog, load_catalog};
use farside_engine::game::Chassis;
use farside_engine::geometry::Inches;
use farside_engine::id::Id;
use std::collections::BTreeSet;

const CARDS: &str = r#"Catalog(version: 1, ruleset: Dropzone, units: [
    (id: "sled", name: "Sled", army: "Mine", category: Standard, points: 35, squad: "3, 6, 9",
        move: "9", armour: 13, dp: 1,
        cm: "A, E+2, P5+",
        type: "Skimmer",
        special: "Wide, rapid insertion 4",
        size: "Light 2", capacity: "infantry 3",
        weapons: [
            (name: "Main Gun", stats: "4, F/S (Left), ∞/24, 2, 3+, E10, AA-2, Devastator-2 (Infantry, Scenery), Cover (Soft)"),
            (name: "Knives", stats: "-, -, CQ, 3, -, 4, Reduced-1"),
        ]),
])"#;

fn read(name: &str, text: &str) -> UnitEntry {
    let paths = [scratch(name, text).to_string_lossy().into_owned()];
    load_catalog::<Catalog>(&paths).unwrap_or_else(|problems| panic!("{problems}")).units.last().unwrap().clone()
}

/// Each problem's line and cause.
fn problems(text: &str) -> Vec<(usize, String)> {
    let problems = Source::new("cards", text).check(&Options::default()).unwrap_err();
    problems.0.into_iter().map(|problem| (problem.position.unwrap().0, problem.cause)).collect()
}

#[test]
fn a_card_is_read_as_it_is_printed() {
    let UnitEntry { profile, squad_sizes, chassis, .. } = read("sled.ron", CARDS);
    assert_eq!((squad_sizes, chassis, &profile.kind), (vec![3, 6, 9], Chassis::Barge, &Kind::Skimmer));
    assert_eq!(profile.countermeasures, Countermeasures { active: true, passive: Some(5), evasion: 2 });
    assert_eq!(profile.specials, [Special::Wide, Special::RapidInsertion(Inches(4.0))]);
    assert_eq!((profile.size, profile.capacity), (Some(Load(Id::new("light"), 2)), vec![Load(Id::new("infantry"), 3)]));
    let [gun, knives] = &profile.weapons[..] else { panic!("it has two weapons") };
    assert_eq!(
        (gun.id.as_str(), gun.move_and_fire, &gun.arcs[..]),
        ("main-gun", Some(Inches(4.0)), &[Arc::Front, Arc::Left][..])
    );
    assert_eq!(
        (gun.full, gun.countered, gun.shots, gun.accuracy, gun.energy),
        (None, Some(Inches(24.0)), 2, Some(3), 10)
    );
    let devastator = |against| Trait::Devastator(2, against);
    assert_eq!(
        gun.traits,
        [Trait::AntiAir(2), devastator(Against::Infantry), devastator(Against::Scenery), Trait::Cover(Shelter::Soft)]
    );
    assert_eq!(
        (knives.accuracy, knives.energy, &knives.traits[..]),
        (None, 4, &[Trait::CloseQuarters, Trait::Reduced(1)][..])
    );
}

#[test]
fn a_card_takes_the_place_of_ours_of_its_id() {
    let paths = [scratch("replaced.ron", CARDS.replace(r#""sled""#, r#""Skimmer""#)).to_string_lossy().into_owned()];
    let catalog = load_catalog::<Catalog>(&paths).unwrap();
    assert_eq!(catalog.units.len(), Catalog::built_in().units.len());
    assert!(catalog.open_to("Mine").any(|unit| unit.card.id.as_str() == "skimmer"));
}

#[test]
fn each_slip_is_reported_at_its_line() {
    let slips = [
        ("3, 6, 9", "3-12", 2, "from 1 to 9 models"),
        (r#"move: "9""#, r#"move: "fast""#, 3, "`fast` is not a number of inches"),
        ("points: 35", "points: 801", 2, "at most 800 points"),
        (" dp: 1,", "", 2, "it needs `dp`"),
        ("armour: 13", "armour: 0", 2, "Armour is from 1 to 20, not 0"),
        ("P5+", "X5", 4, "`X5` is not a countermeasure"),
        (r#""Skimmer""#, r#""Skimer""#, 5, "did you mean `Skimmer`?"),
        (r#""Skimmer""#, r#""Infantry""#, 5, "need their Fortitude"),
        (r#""Skimmer""#, r#""Behemoth""#, 5, "needs a `body`"),
        ("Wide,", "Dodge,", 6, "`Dodge` needs a whole number"),
        ("Wide,", "Tame,", 2, "only fauna can be Tame"),
        ("Light 2", "Light", 7, "a class and a number"),
        ("F/S (Left)", "F/X", 9, "`X` is not an arc"),
        ("∞/24", "24", 9, "both ranges"),
        ("2, 3+", "200, 3+", 9, "the number of shots is from 1 to 20, not 200"),
        ("2, 3+", "2, 7+", 9, "accuracy is from 1 to 6"),
        ("AA-2", "Aera", 9, "did you mean `Area`?"),
        ("AA-2", "Area-2", 9, "more after it than Area takes"),
        (" (Infantry, Scenery)", "", 9, "needs a type of target in brackets"),
        ("-, -, CQ, 3, -, 4, Reduced-1", "CQ, 3", 10, "write M&F, arc"),
    ];
    for (right, wrong, line, cause) in slips {
        let found = problems(&CARDS.replace(right, wrong));
        assert!(matches!(&found[..], [(at, text)] if *at == line && text.contains(cause)), "{wrong}: {found:?}");
    }
}

#[test]
fn all_of_a_file_s_slips_are_reported_at_once() {
    let text = CARDS.replace("P5+", "Q").replace("Wide", "Wode").replace("E10", "Ten").replace("Reduced-1", "Reduced");
    assert_eq!(problems(&text).into_iter().map(|(line, _)| line).collect::<Vec<_>>(), [4, 6, 9, 10]);
}

#[test]
fn a_behemoth_can_only_lose_a_weapon_that_it_has() {
    let ours = farside_engine::files::catalog_source(farside_engine::RulesetId::Dropzone).text;
    let found = problems(&ours.replace(r#"Lose("shell-launcher")"#, r#"Lose("shell-lancher")"#));
    assert_says(&found[0].1, "colossus: it has no weapon `shell-lancher` to lose; did you mean `shell-launcher`?");
}

#[test]
fn a_profile_past_a_limit_is_not_sound() {
    let sound = Catalog::built_in().units[0].profile.clone();
    let (mut rapid, mut exalted) = (sound.clone(), sound.clone());
    (rapid.weapons[0].shots, exalted.command) = (255, 7);
    assert_eq!([sound, rapid, exalted].map(|profile| profile.is_sound()), [true, false, false]);
}

#[test]
fn our_catalogue_has_two_full_armies_and_uses_every_rule() {
    fn kinds<T: std::fmt::Debug>(rules: impl Iterator<Item = T>) -> usize {
        let name = |rule: T| format!("{rule:?}").split(['(', ' ']).next().map(String::from);
        rules.map(name).collect::<BTreeSet<_>>().len()
    }
    let catalog = Catalog::built_in();
    let own = |army| catalog.units.iter().filter(|unit| unit.card.army.as_deref() == Some(army)).count();
    assert!(catalog.armies().len() == 2 && catalog.armies().into_iter().all(|army| own(army) >= 12));
    assert_eq!(kinds(catalog.units.iter().map(|unit| unit.chassis)), catalog.units.len());
    let profiles = || catalog.units.iter().map(|unit| &unit.profile);
    assert_eq!(kinds(profiles().map(|profile| &profile.kind)), 7);
    assert_eq!(kinds(profiles().flat_map(|profile| &profile.specials)), 11);
    assert_eq!(kinds(profiles().flat_map(|profile| &profile.weapons).flat_map(|weapon| &weapon.traits)), 16);
    let lairs: Vec<Lair> = profiles().filter_map(|profile| profile.lair()).collect();
    assert_eq!(lairs, [Lair::Burrow, Lair::Garrison, Lair::CentreLine]);
}
