//! How Steel Rift reads an environment rule's harm: its half of the conversion table.

use super::SteelRift;
use super::attack::Shot;
use super::resolver::Resolver;

use crate::environment::Harm;
use crate::figure::{Detail, Figure};
use crate::game::{Fate, Gait, Referee, UnitId};

/// A hit of Energy E is an attack with a pool of E less this.
const ENERGY_OF_NO_DICE: f64 = 6.0;

impl SteelRift {
    pub(crate) fn energy_hit(&self, unit: UnitId, model: usize, energy: u8, detail: Detail) -> Shot {
        let mut pool = Figure::new(detail, f64::from(energy) - ENERGY_OF_NO_DICE, format_args!("for Energy {energy}"));
        pool.at_least(1.0);
        let victims = self.nearest_first(unit, self.table.base(unit, model).centre);
        let mut shot = Shot::plain(unit, pool, self.own_defence(unit, model, detail), victims);
        self.guard(&mut shot, None, None);
        shot
    }
}

impl Resolver<'_> {
    pub fn harm(&mut self, unit: UnitId, model: usize, harm: &Harm) {
        if self.table().piece(unit).models[model].fate.is_some() {
            return;
        }
        match harm {
            Harm::Structure(amount) => {
                let points = self.roll_amount(Some(unit), "for Structure lost", amount) as u8;
                self.afflict(unit, |condition, profile, luck| condition.wound(profile, model, 0, points, luck));
            }
            Harm::Hit { energy } => {
                let stage = self.table().stage.clone();
                let rule = self.cause().as_ref().and_then(|id| stage.rule(id));
                let name =
                    rule.map_or("Hazard", |rule| rule.hazard.as_ref().map_or(&rule.name, |hazard| &hazard.marker));
                self.roll_shot(None, name, None, &self.game.energy_hit(unit, model, *energy, Detail::Explained), None);
            }
            Harm::Overwhelm if self.game.profile(unit).is_hev() => {
                let distance = self.roll(Some(unit), "for how far it is thrown", 1, None)[0];
                let step = self.roll_bearing().direction() * f64::from(distance);
                self.carry(unit, self.game.push(unit, model, step), Gait::Thrown, None);
            }
            Harm::Overwhelm | Harm::Destroy => self.destroy(unit, model, Fate::Wrecked),
            Harm::Fall => self.destroy(unit, model, Fate::Fell),
            Harm::Roll(entries) => {
                let least = entries.iter().map(|(face, _)| face.0).min();
                let face = self.roll(Some(unit), "to be harmed", 1, least)[0];
                entries.iter().filter(|(need, _)| face >= need.0).for_each(|(_, harm)| self.harm(unit, model, harm));
            }
        }
    }
}
