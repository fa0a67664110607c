//! A unit in one word: `heavy:autocannon,jump-jets`, `heavy-tanks:direct-fire` or `Bulwark@line-company`.

use crate::folders::Own;
use farside_engine::files::load_force;
use farside_engine::game::Berth;
use farside_engine::id::{Id, misnamed, suggestion};
use farside_engine::lists::Design as _;
use farside_engine::steel_rift::catalog::{AssetEntry, Count, Listed, look_up};
use farside_engine::steel_rift::{Catalog, Class, Design, Hev, Plating, Recruit, Support};
use heck::ToKebabCase;

/// How many squads there are when infantry are named on their own.
const USUAL_SQUADS: u8 = 3;

const PLATINGS: [(&str, Plating, Plating); 4] = [
    ("reinforced-armor", Plating::Reinforced, Plating::Standard),
    ("stripped-armor", Plating::Stripped, Plating::Standard),
    ("reinforced-structure", Plating::Standard, Plating::Reinforced),
    ("stripped-structure", Plating::Standard, Plating::Stripped),
];

pub struct Built {
    /// The unit itself is first. Then come its passengers, and the other tanks or bunkers of its asset.
    pub recruits: Vec<Recruit>,
    /// The rules of list building that it breaks.
    pub excesses: Vec<String>,
}

pub fn class_id(class: Class) -> String {
    format!("{class:?}").to_kebab_case()
}

/// With no `name`, it is called after its class or kind.
pub fn build(spec: &str, name: Option<&str>, catalog: &Catalog, own: &Own) -> Result<Built, String> {
    name.and_then(misnamed).map_or(Ok(()), Err)?;
    if let Some((unit, force)) = spec.split_once('@') {
        let file = load_force(&own.force(force), catalog).map_err(|problems| problems.to_string())?;
        file.field().map_err(|problems| problems.to_string())?;
        return from_force(unit, &file.force.units, name, &file.catalog);
    }
    let (kind, items) = spec.split_once(':').unwrap_or((spec, ""));
    let (kind, items): (_, Vec<Id>) =
        (Id::new(kind), items.split(',').filter(|item| !item.trim().is_empty()).map(Id::new).collect());
    if let Some(class) = Class::ALL.into_iter().find(|class| class_id(*class) == kind.as_str()) {
        let hev = Hev { name: name.map_or(class.to_string(), String::from), class, ..Hev::default() };
        return appraised(&Design::Hev(equipped(hev, &items, catalog)?), catalog);
    }
    let mut catalog = catalog.clone();
    let Some(asset) = catalog.assets.iter_mut().find(|asset| asset.id == kind) else {
        let classes = Class::ALL.map(class_id);
        let hint = suggestion(kind.as_str(), classes.iter().map(String::as_str).chain(ids(&catalog.assets)));
        return Err(format!("`{kind}` is not a class, an asset from `farside list units`, or UNIT@FORCE{hint}"));
    };
    if asset.count == Count::Carried {
        let listed = items.iter().filter(|item| look_up(&asset.models, item).is_some()).count();
        asset.count = Count::Exactly(u8::try_from(listed).ok().filter(|listed| *listed > 0).unwrap_or(USUAL_SQUADS));
    }
    let asset = asset.clone();
    let word = asset.name.replace(' ', "-");
    appraised(&Design::Support(manned(&asset, name.unwrap_or(&word), &items, &catalog)?), &catalog)
}

fn ids<T: Listed>(entries: &[T]) -> impl Iterator<Item = &str> {
    entries.iter().map(|entry| entry.id().as_str())
}

fn appraised(design: &Design, catalog: &Catalog) -> Result<Built, String> {
    let appraisal = catalog.appraise(design);
    match appraisal.faults.iter().find(|fault| !fault.waivable) {
        Some(fault) => Err(fault.cause.clone()),
        None => {
            let excesses = appraisal.faults.iter().map(|fault| format!("{}: {}.", design.name(), fault.cause));
            Ok(Built { excesses: excesses.collect(), recruits: appraisal.recruits })
        }
    }
}

/// A whole entry of the force, or else one tank, bunker or squad of one.
fn from_force(unit: &str, designs: &[Design], name: Option<&str>, catalog: &Catalog) -> Result<Built, String> {
    if let Some(mut design) = designs.iter().find(|design| Id::new(design.name()) == Id::new(unit)).cloned() {
        *design.name_mut() = name.unwrap_or(design.name()).into();
        return appraised(&design, catalog);
    }
    let recruits: Vec<Recruit> = designs.iter().flat_map(|design| catalog.appraise(design).recruits).collect();
    let Some(mut part) = recruits.iter().find(|part| Id::new(&part.miniature.name) == Id::new(unit)).cloned() else {
        let names: Vec<&str> = recruits.iter().map(|recruit| recruit.miniature.name.as_str()).collect();
        return Err(format!("that force has no unit `{unit}`; it has {}", names.join(", ")));
    };
    part.miniature.opening.berth = Berth::Table;
    part.miniature.opening.models.iter_mut().for_each(|model| model.seat = 0);
    part.miniature.name = name.map_or(part.miniature.name, String::from);
    Ok(Built { recruits: vec![part], excesses: Vec::new() })
}

fn equipped(mut hev: Hev, items: &[Id], catalog: &Catalog) -> Result<Hev, String> {
    for item in items {
        match PLATINGS.iter().find(|(id, ..)| *id == item.as_str()) {
            Some((_, armor, Plating::Standard)) => hev.armor = *armor,
            Some((.., structure)) => hev.structure = *structure,
            None if look_up(&catalog.weapons, item).is_some() => hev.weapons.push(item.clone()),
            None if look_up(&catalog.upgrades, item).is_some() => hev.upgrades.push(item.clone()),
            None => {
                let known = ids(&catalog.weapons).chain(ids(&catalog.upgrades)).chain(PLATINGS.map(|(id, ..)| id));
                let hint = suggestion(item.as_str(), known);
                return Err(format!("`{item}` is not in `farside list weapons` or `farside list upgrades`{hint}"));
            }
        }
    }
    Ok(hev)
}

/// Models replace the stock ones. A weapon is taken by every model that has the choice of it.
fn manned(asset: &AssetEntry, name: &str, items: &[Id], catalog: &Catalog) -> Result<Support, String> {
    let mut support = catalog.stock_asset(asset, name);
    let models: Vec<_> = items.iter().filter_map(|item| look_up(&asset.models, item)).collect();
    if !models.is_empty() {
        support.models = models.into_iter().map(|entry| catalog.stock_model(entry)).collect();
    }
    let choices = asset.models.iter().flat_map(|model| model.choices.iter().flatten()).map(Id::as_str);
    let mut known: Vec<&str> = ids(&asset.models).chain(ids(&asset.pods)).chain(choices).collect();
    known.sort_unstable();
    known.dedup();
    for item in items {
        if !known.contains(&item.as_str()) {
            return Err(format!("`{item}` is not among the choices for {}: {}", asset.id, known.join(", ")));
        }
        support.pod = look_up(&asset.pods, item).map(|pod| pod.id.clone()).or(support.pod);
        for model in &mut support.models {
            let choices = look_up(&asset.models, &model.kind).into_iter().flat_map(|entry| &entry.choices);
            let offering = model.weapons.iter_mut().zip(choices).filter(|(_, choice)| choice.contains(item));
            offering.for_each(|(weapon, _)| *weapon = item.clone());
        }
    }
    Ok(support)
}
