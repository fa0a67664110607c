//! The main menu. The chosen scenario stands behind it, on the chosen world.

pub(super) mod choices;
mod doors;
mod panel;

use super::Setup;
use crate::app::Screen;
use crate::hud::{Desk, RuleSheet, SaveList, SettingsPage};
use crate::table::Framing;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use farside_engine::files::{Shelf, load_mission, load_save};
use farside_engine::game::{Mission, Session};

pub fn plugin(app: &mut App) {
    let missions = Shelf::Missions.ids().into_iter().flat_map(load_mission).collect();
    app.insert_resource(Menu { missions, unfinished: None, overlay: None })
        .add_systems(OnEnter(Screen::Menu), enter)
        .add_systems(EguiPrimaryContextPass, panel::show.run_if(in_state(Screen::Menu)));
}

#[derive(Resource)]
struct Menu {
    missions: Vec<Mission>,
    /// The autosave, if there is one, or why it does not open.
    unfinished: Option<Result<Session, String>>,
    overlay: Option<Overlay>,
}

enum Overlay {
    Load(SaveList),
    Help,
    Settings(SettingsPage),
    Rule(Box<RuleSheet>),
}

fn enter(mut menu: ResMut<Menu>, mut setup: ResMut<Setup>, mut desk: Desk) {
    let autosave = desk.folder.autosave();
    menu.unfinished = autosave.exists().then(|| load_save(&autosave).map_err(|problems| problems.to_string()));
    menu.unfinished.take_if(|save| save.as_ref().is_ok_and(|session| session.to_play().is_none()));
    setup.resume(&mut desk);
    desk.rig.set_framing(Framing::Showcase);
}
