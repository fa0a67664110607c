//! Beasts, which go for whatever is nearest. House rule: once one has appeared, the game moves and fires it.

use super::fire::Spare;
use super::movement::Mover;
use super::profile::Special;
use super::{Dropzone, Resolver};
use crate::figure::Detail;
use crate::game::{Attack, Event, Reach, Referee, Travel, UnitId, Verb};

impl Dropzone {
    /// The squads that a beast would attack, the nearest first. House rule: beasts leave their own pack alone.
    pub(super) fn prey(&self, unit: UnitId) -> Vec<UnitId> {
        let (table, tame) = (&self.table, self.profile(unit).has(Special::Tame));
        let spared =
            |other: UnitId| table.side(other) == table.side(unit) && (tame || self.profile(other).lair().is_some());
        let mut prey: Vec<UnitId> = table.in_play().filter(|other| !spared(*other)).collect();
        prey.sort_by(|a, b| table.distance(unit, *a).0.total_cmp(&table.distance(unit, *b).0));
        prey
    }

    /// None for a beast that shares a building with its prey, or has none.
    fn prowl(&self, unit: UnitId) -> Option<Travel> {
        let (table, prey) = (&self.table, self.prey(unit));
        let quarry = prey.iter().find(|other| table.piece(**other).post.is_none())?;
        if prey.iter().any(|other| self.share_a_building(unit, *other)) {
            return None;
        }
        let (from, reach) = (table.piece(unit).at(), Mover::new(self, unit, Verb::Move).ok()?);
        let (_, base) =
            table.bases(*quarry).min_by(|a, b| a.1.centre.distance(from).0.total_cmp(&b.1.centre.distance(from).0))?;
        reach.contact(base, from).or_else(|| reach.nearest(base.centre)).filter(|travel| !travel.fatal)
    }
}

impl Resolver<'_> {
    /// The next thing that a beast on the table does.
    pub(super) fn hunt(&mut self, unit: UnitId) {
        self.take_up(unit);
        let alive = self.table().piece(unit).alive();
        if let Some(travel) =
            (alive && self.game.has_action_for(unit, Verb::Move).is_ok()).then(|| self.game.prowl(unit)).flatten()
        {
            self.emit(Event::OrderTaken { unit, verb: Verb::Move, free: false });
            let nearest = self.game.prey(unit).first().map(|prey| self.table().piece(*prey).at());
            let facing = nearest.map(|prey| crate::geometry::Bearing::between(travel.end(), prey));
            let facing = self.game.facing_after(unit, &travel, facing);
            return self.set_off(unit, Verb::Move, travel.tracks, facing);
        }
        let able = alive && self.game.has_action_for(unit, Verb::Shoot).is_ok();
        let volley = self.game.prey(unit).into_iter().filter(|_| able).find_map(|target| {
            let salvos = self.game.salvos(unit, Verb::Shoot, &Attack::on(target), Spare::Diverted, Detail::Explained);
            Dropzone::fires(&salvos, Some(target)).ok().map(|()| salvos)
        });
        if let Some(salvos) = volley {
            self.emit(Event::OrderTaken { unit, verb: Verb::Shoot, free: false });
            self.fire(unit, salvos);
        }
        self.finish(unit);
    }
}
