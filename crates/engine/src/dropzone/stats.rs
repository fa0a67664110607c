//! A squad's figures as they stand now, with the world's rules and its damage applied.

use super::Dropzone;
use super::profile::{Crippling, Kind, Special, Trait, Weapon};
use super::state::Handling;
use crate::board::Silhouette;
use crate::environment::{Arm, Occasion, Quantity};
use crate::figure::{Detail, Figure, figure_of};
use crate::game::{Status, UnitId, Verb};
use crate::geometry::{Circle, Inches, Point};

/// The height of an aircraft's centre over whatever is under it.
const FLYING_HEIGHT: f64 = 2.5;
const ARMOUR_IN_A_HOP: u8 = 11;
const ROAD_BONUS: f64 = 2.0;

impl Weapon {
    pub(super) fn arm(&self, energy: u8) -> Arm<'_> {
        Arm {
            energy: Some(energy),
            indirect: self.is(Trait::Indirect),
            flame: self.is(Trait::Flame),
            close_quarters: self.is(Trait::CloseQuarters),
            ..Arm::plain(&self.id, self.family)
        }
    }
}

impl Dropzone {
    pub(super) fn modified(&self, unit: UnitId, quantity: Quantity, occasion: Occasion, mut figure: Figure) -> Figure {
        self.table.modify(unit, occasion, quantity, &mut figure);
        figure
    }

    /// A quantity that starts at nothing.
    pub(super) fn bonus(&self, unit: UnitId, quantity: Quantity, occasion: Occasion) -> f64 {
        self.modified(unit, quantity, occasion, Figure::new(Detail::Bare, 0, "")).value
    }

    /// In the air, or for the moment moving as an aircraft.
    pub(super) fn is_aloft(&self, unit: UnitId) -> bool {
        self.table.flies(unit) || self.flight.as_ref().is_some_and(|flight| flight.unit == unit)
    }

    /// A distance that a squad can travel, on this world. One that is mobile keeps an inch.
    pub(super) fn on_this_world(&self, unit: UnitId, base: Inches, detail: Detail) -> Figure {
        let mut figure = Figure::new(detail, base, "base");
        if base.0 > 0.0 {
            for crippling in self.cripplings(unit) {
                if let Crippling::Move(less) = crippling {
                    figure.add(-less.0, "crippled");
                }
            }
            figure.at_least(0.0);
        }
        if figure.value > 0.0 {
            figure = self.modified(unit, Quantity::Move, Occasion::default(), figure);
            figure.at_least(base.0.min(1.0));
        }
        figure
    }

    pub(super) fn speed(&self, unit: UnitId, detail: Detail) -> Figure {
        self.on_this_world(unit, self.profile(unit).speed, detail)
    }

    /// The least that a Fast aircraft must fly.
    pub(super) fn least_flight(&self, unit: UnitId) -> Option<f64> {
        Some(self.on_this_world(unit, self.profile(unit).fast()?, Detail::Bare).value)
    }

    /// The most that an aircraft may fly in a round in which it loads or unloads.
    pub(super) fn half_move(&self, unit: UnitId) -> f64 {
        (self.speed(unit, Detail::Bare).value / 2.0).ceil()
    }

    /// How far an order may still take a squad. House rule: a transport lands only within half its Move.
    pub(super) fn allowance_for(&self, unit: UnitId, verb: Verb, detail: Detail) -> Option<Figure> {
        let (profile, deeds) = (self.profile(unit), self.deeds(unit));
        let mut limit = match verb {
            Verb::Hop => self.on_this_world(unit, profile.find(figure_of!(Special::Hop))?, detail),
            Verb::Move | Verb::Land | Verb::Embark | Verb::Disembark => self.speed(unit, detail),
            _ => return None,
        };
        if profile.is_aircraft() && profile.is_transport() && (verb == Verb::Land || deeds.cargo.is_some()) {
            let further = if let Some(Handling::Unloaded(further)) = deeds.cargo { further.0 } else { 0.0 };
            limit.set((self.half_move(unit) + further).min(limit.value), "for an air drop");
        }
        if let Some(most) = deeds.held_to.filter(|most| most.0 < limit.value && profile.fast().is_none()) {
            limit.set(most.0, "for the weapons that it has fired");
        }
        // As it was shown, so that what is left is a whole number of tenths too.
        let flown = (deeds.inches * 10.0 - 1e-6).ceil().max(0.0) / 10.0;
        limit.add(-flown.min(limit.value), "already flown");
        Some(limit)
    }

    pub(super) fn road_bonus(&self, unit: UnitId) -> f64 {
        if matches!(self.profile(unit).kind, Kind::Tank | Kind::Walker) && self.deeds(unit).held_to.is_none() {
            let usual = Figure::new(Detail::Bare, ROAD_BONUS, "");
            self.modified(unit, Quantity::RoadBonus, Occasion::default(), usual).value.max(0.0)
        } else {
            0.0
        }
    }

    pub(super) fn armour(&self, unit: UnitId, occasion: Occasion, detail: Detail) -> Figure {
        let profile = self.profile(unit);
        if self.is_aloft(unit) && !profile.is_aircraft() {
            return Figure::new(detail, ARMOUR_IN_A_HOP, "in the air");
        }
        let mut armour = Figure::new(detail, profile.armour, "base");
        for crippling in self.cripplings(unit) {
            if let Crippling::Armour(less) = crippling {
                armour.add(-f64::from(*less), "crippled");
            }
        }
        self.modified(unit, Quantity::Armour, occasion, armour)
    }

    pub(super) fn evasion(&self, unit: UnitId, occasion: Occasion, detail: Detail) -> Figure {
        let own = Figure::new(detail, self.profile(unit).countermeasures.evasion, "evasion");
        let mut evasion = self.modified(unit, Quantity::Evasion, occasion, own);
        evasion.at_least(0.0);
        evasion
    }

    pub(super) fn passive_save(&self, unit: UnitId, occasion: Occasion) -> Option<u8> {
        let own = self.profile(unit).countermeasures.passive.map_or(f64::INFINITY, f64::from);
        let need = self.modified(unit, Quantity::PassiveSave, occasion, Figure::new(Detail::Bare, own, ""));
        (need.value <= 6.0).then(|| need.count().max(2))
    }

    pub(super) fn energy(&self, unit: UnitId, weapon: &Weapon, detail: Detail) -> Figure {
        let occasion = Occasion { weapon: Some(weapon.arm(weapon.energy)), distance: None };
        self.modified(unit, Quantity::Energy, occasion, Figure::new(detail, weapon.energy, "base"))
    }

    /// R(C) if `countered`, and else R(F).
    pub(super) fn range(&self, unit: UnitId, weapon: &Weapon, countered: bool, detail: Detail) -> Figure {
        let own = if countered { weapon.countered } else { weapon.full }.map_or(f64::INFINITY, f64::from);
        let occasion = Occasion { weapon: Some(weapon.arm(weapon.energy)), distance: None };
        self.modified(unit, Quantity::Range, occasion, Figure::new(detail, own, "base"))
    }

    pub(super) fn shots(&self, unit: UnitId, model: usize, weapon: &Weapon) -> u8 {
        let full = self.table.miniature(unit).figurines[model].full.structure;
        let lost = full.saturating_sub(self.dp(unit, model));
        weapon.shots.saturating_sub(weapon.find(figure_of!(Trait::Reduced)).map_or(0, |less| less.saturating_mul(lost)))
    }

    pub(super) fn uses_left(&self, unit: UnitId, index: usize) -> Option<u8> {
        let most = self.profile(unit).weapons[index].find(figure_of!(Trait::Limited))?;
        Some(most.saturating_sub(self.spent.iter().filter(|entry| **entry == (unit, index)).count() as u8))
    }

    pub(super) fn dp(&self, unit: UnitId, model: usize) -> u8 {
        self.table.piece(unit).models[model].health.structure
    }

    /// Of the whole squad: what it has, and what it began with.
    pub(super) fn strength(&self, unit: UnitId) -> (u32, u32) {
        let left = self.table.piece(unit).standing().map(|(_, model)| model.health.total()).sum();
        (left, self.table.miniature(unit).figurines.iter().map(|figurine| figurine.full.total()).sum())
    }

    pub(super) fn is_shaken(&self, unit: UnitId) -> bool {
        self.table.piece(unit).has(Status::Redline)
    }

    pub(super) fn silhouette(&self, unit: UnitId, model: usize) -> Silhouette {
        let (base, height) = (self.table.base(unit, model), self.table.miniature(unit).height.0);
        let lift = if self.is_aloft(unit) { FLYING_HEIGHT - height / 2.0 } else { 0.0 };
        Silhouette { base, feet: self.table.board().level(base.centre) + lift, height }
    }

    /// The most that a model's centre may be from the next in its squad.
    pub(super) fn coherency(&self, unit: UnitId) -> Inches {
        let profile = self.profile(unit);
        let usual = match () {
            _ if profile.is_infantry() => 2.0,
            _ if profile.is_aircraft() => 6.0,
            _ => 3.0,
        };
        // House rule: models too large for that need only be this near to touching.
        let least = 2.0 * self.table.miniature(unit).radius.0 + 0.6;
        Inches((usual * if profile.has(Special::Wide) { 2.0_f64 } else { 1.0 }).max(least))
    }

    /// Whether its models make one chain. A squad in a building or a transport always does.
    pub(super) fn is_coherent(&self, unit: UnitId) -> bool {
        let (piece, link) = (self.table.piece(unit), self.coherency(unit));
        if !piece.deployed || piece.post.is_some() || piece.models.len() == 1 {
            return true;
        }
        let mut loose: Vec<Point> = piece.standing().map(|(_, model)| model.at).collect();
        let mut chain = Vec::from_iter(loose.pop());
        while let Some(end) = chain.pop() {
            chain.extend(loose.extract_if(.., |other| end.distance(*other).within(link)));
        }
        loose.is_empty()
    }

    /// The models on the ground, and in the open, that have any of their base in an area.
    pub(super) fn grounded_in(&self, area: Circle) -> Vec<(UnitId, usize)> {
        let table = &self.table;
        let exposed = table.in_play().filter(|unit| !self.is_aloft(*unit) && table.piece(*unit).post.is_none());
        let bases = exposed.flat_map(|unit| table.bases(unit).map(move |(model, base)| (unit, model, base)));
        bases.filter(|(.., base)| base.gap(area).within(Inches(0.0))).map(|(unit, model, _)| (unit, model)).collect()
    }
}
