//! What resolving an order involves in any game: logged dice, and running the environment.

use crate::board::Ground;
use crate::dice::{Dice, Expression, Test};
use crate::environment::{Celsius, Contact, Filter, GroundRule, Harm, Marker, MarkerId, Rule, Swath, When};
use crate::game::elements::Live;
use crate::game::{Event, Fate, Side, Table, UnitId};
use crate::geometry::{Bearing, Circle, Footprint, Point};
use crate::id::Id;

/// Patches that are laid at random keep this far from objectives, deployment zones and units.
const CLEARANCE: f64 = 1.5;

/// Where a harm comes from, for the harms that depend on that.
#[derive(Clone, Copy, Default)]
pub(crate) struct Source {
    pub swath: Option<Swath>,
    pub temperature: Option<Celsius>,
}

impl Source {
    /// Of a model that it destroys outright.
    pub fn fate(&self) -> Fate {
        if self.swath.is_some_and(|swath| swath.moves()) { Fate::Flung } else { Fate::Wrecked }
    }
}

pub(crate) trait Referee: Sized {
    fn table(&self) -> &Table;
    fn dice(&mut self) -> &mut Dice;
    /// Logs an event and applies it.
    fn emit(&mut self, event: Event);
    /// The environment rule to which events are being put down.
    fn cause(&mut self) -> &mut Option<Id>;
    /// Reads an environment rule's harm in this game's terms.
    fn inflict(&mut self, unit: UnitId, model: usize, harm: &Harm, source: Source);

    /// Reads a hazard's harm to a piece of scenery that has DP, in a game in which scenery can be harmed.
    fn batter(&mut self, piece: usize, harm: &Harm);

    /// What a hazard hunts, or is placed on.
    fn prey(&mut self, rule: &Rule, who: &[Filter], _hunter: Option<&Marker>) -> Vec<Circle> {
        self.table().bases_matching(rule, who)
    }

    /// Is told of the ground that a hazard is about to strike, whether or not anything is on it.
    fn cover(&mut self, _swaths: &[(MarkerId, Swath)]) {}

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
            if let Some(winner) = crate::game::BySide(dice).leader() {
                return winner;
            }
        }
    }

    fn draw_tile(&mut self, among: usize) -> usize {
        let tile = self.dice().draw(among);
        self.emit(Event::TileDrawn { tile, among });
        tile
    }

    /// Applies a rule's ground to a unit that has come to rest. False if none of its models is on it.
    fn settle_on(&mut self, unit: UnitId, rule: &Rule, ground: &GroundRule) -> bool {
        let models = self.table().models_on(unit, ground);
        for &model in &models {
            let harms = self.table().harms(unit, model, rule, &ground.ending);
            self.because_of(&rule.id, |referee| {
                if ground.by == Contact::Base && !harms.is_empty() {
                    referee.emit(Event::GroundMet { unit, ground: ground.kind, ending: true });
                }
                harms.into_iter().for_each(|harm| referee.inflict(unit, model, harm, Source::default()));
            });
        }
        !models.is_empty()
    }

    /// What the hazards do between the beginning of a round and its activations.
    fn environmental_phase(&mut self) {
        When::ENVIRONMENTAL_PHASE.into_iter().for_each(|when| self.run_hazards(when));
    }

    fn run_hazards(&mut self, when: When) {
        let stage = self.table().stage.clone();
        stage.rules.iter().for_each(|rule| self.run_hazard(rule, when));
    }

    fn run_hazard(&mut self, rule: &Rule, when: When) {
        let round = self.table().round;
        self.because_of(&rule.id, |referee| rule.run(when, round, &mut Live { referee, rule }));
    }

    /// Lays the ground of each rule that has none on this table, where it spoils nobody's start.
    fn lay_patches(&mut self) {
        let stage = self.table().stage.clone();
        for (rule, ground) in stage.rules.iter().filter_map(|rule| Some((rule, rule.ground.as_ref()?))) {
            let Some(patches) = ground.patches.filter(|_| !stage.board.has(ground.kind)) else { continue };
            let (table, board) = (self.table(), self.table().board());
            let clear = |tile: &Point| {
                let room = Circle::new(*tile, board.tile_size() / 2.0 + CLEARANCE);
                board.surface(*tile).ground == Ground::Open
                    && stage
                        .zones
                        .0
                        .iter()
                        .all(|zone| !zone.holds(Circle { radius: -room.radius, ..room }, board.size()))
                    && stage.objectives.iter().all(|objective| objective.at.distance(*tile).0 > room.radius)
                    && table.in_play().all(|unit| table.gap(room, unit).0 > 0.0)
            };
            let mut free: Vec<Point> = board.bare_tiles().iter().copied().filter(clear).collect();
            self.because_of(&rule.id, |referee| {
                for _ in 0..patches.count {
                    let Some(among) = Some(free.len()).filter(|among| *among > 0) else { return };
                    let patch = Footprint::Round(Circle::new(free[referee.draw_tile(among)], patches.radius.0));
                    let tiles = free.extract_if(.., |tile| patch.contains(*tile)).collect();
                    referee.emit(Event::GroundChanged { tiles, ground: ground.kind });
                }
            });
        }
    }
}
