//! Where hazards will strike before units next act, found by running them on dice that are not the game's.

use super::{Face, Filter, Host, Marker, MarkerId, Rule, Swath, When};
use crate::board::{Board, Ground};
use crate::dice::{Dice, Expression, Outcomes};
use crate::figure::percent;
use crate::game::Table;
use crate::geometry::{Bearing, Circle, Edge, Footprint, Point};

/// A hazard with no more futures than this, or than the samples asked for, is forecast exactly.
const ALWAYS_EXACT: u32 = 600;
/// The most swaths kept for one hazard, however busy its rule.
const MOST_SWATHS: usize = 40_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Forecast {
    pub prospects: Vec<Prospect>,
}

/// The futures of one hazard.
#[derive(Clone, Debug, PartialEq)]
pub struct Prospect {
    /// Its index among the rules in force.
    pub rule: usize,
    /// Every future was counted, and not a sample of them.
    pub exact: bool,
    futures: Vec<(Future, f64)>,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Future {
    /// The ground that it strikes or changes.
    struck: Vec<Swath>,
    /// Where its markers then stand.
    markers: Vec<Swath>,
    /// Where each move of a marker starts and ends.
    moves: Vec<[Point; 2]>,
}

impl Table {
    /// What the hazards may do between this round's activations and the next's.
    pub fn forecast(&self, samples: u32) -> Forecast {
        Forecast { prospects: (0..self.stage.rules.len()).filter_map(|rule| self.prospect(rule, samples)).collect() }
    }

    /// None for a rule with no hazard, and once the game is over.
    pub fn prospect(&self, index: usize, samples: u32) -> Option<Prospect> {
        let rule = self.stage.rules.get(index).filter(|_| self.outcome.is_none())?;
        let hazard = rule.hazard.as_ref()?;
        let ending = (self.round > 0).then_some((When::EndOfRound, self.round));
        let starting = (self.round < self.stage.mission.rounds).then_some((When::StartOfRound, self.round + 1));
        let kept = std::cell::Cell::new(0);
        let rehearse = |chance: &mut dyn Chance| {
            let markers = self.markers_of(&rule.id).cloned().collect();
            let mut host = Rehearsal {
                table: self,
                rule,
                markers,
                edge: self.edge_of(&rule.id),
                chance,
                struck: Vec::new(),
                moves: Vec::new(),
            };
            ending.into_iter().chain(starting).for_each(|(when, round)| rule.run(when, round, &mut host));
            let markers: Vec<Swath> = host.markers.iter().map(|marker| hazard.swath(marker, self.board())).collect();
            kept.set(kept.get() + host.struck.len() + markers.len());
            Future { struck: host.struck, markers, moves: host.moves }
        };
        // One that hunts is forecast again for every place that a unit might go, and so must be quick.
        let most = if hazard.hunts() { samples } else { samples.max(ALWAYS_EXACT) } as usize;
        let counted =
            Outcomes::while_few(|count| count < most && kept.get() < MOST_SWATHS, |outcomes| rehearse(outcomes));
        let exact = counted.is_some();
        let futures = counted.unwrap_or_else(|| {
            let mut dice = Dice::new(0, &[]);
            kept.set(0);
            let sampled: Vec<Future> =
                (0..samples.max(1)).take_while(|_| kept.get() < MOST_SWATHS).map(|_| rehearse(&mut dice)).collect();
            let share = 1.0 / sampled.len() as f64;
            sampled.into_iter().map(|future| (future, share)).collect()
        });
        Some(Prospect { rule: index, exact, futures: merged(futures) })
    }
}

fn merged(futures: Vec<(Future, f64)>) -> Vec<(Future, f64)> {
    let mut distinct: Vec<(Future, f64)> = Vec::new();
    for (future, share) in futures {
        // Futures that can repeat are few, so only the latest are worth comparing.
        match distinct.iter_mut().rev().take(12).find(|(known, _)| *known == future) {
            Some((_, chance)) => *chance += share,
            None => distinct.push((future, share)),
        }
    }
    distinct
}

impl Prospect {
    /// The chance that any of the bases is struck.
    pub fn chance(&self, bases: &[Circle]) -> f64 {
        self.share(|future| &future.struck, bases)
    }

    /// The chance that any of the bases is under a marker when units next act.
    pub fn chance_inside(&self, bases: &[Circle]) -> f64 {
        self.share(|future| &future.markers, bases)
    }

    /// One of its chances in words: "25%", or "about 25%" if it comes from a sample.
    pub fn likelihood(&self, chance: f64) -> String {
        format!("{}{}", if self.exact { "" } else { "about " }, percent(chance))
    }

    fn share(&self, part: fn(&Future) -> &[Swath], bases: &[Circle]) -> f64 {
        let touched = |future: &Future| part(future).iter().any(|swath| bases.iter().any(|base| swath.touches(*base)));
        self.futures.iter().filter(|(future, _)| touched(future)).fold(0.0, |sum, (_, chance)| sum + chance)
    }

    /// The ground that is struck however the dice fall.
    pub fn certain(&self) -> impl Iterator<Item = &Swath> {
        self.in_every_future(|future| &future.struck)
    }

    /// Where markers will stand however the dice fall.
    pub fn certain_markers(&self) -> impl Iterator<Item = &Swath> {
        self.in_every_future(|future| &future.markers)
    }

    /// Where each move that markers will make, however the dice fall, starts and ends.
    pub fn certain_moves(&self) -> impl Iterator<Item = &[Point; 2]> {
        self.in_every_future(|future| &future.moves)
    }

    fn in_every_future<T: PartialEq + 'static>(&self, part: fn(&Future) -> &[T]) -> impl Iterator<Item = &T> {
        let first = self.futures.first().into_iter().flat_map(move |(future, _)| part(future));
        first.filter(move |item| self.futures[1..].iter().all(|(future, _)| part(future).contains(item)))
    }

    /// The chance that each point of a grid is struck, row by row, from the north-west corner and `cell` apart.
    /// For a hazard that strikes nothing, it is the chance of being under a marker.
    pub fn field(&self, (wide, deep): (usize, usize), cell: f64) -> Vec<f32> {
        let strikes = self.futures.iter().any(|(future, _)| !future.struck.is_empty());
        let (mut chances, mut counted) = (vec![0.0; wide * deep], vec![usize::MAX; wide * deep]);
        for (index, (future, chance)) in self.futures.iter().enumerate() {
            for swath in if strikes { &future.struck } else { &future.markers } {
                let bounds = swath.bounds();
                let span = |least: f64, most: f64, count: usize| {
                    (least / cell).ceil() as usize..((most / cell + 1.0) as usize).min(count)
                };
                for row in span(bounds.least.y, bounds.most.y, deep) {
                    for column in span(bounds.least.x, bounds.most.x, wide) {
                        let (place, point) = (row * wide + column, Point::new(column as f64, row as f64) * cell);
                        if counted[place] != index && swath.touches(Circle::new(point, 0.0)) {
                            counted[place] = index;
                            chances[place] += *chance as f32;
                        }
                    }
                }
            }
        }
        chances
    }
}

/// Takes one of several branches: each in turn, or one at random.
trait Chance {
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

struct Rehearsal<'a> {
    table: &'a Table,
    rule: &'a Rule,
    markers: Vec<Marker>,
    edge: Option<Edge>,
    chance: &'a mut dyn Chance,
    struck: Vec<Swath>,
    moves: Vec<[Point; 2]>,
}

impl Host for Rehearsal<'_> {
    fn board(&self) -> &Board {
        self.table.board()
    }

    fn markers(&self) -> Vec<Marker> {
        self.markers.clone()
    }

    fn prey(&self, who: &[Filter]) -> Vec<Circle> {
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
        self.markers.push(Marker { id, rule: self.rule.id.clone(), at, heading, growth: 0.0 });
        id
    }

    fn shift(&mut self, id: MarkerId, to: Point) {
        let moved = self.markers.iter_mut().filter(|marker| marker.id == id);
        self.moves.extend(moved.map(|marker| [std::mem::replace(&mut marker.at, to), to]));
    }

    fn resize(&mut self, id: MarkerId, growth: f64) {
        self.markers.iter_mut().filter(|marker| marker.id == id).for_each(|marker| marker.growth = growth);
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
