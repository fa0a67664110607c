//! The things on a table that a word can name.

use super::words::same;
use crate::terminal::Objection;
use farside_engine::board::Scenery;
use farside_engine::environment::Marker;
use farside_engine::game::{Side, Table, Token, TokenKind, UnitId};
use farside_engine::geometry::{Bearing, Point};
use farside_engine::id::suggestion;

/// Of the way from the middle of a piece of scenery to its wall.
const JUST_INSIDE: f64 = 0.95;

/// Units are numbered from 1.
pub fn number(unit: UnitId) -> usize {
    unit.0 + 1
}

/// A unit's name as it must be typed.
pub fn quoted(unit: UnitId, table: &Table) -> String {
    let name = table.name(unit);
    if name.contains([' ', '#']) { format!("\"{name}\"") } else { name.into() }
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
    /// An objective, a token or a piece of scenery, which a unit goes as near to as it can.
    Landmark(Point),
    Here,
}

impl Place {
    /// `subject` is the unit that `here` is about.
    pub fn point(self, subject: Option<UnitId>, table: &Table) -> Result<Point, Objection> {
        match (self, subject.filter(|unit| table.piece(*unit).deployed)) {
            (Self::Point(at) | Self::Landmark(at), _) => Ok(at),
            (Self::Unit(unit), _) | (Self::Here, Some(unit)) => Ok(table.piece(unit).at()),
            (Self::Here, None) => Err("`here` is nowhere on the table; give a point such as 12,10".into()),
        }
    }
}

/// "m3" for a mine, and "s4" for a screen.
pub fn token_label(token: &Token) -> String {
    format!("{}{}", if token.kind == TokenKind::Mine { 'm' } else { 's' }, u64::from(token.id.0) + 1)
}

pub fn marker_label(marker: &Marker) -> String {
    format!("h{}", u64::from(marker.id.0) + 1)
}

pub fn token<'t>(word: &str, table: &'t Table) -> Option<&'t Token> {
    table.tokens.iter().find(|token| same(word, &token_label(token)))
}

pub fn marker<'t>(word: &str, table: &'t Table) -> Option<&'t Marker> {
    table.markers.iter().find(|marker| same(word, &marker_label(marker)))
}

pub fn scenery_label(piece: usize) -> String {
    format!("b{}", piece + 1)
}

/// The pieces that can be shot at or held, each with its index.
pub fn labelled_scenery(table: &Table) -> impl Iterator<Item = (usize, &Scenery)> {
    let counts = |(_, piece): &(usize, &Scenery)| piece.fabric.dp > 0 || piece.fabric.garrison;
    table.board().scenery().iter().enumerate().filter(counts)
}

/// The middle of the piece "b3", or for "b3n" a point just inside its north wall.
pub fn scenery(word: &str, table: &Table) -> Option<Point> {
    let word = word.to_lowercase();
    labelled_scenery(table).find_map(|(index, piece)| match word.strip_prefix(&scenery_label(index))? {
        "" => Some(piece.at),
        side @ ("n" | "e" | "s" | "w") => {
            let outside = piece.at + Bearing::from_compass(side)?.direction() * table.board().size().length();
            let (_, share) = piece.footprint().crossing(piece.at, outside)?;
            Some(piece.at.lerp(outside, share * JUST_INSIDE))
        }
        _ => None,
    })
}

/// The index of a weapon or a model, which are numbered from 1.
pub fn index(word: &str, what: &str) -> Result<usize, Objection> {
    let index = word.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    index.ok_or_else(|| format!("`{word}` is not a {what}'s number; `show UNIT` lists them"))
}

pub fn place(word: &str, table: &Table) -> Result<Place, Objection> {
    let objectives = &table.stage.objectives;
    if let Ok(unit) = unit(word, table) {
        let on_table = table.piece(unit).in_play().then_some(Place::Unit(unit));
        on_table.ok_or_else(|| format!("{} is not on the table", table.name(unit)))
    } else if let Some(objective) = objectives.iter().position(|objective| same(word, &objective.name)) {
        Ok(Place::Landmark(table.place_of(objective)))
    } else if let Some(at) = scenery(word, table) {
        Ok(Place::Landmark(at))
    } else if let Some(token) = token(word, table) {
        Ok(Place::Landmark(token.at))
    } else if let Some((Ok(x), Ok(y))) = word.split_once(',').map(|(x, y)| (x.parse(), y.parse())) {
        Point::try_from((x, y)).map(Place::Point)
    } else if word.matches(',').count() > 1 {
        Err(format!("`{word}` has a decimal comma; write a point such as 12.5,10"))
    } else if same(word, "here") {
        Ok(Place::Here)
    } else {
        let names = table.in_play().map(|unit| table.name(unit)).chain(objectives.iter().map(|goal| &*goal.name));
        Err(format!(
            "`{word}` is not a point such as 12,10, a unit, an objective or a token{}",
            suggestion(word, names)
        ))
    }
}

/// A compass point, degrees, or whatever a unit at `from` should turn towards. A number is always degrees.
pub fn facing(word: &str, from: Point, table: &Table) -> Result<Bearing, Objection> {
    match (Bearing::from_compass(word), word.parse::<f64>(), place(word, table)) {
        (Some(bearing), ..) => Ok(bearing),
        (_, Ok(degrees), _) => Bearing::try_from(degrees),
        (.., Ok(Place::Point(to) | Place::Landmark(to))) => Ok(Bearing::between(from, to)),
        (.., Ok(Place::Unit(unit))) => Ok(Bearing::between(from, table.piece(unit).at())),
        _ => Err(format!("`{word}` is not a facing: use a compass point such as NE, degrees, a point or a unit")),
    }
}
