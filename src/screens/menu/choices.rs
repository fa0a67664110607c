//! What a new game is made of: its scenario, world, mission, forces and players.

use crate::app::Screen;
use crate::hud::Desk;
use crate::hud::theme::MUTED;
use crate::hud::widgets::{self, caption, prose, side_color, strong};
use crate::play::Armory;
use crate::screens::Setup;
use bevy_egui::egui::{self, Align, Layout, Ui, vec2};
use farside_engine::game::{Mission, Player, Side};

const ARROW: egui::Vec2 = vec2(30.0, 30.0);

pub fn scenario(ui: &mut Ui, setup: &mut Setup) {
    let offered = setup.scenarios_for(setup.ruleset());
    let (count, mut chosen) = (offered.len(), offered.iter().position(|index| *index == setup.scenario).unwrap_or(0));
    ui.label(caption(&format!("Scenario {} of {count}", chosen + 1)));
    ui.horizontal(|ui| {
        ui.spacing_mut().interact_size.y = ARROW.y;
        let width = ui.available_width() - 2.0 * (ARROW.x + ui.spacing().item_spacing.x);
        let title = strong(&setup.scenarios[setup.scenario].1.table().stage.name, 14.0);
        ui.allocate_ui(vec2(width, ARROW.y), |ui| {
            let picker = egui::ComboBox::from_id_salt("scenario").width(width).height(540.0).truncate();
            picker.selected_text(title).show_ui(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                for (index, place) in offered.iter().enumerate() {
                    let stage = &setup.scenarios[*place].1.table().stage;
                    let entry = egui::Button::selectable(index == chosen, &stage.name)
                        .right_text(prose(&stage.world.name).color(MUTED));
                    if ui.add(entry).on_hover_text(prose(&stage.blurb)).clicked() {
                        chosen = index;
                    }
                }
            });
        });
        for (arrow, step) in [("⏴", count - 1), ("⏵", 1)] {
            if ui.add_sized(ARROW, egui::Button::new(arrow)).clicked() {
                chosen = (chosen + step) % count;
            }
        }
    });
    if offered[chosen] != setup.scenario {
        setup.pick_scenario(offered[chosen]);
    }
    ui.allocate_ui(vec2(ui.available_width(), 66.0), |ui| {
        ui.set_min_height(66.0);
        ui.label(prose(&setup.scenarios[setup.scenario].1.table().stage.blurb).size(12.5).color(MUTED));
    });
}

pub fn world_and_mission(ui: &mut Ui, setup: &mut Setup, missions: &[Mission], desk: &mut Desk) {
    let stage = setup.game.table().stage.clone();
    ui.columns_const(|[world, mission]| {
        world.label(caption("World"));
        if let Some(picked) = widgets::world_picker(world, &desk.atlas, &stage.world, 160.0) {
            setup.pick_world(picked);
        }
        mission.label(caption("Mission"));
        let picker = egui::ComboBox::from_id_salt("mission").width(160.0).truncate().selected_text(&stage.mission.name);
        picker.show_ui(mission, |ui| {
            for other in missions.iter().filter(|mission| mission.ruleset == stage.ruleset) {
                if ui
                    .selectable_label(other.id == stage.mission.id, &other.name)
                    .on_hover_text(prose(&other.text))
                    .clicked()
                {
                    setup.options.mission = Some(other.id.to_string());
                }
            }
        });
    });
    let button = ui.add_sized(vec2(ui.available_width(), 28.0), egui::Button::new("World and conditions…"));
    if button.on_hover_text("Invent a world, and pick or roll its hazards").clicked() {
        desk.screen.set(Screen::World);
    }
}

/// One side's force, and who plays it: the set-up's own player, or else a `bot` of the caller's.
pub fn seat(ui: &mut Ui, setup: &mut Setup, side: Side, armory: &Armory, bot: Option<&mut Player>) {
    ui.horizontal(|ui| {
        widgets::emblem(ui, side);
        let (own, chosen) =
            (&setup.scenarios[setup.scenario].1.table().stage.sides[side], &mut setup.options.forces[side]);
        let listing = armory.forces.iter().find(|listing| Some(&listing.reference) == chosen.as_ref());
        let name = strong(listing.map_or(own.clone(), |listing| listing.name()), 13.0).color(side_color(side));
        ui.allocate_ui(vec2(190.0, 24.0), |ui| {
            egui::ComboBox::from_id_salt(("force", side))
                .width(188.0)
                .height(460.0)
                .truncate()
                .selected_text(name)
                .show_ui(ui, |ui| {
                    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
                    ui.selectable_value(chosen, None, format!("{own}, the scenario's own"));
                    for listing in armory.forces_for(setup.game.table().stage.ruleset) {
                        ui.selectable_value(chosen, Some(listing.reference.clone()), listing.title())
                            .on_hover_text(listing.summary());
                    }
                });
        });
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let choices = Player::ALL.into_iter().filter(|player| bot.is_none() || *player != Player::Human).collect();
            widgets::picker_of(ui, side, bot.unwrap_or(&mut setup.players[side]), choices)
        });
    });
}
