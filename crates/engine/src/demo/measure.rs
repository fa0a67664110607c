//! What is drawn on a demo's table. Every figure is the engine's own.

use crate::environment::{Change, Marker, Quantity, Shape};
use crate::game::{Action, Aim, Event, Gait, Game, Refusal, Session, Table, UnitId};
use crate::geometry::{Circle, Footprint, Inches, Point};

/// A move shorter than this has no room for its figure.
const LEAST: f64 = 0.3;

#[derive(Clone, Debug, PartialEq)]
pub struct Measurement {
    pub shape: Drawn,
    /// It may be empty.
    pub text: String,
    /// It shows once this many records have been played, and stays.
    pub from: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Drawn {
    /// From, and to.
    Line(Point, Point),
    /// It may reach past the table's edges. Its text goes at the point, which is on it.
    Ring(Circle, Point),
    /// All that is within so many inches of a piece of scenery. Its text goes at the point, as a ring's does.
    Around(Footprint, Inches, Point),
    /// Over whatever stands there.
    Label(Point),
}

/// The distance of an attack, and any limit that the rules in force put on it.
pub(super) fn of_action(game: &Game, action: &Action, from: usize) -> Vec<Measurement> {
    let (table, unit) = (game.table(), action.unit);
    let Aim::Target(attack) = &action.aim else { return Vec::new() };
    if !table.piece(unit).in_play() || !table.piece(attack.target).in_play() {
        return Vec::new();
    }
    let (start, end) = (table.piece(unit).at(), table.piece(attack.target).at());
    let ahead = (end - start).unit();
    let line = Drawn::Line(start + ahead * rim(table, unit), end - ahead * rim(table, attack.target));
    let ring = |(limit, text)| limit_of(table, unit, end, limit, text, from);
    let range = match game.check(&action.clone().into()) {
        Err(Refusal::OutOfRange { range, .. } | Refusal::RangeChanged { range, .. }) => {
            Some((range.0, format!("range {range}")))
        }
        _ => None,
    };
    let modifiers = table.active_rules().flat_map(|rule| &rule.modifiers);
    let mut thresholds = modifiers.filter_map(|modifier| match (modifier.quantity, modifier.change, modifier.beyond) {
        (Quantity::ClearSight, Change::AtMost(most), _) => Some((most.0, format!("Covered past {}", Inches(most.0)))),
        (.., Some(beyond)) => Some((beyond.0, format!("harder past {}", Inches(beyond.0)))),
        _ => None,
    });
    let distance = game.distance(unit, attack.target);
    let line = (distance.0 > LEAST).then(|| Measurement { shape: line, text: distance.to_string(), from });
    line.into_iter().chain(range.or(thresholds.next()).map(ring)).collect()
}

/// How far from a unit's centre a distance from it begins.
fn rim(table: &Table, unit: UnitId) -> f64 {
    if table.stage.ruleset.measures_from_bases() { table.miniature(unit).radius.0 } else { 0.0 }
}

/// A ring round a unit. Its text is to one side of the target, clear of the line to it.
fn limit_of(table: &Table, unit: UnitId, target: Point, limit: f64, text: String, from: usize) -> Measurement {
    let (start, radius) = (table.piece(unit).at(), limit + rim(table, unit));
    let ahead = (target - start).unit();
    let aside = start + (ahead * radius + ahead.right() * 5.5).unit() * radius;
    Measurement { shape: Drawn::Ring(Circle::new(start, radius), aside), text, from }
}

/// What a marker covers as it goes off. A shape that crosses the whole table has its own edges.
fn reach_of(table: &Table, marker: &Marker, named: bool, from: usize) -> Vec<Measurement> {
    let Some(hazard) = table.stage.hazard(&marker.rule) else { return Vec::new() };
    match hazard.shape {
        Shape::Circle { .. } if table.board().holds(Circle::new(marker.at, 0.0)) => {
            let radius = hazard.reach(marker, table.board());
            let shape = Drawn::Ring(Circle::new(marker.at, radius), marker.at - Point::new(radius, 0.0));
            vec![Measurement {
                shape,
                text: if named { String::new() } else { format!("within {}", Inches(radius)) },
                from,
            }]
        }
        Shape::Quarter => {
            let corners = hazard.swath(marker, table.board()).footprint.outline(4);
            let side = |side: usize| Drawn::Line(corners[side], corners[(side + 1) % 4]);
            (0..4).map(|index| Measurement { shape: side(index), text: String::new(), from }).collect()
        }
        _ => Vec::new(),
    }
}

/// How far a rule in force has a falling building's rubble reach.
fn collapse_of(table: &Table, piece: usize, from: usize) -> Option<Measurement> {
    let mut modifiers = table.active_rules().flat_map(|rule| &rule.modifiers);
    let reach = modifiers.find_map(|modifier| match (modifier.quantity, modifier.change) {
        (Quantity::CollapseReach, Change::Set(reach)) => Some(Inches(reach.0)),
        _ => None,
    })?;
    let (footprint, south) = (table.board().scenery().get(piece)?.footprint(), Point::new(0.0, 1.0));
    let label = footprint.centre() + south * (footprint.reach_along(south) + reach.0);
    Some(Measurement { shape: Drawn::Around(footprint, reach, label), text: format!("within {reach}"), from })
}

/// Each move, each range that a rule has changed, and each hazard's reach and drift.
pub(super) fn of_records(session: &Session) -> Vec<Measurement> {
    let (mut game, mut drawn) = (session.game().restarted(), Vec::new());
    for (index, record) in session.records().enumerate() {
        let (table, from) = (game.table(), index + 1);
        let marker = |id| table.markers.iter().find(|marker| marker.id == id);
        let line = |start: Point, end: Point, length: f64| {
            (length > LEAST).then(|| Measurement {
                shape: Drawn::Line(start, end),
                text: Inches(length).to_string(),
                from,
            })
        };
        match record.event {
            Event::Moved { gait, ref tracks, .. } if !matches!(gait, Gait::Deploy | Gait::Placed | Gait::Yield) => {
                drawn.extend(line(tracks[0].start(), tracks[0].end(), tracks[0].length()));
            }
            Event::HazardMoved { marker: id, at } => {
                drawn.extend(marker(id).and_then(|marker| line(marker.at, at, marker.at.distance(at).0)));
            }
            Event::HazardFired { ref markers } => {
                for marker in markers.iter().filter_map(|id| marker(*id)) {
                    let named = drawn.iter().any(|earlier: &Measurement| matches!(earlier.shape, Drawn::Ring(..)));
                    drawn.extend(reach_of(table, marker, named, from));
                }
            }
            Event::Attacked { attacker: Some(unit), target, range: Some(ref range), .. } if range.value.is_finite() => {
                let text = format!("range {}", Inches(range.value));
                drawn.push(limit_of(table, unit, table.piece(target).at(), range.value, text, from));
            }
            Event::Collapsed { piece, .. } => drawn.extend(collapse_of(table, piece, from)),
            _ => {}
        }
        game.apply(record);
    }
    drawn
}
