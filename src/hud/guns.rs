//! Lets each gun be held or given a target of its own, and picks the way that a target is turned.

use super::widgets::{muted, strong};
use crate::play::Intent;
use bevy_egui::egui::containers::menu::{MenuButton, MenuConfig};
use bevy_egui::egui::{self, PopupCloseBehavior, RichText, Ui};
use farside_engine::game::{Game, Offer, Twist, Verb};

pub fn menu(ui: &mut Ui, offer: Offer, game: &Game, intent: &mut Intent) {
    let title = RichText::new(if intent.split.is_empty() { "All guns ⏷" } else { "Chosen guns ⏷" }).small();
    ui.spacing_mut().button_padding.y = 1.0;
    let config = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    MenuButton::new(title).config(config).ui(ui, |ui| {
        let weapons = game.card(offer.unit).weapons;
        let others = if offer.verb == Verb::Engage { game.targets(offer) } else { Vec::new() };
        egui::Grid::new("guns").show(ui, |ui| {
            for (index, weapon) in weapons.iter().enumerate().filter(|(_, weapon)| weapon.damage.is_some()) {
                let mut choice = intent.split.iter().find(|(gun, _)| *gun == index).map(|(_, target)| *target);
                ui.label(strong(&weapon.name, 12.5));
                ui.selectable_value(&mut choice, None, "Fire");
                ui.selectable_value(&mut choice, Some(None), "Hold");
                for other in &others {
                    ui.selectable_value(&mut choice, Some(Some(*other)), format!("At {}", game.table().name(*other)));
                }
                ui.end_row();
                intent.split.retain(|(gun, _)| *gun != index);
                intent.split.extend(choice.map(|target| (index, target)));
            }
            if weapons.iter().any(|weapon| weapon.twists) {
                ui.label(muted("Kinetic hits turn it"));
                for (way, name) in [(Twist::Away, "Away"), (Twist::Left, "Left"), (Twist::Right, "Right")] {
                    ui.selectable_value(&mut intent.twist, way, name);
                }
            }
        });
    });
}
