//! Shows the camera where each event happens, for a player who has asked it to follow.

use crate::app::Frame;
use crate::play::Play;
use crate::table::{Cue, Rig, on_ground};
use bevy::prelude::*;
use farside_engine::game::{Event, Table};
use farside_engine::geometry::Point;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow.in_set(Frame::Cue));
}

/// Two places that should both be in view.
fn extent(event: &Event, table: &Table) -> Option<[Point; 2]> {
    let place = |unit| Some(table.piece(unit)).filter(|piece| piece.deployed).map(|piece| piece.at());
    match *event {
        Event::Moved { ref tracks, .. } => tracks.first().map(|track| [track.at(0.0), track.end()]),
        Event::Attacked { attacker, from, target, .. } => {
            let target = place(target)?;
            Some([attacker.and_then(place).or(from).unwrap_or(target), target])
        }
        Event::Fired { by: Some((unit, _)), at: farside_engine::game::Mark::Model(target, _), .. } => {
            Some([place(unit)?, place(target)?])
        }
        Event::HazardPlaced { at, .. } | Event::HazardMoved { at, .. } => Some([at; 2]),
        Event::HazardStruck { unit } => place(unit).map(|at| [at; 2]),
        _ => None,
    }
}

fn follow(mut cues: MessageReader<Cue>, play: Res<Play>, mut rig: ResMut<Rig>) {
    let table = play.shown.table();
    let latest = cues.read().filter_map(|Cue(record)| extent(&record.event, table)).last();
    match latest.filter(|_| rig.follows && table.round > 0) {
        Some([one, other]) => rig.visit(on_ground(one.lerp(other, 0.5), table.board()), one.distance(other).0 as f32),
        None if play.at_rest() => rig.come_back(),
        None => {}
    }
}
