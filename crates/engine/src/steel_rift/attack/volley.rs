//! An order's shots: whether it is well aimed, and which weapons fire at whom.

use super::Shot;
use super::gunfire::{Aid, Bearings};
use crate::environment::Equipment;
use crate::figure::Detail;
use crate::game::{Attack, Link, LinkKind, Question, Refusal, UnitId, Verb};
use crate::steel_rift::SteelRift;
use crate::steel_rift::catalog::Ability;

/// A weapon, whom it is pointed at, and its shot or why it has none.
pub(crate) type Aimed = (usize, UnitId, Result<Shot, Refusal>);

impl SteelRift {
    /// The shots of a targeted order, or why it is illegal. Lock On has none, and Return Fire need have none.
    pub(crate) fn shots(
        &self,
        unit: UnitId,
        verb: Verb,
        attack: &Attack,
        detail: Detail,
    ) -> Result<Vec<Shot>, Refusal> {
        self.well_aimed(unit, verb, attack)?;
        let target = attack.target;
        match verb {
            Verb::Smash => self.smash(unit, attack, detail),
            Verb::Strike => self.call_strike(unit, attack, detail),
            Verb::LockOn if self.shrouded(unit, target, Ability::ImmuneToLockOn) => {
                Err(Refusal::Unit(target, "has countermeasures, and is immune to Lock On"))
            }
            Verb::LockOn => self.view(unit, target).map(|_| Vec::new()),
            Verb::Guide if self.guidance(unit, target).is_some() => Err(Refusal::Unit(target, "is marked already")),
            Verb::Guide => {
                self.task_reaches(unit, verb, |base| self.table.gap(base, target))?;
                let carriers = self.task(unit, verb).map(|(grant, _)| grant.carriers).unwrap_or_default();
                let seen = self.view(unit, target)?.iter().any(|glimpse| carriers.contains(glimpse.from));
                if seen { Ok(Vec::new()) } else { Err(Refusal::Because("no model that can mark it has sight")) }
            }
            _ => {
                let (mut shots, mut idle) = (Vec::new(), None);
                for (weapon, _, shot) in self.aim_weapons(unit, attack, detail) {
                    match shot {
                        Ok(shot) => shots.push(shot),
                        Err(refusal) if attack.split.iter().any(|(named, _)| *named == weapon) => return Err(refusal),
                        Err(refusal) => idle = idle.or(Some(refusal)),
                    }
                }
                if verb == Verb::Engage && !shots.iter().any(|shot| shot.target == target) {
                    return Err(idle.unwrap_or(Refusal::Unit(unit, "has no gun pointed at its target")));
                }
                Ok(shots)
            }
        }
    }

    pub(crate) fn well_aimed(&self, unit: UnitId, verb: Verb, attack: &Attack) -> Result<(), Refusal> {
        if !attack.units().all(|other| self.table.knows(other)) {
            return Err(Refusal::Because("there is no such target"));
        }
        let answering = self.reaction_due().filter(|_| verb == Verb::ReturnFire).map(|(question, _)| question);
        for target in attack.targets() {
            let reason = match answering {
                _ if self.table.side(target) == self.table.side(unit) => "is a friend",
                _ if !self.table.piece(target).in_play() => "is not on the table",
                Some(Question::ReturnFire { at }) if at != target => "is not the attacker",
                _ => continue,
            };
            return Err(Refusal::Unit(target, reason));
        }
        if attack.spotter.is_some() {
            self.table.allows(if verb == Verb::Strike { Equipment::Designators } else { Equipment::Smart })?;
            self.spotting(unit, attack.target, attack.spotter)?;
        }
        let suits = |weapon: usize| {
            self.profile(unit).weapons.get(weapon).is_some_and(|weapon| weapon.is_gun() != (verb == Verb::Smash))
        };
        if attack.split.iter().map(|(weapon, _)| *weapon).chain(attack.boost).all(suits) {
            Ok(())
        } else {
            Err(Refusal::Unit(unit, if verb == Verb::Smash { "has no such melee weapon" } else { "has no such gun" }))
        }
    }

    /// The Guidance marker on a target that an order of a unit's would use.
    pub(crate) fn guidance(&self, unit: UnitId, target: UnitId) -> Option<Link> {
        let usable =
            |link: &&Link| link.kind == LinkKind::Guidance && link.to == target && !self.lapses(link.from, unit);
        self.table.links.iter().find(usable).copied()
    }

    /// Every gun that is not being held, in the order of the unit's card.
    pub(crate) fn aim_weapons(&self, unit: UnitId, attack: &Attack, detail: Detail) -> Vec<Aimed> {
        let mut known: Vec<Bearings> = Vec::new();
        let mut aimed = Vec::new();
        for (index, _) in self.arms(unit).filter(|(_, weapon)| weapon.is_gun()) {
            let named = attack.split.iter().rfind(|(named, _)| *named == index);
            let Some(target) = named.map_or(Some(attack.target), |(_, target)| *target) else { continue };
            let place = known.iter().position(|bearings| bearings.target == target).unwrap_or_else(|| {
                known.push(self.bearings(unit, target, attack));
                known.len() - 1
            });
            let shot = self.shoot(unit, index, &known[place], detail);
            if shot.is_ok() && known[place].aid == Aid::Boost(None) {
                known[place].aid = Aid::Boost(Some(index));
            }
            aimed.push((index, target, shot));
        }
        aimed
    }
}
