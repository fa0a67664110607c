//! `farside world`: what a world does to a game, and writing one that was invented.

mod report;

use crate::setting::{Changes, HEADING, announce_house_rules, roll_conditions, seed_or_drawn};
use crate::{Console, failure::Failure, save_file::Inputs};
use farside_engine::RulesetId;
use farside_engine::environment::{self, Tweaks};
use farside_engine::files::{Kind, Options, Rulebook, Survey, load_catalog, make_folder, survey, write_world};
use farside_engine::id::{Id, misnamed};
use std::path::{Path, PathBuf};

const EXAMPLES: &str = "\
Examples:
  farside world titan
  farside world mars --climate polar --with dust-storm
  farside world io --roll-conditions
  farside world --gravity 0.6 --pressure-kpa 30 --radiation-msv 9 --temperature-c -120 -o hoarfrost.ron";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct World {
    /// A built-in id, a path, or a name in your worlds folder. With none, the figures start from Earth's
    world: Option<String>,
    #[command(flatten)]
    changes: Changes,
    /// Roll for the special conditions that the world suggests
    #[arg(long, help_heading = HEADING)]
    roll_conditions: bool,
    /// Fix the dice of --roll-conditions. With none, one is drawn and shown
    #[arg(long, value_name = "N", requires = "roll_conditions")]
    seed: Option<u64>,
    /// Write the world to a file, for --world or a scenario. It is named after the file
    #[arg(short, long, value_name = "OUT.ron")]
    output: Option<PathBuf>,
    /// Print an object with its bands and figures
    #[arg(long)]
    json: bool,
}

/// The rules among `names` that a game can play, each once. One that cannot be opened stays, to be reported.
fn suiting(names: &[String], game: RulesetId, book: &Rulebook) -> Vec<String> {
    let mut suited: Vec<String> = Vec::new();
    for name in names.iter().filter(|name| book.open(name).ok().is_none_or(|file| file.rule.suits(game))) {
        if !suited.contains(name) {
            suited.push(name.clone());
        }
    }
    suited
}

impl World {
    pub fn execute(self, console: &mut Console) -> Result<(), Failure> {
        let mut options = self.changes.options(self.world.as_deref(), console)?;
        let (book, asked) = (Rulebook::with(&options.house_rules)?, options.with.clone());
        options.with = suiting(&asked, RulesetId::SteelRift, &book);
        if self.roll_conditions {
            let world = options.conditions(RulesetId::SteelRift)?.world;
            roll_conditions(&mut options, RulesetId::SteelRift, &world, seed_or_drawn(self.seed, console), console)?;
        }
        let mut survey = survey(&options, &*load_catalog(&options.catalogs)?)?;
        // A band that was asked for has moved the world's figures, so the second game starts from those.
        let environment::World { gravity, pressure_kpa, temperature_c, shade_c, .. } = survey.conditions.world;
        let tweaks = Tweaks {
            gravity: Some(gravity),
            pressure: Some(pressure_kpa),
            temperature: Some(temperature_c),
            shade: shade_c,
            ..options.tweaks
        };
        let with = suiting(&[asked, options.with.clone()].concat(), RulesetId::Dropzone, &book);
        let dropzone = Options { with, tweaks, ..options.clone() }.conditions(RulesetId::Dropzone)?;
        let files = survey.conditions.rules.iter().filter_map(|file| Some(file.source.as_ref()?.name.as_str()));
        announce_house_rules(files, console);
        if options.tweaks != Tweaks::default() {
            let world = &mut survey.conditions.world;
            (world.name, world.blurb) = (format!("{}, with other figures", world.name), String::new());
        }
        if let Some(path) = &self.output {
            survey.conditions.world = self.invented(&survey, &options, path, console)?;
            write_world(&survey.conditions.world, path)?;
            console.tell(format_args!("Wrote {0}. Give --world {0} to play on it.", path.display()));
        }
        console.print(if self.json {
            report::json(&survey, &dropzone).to_string()
        } else {
            report::text(&survey, &dropzone)
        });
        Ok(())
    }

    /// The world as its file will have it. The special conditions in force become those that it suggests.
    fn invented(
        &self,
        survey: &Survey,
        options: &Options,
        path: &Path,
        console: &Console,
    ) -> Result<environment::World, Failure> {
        Inputs::new(self.changes.files(self.world.as_deref(), &console.own)).refuse(path, Some(Kind::World))?;
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        if let Some(cause) = misnamed(&stem) {
            return Err(Failure::Call(format!("the world is named after its file, and {cause}")));
        }
        if let Some(folder) = console.own.worlds_folder().filter(|folder| path.parent() == Some(folder)) {
            make_folder(&folder)?;
        }
        let mut world = survey.conditions.world.clone();
        world.name = crate::capitalized(&stem);
        world.id = Id::new(&stem);
        if options.climate.is_some() || options.tweaks.temperature.or(options.tweaks.shade).is_some() {
            world.climates.clear();
        }
        if !options.with.is_empty() {
            world.suggested = report::special_conditions(survey).map(|rule| rule.id.clone()).collect();
        }
        Ok(world)
    }
}
