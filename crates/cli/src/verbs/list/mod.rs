mod environment;
mod equipment;

use crate::{Console, catalogs::Catalogs, columns::aligned, failure::Failure, folders::Own};
use farside_engine::files::{
    ForceSummary, Options, Problems, Shelf, load_catalog, load_mission, load_scenario, summarize_force,
};
use farside_engine::steel_rift::Catalog;
use serde::Serialize;
use serde_json::{Value, json};
use std::path::Path;

#[derive(clap::Args)]
pub struct List {
    what: Kind,
    #[command(flatten)]
    catalogs: Catalogs,
    /// Print an array of objects
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    Scenarios,
    Worlds,
    Rules,
    Missions,
    Forces,
    Units,
    Weapons,
    Upgrades,
}

#[derive(Serialize)]
struct Entry {
    id: String,
    name: String,
    summary: String,
    #[serde(flatten)]
    figures: Value,
}

impl List {
    pub fn execute(self, console: &mut Console) -> Result<(), Failure> {
        let mut catalog = || load_catalog::<Catalog>(&self.catalogs.announce(console));
        let (entries, rows) = match self.what {
            Kind::Scenarios => summed_up(Shelf::Scenarios.ids().into_iter().map(scenario).collect::<Result<_, _>>()?),
            Kind::Worlds => environment::worlds(console)?,
            Kind::Rules => environment::rules(console)?,
            Kind::Missions => summed_up(Shelf::Missions.ids().into_iter().map(mission).collect::<Result<_, _>>()?),
            Kind::Forces => summed_up(forces(console)?),
            Kind::Units => summed_up(equipment::units(&*catalog()?)),
            Kind::Weapons => summed_up(equipment::weapons(&*catalog()?)),
            Kind::Upgrades => summed_up(equipment::upgrades(&*catalog()?)),
        };
        if self.json {
            console.print(json!(entries));
            return Ok(());
        }
        aligned(&rows).iter().for_each(|line| console.print(line));
        match self.what {
            Kind::Rules if console.live => console.tell(environment::about_rules(&console.own)),
            Kind::Worlds if console.live => console.tell(environment::about_worlds(&console.own)),
            _ => {}
        }
        Ok(())
    }
}

/// The entries, and the rows of their table.
type Listing = (Vec<Entry>, Vec<Vec<String>>);

fn summed_up(entries: Vec<Entry>) -> Listing {
    let rows =
        entries.iter().map(|entry| vec![entry.id.clone(), format!("{}: {}", entry.name, entry.summary)]).collect();
    (entries, rows)
}

/// Ours, then the player's, each with the name that `find` knows it by.
/// One of theirs that cannot be read is reported, and hides no other.
fn with_own<T>(
    shelf: Shelf,
    paths: Vec<String>,
    find: fn(&Own, &str) -> String,
    load: impl Fn(&str) -> Result<T, Problems>,
    console: &mut Console,
) -> Result<Vec<(String, T)>, Problems> {
    let ours = shelf.ids().into_iter().map(|id| Ok((id.into(), load(id)?)));
    let mut all = ours.collect::<Result<Vec<_>, Problems>>()?;
    for path in paths {
        let stem = Path::new(&path).file_stem().unwrap_or_default().to_string_lossy();
        let id = if find(&console.own, &stem) == path { stem.into() } else { path.clone() };
        match load(&path) {
            Ok(loaded) => all.push((id, loaded)),
            Err(problems) => console.tell(problems),
        }
    }
    Ok(all)
}

fn scenario(id: &str) -> Result<Entry, Problems> {
    let game = load_scenario(id, &Options::default())?;
    let stage = &game.table().stage;
    let rules: Vec<_> = stage.rules.iter().map(|rule| &rule.id).collect();
    let figures = json!({ "ruleset": game.table().stage.ruleset.id(), "world": stage.world.id, "rules": rules });
    Ok(Entry { id: id.into(), name: stage.name.clone(), summary: stage.blurb.clone(), figures })
}

fn mission(id: &str) -> Result<Entry, Problems> {
    let mission = load_mission(id)?;
    Ok(Entry { id: id.into(), name: mission.name, summary: mission.text, figures: json!({ "rounds": mission.rounds }) })
}

fn forces(console: &mut Console) -> Result<Vec<Entry>, Problems> {
    let files = with_own(Shelf::Forces, console.own.forces(), Own::force, summarize_force, console)?;
    let entry = |(id, ForceSummary { ruleset, name, blurb, size, units })| {
        let figures = json!({ "ruleset": ruleset.id(), ruleset.words().cost: size, "units": units });
        let summary = format!("{size} {}. {blurb}", ruleset.words().cost_short).trim_end().into();
        Entry { id, name, summary, figures }
    };
    Ok(files.into_iter().map(entry).collect())
}
