//! How Dropzone Commander reads an environment rule's harm: its half of the conversion table.

use super::Resolver;
use super::damage::Aimed;
use super::fire::Blow;
use crate::dice::Expression;
use crate::environment::Harm;
use crate::game::{Event, Fate, Health, Lasting, Mark, Referee, Source, Status, UnitId};

/// What a save on a unit's Defence needs.
pub(super) const DEFENCE: u8 = 4;

/// The Energy, the number and the Devastator of a harm's hits, if it is made of hits.
pub(super) fn hits_of(harm: &Harm) -> Option<(u8, Expression, u8)> {
    match *harm {
        Harm::Attack { pool, ap, .. } => Some((Harm::energy_of(pool, ap), Expression::fixed(1.0), 1)),
        Harm::Hit { energy, times, devastator } => Some((energy, times, devastator)),
        _ => None,
    }
}

impl Resolver<'_> {
    fn pelt_by_rule(&mut self, at: Mark, harm: &Harm) {
        let Some((energy, times, devastator)) = hits_of(harm) else { return };
        let (stage, hits) = (self.table().stage.clone(), self.roll_amount(None, "for hits", &times) as u8);
        let name = self.cause().as_ref().and_then(|id| stage.rule(id)).map_or("Hazard", |rule| rule.agent());
        // Each hit on a behemoth goes to a random zone of its own.
        let singly = matches!(at, Mark::Model(unit, _) if self.game.profile(unit).body().is_some());
        let (batches, hits) = if singly { (hits, 1) } else { (1, hits) };
        (0..batches).for_each(|_| _ = self.pelt(name, at, hits, energy, |blow| Blow { devastator, ..blow }));
    }

    pub(super) fn suffer(&mut self, unit: UnitId, model: usize, harm: &Harm, source: Source) {
        match harm {
            Harm::Damage(amount) | Harm::Structure(amount) => {
                let dp = self.roll_amount(Some(unit), "for DP lost", amount) as u8;
                self.wound(unit, Some(model), Aimed::Random, dp);
            }
            Harm::Attack { .. } | Harm::Hit { .. } => self.pelt_by_rule(Mark::Model(unit, model), harm),
            Harm::FlightTest => {
                if !self.passes_flight_test(unit, model) {
                    self.bring_down(unit, model);
                }
            }
            Harm::Repair(amount) => {
                let (now, full) =
                    (self.game.dp(unit, model), self.table().miniature(unit).figurines[model].full.structure);
                let structure =
                    now.saturating_add(self.roll_amount(Some(unit), "for DP regained", amount) as u8).min(full);
                self.emit_all((structure > now).then_some(Event::Mended {
                    unit,
                    model,
                    health: Health { armor: 0, structure },
                }));
            }
            Harm::Redline => self.mark(unit, Status::Redline),
            Harm::LastingRedline => {
                self.mark(unit, Status::Redline);
                self.emit(Event::Afflicted { unit, lasting: Lasting::Redline });
            }
            Harm::Stagger => self.mark(unit, Status::Stagger),
            Harm::Afflict => self.emit(Event::Afflicted { unit, lasting: Lasting::Rule }),
            Harm::Push { distance, way } if self.may_be_thrown(unit) => {
                let inches = self.roll_amount(Some(unit), "for how far it is thrown", distance);
                let step = self.way_of_push(self.table().base(unit, model).centre, *way, source, inches);
                self.throw(unit, model, step);
            }
            Harm::Overwhelm if self.game.profile(unit).body().is_some() => {}
            Harm::Overwhelm | Harm::Destroy => self.wreck(unit, model, source.fate()),
            Harm::Fall => self.wreck(unit, model, Fate::Fell),
            Harm::Push { .. } | Harm::Halt | Harm::Roll(_) | Harm::Save { .. } => {}
        }
    }

    pub(super) fn strike_scenery(&mut self, piece: usize, harm: &Harm) {
        match harm {
            _ if self.game.dp_of(Mark::Scenery(piece)) == 0 => {}
            Harm::Damage(amount) | Harm::Structure(amount) => {
                let dp = self.roll_amount(None, "for DP lost", amount) as u8;
                self.wear_down(piece, dp, 0);
            }
            Harm::Destroy => self.wear_down(piece, u8::MAX, 0),
            Harm::Roll(entries) => {
                let face = self.roll(None, "to harm a building", 1, entries.iter().map(|(face, _)| face.0).min())[0];
                entries
                    .iter()
                    .filter(|(need, _)| face >= need.0)
                    .for_each(|(_, harm)| self.strike_scenery(piece, harm));
            }
            _ => self.pelt_by_rule(Mark::Scenery(piece), harm),
        }
    }
}
