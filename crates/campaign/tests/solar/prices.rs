use crate::{assert_near, nation};
use farside_campaign::nation::{
    Advantage, Disadvantage, FUELLING_POST_COST, Fleet, Nation, Population::*, Ship, SlotChoice, Slots, Superweapon,
    Tier, Tier::*, Upkeep,
};
use farside_campaign::space::{DriveClass::*, Star};

fn armed(points: u16, tiers: &[Tier]) -> Nation {
    nation(BigThree, |it| {
        (it.points.superweapons, it.points.military_size, it.points.ftl) = (points, 10, 3);
        it.superweapons = tiers.iter().map(|tier| Superweapon::plain("Gun", *tier)).collect();
    })
}

fn weapon(tier: Tier, abilities: &[&str], deficiencies: &[&str]) -> Superweapon {
    let own = |words: &[&str]| words.iter().map(ToString::to_string).collect();
    Superweapon { name: "Gun".into(), tier, abilities: own(abilities), deficiencies: own(deficiencies) }
}

#[test]
fn the_price_list() {
    assert_eq!(Ship::ALL.map(Ship::cost), [1, 1, 3, 2, 5, 12, 15, 25, 5, 15, 25, 1, 3, 8, 35]);
    let holds: Vec<_> = Ship::ALL.iter().filter_map(|ship| ship.hold()).map(|it| (it.class, it.capacity)).collect();
    assert_eq!(holds, [(IV, 0), (III, 4), (III, 10), (II, 4)]);
    assert_eq!((FUELLING_POST_COST, Tier::ALL.map(Tier::base_price)), (5, [12, 50, 200]));
}

#[test]
fn prices_double_over_support_and_halve_for_the_bled() {
    let at = |forces| Upkeep { forces, support: 300.0 };
    let factors = [0.0, 300.0, 301.0, 600.0, 601.0, 901.0].map(|forces| at(forces).price_factor());
    assert_eq!(factors, [1.0, 1.0, 2.0, 2.0, 3.0, 4.0]);
    assert_eq!([149.0, 150.0, 301.0].map(|forces| at(forces).military_price_factor(true)), [0.5, 1.0, 2.0]);
    assert_eq!(at(149.0).military_price_factor(false), 1.0);
}

#[test]
fn rank_sets_slots_and_price() {
    let table = [
        (0, Slots::Ever(1), 100.0),
        (1, Slots::Tiered([1, 1, 1]), 100.0),
        (2, Slots::Tiered([2, 1, 1]), 75.0),
        (3, Slots::Tiered([3, 1, 1]), 50.0),
        (5, Slots::Tiered([3, 2, 1]), 37.5),
        (8, Slots::Unlimited, 25.0),
    ];
    for (points, slots, price) in table {
        let it = armed(points, &[Strategic]);
        assert_eq!((it.arsenal().slots, it.superweapon_cost(), it.flaws()), (slots, price, vec![]));
    }
    assert!(armed(0, &[Tactical, Tactical]).flaws()[0].cause.contains("only one"));
    assert_eq!(armed(8, &[National; 5]).superweapon_cost(), 500.0);
}

#[test]
fn each_further_ability_adds_half_unless_a_deficiency_pays() {
    assert_eq!(weapon(Strategic, &["a", "b"], &[]).list_price(), 50.0);
    assert_eq!(weapon(Strategic, &["a", "b", "c", "d"], &[]).list_price(), 100.0);
    assert_eq!(weapon(Strategic, &["a", "b", "c", "d"], &["Planetbound"]).list_price(), 75.0);
    assert_eq!(weapon(Tactical, &["a", "b"], &["Planetbound"]).list_price(), 12.0);
}

#[test]
fn three_nationals_are_a_fifth_dearer_and_a_fourth_is_built_at_three_tenths() {
    let it = armed(3, &[National; 3]);
    assert_eq!((it.superweapon_cost(), it.upkeep().forces), (720.0, 720.0));
    assert_eq!(it.arsenal().price_to_build(&Superweapon::plain("Fourth", National), [National; 3]), 260.0);
}

#[test]
fn a_lower_tier_may_fill_a_higher_slot() {
    let arsenal = armed(3, &[]).arsenal();
    assert_eq!(arsenal.surcharge_percent([Strategic; 3]), 10);
    assert_eq!(arsenal.surcharge_percent([Strategic, Strategic, Strategic, National]), 20);
    assert_eq!([arsenal.surcharge_percent([Tactical; 5]), arsenal.surcharge_percent([Tactical; 6])], [0, 10]);
    assert_eq!(arsenal.surcharge_percent([National; 2]), 10);
}

#[test]
fn each_tier_beats_one_other() {
    let wins = [(National, Strategic), (Strategic, Tactical), (Tactical, National)];
    for (one, other) in Tier::ALL.into_iter().flat_map(|one| Tier::ALL.map(|other| (one, other))) {
        assert_eq!(one.beats(other), wins.contains(&(one, other)));
    }
}

#[test]
fn a_superweapons_drive_is_one_ability_or_two() {
    let (it, strategic) = (armed(3, &[]), weapon(Strategic, &["a", "FTL"], &[]));
    assert_eq!((it.drive_of(&strategic), strategic.list_price()), (Some(III), 50.0));
    let national = weapon(National, &["a", "b", "ftl"], &[]);
    assert_eq!((it.drive_of(&national), national.list_price()), (Some(II), 400.0));
    let flaws = |weapon| {
        nation(BigThree, |it| {
            (it.points.superweapons, it.points.ftl, it.superweapons) = (3, 3, vec![weapon]);
        })
        .flaws()
    };
    assert_eq!(flaws(national), []);
    assert!(flaws(weapon(National, &["a", "ftl"], &[]))[0].cause.contains("first two"));
    assert!(flaws(weapon(Tactical, &["a", "ftl"], &[]))[0].cause.contains("must be carried"));
}

#[test]
fn superscience_adds_a_slot_or_raises_one() {
    let slots = |choice, tiers: &[Tier]| {
        let mut charter = armed(1, tiers).charter().clone();
        (charter.advantages, charter.superscience) = (vec![Advantage::Superscience], choice);
        Nation::from(charter).arsenal().slots
    };
    assert_eq!(SlotChoice::ALL.map(|it| slots(Some(it), &[])), [[2, 1, 1], [0, 2, 1], [1, 0, 2]].map(Slots::Tiered));
    assert_eq!([slots(None, &[]), slots(None, &[National; 2])], [[2, 1, 1], [1, 0, 2]].map(Slots::Tiered));
}

#[test]
fn very_super_weapons_add_slots_and_double_the_price_of_ships_but_not_their_upkeep() {
    let it = nation(BigThree, |it| {
        (it.points.superweapons, it.disadvantages) = (1, vec![Disadvantage::VerySuperWeapons]);
        it.fleets = vec![Fleet { name: "First".into(), ships: [(Ship::Battleship, 2)].into() }];
    });
    assert_eq!((it.arsenal().slots, it.forces_cost(), it.upkeep().forces), (Slots::Tiered([2, 2, 2]), 60.0, 30.0));
}

#[test]
fn starting_forces_are_bought_with_military_points() {
    let buying = |cruisers| {
        nation(MinorHabitat, |it| {
            (it.points.outsystem, it.posts) = (1, vec![Star::ALPHA_CENTAURI]);
            it.superweapons = vec![Superweapon::plain("Gun", Tactical)];
            it.fleets = vec![Fleet { name: "First".into(), ships: [(Ship::HeavyCruiser, cruisers)].into() }];
        })
    };
    assert_near(buying(4).reserve(), 50.0 - 5.0 - 24.0 - 20.0, 1e-9);
    assert_eq!(buying(4).flaws(), []);
    assert_eq!(buying(5).flaws()[0].cause, "its forces cost 54 military points, and it has 50");
}
