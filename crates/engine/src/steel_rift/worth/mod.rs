//! What an order or a place is worth, in tons. These are judgements for bots, not rules.

mod attack;
mod danger;
mod elements;
mod life;
mod mines;
mod notes;
mod objectives;
mod support;

use super::SteelRift;
use crate::board::Cover;
use crate::game::{Action, Aim, Character, Counsel, Dossier, Motive, Status, Travel, UnitId, Verb, Worth};
use danger::Facing;
use smallvec::SmallVec;

type Intel<'a> = crate::game::Intel<'a, SteelRift>;

/// Lower than any place that a unit could survive.
const DOOMED: f64 = -1e4;
/// What each inch from the nearest enemy costs a unit that has a melee weapon, and one that has none.
const BRAWLERS_ITCH: f64 = 0.22;
const GUNNERS_ITCH: f64 = 0.02;
/// The same where there is nothing to do but fight: for troops that weigh nothing, or with no objectives.
const HUNTERS_ITCH: f64 = 0.12;
/// What one use of a limited order is worth while a round remains in which to find a better time for it.
const IN_HAND: f64 = 0.6;
/// The share of the attack that a unit threatens which it is expected to make.
const OPPORTUNITY: f32 = 0.25;

impl Counsel for SteelRift {
    type Notes = notes::Notes;

    const USUAL_COST: f64 = 30.0;

    fn dossier(&self, unit: UnitId) -> Dossier<Self::Notes> {
        notes::dossier(self, unit)
    }

    fn character(&self, unit: UnitId, intel: &Intel) -> Character {
        notes::character(self, unit, intel.notes(unit))
    }

    fn claim(&self, unit: UnitId, objective: usize) -> f64 {
        self.table.claim(unit, &self.table.stage.objectives[objective])
    }

    fn point(&self) -> f64 {
        objectives::point(&self.table)
    }

    fn menace(&self, unit: UnitId, target: UnitId, intel: &Intel) -> f64 {
        danger::menace(self, unit, target, intel)
    }

    fn appraise(&self, action: &Action, intel: &Intel) -> Option<Worth> {
        let Action { unit, verb, ref aim } = *action;
        match aim {
            // Aiming is most of the work of checking an attack, and is done below. A move has its travel checked.
            Aim::Target(_) | Aim::Place { .. } => self.permits(unit, verb).ok()?,
            _ => self.validate(&action.clone().into()).map(drop).ok()?,
        }
        let help = |worth: f64| Worth::of(Motive::Support, worth);
        let gain = match (verb, aim) {
            (Verb::Guide, Aim::Target(attack)) => help(support::guiding(self, unit, attack)?),
            (_, Aim::Target(attack)) => attack::gain(self, unit, verb, attack, intel)?,
            (Verb::Screen, Aim::Spot(at)) => help(support::screening(self, unit, *at)),
            (Verb::LayMine, Aim::Spot(at)) => help(mines::laying(self, unit, *at)),
            (Verb::ShiftMine, Aim::Spot(to)) => help(mines::shifting(self, unit, *to)?),
            (Verb::Sweep, Aim::Spot(at)) => Worth::of(Motive::Mines, mines::sweeping(self, unit, *at)?),
            (_, Aim::Friend(friend)) => help(support::favouring(self, unit, verb, *friend)?),
            (Verb::Detonate, _) => Worth::of(Motive::Damage, mines::detonating(self, intel)?),
            (Verb::Overdrive, _) => Worth::of(Motive::Strain, -attack::overdrive_cost(self, unit, intel)),
            (Verb::Boost | Verb::Vent, _) if self.table.rounds_after() > 0 => Worth::of(Motive::Thrift, -IN_HAND),
            _ => Worth::NOTHING,
        };
        Some(gain.and(Motive::Mines, -mines::stirring(self, action)))
    }

    fn toll(&self, unit: UnitId, travel: &Travel, intel: &Intel) -> Worth {
        Worth::of(Motive::Toll, -elements::toll(self, unit, travel, intel))
    }

    fn standing(&self, unit: UnitId, intel: &Intel) -> Worth {
        let table = &self.table;
        if let Some(carrier) = table.carrier(unit).filter(|carrier| table.piece(*carrier).in_play()) {
            return riding(self, unit, carrier, intel) + intel.place(self, unit);
        } else if !table.piece(unit).in_play() {
            return Worth::NOTHING;
        } else if table.doom(unit, table.piece(unit).at()).is_some() {
            return Worth::of(Motive::Hazard, DOOMED);
        }
        let enemies = facings(self, unit, intel);
        let itch = table.passengers(unit).chain([unit]).map(|unit| itch(self, unit, intel)).fold(0.0, f64::max);
        let mut offence = danger::to_enemies(self, unit, &enemies, intel);
        for next_time in [Motive::Threat, Motive::Sortie] {
            offence[next_time] *= if self.table.rounds_after() > 0 { OPPORTUNITY } else { 0.0 };
        }
        (objectives::prospects(self, unit, unit, intel)
            + offence
            + danger::from_enemies(self, unit, &enemies, intel)
            + intel.place(self, unit))
        .and(Motive::Spotting, support::spotting(self, unit, &enemies))
        .and(Motive::Hazard, -elements::peril(self, unit, intel))
        .and(Motive::Mines, -mines::danger(self, unit))
        .and(Motive::Closing, -itch * nearest_enemy(self, unit, &enemies))
    }
}

fn facings(game: &SteelRift, unit: UnitId, intel: &Intel) -> SmallVec<[Facing; 6]> {
    intel.enemies(&game.table, unit).into_iter().filter_map(|(enemy, _)| danger::facing(game, unit, enemy)).collect()
}

/// A passenger shares its carrier's danger, and is as near to the fight as its carrier will be after one more Move.
fn riding(game: &SteelRift, unit: UnitId, carrier: UnitId, intel: &Intel) -> Worth {
    let (enemies, share) = (facings(game, carrier, intel), intel.on(unit).worth / intel.on(carrier).worth);
    let ride = if game.table.rounds_after() > 0 { intel.on(carrier).speed } else { 0.0 };
    let short = (nearest_enemy(game, carrier, &enemies) - ride).max(0.0);
    (objectives::prospects(game, unit, carrier, intel) + danger::from_enemies(game, carrier, &enemies, intel) * share)
        .and(Motive::Closing, -itch(game, unit, intel) * short)
}

fn itch(game: &SteelRift, unit: UnitId, intel: &Intel) -> f64 {
    let (table, side) = (&game.table, game.table.side(unit));
    let must_hunt = table.stage.objectives.is_empty() && table.score.leader() != Some(side);
    match () {
        _ if intel.notes(unit).blade.is_some() => BRAWLERS_ITCH,
        _ if must_hunt || table.cost(unit) == 0.0 => HUNTERS_ITCH,
        _ => GUNNERS_ITCH,
    }
}

/// How far it is to the nearest enemy, round whatever hides it. Straight on, a hunter would stop at the wall.
fn nearest_enemy(game: &SteelRift, unit: UnitId, enemies: &[Facing]) -> f64 {
    let (table, nearest) = (&game.table, enemies.iter().min_by(|a, b| a.1.distance.0.total_cmp(&b.1.distance.0)));
    let Some(&(enemy, glimpse)) = nearest else { return 0.0 };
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

/// Whether a unit will activate again before the game ends.
fn acts_again(game: &SteelRift, unit: UnitId) -> bool {
    game.table.rounds_after() > 0 || !game.table.piece(unit).has(Status::Activated)
}
