//! The game that is being set up, which the menu and the world screen both change.

use crate::hud::{Desk, widgets::strong};
use crate::play::{Atlas, FileChanged, Play, draw_seed};
use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
use farside_engine::RulesetId;
use farside_engine::environment::{Tweaks, World as Planet};
use farside_engine::files::{DEFAULT_SCENARIO, Options, Recipe, Shelf, Substitute, legal_force, load_scenario};
use farside_engine::game::{BySide, Game, Player, Session, Side};

/// Each game's scenarios begin with one of these.
const OPENERS: [&str; 2] = [DEFAULT_SCENARIO, "tornado-alley"];

pub fn plugin(app: &mut App) {
    app.init_resource::<Setup>()
        .add_systems(PreUpdate, (|mut setup: ResMut<Setup>| setup.spoil()).run_if(on_message::<FileChanged>));
}

#[derive(Resource)]
pub struct Setup {
    /// Each with its id or its path, as it is written.
    pub scenarios: Vec<(String, Game)>,
    pub scenario: usize,
    pub options: Options,
    pub players: BySide<Player>,
    pub seed: String,
    /// The chosen scenario with those options, or with the last that worked.
    pub game: Game,
    /// Why they do not work.
    pub failure: Option<String>,
    /// For each side that the world is hard on.
    pub substitutes: BySide<Option<Substitute>>,
    made_from: Option<(usize, Options, Option<u64>)>,
}

impl Default for Setup {
    fn default() -> Self {
        let load =
            |id: &str| (id.to_owned(), load_scenario(id, &default()).expect("every built-in scenario is tested"));
        let mut scenarios: Vec<_> = Shelf::Scenarios.ids().into_iter().map(load).collect();
        scenarios.sort_by_key(|(id, game)| (game.table().stage.ruleset as u8, !OPENERS.contains(&id.as_str())));
        Self {
            game: scenarios[0].1.clone(),
            scenarios,
            scenario: 0,
            options: default(),
            players: BySide([Player::Human, Player::Veteran]),
            seed: draw_seed().to_string(),
            failure: None,
            substitutes: default(),
            made_from: None,
        }
    }
}

impl Setup {
    /// It has the game's own seed, so that whatever is rolled at set-up is where it will be.
    pub fn backdrop(&self) -> Play {
        let mut play = Play::begin(Session::new(
            self.game.clone(),
            self.seed().unwrap_or_default(),
            &[],
            BySide::both(Player::Veteran),
        ));
        play.deploy_everything();
        play.forecast_shown = false;
        play
    }

    /// With the figures of a slider that is still being dragged.
    pub fn world(&self) -> Planet {
        self.game.table().stage.world.clone().tweaked(self.options.tweaks)
    }

    /// The id or path of the world that was picked, or else of the scenario's own.
    pub fn world_reference(&self, atlas: &Atlas) -> Option<String> {
        let id = &self.game.table().stage.world.id;
        let listed = atlas.worlds.iter().find(|entry| entry.world.as_ref().is_ok_and(|world| world.id == *id));
        self.options.world.clone().or(listed.map(|entry| entry.reference.clone()))
    }

    /// The forces stay as they were picked, unless it is a scenario of the other game.
    pub fn pick_scenario(&mut self, index: usize) {
        let same_game = self.scenarios[index].1.table().stage.ruleset == self.ruleset();
        let forces = if same_game { self.options.forces.clone() } else { default() };
        (self.scenario, self.options) = (index, Options { forces, ..default() });
    }

    pub fn ruleset(&self) -> RulesetId {
        self.scenarios[self.scenario].1.table().stage.ruleset
    }

    /// The places of one game's scenarios.
    pub fn scenarios_for(&self, ruleset: RulesetId) -> Vec<usize> {
        (0..self.scenarios.len()).filter(|index| self.scenarios[*index].1.table().stage.ruleset == ruleset).collect()
    }

    pub fn pick_game(&mut self, ruleset: RulesetId) {
        if let Some(first) = self.scenarios_for(ruleset).first().filter(|_| ruleset != self.ruleset()) {
            self.pick_scenario(*first);
            self.game = self.scenarios[*first].1.clone();
        }
    }

    /// A button for each game.
    pub fn game_switch(&mut self, ui: &mut Ui) {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let width = ui.available_width() - 4.0;
            ui.horizontal(|ui| {
                for (ruleset, share) in RulesetId::ALL.into_iter().zip([0.4, 0.6]) {
                    let button =
                        egui::Button::new(strong(ruleset.to_string(), 13.0)).selected(ruleset == self.ruleset());
                    if ui.add_sized([width * share, 28.0], button).clicked() {
                        self.pick_game(ruleset);
                        ui.ctx().request_repaint();
                    }
                }
            })
        });
    }

    pub fn pick_world(&mut self, reference: String) {
        (self.options.world, self.options.climate, self.options.tweaks) = (Some(reference), None, Tweaks::default());
    }

    /// Chooses a scenario, which may be a file that was not on offer.
    pub fn adopt(&mut self, Recipe { scenario, options }: Recipe) -> Result<(), String> {
        let plain = Options {
            catalogs: options.catalogs.clone(),
            house_rules: farside_cli::folders::house_rules(),
            own_folder: farside_cli::folders::own(),
            ..default()
        };
        let game = load_scenario(&scenario, &plain).map_err(|problems| problems.to_string())?;
        self.scenario = self.scenarios.iter().position(|(other, _)| *other == scenario).unwrap_or(self.scenarios.len());
        self.scenarios.splice(self.scenario..self.scenarios.len().min(self.scenario + 1), [(scenario, game)]);
        (self.options, self.made_from) = (options, None);
        Ok(())
    }

    /// Puts the boards in the player's folder on offer, but for any that cannot be played.
    pub fn offer_own(&mut self, desk: &Desk) {
        let (catalogs, house_rules) = (desk.armory.catalogs.clone(), desk.atlas.house_rules.clone());
        let plain = Options { catalogs, house_rules, own_folder: farside_cli::folders::own(), ..default() };
        for path in farside_cli::folders::own_scenarios() {
            if self.scenarios.iter().all(|(other, _)| *other != path) {
                self.scenarios.extend(load_scenario(&path, &plain).map(|game| (path, game)));
            }
        }
    }

    /// For a screen that has just been entered, with something else on the table.
    pub fn resume(&mut self, desk: &mut Desk) {
        (*desk.armory, *desk.atlas) = (default(), default());
        self.offer_own(desk);
        self.spoil();
        self.bring_up_to_date(desk);
    }

    fn spoil(&mut self) {
        self.made_from = None;
    }

    /// Makes the game afresh, and lays it on the table, if anything has changed.
    pub fn bring_up_to_date(&mut self, desk: &mut Desk) {
        if self.remake(desk) {
            desk.lay(self.backdrop());
        }
    }

    /// Whether anything had changed.
    fn remake(&mut self, desk: &Desk) -> bool {
        let given = std::mem::take(&mut self.options.catalogs);
        let given = given
            .into_iter()
            .filter(|path| !desk.armory.catalogs.contains(path) && std::path::Path::new(path).exists());
        self.options.catalogs = desk.armory.catalogs.iter().cloned().chain(given).collect();
        self.options.house_rules.clone_from(&desk.atlas.house_rules);
        self.options.own_folder = farside_cli::folders::own();
        let wanted = Some((self.scenario, self.options.clone(), self.seed()));
        if self.made_from == wanted {
            return false;
        }
        let game = load_scenario(&self.scenarios[self.scenario].0, &self.options);
        self.failure = game.map(|game| self.game = game).err().map(|problems| problems.to_string());
        self.substitutes = BySide(Side::BOTH.map(|side| legal_force(&self.game, side)));
        self.made_from = wanted;
        true
    }

    pub fn seed(&self) -> Option<u64> {
        self.seed.trim().parse().ok()
    }

    pub fn is_ready(&self) -> bool {
        self.failure.is_none() && self.seed().is_some()
    }

    /// The files are read once more, in case one has changed.
    pub fn start(&mut self, desk: &mut Desk) {
        self.spoil();
        self.remake(desk);
        if let Some(seed) = self.seed().filter(|_| self.is_ready()) {
            let recipe = Recipe::new(&self.scenarios[self.scenario].0, &self.options);
            desk.begin(Session::new(self.game.clone(), seed, &[], self.players).made_from(recipe));
            self.seed = draw_seed().to_string();
        } else {
            desk.lay(self.backdrop());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use farside_engine::environment::{Elevation, Sun};
    use farside_engine::geometry::Bearing;

    #[test]
    fn every_scenario_on_offer_starts_on_every_world_on_offer() {
        let worlds: Vec<_> = Atlas::default().worlds.into_iter().filter(|entry| !entry.own).collect();
        assert_eq!(worlds.len(), Shelf::Worlds.ids().len());
        for (scenario, _) in &Setup::default().scenarios {
            for entry in &worlds {
                let options = Options { world: Some(entry.reference.clone()), ..default() };
                let mut world = entry.world.clone().unwrap();
                // A scenario's own sun holds on any world.
                world.sun = match scenario.as_str() {
                    "luna-crater" => Sun { bearing: Bearing::new(180.0), height: Elevation(22.0) },
                    "mercury-scarp" => Sun { bearing: Bearing::new(90.0), height: Elevation(24.0) },
                    _ => world.sun,
                };
                assert_eq!(load_scenario(scenario, &options).unwrap().table().stage.world, world, "{scenario}");
            }
        }
    }

    #[test]
    fn forces_are_kept_within_a_game_and_dropped_on_leaving_it() {
        let mut setup = Setup::default();
        setup.options.forces[Side::First] = Some("iron-column".into());
        setup.pick_scenario(setup.scenarios_for(RulesetId::SteelRift)[3]);
        setup.pick_game(RulesetId::SteelRift);
        assert_eq!((setup.scenario, setup.options.forces[Side::First].is_some()), (3, true));
        setup.pick_game(RulesetId::Dropzone);
        assert_eq!((setup.scenarios[setup.scenario].0.as_str(), &setup.options), ("tornado-alley", &default()));
    }

    #[test]
    fn a_rematch_takes_up_the_last_game_and_moves_it_to_another_world() {
        let (mut setup, forces) = (Setup::default(), BySide([Some("iron-column".to_owned()), None]));
        let offered = setup.scenarios.len();
        let options = Options { forces: forces.clone(), climate: Some("polar".into()), ..default() };
        setup.adopt(Recipe::new("mars-outpost", &options)).unwrap();
        setup.pick_world("jupiter".into());
        let game = load_scenario(&setup.scenarios[setup.scenario].0, &setup.options).unwrap();
        let stage = &game.table().stage;
        assert_eq!(stage.name, load_scenario("mars-outpost", &default()).unwrap().table().stage.name);
        assert_eq!((stage.world.name.as_str(), stage.sides[Side::First].as_str()), ("Jupiter", "Iron Column"));
        assert_eq!(setup.scenarios.len(), offered);
    }
}
