//! Where hazards will strike before units next act, found by running them on dice that are not the game's.

use super::{Face, Host, Marker, MarkerId, Rule, Stroke, When};
use crate::dice::{Dice, Expression};
use crate::geometry::{Bearing, Circle, Edge, Point};

#[derive(Clone, Debug, Default)]
pub struct Forecast {
    pub prospects: Vec<Prospect>,
}

/// The sampled futures of one hazard.
#[derive(Clone, Debug)]
pub struct Prospect {
    /// Its index among the rules in force.
    pub rule: usize,
    /// The ground touched in each distinct future, with that future's chance.
    futures: Vec<(Vec<Stroke>, f64)>,
}

impl Prospect {
    /// `None` for a rule with no hazard.
    pub fn sample(index: usize, rule: &Rule, now: &Rehearsal, phases: &[When], samples: u32) -> Option<Self> {
        let hazard = rule.hazard.as_ref()?;
        let mut futures: Vec<(Vec<Stroke>, f64)> = Vec::new();
        let mut dice = Dice::new(0, &[]);
        for _ in 0..samples {
            let mut future = Future { rule, now: now.clone(), dice: &mut dice, strokes: Vec::new() };
            for phase in phases {
                hazard.run(*phase, &mut future);
            }
            let share = 1.0 / f64::from(samples);
            // Futures that can repeat are few, so only the latest are worth comparing.
            match futures.iter_mut().rev().take(12).find(|(strokes, _)| *strokes == future.strokes) {
                Some((_, chance)) => *chance += share,
                None => futures.push((future.strokes, share)),
            }
        }
        Some(Self { rule: index, futures })
    }

    /// The chance that any of the bases is touched.
    pub fn chance(&self, bases: &[Circle]) -> f64 {
        let touched = |strokes: &[Stroke]| strokes.iter().any(|stroke| bases.iter().any(|base| stroke.touches(*base)));
        self.futures.iter().filter(|(strokes, _)| touched(strokes)).map(|(_, chance)| chance).sum()
    }

    /// The ground that is struck however the dice fall.
    pub fn certain(&self) -> impl Iterator<Item = &Stroke> {
        let first = self.futures.first().into_iter().flat_map(|(strokes, _)| strokes);
        first.filter(|stroke| self.futures.iter().all(|(strokes, _)| strokes.contains(stroke)))
    }
}

/// What a hazard has on the table.
#[derive(Clone, Debug)]
pub struct Rehearsal {
    pub table_size: Point,
    pub markers: Vec<Marker>,
    pub edge: Option<Edge>,
}

struct Future<'a> {
    rule: &'a Rule,
    now: Rehearsal,
    dice: &'a mut Dice,
    strokes: Vec<Stroke>,
}

impl Host for Future<'_> {
    fn table_size(&self) -> Point {
        self.now.table_size
    }

    fn markers(&self) -> Vec<Marker> {
        self.now.markers.clone()
    }

    fn edge(&self) -> Option<Edge> {
        self.now.edge
    }

    fn choose_edge(&mut self, edge: Edge) {
        self.now.edge = Some(edge);
    }

    fn d6(&mut self, _: &'static str, _: Option<Face>) -> u8 {
        self.dice.d6()
    }

    fn amount(&mut self, _: &'static str, amount: &Expression) -> f64 {
        amount.total(&(0..amount.dice()).map(|_| self.dice.d6()).collect::<Vec<_>>())
    }

    fn bearing(&mut self) -> Bearing {
        self.dice.bearing()
    }

    fn place(&mut self, at: Point, heading: Bearing) -> MarkerId {
        let id = MarkerId(self.now.markers.iter().map(|marker| marker.id.0.saturating_add(1)).max().unwrap_or(0));
        self.now.markers.push(Marker { id, rule: self.rule.id.clone(), at, heading });
        id
    }

    fn shift(&mut self, id: MarkerId, to: Point) {
        self.now.markers.iter_mut().filter(|marker| marker.id == id).for_each(|marker| marker.at = to);
    }

    fn remove(&mut self, id: MarkerId, _: Point) {
        self.now.markers.retain(|marker| marker.id != id);
    }

    fn touch(&mut self, strokes: Vec<Stroke>) {
        self.strokes.extend(strokes);
    }
}
