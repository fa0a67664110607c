//! Puts each wound and each loss of a finished game down to its cause, by reading its log.

use super::{Tally, Toll};
use farside_engine::game::{Event, Fate, Gait, Mark, Record, Session, Side, Table, UnitId};

const ENEMY_WEAPONS: &str = "Enemy weapons";
/// Overdrive, Redline and friendly fire.
const OWN_DOING: &str = "Own side's doing";
const COLLISIONS: &str = "Collisions";

struct Reader<'a> {
    table: &'a Table,
    tally: Tally,
    /// The health that each model of each unit still has.
    left: Vec<Vec<u32>>,
    /// The weapon whose attack is being carried out, and whose it is.
    weapon: Option<(Side, &'a str)>,
    /// What has just befallen some units, if that is neither a weapon nor a rule.
    mishap: Option<(&'a str, [Option<UnitId>; 2])>,
    /// The unit that the weapon has pushed. It is credited with what the ground then does.
    pushed: Option<UnitId>,
}

pub fn tally(session: &Session) -> Tally {
    let table = session.game().table();
    let health = |unit| table.miniature(unit).opening.models.iter().map(|model| model.health.total()).collect();
    let tally = Tally { orders: table.orders.into(), ..Tally::new(table.board().size()) };
    let mut reader =
        Reader { table, tally, left: table.units().map(health).collect(), weapon: None, mishap: None, pushed: None };
    for step in session.history() {
        reader.forget();
        step.records.iter().for_each(|record| reader.read(record));
    }
    reader.tally
}

impl<'a> Reader<'a> {
    fn forget(&mut self) {
        (self.weapon, self.mishap, self.pushed) = (None, None, None);
    }

    fn read(&mut self, record: &'a Record) {
        let (table, by_a_rule) = (self.table, record.rule.is_some());
        match record.event {
            Event::OrderTaken { .. } | Event::ActivationEnded { .. } | Event::Exposed { .. } => self.forget(),
            Event::Attacked { attacker: Some(unit), ref weapon, .. }
            | Event::Fired { by: Some((unit, _)), ref weapon, .. } => self.attack(table.side(unit), weapon),
            // A blast belongs to the weapon that made it. Anything else with no attacker is a mine or a backlash.
            Event::Attacked { target, ref weapon, .. } if !by_a_rule => {
                let blast = weapon.strip_suffix(" blast").zip(self.weapon);
                match blast {
                    Some((name, (_, last))) if name == last => {}
                    Some((name, (side, _))) => self.attack(side, name),
                    None => self.attack(table.side(target).other(), weapon.trim_end_matches(" blast")),
                }
            }
            Event::Fired { at: Mark::Model(unit, _), ref weapon, .. } => {
                self.mishap = Some((weapon, [Some(unit), None]))
            }
            Event::Collided { unit, with } => self.mishap = Some((COLLISIONS, [Some(unit), with])),
            Event::Moved { unit, gait: Gait::Shoved | Gait::Dragged, .. } => self.pushed = Some(unit),
            Event::Mended { unit, model, health } => self.left[unit.0][model] = health.total(),
            Event::Damaged { unit, model, lost, left } => {
                self.charge(record, unit, Toll::new(lost.total(), 0, self.worth(unit, model, lost.total())));
                self.left[unit.0][model] = left.total();
            }
            Event::Destroyed { unit, model, .. } => {
                let rest = std::mem::take(&mut self.left[unit.0][model]);
                self.charge(record, unit, Toll::new(0, 1, self.worth(unit, model, rest)));
                // A lost model stays where it fell, and a passenger in its carrier.
                let (bearer, seat) = table.bearer(unit, model);
                if table.piece(bearer).deployed {
                    self.tally.deaths.mark(table.base(bearer, seat).centre, table.side(unit));
                }
            }
            _ => {}
        }
    }

    fn attack(&mut self, side: Side, weapon: &'a str) {
        self.forget();
        self.weapon = Some((side, weapon));
        self.tally.weapons[side].entry(weapon.into()).or_default().attacks += 1;
    }

    /// Of some of a model's health.
    fn worth(&self, unit: UnitId, model: usize, points: u32) -> f64 {
        let miniature = self.table.miniature(unit);
        miniature.figurines[model].cost * f64::from(points)
            / f64::from(miniature.opening.models[model].health.total().max(1))
    }

    fn charge(&mut self, record: &Record, unit: UnitId, toll: Toll) {
        let (side, rule) = (self.table.side(unit), record.rule.as_ref().and_then(|id| self.table.stage.rule(id)));
        let mishap = self.mishap.filter(|(_, victims)| victims.contains(&Some(unit))).map(|(name, _)| name);
        let weapon = self.weapon.filter(|(owner, _)| *owner != side);
        let cause = match (rule, &record.event, mishap) {
            (Some(rule), ..) => &rule.name,
            (_, Event::Destroyed { fate: Fate::CrowdedOut, .. }, _) => "No room to deploy",
            (_, Event::Destroyed { fate: Fate::Trapped, .. }, _) => "Caught in a wreck",
            (.., Some(mishap)) => mishap,
            _ if weapon.is_some() => ENEMY_WEAPONS,
            _ => OWN_DOING,
        };
        self.tally.causes[side].entry(cause.into()).or_default().add(toll);
        if let Some((owner, name)) =
            weapon.filter(|_| (rule.is_none() && mishap.is_none()) || self.pushed == Some(unit))
        {
            self.tally.weapons[owner].entry(name.into()).or_default().toll.add(toll);
        }
    }
}
