//! One entity for each model on the table, and the start of each of its motions.

use super::falls::Falling;
use super::flight::Flight;
use super::jumps::{Jump, Leap};
use super::models::hover_height;
use super::playback::{Busy, Cue, Cut};
use super::space::{Gravity, on_ground, turned};
use super::walks::Walk;
use crate::app::Frame;
use crate::pacing::Pacing;
use crate::play::Play;
use bevy::prelude::*;
use farside_engine::game::{Berth, Event, Fate, Gait, Table, Track, UnitId};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (lay_out_units, cue_units).chain().in_set(Frame::Cue))
        .add_systems(Update, face_units.in_set(Frame::Animate));
}

/// One model of a unit. Its transform is the centre of its base, on the ground.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Transform, Visibility)]
pub struct Unit {
    pub id: UnitId,
    pub model: usize,
}

type AtRest = (Without<Busy>, Without<Falling>);

fn spawn(commands: &mut Commands, table: &Table, id: UnitId) {
    let piece = table.piece(id);
    for (model, standing) in piece.standing() {
        let place = Transform::from_translation(on_ground(standing.at, table.board()));
        commands.spawn((Unit { id, model }, place.with_rotation(turned(piece.facing))));
    }
}

/// The model that a passenger's model rides in.
pub fn ride(table: &Table, id: UnitId, model: usize) -> Option<Unit> {
    let Berth::Aboard(carrier) = table.piece(id).berth else { return None };
    Some(Unit { id: carrier, model: table.piece(id).models[model].seat })
}

/// Each model runs out from its carrier, or drops from one that flies.
fn muster(commands: &mut Commands, table: &Table, id: UnitId) {
    for (model, standing) in table.piece(id).standing() {
        let carrier = ride(table, id, model).unwrap_or(Unit { id, model });
        let (from, craft) = (table.base(carrier.id, carrier.model).centre, table.miniature(carrier.id));
        let drop = if craft.flying { hover_height(craft) * 0.85 } else { 0.0 };
        let place = Transform::from_translation(on_ground(from, table.board()) + Vec3::Y * drop);
        let walk = Walk::out_of_carrier(Track { model, points: vec![from, standing.at] }, drop);
        commands.spawn((Unit { id, model }, place.with_rotation(turned(table.piece(carrier.id).facing)), walk));
    }
}

fn lay_out_units(
    mut commands: Commands,
    mut cuts: MessageReader<Cut>,
    play: Res<Play>,
    old: Query<Entity, With<Unit>>,
) {
    if cuts.read().count() > 0 {
        old.iter().for_each(|entity| commands.entity(entity).despawn());
        play.shown.table().in_play().for_each(|id| spawn(&mut commands, play.shown.table(), id));
    }
}

fn cue_units(mut commands: Commands, mut cues: MessageReader<Cue>, play: Res<Play>, units: Query<(Entity, &Unit)>) {
    let table = play.shown.table();
    let gravity = Gravity::of(&table.stage);
    let find = |id, model| units.iter().find(|(_, unit)| **unit == Unit { id, model }).map(|(entity, _)| entity);
    for Cue(record) in cues.read() {
        match record.event {
            Event::Moved { unit, gait: Gait::Deploy, .. } => spawn(&mut commands, table, unit),
            Event::Moved { unit, gait: Gait::Muster, .. } => muster(&mut commands, table, unit),
            Event::Moved { unit, gait, ref tracks, .. } => {
                for track in tracks {
                    let Some(entity) = find(unit, track.model) else { continue };
                    let mut model = commands.entity(entity);
                    match gait {
                        Gait::Jump => model.insert(Jump::new(Leap::along(track, table.board(), gravity))),
                        Gait::Fly | Gait::Yield if table.miniature(unit).flying => {
                            model.insert(Flight::new(track, table.board(), gravity))
                        }
                        _ => model.insert(Walk::new(track.clone(), gait)),
                    };
                }
            }
            Event::Destroyed { unit, model, fate } => match find(unit, model) {
                Some(entity) if fate == Fate::Fell || (fate == Fate::Wrecked && table.miniature(unit).flying) => {
                    commands.entity(entity).insert(Falling::default());
                }
                Some(entity) => commands.entity(entity).despawn(),
                None => {}
            },
            _ => {}
        }
    }
}

/// Swings each model round to the way that it faces in the game.
fn face_units(
    mut units: Query<(&Unit, &mut Transform), AtRest>,
    play: Res<Play>,
    time: Res<Time>,
    mut pacing: ResMut<Pacing>,
) {
    for (unit, mut transform) in &mut units {
        let facing = turned(play.shown.table().piece(unit.id).facing);
        if transform.rotation.angle_between(facing) > 0.005 {
            transform.rotation = transform.rotation.rotate_towards(facing, 7.0 * time.delta_secs());
            pacing.keep_drawing();
        }
    }
}
