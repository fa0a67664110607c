//! A squad in one word: `battle-tank`, `battle-tank:5` or `Hammer@union-airlift`.

use crate::folders::Own;
use farside_engine::dropzone::{Catalog, Recruit, Squad};
use farside_engine::files::load_force;
use farside_engine::id::{Id, suggestion};
use farside_engine::lists::look_up;

/// With no `name`, it is called after its kind. With no number, it is as small as a squad of that kind can be.
pub fn build(spec: &str, name: Option<&str>, catalog: &Catalog, own: &Own) -> Result<Recruit, String> {
    if let Some((wanted, army)) = spec.split_once('@') {
        let file = load_force(&own.force(army), catalog).map_err(|problems| problems.to_string())?;
        let squads = &file.force.units;
        let squad = squads.iter().find(|squad| Id::new(&squad.name) == Id::new(wanted)).ok_or_else(|| {
            let names: Vec<&str> = squads.iter().map(|squad| squad.name.as_str()).collect();
            format!("that army has no squad `{wanted}`; it has {}", names.join(", "))
        })?;
        return recruit(&Squad { name: name.unwrap_or(&squad.name).into(), ..squad.clone() }, &file.catalog);
    }
    let (kind, count) = spec.split_once(':').map_or((spec, None), |(kind, count)| (kind, Some(count)));
    let entry = look_up(&catalog.units, &Id::new(kind)).ok_or_else(|| {
        let hint = suggestion(kind, catalog.units.iter().map(|unit| unit.card.id.as_str()));
        format!("`{kind}` is not in `farside list units --game dropzone`, or SQUAD@ARMY{hint}")
    })?;
    let models = count.map(|count| count.parse().map_err(|_| format!("`{count}` is not a number of models")));
    let name = name.map_or(entry.card.name.replace(' ', "-"), String::from);
    recruit(&Squad { models: models.transpose()?, ..Squad::new(name, kind) }, catalog)
}

fn recruit(squad: &Squad, catalog: &Catalog) -> Result<Recruit, String> {
    let mut appraisal = catalog.appraise(squad);
    match appraisal.recruits.pop() {
        Some(recruit) if appraisal.faults.is_empty() => Ok(recruit),
        _ => Err(appraisal.faults.into_iter().map(|fault| fault.cause).collect::<Vec<_>>().join("; ")),
    }
}
