//! Which squad to think about next. Planning every squad of an army for each order would take too long.

use super::{Intel, errands};
use crate::dropzone::Dropzone;
use crate::game::{Counsel, Motive, UnitId, Verb, Worth};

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

pub fn contenders(game: &Dropzone, units: &[UnitId]) -> Vec<UnitId> {
    if game.table.round == 0 || game.flight.is_some() {
        return units.iter().copied().take(1).collect();
    }
    let mut groups = game.group.map_or_else(|| units.to_vec(), |first| vec![first]);
    groups.dedup_by(|a, b| game.in_one_group(*a, *b));
    let next_squad = |first: UnitId| {
        // Auxiliary squads wait for the last battlegroup, by when they know most.
        let mut friends = game.table.force(game.table.side(first));
        let last = game.group.is_some() && !friends.any(|other| game.is_fresh(other) && !game.is_open(other));
        let due =
            units.iter().copied().filter(|unit| game.in_one_group(*unit, first) || game.is_under_way(*unit) || last);
        due.min_by_key(|unit| turn(game, *unit))
    };
    groups.into_iter().rev().filter_map(next_squad).collect()
}

pub fn urgency(game: &Dropzone, first: UnitId, intel: &Intel) -> Worth {
    let group = game.table.units().filter(|unit| intel.on(*unit).fresh && game.in_one_group(*unit, first));
    let each = group.map(|unit| match game.table.piece(unit).in_play() {
        true if game.able_to(unit, Verb::Search).is_ok() || game.held_by(unit).is_some() => {
            game.standing(unit, intel).and(Motive::Task, super::VICTORY / 3.0)
        }
        true => game.standing(unit, intel),
        false => Worth::of(Motive::Idling, -0.1 * intel.on(unit).worth),
    });
    each.sum()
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
