//! Where the hazards will be before units next act, and whom they may catch.

use super::map;
use farside_engine::environment::{Harm, Prospect, Swath, Tag, listed};
use farside_engine::game::{Game, Table, UnitId};
use farside_engine::geometry::Circle;

pub const SAMPLES: u32 = 2000;

/// `only` is the index of the one rule to forecast.
pub fn describe(game: &Game, only: Option<usize>) -> String {
    let (table, mut prospects) = (game.table(), game.table().forecast(SAMPLES).prospects);
    prospects.retain(|prospect| only.is_none_or(|rule| prospect.rule == rule));
    if prospects.is_empty() {
        return "There is no hazard to forecast.".into();
    }
    let span = match table.round {
        0 => "Before the first activation:".into(),
        round => format!("After round {round}'s activations, and before any more:"),
    };
    let mut lines = vec![map::draw_chances(table, &prospects), String::new(), span];
    lines.extend(prospects.iter().map(|prospect| whereabouts(prospect, table)));
    if let Some(side) = game.decision().map(|decision| decision.side) {
        let own: Vec<UnitId> = table.in_play().filter(|unit| table.side(*unit) == side).collect();
        lines.extend((!own.is_empty()).then(|| format!("If {} stays where it is:", table.stage.sides[side])));
        lines.extend(own.into_iter().map(|unit| {
            let dangers: Vec<String> = prospects.iter().filter_map(|prospect| danger(unit, prospect, table)).collect();
            format!("  {}: {}", table.name(unit), if dangers.is_empty() { "clear".into() } else { dangers.join("; ") })
        }));
    }
    lines.join("\n")
}

fn places<'a>(swaths: impl Iterator<Item = &'a Swath>) -> String {
    let mut places: Vec<String> = swaths.map(|swath| swath.footprint.centre().to_string()).collect();
    places.dedup();
    listed(places, "and")
}

fn whereabouts(prospect: &Prospect, table: &Table) -> String {
    let (rule, mut parts) = (&table.stage.rules[prospect.rule], Vec::new());
    let (struck, standing) = (places(prospect.certain()), places(prospect.certain_markers()));
    parts.extend((!struck.is_empty()).then(|| format!("will strike at {struck}")));
    parts.extend((!standing.is_empty() && standing != struck).then(|| format!("will stand at {standing}")));
    let doubtful = map::chances(table, prospect).into_iter().filter(|chance| *chance > 0.0 && !map::is_sure(*chance));
    let highest = doubtful.reduce(f64::max).map(|chance| prospect.likelihood(chance));
    parts.extend(highest.map(|chance| format!("dice decide, with up to {chance} at any one spot")));
    let outlook = if parts.is_empty() { "nothing in that time".into() } else { parts.join("; ") };
    format!("  {} ({}): {outlook}", rule.agent(), rule.id)
}

fn danger(unit: UnitId, prospect: &Prospect, table: &Table) -> Option<String> {
    let (rule, game) = (&table.stage.rules[prospect.rule], table.stage.ruleset);
    let bases: Vec<Circle> = table.bases(unit).map(|(_, base)| base).collect();
    let (chance, outcome) = match (prospect.chance(&bases), &table.threats(unit, rule)[..]) {
        (0.0, _) if rule.asks(Tag::Inside) => (prospect.chance_inside(&bases), "it is under it".into()),
        (chance, []) => (chance, "harmless to it for now".into()),
        (chance, harms) => (chance, format!("it {}", Harm::all(harms.iter().copied(), game))),
    };
    let building = table.threat_to_building(unit, prospect);
    let (chance, outcome) = match building.map(|(chance, harms)| (chance, Harm::all(harms, game))) {
        Some((chance, harms)) if table.threats(unit, rule).is_empty() => (chance, format!("its building {harms}")),
        Some((_, harms)) => (chance, format!("{outcome}, and its building {harms}")),
        None => (chance, outcome),
    };
    (chance > 0.0).then(|| format!("{} {} ({outcome})", rule.agent(), prospect.likelihood(chance)))
}
