//! Losing DP, and all that follows from losing the last of them.

use super::profile::{Kind, Profile};
use super::{Dropzone, Resolver};
use crate::game::{Event, Fate, Health, MOST_MODELS, Mark, News, Part, Referee, UnitId};
use crate::geometry::{Circle, Inches};

/// The Energy of a crash, of a wrecked transport's hits on its passengers, and of a behemoth's feet and fall.
pub(super) const CRUSHING: u8 = 10;

/// Which of a behemoth's zones is hit.
#[derive(Clone, Copy)]
pub(super) enum Aimed {
    Chosen(Option<Part>),
    Random,
}

/// The DP of each of a squad's models, or of each zone of a behemoth. All are 0 once it is destroyed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Tally([u8; MOST_MODELS]);

impl Tally {
    pub fn total(self) -> usize {
        self.0.into_iter().map(usize::from).sum()
    }

    fn of(dp: impl IntoIterator<Item = u8>) -> Self {
        let mut tally = [0; MOST_MODELS];
        tally.iter_mut().zip(dp).for_each(|(place, dp)| *place = dp);
        Self(tally)
    }

    /// With no model, the most hurt loses DP first, and none is wasted.
    pub fn wounded(mut self, profile: &Profile, model: Option<usize>, zone: Option<Part>, mut damage: u8) -> Self {
        if let Some(body) = profile.body() {
            let zones = body.wounded([self.0[0], self.0[1], self.0[2]], zone, damage);
            return Self::of(zones.into_iter().filter(|_| !super::behemoths::is_finished(zones)));
        }
        while let Some(victim) = model.or_else(|| self.most_hurt()).filter(|victim| damage > 0 && self.0[*victim] > 0) {
            let lost = damage.min(self.0[victim]);
            (self.0[victim], damage) = (self.0[victim] - lost, damage - lost);
        }
        self
    }

    fn most_hurt(self) -> Option<usize> {
        (0..MOST_MODELS).filter(|model| self.0[*model] > 0).min_by_key(|model| self.0[*model])
    }
}

impl Dropzone {
    pub(super) fn tally(&self, unit: UnitId) -> Tally {
        let models = self.table.piece(unit).models.iter();
        self.zones_of(unit)
            .map_or_else(|| Tally::of(models.map(|model| model.fate.map_or(model.health.structure, |_| 0))), Tally::of)
    }

    /// A mark, if it can still be harmed. What is `pooled` finds the squad's most hurt model.
    pub(super) fn still_there(&self, mark: Mark, pooled: bool) -> Option<Mark> {
        match mark {
            Mark::Scenery(_) => (self.dp_of(mark) > 0).then_some(mark),
            Mark::Model(unit, model) => {
                let standing = self.table.piece(unit).standing().filter(|(other, _)| pooled || *other == model);
                standing.min_by_key(|(_, model)| model.health).map(|(model, _)| Mark::Model(unit, model))
            }
        }
    }
}

impl Resolver<'_> {
    pub(super) fn wound(&mut self, unit: UnitId, model: Option<usize>, aimed: Aimed, damage: u8) {
        if damage == 0 || !self.table().piece(unit).alive() {
            return;
        } else if self.game.profile(unit).body().is_some() {
            return self.wound_behemoth(unit, aimed, damage);
        }
        let before = self.game.tally(unit);
        let after = before.wounded(self.game.profile(unit), model, None, damage);
        for model in (0..MOST_MODELS).filter(|model| before.0[*model] != after.0[*model]) {
            self.leave_with(unit, model, after.0[model]);
        }
    }

    pub(super) fn leave_with(&mut self, unit: UnitId, model: usize, dp: u8) {
        let health = |structure| Health { armor: 0, structure };
        self.emit(Event::Damaged {
            unit,
            model,
            lost: health(self.game.dp(unit, model).saturating_sub(dp)),
            left: health(dp),
        });
        if dp == 0 {
            self.wreck(unit, model, Fate::Wrecked);
        }
    }

    pub(super) fn wreck(&mut self, unit: UnitId, model: usize, fate: Fate) {
        self.lose(unit, model, fate, self.game.is_aloft(unit));
    }

    /// A model that fails a flight hazards test crashes, even if it was only setting off.
    pub(super) fn bring_down(&mut self, unit: UnitId, model: usize) {
        self.lose(unit, model, Fate::Wrecked, true);
    }

    fn lose(&mut self, unit: UnitId, model: usize, fate: Fate, aloft: bool) {
        if self.table().piece(unit).models[model].fate.is_some() {
            return;
        }
        let base = self.table().base(unit, model);
        let (on_table, at) = (self.table().piece(unit).deployed, self.table().whereabouts(unit));
        self.emit(Event::Destroyed { unit, model, fate });
        if let Some(objective) = self.game.held_by(unit).filter(|_| !self.table().piece(unit).alive()) {
            let lies = if self.table().stage.mission.has_cargo() { at } else { self.table().prizes[objective].at };
            let news = if fate == Fate::Fell { News::Destroyed } else { News::Dropped(lies) };
            self.emit(Event::Objective { objective, news });
        }
        match self.game.profile(unit).kind {
            _ if !on_table || !matches!(fate, Fate::Wrecked | Fate::Flung) => self.trap_passengers(unit, model),
            Kind::Behemoth(_) => self.topple(unit, base),
            ref kind if aloft && *kind != Kind::SmallAircraft => self.crash(unit, model, base),
            _ if self.game.seated_in(unit, model).is_empty() => {}
            _ => {
                let hits = self.wreck_roll(unit, "for its passengers (3 is no harm)");
                self.bail_out(unit, model, hits);
            }
        }
    }

    /// The hits that a wreck deals.
    fn wreck_roll(&mut self, unit: UnitId, purpose: &'static str) -> u8 {
        self.d3s(Some(unit), purpose, 1) % 3
    }

    fn crash(&mut self, unit: UnitId, model: usize, base: Circle) {
        let hits = self.wreck_roll(unit, "to crash (3 is no harm)");
        if hits > 0 {
            self.blast("Crash", Circle::new(base.centre, hits.into()), hits);
        }
        self.bail_out(unit, model, hits);
    }

    /// Hits on every model on the ground and every piece of scenery in an area.
    pub(super) fn blast(&mut self, what: &str, area: Circle, hits: u8) {
        self.emit(Event::Burst { at: area.centre, radius: Inches(area.radius) });
        let models = self.game.grounded_in(area).into_iter().map(|(unit, model)| Mark::Model(unit, model));
        for mark in models.chain(self.game.pieces_in(area).map(Mark::Scenery)).collect::<Vec<_>>() {
            self.pelt(what, mark, hits, CRUSHING, |blow| blow);
        }
    }
}
