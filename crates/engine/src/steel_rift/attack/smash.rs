//! The pool of a Smash, and what may strike back.

use super::{Glimpse, Shot};
use crate::environment::Quantity;
use crate::figure::{Detail, Figure, figure_of};
use crate::game::{Attack, Refusal, UnitId, Verb};
use crate::geometry::Inches;
use crate::steel_rift::SteelRift;
use crate::steel_rift::catalog::Ability;
use crate::steel_rift::profile::{Frame, Melee, Models, Weapon};

impl SteelRift {
    /// The weapon that a unit Smashes with: the one with most dice that is not held. Several do not add up.
    pub(crate) fn melee_weapon(
        &self,
        unit: UnitId,
        split: &[(usize, Option<UnitId>)],
    ) -> Option<(usize, &Weapon, Melee)> {
        let ready = self
            .arms(unit)
            .rev()
            .filter(|(index, _)| !split.contains(&(*index, None)) && self.ready(unit, *index).is_ok());
        let named = |index: usize| split.iter().any(|(named, _)| *named == index);
        let melee = ready.filter_map(|(index, weapon)| Some((index, weapon, weapon.melee?)));
        melee.max_by_key(|(index, _, melee)| (named(*index), melee.dice))
    }

    /// The dice of a Smash from the front, at a standstill, by every model that could make one.
    pub(crate) fn smash_pool(&self, unit: UnitId, detail: Detail) -> Option<Figure> {
        let weapon = self.melee_weapon(unit, &[]).map(|(_, weapon, _)| weapon);
        self.pool_with(unit, weapon, weapon.map_or(1, |weapon| self.bases_of(unit, weapon.carriers).count()), detail)
    }

    fn pool_with(&self, unit: UnitId, weapon: Option<&Weapon>, models: usize, detail: Detail) -> Option<Figure> {
        let melee = weapon.and_then(|weapon| Some((weapon, weapon.melee?)));
        let mut pool = match self.profile(unit).frame {
            Frame::Hev { class, smash, .. } => Figure::new(detail, smash, class),
            _ => Figure::new(detail, melee?.1.smash, "Smasher"),
        };
        if let Some((weapon, melee)) = melee {
            pool.set(melee.smash.into(), "one class larger");
            pool.add(f64::from(melee.dice) * models as f64, &weapon.name);
        }
        self.table.modify(unit, weapon.map(Weapon::in_use).unwrap_or_default(), Quantity::Smash, &mut pool);
        Some(pool)
    }

    /// The pairs of models between which a blow can be struck, the nearest first. It is never empty.
    fn blows(&self, unit: UnitId, target: UnitId, strikers: Models, reach: Inches) -> Result<Vec<Glimpse>, Refusal> {
        let gap = Inches(
            self.bases_of(unit, strikers).map(|(_, base)| self.table.gap(base, target).0).fold(f64::INFINITY, f64::min),
        );
        if self.flies(target) {
            return Err(Refusal::Unit(target, "is in the air"));
        } else if !gap.within(reach) {
            return Err(Refusal::NotInContact { target, gap });
        }
        let (board, mut blows) = (self.table.board(), self.view(unit, target)?);
        let level = |unit, model| board.level(self.table.base(unit, model).centre);
        blows.retain(|blow| {
            strikers.contains(blow.from)
                && blow.distance.within(reach)
                && board.is_step(level(unit, blow.from), level(target, blow.to))
        });
        if blows.is_empty() { Err(Refusal::Unit(target, "is on another level")) } else { Ok(blows) }
    }

    pub(super) fn smash(&self, unit: UnitId, attack: &Attack, detail: Detail) -> Result<Vec<Shot>, Refusal> {
        let chosen = self.melee_weapon(unit, &attack.split);
        let weapon = chosen.map(|(_, weapon, _)| weapon);
        let reach = chosen.map_or(0.0, |(.., melee)| melee.reach.0);
        let strikers = weapon.map_or(Models::only(0), |weapon| weapon.carriers);
        let blows_on = |target| self.blows(unit, target, strikers, Inches(reach.max(self.figures.contact.0)));
        let blows = blows_on(attack.target)?;
        let models = blows.iter().map(|blow| blow.from).collect::<Models>().count();
        let mut pool =
            self.pool_with(unit, weapon, models, detail).ok_or(Refusal::Unit(unit, "has nothing to Smash with"))?;
        match self.taken(unit).last() {
            Some(Verb::Move | Verb::Boost | Verb::Hunker | Verb::Dash) => {
                pool.add(self.figures.smash_after_move, "after a Move")
            }
            Some(Verb::Jump) => pool.add(self.figures.smash_after_jump, "after a Jump"),
            _ => {}
        }

        let mut shares = vec![(attack.target, blows, pool)];
        if let Some(second) = attack.targets().find(|other| *other != attack.target) {
            if reach == 0.0 {
                return Err(Refusal::Because("only a weapon with Reach can strike two targets"));
            }
            let pool = &mut shares[0].2;
            pool.add(-1, "to strike two");
            let dice = attack.share.unwrap_or(pool.count() / 2);
            if dice == 0 || dice >= pool.count() {
                return Err(Refusal::Because("each of the two targets must have at least one of the dice"));
            }
            pool.add(-f64::from(dice), format_args!("for {}", self.table.name(second)));
            shares.push((second, blows_on(second)?, Figure::new(detail, dice, "of the split")));
        }
        let shots = shares.into_iter().map(|(target, blows, mut pool)| {
            let from = self.table.base(unit, blows[0].from).centre;
            let arc = self.arc(from, target);
            self.add_close_support(&mut pool, unit, target);
            self.add_arc(&mut pool, arc);
            for (grant, dice) in self.grants(target, figure_of!(Ability::SmashDamping)) {
                pool.add(-f64::from(dice), &grant.name);
            }
            pool.at_least(1.0);
            let defence = self.defence_when_targeted(target, blows[0].to, detail);
            let victims =
                blows.into_iter().chain(self.view(unit, target).unwrap_or_default()).map(|glimpse| glimpse.to);
            let mut shot = Shot { from: Some(from), ..Shot::plain(target, pool, defence, victims) };
            if let Some((index, weapon, melee)) = chosen {
                self.arm(&mut shot, weapon, melee.size);
                (shot.weapon, shot.hit.ap) = (Some(index), weapon.ap.saturating_mul(models as u8));
            }
            self.guard(&mut shot, Some(unit), Some(arc));
            shot
        });
        Ok(shots.collect())
    }

    /// The attack with which a target's armour answers a Smash that has reached its Structure, and its name.
    pub(crate) fn backlash(&self, target: UnitId, attacker: UnitId, detail: Detail) -> Option<(&str, Shot)> {
        // Not `find`: it goes off even if the Smash has destroyed its wearer.
        let mut grants = self.profile(target).abilities.iter();
        let (grant, dice) = grants.find_map(|grant| Some((grant, figure_of!(Ability::Backlash)(grant.ability)?)))?;
        let from = self.table.piece(target).at();
        let victims = self.nearest_first(attacker, from);
        let mut defence = self.own_defence(attacker, *victims.first()?, detail);
        defence.add(self.figures.frag, "Frag");
        let mut shot = Shot {
            from: Some(from),
            ..Shot::plain(attacker, Figure::new(detail, dice, &grant.name), defence, victims)
        };
        self.guard(&mut shot, None, Some(self.arc(from, attacker)));
        Some((&grant.name, shot))
    }
}
