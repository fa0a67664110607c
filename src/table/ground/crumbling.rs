//! A tile that becomes empty drops away, and takes with it the models that the engine says fell.

use super::TerrainTile;
use crate::pacing::Pacing;
use crate::play::Play;
use crate::table::motion::falls::{ABYSS, Falling};
use crate::table::motion::units::Unit;
use crate::table::motion::walks::Momentum;
use crate::table::playback::{Cue, OfStage};
use crate::table::space::{Gravity, flat, world};
use bevy::prelude::*;
use farside_engine::board::Ground;
use farside_engine::game::{Event, Fate};

/// Its transform is the middle of its top.
#[derive(Component)]
#[require(OfStage, Visibility)]
pub struct Slab {
    pub tile: TerrainTile,
    speed: f32,
}

pub fn break_off(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    tiles: Query<&TerrainTile>,
    units: Query<(Entity, &Unit, &Transform)>,
    play: Res<Play>,
) {
    let (board, outcome) = (play.shown.table().board(), play.session.game().table());
    for Cue(record) in cues.read() {
        let Event::GroundChanged { tiles: ref gone, ground: Ground::Empty } = record.event else { continue };
        for &tile in &tiles {
            let middle = board.tile_centre(tile.column as usize, tile.row as usize);
            if gone.contains(&middle) {
                commands
                    .spawn((Slab { tile, speed: 0.0 }, Transform::from_translation(world(middle, tile.tile.height.0))));
            }
        }
        for (entity, unit, place) in &units {
            let (at, model) = (flat(place.translation), outcome.piece(unit.id).models[unit.model]);
            let middle = board.middle_of_tile(at);
            if model.fate == Some(Fate::Fell) && model.at.distance(at).0 < 0.01 && gone.contains(&middle) {
                commands.entity(entity).try_insert((Momentum(world(middle - at, 0.0) * 2.0), Falling::default()));
            }
        }
    }
}

pub fn drop_slabs(
    mut commands: Commands,
    mut slabs: Query<(Entity, &mut Slab, &mut Transform)>,
    play: Res<Play>,
    time: Res<Time>,
    mut pacing: ResMut<Pacing>,
) {
    for (entity, mut slab, mut transform) in &mut slabs {
        pacing.keep_drawing();
        slab.speed += Gravity::of(&play.shown.table().stage).0 * time.delta_secs();
        transform.translation.y -= slab.speed * time.delta_secs();
        transform.rotate_axis(Dir3::from_xyz_unchecked(0.8, 0.0, 0.6), slab.speed.min(6.0) * 0.3 * time.delta_secs());
        if transform.translation.y < ABYSS {
            commands.entity(entity).despawn();
        }
    }
}
