//! The campaign. Figures that a test depends on are set here, so that tuning does not change them.

mod economy;
mod invasions;
mod saves;
mod statecraft;
mod war;

use farside_campaign::event::Event;
use farside_campaign::house::House;
use farside_campaign::nation::{Charter, Fleet, Nation, Points, Population, Ship};
use farside_campaign::space::{Place, World};
use farside_campaign::state::{Load, Phase, Seat, Site};
use farside_campaign::{Campaign, Order, Setup};
use farside_engine::game::Player;

const RED: Seat = Seat(0);
const BLUE: Seat = Seat(1);
const GREEN: Seat = Seat(2);

/// Average in everything, with 90 construction, 500 support, and 200 points of heavy cruisers.
fn average(name: &str, home: Place, edit: impl FnOnce(&mut Charter)) -> Nation {
    let mut charter = Charter::new(name, home, Population::MinorState);
    charter.points = Points {
        infrastructure: 3,
        growth: 3,
        military_size: 1,
        military_support: 2,
        military_quality: 3,
        espionage: 2,
        advancement: 4,
        ftl: 3,
        ..Points::default()
    };
    charter.fleets = vec![Fleet { name: "Fleet".into(), ships: [(Ship::HeavyCruiser, 40)].into() }];
    edit(&mut charter);
    charter.into()
}

fn figures() -> House {
    let mut house = House::built_in().clone();
    (house.worlds.income, house.worlds.support) = ([1.0, 2.0, 3.0], [0.0; 3]);
    (house.worlds.militia, house.worlds.resolve) = ([20.0, 25.0, 30.0], [4.0, 8.0, 12.0]);
    (house.ground.armies, house.ground.overwhelming, house.ground.least_defence) = ([20.0, 30.0, 40.0], 2.0, 15.0);
    (house.statecraft.truce_turns, house.economy.works_price) = (0, 4.0);
    (house.fleets.odds_power, house.fleets.withdrawal_loses) = (3.0, 0.1);
    house
}

/// People play all three: Red from Earth, Blue from Mars and Green from Jupiter.
fn begin(red: impl FnOnce(&mut Charter), edit: impl FnOnce(&mut Setup)) -> Campaign {
    let nations = [
        average("Red", Place::Earth, red),
        average("Blue", Place::Mars, |_| {}),
        average("Green", Place::Jupiter, |_| {}),
    ];
    let nations = nations.into_iter().map(|nation| (nation, true)).collect();
    let mut setup = Setup { house: figures(), skill: Player::Random, ..Setup::new(nations, 1) };
    edit(&mut setup);
    Campaign::new(&setup).unwrap()
}

fn plain() -> Campaign {
    begin(|_| {}, |_| {})
}

#[track_caller]
fn give(campaign: &mut Campaign, order: Order) -> Vec<Event> {
    campaign.give(order).unwrap().iter().map(|record| record.event.clone()).collect()
}

#[track_caller]
fn refusal(campaign: &mut Campaign, order: Order) -> String {
    let before = campaign.clone();
    let refusal = campaign.give(order).unwrap_err();
    assert!(*campaign == before, "a refused order changed the campaign");
    refusal.0
}

/// Everyone who is left ends their orders, up to the next turn or the first battle.
fn end_turn(campaign: &mut Campaign) {
    let turn = campaign.state().turn;
    while campaign.state().turn == turn && matches!(campaign.state().phase, Phase::Orders(_)) {
        give(campaign, Order::EndTurn);
    }
}

fn site(name: &str) -> Site {
    name.parse().unwrap()
}

fn world(name: &str) -> World {
    name.parse().unwrap()
}

fn everything(campaign: &Campaign, seat: Seat, at: &str) -> Load {
    campaign.state().station(seat, site(at)).unwrap().forces.everything()
}

#[track_caller]
fn send_all(campaign: &mut Campaign, from: &str, to: &str) {
    let load = everything(campaign, campaign.due().unwrap(), from);
    give(campaign, Order::Move { from: site(from), to: site(to), load });
}

fn ships_of(campaign: &Campaign, seat: Seat) -> u32 {
    campaign.state().forces_of(seat).map(|forces| forces.ships.points()).sum()
}
