//! What a force is built from. Figures with slashes run from Light to Ultra-Heavy.

use super::Entry;
use crate::unit_spec::steel_rift::class_id;
use farside_engine::RulesetId;
use farside_engine::game::Health;
use farside_engine::steel_rift::catalog::{AssetEntry, Count, Fitting, Formation, UpgradeEntry, WeaponEntry};
use farside_engine::steel_rift::{Catalog, Class};
use serde_json::{Value, json};

const GAME: Option<RulesetId> = Some(RulesetId::SteelRift);

/// None for a class that cannot take it.
fn by_class<T>(only: &[Class], figure: impl Fn(Class) -> T) -> [Option<T>; 4] {
    Class::ALL.map(|class| (only.is_empty() || only.contains(&class)).then(|| figure(class)))
}

fn slashed(figures: &[Option<impl ToString>; 4]) -> String {
    figures.each_ref().map(|figure| figure.as_ref().map_or("-".into(), ToString::to_string)).join("/")
}

pub fn units(catalog: &Catalog) -> Vec<Entry> {
    let walkers = Class::ALL.into_iter().map(|class| {
        let entry = &catalog.classes[class];
        let Health { armor, structure } = entry.health;
        let summary = format!(
            "{} t, Armor {armor}, Structure {structure}, Move {}, Defence {}+, {} free tons, {} slots",
            entry.tons, entry.speed.0, entry.defence, entry.free_tons, entry.slots
        );
        let figures = json!({ "kind": "hev", "tons": entry.tons, "armor": armor, "structure": structure });
        Entry { id: class_id(class), name: format!("{class} HE-V"), summary, ruleset: GAME, figures }
    });
    walkers.chain(catalog.assets.iter().map(asset)).collect()
}

fn asset(asset: &AssetEntry) -> Entry {
    let kinds: Vec<&str> = asset.models.iter().map(|model| model.id.as_str()).collect();
    let (tons, kinds) = (asset.tons, kinds.join(", "));
    let (kind, summary) = match asset.count {
        _ if asset.formation == Formation::OffTable => ("off-table", format!("{tons} t, off the table")),
        Count::Exactly(count) => ("asset", format!("{tons} t, {count} of {kinds}")),
        Count::ByTons => ("asset", format!("{tons} t, any {tons} t of {kinds}")),
        Count::Carried => ("passengers", format!("passengers, any of {kinds}")),
    };
    let models = asset.models.iter().filter(|_| asset.formation != Formation::OffTable).map(|model| {
        json!({ "id": model.id, "name": model.name, "armor": model.health.armor, "structure": model.health.structure })
    });
    let figures = json!({ "kind": kind, "tons": tons, "models": models.collect::<Value>() });
    Entry { id: asset.id.to_string(), name: asset.name.clone(), summary, ruleset: GAME, figures }
}

pub fn weapons(catalog: &Catalog) -> Vec<Entry> {
    catalog.weapons.iter().map(weapon).collect()
}

fn weapon(weapon: &WeaponEntry) -> Entry {
    let [cost, damage, melee, ap] = [weapon.cost, weapon.damage, weapon.melee, weapon.ap]
        .map(|figure| by_class(&weapon.only, |class| figure[class]));
    let reach = by_class(&weapon.only, |class| weapon.reach[class].0);
    let traits: Vec<String> = weapon.traits.iter().map(|each| each.name()).collect();
    let numbers =
        [("damage", damage), ("Melee", melee), ("AP", ap)].map(|(name, all)| (name, all.map(|one| one.map(f64::from))));
    let numbers =
        numbers.into_iter().chain([("Reach", reach)]).filter(|(_, all)| all.iter().flatten().any(|one| *one > 0.0));
    let parts = numbers.map(|(name, all)| format!("{name} {}", slashed(&all))).chain(traits.iter().cloned());
    let summary = format!("{} t, {}", slashed(&cost), parts.collect::<Vec<_>>().join(", "));
    let figures = json!({ "cost": cost, "damage": damage, "melee": melee, "ap": ap, "reach": reach, "traits": traits });
    Entry { id: weapon.id.to_string(), name: weapon.name.clone(), summary, ruleset: GAME, figures }
}

pub fn upgrades(catalog: &Catalog) -> Vec<Entry> {
    catalog.upgrades.iter().map(upgrade).collect()
}

fn upgrade(upgrade: &UpgradeEntry) -> Entry {
    let cost = by_class(&upgrade.only, |class| upgrade.cost[class]);
    let fitting = match upgrade.fitting {
        Fitting::Slot => "slot",
        Fitting::Compact => "compact",
        Fitting::Legs => "legs",
        Fitting::ArmorPackage => "armor-package",
    };
    let class = upgrade.only.first().copied().unwrap_or_default();
    let effect: Vec<String> = upgrade.abilities_on(class).map(|ability| ability.meaning()).collect();
    let example = if upgrade.by_class.is_some() { format!("On a {class}: ") } else { String::new() };
    let summary = format!("{} t, {fitting}. {example}{}", slashed(&cost), effect.join(" "));
    Entry {
        id: upgrade.id.to_string(),
        name: upgrade.name.clone(),
        summary,
        ruleset: GAME,
        figures: json!({ "cost": cost, "fitting": fitting }),
    }
}
