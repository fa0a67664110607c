//! The referee of a table whose units are real. It rolls or asks, and turns what the hazards do into instructions.

use super::{Answer, Moment, Need, Note, Page, Query, words};
use crate::dice::Dice;
use crate::environment::{Filter, Harm, Marker, MarkerId, Rule, Swath, When};
use crate::game::{Event, Line, Record, Referee, Source, Table, UnitId};
use crate::geometry::{Bearing, Circle};
use crate::id::Id;

pub(super) struct Steward {
    /// It is written no further once it has a query. The hazards run on regardless, on `table`.
    page: Page,
    table: Table,
    own_dice: bool,
    /// How many of the page's answers have been used.
    used: usize,
    /// The players' faces for the roll that is being made.
    given: Option<Dice>,
    cause: Option<Id>,
    /// The pieces that the present strike has been said to hit.
    battered: Vec<usize>,
}

impl Steward {
    pub fn run(moment: Moment, table: Table, dice: Dice, answers: Vec<Answer>, own_dice: bool) -> Page {
        let page = Page { moment, notes: Vec::new(), query: None, table: table.clone(), answers, dice };
        let mut steward = Self { page, table, own_dice, used: 0, given: None, cause: None, battered: Vec::new() };
        match moment {
            Moment::Setup => {
                steward.lay_patches();
                for table in [&mut steward.table, &mut steward.page.table] {
                    table.pieces.iter_mut().for_each(|piece| piece.deployed = false);
                }
                steward.run_hazards(When::Setup);
            }
            Moment::Start(round) => {
                steward.emit(Event::RoundBegan { round });
                steward.environmental_phase();
            }
            Moment::End(_) => steward.run_hazards(When::EndOfRound),
        }
        steward.page
    }

    fn rule(&self) -> Option<&Rule> {
        self.table.stage.rule(self.cause.as_ref()?)
    }

    /// The next answer. With none, the page stops at this question.
    fn take(&mut self, need: Need, question: impl FnOnce(&Rule) -> String) -> Answer {
        if self.page.query.is_none() && self.used == self.page.answers.len() {
            if self.own_dice || need == Need::Place {
                self.page.query = self.rule().map(|rule| Query { need, text: question(rule) });
            } else {
                self.page.answers.push(Answer::Ours);
            }
        }
        self.used += 1;
        self.page.answers.get(self.used - 1).cloned().unwrap_or(Answer::Ours)
    }

    fn note(&mut self, event: Event, line: impl FnOnce(&Record, &Table) -> Option<Line>) {
        let mut record = Record { round: 0, rule: self.cause.clone(), event };
        let line = line(&record, &self.table);
        self.table.apply(&record);
        record.round = self.table.round;
        if self.page.query.is_none() {
            self.page.table.apply(&record);
            self.page.notes.push(Note { record, line });
        }
    }
}

impl Referee for Steward {
    fn table(&self) -> &Table {
        &self.table
    }

    fn dice(&mut self) -> &mut Dice {
        match self.page.answers.get(self.used) {
            Some(Answer::Dice(faces)) => self.given.get_or_insert_with(|| Dice::new(0, faces)),
            _ => &mut self.page.dice,
        }
    }

    fn emit(&mut self, event: Event) {
        match event {
            Event::Rolled { ref purpose, ref dice, need, .. } => {
                self.given = None;
                self.take(Need::Dice(dice.len()), |rule| words::roll(rule, dice.len(), purpose, need));
            }
            // `cover` has said so already.
            Event::HazardFired { .. } => return,
            _ => {}
        }
        self.note(event, words::instruction);
    }

    fn cause(&mut self) -> &mut Option<Id> {
        &mut self.cause
    }

    fn inflict(&mut self, _: UnitId, _: usize, _: &Harm, _: Source) {
        unreachable!("no unit is on the companion's table")
    }

    fn batter(&mut self, piece: usize, _: &Harm) {
        let last = self.page.notes.last_mut().and_then(|note| note.line.as_mut()).filter(|_| self.page.query.is_none());
        if let Some(line) = last.filter(|_| !self.battered.contains(&piece)) {
            line.text += &words::battered(&self.table.board().scenery()[piece], self.battered.is_empty());
            self.battered.push(piece);
        }
    }

    fn roll_bearing(&mut self) -> Bearing {
        let bearing = match self.take(Need::Direction, words::direction) {
            Answer::Direction(bearing) => bearing,
            _ => self.page.dice.bearing(),
        };
        self.emit(Event::BearingDrawn { bearing });
        bearing
    }

    /// No die picks one of hundreds of tiles, so this is always ours to draw.
    fn draw_tile(&mut self, among: usize) -> usize {
        self.page.dice.draw(among)
    }

    fn prey(&mut self, rule: &Rule, who: &[Filter], hunter: Option<&Marker>) -> Vec<Circle> {
        let question = words::prey(rule, who, hunter, &self.table);
        let answer = self.take(Need::Place, |_| question);
        if let Answer::Place(Some(at)) = answer { vec![Circle::new(at, 0.0)] } else { Vec::new() }
    }

    fn cover(&mut self, swaths: &[(MarkerId, Swath)]) {
        self.battered.clear();
        if !swaths.is_empty() {
            let markers = swaths.iter().map(|(marker, _)| *marker).collect();
            self.note(Event::HazardFired { markers }, |record, table| words::strike(record, swaths, table));
        }
    }
}
