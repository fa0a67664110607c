//! Painting tiles: their ground, their height, and holes.

use super::Draft;
use crate::board::{Ground, HIGHEST, Tile};
use crate::files::{Layout, Options, Rulebook, UnitCatalog};
use crate::for_game;
use crate::geometry::{Inches, Point};
use crate::id::Id;
use std::collections::BTreeSet;

/// A column and a row.
pub type Cell = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Brush {
    /// With none, each tile keeps its own.
    pub ground: Option<Ground>,
    pub lift: Lift,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lift {
    Keep,
    To(Inches),
    /// Once a stroke, up or down.
    By(f64),
}

impl Brush {
    /// A hole has no height, and stays a hole until it is given a ground.
    pub fn on(self, tile: Tile) -> Tile {
        let height = match self.lift {
            Lift::Keep => tile.height,
            Lift::To(height) => height,
            Lift::By(inches) => Inches((((tile.height.0 + inches) * 1000.0).round() / 1000.0).clamp(0.0, HIGHEST)),
        };
        match self.ground.unwrap_or(tile.ground) {
            Ground::Empty => Tile::EMPTY,
            ground => Tile { ground, height },
        }
    }
}

impl Layout {
    /// In reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let columns = self.columns();
        (0..self.rows.len()).flat_map(move |row| (0..columns).map(move |column| (column, row)))
    }

    pub fn centre(&self, (column, row): Cell) -> Point {
        Point::new(column as f64 + 0.5, row as f64 + 0.5) * self.tile.0
    }

    /// The tile under a point.
    pub fn tile_at(&self, point: Point) -> Option<Tile> {
        self.cell(point).and_then(|(column, row)| self.tile(column, row))
    }

    /// Those that the oblong between two points touches.
    pub fn block(&self, one: Point, other: Point) -> BTreeSet<Cell> {
        let span =
            |one: f64, other: f64| (one.min(other) / self.tile.0).floor()..=(one.max(other) / self.tile.0).floor();
        let (columns, rows) = (span(one.x, other.x), span(one.y, other.y));
        self.cells()
            .filter(|(column, row)| columns.contains(&(*column as f64)) && rows.contains(&(*row as f64)))
            .collect()
    }

    /// Those that a square pen, so many tiles wide, covers on its way between two points.
    pub fn trail(&self, from: Point, to: Point, width: u8) -> BTreeSet<Cell> {
        let reach = Point::new(1.0, 1.0) * (f64::from(width.saturating_sub(1)) * self.tile.0 / 2.0);
        let steps = (2.0 * from.distance(to).0 / self.tile.0).ceil().clamp(1.0, 500.0) as u32;
        let places = (0..=steps).map(|step| from.lerp(to, f64::from(step) / f64::from(steps)));
        places.flat_map(|place| self.block(place - reach, place + reach)).collect()
    }

    /// Those that are like the one under a point, and joined to it by their sides.
    pub fn region(&self, point: Point) -> BTreeSet<Cell> {
        let (like, mut region, mut open) = (self.tile_at(point), BTreeSet::new(), Vec::from_iter(self.cell(point)));
        while let Some((column, row)) = open.pop() {
            if like.is_some() && self.tile(column, row) == like && region.insert((column, row)) {
                open.extend([(column + 1, row), (column, row + 1)]);
                open.extend([(column.saturating_sub(1), row), (column, row.saturating_sub(1))]);
            }
        }
        region
    }
}

impl Draft {
    /// With their images.
    pub fn mirrored(&self, cells: &BTreeSet<Cell>) -> BTreeSet<Cell> {
        let images = |cell: Cell| self.symmetry.flips().iter().map(move |flip| flip.cell(cell, &self.blueprint.board));
        cells.iter().flat_map(|cell| images(*cell).chain([*cell])).collect()
    }

    /// `cells` are the whole of the stroke so far. A ground that needs a rule to mean anything brings one with it.
    pub fn paint(&mut self, cells: &BTreeSet<Cell>, brush: Brush, book: &Rulebook) {
        self.act_afresh("Paint", |draft| {
            for (column, row) in draft.mirrored(cells) {
                let board = &mut draft.blueprint.board;
                board.paint(column, row, brush.on(board.tile(column, row).unwrap_or_default()));
            }
            brush.ground.filter(|_| !cells.is_empty()).into_iter().for_each(|ground| draft.explain(ground, book));
        });
    }

    fn explain(&mut self, ground: Ground, book: &Rulebook) {
        let blueprint = &mut self.blueprint;
        let rules =
            book.of_game(blueprint.ruleset).filter(|rule| rule.ground.as_ref().is_some_and(|own| own.kind == ground));
        let ids: Vec<&Id> = rules.map(|rule| &rule.id).collect();
        let native = for_game!(blueprint.ruleset, C => C::NATIVE_GROUNDS).contains(&ground);
        let Some(usual) = ids.first().filter(|_| !native) else { return };
        // A rule of the scenario's own, named by its path, may do it already.
        let in_force = || blueprint.conditions(&Options::default()).into_iter().flat_map(|conditions| conditions.rules);
        if !blueprint.rules.iter().any(|name| ids.contains(&&Id::new(name)))
            && !in_force().any(|file| file.rule.ground.is_some_and(|own| own.kind == ground))
        {
            blueprint.without.retain(|name| Id::new(name) != **usual);
            blueprint.rules.push(usual.to_string());
        }
    }
}
