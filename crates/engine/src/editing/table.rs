//! Changes to the whole table: its size, where north is, and its game.

use super::{Draft, Item, Pose};
use crate::RulesetId;
use crate::board::{SIDES, SMALLEST_TILE};
use crate::environment::Rule;
use crate::files::{Blueprint, Corner, Deployment, Layout, Options, Part, Rulebook};
use crate::geometry::{Edge, Inches, Point};
use crate::id::Id;

impl Layout {
    /// The largest tile, up to a wanted one, of which a table of that size is a whole number each way.
    pub fn tile_for(size: Point, wanted: Inches) -> Inches {
        let fits = |tile: &f64| [size.x, size.y].iter().all(|side| ((side / tile).round() * tile - side).abs() < 1e-6);
        let tiles = [wanted.0, 3.0, 2.0, 1.5].into_iter().filter(|tile| (SMALLEST_TILE..=wanted.0).contains(tile));
        Inches({ tiles }.find(fits).unwrap_or(SMALLEST_TILE))
    }

    /// The columns and rows of those tiles that come nearest to a size, within a table's limits.
    pub fn counts(size: Point, tile: Inches) -> [usize; 2] {
        let (least, most) = ((SIDES.start() / tile.0).ceil(), (SIDES.end() / tile.0).floor());
        [size.x, size.y].map(|side| (side / tile.0).round().min(most).max(least) as usize)
    }
}

impl Draft {
    /// Zones that the mission lays out are left to it.
    fn carry_all(&mut self, change: impl Fn(Pose) -> Pose) {
        let free = matches!(self.blueprint.deployment, Deployment::Zones(..));
        let parts = self.parts().filter(|part| free || !matches!(part, Part::Zone(_)));
        let items: Vec<(Part, Item)> = parts.filter_map(|part| Some((part, self.item(part)?))).collect();
        for (part, item) in items {
            if let Some(pose) = item.pose().filter(|pose| change(*pose) != *pose) {
                self.put(part, item.posed(change(pose)));
            }
        }
    }

    fn retile(&mut self, tiles: Layout) {
        let board = &mut self.blueprint.board;
        (board.tile, board.rows, board.legend) = (tiles.tile, tiles.rows, tiles.legend);
    }

    /// It grows or shrinks about its middle, and new ground is like the old edge. Nothing on it is lost.
    pub fn resize(&mut self, size: Point, tile: Inches) {
        self.act_afresh("Resize the table", |draft| {
            let (old, [columns, rows]) = (draft.blueprint.board.clone(), Layout::counts(size, tile));
            let half = (Point::new(columns as f64, rows as f64) * tile.0 - old.size()) * (0.5 / tile.0);
            let shift = Point::new(half.x.trunc(), half.y.trunc()) * tile.0;
            draft.carry_all(|pose| Pose { at: pose.at + shift, ..pose });
            draft.retile(Layout::of_tiles(tile, columns, rows, |column, row| {
                let was = (Point::new(column as f64 + 0.5, row as f64 + 0.5) * tile.0 - shift) * (1.0 / old.tile.0);
                let within = |index: f64, count: usize| (index as usize).min(count.saturating_sub(1));
                old.tile(within(was.x, old.columns()), within(was.y, old.rows.len())).unwrap_or_default()
            }));
        });
    }

    /// Turns all that is on the table until that edge is the north one. The sun and the weather keep their bearings.
    pub fn make_north(&mut self, edge: Edge) {
        self.act("Set north", |draft| (0..(4 - edge as usize) % 4).for_each(|_| draft.turn_clockwise()));
    }

    fn turn_clockwise(&mut self) {
        let old = self.blueprint.board.clone();
        self.carry_all(|pose| Pose {
            at: Point::new(old.size().y - pose.at.y, pose.at.x),
            turn: pose.turn.turned(90.0),
            ..pose
        });
        let rows = old.rows.len();
        let tile = |column: usize, row| old.tile(row, rows - 1 - column).unwrap_or_default();
        self.retile(Layout::of_tiles(old.tile, rows, old.columns(), tile));
        let next = |edge: &mut Edge| *edge = Edge::ALL[(*edge as usize + 1) % 4];
        match &mut self.blueprint.deployment {
            Deployment::Edges(edge) => next(edge),
            Deployment::Corners(corner) => *corner = Corner::ALL[(*corner as usize + 1) % 4],
            Deployment::Zones(first, second) => first.edge.iter_mut().chain(&mut second.edge).for_each(next),
        }
    }

    /// A rule that the world brings is switched off by name, and any other by leaving it out.
    pub fn switch_rule(&mut self, rule: &Rule, on: bool, book: &Rulebook) {
        self.change("Change the rules", |blueprint| {
            let is_rival = |name: &String| book.get(&Id::new(name)).is_some_and(|file| rule.displaces(&file.rule));
            blueprint.rules.retain(|name| Id::new(name) != rule.id && !(on && is_rival(name)));
            blueprint.without.retain(|name| Id::new(name) != rule.id);
            let house_rules = book.0.iter().filter_map(|file| Some(file.source.as_ref()?.name.clone())).collect();
            let conditions = blueprint.conditions(&Options { house_rules, ..Options::default() });
            if conditions.is_ok_and(|now| now.rules.iter().any(|file| file.rule.id == rule.id)) != on {
                if on { &mut blueprint.rules } else { &mut blueprint.without }.push(rule.id.to_string());
            }
        });
    }

    /// The table stays. Its forces and mission give way to that game's, and so do rules that it cannot play.
    pub fn play_as(&mut self, ruleset: RulesetId, book: &Rulebook) {
        if ruleset == self.blueprint.ruleset {
            return;
        }
        self.change("Change the game", |blueprint| {
            let Blueprint { mission, sides, .. } = Blueprint::new("", ruleset, Layout::new(Inches(1.0), 0, 0));
            (blueprint.ruleset, blueprint.mission, blueprint.sides) = (ruleset, mission, sides);
            blueprint.catalogs.clear();
            blueprint.rules.retain(|name| book.get(&Id::new(name)).is_none_or(|file| file.rule.suits(ruleset)));
            blueprint.board.scenery.iter_mut().for_each(|piece| *piece = piece.clone().usual_in(ruleset));
        });
    }
}
