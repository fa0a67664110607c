//! The options of every verb that starts a game.

use crate::{Console, catalogs::Catalogs, failure::Failure, folders::Own};
use farside_engine::files::{Options, Recipe, Shelf, read_scenario};
use farside_engine::game::{BySide, Player, Session};

pub const HUMAN_AGAINST_VETERAN: BySide<Player> = BySide([Player::Human, Player::Veteran]);

/// The world and the figures that apply.
#[derive(clap::Args)]
pub struct Setting {
    /// Play on another world: a built-in id or a path
    #[arg(long)]
    world: Option<String>,
    /// Add an environment rule: a built-in id or a path. Repeatable
    #[arg(long, value_name = "RULE")]
    with: Vec<String>,
    /// Switch an environment rule off. Repeatable
    #[arg(long, value_name = "RULE")]
    without: Vec<String>,
    #[command(flatten)]
    pub catalogs: Catalogs,
}

impl Setting {
    pub fn options(&self, console: &mut Console) -> Options {
        Options {
            world: self.world.clone(),
            with: self.with.clone(),
            without: self.without.clone(),
            catalogs: self.catalogs.announce(console),
            ..Options::default()
        }
    }
}

#[derive(clap::Args)]
pub struct Start {
    /// Fix the dice and the bots. With none, one is drawn and shown
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    pub setting: Setting,
    /// Play another mission: a built-in id or a path
    #[arg(long)]
    mission: Option<String>,
    /// Field these forces: built-in ids, paths, or names in your forces folder. Leave one empty for the scenario's own
    #[arg(long, value_name = "A,B", value_parser = two_forces)]
    forces: Option<BySide<Option<String>>>,
    /// Who plays each side: human, veteran or random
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
        let source = Shelf::Scenarios.open(game)?;
        if source.is_save() {
            self.refuse_for_save(game, dice)?;
            let mut session = source.session()?;
            session.players = self.sides.unwrap_or(session.players);
            return Ok(session);
        }
        let forces = self.forces(&console.own);
        let options = Options { mission: self.mission.clone(), forces, ..self.setting.options(console) };
        let (recipe, game) = (Recipe::new(game, &options), read_scenario(&source, &options)?);
        game.table().stage.notices.iter().for_each(|notice| console.tell(notice));
        let seed = self.seed.unwrap_or_else(|| {
            let seed = rand::random::<u32>();
            console.tell(format_args!("Drew seed {seed}. Give --seed {seed} to have these dice again."));
            seed.into()
        });
        Ok(Session::new(game, seed, dice, self.sides.unwrap_or(usual)).made_from(recipe))
    }

    fn forces(&self, own: &Own) -> BySide<Option<String>> {
        BySide(self.forces.clone().unwrap_or_default().0.map(|name| name.map(|name| own.force(&name))))
    }

    /// Everything named that may be a path.
    pub fn files(&self, own: &Own) -> Vec<String> {
        let Setting { world, with, without, catalogs } = &self.setting;
        let named = world.iter().chain(with).chain(without).chain(&self.mission).cloned();
        named.chain(self.forces(own).0.into_iter().flatten()).chain(catalogs.paths(own)).collect()
    }

    fn refuse_for_save(&self, save: &str, dice: &[u8]) -> Result<(), Failure> {
        let options = [
            ("--seed", self.seed.is_some()),
            ("--world", self.setting.world.is_some()),
            ("--with", !self.setting.with.is_empty()),
            ("--without", !self.setting.without.is_empty()),
            ("--catalog", !self.setting.catalogs.given.is_empty()),
            ("--mission", self.mission.is_some()),
            ("--forces", self.forces.is_some()),
            ("--dice", !dice.is_empty()),
        ];
        match options.into_iter().find(|(_, given)| *given) {
            Some((option, _)) => Err(Failure::Call(format!(
                "{save} is a save, which holds its own dice, forces, world and rules: it takes --sides, but not {option}"
            ))),
            None => Ok(()),
        }
    }
}
