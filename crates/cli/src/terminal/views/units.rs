//! Both forces at a glance, and one unit's card.

use crate::terminal::typing::names::{number, scenery_label, token_label};
use crate::terminal::typing::order::word_for;
use crate::wording::{self, health, health_is};
use farside_engine::figure::tidy;
use farside_engine::game::{Berth, Fate, Game, Post, Question, Session, Side, Status, Table, UnitId};
use farside_engine::geometry::{Bearing, Point};

pub fn roster(session: &Session) -> String {
    let table = session.game().table();
    let width = table.units().map(|unit| title(table, unit).chars().count()).max().unwrap_or(0);
    let mut lines = Vec::new();
    for side in Side::BOTH {
        lines.push(format!("{} ({}), score {}", table.stage.sides[side], session.players[side], table.score[side]));
        for (group, units) in battlegroups(table, side) {
            lines.extend(group);
            let line = |unit| format!("  {:width$}  {}", title(table, unit), state(table, unit));
            lines.extend(units.into_iter().map(line));
        }
        let tokens = table.tokens.iter().filter(|token| table.side(token.owner) == side);
        lines.extend(tokens.map(|token| format!("  {}, a {} at {}", token_label(token), token.kind, token.at)));
    }
    lines.push(format!("Figures are {}, for each model; x is one that is lost.", health_is(table.stage.ruleset)));
    lines.join("\n")
}

/// A side's units, under a heading for each battlegroup in a game that has them.
fn battlegroups(table: &Table, side: Side) -> Vec<(Option<String>, Vec<UnitId>)> {
    let group = |unit: UnitId| table.miniature(unit).group.as_deref();
    let mut units: Vec<UnitId> = table.force(side).collect();
    units.sort_by_key(|unit| (group(*unit).is_none(), table.force(side).find(|first| group(*first) == group(*unit))));
    let grouped = table.units().any(|unit| group(unit).is_some());
    let headed = units.chunk_by(|one, other| group(*one) == group(*other)).map(|units| {
        let (name, cost) = (group(units[0]).unwrap_or("Auxiliary"), units.iter().map(|unit| table.cost(*unit)));
        let heading = format!(" {name}, {} {}", tidy(cost.sum()), table.stage.ruleset.words().cost_short);
        (grouped.then_some(heading), units.to_vec())
    });
    headed.collect()
}

fn title(table: &Table, unit: UnitId) -> String {
    format!("{} {}, {}", number(unit), table.name(unit), table.miniature(unit).kind)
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

fn garrison(table: &Table, unit: UnitId) -> Option<String> {
    let Post { building, wall } = table.piece(unit).post?;
    let turn = table.board().scenery()[building].turn;
    let spot = wall.map_or("the centre".into(), |wall| {
        let outward = Bearing::between(wall.inward(), Point::default()).turned(turn.degrees());
        let quarter = (outward.degrees() / 90.0).round() as usize % 4;
        format!("the {} wall", ["north", "east", "south", "west"][quarter])
    });
    Some(format!("at {spot} of {}", scenery_label(building)))
}

/// Its building, temperature, objectives, markers and passengers, each after a comma.
pub fn marks(table: &Table, unit: UnitId) -> String {
    let acted = table.piece(unit).has(Status::Activated).then(|| Status::Activated.to_string());
    let passengers: Vec<&str> = table.passengers(unit).map(|passenger| table.name(passenger)).collect();
    let carrying = (!passengers.is_empty()).then(|| format!("carrying {}", passengers.join(", ")));
    let badges = table.badges(unit).into_iter().map(|badge| badge.name);
    let held = (0..table.prizes.len()).filter(|objective| table.prizes[*objective].holder == Some(unit));
    garrison(table, unit)
        .into_iter()
        .chain(temperature(table, unit))
        .chain(held.map(|objective| format!("holding {}", table.stage.objectives[objective].name)))
        .chain(acted)
        .chain(badges)
        .chain(carrying)
        .map(|mark| format!(", {mark}"))
        .collect()
}

fn state(table: &Table, unit: UnitId) -> String {
    let (piece, marks, ruleset) = (table.piece(unit), marks(table, unit), table.stage.ruleset);
    let health =
        piece.models.iter().map(|model| if model.fate.is_none() { health(model.health, ruleset) } else { "x".into() });
    let health = health.collect::<Vec<_>>().join(" ");
    match table.carrier(unit) {
        _ if !piece.alive() => lost(piece.models[0].fate).into(),
        _ if table.piece(unit).berth == Berth::OffTable => format!("off the table{marks}"),
        Some(carrier) => format!("{health} aboard {}{marks}", table.name(carrier)),
        None if piece.deployed => format!("{health} at {} facing {}{marks}", piece.at(), piece.facing),
        None if piece.berth == Berth::Readiness => format!("{health} In Readiness{marks}"),
        None if piece.berth == Berth::Reserve => format!("{health} In Reserve{marks}"),
        None => format!("{health} not deployed{marks}"),
    }
}

fn model_lines(table: &Table, unit: UnitId) -> impl Iterator<Item = String> {
    let (piece, ruleset) = (table.piece(unit), table.stage.ruleset);
    let models = piece.models.iter().zip(&table.miniature(unit).figurines).zip(1..);
    models.filter(|_| piece.models.len() > 1).map(move |((model, figurine), number)| {
        let place = if piece.deployed { format!(" at {}", model.at) } else { String::new() };
        let state = match model.fate {
            None => format!("{} of {}{place}", health(model.health, ruleset), health(figurine.full, ruleset)),
            fate => lost(fate).into(),
        };
        format!("  Model {number}: {}, {state}", figurine.kind)
    })
}

/// What could be typed for it at this stage of the game.
fn order_line(game: &Game, unit: UnitId) -> Option<String> {
    use Question::*;
    let orders = game.verbs(unit).into_iter().map(|verb| match game.uses(unit, verb) {
        Some(uses) => format!("{} ({uses} left)", word_for(verb)),
        None => word_for(verb).into(),
    });
    let (orders, decision): (Vec<String>, _) = (orders.collect(), game.decision()?);
    let own_turn = matches!(decision.question, Activate | NextOrder | FirstGo | Battlegroup | NextSquad { .. });
    (own_turn && !orders.is_empty()).then(|| format!("  Orders: {}", orders.join(", ")))
}

pub fn card(game: &Game, unit: UnitId) -> String {
    let (table, card) = (game.table(), game.card(unit));
    let mut lines = vec![format!("{}: {}", title(table, unit), state(table, unit))];
    lines.extend(model_lines(table, unit));
    lines.extend(card.gauges.iter().map(|gauge| format!("  {:?}: {} of {} DP", gauge.part, gauge.left, gauge.full)));
    lines.extend(card.stats.iter().map(|stat| format!("  {}", wording::stat(stat))));
    for (index, weapon) in card.weapons.iter().enumerate() {
        let damage =
            weapon.damage.as_ref().map_or("melee".into(), |dice| wording::firepower(dice, table.stage.ruleset));
        let uses = weapon.uses_left.map_or(String::new(), |uses| format!(", uses left: {uses}"));
        lines.push(format!("  Weapon {}: {}, {damage}{uses}", index + 1, weapon.name));
        lines.extend(weapon.traits.iter().map(|(name, meaning)| format!("    {name}: {meaning}")));
    }
    lines.extend(card.notes.iter().map(|(name, meaning)| format!("  {name}: {meaning}")));
    lines.extend(table.badges(unit).iter().map(|badge| format!("  {}: {}", badge.name, badge.meaning)));
    lines.extend(order_line(game, unit));
    lines.join("\n")
}
