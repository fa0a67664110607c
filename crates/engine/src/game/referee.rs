//! What resolving an order involves in any game: logged dice, and running the environment.

use super::{Event, Side, Table, UnitId};
use crate::dice::{Dice, Expression, Test};
use crate::environment::{Effect, Face, Filter, Harm, Host, Marker, MarkerId, Stroke, Tag, When};
use crate::geometry::{Bearing, Edge, Point};
use crate::id::Id;

pub(crate) trait Referee: Sized {
    fn table(&self) -> &Table;
    fn dice(&mut self) -> &mut Dice;
    /// Logs an event and applies it.
    fn emit(&mut self, event: Event);
    /// The environment rule to which events are being put down.
    fn cause(&mut self) -> &mut Option<Id>;
    fn has(&self, unit: UnitId, model: usize, tag: Tag) -> bool;
    /// Reads an environment rule's harm in this game's terms.
    fn inflict(&mut self, unit: UnitId, model: usize, harm: &Harm);

    fn because_of(&mut self, rule: &Id, act: impl FnOnce(&mut Self)) {
        let outer = self.cause().replace(rule.clone());
        act(self);
        *self.cause() = outer;
    }

    fn roll(&mut self, unit: Option<UnitId>, purpose: &'static str, count: u8, need: Option<u8>) -> Vec<u8> {
        let dice: Vec<u8> = (0..count).map(|_| self.dice().d6()).collect();
        if count > 0 {
            self.emit(Event::Rolled { unit, purpose: purpose.into(), dice: dice.clone(), need, total: None });
        }
        dice
    }

    /// How many dice pass, after any re-roll.
    fn roll_test(&mut self, unit: UnitId, test: Test) -> u8 {
        let mut faces = self.roll(Some(unit), test.purpose, test.dice, Some(test.need));
        let again = faces.iter().filter(|face| test.rerolls(**face)).count() as u8;
        faces.extend(self.roll(Some(unit), "again", again, Some(test.need)));
        faces.into_iter().filter(|face| test.passes(*face)).count() as u8
    }

    fn roll_amount(&mut self, unit: Option<UnitId>, purpose: &'static str, amount: &Expression) -> f64 {
        let dice: Vec<u8> = (0..amount.dice()).map(|_| self.dice().d6()).collect();
        let total = amount.total(&dice);
        if !dice.is_empty() {
            self.emit(Event::Rolled { unit, purpose: purpose.into(), dice, need: None, total: Some(total) });
        }
        total
    }

    fn roll_bearing(&mut self) -> Bearing {
        let bearing = self.dice().bearing();
        self.emit(Event::BearingDrawn { bearing });
        bearing
    }

    /// Ties are rolled again.
    fn roll_off(&mut self, purpose: &'static str) -> Side {
        loop {
            let dice = [self.dice().d6(), self.dice().d6()];
            self.emit(Event::RolledOff { purpose: purpose.into(), dice });
            if let Some(winner) = super::BySide(dice).leader() {
                return winner;
            }
        }
    }

    /// The effects that touch a model as it is now.
    fn matching<'a>(&self, unit: UnitId, model: usize, effects: &'a [Effect]) -> Vec<&'a Harm> {
        let matches = |effect: &&Effect| Filter::all_match(&effect.who, &|tag| self.has(unit, model, tag));
        effects.iter().filter(matches).map(|effect| &effect.what).collect()
    }

    /// Applies the rules of the ground on which each of a unit's models has come to rest.
    fn settle(&mut self, unit: UnitId) {
        let stage = self.table().stage.clone();
        for rule in &stage.rules {
            let Some(ground) = &rule.ground else { continue };
            let on_it =
                self.table().bases(unit).filter(|(_, base)| stage.board.surface(base.centre).ground == ground.kind);
            for model in on_it.map(|(model, _)| model).collect::<Vec<_>>() {
                for harm in self.matching(unit, model, &ground.ending) {
                    self.because_of(&rule.id, |referee| referee.inflict(unit, model, harm));
                }
            }
        }
    }

    fn run_hazards(&mut self, when: When) {
        let stage = self.table().stage.clone();
        for rule in &stage.rules {
            if let Some(hazard) = &rule.hazard {
                self.because_of(&rule.id, |referee| {
                    hazard.run(when, &mut Live { referee, rule: &rule.id, effects: &hazard.effects });
                });
            }
        }
    }
}

/// A hazard running in the real game.
struct Live<'a, R> {
    referee: &'a mut R,
    rule: &'a Id,
    effects: &'a [Effect],
}

impl<R: Referee> Host for Live<'_, R> {
    fn table_size(&self) -> Point {
        self.referee.table().board().size()
    }

    fn markers(&self) -> Vec<Marker> {
        self.referee.table().rehearsal(self.rule).markers
    }

    fn edge(&self) -> Option<Edge> {
        self.referee.table().rehearsal(self.rule).edge
    }

    fn choose_edge(&mut self, edge: Edge) {
        self.referee.emit(Event::EdgeChosen { edge });
    }

    fn d6(&mut self, purpose: &'static str, need: Option<Face>) -> u8 {
        self.referee.roll(None, purpose, 1, need.map(u8::from))[0]
    }

    fn amount(&mut self, purpose: &'static str, amount: &Expression) -> f64 {
        self.referee.roll_amount(None, purpose, amount)
    }

    fn bearing(&mut self) -> Bearing {
        self.referee.roll_bearing()
    }

    fn place(&mut self, at: Point, heading: Bearing) -> MarkerId {
        let marker = MarkerId(self.referee.table().markers_placed);
        self.referee.emit(Event::HazardPlaced { marker, at, heading });
        marker
    }

    fn shift(&mut self, marker: MarkerId, at: Point) {
        self.referee.emit(Event::HazardMoved { marker, at });
    }

    fn remove(&mut self, marker: MarkerId, at: Point) {
        self.referee.emit(Event::HazardRemoved { marker, at });
    }

    fn touch(&mut self, strokes: Vec<Stroke>) {
        let table = self.referee.table();
        // All are found first, so that a unit thrown aside by the hazard changes nobody's lot.
        let touched: Vec<(UnitId, usize, Vec<&Harm>)> = (table.in_play())
            .filter_map(|unit| {
                let under = table.bases(unit).filter(|(_, base)| strokes.iter().any(|stroke| stroke.touches(*base)));
                let mut lots = under.map(|(model, _)| (unit, model, self.referee.matching(unit, model, self.effects)));
                lots.find(|(.., harms)| !harms.is_empty())
            })
            .collect();
        for (unit, model, harms) in touched {
            if self.referee.table().piece(unit).alive() {
                self.referee.emit(Event::HazardStruck { unit });
                harms.into_iter().for_each(|harm| self.referee.inflict(unit, model, harm));
            }
        }
    }
}
