//! A world's survey, as text or as JSON.

use crate::columns::aligned;
use crate::log::number;
use farside_engine::RulesetId;
use farside_engine::environment::{Celsius, Equipment, List, Measure, Rule, Sun};
use farside_engine::figure::tidy;
use farside_engine::files::{Conditions, Reading, Survey};
use farside_engine::steel_rift::Class;
use serde_json::{Value, json};

fn rules(survey: &Survey) -> impl Iterator<Item = &Rule> {
    survey.conditions.rules.iter().map(|file| &file.rule)
}

/// The rules in force that none of the world's numbers brings.
pub fn special_conditions(survey: &Survey) -> impl Iterator<Item = &Rule> {
    rules(survey).filter(|rule| survey.readings.iter().all(|reading| !reading.rules.contains(rule)))
}

fn disabled(survey: &Survey) -> Vec<String> {
    let mut equipment: Vec<Equipment> = rules(survey).flat_map(|rule| rule.disables.clone()).collect();
    equipment.sort_by_key(|kind| *kind as u8);
    equipment.dedup();
    equipment.iter().map(ToString::to_string).collect()
}

fn notes(survey: &Survey) -> Vec<&String> {
    let notes = &survey.conditions.notes;
    notes.iter().chain(survey.caveats.iter().filter(|caveat| !notes.contains(caveat))).collect()
}

fn explained(survey: &Survey) -> impl Fn(&Rule) -> String {
    |rule| format!("  {}: {}", rule.id, rule.summary_in(survey.conditions.game))
}

fn bands(survey: &Survey) -> Vec<String> {
    let heading = |Reading { measure, in_shade, figure, band, .. }: &Reading| {
        let light = match survey.conditions.world.shade_c.filter(|_| *measure == Measure::Temperature) {
            Some(_) if *in_shade => " in shade",
            Some(_) => " in the sun",
            None => "",
        };
        format!("{measure}{light}, {figure} {}: {band}", measure.unit())
    };
    let each = survey.readings.iter();
    each.flat_map(|reading| [heading(reading)].into_iter().chain(reading.rules.iter().map(explained(survey)))).collect()
}

fn distances(survey: &Survey) -> Vec<String> {
    let row = |name: &str, cells: [String; 4]| [name.into()].into_iter().chain(cells).collect();
    let inches =
        |all: Option<[f64; 4]>| std::array::from_fn(|at| all.map_or("-".into(), |all| tidy(all[at]).to_string()));
    aligned(&[
        row("Inches", Class::ALL.map(|class| class.to_string())),
        row("Move", inches(Some(survey.moves))),
        row("Jump with jets", inches(survey.jumps)),
        row("Jump without jets", inches(survey.jumps_without_jets)),
        vec!["LAS-Wing flight".into(), survey.flight.map_or("barred".into(), |flight| tidy(flight).to_string())],
    ])
}

fn sun(sun: Sun) -> String {
    format!("{}, {} high", sun.bearing, sun.height)
}

fn facts(survey: &Survey) -> Vec<String> {
    let world = &survey.conditions.world;
    let climates = world.climates.iter().map(|climate| {
        let shade = |shade: Celsius| format!(", {shade} in shade, sun {}", sun(climate.sun));
        format!("{}: {}{}", climate.id, climate.temperature_c, climate.shade_c.map(shade).unwrap_or_default())
    });
    let suggested: Vec<&str> = world.suggested.iter().map(|id| id.as_str()).collect();
    let facts = [
        ("Cannot be fielded", survey.barred.join(", ")),
        ("Cannot be used", disabled(survey).join(", ")),
        ("The sun", world.shade_c.map(|_| sun(world.sun)).unwrap_or_default()),
        ("For --climate", climates.collect::<Vec<_>>().join("; ")),
        ("Suggested conditions", suggested.join(", ")),
    ];
    let facts = facts.into_iter().filter(|(_, text)| !text.is_empty());
    aligned(&facts.map(|(name, text)| vec![name.into(), text]).collect::<Vec<_>>())
}

fn chosen(conditions: &Conditions, list: List) -> Option<&Rule> {
    conditions.rules.iter().map(|file| &file.rule).find(|rule| rule.list == Some(list))
}

/// Its choice from each list, and then its events and hazards.
fn in_dropzone(conditions: &Conditions) -> Vec<String> {
    let told = |rule: &Rule| format!("{}: {}", rule.id, rule.summary_in(RulesetId::Dropzone));
    let choices =
        List::ALL.map(|list| format!("  {list}, {}", chosen(conditions, list).map_or(list.neutral().into(), told)));
    let others = conditions.rules.iter().filter(|file| file.rule.list.is_none());
    let heading = format!("In {}", RulesetId::Dropzone);
    [heading].into_iter().chain(choices).chain(others.map(|file| format!("  {}", told(&file.rule)))).collect()
}

pub fn text(survey: &Survey, dropzone: &Conditions) -> String {
    let world = &survey.conditions.world;
    let title = [&world.name, &world.blurb].into_iter().chain(notes(survey)).filter(|line| !line.is_empty());
    let mut special: Vec<String> = special_conditions(survey).map(explained(survey)).collect();
    if !special.is_empty() {
        special.insert(0, "Special conditions".into());
    }
    let parts =
        [title.cloned().collect(), bands(survey), special, distances(survey), facts(survey), in_dropzone(dropzone)];
    parts.iter().filter(|lines| !lines.is_empty()).map(|lines| lines.join("\n")).collect::<Vec<_>>().join("\n\n")
}

/// A whole number has no point, as the rules' tables write it.
pub fn json(survey: &Survey, dropzone: &Conditions) -> Value {
    let world = &survey.conditions.world;
    let band = |measure, in_shade| {
        let reading = survey.readings.iter().find(|reading| (reading.measure, reading.in_shade) == (measure, in_shade));
        reading.map(|reading| &reading.band)
    };
    let rules = rules(survey)
        .map(|rule| json!({ "id": rule.id, "name": rule.name, "text": rule.summary_in(survey.conditions.game) }));
    let choice = |list| chosen(dropzone, list).map(|rule| &rule.id);
    json!({
        "id": world.id,
        "name": world.name,
        "atmosphere": band(Measure::Atmosphere, false),
        "gravity": band(Measure::Gravity, false),
        "radiation": band(Measure::Radiation, false),
        "temperature": band(Measure::Temperature, false),
        "shade": band(Measure::Temperature, true),
        "gravity_g": world.gravity,
        "pressure_kpa": world.pressure_kpa,
        "radiation_msv": world.radiation_msv,
        "temperature_c": world.temperature_c,
        "shade_c": world.shade_c,
        "move": survey.moves.map(number),
        "jump": survey.jumps.map(|all| all.map(number)),
        "jump_without_jets": survey.jumps_without_jets.map(|all| all.map(number)),
        "flight": survey.flight.map(number),
        "barred": survey.barred,
        "disabled": disabled(survey),
        "rules": rules.collect::<Value>(),
        "climates": world.climates,
        "suggested": world.suggested,
        "notes": notes(survey),
        "dropzone": {
            "gravity": choice(List::Gravity),
            "atmosphere": choice(List::Atmosphere),
            "ecosystem": choice(List::Ecosystem),
            "rules": dropzone.rules.iter().map(|file| &file.rule.id).collect::<Vec<_>>(),
        },
    })
}
