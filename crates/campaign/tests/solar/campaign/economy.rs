use super::*;
use crate::assert_near;
use farside_campaign::house::Quantity;
use farside_campaign::nation::{Advantage, Category, Disadvantage, Superweapon, Tier};
use farside_campaign::state::{Level, Ships};
use farside_engine::figure::Detail;
use farside_engine::files::Source;

#[test]
fn a_turn_is_ten_days_and_earns_a_tenth_of_construction_and_more_for_each_world() {
    let mut campaign = plain();
    let before = campaign.state().power(RED).funds;
    end_turn(&mut campaign);
    assert_eq!(campaign.state().date().to_string(), "3500-01-11");
    assert_near(campaign.state().power(RED).funds - before, 9.0 + 3.0, 1e-9);
}

#[test]
fn works_cost_by_growth_and_are_built_once_a_turn() {
    let mut campaign = plain();
    assert_eq!(give(&mut campaign, Order::BuildWorks), [Event::WorksBuilt { seat: RED, price: 4.0 * 3.0 }]);
    assert_near(campaign.state().income(RED, Detail::Bare).value, 10.0 + 3.0, 1e-9);
    assert!(refusal(&mut campaign, Order::BuildWorks).contains("once a turn"));
}

#[test]
fn ships_past_support_cost_double_even_within_one_order() {
    let campaign = begin(|red| red.points.military_support = 1, |_| {});
    // 200 of ships and a battalion of 30 leave room for 70 of its 300. The ship that tips it over is not yet past it.
    let price =
        |count| campaign.state().price(RED, &Order::BuildShips([(Ship::HeavyCruiser, count)].into_iter().collect()));
    assert_eq!([price(15), price(17)], [Ok(75.0), Ok(75.0 + 20.0)]);
    assert_eq!(refusal(&mut campaign.clone(), Order::BuildShips(Ships::mixed(50))), "that costs 50, and you have 12");
}

#[test]
fn at_rank_0_a_nation_builds_one_superweapon_ever() {
    let order = Order::BuildSuperweapon(Superweapon::plain("Pin", Tier::Tactical));
    assert_eq!(plain().state().price(RED, &order), Ok(24.0));
    let armed =
        |red: &mut Charter| (red.fleets, red.superweapons) = (vec![], vec![Superweapon::plain("Awl", Tier::Tactical)]);
    assert!(refusal(&mut begin(armed, |_| {}), order).contains("ever"));
}

#[test]
fn a_mixed_fleet_has_just_its_points_and_a_share_of_it_is_near() {
    for points in [1, 7, 58, 333] {
        assert_eq!(Ships::mixed(points).points(), points);
    }
    assert_near(Ships::mixed(400).share(0.3).points().into(), 120.0, 1.0);
}

#[test]
fn a_jumpship_founds_a_post_and_raises_it_as_far_as_its_rank_allows() {
    let explorer =
        |red: &mut Charter| red.fleets[0].ships = [(Ship::HeavyCruiser, 38), (Ship::HeavyJumpship, 1)].into();
    let (mut campaign, from, to) = (begin(explorer, |_| {}), site("earth"), site("alpha-centauri"));
    let load = |cruisers| Load {
        ships: [(Ship::HeavyJumpship, 1), (Ship::HeavyCruiser, cruisers)].into_iter().collect(),
        ..Load::default()
    };
    assert!(refusal(&mut campaign, Order::Move { from, to, load: load(3) }).contains("room for 10 points"));
    assert!(refusal(&mut campaign, Order::Settle(to)).contains("jumpship"));
    give(&mut campaign, Order::Move { from, to, load: load(2) });
    end_turn(&mut campaign);
    give(&mut campaign, Order::Settle(to));
    assert_eq!(campaign.state().level_at(RED, to), Some(Level::Post));
    end_turn(&mut campaign);
    assert_eq!(refusal(&mut campaign, Order::Settle(to)), "a station needs an outsystem rank of 1");
}

#[test]
fn a_booster_costs_a_fifth_of_ship_and_cargo_and_tyche_is_one_jump_or_months_of_sail() {
    let explorer = |red: &mut Charter| {
        red.fleets[0].ships = [(Ship::HeavyCruiser, 37), (Ship::SystemControlShip, 0), (Ship::HeavyJumpship, 1)].into()
    };
    let campaign = begin(|red| (explorer(red), red.points.ftl = 1).0, |_| {});
    let load = |jumpships| Load {
        ships: [(Ship::HeavyJumpship, jumpships), (Ship::HeavyCruiser, 1)].into_iter().collect(),
        ..Load::default()
    };
    let passage = |to, jumpships| campaign.state().passage(RED, site("earth"), site(to), &load(jumpships)).unwrap();
    // Its drive is class II, and Barnard's Star needs III.
    assert_near(passage("barnards-star", 1).fare, (8.0 + 5.0) / 5.0, 1e-9);
    assert_eq!(passage("tyche", 1).turns, 1);
    assert!(passage("tyche", 0).turns > 9);
}

#[test]
fn every_part_of_a_nation_has_an_effect_that_its_help_states() {
    let house = House::built_in();
    use Quantity::*;
    let all = [
        Fleets, Armies, Militia, Income, Speed, Refits, Blame, Research, Curb, Goodwill, Regard, Loathing, Spying,
        Security, Treasure, Unrest,
    ];
    let profile = |edit: &dyn Fn(&mut Charter)| {
        let nation = average("Red", Place::Earth, |red| (red.points.superweapons = 1, edit(red)).1);
        (all.map(|quantity| house.effects.total(&nation, quantity)), nation.arsenal())
    };
    for advantage in Advantage::all() {
        assert_ne!(profile(&|red| red.advantages = vec![advantage.clone()]), profile(&|_| {}), "{advantage}");
    }
    for flaw in Disadvantage::all() {
        assert_ne!(profile(&|red| red.disadvantages = vec![flaw.clone()]), profile(&|_| {}), "{flaw}");
    }
    for category in [Category::MilitaryQuality, Category::Espionage, Category::Advancement] {
        assert_ne!(profile(&|red| red.points[category] = 0), profile(&|_| {}), "{category:?}");
    }
    let text = House::source().text.replace("Blame: -0.5", "Blame: -0.35");
    let help = House::read(&Source::new("mine", text)).unwrap().help_for_advantage(&Advantage::LoadBearingState);
    assert!(help.contains("-35% infamy"), "{help}");
}

#[test]
fn bad_figures_are_refused_at_their_line() {
    let text = House::source().text.replace("turn_days: 10", "turn_days: 0").replace("theft: ", "theft: inf,\n// ");
    let problems = House::read(&Source::new("mine", &text)).unwrap_err().0;
    let lines = problems.iter().map(|problem| text.lines().nth(problem.position.unwrap().0 - 1).unwrap().trim());
    assert_eq!(lines.collect::<Vec<_>>(), ["turn_days: 0,", "theft: inf,"]);
}
