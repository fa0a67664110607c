//! Both forces at a glance, and one unit's card.

use super::names::number;
use farside_engine::game::{Fate, Game, Session, Side, Table, UnitId};

pub fn roster(session: &Session) -> String {
    let table = session.game().table();
    let width = table.units().map(|unit| title(table, unit).chars().count()).max().unwrap_or(0);
    let mut lines = Vec::new();
    for side in Side::BOTH {
        lines.push(format!("{} ({}), score {}", table.stage.sides[side], session.players[side], table.score[side]));
        lines.extend(table.force(side).map(|unit| format!("  {:width$}  {}", title(table, unit), state(table, unit))));
    }
    lines.push("Figures are Armor/Structure, for each model.".into());
    lines.join("\n")
}

fn title(table: &Table, unit: UnitId) -> String {
    format!("{} {}, {}", number(unit), table.name(unit), table.miniature(unit).kind)
}

fn state(table: &Table, unit: UnitId) -> String {
    let piece = table.piece(unit);
    if !piece.alive() {
        return if piece.models[0].fate == Some(Fate::Fell) { "fell" } else { "destroyed" }.into();
    }
    let health = piece.standing().map(|(_, model)| format!("{}/{}", model.health.armor, model.health.structure));
    let place =
        if piece.deployed { format!("at {} facing {}", piece.at(), piece.facing) } else { "not deployed".into() };
    let statuses: String = piece.statuses.iter().map(|status| format!(", {status}")).collect();
    format!("{} {place}{statuses}", health.collect::<Vec<_>>().join(" "))
}

pub fn card(game: &Game, unit: UnitId) -> String {
    let (table, card) = (game.table(), game.card(unit));
    let mut lines = vec![format!("{}: {}", title(table, unit), state(table, unit))];
    for stat in &card.stats {
        let working = if stat.figure.terms.len() > 1 { format!(" = {}", stat.figure.working()) } else { String::new() };
        lines.push(format!("  {} {}{}{working}", stat.name, stat.figure, stat.suffix));
    }
    for (index, weapon) in card.weapons.iter().enumerate() {
        let damage = weapon.damage.as_ref().map_or("melee".into(), |damage| format!("damage {damage}"));
        let uses = weapon.uses_left.map_or(String::new(), |uses| format!(", uses left: {uses}"));
        lines.push(format!("  Weapon {}: {}, {damage}{uses}", index + 1, weapon.name));
        lines.extend(weapon.traits.iter().map(|(name, meaning)| format!("    {name}: {meaning}")));
    }
    lines.extend(card.notes.iter().map(|(name, meaning)| format!("  {name}: {meaning}")));
    lines.extend(table.piece(unit).statuses.iter().map(|status| format!("  {status}: {}", status.meaning())));
    lines.join("\n")
}
