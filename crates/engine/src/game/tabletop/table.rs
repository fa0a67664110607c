//! The part of a game's state that anyone looking at the table can see.

use crate::board::Board;
use crate::environment::Marker;
use crate::game::{
    Affliction, Badge, Berth, BySide, Lasting, Link, Miniature, Objective, Piece, Prize, Side, Stage, Status, Token,
    TokenId, UnitId, Wear,
};
use crate::geometry::{Circle, Edge, Inches, Point};
use crate::id::Id;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Outcome {
    pub winner: Option<Side>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Table {
    pub stage: Arc<Stage>,
    /// The stage as the game began, once something has changed it.
    pub(crate) first_stage: Option<Arc<Stage>>,
    pub pieces: Vec<Piece>,
    /// How each of the stage's objectives stands.
    pub prizes: Vec<Prize>,
    /// Of each piece of scenery.
    pub wear: Vec<Wear>,
    pub links: Vec<Link>,
    pub afflictions: Vec<Affliction>,
    pub tokens: Vec<Token>,
    pub tokens_placed: u32,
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
            prizes: stage.objectives.iter().map(|objective| Prize::at_start(objective, &stage.mission)).collect(),
            wear: vec![Wear::default(); stage.board.scenery().len()],
            stage,
            first_stage: None,
            links: Vec::new(),
            afflictions: Vec::new(),
            tokens: Vec::new(),
            tokens_placed: 0,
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

    pub fn first_stage(&self) -> &Arc<Stage> {
        self.first_stage.as_ref().unwrap_or(&self.stage)
    }

    /// How many rounds are to come after this one.
    pub fn rounds_after(&self) -> u8 {
        self.stage.mission.rounds.saturating_sub(self.round)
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

    /// The units of its side that are on the table, itself included.
    pub fn friends(&self, unit: UnitId) -> impl Iterator<Item = UnitId> + Clone + use<'_> {
        self.in_play().filter(move |other| self.side(*other) == self.side(unit))
    }

    /// Whether it is in the air.
    pub fn flies(&self, unit: UnitId) -> bool {
        self.miniature(unit).flying && !self.piece(unit).has(Status::Landed)
    }

    /// The units inside a piece of scenery.
    pub fn garrison(&self, building: usize) -> impl Iterator<Item = UnitId> + Clone + use<'_> {
        self.in_play().filter(move |unit| self.piece(*unit).post.is_some_and(|post| post.building == building))
    }

    /// Where an objective is now: with the unit that carries it, or where it lies.
    pub fn place_of(&self, objective: usize) -> Point {
        let prize = &self.prizes[objective];
        prize.holder.filter(|_| self.stage.mission.has_cargo()).map_or(prize.at, |unit| self.whereabouts(unit))
    }

    /// The side that holds an objective, or else has most near one that is not to be carried.
    pub fn side_holding(&self, objective: usize) -> Option<Side> {
        let nearest = || self.claims(&self.stage.objectives[objective]).leader();
        let holder = self.prizes[objective].holder.map(|unit| self.side(unit));
        if self.stage.mission.has_cargo() { holder } else { holder.or_else(nearest) }
    }

    /// Auxiliary squads count as one battlegroup.
    pub fn in_one_group(&self, one: UnitId, other: UnitId) -> bool {
        let (one, other) = (self.miniature(one), self.miniature(other));
        one.side == other.side && one.group == other.group
    }

    /// The unit that it is riding in.
    pub fn carrier(&self, unit: UnitId) -> Option<UnitId> {
        match self.piece(unit).berth {
            Berth::Aboard(carrier) if !self.piece(unit).deployed => Some(carrier),
            _ => None,
        }
    }

    pub fn passengers(&self, carrier: UnitId) -> impl Iterator<Item = UnitId> + use<'_> {
        self.units().filter(move |unit| self.carrier(*unit) == Some(carrier) && self.piece(*unit).alive())
    }

    pub fn token(&self, id: TokenId) -> Option<&Token> {
        self.tokens.iter().find(|token| token.id == id)
    }

    /// Its statuses, and the links and rules that hold it, less Activated.
    pub fn badges(&self, unit: UnitId) -> Vec<Badge> {
        let statuses = self.piece(unit).statuses.iter().filter(|status| **status != Status::Activated);
        let statuses = statuses.map(|status| Badge {
            name: status.to_string(),
            meaning: status.meaning(self.stage.ruleset).into(),
            harmful: status.is_harmful(),
        });
        let links = self.links.iter().filter(|link| link.to == unit).map(|link| {
            let (name, meaning) = link.kind.words();
            Badge { name: format!("{name} by {}", self.name(link.from)), meaning: meaning.into(), harmful: true }
        });
        let held = self.afflictions.iter().filter(|held| held.unit == unit && held.lasting == Lasting::Rule);
        let rules = held.filter_map(|held| self.stage.rule(&held.rule));
        let rules = rules.map(|rule| Badge {
            name: rule.name.clone(),
            meaning: rule.summary_in(self.stage.ruleset),
            harmful: true,
        });
        statuses.chain(links).chain(rules).collect()
    }

    pub fn base(&self, unit: UnitId, model: usize) -> Circle {
        Circle::new(self.piece(unit).models[model].at, self.miniature(unit).radius.0)
    }

    /// The tons of its surviving models.
    pub fn cost(&self, unit: UnitId) -> f64 {
        self.piece(unit).standing().fold(0.0, |tons, (model, _)| tons + self.miniature(unit).figurines[model].cost)
    }

    /// From a base to the nearest of a unit's.
    pub fn gap(&self, base: Circle, unit: UnitId) -> Inches {
        Inches(self.bases(unit).map(|(_, other)| base.gap(other).0).fold(f64::INFINITY, f64::min))
    }

    /// The base of each surviving model, with its index.
    pub fn bases(&self, unit: UnitId) -> impl Iterator<Item = (usize, Circle)> + Clone + use<'_> {
        let radius = self.miniature(unit).radius.0;
        self.piece(unit).standing().map(move |(index, model)| (index, Circle::new(model.at, radius)))
    }

    /// The model whose figures stand for the unit's: the first that survives, or else the first.
    pub fn leader(&self, unit: UnitId) -> usize {
        self.bases(unit).next().map_or(0, |(model, _)| model)
    }

    /// Flat, between the nearest points of bases.
    pub fn distance(&self, one: UnitId, other: UnitId) -> Inches {
        Inches(self.bases(one).map(|(_, base)| self.gap(base, other).0).fold(f64::INFINITY, f64::min))
    }

    /// The tons that a unit has near enough to an objective to count.
    pub fn claim(&self, unit: UnitId, objective: &Objective) -> f64 {
        let counted = self.bases(unit).filter(|(_, base)| objective.holds(*base));
        counted.fold(0.0, |tons, (model, _)| tons + self.miniature(unit).figurines[model].cost)
    }

    pub fn claims(&self, objective: &Objective) -> BySide<f64> {
        let mut claims = BySide::both(0.0);
        for unit in self.in_play() {
            claims[self.side(unit)] += self.claim(unit, objective);
        }
        whole(claims)
    }

    /// The tons that each side has cost the other.
    pub fn cost_destroyed(&self) -> BySide<f64> {
        let mut tons = BySide::both(0.0);
        for unit in self.units() {
            let Miniature { opening, figurines, .. } = self.miniature(unit);
            let fielded: f64 = opening.standing().map(|(model, _)| figurines[model].cost).sum();
            tons[self.side(unit).other()] += fielded - self.cost(unit);
        }
        whole(tons)
    }

    pub fn wiped_out(&self, side: Side) -> bool {
        !self.force(side).any(|unit| self.piece(unit).alive() && self.piece(unit).berth != Berth::OffTable)
    }

    /// Whether a side has nothing left, which ends the game.
    pub fn is_rout(&self) -> bool {
        Side::BOTH.into_iter().any(|side| self.wiped_out(side))
    }

    pub(crate) fn waits_to_deploy(&self, unit: UnitId) -> bool {
        let piece = self.piece(unit);
        !piece.deployed && piece.alive() && piece.berth == Berth::Table
    }

    /// The markers that no unit may move into.
    pub fn impassable(&self) -> impl Iterator<Item = (&Marker, Circle)> {
        self.markers.iter().filter_map(|marker| {
            let rule = self.stage.rule(&marker.rule).filter(|rule| rule.holds_in(self.round))?;
            let hazard = rule.hazard.as_ref().filter(|hazard| hazard.impassable && !marker.scar)?;
            Some((marker, Circle::new(marker.at, hazard.reach(marker, self.board()))))
        })
    }
}

/// Thirds of a ton must add up to whole ones, or a tie could be missed.
fn whole(tons: BySide<f64>) -> BySide<f64> {
    BySide(tons.0.map(|tons| (tons * 1e6).round() / 1e6))
}
