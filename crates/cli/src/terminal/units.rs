//! Both forces at a glance, and one unit's card.

use super::names::{number, token_label};
use super::order::word_for;
use farside_engine::game::{Berth, Fate, Game, Health, Question, Session, Side, Status, Table, UnitId};

pub fn roster(session: &Session) -> String {
    let table = session.game().table();
    let width = table.units().map(|unit| title(table, unit).chars().count()).max().unwrap_or(0);
    let mut lines = Vec::new();
    for side in Side::BOTH {
        lines.push(format!("{} ({}), score {}", table.stage.sides[side], session.players[side], table.score[side]));
        lines.extend(table.force(side).map(|unit| format!("  {:width$}  {}", title(table, unit), state(table, unit))));
        let tokens = table.tokens.iter().filter(|token| table.side(token.owner) == side);
        lines.extend(tokens.map(|token| format!("  {}, a {} at {}", token_label(token), token.kind, token.at)));
    }
    lines.push("Figures are Armor/Structure, for each model; x is one that is lost.".into());
    lines.join("\n")
}

fn title(table: &Table, unit: UnitId) -> String {
    format!("{} {}, {}", number(unit), table.name(unit), table.miniature(unit).kind)
}

fn points(Health { armor, structure }: Health) -> String {
    format!("{armor}/{structure}")
}

fn lost(fate: Option<Fate>) -> &'static str {
    match fate {
        Some(Fate::Fell) => "fell",
        Some(Fate::Removed) => "removed",
        _ => "destroyed",
    }
}

/// Where a unit stands, on a table that has more than one.
fn temperature(table: &Table, unit: UnitId) -> Option<String> {
    let (stage, at) = (&table.stage, table.piece(unit).at());
    (table.piece(unit).in_play() && stage.temperatures().len() > 1).then(|| {
        let light = if stage.board.is_shaded(at, stage.world.sun) { "shade" } else { "the sun" };
        format!("{} in {}", stage.temperature_at(at), stage.area_at(at).map_or(light, |area| &area.name))
    })
}

/// Its temperature, markers and passengers, each after a comma.
pub fn marks(table: &Table, unit: UnitId) -> String {
    let acted = table.piece(unit).has(Status::Activated).then(|| Status::Activated.to_string());
    let passengers: Vec<&str> = table.passengers(unit).map(|passenger| table.name(passenger)).collect();
    let carrying = (!passengers.is_empty()).then(|| format!("carrying {}", passengers.join(", ")));
    let badges = table.badges(unit).into_iter().map(|badge| badge.name);
    temperature(table, unit)
        .into_iter()
        .chain(acted)
        .chain(badges)
        .chain(carrying)
        .map(|mark| format!(", {mark}"))
        .collect()
}

fn state(table: &Table, unit: UnitId) -> String {
    let (piece, marks) = (table.piece(unit), marks(table, unit));
    let health = piece.models.iter().map(|model| if model.fate.is_none() { points(model.health) } else { "x".into() });
    let health = health.collect::<Vec<_>>().join(" ");
    match table.carrier(unit) {
        _ if !piece.alive() => lost(piece.models[0].fate).into(),
        _ if table.piece(unit).berth == Berth::OffTable => format!("off the table{marks}"),
        Some(carrier) => format!("{health} aboard {}{marks}", table.name(carrier)),
        None if piece.deployed => format!("{health} at {} facing {}{marks}", piece.at(), piece.facing),
        None => format!("{health} not deployed{marks}"),
    }
}

fn model_lines(table: &Table, unit: UnitId) -> impl Iterator<Item = String> {
    let piece = table.piece(unit);
    let models = piece.models.iter().zip(&table.miniature(unit).figurines).zip(1..);
    models.filter(|_| piece.models.len() > 1).map(|((model, figurine), number)| {
        let place = if piece.deployed { format!(" at {}", model.at) } else { String::new() };
        let state = match model.fate {
            None => format!("{} of {}{place}", points(model.health), points(figurine.full)),
            fate => lost(fate).into(),
        };
        format!("  Model {number}: {}, {state}", figurine.kind)
    })
}

/// What could be typed for it at this stage of the game.
fn order_line(game: &Game, unit: UnitId) -> Option<String> {
    let orders = game.verbs(unit).into_iter().map(|verb| match game.uses(unit, verb) {
        Some(uses) => format!("{} ({uses} left)", word_for(verb)),
        None => word_for(verb).into(),
    });
    let (orders, decision): (Vec<String>, _) = (orders.collect(), game.decision()?);
    let own_turn = matches!(decision.question, Question::Activate | Question::NextOrder);
    (own_turn && !orders.is_empty()).then(|| format!("  Orders: {}", orders.join(", ")))
}

pub fn card(game: &Game, unit: UnitId) -> String {
    let (table, card) = (game.table(), game.card(unit));
    let mut lines = vec![format!("{}: {}", title(table, unit), state(table, unit))];
    lines.extend(model_lines(table, unit));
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
    lines.extend(table.badges(unit).iter().map(|badge| format!("  {}: {}", badge.name, badge.meaning)));
    lines.extend(order_line(game, unit));
    lines.join("\n")
}
