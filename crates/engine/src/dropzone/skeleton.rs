//! A table that can be looked at, but not yet played on.

use super::Profile;
use crate::game::*;
use crate::geometry::{Bearing, Point};
use crate::{board::Sight, dice::Dice, environment::Forecast, figure::Figure};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dropzone {
    pub(crate) roster: Arc<[Profile]>,
    pub(crate) table: Table,
}

impl Dropzone {
    /// `roster` and `placements` each have an entry for every unit of the stage's cast.
    pub fn set_up(
        mut stage: Stage,
        roster: Vec<Profile>,
        placements: &[Option<(Point, Option<Bearing>)>],
    ) -> Result<Self, Vec<(UnitId, String)>> {
        for (unit, placement) in stage.cast.iter_mut().zip(placements) {
            let Some((at, facing)) = *placement else { continue };
            (unit.opening.deployed, unit.opening.facing) = (true, facing.unwrap_or_default());
            for (rank, model) in unit.opening.models.iter_mut().enumerate() {
                model.at = at + Point::new(2.2 * unit.radius.0 * rank as f64, 0.0);
            }
        }
        Ok(Self { roster: roster.into(), table: Table::new(Arc::new(stage)) })
    }
}

const NO: Refusal = Refusal::Because("not yet");

impl Ruleset for Dropzone {
    fn table(&self) -> &Table {
        &self.table
    }
    fn decision(&self) -> Option<Decision> {
        None
    }
    fn verbs(&self, _: UnitId) -> Vec<Verb> {
        Vec::new()
    }
    fn may(&self, _: UnitId, _: Verb) -> Result<(), Refusal> {
        Err(NO)
    }
    fn orders_left(&self, _: UnitId) -> usize {
        0
    }
    fn check(&self, _: &Order) -> Result<(), Refusal> {
        Err(NO)
    }
    fn open(&mut self, _: &mut Dice) -> Vec<Record> {
        Vec::new()
    }
    fn resolve(&mut self, _: &Order, _: &mut Dice) -> Result<Vec<Record>, Refusal> {
        Err(NO)
    }
    fn apply(&mut self, record: &Record) {
        self.table.apply(record)
    }
    fn preview(&self, _: &Action, _: &Forecast) -> Preview {
        Preview::default()
    }
    fn reach(&self, _: UnitId, _: Verb) -> Result<Box<dyn Reach + '_>, Refusal> {
        Err(NO)
    }
    fn spots(&self, _: Offer) -> Vec<Point> {
        Vec::new()
    }
    fn uses(&self, _: UnitId, _: Verb) -> Option<u8> {
        None
    }
    fn allowance(&self, _: UnitId, _: Verb) -> Option<Figure> {
        None
    }
    fn sight(&self, _: UnitId, _: UnitId) -> Option<Sight> {
        None
    }
    fn card(&self, _: UnitId) -> Card {
        Card { stats: vec![], gauges: vec![], weapons: vec![], notes: vec![] }
    }
    fn suppose(&mut self, _: &Action, _: Option<&Travel>) {}
    fn gain(&self, _: &Action) -> Option<f64> {
        None
    }
    fn toll(&self, _: UnitId, _: &Travel) -> f64 {
        0.0
    }
    fn standing(&self, _: UnitId, _: &Outlook) -> f64 {
        0.0
    }
    fn audit(&self) -> Result<(), String> {
        self.table.audit()
    }
    fn admits(&self, record: &Record) -> bool {
        self.table.admits(record)
    }
    fn restarted(&self) -> Game {
        Game::Dropzone(Self { roster: self.roster.clone(), table: Table::new(self.table.first_stage().clone()) })
    }
}
