//! How Steel Rift reads an environment rule's harm: its half of the conversion table.

use crate::environment::Harm;
use crate::figure::{Detail, Figure};
use crate::game::{Event, Fate, Gait, Health, Lasting, Referee, Source, Status, Twist, UnitId};
use crate::geometry::Point;
use crate::steel_rift::attack::Shot;
use crate::steel_rift::resolver::Resolver;
use crate::steel_rift::{Class, SteelRift};

/// So that its odds can still be worked out at once.
const MOST_DICE: f64 = 40.0;

impl SteelRift {
    /// The shot of a harm that is an attack.
    pub(crate) fn harm_shot(&self, unit: UnitId, model: usize, harm: &Harm, detail: Detail) -> Option<Shot> {
        let (mut pool, ap, kinetic) = match *harm {
            Harm::Attack { pool, ap, kinetic } => (Figure::new(detail, pool, "base"), ap, kinetic),
            Harm::Hit { energy, devastator, .. } => {
                let mut pool = Figure::new(detail, Harm::pool_of(energy), format_args!("for Energy {energy}"));
                pool.set(pool.value * f64::from(devastator), format_args!("for Devastator-{devastator}"));
                pool.set(pool.value.min(MOST_DICE), format_args!("to make at most {MOST_DICE}"));
                (pool, 0, false)
            }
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
}

impl Resolver<'_> {
    pub fn suffer(&mut self, unit: UnitId, model: usize, harm: &Harm, source: Source) {
        match harm {
            Harm::Damage(amount) => {
                let points = self.roll_amount(Some(unit), "for damage", amount) as u8;
                self.take_damage(unit, model, points);
            }
            Harm::Structure(amount) => {
                let points = self.roll_amount(Some(unit), "for Structure lost", amount) as u8;
                self.afflict(unit, |condition, profile, luck| condition.wound(profile, model, 0, points, luck));
            }
            Harm::Attack { .. } => self.attack_by_rule(unit, model, harm),
            Harm::Hit { times, .. } => {
                for _ in 0..self.roll_amount(Some(unit), "for how many attacks", times) as u8 {
                    if self.table().piece(unit).alive() {
                        self.attack_by_rule(unit, model, harm);
                    }
                }
            }
            Harm::FlightTest if self.table().flies(unit) => {
                for model in self.table().bases(unit).map(|(model, _)| model).collect::<Vec<_>>() {
                    if !self.passes_flight_test(unit, model) {
                        self.destroy(unit, model, Fate::Wrecked);
                    }
                }
            }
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
            Harm::Overwhelm | Harm::Destroy => self.destroy(unit, model, source.fate()),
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
}
