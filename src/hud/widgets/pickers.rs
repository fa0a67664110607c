//! Drop-down lists of players and of worlds.

use crate::hud::corners::conditions::all_figures;
use crate::play::Atlas;
use bevy_egui::egui::{self, Response, Ui};
use farside_engine::environment::World;
use farside_engine::game::{Player, Side};

pub fn player_name(player: Player) -> &'static str {
    match player {
        Player::Human => "Human",
        Player::Gentle => "Gentle bot",
        Player::Rookie => "Rookie bot",
        Player::Veteran => "Veteran bot",
        Player::Ace => "Ace bot",
        Player::Random => "Random bot",
    }
}

fn player_blurb(player: Player) -> &'static str {
    match player {
        Player::Human => "You, or a friend at this screen.",
        Player::Gentle => "For a first game. It plays sensibly, but often misses its best order.",
        Player::Rookie => "It makes the most of each activation, and takes everything at face value.",
        Player::Veteran => "It has learnt from thousands of games what matters, and decides quickly.",
        Player::Ace => "A veteran that plays its likeliest plans ahead before it chooses. It sees no real dice.",
        Player::Random => "Any legal order at all, fatal ones included.",
    }
}

pub fn player_picker(ui: &mut Ui, side: Side, player: &mut Player) -> Response {
    picker_of(ui, side, player, Player::ALL.into())
}

pub fn picker_of(ui: &mut Ui, side: Side, player: &mut Player, choices: Vec<Player>) -> Response {
    let picker = egui::ComboBox::from_id_salt(("player", side)).width(112.0).selected_text(player_name(*player));
    let shown = picker.show_ui(ui, |ui| {
        for choice in choices {
            ui.selectable_value(player, choice, player_name(choice)).on_hover_text(player_blurb(choice));
        }
    });
    shown.response
}

/// Gives back the id or the path of the world that was picked.
pub fn world_picker(ui: &mut Ui, atlas: &Atlas, current: &World, width: f32) -> Option<String> {
    let picker = egui::ComboBox::from_id_salt("world").width(width).height(560.0).selected_text(&current.name);
    let shown = picker.show_ui(ui, |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        ui.spacing_mut().item_spacing.y = 1.0;
        let picked = atlas.worlds.iter().filter(|entry| {
            let (chosen, hint) = match &entry.world {
                Ok(world) => (world.id == current.id, format!("{}\n{}", world.blurb, all_figures(world))),
                Err(problems) => (false, problems.clone()),
            };
            ui.selectable_label(chosen, entry.title()).on_hover_text(hint.trim()).clicked()
        });
        picked.reduce(|first, _| first).map(|entry| entry.reference.clone())
    });
    shown.inner.flatten()
}
