//! The starting fleets, and the ships of one of them.

use super::Topic;
use crate::hud::theme::{MUTED, TEXT};
use crate::hud::widgets::{caption, muted, strong};
use crate::screens::destiny::stepper;
use bevy_egui::egui::{Align, Button, Label, Layout, RichText, TextEdit, Ui};
use farside_campaign::nation::{Charter, Fleet, MOST_FLEETS, Nation, Ship};
use farside_engine::id::{Id, LONGEST_NAME, unused_name};

pub fn show(ui: &mut Ui, charter: &mut Charter, open: &mut usize, nation: &Nation, topic: &mut Topic) {
    let fleets = &mut charter.fleets;
    ui.horizontal_wrapped(|ui| {
        ui.label(caption("Fleets"));
        for (index, fleet) in fleets.iter().enumerate().take(MOST_FLEETS + 1) {
            ui.selectable_value(open, index, &fleet.name);
        }
        if ui.add_enabled(fleets.len() < MOST_FLEETS, Button::new("+ Fleet")).clicked() {
            let taken: Vec<Id> = fleets.iter().map(|fleet| Id::new(&fleet.name)).collect();
            let name = unused_name(if taken.is_empty() { "Home Fleet" } else { "Task Force" }, &taken);
            *open = fleets.len();
            fleets.push(Fleet { name, ships: [(Ship::LightCruiser, 1)].into() });
        }
    });
    *open = (*open).min(fleets.len().saturating_sub(1));
    let Some(fleet) = fleets.get_mut(*open) else {
        let invitation =
            format!("It has {} military points to spend. Add a fleet, and count its ships.", nation.military_points());
        return drop(ui.label(muted(invitation)));
    };
    let disband = ui.horizontal(|ui| {
        ui.add(TextEdit::singleline(&mut fleet.name).char_limit(LONGEST_NAME).desired_width(220.0).margin(4));
        let disband = ui.button("Disband").clicked();
        let cost = strong(format!("Costs {}", fleet.points() * nation.starting_factor()), 13.0);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.label(cost));
        disband
    });
    ui.spacing_mut().item_spacing.y = 3.0;
    for ship in Ship::ALL {
        if ship == Ship::Scout {
            ui.add_space(3.0);
            ui.label(caption(if nation.can_build(ship) { "Jumpships" } else { "Jumpships, which need FTL rank 1" }));
        }
        let row = ui.horizontal(|ui| count_of(ui, ship, fleet, nation));
        topic.follow(&row.response, Topic::Ship(ship));
    }
    if disband.inner {
        fleets.remove(*open);
    }
}

fn count_of(ui: &mut Ui, ship: Ship, fleet: &mut Fleet, nation: &Nation) {
    let (count, price) = (fleet.ships.get(&ship).copied().unwrap_or(0), ship.cost() * nation.starting_factor());
    ui.label(RichText::new(ship.name()).color(if count > 0 { TEXT } else { MUTED }));
    if let Some((class, hold)) = nation.drive(ship).zip(ship.hold()) {
        ui.label(muted(format!("class {class}, carries {}", hold.capacity)));
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let total = if count > 0 { (price * u32::from(count)).to_string() } else { String::new() };
        ui.add_sized([40.0, 20.0], Label::new(total));
        let step = stepper(ui, count, nation.can_build(ship)).cmp(&count) as i16;
        if step != 0 {
            let stride = if ui.input(|input| input.modifiers.shift) { 5 } else { 1 };
            fleet.ships.insert(ship, count.saturating_add_signed(step * stride));
            fleet.ships.retain(|_, count| *count > 0);
        }
        ui.label(muted(format!("{price} each")));
    });
}
