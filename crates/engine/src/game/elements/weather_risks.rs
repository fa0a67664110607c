//! What the environment would do to a unit on its way to a place, and once it is there, in words.

use super::crossing::Crossing;
use crate::environment::{Filter, Forecast, Harm, Need, Shape, Tag, listed, whom};
use crate::game::{Risk, Rules, Severity, Source, Travel, UnitId};
use crate::geometry::{Circle, Point};

/// A sampled chance below this is noise, and not worth a warning.
const NEGLIGIBLE: f64 = 0.005;
/// For a hazard that follows units, whose forecast must be made afresh for each place.
const HUNT_SAMPLES: u32 = 300;

/// `game` already has the unit at its destination.
pub(crate) fn weather_risks(
    game: &impl Rules,
    unit: UnitId,
    travel: &Travel,
    began_at: Point,
    forecast: &Forecast,
) -> Vec<Risk> {
    let mut risks = ground(game, unit, travel);
    if !game.table().suffers_as_one() {
        risks.dedup();
    }
    risks.extend(exposure(game, unit, began_at));
    risks.extend(hazards(game, unit, forecast));
    risks
}

/// "Anvil takes 1 damage unless it rolls 5+", with the numbers that hold for it.
fn outcome(game: &impl Rules, unit: UnitId, harms: &[&Harm], source: Source) -> String {
    let (leader, terms) = (game.table().leader(unit), game.table().stage.ruleset);
    let words = harms.iter().map(|harm| match harm {
        Harm::Save { on: on @ (Need::Defence | Need::ByTemperature(_)), otherwise } => {
            match game.need(unit, leader, on, source) {
                7.. => Harm::all(otherwise, terms),
                need => format!("{} unless it rolls {need}+", Harm::all(otherwise, terms)),
            }
        }
        other => other.words(terms),
    });
    format!("{} {}", game.table().name(unit), listed(words, "and"))
}

fn severity(harms: &[&Harm]) -> Severity {
    let mut all = harms.iter().flat_map(|harm| harm.unfolded());
    let kind = all.all(|(harm, _)| matches!(harm, Harm::Repair(_) | Harm::Roll(_) | Harm::Save { .. }));
    if kind { Severity::Note } else { Severity::Danger }
}

fn ground(game: &impl Rules, unit: UnitId, travel: &Travel) -> Vec<Risk> {
    let table = game.table();
    let crossed = table.crossings(&table.stage, unit, travel.gait, &travel.tracks);
    let crossed = crossed.into_iter().map(|Crossing { rule, ground, model, .. }| {
        (rule, "crosses", ground.kind, table.harms(unit, model, rule, &ground.crossing))
    });
    let ended = table.active_rules().filter_map(|rule| {
        let ground = rule.ground.as_ref()?;
        Some((
            rule,
            "ends on",
            ground.kind,
            table.harms(unit, *table.models_on(unit, ground).first()?, rule, &ground.ending),
        ))
    });
    let harmful = crossed.chain(ended).filter(|(.., harms)| !harms.is_empty());
    harmful
        .map(|(rule, how, kind, harms)| {
            Risk::new(
                severity(&harms),
                format!("It {how} {kind}: {} ({})", outcome(game, unit, &harms, Source::default()), rule.id),
            )
        })
        .collect()
}

fn exposure(game: &impl Rules, unit: UnitId, began_at: Point) -> Vec<Risk> {
    let (table, stage) = (game.table(), &game.table().stage);
    let ([start, end], at) = (table.temperatures(unit, began_at), table.piece(unit).at());
    let from = if start == end { String::new() } else { format!(", from {start}") };
    let mut risks = Vec::from_iter(stage.warmth(at).map(|warmth| Risk::new(Severity::Note, warmth + &from)));
    let leader = table.leader(unit);
    for (rule, effects, felt) in table.exposures(unit, [start, end]) {
        let (harms, source) =
            (table.harms(unit, leader, rule, effects), Source { swath: None, temperature: Some(felt) });
        let local = rule.temperature_band().is_some();
        match harms[..] {
            [] => {}
            [Harm::Afflict] => risks
                .push(Risk::new(Severity::Note, format!("{}: {}", rule.name, rule.summary_in(table.stage.ruleset)))),
            _ => {
                let when = if local { "if its activation ends here" } else { "after its activation" };
                risks.push(Risk::new(
                    severity(&harms),
                    format!("{}, {when}: {}", rule.name, outcome(game, unit, &harms, source)),
                ));
            }
        }
    }
    risks
}

fn hazards(game: &impl Rules, unit: UnitId, forecast: &Forecast) -> Vec<Risk> {
    let (table, piece) = (game.table(), game.table().piece(unit));
    let mut risks = Vec::new();
    for prospect in &forecast.prospects {
        let Some((rule, hazard)) =
            table.stage.rules.get(prospect.rule).and_then(|rule| Some((rule, rule.hazard.as_ref()?)))
        else {
            continue;
        };
        if table.matches(unit, rule, &[Filter::Is(Tag::Inside)])
            && rule.modifiers.iter().any(|modifier| modifier.who.contains(&Filter::Is(Tag::Inside)))
        {
            risks.push(Risk::new(
                Severity::Note,
                format!("In the {}: {}", hazard.marker.to_lowercase(), rule.summary_in(table.stage.ruleset)),
            ));
        }
        if let Some((chance, harms)) = table.threat_to_building(unit, prospect) {
            let (likelihood, harms) = (prospect.likelihood(chance), Harm::all(harms, table.stage.ruleset));
            let text = format!("{} may reach its building ({likelihood}), which {harms}", hazard.marker);
            risks.push(Risk::new(Severity::Danger, text));
        }
        // Of a squadron, only the models that it can harm count, if it can harm any.
        let harmed = |model: usize| !table.harms(unit, model, rule, &hazard.effects).is_empty();
        let immune = !table.bases(unit).any(|(model, _)| harmed(model));
        let bases: Vec<Circle> =
            table.bases(unit).filter(|(model, _)| immune || harmed(*model)).map(|(_, base)| base).collect();
        let afresh = hazard.hunts().then(|| table.prospect(prospect.rule, HUNT_SAMPLES)).flatten();
        let prospect = afresh.as_ref().unwrap_or(prospect);
        let likelihood = match prospect.chance(&bases) {
            chance if chance < if prospect.exact { 1e-9 } else { NEGLIGIBLE } => continue,
            chance if chance > 1.0 - 1e-9 => "will reach here".into(),
            chance => format!("may reach here ({})", prospect.likelihood(chance)),
        };
        let mut threats = table.threats(unit, rule);
        threats.retain(|harm| !matches!(harm, Harm::Push { .. }) || game.can_be_pushed(unit));
        let avoidable = piece.post.is_none() && hazard.shape != Shape::Table;
        risks.extend(match (&threats[..], hazard.effects.first().filter(|_| immune && avoidable)) {
            ([], None) => None,
            ([], Some(effect)) => Some(Risk::new(
                Severity::Note,
                format!("{} {likelihood}, but harms only {}", hazard.marker, whom(&effect.who, table.stage.ruleset)),
            )),
            (harms, _) => Some(Risk::new(
                severity(harms),
                format!("{} {likelihood}: {}", hazard.marker, outcome(game, unit, harms, Source::default())),
            )),
        });
    }
    risks
}
