//! What the environment does at the end of an activation, and to mines at the end of a round.

use crate::environment::{Celsius, Quantity};
use crate::figure::{Detail, Figure};
use crate::game::{Event, Lasting, Referee, Source, Status, TokenKind, UnitId};
use crate::steel_rift::SteelRift;
use crate::steel_rift::attack::Condition;
use crate::steel_rift::resolver::Resolver;

impl SteelRift {
    /// Where a unit's present or coming activation began, and where it is now.
    pub(crate) fn temperatures_of(&self, unit: UnitId) -> [Celsius; 2] {
        let now = self.table.whereabouts(unit);
        [self.activation_of(unit).map_or(now, |activation| activation.began_at), now]
            .map(|place| self.table.stage.temperature_at(place))
    }

    /// The points of Redline damage that a unit can still ignore this round, and the index of the rule that lets it.
    pub(crate) fn redline_relief(&self, unit: UnitId) -> Option<(u8, usize)> {
        let mut points = Figure::new(Detail::Bare, 0, "");
        let rule = self.table.modify(unit, Default::default(), Quantity::RedlineDamageIgnored, &mut points)?;
        let used = self.shrugged.iter().filter(|other| **other == unit).count();
        Some((points.count().saturating_sub(used.min(u8::MAX.into()) as u8), rule))
    }

    /// A unit as it is before an attack.
    pub(crate) fn condition(&self, unit: UnitId) -> Condition {
        Condition {
            relief: self.redline_relief(unit).map_or(0, |(points, _)| points),
            ..Condition::of(self.table.piece(unit))
        }
    }
}

impl Resolver<'_> {
    /// What lasted until now ends, and then the ground and the air have their say.
    pub fn weather_activation(&mut self, unit: UnitId, moved: bool) {
        let ended = self.table().afflictions.iter().filter(|held| held.unit == unit && held.ending);
        for held in ended.cloned().collect::<Vec<_>>() {
            self.because_of(&held.rule, |referee| match held.lasting {
                Lasting::Redline => referee.unmark(unit, Status::Redline),
                lasting => referee.emit(Event::Recovered { unit, lasting }),
            });
        }
        if !self.table().piece(unit).in_play() {
            return;
        }
        if !moved {
            self.settle(unit, true);
        }
        let table = self.table().clone();
        for (rule, effects, felt) in table.exposures(unit, self.game.temperatures_of(unit)) {
            let Some((model, _)) = self.table().bases(unit).next() else { return };
            let harms = self.table().harms(unit, model, rule, effects);
            let temperature = rule.temperature_band().map(|_| felt);
            self.because_of(&rule.id, |referee| {
                referee.emit_all((!harms.is_empty()).then_some(Event::Exposed { unit, temperature }));
                harms
                    .into_iter()
                    .for_each(|harm| referee.harm(unit, model, harm, Source { swath: None, temperature: Some(felt) }));
            });
        }
    }

    pub fn unsettle_mines(&mut self) {
        let table = self.table().clone();
        for (rule, need) in table.active_rules().filter_map(|rule| Some((rule, rule.mines_hold_on?))) {
            for mine in self.table().tokens.clone().into_iter().filter(|token| token.kind == TokenKind::Mine) {
                self.because_of(&rule.id, |referee| {
                    if referee.roll(None, "for a mine to hold", 1, Some(need.0))[0] < need.0 {
                        referee.blow_up(mine);
                    }
                });
            }
        }
    }
}
