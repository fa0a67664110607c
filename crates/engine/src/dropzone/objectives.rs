//! Finding, holding and carrying objectives, and what they score.

use super::{Dropzone, Resolver};
use crate::environment::{Occasion, Quantity};
use crate::figure::{Detail, Figure};
use crate::game::{BySide, Event, News, Prize, Referee, Refusal, Scoring, Side, Status, UnitId};
use crate::geometry::{Circle, Inches, Point};

const TOKEN_RADIUS: f64 = 0.6;
pub(super) const ARMS_LENGTH: Inches = Inches(2.0);
const HOME: Inches = Inches(1.0);
const FOUND_ON: f64 = 7.0;

/// A roll to find an objective.
pub(super) struct Search {
    pub objective: usize,
    pub need: Figure,
    /// Those whose scan tokens it spends.
    scanners: Vec<UnitId>,
}

impl Dropzone {
    pub(super) fn held_by(&self, unit: UnitId) -> Option<usize> {
        self.table.prizes.iter().position(|prize| prize.holder == Some(unit))
    }

    /// Whether it is of a kind that holds objectives.
    pub(super) fn can_hold(&self, unit: UnitId) -> bool {
        let profile = self.profile(unit);
        (profile.is_infantry() || profile.is_vehicle()) && profile.lair().is_none()
    }

    /// Within 2 inches of an objective, or inside the building that it is in.
    pub(super) fn is_at(&self, unit: UnitId, objective: usize) -> bool {
        let (at, piece) = (self.table.place_of(objective), self.table.piece(unit));
        let near = || self.table.gap(Circle::new(at, TOKEN_RADIUS), unit).within(ARMS_LENGTH);
        piece.in_play() && self.garrison_at(at).map_or_else(near, |building| self.building_of(unit) == Some(building))
    }

    /// Within 2 inches of an objective or of its building.
    fn is_beside(&self, unit: UnitId, objective: usize) -> bool {
        let walls =
            self.garrison_at(self.table.place_of(objective)).map(|piece| self.table.board().patches()[piece].footprint);
        let near = |(_, base): (usize, Circle)| {
            walls.is_some_and(|walls| Inches(walls.distance_to(base.centre) - base.radius).within(ARMS_LENGTH))
        };
        self.is_at(unit, objective) || (self.table.piece(unit).in_play() && self.table.bases(unit).any(near))
    }

    pub(super) fn search(&self, unit: UnitId, detail: Detail) -> Result<Search, Refusal> {
        let (table, hidden) = (&self.table, |prize: &Prize| prize.hidden && !prize.gone);
        let objective = (0..table.prizes.len()).find(|index| hidden(&table.prizes[*index]) && self.is_at(unit, *index));
        let objective = objective.ok_or(Refusal::Unit(unit, "is not at a hidden objective"))?;
        if self.held_by(unit).is_some() || !self.is_coherent(unit) {
            return Err(Refusal::Unit(unit, "must be in coherency, and carry no other objective"));
        }
        let mut need = Figure::new(detail, FOUND_ON, "base");
        need.add(-f64::from(table.round), "for the round");
        if table.enemies(unit).any(|enemy| !table.flies(enemy) && self.is_at(enemy, objective)) {
            need.add(1, "for enemies there");
        }
        let bonus = self.modified(unit, Quantity::Search, Occasion::default(), Figure::new(detail, 0, ""));
        need.add(-bonus.value, bonus.terms.last().map_or("", |term| &term.why));
        let scanning = table
            .friends(unit)
            .filter(|friend| table.piece(*friend).has(Status::Scanning) && self.is_beside(*friend, objective));
        let scanners: Vec<UnitId> = scanning.take((need.value - 2.0).max(0.0) as usize).collect();
        need.add(-(scanners.len() as f64), "for scans");
        need.at_least(2.0);
        if need.value > 6.0 {
            return Err(Refusal::Because("no roll could find it yet"));
        }
        Ok(Search { objective, need, scanners })
    }

    /// Whether a scan where a squad stands could help a search.
    pub(super) fn is_near_something_hidden(&self, unit: UnitId) -> bool {
        self.table
            .prizes
            .iter()
            .enumerate()
            .any(|(objective, prize)| prize.hidden && !prize.gone && self.is_beside(unit, objective))
    }

    pub(super) fn may_pass(&self, unit: UnitId, friend: UnitId) -> Result<usize, Refusal> {
        let objective = self.held_by(unit).ok_or(Refusal::Unit(unit, "carries no objective"))?;
        let table = &self.table;
        match () {
            _ if !table.knows(friend) || friend == unit || table.side(friend) != table.side(unit) => {
                Err(Refusal::Because("that order needs another squad of its own side"))
            }
            _ if !table.piece(friend).in_play() || !self.may_take_up(friend) => {
                Err(Refusal::Unit(friend, "cannot carry it"))
            }
            _ if !self.share_a_building(unit, friend) && !table.distance(unit, friend).within(ARMS_LENGTH) => {
                Err(Refusal::OutOfRange { distance: table.distance(unit, friend), range: ARMS_LENGTH })
            }
            _ => Ok(objective),
        }
    }

    fn may_take_up(&self, unit: UnitId) -> bool {
        self.can_hold(unit)
            && self.is_coherent(unit)
            && (self.held_by(unit).is_none() || !self.table.stage.mission.has_cargo())
    }

    /// From the nearest base of a squad, or of the transport that it is in, to its side's edge.
    pub(super) fn distance_home(&self, unit: UnitId) -> f64 {
        let (table, (bearer, _)) = (&self.table, self.table.bearer(unit, self.table.leader(unit)));
        let gap = |(_, base): (usize, Circle)| self.depth(table.side(unit), base.centre) - base.radius;
        table.bases(bearer).map(gap).fold(f64::INFINITY, f64::min)
    }

    /// How far a point is from a side's own edge.
    pub(super) fn depth(&self, side: Side, at: Point) -> f64 {
        self.table.stage.zones[side].entry(at, self.table.board().size()).distance(at).0
    }

    pub(super) fn is_home(&self, unit: UnitId) -> bool {
        Inches(self.distance_home(unit)).within(HOME)
    }

    /// The next change that where squads stand makes to an objective.
    pub(super) fn news_of(&self, objective: usize) -> Option<News> {
        let (table, prize) = (&self.table, self.table.prizes[objective]);
        match prize.holder {
            _ if prize.hidden || prize.gone => None,
            Some(unit) if table.stage.mission.has_cargo() => match () {
                _ if !self.is_coherent(unit) => Some(News::Dropped(table.whereabouts(unit))),
                _ => self.is_home(unit).then_some(News::TakenHome(unit)),
            },
            Some(unit) => (!self.is_at(unit, objective) || !self.is_coherent(unit)).then_some(News::Dropped(prize.at)),
            None => {
                let there: Vec<UnitId> =
                    table.in_play().filter(|unit| self.can_hold(*unit) && self.is_at(*unit, objective)).collect();
                let contested = there.iter().any(|unit| table.side(*unit) != table.side(there[0]));
                there.into_iter().find(|unit| !contested && self.may_take_up(*unit)).map(News::Taken)
            }
        }
    }

    /// The points that a squad has near a strongpoint. Infantry inside count double.
    pub(super) fn presence(&self, unit: UnitId, objective: usize) -> f64 {
        let place = &self.table.stage.objectives[objective];
        let inside = self.building_of(unit).is_some() && self.building_of(unit) == self.garrison_at(place.at);
        match () {
            _ if self.profile(unit).fast().is_some() || self.profile(unit).lair().is_some() => 0.0,
            _ if inside => 2.0 * self.table.cost(unit),
            _ => self.table.claim(unit, place),
        }
    }

    pub(super) fn presences(&self, objective: usize) -> BySide<f64> {
        let side = |side| self.table.in_play().filter(move |unit| self.table.side(*unit) == side);
        BySide::from_fn(|which| side(which).map(|unit| self.presence(unit, objective)).sum())
    }
}

impl Resolver<'_> {
    pub(super) fn look_for_objective(&mut self, unit: UnitId) {
        let Ok(Search { objective, need, scanners }) = self.game.search(unit, Detail::Bare) else { return };
        scanners.into_iter().for_each(|scanner| self.unmark(scanner, Status::Scanning));
        if self.roll(Some(unit), "to find the objective", 1, Some(need.count()))[0] >= need.count() {
            self.emit(Event::Objective { objective, news: News::Found(unit) });
        }
    }

    pub(super) fn review_objectives(&mut self) {
        for objective in 0..self.table().prizes.len() {
            // Dropped by one, taken by another, and home.
            for _ in 0..3 {
                let Some(news) = self.game.news_of(objective) else { break };
                self.emit(Event::Objective { objective, news });
                if let News::TakenHome(unit) = news {
                    self.award(self.table().side(unit), objective, 2, "taken home");
                }
            }
        }
    }

    /// A squad that kills a carrier at close quarters takes what it carried. `before` is how the objectives stood.
    pub(super) fn seize_from_the_slain(&mut self, unit: UnitId, before: &[Prize]) {
        for (objective, was) in before.iter().enumerate() {
            let (now, inside) = (self.table().prizes[objective], self.game.building_of(unit).is_some());
            let slain = was.holder.is_some() && now.holder.is_none() && !now.gone;
            if slain && inside && self.game.is_at(unit, objective) && self.game.may_take_up(unit) {
                self.emit(Event::Objective { objective, news: News::Taken(unit) });
            }
        }
    }

    fn award(&mut self, side: Side, objective: usize, points: u32, why: &'static str) {
        self.emit(Event::Awarded { side, objective, points, why: why.into() });
    }

    pub(super) fn score_the_end(&mut self) {
        let stage = self.table().stage.clone();
        for (objective, place) in stage.objectives.iter().enumerate() {
            if let Some(unit) = self.table().prizes[objective].holder {
                self.award(self.table().side(unit), objective, 1, "held at the end");
            }
            let strongest = self.game.presences(objective).leader();
            if let (Scoring::Strongpoints { .. }, Some(side)) = (stage.mission.scoring, strongest) {
                let ruined = self.game.garrison_at(place.at).is_none()
                    && self.table().first_stage().board.piece_at(place.at).is_some();
                self.award(side, objective, if ruined { 1 } else { 2 }, "most points near it");
            }
        }
    }
}
