//! The part of a game's state that anyone looking at the table can see.

use super::{BySide, Event, Miniature, Objective, Record, Side, Stage};
use crate::board::Board;
use crate::environment::{Marker, Rehearsal};
use crate::geometry::{Bearing, Circle, Edge, Inches, Point};
use crate::id::Id;
use serde::{Deserialize, Serialize};
use std::{fmt, sync::Arc};

pub const MOST_MODELS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct UnitId(pub usize);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Health {
    pub armor: u8,
    pub structure: u8,
}

impl Health {
    pub fn total(self) -> u32 {
        u32::from(self.armor) + u32::from(self.structure)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Model {
    pub at: Point,
    pub health: Health,
    pub fate: Option<super::Fate>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    Activated,
    Redline,
    Stagger,
}

impl Status {
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Activated => "Has acted this round, and cannot Return Fire.",
            Self::Redline => "No Overdrive, Return Fire or Draining weapons. A second marker is 1 Structure damage.",
            Self::Stagger => "-1 defence against the next attack. If it activates first: one order, and not Move.",
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Activated => "Activated",
            Self::Redline => "Redlined",
            Self::Stagger => "Staggered",
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Piece {
    pub deployed: bool,
    pub facing: Bearing,
    pub models: Vec<Model>,
    pub statuses: Vec<Status>,
}

impl Piece {
    /// The surviving models with their indices. The first is the leader.
    pub fn standing(&self) -> impl Iterator<Item = (usize, &Model)> + Clone {
        self.models.iter().enumerate().filter(|(_, model)| model.fate.is_none())
    }

    pub fn alive(&self) -> bool {
        self.standing().next().is_some()
    }

    pub fn in_play(&self) -> bool {
        self.deployed && self.alive()
    }

    /// Where its leader is, or where it was lost.
    pub fn at(&self) -> Point {
        self.standing().next().map_or(self.models[0].at, |(_, model)| model.at)
    }

    pub fn has(&self, status: Status) -> bool {
        self.statuses.contains(&status)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Outcome {
    pub winner: Option<Side>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Table {
    pub stage: Arc<Stage>,
    pub pieces: Vec<Piece>,
    pub markers: Vec<Marker>,
    pub markers_placed: u32,
    /// The edge that each hazard has rolled.
    pub edges: Vec<(Id, Edge)>,
    /// 0 during deployment.
    pub round: u8,
    pub turn: Side,
    pub score: BySide<u32>,
    pub orders: u32,
    pub outcome: Option<Outcome>,
}

impl Table {
    pub fn new(stage: Arc<Stage>) -> Self {
        Self {
            pieces: stage.cast.iter().map(|miniature| miniature.opening.clone()).collect(),
            stage,
            markers: Vec::new(),
            markers_placed: 0,
            edges: Vec::new(),
            round: 0,
            turn: Side::First,
            score: BySide::default(),
            orders: 0,
            outcome: None,
        }
    }

    pub fn board(&self) -> &Board {
        &self.stage.board
    }

    pub fn units(&self) -> impl Iterator<Item = UnitId> + Clone + use<> {
        (0..self.pieces.len()).map(UnitId)
    }

    pub fn piece(&self, unit: UnitId) -> &Piece {
        &self.pieces[unit.0]
    }

    pub fn miniature(&self, unit: UnitId) -> &Miniature {
        &self.stage.cast[unit.0]
    }

    pub fn name(&self, unit: UnitId) -> &str {
        &self.miniature(unit).name
    }

    pub fn side(&self, unit: UnitId) -> Side {
        self.miniature(unit).side
    }

    pub fn force(&self, side: Side) -> impl Iterator<Item = UnitId> + Clone + use<'_> {
        self.units().filter(move |unit| self.side(*unit) == side)
    }

    pub fn in_play(&self) -> impl Iterator<Item = UnitId> + Clone + use<'_> {
        self.units().filter(|unit| self.piece(*unit).in_play())
    }

    pub fn enemies(&self, unit: UnitId) -> impl Iterator<Item = UnitId> + Clone + use<'_> {
        self.in_play().filter(move |other| self.side(*other) != self.side(unit))
    }

    /// The base of each surviving model, with its index.
    pub fn bases(&self, unit: UnitId) -> impl Iterator<Item = (usize, Circle)> + Clone + use<'_> {
        let radius = self.miniature(unit).radius.0;
        self.piece(unit).standing().map(move |(index, model)| (index, Circle::new(model.at, radius)))
    }

    /// Flat, between the nearest points of bases.
    pub fn distance(&self, one: UnitId, other: UnitId) -> Inches {
        let gaps = self.bases(one).flat_map(|(_, a)| self.bases(other).map(move |(_, b)| a.gap(b).0));
        Inches(gaps.fold(f64::INFINITY, f64::min))
    }

    /// The tons that a unit has near enough to an objective to count.
    pub fn claim(&self, unit: UnitId, objective: &Objective) -> f64 {
        let near = |base: &Circle| base.gap(Circle::new(objective.at, 0.0)).within(self.stage.mission.holding_distance);
        self.bases(unit).filter(|(_, base)| near(base)).count() as f64 * self.miniature(unit).tons
    }

    pub fn claims(&self, objective: &Objective) -> BySide<f64> {
        let mut claims = BySide::both(0.0);
        for unit in self.in_play() {
            claims[self.side(unit)] += self.claim(unit, objective);
        }
        claims
    }

    /// The tons that each side has cost the other.
    pub fn tons_destroyed(&self) -> BySide<f64> {
        let mut tons = BySide::both(0.0);
        for unit in self.units() {
            let lost = self.piece(unit).models.iter().filter(|model| model.fate.is_some()).count();
            tons[self.side(unit).other()] += lost as f64 * self.miniature(unit).tons;
        }
        tons
    }

    pub fn wiped_out(&self, side: Side) -> bool {
        !self.force(side).any(|unit| self.piece(unit).alive())
    }

    /// The markers that no unit may move into.
    pub fn impassable(&self) -> impl Iterator<Item = (&Marker, Circle)> {
        self.markers.iter().filter_map(|marker| {
            let hazard = self.stage.hazard(&marker.rule).filter(|hazard| hazard.impassable)?;
            Some((marker, Circle::new(marker.at, hazard.radius())))
        })
    }

    pub(super) fn rehearsal(&self, rule: &Id) -> Rehearsal {
        Rehearsal {
            table_size: self.board().size(),
            markers: self.markers.iter().filter(|marker| marker.rule == *rule).cloned().collect(),
            edge: self.edges.iter().find(|(id, _)| id == rule).map(|(_, edge)| *edge),
        }
    }

    pub(crate) fn apply(&mut self, Record { event, rule, .. }: &Record) {
        match *event {
            Event::RoundBegan { round } => self.round = round,
            Event::TurnPassed { to } => self.turn = to,
            Event::OrderTaken { .. } => self.orders = self.orders.saturating_add(1),
            Event::Moved { unit, ref tracks, facing, .. } => {
                let piece = &mut self.pieces[unit.0];
                (piece.deployed, piece.facing) = (true, facing);
                for track in tracks {
                    piece.models[track.model].at = track.end();
                }
            }
            Event::Turned { unit, facing } => self.pieces[unit.0].facing = facing,
            Event::Damaged { unit, model, left, .. } => self.pieces[unit.0].models[model].health = left,
            Event::Destroyed { unit, model, fate } => self.pieces[unit.0].models[model].fate = Some(fate),
            Event::Marked { unit, status } => self.pieces[unit.0].statuses.push(status),
            Event::Unmarked { unit, status } => self.pieces[unit.0].statuses.retain(|held| *held != status),
            Event::EdgeChosen { edge } => self.edges.extend(rule.clone().map(|rule| (rule, edge))),
            Event::HazardPlaced { marker: id, at, heading } => {
                self.markers_placed = self.markers_placed.saturating_add(1);
                self.markers.extend(rule.clone().map(|rule| Marker { id, rule, at, heading }));
            }
            Event::HazardMoved { marker: id, at } => {
                self.markers.iter_mut().filter(|marker| marker.id == id).for_each(|marker| marker.at = at);
            }
            Event::HazardRemoved { marker: id, .. } => self.markers.retain(|marker| marker.id != id),
            Event::Scored { side, .. } => self.score[side] = self.score[side].saturating_add(1),
            Event::GameOver { winner, .. } => self.outcome = Some(Outcome { winner }),
            _ => {}
        }
    }
}
