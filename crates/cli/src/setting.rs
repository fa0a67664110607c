//! The options that choose a world, and the rules in force on it.

use crate::{Console, catalogs::Catalogs, examples, folders::Own};
use farside_engine::RulesetId;
use farside_engine::environment::{Celsius, Gravity, Pressure, Radiation, Tweaks, World, listed};
use farside_engine::files::{Options, Problem, Problems, Rulebook};
use farside_engine::game::Stage;
use std::path::{Path, absolute};

#[derive(clap::Args)]
pub struct Setting {
    /// Play on another world: a built-in id, a path, or a name in your worlds folder
    #[arg(long, help_heading = HEADING)]
    pub world: Option<String>,
    #[command(flatten)]
    pub changes: Changes,
}

/// To whichever world it is.
#[derive(clap::Args)]
pub struct Changes {
    /// Use one of the world's other climates, such as polar on Mars
    #[arg(long, value_name = "NAME", help_heading = HEADING)]
    climate: Option<String>,
    /// Set gravity, as a multiple of Earth's
    #[arg(long, value_name = "G", allow_negative_numbers = true, value_parser = figure::<Gravity>, help_heading = HEADING)]
    gravity: Option<Gravity>,
    /// Set the air's pressure. Earth's is 101.3
    #[arg(long, value_name = "KPA", allow_negative_numbers = true, value_parser = figure::<Pressure>, help_heading = HEADING)]
    pressure_kpa: Option<Pressure>,
    /// Set the radiation, in mSv a day
    #[arg(long, value_name = "MSV", allow_negative_numbers = true, value_parser = figure::<Radiation>, help_heading = HEADING)]
    radiation_msv: Option<Radiation>,
    /// Set the temperature, of the shade too unless --shade-c is given
    #[arg(long, value_name = "C", allow_negative_numbers = true, value_parser = figure::<Celsius>, help_heading = HEADING)]
    temperature_c: Option<Celsius>,
    /// Give the shade a temperature of its own
    #[arg(long, value_name = "C", allow_negative_numbers = true, value_parser = figure::<Celsius>, help_heading = HEADING)]
    shade_c: Option<Celsius>,
    /// Add an environment rule: a built-in id, the id of one in your rules folder, or a path. Repeatable
    #[arg(long, value_name = "RULE", help_heading = HEADING)]
    with: Vec<String>,
    /// Switch an environment rule off. Repeatable
    #[arg(long, value_name = "RULE", help_heading = HEADING)]
    without: Vec<String>,
    #[command(flatten)]
    pub catalogs: Catalogs,
}

pub const HEADING: &str = "World and conditions";

fn figure<T: TryFrom<f64, Error = String>>(text: &str) -> Result<T, String> {
    text.trim().parse::<f64>().map_err(|_| "give a plain number, such as 0.38 or 5400".to_owned())?.try_into()
}

impl Setting {
    pub fn options(&self, console: &mut Console) -> Result<Options, Problems> {
        self.changes.options(self.world.as_deref(), console)
    }
}

impl Changes {
    pub fn options(&self, world: Option<&str>, console: &mut Console) -> Result<Options, Problems> {
        let house_rules = console.own.rules();
        let book = Rulebook::with(&house_rules)?;
        if let Some(name) = self.with.iter().find(|name| examples::open(name).is_some() && book.open(name).is_err()) {
            let cause = format!("that is an example; save it first, with `farside show {name} > {name}.ron`");
            return Err(Problems([vec![Problem::new(name, cause)], book.1.0].concat()));
        }
        Ok(Options {
            world: world.map(|name| console.own.world(name)),
            climate: self.climate.clone(),
            tweaks: Tweaks {
                gravity: self.gravity,
                pressure: self.pressure_kpa,
                radiation: self.radiation_msv,
                temperature: self.temperature_c,
                shade: self.shade_c,
            },
            house_rules,
            own_folder: console.own.folder(),
            with: self.with.clone(),
            without: self.without.clone(),
            catalogs: self.catalogs.announce(console),
            ..Options::default()
        })
    }

    /// Each option, and whether it was given.
    pub fn given(&self) -> [(&'static str, bool); 9] {
        [
            ("--climate", self.climate.is_some()),
            ("--gravity", self.gravity.is_some()),
            ("--pressure-kpa", self.pressure_kpa.is_some()),
            ("--radiation-msv", self.radiation_msv.is_some()),
            ("--temperature-c", self.temperature_c.is_some()),
            ("--shade-c", self.shade_c.is_some()),
            ("--with", !self.with.is_empty()),
            ("--without", !self.without.is_empty()),
            ("--catalog", !self.catalogs.given.is_empty()),
        ]
    }

    /// Everything named that may be a path.
    pub fn files(&self, world: Option<&str>, own: &Own) -> Vec<String> {
        let named = self.with.iter().chain(&self.without).cloned().chain(world.map(|name| own.world(name)));
        named.chain(self.catalogs.paths(own)).collect()
    }
}

/// Names each file of the player's rules folder that is among those in force.
pub fn announce_house_rules<'a>(in_force: impl Iterator<Item = &'a str>, console: &mut Console) {
    let own = console.own.rules();
    for path in in_force.filter(|path| own.iter().any(|own| absolute(own).ok() == absolute(Path::new(path)).ok())) {
        console.tell(format_args!("Using your rule {path}"));
    }
}

pub fn rule_paths(stage: &Stage) -> impl Iterator<Item = &str> {
    stage.rule_files.iter().map(|(_, path)| path.as_str())
}

/// The seed that was given, or else a fresh one, which is shown.
pub fn seed_or_drawn(seed: Option<u64>, console: &mut Console) -> u64 {
    seed.unwrap_or_else(|| {
        let seed = rand::random::<u32>();
        console.tell(format_args!("Drew seed {seed}. Give --seed {seed} to have these dice again."));
        seed.into()
    })
}

/// Adds the special conditions that come up for a world, and says which they are.
pub fn roll_conditions(
    options: &mut Options,
    game: RulesetId,
    world: &World,
    seed: u64,
    console: &mut Console,
) -> Result<(), Problems> {
    let mut book = Rulebook::with(&options.house_rules)?;
    let off: Vec<_> = options.without.iter().filter_map(|name| book.open(name).ok()).map(|file| file.rule.id).collect();
    book.0.retain(|file| !off.contains(&file.rule.id));
    let rolled = book.roll(game, world, seed);
    let names = if rolled.is_empty() { "none".into() } else { listed(&rolled, "and") };
    console.tell(format_args!("Rolled for special conditions: {names}."));
    options.with.extend(rolled.iter().map(ToString::to_string));
    Ok(())
}

/// "Luna: 0.165 g, 0 kPa, 1.4 mSv a day, 120 °C in the sun and -130 °C in shade"
pub fn in_figures(world: &World) -> String {
    let shade = world.shade_c.map_or(String::new(), |shade| format!(" in the sun and {shade} in shade"));
    let World { name, gravity, pressure_kpa, radiation_msv, temperature_c, .. } = world;
    format!("{name}: {gravity}, {pressure_kpa}, {radiation_msv}, {temperature_c}{shade}")
}
