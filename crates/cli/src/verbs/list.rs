use crate::{Console, failure::Failure, log::kebab_case};
use farside_engine::files::{Options, Problems, Shelf, catalog, load_rule, load_scenario, load_world};
use farside_engine::game::Health;
use farside_engine::steel_rift::Class;
use serde::Serialize;
use serde_json::{Value, json};

#[derive(clap::Args)]
pub struct List {
    what: Kind,
    /// Print an array of objects
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    Scenarios,
    Worlds,
    Rules,
    Units,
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
        let entries: Vec<Entry> = match self.what {
            Kind::Scenarios => Shelf::Scenarios.ids().into_iter().map(scenario).collect::<Result<_, _>>()?,
            Kind::Worlds => Shelf::Worlds.ids().into_iter().map(world).collect::<Result<_, _>>()?,
            Kind::Rules => Shelf::Rules.ids().into_iter().map(rule).collect::<Result<_, _>>()?,
            Kind::Units => units(),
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

fn units() -> Vec<Entry> {
    let entry = |id: String, name: String, tons: u8, models: usize, Health { armor, structure }| {
        let each = if models > 1 { format!(" for each of {models} models") } else { String::new() };
        let figures = json!({ "tons": tons, "models": models, "armor": armor, "structure": structure });
        Entry { id, name, summary: format!("{tons} t, Armor {armor} and Structure {structure}{each}"), figures }
    };
    let walkers = Class::ALL.into_iter().map(|class| {
        let figures = &catalog().classes[class];
        entry(kebab_case(&format!("{class:?}")), format!("{class} HE-V"), figures.tons, 1, figures.health)
    });
    let assets = catalog().assets.iter().map(|kind| {
        entry(
            kind.id.to_string(),
            kind.name.clone(),
            kind.tons,
            catalog().stock_asset(kind, "").models.len(),
            kind.models[0].health,
        )
    });
    walkers.chain(assets).collect()
}
