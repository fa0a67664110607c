//! What Steel Rift answers where the shared rules ask.

use super::movement::Mover;
use super::profile::Frame;
use super::resolver::Resolver;
use super::{Recruit, SteelRift};
use crate::environment::Harm;
use crate::figure::Detail;
use crate::game::{
    Fate, Offer, Reach, Record, Recruits, Refusal, Rules, Ruleset, Side, Source, Token, TokenKind, UNPLAYABLE, UnitId,
    Verb, enlist,
};
use crate::geometry::Point;

impl Rules for SteelRift {
    fn absorb(&mut self, record: &Record) {
        self.take_in(record);
    }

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
