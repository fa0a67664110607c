mod equipment;

use crate::{Console, catalogs::Catalogs, failure::Failure};
use farside_engine::files::{
    Options, Problems, Shelf, load_catalog, load_force, load_mission, load_rule, load_scenario, load_world,
};
use farside_engine::steel_rift::{Catalog, Design};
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
        let mut catalog = || load_catalog(&self.catalogs.announce(console));
        let entries: Vec<Entry> = match self.what {
            Kind::Scenarios => Shelf::Scenarios.ids().into_iter().map(scenario).collect::<Result<_, _>>()?,
            Kind::Worlds => Shelf::Worlds.ids().into_iter().map(world).collect::<Result<_, _>>()?,
            Kind::Rules => Shelf::Rules.ids().into_iter().map(rule).collect::<Result<_, _>>()?,
            Kind::Missions => Shelf::Missions.ids().into_iter().map(mission).collect::<Result<_, _>>()?,
            Kind::Forces => forces(&*catalog()?, console)?,
            Kind::Units => equipment::units(&*catalog()?),
            Kind::Weapons => equipment::weapons(&*catalog()?),
            Kind::Upgrades => equipment::upgrades(&*catalog()?),
        };
        if self.json {
            console.print(json!(entries));
            return Ok(());
        }
        let width = entries.iter().map(|entry| entry.id.len()).max().unwrap_or(0);
        for Entry { id, name, summary, .. } in entries {
            console.print(format_args!("{id:width$}  {name}: {summary}"));
        }
        Ok(())
    }
}

fn scenario(id: &str) -> Result<Entry, Problems> {
    let game = load_scenario(id, &Options::default())?;
    let stage = &game.table().stage;
    let rules: Vec<_> = stage.rules.iter().map(|rule| &rule.id).collect();
    let figures = json!({ "ruleset": game.id(), "world": stage.world.id, "rules": rules });
    Ok(Entry { id: id.into(), name: stage.name.clone(), summary: stage.blurb.clone(), figures })
}

fn world(id: &str) -> Result<Entry, Problems> {
    let world = load_world(id)?;
    let figures = json!({ "gravity": world.gravity });
    Ok(Entry { id: id.into(), name: world.name, summary: world.gravity.to_string(), figures })
}

fn rule(id: &str) -> Result<Entry, Problems> {
    let rule = load_rule(id)?;
    Ok(Entry { id: id.into(), name: rule.name, summary: rule.text, figures: json!({}) })
}

fn mission(id: &str) -> Result<Entry, Problems> {
    let mission = load_mission(id)?;
    Ok(Entry { id: id.into(), name: mission.name, summary: mission.text, figures: json!({ "rounds": mission.rounds }) })
}

/// Ours, then the player's. One of theirs that cannot be read is reported, and hides no other.
fn forces(catalog: &Catalog, console: &mut Console) -> Result<Vec<Entry>, Problems> {
    let mut entries = Shelf::Forces.ids().into_iter().map(|id| force(id, catalog)).collect::<Result<Vec<_>, _>>()?;
    for path in console.own.forces() {
        let stem = Path::new(&path).file_stem().unwrap_or_default().to_string_lossy();
        let id = if console.own.force(&stem) == path { stem.into() } else { path.clone() };
        match force(&path, catalog) {
            Ok(entry) => entries.push(Entry { id, ..entry }),
            Err(problems) => console.tell(problems),
        }
    }
    Ok(entries)
}

fn force(id: &str, catalog: &Catalog) -> Result<Entry, Problems> {
    let force = load_force(id, catalog)?.force;
    let figures = json!({ "tons": force.tons, "units": force.units.iter().map(Design::name).collect::<Value>() });
    let summary = format!("{} t. {}", force.tons, force.blurb).trim_end().into();
    Ok(Entry { id: id.into(), name: force.name, summary, figures })
}
