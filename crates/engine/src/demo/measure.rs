//! What is drawn on a demo's table. Every figure is the engine's own.

use crate::environment::{Change, Quantity, Shape};
use crate::game::{Action, Aim, Event, Gait, Game, Refusal, Session, UnitId};
use crate::geometry::{Circle, Inches, Point};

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
    let rim =
        |unit: UnitId| if table.stage.ruleset.measures_from_bases() { table.miniature(unit).radius.0 } else { 0.0 };
    let ahead = (end - start).unit();
    let line = Drawn::Line(start + ahead * rim(unit), end - ahead * rim(attack.target));
    let ring = |(limit, text): (f64, String)| {
        let radius = limit + rim(unit);
        // A little to one side, clear of the line and its figure.
        let aside = start + (ahead * radius + ahead.right() * 4.0).unit() * radius;
        Measurement { shape: Drawn::Ring(Circle::new(start, radius), aside), text, from }
    };
    let shots = game.preview(action, &table.forecast(0)).volley.into_iter().flat_map(|volley| volley.shots);
    let refusals = game.check(&action.clone().into()).err().into_iter().chain(shots.filter_map(|shot| shot.dice.err()));
    let mut ranges = refusals.filter_map(|refusal| match refusal {
        Refusal::OutOfRange { range, .. } | Refusal::RangeChanged { range, .. } => {
            Some((range.0, format!("range {}", Inches(range.0))))
        }
        _ => None,
    });
    let modifiers = table.active_rules().flat_map(|rule| &rule.modifiers);
    let mut thresholds = modifiers.filter_map(|modifier| match (modifier.quantity, modifier.change, modifier.beyond) {
        (Quantity::ClearSight, Change::AtMost(most), _) => Some((most.0, format!("Covered past {}", Inches(most.0)))),
        (.., Some(beyond)) => Some((beyond.0, format!("harder past {}", Inches(beyond.0)))),
        _ => None,
    });
    let text = game.distance(unit, attack.target).to_string();
    [Measurement { shape: line, text, from }].into_iter().chain(ranges.next().or(thresholds.next()).map(ring)).collect()
}

/// Each move, and each hazard's reach and drift.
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
                for (count, marker) in markers.iter().filter_map(|id| marker(*id)).enumerate() {
                    let hazard = table.stage.hazard(&marker.rule);
                    let Some(hazard) = hazard.filter(|hazard| matches!(hazard.shape, Shape::Circle { .. })) else {
                        continue;
                    };
                    let radius = hazard.reach(marker, table.board());
                    let shape = Drawn::Ring(Circle::new(marker.at, radius), marker.at + Point::new(0.0, radius));
                    let text = if count == 0 { format!("within {}", Inches(radius)) } else { String::new() };
                    drawn.push(Measurement { shape, text, from });
                }
            }
            _ => {}
        }
        game.apply(record);
    }
    drawn
}
