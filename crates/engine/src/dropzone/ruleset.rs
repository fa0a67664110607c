//! What Dropzone Commander answers where the window, the terminal, the bots and the shared rules ask.

use super::elements::DEFENCE;
use super::movement::Mover;
use super::{Dropzone, Resolver, card, orders};
use crate::board::Sight;
use crate::dice::Dice;
use crate::environment::{Forecast, Harm};
use crate::figure::{Detail, Figure};
use crate::game::{
    Action, Card, Decision, Fate, Game, Needs, Offer, Order, Post, Preview, Reach, Record, Recruits, Refusal, Rules,
    Ruleset, Side, Source, Table, Travel, UNPLAYABLE, UnitId, Verb, enlist, plain_gain,
};
use crate::geometry::{Inches, Point};

impl Ruleset for Dropzone {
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
        self.actions_left(unit).into()
    }

    fn check(&self, order: &Order) -> Result<(), Refusal> {
        self.validate(order).map(drop)
    }

    fn open(&mut self, dice: &mut Dice) -> Vec<Record> {
        Resolver::run(self, dice, Resolver::open_game)
    }

    fn resolve(&mut self, order: &Order, dice: &mut Dice) -> Result<Vec<Record>, Refusal> {
        let travel = self.validate(order)?;
        Ok(Resolver::run(self, dice, |resolver| resolver.obey(order, travel)))
    }

    fn apply(&mut self, record: &Record) {
        self.take_in(record);
    }

    fn preview(&self, action: &Action, forecast: &Forecast) -> Preview {
        orders::preview(self, action, forecast)
    }

    fn reach(&self, unit: UnitId, verb: Verb) -> Result<Box<dyn Reach + '_>, Refusal> {
        Ok(Box::new(Mover::new(self, unit, verb)?))
    }

    fn spots(&self, Offer { unit, verb }: Offer) -> Vec<Point> {
        self.legal_spots(unit, verb).collect()
    }

    fn can_complete(&self, Offer { unit, verb }: Offer) -> bool {
        match verb.needs() {
            Needs::Place => Mover::new(self, unit, verb).is_ok_and(|mover| mover.anywhere().is_some()),
            _ => verb == Verb::React || self.has_a_use_for(unit, verb),
        }
    }

    fn uses(&self, _: UnitId, _: Verb) -> Option<u8> {
        None
    }

    fn allowance(&self, unit: UnitId, verb: Verb) -> Option<Figure> {
        self.allowance_for(unit, verb, Detail::Explained)
    }

    fn sight(&self, unit: UnitId, target: UnitId) -> Option<Sight> {
        let both = self.table.piece(unit).in_play() && self.table.piece(target).in_play();
        both.then(|| self.best_glimpse(unit, target).view.sight)
    }

    fn distance(&self, unit: UnitId, target: UnitId) -> Inches {
        self.best_glimpse(unit, target).distance
    }

    fn card(&self, unit: UnitId) -> Card {
        card::of(self, unit)
    }

    fn suppose(&mut self, action: &Action, travel: Option<&Travel>) {
        self.suppose_action(action, travel);
    }

    fn gain(&self, action: &Action) -> Option<f64> {
        plain_gain(self, action)
    }

    fn check_soundness(&self) -> Result<(), String> {
        self.check_state()
    }

    fn admits(&self, record: &Record) -> bool {
        self.can_take_in(record)
    }

    fn restarted(&self) -> Game {
        let stage = self.table.first_stage();
        Game::Dropzone(Box::new(Self::new(stage.clone(), self.roster[..stage.cast.len()].into())))
    }
}

impl Rules for Dropzone {
    fn defence(&self, _: UnitId, _: usize) -> u8 {
        DEFENCE
    }

    fn suffer(resolver: &mut Resolver, unit: UnitId, model: usize, harm: &Harm, source: Source) {
        resolver.suffer(unit, model, harm, source);
    }

    fn destroy(resolver: &mut Resolver, unit: UnitId, model: usize, fate: Fate) {
        resolver.wreck(unit, model, fate);
    }

    fn batter(resolver: &mut Resolver, piece: usize, harm: &Harm) {
        resolver.strike_scenery(piece, harm);
    }

    fn placing(&self, unit: UnitId, model: Option<usize>) -> Result<Box<dyn Reach + '_>, Refusal> {
        Ok(Box::new(Mover::placing(self, unit, model)?))
    }

    fn post_taken(&self, unit: UnitId, at: Point) -> Option<Post> {
        self.post_at(at).filter(|_| self.profile(unit).is_infantry())
    }

    fn reinforcements(&self, side: Side, recruits: &Recruits) -> Result<Recruits, Refusal> {
        match recruits {
            Recruits::Dropzone(recruits) if recruits.iter().all(|recruit| recruit.profile.is_sound()) => {
                Ok(Recruits::Dropzone(enlist(recruits.iter(), side, &self.table.stage.cast)))
            }
            Recruits::Dropzone(_) => Err(UNPLAYABLE),
            _ => Err(Refusal::Because("that unit is from another game")),
        }
    }

    fn can_be_pushed(&self, unit: UnitId) -> bool {
        !self.table.flies(unit) && self.building_of(unit).is_none() && self.profile(unit).body().is_none()
    }
}
