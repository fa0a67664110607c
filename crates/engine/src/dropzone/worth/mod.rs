//! What an order or a place is worth, in points. These are judgements for bots, not rules.

mod errands;
mod firepower;
mod notes;
mod orders;
mod turns;

use super::Dropzone;
use super::damage::CRUSHING;
use super::elements::hits_of;
use super::fire::{Blow, Hits};
use crate::environment::{Harm, Occasion, Rule};
use crate::figure::Detail::Bare;
use crate::game::{
    Action, Character, Counsel, Dossier, Gait, Mark, Motive, Offer, Perils, Ruleset, Travel, UnitId, Verb, Worth,
    affliction_cost, share_of_drops,
};
use crate::geometry::Point;

type Intel<'a> = crate::game::Intel<'a, Dropzone>;

/// One victory point.
const VICTORY: f64 = 130.0;
/// The share of the fire that could reach a squad which is expected to, and of its own that it expects to use from there.
const EXPOSURE: f64 = 0.3;
const OPPORTUNITY: f64 = 0.25;
/// The share of its value that an aircraft risks by staying down, from enemies that have yet to show themselves.
const GROUNDED: f64 = 0.04;
/// The share of its cost that an AA squad is worth for being able to react.
const VIGILANCE: f64 = 0.2;

impl Counsel for Dropzone {
    type Notes = notes::Notes;

    const USUAL_COST: f64 = 100.0;

    fn dossier(&self, unit: UnitId) -> Dossier<Self::Notes> {
        notes::dossier(self, unit)
    }

    fn character(&self, unit: UnitId, intel: &Intel) -> Character {
        notes::character(self, unit, intel.notes(unit))
    }

    fn claim(&self, unit: UnitId, objective: usize) -> f64 {
        self.presence(unit, objective)
    }

    fn point(&self) -> f64 {
        VICTORY
    }

    fn menace(&self, unit: UnitId, target: UnitId, intel: &Intel) -> f64 {
        firepower::menace(self, unit, target, intel)
    }

    fn appraise(&self, action: &Action, intel: &Intel) -> Option<Worth> {
        orders::gain(self, action, intel)
    }

    fn toll(&self, unit: UnitId, travel: &Travel, intel: &Intel) -> Worth {
        let (own, mut toll) = (intel.on(unit), Worth::of(Motive::Toll, -perils(self, unit, intel).toll(travel)));
        if matches!(travel.gait, Gait::Fly | Gait::Jump) {
            toll.note(Motive::Flak, -firepower::on_the_way(self, unit, travel, intel).min(1.0) * own.worth);
        }
        if self.profile(unit).body().is_some() {
            let trodden = self.underfoot(unit, self.spread(unit, travel.end())).into_iter();
            toll.note(Motive::Toll, -0.4 * self.waded(unit, &travel.tracks[0].points).len() as f64 * own.notes.per_dp);
            toll.note(Motive::Damage, trodden.map(|mark| orders::crushing(self, unit, mark, Hits::D3, CRUSHING)).sum());
        }
        toll
    }

    fn standing(&self, unit: UnitId, intel: &Intel) -> Worth {
        let (table, piece) = (&self.table, self.table.piece(unit));
        if !piece.alive() {
            return Worth::NOTHING;
        }
        let (bearer, errands) = (table.bearer(unit, table.leader(unit)).0, errands::of(self, unit, intel));
        if !table.piece(bearer).deployed {
            return errands.and(Motive::Bulk, 0.1 * intel.on(unit).worth);
        }
        let (at_stake, fire) = (value(self, unit), firepower::exchange(self, bearer, intel));
        let risked = |share: f64| -at_stake * (EXPOSURE * share).min(0.8);
        let worth = (errands + intel.place(self, unit) + fire.siege.cost(at_stake))
            .and(Motive::Danger, risked(fire.lost))
            .and(Motive::FreshFire, risked(fire.to_fresh))
            .and(Motive::InSight, risked(fire.at_once))
            .and(Motive::Melee, risked(fire.hand_to_hand))
            .and(Motive::Foremost, risked(fire.as_nearest))
            .and(Motive::Outgunned, -0.5 * EXPOSURE * at_stake * fire.worst);
        if bearer != unit {
            return worth;
        }
        let began = self.deeds(unit).began.unwrap_or(piece.at());
        let grounded = table.miniature(unit).flying && !firepower::will_be_aloft(self, unit);
        worth
            .and(Motive::Prospects, if self.table.rounds_after() > 0 { OPPORTUNITY * fire.prospects } else { 0.0 })
            .and(Motive::Opening, fire.prospects)
            .and(Motive::Sortie, if self.table.rounds_after() > 0 { OPPORTUNITY * fire.sortie } else { 0.0 })
            .and(Motive::Covering, 0.5 * OPPORTUNITY * fire.covered)
            .and(Motive::Shelter, if piece.post.is_some_and(|post| post.wall.is_none()) { 0.1 * at_stake } else { 0.0 })
            .and(Motive::Rubble, piece.post.map_or(0.0, |post| -at_stake * frailty(self, post.building)))
            .and(Motive::Vigilance, vigilance(self, unit, intel))
            .and(Motive::Danger, if grounded { -GROUNDED * at_stake } else { 0.0 })
            .and(Motive::Garrisoned, if piece.post.is_some() { 0.1 * at_stake } else { 0.0 })
            .and(Motive::Hazard, -perils(self, unit, intel).peril(began, intel.on(unit).speed, intel.outlook))
    }

    fn contenders(&self, units: Vec<UnitId>) -> Vec<UnitId> {
        turns::contenders(self, &units)
    }

    fn urgency(&self, unit: UnitId, intel: &Intel) -> Worth {
        turns::urgency(self, unit, intel)
    }

    fn promise(&self, unit: UnitId, target: UnitId, intel: &Intel) -> Option<f64> {
        Some(firepower::promise(self, unit, target, intel))
    }

    fn goals(&self, unit: UnitId) -> Vec<Point> {
        errands::goals(self, unit)
    }

    /// Only a building with enemies in it is worth shooting at.
    fn sites(&self, offer: Offer) -> Vec<Point> {
        if offer.verb != Verb::Demolish {
            return self.spots(offer);
        }
        let mut held: Vec<usize> = self.table.enemies(offer.unit).filter_map(|enemy| self.building_of(enemy)).collect();
        held.sort_unstable();
        held.dedup();
        held.into_iter().map(|piece| self.table.board().scenery()[piece].at).collect()
    }
}

/// What its side would lose with a squad: itself, its passengers and any objective.
fn value(game: &Dropzone, unit: UnitId) -> f64 {
    let riders: f64 = game.table.passengers(unit).map(|rider| value(game, rider)).sum();
    let seeks =
        game.profile(unit).is_infantry() && game.can_hold(unit) && !game.table.prizes.iter().all(|prize| prize.gone);
    game.table.cost(unit) * if seeks { 1.6 } else { 1.0 } + 0.6 * riders + game.held_by(unit).map_or(0.0, |_| VICTORY)
}

fn per_dp(game: &Dropzone, unit: UnitId) -> f64 {
    value(game, unit) / dp_to_destroy(game, unit)
}

/// A behemoth falls with a third of its DP left.
fn dp_to_destroy(game: &Dropzone, unit: UnitId) -> f64 {
    (f64::from(game.strength(unit).0) * if game.profile(unit).body().is_some() { 0.7 } else { 1.0 }).max(1.0)
}

/// From 0 to 1/2, how easily a building could be brought down.
fn frailty(game: &Dropzone, building: usize) -> f64 {
    2.0 / (4.0 + f64::from(game.dp_of(Mark::Scenery(building))))
}

fn vigilance(game: &Dropzone, unit: UnitId, intel: &Intel) -> f64 {
    let (table, mut guns) = (&game.table, intel.notes(unit).guns.iter().enumerate());
    let expected =
        || table.force(table.side(unit).other()).any(|enemy| table.miniature(enemy).flying && intel.on(enemy).fresh);
    let ready = guns.any(|(weapon, gun)| gun.on_watch && game.is_ready(unit, weapon, Verb::React).is_ok());
    if ready && expected() { VIGILANCE * table.cost(unit) } else { 0.0 }
}

fn perils<'a>(game: &'a Dropzone, unit: UnitId, intel: &Intel) -> Perils<'a, Dropzone, impl Fn(&Harm, &Rule) -> f64> {
    let each = intel.notes(unit).per_dp;
    Perils::new(game, unit, move |harm: &Harm, rule: &Rule| {
        let leader = game.table.leader(unit);
        let dp = game.dp(unit, leader);
        let lost = |amount: f64| each * amount.min(dp.into());
        match (harm, hits_of(harm)) {
            (_, Some((energy, times, devastator))) => {
                let (blow, _) =
                    game.blow_on(Mark::Model(unit, leader), Hits::Sure(1), energy, Occasion::default(), Bare);
                lost(times.mean() * Blow { devastator, ..blow }.mean(dp))
            }
            (Harm::Damage(amount) | Harm::Structure(amount), _) => lost(amount.mean()),
            (Harm::FlightTest, _) => {
                lost(dp.into())
                    * if Harm::flight_test_need(&game.table.miniature(unit).tags) > 3 { 3.0 / 36.0 } else { 1.0 / 36.0 }
            }
            (Harm::Overwhelm, _) if game.profile(unit).body().is_some() => 0.0,
            (Harm::Destroy | Harm::Overwhelm | Harm::Fall, _) => lost(dp.into()),
            (Harm::Repair(amount), _) => {
                -each * amount.mean().min((game.table.miniature(unit).figurines[leader].full.structure - dp).into())
            }
            (Harm::Push { distance, .. }, _) => lost(dp.into()) * (0.03 + share_of_drops(game, unit, distance.mean())),
            (Harm::Afflict, _) => 0.05 * lost(dp.into()) * affliction_cost(rule),
            _ => 0.08 * lost(dp.into()),
        }
    })
}
