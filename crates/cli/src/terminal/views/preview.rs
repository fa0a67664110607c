//! A preview in words.

use crate::wording;
use farside_engine::figure::percent;
use farside_engine::game::{Action, Game, Odds, Severity, Table};

pub fn describe(game: &Game, action: &Action) -> String {
    let table = game.table();
    let preview = game.preview(action, &table.forecast(super::forecast::SAMPLES));
    let mut lines = vec![format!("{}: {}. {}", table.name(action.unit), action.verb, action.verb.help())];
    lines.extend(preview.refusal.map(|refusal| format!("Not allowed: {}", refusal.explain(table))));
    if let Some((travel, facing)) = &preview.travel {
        let mut path: Vec<String> = travel.tracks[0].points.iter().map(ToString::to_string).collect();
        path.dedup();
        lines.push(format!("Path: {}, ending facing {facing}", path.join(" > ")));
        let others = travel.tracks.iter().skip(1).map(|track| format!("{} at {}", track.model + 1, track.end()));
        let others: Vec<String> = others.collect();
        lines.extend((!others.is_empty()).then(|| format!("Other models: {}", others.join(", "))));
        let limit = game.allowance(action.unit, action.verb);
        lines.extend(limit.map(|limit| format!("Length: {}, of {limit} = {}", travel.length, limit.working())));
    }
    if let Some(volley) = &preview.volley {
        lines.push(format!(
            "{} is {} away; sight: {:?}",
            table.name(volley.target),
            volley.distance,
            volley.sight.cover
        ));
        lines.extend(volley.spotter.map(|spotter| format!("Spotted by {}", table.name(spotter))));
        lines.extend(
            volley.shots.iter().map(|shot| wording::shot(shot, &format!(" on {}", table.name(shot.target)), table)),
        );
        lines.extend(volley.odds.iter().flat_map(|odds| odds_lines(odds, table)));
    }
    lines.extend(preview.risks.iter().map(|risk| match risk.severity {
        Severity::Note => risk.text.clone(),
        Severity::Danger => format!("Danger: {}", risk.text),
        Severity::Fatal => format!("FATAL: {}", risk.text),
    }));
    lines.join("\n  ")
}

fn odds_lines(odds: &Odds, table: &Table) -> Vec<String> {
    let possible = odds.damage.iter().enumerate().filter(|(_, chance)| **chance > 0.0);
    let spread: Vec<String> = possible.map(|(points, chance)| format!("{points}: {}", percent(*chance))).collect();
    let (name, destroyed) = (table.name(odds.target), percent(odds.destroyed));
    let mut lines = vec![
        format!("{name} loses {:.1} on average, and is destroyed {destroyed} of the time", odds.mean()),
        format!("  {}", spread.join(", ")),
    ];
    lines.extend(odds.shove.map(|shove| {
        let end = if shove.fatal { "over the edge".into() } else { format!("to {}", shove.to) };
        format!("  {} {end}: {}", if shove.drag { "Dragged" } else { "Shoved" }, percent(shove.chance))
    }));
    lines
}
