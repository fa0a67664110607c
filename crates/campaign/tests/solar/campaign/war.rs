use super::*;
use farside_campaign::nation::{Superweapon, Tier};
use farside_campaign::state::{Forces, Outcome, Victory};
use farside_engine::figure::Detail;

/// Red's and Blue's whole fleets, at war, meet at Venus.
fn standoff(red: impl FnOnce(&mut Charter), seed: u64) -> Campaign {
    let mut campaign = begin(red, |setup| setup.seed = seed);
    give(&mut campaign, Order::DeclareWar(BLUE));
    send_all(&mut campaign, "earth", "venus");
    give(&mut campaign, Order::EndTurn);
    send_all(&mut campaign, "mars", "venus");
    end_turn(&mut campaign);
    campaign
}

fn doubled(red: &mut Charter) {
    (red.points.military_size, red.points.military_support) = (3, 3);
    red.fleets[0].ships = [(Ship::HeavyCruiser, 98)].into();
}

#[test]
fn fleets_at_peace_share_an_orbit_and_nobody_sees_this_turns_orders() {
    let mut campaign = plain();
    send_all(&mut campaign, "earth", "mars");
    give(&mut campaign, Order::EndTurn);
    assert!(campaign.state().seen_by(BLUE).station(RED, site("earth")).is_some());
    end_turn(&mut campaign);
    assert_eq!((campaign.state().turn, ships_of(&campaign, RED)), (2, 200));
    assert!(campaign.state().station(RED, site("mars")).is_some());
}

#[test]
fn the_weaker_fleet_is_asked_first_and_the_odds_shown_are_those_rolled() {
    let mut campaign = standoff(doubled, 1);
    assert_eq!(campaign.due(), Some(BLUE));
    // 200^3 / (200^3 + 490^3) is 6.4%.
    assert_eq!(campaign.state().odds(site("venus"), [BLUE, RED], Detail::Bare).need, 6);
    give(&mut campaign, Order::Fight);
    assert_eq!(campaign.due(), Some(RED));
    let events = give(&mut campaign, Order::Fight);
    assert!(matches!(events[0], Event::Fought { need: 6, strengths: [200.0, 490.0], .. }), "{:?}", events[0]);
}

#[test]
fn the_beaten_fleet_loses_more_and_goes_home_with_its_army() {
    for seed in 0..4 {
        let mut campaign = standoff(|_| {}, seed);
        give(&mut campaign, Order::Fight);
        let Event::Fought { sides, need: 50, roll, .. } = give(&mut campaign, Order::Fight)[0] else { panic!() };
        let (winner, loser) = if roll <= 50 { (sides[0], sides[1]) } else { (sides[1], sides[0]) };
        let state = campaign.state();
        assert!(ships_of(&campaign, loser) < ships_of(&campaign, winner) && ships_of(&campaign, winner) < 200);
        let convoy = state.convoys_of(loser).next().unwrap();
        assert_eq!((convoy.to, convoy.forces.armies.len()), (state.capital(loser).into(), 1));
        assert!(state.station(winner, site("venus")).is_some() && state.station(loser, site("venus")).is_none());
    }
}

#[test]
fn withdrawing_costs_a_tenth_and_the_other_side_nothing() {
    let mut campaign = standoff(doubled, 1);
    assert!(refusal(&mut campaign, Order::EndTurn).contains("fight or withdraw"));
    give(&mut campaign, Order::Withdraw);
    assert_eq!([BLUE, RED].map(|seat| ships_of(&campaign, seat)), [180, 490]);
}

#[test]
fn a_blockaded_world_earns_nothing_and_its_army_stays_to_defend_it() {
    let mut campaign = begin(doubled, |_| {});
    give(&mut campaign, Order::DeclareWar(BLUE));
    send_all(&mut campaign, "earth", "mars");
    end_turn(&mut campaign);
    give(&mut campaign, Order::Withdraw);
    assert_eq!(campaign.state().income(BLUE, Detail::Bare).value, 9.0);
    assert_eq!(campaign.state().station(BLUE, site("mars")).unwrap().forces.armies.len(), 1);
}

#[test]
fn a_superweapon_is_stronger_against_the_tier_that_it_beats() {
    let campaign = plain();
    for (tier, prey) in
        [(Tier::National, Tier::Strategic), (Tier::Strategic, Tier::Tactical), (Tier::Tactical, Tier::National)]
    {
        let forces = Forces { superweapons: vec![Superweapon::plain("It", tier)], ..Forces::default() };
        let against = |foe: &[Tier]| campaign.state().strength(RED, &forces, foe, Detail::Bare).value;
        assert_eq!(Tier::ALL.into_iter().filter(|foe| against(&[*foe]) > against(&[])).collect::<Vec<_>>(), [prey]);
    }
}

#[test]
fn at_the_last_date_the_nation_furthest_past_its_aim_wins() {
    let small = |red: &mut Charter| (red.population, red.points.ftl) = (Population::MinorHabitat, 0);
    let mut campaign = begin(small, |setup| setup.turns = 1);
    end_turn(&mut campaign);
    assert_eq!(campaign.state().phase, Phase::Over(Outcome { winners: vec![RED], by: Victory::Destiny }));
    assert_eq!(refusal(&mut campaign, Order::EndTurn), "the campaign is over");
}

#[test]
fn a_weaker_fleet_is_advised_to_fight_if_the_trade_is_better_than_fleeing() {
    let advice = |cruisers| {
        let mut campaign = plain();
        give(&mut campaign, Order::DeclareWar(BLUE));
        send_all(&mut campaign, "earth", "venus");
        give(&mut campaign, Order::EndTurn);
        let load = Load { ships: [(Ship::HeavyCruiser, cruisers)].into_iter().collect(), ..Load::default() };
        give(&mut campaign, Order::Move { from: site("mars"), to: site("venus"), load });
        end_turn(&mut campaign);
        campaign.counsel().remove(0).order
    };
    // Against 200 points, 170 expect to lose 62 and destroy 54, and fleeing costs 17. For 100 that is 53, 25 and 10.
    assert_eq!([34, 20].map(advice), [Order::Fight, Order::Withdraw]);
}
