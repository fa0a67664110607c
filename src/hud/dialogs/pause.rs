use super::{Dialog, Next, SaveList, modal};
use crate::app::Screen;
use crate::hud::Desk;
use crate::hud::widgets::warning;
use crate::hud::widgets::{caption, checkbox, muted, primary, secondary};
use bevy::prelude::AppExit;
use bevy_egui::egui::{self, Ui};
use farside_engine::RulesetId;
use farside_engine::game::{Player, Side};

pub fn show(ctx: &egui::Context, desk: &mut Desk) -> Next {
    let title = desk.play.shown.table().stage.name.clone();
    let steel_rift = desk.play.shown.table().stage.ruleset == RulesetId::SteelRift;
    modal(ctx, &title, 300.0, |ui| {
        ui.label(match desk.autosave.failure {
            Some(_) => warning("The autosave has failed. Save the game somewhere else before you leave it."),
            None => muted(format!("Seed {}. The game is saved after every order.", desk.play.session.seed)),
        });
        let next = ui.vertical_centered_justified(|ui| buttons(ui, desk)).inner;
        for side in
            Side::BOTH.into_iter().filter(|side| desk.play.session.players[*side] == Player::Human).collect::<Vec<_>>()
        {
            ui.separator();
            ui.label(caption(&desk.play.shown.table().stage.sides[side]));
            let standing = &mut desk.play.session.standing[side];
            ui.spacing_mut().interact_size.y = 24.0;
            ui.horizontal(|ui| {
                ui.label(if steel_rift { "Return Fire" } else { "AA reaction fire" });
                for (answer, name) in [(None, "Ask"), (Some(true), "Always"), (Some(false), "Never")] {
                    ui.selectable_value(&mut standing.return_fire, answer, name);
                }
            });
            if steel_rift {
                checkbox(ui, &mut standing.never_overdrive, "Always pass instead of Overdrive");
                checkbox(ui, &mut standing.always_detonate, "Always set mines off");
            }
        }
        next
    })
}

fn buttons(ui: &mut Ui, desk: &mut Desk) -> Next {
    let resume = ui.add(primary("Resume")).clicked();
    let [save, load, settings, leave] = ["Save…", "Load…", "Settings and shortcuts…", desk.way_back.label]
        .map(|name| ui.add(secondary(name)).clicked());
    if leave {
        desk.screen.set(desk.way_back.screen);
    }
    // Any other screen may have unsaved work to ask about.
    if desk.way_back.screen == Screen::Menu && ui.add(secondary("Quit")).clicked() {
        desk.exit.write(AppExit::Success);
    }
    match () {
        _ if save => Next::Open(Dialog::save(&desk.play)),
        _ if load => Next::Open(Dialog::Load(SaveList::new(&desk.folder))),
        _ if settings => Next::Open(Dialog::Settings(Default::default())),
        _ if resume || leave => Next::Close,
        _ => Next::Stay,
    }
}
