//! The part of a doctrine that can be read: how much more a motive counts for some units, or at some times.

use farside_engine::game::{Counsel, Intel, Motive, Scoring, UnitId};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Leaning {
    pub motive: Motive,
    /// The figures of these multiply `by`, which is added to the motive's weight.
    pub when: Vec<Case>,
    pub by: f32,
    /// How far either way a fit tries it. With 0 it stays as it was written.
    pub spread: f32,
}

/// Each is 1 or 0, but for the last two.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Case {
    Infantry,
    /// A transport or a helper.
    Auxiliary,
    Flying,
    /// None of those.
    Armour,
    /// What the mission scores.
    ForKills,
    ForCargo,
    ForGround,
    FirstRound,
    LastRound,
    /// From -1 at the start to 1 at the end.
    Late,
    /// From -1 for a side that is well behind to 1.
    Ahead,
}

/// The figure of each case for a unit.
pub(super) fn cases<G: Counsel>(game: &G, intel: &Intel<G>, unit: UnitId) -> impl Fn(&Case) -> f32 {
    let (table, character) = (game.table(), game.character(unit, intel));
    let (side, kills, mission) = (table.side(unit), table.cost_destroyed(), &table.stage.mission);
    let (flying, for_kills) = (table.miniature(unit).flying, mission.scoring == Scoring::Attrition);
    let points = if for_kills { 0.0 } else { f64::from(table.score[side]) - f64::from(table.score[side.other()]) };
    let (ahead, played) = (0.5 * points + 5.0 * (kills[side] - kills[side.other()]) / intel.size, table.progress().0);
    move |case| match case {
        Case::Infantry => character.infantry.into(),
        Case::Auxiliary => character.auxiliary.into(),
        Case::Flying => flying.into(),
        Case::Armour => (!character.infantry && !character.auxiliary && !flying).into(),
        Case::ForKills => for_kills.into(),
        Case::ForCargo => mission.has_cargo().into(),
        Case::ForGround => (!for_kills && !mission.has_cargo()).into(),
        Case::FirstRound => (table.round <= 1).into(),
        Case::LastRound => (table.rounds_after() == 0).into(),
        Case::Late => (2.0 * played - 1.0) as f32,
        Case::Ahead => ahead.clamp(-1.0, 1.0) as f32,
    }
}
