use super::values::game;
use crate::terminal::{CampaignTerminal, Orders};
use crate::{Console, failure::Failure, save_file::Inputs, setting::seed_or_drawn};
use farside_campaign::house::{House, LONGEST_CAMPAIGN};
use farside_campaign::nation::load_nation;
use farside_campaign::{Setup, state::Seat};
use farside_engine::RulesetId;
use farside_engine::files::{Problem, Problems, Source};
use farside_engine::game::Player;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Campaign {
    /// A saved campaign to go on with. With none, a new one begins
    #[arg(value_name = "SAVE", conflicts_with_all = ["nations", "game", "turns", "seed", "skill", "figures"])]
    resume: Option<PathBuf>,
    /// Two to six, in the order of play: built-in ids, homes or paths
    #[arg(long, value_name = "A,B...", value_delimiter = ',', default_value = "belt,earth,mars,jupiter")]
    nations: Vec<String>,
    /// The nations that people play, counted from 1, or 0 for none. The first, if there is anyone to type
    #[arg(long, value_name = "N,N...", value_delimiter = ',')]
    humans: Option<Vec<u8>>,
    /// The game that invasions are played in: steel-rift or dropzone
    #[arg(long, value_parser = game)]
    game: Option<RulesetId>,
    /// How long it lasts
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(LONGEST_CAMPAIGN)))]
    turns: Option<u32>,
    /// Fix the dice. With none, one is drawn and shown
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The bot that plays skirmishes
    #[arg(long, value_name = "BOT")]
    skill: Option<Player>,
    /// Play by other house figures
    #[arg(long, value_name = "FILE")]
    figures: Option<PathBuf>,
    /// Print the house figures that ship, to start your own from
    #[arg(long, exclusive = true)]
    print_figures: bool,
    /// Take what a player would type from a file. The campaign stops where it runs out
    #[arg(long, value_name = "FILE")]
    orders: Option<PathBuf>,
    /// Save it there before each prompt, and where it stops
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Print a line of JSON for each event
    #[arg(long)]
    json: bool,
}

impl Campaign {
    pub fn execute(self, console: &mut Console) -> Result<(), Failure> {
        if self.print_figures {
            console.print(House::source().text.trim_end());
            return Ok(());
        }
        let script = self.orders.as_deref().map(Source::read).transpose()?;
        let mut campaign = match &self.resume {
            Some(path) => farside_campaign::Campaign::load(path)?,
            None => self.begin(console)?,
        };
        let unattended = (script.is_none() && !console.live).then(Vec::new);
        if let Some(humans) = self.humans.clone().or(unattended) {
            let nations = campaign.state().powers.len();
            if let Some(stray) = humans.iter().find(|human| usize::from(**human) > nations) {
                return Err(Failure::Call(format!("--humans names nation {stray}, and there are {nations}")));
            }
            campaign.state().seats().for_each(|seat @ Seat(index)| campaign.seat(seat, humans.contains(&(index + 1))));
        }
        let files = [&self.resume, &self.figures, &self.orders].into_iter().flatten();
        let inputs = Inputs::new(files).and(self.nation_files(console));
        let (printed, orders) =
            (campaign.history().len(), script.as_ref().map_or(Orders::standard_input(), Orders::file));
        CampaignTerminal { campaign, json: self.json, inputs, save_to: self.save, console, printed }.play(orders)
    }

    fn nation_files(&self, console: &Console) -> Vec<String> {
        self.nations.iter().map(|name| console.own.nation(name.trim())).collect()
    }

    fn begin(&self, console: &mut Console) -> Result<farside_campaign::Campaign, Failure> {
        let (mut nations, mut problems) = (Vec::new(), Vec::<Problem>::new());
        for name in &self.nation_files(console) {
            match load_nation(name) {
                Ok(nation) => nations.push((nation, nations.is_empty())),
                Err(Problems(found)) => problems.extend(found),
            }
        }
        if !problems.is_empty() {
            return Err(Problems(problems).into());
        }
        let mut setup = Setup::new(nations, 0);
        if let Some(path) = &self.figures {
            setup.house = House::read(&Source::read(path)?)?;
        }
        setup.game = self.game.unwrap_or(setup.game);
        setup.skill = self.skill.unwrap_or(setup.skill);
        setup.turns = self.turns.unwrap_or(setup.house.lengths[1]);
        setup.seed = seed_or_drawn(self.seed, console);
        farside_campaign::Campaign::new(&setup).map_err(|refusal| Failure::Call(refusal.0))
    }
}
