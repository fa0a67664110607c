mod cards;
mod environment;
mod equipment;
mod solar;

use super::values::game;
use crate::{Console, catalogs::Catalogs, columns::aligned, failure::Failure, folders::Own};
use farside_engine::files::{
    ForceSummary, Options, Problems, Shelf, load_catalog, load_mission, load_scenario, summarize_force,
};
use farside_engine::steel_rift::Catalog;
use farside_engine::{RulesetId, demo::Demo, game::Game, id::Id};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};
use std::path::Path;

#[derive(clap::Args)]
pub struct List {
    what: Kind,
    /// Only what can be played in this game: steel-rift or dropzone
    #[arg(long, value_parser = game)]
    game: Option<RulesetId>,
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
    Demos,
    Missions,
    Forces,
    Units,
    Weapons,
    Upgrades,
    Nations,
    /// Where `travel` can go in the solar system
    Places,
    Stars,
}

#[derive(Serialize)]
struct Entry {
    id: String,
    name: String,
    summary: String,
    /// None for what both games can use.
    #[serde(serialize_with = "by_id")]
    ruleset: Option<RulesetId>,
    #[serde(flatten)]
    figures: Value,
}

fn by_id<S: Serializer>(game: &Option<RulesetId>, serializer: S) -> Result<S::Ok, S::Error> {
    game.map(RulesetId::id).serialize(serializer)
}

impl List {
    pub fn execute(self, console: &mut Console) -> Result<(), Failure> {
        let catalogs = match self.what {
            Kind::Units | Kind::Weapons | Kind::Upgrades => self.catalogs.announce(console),
            _ => Vec::new(),
        };
        let catalog = || load_catalog::<Catalog>(&catalogs);
        let summed_up = |entries| summed_up(entries, self.game);
        let (entries, rows) = match self.what {
            Kind::Scenarios => summed_up(scenarios(console)?),
            Kind::Worlds => environment::worlds(console)?,
            Kind::Rules => environment::rules(self.game, console)?,
            Kind::Demos => summed_up(demos(&console.own.rules())?),
            Kind::Missions => summed_up(Shelf::Missions.ids().into_iter().map(mission).collect::<Result<_, _>>()?),
            Kind::Nations => solar::nations(console)?,
            Kind::Places => solar::places(),
            Kind::Stars => solar::stars(),
            Kind::Forces => summed_up(forces(console)?),
            Kind::Units => {
                let (units, cards) = (equipment::units(&*catalog()?), cards::units(&*load_catalog(&catalogs)?));
                summed_up(units.into_iter().chain(cards).collect())
            }
            Kind::Weapons if self.game == Some(RulesetId::Dropzone) => {
                summed_up(cards::weapons(&*load_catalog(&catalogs)?))
            }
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

/// With the entries of both games, each row says whose it is.
fn summed_up(mut entries: Vec<Entry>, only: Option<RulesetId>) -> Listing {
    entries.retain(|entry| only.is_none() || entry.ruleset == only);
    entries.sort_by_key(|entry| entry.ruleset.map(|game| game as u8));
    let mixed = entries.iter().any(|entry| entry.ruleset != entries[0].ruleset);
    let rows = entries.iter().map(|entry| {
        let game = entry.ruleset.filter(|_| mixed).map(|game| game.id().into());
        [entry.id.clone()].into_iter().chain(game).chain([format!("{}: {}", entry.name, entry.summary)]).collect()
    });
    let rows = rows.collect();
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

fn scenarios(console: &mut Console) -> Result<Vec<Entry>, Problems> {
    let options = Options { catalogs: console.own.catalogs(), house_rules: console.own.rules(), ..Options::default() };
    let load = |name: &str| match Shelf::Scenarios.built_in(name) {
        Some(_) => load_scenario(name, &Options::default()),
        None => load_scenario(name, &options),
    };
    let entry = |(id, game): (String, Game)| {
        let stage = &game.table().stage;
        let rules: Vec<_> = stage.rules.iter().map(|rule| &rule.id).collect();
        let figures = json!({ "world": stage.world.id, "rules": rules });
        Entry { id, name: stage.name.clone(), summary: stage.blurb.clone(), ruleset: Some(stage.ruleset), figures }
    };
    let games = with_own(Shelf::Scenarios, console.own.scenarios(), Own::scenario, load, console)?;
    Ok(games.into_iter().map(entry).collect())
}

fn demos(house_rules: &[String]) -> Result<Vec<Entry>, Problems> {
    let entry = |id: &Id| {
        let Demo { title, caption, ruleset, .. } = Demo::of(id.as_str(), house_rules)?;
        Ok(Entry { id: id.to_string(), name: title, summary: caption, ruleset: Some(ruleset), figures: json!({}) })
    };
    Demo::ids(house_rules)?.iter().map(entry).collect()
}

fn mission(id: &str) -> Result<Entry, Problems> {
    let mission = load_mission(id)?;
    Ok(Entry {
        id: id.into(),
        name: mission.name,
        summary: mission.text,
        ruleset: Some(mission.ruleset),
        figures: json!({ "rounds": mission.rounds }),
    })
}

fn forces(console: &mut Console) -> Result<Vec<Entry>, Problems> {
    let files = with_own(Shelf::Forces, console.own.forces(), Own::force, summarize_force, console)?;
    let entry = |(id, ForceSummary { ruleset, name, blurb, size, units })| {
        let figures = json!({ ruleset.words().cost: size, "units": units });
        let summary = format!("{size} {}. {blurb}", ruleset.words().cost_short).trim_end().into();
        Entry { id, name, summary, ruleset: Some(ruleset), figures }
    };
    Ok(files.into_iter().map(entry).collect())
}
