//! The things on a table that a word can name.

use super::{Objection, words::same};
use farside_engine::game::{Side, Table, UnitId};
use farside_engine::geometry::{Bearing, Point};
use farside_engine::id::suggestion;

/// Units are numbered from 1.
pub fn number(unit: UnitId) -> usize {
    unit.0 + 1
}

pub fn unit(word: &str, table: &Table) -> Result<UnitId, Objection> {
    let by_name = table.units().find(|unit| same(word, table.name(*unit)));
    by_name.or_else(|| table.units().find(|unit| word.parse() == Ok(number(*unit)))).ok_or_else(|| {
        format!("there is no unit `{word}`{}", suggestion(word, table.units().map(|unit| table.name(unit))))
    })
}

pub fn side(word: &str, table: &Table) -> Result<Side, Objection> {
    let names = &table.stage.sides;
    let named = |side: &Side| same(word, &names[*side]) || word.parse() == Ok(*side as u8 + 1);
    Side::BOTH.into_iter().find(named).ok_or_else(|| {
        format!("`{word}` is not a side: use 1, 2, \"{}\" or \"{}\"", names[Side::First], names[Side::Second])
    })
}

#[derive(Clone, Copy)]
pub enum Place {
    Point(Point),
    Unit(UnitId),
    Objective(Point),
    Here,
}

pub fn place(word: &str, table: &Table) -> Result<Place, Objection> {
    let objectives = &table.stage.objectives;
    if let Ok(unit) = unit(word, table) {
        let on_table = table.piece(unit).in_play().then_some(Place::Unit(unit));
        on_table.ok_or_else(|| format!("{} is not on the table", table.name(unit)))
    } else if let Some(objective) = objectives.iter().find(|objective| same(word, &objective.name)) {
        Ok(Place::Objective(objective.at))
    } else if let Some((Ok(x), Ok(y))) = word.split_once(',').map(|(x, y)| (x.parse(), y.parse())) {
        Point::try_from((x, y)).map(Place::Point)
    } else if same(word, "here") {
        Ok(Place::Here)
    } else {
        let names = table.in_play().map(|unit| table.name(unit)).chain(objectives.iter().map(|goal| &*goal.name));
        Err(format!("`{word}` is not a point such as 12,10, a unit or an objective{}", suggestion(word, names)))
    }
}

/// A compass point, degrees, or whatever a unit at `from` should turn towards. A number is always degrees.
pub fn facing(word: &str, from: Point, table: &Table) -> Result<Bearing, Objection> {
    match (Bearing::from_compass(word), word.parse::<f64>(), place(word, table)) {
        (Some(bearing), ..) => Ok(bearing),
        (_, Ok(degrees), _) => Bearing::try_from(degrees),
        (.., Ok(Place::Point(to) | Place::Objective(to))) => Ok(Bearing::between(from, to)),
        (.., Ok(Place::Unit(unit))) => Ok(Bearing::between(from, table.piece(unit).at())),
        _ => Err(format!("`{word}` is not a facing: use a compass point such as NE, degrees, a point or a unit")),
    }
}
