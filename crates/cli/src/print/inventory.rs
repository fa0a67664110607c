//! All that there is to put on a table, each with its label and its tape measurements.

use super::sheet::{AMBER, BLACK, Rgb, side_ink};
use super::tracts::{self, Tract};
use crate::wording::capitalized;
use farside_engine::board::{Ground, Obstacle, Outline, Scenery, Tile};
use farside_engine::game::{Scope, Side, Table, Zone};
use farside_engine::geometry::{Bearing, Edge, Inches, Point, tenths};

/// Scenery is numbered from west to east, in strips this deep.
const STRIP: f64 = 4.0;
/// The smaller patches of ground past this many are only on the plan.
const MOST_TRACTS: usize = 200;

pub const EDGES: [Edge; 4] = [Edge::West, Edge::North, Edge::East, Edge::South];

pub struct Item {
    pub label: String,
    pub ink: Rgb,
    pub name: String,
    /// Its name goes on the plan too.
    pub named: bool,
    pub at: Point,
    pub size: String,
    pub height: Option<Inches>,
    pub notes: Vec<String>,
}

pub struct Inventory {
    pub items: Vec<Item>,
    /// Each with its label.
    pub tracts: Vec<(String, Tract)>,
    pub tracts_left_out: usize,
    pub platforms: bool,
}

/// The nearer of the west and east edges, and of the north and south.
pub fn nearest_edges(at: Point, table: Point) -> [Edge; 2] {
    [Edge::West, Edge::North]
        .map(|edge| if edge.depth(at, table) <= edge.opposite().depth(at, table) { edge } else { edge.opposite() })
}

pub fn dimensions(Point { x, y }: Point) -> String {
    format!("{} × {}", tenths(x), tenths(y))
}

fn measured(shape: Outline) -> String {
    match shape {
        Outline::Oblong(wide, deep) => dimensions(Point::new(wide.0, deep.0)),
        Outline::Round(across) => format!("{} round", tenths(across.0)),
    }
}

fn turned(shape: Outline, turn: Bearing) -> Option<String> {
    let degrees = turn.degrees().round() % 180.0;
    (matches!(shape, Outline::Oblong(..)) && degrees != 0.0).then(|| match degrees <= 90.0 {
        true => format!("turned {degrees}° clockwise"),
        false => format!("turned {}° anticlockwise", 180.0 - degrees),
    })
}

impl Item {
    fn new(label: String, ink: Rgb, name: &str, at: Point) -> Self {
        Self { label, ink, name: name.into(), named: true, at, size: String::new(), height: None, notes: Vec::new() }
    }

    fn scenery(number: usize, piece: &Scenery) -> Self {
        let fabric = piece.fabric;
        let flags = [
            (piece.kind == Obstacle::Blocking, "blocking"),
            (piece.kind == Obstacle::Covering, "covering"),
            (piece.rough, "rough"),
            (fabric.garrison, "garrison"),
            (fabric.flammable, "flammable"),
        ];
        let flags = flags.into_iter().filter(|(holds, _)| *holds).map(|(_, word)| word.to_owned());
        let strength = (fabric.dp > 0).then(|| format!("Armour {}, {} DP", fabric.armour, fabric.dp));
        Self {
            named: false,
            size: measured(piece.shape),
            height: Some(piece.height),
            notes: turned(piece.shape, piece.turn).into_iter().chain(flags).chain(strength).collect(),
            ..Self::new(number.to_string(), BLACK, &capitalized(&piece.look.name()), piece.at)
        }
    }
}

impl Inventory {
    pub fn of(table: &Table) -> Self {
        let (board, mut tracts) = (table.board(), tracts::of(table.board()));
        let tracts_left_out = tracts.len().saturating_sub(MOST_TRACTS);
        if tracts_left_out > 0 {
            let span = |tract: &Tract| tract.bounds.least.distance(tract.bounds.most).0;
            tracts.sort_by(|a, b| span(b).total_cmp(&span(a)));
            tracts.truncate(MOST_TRACTS);
        }
        let mut pieces: Vec<&Scenery> = board.scenery().iter().collect();
        let rank = |piece: &Scenery| (piece.at.y / STRIP).floor() * board.size().x + piece.at.x;
        pieces.sort_by(|a, b| rank(a).total_cmp(&rank(b)));
        let scenery = (1..).zip(pieces).map(|(number, piece)| Item::scenery(number, piece));
        Self {
            items: scenery
                .chain(objectives(table))
                .chain(areas(table))
                .chain(zones(table))
                .chain(units(table))
                .chain(markers(table))
                .collect(),
            tracts: (1..).zip(tracts).map(|(number, tract)| (format!("g{number}"), tract)).collect(),
            tracts_left_out,
            platforms: tracts::is_platforms(board),
        }
    }

    pub fn name_of(&self, tile: Tile) -> String {
        match tile.ground {
            Ground::Open if self.platforms => "Deck".into(),
            Ground::Open if tile.height.0 > 0.0 => "High ground".into(),
            ground => capitalized(&ground.to_string()),
        }
    }
}

/// A quarter of the table needs no marker.
fn objectives(table: &Table) -> impl Iterator<Item = Item> {
    ('A'..='Z').zip(table.stage.objectives.iter().enumerate()).filter_map(|(letter, (index, objective))| {
        let Scope::Within(reach) = objective.scope else { return None };
        let item = Item::new(letter.into(), AMBER, &objective.name, table.place_of(index));
        (!table.prizes[index].gone).then(|| Item { notes: vec![format!("objective, with a reach of {reach}")], ..item })
    })
}

fn areas(table: &Table) -> impl Iterator<Item = Item> {
    (1..).zip(&table.stage.areas).map(|(number, area)| Item {
        size: measured(area.shape),
        notes: turned(area.shape, area.turn)
            .into_iter()
            .chain([format!("an area at {}", area.temperature_c)])
            .collect(),
        ..Item::new(format!("t{number}"), BLACK, &area.name, area.at)
    })
}

/// Those that lie along no edge.
fn zones(table: &Table) -> impl Iterator<Item = Item> {
    (1..).zip(Side::BOTH).filter_map(|(number, side)| {
        let Zone::Plot { at, shape, turn, .. } = table.stage.zones[side] else { return None };
        let notes =
            turned(shape, turn).into_iter().chain([format!("where {} deploys", table.stage.sides[side])]).collect();
        Some(Item {
            named: false,
            size: measured(shape),
            notes,
            ..Item::new(format!("z{number}"), side_ink(side), "Deployment zone", at)
        })
    })
}

fn units(table: &Table) -> impl Iterator<Item = Item> {
    table.in_play().map(|unit| {
        let (piece, miniature) = (table.piece(unit), table.miniature(unit));
        Item {
            notes: vec![miniature.kind.clone(), format!("facing {}", piece.facing)],
            ..Item::new(format!("u{}", unit.0 + 1), side_ink(miniature.side), &miniature.name, piece.at())
        }
    })
}

fn markers(table: &Table) -> impl Iterator<Item = Item> {
    (1..).zip(&table.markers).filter_map(|(number, marker)| {
        let hazard = table.stage.hazard(&marker.rule).filter(|_| !marker.scar)?;
        let across =
            hazard.shape.is_sized().then(|| format!("{} across", tenths(2.0 * hazard.reach(marker, table.board()))));
        Some(Item {
            size: across.unwrap_or_default(),
            notes: vec![format!("a hazard, heading {}", marker.heading)],
            ..Item::new(format!("h{number}"), BLACK, &hazard.marker, marker.at)
        })
    })
}
