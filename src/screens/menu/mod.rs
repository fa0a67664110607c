//! The main menu. The chosen scenario stands behind it, on the chosen world.

mod panel;

use crate::app::Screen;
use crate::hud::{Desk, SaveList};
use crate::play::{Play, draw_seed};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use farside_engine::environment::World as Planet;
use farside_engine::files::{DEFAULT_SCENARIO, Options, Shelf, load_save, load_scenario, load_world};
use farside_engine::game::{BySide, Game, Player, Session};

pub fn plugin(app: &mut App) {
    app.init_resource::<Menu>()
        .add_systems(OnEnter(Screen::Menu), enter)
        .add_systems(EguiPrimaryContextPass, panel::show.run_if(in_state(Screen::Menu)));
}

#[derive(Resource)]
pub struct Menu {
    /// Each on its own world.
    scenarios: Vec<(&'static str, Game)>,
    worlds: Vec<Planet>,
    scenario: &'static str,
    /// The chosen scenario on the chosen world.
    game: Game,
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

fn built_in(scenario: &str, world: Option<&Planet>) -> Game {
    let options = Options { world: world.map(|world| world.id.to_string()), ..default() };
    load_scenario(scenario, &options).expect("every built-in scenario is tested on every built-in world")
}

impl Default for Menu {
    fn default() -> Self {
        let mut scenarios: Vec<_> = Shelf::Scenarios.ids().into_iter().map(|id| (id, built_in(id, None))).collect();
        scenarios.sort_by_key(|(id, _)| *id != DEFAULT_SCENARIO);
        let mut worlds: Vec<Planet> = Shelf::Worlds.ids().into_iter().flat_map(load_world).collect();
        worlds.sort_by(|a, b| a.gravity.0.total_cmp(&b.gravity.0));
        Self {
            game: scenarios[0].1.clone(),
            scenario: DEFAULT_SCENARIO,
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

    /// A fresh copy, so that the table is framed afresh for whoever is playing.
    fn session(&self, seed: u64) -> Session {
        Session::new(built_in(self.scenario, Some(&self.game.table().stage.world)), seed, &[], self.players)
    }
}

fn enter(mut menu: ResMut<Menu>, mut desk: Desk) {
    let autosave = desk.folder.autosave();
    menu.unfinished = autosave.exists().then(|| load_save(&autosave).map_err(|problems| problems.to_string()));
    menu.unfinished.take_if(|save| save.as_ref().is_ok_and(|session| session.to_play().is_none()));
    menu.seed = draw_seed().to_string();
    desk.lay(menu.backdrop());
    desk.rig.set_showcase(true);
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
                assert_eq!(built_in(scenario, Some(world)).table().stage.world, *world);
            }
        }
    }
}
