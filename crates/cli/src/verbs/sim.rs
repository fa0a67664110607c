//! `farside sim`: the balance lab.

use crate::save_file::Inputs;
use crate::{Console, failure::Failure, lab, start::Start};
use farside_ai::lab::{Brief, Lab, MOST_GAMES, Question, Study};
use farside_engine::environment::listed;
use farside_engine::files::{Kind, Problem, Shelf};
use farside_engine::game::{BySide, Player};
use indicatif::{ProgressBar, ProgressStyle};
use std::path::PathBuf;

const MOST_THREADS: i64 = 256;

#[derive(clap::Args)]
pub struct Sim {
    /// A built-in scenario, or the path of one
    #[arg(required_unless_present = "merge")]
    scenario: Option<String>,
    /// How many games of each version. They are numbered from --seed, so another run can go on where this one ends
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..=MOST_GAMES as u64))]
    games: u64,
    /// Play with this rule and without it. Given twice, it compares two rules, or two versions of one
    #[arg(long, value_name = "RULE")]
    compare: Vec<String>,
    /// See how the first side does on every world, or on those named
    #[arg(long, value_name = "A,B", num_args = 0..=1, value_delimiter = ',', conflicts_with_all = ["compare", "world", "climate"])]
    worlds: Option<Vec<String>>,
    /// Have each force play from both deployment zones, to tell the forces from the ground
    #[arg(long)]
    swap_ends: bool,
    /// How many games at once. With none, one for each core
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MOST_THREADS))]
    threads: Option<u16>,
    /// Play nothing, and add up studies that -o wrote
    #[arg(long, value_name = "STUDY", num_args = 1.., conflicts_with_all = [
        "scenario", "games", "compare", "worlds", "swap_ends", "seed", "sides", "forces", "mission", "world", "with", "without",
        "climate", "gravity", "pressure_kpa", "radiation_msv", "temperature_c", "shade_c", "roll_conditions",
    ])]
    merge: Vec<PathBuf>,
    /// Write the study: to a folder as JSON and CSV, to FILE.json alone, or to FILE.csv as a row for each game
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// Play only the game of this number, for `farside play` or `farside replay` to open
    #[arg(long, value_name = "N", requires = "save", conflicts_with_all = ["output", "json"])]
    replay: Option<u64>,
    /// Which version that game is of, counted from 1 or by the start of its name, such as `without` or `mars`
    #[arg(long, value_name = "ARM", requires = "replay")]
    arm: Option<String>,
    /// Where that game is saved
    #[arg(long, value_name = "FILE", requires = "replay")]
    save: Option<PathBuf>,
    /// Print the figures as an object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    start: Start,
}

impl Sim {
    pub fn execute(self, console: &mut Console) -> Result<(), Failure> {
        let (study, inputs) = match &self.scenario {
            Some(scenario) => self.play(scenario, console)?,
            None => self.add_up()?,
        };
        if let Some((number, path)) = self.replay.zip(self.save.as_ref()) {
            inputs.refuse(path, Some(Kind::Save))?;
            inputs.save(&study.replay(&study.arms[self.chosen_arm(&study)?], number, &console.own.rules())?, path)?;
            console.tell(format_args!("Saved game {number} to {}", path.display()));
            return Ok(());
        }
        console.print(if self.json { lab::summary(&study).to_string() } else { lab::report(&study) });
        if let Some(path) = self.output.as_ref().filter(|_| study.games() > 0) {
            lab::write(&study, path)?;
            console.tell(format_args!("Wrote {}", path.display()));
        }
        Ok(())
    }

    fn spare(&self, inputs: &Inputs) -> Result<(), Failure> {
        let Some(path) = &self.output else { return Ok(()) };
        lab::files(path).iter().try_for_each(|file| inputs.refuse(file, None))?;
        Ok(lab::prepare(path)?)
    }

    fn question(&self, console: &Console) -> Result<Question, Failure> {
        Ok(match (&self.worlds, &self.compare[..]) {
            (Some(named), _) if named.is_empty() => Question::Worlds(
                Shelf::Worlds.ids().into_iter().map(String::from).chain(console.own.worlds()).collect(),
            ),
            (Some(named), _) => Question::Worlds(named.iter().map(|name| console.own.world(name.trim())).collect()),
            (None, []) => Question::Fairness,
            (None, [rule]) => Question::Rule(rule.clone()),
            (None, [one, other]) => Question::Versions(one.clone(), other.clone()),
            _ => return Err(Failure::Call("give --compare once, or twice for two versions".into())),
        })
    }

    fn play(&self, scenario: &str, console: &mut Console) -> Result<(Study, Inputs), Failure> {
        let question = self.question(console)?;
        if self.start.sides.is_some_and(|players| players.0.contains(&Player::Human)) {
            return Err(Failure::Call("the lab's games are between bots, so --sides cannot name a human".into()));
        } else if Shelf::Scenarios.open(&console.own.scenario(scenario))?.is_save() {
            return Err(Failure::Call(format!("{scenario} is a save, and the lab plays a scenario from its start")));
        }
        let session = self.start.session(scenario, &[], BySide::both(Player::Veteran), console)?;
        let inputs = self.start.inputs(scenario, &session.game().table().stage, &console.own).and(&self.compare);
        let recipe = session.origin.ok_or_else(|| Problem::new(scenario, "cannot be set up again"))?;
        let lab = Lab::new(
            &Brief { recipe, question, players: session.players, swap_ends: self.swap_ends },
            &console.own.rules(),
        )?;
        if self.replay.is_some() {
            return Ok((lab.study().clone(), inputs));
        }
        self.spare(&inputs)?;
        let end = session
            .seed
            .checked_add(self.games)
            .ok_or(Failure::Call("the seed is too large for that many games".into()))?;
        let style = ProgressStyle::with_template(
            "{wide_bar} {pos}/{len}, {eta} left. Ctrl-C stops, and keeps the games so far.",
        );
        let bar = ProgressBar::new(self.games).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
        let study =
            lab.run(session.seed..end, self.threads.unwrap_or(0).into(), &console.interrupt_flag(), |_| bar.inc(1));
        bar.finish_and_clear();
        let study = study?;
        if (study.games() as u64) < self.games {
            let next = session.seed + study.games() as u64;
            console.tell(format_args!(
                "Stopped after {} of {} games. Give --seed {next} to go on.",
                study.games(),
                self.games
            ));
        }
        Ok((study, inputs))
    }

    fn add_up(&self) -> Result<(Study, Inputs), Failure> {
        let files: Vec<PathBuf> = self.merge.iter().map(|path| lab::study_file(path)).collect();
        let (first, rest) = files.split_first().ok_or(Failure::Call("name a scenario, or studies to merge".into()))?;
        let study = rest.iter().try_fold(lab::read(first)?, |sum, path| {
            Ok::<_, Failure>(sum.merged(lab::read(path)?).map_err(|cause| Problem::new(path.display(), cause))?)
        })?;
        let inputs = Inputs::new(&files);
        self.spare(&inputs)?;
        Ok((study, inputs))
    }

    fn chosen_arm(&self, study: &Study) -> Result<usize, Failure> {
        let found = match self.arm.as_ref().map(|word| word.to_lowercase()) {
            None => (study.arms.len() == 1).then_some(0),
            Some(word) => (1..).zip(&study.arms).position(|(number, arm)| {
                word == number.to_string() || format!("{} ", arm.label.to_lowercase()).starts_with(&format!("{word} "))
            }),
        };
        let arms = (1..).zip(&study.arms).map(|(number, arm)| format!("{number} ({})", arm.label));
        found.ok_or_else(|| Failure::Call(format!("give --arm {}", listed(arms, "or"))))
    }
}
