//! The tug of war at each objective that is held by weight.

use super::{Counsel, Intel, Motive, Worth};
use crate::game::{BySide, Scoring, Side, Table, UnitId};
use smallvec::SmallVec;

/// The chance that a unit which has yet to act stays at an objective, comes to one a Move away, and one further off.
const STAYS: f64 = 0.85;
const COMES: f64 = 0.45;
const HURRIES: f64 = 0.15;
/// As shares of a force: the lead that makes an objective half sure in this round, and in later ones.
const CLOSE_NOW: f64 = 0.06;
const CLOSE_LATER: f64 = 0.15;

/// What one unit, or a side, brings to an objective.
#[derive(Clone, Copy, Default)]
pub(crate) struct Pull {
    pub claim: f64,
    /// What it would count for there, and how many moves away it is.
    pub weight: f64,
    pub moves: f64,
    /// What is expected to be there when this round ends, the most that could be, and what is expected in later rounds.
    now: f64,
    most: f64,
    later: f64,
}

impl Pull {
    fn add(&mut self, other: Self, times: f64) {
        self.claim += times * other.claim;
        self.weight += times * other.weight;
        self.now += times * other.now;
        self.most += times * other.most;
        self.later += times * other.later;
    }
}

pub(crate) struct Tug {
    pub sides: BySide<Pull>,
    pub units: Vec<Pull>,
    /// The heaviest unit of each side that could still come in this round.
    pub latecomer: BySide<f64>,
}

/// In objectives, a side's lead as things stand, and its expected lead when this round ends and in those to come.
#[derive(Clone, Copy, Default)]
pub struct Control {
    pub held: f64,
    pub now: f64,
    pub later: f64,
    /// Whether they score in this round.
    pub scores: bool,
}

/// From -1 to 1, and half way there at `close`.
pub(super) fn lead(by: f64, close: f64) -> f64 {
    by / (by.abs() + close)
}

/// 1 for a lead, -1 for a lag and 0 for a tie. Thirds of a ton must add up to whole ones.
pub(crate) fn result(by: f64) -> f64 {
    f64::from(i8::from(by > 1e-4) - i8::from(by < -1e-4))
}

/// 1 or 0: whether the objectives score in this round, and in a later one.
fn scoring(Table { round, stage, .. }: &Table) -> (f64, f64) {
    let (mission, last) = (&stage.mission, *round >= stage.mission.rounds);
    let now = if matches!(mission.scoring, Scoring::Strongpoints { .. }) {
        last
    } else {
        *round >= mission.first_scoring_round
    };
    (u8::from(now).into(), u8::from(!last).into())
}

impl<G: Counsel> Intel<'_, G> {
    pub(super) fn find_tugs(&self) -> Vec<Tug> {
        let (game, table) = (self.game, self.game.table());
        let objectives = table.stage.objectives.iter().filter(|_| !table.stage.mission.has_cargo());
        let empty = || vec![Pull::default(); self.dossiers.len()];
        let mut tugs: Vec<Tug> = objectives
            .map(|_| Tug { sides: BySide::default(), units: empty(), latecomer: BySide::default() })
            .collect();
        for unit in table.units().take(if tugs.is_empty() { 0 } else { usize::MAX }) {
            let (side, fresh) = (table.side(unit), self.on(unit).fresh);
            for ((tug, pull), place) in tugs.iter_mut().zip(self.pulls(game, unit, fresh)).zip(&table.stage.objectives)
            {
                tug.units[unit.0] = pull;
                tug.sides[side].add(pull, 1.0);
                let near = table.piece(unit).at().distance(place.at).0 <= self.on(unit).speed + place.radius();
                if fresh && near && pull.claim == 0.0 && table.piece(unit).in_play() {
                    tug.latecomer[side] = tug.latecomer[side].max(table.cost(unit));
                }
            }
        }
        tugs
    }

    /// Nothing, for a unit that is neither on the table nor carried by one that is.
    fn pulls(&self, game: &G, unit: UnitId, fresh: bool) -> SmallVec<[Pull; 4]> {
        let (table, mut pulls, mut draw) = (game.table(), SmallVec::<[Pull; 4]>::new(), 0.0);
        let bearer = table.bearer(unit, table.leader(unit)).0;
        if !table.piece(bearer).in_play() {
            return pulls;
        }
        let (at, weight, going) = (table.piece(bearer).at(), table.cost(unit), self.on(bearer));
        for (objective, place) in table.stage.objectives.iter().enumerate() {
            let claim = if bearer == unit { game.claim(unit, objective) } else { 0.0 };
            let walk = self.outlook.walk(table, objective, at, going.leaps) - place.radius();
            let moves = if claim > 0.0 { 0.0 } else { (walk / going.speed.max(0.5)).max(0.1) };
            let (now, most) = match moves {
                _ if claim > 0.0 => (if fresh { STAYS * claim } else { claim }, claim),
                ..=1.1 if fresh => (COMES * weight, weight),
                ..=1.8 if fresh => (HURRIES * weight, 0.0),
                _ => (0.0, 0.0),
            };
            let nearness = 1.0 / (1.0 + moves);
            draw += nearness.powi(3);
            pulls.push(Pull {
                claim,
                weight: weight.max(claim),
                moves,
                now,
                most,
                later: weight.max(claim) * nearness.powi(4),
            });
        }
        // It cannot go to all of them, and favours the nearest.
        pulls.iter_mut().for_each(|pull| pull.later /= draw);
        pulls
    }

    /// The difference that a unit and its passengers make, if they stay where they are.
    pub(super) fn pull(&self, game: &G, unit: UnitId) -> Worth {
        let (table, mut worth) = (game.table(), Worth::NOTHING);
        if self.tugs.is_empty() {
            return worth;
        }
        let mut party = SmallVec::<[UnitId; 4]>::from_slice(&[unit]);
        let mut pulls = self.pulls(game, unit, false);
        for next in 0.. {
            let Some(&carrier) = party.get(next) else { break };
            for rider in table.passengers(carrier) {
                party.push(rider);
                pulls.iter_mut().zip(self.pulls(game, rider, false)).for_each(|(own, more)| own.add(more, 1.0));
            }
        }
        self.running(&party, &pulls, &mut worth);
        let (side, point, (now, later)) = (table.side(unit), game.point(), scoring(table));
        for (tug, own) in self.tugs.iter().zip(pulls) {
            let (mut friends, enemies) = (tug.sides[side], tug.sides[side.other()]);
            party.iter().for_each(|member| friends.add(tug.units[member.0], -1.0));
            let made = |own: f64, by: f64, close: f64| lead(by + own, close * self.size) - lead(by, close * self.size);
            let at_worst = friends.claim - enemies.most;
            worth.note(Motive::Contest, point * now * made(own.now, friends.now - enemies.now, CLOSE_NOW));
            worth.note(Motive::Foothold, point * later * made(own.later, friends.later - enemies.later, CLOSE_LATER));
            worth.note(Motive::Secure, 0.5 * point * now * (result(at_worst + own.claim) - result(at_worst)));
            worth.note(Motive::Present, if own.claim > 0.0 { 0.3 * point } else { 0.0 });
        }
        worth
    }

    /// What a unit is worth to its side's hold on the objectives in later rounds.
    pub(crate) fn stake(&self, game: &G, unit: UnitId) -> f64 {
        let (side, close) = (game.table().side(unit), CLOSE_LATER * self.size);
        let each = self.tugs.iter().map(|tug| {
            let by = tug.sides[side].later - tug.sides[side.other()].later;
            lead(by, close) - lead(by - tug.units[unit.0].later, close)
        });
        game.point() * each.sum::<f64>()
    }

    pub fn control(&self, side: Side) -> Control {
        let mut control = Control { scores: scoring(self.game.table()).0 > 0.0, ..Control::default() };
        for Tug { sides, .. } in &self.tugs {
            let (ours, theirs) = (sides[side], sides[side.other()]);
            control.held += result(ours.claim - theirs.claim);
            control.now += lead(ours.now - theirs.now, CLOSE_NOW * self.size);
            control.later += lead(ours.later - theirs.later, CLOSE_LATER * self.size);
        }
        control
    }
}
