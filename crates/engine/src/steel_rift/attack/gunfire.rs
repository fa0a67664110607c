//! The pool of one gun against one target.

use super::targeting::{Arc, Glimpse};
use super::{Shot, spotting::Spotting};
use crate::board::Cover;
use crate::environment::{Equipment, Quantity};
use crate::figure::{Detail, Figure, figure_of};
use crate::game::{Attack, Family, Refusal, Status, UnitId};
use crate::geometry::{Circle, Inches, Point};
use crate::steel_rift::SteelRift;
use crate::steel_rift::catalog::{Ability, Trait};
use crate::steel_rift::profile::{Models, Weapon};
use crate::steel_rift::stats::Critical;

/// What a Guidance marker does for an order.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aid {
    None,
    Lock,
    /// With no weapon named, the first that fires.
    Boost(Option<usize>),
}

/// What holds for every weapon that a unit points at one target.
pub(super) struct Bearings {
    pub target: UnitId,
    pub aid: Aid,
    secondary: bool,
    view: Result<Vec<Glimpse>, Refusal>,
    bypassing: bool,
    /// For Smart weapons, where they do not use the unit's own sight.
    spotting: Option<Result<Spotting, Refusal>>,
}

/// How one weapon comes to bear.
struct LineOfFire {
    models: usize,
    /// Of the nearest model that fires.
    from: Point,
    distance: Inches,
    /// Of the model whose sight it is.
    eye: Point,
    cover: Cover,
    victims: Vec<usize>,
}

impl SteelRift {
    pub(super) fn bearings(&self, unit: UnitId, target: UnitId, attack: &Attack) -> Bearings {
        let (view, secondary) = (self.view(unit, target), target != attack.target);
        let named = attack.spotter.filter(|_| !secondary);
        let spots = (view.is_err() || named.is_some())
            && self.arms(unit).any(|(_, weapon)| weapon.is(Trait::Smart))
            && self.table.allows(Equipment::Smart).is_ok()
            && self.designators(unit).next().is_some();
        let spotting = spots.then(|| match self.shrouded(unit, target, Ability::ImmuneToSpotting) {
            true => Err(Refusal::Unit(target, "is protected from spotted shots")),
            false => self.spotting(unit, target, named),
        });
        let locked = || self.activation_of(unit).is_some_and(|now| now.lock == Some(target));
        let aid = match self.guidance(unit, target) {
            None => Aid::None,
            Some(_) if attack.boost.is_some() || locked() || self.shrouded(unit, target, Ability::ImmuneToLockOn) => {
                Aid::Boost(attack.boost)
            }
            Some(_) => Aid::Lock,
        };
        let bypassing = view.as_ref().is_ok_and(|view| self.bypasses(unit, target, view[0].distance));
        Bearings { target, aid, secondary, view, bypassing, spotting }
    }

    pub(crate) fn rating(&self, unit: UnitId, weapon: &Weapon, models: usize, detail: Detail) -> Figure {
        let mut rating = Figure::new(detail, f64::from(weapon.damage), &weapon.name);
        rating.set(rating.value * models as f64, format_args!("for {} more firing", models.saturating_sub(1)));
        let critical = self.suffers(unit, Critical::Weakened).then_some(("critical damage", 1));
        let hampered =
            self.grants(unit, figure_of!(Ability::FireDamping)).map(|(grant, points)| (grant.name.as_str(), points));
        for (why, points) in critical.into_iter().chain(hampered) {
            rating.add(-f64::from(points).min(rating.value - 1.0).max(0.0), why);
        }
        if models > 0 && self.table.modify(unit, weapon.in_use(), Quantity::Damage, &mut rating).is_some() {
            rating.at_least(1.0);
        }
        rating
    }

    pub(crate) fn ready(&self, unit: UnitId, index: usize) -> Result<(), Refusal> {
        if self.uses_left(unit, index) == Some(0) {
            Err(Refusal::Because("no uses left"))
        } else if self.profile(unit).weapons[index].is(Trait::Draining) && self.table.piece(unit).has(Status::Redline) {
            Err(Refusal::Because("a Draining weapon cannot fire while Redlined"))
        } else {
            Ok(())
        }
    }

    /// Whether a gun reaches that far here.
    fn in_range(&self, unit: UnitId, weapon: &Weapon) -> impl Fn(Inches) -> Result<(), Refusal> + Copy {
        let (range, rule) = self.range(unit, weapon, Detail::Bare);
        let range = Inches(range.value);
        move |distance| match rule {
            _ if distance.within(range) => Ok(()),
            Some(rule) => Err(Refusal::RangeChanged { distance, range, rule }),
            None => Err(Refusal::OutOfRange { distance, range }),
        }
    }

    fn direct_fire(&self, unit: UnitId, weapon: &Weapon, view: &[Glimpse]) -> Result<LineOfFire, Refusal> {
        let in_range = self.in_range(unit, weapon);
        let carried = view.iter().filter(|glimpse| weapon.carriers.contains(glimpse.from));
        let nearest = carried.clone().next().ok_or(Refusal::Because("no model that carries it has sight"))?;
        in_range(nearest.distance)?;
        let firing = carried.clone().filter(|glimpse| in_range(glimpse.distance).is_ok());
        let from = self.table.base(unit, nearest.from).centre;
        Ok(LineOfFire {
            models: firing.map(|glimpse| glimpse.from).collect::<Models>().count(),
            from,
            distance: nearest.distance,
            eye: from,
            cover: nearest.sight.cover,
            victims: carried.map(|glimpse| glimpse.to).collect(),
        })
    }

    /// Range is still the firing model's own.
    fn spotted_fire(
        &self,
        unit: UnitId,
        weapon: &Weapon,
        target: UnitId,
        by: &Spotting,
    ) -> Result<LineOfFire, Refusal> {
        let in_range = self.in_range(unit, weapon);
        let gaps = self.bases_of(unit, weapon.carriers).map(|(_, base)| (base.centre, self.table.gap(base, target)));
        let (from, distance) =
            gaps.clone().min_by(|a, b| a.1.0.total_cmp(&b.1.0)).ok_or(Refusal::Unit(unit, "is destroyed"))?;
        in_range(distance)?;
        Ok(LineOfFire {
            models: gaps.filter(|(_, gap)| in_range(*gap).is_ok()).count(),
            from,
            distance,
            eye: self.table.base(by.spotter, by.view[0].from).centre,
            cover: by.view[0].sight.cover,
            victims: by.view.iter().map(|glimpse| glimpse.to).collect(),
        })
    }

    pub(super) fn shoot(&self, unit: UnitId, index: usize, at: &Bearings, detail: Detail) -> Result<Shot, Refusal> {
        let (weapon, target) = (&self.profile(unit).weapons[index], at.target);
        let aware = weapon.is(Trait::Aware);
        let all_round = (aware && at.view.is_err()).then(|| self.view_all_round(unit, target).ok()).flatten();
        let spotting = at.spotting.as_ref().filter(|_| weapon.is(Trait::Smart) && all_round.is_none());
        let spotting = spotting.map(|spotting| spotting.as_ref().map_err(|refusal| *refusal)).transpose()?;
        let line = match (spotting, &all_round) {
            (Some(by), _) => self.spotted_fire(unit, weapon, target, by),
            (None, Some(view)) => self.direct_fire(unit, weapon, view),
            (None, None) => self.direct_fire(unit, weapon, at.view.as_ref().map_err(|refusal| *refusal)?),
        };
        self.ready(unit, index)?;
        let line = line?;

        let mut pool = self.rating(unit, weapon, line.models, detail);
        self.add_close_support(&mut pool, unit, target);
        if matches!(at.aid, Aid::Boost(chosen) if chosen.is_none_or(|chosen| chosen == index)) {
            pool.add(self.figures.guidance, "Guidance");
        }
        let (rating, arc) = (pool.count(), self.arc(line.eye, target));
        if !weapon.is(Trait::Unmodified) {
            self.add_arc(&mut pool, arc);
            self.add_cover(&mut pool, unit, target, line.cover);
            if let Some(rule) = self
                .obscured(target, line.distance)
                .filter(|_| self.cover_against(unit, target, line.cover).0 == Cover::Open)
            {
                pool.add(self.figures.covered, format_args!("Covered by {}", self.table.stage.rules[rule].id));
            }
            self.table.modify(target, weapon.in_use(), Quantity::DiceAgainst, &mut pool);
            if at.secondary && !aware {
                pool.add(self.figures.not_first_target, "not the first target");
            }
            if spotting.map_or(at.bypassing, |by| self.bypasses(by.spotter, target, by.view[0].distance)) && !aware {
                pool.add(self.figures.not_nearest_enemy, "not the nearest enemy");
            }
            if let Some(by) = spotting {
                pool.add(self.figures.spotted, format_args!("spotted by {}", self.table.name(by.spotter)));
            }
            if matches!(weapon.family, Family::Rockets | Family::Missiles) {
                self.add_missile_defences(&mut pool, line.from, target);
            }
        }
        self.add_blast_on_squadron(&mut pool, weapon.blast(), target);
        pool.at_least(1.0);

        let defence = self.defence_against_fire(
            unit,
            weapon,
            (target, line.victims[0]),
            line.distance,
            at.aid == Aid::Lock,
            detail,
        );
        let spotter = spotting.map(|by| by.spotter);
        let (range, changed) = self.range(unit, weapon, detail);
        let mut shot = Shot {
            weapon: Some(index),
            rating,
            spotter,
            range: changed.map(|_| range),
            from: Some(line.from),
            ..Shot::plain(target, pool, defence, line.victims)
        };
        self.arm(&mut shot, weapon, self.profile(unit).size);
        self.guard(&mut shot, Some(unit), Some(arc));
        Ok(shot)
    }

    pub(super) fn add_close_support(&self, pool: &mut Figure, unit: UnitId, target: UnitId) {
        if let Some(grant) = self.reaching(self.table.friends(unit), target, figure_of!(Ability::CloseSupport)) {
            pool.add(1, &grant.name);
        }
    }

    pub(crate) fn arc_dice(&self, arc: Arc) -> i8 {
        [0, self.figures.from_side, self.figures.from_rear][arc as usize]
    }

    pub(super) fn add_arc(&self, pool: &mut Figure, arc: Arc) {
        pool.add(self.arc_dice(arc), if arc == Arc::Rear { "from the rear" } else { "from the side" });
    }

    pub(crate) fn cover_dice(&self, cover: Cover) -> i8 {
        [0, self.figures.covered, self.figures.blocked, self.figures.blocked][cover as usize]
    }

    pub(super) fn add_cover(&self, pool: &mut Figure, unit: UnitId, target: UnitId, terrain: Cover) {
        let (cover, help) = self.cover_against(unit, target, terrain);
        pool.add(
            self.cover_dice(cover),
            format_args!("{}{help}", if cover == Cover::Covered { "Covered" } else { "Blocked" }),
        );
    }

    pub(super) fn has_flak(&self, unit: UnitId) -> bool {
        self.arms(unit).any(|(_, weapon)| weapon.is(Trait::Flak))
    }

    fn add_missile_defences(&self, pool: &mut Figure, from: Point, target: UnitId) {
        if self.has_flak(target) && self.faces(target, Circle::new(from, 0.0)) {
            pool.add(self.figures.flak, "Flak");
        }
        for (grant, dice) in self.grants(target, figure_of!(Ability::MissileDamping)) {
            pool.add(-f64::from(dice), &grant.name);
        }
    }
}
