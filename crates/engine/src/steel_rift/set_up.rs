//! Puts on the table the units that a scenario places itself, and makes sure that the rest can deploy.

use super::movement::Mover;
use super::{Figures, Profile, SteelRift};
use crate::game::{Reach, Stage, UnitId};
use crate::geometry::{Bearing, Point};
use std::sync::Arc;

impl SteelRift {
    /// `roster` and `placements` each have an entry for every unit of the stage's cast.
    pub fn set_up(
        mut stage: Stage,
        roster: Vec<Profile>,
        figures: Figures,
        placements: &[Option<(Point, Option<Bearing>)>],
    ) -> Result<Self, Vec<(UnitId, String)>> {
        let roster: Arc<[Profile]> = roster.into();
        let size = stage.board.size();
        let mut misfits = Vec::new();

        let mut draft = Self::new(Arc::new(stage.clone()), roster.clone(), figures);
        for (unit, placement) in draft.table.units().zip(placements) {
            let Some((at, facing)) = *placement else { continue };
            match Mover::placing(&draft, unit, None).and_then(|mover| mover.travel(at)) {
                Ok(travel) => {
                    let miniature = &mut stage.cast[unit.0];
                    miniature.opening.deployed = true;
                    miniature.opening.facing = facing.unwrap_or(stage.zones[miniature.side].facing(size));
                    travel.tracks.iter().for_each(|track| miniature.opening.models[track.model].at = track.end());
                    draft.table.pieces[unit.0] = miniature.opening.clone();
                }
                Err(refusal) => {
                    misfits.push((
                        unit,
                        format!("{} cannot start at {at}: {}", draft.table.name(unit), refusal.explain(&draft.table)),
                    ));
                }
            }
        }

        stage.notices.extend(draft.briefing());
        let game = Self::new(Arc::new(stage), roster, figures);
        for unit in game.table.units().filter(|unit| placements[unit.0].is_none() && game.table.waits_to_deploy(*unit))
        {
            if !game.has_room_to_deploy(unit) {
                misfits.push((unit, format!("there is no room for {} in its deployment zone", game.table.name(unit))));
            }
        }
        if misfits.is_empty() { Ok(game) } else { Err(misfits) }
    }
}
