//! What an order or a place is worth, in points. These are judgements for bots, not rules.

mod errands;
mod firepower;
mod orders;
mod turns;

use super::Dropzone;
use super::damage::CRUSHING;
use super::elements::hits_of;
use super::fire::{Blow, Hits};
use crate::environment::{Harm, Occasion, Rule};
use crate::figure::Detail::Bare;
use crate::game::{Gait, Mark, Outlook, Perils, Travel, UnitId, Verb, affliction_cost, share_of_drops};
pub(super) use errands::goals;
pub(super) use orders::gain;
pub(super) use turns::next_squad;

/// One victory point.
const VICTORY: f64 = 130.0;
/// The share of the fire that could reach a squad which is expected to, and of its own that it expects to use from there.
const EXPOSURE: f64 = 0.3;
const OPPORTUNITY: f64 = 0.25;
/// The share of its value that an aircraft risks by staying down, from enemies that have yet to show themselves.
const GROUNDED: f64 = 0.04;
/// The share of its cost that an AA squad is worth for being able to react.
const VIGILANCE: f64 = 0.2;

pub(super) fn standing(game: &Dropzone, unit: UnitId, outlook: &Outlook) -> f64 {
    let (table, piece) = (&game.table, game.table.piece(unit));
    if !piece.alive() {
        return 0.0;
    }
    let bearer = table.bearer(unit, table.leader(unit)).0;
    let errands = errands::of(game, unit);
    if !table.piece(bearer).deployed {
        return errands;
    }
    let at_stake = value(game, unit);
    let share_lost = (EXPOSURE * firepower::against(game, bearer)).min(0.8);
    if bearer != unit {
        return errands - at_stake * share_lost;
    }
    let (began, walk) = (game.deeds(unit).began.unwrap_or(piece.at()), game.speed(unit, Bare).value);
    let later = if rounds_after(game) > 0 { OPPORTUNITY * firepower::prospects(game, unit) } else { 0.0 };
    let grounded =
        if table.miniature(unit).flying && !firepower::will_be_aloft(game, unit) { GROUNDED * at_stake } else { 0.0 };
    errands + later + vigilance(game, unit)
        - grounded
        - at_stake * share_lost
        - perils(game, unit).peril(began, walk, outlook)
}

pub(super) fn toll(game: &Dropzone, unit: UnitId, travel: &Travel) -> f64 {
    let fired_on =
        if matches!(travel.gait, Gait::Fly | Gait::Jump) { firepower::on_the_way(game, unit, travel) } else { 0.0 };
    let waded = game.profile(unit).body().map_or(0, |_| game.waded(unit, &travel.tracks[0].points).len());
    let trodden =
        game.profile(unit).body().map_or(Vec::new(), |_| game.underfoot(unit, game.spread(unit, travel.end())));
    perils(game, unit).toll(travel) + fired_on.min(1.0) * value(game, unit) + 0.4 * waded as f64 * per_dp(game, unit)
        - trodden.into_iter().map(|mark| orders::crushing(game, unit, mark, Hits::D3, CRUSHING)).sum::<f64>()
}

fn rounds_after(game: &Dropzone) -> u8 {
    game.table.stage.mission.rounds.saturating_sub(game.table.round)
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

fn vigilance(game: &Dropzone, unit: UnitId) -> f64 {
    let table = &game.table;
    let expected =
        || table.force(table.side(unit).other()).any(|enemy| table.miniature(enemy).flying && game.is_fresh(enemy));
    let ready = (0..game.profile(unit).weapons.len()).any(|weapon| game.is_ready(unit, weapon, Verb::React).is_ok());
    if ready && expected() { VIGILANCE * table.cost(unit) } else { 0.0 }
}

fn perils(game: &Dropzone, unit: UnitId) -> Perils<'_, Dropzone, impl Fn(&Harm, &Rule) -> f64> {
    Perils::new(game, unit, move |harm: &Harm, rule: &Rule| {
        let (leader, each) = (game.table.leader(unit), per_dp(game, unit));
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
