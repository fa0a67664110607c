//! The options of every verb that starts a game.

use crate::{Console, failure::Failure};
use farside_engine::files::{Options, Shelf, read_scenario};
use farside_engine::game::{BySide, Player, Session};

pub const HUMAN_AGAINST_VETERAN: BySide<Player> = BySide([Player::Human, Player::Veteran]);

#[derive(clap::Args)]
pub struct Start {
    /// Fix the dice and the bots. With none, one is drawn and shown
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play on another world: a built-in id or a path
    #[arg(long)]
    world: Option<String>,
    /// Add an environment rule: a built-in id or a path. Repeatable
    #[arg(long, value_name = "RULE")]
    with: Vec<String>,
    /// Switch an environment rule off. Repeatable
    #[arg(long, value_name = "RULE")]
    without: Vec<String>,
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
        let options = Options {
            world: self.world.clone(),
            with: self.with.clone(),
            without: self.without.clone(),
            ..Options::default()
        };
        let game = read_scenario(&source, &options)?;
        let seed = self.seed.unwrap_or_else(|| {
            let seed = rand::random::<u32>();
            console.tell(format_args!("Drew seed {seed}. Give --seed {seed} to have these dice again."));
            seed.into()
        });
        Ok(Session::new(game, seed, dice, self.sides.unwrap_or(usual)))
    }

    /// The worlds and rules named, any of which may be a path.
    pub fn files(&self) -> impl Iterator<Item = &String> {
        self.world.iter().chain(&self.with).chain(&self.without)
    }

    fn refuse_for_save(&self, save: &str, dice: &[u8]) -> Result<(), Failure> {
        let options = [
            ("--seed", self.seed.is_some()),
            ("--world", self.world.is_some()),
            ("--with", !self.with.is_empty()),
            ("--without", !self.without.is_empty()),
            ("--dice", !dice.is_empty()),
        ];
        match options.into_iter().find(|(_, given)| *given) {
            Some((option, _)) => Err(Failure::Call(format!(
                "{save} is a save, which holds its own dice, world and rules: it takes --sides, but not {option}"
            ))),
            None => Ok(()),
        }
    }
}
