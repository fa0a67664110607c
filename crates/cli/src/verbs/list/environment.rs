//! The worlds and the environment rules, ours and then the player's.

use super::{Entry, Listing, with_own};
use crate::{Console, examples, folders::Own, setting::in_figures};
use farside_engine::RulesetId;
use farside_engine::environment::{Measure, Rule, listed};
use farside_engine::files::{Problems, Shelf, load_rule, load_world};
use serde_json::json;

/// Each with the path of its file, if it is the player's. One of theirs that cannot be read is reported.
fn known_rules(console: &mut Console) -> Result<Vec<(Rule, Option<String>)>, Problems> {
    let ours = Shelf::Rules.ids().into_iter().map(|id| Ok((load_rule(id)?, None)));
    let mut rules = ours.collect::<Result<Vec<_>, Problems>>()?;
    for path in console.own.rules() {
        match load_rule(&path) {
            Ok(rule) => {
                rules.retain(|(other, file)| other.id != rule.id || file.is_some());
                rules.push((rule, Some(path)));
            }
            Err(problems) => console.tell(problems),
        }
    }
    Ok(rules)
}

pub fn rules(only: Option<RulesetId>, console: &mut Console) -> Result<Listing, Problems> {
    let mut rules = known_rules(console)?;
    rules.retain(|(rule, _)| only.is_none_or(|game| rule.suits(game)));
    let place = |rule: &Rule| rule.band.as_ref().map_or((usize::MAX, 0.0), |band| (band.of as usize, band.least()));
    rules.sort_by(|(a, _), (b, _)| place(a).0.cmp(&place(b).0).then(place(a).1.total_cmp(&place(b).1)));
    let (mut entries, mut rows) = (Vec::new(), vec![["Rule", "Game", "In force", "Does"].map(String::from).into()]);
    for (rule, file) in rules {
        let when = rule.band.as_ref().map_or("by --with".into(), ToString::to_string);
        let game = only.unwrap_or(rule.home());
        let whose = file.as_ref().map_or(String::new(), |path| format!(" (yours: {path})"));
        rows.push(vec![
            rule.id.to_string(),
            rule.game().map_or("both", RulesetId::id).into(),
            when,
            rule.summary_in(game) + &whose,
        ]);
        let figures = json!({ "band": rule.band, "mechanics": rule.mechanics_in(game), "file": file });
        entries.push(Entry {
            id: rule.id.to_string(),
            summary: rule.summary_in(game),
            ruleset: rule.game(),
            name: rule.name,
            figures,
        });
    }
    Ok((entries, rows))
}

pub fn worlds(console: &mut Console) -> Result<Listing, Problems> {
    let rules = known_rules(console)?;
    let band = |measure: Measure, figure| measure.band_at(figure, rules.iter().map(|(rule, _)| rule));
    let worlds = with_own(Shelf::Worlds, console.own.worlds(), Own::world, load_world, console)?;
    let headings = Measure::ALL.map(|measure| format!("{measure}, {}", measure.unit()));
    let (mut entries, mut rows) = (Vec::new(), vec![["World".into()].into_iter().chain(headings).collect()]);
    for (id, world) in worlds {
        let cell = |measure, figure: f64| format!("{figure} {}", band(measure, figure));
        let mut cells = Measure::ALL.map(|measure| cell(measure, measure.of(&world)));
        if let Some(shade) = world.shade_c {
            cells[Measure::Temperature as usize] += &format!(", shade {}", cell(Measure::Temperature, shade.0));
        }
        rows.push([id.clone()].into_iter().chain(cells).collect());
        let figures = json!({
            "gravity": world.gravity,
            "pressure_kpa": world.pressure_kpa,
            "radiation_msv": world.radiation_msv,
            "temperature_c": world.temperature_c,
            "shade_c": world.shade_c,
            "climates": world.climates.iter().map(|climate| &climate.id).collect::<Vec<_>>(),
            "suggested": world.suggested,
        });
        entries.push(Entry { id, summary: in_figures(&world), name: world.name, ruleset: None, figures });
    }
    Ok((entries, rows))
}

pub fn about_rules(own: &Own) -> String {
    let folder = own.rules_folder().map(|folder| format!(" Your own go in {}", folder.display()));
    let examples = listed(examples::ids(), "and");
    format!("\n`farside show` prints any of these, and the examples {examples}.{}", folder.unwrap_or_default())
}

pub fn about_worlds(own: &Own) -> String {
    let folder = own.worlds_folder().map(|folder| format!(" Your own go in {}", folder.display()));
    format!("\n`farside world ID` says what one does.{}", folder.unwrap_or_default())
}
