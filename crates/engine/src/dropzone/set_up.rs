//! Where each squad is when the game begins.

use super::movement::Mover;
use super::profile::Special;
use super::{Dropzone, Profile};
use crate::figure::figure_of;
use crate::game::{Berth, Reach, Stage, Start, UnitId};
use crate::geometry::{Bearing, Point};
use std::sync::Arc;

impl Dropzone {
    /// `roster` and `placements` each have an entry for every unit of the stage's cast.
    pub fn set_up(
        mut stage: Stage,
        roster: Vec<Profile>,
        placements: &[Option<(Point, Option<Bearing>)>],
    ) -> Result<Self, Vec<(UnitId, String)>> {
        let (roster, size): (Arc<[Profile]>, _) = (roster.into(), stage.board.size());
        let (mut draft, mut misfits) = (Self::new(Arc::new(stage.clone()), roster.clone()), Vec::new());
        for (unit, placement) in draft.table.units().zip(placements) {
            let miniature = &mut stage.cast[unit.0];
            let Some((at, facing)) = *placement else {
                miniature.opening.berth = draft.first_berth(unit);
                continue;
            };
            match Mover::placing(&draft, unit, None).and_then(|mover| mover.travel(at)) {
                Ok(travel) => {
                    miniature.opening.deployed = true;
                    miniature.opening.post = draft.post_at(travel.end()).filter(|_| roster[unit.0].is_infantry());
                    miniature.opening.facing = facing.unwrap_or(stage.zones[miniature.side].facing(size));
                    travel.tracks.iter().for_each(|track| miniature.opening.models[track.model].at = track.end());
                    draft.table.pieces[unit.0] = miniature.opening.clone();
                }
                Err(refusal) => misfits.push((
                    unit,
                    format!("{} cannot start at {at}: {}", miniature.name, refusal.explain(&draft.table)),
                )),
            }
        }
        if misfits.is_empty() { Ok(Self::new(Arc::new(stage), roster)) } else { Err(misfits) }
    }

    fn first_berth(&self, unit: UnitId) -> Berth {
        let (table, profile) = (&self.table, self.profile(unit));
        let flown = |other: UnitId| self.profile(table.bearer(other, 0).0).is_aircraft();
        let airborne = || table.units().filter(|other| self.in_one_group(unit, *other)).all(flown);
        match (table.piece(unit).berth, table.stage.mission.start) {
            (aboard @ Berth::Aboard(_), _) => aboard,
            _ if profile.fast().is_some() => Berth::Reserve,
            _ if profile.lair().is_some() => Berth::Readiness,
            (_, Start::AerialAdvantage) if profile.harness => Berth::Reserve,
            _ if profile.harness => Berth::Readiness,
            _ if profile.find(figure_of!(Special::Infiltrate)).is_some() => Berth::Table,
            (_, Start::Deployed) => Berth::Table,
            (_, Start::AerialAdvantage) if !profile.headquarters && !airborne() => Berth::Reserve,
            _ => Berth::Readiness,
        }
    }
}
