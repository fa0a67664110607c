//! Rolling a volley, and the hits of crashes, collapses and hazards.

use super::aim::Gunner;
use super::{Blow, Delivery, Hits, Salvo, Shot, Wounds};
use crate::dice::{Luck, Test};
use crate::dropzone::Resolver;
use crate::dropzone::damage::Aimed;
use crate::dropzone::profile::{Special, Trait};
use crate::environment::{Occasion, Quantity};
use crate::figure::{Detail, Figure, figure_of};
use crate::game::{Event, Mark, Referee, Roller, UnitId, Verb};
use crate::geometry::Inches;

impl Resolver<'_> {
    pub(crate) fn fire(&mut self, unit: UnitId, salvos: Vec<Salvo>) {
        let (wear, carried) = (self.table().wear.clone(), self.table().prizes.clone());
        for Salvo { weapon, shots, .. } in salvos {
            self.emit_all(shots.is_ok().then_some(Event::WeaponUsed { unit, weapon }));
            shots.iter().flatten().for_each(|shot| self.shoot(shot));
        }
        self.seize_from_the_slain(unit, &carried);
        for (piece, before) in wear.into_iter().enumerate() {
            if self.table().wear[piece] != before && self.table().garrison(piece).next().is_some() {
                self.resolve_tokens(piece);
            }
        }
    }

    fn shoot(&mut self, shot: &Shot) {
        let (unit, aimed) = (shot.by.0, Aimed::Chosen(shot.zone));
        let weapon = self.game.profile(unit).weapons[shot.weapon].clone();
        // Results are simultaneous, so a template or a flame does its work even if its target is gone.
        let spreads = weapon.is(Trait::Area) || (weapon.is(Trait::Flame) && self.game.piece_holding(shot.at).is_some());
        let Some(at) = self.game.still_there(shot.at, shot.blow().pooled).or(spreads.then_some(shot.at)) else {
            return;
        };
        let building = self.game.piece_holding(at).filter(|_| weapon.is(Trait::Flame));
        self.emit(Event::Fired {
            by: Some(shot.by),
            at,
            weapon: weapon.name.clone(),
            family: Some(weapon.family),
            shots: shot.shots,
            accuracy: shot.accuracy.clone(),
            energy: shot.energy.clone(),
            armour: shot.armour.clone(),
        });
        match &shot.delivery {
            Delivery::Direct(blow) => {
                let rolled = if self.game.still_there(at, blow.pooled).is_some() { shot.shots } else { 0 };
                let misses = rolled.saturating_sub(self.land(Some(unit), at, blow, aimed).hits);
                building.into_iter().for_each(|building| self.scorch_friends(shot, building, misses));
            }
            Delivery::Template { on, area, under, graze } => {
                let rolled =
                    |on| Roller(self, Some(unit)).graded(Test::new("to hit, or on 2+ to graze", shot.shots, 2), on);
                let (near, hits) = on.map_or((shot.shots, shot.shots), rolled);
                for _ in 0..hits {
                    self.emit_all(
                        (area.radius > 0.0).then_some(Event::Burst { at: area.centre, radius: Inches(area.radius) }),
                    );
                    under.iter().for_each(|(mark, blow)| _ = self.land(Some(unit), *mark, blow, aimed));
                }
                (hits..near).for_each(|_| _ = self.land(Some(unit), at, graze, aimed));
            }
        }
        if let Some(building) = building {
            let occasion =
                Occasion { weapon: Some(weapon.arm(shot.energy.count())), distance: Some(shot.glimpse.distance) };
            self.set_alight(unit, building, occasion);
        }
    }

    /// Flame that misses an enemy in a building lands on any friends who share it.
    fn scorch_friends(&mut self, shot: &Shot, building: usize, misses: u8) {
        let ((unit, model), table) = (shot.by, self.table());
        let friend = table.garrison(building).find(|other| table.side(*other) == table.side(unit));
        let Some(friend) = friend.filter(|_| misses > 0 && matches!(shot.at, Mark::Model(..))) else { return };
        let gunner =
            Gunner { unit, model, weapon: shot.weapon, verb: Verb::Shoot, coherent: true, detail: Detail::Bare };
        let (at, energy) = (Mark::Model(friend, table.leader(friend)), shot.energy.count());
        let weapon = Some(self.game.profile(unit).weapons[shot.weapon].arm(energy));
        let (blow, _) =
            self.game.blow_against(gunner, at, Hits::Sure(misses), energy, Occasion { weapon, distance: None });
        self.land(Some(unit), at, &blow, Aimed::Chosen(None));
    }

    fn set_alight(&mut self, unit: UnitId, piece: usize, occasion: Occasion) {
        let fabric = self.table().board().scenery()[piece].fabric;
        if fabric.dp == 0 {
            return;
        }
        self.wear_down(piece, 0, if fabric.flammable { 2 } else { 1 });
        let mut dice = Figure::new(Detail::Bare, 0, "");
        let rule = self.table().modify(unit, occasion, Quantity::Blaze, &mut dice).filter(|_| fabric.garrison);
        if let Some(rule) = rule.map(|rule| self.table().stage.rules[rule].id.clone()) {
            self.because_of(&rule, |referee| {
                let more = referee.d3s(Some(unit), "for the blaze", dice.count());
                referee.wear_down(piece, more, more);
            });
        }
    }

    pub(crate) fn d3s(&mut self, unit: Option<UnitId>, purpose: &'static str, count: u8) -> u8 {
        self.roll_amount(unit, purpose, &crate::dice::Expression::d3s(count)) as u8
    }

    /// Rolls a blow and applies it.
    fn land(&mut self, by: Option<UnitId>, at: Mark, blow: &Blow, aimed: Aimed) -> Wounds {
        let Some(at) = self.game.still_there(at, blow.pooled) else { return Wounds::default() };
        let victim = if let Mark::Model(unit, _) = at { Some(unit) } else { None };
        let wounds = blow.strike(&mut Roller(self, by));
        let damage = blow.unsaved(wounds.damage, &mut Roller(self, victim));
        match at {
            Mark::Model(unit, model) => self.wound(unit, (!blow.pooled).then_some(model), aimed, damage),
            Mark::Scenery(piece) => self.wear_down(piece, damage, wounds.tokens),
        }
        wounds
    }

    /// Hits that need no roll, from something that is not a weapon. `shape` may change how they work.
    pub(crate) fn pelt(&mut self, what: &str, at: Mark, hits: u8, energy: u8, shape: impl Fn(Blow) -> Blow) -> Wounds {
        let (blow, armour) = self.game.blow_on(at, Hits::Sure(hits), energy, Occasion::default(), Detail::Explained);
        let blow = shape(blow);
        let Some(at) = self.game.still_there(at, blow.pooled).filter(|_| hits > 0) else { return Wounds::default() };
        let energy = Figure::new(Detail::Explained, energy, "base");
        self.emit(Event::Fired {
            by: None,
            at,
            weapon: what.into(),
            family: None,
            shots: hits,
            accuracy: None,
            energy,
            armour,
        });
        self.land(None, at, &blow, Aimed::Random)
    }

    /// The hits of collateral tokens on a piece, or on a squad inside it.
    pub(crate) fn pelt_with_tokens(&mut self, at: Mark, tokens: u8, energy: u8) -> Wounds {
        let dodge =
            if let Mark::Model(unit, _) = at { self.game.profile(unit).find(figure_of!(Special::Dodge)) } else { None };
        self.pelt("Collateral", at, tokens, energy, |blow| Blow {
            criticals: false,
            penetrative: true,
            pooled: true,
            dodge,
            ..blow
        })
    }
}
