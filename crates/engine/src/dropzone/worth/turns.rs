//! Which squad to think about next. Planning every squad of an army for each order would take too long.

use super::{errands, firepower};
use crate::dropzone::Dropzone;
use crate::game::{UnitId, Verb};

/// The first comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Turn {
    UnderWay,
    /// Its transport is waiting.
    Boarding,
    /// It is to bring its passengers, or come for them, before they act.
    Ferrying,
    Passenger,
    Other,
    FlyingOn,
    Auxiliary,
}

pub fn next_squad(game: &Dropzone, units: &[UnitId]) -> Option<UnitId> {
    if game.table.round == 0 || game.flight.is_some() {
        return units.first().copied();
    }
    let urgency = |unit: &UnitId| {
        units.iter().filter(|other| game.in_one_group(*unit, **other)).map(|other| urgency(game, *other)).sum::<f64>()
    };
    let mut groups = units.to_vec();
    groups.dedup_by(|a, b| game.in_one_group(*a, *b));
    let first = game.group.or_else(|| {
        groups.into_iter().map(|unit| (urgency(&unit), unit)).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, unit)| unit)
    })?;
    // Auxiliary squads wait for the last battlegroup, by when they know most.
    let last = !game.table.force(game.table.side(first)).any(|other| game.is_fresh(other) && !game.is_open(other));
    let due = units
        .iter()
        .copied()
        .filter(|unit| game.in_one_group(*unit, first) || game.is_under_way(*unit) || (last && game.group.is_some()));
    due.min_by_key(|unit| turn(game, *unit))
}

/// A battlegroup goes early if it can hurt or be hurt, and late if its AA is still wanted.
fn urgency(game: &Dropzone, unit: UnitId) -> f64 {
    if !game.table.piece(unit).in_play() {
        return 0.0;
    }
    let searches = if game.able_to(unit, Verb::Search).is_ok() || game.held_by(unit).is_some() {
        super::VICTORY / 3.0
    } else {
        0.0
    };
    firepower::prospects(game, unit) + searches - super::vigilance(game, unit)
}

fn turn(game: &Dropzone, unit: UnitId) -> Turn {
    let (table, transport) = (&game.table, game.profile(unit).is_transport());
    let moved = game.deeds(unit).went.is_some();
    match table.carrier(unit) {
        _ if game.is_under_way(unit) && !transport => Turn::UnderWay,
        _ if table.miniature(unit).group.is_none() => Turn::Auxiliary,
        Some(_) => Turn::Passenger,
        None if game.held_by(unit).is_some()
            && game.able_to(unit, Verb::Embark).is_ok()
            && game.has_a_use_for(unit, Verb::Embark) =>
        {
            Turn::Boarding
        }
        None if transport && !moved && errands::has_business(game, unit) => Turn::Ferrying,
        None if transport => Turn::FlyingOn,
        None => Turn::Other,
    }
}
