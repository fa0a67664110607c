use crate::start::{HUMAN_AGAINST_VETERAN, Start};
use crate::terminal::{Orders, Terminal, accompany};
use crate::{Console, failure::Failure};
use farside_engine::companion::Companion;
use farside_engine::files::{Kind, Source};
use farside_engine::game::{BySide, Player};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Run {
    /// A built-in scenario, or the path of a scenario or a save
    game: String,
    #[command(flatten)]
    start: Start,
    /// Take what a player would type from a file. The game stops where it runs out
    #[arg(long, value_name = "FILE")]
    orders: Option<PathBuf>,
    /// Fix the first d6s, such as 3,5,1
    #[arg(long, value_name = "FACES", value_delimiter = ',', value_parser = clap::value_parser!(u8).range(1..=6))]
    dice: Vec<u8>,
    /// Save the game where it stops
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Run only the environment, for a game that is played with real miniatures
    #[arg(long, conflicts_with_all = ["save", "sides"])]
    companion: bool,
    /// Have the companion ask for each roll
    #[arg(long, requires = "companion", conflicts_with = "dice")]
    own_dice: bool,
    /// Print a line of JSON for each event
    #[arg(long)]
    json: bool,
}

impl Run {
    pub fn execute(self, console: &mut Console) -> Result<(), Failure> {
        let script = self.orders.as_deref().map(Source::read).transpose()?;
        let usual = if script.is_some() { BySide::both(Player::Human) } else { HUMAN_AGAINST_VETERAN };
        let mut session = self.start.session(&self.game, &self.dice, usual, console)?;
        let orders = script.as_ref().map_or(Orders::standard_input(), Orders::file);
        if self.companion {
            let companion = Companion::new(session.game(), session.seed, &self.dice, self.own_dice);
            return accompany(companion, orders, self.json, console);
        }
        if script.is_none() && !console.live && self.start.sides.is_none() {
            let humans = session.players.0.iter_mut().filter(|player| **player == Player::Human);
            humans.for_each(|player| *player = Player::Veteran);
        }
        let inputs =
            self.start.inputs(&self.game, &session.game().table().stage, &console.own).and(self.orders.as_deref());
        // A path that cannot be written is better found now than after a game has been typed.
        if let Some(path) = &self.save {
            inputs.refuse(path, Some(Kind::Save))?;
            inputs.save(&session, path)?;
        }
        let catalogs = self.start.setting.changes.catalogs.paths(&console.own);
        Terminal::new(session, self.json, inputs, self.save, catalogs, console).play(orders)
    }
}
