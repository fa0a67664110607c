//! Steel Rift: giant walkers that take turns to give two orders each.

mod card;
mod catalog;
mod damage;
mod harms;
mod movement;
mod muster;
mod odds;
mod preview;
mod profile;
mod resolver;
mod rounds;
mod set_up;
mod state;
mod strikes;
mod targeting;
mod turns;
mod volley;
mod worth;

pub use catalog::{Catalog, Class, Figures};
pub use muster::{Build, Design, Fault, Plating};
pub use profile::Profile;
pub use state::SteelRift;

use crate::board::Sight;
use crate::dice::Dice;
use crate::environment::Forecast;
use crate::figure::{Detail, Figure};
use crate::game::{
    Action, Card, Decision, Game, Order, Outlook, Preview, Reach, Record, Refusal, Ruleset, Table, Travel, UnitId, Verb,
};
use resolver::Resolver;

impl Ruleset for SteelRift {
    fn id(&self) -> &'static str {
        "steel-rift"
    }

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
        preview::of(self, action, forecast)
    }

    fn reach(&self, unit: UnitId, verb: Verb) -> Result<Box<dyn Reach + '_>, Refusal> {
        Ok(Box::new(movement::Mover::new(self, unit, verb)?))
    }

    fn allowance(&self, unit: UnitId, verb: Verb) -> Option<Figure> {
        self.speed(unit, verb, Detail::Explained)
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
        worth::gain(self, action)
    }

    fn standing(&self, unit: UnitId, outlook: &Outlook) -> f64 {
        worth::standing(self, unit, outlook)
    }

    fn audit(&self, history: &mut dyn Iterator<Item = &Record>) -> Result<(), String> {
        self.audit_with(history)
    }

    fn restarted(&self) -> Game {
        Game::SteelRift(Self::new(self.table.stage.clone(), self.roster.clone(), self.figures))
    }
}
