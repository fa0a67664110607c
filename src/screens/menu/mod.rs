//! The main menu. The chosen scenario stands behind it, on the chosen world.

mod panel;

use crate::app::Screen;
use crate::hud::{Desk, SaveList};
use crate::play::{Armory, Play, draw_seed};
use crate::table::Framing;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use farside_engine::environment::World as Planet;
use farside_engine::files::{DEFAULT_SCENARIO, Options, Shelf, load_mission, load_save, load_scenario, load_world};
use farside_engine::game::{BySide, Game, Mission, Player, Session, Side};
use std::path::Path;

pub fn plugin(app: &mut App) {
    app.init_resource::<Menu>()
        .add_systems(OnEnter(Screen::Menu), enter)
        .add_systems(EguiPrimaryContextPass, panel::show.run_if(in_state(Screen::Menu)));
}

#[derive(Resource)]
pub struct Menu {
    /// Each with its id or its path, as it is written.
    scenarios: Vec<(String, Game)>,
    pub worlds: Vec<Planet>,
    missions: Vec<Mission>,
    scenario: usize,
    options: Options,
    /// The chosen scenario with those options, or with the last that worked.
    game: Game,
    /// Why they do not work.
    failure: Option<String>,
    players: BySide<Player>,
    seed: String,
    /// The autosave, if there is one, or why it does not open.
    unfinished: Option<Result<Session, String>>,
    overlay: Option<Overlay>,
}

enum Overlay {
    Load(SaveList),
    Help,
}

impl Default for Menu {
    fn default() -> Self {
        let mut scenarios: Vec<_> = Shelf::Scenarios
            .ids()
            .into_iter()
            .map(|id| (id.to_owned(), load_scenario(id, &default()).expect("every built-in scenario is tested")))
            .collect();
        scenarios.sort_by_key(|(id, _)| id != DEFAULT_SCENARIO);
        let mut worlds: Vec<Planet> = Shelf::Worlds.ids().into_iter().flat_map(load_world).collect();
        worlds.sort_by(|a, b| a.gravity.0.total_cmp(&b.gravity.0));
        Self {
            game: scenarios[0].1.clone(),
            scenario: 0,
            options: default(),
            failure: None,
            missions: Shelf::Missions.ids().into_iter().flat_map(load_mission).collect(),
            scenarios,
            worlds,
            players: BySide([Player::Human, Player::Veteran]),
            seed: String::new(),
            unfinished: None,
            overlay: None,
        }
    }
}

impl Menu {
    pub fn backdrop(&self) -> Play {
        let mut play = Play::begin(Session::new(self.game.clone(), 3, &[], BySide::both(Player::Veteran)));
        play.deploy_everything();
        play
    }

    pub fn world_id(&self) -> &str {
        self.game.table().stage.world.id.as_str()
    }

    /// Gives the first side a force from a file.
    pub fn field(&mut self, force: Option<&Path>) {
        self.options.forces[Side::First] = force.map(|path| path.to_string_lossy().into());
    }

    /// Adds a scenario file to those on offer, and chooses it.
    pub fn offer(&mut self, path: &Path, armory: &Armory) -> Result<(), String> {
        let (name, options) =
            (path.to_string_lossy().into_owned(), Options { catalogs: armory.catalogs.clone(), ..default() });
        let game = load_scenario(&name, &options).map_err(|problems| problems.to_string())?;
        self.scenarios.retain(|(other, _)| *other != name);
        (self.scenario, self.options) = (self.scenarios.len(), options);
        self.scenarios.push((name, game));
        Ok(())
    }

    /// Makes the game afresh from what is chosen, so that the table is framed afresh too.
    fn set_up(&mut self, armory: &Armory) {
        self.options.catalogs.clone_from(&armory.catalogs);
        let game = load_scenario(&self.scenarios[self.scenario].0, &self.options);
        self.failure = game.map(|game| self.game = game).err().map(|problems| problems.to_string());
    }
}

fn enter(mut menu: ResMut<Menu>, mut desk: Desk) {
    let autosave = desk.folder.autosave();
    menu.unfinished = autosave.exists().then(|| load_save(&autosave).map_err(|problems| problems.to_string()));
    menu.unfinished.take_if(|save| save.as_ref().is_ok_and(|session| session.to_play().is_none()));
    menu.seed = draw_seed().to_string();
    *desk.armory = default();
    menu.set_up(&desk.armory);
    desk.lay(menu.backdrop());
    desk.rig.set_framing(Framing::Showcase);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_scenario_on_offer_starts_on_every_world_on_offer() {
        let menu = Menu::default();
        assert_eq!(menu.worlds.len(), Shelf::Worlds.ids().len());
        for (scenario, _) in &menu.scenarios {
            for world in &menu.worlds {
                let options = Options { world: Some(world.id.to_string()), ..default() };
                assert_eq!(load_scenario(scenario, &options).unwrap().table().stage.world, *world);
            }
        }
    }
}
