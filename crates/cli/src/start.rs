//! The options of every verb that starts a game.

use crate::setting::{HEADING, Setting, announce_house_rules, roll_conditions, rule_paths, seed_or_drawn};
use crate::{Console, failure::Failure, folders::Own, save_file::Inputs};
use farside_engine::RulesetId;
use farside_engine::files::{Options, Recipe, Shelf, legal_force, read_scenario};
use farside_engine::game::{BySide, Game, Player, Session, Side, Stage};

pub const HUMAN_AGAINST_VETERAN: BySide<Player> = BySide([Player::Human, Player::Veteran]);

#[derive(clap::Args)]
pub struct Start {
    /// Fix the dice and the bots. With none, one is drawn and shown
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    pub setting: Setting,
    /// Roll for the special conditions that the world suggests, from the seed
    #[arg(long, help_heading = HEADING)]
    roll_conditions: bool,
    /// Play another mission: a built-in id or a path
    #[arg(long)]
    mission: Option<String>,
    /// Field these forces: built-in ids, paths, or names in your forces folder. Leave one empty for the scenario's own
    #[arg(long, value_name = "A,B", value_parser = two_forces)]
    forces: Option<BySide<Option<String>>>,
    /// Who plays each side: human, gentle, rookie, veteran, ace or random
    #[arg(long, value_name = "A,B", value_parser = two_players)]
    pub sides: Option<BySide<Player>>,
}

fn two_players(text: &str) -> Result<BySide<Player>, String> {
    match text.split(',').collect::<Vec<_>>()[..] {
        [first, second] => Ok(BySide([first.parse()?, second.parse()?])),
        _ => Err("name two players, such as human,veteran".into()),
    }
}

fn two_forces(text: &str) -> Result<BySide<Option<String>>, String> {
    match text.split(',').map(str::trim).collect::<Vec<_>>()[..] {
        [first, second] => match [first, second].into_iter().find(|name| name.to_lowercase().ends_with(".json")) {
            Some(list) => {
                Err(format!("make a force of the Hangar's list first: farside import {list} -o my-force.ron"))
            }
            None => Ok(BySide([first, second].map(|name| (!name.is_empty()).then(|| name.into())))),
        },
        _ => Err("name two forces with a comma between; `mine.ron,` keeps the scenario's second side".into()),
    }
}

impl Start {
    /// Opens a scenario or a save. `usual` are the players of a new game for which none were named.
    pub fn session(
        &self,
        game: &str,
        dice: &[u8],
        usual: BySide<Player>,
        console: &mut Console,
    ) -> Result<Session, Failure> {
        let game = &console.own.scenario(game);
        let source = Shelf::Scenarios.open(game)?;
        if source.is_save() {
            self.refuse_for_save(game, dice)?;
            let mut session = source.session()?;
            session.players = self.sides.unwrap_or(session.players);
            return Ok(session);
        }
        let mut options = self.options(console)?;
        let mut staged = read_scenario(&source, &options)?;
        let seed = seed_or_drawn(self.seed, console);
        if self.roll_conditions {
            roll_conditions(&mut options, staged.table().stage.ruleset, &staged.table().stage.world, seed, console)?;
            staged = read_scenario(&source, &options)?;
        }
        self.brief(&staged, console);
        Ok(Session::new(staged, seed, dice, self.sides.unwrap_or(usual)).made_from(Recipe::new(game, &options)))
    }

    /// A scenario before any die is rolled, or a save as it stands.
    pub fn unrolled(&self, game: &str, console: &mut Console) -> Result<Game, Failure> {
        let game = &console.own.scenario(game);
        let source = Shelf::Scenarios.open(game)?;
        if source.is_save() {
            self.refuse_for_save(game, &[])?;
            return Ok(source.session()?.game().clone());
        }
        let staged = read_scenario(&source, &self.options(console)?)?;
        self.brief(&staged, console);
        Ok(staged)
    }

    /// The options and the seed, for a game that has no scenario yet.
    pub fn afresh(&self, game: RulesetId, console: &mut Console) -> Result<(Options, u64), Failure> {
        let (mut options, seed) = (self.options(console)?, seed_or_drawn(self.seed, console));
        if self.roll_conditions {
            let world = options.conditions(game)?.world;
            roll_conditions(&mut options, game, &world, seed, console)?;
        }
        Ok((options, seed))
    }

    pub fn rolls_dice(&self) -> bool {
        self.seed.is_some() || self.roll_conditions
    }

    fn options(&self, console: &mut Console) -> Result<Options, Failure> {
        let forces = self.forces(&console.own);
        Ok(Options { mission: self.mission.clone(), forces, ..self.setting.options(console)? })
    }

    /// What the players should know before they start, and the forces that would suit the world better.
    fn brief(&self, game: &Game, console: &mut Console) {
        let stage = &game.table().stage;
        announce_house_rules(rule_paths(stage), console);
        stage.notices.iter().for_each(|notice| console.tell(notice));
        let (mut forces, mut offers) = (self.forces.clone().unwrap_or_default(), Vec::new());
        for side in Side::BOTH {
            let Some(force) = legal_force(game, side) else { continue };
            offers.push(format!(
                "{} ({} {}) in place of {}",
                force.name,
                force.size,
                stage.ruleset.words().cost_short,
                stage.sides[side]
            ));
            forces[side] = Some(force.id.into());
        }
        if !offers.is_empty() {
            let forces = forces.0.map(Option::unwrap_or_default).join(",");
            let quote = if forces.contains(char::is_whitespace) { "\"" } else { "" };
            console.tell(format_args!("To field {}, give --forces {quote}{forces}{quote}", offers.join(" and ")));
        }
    }

    fn forces(&self, own: &Own) -> BySide<Option<String>> {
        BySide(self.forces.clone().unwrap_or_default().0.map(|name| name.map(|name| own.force(&name))))
    }

    /// Everything named that may be a path.
    pub fn files(&self, own: &Own) -> Vec<String> {
        let named = self.mission.iter().cloned().chain(self.forces(own).0.into_iter().flatten());
        named.chain(self.setting.changes.files(self.setting.world.as_deref(), own)).collect()
    }

    /// Every file that a game was started from.
    pub fn inputs(&self, game: &str, stage: &Stage, own: &Own) -> Inputs {
        let pictures = stage.own_files().into_iter().map(|(_, file)| file.path());
        Inputs::new(self.files(own)).and([own.scenario(game)]).and(pictures)
    }

    fn refuse_for_save(&self, save: &str, dice: &[u8]) -> Result<(), Failure> {
        let options = [
            ("--seed", self.seed.is_some()),
            ("--world", self.setting.world.is_some()),
            ("--roll-conditions", self.roll_conditions),
            ("--mission", self.mission.is_some()),
            ("--forces", self.forces.is_some()),
            ("--dice", !dice.is_empty()),
        ];
        match options.into_iter().chain(self.setting.changes.given()).find(|(_, given)| *given) {
            Some((option, _)) => Err(Failure::Call(format!(
                "{save} is a save, which holds its own dice, forces, world and rules: it takes --sides, but not {option}"
            ))),
            None => Ok(()),
        }
    }
}
