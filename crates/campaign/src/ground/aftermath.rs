//! What a finished skirmish leaves of each unit.

use super::Roster;
use farside_engine::game::{Event, Health, Session, Side, UnitId};
use serde::{Deserialize, Serialize};

/// How one unit came out of a skirmish.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Toll {
    pub unit: String,
    /// Of each model. One that is lost has none.
    pub left: Vec<Health>,
    pub kills: u32,
}

impl Toll {
    pub(crate) fn of_side(session: &Session, side: Side) -> Vec<Self> {
        let (table, killers) = (session.game().table(), killers(session));
        let tolls = table.force(side).map(|unit| {
            let models = table.piece(unit).models.iter().zip(&table.miniature(unit).opening.models);
            let left = models.map(|(model, before)| match model.fate {
                None => model.health,
                Some(farside_engine::game::Fate::CrowdedOut) => before.health,
                Some(_) => Health::default(),
            });
            let kills = killers.iter().filter(|killer| **killer == unit).count() as u32;
            Self { unit: table.name(unit).into(), left: left.collect(), kills }
        });
        tolls.collect()
    }
}

/// For each model that an enemy destroyed, that enemy. What the world destroys is nobody's kill.
fn killers(session: &Session) -> Vec<UnitId> {
    let (table, mut firing) = (session.game().table(), None);
    let kills = session.records().filter_map(|record| {
        match record.event {
            Event::Attacked { attacker: Some(unit), .. } | Event::Fired { by: Some((unit, _)), .. } => {
                firing = Some(unit)
            }
            Event::OrderTaken { .. } | Event::ActivationEnded { .. } => firing = None,
            Event::Destroyed { unit, .. } if record.rule.is_none() => {
                return firing.filter(|killer| table.side(*killer) != table.side(unit));
            }
            _ => {}
        }
        None
    });
    kills.collect()
}

impl Roster {
    pub(crate) fn suffer(&mut self, tolls: &[Toll]) {
        for unit in &mut self.units {
            let Some(toll) = tolls.iter().find(|toll| toll.unit == unit.name) else { continue };
            unit.kills = unit.kills.saturating_add(toll.kills);
            unit.models.iter_mut().zip(&toll.left).for_each(|(model, left)| model.left = *left);
        }
    }
}
