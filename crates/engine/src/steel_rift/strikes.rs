//! Rolls an order's shots for real, then turns, shoves and Staggers whatever survives.

use super::damage::{Change, Condition, Witness};
use super::movement::Push;
use super::profile::Profile;
use super::resolver::Resolver;
use super::state::Critical;
use super::volley::Shot;
use crate::dice::{Luck, Test};
use crate::figure::Detail;
use crate::game::{Event, Family, Fate, Gait, Referee, Status, Track, Twist, UnitId};
use crate::geometry::Bearing;

const KINETIC_TURN: f64 = 45.0;

/// Rolls a unit's dice into the log, and turns what befalls it into events.
pub(super) struct Victim<'r, 'g> {
    resolver: &'r mut Resolver<'g>,
    unit: UnitId,
}

impl Luck for Victim<'_, '_> {
    fn test(&mut self, test: Test) -> u8 {
        self.resolver.roll_test(self.unit, test)
    }
}

impl Witness for Victim<'_, '_> {
    fn see(&mut self, change: Change) {
        let (resolver, unit) = (&mut *self.resolver, self.unit);
        let Change::Wounded { model, lost, left } = change else { return resolver.mark(unit, Status::Redline) };
        let spared = Critical::ALL.map(|critical| !resolver.game.suffers(unit, critical));
        resolver.emit(Event::Damaged { unit, model, lost, left });
        if left.structure == 0 {
            return resolver.emit(Event::Destroyed { unit, model, fate: Fate::Wrecked });
        }
        for critical in Critical::ALL {
            if spared[critical as usize] && resolver.game.suffers(unit, critical) {
                resolver.emit(Event::CriticalDamage { unit, effect: critical.effect().into() });
            }
        }
    }
}

impl Resolver<'_> {
    pub fn afflict<T>(&mut self, unit: UnitId, rule: impl FnOnce(&mut Condition, &Profile, &mut Victim) -> T) -> T {
        let (roster, mut condition) = (self.game.roster.clone(), Condition::of(self.table().piece(unit)));
        rule(&mut condition, &roster[unit.0], &mut Victim { resolver: self, unit })
    }

    /// Announces and rolls one shot, and gives back what it has left to be done to its target.
    pub fn roll_shot(
        &mut self,
        attacker: Option<UnitId>,
        weapon: String,
        family: Option<Family>,
        shot: &Shot,
    ) -> Option<Condition> {
        Condition::of(self.table().piece(shot.target)).victim(&shot.hit)?;
        let (pool, defence) = (shot.pool.clone(), shot.defence.clone());
        self.emit(Event::Attacked { attacker, target: shot.target, weapon, family, pool, defence });
        Some(self.afflict(shot.target, |condition, profile, luck| {
            condition.defend(profile, &shot.hit, luck);
            *condition
        }))
    }

    pub fn strike(&mut self, unit: UnitId, shots: &[Shot], twist: Twist) {
        let roster = self.game.roster.clone();
        let profile = &roster[unit.0];
        let mut aftermath = Vec::new();
        for shot in shots {
            let weapon = shot.weapon.map(|index| &profile.weapons[index]).or(profile.melee_weapon());
            let (name, family) = weapon.map_or(("Smash", Family::Fist), |weapon| (&weapon.name, weapon.family));
            if let Some(weapon) = shot.weapon {
                self.emit(Event::WeaponUsed { unit, weapon });
            }
            self.unmark(shot.target, Status::Stagger);
            aftermath
                .extend(self.roll_shot(Some(unit), name.into(), Some(family), shot).map(|after| (shot.target, after)));
            for bystander in self.game.bystanders(unit, shot, Detail::Explained) {
                self.roll_shot(None, format!("{name} blast"), None, &bystander);
            }
        }
        for (target, after) in aftermath {
            if self.table().piece(target).alive() {
                (0..after.twists).for_each(|_| self.twist(unit, target, twist));
                if let Some(distance) = after.shoved {
                    self.carry(target, self.game.shove(unit, target, distance), Gait::Shoved);
                }
                if after.staggered {
                    self.mark(target, Status::Stagger);
                }
            }
        }
    }

    fn twist(&mut self, attacker: UnitId, target: UnitId, twist: Twist) {
        let piece = self.table().piece(target);
        let attacker_on_right =
            piece.facing.turn_to(Bearing::between(piece.at(), self.table().piece(attacker).at())) > 0.0;
        let clockwise = twist == Twist::Right || (twist == Twist::Away && !attacker_on_right);
        let facing = piece.facing.turned(if clockwise { KINETIC_TURN } else { -KINETIC_TURN });
        self.emit(Event::Turned { unit: target, facing });
    }

    pub fn carry(&mut self, unit: UnitId, push: Push, gait: Gait) {
        let (from, facing) = (self.table().piece(unit).at(), self.table().piece(unit).facing);
        let tracks = vec![Track { model: 0, points: vec![from, push.end] }];
        self.emit(Event::Moved { unit, gait, tracks, facing, length: from.distance(push.end), limit: None });
        if let Some(with) = push.crash {
            self.emit(Event::Collided { unit, with });
            for hurt in [unit].into_iter().chain(with) {
                self.afflict(hurt, |condition, profile, luck| condition.crash(profile, luck));
            }
        }
        self.come_to_rest(unit);
    }
}
