//! What to do on a real table, in inches from its west and north edges.

use crate::board::Scenery;
use crate::environment::{Filter, Hazard, Marker, MarkerId, Rule, Shape, Swath, listed, whom};
use crate::game::{Event, Line, Record, Table, Tone, narrate};
use crate::geometry::{Bearing, Bounds, Point, tenths};

/// "15 in from the west edge, 7 in from the north".
pub fn taped(at: Point) -> String {
    let [x, y] = [at.x, at.y]
        .map(tenths)
        .map(|inches| format!("{} in {}", inches.abs(), if inches < 0.0 { "beyond" } else { "from" }));
    format!("{x} the west edge, {y} the north")
}

/// It has a number unless there is only ever one.
pub fn marker_name(hazard: &Hazard, marker: MarkerId) -> String {
    let alone = hazard.most == 1 || hazard.shape == Shape::Table;
    if alone { hazard.marker.clone() } else { format!("{} {}", hazard.marker, marker.0.saturating_add(1)) }
}

fn place(hazard: &Hazard, marker: &Marker, table: &Table) -> String {
    let board = table.board();
    let across = |turn: f64| {
        let ends = Marker { heading: marker.heading.turned(turn), ..marker.clone() }.ends(board);
        ends.map_or(taped(marker.at), |[from, to]| format!("on a line from {} to {}", taped(from), taped(to)))
    };
    match hazard.shape {
        Shape::Circle { .. } => taped(marker.at),
        Shape::Tile => {
            format!("the {} in square centred {}", board.tile_size(), taped(board.middle_of_tile(marker.at)))
        }
        Shape::Band { .. } => across(90.0),
        Shape::Line => across(0.0),
        Shape::Quarter | Shape::Table => hazard.whereabouts(marker, board),
    }
}

/// None for a scar.
pub(super) fn standing(marker: &Marker, table: &Table) -> Option<String> {
    let hazard = table.stage.hazard(&marker.rule).filter(|_| !marker.scar)?;
    Some(format!("{}: {}", marker_name(hazard, marker.id), place(hazard, marker, table)))
}

fn extent(hazard: &Hazard, marker: &Marker, table: &Table) -> String {
    let reach = tenths(hazard.reach(marker, table.board()));
    match hazard.shape {
        Shape::Circle { .. } => format!(" It reaches {reach} in all round."),
        Shape::Band { .. } => format!(" It reaches {reach} in to either side."),
        _ => String::new(),
    }
}

fn line(tone: Tone, text: String) -> Line {
    Line { tone, side: None, text, dice: Vec::new(), working: None }
}

/// The table is as it was before the event.
pub(super) fn instruction(record: &Record, table: &Table) -> Option<Line> {
    let rule = table.stage.rule(record.rule.as_ref()?)?;
    let told = |id: MarkerId, tell: &dyn Fn(&Hazard, &Marker) -> String| {
        let (hazard, marker) = (rule.hazard.as_ref()?, table.markers.iter().find(|marker| marker.id == id)?);
        Some(format!("{}: {}", marker_name(hazard, id), tell(hazard, marker)))
    };
    let text = match record.event {
        Event::HazardPlaced { marker, at, heading } => {
            let marker = Marker::new(marker, rule.id.clone(), at, heading);
            format!("{}.{}", standing(&marker, table)?, extent(rule.hazard.as_ref()?, &marker, table))
        }
        Event::HazardMoved { marker, at } => told(marker, &|hazard, marker| match tenths(marker.at.distance(at).0) {
            0.0 => "it stays where it is.".into(),
            inches => {
                let (way, moved) = (Bearing::between(marker.at, at), Marker { at, ..marker.clone() });
                format!("move it {inches} in {way}. It is now {}.", place(hazard, &moved, table))
            }
        })?,
        Event::HazardResized { marker, growth } => told(marker, &|hazard, marker| {
            let change = if growth < marker.growth { "shrinks" } else { "grows" };
            format!("it {change}.{}", extent(hazard, &Marker { growth, ..marker.clone() }, table))
        })?,
        Event::HazardWidened { marker, flanks } => told(marker, &|_, marker| {
            let [left, right] = [-90.0, 90.0].map(|turn| marker.heading.turned(turn));
            format!("it reaches {} in to the {left} of its line, and {} in to the {right}.", flanks[0], flanks[1])
        })?,
        Event::HazardSpent { marker } => told(marker, &|_, _| "it does no more harm.".into())?,
        Event::HazardRemoved { marker, .. } => told(marker, &|_, _| "take it off the table.".into())?,
        Event::GroundChanged { ref tiles, ground } => {
            format!("{}: lay {ground} on {}.", rule.name, patches(tiles, table.board().tile_size()).join("; and on "))
        }
        _ => return narrate(record, table),
    };
    Some(line(Tone::Environment, text))
}

/// Tiles that touch are told of together.
fn patches(tiles: &[Point], side: f64) -> Vec<String> {
    let mut groups: Vec<(Bounds, usize)> = Vec::new();
    for tile in tiles {
        let own = (Bounds::around(*tile, *tile, side / 2.0), 1);
        let touching = groups.extract_if(.., |(other, _)| other.meets(&Bounds::around(*tile, *tile, side * 0.6)));
        let joined = touching.fold(own, |(one, count), (other, more)| {
            let least = Bounds::around(one.least, other.least, 0.0).least;
            (Bounds { least, most: Bounds::around(one.most, other.most, 0.0).most }, count + more)
        });
        groups.push(joined);
    }
    let told = groups.into_iter().map(|(Bounds { least, most }, count)| {
        let (span, middle) = (most - least, taped(least.lerp(most, 0.5)));
        let rough = if count as f64 * side * side < span.x * span.y - side { "about " } else { "" };
        format!("a patch of {rough}{} by {} in, centred {middle}", tenths(span.x), tenths(span.y))
    });
    told.collect()
}

pub(super) fn strike(record: &Record, swaths: &[(MarkerId, Swath)], table: &Table) -> Option<Line> {
    let (hazard, game) = (table.stage.hazard(record.rule.as_ref()?)?, table.stage.ruleset);
    let (units, buildings) = (hazard.harms_to_units(game), hazard.harms_to_buildings(game));
    let names = listed(swaths.iter().map(|(marker, _)| marker_name(hazard, *marker)), "and");
    let (verb, it) = if swaths.len() > 1 { ("strike", "any of them") } else { ("strikes", "it") };
    let swath = swaths.first()?.1;
    let (whom, often) = if table.suffers_as_one() { ("unit", ", once") } else { ("model", "") };
    let place = match hazard.shape {
        Shape::Table => "on the table".into(),
        _ if swath.by_centre => format!("whose centre is in {it}"),
        Shape::Circle { .. } if swath.moves() => {
            format!(
                "with a base within {} in of the line that it moved along",
                tenths(swath.footprint.reach_along(Point::new(1.0, 0.0)))
            )
        }
        _ if swath.moves() => "with a base that it passed over".into(),
        _ => format!("with a base in reach of {it}"),
    };
    let harms =
        units.into_iter().chain(buildings.map(|harms| format!("a building {harms}"))).reduce(|a, b| a + "; " + &b)?;
    Some(line(Tone::Harm, format!("{names} {verb} each {whom} {place}{often}: {harms}.")))
}

/// It follows a strike's words.
pub(super) fn battered(piece: &Scenery, first: bool) -> String {
    format!("{} {} {}.", if first { " It hits the" } else { " And the" }, piece.look.name(), taped(piece.at))
}

pub(super) fn roll(rule: &Rule, count: usize, purpose: &str, need: Option<u8>) -> String {
    let dice = if count == 1 { "a d6".into() } else { format!("{count}d6") };
    let joint = if purpose.starts_with("to ") || purpose.starts_with("for ") { "" } else { "for how far " };
    format!(
        "{}: roll {dice} {joint}{purpose}{}.",
        rule.agent(),
        need.map_or(String::new(), |need| format!(", on {need}+"))
    )
}

pub(super) fn direction(rule: &Rule) -> String {
    format!("{}: roll a scatter die for its direction.", rule.agent())
}

pub(super) fn prey(rule: &Rule, who: &[Filter], hunter: Option<&Marker>, table: &Table) -> String {
    let unit = whom(who, table.stage.ruleset);
    match hunter.and_then(|hunter| standing(hunter, table)) {
        Some(hunter) => format!("{hunter}. It hunts {unit}. Where is the nearest?"),
        None => format!("{}: pick at random {unit}. Where is it?", rule.agent()),
    }
}
