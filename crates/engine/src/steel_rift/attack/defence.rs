//! The number that evades a shot, what else protects its target, and what its traits will do.

use super::Shot;
use super::targeting::Arc;
use crate::board::Cover;
use crate::dice::Reroll;
use crate::environment::Quantity;
use crate::figure::{Detail, Figure, figure_of};
use crate::game::{Status, TokenKind, UnitId};
use crate::geometry::Inches;
use crate::steel_rift::SteelRift;
use crate::steel_rift::catalog::{Ability, Trait};
use crate::steel_rift::profile::{Frame, Weapon};

impl SteelRift {
    /// A model's own number, as against a blast or a hazard.
    pub(crate) fn own_defence(&self, unit: UnitId, model: usize, detail: Detail) -> Figure {
        let (mut need, piece) = (Figure::new(detail, self.profile(unit).defence, "base"), self.table.piece(unit));
        let sheltered =
            || piece.has(Status::DugIn) || (piece.deployed && self.table.board().shelters(piece.models[model].at));
        if self.has(unit, Ability::Infantry) && !sheltered() {
            need.add(self.figures.infantry_in_open, "in the open");
        }
        self.table.modify(unit, Default::default(), Quantity::Defence, &mut need);
        never_on_a_one(&mut need);
        need
    }

    pub(super) fn defence_when_targeted(&self, target: UnitId, model: usize, detail: Detail) -> Figure {
        let mut need = self.own_defence(target, model, detail);
        if self.table.piece(target).has(Status::Stagger) {
            need.add(self.figures.staggered, "Staggered");
        }
        need
    }

    pub(super) fn defence_against_fire(
        &self,
        unit: UnitId,
        weapon: &Weapon,
        (target, model): (UnitId, usize),
        distance: Inches,
        guided: bool,
        detail: Detail,
    ) -> Figure {
        let mut need = self.defence_when_targeted(target, model, detail);
        let lock = match () {
            _ if self.activation_of(unit).is_some_and(|now| now.lock == Some(target)) => Some("Lock On"),
            _ if guided => Some("Lock On by Guidance"),
            _ => weapon.is(Trait::Locked).then_some("Lock On by drone"),
        };
        if let Some(why) = lock.filter(|_| !self.shrouded(unit, target, Ability::ImmuneToLockOn)) {
            need.add(self.figures.locked_on, why);
        }
        if weapon.is(Trait::Frag) {
            need.add(self.figures.frag, "Frag");
        }
        if self.flies(target) {
            need.add(self.figures.flying, "Flying");
            need.add(if weapon.is(Trait::AntiAir) { self.figures.anti_air } else { 0 }, "Anti-Air");
        }
        if let Some((grant, beyond)) = self.find(target, figure_of!(Ability::Camouflage)) {
            need.add(if distance.within(beyond) { 0 } else { -1 }, &grant.name);
        }
        if let Some(grant) = self.reaching(self.table.enemies(unit), unit, figure_of!(Ability::Suppresses)) {
            need.add(-1, &grant.name);
        }
        never_on_a_one(&mut need);
        need
    }

    fn is_screened(&self, attacker: UnitId, target: UnitId) -> bool {
        let mut screens = self
            .table
            .tokens
            .iter()
            .filter(|token| token.kind == TokenKind::Screen && !self.lapses(token.owner, attacker));
        screens.any(|screen| self.table.bases(target).any(|(_, base)| screen.touches(base)))
    }

    /// Whether a target has one of the two immunities that a screen and Scramblers also give.
    pub(crate) fn shrouded(&self, attacker: UnitId, target: UnitId, immunity: Ability) -> bool {
        self.has(target, immunity)
            || self.is_screened(attacker, target)
            || self.reaching(self.table.in_play(), target, figure_of!(Ability::Scrambles)).is_some()
    }

    /// The cover that counts, from what the terrain gives, with a word for whatever has improved it.
    pub(crate) fn cover_against(&self, attacker: UnitId, target: UnitId, terrain: Cover) -> (Cover, &'static str) {
        let screened = terrain == Cover::Open && self.is_screened(attacker, target);
        match (if screened { Cover::Covered } else { terrain }, self.table.piece(target).has(Status::Hunkered)) {
            _ if self.flies(target) => (Cover::Open, ""),
            (Cover::Open, true) => (Cover::Covered, ", hunkered down"),
            (Cover::Covered, true) => (Cover::Blocked, ", hunkered down"),
            (cover, _) => (cover, if screened { " by a screen" } else { "" }),
        }
    }

    pub(crate) fn halves(&self, light: bool, target: UnitId) -> bool {
        light && !self.has(target, Ability::Vulnerable)
    }

    /// Whether excess damage passes from model to model without Anti-Air.
    pub(crate) fn is_ground_squadron(&self, unit: UnitId) -> bool {
        matches!(self.profile(unit).frame, Frame::Squadron { .. }) && !self.flies(unit)
    }

    /// What a d6 must show for Kinetic or Concussive, from an attacker of that class.
    pub(crate) fn need_with_gap(&self, size: i8, target: UnitId) -> u8 {
        (i16::from(self.figures.gap_need) - i16::from(size - self.profile(target).size)).clamp(1, 7) as u8
    }

    /// The index of the rule by which a target at that distance counts as Covered.
    pub(crate) fn obscured(&self, target: UnitId, distance: Inches) -> Option<usize> {
        let mut clear = Figure::new(Detail::Bare, f64::INFINITY, "");
        let rule = self.table.modify(target, Default::default(), Quantity::ClearSight, &mut clear)?;
        (!self.flies(target) && (clear.value <= 0.0 || !distance.within(Inches(clear.value)))).then_some(rule)
    }

    /// Gives a shot its weapon's traits. `size` is the class that the attacker counts as.
    pub(super) fn arm(&self, shot: &mut Shot, weapon: &Weapon, size: i8) {
        let (target, figures) = (shot.target, &self.figures);
        let gap = i16::from(size - self.profile(target).size);
        let with_gap = self.need_with_gap(size, target);
        let pushable = self.can_be_pushed(target);
        (shot.blast, shot.light) = (weapon.blast(), weapon.is(Trait::Light));
        let hit = &mut shot.hit;
        hit.ap = weapon.ap;
        hit.carries_over = weapon.is(Trait::AntiAir);
        hit.disrupts_on = (weapon.is(Trait::Disruptive) && !self.has(target, Ability::ImmuneToDisruption))
            .then_some(figures.disrupts_on);
        hit.staggers = weapon.is(Trait::Stagger);
        hit.tethers = weapon.is(Trait::Tether);
        hit.twists_on = (weapon.is(Trait::Kinetic) && self.profile(target).is_hev()).then_some(with_gap);
        hit.shoves = weapon.shove().filter(|_| pushable).map(|distance| (with_gap, distance));
        hit.drags = (weapon.is(Trait::Drag) && pushable).then_some(i16::from(figures.drag) + gap);
    }

    /// Gives a shot its target's protections. `attacker` is the unit that aims it, and `arc` the one that it comes from.
    pub(crate) fn guard(&self, shot: &mut Shot, attacker: Option<UnitId>, arc: Option<Arc>) {
        let (target, hit) = (shot.target, &mut shot.hit);
        hit.halved = self.halves(shot.light, target);
        hit.carries_over |= self.is_ground_squadron(target);
        let answers = self.exchange.iter().flat_map(|exchange| &exchange.answers);
        let returning = attacker.is_some() && answers.into_iter().any(|(unit, _)| *unit == target);
        hit.reroll = match () {
            _ if shot.blast.is_some() && self.has(target, Ability::RerollsAgainstBlast) => Reroll::Failures,
            _ if returning && self.has(target, Ability::RerollsWhenReturningFire) => Reroll::Failures,
            _ if returning => Reroll::Ones,
            _ => Reroll::Never,
        };
        if shot.blast.is_some() || arc.is_some_and(|arc| arc != Arc::Rear) {
            let projects =
                |ability| if let Ability::ProjectsShield(range, need) = ability { Some((range, need)) } else { None };
            let shield = self
                .find(target, figure_of!(Ability::Shield))
                .or_else(|| self.aura(self.table.friends(target), target, projects));
            hit.shield_on = shield.map(|(_, need)| need);
        }
        let parries = hit.reroll != Reroll::Failures
            && self.arms(target).any(|(_, weapon)| weapon.is(Trait::Parry))
            && attacker.is_some_and(|attacker| self.view(target, attacker).is_ok());
        hit.parry = if parries { self.figures.parry } else { 0 };
    }
}

fn never_on_a_one(need: &mut Figure) {
    if need.value < 2.0 {
        need.set(2.0, "as a 1 always fails");
    }
}
