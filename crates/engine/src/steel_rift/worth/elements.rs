//! What the environment is likely to cost a unit, read from the rules' data alone.

use super::life::{Life, bite, chance_of};
use super::rounds_after;
use crate::board::Obstruction;
use crate::environment::{Amount, Celsius, Change, Filter, Harm, Modifier, Quantity, Rule, Tag};
use crate::figure::Detail::Bare;
use crate::game::{Lasting, Outlook, Source, Status, Travel, UnitId, Verb};
use crate::geometry::{Bearing, Circle, Point};
use crate::steel_rift::{SteelRift, catalog::Trait};

/// For a hazard that follows units, whose forecast is made afresh for each place.
const HUNT_SAMPLES: u32 = 12;
/// The share of its next activation's exposure that a unit is expected to suffer: with a way out of it, and with none.
const LINGERING: f64 = 0.35;
const STRANDED: f64 = 0.9;
/// The share of its Move that a unit can count on making good, with things in its way.
const MADE_GOOD: f64 = 0.8;
/// In points of damage.
const NUISANCE: f64 = 0.5;
const LOST_ORDER: f64 = 1.5;
const SILENCED_GUN: f64 = 1.0;
/// The same, for each change that an affliction brings: one for the worse, and one for the better.
const HANDICAP: f64 = 1.25;
const BOON: f64 = -0.25;
const BEARINGS_TRIED: usize = 8;

/// For being where it is: the hazards to come, the ground underfoot, and the air.
pub fn peril(game: &SteelRift, unit: UnitId, life: Life, outlook: &Outlook) -> f64 {
    let (table, victim) = (&game.table, Victim::of(game, unit, life));
    let hazards = outlook.forecast.prospects.iter().filter_map(|prospect| {
        let rule = table.stage.rules.get(prospect.rule)?;
        let harms = Some(table.threats(unit, rule)).filter(|harms| !harms.is_empty())?;
        let afresh = rule.hazard.as_ref()?.hunts().then(|| table.prospect(prospect.rule, HUNT_SAMPLES)).flatten();
        let chance =
            afresh.as_ref().unwrap_or(prospect).chance(&table.bases(unit).map(|(_, base)| base).collect::<Vec<_>>());
        (chance > 0.0).then(|| chance * victim.cost_of_all(harms, rule, None))
    });
    let ground = table.active_rules().filter_map(|rule| {
        let ground = rule.ground.as_ref().filter(|ground| !ground.ending.is_empty())?;
        let models = table.models_on(unit, ground).into_iter();
        Some(
            models
                .map(|model| victim.cost_of_all(table.harms(unit, model, rule, &ground.ending), rule, None))
                .sum::<f64>(),
        )
    });
    hazards.chain(ground).sum::<f64>() + victim.exposure(outlook)
}

/// For the ground that a move crosses.
pub fn toll(game: &SteelRift, unit: UnitId, travel: &Travel) -> f64 {
    let crossings = game.crossings(&game.table.stage, unit, travel.gait, &travel.tracks).into_iter();
    let costs = crossings.map(|crossing| {
        let harms = game.table.harms(unit, crossing.model, crossing.rule, &crossing.ground.crossing);
        Victim::of(game, unit, Life::of(game, unit)).cost_of_all(harms, crossing.rule, None)
    });
    costs.sum()
}

/// In points of damage, for the ground on which a push leaves a model.
pub fn landing(game: &SteelRift, unit: UnitId, model: usize, end: Point) -> f64 {
    let (table, base) = (&game.table, Circle::new(end, game.table.miniature(unit).radius.0));
    let costs = table.active_rules().filter_map(|rule| {
        let ground = rule.ground.as_ref().filter(|ground| ground.bears(base, table.board()))?;
        let victim = Victim::of(game, unit, Life::of(game, unit));
        Some(victim.cost_of_all(table.harms(unit, model, rule, &ground.ending), rule, None) / victim.life.point_worth)
    });
    costs.sum()
}

/// In points of damage, what it is to be afflicted by a rule.
fn affliction(rule: &Rule) -> f64 {
    let changes = rule.modifiers.iter().filter(|modifier| modifier.who.contains(&Filter::Is(Tag::Afflicted)));
    changes.map(|modifier| if helps(modifier) { BOON } else { HANDICAP }).sum()
}

fn helps(Modifier { quantity, change, .. }: &Modifier) -> bool {
    use Quantity::*;
    let raises = match *change {
        Change::Add(_) => true,
        Change::Times(Amount(factor)) => factor > 1.0,
        Change::Set(_) if matches!(quantity, RedlineDamageIgnored | JumpWithoutJets) => true,
        Change::Set(_) => return false,
        Change::Subtract(_) | Change::AtMost(_) | Change::IfUnlimited(_) => false,
    };
    raises != matches!(quantity, Defence | DiceAgainst | Blast | ClearSight)
}

struct Victim<'a> {
    game: &'a SteelRift,
    unit: UnitId,
    leader: usize,
    life: Life,
}

impl<'a> Victim<'a> {
    fn of(game: &'a SteelRift, unit: UnitId, life: Life) -> Self {
        Self { game, unit, leader: game.table.leader(unit), life }
    }

    fn exposure(&self, outlook: &Outlook) -> f64 {
        let (game, unit, table) = (self.game, self.unit, &self.game.table);
        if table.active_rules().all(|rule| rule.exposure.is_none()) {
            return 0.0;
        }
        let between = |temperatures| -> f64 {
            let each = table.exposures(unit, temperatures);
            each.map(|(rule, effects, felt)| {
                self.cost_of_all(table.harms(unit, self.leader, rule, effects), rule, Some(felt))
            })
            .sum()
        };
        let [start, end] = game.temperatures_of(unit);
        let now = if table.round > 0 { between([start, end]) } else { 0.0 };
        let next = if rounds_after(game) > 0 { between([end, end]) } else { 0.0 };
        let walk = game.speed(unit, Verb::Move, Bare).map_or(0.0, |speed| MADE_GOOD * speed.value);
        let can_leave = outlook.ways_out(end, Circle::new(table.whereabouts(unit), walk)).next().is_some();
        now + next * if can_leave { LINGERING } else { STRANDED }
    }

    fn cost_of_all(&self, harms: Vec<&Harm>, rule: &Rule, temperature: Option<Celsius>) -> f64 {
        harms.into_iter().map(|harm| self.cost(harm, rule, temperature)).sum()
    }

    fn cost(&self, harm: &Harm, rule: &Rule, temperature: Option<Celsius>) -> f64 {
        let Self { game, unit, leader, life } = *self;
        let (table, piece) = (&game.table, game.table.piece(unit));
        let one_model = life.worth / piece.standing().count().max(1) as f64;
        let structure =
            |points: f64| one_model * (points / f64::from(piece.models[leader].health.structure.max(1))).min(1.0);
        let nuisance = |points: f64| points * life.point_worth;
        match harm {
            Harm::Damage(amount) => life.loss(amount.mean()),
            Harm::Structure(amount) => structure(amount.mean()),
            Harm::Attack { .. } | Harm::Hit { .. } => {
                game.harm_shot(unit, leader, harm, Bare).map_or(0.0, |shot| life.loss(bite(game, unit, &shot.hit).0))
            }
            Harm::Repair(amount) => {
                let lost = table.miniature(unit).figurines[leader].full.armor - piece.models[leader].health.armor;
                -nuisance(amount.mean().min(lost.into()))
            }
            Harm::Redline | Harm::LastingRedline if !game.profile(unit).is_hev() => 0.0,
            Harm::LastingRedline if piece.has(Status::Redline) && !table.is_afflicted(unit, Lasting::Redline, None) => {
                structure(1.0)
            }
            Harm::Redline | Harm::LastingRedline => {
                let draining = game.profile(unit).weapons.iter().filter(|weapon| weapon.is(Trait::Draining));
                nuisance(2.0 * NUISANCE + SILENCED_GUN * draining.count() as f64)
            }
            Harm::Stagger => nuisance(2.0 * NUISANCE),
            Harm::Afflict => nuisance(affliction(rule)),
            Harm::FlightTest => one_model / 36.0,
            Harm::Halt => nuisance(LOST_ORDER),
            Harm::Push { distance, .. } => nuisance(2.0 * NUISANCE) + one_model * self.share_of_drops(distance.mean()),
            Harm::Overwhelm if game.profile(unit).is_hev() => 0.15 * one_model,
            Harm::Overwhelm | Harm::Destroy | Harm::Fall => one_model,
            Harm::Roll(entries) => {
                entries.iter().map(|(need, harm)| chance_of(need.0) * self.cost(harm, rule, temperature)).sum()
            }
            Harm::Save { on, otherwise } => {
                let need = game.need(unit, leader, on, Source { swath: None, temperature });
                (1.0 - chance_of(need)) * self.cost_of_all(otherwise.iter().collect(), rule, temperature)
            }
        }
    }

    /// Of the ways in which it might be thrown that far, those that end in a fall.
    fn share_of_drops(&self, distance: f64) -> f64 {
        let (table, base): (_, Circle) = (&self.game.table, self.game.table.base(self.unit, self.leader));
        let drops = Bearing::default()
            .round(BEARINGS_TRIED)
            .filter(|way| table.board().leg(base, base.centre + *way * distance, &[]) == Err(Obstruction::Empty));
        if self.game.can_be_pushed(self.unit) { drops.count() as f64 / BEARINGS_TRIED as f64 } else { 0.0 }
    }
}
