//! Steel Rift: giant walkers that take turns to give two orders each.

mod attack;
mod card;
pub mod catalog;
mod elements;
mod force;

mod movement;
mod orders;
mod profile;
mod resolver;
mod rounds;
mod rules;
mod set_up;
mod state;
mod stats;
mod worth;

pub use catalog::{Catalog, Class, Figures};
pub use force::{Appraisal, Design, Force, Hev, ModelDesign, Muster, Plating, Recruit, Support};
pub use profile::{Profile, Weapon};
pub use state::SteelRift;

use crate::board::Sight;
use crate::dice::Dice;
use crate::environment::Forecast;
use crate::figure::{Detail, Figure};
use crate::game::{
    Action, Card, Decision, Game, Offer, Order, Preview, Reach, Record, Refusal, Rules, Ruleset, Table, Travel, UnitId,
    Verb, plain_gain,
};
use crate::geometry::Point;
use resolver::Resolver;

/// In one squadron.
pub const MOST_MODELS: usize = 8;

impl Ruleset for SteelRift {
    fn table(&self) -> &Table {
        &self.table
    }

    fn decision(&self) -> Option<Decision> {
        self.decision_due()
    }

    fn verbs(&self, unit: UnitId) -> Vec<Verb> {
        self.verbs_for(unit)
    }

    fn may(&self, unit: UnitId, verb: Verb) -> Result<(), Refusal> {
        self.permits(unit, verb)
    }

    fn orders_left(&self, unit: UnitId) -> usize {
        self.orders_remaining(unit)
    }

    fn check(&self, order: &Order) -> Result<(), Refusal> {
        self.validate(order).map(drop)
    }

    fn open(&mut self, dice: &mut Dice) -> Vec<Record> {
        Resolver::run(self, dice, Resolver::open)
    }

    fn resolve(&mut self, order: &Order, dice: &mut Dice) -> Result<Vec<Record>, Refusal> {
        let travel = self.validate(order)?;
        Ok(Resolver::run(self, dice, |resolver| resolver.carry_out(order, travel.as_ref())))
    }

    fn apply(&mut self, record: &Record) {
        self.absorb(record);
    }

    fn preview(&self, action: &Action, forecast: &Forecast) -> Preview {
        orders::preview(self, action, forecast)
    }

    fn reach(&self, unit: UnitId, verb: Verb) -> Result<Box<dyn Reach + '_>, Refusal> {
        Ok(Box::new(movement::Mover::new(self, unit, verb)?))
    }

    fn allowance(&self, unit: UnitId, verb: Verb) -> Option<Figure> {
        let range = || self.task_range(unit, verb).map(|range| Figure::new(Detail::Explained, range, "range"));
        self.speed(unit, verb, Detail::Explained).or_else(range)
    }

    fn spots(&self, Offer { unit, verb }: Offer) -> Vec<Point> {
        self.legal_spots(unit, verb)
    }

    fn uses(&self, unit: UnitId, verb: Verb) -> Option<u8> {
        self.order_uses_left(unit, verb)
    }

    fn sight(&self, unit: UnitId, target: UnitId) -> Option<Sight> {
        self.telling_glimpse(unit, target).map(|glimpse| glimpse.sight)
    }

    fn card(&self, unit: UnitId) -> Card {
        card::of(self, unit)
    }

    fn suppose(&mut self, action: &Action, travel: Option<&Travel>) {
        for event in self.certain_events(action, travel, Detail::Bare) {
            self.absorb(&Record { round: self.table.round, rule: None, event });
        }
    }

    fn gain(&self, action: &Action) -> Option<f64> {
        plain_gain(self, action)
    }

    fn audit(&self) -> Result<(), String> {
        self.audit_state()
    }

    fn admits(&self, record: &Record) -> bool {
        self.can_absorb(record)
    }

    fn restarted(&self) -> Game {
        let stage = self.table.first_stage();
        Game::SteelRift(Box::new(Self::new(stage.clone(), self.roster[..stage.cast.len()].into(), self.figures)))
    }
}
