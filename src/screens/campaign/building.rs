//! What can be bought, each with its price as things stand.

use super::hand::Hand;
use crate::hud::theme::{DANGER, GOOD};
use crate::hud::widgets::{caption, muted};
use bevy_egui::egui::{self, Ui};
use farside_campaign::Order;
use farside_campaign::nation::{Ship, Tier};
use farside_campaign::state::{ArmySize, Ships};

/// The points of the smaller of the two mixed fleets on offer.
const SQUADRON: u32 = 10;

pub fn show(ui: &mut Ui, hand: &mut Hand) {
    let (state, seat) = (hand.state, hand.seat);
    let (power, upkeep, house) = (state.power(seat), state.upkeep(seat), &state.house);
    ui.label(muted(format!("All is ready at once, at {}.", state.capital(seat))));
    match upkeep.military_price_factor(power.bled) {
        factor @ 2.0.. => {
            _ = ui.label(muted(format!("You are over your support, so prices are ×{factor}.")).color(DANGER))
        }
        ..1.0 => _ = ui.label(muted("War has left you under half your support, so forces are half price.").color(GOOD)),
        _ => {}
    }

    ui.add_space(4.0);
    ui.label(caption("Economy"));
    let (income, each) =
        (house.economy.works_construction * house.economy.income_per_construction, house.destiny.works_per_point);
    let note = format!("+{income} income. {} more for a point of destiny.", each - power.works % each);
    hand.sale(ui, "Works", &note, Order::BuildWorks);

    ui.add_space(4.0);
    ui.label(caption("Armies"));
    for size in ArmySize::ALL {
        let list = state.list_size(seat, size);
        let note = format!(
            "{list} {}: a strength of up to {:.0}.",
            state.game.words().cost,
            f64::from(list) / house.scale(state.game)
        );
        hand.sale(ui, size.name(), &note, Order::Raise(size));
    }

    ui.add_space(4.0);
    ui.label(caption("Ships"));
    let most = state.ships_for(seat, power.funds);
    hand.sale(ui, &format!("{SQUADRON} points of warships"), "", Order::BuildShips(Ships::mixed(SQUADRON)));
    if !most.is_empty() && most.points() != SQUADRON {
        hand.sale(ui, &format!("{} points, all you can pay for", most.points()), "", Order::BuildShips(most));
    }
    let (jumpships, warships): (Vec<Ship>, Vec<Ship>) = Ship::ALL.into_iter().partition(|ship| ship.hold().is_some());
    for (name, ships) in [("Warships, class by class", warships), ("Jumpships", jumpships)] {
        egui::CollapsingHeader::new(name).show(ui, |ui| {
            for ship in ships {
                let drive = power.nation.drive(ship).zip(ship.hold());
                let note = drive.map(|(class, hold)| {
                    format!("Class {class}: {} light-years. Holds {}.", class.light_years(), hold.capacity)
                });
                hand.sale(ui, ship.name(), &note.unwrap_or_default(), Order::BuildShips(Ships::from_iter([(ship, 1)])));
            }
        });
    }

    ui.add_space(4.0);
    ui.label(caption("Superweapons")).on_hover_text(power.nation.arsenal().slots.to_string());
    for tier in Tier::ALL {
        let weapon = state.next_superweapon(seat, tier);
        let strength = weapon.list_price() * house.fleets.superweapon_strength;
        let note = format!(
            "Fights at {strength:.0}, and ×{} against {}.",
            house.fleets.superweapon_against_prey,
            tier.prey().name()
        );
        hand.sale(ui, &format!("{}, {}", weapon.name, tier.name()), &note, Order::BuildSuperweapon(weapon));
    }
}
