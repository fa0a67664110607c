//! What the map says of scenery and objectives.

use crate::terminal::typing::names::scenery_label;
use farside_engine::environment::listed;
use farside_engine::figure::tidy;
use farside_engine::game::{Scope, Scoring, Table};

pub fn scenery(index: usize, table: &Table) -> String {
    let (piece, wear) = (&table.board().scenery()[index], table.wear[index]);
    let (fabric, inside) = (piece.fabric, listed(table.garrison(index).map(|unit| table.name(unit)), "and"));
    let facts = [
        Some(format!("{} {:?} at {}, {} high", scenery_label(index), piece.look, piece.at, piece.height)),
        (fabric.dp > 0)
            .then(|| format!("Armour {}, {} of {} DP", fabric.armour, fabric.dp.saturating_sub(wear.lost), fabric.dp)),
        (wear.tokens > 0).then(|| format!("collateral tokens: {}", wear.tokens)),
        fabric.flammable.then(|| "Flammable".into()),
        fabric.garrison.then(|| if inside.is_empty() { "empty".into() } else { format!("held by {inside}") }),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

pub fn objective(index: usize, table: &Table) -> String {
    let (objective, prize) = (&table.stage.objectives[index], table.prizes[index]);
    let place = match objective.scope {
        _ if prize.gone => return format!("{} has left the table", objective.name),
        Scope::Within(_) => format!("at {}", table.place_of(index)),
        Scope::Area(half) => format!("from {} to {}", objective.at - half, objective.at + half),
    };
    let state = match table.stage.mission.scoring {
        _ if prize.hidden => Some(", hidden".into()),
        Scoring::Recovery { .. } | Scoring::Strongpoints { .. } => {
            prize.holder.map(|unit| format!(", held by {}", table.name(unit)))
        }
        _ => {
            let (claims, cost) = (table.claims(objective), table.stage.ruleset.words().cost_short);
            claims.leader().map(|side| {
                let (name, own, other) = (&table.stage.sides[side], tidy(claims[side]), tidy(claims[side.other()]));
                format!(", held by {name} with {own} {cost} to {other}")
            })
        }
    };
    format!("{} {place}{}", objective.name, state.unwrap_or_default())
}
