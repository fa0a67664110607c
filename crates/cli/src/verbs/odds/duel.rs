//! Setting an attack up, by the orders and rulings that a player could give.

use super::situation::Situation;
use crate::{failure::Failure, wording};
use farside_engine::RulesetId;
use farside_engine::dice::Dice;
use farside_engine::environment::Harm;
use farside_engine::files::{Problem, RANGE_SIZE};
use farside_engine::game::{Action, Event, Game, Health, Lasting, Order, Record, Recruits, Ruling, Side, UnitId, Verb};
use farside_engine::geometry::{Bearing, Point};
use std::fmt::Display;

pub const TARGET: UnitId = UnitId(0);
pub const ATTACKER: UnitId = UnitId(1);

/// The attacker stands due south of this.
pub const TARGET_AT: Point = Point { x: RANGE_SIZE / 2.0, y: 12.0 };
/// The thickness of the wall that a target is behind.
pub const WALL: f64 = 0.2;
const STEP_BACK: f64 = 5.0;
/// Keeps the leader the nearest of models that stand at one range.
const HAIR: f64 = 1e-9;

/// A game in which an attack is the next thing to do.
pub struct Duel {
    pub game: Game,
    pub action: Action,
}

impl Duel {
    pub fn on(mut game: Game, verb: Verb, situation: &Situation) -> Self {
        // Not `open`, which would set hazards loose on the two of them.
        game.apply(&Record { round: 0, rule: None, event: Event::RoundBegan { round: situation.round } });
        Self { game, action: Action::plain(ATTACKER, verb) }
    }

    /// What the two have been through already.
    pub fn weather(&mut self, situation: &Situation) -> Result<(), Failure> {
        self.wear("--worn", TARGET, situation.worn.as_deref())?;
        self.wear("--attacker-worn", ATTACKER, situation.attacker_worn.as_deref())?;
        if situation.exposed {
            [TARGET, ATTACKER].into_iter().for_each(|unit| self.expose(unit));
        }
        Ok(())
    }

    /// `asker` is what to blame if it is refused.
    pub fn give(&mut self, asker: impl Display, order: impl Into<Order>) -> Result<(), Problem> {
        let given = self.game.resolve(&order.into(), &mut Dice::new(0, &[]));
        given.map(drop).map_err(|refusal| Problem::new(asker, refusal.explain(self.game.table())))
    }

    pub fn add(&mut self, side: Side, recruits: Recruits, at: Point) -> Result<(), Problem> {
        let kind = recruits.miniatures().map(|miniature| miniature.kind.as_str()).collect::<String>();
        self.give(kind, Ruling::Add { side, recruits, at })
    }

    /// Brings the rest of an attacking squadron up to its leader's range.
    pub fn surround(&mut self, centre: Point, leader: Point) {
        let (miniature, reach) = (self.game.table().miniature(ATTACKER), centre.distance(leader).0);
        let step = 2.02 * (miniature.radius.0 / reach).asin().to_degrees();
        let followers = 1..miniature.figurines.len();
        // They step back first, out of each other's way.
        for (model, out) in
            [STEP_BACK, HAIR].into_iter().flat_map(|out| followers.clone().map(move |model| (model, out)))
        {
            let turn = step * model.div_ceil(2) as f64 * if model % 2 == 0 { 1.0 } else { -1.0 };
            let to = centre + Bearing::between(centre, leader).turned(turn).direction() * (reach + out);
            // One that has no room there stays behind.
            let _ = self.give("", Ruling::Place { unit: ATTACKER, model: Some(model), to });
        }
    }

    fn expose(&mut self, unit: UnitId) {
        let table = self.game.table().clone();
        for (rule, effects, _) in table.exposures(unit, [table.stage.temperature_at(table.whereabouts(unit)); 2]) {
            if table.harms(unit, 0, rule, effects).contains(&&Harm::Afflict) {
                let event = Event::Afflicted { unit, lasting: Lasting::Rule };
                self.game.apply(&Record { round: table.round, rule: Some(rule.id.clone()), event });
            }
        }
    }

    fn wear(&mut self, option: &str, unit: UnitId, lost: Option<&str>) -> Result<(), Failure> {
        let (Some(lost), table) = (lost, self.game.table()) else { return Ok(()) };
        let Health { armor, structure } = table.piece(unit).models[0].health;
        let (form, has) = match table.stage.ruleset {
            RulesetId::SteelRift => (
                "the Armor lost and the Structure lost, such as 8,2",
                format!("{armor} Armor and {structure} Structure"),
            ),
            RulesetId::Dropzone => ("the DP lost, such as 2", format!("{structure} DP")),
        };
        let lost = wording::read_health(lost, table.stage.ruleset);
        let lost = lost.ok_or_else(|| Failure::Call(format!("{option}: give {form}")))?;
        if lost.armor > armor || lost.structure >= structure {
            let cause = format!("that is more than {} can lose: it has {has}", table.name(unit));
            return Err(Problem::new(option, cause).into());
        }
        let health = Health { armor: armor - lost.armor, structure: structure - lost.structure };
        Ok(self.give(option, Ruling::SetHealth { unit, model: 0, health })?)
    }
}
