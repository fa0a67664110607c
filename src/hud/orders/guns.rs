//! An attack's choices: which weapons are held or aimed elsewhere, who spots, which zone is hit, and which way a target is turned.

use crate::hud::widgets::{muted, strong};
use crate::play::Choices;
use bevy_egui::egui::containers::menu::{MenuButton, MenuConfig};
use bevy_egui::egui::{self, PopupCloseBehavior, RichText, Ui};
use farside_engine::game::{Game, LinkKind, Offer, Part, Status, Twist, Verb, WeaponLine};

const WIDTH: f32 = 400.0;
const TITLE_WIDTH: f32 = 124.0;

pub fn menu(ui: &mut Ui, offer: Offer, game: &Game, choices: &mut Choices) {
    let (smash, weapons) = (offer.verb == Verb::Smash, game.card(offer.unit).weapons);
    let weapons: Vec<_> = weapons.iter().enumerate().filter(|(_, weapon)| weapon.damage.is_none() == smash).collect();
    let title = match (smash, *choices == Choices::default()) {
        (true, _) if weapons.len() < 2 && !weapons.iter().any(|(_, weapon)| weapon.sweeps) => return,
        (true, _) => "Melee options ⏷",
        (false, true) => "All guns ⏷",
        (false, false) => "Chosen guns ⏷",
    };
    ui.spacing_mut().button_padding.y = 1.0;
    let config = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    MenuButton::new(RichText::new(title).small()).config(config).ui(ui, |ui| {
        ui.set_width(WIDTH);
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        weapons.iter().for_each(|(index, weapon)| aim(ui, offer, game, (*index, weapon), choices));
        if smash { share(ui, choices) } else { aids(ui, offer, game, &weapons, choices) }
    });
}

fn aim(ui: &mut Ui, offer: Offer, game: &Game, (index, weapon): (usize, &WeaponLine), choices: &mut Choices) {
    let mut choice = choices.split.iter().find(|(named, _)| *named == index).map(|(_, target)| *target);
    let others = if matches!(offer.verb, Verb::Engage | Verb::Shoot) || weapon.sweeps {
        game.targets(offer)
    } else {
        Vec::new()
    };
    row(ui, strong(&weapon.name, 12.5), |ui| {
        ui.selectable_value(&mut choice, None, if weapon.damage.is_some() { "Fire" } else { "Use" });
        ui.selectable_value(&mut choice, Some(None), "Hold");
        for other in others {
            ui.selectable_value(
                &mut choice,
                Some(Some(other)),
                format!("{} {}", if weapon.sweeps { "Also" } else { "At" }, game.table().name(other)),
            );
        }
    });
    choices.split.retain(|(named, _)| *named != index);
    choices.split.extend(choice.map(|target| (index, target)));
}

fn share(ui: &mut Ui, choices: &mut Choices) {
    if choices.split.iter().any(|(_, second)| second.is_some()) {
        row(ui, muted("Dice for the second"), |ui| {
            ui.selectable_value(&mut choices.share, None, "Half");
            (1..=9).for_each(|dice| drop(ui.selectable_value(&mut choices.share, Some(dice), dice.to_string())));
        });
    }
}

fn aids(ui: &mut Ui, Offer { unit, verb }: Offer, game: &Game, guns: &[(usize, &WeaponLine)], choices: &mut Choices) {
    let table = game.table();
    if guns.iter().any(|(_, gun)| gun.twists) {
        row(ui, muted("Kinetic hits turn it"), |ui| {
            for (way, name) in [(Twist::Away, "Away"), (Twist::Left, "Left"), (Twist::Right, "Right")] {
                ui.selectable_value(&mut choices.twist, way, name);
            }
        });
    }
    if table.enemies(unit).any(|enemy| !game.card(enemy).gauges.is_empty()) {
        row(ui, muted("A behemoth's zone"), |ui| {
            ui.selectable_value(&mut choices.zone, None, "The weakest");
            Part::ALL
                .into_iter()
                .for_each(|part| drop(ui.selectable_value(&mut choices.zone, Some(part), format!("{part:?}"))));
        });
    }
    let spotters =
        table.friends(unit).filter(|friend| *friend != unit && table.piece(*friend).has(Status::Designating));
    if spotters.clone().next().is_some() && (verb == Verb::Strike || guns.iter().any(|(_, gun)| gun.smart)) {
        row(ui, muted("Spotter"), |ui| {
            ui.selectable_value(&mut choices.spotter, None, "The best, if needed");
            spotters
                .for_each(|friend| drop(ui.selectable_value(&mut choices.spotter, Some(friend), table.name(friend))));
        });
    }
    if verb != Verb::Strike
        && table.links.iter().any(|link| link.kind == LinkKind::Guidance && table.side(link.from) == table.side(unit))
    {
        row(ui, muted("On a marked target"), |ui| {
            ui.selectable_value(&mut choices.boost, None, "Lock On");
            guns.iter().for_each(|(index, gun)| {
                drop(ui.selectable_value(&mut choices.boost, Some(*index), format!("Boost {}", gun.name)))
            });
        });
    }
}

fn row(ui: &mut Ui, title: RichText, choices: impl FnOnce(&mut Ui)) {
    ui.horizontal_top(|ui| {
        ui.scope(|ui| {
            ui.set_width(TITLE_WIDTH);
            ui.add(egui::Label::new(title).truncate());
        });
        let rest = egui::Layout::left_to_right(egui::Align::Min).with_main_wrap(true);
        ui.allocate_ui_with_layout(egui::vec2(WIDTH - TITLE_WIDTH - 8.0, 18.0), rest, choices);
    });
}
