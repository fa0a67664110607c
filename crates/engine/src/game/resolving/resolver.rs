//! Carries out orders event by event, for any game that gives its half of the rules.

use crate::dice::Dice;
use crate::environment::{Harm, Need};
use crate::game::{
    BySide, Event, Fate, Link, Post, Reach, Record, Recruits, Referee, Refusal, Ruleset, Side, Source, Status, Table,
    Token, UnitId,
};
use crate::geometry::Point;
use crate::id::Id;

/// What the shared rules ask of a game.
pub(crate) trait Rules: Ruleset + Clone {
    /// The number that a save on a model's Defence needs.
    fn defence(&self, unit: UnitId, model: usize) -> u8;

    /// Does a harm whose rolls have been made to a model that survives: the game's half of the conversion table.
    fn suffer(resolver: &mut Resolver<Self>, unit: UnitId, model: usize, harm: &Harm, source: Source);

    fn destroy(resolver: &mut Resolver<Self>, unit: UnitId, model: usize, fate: Fate);

    /// Does a harm to a piece of scenery.
    fn batter(_resolver: &mut Resolver<Self>, _piece: usize, _harm: &Harm) {}

    /// Where the referee may put a unit, or one of its models.
    fn placing(&self, unit: UnitId, model: Option<usize>) -> Result<Box<dyn Reach + '_>, Refusal>;

    /// The place in a building that a unit takes by being put at a point.
    fn post_taken(&self, _unit: UnitId, _at: Point) -> Option<Post> {
        None
    }

    /// The referee's reinforcements as they would join a side, if they are this game's and their figures are sound.
    fn reinforcements(&self, side: Side, recruits: &Recruits) -> Result<Recruits, Refusal>;

    /// The mine that the referee would give a side.
    fn granted_mine(&self, _side: Side, _at: Point) -> Result<Token, Refusal> {
        Err(Refusal::Because("this game has no mines"))
    }

    /// Whether the decision now due, if there is one, has an answer.
    fn can_go_on(&self) -> bool {
        let answers = || self.offers().into_iter().any(|offer| self.can_complete(offer));
        self.decision().is_none_or(|due| due.question.declining().is_some() || answers())
    }

    /// The model that takes a harm that is meant for one, if any does.
    fn victim(&self, unit: UnitId, model: usize) -> Option<usize> {
        self.table().piece(unit).models[model].fate.is_none().then_some(model)
    }

    fn can_be_pushed(&self, unit: UnitId) -> bool {
        !self.table().flies(unit)
    }

    /// The number that saves a model. Over 6, nothing does.
    fn need(&self, unit: UnitId, model: usize, need: &Need, source: Source) -> u8 {
        match need {
            Need::Face(face) => face.0,
            Need::Defence => self.defence(unit, model),
            Need::ByTemperature(steps) => {
                let table = self.table();
                let here =
                    source.temperature.unwrap_or_else(|| table.stage.temperature_at(table.base(unit, model).centre));
                steps.iter().rfind(|(from, _)| *from <= here).or(steps.first()).map_or(0, |(_, need)| *need)
            }
        }
    }
}

pub(crate) struct Resolver<'a, G> {
    pub game: &'a mut G,
    dice: &'a mut Dice,
    records: Vec<Record>,
    cause: Option<Id>,
    /// How many pushes are being carried out, one within another.
    pub pushes_under_way: u8,
}

impl<G: Rules> Referee for Resolver<'_, G> {
    fn table(&self) -> &Table {
        self.game.table()
    }

    fn dice(&mut self) -> &mut Dice {
        self.dice
    }

    fn emit(&mut self, event: Event) {
        let mut record = Record { round: 0, rule: self.cause.clone(), event };
        self.game.apply(&record);
        record.round = self.table().round;
        self.records.push(record);
    }

    fn cause(&mut self) -> &mut Option<Id> {
        &mut self.cause
    }

    fn inflict(&mut self, unit: UnitId, model: usize, harm: &Harm, source: Source) {
        self.harm(unit, model, harm, source);
    }

    fn batter(&mut self, piece: usize, harm: &Harm) {
        G::batter(self, piece, harm);
    }
}

impl<'a, G: Rules> Resolver<'a, G> {
    pub fn run(game: &'a mut G, dice: &'a mut Dice, act: impl FnOnce(&mut Self)) -> Vec<Record> {
        let mut resolver = Self { game, dice, records: Vec::new(), cause: None, pushes_under_way: 0 };
        act(&mut resolver);
        resolver.records
    }

    /// What has come of this order so far.
    pub fn records(&self) -> &[Record] {
        &self.records
    }

    pub fn emit_all(&mut self, events: impl IntoIterator<Item = Event>) {
        events.into_iter().for_each(|event| self.emit(event));
    }

    pub fn mark(&mut self, unit: UnitId, status: Status) {
        if self.table().piece(unit).alive() && !self.table().piece(unit).has(status) {
            self.emit(Event::Marked { unit, status });
        }
    }

    pub fn unmark(&mut self, unit: UnitId, status: Status) {
        if self.table().piece(unit).has(status) {
            self.emit(Event::Unmarked { unit, status });
        }
    }

    pub fn unlink(&mut self, which: impl Fn(&Link) -> bool) {
        let links = self.table().links.iter().filter(|link| which(link));
        self.emit_all(links.map(|&link| Event::Unlinked { link }).collect::<Vec<_>>());
    }

    pub fn destroy_all(&mut self, unit: UnitId, fate: Fate) {
        for model in 0..self.table().piece(unit).models.len() {
            if self.table().piece(unit).models[model].fate.is_none() {
                G::destroy(self, unit, model, fate);
            }
        }
    }

    /// The winner is the side that is left, or else has the higher score, or else has destroyed more.
    pub fn end_game(&mut self) {
        let table = self.table();
        let cost = table.cost_destroyed();
        let winner = BySide::from_fn(|side| (!table.wiped_out(side), table.score[side], cost[side])).leader();
        self.emit(Event::GameOver { winner, orders: table.orders, score: table.score });
    }
}
