//! What each of the environment's harms costs a unit.

use super::Intel;
use super::life::{Life, bite};
use crate::environment::{Harm, Rule};
use crate::figure::Detail::Bare;
use crate::game::{Lasting, Perils, Status, Travel, UnitId, affliction_cost, share_of_drops};
use crate::geometry::Point;
use crate::steel_rift::{SteelRift, catalog::Trait};

/// In points of damage.
const NUISANCE: f64 = 0.5;
const LOST_ORDER: f64 = 1.5;
const SILENCED_GUN: f64 = 1.0;

/// For being where it is: the hazards to come, the ground underfoot, and the air.
pub fn peril(game: &SteelRift, unit: UnitId, intel: &Intel) -> f64 {
    let (own, began_at) = (intel.notes(unit), game.began_at(unit));
    let victim = Victim::of(game, unit, own.life);
    Perils::new(game, unit, |harm, rule| victim.cost(harm, rule)).peril(
        began_at,
        own.walk.unwrap_or(0.0),
        intel.outlook,
    )
}

/// For the ground that a move crosses.
pub fn toll(game: &SteelRift, unit: UnitId, travel: &Travel, intel: &Intel) -> f64 {
    Perils::new(game, unit, |harm, rule| Victim::of(game, unit, intel.notes(unit).life).cost(harm, rule)).toll(travel)
}

/// In points of damage, for where a push leaves a model.
pub fn landing(game: &SteelRift, unit: UnitId, model: usize, end: Point, intel: &Intel) -> f64 {
    let perils = Perils::new(game, unit, |harm, rule| {
        let victim = Victim::of(game, unit, intel.notes(unit).life);
        victim.cost(harm, rule) / victim.life.point_worth
    });
    perils.landing(model, end, intel.outlook)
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

    fn cost(&self, harm: &Harm, rule: &Rule) -> f64 {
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
                let times = if let Harm::Hit { times, .. } = harm { times.mean() } else { 1.0 };
                let shot = game.harm_shot(unit, leader, harm, Bare);
                shot.map_or(0.0, |shot| life.loss(times * bite(game, unit, &shot.hit).0))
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
            Harm::Afflict => nuisance(affliction_cost(rule)),
            Harm::FlightTest => one_model / 36.0,
            Harm::Halt => nuisance(LOST_ORDER),
            Harm::Push { distance, .. } => {
                nuisance(2.0 * NUISANCE) + one_model * share_of_drops(game, unit, distance.mean())
            }
            Harm::Overwhelm if game.profile(unit).is_hev() => 0.15 * one_model,
            Harm::Overwhelm | Harm::Destroy | Harm::Fall => one_model,
            Harm::Roll(_) | Harm::Save { .. } => 0.0,
        }
    }
}
