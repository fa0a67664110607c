//! An attack's dice: which weapons fire, how many dice the defender rolls, and what evades them.

use super::SteelRift;
use super::catalog::{Ability, Trait};
use super::damage::Hit;
use super::profile::{Frame, Weapon, figure_of};
use super::state::Critical;
use super::targeting::{Arc, Glimpse};
use crate::board::Cover;
use crate::dice::Reroll;
use crate::figure::{Detail, Figure};
use crate::game::{Attack, Family, Question, Refusal, Status, UnitId, Verb};

/// One weapon's attack on one unit. Everything in it is fixed before the order's first die is rolled.
#[derive(Clone, Debug)]
pub(super) struct Shot {
    /// Its place on the unit's card; none for a Smash.
    pub weapon: Option<usize>,
    pub target: UnitId,
    /// Its Damage Rating, from which Blast is reckoned.
    pub rating: u8,
    pub pool: Figure,
    pub defence: Figure,
    pub hit: Hit,
}

/// A weapon, whom it is pointed at, and its shot or why it has none.
pub(super) type Aimed = (usize, UnitId, Result<Shot, Refusal>);

/// What holds for every weapon that a unit points at one target.
struct Bearings {
    target: UnitId,
    view: Result<Vec<Glimpse>, Refusal>,
    bypassing: bool,
}

impl SteelRift {
    /// The shots of a targeted order, or why it is illegal. Lock On has none, and Return Fire need have none.
    pub(super) fn shots(
        &self,
        unit: UnitId,
        verb: Verb,
        attack: &Attack,
        detail: Detail,
    ) -> Result<Vec<Shot>, Refusal> {
        self.well_aimed(unit, verb, attack)?;
        match verb {
            Verb::Smash => self.smash(unit, attack.target, detail).map(|shot| vec![shot]),
            Verb::LockOn if self.profile(attack.target).has(Ability::ImmuneToLockOn) => {
                Err(Refusal::Unit(attack.target, "has countermeasures, and is immune to Lock On"))
            }
            Verb::LockOn => self.view(unit, attack.target).map(|_| Vec::new()),
            _ => {
                let (mut shots, mut idle) = (Vec::new(), None);
                for (weapon, _, shot) in self.aim_weapons(unit, attack, detail) {
                    match shot {
                        Ok(shot) => shots.push(shot),
                        Err(refusal) if attack.split.iter().any(|(named, _)| *named == weapon) => return Err(refusal),
                        Err(refusal) => idle = idle.or(Some(refusal)),
                    }
                }
                if verb == Verb::Engage && !shots.iter().any(|shot| shot.target == attack.target) {
                    return Err(idle.unwrap_or(Refusal::Unit(unit, "has no gun pointed at its target")));
                }
                Ok(shots)
            }
        }
    }

    pub(super) fn well_aimed(&self, unit: UnitId, verb: Verb, attack: &Attack) -> Result<(), Refusal> {
        let answering = self.decision_due().map(|decision| decision.question);
        for target in attack.units() {
            let reason = match answering {
                _ if !self.table.knows(target) => return Err(Refusal::Because("there is no such target")),
                _ if self.table.side(target) == self.table.side(unit) => "is a friend",
                _ if !self.table.piece(target).in_play() => "is not on the table",
                Some(Question::ReturnFire { at }) if verb == Verb::ReturnFire && at != target => "is not the attacker",
                _ => continue,
            };
            return Err(Refusal::Unit(target, reason));
        }
        let is_gun = |weapon: usize| self.profile(unit).weapons.get(weapon).is_some_and(|weapon| weapon.melee == 0);
        if attack.split.iter().all(|(weapon, _)| is_gun(*weapon)) {
            Ok(())
        } else {
            Err(Refusal::Unit(unit, "has no such gun"))
        }
    }

    /// Every gun that is not being held, in the order of the unit's card.
    pub(super) fn aim_weapons(&self, unit: UnitId, attack: &Attack, detail: Detail) -> Vec<Aimed> {
        let mut known: Vec<Bearings> = Vec::new();
        let mut aimed = Vec::new();
        for (index, weapon) in self.profile(unit).weapons.iter().enumerate() {
            let named = attack.split.iter().rfind(|(named, _)| *named == index);
            let Some(target) = named.map_or(Some(attack.target), |(_, target)| *target).filter(|_| weapon.melee == 0)
            else {
                continue;
            };
            let place = known.iter().position(|bearings| bearings.target == target).unwrap_or_else(|| {
                let view = self.view(unit, target);
                let bypassing = view.as_ref().is_ok_and(|view| self.bypasses(unit, target, view[0].distance));
                known.push(Bearings { target, view, bypassing });
                known.len() - 1
            });
            aimed.push((index, target, self.shoot(unit, index, &known[place], target != attack.target, detail)));
        }
        aimed
    }

    pub(super) fn rating(&self, unit: UnitId, weapon: &Weapon, models: usize, detail: Detail) -> Figure {
        let mut rating = Figure::new(detail, f64::from(weapon.damage), &weapon.name);
        rating.set(rating.value * models as f64, format_args!("for {} more firing", models.saturating_sub(1)));
        if self.suffers(unit, Critical::Weakened) && rating.value > 1.0 {
            rating.add(-1, "critical damage");
        }
        rating
    }

    pub(super) fn ready(&self, unit: UnitId, index: usize) -> Result<(), Refusal> {
        if self.uses_left(unit, index) == Some(0) {
            Err(Refusal::Because("no uses left"))
        } else if self.profile(unit).weapons[index].is(Trait::Draining) && self.table.piece(unit).has(Status::Redline) {
            Err(Refusal::Because("a Draining weapon cannot fire while Redlined"))
        } else {
            Ok(())
        }
    }

    fn shoot(
        &self,
        unit: UnitId,
        index: usize,
        at: &Bearings,
        secondary: bool,
        detail: Detail,
    ) -> Result<Shot, Refusal> {
        let (weapon, target) = (&self.profile(unit).weapons[index], at.target);
        let view = at.view.as_ref().map_err(|refusal| *refusal)?;
        self.ready(unit, index)?;
        let carried = view.iter().filter(|glimpse| weapon.carriers.contains(&glimpse.from));
        let nearest = carried.clone().next().ok_or(Refusal::Because("no model that carries it has sight"))?;
        if let Some(range) = weapon.range().filter(|range| !nearest.distance.within(*range)) {
            return Err(Refusal::OutOfRange { distance: nearest.distance, range });
        }
        let firing = carried.filter(|glimpse| weapon.range().is_none_or(|range| glimpse.distance.within(range)));
        let models =
            weapon.carriers.iter().filter(|model| firing.clone().any(|glimpse| glimpse.from == **model)).count();

        let mut pool = self.rating(unit, weapon, models, detail);
        let rating = pool.count();
        self.add_arc(&mut pool, unit, nearest.from, target);
        match nearest.sight.cover {
            _ if self.flies(target) => {}
            Cover::Covered => pool.add(self.figures.covered, "Covered"),
            Cover::Blocked => pool.add(self.figures.blocked, "Blocked"),
            Cover::Open | Cover::Hidden => {}
        }
        if secondary {
            pool.add(self.figures.not_first_target, "not the first target");
        }
        if at.bypassing {
            pool.add(self.figures.not_nearest_enemy, "not the nearest enemy");
        }
        if matches!(weapon.family, Family::Rockets | Family::Missiles) {
            self.add_missile_defences(&mut pool, unit, nearest.from, target);
        }
        pool.at_least(1.0);

        let defence = self.defence_against_fire(unit, weapon, target, nearest, detail);
        let mut hit = Hit::new(&pool, &defence, firing.map(|glimpse| glimpse.to));
        hit.reroll = self.defence_reroll(target);
        self.arm(&mut hit, weapon, self.profile(unit).size(), target);
        Ok(Shot { weapon: Some(index), target, rating, pool, defence, hit })
    }

    fn add_arc(&self, pool: &mut Figure, unit: UnitId, model: usize, target: UnitId) {
        match self.arc(unit, model, target) {
            Arc::Front => {}
            Arc::Side => pool.add(self.figures.from_side, "from the side"),
            Arc::Rear => pool.add(self.figures.from_rear, "from the rear"),
        }
    }

    fn add_missile_defences(&self, pool: &mut Figure, unit: UnitId, model: usize, target: UnitId) {
        let profile = self.profile(target);
        let origin = crate::geometry::Circle::new(self.table.piece(unit).models[model].at, 0.0);
        if profile.weapons.iter().any(|weapon| weapon.is(Trait::Flak)) && self.faces(target, origin) {
            pool.add(-1, "Flak");
        }
        if let Some((name, dice)) = profile.find(figure_of!(Ability::MissileDamping)) {
            pool.add(-f64::from(dice), name);
        }
    }

    /// The unit's own number, as against a blast or a hazard.
    pub(super) fn own_defence(&self, unit: UnitId, detail: Detail) -> Figure {
        Figure::new(detail, self.profile(unit).defence, "base")
    }

    fn defence_when_targeted(&self, target: UnitId, detail: Detail) -> Figure {
        let mut need = self.own_defence(target, detail);
        if self.table.piece(target).has(Status::Stagger) {
            need.add(1, "Staggered");
        }
        need
    }

    fn defence_against_fire(
        &self,
        unit: UnitId,
        weapon: &Weapon,
        target: UnitId,
        glimpse: &Glimpse,
        detail: Detail,
    ) -> Figure {
        let mut need = self.defence_when_targeted(target, detail);
        if self.activation_of(unit).is_some_and(|activation| activation.lock == Some(target)) {
            need.add(self.figures.locked_on, "Lock On");
        }
        if weapon.is(Trait::Frag) {
            need.add(1, "Frag");
        }
        if self.flies(target) {
            need.add(-1, "Flying");
            need.add(if weapon.is(Trait::AntiAir) { 2 } else { 0 }, "Anti-Air");
        }
        if let Some((name, beyond)) = self.profile(target).find(figure_of!(Ability::Camouflage)) {
            need.add(if glimpse.distance.within(beyond) { 0 } else { -1 }, name);
        }
        if need.value < 2.0 {
            need.set(2.0, "a 1 always fails");
        }
        need
    }

    fn defence_reroll(&self, target: UnitId) -> Reroll {
        let returning = self.exchange.iter().any(|exchange| exchange.answers.iter().any(|(unit, _)| *unit == target));
        match (returning, self.profile(target).has(Ability::RerollsWhenReturningFire)) {
            (false, _) => Reroll::Never,
            (true, false) => Reroll::Ones,
            (true, true) => Reroll::Failures,
        }
    }

    pub(super) fn halves(&self, weapon: &Weapon, target: UnitId) -> bool {
        weapon.is(Trait::Light) && !self.profile(target).has(Ability::Vulnerable)
    }

    /// Gives a hit its weapon's traits.
    fn arm(&self, hit: &mut Hit, weapon: &Weapon, size: i8, target: UnitId) {
        let profile = self.profile(target);
        let with_gap = profile.is_hev().then(|| (4 - (size - profile.size())).clamp(1, 7) as u8);
        hit.halved = self.halves(weapon, target);
        hit.ap = weapon.ap;
        hit.carries_over = weapon.is(Trait::AntiAir);
        hit.disrupts = weapon.is(Trait::Disruptive);
        hit.staggers = weapon.is(Trait::Stagger);
        hit.twists_on = with_gap.filter(|_| weapon.is(Trait::Kinetic));
        hit.shoves = with_gap.zip(weapon.shove());
    }

    /// The dice of a Smash from the front, at a standstill.
    pub(super) fn smash_pool(&self, unit: UnitId, detail: Detail) -> Option<Figure> {
        let Frame::Hev { class, smash, smash_as_larger, .. } = self.profile(unit).frame else { return None };
        let mut pool = Figure::new(detail, smash, class);
        if let Some(weapon) = self.profile(unit).melee_weapon() {
            pool.set(smash_as_larger.into(), "one class larger");
            pool.add(weapon.melee, &weapon.name);
        }
        Some(pool)
    }

    fn smash(&self, unit: UnitId, target: UnitId, detail: Detail) -> Result<Shot, Refusal> {
        let gap = self.table.distance(unit, target);
        if self.flies(target) {
            return Err(Refusal::Unit(target, "is in the air"));
        } else if !gap.within(self.figures.contact) {
            return Err(Refusal::NotInContact { target, gap });
        }
        let [own_level, their_level] = [unit, target].map(|unit| self.table.board().level(self.table.piece(unit).at()));
        if !self.table.board().is_step(own_level, their_level) {
            return Err(Refusal::Unit(target, "is on another level"));
        }
        let nearest = self.view(unit, target)?[0];
        let mut pool = self.smash_pool(unit, detail).ok_or(Refusal::Unit(unit, "cannot Smash"))?;
        match self.activation_of(unit).and_then(|now| now.taken.iter().rfind(|verb| **verb != Verb::Smash)) {
            Some(Verb::Move) => pool.add(self.figures.smash_after_move, "after a Move"),
            Some(Verb::Jump) => pool.add(self.figures.smash_after_jump, "after a Jump"),
            _ => {}
        }
        self.add_arc(&mut pool, unit, nearest.from, target);
        if let Some((name, dice)) = self.profile(target).find(figure_of!(Ability::SmashDamping)) {
            pool.add(-f64::from(dice), name);
        }
        pool.at_least(1.0);

        let defence = self.defence_when_targeted(target, detail);
        let mut hit = Hit::new(&pool, &defence, [nearest.to]);
        if let Some(weapon) = self.profile(unit).melee_weapon() {
            self.arm(&mut hit, weapon, self.profile(unit).size() + 1, target);
        }
        Ok(Shot { weapon: None, target, rating: pool.count(), pool, defence, hit })
    }

    /// The other units that a shot's Blast catches, each with the dice that it must roll.
    pub(super) fn bystanders(&self, unit: UnitId, shot: &Shot, detail: Detail) -> Vec<Shot> {
        let weapon = shot.weapon.map(|index| &self.profile(unit).weapons[index]);
        let Some((weapon, blast)) = weapon.and_then(|weapon| Some((weapon, weapon.blast()?))) else {
            return Vec::new();
        };
        let struck = self.table.piece(shot.target).models[shot.hit.first_victim()].at;
        let struck = crate::geometry::Circle::new(struck, self.table.miniature(shot.target).radius.0);
        let near =
            self.table.in_play().filter(|other| *other != shot.target && self.flies(*other) == self.flies(shot.target));
        let caught = near.filter_map(|other| {
            let models =
                self.table.bases(other).filter(|(_, base)| base.gap(struck).within(blast)).map(|(model, _)| model);
            models.clone().next()?;
            let mut pool = Figure::new(detail, shot.rating, &weapon.name);
            pool.add(-1, "Blast");
            pool.at_least(1.0);
            let defence = self.own_defence(other, detail);
            let hit = Hit { halved: self.halves(weapon, other), ..Hit::new(&pool, &defence, models) };
            Some(Shot { weapon: shot.weapon, target: other, rating: shot.rating, pool, defence, hit })
        });
        caught.collect()
    }
}
