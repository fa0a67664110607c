//! How Steel Rift reads an environment rule's harm: its half of the conversion table.

use crate::environment::{Harm, Need, Way};
use crate::figure::{Detail, Figure};
use crate::game::{Event, Fate, Gait, Health, Lasting, Referee, Source, Status, Twist, UnitId};
use crate::geometry::{Point, TOLERANCE};
use crate::steel_rift::attack::Shot;
use crate::steel_rift::resolver::Resolver;
use crate::steel_rift::{Class, SteelRift};

/// A hit of Energy E is an attack with a pool of E less this.
const ENERGY_OF_NO_DICE: f64 = 6.0;

impl SteelRift {
    /// The shot of a harm that is an attack.
    pub(crate) fn harm_shot(&self, unit: UnitId, model: usize, harm: &Harm, detail: Detail) -> Option<Shot> {
        let (mut pool, ap, kinetic) = match *harm {
            Harm::Attack { pool, ap, kinetic } => (Figure::new(detail, pool, "base"), ap, kinetic),
            Harm::Hit { energy, .. } => (
                Figure::new(detail, f64::from(energy) - ENERGY_OF_NO_DICE, format_args!("for Energy {energy}")),
                0,
                false,
            ),
            _ => return None,
        };
        pool.at_least(1.0);
        let victims = self.nearest_first(unit, self.table.base(unit, model).centre);
        let mut shot = Shot::plain(unit, pool, self.own_defence(unit, model, detail), victims);
        shot.hit.ap = ap;
        shot.hit.twists_on =
            (kinetic && self.profile(unit).is_hev()).then(|| self.need_with_gap(Class::UltraHeavy as i8, unit));
        self.guard(&mut shot, None, None);
        Some(shot)
    }

    /// The number that saves a model. Over 6, nothing does.
    pub(crate) fn need(&self, unit: UnitId, model: usize, need: &Need, source: Source) -> u8 {
        match need {
            Need::Face(face) => face.0,
            Need::Defence => self.own_defence(unit, model, Detail::Bare).count(),
            Need::ByTemperature(steps) => {
                let here = source
                    .temperature
                    .unwrap_or_else(|| self.table.stage.temperature_at(self.table.base(unit, model).centre));
                steps.iter().rfind(|(from, _)| *from <= here).or(steps.first()).map_or(0, |(_, need)| *need)
            }
        }
    }
}

impl Resolver<'_> {
    /// Makes a harm's rolls, and gives back what comes of them.
    pub fn decide<'h>(&mut self, unit: UnitId, model: usize, harm: &'h Harm, source: Source) -> Vec<&'h Harm> {
        let due: Vec<&Harm> = match harm {
            Harm::Roll(entries) => {
                let face = self.roll(Some(unit), "to be harmed", 1, entries.iter().map(|(face, _)| face.0).min())[0];
                entries.iter().filter(|(need, _)| face >= need.0).map(|(_, harm)| harm).collect()
            }
            Harm::Save { on, otherwise } => {
                let need = self.game.need(unit, model, on, source);
                let saved = need <= 6 && self.roll(Some(unit), "to avoid harm", 1, Some(need))[0] >= need;
                if saved { Vec::new() } else { otherwise.iter().collect() }
            }
            certain => return vec![certain],
        };
        due.into_iter().flat_map(|harm| self.decide(unit, model, harm, source)).collect()
    }

    /// A squadron is affected once, so what its model does not live to take passes to the nearest.
    pub fn harm(&mut self, unit: UnitId, model: usize, harm: &Harm, source: Source) {
        let survivor =
            |game: &SteelRift| game.nearest_first(unit, game.table.base(unit, model).centre).first().copied();
        let Some(model) = survivor(self.game) else { return };
        for harm in self.decide(unit, model, harm, source) {
            let singles_out = matches!(harm, Harm::Fall | Harm::Destroy | Harm::Overwhelm);
            if let Some(victim) = survivor(self.game).filter(|victim| *victim == model || !singles_out) {
                self.suffer(unit, victim, harm, source);
            }
        }
    }

    fn suffer(&mut self, unit: UnitId, model: usize, harm: &Harm, source: Source) {
        match harm {
            Harm::Damage(amount) => {
                let points = self.roll_amount(Some(unit), "for damage", amount) as u8;
                self.take_damage(unit, model, points);
            }
            Harm::Structure(amount) => {
                let points = self.roll_amount(Some(unit), "for Structure lost", amount) as u8;
                self.afflict(unit, |condition, profile, luck| condition.wound(profile, model, 0, points, luck));
            }
            Harm::Attack { .. } | Harm::Hit { .. } => self.attack_by_rule(unit, model, harm),
            Harm::Repair(amount) => {
                let (now, full) =
                    (self.table().piece(unit).models[model].health, self.table().miniature(unit).figurines[model].full);
                let armor = now
                    .armor
                    .saturating_add(self.roll_amount(Some(unit), "for Armor regained", amount) as u8)
                    .min(full.armor);
                self.emit_all((armor > now.armor).then_some(Event::Mended {
                    unit,
                    model,
                    health: Health { armor, ..now },
                }));
            }
            Harm::Redline => self.redline_by_rule(unit),
            Harm::LastingRedline => {
                if !self.table().is_afflicted(unit, Lasting::Redline, None) {
                    self.redline_by_rule(unit);
                }
                self.emit_all(
                    self.table().piece(unit).alive().then_some(Event::Afflicted { unit, lasting: Lasting::Redline }),
                );
            }
            Harm::Stagger => self.mark(unit, Status::Stagger),
            Harm::Afflict => self.emit(Event::Afflicted { unit, lasting: Lasting::Rule }),
            Harm::Push { distance, way } if self.may_be_thrown(unit) => {
                let inches = self.roll_amount(Some(unit), "for how far it is thrown", distance);
                let step = self.way_of_push(self.table().base(unit, model).centre, *way, source, inches);
                self.carry(unit, self.game.push(unit, model, step), Gait::Thrown, None);
            }
            Harm::Overwhelm if self.game.profile(unit).is_hev() => {
                if self.may_be_thrown(unit) {
                    let distance = self.roll(Some(unit), "for how far it is thrown", 1, None)[0];
                    let step = self.roll_bearing().direction() * f64::from(distance);
                    self.carry(unit, self.game.push(unit, model, step), Gait::Thrown, None);
                }
            }
            Harm::Overwhelm | Harm::Destroy => self.destroy(unit, model, Fate::Wrecked),
            Harm::Fall => self.destroy(unit, model, Fate::Fell),
            Harm::FlightTest | Harm::Push { .. } | Harm::Halt | Harm::Roll(_) | Harm::Save { .. } => {}
        }
    }

    /// Excess damage passes through a squadron on the ground, as it does from a shot.
    fn take_damage(&mut self, unit: UnitId, model: usize, points: u8) {
        let (dice, victims) = (
            Figure::new(Detail::Bare, points, ""),
            self.game.nearest_first(unit, self.table().base(unit, model).centre),
        );
        let mut hit = Shot::plain(unit, dice.clone(), dice, victims).hit;
        hit.carries_over = self.game.is_ground_squadron(unit);
        self.afflict(unit, |condition, profile, luck| condition.suffer(profile, &hit, points, luck));
    }

    fn attack_by_rule(&mut self, unit: UnitId, model: usize, harm: &Harm) {
        let (stage, Some(shot)) =
            (self.table().stage.clone(), self.game.harm_shot(unit, model, harm, Detail::Explained))
        else {
            return;
        };
        let name = self.cause().as_ref().and_then(|id| stage.rule(id)).map_or("Hazard", |rule| rule.agent());
        if self.roll_shot(None, name, None, &shot, None).twists > 0 {
            let left = self.roll(Some(unit), "for which way it is turned, 1 to 3 being left", 1, None)[0] <= 3;
            self.twist(Point::default(), unit, if left { Twist::Left } else { Twist::Right });
        }
    }

    /// An auxiliary unit only carries the marker.
    fn redline_by_rule(&mut self, unit: UnitId) {
        if self.game.profile(unit).is_hev() {
            self.afflict(unit, |condition, profile, luck| condition.redline(profile, 0, luck));
        } else {
            self.mark(unit, Status::Redline);
        }
    }

    /// Ground that throws a unit on to more such ground would otherwise never let it rest.
    fn may_be_thrown(&self, unit: UnitId) -> bool {
        self.game.can_be_pushed(unit) && self.pushes_under_way < 2
    }

    fn way_of_push(&mut self, at: Point, way: Way, source: Source, inches: f64) -> Point {
        match (way, source.swath) {
            (Way::Away, Some(swath)) if at.distance(swath.middle_near(at)).0 > TOLERANCE => {
                (at - swath.middle_near(at)).unit() * inches
            }
            (Way::Toward, Some(swath)) => {
                let inward = swath.middle_near(at) - at;
                inward.unit() * inches.min(inward.length())
            }
            (Way::Onward, Some(swath)) if swath.step == Point::default() => swath.heading.direction() * inches,
            (Way::Onward, Some(swath)) => swath.step.unit() * inches,
            _ => self.roll_bearing().direction() * inches,
        }
    }
}
