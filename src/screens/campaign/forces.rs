//! Every fleet, and each army's roster.

use super::hand::{Hand, card, headed, meter, working};
use crate::hud::theme::{DANGER, GOOD, MUTED, TEXT};
use crate::hud::widgets::{muted, strong};
use bevy_egui::egui::{self, Button, RichText, Ui};
use farside_campaign::ground::Roster;
use farside_campaign::state::{Army, Forces};
use farside_campaign::{Order, turns_in_words};
use farside_engine::environment::Rule;
use farside_engine::figure::Detail::Explained;

pub fn show(ui: &mut Ui, hand: &mut Hand) {
    let (state, seat) = (hand.state, hand.seat);
    for station in state.stations_of(seat) {
        fleet(ui, hand, format!("At {}", station.site), &station.forces, |ui, hand| {
            if station.forces.is_spaceborne() && ui.button("Send…").clicked() {
                hand.view.look_at(station.site);
                hand.view.source = Some(station.site);
            }
        });
    }
    for convoy in state.convoys_of(seat) {
        let title = format!("To {}, in {}", convoy.to, turns_in_words(state.turns_until(convoy.arrives)));
        fleet(ui, hand, title, &convoy.forces, |ui, hand| {
            _ = hand.offer(ui, Button::new("Recall"), Order::Recall(convoy.id))
        });
    }
    if state.forces_of(seat).next().is_none() {
        ui.label(muted("You have no forces."));
    }
}

fn fleet(ui: &mut Ui, hand: &mut Hand, title: String, forces: &Forces, buttons: impl FnOnce(&mut Ui, &mut Hand)) {
    card(ui, |ui| {
        let strength = hand.state.strength(hand.seat, forces, &[], Explained);
        headed(ui, strong(title, 14.0), "", |ui| buttons(ui, hand));
        let ships =
            forces.ships.iter().map(|(ship, count)| format!("{count} × {}", ship.name()).replace(' ', "\u{a0}"));
        let weapons = forces.superweapons.iter().map(|weapon| format!("{} ({})", weapon.name, weapon.tier.name()));
        let list: Vec<String> = weapons.chain(ships).collect();
        if !list.is_empty() {
            ui.label(format!("Strength {:.0}", strength.value)).on_hover_ui(|ui| working(ui, &strength));
            ui.label(muted(list.join(", ")));
        }
        forces.armies.iter().for_each(|one| army(ui, hand, one));
    });
}

fn army(ui: &mut Ui, hand: &mut Hand, army: &Army) {
    let (condition, refit) = (army.roster.condition(), Order::Refit(army.id));
    let record = match army.victories {
        0 => String::new(),
        1 => ", 1 victory".into(),
        victories => format!(", {victories} victories"),
    };
    let title = strong(format!("{}, at {:.0}%{record}", army.name, condition * 100.0), 12.5);
    egui::CollapsingHeader::new(title).id_salt(army.id).default_open(condition < 1.0).show_unindented(ui, |ui| {
        roster(ui, &army.roster, &[]);
        if condition < 1.0 {
            hand.sale(ui, "Refit", "Mends the damaged, and replaces the lost.", refit);
        }
    });
}

/// `rules` are those of the world that it is to fight on.
pub fn roster(ui: &mut Ui, roster: &Roster, rules: &[Rule]) {
    egui::Grid::new(ui.next_auto_id()).min_col_width(0.0).min_row_height(15.0).spacing([8.0, 1.0]).show(ui, |ui| {
        for unit in &roster.units {
            let (absent, (left, full)) = (unit.is_lost() || unit.is_barred(rules), unit.health());
            ui.label(strong(&unit.name, 12.0).color(if absent { MUTED } else { TEXT }));
            ui.scope(|ui| {
                ui.set_width(112.0);
                ui.add(egui::Label::new(muted(&unit.kind)).truncate());
            });
            if absent {
                ui.label(muted(if unit.is_lost() { "lost" } else { "barred" }).color(DANGER));
            } else {
                let share = if full == 0 { 1.0 } else { f64::from(left) / f64::from(full) };
                meter(ui, 44.0, share, if share < 0.5 { DANGER } else { GOOD })
                    .on_hover_text(format!("{left} of {full}"));
            }
            let kills = if unit.kills == 1 { "1 kill".into() } else { format!("{} kills", unit.kills) };
            ui.label(RichText::new(if unit.kills == 0 { "" } else { &kills }).small());
            ui.end_row();
        }
    });
}
