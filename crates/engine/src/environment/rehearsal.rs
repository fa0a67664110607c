//! A hazard running on dice that are not the game's, with markers of its own.

use super::{Face, Filter, Host, Marker, MarkerId, Rule, Swath};
use crate::board::{Board, Ground};
use crate::dice::{Dice, Expression, Outcomes};
use crate::game::Table;
use crate::geometry::{Bearing, Circle, Edge, Footprint, Point};

/// Takes one of several branches: each in turn, or one at random.
pub(super) trait Chance {
    fn branch(&mut self, chances: &dyn Fn() -> Vec<f64>) -> usize;

    fn one_of(&mut self, count: usize) -> usize {
        self.branch(&|| vec![1.0 / count as f64; count])
    }
}

impl Chance for Outcomes {
    fn branch(&mut self, chances: &dyn Fn() -> Vec<f64>) -> usize {
        self.take_branch(chances)
    }
}

impl Chance for Dice {
    fn branch(&mut self, chances: &dyn Fn() -> Vec<f64>) -> usize {
        const GRAIN: usize = 1 << 30;
        let (chances, mut left) = (chances(), self.draw(GRAIN) as f64 / GRAIN as f64);
        let taken = chances.iter().position(|chance| {
            left -= chance;
            left < 0.0
        });
        taken.unwrap_or(chances.len() - 1)
    }

    fn one_of(&mut self, count: usize) -> usize {
        self.draw(count)
    }
}

pub(super) struct Rehearsal<'a> {
    table: &'a Table,
    rule: &'a Rule,
    edge: Option<Edge>,
    chance: &'a mut dyn Chance,
    pub markers: Vec<Marker>,
    pub struck: Vec<Swath>,
    pub moves: Vec<[Point; 2]>,
}

impl<'a> Rehearsal<'a> {
    pub fn new(table: &'a Table, rule: &'a Rule, chance: &'a mut dyn Chance) -> Self {
        let markers = table.markers_of(&rule.id).cloned().collect();
        Self { table, rule, edge: table.edge_of(&rule.id), chance, markers, struck: Vec::new(), moves: Vec::new() }
    }
}

impl Host for Rehearsal<'_> {
    fn board(&self) -> &Board {
        self.table.board()
    }

    fn markers(&self) -> Vec<Marker> {
        self.markers.clone()
    }

    fn prey(&mut self, who: &[Filter], _: Option<&Marker>) -> Vec<Circle> {
        self.table.bases_matching(self.rule, who)
    }

    fn edge(&self) -> Option<Edge> {
        self.edge
    }

    fn choose_edge(&mut self, edge: Edge) {
        self.edge = Some(edge);
    }

    fn d6(&mut self, _: &'static str) -> u8 {
        1 + self.chance.one_of(6) as u8
    }

    fn passes(&mut self, _: &'static str, need: Face) -> bool {
        let fails = f64::from(need.0 - 1) / 6.0;
        self.chance.branch(&|| vec![fails, 1.0 - fails]) == 1
    }

    fn amount(&mut self, _: &'static str, amount: &Expression) -> f64 {
        amount.of_pips(if amount.dice() == 0 {
            0
        } else {
            self.chance.branch(&|| amount.pip_chances()) + usize::from(amount.dice())
        })
    }

    fn bearing(&mut self) -> Bearing {
        Bearing::new(self.chance.one_of(Dice::BEARINGS) as f64)
    }

    fn draw_tile(&mut self, among: usize) -> usize {
        self.chance.one_of(among)
    }

    fn place(&mut self, at: Point, heading: Bearing) -> MarkerId {
        let id = MarkerId(self.markers.iter().map(|marker| marker.id.0.saturating_add(1)).max().unwrap_or(0));
        self.markers.push(Marker::new(id, self.rule.id.clone(), at, heading));
        id
    }

    fn shift(&mut self, id: MarkerId, to: Point) {
        let moved = self.markers.iter_mut().filter(|marker| marker.id == id);
        self.moves.extend(moved.map(|marker| [std::mem::replace(&mut marker.at, to), to]));
    }

    fn resize(&mut self, id: MarkerId, growth: f64) {
        self.markers.iter_mut().filter(|marker| marker.id == id).for_each(|marker| marker.growth = growth);
    }

    fn widen(&mut self, id: MarkerId, flanks: [f64; 2]) {
        self.markers.iter_mut().filter(|marker| marker.id == id).for_each(|marker| marker.flanks = flanks);
    }

    fn scar(&mut self, id: MarkerId) {
        self.markers.iter_mut().filter(|marker| marker.id == id).for_each(|marker| marker.scar = true);
    }

    fn remove(&mut self, id: MarkerId, _: Point) {
        self.markers.retain(|marker| marker.id != id);
    }

    fn touch(&mut self, swaths: Vec<(MarkerId, Swath)>) {
        self.struck.extend(swaths.into_iter().map(|(_, swath)| swath));
    }

    fn transform(&mut self, tiles: Vec<Point>, ground: Ground) {
        let half = Point::new(0.5, 0.5) * self.board().tile_size();
        let by_centre = self.table.stage.ground_rules(ground).all(|(_, rule)| rule.by == super::Contact::Centre);
        self.struck.extend(tiles.into_iter().map(|centre| Swath {
            footprint: Footprint::Oblong { centre, half, axis: Point::new(1.0, 0.0) },
            step: Point::default(),
            heading: Bearing::default(),
            by_centre,
        }));
    }
}
