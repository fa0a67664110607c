//! What the environment is likely to cost a unit, read from the rules' data alone. These are judgements for bots.

use super::{Outlook, Rules, Source, Travel, UnitId};
use crate::board::Obstruction;
use crate::dice::Expression;
use crate::environment::{Amount, Celsius, Change, Filter, Harm, Modifier, Quantity, Rule, Tag};
use crate::geometry::{Bearing, Circle, Point};

/// For a hazard that follows units, whose forecast is made afresh for each place.
const HUNT_SAMPLES: u32 = 12;
/// The share of its next activation's exposure that a unit is expected to suffer: with a way out of it, and with none.
const LINGERING: f64 = 0.35;
const STRANDED: f64 = 0.9;
/// The share of its Move that a unit can count on making good, with things in its way.
const MADE_GOOD: f64 = 0.8;
/// In points of damage, for each change that an affliction brings: one for the worse, and one for the better.
const HANDICAP: f64 = 1.25;
const BOON: f64 = -0.25;
const BEARINGS_TRIED: usize = 8;

pub(crate) struct Perils<'a, G, C> {
    game: &'a G,
    unit: UnitId,
    cost: C,
}

impl<'a, G: Rules, C: Fn(&Harm, &Rule) -> f64> Perils<'a, G, C> {
    /// `cost` is that of one harm to one model, once its rolls are made: it is never asked about a Roll or a Save.
    pub fn new(game: &'a G, unit: UnitId, cost: C) -> Self {
        Self { game, unit, cost }
    }

    /// For being where it is: the hazards to come, the ground underfoot, and the air. `walk` is how far it can Move.
    pub fn peril(&self, began_at: Point, walk: f64, outlook: &Outlook) -> f64 {
        let (table, unit) = (self.game.table(), self.unit);
        let hazards = outlook.forecast.prospects.iter().filter_map(|prospect| {
            let rule = table.stage.rules.get(prospect.rule)?;
            let harms = Some(table.threats(unit, rule)).filter(|harms| !harms.is_empty())?;
            let afresh = rule.hazard.as_ref()?.hunts().then(|| table.prospect(prospect.rule, HUNT_SAMPLES)).flatten();
            let bases: Vec<Circle> = table.bases(unit).map(|(_, base)| base).collect();
            let together = if table.suffers_as_one() { usize::MAX } else { 1 };
            let struck: f64 =
                bases.chunks(together).map(|bases| afresh.as_ref().unwrap_or(prospect).chance(bases)).sum();
            (struck > 0.0).then(|| struck * self.of_all(harms, rule, None))
        });
        let ground = table.active_rules().filter_map(|rule| {
            let ground = rule.ground.as_ref().filter(|ground| !ground.ending.is_empty())?;
            let models = table.models_on(unit, ground).into_iter();
            Some(
                models
                    .map(|model| self.of_all(table.harms(unit, model, rule, &ground.ending), rule, None))
                    .sum::<f64>(),
            )
        });
        hazards.chain(ground).chain(self.burial(outlook)).sum::<f64>() + self.exposure(began_at, walk, outlook)
    }

    /// For the building that it is in coming down.
    fn burial(&self, outlook: &Outlook) -> Option<f64> {
        let table = self.game.table();
        let building = table.piece(self.unit).post?.building;
        let chance = outlook.collapses.get(building).filter(|chance| **chance > 0.0)?;
        let energy = table.board().scenery()[building].fabric.armour;
        let rubble = Harm::Hit { energy, times: Expression::d3s(2), devastator: 1 };
        let rule = table.stage.rules.iter().find(|rule| rule.hazard.is_some())?;
        Some(chance * table.bases(self.unit).count() as f64 * (self.cost)(&rubble, rule))
    }

    /// For the ground that a move crosses.
    pub fn toll(&self, travel: &Travel) -> f64 {
        let table = self.game.table();
        let costs = table.crossings(&table.stage, self.unit, travel.gait, &travel.tracks).into_iter().map(|crossing| {
            let harms = table.harms(self.unit, crossing.model, crossing.rule, &crossing.ground.crossing);
            self.of_all(harms, crossing.rule, None)
        });
        costs.sum()
    }

    /// For the ground on which a push leaves a model, and for any greater chance there of being in a hazard's way.
    pub fn landing(&self, model: usize, end: Point, outlook: &Outlook) -> f64 {
        let table = self.game.table();
        let base = Circle::new(end, table.miniature(self.unit).radius.0);
        let costs = table.active_rules().filter_map(|rule| {
            let ground = rule.ground.as_ref().filter(|ground| ground.bears(base, table.board()))?;
            Some(self.of_all(table.harms(self.unit, model, rule, &ground.ending), rule, None))
        });
        let herded = outlook.forecast.prospects.iter().filter_map(|prospect| {
            let (rule, from) = (table.stage.rules.get(prospect.rule)?, table.base(self.unit, model));
            let harms = Some(table.threats(self.unit, rule)).filter(|harms| !harms.is_empty())?;
            Some((prospect.chance(&[base]) - prospect.chance(&[from])).max(0.0) * self.of_all(harms, rule, None))
        });
        costs.chain(herded).sum()
    }

    fn exposure(&self, began_at: Point, walk: f64, outlook: &Outlook) -> f64 {
        let (table, unit) = (self.game.table(), self.unit);
        if table.active_rules().all(|rule| rule.exposure.is_none()) {
            return 0.0;
        }
        let between = |temperatures| -> f64 {
            let each = table.exposures(unit, temperatures).flat_map(|(rule, effects, felt)| {
                table
                    .sufferers(unit)
                    .map(move |model| self.of_all(table.harms(unit, model, rule, effects), rule, Some(felt)))
            });
            each.sum()
        };
        let [start, end] = table.temperatures(unit, began_at);
        let now = if table.round > 0 { between([start, end]) } else { 0.0 };
        let next = if table.round < table.stage.mission.rounds { between([end, end]) } else { 0.0 };
        let can_leave = outlook.ways_out(end, Circle::new(table.whereabouts(unit), MADE_GOOD * walk)).next().is_some();
        now + next * if can_leave { LINGERING } else { STRANDED }
    }

    fn of_all(&self, harms: Vec<&Harm>, rule: &Rule, temperature: Option<Celsius>) -> f64 {
        harms.into_iter().map(|harm| self.of(harm, rule, temperature)).sum()
    }

    fn of(&self, harm: &Harm, rule: &Rule, temperature: Option<Celsius>) -> f64 {
        match harm {
            Harm::Roll(entries) => {
                entries.iter().map(|(need, harm)| chance_of(need.0) * self.of(harm, rule, temperature)).sum()
            }
            Harm::Save { on, otherwise } => {
                let leader = self.game.table().leader(self.unit);
                let need = self.game.need(self.unit, leader, on, Source { swath: None, temperature });
                (1.0 - chance_of(need)) * self.of_all(otherwise.iter().collect(), rule, temperature)
            }
            certain => (self.cost)(certain, rule),
        }
    }
}

/// In points of damage, what it is to be afflicted by a rule.
pub(crate) fn affliction_cost(rule: &Rule) -> f64 {
    let changes = rule.modifiers.iter().filter(|modifier| modifier.who.contains(&Filter::Is(Tag::Afflicted)));
    changes.map(|modifier| if helps(modifier) { BOON } else { HANDICAP }).sum()
}

fn helps(Modifier { quantity, change, .. }: &Modifier) -> bool {
    use Quantity::*;
    let raises = match *change {
        Change::Add(_) | Change::AddUpTo(..) | Change::AtLeast(_) => true,
        Change::Times(Amount(factor)) => factor > 1.0,
        Change::Set(_) if matches!(quantity, RedlineDamageIgnored | JumpWithoutJets) => true,
        Change::Set(_) => return false,
        Change::Subtract(_) | Change::AtMost(_) | Change::IfUnlimited(_) => false,
    };
    raises
        != matches!(
            quantity,
            Defence | DiceAgainst | Blast | ClearSight | Accuracy | PassiveSave | HarnessDice | CollapseReach
        )
}

/// Of the ways in which a unit might be thrown that far, those that end in a fall.
pub(crate) fn share_of_drops(game: &impl Rules, unit: UnitId, distance: f64) -> f64 {
    let table = game.table();
    let base = table.base(unit, table.leader(unit));
    let drops = Bearing::default()
        .round(BEARINGS_TRIED)
        .filter(|way| table.board().leg(base, base.centre + *way * distance, &[]) == Err(Obstruction::Empty));
    if game.can_be_pushed(unit) { drops.count() as f64 / BEARINGS_TRIED as f64 } else { 0.0 }
}

/// The chance that a d6 meets a number.
pub(crate) fn chance_of(need: u8) -> f64 {
    f64::from(7 - need.clamp(1, 7)) / 6.0
}
