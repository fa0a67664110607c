//! What Steel Rift answers where the window, the terminal, the bots and the shared rules ask.

use super::movement::Mover;
use super::profile::Frame;
use super::resolver::Resolver;
use super::{Recruit, SteelRift, card, orders};
use crate::board::Sight;
use crate::dice::Dice;
use crate::environment::{Forecast, Harm};
use crate::figure::{Detail, Figure};
use crate::game::{
    Action, Card, Decision, Fate, Game, Offer, Order, Preview, Reach, Record, Recruits, Refusal, Rules, Ruleset, Side,
    Source, Table, Token, TokenKind, Travel, UNPLAYABLE, UnitId, Verb, enlist, plain_gain,
};
use crate::geometry::Point;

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
        self.take_in(record);
    }

    fn preview(&self, action: &Action, forecast: &Forecast) -> Preview {
        orders::preview(self, action, forecast)
    }

    fn reach(&self, unit: UnitId, verb: Verb) -> Result<Box<dyn Reach + '_>, Refusal> {
        Ok(Box::new(Mover::new(self, unit, verb)?))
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
            self.take_in(&Record { round: self.table.round, rule: None, event });
        }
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
        Game::SteelRift(Box::new(Self::new(stage.clone(), self.roster[..stage.cast.len()].into(), self.figures)))
    }
}

impl Rules for SteelRift {
    fn defence(&self, unit: UnitId, model: usize) -> u8 {
        self.own_defence(unit, model, Detail::Bare).count()
    }

    fn suffer(resolver: &mut Resolver, unit: UnitId, model: usize, harm: &Harm, source: Source) {
        resolver.suffer(unit, model, harm, source);
    }

    fn destroy(resolver: &mut Resolver, unit: UnitId, model: usize, fate: Fate) {
        resolver.destroy(unit, model, fate);
    }

    fn placing(&self, unit: UnitId, model: Option<usize>) -> Result<Box<dyn Reach + '_>, Refusal> {
        if self.is_off_table(unit) {
            return Err(Refusal::Unit(unit, "never comes on to the table"));
        }
        Ok(Box::new(Mover::placing(self, unit, model)?))
    }

    fn reinforcements(&self, side: Side, recruits: &Recruits) -> Result<Recruits, Refusal> {
        let Recruits::SteelRift(recruits) = recruits else {
            return Err(Refusal::Because("that unit is from another game"));
        };
        let sound = |recruit: &Recruit| {
            recruit.profile.is_sound(recruit.miniature.figurines.len())
                && !matches!(recruit.profile.frame, Frame::Apart { first } if first.0 >= recruits.len())
        };
        if !recruits.iter().all(sound) {
            return Err(UNPLAYABLE);
        }
        Ok(Recruits::SteelRift(enlist(recruits.iter(), side, &self.table.stage.cast)))
    }

    fn granted_mine(&self, side: Side, at: Point) -> Result<Token, Refusal> {
        self.mine_fits(side, at, None)?;
        let owner = self.table.force(side).next().ok_or(Refusal::Because("that side has no units"))?;
        Ok(Token { granted: true, ..self.new_token(TokenKind::Mine, owner, at) })
    }

    fn can_go_on(&self) -> bool {
        let completes = |offer: &Offer| offer.verb != Verb::Deploy || self.has_room_to_deploy(offer.unit);
        self.decision_due().is_none_or(|due| due.question.declining().is_some() || self.offers().iter().any(completes))
    }

    /// A squadron is affected once, so what its model does not live to take passes to the nearest.
    fn victim(&self, unit: UnitId, model: usize) -> Option<usize> {
        self.nearest_first(unit, self.table.base(unit, model).centre).first().copied()
    }

    fn can_be_pushed(&self, unit: UnitId) -> bool {
        SteelRift::can_be_pushed(self, unit)
    }
}
