//! The part of a game's state that anyone looking at the table can see.

use super::{
    Affliction, Badge, Berth, BySide, Event, Lasting, Link, Miniature, Objective, Post, Prize, Record, Scoring, Side,
    Stage, Status, Token, TokenId, Wear,
};
use crate::board::Board;
use crate::environment::Marker;
use crate::geometry::{Bearing, Circle, Edge, Inches, Point};
use crate::id::Id;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

pub const MOST_MODELS: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct UnitId(pub usize);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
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
    /// For a passenger, which of its carrier's models it rides in.
    pub seat: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Piece {
    pub deployed: bool,
    pub berth: Berth,
    pub post: Option<Post>,
    pub facing: Bearing,
    pub models: Vec<Model>,
    pub statuses: Vec<Status>,
}

impl Piece {
    /// Not yet on the table, with a model of each health.
    pub fn waiting(berth: Berth, healths: impl IntoIterator<Item = Health>) -> Self {
        let models = healths.into_iter().map(|health| Model { at: Point::default(), health, fate: None, seat: 0 });
        Self {
            deployed: false,
            berth,
            post: None,
            facing: Bearing::default(),
            models: models.collect(),
            statuses: Vec::new(),
        }
    }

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
    /// The stage as the game began, once something has changed it.
    pub(super) first_stage: Option<Arc<Stage>>,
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

    fn restage(&mut self) -> &mut Stage {
        self.first_stage.get_or_insert_with(|| self.stage.clone());
        Arc::make_mut(&mut self.stage)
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
            tons[self.side(unit).other()] += self.miniature(unit).cost() - self.cost(unit);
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

    fn set_fate(&mut self, unit: UnitId, model: usize, fate: Option<super::Fate>) {
        let scorer = self.side(unit).other();
        let before = self.cost_destroyed()[scorer] as i64;
        self.pieces[unit.0].models[model].fate = fate;
        if self.stage.mission.scoring == Scoring::Attrition {
            let change = self.cost_destroyed()[scorer] as i64 - before;
            self.score[scorer] = self.score[scorer].saturating_add_signed(change as i32);
        }
    }

    pub(crate) fn apply(&mut self, Record { event, rule, .. }: &Record) {
        match *event {
            Event::RoundBegan { round } => self.round = round,
            Event::TurnPassed { to } => self.turn = to,
            Event::OrderTaken { .. } => self.orders = self.orders.saturating_add(1),
            Event::Moved { unit, ref tracks, facing, .. } => {
                let piece = &mut self.pieces[unit.0];
                (piece.deployed, piece.post, piece.facing) = (true, None, facing);
                for track in tracks {
                    piece.models[track.model].at = track.end();
                }
            }
            Event::Garrisoned { unit, post } => self.pieces[unit.0].post = Some(post),
            Event::Withdrew { unit, berth, ref seats } => {
                let piece = &mut self.pieces[unit.0];
                (piece.deployed, piece.post, piece.berth) = (false, None, berth);
                seats.iter().for_each(|(model, seat)| piece.models[*model].seat = *seat);
            }
            Event::SceneryWorn { piece, wear, .. } => self.wear[piece] = wear,
            Event::Collapsed { piece, ref ruin } => {
                self.wear[piece] = Wear::default();
                self.restage().board = self.board().with_scenery(piece, ruin.clone());
            }
            Event::SceneryAdded { ref scenery } => {
                self.restage().board = self.board().with_scenery(self.wear.len(), scenery.clone());
                self.wear.resize(self.board().scenery().len(), Wear::default());
            }
            Event::Objective { objective, news } => self.prizes[objective].hear(news),
            Event::Awarded { side, points, .. } => self.score[side] = self.score[side].saturating_add(points),
            Event::Turned { unit, facing } => self.pieces[unit.0].facing = facing,
            Event::Damaged { unit, model, left, .. } => self.pieces[unit.0].models[model].health = left,
            Event::Destroyed { unit, model, fate } => self.set_fate(unit, model, Some(fate)),
            Event::Mended { unit, model, health } => {
                self.pieces[unit.0].models[model].health = health;
                self.set_fate(unit, model, None);
            }
            Event::Linked { link } => self.links.push(link),
            Event::Unlinked { link } => self.links.retain(|held| *held != link),
            Event::TokenPlaced { token } => {
                self.tokens_placed = self.tokens_placed.saturating_add(1);
                self.tokens.push(token);
            }
            Event::TokenMoved { token, to } => {
                self.tokens.iter_mut().filter(|held| held.id == token.id).for_each(|held| held.at = to)
            }
            Event::TokenRemoved { token } => self.tokens.retain(|held| held.id != token.id),
            Event::Joined { ref recruits } => {
                self.pieces.extend(recruits.miniatures().map(|miniature| miniature.opening.clone()));
                self.restage().cast.extend(recruits.miniatures().cloned());
            }
            Event::RuleAdded { ref rule } => {
                let rules = &mut self.restage().rules;
                match rules.iter_mut().find(|old| old.id == rule.id) {
                    Some(old) => *old = *rule.clone(),
                    None => rules.push(*rule.clone()),
                }
            }
            Event::GroundChanged { ref tiles, ground } => {
                self.restage().board = self.board().with_ground(tiles, ground)
            }
            Event::ActivationBegan { unit, .. } => {
                self.afflictions.iter_mut().filter(|held| held.unit == unit).for_each(|held| held.ending = true)
            }
            Event::Afflicted { unit, lasting } | Event::Recovered { unit, lasting } => {
                // A unit has one Redline marker, whichever rule gave it.
                let same = |held: &Affliction| {
                    (held.unit, held.lasting) == (unit, lasting)
                        && (lasting == Lasting::Redline || Some(&held.rule) == rule.as_ref())
                };
                self.afflictions.retain(|held| !same(held));
                let begins = rule.clone().filter(|_| matches!(event, Event::Afflicted { .. }));
                self.afflictions.extend(begins.map(|rule| Affliction { unit, rule, lasting, ending: false }));
            }
            Event::ScoreSet { side, points } => self.score[side] = points,
            Event::Marked { unit, status } => self.pieces[unit.0].statuses.push(status),
            Event::Unmarked { unit, status } => {
                self.pieces[unit.0].statuses.retain(|held| *held != status);
                self.afflictions
                    .retain(|held| (held.unit, held.lasting, status) != (unit, Lasting::Redline, Status::Redline));
            }
            Event::EdgeChosen { edge } => self.edges.extend(rule.clone().map(|rule| (rule, edge))),
            Event::HazardPlaced { marker: id, at, heading } => {
                self.markers_placed = self.markers_placed.saturating_add(1);
                self.markers.extend(rule.clone().map(|rule| Marker::new(id, rule, at, heading)));
            }
            Event::HazardMoved { marker: id, at } => {
                self.markers.iter_mut().filter(|marker| marker.id == id).for_each(|marker| marker.at = at);
            }
            Event::HazardResized { marker: id, growth } => {
                self.markers.iter_mut().filter(|marker| marker.id == id).for_each(|marker| marker.growth = growth);
            }
            Event::HazardWidened { marker: id, flanks } => {
                self.markers.iter_mut().filter(|marker| marker.id == id).for_each(|marker| marker.flanks = flanks);
            }
            Event::HazardSpent { marker: id } => {
                self.markers.iter_mut().filter(|marker| marker.id == id).for_each(|marker| marker.scar = true);
            }
            Event::HazardRemoved { marker: id, .. } => self.markers.retain(|marker| marker.id != id),
            Event::Scored { side, .. } => self.score[side] = self.score[side].saturating_add(1),
            Event::GameOver { winner, .. } => self.outcome = Some(Outcome { winner }),
            _ => {}
        }
    }
}

/// Thirds of a ton must add up to whole ones, or a tie could be missed.
fn whole(tons: BySide<f64>) -> BySide<f64> {
    BySide(tons.0.map(|tons| (tons * 1e6).round() / 1e6))
}
