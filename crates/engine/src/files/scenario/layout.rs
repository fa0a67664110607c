//! The board of a scenario file: its tiles and its scenery.

use crate::board::{Board, FlawPlace, Ground, Obstacle, Outline, Plan, Scenery, SceneryLook, Tile};
use crate::dropzone::catalog::Furnishing;
use crate::environment::Rule;
use crate::files::{Problems, Source, UnitCatalog};
use crate::game::{Decor, OwnFile, Sculpt};
use crate::geometry::{Bearing, Footprint, Inches, Point};
use crate::lists::is_default;
use crate::{RulesetId, for_game};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Board", deny_unknown_fields)]
pub struct Layout {
    /// The side of one.
    pub tile: Inches,
    pub rows: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub legend: BTreeMap<char, Tile>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub scenery: Vec<Fixture>,
    /// A picture that covers the ground, with north at its top.
    #[serde(default, skip_serializing_if = "is_default")]
    pub mat: Option<OwnFile>,
}

/// A piece of scenery as it is written. What it leaves out, its game decides.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Scenery", deny_unknown_fields)]
pub struct Fixture {
    pub look: SceneryLook,
    #[serde(default, skip_serializing_if = "is_default")]
    pub kind: Option<Obstacle>,
    pub at: Point,
    pub shape: Outline,
    pub height: Inches,
    #[serde(default, skip_serializing_if = "is_default")]
    pub turn: Bearing,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rough: Option<bool>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub armour: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub dp: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub bare: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub sculpt: Option<Sculpt>,
}

impl Fixture {
    /// A piece that blocks, covers or hinders as its look suggests.
    pub fn new(ruleset: RulesetId, look: SceneryLook, at: Point, shape: Outline, height: Inches) -> Self {
        let turn = Bearing::default();
        Self {
            look,
            kind: None,
            at,
            shape,
            height,
            turn,
            rough: None,
            armour: None,
            dp: None,
            bare: false,
            sculpt: None,
        }
        .usual_in(ruleset)
    }

    /// The same piece, with nothing particular about it.
    pub fn usual_in(self, ruleset: RulesetId) -> Self {
        let spelt_out = (ruleset == RulesetId::SteelRift).then(|| Furnishing::of(self.look, self.shape, self.height));
        let (kind, rough) =
            (spelt_out.map(|usual| usual.kind), spelt_out.and_then(|usual| usual.rough.then_some(true)));
        Self { kind, rough, armour: None, dp: None, bare: false, ..self }
    }

    pub fn footprint(&self) -> Footprint {
        self.shape.footprint(self.at, self.turn)
    }

    /// As its game has it, or as near as may be.
    pub fn scenery(&self, ruleset: RulesetId) -> Scenery {
        for_game!(ruleset, C => C::furnish(self)).unwrap_or_else(|_| self.unfurnished())
    }

    /// With nothing yet decided by its game.
    pub fn unfurnished(&self) -> Scenery {
        let Self { look, at, shape, height, turn, .. } = *self;
        Scenery { look, kind: Obstacle::Blocking, at, shape, height, turn, rough: false, fabric: Default::default() }
    }
}

impl Layout {
    /// Level, open ground.
    pub fn new(tile: Inches, columns: usize, rows: usize) -> Self {
        Self { tile, rows: vec![".".repeat(columns); rows], legend: BTreeMap::new(), scenery: Vec::new(), mat: None }
    }

    /// With the tile that a function gives for each column and row.
    pub fn of_tiles(tile: Inches, columns: usize, rows: usize, mut of: impl FnMut(usize, usize) -> Tile) -> Self {
        let mut layout = Self::new(tile, 0, 0);
        layout.rows =
            (0..rows).map(|row| (0..columns).map(|column| layout.symbol(of(column, row))).collect()).collect();
        layout
    }

    pub fn columns(&self) -> usize {
        self.rows.first().map_or(0, |row| row.chars().count())
    }

    /// The south-east corner.
    pub fn size(&self) -> Point {
        Point::new(self.columns() as f64, self.rows.len() as f64) * self.tile.0
    }

    /// The column and row that a point of the table is in.
    pub fn cell(&self, point: Point) -> Option<(usize, usize)> {
        let (column, row) = ((point.x / self.tile.0) as usize, (point.y / self.tile.0) as usize);
        (point.x >= 0.0 && point.y >= 0.0 && column < self.columns() && row < self.rows.len()).then_some((column, row))
    }

    /// As it is written, whether or not a rule gives it a meaning.
    pub fn tile(&self, column: usize, row: usize) -> Option<Tile> {
        self.meaning(self.rows.get(row)?.chars().nth(column)?)
    }

    fn meaning(&self, symbol: char) -> Option<Tile> {
        self.legend.get(&symbol).copied().or_else(|| Tile::standard(symbol))
    }

    /// The legend gains and loses letters as need be. Off the table it does nothing.
    pub fn paint(&mut self, column: usize, row: usize, tile: Tile) {
        let old = self.rows.get(row).and_then(|row| row.char_indices().nth(column));
        let Some((offset, old)) = old.filter(|(_, old)| self.meaning(*old) != Some(tile)) else { return };
        let symbol = self.symbol(tile);
        self.rows[row].replace_range(offset..offset + old.len_utf8(), symbol.encode_utf8(&mut [0; 4]));
        if self.legend.contains_key(&old) && !self.rows.iter().any(|row| row.contains(old)) {
            self.legend.remove(&old);
        }
    }

    fn symbol(&mut self, tile: Tile) -> char {
        let tile = if tile.ground == Ground::Empty { Tile::EMPTY } else { tile };
        let mut known = ".:~!=%123456789".chars().chain(self.legend.keys().copied());
        known.find(|symbol| self.meaning(*symbol) == Some(tile)).unwrap_or_else(|| {
            let mut letters = ('a'..='z').chain('A'..='Z').chain(('À'..).filter(|letter| letter.is_alphabetic()));
            let letter = letters.find(|letter| !self.legend.contains_key(letter)).unwrap_or('?');
            self.legend.insert(letter, tile);
            letter
        })
    }

    pub(crate) fn decor(&self) -> Decor {
        let sculpts = self.scenery.iter().enumerate().filter_map(|(index, piece)| Some((index, piece.sculpt.clone()?)));
        Decor { mat: self.mat.clone(), scenery: sculpts.collect() }
    }

    pub(crate) fn build<C: UnitCatalog>(
        &self,
        rules: &[Rule],
        catalog: &C,
        source: &Source,
    ) -> Result<Board, Problems> {
        let ruled = |ground: &Ground| {
            C::NATIVE_GROUNDS.contains(ground)
                || rules.iter().filter_map(|rule| rule.ground.as_ref()).any(|rule| rule.kind == *ground)
        };
        let mut flaws = Vec::new();
        let scenery = self.scenery.iter().enumerate().map(|(index, piece)| {
            C::furnish(piece).unwrap_or_else(|cause| {
                flaws.push((FlawPlace::Scenery(index), format!("this {:?} {cause}", piece.look)));
                piece.unfurnished()
            })
        });
        let plan = Plan {
            tile: self.tile,
            rows: self.rows.clone(),
            legend: self.legend.clone(),
            scenery: scenery.collect(),
            footing: catalog.footing(),
            changes: Vec::new(),
            rebuilt: 0,
            plain: Ground::SPECIAL.into_iter().filter(|ground| !ruled(ground)).collect(),
        };
        let board =
            Board::new(plan).map_err(|more| flaws.extend(more.into_iter().map(|flaw| (flaw.place, flaw.cause))));
        if let Some((_, cause)) = flaws.iter().find(|(place, _)| *place == FlawPlace::Whole) {
            return Err(source.problem_on("board.tile", cause).into());
        }
        let paths = flaws.iter().map(|(place, cause)| match place {
            FlawPlace::Scenery(piece) => (format!("board.scenery.{piece}.at"), cause),
            FlawPlace::Row(row) => (format!("board.rows.{row}"), cause),
            FlawPlace::Whole => ("board".into(), cause),
        });
        board.ok().filter(|_| flaws.is_empty()).ok_or_else(|| source.problems_on(paths))
    }
}
