//! What an order or a place is worth, in tons. These are judgements for bots, not rules.

mod attack;
mod danger;
mod elements;
mod life;
mod mines;
mod objectives;
mod support;

use super::SteelRift;
use crate::board::Cover;
use crate::figure::Detail::Bare;
use crate::game::{Action, Aim, Outlook, Status, UnitId, Verb};
pub(super) use elements::toll;
use life::Life;

/// Lower than any place that a unit could survive.
const DOOMED: f64 = -1e4;
/// What each inch from the nearest enemy costs a unit that has a melee weapon, and one that has none.
const BRAWLERS_ITCH: f64 = 0.22;
const GUNNERS_ITCH: f64 = 0.02;
/// The same where there is nothing to do but fight: for troops that weigh nothing, or with no objectives.
const HUNTERS_ITCH: f64 = 0.12;
/// What one use of a limited order is worth while a round remains in which to find a better time for it.
const IN_HAND: f64 = 0.6;

pub(super) fn gain(game: &SteelRift, action: &Action) -> Option<f64> {
    let Action { unit, verb, ref aim } = *action;
    match aim {
        // Aiming is most of the work of checking an attack, and is done below.
        Aim::Target(_) => game.permits(unit, verb).ok()?,
        _ => game.validate(&action.clone().into()).map(drop).ok()?,
    }
    let gain = match (verb, aim) {
        (Verb::Guide, Aim::Target(attack)) => support::guiding(game, unit, attack)?,
        (_, Aim::Target(attack)) => attack::gain(game, unit, verb, attack)?,
        (Verb::Screen, Aim::Spot(at)) => support::screening(game, unit, *at),
        (Verb::LayMine, Aim::Spot(at)) => mines::laying(game, unit, *at),
        (Verb::ShiftMine, Aim::Spot(to)) => mines::shifting(game, unit, *to)?,
        (Verb::Sweep, Aim::Spot(at)) => mines::sweeping(game, unit, *at)?,
        (_, Aim::Friend(friend)) => support::favouring(game, unit, verb, *friend)?,
        (Verb::Detonate, _) => mines::detonating(game)?,
        (Verb::Overdrive, _) => -attack::overdrive_cost(game, unit),
        (Verb::Boost | Verb::Vent, _) if rounds_after(game) > 0 => -IN_HAND,
        _ => 0.0,
    };
    Some(gain - mines::stirring(game, action))
}

pub(super) fn standing(game: &SteelRift, unit: UnitId, outlook: &Outlook) -> f64 {
    let table = &game.table;
    if let Some(carrier) = table.carrier(unit).filter(|carrier| table.piece(*carrier).in_play()) {
        return riding(game, unit, carrier, outlook);
    } else if !table.piece(unit).in_play() {
        return 0.0;
    } else if game.table.doom(unit, table.piece(unit).at()).is_some() {
        return DOOMED;
    }
    let life = Life::of(game, unit);
    let itch = table.passengers(unit).chain([unit]).map(|unit| itch(game, unit)).fold(0.0, f64::max);
    objectives::prospects(game, unit, unit, outlook) + support::spotting(game, unit)
        - danger::from_enemies(game, unit, life, table.enemies(unit))
        - elements::peril(game, unit, life, outlook)
        - mines::danger(game, unit)
        - itch * nearest_enemy(game, unit)
}

/// A passenger shares its carrier's danger, and is as near to the fight as its carrier will be after one more Move.
fn riding(game: &SteelRift, unit: UnitId, carrier: UnitId, outlook: &Outlook) -> f64 {
    let (table, carriers_life) = (&game.table, Life::of(game, carrier));
    let peril = danger::from_enemies(game, carrier, carriers_life, table.enemies(carrier)) / carriers_life.worth;
    let ride = game.speed(carrier, Verb::Move, Bare).filter(|_| rounds_after(game) > 0).map_or(0.0, |ride| ride.value);
    objectives::prospects(game, unit, carrier, outlook)
        - peril * Life::of(game, unit).worth
        - itch(game, unit) * (nearest_enemy(game, carrier) - ride).max(0.0)
}

fn itch(game: &SteelRift, unit: UnitId) -> f64 {
    let (table, side) = (&game.table, game.table.side(unit));
    let must_hunt = table.stage.objectives.is_empty() && table.score.leader() != Some(side);
    match () {
        _ if game.melee_weapon(unit, &[]).is_some() => BRAWLERS_ITCH,
        _ if must_hunt || table.cost(unit) == 0.0 => HUNTERS_ITCH,
        _ => GUNNERS_ITCH,
    }
}

/// How far it is to the nearest enemy, round whatever hides it. Straight on, a hunter would stop at the wall.
fn nearest_enemy(game: &SteelRift, unit: UnitId) -> f64 {
    let table = &game.table;
    let nearest = table.enemies(unit).min_by(|a, b| table.distance(unit, *a).0.total_cmp(&table.distance(unit, *b).0));
    let Some((enemy, glimpse)) = nearest.and_then(|enemy| Some((enemy, game.nearest_glimpse(unit, enemy)?))) else {
        return 0.0;
    };
    let Some(wall) = glimpse.sight.obstacle.filter(|_| glimpse.sight.cover == Cover::Hidden) else {
        return glimpse.distance.0;
    };
    let (from, to) = (table.base(unit, glimpse.from).centre, table.base(enemy, glimpse.to).centre);
    let mut detours = [0.0_f64; 2];
    for corner in table.board().patches()[wall].footprint.outline(8) {
        let side = &mut detours[usize::from((corner - from).dot((to - from).right()) > 0.0)];
        *side = side.max(from.distance(corner).0 + corner.distance(to).0 - from.distance(to).0);
    }
    glimpse.distance.0 + detours[0].min(detours[1])
}

fn rounds_after(game: &SteelRift) -> u8 {
    game.table.stage.mission.rounds.saturating_sub(game.table.round)
}

/// Whether a unit will activate again before the game ends.
fn acts_again(game: &SteelRift, unit: UnitId) -> bool {
    rounds_after(game) > 0 || !game.table.piece(unit).has(Status::Activated)
}
